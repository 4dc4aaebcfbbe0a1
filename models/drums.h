#pragma once

#include <QString>

namespace flamlab {

inline constexpr int drumLookCount = 10;

/// Chooses a class's colour, shape and click: 0 to 5 for KD, SD, HH, TT, CY and OT, and one of the rest, always the
/// same, for any other name.
int drumLook(const QString& drum);

} // namespace flamlab
