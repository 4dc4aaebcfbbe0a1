#include "core/corpus/render/render.h"

#include "core/audio/audio_reader.h"
#include "core/audio/levels.h"
#include "core/augment/transform.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/units.h"
#include "core/corpus/render/band.h"
#include "core/corpus/render/kit.h"
#include "core/labels/label_files.h"

#include <QDir>
#include <QRegularExpression>
#include <mutex>
#include <set>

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
    for (const QString& root : job.midiPaths) {
        for (const QString& path : filesUnder(root, hasMidiSuffix)) {
            task.throwIfStopped();
            try {
                MidiSong song = readMidiFile(path);
                if (song.durationSeconds > longestSeconds) {
                    throw Error(path, Text::tr("it is longer than the limit of %1 hours").arg(longestSeconds / 3600));
                }
                // Excerpts can still borrow the other instruments of a song without drums.
                const bool isUnclear = std::ranges::contains(song.parts, MidiPart::Role::Unclear, &MidiPart::role);
                if (isUnclear || (!job.excerpts && !song.notes.empty() && !song.hasClearDrums())) {
                    throw Error(path, explainUnclearDrums(song));
                }
                songs.all.push_back(std::move(song));
                songs.paths.append(path);
            } catch (const Error& error) {
                problems.append(error.message());
            }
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
    std::vector<OneShot> shots = scanHits(job.hitFolders, job.classMap);
    std::erase_if(shots, [&](const OneShot& shot) {
        return !shot.drum.isEmpty() &&
               (matches(shot.kit, job.exceptKits) || (!job.onlyKits.isEmpty() && !matches(shot.kit, job.onlyKits)));
    });
    QStringList backing;
    for (const QString& root : job.backingPaths) {
        backing += filesUnder(root, hasAudioSuffix);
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

/// One of the paper's transformations, within its ranges.
void transform(DrumTrack& track, Random& random) {
    AugmentSettings settings;
    switch (random.index(4)) {
    case 0:
        settings.attackGain = random.logUniform(0.3, 3);
        break;
    case 1:
        settings.noiseGain = random.logUniform(0.6, 3);
        break;
    default:
        settings.transposeCents = random.uniform(-300, 300);
        settings.timeCompensation = random.chance(0.5);
        settings.envelopeCents = random.uniform(-300, 300);
    }
    track.sound = augmentAudio({rateHz, 1, std::move(track.sound)}, settings).samples;
    track.onsets = augmentOnsets(std::move(track.onsets), settings);
}

DrumTrack produceExcerpt(const RenderJob& job, const Songs& songs, const Library& library, Random& random) {
    const Performance performance =
        varyExcerpt(*random.pick(songs.drumDraws), job.excerptSeconds, job.classMap, random);
    const bool hasBand = !library.instruments.empty() || !library.backing.empty();
    const bool withDrums = !hasBand || random.chance(0.88);
    const bool withBand = hasBand && random.chance(withDrums ? 0.7 : 0.96);
    // Raw drum recordings can be very dark; in a mix, somebody has made the cymbals audible.
    const double metalDb = random.uniform(withBand ? -8 : -16, 3);
    DrumTrack track = withDrums ? playVaried(performance, library, job.classMap, metalDb, random)
                                : DrumTrack{Sound(samplesIn(performance.seconds)), {}};
    if (withDrums && random.chance(0.7)) {
        reverberate(track.sound, random.uniform(-24, -3), random);
    }
    if (withDrums && random.chance(0.45)) {
        compress(track.sound, random);
    }
    if (random.chance(0.15)) {
        saturate(track.sound, random.logUniform(1, 5));
    }
    // The drums and the band come from different microphones and media, so neither's highs say anything of the other's.
    const auto colour = [&](Sound& sound, double limitChance) {
        if (random.chance(0.3)) {
            const double cornerHz = random.logUniform(1500, 6000);
            shelveHighs(sound, cornerHz, random.uniform(-15, -3));
        }
        if (random.chance(limitChance)) {
            limitBand(sound, random.uniform(7000, 15000));
        }
    };
    colour(track.sound, withBand ? 0.25 : 0);
    setRms(track.sound, 1);
    if (withBand) {
        Sound band = playBand(performance, songs.withOtherParts, library, random);
        colour(band, 0.1);
        setRms(band, gainFromDb(random.uniform(-7, 9)));
        mixInto(track.sound, band, 0);
        if (random.chance(0.35)) {
            compress(track.sound, random);
            saturate(track.sound, random.logUniform(0.5, 4));
        }
    }
    if (random.chance(0.1)) {
        transform(track, random);
    }
    if (random.chance(0.6)) {
        addNoise(track.sound, (rmsOf(track.sound) + 1e-4) * gainFromDb(random.uniform(-65, -25)), random);
    }
    // Quiet takes carry the noise of 16-bit rounding, as real ones do.
    normalisePeak(track.sound, gainFromDb(random.chance(0.1) ? random.uniform(-42, -10) : random.uniform(-8, -0.5)));
    return track;
}

DrumTrack produceWhole(const RenderJob& job, const MidiSong& song, const Library& library, Random& random) {
    constexpr double ringOutSeconds = 2;
    Performance performance = asWritten(song, job.classMap);
    performance.seconds += ringOutSeconds;
    DrumTrack track = playPlainly(performance, library, job.classMap, random);
    normalisePeak(track.sound, gainFromDb(-1));
    return track;
}

/// The outputs' paths without their endings.
QStringList outputStems(const RenderJob& job, const Songs& songs) {
    QStringList stems;
    std::set<QString> taken;
    for (qint64 index = 0; index < job.excerpts.value_or(songs.paths.size()); ++index) {
        const QString wanted = job.excerpts ? QString("render-%1-%2").arg(job.seed).arg(index + 1, 6, 10, QChar('0'))
                                            : QFileInfo(songs.paths[index]).completeBaseName();
        QString name = wanted;
        for (int copy = 2; !taken.insert(name.toCaseFolded()).second; ++copy) {
            name = wanted + '-' + QString::number(copy);
        }
        stems.append(QDir(job.outFolder).filePath(name));
        for (const char* suffix : {".wav", ".txt"}) {
            if (QFileInfo::exists(stems.last() + suffix)) {
                throw Error(stems.last() + suffix, Text::tr("this file exists already; choose another folder"));
            }
        }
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
    const LabelWriteOptions labelOptions{.classMap = job.classMap};
    std::mutex mutex;
    parallelFor(stems.size(), [&](std::size_t index) {
        Random random(job.seed, index);
        DrumTrack track = job.excerpts ? produceExcerpt(job, songs, library, random)
                                       : produceWhole(job, songs.all[index], library, random);
        const AudioBuffer audio{rateHz, 1, std::move(track.sound)};
        writeAudio(stems[index] + ".wav", audio);
        writeLabels(stems[index] + ".txt", track.onsets, labelOptions);
        const std::scoped_lock lock(mutex);
        result.seconds += audio.seconds();
        task.slice(0.1, 1).report(static_cast<double>(++result.recordings) / stems.size());
    });
    return result;
}

} // namespace flamlab
