#include "core/methods/setting.h"

#include "core/base/error.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <cmath>

namespace flamlab {
namespace {

bool allows(const Setting& setting, const QJsonValue& value) {
    const auto isAllowedText = [&](const QJsonValue& text) {
        return text.isString() && (setting.choices.isEmpty() || setting.choices.contains(text.toString()));
    };
    if (value.type() != setting.defaultValue.type()) {
        return false;
    }
    if (value.isDouble()) {
        const double given = value.toDouble();
        return given >= setting.range.minimum && given <= setting.range.maximum &&
               (!setting.whole || given == std::floor(given));
    }
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        return std::all_of(items.begin(), items.end(), isAllowedText);
    }
    if (setting.spellsChoices) {
        const QString text = value.toString().toUpper();
        return std::ranges::all_of(
            text, [&](QChar letter) { return isAllowedText(QString(letter)) && text.count(letter) == 1; });
    }
    return value.isBool() || isAllowedText(value);
}

QString requirement(const Setting& setting) {
    const QString choices = setting.choices.join(", ");
    if (setting.defaultValue.isDouble()) {
        return (setting.whole ? Text::tr("“%1” must be a whole number from %2 to %3.")
                              : Text::tr("“%1” must be a number from %2 to %3."))
            .arg(setting.key)
            .arg(setting.range.minimum, 0, 'g', 10)
            .arg(setting.range.maximum, 0, 'g', 10);
    }
    if (setting.spellsChoices) {
        return Text::tr("“%1” must be some of the letters %2.").arg(setting.key, setting.choices.join(""));
    }
    if (setting.defaultValue.isBool()) {
        return Text::tr("“%1” must be true or false.").arg(setting.key);
    }
    if (setting.defaultValue.isArray()) {
        return choices.isEmpty() ? Text::tr("“%1” must be a list of texts.").arg(setting.key)
                                 : Text::tr("“%1” must be a list of some of: %2.").arg(setting.key, choices);
    }
    return choices.isEmpty() ? Text::tr("“%1” must be a text.").arg(setting.key)
                             : Text::tr("“%1” must be one of: %2.").arg(setting.key, choices);
}

Error unknownSetting(const QString& key) {
    return Error(Text::tr("There is no setting “%1”.").arg(key.left(80)));
}

Error notASection(const QString& key) {
    return Error(Text::tr("“%1” must be a section in braces.").arg(key));
}

void requireKnownIn(const QJsonObject& section, const QString& prefix, const QStringList& known) {
    for (const QString& name : section.keys()) {
        const QString key = prefix + name;
        if (known.contains(key) && !name.contains('.')) {
            continue;
        }
        if (std::ranges::none_of(known, [&](const QString& other) { return other.startsWith(key + '.'); })) {
            throw unknownSetting(key);
        }
        if (!section[name].isObject()) {
            throw notASection(key);
        }
        requireKnownIn(section[name].toObject(), key + '.', known);
    }
}

} // namespace

QString unitName(SettingUnit unit) {
    switch (unit) {
    case SettingUnit::Frames:
        return Text::tr("frames");
    case SettingUnit::Minutes:
        return Text::tr("minutes");
    case SettingUnit::Decibels:
        return Text::tr("dB");
    case SettingUnit::Cents:
        return Text::tr("cents");
    case SettingUnit::None:
        break;
    }
    return {};
}

QJsonValue Setting::valueOfText(const QString& text) const {
    const QJsonArray parsed = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    const bool isTextual = defaultValue.isString() || defaultValue.isArray();
    if (parsed.size() == 1 && (!isTextual || parsed.first().type() == defaultValue.type())) {
        return parsed.first();
    }
    if (defaultValue.isArray()) {
        return QJsonArray::fromStringList(
            text.trimmed().split(QRegularExpression(R"(\s*[,;]\s*)"), Qt::SkipEmptyParts));
    }
    return text;
}

void SettingTable::number(const char* key, double& value, SettingRange range, const QString& label,
                          const QString& help) {
    value = read({key, label, help, m_group, value, {}, range}).toDouble();
}

void SettingTable::flag(const char* key, bool& value, const QString& label, const QString& help) {
    value = read({key, label, help, m_group, value}).toBool();
}

void SettingTable::text(const char* key, QString& value, const QString& label, const QString& help) {
    value = read({key, label, help, m_group, value}).toString();
}

void SettingTable::texts(const char* key, QStringList& values, const QString& label, const QString& help) {
    values = read({key, label, help, m_group, QJsonArray::fromStringList(values)}).toVariant().toStringList();
}

void SettingTable::letters(const char* key, QString& value, const QString& known, const QStringList& titles,
                           const QString& label, const QString& help) {
    Setting setting{key, label, help, m_group, value};
    setting.choices = known.split("", Qt::SkipEmptyParts);
    setting.choiceTitles = titles;
    setting.spellsChoices = true;
    value = read(std::move(setting)).toString().toUpper();
}

QJsonValue SettingTable::read(Setting setting) {
    QJsonValue given = m_given;
    for (const QString& part : setting.key.split('.')) {
        given = given.toObject().value(part);
    }
    if (!given.isUndefined() && !allows(setting, given)) {
        throw Error(requirement(setting));
    }
    setting.value = given.isUndefined() ? setting.defaultValue : given;
    return m_settings.emplace_back(std::move(setting)).value;
}

void SettingTable::requireKnownKeys(QStringList others) const {
    std::ranges::transform(m_settings, std::back_inserter(others), &Setting::key);
    requireKnownIn(m_given, {}, others);
}

QJsonObject SettingTable::toJson() const {
    QJsonObject json;
    for (const Setting& setting : m_settings) {
        setValueAt(json, setting.key, setting.value);
    }
    return json;
}

void setValueAt(QJsonObject& object, const QString& key, const QJsonValue& value) {
    constexpr qsizetype deepestKey = 8;
    if (key.count('.') >= deepestKey) {
        throw unknownSetting(key);
    }
    if (!key.contains('.')) {
        object.insert(key, value);
        return;
    }
    const QString head = key.section('.', 0, 0);
    if (object.contains(head) && !object.value(head).isObject()) {
        throw notASection(head);
    }
    QJsonObject inner = object.value(head).toObject();
    setValueAt(inner, key.section('.', 1), value);
    object.insert(head, inner);
}

} // namespace flamlab
