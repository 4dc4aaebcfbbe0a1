#include "core/audio/mono.h"
#include "tests/core/audio/flawed_files.h"

#include <QRegularExpression>
#include <QtEndian>

using namespace flamlab;
using namespace flamlab::testing;

class TestFlawedAudio : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    /// Of the last reading.
    Warning m_warning;
    const Task m_task{.onWarning = [this](const Warning& warning) { m_warning = warning; }};

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QByteArray bytes(const QString& name) const { return readFile(path(name), 64 * mebibyte); }
    void encode(const QString& options, const QString& name) const {
        runFfmpeg("-i beeps.wav " + options + ' ' + name, m_folder.path());
    }
    AudioBuffer read(const QString& name) {
        m_warning = {{}, false};
        return readMono(path(name), m_task);
    }

    /// Each beep is on time, counted from the first, which an encoder's delay may have moved.
    static void verifyClock(const AudioBuffer& audio, int lastSecond, double tolerance) {
        const std::vector<double> times = beepTimes(audio);
        QVERIFY(times.size() > 1);
        VERIFY_NEAR(times.front(), 0.5, 0.06);
        VERIFY_NEAR(times.back() - times.front(), lastSecond, tolerance);
    }

private slots:
    void initTestCase() { writeAudio(path("beeps.wav"), beeps(12)); }

    void ordinaryFilesRaiseNoAlarm_data() {
        QTest::addColumn<QString>("options");
        for (const char* name : {"a.mp3", "a.m4a", "a.aac", "a.ac3", "a.wma", "a.webm", "a.mka", "a.mts", "a.mpg"}) {
            QTest::newRow(name) << "";
        }
        const QString picture = "-f lavfi -i color=s=32x32:r=25:d=14 ";
        QTest::newRow("low-rate.mp3") << "-ar 8000";
        QTest::newRow("untagged.mp3") << "-write_xing 0 -q:a 4";
        QTest::newRow("offset.mkv") << "-c:a aac -output_ts_offset 5";
        QTest::newRow("offset.m4a") << "-output_ts_offset 5";
        QTest::newRow("jitter.mkv") << "-c:a pcm_s16le -af asetnsamples=4410,asetpts=PTS+random(0)*0.04/TB";
        QTest::newRow("drift.mkv") << "-c:a pcm_s16le -af asetpts=PTS*1.005";
        for (const char* name : {"longer-picture.mp4", "longer-picture.mkv", "longer-picture.avi"}) {
            QTest::newRow(name) << picture + "-c:v mpeg4";
        }
    }

    void ordinaryFilesRaiseNoAlarm() {
        SKIP_WITHOUT_FFMPEG();
        QFETCH(QString, options);
        const QString name = QTest::currentDataTag();
        encode(options, name);
        runFfmpeg("-i " + name + " -f f32le samples.raw", m_folder.path());
        const AudioBuffer audio = read(name);
        QCOMPARE(m_warning.message, "");
        QVERIFY(QByteArrayView(reinterpret_cast<const char*>(audio.samples.data()), 4 * audio.length()) ==
                bytes("samples.raw"));
    }

    void joinedFilesAreNotDamagedByTheirTags() {
        SKIP_WITHOUT_FFMPEG();
        for (const QString name : {"joined.mp3", "joined.aac"}) {
            encode((name.endsWith("aac") ? "-write_id3v2 1 " : "") + ("-metadata comment=" + QString(20000, 'x')),
                   name);
            writeFile(path(name), bytes(name).repeated(2));
            VERIFY_NEAR(read(name).seconds(), 24, 0.1);
            QCOMPARE(m_warning.message, "");
        }
    }

    void everyLinkOfAnOggChainIsRead() {
        writeAudio(path("1.ogg"), beeps(2));
        writeAudio(path("2.ogg"), beeps(2, 32000));
        writeAudio(path("3.opus"), beeps(2, 48000));
        writeFile(path("chain.ogg"), bytes("1.ogg").repeated(20) + bytes("2.ogg") + bytes("3.opus") + bytes("1.ogg"));
        VERIFY_NEAR(AudioReader(path("chain.ogg")).info().seconds(), 46, 0.02);
        const AudioBuffer audio = read("chain.ogg");
        QCOMPARE(beepTimes(audio).size(), 46U);
        verifyClock(audio, 45, 0.003);
        QCOMPARE(m_warning.message, "");
    }

    void aLinkThatCannotBeDecodedKeepsItsTime() {
        writeAudio(path("1.ogg"), beeps(4));
        writeAudio(path("2.ogg"), beeps(4));
        writeFile(path("chain.ogg"), bytes("1.ogg") + bytes("2.ogg").sliced(20) + bytes("1.ogg"));
        verifyClock(read("chain.ogg"), 11, 0.05);
        VERIFY_CONTAINS(m_warning.message, "at 4.00 s it is damaged");
    }

    void soundPastAStaleSizeIsRead_data() {
        QTest::addColumn<SampleFormat>("format");
        QTest::addColumn<int>("statedBytes");
        QTest::newRow("zero.wav") << SampleFormat::Int16 << 0;
        QTest::newRow("stale.wav") << SampleFormat::Int16 << 88200;
        QTest::newRow("24-bit.wav") << SampleFormat::Int24 << 132300;
        QTest::newRow("float.wav") << SampleFormat::Float32 << 4;
        QTest::newRow("stale.aiff") << SampleFormat::Int16 << 88200;
    }

    void soundPastAStaleSizeIsRead() {
        QFETCH(SampleFormat, format);
        QFETCH(int, statedBytes);
        const QString name = QTest::currentDataTag();
        writeAudio(path(name), beeps(4), format);
        const AudioBuffer whole = read(name);
        QByteArray file = bytes(name);
        if (const qsizetype size = file.indexOf("data") + 4; name.endsWith("wav")) {
            qToLittleEndian<qint32>(statedBytes, file.data() + size);
            qToLittleEndian<qint32>(size - 4 + statedBytes, file.data() + 4);
        } else {
            qToBigEndian<qint32>(statedBytes + 8, file.data() + file.indexOf("SSND") + 4);
            qToBigEndian<qint32>(statedBytes / 2, file.data() + file.indexOf("COMM") + 10);
        }
        writeFile(path(name), file);
        QVERIFY(read(name).samples == whole.samples);
        VERIFY_CONTAINS(m_warning.message, "header was not finished");
        QVERIFY(!m_warning.isLoss);

        AudioReader reader(path(name));
        QCOMPARE(std::pair(reader.info().length, reader.info().format), std::pair(whole.length(), format));
        std::vector<float> block(100);
        reader.seek(150000);
        reader.read(block);
        QVERIFY(std::ranges::equal(block, std::span(whole.samples).subspan(150000, 100)));
    }

    void compressedSoundPastAStaleSizeIsRead() {
        SKIP_WITHOUT_FFMPEG();
        encode("-c:a adpcm_ima_wav", "adpcm.wav");
        QByteArray file = bytes("adpcm.wav");
        const qsizetype size = file.indexOf("data") + 4;
        qToLittleEndian<qint32>(20480, file.data() + size);
        qToLittleEndian<qint32>(size - 4 + 20480, file.data() + 4);
        writeFile(path("adpcm.wav"), file);
        verifyClock(read("adpcm.wav"), 11, 0.001);
    }

    void metadataAfterTheSoundIsNoSound() {
        const QByteArray picture(50000, 'x');
        for (const QByteArray& trailer : {QByteArray("id3 \x50\xC3\0\0", 8) + picture, "ID3\x04" + picture}) {
            writeFile(path("tagged.wav"), bytes("beeps.wav") + trailer);
            QCOMPARE(read("tagged.wav").seconds(), 12.0);
            QCOMPARE(m_warning.message, "");
        }
    }

    void joinedWavFilesAreAllRead() {
        writeFile(path("twice.wav"), bytes("beeps.wav").repeated(2));
        verifyClock(read("twice.wav"), 23, 0.0001);
        QCOMPARE(m_warning.message, "");
    }

    void joinedFlacFilesSayWhatIsLeftOut() {
        writeAudio(path("once.flac"), beeps(4));
        writeFile(path("twice.flac"), bytes("once.flac").repeated(2));
        read("twice.flac");
        VERIFY_CONTAINS(m_warning.message, "ends at 4.00 s, and about");
        QVERIFY(m_warning.isLoss);
        writeFile(path("padded.flac"), bytes("once.flac") + QByteArray(70000, 0));
        read("padded.flac");
        QCOMPARE(m_warning.message, "");
    }

    void aGapInTheTimestampsIsSilence_data() {
        QTest::addColumn<QString>("codec");
        QTest::newRow("pcm.mkv") << "pcm_s16le";
        QTest::newRow("aac.mkv") << "aac";
        QTest::newRow("aac.mp4") << "aac";
        QTest::newRow("mp2.mts") << "mp2";
    }

    void aGapInTheTimestampsIsSilence() {
        SKIP_WITHOUT_FFMPEG();
        QFETCH(QString, codec);
        const QString name = QTest::currentDataTag();
        encode(dropout + " -muxdelay 0 -c:a " + codec, name);
        verifyClock(read(name), 11, 0.002);
        VERIFY_CONTAINS(m_warning.message, "timestamps skip 0.40 s");
        QVERIFY(!m_warning.isLoss);
        const SoundFlaws flaws = findFlaws(path(name));
        QCOMPARE(reopenGaps(1.5, flaws), 1.5);
        VERIFY_NEAR(reopenGaps(2.1, flaws), 2.5, 0.002);
    }

    void hitsAfterDamageKeepTheirTimes_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<double>("tolerance");
        for (const char* name : {"z.flac", "z.ogg", "z.opus", "z.m4a", "z.mka", "z.webm", "z.wma", "z.mpg"}) {
            QTest::newRow(name) << "" << 0.003;
        }
        QTest::newRow("z.mts") << "-muxrate 4M" << 0.003; // The hole is longer than the demuxer looks for its way.
        QTest::newRow("z.mp3") << "" << 0.003;
        QTest::newRow("z.ac3") << "" << 0.003;
        QTest::newRow("z.aac") << "" << 0.05;
        QTest::newRow("variable.mp3") << "-q:a 4" << 0.1;
    }

    void hitsAfterDamageKeepTheirTimes() {
        SKIP_WITHOUT_FFMPEG();
        QFETCH(QString, options);
        QFETCH(double, tolerance);
        const QString name = QTest::currentDataTag();
        encode(options, name);
        zeroOut(path(name), 0.5, 0.54);
        verifyClock(read(name), 11, tolerance);
        QVERIFY2(m_warning.message.contains(QRegularExpression(R"(at [56]\.\d\d s it is damaged; .*\d s of sound)")),
                 qPrintable(m_warning.message));
        QVERIFY(m_warning.isLoss);
    }

    void hitsAfterALostBeginningKeepTheirTimes() {
        SKIP_WITHOUT_FFMPEG();
        for (const char* name : {"s.flac", "s.ogg", "s.m4a", "s.mka"}) {
            encode("", name);
            const double before = beepTimes(read(name)).back();
            const double headers = name == QString("s.m4a") ? 44 : name == QString("s.flac") ? 8400 : 4700;
            zeroOut(path(name), headers / bytes(name).size(), 0.1);
            VERIFY_NEAR(beepTimes(read(name)).back(), before, 0.004);
            VERIFY_CONTAINS(m_warning.message, "it is damaged");
        }
    }

    void aFileThatIsCutShortSaysHowMuchIsMissing() {
        SKIP_WITHOUT_FFMPEG();
        for (const char* name : {"c.flac", "c.mp3", "c.m4a", "c.mka", "c.wv", "c.wav", "c.aiff"}) {
            encode(name == QString("c.m4a") ? "-movflags faststart" : "", name);
            writeFile(path(name), bytes(name).first(bytes(name).size() / 2));
            VERIFY_NEAR(read(name).seconds(), 6, 0.6);
            QVERIFY2(m_warning.message.contains(QRegularExpression(R"(ends at [56]\.\d\d s.* [56]\.\d\d s)")), name);
        }
    }

    void aFileThatShrinksWhileItIsReadIsReported() {
        SKIP_WITHOUT_FFMPEG();
        for (const char* name : {"t.wav", "t.flac", "t.ogg", "t.aac", "t.mts"}) {
            encode(name == QString("t.ogg") ? "-q:a 8" : "", name);
            AudioReader reader(path(name));
            QVERIFY(QFile::resize(path(name), bytes(name).size() * 3 / 4));
            m_warning = {{}, false};
            std::vector<float> samples;
            appendBlocks(samples, monoBlocks(reader, m_task));
            QVERIFY2(m_warning.isLoss, name);
            QVERIFY2(m_warning.message.contains(QRegularExpression(R"(ends at [89]\.\d\d s, and about [23]\.)")),
                     qPrintable(m_warning.message));
        }
    }

    void noDamageEverPassesForAShorterRecording() {
        SKIP_WITHOUT_FFMPEG();
        Random random(7);
        for (const char* name : {"r.flac", "r.ogg", "r.mp3", "r.m4a", "r.mka"}) {
            encode("-t 4", name);
            const QByteArray whole = bytes(name);
            for (int round = 0; round < 8; ++round) {
                writeFile(path(name), whole);
                const double from = random.uniform(0.25, 0.6);
                zeroOut(path(name), from, from + random.logUniform(0.001, 0.1));
                QVERIFY2(std::abs(read(name).seconds() - 4) < 0.05 || m_warning.isLoss, name);
            }
        }
    }

    void manyFlawsMakeAShortWarning() {
        SoundFlaws flaws;
        for (int second = 0; second < 100; ++second) {
            flaws.push_back({SoundFlaw::Kind::Damage, static_cast<double>(second), 0.25});
        }
        warnOfFlaws("a.mts", flaws, m_task);
        QCOMPARE(m_warning.message.count('\n'), 6);
        VERIFY_CONTAINS(m_warning.message, "23.50 s are missing in 94 other");
    }

    void aiffIsRefusedPastFourGibibytes() {
        const AudioInfo info{48000, 2, SampleCount{48000} * 3600 * 7, SampleFormat::Int16};
        VERIFY_CONTAINS(errorOf([&] { writeAudio(path("long.aiff"), info, [](const SampleSink&) {}); }), "4 GiB");
        QVERIFY(!QFile::exists(path("long.aiff")));
        writeAudio(path("long.wav"), info, [](const SampleSink& sink) { sink(std::vector<float>(2)); });
        QVERIFY(bytes("long.wav").startsWith("RF64"));
    }
};

QTEST_GUILESS_MAIN(TestFlawedAudio)
#include "test_flawed_audio.moc"
