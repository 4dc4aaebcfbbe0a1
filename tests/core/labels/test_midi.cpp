#include "core/base/files.h"
#include "core/base/random.h"
#include "core/labels/label_files.h"
#include "core/labels/midi_file.h"
#include "tests/core/labels/label_samples.h"
#include "tests/support/testing.h"

using namespace flamlab;
using namespace flamlab::testing;

namespace {

/// Two ticks make a quarter, so at the default tempo a tick is 0.25 s.
QByteArray song(const QByteArrayList& tracks) {
    return midi(1, "0002", tracks);
}

QByteArray named(const QByteArray& name) {
    return "00ff03" + (char(name.size()) + name).toHex();
}

/// A kick at 0.25 s and a snare at 0.5 s, on a channel counted from 0 in hexadecimal.
QByteArray kickAndSnare(char channel) {
    return QByteArray("01 9x2464 01 9x2664").replace('x', channel);
}

/// On notes that a kit would play as a snare and a tom.
QByteArray bassLine(char channel) {
    return QByteArray("03 9x2864 01 9x2b64").replace('x', channel);
}

std::vector<double> barSeconds(const BeatGrid& grid) {
    std::vector<double> bars;
    for (int beat = 0; beat < std::ssize(grid.seconds); ++beat) {
        if (grid.placeInBar(beat) == 1) {
            bars.push_back(grid.seconds[beat]);
        }
    }
    return bars;
}

} // namespace

class TestMidi : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    BeatGrid beatsOf(const QByteArray& bytes) {
        writeFile(m_folder.filePath("beats"), bytes);
        return readBeats(m_folder.filePath("beats"));
    }

