#include "core/labels/notices.h"

#include "core/base/error.h"

namespace flamlab {

QStringList labelNotices(const QString& path, const Onsets& onsets, const LabelReadOptions& options) {
    constexpr double slackSeconds = 0.1;
    QStringList notices;
    if (const QString unknown = describeUnknownLabels(onsets, options.classMap); !unknown.isEmpty()) {
        notices.append(path + ": " + unknown);
    }
    const double endSeconds = options.recordingSeconds.value_or(maximumLabelSeconds) + slackSeconds;
    if (const auto late = std::ranges::count_if(onsets, [&](const Onset& onset) { return onset.seconds > endSeconds; });
        late > 0) {
        notices.append(path + ": " +
                       Text::tr("The recording ends before %n label(s). Are they its own, and in seconds?", nullptr,
                                static_cast<int>(late)));
    }
    return notices;
}

QStringList truthNotices(const GroundTruth& truth, const QString& askedPath, const LabelReadOptions& options) {
    QStringList notices = labelNotices(truth.path, truth.onsets, options);
    if (truth.path != askedPath) {
        notices.prepend(Text::tr("%1 is the reference, in place of %2").arg(truth.path, askedPath));
    }
    return notices;
}

} // namespace flamlab
