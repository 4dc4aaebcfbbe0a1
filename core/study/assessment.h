#pragma once

#include "core/augment/settings.h"
#include "core/base/task.h"
#include "core/eval/thresholds.h"
#include "core/labels/class_map.h"

#include <memory>

namespace flamlab {

/// A recording, and what is known to be in it.
struct TestTrack {
    QString name;
    QString audioPath;
    /// Of every drum, also those that the network does not know.
    Onsets labels;
    /// Where the labels are complete. Empty for a recording without labels, whose hits are listed but not scored.
    std::vector<TimeSpan> spans;

    [[nodiscard]] bool isLabelled() const { return !spans.empty(); }
};

/// Recordings to assess a network on.
struct TestSet {
    std::vector<TestTrack> tracks;
    /// A sentence for each thing that was left out.
    QStringList notices;
};

/// Every labelled recording in a folder, at any depth. Throws Error where there is none.
TestSet testSetOfFolder(const QString& folder, const ClassMap& classMap = {}, const Task& task = {});
/// The recordings that a finished run held out. Throws Error.
TestSet testSetOfRun(const QString& runFolder);

/// What a network heard in one recording.
struct HeardTrack : TestTrack {
    QString networkPath;
    /// By drum.
    std::map<QString, PeakTrial> trials;
    std::map<QString, float> thresholds;
    /// In a study, the fold that tested it.
    QString fold;
    /// Null unless they are worth their memory, as for a single song.
    std::shared_ptr<const Activations> activations;

    /// The hit's label. For a false hit, that of a drum which the network does not know, if there is one at that time.
    [[nodiscard]] QString labelledDrum(const HitOutcome& hit) const;
};

HeardTrack hearTrack(TestTrack track, const Activations& activations, const QString& networkPath);

/// What a network heard in some recordings, at every threshold.
struct Assessment {
    QStringList drums;
    std::vector<HeardTrack> tracks;
    /// How the sound was changed first. Times are those of the unchanged recording.
    AugmentSettings transformation;
    /// By drum. Empty without labels, and for stored predictions, whose peak heights are not known.
    std::map<QString, std::vector<CurvePoint>> curves;
    QStringList notices;

    [[nodiscard]] bool isLabelled() const;
    /// Adds a notice if the network's run folder says that it learnt from recordings named like the tracks.
    void noteTrainingTracks();
    /// Fills in `curves`.
    void traceCurves(const Task& task = {});
};

/// Runs a network over the set, and goes on past a bad recording. Throws Error where none can be read.
Assessment assessNetwork(const QString& networkPath, const TestSet& set, const Task& task = {});

struct ReportRow;
/// The stored test predictions of the runs in one row of a study's table.
Assessment assessRow(const ReportRow& row, const QStringList& drums, const Task& task = {});

/// Thresholds by drum, in place of a network's own.
using Thresholds = std::map<QString, float>;

/// An assessment at one set of thresholds: every score, and the hits behind it.
struct Judgement {
    struct Track {
        Scores scores;
        /// In a recording without labels, each hit that was heard is listed as a false one.
        std::vector<HitOutcome> outcomes;
    };

    std::shared_ptr<const Assessment> assessment;
    Thresholds overrides;
    /// In the assessment's order.
    std::vector<Track> tracks;
    Scores pooled;
    Confusion confusion;

    [[nodiscard]] float threshold(const QString& drum, std::size_t track = 0) const;
};

Judgement judge(std::shared_ptr<const Assessment> assessment, const Thresholds& overrides = {}, const Task& task = {});

} // namespace flamlab
