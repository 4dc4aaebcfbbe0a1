#pragma once

#include "core/audio/decoder.h"

class QIODevice;

namespace flamlab {

/// Checks the pages of an Ogg file without decoding them. libsndfile would stop after the first link of a chain, and
/// close a hole without a word. Gives no hints for one whole link.
DecodingHints surveyOggPages(QIODevice& file);

} // namespace flamlab
