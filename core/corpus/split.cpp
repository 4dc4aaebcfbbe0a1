#include "core/corpus/split.h"

#include "core/base/error.h"
#include "core/base/random.h"

#include <QRegularExpression>
#include <algorithm>
#include <numeric>
#include <set>

namespace flamlab {
namespace {

/// The candidates of one performance.
struct Performance {
    Parts parts;
    double seconds = 0;
    /// For each of the rules' drums.
    std::vector<qint64> hits;
};

void append(Parts& parts, const Parts& more) {
    parts.insert(parts.end(), more.begin(), more.end());
}

std::vector<Performance> shuffledPerformances(const Corpus& corpus, const TrackChoice& choice,
                                              const SplitRules& rules) {
    std::set<std::size_t> tested;
    for (const std::size_t index : choice.test) {
        tested.insert(corpus.tracks[index].performance);
    }
    std::map<std::size_t, Performance> byNumber;
    for (const std::size_t index : choice.candidates) {
        const Track& track = corpus.tracks[index];
        const std::vector<TimeSpan>& spans = rules.checkedSpansOnly ? track.checkedSpans : track.labelledSpans;
        if (spans.empty() || tested.contains(track.performance)) {
            continue;
        }
        Performance& performance = byNumber[track.performance];
        performance.parts.push_back({index, spans});
        performance.seconds += totalSeconds(spans);
        performance.hits.resize(rules.drums.size());
        for (const Onset& onset : track.onsets) {
            if (const auto drum = rules.drums.indexOf(onset.drum); drum >= 0 && spansContain(spans, onset.seconds)) {
                ++performance.hits[drum];
            }
        }
    }
    std::vector<Performance> performances;
    performances.reserve(byNumber.size());
    for (auto& [number, performance] : byNumber) {
        performances.push_back(std::move(performance));
    }
    Random(rules.seed).shuffle(performances);
    return performances;
}

Split splitByPattern(const Corpus& corpus, const std::vector<Performance>& performances, const SplitRules& rules) {
    // Qt's wildcards stop at a slash, and these should not.
    const auto flat = [](QString text) { return text.replace('/', QChar::ObjectReplacementCharacter); };
    const auto pattern = QRegularExpression::fromWildcard(flat(rules.validationPattern));
    Split split;
    for (const Performance& performance : performances) {
        Parts others;
        for (const Part& part : performance.parts) {
            const bool named = pattern.match(flat(corpus.idOf(corpus.tracks[part.track]))).hasMatch();
            (named ? split.validation : others).push_back(part);
        }
        if (rules.allowSharedPerformances || others.size() == performance.parts.size()) {
            append(split.training, others);
        }
    }
    if (split.validation.empty() || split.training.empty()) {
        throw Error(Text::tr("The validation pattern “%1” must match some tracks and not others. Tracks have names "
                             "such as “%2”.")
                        .arg(rules.validationPattern, corpus.idOf(corpus.tracks.front())));
    }
    return split;
}

Split splitInTime(const Performance& performance, double validationShare) {
    Split split{.cutInTime = true};
    for (const Part& part : performance.parts) {
        const Part early = firstSeconds({part}, (1 - validationShare) * totalSeconds(part.spans)).front();
        Part late = part;
        const double cut = early.spans.back().endSeconds;
        std::erase_if(late.spans, [&](const TimeSpan& span) { return span.endSeconds <= cut; });
        late.spans.front().startSeconds = std::max(late.spans.front().startSeconds, cut);
        split.training.push_back(early);
        split.validation.push_back(late);
    }
    return split;
}

/// Moves performances to validation, but never so many that training loses half of its time or of any drum's hits.
class ValidationDraw {
public:
    explicit ValidationDraw(const std::vector<Performance>& performances)
        : m_performances(performances), m_taken(performances.size()), m_allHits(performances.front().hits.size()),
          m_takenHits(m_allHits) {
        for (const Performance& performance : performances) {
            m_allSeconds += performance.seconds;
            std::ranges::transform(m_allHits, performance.hits, m_allHits.begin(), std::plus());
        }
    }

