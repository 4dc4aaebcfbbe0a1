#include "core/augment/transform.h"

#include "core/augment/engine.h"

#include <cmath>

namespace flamlab {
namespace {

AudioBuffer render(const AudioBuffer& audio, SampleCount from, SampleCount length, const AugmentSettings& settings,
                   const Task& task) {
    AugmentEngine engine(audio.rateHz, audio.channels, sourceOf(audio),
                         length > audio.rateHz ? Pace::Batch : Pace::Live);
    engine.configure(settings);
    engine.seek(from);
    AudioBuffer result{audio.rateHz, audio.channels, {}};
    result.samples.resize(augmentedLength(length, settings) * audio.channels);

    const std::span<float> samples = result.samples;
    const std::size_t step = std::size_t{1 << 14} * audio.channels;
    for (std::size_t done = 0; done < samples.size(); done += step) {
        task.report(static_cast<double>(done) / static_cast<double>(samples.size()));
        engine.render(samples.subspan(done, std::min(step, samples.size() - done)));
    }
    return result;
}

} // namespace

SampleCount augmentedLength(SampleCount sourceLength, const AugmentSettings& settings) {
    settings.validate();
    const SampleCount length = std::llround(static_cast<double>(sourceLength) * settings.durationRatio());
    return std::max<SampleCount>(length, sourceLength > 0 ? 1 : 0);
}

AudioBuffer augmentAudio(const AudioBuffer& audio, const AugmentSettings& settings, const Task& task) {
    return render(audio, 0, audio.length(), settings, task);
}

AudioBuffer augmentSpan(const AudioBuffer& audio, TimeSpan span, const AugmentSettings& settings, const Task& task) {
    const SampleCount from = std::llround(span.startSeconds * audio.rateHz);
    return render(audio, from, std::llround(span.endSeconds * audio.rateHz) - from, settings, task);
}

Onsets augmentOnsets(Onsets onsets, const AugmentSettings& settings) {
    settings.validate();
    for (Onset& onset : onsets) {
        onset.seconds *= settings.durationRatio();
    }
    return onsets;
}

} // namespace flamlab
