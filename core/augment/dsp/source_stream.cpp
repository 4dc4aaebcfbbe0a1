#include "core/augment/dsp/source_stream.h"

namespace flamlab::dsp {
namespace {

constexpr SampleCount blockLength = 512;
constexpr double historySeconds = 0.5;
constexpr double attackHistorySeconds = 0.25;

} // namespace

SourceStream::SourceStream(int rateHz, int channels, SoundSource source, SampleCount position)
    : Stream(rateHz, channels, position - static_cast<SampleCount>(historySeconds * rateHz)),
      m_source(std::move(source)), m_block(blockLength * channels),
      m_detector(*this, position - samplesIn(attackHistorySeconds)) {}

void SourceStream::advanceTo(SampleCount position) {
    discardBefore(position - samplesIn(historySeconds));
    m_detector.skipTo(position - samplesIn(attackHistorySeconds));
}

void SourceStream::extend() {
    m_source(m_end, m_block);
    for (int channel = 0; channel < channels(); ++channel) {
        const std::span<float> samples = m_samples.at(channel, m_end, blockLength);
        for (SampleCount index = 0; index < blockLength; ++index) {
            samples[index] = m_block[index * channels() + channel];
        }
    }
    m_end += blockLength;
}

void SourceStream::findAttacks(SampleCount to) {
    m_detector.detect(to, m_attacks);
}

} // namespace flamlab::dsp
