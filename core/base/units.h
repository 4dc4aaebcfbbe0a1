#pragma once

#include <algorithm>
#include <cmath>

namespace flamlab {

inline double gainFromDb(double db) {
    return std::pow(10.0, db / 20);
}

/// Silence gives -300 dB, never infinity.
inline double dbFromGain(double gain) {
    return 20 * std::log10(std::max(gain, 1e-15));
}
inline double dbFromPower(double power) {
    return dbFromGain(std::sqrt(power));
}

/// The frequency ratio of an interval.
inline double ratioFromCents(double cents) {
    return std::exp2(cents / 1200);
}

} // namespace flamlab
