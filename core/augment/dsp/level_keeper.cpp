#include "core/augment/dsp/level_keeper.h"

#include "core/augment/dsp/tune.h"
#include "core/base/units.h"

#include <numeric>
#include <utility>

namespace flamlab::dsp {
namespace {

constexpr double ignoredDb = 0.1;

float meanPower(Stream& stream, SampleCount from, SampleCount count) {
    float sum = 0;
    for (int channel = 0; channel < stream.channels(); ++channel) {
        const auto samples = stream.read(channel, from, count);
        sum += std::transform_reduce(samples.begin(), samples.end(), samples.begin(), 0.0F);
    }
    return sum / static_cast<float>(count);
}

/// Shifts a value into a history, and returns the history's weighted mean.
float smoothed(std::vector<float>& history, float value, const std::vector<float>& window) {
    std::shift_left(history.begin(), history.end(), 1);
    history.back() = value;
    return std::transform_reduce(history.begin(), history.end(), window.begin(), 0.0F) * 2 /
           static_cast<float>(window.size());
}

} // namespace

LevelKeeper::LevelKeeper(Stream& source, Vocoder& vocoder, SampleCount origin)
    : Stream(source.rateHz(), source.channels(), origin - 2 * source.windowLength()), m_source(source),
      m_vocoder(vocoder), m_blockLength(windowLength() / 32), m_powerWindow(hannWindow(TUNE("PW", 20))),
      m_gainWindow(hannWindow(TUNE("GW", 10))), m_wantedPowers(m_powerWindow.size()), m_actualPowers(m_powerWindow.size()),
      m_gainsDb(m_gainWindow.size()), m_attacksEnd(m_end) {}

SampleCount LevelKeeper::delayBlocks() const {
    return (std::ssize(m_powerWindow) + std::ssize(m_gainWindow)) / 2 - 2;
}

float LevelKeeper::nextGain() {
    // Centred on the end of its block, where the gain is reached.
    const SampleCount start = m_end + delayBlocks() * m_blockLength + m_blockLength / 2;
    const double actual = smoothed(m_actualPowers, meanPower(m_vocoder, start, m_blockLength), m_powerWindow);

    const auto sourceAt = [&](SampleCount position) {
        return std::llround(m_vocoder.sourcePositionAt(static_cast<double>(position)));
    };
    const SampleCount from = sourceAt(start);
    const SampleCount count = std::max<SampleCount>(1, sourceAt(start + m_blockLength) - from);
    const double wanted = smoothed(m_wantedPowers, meanPower(m_source, from, count), m_powerWindow);

    const double greatestDb = TUNE("LIMIT", 1.5);
    const double lostDb = std::isfinite(wanted + actual) ? dbFromPower(wanted) - dbFromPower(actual) : 0;
    const double gainDb = std::clamp(lostDb - std::clamp(lostDb, -ignoredDb, ignoredDb), -greatestDb, greatestDb);
    return static_cast<float>(gainFromDb(smoothed(m_gainsDb, static_cast<float>(gainDb), m_gainWindow)));
}

void LevelKeeper::extend() {
    const float from = std::exchange(m_gain, nextGain());
    const float step = (m_gain - from) / static_cast<float>(m_blockLength);
    for (int channel = 0; channel < channels(); ++channel) {
        const auto input = m_vocoder.read(channel, m_end, m_blockLength);
        const auto output = m_samples.at(channel, m_end, m_blockLength);
        for (int index = 0; index < m_blockLength; ++index) {
            output[index] = input[index] * (from + step * static_cast<float>(index));
        }
    }
    m_end += m_blockLength;
}

void LevelKeeper::findAttacks(SampleCount to) {
    if (to > m_attacksEnd) {
        std::ranges::copy(m_vocoder.attacks(m_attacksEnd, to), std::back_inserter(m_attacks));
        m_attacksEnd = to;
    }
}

} // namespace flamlab::dsp
