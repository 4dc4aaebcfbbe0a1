#pragma once

#include "core/eval/scores.h"
#include "core/labels/onset.h"
#include "core/train/progress.h"

#include <QStringList>

class QJsonArray;

namespace flamlab {

/// How a run's final network did on one track that it was not trained on.
struct TrackResult {
    /// Its Corpus::idOf.
    QString id;
    QString audioPath;
    QString labelPath;
    /// What was scored.
    std::vector<TimeSpan> spans;
    Scores scores;
};

Scores pooledScores(const std::vector<TrackResult>& tracks);
QJsonArray spansToJson(const std::vector<TimeSpan>& spans);

struct RunResult {
    QStringList drums;
    qint64 steps = 0;
    /// Frames learnt from, and the time that those steps took.
    FrameCount frames = 0;
    double stepSeconds = 0;
    double seconds = 0;
    QString device;
    /// The thresholds were chosen on these.
    std::vector<TrackResult> validation;
    /// Empty outside a study.
    std::vector<TrackResult> test;
};

/// The files of one run. Each is replaced atomically, so a run may be killed at any moment.
class RunFolder {
public:
    explicit RunFolder(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString recipePath() const { return m_path + "/recipe.json"; }
    [[nodiscard]] QString runPath() const { return m_path + "/run.json"; }
    [[nodiscard]] QString splitsPath() const { return m_path + "/splits.json"; }
    [[nodiscard]] QString curvesPath() const { return m_path + "/curves.json"; }
    [[nodiscard]] QString checkpointPath() const { return m_path + "/checkpoint.safetensors"; }
    [[nodiscard]] QString modelPath() const { return m_path + "/model.safetensors"; }
    [[nodiscard]] QString resultPath() const { return m_path + "/result.json"; }
    /// The plain labels that the final network gave a validation or test track.
    [[nodiscard]] QString predictionsFolder() const { return path() + "/predictions"; }
    [[nodiscard]] QString predictionsPath(const QString& trackId) const {
        return m_path + "/predictions/" + trackId + ".txt";
    }

    [[nodiscard]] bool isStarted() const;
    [[nodiscard]] bool isFinished() const;
    /// Empty before the first checkpoint.
    [[nodiscard]] std::vector<TrainingPoint> readCurves() const;
    /// Throws Error unless the run is finished.
    [[nodiscard]] RunResult readResult() const;

    /// The Corpus::idOf of each track that it learnt from. Empty before it has begun.
    [[nodiscard]] QStringList readTrainingIds() const;

    void writeSplits(const QJsonArray& training, const QJsonArray& validation, const QJsonArray& test) const;
    void writeCurves(const std::vector<TrainingPoint>& points) const;
    /// Marks the run as finished.
    void writeResult(const RunResult& result) const;

private:
    QString m_path;
};

} // namespace flamlab
