// Links: learn
// model DATA [MODEL [SET...]]: a model's accuracy beside ADTOF's, out of the box and after learning from corrections.
#include "core/audio/levels.h"
#include "core/audio/mono.h"
#include "core/base/error.h"
#include "core/corpus/render/render.h"
#include "core/eval/peaks.h"
#include "core/eval/scores.h"
#include "core/labels/recordings.h"
#include "core/learn/adaptation.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <cstdio>
#include <ranges>

using namespace flamlab;

namespace {

constexpr double checkedSeconds = 8;

const QStringList& drums() {
    static const QStringList five = ClassMap().scoredDrums();
    return five;
}

struct Song {
    QString name;
    Features features;
    Onsets truth;
    Onsets peer;
    Onsets predicted;
};

Onsets transcribe(const Network& network, const Features& features) {
    return pickOnsets(network.activations(framesOf(features)));
}

std::vector<Song> transcribeSet(const Network& network, const QString& data, const QString& set) {
    std::vector<Song> songs;
    for (const RecordingFiles& files : listRecordings(data + "/eval/" + set)) {
        Song song{files.name,
                  computeFeatures(files.audioPath),
                  readLabels(files.labelPath),
                  readLabels(data + "/adtof-output/" + set + '/' + files.name + ".txt"),
                  {}};
        song.predicted = transcribe(network, song.features);
        songs.push_back(std::move(song));
    }
    return songs;
}

void printScores(const QString& set, const std::vector<Song>& songs) {
    Scores ours;
    Scores peers;
    for (const Song& song : songs) {
        ours += scoreOnsets(song.truth, song.predicted, drums());
        peers += scoreOnsets(song.truth, song.peer, drums());
    }
    std::printf("%-11s F %.3f (ADTOF %.3f) ", qPrintable(set), ours.pooled().f(), peers.pooled().f());
    for (const QString& drum : drums()) {
        const Counts counts = ours.of(drum);
        std::printf(" %s %.2f (%.2f) -%lld +%lld", qPrintable(drum), counts.f(), peers.of(drum).f(),
                    counts.reference - counts.matched, counts.estimated - counts.matched);
    }
    std::puts("");
}

/// So that each set can be scored at the threshold that is best on the others.
void printThresholds(const Network& network, const QString& set, const std::vector<Song>& songs) {
    constexpr std::array thresholds{0.2F, 0.3F, 0.35F, 0.4F, 0.45F, 0.5F, 0.55F, 0.6F, 0.7F};
    std::array<Scores, thresholds.size()> scores;
    for (const Song& song : songs) {
        Activations activations = network.activations(framesOf(song.features));
        for (const auto [threshold, sum] : std::views::zip(thresholds, scores)) {
            std::ranges::for_each(activations, [&](DrumActivation& activation) { activation.threshold = threshold; });
            sum += scoreOnsets(song.truth, pickOnsets(activations), drums());
        }
    }
    std::printf("%-11s F by threshold:", qPrintable(set));
    for (const auto [threshold, sum] : std::views::zip(thresholds, scores)) {
        std::printf("  %.2f %.3f", threshold, sum.pooled().f());
    }
    std::puts("");
}

/// Returns our errors as a share of ADTOF's.
double printAdaptation(const Network& network, const QString& set, const std::vector<Song>& songs, qint64& slowestMs) {
    qint64 peer = 0;
    qint64 before = 0;
    qint64 after = 0;
    QStringList changes;
    for (const Song& song : songs) {
        const auto errors = [&](const Onsets& estimate) {
            const std::vector<TimeSpan> rest{{checkedSeconds, INFINITY}};
            return scoreOnsets(onsetsWithin(song.truth, rest), onsetsWithin(estimate, rest), drums()).pooled().errors();
        };
        QElapsedTimer clock;
        clock.start();
        const Network adapted = adapt(network, framesOf(song.features), {song.truth, {{0, checkedSeconds}}});
        slowestMs = std::max(slowestMs, clock.elapsed());
        const qint64 songAfter = errors(transcribe(adapted, song.features));
        peer += errors(song.peer);
        before += errors(song.predicted);
        after += songAfter;
        changes.append(QString("%1>%2").arg(errors(song.predicted)).arg(songAfter));
    }
    std::printf("%-11s errors after 8 s: %lld, not adapted %lld, ADTOF %lld; by song %s\n", qPrintable(set), after,
                before, peer, qPrintable(changes.join(' ')));
    return static_cast<double>(after) / static_cast<double>(peer);
}

/// On a kit that the model was not trained on.
void printTiming(const Network& network, const QString& data) {
    const QTemporaryDir folder;
    renderCorpus({.midiPaths = {data + "/train/groove-midi/drummer1/session1"},
                  .hitFolders = {data + "/train/drum-hits/sonicpi-acoustic"},
                  .outFolder = folder.path(),
                  .excerpts = 10,
                  .seed = 99});
    std::vector<double> errorsMs;
    for (const RecordingFiles& files : listRecordings(folder.path())) {
        for (const double seconds :
             timingErrors(hitOutcomes(readLabels(files.labelPath), network.transcribe(files.audioPath)))) {
            errorsMs.push_back(1000 * std::abs(seconds));
        }
    }
    std::ranges::sort(errorsMs);
    std::printf("Median timing error on rendered audio: %.2f ms over %zu hits (target: <= 2 ms)\n",
                errorsMs.at(errorsMs.size() / 2), errorsMs.size());
}

void printFalseHits(const Network& network, const char* what, const std::vector<AudioBuffer>& recordings) {
    double minutes = 0;
    std::size_t hits = 0;
    for (const AudioBuffer& audio : recordings) {
        minutes += audio.seconds() / 60;
        hits += transcribe(network, computeFeatures(audio)).size();
    }
    std::printf("False hits a minute, %s: %.1f in %.1f minutes (target: < 2)\n", what, hits / minutes, minutes);
}

/// The rest of the band, which the model has never heard: each remix less its drum stem.
std::vector<AudioBuffer> bandsWithoutDrums(const QString& data) {
    std::vector<AudioBuffer> bands;
    for (const RecordingFiles& files : listRecordings(data + "/eval/mdb-remix")) {
        AudioBuffer mix = readMono(files.audioPath);
        std::vector<float> stem = readMono(data + "/eval/mdb-drums/" + files.name + ".flac").samples;
        stem.resize(mix.samples.size());
        const double gain = std::transform_reduce(stem.begin(), stem.end(), mix.samples.begin(), 0.0) /
                            std::transform_reduce(stem.begin(), stem.end(), stem.begin(), 0.0);
        mixInto(mix.samples, stem, 0, -gain);
        bands.push_back(std::move(mix));
    }
    return bands;
}

void run(const QString& data, const QString& modelPath, const QStringList& someSets) {
    const Network network = Network::load(modelPath);
    const QStringList songSets{"mdb-drums", "mdb-remix", "enst-2-mix"};
    std::map<QString, std::vector<Song>> sets;
    for (const QString& set :
         someSets.isEmpty() ? songSets + QStringList{"mdb-mix", "enst-1", "enst-2", "egmd"} : someSets) {
        printScores(set, sets[set] = transcribeSet(network, data, set));
        printThresholds(network, set, sets[set]);
    }
    if (qEnvironmentVariableIsSet("FLAMLAB_SCORES_ONLY")) {
        return;
    }
    double shares = 0;
    qint64 slowestMs = 0;
    for (const QString& set : someSets.isEmpty() ? songSets : someSets) {
        shares += printAdaptation(network, set, sets[set], slowestMs);
    }
    std::printf("Errors after adapting, mean share of ADTOF's: %.2f (target: <= 0.5); slowest adaptation %lld ms "
                "(target: <= 2000)\n",
                shares / (someSets.isEmpty() ? songSets : someSets).size(), slowestMs);
    if (someSets.isEmpty()) {
        printTiming(network, data);
        printFalseHits(network, "silence", {{44100, 1, std::vector<float>(60 * 44100UL)}});
        const QString phrases = data + "/train/backing/phrases/";
        printFalseHits(network, "speech (heard in training)",
                       {readMono(phrases + "speech-male.ogg"), readMono(phrases + "speech-female.ogg")});
        printFalseHits(network, "unheard bands without their drums", bandsWithoutDrums(data));
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        run(arguments.value(1), arguments.value(2), arguments.mid(3));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
