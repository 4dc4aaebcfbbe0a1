#include "core/audio/audio_reader.h"
#include "core/audio/audio_writer.h"
#include "core/audio/levels.h"
#include "core/augment/ranges.h"
#include "core/augment/transform.h"
#include "core/train/recipe.h"
#include "tests/core/augment/signals.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace flamlab;
using namespace flamlab::testing;

class TestAugmentCommand : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    AudioBuffer m_song;

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QByteArray bytes(const QString& name) const { return readFile(path(name), 64 * mebibyte); }
    [[nodiscard]] ProcessResult augment(const QString& arguments) const {
        return runCli(("augment " + arguments).split(' '), m_folder->path());
    }

private slots:
    void init() {
        m_folder.emplace();
        m_song = silence(2.4, 48000);
        addBurst(m_song, 1, 0.2, 0.005);
        addBurst(m_song, 2, 0.2, 0.005);
        makeFolder(path("in"));
        writeAudio(path("in/song.wav"), m_song);
        writeFile(path("in/song.txt"), "1.0\tkick\n2.0\tsnare\n");
    }

    void neutralKeepsSamplesChannelsRateAndFormat() {
        m_song.channels = 3;
        for (const SampleFormat format : {SampleFormat::Int16, SampleFormat::Int24, SampleFormat::Float32}) {
            m_song.samples[7] = -1;
            m_song.samples[8] = format == SampleFormat::Float32 ? 1.5F : 1;
            writeAudio(path("a.wav"), m_song, format);
            const ProcessResult result = augment("a.wav b.wav");
            QCOMPARE(result.err, "");
            const AudioInfo info = AudioReader(path("b.wav")).info();
            QCOMPARE(std::tuple(info.rateHz, info.channels, info.format), std::tuple(48000, 3, format));
            QCOMPARE(readAudio(path("b.wav")).samples, readAudio(path("a.wav")).samples);
        }
    }

    void labelsFollowTheTempo() {
        QCOMPARE(
            augment("in/song.wav out/fast.flac --labels in/song.txt --transpose=1200 --no-time-compensation").status,
            0);
        QCOMPARE(bytes("out/fast.txt"), "0.500000\tKD\n1.000000\tSD\n");
        const AudioBuffer fast = readAudio(path("out/fast.flac"));
        QCOMPARE(fast.length(), m_song.length() / 2);
        VERIFY_NEAR(arrivalSeconds(fast, 1), 1, 0.0005);
    }

    void writesWhatTrainingComputes() {
        writeAudio(path("a.wav"), m_song, SampleFormat::Float32);
        QCOMPARE(augment("a.wav b.wav --attack=2 --noise=0.6 --transpose=-300 --envelope=100").status, 0);
        QCOMPARE(readAudio(path("b.wav")).samples, augmentAudio(m_song, {2, 0.6, -300, true, 100}).samples);
    }

    void oneReportedGainPreventsClipping() {
        const ProcessResult result = augment("in/song.wav loud.wav --attack=8");
        VERIFY_CONTAINS(result.err, " dB");
        AudioBuffer expected = augmentAudio(readAudio(path("in/song.wav")), {.attackGain = 8});
        normalisePeak(expected.samples, 1);
        mixInto(expected.samples, readAudio(path("loud.wav")).samples, 0, -1);
        QCOMPARE_LT(peakOf(expected.samples), 1e-4);
    }

    void refusalsNameTheCauseAndWriteNothing() {
        const QByteArray before = bytes("in/song.wav") + bytes("in/song.txt");
        const std::vector<std::pair<QString, QString>> cases{
            {"in/song.wav b.wav --attack=-1", "attack"},
            {"in/song.wav b.wav --transpose=100000", "transpose"},
            {"in/song.wav in/../in/song.wav --noise=2", "song.wav"},
            {"in/song.wav in/song.flac --labels in/song.txt", "song.txt"},
            {"in/song.wav b.wav --labels none.txt", "none.txt"},
            {"in/song.txt b.wav", "song.txt"},
            {"in/song.wav b.xyz", "b.xyz"}};
        for (const auto& [arguments, cause] : cases) {
            const ProcessResult result = augment(arguments);
            QVERIFY2(result.status > 0, qPrintable(arguments));
            VERIFY_CONTAINS(result.err, cause);
        }
        QCOMPARE(bytes("in/song.wav") + bytes("in/song.txt"), before);
        QCOMPARE(QDir(path("in")).entryList(QDir::Files | QDir::Hidden).size(), 2);
        QVERIFY(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).isEmpty());
    }

    void folderGoesThroughEverySettingAndPastABadFile() {
        writeFile(path("in/broken.wav"), "not sound");
        saveAugmentation(path("recipe.json"), {{.attackGains = {0.5}, .uncompensatedCents = {-1200}}});
        const ProcessResult result = augment("in out --recipe recipe.json");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.err.count("broken.wav"), 1);
        QCOMPARE(bytes("out/transpose-1200nc/song.txt"), "2.000000\tKD\n4.000000\tSD\n");
        const QList<QByteArray> rows = bytes("out/manifest.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 3);
        VERIFY_CONTAINS(rows[1], "attack0.5/song.wav,attack0.5/song.txt,song.wav,0.5");
    }

    void aFolderObeysTheLimitsOfEachRecordingsDrums() {
        for (const QString name : {"kicks", "hats", "unlabelled"}) {
            writeAudio(path("in/" + name + ".wav"), m_song);
        }
        writeFile(path("in/kicks.txt"), "1\tKD\n");
        writeFile(path("in/hats.txt"), "1\tHH\n");
        saveAugmentation(path("recipe.json"), {{.attackGains = {0.5, 2}},
                                               {{"KD", {.attackGains = {0.5, 2, 3}}}, {"SD", {.attackGains = {2}}}}});
        QCOMPARE(augment("in out --recipe recipe.json").status, 0);
        const auto copiesIn = [&](const QString& folder) { return QDir(path(folder)).entryList({"*.wav"}).join(' '); };
        QCOMPARE(copiesIn("out/attack0.5"), "hats.wav kicks.wav");
        QCOMPARE(copiesIn("out/attack2"), "hats.wav kicks.wav song.wav unlabelled.wav");
        QCOMPARE(copiesIn("out/attack3"), "kicks.wav");

        saveAugmentation(path("recipe.json"), {{.attackGains = {2}}, {{"HH", {}}}});
        const ProcessResult result = augment("in narrow --recipe recipe.json");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "hats.wav is left out");
        QCOMPARE(copiesIn("narrow/attack2"), "kicks.wav song.wav");
    }

    void aSecondExportKeepsTheFirstInTheManifest() {
        makeFolder(path("in/live"));
        writeAudio(path("in/live/encore.wav"), m_song);
        QCOMPARE(augment("in in/out --attack=2").status, 0);
        QCOMPARE(augment("in in/out --noise=2").status, 0);
        const QByteArray manifest = bytes("in/out/manifest.csv");
        QCOMPARE(manifest.count('\n'), 1 + 4);
        VERIFY_CONTAINS(manifest, "attack2/live/encore.wav,,live/encore.wav,");
    }

    void labelsThatWouldBeWrongAreRefused() {
        QCOMPARE(augment("in/song.wav out.wav --labels in/song.txt").status, 0);
        VERIFY_CONTAINS(augment("in/song.wav out.wav --transpose=700 --no-time-compensation").err, "new tempo");
        writeFile(path("in/song.flam.json"), R"({"format": "flamlab-annotation", "version": 1, "checked": [[0, 1.5]],
            "onsets": [[1, "KD", "", 0, "checked"], [2, "SD", "", 0, "predicted"]]})");
        VERIFY_CONTAINS(augment("in/song.wav half.wav --labels in/song.flam.json").err, "Only part");
    }
};

QTEST_GUILESS_MAIN(TestAugmentCommand)
#include "test_augment_command.moc"
