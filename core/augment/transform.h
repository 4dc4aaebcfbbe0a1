#pragma once

#include "core/audio/audio_writer.h"
#include "core/augment/settings.h"
#include "core/augment/sound_source.h"
#include "core/base/task.h"
#include "core/labels/onset.h"

namespace flamlab {

// Every function here runs on its caller's thread, and throws Error for settings out of range.

SampleCount augmentedLength(SampleCount sourceLength, const AugmentSettings& settings);

/// The whole sound, transformed: augmentedLength() samples at the same rate and channel count, never clipped.
AudioBuffer augmentAudio(const AudioBuffer& audio, const AugmentSettings& settings, const Task& task = {});

/// The transformed sound of one span of `audio`, with what lies around the span as its context.
AudioBuffer augmentSpan(const AudioBuffer& audio, TimeSpan span, const AugmentSettings& settings,
                        const Task& task = {});

/// The labels, at the times where their hits sound after the transformation.
Onsets augmentOnsets(Onsets onsets, const AugmentSettings& settings);

} // namespace flamlab
