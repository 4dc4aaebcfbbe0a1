// Links: learn
// part DATA [MODEL [TOPIC...]]: how well a model hears what a drum part holds beside its classes, and the hard cases.
#include "core/audio/levels.h"
#include "core/audio/mono.h"
#include "core/audio/resampler.h"
#include "core/base/random.h"
#include "core/base/units.h"
#include "core/corpus/hit_library.h"
#include "core/eval/part_scores.h"
#include "core/eval/peaks.h"
#include "core/eval/statistics.h"
#include "core/labels/drums.h"
#include "core/labels/recordings.h"
#include "core/learn/separation.h"
#include "core/learn/transcription.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>
#include <print>
#include <ranges>

using namespace flamlab;

namespace {

constexpr int rateHz = 44100;
/// The guitars of these two songs are not in the bundled model's training.
constexpr const char* songFolder = "/usr/share/games/fretsonfire/data/songs/sectoid/";
constexpr std::array unheardSongs{"Feelings", "War of freedom"};

AudioBuffer monoOf(const QString& path) {
    AudioBuffer audio = readMono(path);
    return audio.rateHz == rateHz ? audio : resample(audio, rateHz);
}

AudioBuffer cut(const AudioBuffer& audio, double startSeconds, double seconds) {
    AudioBuffer part{rateHz, 1, std::vector<float>(std::lround(seconds * rateHz))};
    mixInto(part.samples, audio.samples, -std::lround(startSeconds * rateHz));
    return part;
}

/// Pedal counts as closed, bell as ride, china and splash as crash; ENST's c1 is a crash and its c4 a ride.
Onsets inEightClasses(Onsets onsets) {
    using enum Articulation;
    for (Onset& onset : onsets) {
        if (onset.articulation == SideStick) {
            onset.drum = "stick";
        } else if (onset.drum == "HH") {
            onset.drum = onset.articulation == OpenHat ? "open" : "closed";
        } else if (onset.drum == "CY") {
            const bool isRide = onset.articulation == Ride || onset.articulation == RideBell || onset.label == "c4";
            onset.drum = isRide ? "ride" : "crash";
        }
    }
    return onsets;
}

/// The best of the written, half and double tempo.
std::pair<double, double> beatScores(const BeatGrid& truth, const BeatGrid& found) {
    std::vector<double> doubled;
    for (const auto [one, next] : std::views::pairwise(truth.seconds)) {
        doubled.append_range(std::array{one, std::midpoint(one, next)});
    }
    const auto everyOther = [&](int first) {
        return truth.seconds | std::views::drop(first) | std::views::stride(2) | std::ranges::to<std::vector>();
    };
    double best = 0;
    for (const std::vector<double>& seconds : {truth.seconds, doubled, everyOther(0), everyOther(1)}) {
        PartScores scores;
        scores.addBeats({seconds}, found);
        best = std::max(best, scores.beats.of("beats").f());
    }
    PartScores scores;
    scores.addBeats(truth, found);
    return {best, scores.beats.of("downbeats").f()};
}

class Bench {
public:
    Bench(QString data, const QString& modelPath) : m_data(std::move(data)), m_network(Network::load(modelPath)) {}

    void articulations() const {
        const QStringList eight{"KD", "SD", "stick", "closed", "open", "TT", "ride", "crash"};
        for (const QString set : {"mdb-drums", "mdb-remix", "enst-2", "enst-2-mix", "egmd"}) {
            Scores scores;
            PartScores part;
            for (const RecordingFiles& files : recordingsOf(set)) {
                const Onsets truth =
                    readLabels(set.startsWith("mdb") ? annotation("mdb-subclass", files.name) : files.labelPath);
                const Onsets found = partOf(readMono(files.audioPath)).hits;
                scores += scoreOnsets(inEightClasses(truth), inEightClasses(found), eight);
                part.addHits(truth, found, scoringToleranceSeconds);
            }
            std::print("{:11} eight classes: F {:.3f} ", set.toStdString(), scores.pooled().f());
            for (const QString& drum : eight) {
                std::print(" {} {:.2f} ({})", drum.toStdString(), scores.of(drum).f(), scores.of(drum).reference);
            }
            for (const auto& [drum, correlations] : part.velocityCorrelations) {
                std::print("; velocity of {} {:.2f}", drum.toStdString(), mean(correlations));
            }
            std::println();
        }
    }

