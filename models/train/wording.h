#pragma once

#include <QString>

namespace flamlab {

struct Augmentation;

/// A rough length of time, such as "40 s", "12 min" or "3.5 h".
QString roughDuration(double seconds);

/// The translated name of one of rangeLists.
QString rangeListTitle(std::size_t list);
/// One line for each range that has values.
QString describeAugmentation(const Augmentation& augmentation);

} // namespace flamlab
