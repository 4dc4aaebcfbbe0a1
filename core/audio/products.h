#pragma once

#include <algorithm>
#include <functional>

namespace flamlab {

/// Multiplies two ranges element by element, as far as the shorter reaches. Unlike std::ranges::transform, which
/// watches both ends, this is vectorised.
template <typename First, typename Second, typename Output>
void multiplyInto(const First& first, const Second& second, Output products) {
    std::transform(first.begin(), first.begin() + std::min(std::ssize(first), std::ssize(second)), second.begin(),
                   products, std::multiplies{});
}

} // namespace flamlab
