#pragma once

#include "core/base/task.h"
#include "core/labels/class_map.h"
#include "core/labels/onset.h"

#include <QStringList>
#include <map>
#include <optional>

namespace flamlab {

/// A recording with its labels.
struct Track {
    /// The index of its data folder in Corpus::databases.
    std::size_t database = 0;
    /// Its path below that folder, without the ending. Unique within the folder.
    QString name;
    QString audioPath;
    QString labelPath;
    double seconds = 0;
    Onsets onsets;
    /// Where the labels are complete: all of it, or the checked spans of a half-corrected document.
    std::vector<TimeSpan> labelledSpans;
    std::vector<TimeSpan> checkedSpans;
    /// Equal for tracks of one performance, such as a drum stem and its mix, whatever their names.
    std::size_t performance = 0;
};

/// One data folder, and what in it cannot be used.
struct Database {
    QString path;
    /// The folder's name, made unique within the corpus.
    QString name;
    QStringList audioWithoutLabels;
    QStringList labelsWithoutAudio;
    /// One message for each pair of files that could not be read.
    QStringList problems;
    /// One message for each label file with labels that the class map lacks.
    QStringList unknownLabels;
};

struct Corpus {
    std::vector<Database> databases;
    /// By database, then by name.
    std::vector<Track> tracks;

    /// "database/name", by which splits, patterns and reports know a track.
    [[nodiscard]] QString idOf(const Track& track) const { return databases[track.database].name + '/' + track.name; }
    /// A sentence for each thing that was left out.
    [[nodiscard]] QStringList warnings() const;
};

/// Pairs recordings with labels at any depth, on all cores. Reads the labels, and the headers of the audio.
/// Throws Error only for a folder that cannot be listed.
Corpus scanCorpus(const QStringList& folders, const ClassMap& classMap = {}, const Task& task = {});

/// The names that scanCorpus gives these folders, without reading them.
QStringList databaseNames(const QStringList& folders);

struct CorpusSummary {
    int tracks = 0;

    double labelledSeconds = 0;
    double checkedSeconds = 0;
    std::map<QString, qint64> hitsByDrum;
};

/// Of one database, or of all.
CorpusSummary summarise(const Corpus& corpus, std::optional<std::size_t> database = {});

double totalSeconds(const std::vector<TimeSpan>& spans);

} // namespace flamlab
