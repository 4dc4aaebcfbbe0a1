#include "core/methods/pvt/one_shots.h"

#include "core/audio/mono.h"
#include "core/base/batch.h"
#include "core/base/random.h"
#include "core/corpus/hit_library.h"
#include "core/features/extractor.h"
#include "core/methods/pvt/pvt_method.h"

namespace flamlab {
namespace {

constexpr std::size_t mostShotsPerGroup = 400;
/// A hit in a recording is isolated if no other comes this close before or after it.
constexpr double quietBeforeSeconds = 0.15;
constexpr double quietAfterSeconds = 0.15;
/// The analysis window reaches this far ahead of an attack.
constexpr FrameCount leadFrames = 2;

/// The class or group that one of Southall et al.'s letters stands for.
QString instrumentOf(QChar letter) {
    const QStringList names = ClassMap().drums().sliced(paperDrums().size()) + instrumentGroups();
    return names[(QString(unobservedDrumLetters) + unobservedGroupLetters).indexOf(letter)];
}

std::vector<QString> pathsOf(const std::vector<OneShot>& library, const QString& instrument) {
    std::vector<QString> paths;
    for (const OneShot& shot : library) {
        if (shot.drum == instrument || shot.group == instrument) {
            paths.push_back(shot.path);
        }
    }
    return paths;
}

template <typename Item>
void keepSome(std::vector<Item>& items, std::uint64_t seed) {
    Random(seed).shuffle(items);
    items.resize(std::min(items.size(), mostShotsPerGroup));
}

Features readShot(const QString& path, FeatureKind kind) {
    constexpr double longestLeadSeconds = 5;
    AudioReader reader(path);
    const int rateHz = reader.info().rateHz;
    AudioBuffer head{rateHz, reader.info().channels,
                     std::vector<float>(std::llround(longestLeadSeconds * rateHz) * reader.info().channels)};
    head.samples.resize(reader.read(head.samples) * head.channels);
    std::vector<float> samples = toMono(head).samples;
    const SampleCount lead = std::llround(secondsOfFrames(oneShotAttackFrame) * rateHz);
    samples.insert(samples.begin(), lead, 0);
    samples.erase(samples.begin(), samples.begin() + attackOf(std::span(samples).subspan(lead)));
    samples.resize(std::llround(secondsOfFrames(oneShotFrames + 2 * leadFrames) * rateHz));
    Features shot = computeFeatures(AudioBuffer{rateHz, 1, std::move(samples)}, kind);
    shot.values.resize(oneShotFrames * valuesPerFrame(kind));
    return shot;
}

OneShotGroup collectionShots(const std::vector<OneShot>& library, const QString& instrument, const TrainingSetup& setup,
                             const std::function<void(const QString&)>& notice, const Task& task) {
    std::vector<QString> paths = pathsOf(library, instrument);
    keepSome(paths, setup.seed);
    const auto read = [&](const QString& path, const Task&) { return readShot(path, setup.info.features); };
    OneShotGroup group{instrument, {}};
    for (Attempt<Features>& shot : tryEach(paths, read, task)) {
        if (shot) {
            group.shots.push_back(std::move(*shot));
        } else {
            notice(Text::tr("Left out: %1").arg(shot.error()));
        }
    }
    return group;
}

/// Each is silent before its attack, and from the next hit on.
OneShotGroup isolatedShots(const QString& drum, const TrainingSetup& setup) {
    struct Cut {
        const Clip* clip = nullptr;
        FrameCount attack = 0;
        FrameCount end = 0;
    };
    std::vector<Cut> cuts;
    for (const Clip& clip : setup.clips) {
        const Onsets& onsets = clip.onsets;
        for (std::size_t index = 0; index < onsets.size(); ++index) {
            const double seconds = onsets[index].seconds;
            const double previous = index > 0 ? onsets[index - 1].seconds : -quietBeforeSeconds;
            const double next =
                index + 1 < onsets.size() ? onsets[index + 1].seconds : secondsOfFrames(clip.features.frames());
            if (onsets[index].drum == drum && seconds - previous >= quietBeforeSeconds &&
                next - seconds >= quietAfterSeconds) {
                cuts.push_back({&clip, std::llround(seconds * framesPerSecond),
                                std::llround(next * framesPerSecond) - leadFrames});
            }
        }
    }
    keepSome(cuts, setup.seed);
    OneShotGroup group{drum, {}};
    const int width = valuesPerFrame(setup.info.features);
    for (const Cut& cut : cuts) {
        Features shot{setup.info.features, std::vector<float>(oneShotFrames * width)};
        const FrameCount frames = leadFrames + std::min(cut.end - cut.attack, oneShotFrames - oneShotAttackFrame);
        cut.clip->features.copyFrames(
            cut.attack - leadFrames,
            std::span(shot.values).subspan((oneShotAttackFrame - leadFrames) * width, frames * width));
        group.shots.push_back(std::move(shot));
    }
    return group;
}

} // namespace

void requireUnobservedShots(const QJsonObject& section, const QStringList& hitFolders, const ClassMap& classMap) {
    const auto settings = settingsFrom<PvtSettings>(section);
    if (settings.unobservedFromTraining || settings.unobserved.isEmpty()) {
        return;
    }
    const std::vector<OneShot> library = scanHits(hitFolders, classMap);
    for (const QChar letter : settings.unobserved) {
        if (pathsOf(library, instrumentOf(letter)).empty()) {
            throw Error(Text::tr("This run needs a hits folder with one-shots of %1.")
                            .arg(drumDisplayName(instrumentOf(letter))));
        }
    }
}

void gatherOneShots(TrainingSetup& setup, const QStringList& hitFolders, const ClassMap& classMap,
                    const std::function<void(const QString&)>& notice, const Task& task) {
    const auto settings = settingsFrom<PvtSettings>(setup.info.settings);
    setup.observedShots.resize(setup.info.drums.size());
    if (!settings.player) {
        return;
    }
    const std::vector<OneShot> library = scanHits(hitFolders, classMap, task);
    QStringList lacking;
    for (qsizetype index = 0; index < setup.info.drums.size() && settings.observedRounds > 0; ++index) {
        const QString& drum = setup.info.drums[index];
        OneShotGroup& group = setup.observedShots[index];
        if (group = collectionShots(library, drum, setup, notice, task); group.shots.empty()) {
            group = isolatedShots(drum, setup);
            notice(Text::tr("No hits folder has %1, so the player takes %n isolated hit(s) from the recordings.",
                            nullptr, int(group.shots.size()))
                       .arg(drumDisplayName(drum)));
        }
    }
    for (const QChar letter : settings.unobservedRounds > 0 ? settings.unobserved : QString()) {
        const QString instrument = instrumentOf(letter);
        if (setup.info.drums.contains(instrument)) {
            continue; // It is observed: adding it without labels would teach the transcriber to miss it.
        }
        OneShotGroup group = settings.unobservedFromTraining
                                 ? isolatedShots(instrument, setup)
                                 : collectionShots(library, instrument, setup, notice, task);
        if (group.shots.empty() && settings.unobservedFromTraining) {
            throw Error(
                Text::tr("The training recordings have no isolated hit of %1.").arg(drumDisplayName(instrument)));
        }
        if (group.shots.empty()) {
            lacking.append(drumDisplayName(instrument));
        } else {
            setup.unobservedShots.push_back(std::move(group));
        }
    }
    if (!lacking.isEmpty()) {
        notice(Text::tr("The player has no one-shots of these unobserved instruments: %1.").arg(lacking.join(", ")));
    }
}

} // namespace flamlab
