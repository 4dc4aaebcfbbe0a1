#include "core/base/files.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"
#include "tests/support/testing.h"

using namespace flamlab;
using namespace flamlab::testing;

class TestAnnotation : public QObject {
    Q_OBJECT

private slots:
    void defaultMapKnowsEveryNotation() {
        const QMap<QString, QString> labelsOfDrum{
            {"KD", "kick,Bass Drum,bass_drum,BD,35,36,Kick 2,Acoustic Bass Drum"},
            {"SD", "Snare,snare drum,38,40,sd,sd-,rs,SDB,SDNS"},
            {"HH", "hi-hat,HiHat,hat,hats,open hi-hat,hihat_closed,Pedal Hi Hat,22,26,42,44,46,chh,OHH,PHH"},
            {"TT", "tom,Toms,Low Floor Tom,hi-mid tom,tom 1,41,43,45,47,48,50,58,lt,mtr,lmt,HIT,MHT,HFT,LFT"},
            {"CY", "cymbal,ride,Ride Bell,Crash Cymbal 2,49,51,52,53,55,57,59,rc3,cr1,spl2,RDB,CHC,SPC"},
            {"OT", "37,39,54,56,cs,cb,sticks,sweep,SST,TMB,side stick,clap,,didgeridoo,3"}};
        for (const auto& [drum, labels] : labelsOfDrum.asKeyValueRange()) {
            for (const QString& label : labels.split(',')) {
                QCOMPARE(label + ' ' + ClassMap().drumFor(label), label + ' ' + drum);
            }
        }
    }

    void aMapFileAddsToTheDefault() {
        const QByteArray json =
            R"({"format": "flamlab-class-map", "version": 1, "labels": {"56": "Bell", "Side-Stick": "sd", "TT": "OT"}})";
        for (const QByteArray& bytes : {json, QByteArray("56,Bell\nSide-Stick,sd\nTT,OT\n"),
                                        QByteArray("My map\nClass;Label;Note\nBell;56;a\nsd;Side-Stick;b\nOT;TT;c")}) {
            const ClassMap map = parseClassMap(bytes, "map");
            QCOMPARE(map.drums(), (QStringList{"KD", "SD", "HH", "TT", "CY", "Bell", "OT"}));
            QCOMPARE((QStringList{map.drumFor("56"), map.drumFor("side stick"), map.drumFor("lt"), map.drumFor("36"),
                                  map.drumFor("BELL")}),
                     (QStringList{"Bell", "SD", "OT", "KD", "Bell"}));
            QCOMPARE(map.midiNoteFor("Bell"), 56);
        }
        VERIFY_CONTAINS(errorOf([] { parseClassMap("56,Bell\n37\n", "map"); }), "line 2");
    }

    void aChangedMapKeepsWhatAPersonRelabelled() {
        Onsets onsets{{1, "OT", "cs"}, {2, "HH", "cs", 0, Provenance::Checked}, {3, "Bell", "56"}, {4, "Bell", ""}};
        ClassMap before;
        before.assign("56", "Bell");
        ClassMap after = before;
        after.assign("cs", "SD");
        after.removeDrum("Bell");
        after.reclassify(onsets, before);
        QCOMPARE(onsets[0].drum + onsets[1].drum + onsets[2].drum + onsets[3].drum, "SDHHOTOT");
    }

    void spansMergeAndSplit() {
        const std::vector<TimeSpan> spans = mergeSpans({{5, 6}, {1, 2}, {2, 3}, {4, 4}});
        QCOMPARE(spans, (std::vector<TimeSpan>{{1, 3}, {5, 6}}));
        QCOMPARE(subtractSpan(spans, {1.5, 2}), (std::vector<TimeSpan>{{1, 1.5}, {2, 3}, {5, 6}}));
        QVERIFY(spansContain(spans, 1) && !spansContain(spans, 3) && !spansContain(spans, 7));
    }

    void foldersPairByStem() {
        const QTemporaryDir root;
        const QString folder = root.filePath("Bühne 太鼓");
        makeFolder(folder + "/live");
        for (const char* name : {"take#1.v2.wav", "take#1.v2.mid", "take#1.v2.TXT", "b.flac", "b.mp3", "b.txt",
                                 "b.flam.json", "c.wav", "d.ADT.txt", "notes.pdf", "live/c.wav", "live/c.svl"}) {
            writeFile(folder + '/' + name, QByteArray());
        }
        QStringList listed;
        for (const RecordingFiles& files : listRecordings(folder, Search::Subfolders)) {
            listed << QStringList{files.name, files.audioPath, files.labelPath}.join('|').remove(folder + '/');
            QVERIFY(files.audioPath.isEmpty() || findLabelPath(files.audioPath) == files.labelPath);
        }
        QCOMPARE(listed, (QStringList{"b|b.flac|b.flam.json", "b|b.mp3|b.flam.json", "c|c.wav|", "d||d.ADT.txt",
                                      "live/c|live/c.wav|live/c.svl", "take#1.v2|take#1.v2.wav|take#1.v2.TXT"}));
        QCOMPARE(listRecordings(folder + '/').back().name, "take#1.v2");
        VERIFY_CONTAINS(errorOf([&] { listRecordings(folder + "/none"); }), "not a folder");
    }

    void beatFilesGiveBars() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("beats.txt"), "0.5\t3\n1.0\t1\n1.5\t2\n2.0\t3\n2.5\t1\n");
        QCOMPARE(readBeats(folder.filePath("beats.txt")), BeatGrid::inOneMetre({0.5, 1, 1.5, 2, 2.5}, 3, 1));
    }
};

QTEST_GUILESS_MAIN(TestAnnotation)
#include "test_annotation.moc"
