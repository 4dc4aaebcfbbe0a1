#include "core/audio/resampler.h"

#include "core/base/error.h"

#include <algorithm>
#include <cmath>
#include <samplerate.h>

namespace flamlab {
namespace {

/// Short, because whatever has been supplied is past changing: it adds to the latency of live controls.
constexpr std::size_t supplyLength = 128;

void check(int status) {
    if (status != 0) {
        throw Error(Text::tr("Resampling failed: %1").arg(QLatin1String(src_strerror(status))));
    }
}

} // namespace

Resampler::Resampler(int channels, Supplier supplier)
    : m_channels(channels), m_supplier(std::move(supplier)), m_converter(nullptr, src_delete),
      m_input(supplyLength * channels) {
    int status = 0;
    m_converter.reset(src_new(SRC_SINC_MEDIUM_QUALITY, channels, &status));
    check(status);
}

void Resampler::render(double ratio, std::span<float> interleaved) {
    while (!interleaved.empty()) {
        SRC_DATA data{.data_in = m_unused.empty() ? m_input.data() : m_unused.data(),
                      .data_out = interleaved.data(),
                      .input_frames = static_cast<long>(m_unused.size()) / m_channels,
                      .output_frames = static_cast<long>(interleaved.size()) / m_channels,
                      .src_ratio = ratio};
        check(src_process(m_converter.get(), &data));
        m_unused = m_unused.subspan(data.input_frames_used * m_channels);
        interleaved = interleaved.subspan(data.output_frames_gen * m_channels);
        if (m_unused.empty() && !interleaved.empty()) {
            m_supplier(m_input);
            m_unused = m_input;
        }
    }
}

AudioBuffer resample(const AudioBuffer& audio, int rateHz) {
    if (rateHz == audio.rateHz) {
        return audio;
    }
    SampleCount position = 0;
    Resampler resampler(audio.channels, [&](std::span<float> block) {
        copySamples(audio, position, block);
        position += std::ssize(block) / audio.channels;
    });
    AudioBuffer result{rateHz, audio.channels, {}};
    result.samples.resize(std::llround(audio.seconds() * rateHz) * audio.channels);
    resampler.render(static_cast<double>(rateHz) / audio.rateHz, result.samples);
    return result;
}

void copySamples(const AudioBuffer& audio, SampleCount position, std::span<float> interleaved) {
    std::ranges::fill(interleaved, 0.0F);
    const SampleCount start = position * audio.channels;
    const SampleCount from = std::max<SampleCount>(start, 0);
    const SampleCount to = std::min<SampleCount>(start + std::ssize(interleaved), std::ssize(audio.samples));
    if (from < to) {
        std::copy(audio.samples.begin() + from, audio.samples.begin() + to, interleaved.begin() + (from - start));
    }
}

} // namespace flamlab
