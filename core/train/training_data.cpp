#include "core/train/training_data.h"

#include "core/base/batch.h"
#include "core/corpus/clip_loader.h"
#include "core/learn/network.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <atomic>

namespace flamlab {
namespace {

/// Under a budget in seconds: the share that loading may take, and the sound to validate on for each second.
constexpr double loadingShare = 0.4;
constexpr double validationSecondsPerSecond = 4;

SplitRules splitRules(const TrainingRequest& request) {
    const Recipe& recipe = request.recipe;
    return {.drums = recipe.drums,
            .validationShare = recipe.validation.share,
            .maximumValidationSeconds = std::min(60 * recipe.validation.maximumMinutes,
                                                 validationSecondsPerSecond * request.seconds.value_or(INFINITY)),
            .validationPattern = recipe.validation.pattern,
            .allowSharedPerformances = recipe.validation.allowSharedPerformances,
            .checkedSpansOnly = recipe.checkedSpansOnly,
            .seed = request.seed};
}

SamplerOptions samplerOptions(const TrainingRequest& request) {
    const Recipe& recipe = request.recipe;
    return {.drums = recipe.drums,
            .augmentation = recipe.augmentation,
            .strategies = recipe.transformations.strategies,
            .originalShare = recipe.transformations.originalShare,
            .reuse = recipe.transformations.reuse,
            .seed = request.seed};
}

/// Loads on all cores, and removes the parts that failed or that the deadline left no time for.
std::vector<Clip> loadParts(const ClipLoader& loader, Parts& parts, ClipLoader::Sound sound, QDeadlineTimer deadline,
                            const TrainingObserver& observer, const Task& task) {
    std::atomic<int> late = 0;
    const auto load = [&](const Part& part, const Task& share) {
        if (&part != &parts.front() && deadline.hasExpired()) {
            ++late;
            return std::vector<Clip>();
        }
        return loader.load(part, sound, share);
    };
    std::vector<Attempt<std::vector<Clip>>> loaded = tryEach(parts, load, task);
    std::vector<Clip> clips;
    Parts kept;
    for (const auto [part, ofPart] : std::views::zip(parts, loaded)) {
        if (!ofPart) {
            observer.notice(Text::tr("Left out: %1").arg(ofPart.error()));
        } else if (!ofPart->empty()) {
            kept.push_back(part);
            clips.append_range(*ofPart | std::views::as_rvalue);
        }
    }
    if (late > 0) {
        observer.notice(Text::tr("Left out %n recording(s) that the budget gives no time to load.", nullptr, late));
    }
    parts = std::move(kept);
    return clips;
}

bool hasHit(const std::vector<Clip>& clips, const QString& drum) {
    return std::ranges::any_of(
        clips, [&](const Clip& clip) { return std::ranges::contains(clip.onsets, drum, &Onset::drum); });
}

} // namespace

TrainingData::TrainingData(const TrainingRequest& request, const Corpus& corpus, const TrackChoice& choice,
                           std::optional<double> secondsLeft, const TrainingObserver& observer, const Task& task)
    : m_split(makeSplit(corpus, choice, splitRules(request))),
      m_cache(request.cacheFolder, request.cacheMegabytes * mebibyte) {
    const Recipe& recipe = request.recipe;
    const QDeadlineTimer never(QDeadlineTimer::Forever);
    QElapsedTimer clock;
    clock.start();
    if (m_split.cutInTime) {
        observer.notice(Text::tr("The data is one performance, so its end is held out for validation. The scores will "
                                 "be better than on other music."));
    }
    SamplerOptions sampling = samplerOptions(request);
    const ClipLoader loader(corpus, recipe.method->features, request.memoryMegabytes * mebibyte, request.outFolder);
    using Sound = ClipLoader::Sound;
    m_validation = loadParts(loader, m_split.validation, Sound::Drop, never, observer, task.slice(0, 0.1));
    m_test = loadParts(loader, m_split.test, Sound::Drop, never, observer, task.slice(0.1, 0.2));
    const double millisecondsLeft = 1000 * secondsLeft.value_or(0) - static_cast<double>(clock.elapsed());
    const QDeadlineTimer deadline =
        secondsLeft ? QDeadlineTimer(qint64(loadingShare * std::clamp(millisecondsLeft, 0.0, 1e12))) : never;
    m_setup.clips = loadParts(loader, m_split.training, sampling.transforms() ? Sound::Keep : Sound::Drop, deadline,
                              observer, task.slice(0.2, 1));
    if (m_setup.clips.empty() || m_validation.empty()) {
        throw Error(Text::tr("There is too little readable sound to train and to validate on."));
    }
    m_setup.info = {.method = recipe.method->name,
                    .settings = recipe.methodSettings,
                    .features = recipe.method->features,
                    .recipe = recipe.toJson()};
    m_setup.seed = request.seed;
    chooseDrums(recipe, observer);
    sampling.drums = m_setup.info.drums;
    m_setup.excerpts = &m_sampler.emplace(m_setup.clips, std::move(sampling), m_cache, task);
    if (const PlayerSupport* player = recipe.method->player) {
        player->gatherOneShots(m_setup, request.hitFolders, readClassMap(request.classMapPath),
                               std::bind_front(&TrainingObserver::notice, &observer), task.silent());
    }
}

void TrainingData::chooseDrums(const Recipe& recipe, const TrainingObserver& observer) {
    QStringList& drums = m_setup.info.drums;
    if (const QString path = recipe.startingModelPath(); !path.isEmpty()) {
        const Network start = Network::load(path);
        if (start.info().method != recipe.method->name) {
            throw Error(
                path,
                Text::tr("its method is “%1”, and the recipe's is “%2”").arg(start.info().method, recipe.method->name));
        }
        start.prepare();
        drums = start.info().drums;
        m_setup.startingWeights = start.data().weights;
        m_setup.info.songWeights = start.info().songWeights;
        for (const QString& key : QString(recipe.method->shapeSettings).split(' ', Qt::SkipEmptyParts)) {
            if (start.info().settings.contains(key)) {
                m_setup.info.settings[key] = start.info().settings[key];
            }
        }
        m_startingInfo = start.info();
    }
    for (const QString& drum : recipe.drums) {
        if (drums.contains(drum)) {
            continue;
        }
        if (hasHit(m_setup.clips, drum)) {
            drums.append(drum);
        } else {
            observer.notice(Text::tr("The training data has no hit of %1 (%2), so the model will not know that drum.")
                                .arg(drumDisplayName(drum), drum));
        }
    }
    if (drums.isEmpty()) {
        throw Error(Text::tr("The training data has no hit of any of the recipe's drums (%1). If its labels use other "
                             "names, give a class map.")
                        .arg(recipe.drums.join(", ")));
    }
    for (const QString& drum : drums) {
        if (!hasHit(m_validation, drum)) {
            observer.notice(Text::tr("The validation data has no hit of %1 (%2), so its threshold is not tuned.")
                                .arg(drumDisplayName(drum), drum));
        }
    }
}

} // namespace flamlab
