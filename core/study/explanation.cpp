#include "core/study/explanation.h"

#include "core/augment/transform.h"
#include "core/base/error.h"
#include "core/base/units.h"
#include "core/eval/peaks.h"
#include "core/eval/statistics.h"
#include "core/labels/class_map.h"
#include "core/study/passage.h"

#include <QLocale>
#include <numeric>

namespace flamlab {
namespace {

/// More than the convolutional networks reach, so that a passage gives the activations of the whole recording.
constexpr double contextSeconds = 5;
constexpr FrameCount pictureFrames = 25;
/// A hit and a label this far apart are still likely to be the same stroke.
constexpr double nearbySeconds = 0.12;
constexpr double togetherSeconds = 0.03;
/// A hit this much weaker than its drum's upper quartile counts as quiet; a rise below `faintRiseDb` as no new sound.
constexpr double quietDb = 7;
constexpr double faintRiseDb = 1.5;
/// Below this rise, a hit has less than twice the power of what was sounding already.
constexpr double coveredRiseDb = 4.8;

QString decimal(double value, int decimals = 2) {
    return QLocale().toString(value, 'f', decimals);
}

int milliseconds(double seconds) {
    return qRound(std::abs(seconds) * 1000);
}

FrameCount frameAt(double seconds, FrameCount frames) {
    return std::clamp<FrameCount>(std::llround(seconds * framesPerSecond), 0, frames - 1);
}

FrameCount strongestFrame(const DrumActivation& activation, double seconds) {
    const auto at = [&](double time) {
        return activation.probability.begin() + frameAt(time, std::ssize(activation.probability));
    };
    return std::max_element(at(seconds - scoringToleranceSeconds), at(seconds + scoringToleranceSeconds) + 1) -
           activation.probability.begin();
}

/// The offset to the closest of the times that lie from `nearest` to `nearbySeconds` away.
std::optional<double> offsetToClosest(const std::vector<double>& times, double seconds, double nearest) {
    std::optional<double> best;
    for (const double time : times) {
        const double distance = std::abs(time - seconds);
        if (distance > nearest && distance <= nearbySeconds && (!best || distance < std::abs(*best))) {
            best = time - seconds;
        }
    }
    return best;
}

/// What starts in the sound at some time, where a drum has most of its energy.
struct Attack {
    /// Of the power that is new.
    double levelDb = 0;
    /// Of the power after, over the power before.
    double riseDb = 0;
};

Attack attackAt(const Features& features, double seconds, const QString& drum) {
    const auto [lowHz, highHz] = kindOf(drum).band;
    const auto power = [&](int band, double time) {
        const double value = features.at(frameAt(time, features.frames()), band, 0);
        return time < 0 ? 0
                        : std::pow(features.kind == FeatureKind::Mcms ? std::exp(value) : std::pow(10, value) - 1, 2);
    };
    const std::vector<double> edges = bandEdgesHz(features.kind);
    double before = 0;
    double added = 0;
    for (int band = 0; band < bandCount(features.kind); ++band) {
        if (edges[band + 1] >= lowHz && edges[band + 1] <= highHz) {
            const double earlier = power(band, seconds - 0.04);
            const double later =
                std::max({power(band, seconds), power(band, seconds + 0.015), power(band, seconds + 0.03)});
            before += earlier;
            added += std::max(0.0, later - earlier);
        }
    }
    return {dbFromPower(added), dbFromPower(before + added) - dbFromPower(before)};
}

/// Puts the measurements around one hit into words.
class Reasoner {
public:
    Reasoner(const Question& question, const Features& features, const DrumActivation& activation)
        : m_question(question), m_features(features), m_name(drumDisplayName(question.drum)),
          m_height(activation.probability[strongestFrame(activation, question.seconds)]),
          m_threshold(question.threshold > 0 ? question.threshold : activation.threshold),
          m_labelled(timesOf(question.labels, question.drum)),
          m_attack(attackAt(features, question.seconds, question.drum)) {
        std::ranges::transform(findPeaks(activation, m_threshold), std::back_inserter(m_heard), &Peak::seconds);
    }

