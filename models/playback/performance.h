#pragma once

#include "core/audio/resampler.h"
#include "core/augment/engine.h"
#include "models/playback/block_queue.h"

namespace flamlab::playback {

/// Renders one programme, block by block: along its route, through the augmentation engine, with the clicks on top.
class Performance {
public:
    Performance(Programme programme, const Mix& mix);

    void setMix(const Mix& mix);
    /// Goes on from the next sample along another route.
    void reroute(Route route);
    void render(SoundBlock& block);

    [[nodiscard]] bool hasEnded() const { return m_ended; }
    [[nodiscard]] int rateHz() const { return m_programme.rateHz; }

private:
    struct Voice {
        const std::vector<float>* sound;
        /// Of the block's first frame within the click; negative until the click starts.
        SampleCount position;
    };

    void readUnrolled(SampleCount position, std::span<float> interleaved) const;
    void smoothSeam(SampleCount position, std::span<float> interleaved) const;
    void startClicks(const SoundBlock& block);
    void mixClicks(SoundBlock& block);

    Programme m_programme;
    Mix m_mix;
    AugmentEngine m_engine;
    /// Where the device has a lower rate.
    std::optional<Resampler> m_resampler;
    std::vector<std::vector<float>> m_clickSounds;
    std::vector<Voice> m_voices;
    float m_gain = 0;
    bool m_ended = false;
};

} // namespace flamlab::playback
