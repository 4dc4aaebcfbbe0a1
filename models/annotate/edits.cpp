#include "models/annotate/edits.h"

#include "core/base/error.h"
#include "core/eval/matching.h"
#include "core/eval/statistics.h"
#include "core/labels/class_map.h"
#include "core/labels/drum_words.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace flamlab {

namespace {

int countOf(const auto& items) {
    return static_cast<int>(items.size());
}

void changeByHand(Document& document, const QString& text, const OnsetIds& ids,
                  const std::function<void(Hit&)>& change) {
    OnsetEdit edit{.changed = document.hitsWithIds(ids)};
    for (Hit& hit : edit.changed) {
        hit.provenance = Provenance::Checked;
        change(hit);
    }
    document.edit(text, std::move(edit));
}

bool isLabelled(const Document& document, const Onset& onset) {
    const Hit* hit = document.nearest(onset.seconds, onset.drum, sameHitSeconds);
    return hit && !hit->isPrediction();
}

/// Whether a label of its drum lies where `moved` is, other than those with the sorted `ids`.
bool doublesLabel(const Document& document, const Hit& moved, const OnsetIds& ids) {
    return std::ranges::any_of(
        document.hitsIn({moved.seconds - sameHitSeconds, moved.seconds + sameHitSeconds}), [&](const Hit& hit) {
            return hit.drum == moved.drum && !hit.isPrediction() && !std::ranges::binary_search(ids, hit.id);
        });
}

} // namespace

void setDrumByHand(Hit& hit, const QString& drum) {
    if (std::exchange(hit.drum, drum) != drum) {
        const DrumKind* const meant = isBuiltInDrum(drum) ? &kindOf(drum) : kindNamed(drum);
        if (meant != nullptr && meant->articulation != Articulation::None) {
            hit.articulation = meant->articulation;
        } else if (meant != nullptr && qstrcmp(meant->drum, kindOf(drum, hit.articulation).drum) != 0) {
            hit.articulation = Articulation::None;
        }
    }
    hit.provenance = Provenance::Checked;
}

void addOnset(Document& document, double seconds, const QString& drum) {
    document.group(Text::tr("Add %1").arg(drumDisplayName(drum)), [&] {
        if (const Hit* existing = document.nearest(seconds, drum, sameHitSeconds)) {
            document.select({existing->id});
            acceptOnsets(document, document.selection());
        } else {
            document.select(document.edit({}, {.added = {{seconds, drum, {}, 0, Provenance::Checked}}}));
        }
    });
}

void removeSelection(Document& document) {
    const OnsetIds& ids = document.selection();
    document.group(Text::tr("Delete %n onset(s)", nullptr, countOf(ids)), [&] {
        const bool hadLabels = !std::ranges::all_of(document.hits(), &Hit::isPrediction);
        document.edit({}, {.removed = ids});
        if (hadLabels && std::ranges::all_of(document.hits(), &Hit::isPrediction)) {
            document.setComplete({}, false);
        }
    });
}

void acceptOnsets(Document& document, const OnsetIds& ids) {
    changeByHand(document, Text::tr("Accept %n onset(s)", nullptr, countOf(ids)), ids, [](Hit&) {});
}

void relabelOnsets(Document& document, const OnsetIds& ids, const QString& drum) {
    constexpr double sameStrokeSeconds = 0.01;
    OnsetEdit edit;
    double lastSeconds = allTime.startSeconds;
    for (Hit hit : document.hitsWithIds(ids)) {
        const Hit* twin = document.nearest(hit.seconds, drum, sameStrokeSeconds);
        if ((hit.drum != drum && twin && !twin->isPrediction()) ||
            ((hit.drum != drum || hit.isPrediction()) && hit.seconds - lastSeconds < sameStrokeSeconds)) {
            edit.removed.push_back(hit.id);
            continue;
        }
        lastSeconds = hit.seconds;
        setDrumByHand(hit, drum);
        edit.changed.push_back(std::move(hit));
    }
    document.edit(Text::tr("Relabel %n onset(s) as %1", nullptr, countOf(ids)).arg(drumDisplayName(drum)),
                  std::move(edit));
}

void setArticulation(Document& document, const OnsetIds& ids, Articulation articulation) {
    const QString drum = kindOf({}, articulation).drum;
    std::vector<Hit> hits = document.hitsWithIds(ids);
    std::erase_if(hits, [&](const Hit& hit) { return hit.drum != drum; });
    changeByHand(document, hitDisplayName(drum, articulation), idsOf(hits),
                 [&](Hit& hit) { hit.articulation = articulation; });
}

