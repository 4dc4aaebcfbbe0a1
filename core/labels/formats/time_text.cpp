#include "core/labels/formats/time_text.h"

#include <QRegularExpression>
#include <cmath>

namespace flamlab::formats {
namespace {

constexpr qsizetype longestNumber = 64;

std::optional<double> plainNumber(QStringView text) {
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> clockSeconds(QStringView text) {
    static const QRegularExpression clock(R"(^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]?\d(?:[.,]\d+)?)$)");
    const auto match = clock.match(text.toString());
    if (!match.hasMatch()) {
        return {};
    }
    return 3600 * match.capturedView(1).toDouble() + 60 * match.capturedView(2).toDouble() +
           parseNumber(match.capturedView(3)).value_or(0);
}

bool mayStartNumber(QStringView text) {
    return !text.isEmpty() && text.size() <= longestNumber && !text[0].isLetter() && text[0] != u',';
}

} // namespace

std::optional<double> parseNumber(QStringView text) {
    if (!text.isEmpty() && text[0] >= u'０' && text[0] <= u'９') { // Typed with a Japanese input method.
        return parseNumber(text.toString().normalized(QString::NormalizationForm_KC));
    }
    if (!mayStartNumber(text) || text.endsWith(u',')) {
        return {};
    }
    if (const auto value = text.contains(u',') ? plainNumber(text.toString().replace(u',', u'.')) : plainNumber(text)) {
        return value;
    }
    static const QRegularExpression grouped(R"(^([1-9]\d{0,2}([.,'’\h])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$)");
    const auto match = grouped.match(text.toString());
    if (!match.hasMatch()) {
        return {};
    }
    return plainNumber(QString(match.captured(1).remove(match.captured(2)) + u'.' + match.captured(3) + u'0'));
}

bool mayBeGrouped(QStringView text) {
    static const QRegularExpression pattern(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    return pattern.match(text.toString()).hasMatch();
}

std::optional<TimeText> parseTime(QStringView text) {
    if (!mayStartNumber(text)) {
        return {};
    }
    if (const auto number = parseNumber(text)) {
        return TimeText{*number, false};
    }
    if (const auto seconds = clockSeconds(text)) {
        return TimeText{*seconds, true};
    }
    for (const auto& [unit, perSecond] : {std::pair{u"ms", 1000}, {u"seconds", 1}, {u"sec", 1}, {u"s", 1}}) {
        if (text.endsWith(unit, Qt::CaseInsensitive)) {
            const auto number = parseNumber(text.chopped(QStringView(unit).size()).trimmed());
            return number ? std::optional(TimeText{*number / perSecond, true}) : std::nullopt;
        }
    }
    return {};
}

bool isMusicalTime(QStringView text) {
    static const QRegularExpression pattern(R"(^\d+\.\d+\.\d+$|^\d+:\d+:\d+[:;]\d+$)");
    return mayStartNumber(text) && pattern.match(text.toString()).hasMatch();
}

} // namespace flamlab::formats