    /// MDB's songs are also played at other speeds, which moves their pitch too, and from the middle of a bar.
    void beats() const {
        for (const auto& [set, speeds] : {std::pair<QString, std::vector<double>>{"mdb-drums", {1}},
                                          {"mdb-remix", {1}},
                                          {"mdb-drums", {0.8, 1.25, 1.5}},
                                          {"mdb-remix", {0.8, 1.25, 1.5}},
                                          {"egmd", {1}}}) {
            std::vector<double> beats;
            std::vector<double> downbeats;
            const std::vector<RecordingFiles> recordings = recordingsOf(set);
            for (const auto [files, speed] : std::views::cartesian_product(recordings, speeds)) {
                BeatGrid truth = readBeats(annotation(set.section('-', 0, 0) + "-beats", files.name));
                AudioBuffer audio = monoOf(files.audioPath);
                const int skipped = speed == 1 ? 0 : 2;
                const double start = speed == 1 ? 0 : truth.seconds[skipped] - 0.2;
                audio = cut(audio, start, audio.seconds() - start);
                audio.rateHz = static_cast<int>(rateHz * speed);
                truth = BeatGrid::inOneMetre(
                    truth.seconds | std::views::drop(skipped) | std::views::transform([&](double seconds) {
                        return (seconds - start) / speed;
                    }) | std::ranges::to<std::vector>(),
                    4, (5 - truth.placeInBar(skipped)) % 4);
                const auto [beat, downbeat] = beatScores(truth, partOf(audio).beats);
                beats.push_back(beat);
                downbeats.push_back(downbeat);
            }
            std::println("{:11} at speeds {}: beat F {:.3f}, downbeat F {:.3f}", set.toStdString(), speeds, mean(beats),
                         mean(downbeats));
        }
        std::vector<double> beats;
        for (const QString& song : QDir(songFolder).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            AudioBuffer audio = monoOf(songFolder + song + "/song.ogg");
            mixInto(audio.samples, guitarOf(song).samples, 0);
            const BeatGrid truth = readBeats(annotation("fretsonfire-beats", song.toLower().replace(' ', '_')));
            beats.push_back(beatScores(truth, partOf(audio).beats).first);
        }
        std::println("Sectoid's songs: beat F {:.3f}, by song {::.2f}", mean(beats), beats);
    }

    void stems() const {
        const QTemporaryDir folder;
        std::vector<double> ratiosDb;
        for (const RecordingFiles& files : recordingsOf("mdb-remix")) {
            separate(m_network, {files.audioPath, folder.filePath(files.name)}, {});
            std::vector<float> found = readMono(folder.filePath(files.name + ".drums.wav")).samples;
            std::vector<float> truth = readMono(m_data + "/eval/mdb-drums/" + files.name + ".flac").samples;
            truth.resize(found.size());
            amplify(truth, std::inner_product(truth.begin(), truth.end(), found.begin(), 0.0) /
                               std::inner_product(truth.begin(), truth.end(), truth.begin(), 0.0));
            mixInto(found, truth, 0, -1);
            ratiosDb.push_back(dbFromGain(rmsOf(truth) / rmsOf(found)));
        }
        std::println("SI-SDR of the drums of mdb-remix: {:.1f} dB, by song {::.1f} (target: >= 5)", mean(ratiosDb),
                     ratiosDb);
    }

    void falseHits() const {
        for (const char* song : unheardSongs) {
            const AudioBuffer guitar = guitarOf(song);
            std::println("False hits a minute in the guitar of {}: {:.1f} (target: <= 2)", song,
                         hitsOf(guitar).size() * 60 / guitar.seconds());
        }
        AudioBuffer audio = monoOf(m_data + "/eval/mdb-remix/Rock.flac");
        const double songSeconds = audio.seconds();
        Random random(1);
        for (int sample = 0; sample < 60 * rateHz; ++sample) {
            audio.samples.push_back(random.normal(0, random.chance(20.0 / rateHz) ? 0.05 : 0.0005));
        }
        std::println("False hits in a minute of crackle after a song: {} (target: <= 5)",
                     onsetsWithin(hitsOf(audio), {{songSeconds + 0.1, INFINITY}}).size());
    }

    void edges() const {
        int loops = 0;
        int foundFirst = 0;
        for (const RecordingFiles& files : recordingsOf("mdb-drums")) {
            const AudioBuffer audio = monoOf(files.audioPath);
            for (const double label : timesOf(readLabels(files.labelPath), "KD") | std::views::drop(1) |
                                          std::views::stride(5) | std::views::take(6)) {
                const double attack =
                    label - 0.03 + static_cast<double>(attackOf(cut(audio, label - 0.03, 0.07).samples)) / rateHz;
                ++loops;
                foundFirst +=
                    timesOf(onsetsWithin(hitsOf(cut(audio, attack - 0.001, 4)), {{0, 0.05}}), "KD").empty() ? 0 : 1;
            }
        }
        std::println("A loop's first kick: {} of {} (target: 95 %)", foundFirst, loops);
        Counts lone;
        for (const OneShot& shot : heldOutShots()) {
            if (standardDrums().contains(shot.drum)) {
                const Onsets hits = hitsOf(monoOf(shot.path));
                lone += {hits.size() == 1 && hits.front().drum == shot.drum ? 1 : 0, 1, 1};
            }
        }
        std::println("Lone one-shots of held-out kits that give just their hit: {} of {} (target: 80 %)", lone.matched,
                     lone.reference);
        for (const QString& drum : paperDrums()) {
            Onsets truth;
            for (int stroke = 0; stroke < 48; ++stroke) {
                truth.push_back({0.5 + 0.055 * stroke, drum, {}, 127});
            }
            std::println("48 strokes of {}, 55 ms apart: F {:.2f} (target: >= 0.9)", drum.toStdString(),
                         scoreOnsets(truth, hitsOf(play(truth, 4)), {drum}, 0.02).pooled().f());
        }
    }

