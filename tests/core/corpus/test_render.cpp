#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/audio/levels.h"
#include "core/audio/mono.h"
#include "core/base/files.h"
#include "core/corpus/hit_library.h"
#include "core/corpus/render/render.h"
#include "core/corpus/stem_shares.h"
#include "core/labels/label_files.h"
#include "core/labels/midi_file.h"
#include "tests/support/testing.h"

#include <QDir>
#include <ranges>

using namespace flamlab;
using namespace flamlab::testing;

class TestRender : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Each one-shot has 30 ms of silence before it, as untrimmed ones do.
    void addShot(const QString& path, SynthVoice voice) {
        makeFolder(QFileInfo(m_folder.filePath(path)).path());
        writeAudio(m_folder.filePath(path), synthesiseDrums(std::array{SynthHit{0.03, voice}}, 0.4, 48000));
    }

    RenderJob jobInto(const QString& name) {
        return {.midiPaths = {m_folder.filePath("beat.mid")},
                .hitFolders = {m_folder.filePath("hits")},
                .outFolder = m_folder.filePath(name)};
    }

private slots:
    void initTestCase() {
        addShot("hits/Studio/Kicks/1.wav", SynthVoice::Kick);
        addShot("hits/snare/Studio/1.wav", SynthVoice::Snare);
        addShot("hits/Studio/hihat_closed/1.wav", SynthVoice::ClosedHat);
        addShot("others/pitched_percussion/bells/C4.wav", SynthVoice::Cowbell);
        writeLabels(m_folder.filePath("beat.mid"), {{0.5, "KD"}, {1, "HH"}, {1.5, "SD"}, {1.75, "TT"}});
    }

    void foldersNameClassesGroupsAndKits() {
        QStringList described;
        for (const OneShot& shot : scanHits({m_folder.filePath("hits"), m_folder.filePath("others/")})) {
            described.append(shot.drum + shot.group + ' ' + shot.kit);
        }
        QCOMPARE(described, (QStringList{"KD Studio", "HH Studio", "SD Studio", "pitched_percussion bells"}));
        VERIFY_CONTAINS(errorOf([&] { scanHits({m_folder.filePath("nowhere")}); }), "no such file");
    }

    void aFileSoundsAsWrittenAndNamesWhatIsMissing() {
        const RenderResult result = renderCorpus(jobInto("plain"));
        QCOMPARE(result.recordings, 1);
        VERIFY_CONTAINS(result.problems.join(' '), "no one-shots for TT, CY");
        QCOMPARE(readFile(m_folder.filePath("plain/beat.txt"), mebibyte), "0.500000\tKD\n1.000000\tHH\n1.500000\tSD\n");
        const AudioBuffer audio = readMono(m_folder.filePath("plain/beat.wav"));
        for (const int start : {22050, 44100, 66150}) {
            VERIFY_NEAR(attackOf(std::span(audio.samples).subspan(start - 2205, 4410)), 2205, 22);
        }
        QCOMPARE(renderCorpus(jobInto("plain")).recordings, 1);
        writeFile(m_folder.filePath("plain/beat.txt"), "0.6\tKD\n");
        VERIFY_CONTAINS(errorOf([&] { renderCorpus(jobInto("plain")); }), "beat.txt");
        QCOMPARE(readFile(m_folder.filePath("plain/beat.txt"), mebibyte), "0.6\tKD\n");
    }

    void aHiHatInAClassOfItsOwnIsStillChoked() {
        addShot("hats/Studio/hihat_closed/1.wav", SynthVoice::ClosedHat);
        addShot("hats/Studio/hihat_open/1.wav", SynthVoice::OpenHat);
        const auto ringing = [&](const QString& name, const Onsets& hits) {
            writeLabels(m_folder.filePath(name + ".mid"), hits);
            const RenderResult result = renderCorpus({.midiPaths = {m_folder.filePath(name + ".mid")},
                                                      .hitFolders = {m_folder.filePath("hats")},
                                                      .outFolder = m_folder.filePath("hats-out"),
                                                      .classMap = parseClassMap("46,Open\n", "map.csv")});
            const AudioBuffer audio = readMono(m_folder.filePath("hats-out/" + name + ".wav"));
            const std::span samples(audio.samples);
            return result.problems.join(' ').contains("Open")
                       ? NAN
                       : rmsOf(samples.subspan(30000, 2000)) / rmsOf(samples.subspan(22050, 1000));
        };
        const Onset open{.seconds = 0.5, .drum = "HH", .articulation = Articulation::OpenHat};
        const Onset softlyClosed{.seconds = 0.55, .drum = "HH", .velocity = 1};
        QVERIFY(ringing("choked", {open, softlyClosed}) < 0.02 * ringing("free", {open}));
        QCOMPARE(readFile(m_folder.filePath("hats-out/choked.txt"), mebibyte), "0.500000\tOpen\n0.550000\tHH\n");
    }

    void aSongWithoutDrumsIsLeftOut() {
        RenderJob job = jobInto("bass");
        job.midiPaths.append(m_folder.filePath("bass.mid"));
        writeFile(job.midiPaths.back(),
                  formatMidiFile({.notes = {{.seconds = 1, .program = 33, .note = 36, .velocity = 90}}}));
        const RenderResult result = renderCorpus(job);
        QCOMPARE(result.recordings, 1);
        VERIFY_CONTAINS(result.problems.join(' '), "bass.mid: the file has no drums");
    }

    void excerptsRepeatWithTheirSeedAndTheirLabelsAreAttacks() {
        RenderJob job = jobInto("first");
        job.excerpts = 12;
        job.excerptSeconds = 4;
        renderCorpus(job);
        job.outFolder = m_folder.filePath("second");
        renderCorpus(job);
        int hits = 0;
        int rises = 0;
        for (const QFileInfo& file : QDir(job.outFolder).entryInfoList({"*.wav"})) {
            QCOMPARE(readFile(file.filePath(), mebibyte),
                     readFile(m_folder.filePath("first/" + file.fileName()), mebibyte));
            const AudioBuffer audio = readMono(file.filePath());
            for (const Onset& onset : readLabels(file.filePath().chopped(3) + "txt")) {
                const auto start = std::llround(onset.seconds * audio.rateHz);
                if (onset.drum == "SD" && start > 1000 && start < audio.length() - 1000) {
                    const std::span samples(audio.samples);
                    rises +=
                        rmsOf(samples.subspan(start, 800)) > 1.5 * rmsOf(samples.subspan(start - 900, 800)) ? 1 : 0;
                    ++hits;
                }
            }
        }
        QVERIFY(hits >= 12);
        QVERIFY2(rises >= 0.85 * hits, qPrintable(QString("%1 of %2").arg(rises).arg(hits)));
    }

    void otherInstrumentsSoundButGetNoLabels() {
        RenderJob job = jobInto("band");
        job.hitFolders.append(m_folder.filePath("others"));
        job.excerpts = 30;
        job.excerptSeconds = 2;
        renderCorpus(job);
        QVERIFY(std::ranges::any_of(QDir(job.outFolder).entryInfoList({"*.txt"}), [](const QFileInfo& file) {
            return file.size() == 0 && peakOf(readMono(file.filePath().chopped(3) + "wav").samples) > 0.1F;
        }));
    }

    void tomsAreRankedByTheirPitch() {
        addShot("toms/A/tom/1.wav", SynthVoice::HighTom);
        addShot("toms/B/tom/1.wav", SynthVoice::LowTom);
        writeLabels(m_folder.filePath("fill.mid"), {{0, "TT", {}, 0, {}, Articulation::FloorTom},
                                                    {1, "TT", {}, 0, {}, Articulation::MiddleTom},
                                                    {2, "TT", {}, 0, {}, Articulation::HighTom}});
        for (qint64 seed = 0; seed < 6; ++seed) {
            renderCorpus({.midiPaths = {m_folder.filePath("fill.mid")},
                          .hitFolders = {m_folder.filePath("toms")},
                          .outFolder = m_folder.filePath("fills"),
                          .seed = seed});
            const AudioBuffer audio = readMono(m_folder.filePath("fills/fill.wav"));
            const auto crossings = [&](int second) {
                return std::ranges::count_if(std::span(audio.samples).subspan(44100 * second + 2500, 8000) |
                                                 std::views::pairwise,
                                             [](auto pair) { return get<0>(pair) * get<1>(pair) < 0; });
            };
            QVERIFY(crossings(0) < crossings(1) && crossings(1) < crossings(2));
        }
    }

    void theWholePartComesWithBeatsAndStems() {
        RenderJob job = jobInto("part");
        job.excerpts = 12;
        job.excerptSeconds = 6;
        job.wholePart = true;
        renderCorpus(job);
        int kicks = 0;
        int kicksInTheirStem = 0;
        int kicksOnDownbeats = 0;
        for (const QFileInfo& file : QDir(job.outFolder).entryInfoList({"*.flac"})) {
            const QString stem = file.filePath().chopped(5);
            const Onsets labels = readLabels(stem + ".csv");
            QVERIFY(std::ranges::all_of(labels, [](const Onset& label) { return label.velocity > 0; }));
            const StemShares shares = QFile::exists(stem + ".shares") ? readStemShares(stem + ".shares") : StemShares();
            QVERIFY(shares.empty() || shares.size() == 600UZ * sharesPerFrame);
            for (const auto cell : std::views::chunk(shares, stemCount)) {
                VERIFY_NEAR(std::ranges::fold_left(cell, 0, std::plus()), 255, 3);
            }
            for (const double seconds : timesOf(onsetsWithin(labels, {{0, shares.empty() ? 0 : 5.9}}), "KD")) {
                ++kicks;
                kicksInTheirStem += shares[(std::lround(100 * seconds) + 2) * sharesPerFrame] > 128 ? 1 : 0;
            }
            const BeatGrid grid = QFile::exists(stem + ".beats") ? readBeats(stem + ".beats") : BeatGrid();
            for (int beat = 0; beat < std::ssize(grid.seconds); ++beat) {
                const Onsets near = onsetsWithin(labels, {{grid.seconds[beat] - 0.03, grid.seconds[beat] + 0.03}});
                kicksOnDownbeats += grid.placeInBar(beat) == 1 && !timesOf(near, "KD").empty() ? 1 : 0;
            }
        }
        QVERIFY(kicks >= 8 && kicksInTheirStem >= 0.85 * kicks);
        QVERIFY(kicksOnDownbeats >= 8);
    }

    void kitsCanBeHeldOut() {
        RenderJob job = jobInto("none");
        job.exceptKits = {"stud*"};
        VERIFY_CONTAINS(errorOf([&] { renderCorpus(job); }), "No drum one-shots");
    }
};

QTEST_GUILESS_MAIN(TestRender)
#include "test_render.moc"
