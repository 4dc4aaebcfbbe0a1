#pragma once

#include "core/audio/audio_buffer.h"

#include <QString>
#include <memory>
#include <span>

namespace flamlab {

/// One library's view of an open audio file, behind AudioReader. Failures throw Error.
class Decoder {
public:
    virtual ~Decoder() = default;

    [[nodiscard]] virtual AudioInfo info() const = 0;
    /// Returns the number of sample frames read, which is short only at the end.
    virtual SampleCount read(std::span<float> interleaved) = 0;
    /// Returns false, without moving, where the format cannot seek to the sample.
    virtual bool seek(SampleCount position) = 0;
};

/// Null for a file that is better left to FFmpeg.
std::unique_ptr<Decoder> openWithSndfile(const QString& path);

/// The FFmpeg module's entry point.
using OpenDecoder = void(const QString& path, std::unique_ptr<Decoder>& decoder);

} // namespace flamlab
