#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/error.h"

namespace flamlab::cli {
namespace {

QString roff(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

/// The build installs this command's output, so the man page always agrees with --help.
class ManualCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Print this program's man page"); }
    std::vector<Parameter> parameters() override { return {}; }

    int run() override {
        QStringList lines{
            R"(.TH FLAMLAB-CLI 1 "" Flamlab)",
            ".SH NAME",
            R"(flamlab-cli \- transcribe, convert, transform, train on and score drums)",
            ".SH SYNOPSIS",
            ".B flamlab-cli",
            ".I COMMAND ARGUMENTS...",
            ".SH DESCRIPTION",
            "Results go to standard output; progress and errors go to standard error. A batch goes on past a",
            "bad file. Inputs are never overwritten. Another file is replaced only if Flamlab wrote it and nobody",
            R"(has changed it since, or with \-\-replace. The exit status is 0 for success, 1 for a failure or for)",
            "sound that was left out, 2 for wrong usage and 130 after an interruption.",
            ".SH COMMANDS"};
        for (const CommandEntry& entry : commandRegistry()) {
            const std::unique_ptr<Command> command = entry.make();
            lines << QString(".SS ") + entry.name << roff(command->summary() + '.');
            for (const Parameter& parameter : command->parameters()) {
                const bool repeats = std::holds_alternative<QStringList*>(parameter.target);
                lines << ".TP" << "\\fB" + roff(parameter.syntax + (repeats ? "..." : "")) + "\\fR"
                      << roff(parameter.help);
            }
        }
        lines << ".SH SEE ALSO" << ".BR flamlab (1)";
        printResult(lines.join('\n'));
        return 0;
    }
};

const Registration<ManualCommand> manualRegistration("manual");

} // namespace
} // namespace flamlab::cli
