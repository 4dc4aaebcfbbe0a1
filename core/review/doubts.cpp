#include "core/review/doubts.h"

#include "core/base/error.h"
#include "core/eval/matching.h"
#include "core/labels/class_map.h"
#include "core/review/strokes.h"

#include <QLocale>

namespace flamlab {
namespace {

/// The least suspicion that may be half of a doubt, and how strong against the other half it must be.
constexpr double faintestSuspicion = 0.1;
constexpr double leastPartnerShare = 0.4;
/// How much of the weaker half adds to the stronger.
constexpr double partnerWeight = 0.15;
/// The strength of a doubt about two labels at one instant, and how fast it falls as they part.
constexpr double duplicateStrength = 0.8;
constexpr double duplicateFadePerSecond = 8;
constexpr double shortestMoveSeconds = 0.04;

/// A weaker doubt is not worth a stop. A network's errors are systematic, so they stand out less than a person's.
constexpr double weakestDoubt = 0.25;
constexpr double weakestDoubtOfNetwork = 0.1;
/// Where a person and the network agree nearly everywhere, both are seldom wrong.
constexpr double weakestDoubtOfBoth = 0.4;
constexpr std::size_t hitsPerWeakDoubt = 5;
constexpr double longestMoveSeconds = 0.11;

/// A doubt about one drum at one stroke: to add it or to delete it.
struct Suspicion {
    std::size_t stroke = 0;
    Doubt doubt;
    bool isTaken = false;
};

DoubtSource strongestWitness(const DrumAtStroke& drum) {
    const auto against = [&](float belief) { return drum.onsets.empty() ? belief : 1 - belief; };
    if (drum.network >= 0 && against(drum.network) > 0.5F) {
        return DoubtSource::Network;
    }
    return against(drum.pattern) > against(drum.sound) ? DoubtSource::Pattern : DoubtSource::Sound;
}

std::vector<Suspicion> suspicionsOf(const std::vector<Stroke>& strokes, const Onsets& onsets,
                                    const QStringList& drums) {
    std::vector<Suspicion> suspicions;
    for (std::size_t index = 0; index < strokes.size(); ++index) {
        for (qsizetype lane = 0; lane < drums.size(); ++lane) {
            DrumAtStroke drum = strokes[index].drums[lane];
            const auto suspect = [&](Fix fix, double seconds, std::optional<std::size_t> onset, DoubtSource source,
                                     double strength) {
                if (strength >= faintestSuspicion) {
                    suspicions.push_back(
                        {index, {fix, seconds, drums[lane], onset, seconds, drums[lane], source, strength}});
                }
            };
            if (drum.onsets.empty()) {
                suspect(Fix::Add, drum.seconds, {}, strongestWitness(drum), drum.belief);
            }
            std::ranges::stable_sort(drum.onsets, {},
                                     [&](std::size_t onset) { return std::abs(onsets[onset].seconds - drum.seconds); });
            for (const std::size_t onset : drum.onsets) {
                const double seconds = onsets[onset].seconds;
                if (onset == drum.onsets.front()) {
                    suspect(Fix::Delete, seconds, onset, strongestWitness(drum), 1 - drum.belief);
                } else { // A flam has two labels too, but further apart.
                    const double gapSeconds = std::abs(seconds - onsets[drum.onsets.front()].seconds);
                    suspect(Fix::Delete, seconds, onset, DoubtSource::Duplicate,
                            duplicateStrength - duplicateFadePerSecond * gapSeconds);
                }
            }
        }
    }
    return suspicions;
}

/// A deletion and an addition that explain each other are one fault: a wrong drum, or a wrong time.
std::vector<Doubt> pairUp(std::vector<Suspicion> suspicions) {
    struct Pair {
        Suspicion* removal;
        Suspicion* addition;
        double strength;
    };
    constexpr std::ptrdiff_t reach = 32;
    std::vector<Pair> pairs;
    for (std::ptrdiff_t index = 0; index < std::ssize(suspicions); ++index) {
        Suspicion& removal = suspicions[index];
        for (auto other = std::max<std::ptrdiff_t>(0, index - reach);
             other < std::min(std::ssize(suspicions), index + reach); ++other) {
            Suspicion& addition = suspicions[other];
            const bool isMove = addition.doubt.drum == removal.doubt.drum &&
                                std::abs(addition.doubt.seconds - removal.doubt.seconds) <= longestMoveSeconds;
            if (removal.doubt.fix == Fix::Delete && addition.doubt.fix == Fix::Add &&
                (isMove || addition.stroke == removal.stroke)) {
                const auto [weaker, stronger] = std::minmax(removal.doubt.strength, addition.doubt.strength);
                if (weaker > leastPartnerShare * stronger) {
                    pairs.push_back({&removal, &addition, stronger + partnerWeight * weaker});
                }
            }
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), &Pair::strength);
    std::vector<Doubt> doubts;
    for (const auto& [removal, addition, strength] : pairs) {
        if (!removal->isTaken && !addition->isTaken) {
            removal->isTaken = addition->isTaken = true;
            Doubt& doubt = doubts.emplace_back(removal->doubt);
            doubt.fix = addition->stroke == removal->stroke ? Fix::Relabel : Fix::Move;
            doubt.proposedDrum = addition->doubt.drum;
            doubt.proposedSeconds = doubt.fix == Fix::Move ? addition->doubt.seconds : doubt.seconds;
            doubt.source = (addition->doubt.strength > doubt.strength ? addition : removal)->doubt.source;
            doubt.strength = strength;
            // Such a move changes no score.
            if (doubt.fix == Fix::Move && std::abs(doubt.proposedSeconds - doubt.seconds) < shortestMoveSeconds) {
                doubt.strength *= 0.4;
            }
        }
    }
    for (const Suspicion& suspicion : suspicions) {
        if (!suspicion.isTaken) {
            doubts.push_back(suspicion.doubt);
        }
    }
    return doubts;
}

bool onlyDoubtsSubclass(const Doubt& doubt, const Onsets& onsets, const Parents& parents) {
    const Onset* kin = doubt.fix == Fix::Add ? sameStroke(onsets, {doubt.seconds, doubt.drum}, parents) : nullptr;
    return (kin != nullptr && kin->drum != doubt.drum) ||
           (doubt.fix == Fix::Relabel && parents.value(doubt.drum) == doubt.proposedDrum);
}

} // namespace

Decisions::Decisions(std::vector<TimeSpan> checkedSpans, Onsets decided)
    : m_checkedSpans(std::move(checkedSpans)), m_places(std::move(decided)) {
    sortByTime(m_places);
    for (const Onset& onset : m_places) {
        m_ids.insert(onset.id);
    }
    m_ids.remove(0);
}

bool Decisions::settle(const Doubt& doubt, OnsetId id) const {
    return spansContain(m_checkedSpans, doubt.seconds) || m_ids.contains(id) ||
           sameStroke(m_places, {doubt.seconds, doubt.drum}, {}) != nullptr ||
           sameStroke(m_places, {doubt.proposedSeconds, doubt.proposedDrum}, {}) != nullptr;
}

QString Doubt::proposal() const {
    const QString name = drumDisplayName(drum);
    switch (fix) {
    case Fix::Add:
        return Text::tr("Add %1").arg(name);
    case Fix::Delete:
        return Text::tr("Delete %1").arg(name);
    case Fix::Relabel:
        return Text::tr("Change %1 to %2").arg(name, drumDisplayName(proposedDrum));
    case Fix::Move:
        break;
    }
    return (proposedSeconds > seconds ? Text::tr("Move %1 later by %2 ms") : Text::tr("Move %1 earlier by %2 ms"))
        .arg(name, QLocale().toString(std::llround(std::abs(proposedSeconds - seconds) * 1000)));
}

QString Doubt::reason() const {
    // By source, then by fix.
    static constexpr std::array<std::array<const char*, 4>, 3> sentences{{
        {QT_TRANSLATE_NOOP("flamlab::Text", "The network hears a hit here that has no label."),
         QT_TRANSLATE_NOOP("flamlab::Text", "The network does not hear this drum here."),
         QT_TRANSLATE_NOOP("flamlab::Text", "The network hears another drum here."),
         QT_TRANSLATE_NOOP("flamlab::Text", "The network hears this hit at another time.")},
        {QT_TRANSLATE_NOOP("flamlab::Text", "This sounds like places where that drum is labelled."),
         QT_TRANSLATE_NOOP("flamlab::Text", "This sounds unlike the other hits of its drum."),
         QT_TRANSLATE_NOOP("flamlab::Text", "This sounds more like the hits of another drum."),
         QT_TRANSLATE_NOOP("flamlab::Text", "The sound of this drum starts beside its label.")},
        {QT_TRANSLATE_NOOP("flamlab::Text", "Where this rhythm repeats, there is a hit at this point."),
         QT_TRANSLATE_NOOP("flamlab::Text", "Where this rhythm repeats, there is no such hit."),
         QT_TRANSLATE_NOOP("flamlab::Text", "Where this rhythm repeats, another drum plays this hit."),
         QT_TRANSLATE_NOOP("flamlab::Text", "Where this rhythm repeats, this hit falls at another time.")},
    }};
    return source == DoubtSource::Duplicate
               ? Text::tr("One hit has two labels of the same drum.")
               : Text::tr(sentences.at(static_cast<std::size_t>(source)).at(static_cast<std::size_t>(fix)));
}

std::vector<Doubt> findDoubts(const Features& mcms, const Activations& activations, const Onsets& onsets,
                              const ReviewOptions& options, const Task& task) {
    QStringList drums;
    std::ranges::transform(activations, std::back_inserter(drums), &DrumActivation::drum);
    std::ranges::transform(onsets, std::back_inserter(drums), &Onset::drum);
    drums.removeDuplicates();
    if (drums.isEmpty()) {
        return {};
    }
    const BandLevels levels(mcms, task.slice(0, 0.2));
    std::vector<Stroke> strokes = findStrokes(levels, activations, onsets, drums);
    judgeStrokes(strokes, levels, task.slice(0.2, 1));

    std::vector<Doubt> doubts = pairUp(suspicionsOf(strokes, onsets, drums));
    const bool isEcho = labelsEchoNetwork(strokes);
    const bool isDraft = std::ranges::count(onsets, Provenance::Predicted, &Onset::provenance) > 0;
    const double weakest = !isEcho ? weakestDoubt : isDraft ? weakestDoubtOfNetwork : weakestDoubtOfBoth;
    std::erase_if(doubts, [&](const Doubt& doubt) {
        return doubt.strength < weakest || onlyDoubtsSubclass(doubt, onsets, options.parents) ||
               options.decisions.settle(doubt, doubt.onsetIndex ? onsets[*doubt.onsetIndex].id : 0);
    });
    std::ranges::stable_sort(doubts, std::greater(), &Doubt::strength);
    if (isEcho) { // With few strokes to compare, each is a little in doubt.
        const auto firstWeak = std::ranges::find_if(doubts, [](const Doubt& doubt) { return doubt.strength < 0.5; });
        const auto share = static_cast<std::ptrdiff_t>(std::min(doubts.size(), onsets.size() / hitsPerWeakDoubt));
        doubts.erase(std::max(firstWeak, doubts.begin() + share), doubts.end());
    }
    for (Doubt& doubt : doubts) {
        doubt.strength = std::min(doubt.strength, 1.0);
    }
    return doubts;
}

} // namespace flamlab
