#include "core/base/files.h"
#include "core/base/random.h"
#include "core/labels/csv_writer.h"
#include "core/labels/label_files.h"
#include "tests/core/labels/label_samples.h"
#include "tests/support/testing.h"

#include <QStringEncoder>
#include <clocale>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

QByteArray utf16(const QString& text) {
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
}

Onsets randomOnsets(Random& random) {
    const QStringList labels{"kick",       "38",   "Open Hi-Hat", "sd-", "=1+1", "a,b", "x;y",
                             "say \"hi\"", "<b>&", "太鼓",        "#1",  "%1",   "'@"};
    Onsets onsets(random.index(40));
    for (Onset& onset : onsets) {
        onset = {static_cast<double>(random.index(3000)) / 100,
                 {},
                 random.pick(labels),
                 static_cast<int>(random.index(128))};
    }
    ClassMap().classify(onsets);
    sortByTime(onsets);
    return onsets;
}

std::vector<LabelFormat> readableFormats() {
    std::vector<LabelFormat> formats = labelFormats();
    std::erase_if(formats, [](const LabelFormat& format) { return format.isChart; });
    return formats;
}

} // namespace

class TestLabelFormats : public QObject {
    Q_OBJECT

private slots:
    void everySpellingGivesTheSameHits_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("plain", "0.25\tkick\n1.5\tsnare\n");
        add("unsorted, no final newline", "1.5\t38\n0.25\t35");
        add("MDB", "0.250000 \t KD \n1.500000 \t SDG \n");
        add("ENST", "0.250 bd\n1.500 sd-\n");
        add("RBMA", "0.250\t0\n1.500\t1\n");
        add("Audacity, decimal commas", "0,25\t0,25\tkick\n\\\t40,0\t180,0\n1,5\t1,5\tsnare\n");
        add("Audacity, notes", "0.250000\t0.250000\t36\n1.500000\t1.500000\t38\n");
        add("semicolons", "Zeit;Instrument;;\r\n0,25;Bass Drum;;\r\n;;;\r\n1,5;SNARE;;\r\n");
        add("separator line", "sep=;\ntime;label\n0,25;kick\n1,5;snare\n");
        add("UTF-16", utf16("time\tlabel\r\n0,25\tkick\r\n1,5\tsnare\r\n"));
        add("old Mac", "0.25,kick\r1.5,snare\r");
        add("title", "Take 2, drums at 120 bpm\n\nTime,Label\n0.25,kick\n1.5,snare\n");
        add("title without header", "2024 session\n0.25\tkick\n1.5\tsnare\n");
        add("title about time", "Onset times of take 3\n0.25 kick\n1.5 snare\n");
        add("comment", "# time of each drum hit\n0.25 kick\n1.5 snare\n");
        add("swapped", "kick,0.25\nsnare,1.5\n");
        add("swapped notes", "36\t0.25\n38\t1.5\n");
        add("swapped, spaces", "bass drum, 0.25\nsnare, 1.5\n");
        add("row numbers", ",time,label\n0,0.25,kick\n1,1.5,snare\n");
        add("row numbers without header", "1,0.25,kick\n2,1.5,snare\n");
        add("quoted decimal commas", "\"0,25\",\"kick\"\n\"1,5\",\"snare\"\n");
        add("spaces and decimal commas", "0,25 bass drum\n1,5 snare\n");
        add("tabs and spaces", "0.25\tkick\n1.5 snare\n");
        add("end before start", "end,start,class\n0.5,0.25,kick\n2.0,1.5,snare\n");
        add("class and subclass", "0.25\tKD\tKD\n1.5\tSD\tSDG\n");
        add("end, note and velocity", "0.25,0.35,36,100\n1.5,1.6,38,90\n");
        add("extra text", "song,time,drum\nRock,0.25,kick\nRock,1.5,snare\n");
        add("milliseconds", "onset_ms,label\n250,kick\n1500,snare\n");
        add("milliseconds in brackets", "time (ms) label\n250 kick\n1500 snare\n");
        add("units", "250 ms\tkick\n1.5s\tsnare\n");
        add("NumPy", "2.500000000e-01 3.600000000e+01\n1.500000000e+00 3.800000000e+01\n");
        add("full width", "０．２５,ｋｉｃｋ\n1.5,snare\n");
        add("total", "label,time\nkick,0.25\nsnare,1.5\nTotal,1.75\n");
        add("two files joined", "time,label\n0.25,kick\n\xEF\xBB\xBFtime,label\n1.5,snare\n");
        add("REAPER", "#,Name,Start,End,Length,Color\nM1,kick,0:00.250,,,\nR1,\"snare\",0:01.500,0:02.5,1.0,FF8800\n");
        add("Sonic Visualiser notes", "0.25,36,0.1,0.8\n1.5,38,0.1,0.7\n");
        add("Sonic Visualiser notes from MIDI", "0.25,36,0.05,0.79,C2 - vel 100\n1.5,38,0.05,1,D2 - vel 127\n");
        add("the same with a header", "TIME,VALUE,DURATION,LEVEL,LABEL\n0.25,36,0.05,0.79,C2\n1.5,60,0.05,1,snare\n");
        add("svl notes", R"(<sv><data><model sampleRate="100" dataset="0" subtype="note" units=""/><dataset id="0">
            <point frame="25" value="36" level="0.79" label="C2 - vel 100"/><point frame="150" value="38" label=""/>
            </dataset></data></sv>)");
        add("articulations beside classes", "time,articulation,label\n0.25,,KD\n1.5,rimshot,SD\n");
        add("articulations alone", "time,articulation\n0.25,kick\n1.5,rimshot\n");
        add("svl", R"(<sv><data><model sampleRate="48000" resolution="512" dataset="0"/><dataset id="0">
            <point frame="12000" label="kick"/><point frame="72000" label="snare"/></dataset></data></sv>)");
        add("IDMT", "<instrumentRecording><transcription><event><onsetSec>0.25</onsetSec><instrument>KD</instrument>"
                    "</event><event><instrument>SD</instrument><onsetSec>1.5</onsetSec></event></transcription>"
                    "</instrumentRecording>");
        add("JAMS", R"({"annotations":[{"namespace":"beat","data":[{"time":1,"value":1,"confidence":NaN}]},
            {"namespace":"onset","data":{"time":[0.25,1.5],"value":["kick",38]}}]})");
        add("short TextGrid", "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n0 2 <exists> 2\n"
                              "\"TextTier\" \"kick\" 0 2 1 0.25 \"\"\n"
                              "\"IntervalTier\" \"x\" 0 2 2 0 1.5 \"\" 1.5 2 \"snare\"");
        add("a remark among the hits", "0.25 0\n# second verse\n1.5 1\n");
        add("a unit in a remark among the hits", "0.25 bd\n# ms fixed\n1.5 sd\n");
        add("a title like a unit", "Ms Jackson\n0.25 bd\n1.5 sd\n");
        add("numbered rows", "#1,0.25,kick\n#2,1.5,snare\n");
        add("German milliseconds", "Millisekunden;Instrument\n250;kick\n1500;snare\n");
        add("the end before the start", "Ende;Anfang;Instrument\n0,5;0,25;kick\n2,0;1,5;snare\n");
        add("numbered onsets", "Onset #,Time (s),Drum\n1,0.25,kick\n2,1.5,snare\n");
        add("a strength before the time", "onset_strength,onset_time,label\n0.3,0.25,kick\n0.9,1.5,snare\n");
        add("an interval before the time", "delta_time,time,label\n0.25,0.25,kick\n1.25,1.5,snare\n");
        add("since the start", "seconds_since_start,note,velocity\n0.25,36,100\n1.5,38,90\n");
        add("a numbered sample", "hit_time,label,sample\n0.25,kick,3\n1.5,snare,7\n");
        add("a position in the bar", "abs_time,position,label\n0.25,0.5,kick\n1.5,0.25,snare\n");
        add("R", "\"time\"\t\"label\"\n\"1\"\t0.25\t\"kick\"\n\"2\"\t1.5\t\"snare\"\n");
        add("a row of units", "time,label\nms,\n250.0,kick\n1500.0,snare\n");
        add("note-offs", "time,type,note\n0.25,note_on,36\n0.3,note_off,36\n1.5,note_on,38\n");
        add("a track number in the title", "01 Rock\n0.25 kick\n1.5 snare\n");
        add("a tempo as the title", "120 BPM\n0.25 kick\n1.5 snare\n");
        add("MIDI, running status", midi(0, "01e0", {"8170 992464 00 2400 00 ff0100 8930 2650 00 903c40"}));
        add("MIDI, timecode", midi(0, "e728", {"817a 902464 8962 2650"}));
        add("MIDI, patterns in turn", midi(2, "0002", {"01 992464", "05 992664"}));
    }

    void everySpellingGivesTheSameHits() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(summary(parseLabels(bytes, "take.txt")), "0.25 KD, 1.5 SD");
    }

    void readsTablesThatResembleOthers() {
        const auto read = [](const QByteArray& bytes) { return summary(parseLabels(bytes, "take.txt")); };
        QCOMPARE(read(""), "");
        QCOMPARE(read("time,label\n"), "");
        QCOMPARE(read("0,125\n1,5\n2\n"), "0.125 OT, 1.5 OT, 2 OT");
        QCOMPARE(read("time,note\n0,36\n1,38\n"), "0 KD, 1 SD");
        QCOMPARE(read("0\t0.5\tkick\n1\t1.5\tsnare\n3\t3.5\tkick\n"), "0 KD, 1 SD, 3 KD");
        QCOMPARE(read("0.5\t1\n1.0\t2\n1.5\t3\n"), "0.5 OT, 1 OT, 1.5 OT");
        QCOMPARE(read("0.5\n0.75\n1.0,kick\n"), "0.5 OT, 0.75 OT, 1 KD");
        QCOMPARE(read("0.5\tHi-Hat (open)\n1.5\tTom, low\n"), "0.5 HH, 1.5 TT");
        QCOMPARE(read("1.234,5;kick\n1:02:03,5;hat\n"), "1234.5 KD, 3723.5 HH");
        QCOMPARE(summary(parseLabels("22050\n88200\n", "take.csv", {.rateHz = 44100})), "0.5 OT, 2 OT");
        QCOMPARE(read("0.5\t36\n1.5\t38\n2.5\tride\n"), "0.5 KD, 1.5 SD, 2.5 CY");
        QCOMPARE(read("0 start\n0.5 kick\n"), "0 OT, 0.5 KD");
        QCOMPARE(parseLabels("time,label,velocity\n1,kick,0.5\n2,kick,1.0\n", "take.txt"),
                 (Onsets{{1, "KD", "kick", 64}, {2, "KD", "kick", 127}}));
        QCOMPARE(parseLabels("0.5\t26\t99\n", "take.txt"),
                 (Onsets{{0.5, "HH", "26", 99, Provenance::Imported, Articulation::OpenHat}}));
    }

    void theRecordingsRateDoesNotTurnOtherUnitsIntoSamples() {
        const auto read = [](const QByteArray& bytes, double rateHz = 44100) {
            return summary(parseLabels(bytes, "take.csv", {.rateHz = rateHz}));
        };
        QCOMPARE(read("1,kick\n2,snare\n"), "1 KD, 2 SD");
        QCOMPARE(read("0,125\n1,5\n"), "0.125 OT, 1.5 OT");
        QCOMPARE(read("22050,36\n44100,38\n"), "0.5 KD, 1 SD");
        VERIFY_CONTAINS(errorOf([&] { read("Time (min),Drum\n0.25,kick\n0.5,snare\n"); }), "times in seconds");
        QCOMPARE(read("250,kick\n500,snare\n", 1000), "0.25 KD, 0.5 SD");
        VERIFY_CONTAINS(errorOf([&] { read("250,kick\n500,snare\n"); }), "milliseconds");
        VERIFY_CONTAINS(errorOf([&] { read("0,25,kick\n1,5,snare\n"); }), "decimal mark");
        VERIFY_CONTAINS(errorOf([&] { read("0.5,kick\n", 1e30); }), "range");
    }

    void theRecordingTellsWhenItsRateIsNotTheUnit() {
        const auto read = [](const QByteArray& bytes) {
            return summary(parseLabels(bytes, "take.csv", {{}, 44100, 10}));
        };
        QCOMPARE(read("22050,kick\n88200,snare\n"), "0.5 KD, 2 SD");
        VERIFY_CONTAINS(errorOf([&] { read("4000,kick\n8000,snare\n"); }), "samples or milliseconds");
        VERIFY_CONTAINS(errorOf([&] { read("frame,label\n50,kick\n100,snare\n"); }), "frames per second");
    }

    void aClassMapsHeaderSaysWhichColumnIsTheClass() {
        const ClassMap expected = parseClassMap("side stick,SD\n", "map.csv");
        QCOMPARE(parseClassMap("note,class\nside stick,SD\n", "map.csv"), expected);
        QCOMPARE(parseClassMap("Class;Name\nSD;side stick\n", "map.csv"), expected);
    }

    void otherHitsDoNotComeBackFromMidiAsAUsersClass() {
        const ClassMap classMap = parseClassMap("56,Cowbell\n", "map.csv");
        const QByteArray bytes = formatLabels("take.mid", {{0.5, "OT"}, {1, "Cowbell"}}, {.classMap = classMap});
        QCOMPARE(summary(parseLabels(bytes, "take.mid", {classMap})), "0.5 OT, 1 Cowbell");
    }

    void aClassMapMayNameABuiltInClassByItsSynonym() {
        const ClassMap classMap = parseClassMap("grosse caisse,BD\ncaisse claire,Snare drum\n51,Ride\n", "map.csv");
        QCOMPARE(summary(parseLabels("0.5,Grosse caisse\n1.5,Caisse claire\n2.5,51\n", "take.csv", {classMap, {}})),
                 "0.5 KD, 1.5 SD, 2.5 Ride");
    }

    void labelsNeverTakeTheNameOfRecordingOrDocument() {
        for (const char* path : {"song.WAV", "song.flam.json"}) {
            VERIFY_CONTAINS(errorOf([&] { formatLabels(path, {}, {.format = "jams"}); }), "another name");
        }
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& message) {
            QTest::newRow(name) << bytes << message;
        };
        add("two lists", "time,label,time,label\n0.25,kick,1.5,snare\n", "side by side");
        add("typo", "0.25\tkick\n\nO.5\tsnare\n", "line 3");
        add("typo in the first line", "O.25\tkick\n0.5\tsnare\n", "line 1");
        add("spreadsheet error", "0.25,kick\n#VALUE!,snare\n", "line 2");
        add("not a number", "nan\n0.5\n", "line 1");
        add("negative", "-0.5\tkick\n", "line 1");
        add("too late", "1.5e9\tkick\n", "100 hours");
        add("prose", "Dear all,\nhere are the labels\n", "expected a time");
        add("samples", "45678\n123239\n", "--rate");
        add("frames", "FRAME,LABEL\n12,kick\n", "--rate");
        add("time or note", "0,36\n1,38\n", "header");
        add("commas twice over", "0,25,kick\n1,5,snare\n", "decimal mark");
        add("thousands", "0.25\tkick\n1,250\tsnare\n", "thousands");
        add("bars", "#,Name,Start\nM1,kick,2.1.00\n", "bars");
        add("long numbering", "0.5\t0\n1.0\t2\n1.5\t7\n", "class map");
        add("grid", "time,kick,snare\n0.5,1,0\n", "column for each drum");
        add("two drums in a row", "0.5,kick\n1.0,snare,hi-hat\n", "line 2");
        add("a row for each drum", "kick,0.5,1,1.5,2\nsnare,0.75,1.25\n", "several hits");
        add("all times in a row", "0.5 1.0 1.5 2.0\n", "several hits");
        add("beats", "beat,label\n1,kick\n2.5,snare\n", "seconds");
        add("beat numbers", "Beat number,Drum\n1,kick\n2.5,snare\n", "seconds");
        add("minutes", "min,drum\n0.25,kick\n0.5,snare\n", "seconds");
        add("minutes and seconds", "Minute,Second,Drum\n0,59.5,kick\n1,0.5,snare\n", "one column");
        add("two annotators", R"({"annotations": [{"namespace": "onset", "data": [{"time": 1, "value": "kick"}]},
            {"namespace": "onset", "data": [{"time": 1, "value": "Kick"}]}]})",
            "same drums");
        add("legacy encoding", "0.5\tgro\xDF\n", "UTF-8");
        add("cut XML", "<sv><data><model sampleRate=\"1\"", "line 1");
        add("other XML", "<html/>", "neither");
        add("other JSON", "{}", "JAMS");
        add("cut MIDI", midi(0, "01e0", {"00 992464"}).chopped(3), "cut short");
        add("cut TextGrid", "\"ooTextFile\" \"TextGrid\" 0 2 1 \"TextTier\" \"a\" 0 2 9e99", "cut short");
    }

    void refusalsNameTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString error = errorOf([&] { parseLabels(bytes, "take.txt"); });
        VERIFY_CONTAINS(error, "take.txt");
        VERIFY_CONTAINS(error, message);
    }

    void everyFormatReadsBackWhatItWrote() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const Onsets written = randomOnsets(random);
            for (const LabelFormat& format : readableFormats()) {
                const bool original = round % 2 == 0;
                const QByteArray bytes = formatLabels("x", written, {.format = format.id, .originalLabels = original});
                const bool holdsMore = format.id == "csv" || format.id == "jams";
                const auto hits = [&](const Onsets& onsets) {
                    QStringList list;
                    for (const Onset& onset : onsets) {
                        list << QString::number(onset.seconds, 'f', 3) + onset.drum +
                                    (original && format.id != "midi" ? onset.label : "") +
                                    (holdsMore ? articulationName(onset.articulation) + QString::number(onset.velocity)
                                               : "");
                    }
                    list.sort();
                    return format.id + ' ' + list.join(' ');
                };
                QCOMPARE(hits(parseLabels(bytes, "x." + format.suffix)), hits(written));
            }
        }
    }

    void damagedFilesGiveValidOnsetsOrAnError() {
        Random random(2);
        int readable = 0;
        for (int round = 0; round < 900; ++round) {
            QByteArray bytes =
                formatLabels("x", randomOnsets(random), {.format = random.pick(readableFormats()).id}) + ' ';
            bytes[static_cast<qsizetype>(random.index(bytes.size()))] = random.pick("0189-e.,;\"\t\n\x7f\xff");
            try {
                for (const Onset& onset :
                     parseLabels(random.chance(0.3) ? bytes.first(bytes.size() / 2) : bytes, "x")) {
                    QVERIFY(onset.seconds >= 0 && onset.seconds <= maximumLabelSeconds && !onset.drum.isEmpty());
                }
                ++readable;
            } catch (const Error& error) {
                QVERIFY(error.message().startsWith("x: "));
            }
        }
        QVERIFY(readable > 100);
    }

    void textIsTheSameInAnyLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        std::setlocale(LC_ALL, "de_DE.UTF-8"); // Where it is installed.
        const Onsets onsets = parseLabels("1234.5\tkick\n0.5\tcowbell\n", "x.txt");
        const QByteArray text = formatLabels("x.txt", onsets);
        const QByteArray audacity = formatLabels("x.txt", onsets, {.format = "audacity", .originalLabels = true});
        std::setlocale(LC_ALL, "C");
        QLocale::setDefault(QLocale::c());
        QCOMPARE(text, "0.500000\tOT\n1234.500000\tKD\n");
        QCOMPARE(audacity, "0.500000\t0.500000\tcowbell\n1234.500000\t1234.500000\tkick\n");
    }

    void aRelabelledHitIsNotExportedUnderItsOldLabel() {
        QCOMPARE(formatLabels("x.txt", {{1, "SD", "kick"}}, {.originalLabels = true}), "1.000000\tSD\n");
    }

    void noteLayersKeepTheirVelocities() {
        const Onsets expected{{0.5, "KD", "36", 100}, {1.5, "SD", "38", 64}};
        QCOMPARE(parseLabels("0.5,36,0.05,0.78125,C2 - vel 100\n1.5,38,0.05,0.5\n", "notes.csv"), expected);
        QCOMPARE(parseLabels(R"(<sv><data><model sampleRate="2" dataset="0" subtype="note" units="MIDI Pitch"/>
            <dataset id="0"><point frame="1" value="36" level="0.78125" label="C2 - vel 100"/>
            <point frame="3" value="38" level="0.5" label=""/></dataset></data></sv>)",
                             "notes.svl"),
                 expected);
    }

    void aRetypedNoteLabelKeepsItsVelocity() {
        QCOMPARE(parseLabels("0.5,36,0.05,0.78125,C2\u00a0– vel\u00a0100\n", "notes.csv").at(0).velocity, 100);
    }

    void timesMayStandBesideAnEmptyColumn() {
        QCOMPARE(summary(parseLabels("0,5;\n1;\n1,25;\n", "x.csv")), "0.5 OT, 1 OT, 1.25 OT");
    }

    void beatsAreWrittenBesideTheHits() {
        const QTemporaryDir folder;
        const BeatGrid grid{{0, 0.5, 1, 1.5, 2, 2.25, 2.5, 2.75, 3, 3.25}, {{0, {2, 4}}, {4, {3, 8}}}};
        const BeatGrid inQuarters{grid.seconds, {{0, {2, 4}}, {4, {3, 4}}}};
        for (const auto& [name, expected] : std::map<QString, BeatGrid>{
                 {"a.jams", grid}, {"a.mid", grid}, {"a.svl", inQuarters}, {"a.TextGrid", inQuarters}}) {
            const QString path = folder.filePath(name);
            writeLabels(path, {{0.75, "KD"}, {3.125, "SD"}}, {.beats = grid, .rateHz = 48000});
            QCOMPARE(summary(readLabels(path)), "0.75 KD, 3.125 SD");
            QCOMPARE(readOwnBeats(path), expected);
            writeLabels(path, {{0.75, "KD"}, {3.125, "SD"}});
            QCOMPARE(readOwnBeats(path), BeatGrid());
        }
        QCOMPARE(readBeats(folder.filePath("a.TextGrid")).seconds, (std::vector{0.75, 3.125}));
        VERIFY_CONTAINS(errorOf([&] { readBeats(folder.filePath("a.mid")); }), "without a beat grid");
    }

    void csvHasAColumnForArticulations() {
        QCOMPARE(formatLabels("x.csv", parseLabels("0.5 bd\n1 ohh\n1.5 cs\n", "x.txt")),
                 "time,label,articulation\n0.500000,KD,\n1.000000,HH,open\n1.500000,OT,side stick\n");
        QCOMPARE(articulationsOf(parseLabels("0.5\tHH\tOHH\n1\tCY\tRDB\n", "x.txt")), "open, bell");
        QCOMPARE(articulationsOf(parseLabels("time;label;Articulation\n0,5;HH;Pedal\n1;KD;open\n", "x.csv")),
                 "pedal, ");
    }

    void theBeatsOfAJamsFileAreNotItsHits() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("song.jams");
        const QByteArray hits = R"({"namespace": "onset", "data": [{"time": 0.75, "value": "HH"}]})";
        writeFile(path, R"({"annotations": [)" + hits + R"(, {"namespace": "beat",
            "data": {"time": [0.5, 1, 1.5, 2, 2.5], "value": [3, 1, 2, 3, 1]}}]})");
        QCOMPARE(readBeats(path), BeatGrid::inOneMetre({0.5, 1, 1.5, 2, 2.5}, 3, 1));
        QCOMPARE(summary(readLabels(path)), "0.75 HH");

        writeLabels(path, {}, {.beats = readBeats(path)});
        QCOMPARE(readBeats(path), BeatGrid::inOneMetre({0.5, 1, 1.5, 2, 2.5}, 3, 1));
        QCOMPARE(summary(readLabels(path)), "");

        writeFile(path, R"({"annotations": [)" + hits + "]}");
        VERIFY_CONTAINS(errorOf([&] { readBeats(path); }), R"(no "beat" annotation)");
    }

    void aDocumentMayBeLargerThanALabelFile() {
        const QTemporaryDir folder;
        const QByteArray padding((maximumLabelFileMiB + 1) * mebibyte, ' ');
        writeFile(folder.filePath("a.flam.json"), R"({"format": "flamlab-annotation", "version": 1, "done": true,
            "onsets": [[0.5, "KD", "bd", 0, "imported"]]})" +
                                                      padding);
        QCOMPARE(summary(readLabels(folder.filePath("a.flam.json"))), "0.5 KD");
        writeFile(folder.filePath("a.txt"), "0.5\tbd\n" + padding);
        VERIFY_CONTAINS(errorOf([&] { readLabels(folder.filePath("a.txt")); }), "64 MiB");
    }

    void aTableWithTooManyCellsIsRefused() {
        const QByteArray table = QByteArray("0.5,a,b,c,d\r\n").repeated(2'000'001);
        VERIFY_CONTAINS(errorOf([&] { parseLabels(table, "big.csv"); }), "cells");
    }

    void csvTextCannotBecomeAFormula() {
        CsvWriter csv;
        csv.text("=1+1").text(" @x").text("-2,\"").text("sd-").number(-0.5, 1).number(NAN).endRow();
        QCOMPARE(csv.bytes(), "'=1+1,' @x,\"'-2,\"\"\",sd-,-0.5,\n");
    }

    void readsOtherProgramsFiles() {
        SKIP_WITHOUT_DATA();
        const std::vector<std::tuple<QString, std::size_t, QString>> files{
            {"audacity/audacity_labels_de.txt", 2, "43352.82405 OT"},
            {"audacity/audacity_labels_empty_value.txt", 3, "1 OT"},
            {"enst/048_phrase_afro_simple_slow_mallets.txt", 15, "0.458 TT"},
            {"idmt/RealDrum01_00#KD.svl", 23, "0.09179138322 KD"},
            {"idmt/RealDrum01_00#MIX.xml", 86, "0.08585 HH"},
            {"jams/transcription_ref.jams", 4, "0.1 OT"},
            {"jams/valid.jams", 32, "0.6775 OT"},
            {"madmom/sample.onsets", 15, "0.0943 OT"},
            {"mdb/MusicDelta_Rockabilly_subclass.txt", 144, "0 KD"},
            {"midi/test-all-gm-percussion.mid", 183, "0 OT"},
            {"midi/test-running-status-metaevent.mid", 8, "0 OT"},
            {"praat/bobby_words_with_newlines_longfile_elan.TextGrid", 9, "0.06469123242 OT"},
            {"praat/mary_longfile.TextGrid", 22, "0.3154201182 OT"},
            {"sv-csv/model-type-1d-seconds-header.csv", 5, "3.2 OT"},
            {"sv-csv/notes.csv", 8, "0.02 OT"},
            {"sv-svl/instants.svl", 40, "0.01160416667 OT"}};
        for (const auto& [name, count, first] : files) {
            const Onsets onsets = readLabels(dataFile("label-files/" + name));
            QCOMPARE(onsets.size(), count);
            QCOMPARE(summary({onsets.front()}), first);
        }
    }
};

QTEST_GUILESS_MAIN(TestLabelFormats)
#include "test_label_formats.moc"
