#include "models/augment/preview.h"

#include "core/audio/levels.h"
#include "core/augment/transform.h"

namespace flamlab {
namespace {

constexpr double contextSeconds = 0.5;
constexpr double auditStepSeconds = 30;

/// `span` is in the time of the sound that `ratio` made this one from.
AudioBuffer cut(const AudioBuffer& audio, TimeSpan span, double startSeconds, double ratio) {
    return augmentSpan(audio, {(span.startSeconds - startSeconds) * ratio, (span.endSeconds - startSeconds) * ratio},
                       {});
}

/// Fills in both sounds, and audits the labels inside `labelled`.
Preview transformPassage(const Recording& recording, TimeSpan labelled, const AugmentSettings& settings,
                         const Onsets& onsets, const Task& task) {
    Preview preview{.settings = settings, .span = withContext(labelled)};
    preview.original = recording.monoExcerpt(preview.span);
    preview.transformed = augmentAudio(preview.original, settings, task);

    const auto first = std::ranges::lower_bound(onsets, labelled.startSeconds, {}, &Onset::seconds);
    Onsets local(first, std::ranges::lower_bound(onsets, labelled.endSeconds, {}, &Onset::seconds));
    std::ranges::for_each(local, [&](Onset& onset) { onset.seconds -= preview.span.startSeconds; });
    preview.audit = auditHits(preview.original, preview.transformed, local, settings, task);
    for (std::size_t index = 0; index < local.size(); ++index) {
        preview.audit[index].onset = first[static_cast<std::ptrdiff_t>(index)];
    }
    return preview;
}

} // namespace

TimeSpan withContext(TimeSpan span) {
    return {std::max(0.0, span.startSeconds - contextSeconds), span.endSeconds + contextSeconds};
}

Preview makePreview(const Recording& recording, TimeSpan span, TimeSpan loudnessSpan, const AugmentSettings& settings,
                    const Onsets& onsets, const PreviewPtr& earlier, const Task& task) {
    Preview preview = transformPassage(recording, span, settings, onsets, task.slice(0, 0.7));
    preview.picture = std::make_shared<Recording>(preview.transformed, task.slice(0.7, 0.8));
    preview.findings = earlier && earlier->span == preview.span
                           ? earlier->findings
                           : std::make_shared<Findings>(findParts(preview.original, task));

    const double start = preview.span.startSeconds;
    preview.matchingGain = matchingGain(cut(preview.original, loudnessSpan, start, 1),
                                        cut(preview.transformed, loudnessSpan, start, settings.durationRatio()));
    preview.headroom = 1 / std::max(1.0, preview.matchingGain * peakOf(preview.transformed.samples));
    return preview;
}

std::vector<AuditedHit> auditRecording(const Recording& recording, const AugmentSettings& settings,
                                       const Onsets& onsets, const Task& task) {
    std::vector<AuditedHit> hits;
    const double seconds = recording.seconds();
    for (int step = 0; step * auditStepSeconds < seconds; ++step) {
        const TimeSpan span{step * auditStepSeconds, std::min(seconds, (step + 1) * auditStepSeconds)};
        const Task share = task.slice(span.startSeconds / seconds, span.endSeconds / seconds);
        std::ranges::move(transformPassage(recording, span, settings, onsets, share).audit, std::back_inserter(hits));
    }
    return hits;
}

} // namespace flamlab
