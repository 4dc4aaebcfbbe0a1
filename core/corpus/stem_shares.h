#pragma once

#include "core/features/features.h"

#include <QByteArray>
#include <QString>

namespace flamlab {

/// A recording is parted into the five standard drums, in their order, and then the band.
inline constexpr int stemCount = 6;
inline constexpr int bandStem = stemCount - 1;
inline constexpr int sharesPerFrame = mcmsBands * stemCount;

/// Beside a rendered recording, a file with this ending holds how its power is shared among the stems.
inline constexpr const char* stemSharesSuffix = ".shares";

/// Frames × bands × stems, each a share of the band's power in 255ths.
using StemShares = std::vector<std::uint8_t>;

QByteArray formatStemShares(const StemShares& shares);
/// Throws Error for a damaged or newer file.
StemShares readStemShares(const QString& path);

} // namespace flamlab