void setVelocity(Document& document, const OnsetIds& ids, int velocity) {
    changeByHand(document, Text::tr("Set velocity"), ids,
                 [&](Hit& hit) { hit.velocity = std::clamp(velocity, 0, 127); });
}

bool moveOnsets(Document& document, std::vector<Hit> originals, double seconds, int lanes, double durationSeconds,
                int mergeKey) {
    const QStringList drums = document.drums();
    for (const Hit& hit : originals) {
        const auto lane = static_cast<int>(drums.indexOf(hit.drum));
        lanes = lane < 0 ? 0 : std::clamp(lanes, -lane, countOf(drums) - 1 - lane);
        seconds = std::clamp(seconds, -hit.seconds, std::max(durationSeconds - hit.seconds, 0.0));
    }
    for (Hit& hit : originals) {
        hit.seconds += seconds;
        setDrumByHand(hit, lanes == 0 ? QString(hit.drum) : drums[drums.indexOf(hit.drum) + lanes]);
    }
    OnsetIds ids = idsOf(originals);
    std::ranges::sort(ids);
    // Hits that came doubled from a file can be nudged apart.
    const auto comesToDouble = [&](const Hit& hit) {
        const Hit* now = doublesLabel(document, hit, ids) ? document.find(hit.id) : nullptr;
        return now != nullptr && !doublesLabel(document, *now, ids);
    };
    if (std::ranges::any_of(originals, comesToDouble)) {
        return false;
    }
    const QString text = Text::tr("Move %n onset(s)", nullptr, countOf(originals));
    document.edit(text, {.changed = std::move(originals)}, mergeKey);
    return true;
}

void snapOnsets(Document& document, const QString& text, const std::vector<Hit>& hits,
                std::span<const double> seconds) {
    OnsetEdit edit;
    std::map<QString, double> latestSeconds;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        Hit moved = hits[index];
        const Hit* now = document.find(moved.id);
        if (now == nullptr || *now != moved) {
            continue;
        }
        moved.seconds = seconds[index];
        moved.provenance = Provenance::Checked;
        double& latest = latestSeconds.try_emplace(moved.drum, allTime.startSeconds).first->second;
        if (std::abs(moved.seconds - latest) >= sameHitSeconds && !doublesLabel(document, moved, {moved.id})) {
            latest = moved.seconds;
            edit.changed.push_back(std::move(moved));
        }
    }
    document.edit(text, std::move(edit));
}

int retimeLabels(Document& document, const QString& text, const std::function<double(double)>& corrected) {
    OnsetEdit edit{.byHand = false};
    edit.changed.reserve(document.hits().size());
    for (const Hit& hit : document.hits()) {
        if (hit.isPrediction()) {
            continue;
        }
        if (const double seconds = corrected(hit.seconds); seconds < -scoringToleranceSeconds) {
            edit.removed.push_back(hit.id);
        } else {
            edit.changed.emplace_back(hit).seconds = seconds;
        }
    }
    const int dropped = countOf(edit.removed);
    document.edit(text, std::move(edit));
    return dropped;
}

QString describeDropped(int labels) {
    return labels == 0 ? QString() : Text::tr("Removed %n label(s) that fell before the start.", nullptr, labels);
}

void pasteOnsets(Document& document, const QString& text, Onsets onsets, double seconds, double durationSeconds) {
    for (Onset& onset : onsets) {
        onset.seconds += seconds;
        onset.provenance = Provenance::Checked;
    }
    std::erase_if(onsets, [&](const Onset& onset) {
        return onset.seconds < 0 || onset.seconds > durationSeconds || isLabelled(document, onset);
    });
    if (!onsets.empty()) {
        document.group(text, [&] { document.select(document.edit({}, {.added = std::move(onsets)})); });
    }
}

double repeatSeconds(const Document& document) {
    const std::vector<Hit> hits = document.selectedHits();
    if (hits.empty()) {
        return 0;
    }
    const double lengthSeconds = hits.back().seconds - hits.front().seconds;
    const BeatGrid& grid = document.beats();
    if (grid.seconds.size() >= 2) {
        const auto next = std::clamp(std::ranges::upper_bound(grid.seconds, hits.front().seconds),
                                     grid.seconds.begin() + 1, grid.seconds.end() - 1);
        const double beatSeconds = *next - *(next - 1);
        // A last hit that comes a little early still starts a beat.
        const double beats = std::floor(lengthSeconds / beatSeconds + 0.1) + 1;
        const int perBar = grid.metreAt(static_cast<int>(next - grid.seconds.begin()) - 1).beatsPerBar();
        const int unit = 2 * beats > perBar ? perBar : 1;
        return std::ceil(beats / unit) * unit * beatSeconds;
    }
    constexpr double togetherSeconds = 0.04;
    std::vector<double> gaps;
    for (std::size_t index = 1; index < hits.size(); ++index) {
        if (const double gap = hits[index].seconds - hits[index - 1].seconds; gap > togetherSeconds) {
            gaps.push_back(gap);
        }
    }
    return gaps.empty() ? 0 : lengthSeconds + median(gaps);
}

