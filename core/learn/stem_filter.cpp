#include "core/learn/stem_filter.h"

#include "core/audio/products.h"
#include "core/base/parallel.h"

#include <mdspan>
#include <numeric>

namespace flamlab {

StemFilter::StemFilter(AudioReader& reader, Sinks sinks)
    : m_reader(reader), m_sinks(std::move(sinks)),
      m_window(hannWindow(fastFftSize(static_cast<int>(2048L * reader.info().rateHz / 44100)))), m_start(startOf(0)) {
    const int size = static_cast<int>(m_window.size());
    const std::vector<double> edgesHz = bandEdgesHz(FeatureKind::Mcms);
    const std::span centresHz = std::span(edgesHz).subspan(1, mcmsBands);
    for (int bin = 0; bin <= size / 2; ++bin) {
        const double hz =
            std::clamp(static_cast<double>(bin) * reader.info().rateHz / size, centresHz.front(), centresHz.back());
        const auto band = std::upper_bound(centresHz.begin(), centresHz.end() - 1, hz) - centresHz.begin() - 1;
        m_binPlaces.push_back({static_cast<int>(band),
                               static_cast<float>((hz - centresHz[band]) / (centresHz[band + 1] - centresHz[band]))});
    }
    for (int channel = 0; channel < reader.info().channels; ++channel) {
        m_channels.push_back({RealFft(size), std::vector<float>(-m_start),
                              std::vector<std::vector<float>>(std::max(1UZ, m_sinks.eachDrum.size()))});
    }
}

SampleCount StemFilter::startOf(FrameCount frame) const {
    return (frame * m_reader.info().rateHz + framesPerSecond / 2) / framesPerSecond - std::ssize(m_window) / 2;
}

void StemFilter::readUntil(SampleCount end) {
    const std::size_t held = m_channels.front().input.size();
    const std::size_t wanted = end - m_start;
    std::vector<float> block((wanted - held) * m_channels.size());
    m_samplesRead += m_reader.read(block);
    const std::mdspan samples(block.data(), wanted - held, m_channels.size());
    for (std::size_t index = 0; index < m_channels.size(); ++index) {
        Channel& channel = m_channels[index];
        channel.input.resize(wanted);
        for (std::size_t sample = 0; sample < samples.extent(0); ++sample) {
            channel.input[held + sample] = samples[sample, index];
        }
        std::ranges::for_each(channel.outputs, [&](std::vector<float>& output) { output.resize(wanted); });
    }
    m_overlap.resize(wanted);
}

void StemFilter::filter(Channel& channel, std::span<const float> shares) const {
    const std::mdspan byStem(shares.data(), shares.size() / sharesPerFrame, mcmsBands, stemCount);
    std::vector<std::complex<float>> spectrum;
    std::array<float, mcmsBands> gains{};
    for (std::size_t frame = 0; frame < byStem.extent(0); ++frame) {
        const SampleCount offset = startOf(m_nextFrame + static_cast<FrameCount>(frame)) - m_start;
        multiplyInto(m_window, std::span(channel.input).subspan(offset), channel.fft.samples().begin());
        channel.fft.forward();
        spectrum.assign_range(channel.fft.bins());
        for (std::size_t stem = 0; stem < channel.outputs.size(); ++stem) {
            for (int band = 0; band < mcmsBands; ++band) {
                gains[band] = m_sinks.eachDrum.empty() ? 1 - byStem[frame, band, bandStem] : byStem[frame, band, stem];
            }
            std::ranges::transform(
                spectrum, m_binPlaces, channel.fft.bins().begin(), [&](std::complex<float> bin, BinPlace place) {
                    return bin * (gains[place.band] + place.part * (gains[place.band + 1] - gains[place.band]));
                });
            channel.fft.inverse();
            float* const output = &channel.outputs[stem][offset];
            const float* const filtered = channel.fft.samples().data();
            for (std::size_t index = 0; index < m_window.size(); ++index) {
                output[index] += m_window[index] * filtered[index];
            }
        }
    }
}

void StemFilter::push(std::span<const float> shares) {
    const FrameCount end = m_nextFrame + std::ssize(shares) / sharesPerFrame;
    readUntil(startOf(end) + std::ssize(m_window));
    parallelFor(m_channels.size(), [&](std::size_t channel) { filter(m_channels[channel], shares); });
    for (; m_nextFrame < end; ++m_nextFrame) {
        float* const overlap = &m_overlap[startOf(m_nextFrame) - m_start];
        std::ranges::transform(m_window, std::span(overlap, m_window.size()), overlap,
                               [size = static_cast<float>(m_window.size())](float window, float sum) {
                                   return sum + size * window * window;
                               });
    }
    deliverUntil(startOf(end));
}

void StemFilter::finish() {
    deliverUntil(m_start + std::ssize(m_overlap));
}

void StemFilter::deliverUntil(SampleCount end) {
    const SampleCount first = std::max<SampleCount>(0, -m_start);
    const SampleCount count = std::max<SampleCount>(0, std::min(end, m_samplesRead) - m_start - first);
    const auto interleaved = [&](const auto& sampleOf) {
        std::vector<float> samples(count * m_channels.size());
        for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
            for (SampleCount index = 0; index < count; ++index) {
                samples[index * m_channels.size() + channel] = sampleOf(m_channels[channel], first + index);
            }
        }
        return samples;
    };
    std::vector<float> drums(count * m_channels.size());
    for (std::size_t stem = 0; stem < m_channels.front().outputs.size(); ++stem) {
        const std::vector<float> samples = interleaved(
            [&](const Channel& channel, SampleCount index) { return channel.outputs[stem][index] / m_overlap[index]; });
        std::ranges::transform(drums, samples, drums.begin(), std::plus());
        if (!m_sinks.eachDrum.empty()) {
            m_sinks.eachDrum[stem](samples);
        }
    }
    std::vector<float> band =
        interleaved([](const Channel& channel, SampleCount index) { return channel.input[index]; });
    std::ranges::transform(band, drums, band.begin(), std::minus());
    m_sinks.drums(drums);
    m_sinks.band(band);

    const auto drop = [spent = end - m_start](std::vector<float>& samples) {
        samples.erase(samples.begin(), samples.begin() + spent);
    };
    for (Channel& channel : m_channels) {
        drop(channel.input);
        std::ranges::for_each(channel.outputs, drop);
    }
    drop(m_overlap);
    m_start = end;
}

} // namespace flamlab