    [[nodiscard]] Explanation explain(const Activations& activations) const {
        Explanation result{.activation = m_height, .threshold = m_threshold};
        const auto say = [&](const QString& headline, const QStringList& reasons) {
            result.headline = headline.arg(m_name);
            result.reasons = QStringList{strength()} + reasons;
        };
        if (!m_question.outcome) {
            m_height >= m_threshold ? say(Text::tr("%1 heard"), {})
                                    : say(Text::tr("%1 not heard"), whyUnheard(activations));
        } else if (m_question.outcome == Outcome::Matched) {
            say(Text::tr("%1 found"), {});
        } else if (m_question.outcome == Outcome::FalseHit) {
            say(Text::tr("%1 invented"), {whyInvented()});
        } else {
            say(Text::tr("%1 missed"), whyUnheard(activations));
        }
        if (m_question.outcome == Outcome::Confused) {
            result.headline = Text::tr("%1 taken for %2").arg(m_name, drumDisplayName(m_question.heardAs));
        }
        return result;
    }

private:
    [[nodiscard]] QString strength() const {
        const QString sentence =
            m_height >= 1.3F * m_threshold ? Text::tr("The activation reached %1, well over the threshold of %2.")
            : m_height >= m_threshold      ? Text::tr("The activation reached %1, just over the threshold of %2.")
            : m_height >= m_threshold / 2
                ? Text::tr("The network nearly heard it: the activation reached %1, under the threshold of %2.")
                : Text::tr("The network hardly responded: the activation reached %1, far under the threshold of %2.");
        const int decimals = decimal(m_height) == decimal(m_threshold) ? 3 : 2;
        return sentence.arg(decimal(m_height, decimals), decimal(m_threshold, decimals));
    }

    /// The other drums that are labelled within this distance.
    [[nodiscard]] QString companions(double withinSeconds) const {
        QStringList names;
        for (const Onset& label : m_question.labels) {
            if (label.drum != m_question.drum && std::abs(label.seconds - m_question.seconds) <= withinSeconds) {
                names << drumDisplayName(label.drum);
            }
        }
        names.removeDuplicates();
        return QLocale().createSeparatedList(names);
    }

    /// How much weaker this attack is than those of this drum's labels, or without any, of the hits that were heard.
    [[nodiscard]] double weaknessDb() const {
        std::vector<double> levels;
        for (const double seconds : m_labelled.size() > 1 ? m_labelled : m_heard) {
            levels.push_back(attackAt(m_features, seconds, m_question.drum).levelDb);
        }
        return levels.empty() ? 0 : quantile(levels, 0.75) - m_attack.levelDb;
    }

    [[nodiscard]] QString rival(const Activations& activations) const {
        const DrumActivation* best = activationOf(activations, m_question.heardAs);
        const auto height = [this](const DrumActivation& other) {
            return other.probability[strongestFrame(other, m_question.seconds)];
        };
        for (const DrumActivation& other : activations) {
            if (!m_question.outcome && height(other) >= other.threshold && (!best || height(other) > height(*best))) {
                best = &other;
            }
        }
        return best == nullptr ? QString()
                               : Text::tr("It heard “%1” here instead, with an activation of %2.")
                                     .arg(drumDisplayName(best->drum), decimal(height(*best)));
    }

    [[nodiscard]] QStringList whyUnheard(const Activations& activations) const {
        const std::optional<double> twin = offsetToClosest(m_labelled, m_question.seconds, 0);
        if (m_height >= m_threshold && twin) {
            return {Text::tr("Another stroke of this drum is labelled only %1 ms away, and one peak cannot count for "
                             "both. Flams and rolls blur like this.")
                        .arg(milliseconds(*twin))};
        }
        if (const auto offset = offsetToClosest(m_heard, m_question.seconds, scoringToleranceSeconds);
            offset && !twin) {
            return {Text::tr("It heard this drum %1 ms away, and only 50 ms counts as the same hit.")
                        .arg(milliseconds(*offset))};
        }
        QStringList reasons{rival(activations)};
        reasons.removeAll({});
        if (m_attack.riseDb < faintRiseDb) {
            reasons << Text::tr("Almost nothing new starts in this drum's range here: it is buried under what is still "
                                "ringing, or it was not played.");
        } else if (const double weakness = weaknessDb(); weakness >= quietDb) {
            reasons << Text::tr("It is %1 dB quieter than this drum's firm hits nearby, as a ghost note is.")
                           .arg(qRound(weakness));
        } else if (m_attack.riseDb < coveredRiseDb) {
            reasons << Text::tr(
                           "It adds only %1 dB to what is already sounding in this drum's range, so that covers it.")
                           .arg(qRound(m_attack.riseDb));
        }
        if (const QString others = companions(togetherSeconds); !others.isEmpty()) {
            reasons << Text::tr("It is played together with %1, which may cover it.").arg(others);
        }
        if (reasons.isEmpty()) {
            reasons << Text::tr(
                "It is neither quiet nor covered, so its sound may be unlike those that the network learnt from.");
        }
        return reasons;
    }