    Split draw(const SplitRules& rules) {
        const double wanted = std::min(rules.validationShare * m_allSeconds, rules.maximumValidationSeconds);
        for (std::size_t drum = 0; drum < m_allHits.size(); ++drum) {
            for (std::size_t index = 0; index < m_taken.size() && m_takenHits[drum] == 0; ++index) {
                if (m_performances[index].hits[drum] > 0 && canSpare(index)) {
                    take(index);
                }
            }
        }
        for (std::size_t index = 0; index < m_taken.size() && m_takenSeconds < wanted; ++index) {
            if (canSpare(index)) {
                take(index);
            }
        }
        if (m_split.validation.empty()) {
            take(leastMissed());
        }
        for (std::size_t index = 0; index < m_taken.size(); ++index) {
            if (!m_taken[index]) {
                append(m_split.training, m_performances[index].parts);
            }
        }
        return m_split;
    }

private:
    /// The largest part of the time, or of a drum's hits, that validation would have with this performance.
    [[nodiscard]] double partWith(std::size_t index) const {
        const Performance& performance = m_performances[index];
        double part = (m_takenSeconds + performance.seconds) / m_allSeconds;
        for (std::size_t drum = 0; drum < m_allHits.size(); ++drum) {
            part = std::max(part, static_cast<double>(m_takenHits[drum] + performance.hits[drum]) /
                                      static_cast<double>(std::max<qint64>(1, m_allHits[drum])));
        }
        return part;
    }

    [[nodiscard]] bool canSpare(std::size_t index) const { return !m_taken[index] && partWith(index) <= 0.5; }

    [[nodiscard]] std::size_t leastMissed() const {
        std::size_t best = 0;
        for (std::size_t index = 1; index < m_taken.size(); ++index) {
            best = partWith(index) < partWith(best) ? index : best;
        }
        return best;
    }

    void take(std::size_t index) {
        m_taken[index] = true;
        m_takenSeconds += m_performances[index].seconds;
        std::ranges::transform(m_takenHits, m_performances[index].hits, m_takenHits.begin(), std::plus());
        append(m_split.validation, m_performances[index].parts);
    }

    const std::vector<Performance>& m_performances;
    std::vector<bool> m_taken;
    std::vector<qint64> m_allHits;
    std::vector<qint64> m_takenHits;
    double m_allSeconds = 0;
    double m_takenSeconds = 0;
    Split m_split;
};

} // namespace

double totalSeconds(const Parts& parts) {
    return std::accumulate(parts.begin(), parts.end(), 0.0,
                           [](double seconds, const Part& part) { return seconds + totalSeconds(part.spans); });
}

Parts firstSeconds(const Parts& parts, double seconds) {
    Parts kept;
    for (const Part& part : parts) {
        Part head{part.track, {}};
        for (const TimeSpan& span : part.spans) {
            if (seconds > 0) {
                head.spans.push_back({span.startSeconds, std::min(span.endSeconds, span.startSeconds + seconds)});
                seconds -= span.seconds();
            }
        }
        if (!head.spans.empty()) {
            kept.push_back(std::move(head));
        }
    }
    return kept;
}

TrackChoice allTracks(const Corpus& corpus) {
    TrackChoice choice{std::vector<std::size_t>(corpus.tracks.size()), {}};
    std::iota(choice.candidates.begin(), choice.candidates.end(), 0);
    return choice;
}

Split makeSplit(const Corpus& corpus, const TrackChoice& choice, const SplitRules& rules) {
    if (choice.candidates.empty()) {
        throw Error(Text::tr("There is nothing to train on. A data folder must hold recordings with label files of "
                             "the same name, such as Song.wav and Song.txt."));
    }
    const std::vector<Performance> performances = shuffledPerformances(corpus, choice, rules);
    if (performances.empty()) {
        throw Error(rules.checkedSpansOnly
                        ? Text::tr("The recipe trains on checked passages only, and the data has none.")
                        : Text::tr("There is nothing to train on: every other recording is of a performance that is "
                                   "held out for testing."));
    }
    Split split;
    if (!rules.validationPattern.isEmpty()) {
        split = splitByPattern(corpus, performances, rules);
    } else if (performances.size() == 1) {
        split = splitInTime(performances.front(), rules.validationShare);
    } else {
        split = ValidationDraw(performances).draw(rules);
    }
    split.validation = firstSeconds(split.validation, rules.maximumValidationSeconds);
    for (const std::size_t index : choice.test) {
        split.test.push_back({index, corpus.tracks[index].labelledSpans});
    }
    return split;
}

} // namespace flamlab
