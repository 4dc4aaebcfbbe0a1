#pragma once

#include <algorithm>
#include <cmath>

namespace flamlab {

// The curve by which rendering plays velocities, and by which a network reports them.

inline constexpr double velocityCurve = 1.5;

/// In nepers; 0 for velocity 127.
inline double levelOfVelocity(int velocity) {
    return velocityCurve * std::log(velocity / 127.0);
}

inline int velocityOfLevel(double nepers) {
    return static_cast<int>(std::lround(std::clamp(127 * std::exp(nepers / velocityCurve), 1.0, 127.0)));
}

} // namespace flamlab
