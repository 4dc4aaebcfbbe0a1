#include "core/train/trainer.h"

#include "core/base/error.h"
#include "core/learn/inference.h"
#include "core/learn/network.h"
#include "core/learn/song_pass.h"
#include "core/train/checkpoint.h"
#include "core/train/run_claim.h"
#include "core/train/training_data.h"
#include "core/train/validation.h"

#include <QFileInfo>
#include <QJsonArray>
#include <future>

namespace flamlab {
namespace {

constexpr double pointsPerRun = 200;
constexpr double checkpointEverySeconds = 5;
/// Checkpoints, and validations under a budget in seconds, wait until this many times their cost has passed.
constexpr double upkeepRatio = 12;
constexpr double loadingProgress = 0.03;

QJsonArray partsToJson(const Corpus& corpus, const Parts& parts) {
    QJsonArray array;
    for (const Part& part : parts) {
        const Track& track = corpus.tracks[part.track];
        array.append(QJsonObject{{"id", corpus.idOf(track)},
                                 {"performance", qint64(track.performance)},
                                 {"spans", spansToJson(part.spans)}});
    }
    return array;
}

/// A recurring duty, and what it last cost.
struct Upkeep {
    double doneAtSeconds = 0;
    double costSeconds = 0;

    [[nodiscard]] bool isAffordable(double nowSeconds) const {
        return nowSeconds - doneAtSeconds >= upkeepRatio * costSeconds;
    }
};

class Trainer {
public:
    Trainer(const TrainingRequest& request, const RunLock& lock, const TrainingData& data, Checkpoint checkpoint,
            TrainingClock::time_point start, const TrainingObserver& observer, const Task& task)
        : m_request(request), m_lock(lock), m_data(data), m_observer(observer), m_task(task),
          m_folder(request.outFolder), m_session(backend().makeSession(data.setup())),
          m_best(*m_session, request.recipe.validation.keep), m_progress(checkpoint.progress), m_start(start),
          m_earlierSeconds(m_progress.seconds) {
        if (m_progress.steps > 0) {
            m_session->restore(checkpoint.state);
            m_best.weights = std::move(checkpoint.bestWeights);
            m_best.merits = std::move(checkpoint.bestMerits);
            observer.notice(Text::tr("Resuming from step %1.").arg(m_progress.steps));
            for (const TrainingPoint& point : m_folder.readCurves()) {
                if (point.step <= m_progress.steps) {
                    addPoint(point);
                }
            }
        }
    }

    void learn() {
        m_firstStepSeconds = m_checkpoints.doneAtSeconds = seconds();
        m_firstFraction =
            m_progress.fraction < 1 ? m_progress.fraction : m_earlierSeconds / m_request.seconds.value_or(INFINITY);
        m_progress.fraction = spentFraction();
        m_progress.round = std::min(m_progress.round, currentRound());
        try {
            if (m_progress.steps == 0 && !m_request.recipe.startFrom.isEmpty()) {
                TrainingPoint start;
                validateInto(start); // So the weights that the run began with stay, unless later ones are better.
            }
            if (currentRound() > m_progress.round && !m_request.seconds) {
                recordPoint(true); // The run was stopped during this validation.
            }
            while (m_progress.steps == 0 || (m_progress.fraction < 1 && !hasLostPatience())) {
                waitWhilePaused();
                m_task.report(m_progress.fraction);
                step();
                attendToUpkeep();
            }
            if (m_validatedSteps != m_progress.steps) {
                recordPoint(true);
            }
        } catch (const Cancelled&) {
            saveCheckpoint();
            throw;
        }
        saveCheckpoint();
    }

    RunResult finish(const Corpus& corpus) {
        NetworkData network{m_data.setup().info, m_best.weights};
        NetworkInfo& info = network.info;
        const std::unique_ptr<Runner> runner = backend().makeRunner(network);
        std::vector<FirstPass> passes = hearClips(*runner, info, m_data.validation(), m_task);
        if (auto fitted = fitSongPass(passes, m_data.validation(), m_request.seed, m_task); !fitted.empty()) {
            info.songWeights = std::move(fitted);
        }
        std::vector<Activations> heard = conclude(std::move(passes), info);
        std::vector<DrumValidation> drums = validate(heard, m_data.validation(), m_request.recipe.validation);
        keepStartingThresholds(m_data.startingInfo(), heard, m_data.validation(), drums);
        for (const DrumValidation& drum : drums) {
            info.thresholds.push_back(drum.threshold);
            info.meanFactors.push_back(drum.meanFactor);
        }
        for (Activations& activations : heard) {
            setThresholds(activations, info);
        }
        const Split& split = m_data.split();
        RunResult result{.drums = info.drums,
                         .steps = m_progress.steps,
                         .frames = m_progress.frames,
                         .stepSeconds = m_progress.stepSeconds,
                         .device = backend().device(),
                         .validation = predictTracks(heard, m_data.validation(), corpus, split.validation, m_folder),
                         .test = predictTracks(activationsOfClips(*runner, info, m_data.test(), m_task), m_data.test(),
                                               corpus, split.test, m_folder)};
        info.training = {{"seed", QString::number(m_request.seed)},
                         {"steps", result.steps},
                         {"tracks", qint64(split.training.size())},
                         {"minutes", totalSeconds(split.training) / 60},
                         {"validation", toJson(pooledScores(result.validation))}};
        Network(std::move(network))
            .save(m_folder.modelPath(), m_request.recipe.halfPrecision ? WeightFormat::Float16 : WeightFormat::Float32);
        result.seconds = seconds();
        m_folder.writeResult(result);
        return result;
    }

private:
    [[nodiscard]] double seconds() const { return m_earlierSeconds + secondsSince(m_start); }

