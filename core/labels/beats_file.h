#pragma once

#include "core/labels/beats.h"

#include <QByteArray>

namespace flamlab {

inline constexpr const char* beatsSuffix = ".beats";

/// A line of `seconds<TAB>place in the bar` for each beat, which readBeats reads.
QByteArray formatBeats(const BeatGrid& grid);

} // namespace flamlab
