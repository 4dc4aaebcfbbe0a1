#include "core/corpus/render/render.h"

#include "core/audio/audio_reader.h"
#include "core/audio/audio_writer.h"
#include "core/audio/levels.h"
#include "core/base/batch.h"
#include "core/base/files.h"
#include "core/base/unique_name.h"
#include "core/base/units.h"
#include "core/corpus/render/excerpt.h"
#include "core/corpus/render/kit.h"
#include "core/labels/beats_file.h"
#include "core/labels/label_files.h"

#include <QDir>
#include <QRegularExpression>
#include <mutex>
#include <ranges>

namespace flamlab {
namespace {

using namespace render;

constexpr qint64 mostExcerpts = 1'000'000;
constexpr double longestSeconds = 2 * 3600;

struct Songs {
    std::vector<MidiSong> all;
    QStringList paths;
    /// Each song with drums, as often as it should be drawn: long ones more, but not in proportion.
    std::vector<const MidiSong*> drumDraws;
    std::vector<const MidiSong*> withOtherParts;
};

bool hasMidiSuffix(const QString& path) {
    return QStringList{"mid", "midi", "rmi", "smf"}.contains(QFileInfo(path).suffix().toLower());
}

Songs loadSongs(const RenderJob& job, QStringList& problems, const Task& task) {
    Songs songs;
    QStringList paths;
    for (const QString& root : job.midiPaths) {
        paths += filesUnder(root, hasMidiSuffix, task);
    }
    const auto read = [&](const QString& path, const Task&) {
        MidiSong song = readMidiFile(path);
        if (song.durationSeconds > longestSeconds) {
            throw Error(path, Text::tr("it is longer than the limit of %1 hours").arg(longestSeconds / 3600));
        }
        // Excerpts can still borrow the other instruments of a song without drums.
        const bool isUnclear = std::ranges::contains(song.parts, MidiPart::Role::Unclear, &MidiPart::role);
        if (isUnclear || (!job.excerpts && !song.notes.empty() && !song.hasClearDrums())) {
            throw Error(path, explainUnclearDrums(song));
        }
        return song;
    };
    for (auto attempts = tryEach(paths, read, task.silent()); auto [path, song] : std::views::zip(paths, attempts)) {
        if (song) {
            songs.all.push_back(*std::move(song));
            songs.paths.append(path);
        } else {
            problems.append(song.error());
        }
    }
    for (const MidiSong& song : songs.all) {
        const std::size_t strokes = asWritten(song, job.classMap).strokes.size();
        songs.drumDraws.insert(songs.drumDraws.end(), std::lround(std::pow(strokes, 0.6)), &song);
        if (strokes < song.notes.size()) {
            songs.withOtherParts.push_back(&song);
        }
    }
    if (songs.drumDraws.empty()) {
        throw Error((problems + QStringList{Text::tr("None of the MIDI files holds drum notes.")}).join('\n'));
    }
    return songs;
}

Library loadSounds(const RenderJob& job, QStringList& problems, const Task& task) {
    const auto matches = [](const QString& kit, const QStringList& wildcards) {
        return std::ranges::any_of(wildcards, [&](const QString& wildcard) {
            return kit.contains(QRegularExpression::fromWildcard(wildcard, Qt::CaseInsensitive));
        });
    };
    std::vector<OneShot> shots = scanHits(job.hitFolders, job.classMap, task);
    std::erase_if(shots, [&](const OneShot& shot) {
        return !shot.drum.isEmpty() &&
               (matches(shot.kit, job.exceptKits) || (!job.onlyKits.isEmpty() && !matches(shot.kit, job.onlyKits)));
    });
    QStringList backing;
    for (const QString& root : job.backingPaths) {
        backing += filesUnder(root, hasAudioSuffix, task);
    }
    Library library = loadLibrary(shots, backing, problems, task);
    if (job.synthesiser) {
        addSynthesiser(library);
    }
    QStringList missing = job.classMap.scoredDrums();
    for (const auto& [piece, sets] : library.pieces) {
        for (const SampleSet& set : sets) {
            missing.removeAll(set.drum);
        }
    }
    if (missing == job.classMap.scoredDrums()) {
        throw Error(Text::tr("No drum one-shots were found. They belong in folders named after their drum, such as "
                             "kit/snare/1.wav."));
    }
    for (int note = lowestDrumNote; note <= highestDrumNote; ++note) {
        const QString drum = job.classMap.drumFor(QString::number(note));
        if (!library.setsFor(drum, pieceOf(note, job.classMap)).empty()) {
            missing.removeAll(drum);
        }
    }
    if (!missing.isEmpty()) {
        problems.append(
            Text::tr("There are no one-shots for %1, so those notes are left out.").arg(missing.join(", ")));
    }
    return library;
}

Take produceWhole(const RenderJob& job, const MidiSong& song, const Library& library, Random& random) {
    constexpr double ringOutSeconds = 2;
    Performance performance = asWritten(song, job.classMap);
    performance.seconds += ringOutSeconds;
    DrumTrack track = playPlainly(performance, library, job.classMap, random);
    normalisePeak(track.sound, gainFromDb(-1));
    return {std::move(track.sound), std::move(track.onsets)};
}

const char* audioSuffixOf(const RenderJob& job) {
    return job.wholePart ? ".flac" : ".wav";
}

const char* labelSuffixOf(const RenderJob& job) {
    return job.wholePart ? ".csv" : ".txt";
}

/// Returns its length in seconds.
double writeTake(const RenderJob& job, const QString& stem, Take take) {
    const AudioBuffer audio{rateHz, 1, std::move(take.sound)};
    const QString audioPath = stem + audioSuffixOf(job);
    job.outputs.write(audioPath, [&] { writeAudio(audioPath, audio); });
    const QString labelPath = stem + labelSuffixOf(job);
    job.outputs.write(labelPath, formatLabels(labelPath, take.onsets, {.classMap = job.classMap}), {Content::Labels});
    if (job.wholePart && take.beats) {
        job.outputs.write(stem + beatsSuffix, formatBeats(*take.beats));
    }
    if (!take.shares.empty()) {
        job.outputs.write(stem + stemSharesSuffix, formatStemShares(take.shares));
    }
    return audio.seconds();
}

/// The outputs' paths without their endings.
QStringList outputStems(const RenderJob& job, const Songs& songs) {
    QStringList stems;
    QSet<QString> taken;
    for (qint64 index = 0; index < job.excerpts.value_or(songs.paths.size()); ++index) {
        const QString wanted = job.excerpts ? QString("render-%1-%2").arg(job.seed).arg(index + 1, 6, 10, QChar('0'))
                                            : QFileInfo(songs.paths[index]).completeBaseName();
        stems.append(QDir(job.outFolder).filePath(uniqueName(wanted, taken)));
        job.outputs.require(stems.last() + audioSuffixOf(job));
        job.outputs.require(stems.last() + labelSuffixOf(job), Content::Labels);
    }
    return stems;
}

} // namespace

RenderResult renderCorpus(const RenderJob& job, const Task& task) {
    if (job.excerpts && (*job.excerpts < 1 || *job.excerpts > mostExcerpts)) {
        throw Error(Text::tr("The number of excerpts must be from 1 to %1.").arg(mostExcerpts));
    }
    if (job.excerptSeconds < 1 || job.excerptSeconds > 600) {
        throw Error(Text::tr("An excerpt must be from 1 to 600 seconds long."));
    }
    if (!job.excerpts && !job.backingPaths.isEmpty()) {
        throw Error(Text::tr("Backing is only mixed into excerpts; say how many to render."));
    }
    RenderResult result;
    const Songs songs = loadSongs(job, result.problems, task);
    const QStringList stems = outputStems(job, songs);
    const Library library = loadSounds(job, result.problems, task.slice(0, 0.1));
    makeFolder(job.outFolder);
    const Material material{songs.drumDraws, songs.withOtherParts, library, job.classMap};
    std::mutex mutex;
    parallelFor(stems.size(), [&](std::size_t index) {
        Random random(job.seed, index);
        const bool withShares = job.wholePart && index % 3 == 0;
        const double seconds = writeTake(job, stems[index],
                                         job.excerpts ? produceExcerpt(material, job.excerptSeconds, withShares, random)
                                                      : produceWhole(job, songs.all[index], library, random));
        const std::scoped_lock lock(mutex);
        result.seconds += seconds;
        task.slice(0.1, 1).report(static_cast<double>(++result.recordings) / stems.size());
    });
    return result;
}

} // namespace flamlab
