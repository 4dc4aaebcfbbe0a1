#include "core/audio/drum_synth.h"
#include "core/audio/levels.h"
#include "core/audio/mono.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QStandardPaths>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

AudioBuffer clickAtOneSecond(int rateHz = 44100) {
    AudioBuffer audio{rateHz, 1, std::vector<float>(2 * static_cast<std::size_t>(rateHz))};
    mixInto(audio.samples, synthesiseClick(2, rateHz), rateHz);
    return audio;
}

double firstSoundSeconds(const AudioBuffer& mono) {
    const float level = peakOf(mono.samples) / 2;
    const auto found = std::ranges::find_if(mono.samples, [&](float sample) { return std::abs(sample) > level; });
    return static_cast<double>(found - mono.samples.begin()) / mono.rateHz;
}

AudioBuffer spread(const AudioBuffer& mono, const std::vector<float>& gains) {
    AudioBuffer audio{mono.rateHz, static_cast<int>(gains.size()), {}};
    for (const float sample : mono.samples) {
        for (const float gain : gains) {
            audio.samples.push_back(gain * sample);
        }
    }
    return audio;
}

} // namespace

class TestAudioFiles : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void everySampleFormatKeepsARamp_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<SampleFormat>("format");
        QTest::addColumn<double>("step");
        QTest::newRow("8 bits") << "a.wav" << SampleFormat::Int8 << 0x1p-7;
        QTest::newRow("16 bits") << "b.aiff" << SampleFormat::Int16 << 0x1p-15;
        QTest::newRow("24 bits") << "c.wav" << SampleFormat::Int24 << 0x1p-23;
        QTest::newRow("24-bit FLAC") << "d.FLAC" << SampleFormat::Int24 << 0x1p-23;
        QTest::newRow("32 bits") << "e.caf" << SampleFormat::Int32 << 0x1p-23;
        QTest::newRow("float") << "f.wav" << SampleFormat::Float32 << 0.0;
    }

    void everySampleFormatKeepsARamp() {
        QFETCH(QString, name);
        QFETCH(SampleFormat, format);
        QFETCH(double, step);
        AudioBuffer ramp{48000, 2, std::vector<float>(2000)};
        for (int index = 0; index < 2000; ++index) {
            ramp.samples[index] = (index - 1000) / 1013.0F;
        }
        writeAudio(m_folder.filePath(name), ramp, format);
        QCOMPARE(AudioReader(m_folder.filePath(name)).info().format, format);
        const AudioBuffer read = readAudio(m_folder.filePath(name));
        QCOMPARE(read.rateHz, 48000);
        QCOMPARE(read.samples.size(), ramp.samples.size());
        for (std::size_t index = 0; index < read.samples.size(); ++index) {
            VERIFY_NEAR(read.samples[index], ramp.samples[index], step / 2);
        }
    }

    void floatsKeepTheirPeaksAndLoseTheirNaNs() {
        const QString path = m_folder.filePath("float.wav");
        writeAudio(path, {44100, 1, {1.5F, NAN, -INFINITY, -0.25F}}, SampleFormat::Float32);
        QCOMPARE(readAudio(path).samples, (std::vector{1.5F, 0.0F, 0.0F, -0.25F}));
        writeAudio(path, {44100, 1, {1.5F, -1.5F}});
        QCOMPARE(readAudio(path).samples, (std::vector{32767 / 32768.0F, -1.0F}));
    }

    void encodedFilesKeepTheirTiming_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<double>("expectedSeconds");
        for (const char* name : {"tagged.mp3", "a.m4a", "a.ogg", "a.opus"}) {
            QTest::newRow(name) << name << QStringList() << 1.0;
        }
        QTest::newRow("video") << "a.mp4" << QStringList{"-f", "lavfi", "-i", "color=s=32x32:d=2", "-c:v", "mpeg4"}
                               << 1.0;
        // Nothing in this file tells of LAME's 576 samples of delay or the decoder's 529.
        QTest::newRow("untagged.mp3") << "untagged.mp3" << QStringList{"-write_xing", "0", "-q:a", "2"}
                                      << 1 + 1105 / 44100.0;
    }

    void encodedFilesKeepTheirTiming() {
        QFETCH(QString, name);
        QFETCH(QStringList, options);
        QFETCH(double, expectedSeconds);
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QSKIP("ffmpeg is not installed");
        }
        writeAudio(m_folder.filePath("click.wav"), clickAtOneSecond());
        QCOMPARE(
            runProgram("ffmpeg", QStringList{"-i", "click.wav"} + options + QStringList{name}, m_folder.path()).status,
            0);
        const AudioBuffer read = readMono(m_folder.filePath(name));
        VERIFY_NEAR(firstSoundSeconds(read), expectedSeconds, 0.001);
        VERIFY_NEAR(read.seconds(), 2, 0.07);
    }

    void seekingAgreesWithReading() {
        Random random(1);
        for (const char* name : {"seek.flac", "seek.ogg", "seek.mp3"}) {
            writeAudio(m_folder.filePath(name), synthesiseDrums(composeGroove(3), 3));
            const AudioBuffer whole = readAudio(m_folder.filePath(name));
            AudioReader reader(m_folder.filePath(name));
            for (int round = 0; round < 6; ++round) {
                const auto position = static_cast<SampleCount>(random.index(whole.length() - 100));
                std::vector<float> block(100);
                reader.seek(position);
                QCOMPARE(reader.read(block), 100);
                QVERIFY(std::ranges::equal(block, std::span(whole.samples).subspan(position, 100)));
            }
        }
    }

    void noChannelLayoutLosesTheSound() {
        const AudioBuffer click = clickAtOneSecond();
        QCOMPARE(toMono(spread(click, {1, 1})).samples, click.samples);
        QCOMPARE(toMono(spread(click, {1, -1})).samples, click.samples);
        const AudioBuffer lastOfSix = toMono(spread(click, {0, 0, 0, 0, 0, 1}));
        VERIFY_NEAR(peakOf(lastOfSix.samples), peakOf(click.samples) / 6, 1e-6);
        QCOMPARE(firstSoundSeconds(lastOfSix), 1.0);
    }

    void anyFileNameWorks() {
        makeFolder(m_folder.filePath("Bühne 太鼓"));
        for (const char* name : {"Bühne 太鼓/take#1.v2.wav", "Bühne 太鼓/take#1:%d.mp3"}) {
            writeAudio(m_folder.filePath(name), clickAtOneSecond());
            VERIFY_NEAR(firstSoundSeconds(readMono(m_folder.filePath(name))), 1, 0.001);
        }
    }

    void badFilesAreNamedWithTheirCause() {
        const QString path = m_folder.filePath("bad.flac");
        const auto error = [&] { return errorOf([&] { readAudio(path); }); };
        VERIFY_CONTAINS(error(), "bad.flac: No such file");
        writeFile(path, QByteArray());
        VERIFY_CONTAINS(error(), "bad.flac: the file is empty");
        writeFile(path, QByteArray("Dear diary,\n").repeated(100));
        VERIFY_CONTAINS(error(), "bad.flac: ");
        writeAudio(path, synthesiseDrums(composeGroove(3), 3));
        writeFile(path, readFile(path, mebibyte).left(30000));
        Warning loss{{}, false};
        readAudio(path, {.onWarning = [&](const Warning& warning) { loss = warning; }});
        VERIFY_CONTAINS(loss.message, "bad.flac: it is damaged or cut short");
        QVERIFY(loss.isLoss);
        writeAudio(m_folder.filePath("none.wav"), AudioBuffer());
        VERIFY_CONTAINS(errorOf([&] { readAudio(m_folder.filePath("none.wav")); }), "holds no sound");
        writeAudio(m_folder.filePath("slow.wav"), {1, 1, {0.5F}});
        VERIFY_CONTAINS(errorOf([&] { readAudio(m_folder.filePath("slow.wav")); }), "1 Hz is outside");
    }

    void aFailedWriteLeavesTheOldFile() {
        const QString path = m_folder.filePath("kept.wav");
        writeAudio(path, {44100, 1, {0.5F}});
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeAudio(path, AudioInfo(), [](const SampleSink& sink) {
                                     sink(std::vector<float>(100000));
                                     throw Cancelled();
                                 }));
        QCOMPARE(readAudio(path).samples, std::vector{0.5F});
        QCOMPARE(QDir(m_folder.path()).entryList({"kept*"}), QStringList{"kept.wav"});
    }

    void synthesisedHitsStartOnTime() {
        for (int voice = 0; voice <= static_cast<int>(SynthVoice::Cowbell); ++voice) {
            const std::array hits{SynthHit{0.5, static_cast<SynthVoice>(voice)}};
            const AudioBuffer audio = synthesiseDrums(hits, 1, 48000, voice);
            QCOMPARE(peakOf(std::span(audio.samples).first(24000)), 0.0F);
            VERIFY_NEAR(firstSoundSeconds(audio), 0.502, 0.002);
        }
    }
};

QTEST_GUILESS_MAIN(TestAudioFiles)
#include "test_audio_files.moc"
