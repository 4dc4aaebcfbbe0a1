#include "core/labels/closed_gaps.h"

#include "core/audio/audio_reader.h"
#include "core/audio/mono.h"
#include "core/base/error.h"
#include "core/base/outputs.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"

#include <QDateTime>
#include <QFileInfo>
#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <utility>

namespace flamlab {
namespace {

/// Empty if the recording cannot be read. A study reads each document once for every run, so the answers are kept.
std::optional<SoundFlaws> knownFlawsOf(const QString& audioPath) {
    static std::mutex mutex;
    static std::map<std::tuple<QString, qint64, QDateTime>, SoundFlaws> known;
    const QFileInfo file(audioPath);
    if (!file.isFile()) {
        return {};
    }
    const std::tuple key{file.absoluteFilePath(), file.size(), file.lastModified()};
    if (const std::scoped_lock lock(mutex); known.contains(key)) {
        return known.at(key);
    }
    try {
        SoundFlaws flaws = findFlaws(audioPath);
        const std::scoped_lock lock(mutex);
        return known[key] = std::move(flaws);
    } catch (const Error&) {
        return {};
    }
}

/// How sharply a recording gets louder, at any time.
class AttackCurve {
public:
    explicit AttackCurve(const QString& audioPath) {
        AudioReader reader(audioPath);
        const SampleCount stepLength = reader.info().rateHz / 100;
        m_stepSeconds = static_cast<double>(stepLength) / reader.info().rateHz;
        SampleCount position = 0;
        float previous = 0;
        for (const std::span<const float> block : monoBlocks(reader, {.onWarning = [](const Warning&) {}})) {
            m_energies.resize((position + std::ssize(block)) / stepLength + 1, quietestEnergy);
            for (const float sample : block) {
                const float change = sample - std::exchange(previous, sample); // Held bass notes count for little.
                m_energies[position++ / stepLength] += change * change;
            }
        }
    }

    /// From just before the time to just after it. The cap keeps one loud hit from outvoting the others.
    [[nodiscard]] double riseDb(double seconds) const {
        constexpr double capDb = 12;
        const SampleCount step = std::llround(seconds / m_stepSeconds);
        if (step < 5 || step + 3 > std::ssize(m_energies)) {
            return 0;
        }
        const auto loudest = [&](int offset, int count) {
            return std::ranges::max(std::span(m_energies).subspan(step + offset, count));
        };
        return std::clamp(10.0 * std::log10(loudest(-2, 5) / loudest(-5, 3)), 0.0, capDb);
    }

private:
    static constexpr float quietestEnergy = 1e-7F;

    std::vector<float> m_energies;
    double m_stepSeconds = 0;
};

/// Where version 0.1.0 may have taken the recording to end.
bool mayHaveEndedAt(const SoundFlaw& flaw) {
    using enum SoundFlaw::Kind;
    return flaw.kind == Chain || flaw.kind == UnderstatedSize || flaw.kind == Damage;
}

void leaveUnheardEndUnlabelled(Annotation& annotation, const SoundFlaws& flaws, double recordingSeconds) {
    constexpr double shortestEndSeconds = 1;
    const double lastSeconds = annotation.onsets.empty() ? 0 : annotation.onsets.back().seconds;
    const auto end = std::ranges::find_if(
        flaws, [&](const SoundFlaw& flaw) { return mayHaveEndedAt(flaw) && flaw.startSeconds > lastSeconds; });
    if (end != flaws.end() && end->startSeconds + shortestEndSeconds < recordingSeconds &&
        annotation.labelled() == Labelled::All) {
        annotation.checkedSpans = {{0, end->startSeconds}};
        annotation.done = annotation.complete = false;
    }
}

} // namespace

SoundFlaws gapsClosedIn(const Onsets& onsets, const QString& audioPath, GapClock presumed) {
    SoundFlaws gaps = knownFlawsOf(audioPath).value_or(SoundFlaws());
    std::erase_if(gaps, std::not_fn(&SoundFlaw::isFilled));
    if (gaps.empty()) {
        return {};
    }
    double asTheyAreDb = 0;
    double reopenedDb = 0;
    double marginDb = 0;
    try {
        const AttackCurve attacks(audioPath);
        for (const Onset& onset : onsets) {
            if (const double reopened = reopenGaps(onset.seconds, gaps); reopened != onset.seconds) {
                asTheyAreDb += attacks.riseDb(onset.seconds);
                reopenedDb += attacks.riseDb(reopened);
                marginDb += 1;
            }
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): without evidence, the presumption stands.
    }
    const auto isClearlyAbove = [&](double first, double second) { return first > 1.5 * second + marginDb; };
    const bool areClosed = presumed == GapClock::Closed ? !isClearlyAbove(asTheyAreDb, reopenedDb)
                                                        : isClearlyAbove(reopenedDb, asTheyAreDb);
    return areClosed ? gaps : SoundFlaws();
}

Onsets reopenGaps(Onsets onsets, const SoundFlaws& gaps) {
    for (Onset& onset : onsets) {
        onset.seconds = reopenGaps(onset.seconds, gaps);
    }
    return onsets;
}

Annotation onTrueClock(Annotation annotation, const QString& audioPath) {
    const std::optional<SoundFlaws> flaws = annotation.gapsClosed ? knownFlawsOf(audioPath) : std::nullopt;
    if (!flaws) {
        return annotation;
    }
    annotation.gapsClosed = false;
    if (!flaws->empty()) {
        const SoundFlaws gaps = gapsClosedIn(annotation.onsets, audioPath, GapClock::Closed);
        annotation.retime([&](double seconds) { return reopenGaps(seconds, gaps); });
        leaveUnheardEndUnlabelled(annotation, *flaws, readOptionsFor(audioPath, {}).recordingSeconds.value_or(0));
    }
    return annotation;
}

Onsets onTrueClock(Onsets onsets, const QString& labelPath) {
    std::optional<Receipt> receipt;
    try {
        receipt = receiptOf(labelPath);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a newer receipt is not of version 0.1.0.
    }
    if (!receipt || !receipt->closedGaps) {
        return onsets;
    }
    const SoundFlaws gaps = gapsClosedIn(onsets, findAudioPath(labelPath, receipt->origin.recording), GapClock::Closed);
    return reopenGaps(std::move(onsets), gaps);
}

} // namespace flamlab
