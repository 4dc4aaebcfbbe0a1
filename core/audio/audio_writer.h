#pragma once

#include "core/audio/audio_buffer.h"

#include <QString>
#include <functional>
#include <span>

namespace flamlab {

/// Takes consecutive blocks of interleaved samples.
using SampleSink = std::function<void(std::span<const float> samples)>;

/// The sample format that writing `wanted` to this path gives: the same, or the nearest that its container holds.
/// The name's ending chooses the container: wav, w64, rf64, aiff, caf, flac, ogg, opus or mp3. Throws Error for others.
SampleFormat storedFormat(const QString& path, SampleFormat wanted);

/// Throws Error for sound that is too long for the path's container, as AIFF is past 4 GiB.
void requireWritableAs(const QString& path, const AudioInfo& info);

/// Writes, atomically, all that `produce` hands to its sink. `info.length` may be an estimate. Integer formats clip.
void writeAudio(const QString& path, const AudioInfo& info, const std::function<void(const SampleSink&)>& produce);
void writeAudio(const QString& path, const AudioBuffer& audio, SampleFormat format = SampleFormat::Int16);

} // namespace flamlab