private slots:
    void onlyDrumPartsBecomeLabels_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArrayList& tracks) { QTest::newRow(name) << song(tracks); };
        const QByteArray gsReset = "00 f00a 41104212 40007f00 41f7";
        const QByteArray xgReset = "00 f008 43104c 00007e00 f7";
        add("channel 10", {kickAndSnare('9'), bassLine('0')});
        add("channel 10 in a file of one track", {named("Drums") + kickAndSnare('9') + bassLine('0')});
        add("General MIDI 2", {"00 b20078 00 c200" + kickAndSnare('2'), bassLine('0')});
        add("General MIDI 2, channel 10 melodic",
            {"00 b20078 00 c200" + kickAndSnare('2'), "00 b90079 00 c921" + bassLine('9')});
        add("XG", {xgReset + "00 b3007f" + kickAndSnare('3'), bassLine('0')});
        add("XG part mode", {"00 f008 43104c 08040702 f7" + kickAndSnare('4'), bassLine('0')});
        add("XG, a kit and then a bass",
            {"00 b3007f 00 c300" + kickAndSnare('3') + "01 b30000 00 c321" + bassLine('3')});
        add("GS on channel 11", {"00 f00a 41104212 401a1502 0ff7" + kickAndSnare('a'), bassLine('0')});
        add("GS on channel 1, set up last",
            {kickAndSnare('0'), bassLine('1'), "00 f00a 41104212 40111501 19f7", gsReset});
        add("GS, channel 10 melodic",
            {"00 f00a 41104212 40101500 1bf7" + bassLine('9'), named("Kit") + kickAndSnare('0')});
        add("GS has no kits in bank 127", {gsReset + "00 b0007f 00 c040" + bassLine('0'), kickAndSnare('9')});
        add("a bank leaves channel 10 a kit", {"00 b90000 00 c919" + kickAndSnare('9'), bassLine('0')});
        add("a second kit", {"01 992464", "00 f00a 41104212 401a1502 0ff7 02 9a2664", bassLine('0')});
        add("a second kit by name", {"01 992464", named("Percussion") + "02 912664", bassLine('0')});
        add("track names", {named("Drums") + kickAndSnare('0'), named("Bass") + bassLine('0')});
        add("German names", {named("Schlagzeug 1") + kickAndSnare('0'), named("Spur 2") + bassLine('0')});
        add("Japanese names", {named("ベース") + bassLine('0'), named("ドラム") + kickAndSnare('0')});
        add("a track for each drum",
            {named("Bass Drum") + "01 903c64", named("Snare") + "02 902464", named("Electric Bass") + bassLine('0')});
        add("steel drums", {named("Steel Drums") + bassLine('0'), named("Ch 2") + bassLine('1'), kickAndSnare('9')});
        add("one part", {named("Take 3"), kickAndSnare('0')});
        add("one part on the first program", {"00 c000" + kickAndSnare('0')});
        add("one part with a kit's program", {named("808 Drums") + "00 c019" + kickAndSnare('0')});
        const QByteArray plain = song({kickAndSnare('9')});
        QTest::newRow("RIFF") << "RIFF" + QByteArray(4, 0) + "RMIDDISP" + QByteArray::fromHex("01000000 2000") +
                                     "data" + char(plain.size()) + QByteArray(3, 0) + plain + "LIST";
    }

    void onlyDrumPartsBecomeLabels() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(summary(parseLabels(bytes, "song.mid")), "0.25 KD, 0.5 SD");
    }

    void aFileWithoutDrumsSaysSo() {
        for (const QByteArrayList& tracks :
             QList<QByteArrayList>{{named("Bass") + bassLine('1'), named("Piano") + bassLine('0')},
                                   {named("Bass") + kickAndSnare('0')},
                                   {"00 c021" + kickAndSnare('0')},
                                   {"00 c000 01 903064 01 903464"},
                                   {"00 b90079 00 c900" + kickAndSnare('9')}}) {
            VERIFY_CONTAINS(errorOf([&] { parseLabels(song(tracks), "song.mid"); }), "song.mid: the file has no drums");
        }
        QCOMPARE(parseLabels(song({named("Bass")}), "song.mid"), Onsets());
    }

    void theUserChoosesAmongUnclearTracks() {
        const QString path = m_folder.filePath("unclear.mid");
        writeFile(path, song({named("Tempo"), named("Take A") + bassLine('0'), named("Take B") + kickAndSnare('3')}));
        const QString error = errorOf([&] { readLabels(path); });
        VERIFY_CONTAINS(error, R"(which of its tracks are drums: 1 "Take A" (channel 1, 2 note)");
        VERIFY_CONTAINS(error, "--tracks");
        VERIFY_CONTAINS(tracksToChooseFrom(path).value(1), R"(2 "Take B" (channel 4)");
        QCOMPARE(summary(readLabels(path, {.midiTracks = {"2"}})), "0.25 KD, 0.5 SD");
        QCOMPARE(summary(readLabels(path, {.midiTracks = {"take b", "1"}})), "0.25 KD, 0.5 SD, 0.75 SD, 1 TT");
        VERIFY_CONTAINS(errorOf([&] { readLabels(path, {.midiTracks = {"3"}}); }), R"(no track "3")");

        writeFile(path, song({named("Kick") + "01 902464", named("Track 2") + "02 902664"}));
        QCOMPARE(tracksToChooseFrom(path).size(), 2);
        writeFile(path, song({kickAndSnare('9'), bassLine('0')}));
        QCOMPARE(tracksToChooseFrom(path), QStringList());
    }

    void tempoInAnyTrackCounts() {
        const MidiSong read =
            parseMidiFile(midi(1, "01e0", {"00 c221 8360 922464 8360 822400", "00 ff5103 0f4240"}), {});
        const MidiNote note = read.notes.at(0);
        QCOMPARE((std::vector{note.seconds, note.durationSeconds, note.quarters}), (std::vector{1.0, 1.0, 1.0}));
        QCOMPARE((std::vector{note.channel, note.program, note.note, note.velocity}), (std::vector{2, 33, 36, 100}));
    }

    void hitsAreWrittenWithTheNotesOfTheirArticulations() {
        const auto notes = [](const QByteArray& labels, const QByteArray& map = {}) {
            const ClassMap classMap = parseClassMap(map, "map.csv");
            const Onsets onsets = parseLabels("1 " + QByteArray(labels).replace(" ", "\n1 "), "x.txt", {classMap});
            QStringList numbers;
            for (const MidiNote& note :
                 parseMidiFile(formatLabels("x.mid", onsets, {.classMap = classMap}), {}).notes) {
                numbers << QString::number(note.note);
            }
            return numbers.join(u' ');
        };
        QCOMPARE(notes("bd sd rs chh ohh mt lt rc2 c4 cr1 c1 ch5 spl2 cs cb"),
                 "36 38 40 42 46 47 43 51 51 49 49 52 55 37 56");
        QCOMPARE(notes("PHH HIT RDB TMB clap HH TT CY"), "44 50 53 54 39 42 47 49");
        QCOMPARE(notes("22 26 35 59 70"), "42 46 36 51 70");
        QCOMPARE(notes("a b c", "a,Crash\nb,Open hi-hat\nc,Gong\n"), "49 46 62");
        QCOMPARE(notes("cs ohh 48 SD", "cs,SD\n46,Open\n48,SD\n"), "37 46 38 38");
    }

    void barsFollowTheTimeSignatures() {
        const QByteArray metres =
            song({"00 ff5804 01021808 02 ff5804 04021808 08 ff5804 07031808 07 ff5804 03021808 03 ff0100"});
        const BeatGrid grid = beatsOf(metres);
        QCOMPARE(barSeconds(grid), (std::vector{0.0, 0.5, 2.5, 4.25}));
        QCOMPARE(grid.metres, (std::vector<MetreChange>{{0, {1, 4}}, {1, {4, 4}}, {5, {7, 8}}, {12, {3, 4}}}));
        QCOMPARE(grid.seconds.at(6), 2.75);
        QCOMPARE(beatsOf(formatLabels("x.mid", {}, {.beats = grid})).metres, grid.metres);

        const BeatGrid jig = beatsOf(song({"00 ff5804 06031808 06 ff5804 06031808 06 ff0100"}));
        QCOMPARE(jig, (BeatGrid{{0, 0.75, 1.5, 2.25, 3}, {{0, {6, 8}}}}));
    }

    void placesInTheBarGiveChangesOfMetre() {
        const BeatGrid grid = beatsOf("1\t4\n2\t1\n3\t2\n4\t3\n5\t4\n6\t1\n7\t2\n8\t3\n9\t1\n10\t2\n");
        QCOMPARE(grid.metres, (std::vector<MetreChange>{{1, {4, 4}}, {5, {3, 4}}}));
        QCOMPARE(grid.placeInBar(0), 4);
    }

    void exportedMidiPutsBeatsOnQuarterNotes() {
        const BeatGrid beats = BeatGrid::inOneMetre({0.7, 1.3, 1.95, 2.5, 3.1}, 3, 1);
        const Onsets hits{{0.1, "HH"}, {1.3, "KD"}, {2.5, "SD"}, {90000, "KD"}};
        const MidiSong read = parseMidiFile(formatLabels("out.mid", hits, {.beats = beats}), {});
        QCOMPARE(read.signatures.back().metre, (Metre{3, 4}));
        QCOMPARE(read.notes[1].quarters, 3.0);
        QCOMPARE(read.notes[2].quarters, 5.0);
        for (std::size_t index = 0; index < hits.size(); ++index) {
            VERIFY_NEAR(read.notes[index].seconds, hits[index].seconds, 1e-4);
        }
    }

    void aSteadyGridIsOneTempoAndComesBackWhole() {
        BeatGrid grid;
        for (int beat = 0; beat < 400; ++beat) {
            grid.seconds.push_back(beat * 60.0 / 110);
        }
        const QByteArray bytes = formatLabels("x.mid", {{1, "KD"}}, {.beats = grid});
        QCOMPARE(parseMidiFile(bytes, {}).tempo.size(), 1);
        QCOMPARE(beatsOf(bytes).seconds.size(), 400);
        VERIFY_NEAR(beatsOf(bytes).seconds.back(), grid.seconds.back(), 0.0005);
    }

    void anyGridsBarsSurviveInMidi() {
        Random random(3);
        const std::vector<Metre> metres{{4, 4}, {3, 4}, {7, 8}, {6, 8}, {12, 8}, {2, 2}, {5, 16}};
        for (int round = 0; round < 200; ++round) {
            BeatGrid grid{{random.chance(0.5) ? 0 : random.uniform(0.1, 5)}, {}};
            while (grid.seconds.size() < 40) {
                grid.seconds.push_back(grid.seconds.back() + random.uniform(0.2, 0.8));
            }
            for (auto beat = static_cast<int>(random.index(4)); beat < 38;
                 beat += 1 + static_cast<int>(random.index(12))) {
                grid.metres.push_back({beat, random.pick(metres)});
            }
            std::vector<double> bars =
                barSeconds(beatsOf(formatLabels("x.mid", {}, {.beats = grid, .durationSeconds = 40})));
            std::vector<double> expected = barSeconds(grid);
            const auto isOutside = [&](double time) {
                return time < grid.seconds[0] + 0.01 || time > grid.seconds.back() + 0.01;
            };
            std::erase_if(bars, isOutside);
            std::erase_if(expected, isOutside);
            QCOMPARE(bars.size(), expected.size());
            for (std::size_t bar = 0; bar < bars.size(); ++bar) {
                VERIFY_NEAR(bars[bar], expected[bar], 1e-3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestMidi)
#include "test_midi.moc"
