#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/train/recipe.h"

#include <QLocale>

namespace flamlab::cli {
namespace {

QString tableCell(QString text) {
    return text.replace('|', "\\|");
}

QString valueText(const QJsonValue& value) {
    if (value.isDouble()) {
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    }
    const QStringList texts =
        value.isArray() ? value.toVariant().toStringList() : QStringList(value.toVariant().toString());
    return texts.join("").isEmpty() ? QString() : '`' + tableCell(texts.join("`, `")) + '`';
}

QString rangeText(const Setting& setting) {
    if (!setting.defaultValue.isDouble()) {
        return valueText(QJsonArray::fromStringList(setting.choices));
    }
    const SettingRange& range = setting.range;
    return (valueText(range.minimum) + "–" + valueText(range.maximum) + ' ' + unitName(range.unit)).trimmed();
}

/// Those of the recipe's settings whose keys begin with "settings." or do not.
QString settingsSection(const QString& title, const Recipe& recipe, bool ofMethod) {
    const auto row = [](const QStringList& cells) { return "| " + cells.join(" | ") + " |\n"; };
    QString text = "\n## " + title + "\n\n" +
                   row({Text::tr("Key"), Text::tr("Default"), Text::tr("Range"), Text::tr("Meaning")}) +
                   "|---|---|---|---|\n";
    for (const Setting& setting : recipe.settings()) {
        if (setting.key.startsWith("settings.") == ofMethod) {
            text += row({'`' + setting.key + '`', valueText(setting.defaultValue), rangeText(setting),
                         tableCell(setting.help).replace('*', "\\*")});
        }
    }
    return text;
}

/// Its output is docs/settings.md, so the manual always agrees with the parser.
class SettingsCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("List the settings that recipes can have"); }
    std::vector<Parameter> parameters() override { return {}; }

    int run() override {
        QString text = "# " + Text::tr("Settings of recipes") + "\n\n" +
                       Text::tr("`flamlab-cli settings` prints this page. A built-in recipe may differ from these "
                                "defaults; each run's `recipe.json` has all its values.") +
                       '\n' + settingsSection(Text::tr("Every method"), {.study = StudySettings()}, false);
        for (const Method* method : methods()) {
            text += settingsSection(valueText(method->name), Recipe().with({{"method", method->name}}), true);
        }
        printResult(text.trimmed());
        return 0;
    }
};

const Registration<SettingsCommand> settingsRegistration("settings");

} // namespace
} // namespace flamlab::cli
