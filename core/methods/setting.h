#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>
#include <algorithm>
#include <ranges>
#include <vector>

namespace flamlab {

enum class SettingUnit { None, Frames, Minutes, Decibels, Cents };

/// Translated; empty for None.
QString unitName(SettingUnit unit);

struct SettingRange {
    double minimum = 0;
    double maximum = 0;
    SettingUnit unit = SettingUnit::None;
};

/// One setting of a recipe, as forms, the command line and the manual see it.
struct Setting {
    /// A path into the recipe's JSON, such as "steps" or "settings.dropout".
    QString key;
    /// These three are translated.
    QString label;
    QString help;
    QString group;
    /// Also gives the type: a number, a text, a truth value or a list of texts.
    QJsonValue defaultValue;
    QJsonValue value;
    SettingRange range;
    bool whole = false;
    /// The texts that are allowed; empty for any.
    QStringList choices;
    /// One for each choice, translated.
    QStringList choiceTitles;
    /// The value is a text of letters, each of which is a choice.
    bool spellsChoices = false;
    /// Of a setting that augments the data: the value that turns it off. Null for the others.
    QJsonValue offValue;

    /// What a person means by `text`: JSON where it is that, but a text needs no quotes and a list no brackets.
    [[nodiscard]] QJsonValue valueOfText(const QString& text) const;
};

/// Reads JSON into a struct, and describes it. The struct declares each member with one call, which is all that there
/// is to know of that setting: the member's present value is the default, and the given value, if any, replaces it.
/// Each call throws Error for a value of another type or out of range.
class SettingTable {
public:
    /// A value that a setting may have, with its name in JSON and its translated title.
    template <typename Value>
    struct Choice {
        QString name;
        Value value;
        QString title;
    };
    template <typename Value>
    using Choices = std::vector<Choice<Value>>;

    explicit SettingTable(QJsonObject given) : m_given(std::move(given)) {}

    /// The settings that follow belong to this group.
    void group(const QString& title) { m_group = title; }
    /// The setting before this call augments the data, unless it has this value.
    void augmentsUnless(const QJsonValue& off) { m_settings.back().offValue = off; }

    void number(const char* key, double& value, SettingRange range, const QString& label, const QString& help);
    void flag(const char* key, bool& value, const QString& label, const QString& help);
    void text(const char* key, QString& value, const QString& label, const QString& help);
    void texts(const char* key, QStringList& values, const QString& label, const QString& help);
    /// Some of the capitals `known`, in any order, each at most once. `titles` has one for each.
    void letters(const char* key, QString& value, const QString& known, const QStringList& titles, const QString& label,
                 const QString& help);

    template <std::integral Integer>
    void count(const char* key, Integer& value, SettingRange range, const QString& label, const QString& help) {
        value = read({key, label, help, m_group, qint64{value}, {}, range, true}).toInteger();
    }

    template <typename Value>
    void choice(const char* key, Value& value, const Choices<Value>& choices, const QString& label,
                const QString& help) {
        value = valueOf(choices, readAmong(choices, {key, label, help, m_group, nameOf(choices, value)}));
    }

    template <typename Value>
    void someOf(const char* key, std::vector<Value>& values, const Choices<Value>& choices, const QString& label,
                const QString& help) {
        QJsonArray names;
        for (const Value& value : std::exchange(values, {})) {
            names.append(nameOf(choices, value));
        }
        for (const auto& name : readAmong(choices, {key, label, help, m_group, names}).toArray()) {
            values.push_back(valueOf(choices, name));
        }
    }

    /// Throws Error for a given key that is neither declared nor one of `others`.
    void requireKnownKeys(QStringList others) const;

    [[nodiscard]] const std::vector<Setting>& settings() const { return m_settings; }
    /// The value of every setting.
    [[nodiscard]] QJsonObject toJson() const;

private:
    QJsonValue read(Setting setting);

    template <typename Value>
    QJsonValue readAmong(const Choices<Value>& choices, Setting setting) {
        for (const Choice<Value>& each : choices) {
            setting.choices << each.name;
            setting.choiceTitles << each.title;
        }
        return read(std::move(setting));
    }
    template <typename Value>
    static QString nameOf(const Choices<Value>& choices, const Value& value) {
        return std::ranges::find(choices, value, &Choice<Value>::value)->name;
    }
    template <typename Value>
    static Value valueOf(const Choices<Value>& choices, const QJsonValue& name) {
        return std::ranges::find(choices, name.toString(), &Choice<Value>::name)->value;
    }

    QJsonObject m_given;
    QString m_group;
    std::vector<Setting> m_settings;
};

/// A method's struct, from the "settings" section of a recipe or a model. Throws Error.
template <typename Settings>
Settings settingsFrom(const QJsonObject& section) {
    SettingTable table({{"settings", section}});
    Settings settings;
    settings.declare(table);
    return settings;
}

/// `key` is a path, as in Setting. An undefined value removes it. Throws Error where it leads through no section.
void setValueAt(QJsonObject& object, const QString& key, const QJsonValue& value);

} // namespace flamlab
