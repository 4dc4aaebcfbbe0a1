#pragma once

#include <QStringView>
#include <optional>

namespace flamlab::formats {

/// A finite number with a decimal point or a decimal comma. Thousands may be grouped where that is unmistakable, as
/// in 1,234.5 or 1 234,5.
std::optional<double> parseNumber(QStringView text);

/// Whether the one mark in a number such as 1,234 could be a thousands separator.
bool mayBeGrouped(QStringView text);

struct TimeText {
    double value = 0;
    /// The text gave its own unit, and the value is in seconds.
    bool hasUnit = false;
};

/// A bare number, a clock time (1:02.5 or 1:02:03.5) or a number with "s" or "ms".
std::optional<TimeText> parseTime(QStringView text);

/// Whether the text is a position that only its project can turn into a time: bars and beats, or video timecode.
bool isMusicalTime(QStringView text);

} // namespace flamlab::formats