    [[nodiscard]] int currentRound() const {
        return static_cast<int>(m_progress.fraction * m_request.recipe.validation.rounds + 1e-9);
    }

    [[nodiscard]] bool hasLostPatience() const {
        const int patience = m_request.recipe.validation.patience;
        return patience > 0 && m_progress.roundsWithoutGain >= patience && m_progress.fraction >= 0.5;
    }

    /// The time to keep for what follows the last step: two validations, the test, a checkpoint and the files.
    [[nodiscard]] double closingSeconds() const {
        const double validationSound = totalSeconds(m_data.split().validation);
        const double steps = std::max(1.0, static_cast<double>(m_progress.steps));
        // Until one is timed, a validation frame is taken to cost half of a training frame.
        const double validation = m_validations.costSeconds > 0
                                      ? m_validations.costSeconds
                                      : 0.5 * validationSound * framesPerSecond *
                                            (std::isfinite(m_quickestFrameSeconds) ? m_quickestFrameSeconds : 0);
        const double work = validation * (2 + totalSeconds(m_data.split().test) / validationSound) +
                            2 * m_checkpoints.costSeconds + m_progress.stepSeconds / steps;
        return 0.6 + 0.01 * *m_request.seconds + 1.4 * work;
    }

    [[nodiscard]] double spentFraction() const {
        if (!m_request.seconds) {
            return static_cast<double>(m_progress.steps) / static_cast<double>(m_request.budget().steps);
        }
        const double available = *m_request.seconds - closingSeconds() - m_firstStepSeconds;
        const double spent = available > 0 ? std::min(1.0, (seconds() - m_firstStepSeconds) / available) : 1;
        // The first steps are slow and make the closing look long, so they do not end a run that has time left.
        if (m_progress.steps < 20 && seconds() < *m_request.seconds / 2) {
            return m_firstFraction + (seconds() - m_firstStepSeconds) / *m_request.seconds;
        }
        return spent < 1 ? m_firstFraction + (1 - m_firstFraction) * spent : 1;
    }

    void waitWhilePaused() {
        if (m_observer.pause && m_observer.pause->isSet()) {
            saveCheckpoint();
            const auto pausedAt = TrainingClock::now();
            m_observer.pause->wait(m_task.stop);
            m_start += TrainingClock::now() - pausedAt;
        }
    }

    void step() {
        const double before = seconds();
        const StepResult result = m_session->step(
            {m_progress.steps, m_progress.fraction, m_observer.onPlayer && before >= m_nextViewSeconds});
        if (!std::isfinite(result.loss)) {
            throw Error(Text::tr("Training diverged at step %1. Lower the learning rate.").arg(m_progress.steps));
        }
        if (result.view && m_observer.onPlayer) {
            m_nextViewSeconds = before + 1;
            m_observer.onPlayer(*result.view);
        }
        ++m_progress.steps;
        m_progress.frames += result.frames;
        m_progress.stepSeconds += seconds() - before;
        m_quickestFrameSeconds =
            std::min(m_quickestFrameSeconds, (seconds() - before) / std::max(1.0, static_cast<double>(result.frames)));
        m_progress.fraction = spentFraction();
        ++m_summedSteps;
        m_sums.trainingLoss += result.loss;
        if (result.playerLoss) {
            m_sums.playerLoss = m_sums.playerLoss.value_or(0) + *result.playerLoss;
        }
    }

    void attendToUpkeep() {
        const bool validates =
            currentRound() > m_progress.round && (!m_request.seconds || m_validations.isAffordable(seconds()));
        const bool pointIsDue = m_progress.fraction >= m_nextPointFraction ||
                                (!m_points.empty() && seconds() > m_points.back().seconds + 10);
        if (validates || pointIsDue) {
            recordPoint(validates);
        }
        if (seconds() - m_checkpoints.doneAtSeconds >= checkpointEverySeconds &&
            m_checkpoints.isAffordable(seconds())) {
            saveCheckpoint();
        }
    }