int markChecked(Document& document, TimeSpan span, Draft draft) {
    const bool accepts = draft == Draft::Accept && document.predictionsAreDraft();
    const Onsets accepted = accepts ? document.openPredictions(span) : Onsets();
    OnsetEdit edit{.byHand = false};
    for (const Hit& hit : document.hitsIn(span)) {
        if (accepts || !hit.isPrediction()) {
            edit.changed.emplace_back(hit).provenance = Provenance::Checked;
        }
    }
    if (!document.showsPredictions()) {
        edit.added = accepted;
    }
    std::vector<TimeSpan> spans = document.checkedSpans();
    spans.push_back(span);
    document.group(Text::tr("Mark as checked"), [&] {
        document.edit({}, std::move(edit));
        document.setCheckedSpans({}, spans);
    });
    return countOf(accepted);
}

void markUnchecked(Document& document, TimeSpan span) {
    document.group(Text::tr("Mark as unchecked"), [&] {
        document.setCheckedSpans({}, subtractSpan(document.checkedSpans(), span));
        document.setDone({}, false);
    });
}

void markDone(Document& document, double durationSeconds, Draft draft) {
    document.group(Text::tr("Mark as finished"), [&] {
        markChecked(document, {0, durationSeconds}, draft);
        document.setDone({}, true);
    });
}

double checkedSeconds(const std::vector<TimeSpan>& checkedSpans, double durationSeconds) {
    double seconds = 0;
    for (const TimeSpan& span : checkedSpans) {
        seconds += std::max(std::min(span.endSeconds, durationSeconds) - span.startSeconds, 0.0);
    }
    return seconds;
}

void importAnnotation(Document& document, const Annotation& imported, bool replace) {
    OnsetEdit edit{.added = imported.labels(document.classMap()), .byHand = false};
    if (replace) {
        edit.removed = idsOf(document.labels());
    } else {
        std::erase_if(edit.added, [&](const Onset& onset) { return isLabelled(document, onset); });
    }
    document.group(Text::tr("Import labels"), [&] {
        document.edit({}, std::move(edit));
        if (replace) {
            document.setDone({}, false);
            document.setCheckedSpans({}, imported.checkedSpans);
            document.setComplete({}, imported.labelled() == Labelled::All);
        }
        if (!imported.predictions.empty()) {
            document.setPredictions(imported.predictions, Parents(document.parents()));
        }
    });
}

void changeClassMap(Document& document, const ClassMap& classMap) {
    OnsetEdit edit{.changed = document.labels(), .byHand = false};
    classMap.reclassify(edit.changed, document.classMap());
    document.group(Text::tr("Change classes"), [&] {
        document.edit({}, std::move(edit));
        document.setClassMap({}, classMap);
    });
}

const Hit* neighbourHit(const Document& document, double cursorSeconds, int direction, const QString& drum) {
    const auto hits = document.hits();
    // The first hit at or after the cursor.
    auto index = std::ssize(hitsWithin(hits, {allTime.startSeconds, cursorSeconds})) - (direction < 0 ? 1 : 0);
    for (const Hit& hit : document.hitsIn({cursorSeconds - sameHitSeconds, cursorSeconds + sameHitSeconds})) {
        if (document.isSelected(hit.id)) {
            index = &hit - hits.data() + direction;
            if (direction < 0) {
                break;
            }
        }
    }
    for (; index >= 0 && index < std::ssize(hits); index += direction) {
        if (drum.isEmpty() || hits[index].drum == drum) {
            return &hits[index];
        }
    }
    return nullptr;
}

OnsetIds hitsOf(const Document& document, TimeSpan span, const QStringList& drums) {
    OnsetIds sounded;
    OnsetIds suggested;
    for (const Hit& hit : document.hitsIn(span)) {
        if (drums.contains(hit.drum)) {
            (document.isSounded(hit) ? sounded : suggested).push_back(hit.id);
        }
    }
    return sounded.empty() ? suggested : sounded;
}

} // namespace flamlab
