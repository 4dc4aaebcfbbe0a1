#pragma once

#include "core/base/error.h"

#include <QStringList>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace flamlab::cli {

/// One argument or option, and the variable that receives it. A value already in the variable is the default.
struct Parameter {
    /// "AUDIO" for a positional argument; "--out DIR" for an option; "--json" for a flag.
    QString syntax;
    QString help;
    std::variant<bool*, QString*, QStringList*, double*, qint64*, std::optional<double>*, std::optional<qint64>*>
        target;
    /// Positional arguments are always required.
    bool required = false;
};

/// Arguments that make no sense together. The exit status is 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A subcommand of flamlab-cli. It describes itself as data, so that only the parser compiles CLI11.
class Command {
public:
    virtual ~Command() = default;

    [[nodiscard]] virtual QString summary() const = 0;
    virtual std::vector<Parameter> parameters() = 0;
    /// Returns the exit status. An Error that escapes is printed, with status 1.
    virtual int run() = 0;
};

struct CommandEntry {
    const char* name;
    std::unique_ptr<Command> (*make)();
};

std::vector<CommandEntry>& commandRegistry();

/// A constant of this type, in the command's own file, adds the command to the program.
template <typename Type>
struct Registration {
    explicit Registration(const char* name) {
        commandRegistry().push_back({name, []() -> std::unique_ptr<Command> { return std::make_unique<Type>(); }});
    }
};

} // namespace flamlab::cli
