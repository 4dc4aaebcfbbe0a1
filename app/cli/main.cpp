#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/language.h"

#include <CLI/CLI.hpp>
#include <QLocale>
#include <clocale>
#include <cmath>
#include <iostream>

namespace flamlab::cli {

std::vector<CommandEntry>& commandRegistry() {
    static std::vector<CommandEntry> entries;
    return entries;
}

namespace {

constexpr int usageStatus = 2;
constexpr int interruptedStatus = 130;

bool assign(QString& target, const QString& text) {
    target = text;
    return true;
}

bool assign(QStringList& target, const QString& text) {
    target.append(text);
    return true;
}

bool assign(double& target, const QString& text) {
    QLocale numbers = QLocale::c();
    numbers.setNumberOptions(QLocale::RejectGroupSeparator);
    bool valid = false;
    target = numbers.toDouble(text, &valid);
    return valid && std::isfinite(target);
}

bool assign(qint64& target, const QString& text) {
    bool valid = false;
    target = text.toLongLong(&valid);
    return valid;
}

template <typename Number>
bool assign(std::optional<Number>& target, const QString& text) {
    return assign(target.emplace(), text);
}

template <typename Type>
void addParameter(CLI::App& parser, const Parameter& parameter, Type* target) {
    const std::string name = parameter.syntax.section(' ', 0, 0).toStdString();
    const std::string help = parameter.help.toStdString();
    if constexpr (std::is_same_v<Type, bool>) {
        parser.add_flag(name, *target, help);
    } else {
        const CLI::callback_t receive = [target](const CLI::results_t& words) {
            return std::ranges::all_of(
                words, [&](const std::string& word) { return assign(*target, QString::fromStdString(word)); });
        };
        CLI::Option* option = parser.add_option(name, receive, help);
        option->type_name(parameter.syntax.section(' ', 1).toStdString());
        option->required(parameter.required || !name.starts_with('-'));
        if constexpr (std::is_same_v<Type, QStringList>) {
            option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
        }
    }
}

int parseAndRun() {
    CLI::App parser(Text::tr("Flamlab: transcribe, convert, transform, train on and score drums.").toStdString(),
                    "flamlab-cli");
    parser.set_version_flag("--version", "Flamlab " FLAMLAB_VERSION);
    parser.require_subcommand(0, 1);
    std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands;
    for (const CommandEntry& entry : commandRegistry()) {
        auto command = entry.make();
        CLI::App* subparser = parser.add_subcommand(entry.name, command->summary().toStdString());
        for (const Parameter& parameter : command->parameters()) {
            std::visit([&](auto* target) { addParameter(*subparser, parameter, target); }, parameter.target);
        }
        commands.emplace_back(subparser, std::move(command));
    }

    std::vector<std::string> reversedWords;
    for (const QString& word : QCoreApplication::arguments().mid(1)) {
        reversedWords.push_back(word.toStdString());
    }
    std::ranges::reverse(reversedWords);
    try {
        parser.parse(reversedWords);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : usageStatus;
    }
    for (const auto& [subparser, command] : commands) {
        if (subparser->parsed()) {
            const int status = command->run();
            return status == 0 && wasInputLeftOut() ? 1 : status;
        }
    }
    printNotice(QString::fromStdString(parser.help()));
    return usageStatus;
}

} // namespace
} // namespace flamlab::cli

int main(int argc, char** argv) {
    using namespace flamlab;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Flamlab");
    QCoreApplication::setApplicationVersion(FLAMLAB_VERSION);
    std::setlocale(LC_NUMERIC, "C"); // Qt adopted the system's locale, which would change how C libraries read numbers.
    useLanguage();
    cli::stopTasksOnInterrupt();
    try {
        const int status = cli::parseAndRun();
        std::cout.flush();
        // LibTorch's static destructors would take a seventh of a short command's time.
        std::_Exit(status);
    } catch (const Cancelled&) {
        cli::printError(Text::tr("interrupted"));
        return cli::interruptedStatus;
    } catch (const cli::UsageError& error) {
        cli::printError(error.message());
        return cli::usageStatus;
    } catch (const std::exception& error) {
        cli::printError(QString::fromUtf8(error.what()));
        return 1;
    }
}
