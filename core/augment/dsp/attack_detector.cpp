#include "core/augment/dsp/attack_detector.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace flamlab::dsp {
namespace {

// A frame is compared with those from 3 to 10 frames earlier, and must be the highest within 7 on either side.
constexpr int nearestFrame = 3;
constexpr int farthestFrame = 10;
constexpr int peakRadius = 7;

constexpr float leastRiseDb = 0.8F;
constexpr float ignoredRiseDb = 2;
constexpr float greatestRiseDb = 30;
constexpr float bandFloor = 1e-5F;
constexpr float silence = 1e-12F;

} // namespace

AttackDetector::AttackDetector(Stream& input, SampleCount start)
    : m_input(input), m_fft(input.windowLength() / 4), m_centre(std::numeric_limits<SampleCount>::min()) {
    const double top = std::min<double>(m_fft.binCount(), 20000.0 * m_fft.length() / input.rateHz());
    for (int edge = 1; edge <= bandCount; ++edge) {
        const auto even = static_cast<int>(2 * std::pow(top / 2, (edge - 1.0) / (bandCount - 1)));
        m_bandEdges[edge] = std::min(m_fft.binCount(), std::max(m_bandEdges[edge - 1] + 1, even));
    }
    skipTo(start);
}

void AttackDetector::skipTo(SampleCount position) {
    if (position > m_centre + m_fft.hop()) {
        // Frames lie on a fixed grid, so that the same attacks are found wherever playing starts.
        m_centre = position - position % m_fft.hop();
        m_energies.clear();
        m_rises.assign(2 * peakRadius + 1, 0);
    }
}

float AttackDetector::nextRise() {
    m_fft.analyse(m_input, m_centre, m_spectrum);
    m_centre += m_fft.hop();

    Bands energies{};
    const auto power = m_spectrum.power.begin();
    for (int band = 0; band < bandCount; ++band) {
        energies[band] = std::reduce(power + m_bandEdges[band], power + m_bandEdges[band + 1]);
    }
    float rise = 0;
    if (m_energies.size() == farthestFrame) {
        const float floor = silence + bandFloor * std::reduce(energies.begin(), energies.end());
        Bands before{};
        for (int frame = 0; frame <= farthestFrame - nearestFrame; ++frame) {
            std::ranges::transform(before, m_energies[frame], before.begin(), std::ranges::max);
        }
        for (int band = 0; band < bandCount; ++band) {
            if (energies[band] > before[band]) {
                const float db = 10 * std::log10((energies[band] + floor) / (before[band] + floor));
                rise += std::clamp(db - ignoredRiseDb, 0.0F, greatestRiseDb) / bandCount;
            }
        }
        m_energies.pop_front();
    }
    m_energies.push_back(energies);
    return rise;
}

/// The point near a frame where the energy of the signal, and of its slope, jumps most.
SampleCount AttackDetector::refine(SampleCount centre) {
    constexpr int stepsPerHop = 8;
    constexpr int pastSteps = 2 * stepsPerHop;
    constexpr int nextSteps = stepsPerHop;
    constexpr int earliestStep = -3 * stepsPerHop;
    constexpr int stepCount = pastSteps + 5 * stepsPerHop + nextSteps;
    const int step = std::max(1, m_fft.hop() / stepsPerHop);
    const SampleCount start = centre + (earliestStep - pastSteps) * step;

    std::array<double, stepCount + 1> plain{};
    std::array<double, stepCount + 1> sloped{};
    for (int channel = 0; channel < m_input.channels(); ++channel) {
        const auto samples = m_input.read(channel, start - 1, stepCount * step + 1);
        for (int index = 0; index < stepCount * step; ++index) {
            const double slope = samples[index + 1] - samples[index];
            plain[index / step + 1] += samples[index + 1] * samples[index + 1];
            sloped[index / step + 1] += slope * slope;
        }
    }
    std::partial_sum(plain.begin(), plain.end(), plain.begin());
    std::partial_sum(sloped.begin(), sloped.end(), sloped.begin());

    const auto jump = [](const auto& sums, int at) {
        const double floor = silence + 1e-4 * sums.back();
        return (sums[at + nextSteps] - sums[at] + floor) / (sums[at] - sums[at - pastSteps] + floor);
    };
    int best = pastSteps;
    for (int at = pastSteps; at + nextSteps <= stepCount; ++at) {
        if (jump(plain, at) * jump(sloped, at) > jump(plain, best) * jump(sloped, best)) {
            best = at;
        }
    }
    return start + best * step;
}

void AttackDetector::detect(SampleCount to, std::vector<Attack>& attacks) {
    const SampleCount hop = m_fft.hop();
    while (m_centre - (peakRadius + 3) * hop < to) {
        m_rises.pop_front();
        m_rises.push_back(nextRise());
        const float rise = m_rises[peakRadius];
        if (rise > leastRiseDb && std::ranges::max_element(m_rises) == m_rises.begin() + peakRadius) {
            attacks.push_back({refine(m_centre - (peakRadius + 1) * hop), rise});
        }
    }
}

} // namespace flamlab::dsp
