#pragma once

#include "core/audio/output.h"
#include "core/augment/settings.h"
#include "core/augment/sound_source.h"

#include <memory>
#include <optional>

namespace flamlab::playback {

/// Where playing ends or turns back. Positions along a route are "unrolled": they go on counting through a loop.
struct Route {
    SampleCount end = 0;
    /// Where it goes on from `end`, if it loops.
    std::optional<SampleCount> loopStart;

    /// The place in the sound that an unrolled position stands for.
    [[nodiscard]] SampleCount fold(SampleCount unrolled) const {
        return loopStart && unrolled >= end ? *loopStart + (unrolled - end) % (end - *loopStart) : unrolled;
    }
};

/// Something to play.
struct Programme {
    SoundSource source;
    int rateHz = 44100;
    /// One or two.
    int channels = 1;
    SampleCount start = 0;
    Route route;
    /// Played as it is, whatever the Mix.
    bool plain = false;

    /// The sound's own rate, or a whole fraction of one that is too high for the output.
    [[nodiscard]] int deviceRateHz() const { return rateHz / ((rateHz - 1) / highestOutputRateHz + 1); }
};

struct Click {
    double seconds = 0;
    /// See drumLook.
    int look = 0;
};

/// How a programme is heard. It may change at any moment.
struct Mix {
    AugmentSettings settings;
    Monitoring monitoring;
    /// Changes must be heard at once, so little sound may be buffered.
    bool live = false;
    float soundGain = 1;
    float clickGain = 1;
    /// In time order; may be null.
    std::shared_ptr<const std::vector<Click>> clicks;
};

} // namespace flamlab::playback
