#pragma once

#include <QStringList>

namespace flamlab {

struct Augmentation;

/// A rough length of time, such as "40 s", "12 min" or "3.5 h".
QString roughDuration(double seconds);

/// The translated name of one of rangeLists.
QString rangeListTitle(std::size_t list);
/// A line for each list in which a drum departs from the common ranges.
QStringList describeOwnRanges(const Augmentation& augmentation);
/// A line for each common list that has values, and then the drums' own.
QString describeAugmentation(const Augmentation& augmentation);

} // namespace flamlab
