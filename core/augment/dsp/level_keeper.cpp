#include "core/augment/dsp/level_keeper.h"

#include "core/base/units.h"

#include <numeric>
#include <utility>

namespace flamlab::dsp {
namespace {

constexpr double ignoredDb = 0.1;
constexpr double slowLimitDb = 0.8;
constexpr double quickLimitDb = 4;
constexpr int quickBlocks = 10;

float meanPower(Stream& stream, SampleCount from, SampleCount count) {
    float sum = 0;
    for (int channel = 0; channel < stream.channels(); ++channel) {
        const auto samples = stream.read(channel, from, count);
        sum += std::transform_reduce(samples.begin(), samples.end(), samples.begin(), 0.0F);
    }
    return sum / static_cast<float>(count);
}

template <typename Value, std::size_t Size>
void shiftIn(std::array<Value, Size>& history, Value value) {
    std::shift_left(history.begin(), history.end(), 1);
    history.back() = value;
}

} // namespace

LevelKeeper::LevelKeeper(Stream& source, Vocoder& vocoder, SampleCount origin)
    : Stream(source.rateHz(), source.channels(), origin - 2 * source.windowLength()), m_source(source),
      m_vocoder(vocoder), m_blockLength(windowLength() / 32), m_slowWindow(hannWindow(historyBlocks)),
      m_quickWindow(hannWindow(quickBlocks)), m_attacksEnd(m_end) {}

void LevelKeeper::measureNextBlock() {
    // The gain that this measurement leads to is reached at the end of the next output block, one more block of
    // smoothing later, and must then lie at the middle of the history.
    const SampleCount start = m_end + (historyBlocks / 2 + 1) * m_blockLength - m_blockLength / 2;
    shiftIn(m_actual, meanPower(m_vocoder, start, m_blockLength));

    const auto sourceAt = [&](SampleCount position) {
        return std::llround(m_vocoder.sourcePositionAt(static_cast<double>(position)));
    };
    const SampleCount from = sourceAt(start);
    shiftIn(m_wanted, meanPower(m_source, from, std::max<SampleCount>(1, sourceAt(start + m_blockLength) - from)));
}

double LevelKeeper::lostDb(std::span<const float> window, double limitDb) const {
    const auto smoothed = [&](const History& powers) {
        return std::transform_reduce(window.begin(), window.end(), powers.begin() + (historyBlocks - window.size()) / 2,
                                     1e-30F);
    };
    const float ratio = smoothed(m_wanted) / smoothed(m_actual);
    const double db = std::isnan(ratio) ? 0 : 10 * std::log10(std::clamp(ratio, 0.1F, 10.0F));
    return std::clamp(db - std::clamp(db, -ignoredDb, ignoredDb), -limitDb, limitDb);
}

double LevelKeeper::quickness() {
    const SampleCount reach = 2 * windowLength();
    double greatest = 0;
    for (const Attack& attack : attacks(m_end - reach, m_end + reach)) {
        const double nearness =
            3 * (1 - static_cast<double>(std::abs(attack.position - m_end)) / static_cast<double>(reach));
        greatest = std::max(greatest, std::min(1.0, nearness) * (1 - attack.heldShare));
    }
    return greatest;
}

void LevelKeeper::extend() {
    measureNextBlock();
    shiftIn(m_gainsDb, std::lerp(lostDb(m_slowWindow, slowLimitDb), lostDb(m_quickWindow, quickLimitDb), quickness()));
    const double gainDb = (m_gainsDb[0] + 2 * m_gainsDb[1] + m_gainsDb[2]) / 4;
    const float from = std::exchange(m_gain, static_cast<float>(gainFromDb(gainDb)));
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
