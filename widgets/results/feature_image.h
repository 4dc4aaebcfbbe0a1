#pragma once

#include "core/features/features.h"

#include <QImage>

namespace flamlab {

// Each image has one pixel for each frame and band, with the lowest band at the bottom.

/// The shortest window, in the spectrogram's colours, scaled to the loudest value of `levelReference`.
QImage featureImage(const Features& features, const Features& levelReference);
/// A veil to lay over that picture: clear where the relevance is high, and dark where it is low.
QImage relevanceVeil(const Features& relevance);

} // namespace flamlab