    /// A rock beat whose strokes span 18 dB in eight steps. A missed hit counts as velocity 0.
    void velocities() const {
        Random random(2);
        Onsets truth;
        for (int eighth = 0; eighth < 128; ++eighth) {
            const auto strike = [&](const char* drum) {
                truth.push_back({0.5 + 0.27 * eighth, drum, {}, 127 - 13 * static_cast<int>(random.index(8))});
            };
            strike("HH");
            if (eighth % 2 == 0) {
                strike(eighth % 4 == 0 ? "KD" : "SD");
            }
        }
        AudioBuffer audio = play(truth, 36);
        for (const char* setting : {"alone", "under a guitar"}) {
            const Onsets found = hitsOf(audio);
            std::vector<double> correlations;
            for (const QString& drum : paperDrums()) {
                const auto own = truth | std::views::filter([&](const Onset& hit) { return hit.drum == drum; }) |
                                 std::ranges::to<Onsets>();
                std::vector<double> heard(own.size());
                for (const MatchedPair& pair : matchOnsets(own, found).pairs) {
                    heard[pair.reference] = found[pair.estimate].velocity;
                }
                const auto struck =
                    own | std::views::transform(&Onset::velocity) | std::ranges::to<std::vector<double>>();
                correlations.push_back(rankCorrelation(struck, heard).value_or(0));
            }
            std::println("Rank correlation of velocity, {}: {:.2f}, by drum {::.2f}", setting, mean(correlations),
                         correlations);
            const AudioBuffer guitar = cut(guitarOf(unheardSongs.back()), 60, audio.seconds());
            mixInto(audio.samples, guitar.samples, 0, rmsOf(audio.samples) / rmsOf(guitar.samples));
        }
    }

private:
    [[nodiscard]] std::vector<RecordingFiles> recordingsOf(const QString& set) const {
        return listRecordings(m_data + "/eval/" + set);
    }
    [[nodiscard]] QString annotation(const QString& kind, const QString& name) const {
        return m_data + "/annotations/" + kind + '/' + name + ".txt";
    }
    static AudioBuffer guitarOf(const QString& song) { return monoOf(songFolder + song + "/guitar.ogg"); }

    [[nodiscard]] std::vector<OneShot> heldOutShots() const {
        return scanHits({m_data + "/train/drum-hits/sonicpi-acoustic", m_data + "/train/drum-hits/lm-2"});
    }

    /// On the acoustic kit that is held out.
    [[nodiscard]] AudioBuffer play(const Onsets& hits, double seconds) const {
        const std::vector<OneShot> shots = heldOutShots();
        AudioBuffer audio{rateHz, 1, std::vector<float>(std::lround(seconds * rateHz))};
        for (const QString& drum : paperDrums()) {
            const std::vector<float> sound = monoOf(std::ranges::find(shots, drum, &OneShot::drum)->path).samples;
            for (const Onset& hit : hits) {
                const double gain =
                    hit.drum != drum ? 0 : (drum == "HH" ? 0.1 : 0.3) * gainFromDb((hit.velocity - 127) / 5.0);
                mixInto(audio.samples, sound, std::lround(hit.seconds * rateHz) - attackOf(sound), gain);
            }
        }
        return audio;
    }

    [[nodiscard]] DrumPart partOf(const AudioBuffer& audio) const {
        const PartActivations heard = m_network.hearPart(framesOf(computeFeatures(audio)));
        return completePart(pickOnsets(heard.drums), heard);
    }
    [[nodiscard]] Onsets hitsOf(const AudioBuffer& audio) const {
        return pickOnsets(m_network.activations(framesOf(computeFeatures(audio))));
    }

    QString m_data;
    Network m_network;
};

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Bench bench(arguments.value(1), arguments.value(2));
    for (const auto& [topic, measure] : {std::pair{"articulations", &Bench::articulations},
                                         {"velocities", &Bench::velocities},
                                         {"beats", &Bench::beats},
                                         {"stems", &Bench::stems},
                                         {"false-hits", &Bench::falseHits},
                                         {"edges", &Bench::edges}}) {
        if (arguments.size() <= 3 || arguments.contains(topic)) {
            (bench.*measure)();
        }
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
