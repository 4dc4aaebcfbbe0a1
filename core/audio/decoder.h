#pragma once

#include "core/audio/audio_buffer.h"
#include "core/audio/flaws.h"

#include <QString>
#include <memory>
#include <optional>
#include <span>

namespace flamlab {

/// One library's view of an open audio file, behind AudioReader. Failures throw Error.
class Decoder {
public:
    virtual ~Decoder() = default;

    [[nodiscard]] virtual AudioInfo info() const = 0;
    /// Returns the number of sample frames read, which is short only at the end. Returns nothing where it has met
    /// damage that FFmpeg can get past.
    virtual std::optional<SampleCount> read(std::span<float> interleaved) = 0;
    /// Returns false, without moving, where the format cannot seek to the sample.
    virtual bool seek(SampleCount position) = 0;
    /// Those met so far, in time order.
    [[nodiscard]] const SoundFlaws& flaws() const { return m_flaws; }

protected:
    SoundFlaws m_flaws;
};

struct ByteRange {
    qint64 begin = 0;
    qint64 end = 0;
};

/// What a first look at a file has found that FFmpeg would not.
struct DecodingHints {
    /// The parts of a chained Ogg file, or of joined WAV files, each of which is a file in itself.
    std::vector<ByteRange> links;
    /// FFmpeg's name for their format.
    const char* linkFormat = "ogg";
    bool isDamaged = false;
    /// A first timestamp after 0 is no offset, but a lost beginning.
    bool startsAtZero = false;
    /// A WAV file's sound goes on past the size in its header.
    bool understatesSize = false;
    /// The bytes of a last Ogg page that was cut off, as a share of those before it.
    double cutShare = 0;
};

/// Null for a file that is better left to FFmpeg, with these hints.
std::unique_ptr<Decoder> openWithSndfile(const QString& path, DecodingHints& hints);

/// The FFmpeg module's entry point.
using OpenDecoder = void(const QString& path, const DecodingHints& hints, std::unique_ptr<Decoder>& decoder);

} // namespace flamlab