    void recordPoint(bool validates) {
        TrainingPoint point = m_summedSteps == 0 && !m_points.empty() ? m_points.back() : std::exchange(m_sums, {});
        const double steps = std::max(1, std::exchange(m_summedSteps, 0));
        point.trainingLoss /= steps;
        if (point.playerLoss) {
            *point.playerLoss /= steps;
        }
        point.step = m_progress.steps;
        if (validates) {
            validateInto(point);
        }
        point.seconds = seconds();
        m_nextPointFraction = m_progress.fraction + 1 / pointsPerRun;
        addPoint(point);
    }

    void addPoint(const TrainingPoint& point) {
        m_points.push_back(point);
        if (m_observer.onPoint) {
            m_observer.onPoint(point);
        }
    }

    void validateInto(TrainingPoint& point) {
        const double before = seconds();
        const NetworkData network{m_data.setup().info, m_session->weights()};
        const std::vector<DrumValidation> drums =
            validate(activationsOfClips(*backend().makeRunner(network), network.info, m_data.validation(), m_task),
                     m_data.validation(), m_request.recipe.validation);
        point.validationLoss = 0;
        for (qsizetype drum = 0; drum < std::ssize(drums); ++drum) {
            *point.validationLoss += drums[drum].loss / static_cast<double>(drums.size());
            if (drums[drum].f) {
                point.validationF[network.info.drums[drum]] = *drums[drum].f;
            }
        }
        m_progress.roundsWithoutGain = m_best.offer(network.weights, drums) ? 0 : m_progress.roundsWithoutGain + 1;
        m_progress.round = currentRound();
        m_validatedSteps = m_progress.steps;
        m_validations = {seconds(), seconds() - before};
    }

    void saveCheckpoint() {
        if (m_progress.steps > 0) {
            m_lock.requireHeld();
            m_progress.seconds = seconds();
            m_folder.writeCurves(m_points);
            writeCheckpoint(m_folder.checkpointPath(), {m_progress, m_session->state(), m_best.weights, m_best.merits});
            m_checkpoints = {seconds(), seconds() - m_progress.seconds};
        }
    }

    const TrainingRequest& m_request;
    const RunLock& m_lock;
    const TrainingData& m_data;
    const TrainingObserver& m_observer;
    Task m_task;
    RunFolder m_folder;
    std::unique_ptr<TrainingSession> m_session;
    BestWeights m_best;
    RunProgress m_progress;
    TrainingClock::time_point m_start;
    double m_earlierSeconds;
    /// Where this sitting's steps began.
    double m_firstStepSeconds = 0;
    double m_firstFraction = 0;
    double m_quickestFrameSeconds = INFINITY;
    Upkeep m_validations;
    Upkeep m_checkpoints;
    qint64 m_validatedSteps = 0;
    std::vector<TrainingPoint> m_points;
    TrainingPoint m_sums;
    int m_summedSteps = 0;
    double m_nextPointFraction = 0;
    double m_nextViewSeconds = 0;
};

} // namespace

double secondsSince(TrainingClock::time_point start) {
    return std::chrono::duration<double>(TrainingClock::now() - start).count();
}

RunResult trainRun(const TrainingRequest& request, const RunInput& input, const TrackChoice& choice,
                   TrainingClock::time_point start, const TrainingObserver& observer, const Task& task) {
    const Corpus& corpus = input.corpus();
    const RunClaim claim(request, input, choice);
    const RunFolder folder(request.outFolder);
    if (claim.isFulfilled()) {
        observer.notice(Text::tr("This run is already finished."));
        return folder.readResult();
    }
    [[maybe_unused]] const auto torchLoading = std::async(std::launch::async, [] { backend(); });
    Checkpoint checkpoint = !claim.startsAfresh() && QFileInfo::exists(folder.checkpointPath())
                                ? readCheckpoint(folder.checkpointPath())
                                : Checkpoint();
    const auto secondsLeft = request.seconds ? std::optional(*request.seconds - secondsSince(start)) : std::nullopt;
    const TrainingData data(request, corpus, choice, secondsLeft, observer, task.slice(0, loadingProgress));
    Trainer trainer(request, claim.lock(), data, std::move(checkpoint), start, observer,
                    task.slice(loadingProgress, 1));
    claim.begin();
    folder.writeSplits(partsToJson(corpus, data.split().training), partsToJson(corpus, data.split().validation),
                       partsToJson(corpus, data.split().test));
    trainer.learn();
    return trainer.finish(corpus);
}

} // namespace flamlab
