#include "core/audio/resampler.h"

#include "core/base/error.h"

#include <algorithm>
#include <cmath>
#include <samplerate.h>

namespace flamlab {
namespace {

/// Short, because whatever has been supplied is past changing: it adds to the latency of live controls.
constexpr std::size_t supplyLength = 128;

constexpr int batchChannels = 4;
/// More than half the filter, at the lower of the two rates.
constexpr double settlingLength = 50;

void check(int status) {
    if (status != 0) {
        throw Error(::flamlab::Text::tr("Resampling failed: %1").arg(QLatin1String(src_strerror(status))));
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

BatchResampler::BatchResampler(int channels, double ratio, Resampler::Supplier supplier)
    : m_channels(channels), m_ratio(ratio), m_supplier(std::move(supplier)) {
    for (SampleCount length = 2048; length <= 12288 && channels < batchChannels - 1; ++length) {
        const double converted = static_cast<double>(length) * ratio;
        if (std::abs(converted - std::round(converted)) < 5e-8 * converted) {
            m_inputLength = length;
            m_outputLength = std::llround(converted);
            m_ratio = static_cast<double>(m_outputLength) / static_cast<double>(length);
            return;
        }
    }
    m_plain.emplace(channels, m_supplier);
}

void BatchResampler::convertBatch() {
    const int stretches = batchChannels / m_channels;
    SampleCount supplied = 0;
    Resampler resampler(batchChannels, [&](std::span<float> block) {
        const SampleCount count = std::ssize(block) / batchChannels;
        const std::size_t held = m_input.size();
        m_input.resize(std::max<std::size_t>(held, ((stretches - 1) * m_inputLength + supplied + count) * m_channels));
        m_supplier(std::span(m_input).subspan(held));
        for (int lane = 0; lane < batchChannels; ++lane) {
            const SampleCount start = (lane / m_channels * m_inputLength + supplied) * m_channels + lane % m_channels;
            for (SampleCount index = 0; index < count; ++index) {
                block[index * batchChannels + lane] = m_input[start + index * m_channels];
            }
        }
        supplied += count;
    });
    // A stretch starts without its past, so the stretch before it runs on to replace its first samples.
    const SampleCount overlap = std::llround(settlingLength * std::max(1.0, m_ratio));
    std::vector<float> lanes((m_outputLength + overlap) * batchChannels);
    resampler.render(m_ratio, lanes);
    m_input.erase(m_input.begin(), m_input.begin() + stretches * m_inputLength * m_channels);

    const bool isFirst = m_output.empty();
    m_output.resize((stretches * m_outputLength + overlap) * m_channels);
    for (int lane = batchChannels - 1; lane >= 0; --lane) {
        const SampleCount start = lane / m_channels * m_outputLength * m_channels + lane % m_channels;
        for (SampleCount index = 0; index < m_outputLength + overlap; ++index) {
            m_output[start + index * m_channels] = lanes[index * batchChannels + lane];
        }
    }
    m_unread = std::span(m_output).subspan(isFirst ? 0 : overlap * m_channels);
}

void BatchResampler::render(std::span<float> interleaved) {
    if (m_plain) {
        m_plain->render(m_ratio, interleaved);
        return;
    }
    while (!interleaved.empty()) {
        if (m_unread.empty()) {
            convertBatch();
        }
        const std::size_t count = std::min(interleaved.size(), m_unread.size());
        std::copy_n(m_unread.begin(), count, interleaved.begin());
        m_unread = m_unread.subspan(count);
        interleaved = interleaved.subspan(count);
    }
}

AudioBuffer resample(const AudioBuffer& audio, int rateHz) {
    if (rateHz == audio.rateHz) {
        return audio;
    }
    SampleCount position = 0;
    BatchResampler resampler(audio.channels, static_cast<double>(rateHz) / audio.rateHz, [&](std::span<float> block) {
        copySamples(audio, position, block);
        position += std::ssize(block) / audio.channels;
    });
    AudioBuffer result{rateHz, audio.channels, {}};
    result.samples.resize(std::llround(audio.seconds() * rateHz) * audio.channels);
    resampler.render(result.samples);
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
