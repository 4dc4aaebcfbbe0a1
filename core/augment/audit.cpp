#include "core/augment/audit.h"

#include "core/audio/biquad.h"
#include "core/audio/levels.h"
#include "core/audio/resampler.h"
#include "core/base/units.h"
#include "core/features/features.h"
#include "core/labels/drums.h"

namespace flamlab {
namespace {

constexpr double contextSeconds = 0.1;
constexpr double levelSeconds = 0.03;
/// Labels are often a few milliseconds late.
constexpr double earlySeconds = 0.005;

// The rise is taken every step within a reach of the label, and the two versions are slid against each other.
constexpr double stepSeconds = 0.00025;
constexpr int reachSteps = 160;
constexpr int greatestLagSteps = 100;
constexpr int nextSteps = 16;
constexpr int pastSteps = 48;

constexpr double vanishedDb = -24;
constexpr double clearContrastDb = 6;
constexpr double faintContrastDb = 1.5;

/// The sound around one label, without the frequencies that belong to other drums.
class HitSound {
public:
    HitSound(const AudioBuffer& audio, double seconds, const QString& drum)
        : m_rateHz(audio.rateHz), m_samples(std::llround(2 * contextSeconds * audio.rateHz)) {
        copySamples(audio, std::llround((seconds - contextSeconds) * audio.rateHz), m_samples);
        m_rises = risesOf();
        // A filter cannot lie at or above half the rate.
        const double reachHz = std::min(FrequencyBand::highestHz, 0.45 * m_rateHz);
        const FrequencyBand band = kindOf(drum).band;
        if (band.lowHz > 0) {
            Biquad::highPass(std::min(band.lowHz, reachHz), m_rateHz).filter(m_samples);
        }
        if (band.highHz < reachHz) {
            Biquad::lowPass(band.highHz, m_rateHz).filter(m_samples);
        }
    }

    /// Both for a hit that lies `lagSeconds` after the label.
    [[nodiscard]] double levelDb(double lagSeconds) const {
        return dbFromGain(rms(lagSeconds - earlySeconds, levelSeconds));
    }
    [[nodiscard]] double contrastDb(double lagSeconds) const {
        return levelDb(lagSeconds) - levelDb(lagSeconds - levelSeconds);
    }

    /// How much later than this one's the other's attack is.
    [[nodiscard]] double lagSeconds(const HitSound& other) const {
        const auto agreement = [&](int lag) {
            const auto from = m_rises.begin() + std::max(0, -lag);
            return std::transform_reduce(from, m_rises.end() - std::max(0, lag),
                                         other.m_rises.begin() + std::max(0, lag), 0.0);
        };
        int best = 0;
        double bestAgreement = agreement(0);
        for (int lag = -greatestLagSteps; lag <= greatestLagSteps; ++lag) {
            // Where there is no clear attack, nothing speaks for a distant match.
            const double value = agreement(lag) * (1 - 0.5 * std::abs(lag) / greatestLagSteps);
            if (value > bestAgreement) {
                best = lag;
                bestAgreement = value;
            }
        }
        return best * stepSeconds;
    }

private:
    [[nodiscard]] SampleCount indexOf(double offsetSeconds) const {
        return std::llround((contextSeconds + offsetSeconds) * m_rateHz);
    }
    [[nodiscard]] double rms(double fromSeconds, double seconds) const {
        return rmsOf(std::span(m_samples).subspan(indexOf(fromSeconds), std::llround(seconds * m_rateHz)));
    }

    /// How steeply the energy of the signal's slope rises at each step. A ratio, so that no gain can move its peak.
    [[nodiscard]] std::vector<double> risesOf() const {
        std::vector<double> sums(m_samples.size());
        for (std::size_t index = 1; index < sums.size(); ++index) {
            const double slope = m_samples[index] - m_samples[index - 1];
            sums[index] = sums[index - 1] + slope * slope;
        }
        const double floor = 1e-20 + 1e-5 * sums.back();
        const auto at = [&](int step) { return sums[indexOf(step * stepSeconds)]; };
        std::vector<double> rises;
        for (int step = -reachSteps; step <= reachSteps; ++step) {
            const double next = (at(step + nextSteps) - at(step)) / nextSteps;
            const double past = (at(step) - at(step - pastSteps)) / pastSteps;
            rises.push_back(std::pow(std::max(0.0, std::log((next + floor) / (past + floor))), 2));
        }
        return rises;
    }

    int m_rateHz;
    std::vector<float> m_samples;
    std::vector<double> m_rises;
};

} // namespace

std::vector<AuditedHit> auditHits(const AudioBuffer& original, const AudioBuffer& transformed, const Onsets& onsets,
                                  const AugmentSettings& settings, const Task& task) {
    const double ratio = settings.durationRatio();
    std::vector<AuditedHit> hits;
    for (const Onset& onset : onsets) {
        task.throwIfStopped();
        const HitSound before(original, onset.seconds, onset.drum);
        const HitSound after(transformed, onset.seconds * ratio, onset.drum);
        const double shift = before.lagSeconds(after);
        AuditedHit hit{onset, shift, after.levelDb(shift) - before.levelDb(0)};
        if (hit.levelChangeDb < vanishedDb ||
            (before.contrastDb(0) > clearContrastDb && after.contrastDb(shift) < faintContrastDb)) {
            hit.verdict = Verdict::Faded;
        } else if (std::abs(hit.shiftSeconds) > 1.0 / framesPerSecond) {
            hit.verdict = Verdict::Moved;
        }
        hits.push_back(hit);
    }
    return hits;
}

} // namespace flamlab