    [[nodiscard]] QString whyInvented() const {
        if (const auto label = offsetToClosest(m_labelled, m_question.seconds, -1)) {
            return (offsetToClosest(m_heard, m_question.seconds, togetherSeconds / 2)
                        ? Text::tr("The network fired twice for the one stroke that is labelled %1 ms away.")
                        : Text::tr("This drum is labelled %1 ms away, and only 50 ms counts as the same hit."))
                .arg(milliseconds(*label));
        }
        if (const QString others = companions(scoringToleranceSeconds); !others.isEmpty()) {
            return Text::tr(
                       "The labels have %1 here, and the network probably took a part of that sound for this drum.")
                .arg(others);
        }
        return m_attack.riseDb < faintRiseDb
                   ? Text::tr("No drum is labelled and almost nothing new starts here, so the network reacted to a "
                              "sound that is still ringing.")
                   : Text::tr("No drum is labelled, but a sound does start here: another instrument, or a hit that the "
                              "labels lack. Listen to tell which.");
    }

    const Question& m_question;
    const Features& m_features;
    QString m_name;
    float m_height;
    float m_threshold;
    std::vector<double> m_labelled;
    std::vector<double> m_heard;
    Attack m_attack;
};

QString hertz(double value) {
    return value < 1000 ? Text::tr("%L1 Hz").arg(qRound(value / 10) * 10)
                        : Text::tr("%L1 kHz").arg(value / 1000, 0, 'f', 1);
}

/// Names the narrowest range of bands that holds half of the relevance.
QString describeReliance(const Features& relevance) {
    const int bands = bandCount(relevance.kind);
    std::vector<double> below(bands + 1);
    for (std::size_t index = 0; index < relevance.values.size(); ++index) {
        below[index / windowCount(relevance.kind) % bands + 1] += relevance.values[index];
    }
    std::partial_sum(below.begin(), below.end(), below.begin());
    for (int width = 1; width <= bands && below.back() > 0; ++width) {
        for (int low = 0; low + width <= bands; ++low) {
            if (below[low + width] - below[low] >= below.back() / 2) {
                const std::vector<double> edges = bandEdgesHz(relevance.kind);
                return Text::tr("Half of the evidence for this drum lay between %1 and %2.")
                    .arg(hertz(edges[low]), hertz(edges[low + width + 1]));
            }
        }
    }
    return Text::tr("Nothing in the sound spoke for this drum.");
}

/// Frames [first, end) of features that begin at `origin`; zeros where they have none.
Features cut(const Features& features, FrameCount origin, FrameCount first, FrameCount end) {
    const int width = valuesPerFrame(features.kind);
    Features part{features.kind, std::vector<float>((end - first) * width)};
    for (FrameCount frame = std::max(first, origin); frame < std::min(end, origin + features.frames()); ++frame) {
        std::ranges::copy(features.frame(frame - origin), part.values.begin() + (frame - first) * width);
    }
    return part;
}

} // namespace

Explanation reasonAbout(const Question& question, const Features& features, const Activations& activations) {
    const DrumActivation* activation = activationOf(activations, question.drum);
    if (activation == nullptr) {
        throw Error(Text::tr("This model has not learnt “%1”.").arg(drumDisplayName(question.drum)));
    }
    if (question.seconds * framesPerSecond > static_cast<double>(features.frames()) || features.frames() == 0) {
        throw Error(Text::tr("This label lies after the end of the recording."));
    }
    return Reasoner(question, features, *activation).explain(activations);
}

Explanation explainHit(const Network& network, const QString& audioPath, const Question& question,
                       const AugmentSettings& transformation, const Task& task) {
    const SoundPassage passage = readPassage(audioPath, {question.seconds, question.seconds}, contextSeconds);
    const double ratio = transformation.durationRatio();
    Question local = question;
    local.seconds = (question.seconds - passage.startSeconds) * ratio;
    local.labels =
        onsetsWithin(question.labels, {{passage.startSeconds, passage.startSeconds + passage.mono.seconds()}});
    for (Onset& label : local.labels) {
        label.seconds = (label.seconds - passage.startSeconds) * ratio;
    }
    const Features features =
        computeFeatures(augmentAudio(passage.mono, transformation, task), network.info().features, task);
    const Activations activations = network.activations(framesOf(features), task);
    Explanation result = reasonAbout(local, features, activations);

    const FrameCount frame = strongestFrame(*activationOf(activations, question.drum), local.seconds);
    const Saliency saliency = network.saliency(features, frame, question.drum);
    const FrameCount first = std::max<FrameCount>(0, frame - pictureFrames);
    const FrameCount end = std::min(features.frames(), frame + pictureFrames + 1);
    const auto edgeSeconds = [&](FrameCount edge) {
        return passage.startSeconds + (static_cast<double>(edge) - 0.5) / framesPerSecond / ratio;
    };
    result.span = {edgeSeconds(first), edgeSeconds(end)};
    result.features = cut(features, 0, first, end);
    result.relevance = cut(saliency.relevance, saliency.firstFrame, first, end);
    result.reliance = describeReliance(saliency.relevance);
    return result;
}

} // namespace flamlab
