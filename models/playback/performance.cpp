#include "models/playback/performance.h"

#include "core/audio/drum_synth.h"
#include "core/labels/drums.h"

#include <algorithm>
#include <cmath>

namespace flamlab::playback {
namespace {

constexpr SampleCount seamLength = 96;
/// Labels that share an instant would otherwise pile up without limit.
constexpr std::size_t maximumVoices = 32;

} // namespace

Performance::Performance(Programme programme, const Mix& mix)
    : m_programme(std::move(programme)),
      m_engine(m_programme.rateHz, m_programme.channels,
               [this](SampleCount position, std::span<float> out) { readUnrolled(position, out); }),
      m_clickSounds(drumLookCount) {
    if (m_programme.deviceRateHz() != rateHz()) {
        m_resampler.emplace(m_programme.channels, [this](std::span<float> block) { m_engine.render(block); });
    }
    setMix(mix);
    m_engine.seek(m_programme.start);
    // From mid-sound it fades in over the first block; the sound's own start is left sharp.
    m_gain = m_programme.start == 0 ? m_mix.soundGain : 0;
}

void Performance::setMix(const Mix& mix) {
    if (m_programme.plain) {
        return;
    }
    if (mix.settings != m_mix.settings || mix.monitoring != m_mix.monitoring) {
        m_engine.configure(mix.settings, mix.monitoring);
    }
    m_mix = mix;
}

void Performance::reroute(Route route) {
    const SampleCount position = m_programme.route.fold(std::llround(m_engine.sourcePosition()));
    m_programme.route = route;
    m_engine.seek(position);
}

void Performance::readUnrolled(SampleCount position, std::span<float> interleaved) const {
    const Route& route = m_programme.route;
    while (!interleaved.empty()) {
        const SampleCount folded = route.fold(position);
        if (folded >= route.end) {
            std::ranges::fill(interleaved, 0.0F);
            return;
        }
        const SampleCount count = std::min(std::ssize(interleaved) / m_programme.channels, route.end - folded);
        const std::span<float> part = interleaved.first(count * m_programme.channels);
        m_programme.source(folded, part);
        smoothSeam(folded, part);
        interleaved = interleaved.subspan(part.size());
        position += count;
    }
}

/// The route's last samples fade into those that lead up to the loop's start, which leaves an attack there intact.
void Performance::smoothSeam(SampleCount position, std::span<float> interleaved) const {
    const Route& route = m_programme.route;
    const int channels = m_programme.channels;
    const SampleCount seamStart = route.end - seamLength;
    const SampleCount end = position + std::ssize(interleaved) / channels;
    if (end <= seamStart) {
        return;
    }
    std::vector<float> leadIn(seamLength * channels);
    if (route.loopStart) {
        m_programme.source(*route.loopStart - seamLength, leadIn);
    }
    for (SampleCount frame = std::max(position, seamStart); frame < end; ++frame) {
        const float weight = static_cast<float>(frame - seamStart + 1) / seamLength;
        for (int channel = 0; channel < channels; ++channel) {
            float& sample = interleaved[(frame - position) * channels + channel];
            sample += weight * (leadIn[(frame - seamStart) * channels + channel] - sample);
        }
    }
}

void Performance::render(SoundBlock& block) {
    const int channels = m_programme.channels;
    std::array<float, SoundBlock::length * outputChannels> sound{};
    block.from = m_engine.sourcePosition();
    const std::span<float> samples = std::span(sound).first(SoundBlock::length * channels);
    if (m_resampler) {
        m_resampler->render(static_cast<double>(m_programme.deviceRateHz()) / rateHz(), samples);
    } else {
        m_engine.render(samples);
    }
    block.to = m_engine.sourcePosition();
    block.route = m_programme.route;

    for (SampleCount frame = 0; frame < SoundBlock::length; ++frame) {
        const float gain = m_gain + (m_mix.soundGain - m_gain) * (frame + 1) / SoundBlock::length;
        block.stereo[2 * frame] = gain * sound[frame * channels];
        block.stereo[2 * frame + 1] = gain * sound[frame * channels + channels - 1];
    }
    m_gain = m_mix.soundGain;
    startClicks(block);
    mixClicks(block);
    m_ended = block.isLast = !block.route.loopStart && block.to >= block.route.end && m_voices.empty();
}

void Performance::startClicks(const SoundBlock& block) {
    if (!m_mix.clicks) {
        return;
    }
    const auto frameOf = [this](const Click& click) { return std::llround(click.seconds * rateHz()); };
    const auto last = static_cast<SampleCount>(std::ceil(block.to));
    for (auto position = static_cast<SampleCount>(std::ceil(block.from)); position < last;) {
        const SampleCount folded = block.route.fold(position);
        const SampleCount count = std::min(last - position, block.route.end - folded);
        if (count <= 0) {
            return;
        }
        auto click = std::ranges::lower_bound(*m_mix.clicks, folded, {}, frameOf);
        for (; click != m_mix.clicks->end() && frameOf(*click) < folded + count && m_voices.size() < maximumVoices;
             ++click) {
            std::vector<float>& sound = m_clickSounds[click->look];
            if (sound.empty()) {
                sound = synthesiseClick(click->look, m_programme.deviceRateHz());
            }
            const double fraction = (position + frameOf(*click) - folded - block.from) / (block.to - block.from);
            m_voices.push_back({&sound, -std::llround(fraction * SoundBlock::length)});
        }
        position += count;
    }
}

void Performance::mixClicks(SoundBlock& block) {
    for (Voice& voice : m_voices) {
        const SampleCount end = std::min(SoundBlock::length, std::ssize(*voice.sound) - voice.position);
        for (SampleCount frame = std::max<SampleCount>(0, -voice.position); frame < end; ++frame) {
            const float sample = m_mix.clickGain * (*voice.sound)[voice.position + frame];
            block.stereo[2 * frame] += sample;
            block.stereo[2 * frame + 1] += sample;
        }
        voice.position += SoundBlock::length;
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.position >= std::ssize(*voice.sound); });
}

} // namespace flamlab::playback
