#pragma once

#include "core/audio/resampler.h"
#include "core/augment/dsp/level_keeper.h"
#include "core/augment/dsp/remixer.h"
#include "core/augment/settings.h"

#include <optional>

namespace flamlab::dsp {

/// Settings as the stages of a chain take them.
struct ChainControls {
    ChainControls(const AugmentSettings& settings, const Monitoring& monitoring);

    /// The vocoder's output time over source time.
    double stretch = 1;
    /// The resampler's frequency ratio.
    double pitch = 1;
    Mix mix;
};

/// Stretch, remix, resample. Resampling comes last so that a change of pitch is heard at once, and so that attacks and
/// partials are analysed as recorded. A stage that would do nothing is left out.
class Chain {
public:
    Chain(Stream& source, SampleCount origin, const ChainControls& controls, Pace pace);

    /// False for controls that need other stages, or lie too far from the present ones to glide to.
    [[nodiscard]] bool canFollow(const ChainControls& controls) const;
    void follow(const ChainControls& controls);

    void render(std::span<float> interleaved);
    [[nodiscard]] double sourcePosition() const;

private:
    int m_channels;
    ChainControls m_controls;
    std::unique_ptr<Vocoder> m_vocoder;
    std::unique_ptr<LevelKeeper> m_levelKeeper;
    Remixer m_remixer;
    std::optional<Resampler> m_resampler;
    std::optional<BatchResampler> m_batchResampler;
    /// The resampler's ratio, as it nears that of the controls.
    double m_pitch;
    /// Of the next output sample, in the stretched signal.
    double m_position;
};

} // namespace flamlab::dsp
