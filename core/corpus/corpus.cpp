#include "core/corpus/corpus.h"

#include "core/audio/audio_reader.h"
#include "core/audio/mono.h"
#include "core/base/batch.h"
#include "core/base/unique_name.h"
#include "core/corpus/performances.h"
#include "core/labels/notices.h"
#include "core/labels/recordings.h"
#include "core/labels/transcription_folder.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <ranges>

namespace flamlab {
namespace {

/// Real labels overshoot their audio by a little. Beyond this, they belong to other audio or are in other units.
constexpr double labelOvershootSeconds = 2;

std::vector<TimeSpan> spansBefore(std::vector<TimeSpan> spans, double endSeconds) {
    for (TimeSpan& span : spans) {
        span.endSeconds = std::min(span.endSeconds, endSeconds);
    }
    std::erase_if(spans, [](const TimeSpan& span) { return span.seconds() <= 0; });
    return spans;
}

Track readTrack(Track track, const ClassMap& classMap, const Task& task) {
    refuseUneditedTranscription(track.labelPath);
    AudioReader reader(track.audioPath);
    AudioInfo info = reader.info();
    if (info.length == 0) {
        for (const std::span<const float> mono : monoBlocks(reader, task)) {
            info.length += std::ssize(mono);
        }
    }
    track.seconds = info.seconds();
    GroundTruth truth = readGroundTruth(track.labelPath, {classMap, info.rateHz, track.seconds});
    const auto beyond = std::ranges::count_if(
        truth.onsets, [&](const Onset& onset) { return onset.seconds > track.seconds + labelOvershootSeconds; });
    if (2 * beyond > std::ssize(truth.onsets)) {
        throw Error(track.labelPath, Text::tr("most of its labels lie past the end of the recording"));
    }
    track.labelPath = truth.path;
    track.onsets = std::move(truth.onsets);
    track.checkedSpans = spansBefore(truth.checkedSpans, track.seconds);
    track.labelledSpans = truth.onlyCheckedSpans ? track.checkedSpans : std::vector<TimeSpan>{{0, track.seconds}};
    return track;
}

/// Without their files. A folder that is given twice counts once.
std::vector<Database> databasesOf(const QStringList& folders) {
    std::vector<Database> databases;
    QSet<QString> names;
    QSet<QString> seen;
    for (const QString& folder : folders) {
        const QDir directory(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
        if (!directory.exists()) {
            throw Error(folder, Text::tr("there is no such folder"));
        }
        if (!seen.contains(directory.canonicalPath())) {
            seen.insert(directory.canonicalPath());
            databases.push_back({.path = directory.path(), .name = uniqueName(directory.dirName(), names)});
        }
    }
    return databases;
}

Corpus listCorpus(const QStringList& folders, const Task& task) {
    Corpus corpus;
    for (Database& database : databasesOf(folders)) {
        QSet<QString> trackNames;
        for (const RecordingFiles& files : listRecordings(database.path, Search::Subfolders, task)) {
            if (files.audioPath.isEmpty()) {
                database.labelsWithoutAudio.append(files.labelPath);
            } else if (files.labelPath.isEmpty()) {
                database.audioWithoutLabels.append(files.audioPath);
            } else {
                corpus.tracks.push_back({.database = corpus.databases.size(),
                                         .name = uniqueName(files.name, trackNames),
                                         .audioPath = files.audioPath,
                                         .labelPath = files.labelPath});
            }
        }
        corpus.databases.push_back(std::move(database));
    }
    return corpus;
}

} // namespace

QStringList Corpus::warnings() const {
    QStringList lines;
    for (const Database& database : databases) {
        for (const QString& problem : database.problems) {
            lines.append(Text::tr("Left out: %1").arg(problem));
        }
        if (const QStringList& notices = database.unknownLabels; !notices.isEmpty()) {
            lines.append(Text::tr("%n label file(s) have unknown labels, which a class map can name. %1", nullptr,
                                  int(notices.size()))
                             .arg(notices.first()));
        }
        if (const QStringList& files = database.audioWithoutLabels; !files.isEmpty()) {
            lines.append(Text::tr("Left out %n recording(s) without labels, such as %1", nullptr, int(files.size()))
                             .arg(files.first()));
        }
        if (const QStringList& files = database.labelsWithoutAudio; !files.isEmpty()) {
            lines.append(Text::tr("Left out %n label file(s) without audio, such as %1", nullptr, int(files.size()))
                             .arg(files.first()));
        }
    }
    return lines;
}

QStringList databaseNames(const QStringList& folders) {
    return databasesOf(folders) | std::views::transform(&Database::name) | std::ranges::to<QStringList>();
}

Corpus scanCorpus(const QStringList& folders, const ClassMap& classMap, const Task& task) {
    Corpus corpus = listCorpus(folders, task.silent());
    const std::vector<Track> listed = std::exchange(corpus.tracks, {});
    std::vector<Attempt<Track>> read =
        tryEach(listed, [&](const Track& track, const Task& share) { return readTrack(track, classMap, share); }, task);
    for (const auto [files, track] : std::views::zip(listed, read)) {
        Database& database = corpus.databases[files.database];
        if (track) {
            database.unknownLabels += labelNotices(track->labelPath, track->onsets, {classMap});
            corpus.tracks.push_back(std::move(*track));
        } else {
            database.problems.append(track.error());
        }
    }
    identifyPerformances(corpus.tracks, task.silent());
    return corpus;
}

CorpusSummary summarise(const Corpus& corpus, std::optional<std::size_t> database) {
    CorpusSummary summary;

    for (const Track& track : corpus.tracks) {
        if (database && track.database != *database) {
            continue;
        }
        ++summary.tracks;

        summary.labelledSeconds += totalSeconds(track.labelledSpans);
        summary.checkedSeconds += totalSeconds(track.checkedSpans);
        for (const Onset& onset : onsetsWithin(track.onsets, track.labelledSpans)) {
            ++summary.hitsByDrum[onset.drum];
        }
    }

    return summary;
}

double totalSeconds(const std::vector<TimeSpan>& spans) {
    double seconds = 0;
    for (const TimeSpan& span : spans) {
        seconds += span.seconds();
    }
    return seconds;
}

} // namespace flamlab
