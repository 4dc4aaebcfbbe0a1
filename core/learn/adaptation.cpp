#include "core/learn/adaptation.h"

#include "core/base/error.h"
#include "core/eval/predictions.h"
#include "core/labels/class_map.h"
#include "core/methods/backend.h"
#include "core/methods/method.h"

#include <cmath>
#include <set>

namespace flamlab {
namespace {

constexpr FrameCount frameWidth = valuesPerFrame(FeatureKind::Mcms);
constexpr std::size_t mostCheckedPassages = 12;
/// Two detections of one drum this close are the same hit.
constexpr double sameHitSeconds = 0.05;
constexpr float newDrumThreshold = 0.2F;

using Spans = std::vector<TimeSpan>;

Onsets checkedOnsets(const Corrections& corrections, const Spans& spans) {
    Onsets checked = onsetsWithin(corrections.onsets, spans);
    std::ranges::stable_sort(checked, {}, &Onset::seconds);
    return checked;
}

FrameCount passageAt(double seconds) {
    constexpr double latestSeconds = 24 * 3600;
    return static_cast<FrameCount>(std::clamp(seconds, 0.0, latestSeconds) * framesPerSecond) / Passage::frames;
}

/// Passages are counted from the recording's start. Chosen are the first with each drum, others spread over what is
/// checked, and unchecked ones ever further away, in which the network rehearses what it knew.
std::set<FrameCount> choosePassages(const Onsets& checked, const Spans& spans) {
    std::set<FrameCount> touched;
    for (const TimeSpan& span : spans) {
        // A span may be open-ended, while the recording is not.
        const FrameCount last =
            std::min(passageAt(span.endSeconds - 1e-6),
                     passageAt(std::max(span.startSeconds, checked.empty() ? 0 : checked.back().seconds)) + 2);
        for (FrameCount index = passageAt(span.startSeconds); index <= last; ++index) {
            touched.insert(index);
        }
    }
    std::set<FrameCount> chosen;
    std::set<QString> seen;
    for (const Onset& onset : checked) {
        if (seen.insert(onset.drum).second) {
            chosen.insert(passageAt(onset.seconds));
        }
    }
    const std::vector candidates(touched.begin(), touched.end());
    for (std::size_t pick = 0; pick < mostCheckedPassages && !candidates.empty(); ++pick) {
        chosen.insert(candidates[pick * candidates.size() / mostCheckedPassages]);
    }
    if (!candidates.empty()) {
        for (const FrameCount distance : {1, 2, 3, 5, 8, 13}) {
            chosen.insert(candidates.back() + distance);
        }
        chosen.insert(std::max<FrameCount>(0, candidates.front() - 2));
    }
    return chosen;
}

Passage labelledPassage(FrameCount index, const Onsets& checked, const Spans& spans, const QStringList& drums) {
    Passage passage{index * Passage::frames, {}, {}, {}};
    passage.features.resize((Passage::frames + 2 * Passage::margin) * frameWidth, std::log(mcmsFloor));
    for (FrameCount frame = passage.firstFrame; frame < passage.firstFrame + Passage::frames; ++frame) {
        // A hit just across a border has no label, yet reaches into the span.
        const double seconds = static_cast<double>(frame) / framesPerSecond;
        const bool inside = spansContain(spans, std::max(0.0, seconds - sameHitSeconds / 2)) &&
                            spansContain(spans, seconds + sameHitSeconds / 2);
        passage.checked.push_back(inside ? 1 : 0);
    }
    for (const Onset& onset : checked) {
        const double position = onset.seconds * framesPerSecond - passage.firstFrame;
        if (position > -5 && position < Passage::frames + 5 && drums.contains(onset.drum)) {
            passage.hits.push_back({position, static_cast<int>(drums.indexOf(onset.drum))});
        }
    }
    return passage;
}

/// Reads no further than the last passage needs, and drops those beyond the recording's end.
void fillFeatures(std::vector<Passage>& passages, const FrameSource& frames, const Task& task) {
    FrameCount position = 0;
    for (const std::span<const float> values : frames(task)) {
        const FrameCount end = position + std::ssize(values) / frameWidth;
        for (Passage& passage : passages) {
            const FrameCount origin = passage.firstFrame - Passage::margin;
            const FrameCount from = std::max(position, origin);
            const FrameCount to = std::min(end, origin + std::ssize(passage.features) / frameWidth);
            if (from < to) {
                std::ranges::copy(values.subspan((from - position) * frameWidth, (to - from) * frameWidth),
                                  passage.features.begin() + (from - origin) * frameWidth);
            }
        }
        position = end;
        if (position >= passages.back().firstFrame + Passage::frames + Passage::margin) {
            return;
        }
    }
    std::erase_if(passages, [&](const Passage& passage) { return passage.firstFrame >= position; });
}

} // namespace

bool canAdapt(const Network& network) {
    const Method* method = findMethod(network.info().method);
    return method != nullptr && method->adapts;
}

Network adapt(const Network& network, const FrameSource& frames, const Corrections& corrections, const Task& task) {
    if (!canAdapt(network)) {
        throw Error(Text::tr("Only the bundled model, and models trained from its recipe, learn from corrections."));
    }
    const Spans spans = mergeSpans(corrections.spans);
    const Onsets checked = checkedOnsets(corrections, spans);
    NetworkData adapted{network.info(), {}};
    for (const Onset& onset : checked) {
        if (onset.drum != otherDrum && !adapted.info.drums.contains(onset.drum)) {
            adapted.info.parents.resize(adapted.info.drums.size());
            adapted.info.parents.append(findParent(onset.drum, checked, corrections.heard));
            adapted.info.drums.append(onset.drum);
            adapted.info.thresholds.push_back(newDrumThreshold);
        }
    }
    adapted.info.meanFactors.resize(adapted.info.meanFactors.empty() ? 0 : adapted.info.drums.size());
    std::vector<Passage> passages;
    for (const FrameCount index : choosePassages(checked, spans)) {
        passages.push_back(labelledPassage(index, checked, spans, adapted.info.drums));
    }
    if (!passages.empty()) {
        fillFeatures(passages, frames, task.slice(0, 0.1));
    }
    if (std::ranges::none_of(passages, [](const Passage& passage) { return std::ranges::max(passage.checked) > 0; })) {
        return network;
    }
    network.prepare();
    adapted.weights = backend().adapt({network.data(), adapted.info, passages}, task.slice(0.1, 1));
    adapted.info.training["adaptedOnHits"] = static_cast<qint64>(checked.size());
    return Network(std::move(adapted));
}

} // namespace flamlab
