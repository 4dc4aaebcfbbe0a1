#include "models/results/hit_query.h"

namespace flamlab {
namespace {

bool isOfKind(const HitOutcome& hit, const HeardTrack& track, const HitQuery& query, const QStringList& drums) {
    const bool labelled = drums.contains(hit.referenceDrum);
    const bool heard = drums.contains(hit.estimatedDrum);
    const bool right = hit.outcome == Outcome::Matched;
    switch (query.kind) {
    case HitKind::Errors:
    case HitKind::OwnErrors:
        return !right && (labelled || heard);
    case HitKind::Missed:
        return !right && labelled;
    case HitKind::Invented:
        return !right && heard;
    case HitKind::Found:
        return right && labelled && (!query.timing || query.timing->contains(hit.errorSeconds));
    case HitKind::Labelled:
        return labelled;
    case HitKind::Heard:
        return heard;
    case HitKind::Pair:
        return hit.estimatedDrum == query.heardAs && track.labelledDrum(hit) == query.drum;
    case HitKind::All:
        break;
    }
    return labelled || heard;
}

} // namespace

const QString& drumOf(const HitOutcome& hit) {
    return hit.referenceDrum.isEmpty() ? hit.estimatedDrum : hit.referenceDrum;
}

QStringList commonDrums(const JudgementPair& judgements) {
    QStringList drums = judgements[0]->assessment->drums;
    drums.removeIf(
        [&](const QString& drum) { return judgements[1] && !judgements[1]->assessment->drums.contains(drum); });
    return drums;
}

const Judgement::Track* sameTrack(const Judgement& own, std::size_t track, const Judgement& other) {
    const std::vector<HeardTrack>& tracks = other.assessment->tracks;
    const QString& name = own.assessment->tracks[track].name;
    if (track < tracks.size() && tracks[track].name == name) {
        return &other.tracks[track];
    }
    const auto found = std::ranges::find(tracks, name, &HeardTrack::name);
    return found == tracks.end() ? nullptr : &other.tracks[found - tracks.begin()];
}

const HitOutcome* counterpart(const HitOutcome& hit, const Judgement::Track& other) {
    const bool invented = hit.outcome == Outcome::FalseHit;
    const double reach = invented ? scoringToleranceSeconds : 0;
    for (auto each = std::ranges::lower_bound(other.outcomes, hit.seconds - reach, {}, &HitOutcome::seconds);
         each != other.outcomes.end() && each->seconds <= hit.seconds + reach; ++each) {
        if (invented ? each->outcome != Outcome::Matched && each->estimatedDrum == hit.estimatedDrum
                     : each->referenceDrum == hit.referenceDrum) {
            return &*each;
        }
    }
    return nullptr;
}

std::vector<HitIndex> findHits(const JudgementPair& judgements, const HitQuery& query) {
    const JudgementPtr& own = judgements.at(query.side);
    const JudgementPtr& other = judgements.at(1 - query.side);
    const QStringList drums = own && query.drum.isEmpty() ? commonDrums(judgements) : QStringList{query.drum};
    std::vector<HitIndex> hits;
    for (std::size_t track = 0; own && track < own->tracks.size(); ++track) {
        if (query.track.value_or(track) != track ||
            (!query.fold.isEmpty() && own->assessment->tracks[track].fold != query.fold)) {
            continue;
        }
        const Judgement::Track* rival =
            other && query.kind == HitKind::OwnErrors ? sameTrack(*own, track, *other) : nullptr;
        const std::vector<HitOutcome>& outcomes = own->tracks[track].outcomes;
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            const HitOutcome* shared = rival != nullptr ? counterpart(outcomes[index], *rival) : nullptr;
            if (isOfKind(outcomes[index], own->assessment->tracks[track], query, drums) &&
                (shared == nullptr || shared->outcome == Outcome::Matched)) {
                hits.push_back({track, index});
            }
        }
    }
    return hits;
}

} // namespace flamlab
