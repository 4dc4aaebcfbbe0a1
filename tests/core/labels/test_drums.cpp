#include "core/base/files.h"
#include "core/labels/label_files.h"
#include "tests/core/labels/label_samples.h"
#include "tests/support/released.h"
#include "tests/support/testing.h"

using namespace flamlab;
using namespace flamlab::testing;

namespace {

/// One hit for each of the labels, which have commas between them.
Onsets hitsLabelled(const QString& labels, const ClassMap& classMap = {}) {
    return parseLabels(("1\t" + QString(labels).replace(u',', "\n1\t")).toUtf8(), "take.txt", {classMap});
}

QString classesOf(const Onsets& onsets) {
    return summary(onsets).remove("1 ").remove(u',');
}

QString originalLabelsOf(const Onsets& onsets, const ClassMap& classMap = {}) {
    const QByteArray text = formatLabels("take.txt", onsets, {.originalLabels = true, .classMap = classMap});
    return QString(text).remove("1.000000\t").trimmed().replace(u'\n', u',');
}

Onset added(const char* drum, Articulation articulation = Articulation::None) {
    return {.seconds = 1, .drum = drum, .provenance = Provenance::Checked, .articulation = articulation};
}

} // namespace

class TestDrums : public QObject {
    Q_OBJECT

private slots:
    void everyWordMeansItsDrum_data() {
        QTest::addColumn<QString>("labels");
        const auto add = [](const char* meaning, const QString& labels) { QTest::newRow(meaning) << labels; };
        add("KD ", "Grosse caisse,Gr. caisse,Große Trommel,GROSSE TROMMEL,Bassdrum,キック,バスドラム,ﾊﾞｽﾄﾞﾗﾑ");
        add("SD ", "Caisse claire,C. claire,Kleine Trommel,スネア,スネアドラム,Electric Snare,38,SDG");
        add("SD rimshot", "Rimshot,snare_rimshot,rs,40,リムショット");
        add("HH ", "HH,Hi-Hat,Charleston,ハイハット,high hat");
        add("HH closed",
            "CH,CHH,42,22,Closed hi-hat,HiHat geschlossen,Charleston fermé,charleston ferme,クローズハイハット");
        add("HH open", "OH,ohh,46,26,Open hi-hat,Hi-Hat (half open),Offene Hi-Hat,Hi-Hat offen,Charleston "
                       "ouvert,オープン・ハイハット");
        add("HH pedal", "PHH,44,Pedal hi-hat,hihat_foot,Hi-Hat-Pedal,Charleston au pied,ペダルハイハット");
        add("TT ", "Toms,Tom 2,Rack tom,タム,Hängetom");
        add("TT high", "HT,HIT,48,50,High tom,Hohes Tom,Tom aigu,ハイタム");
        add("TT middle", "MT,MHT,lmt,45,47,Middle tom,Low-Mid Tom,Mittleres Tom,Tom médium,ミッドタム");
        add("TT floor", "LT,HFT,LFT,41,43,58,Floor tom,High Floor Tom,Standtom,Tom basse,フロアタム");
        add("CY ", "Cymbals,Becken,Cymbales,シンバル");
        add("CY ride", "Ride,Ride Cymbal 2,rc3,RDC,51,59,Ride-Becken,Cymbale ride,ライドシンバル");
        add("CY bell", "Ride bell,RDB,53,Ride-Glocke,Dôme de ride,ライドベル");
        add("CY crash", "Crash 2,cr1,CRC,49,57,Crashbecken,Cymbale crash,クラッシュ");
        add("CY china", "China,Chinese Cymbal,CHC,52,Cymbale chinoise,チャイナ");
        add("CY splash", "Splash,spl2,SPC,55,スプラッシュ");
        add("OT side stick", "Side stick,Cross-stick,cs,SST,37,サイドスティック");
        add("OT clap", "Hand Clap,CP,39,Klatschen,クラップ");
        add("OT cowbell", "Cowbell,CB,56,Kuhglocke,Cloche,カウベル");
        add("OT tambourine", "Tambourine,TMB,54,Tamburin,Tambourin,タンバリン");
        add("OT ", "Sonstige,Autres,その他,sticks,sweep");
    }

    void everyWordMeansItsDrum() {
        QFETCH(QString, labels);
        const ClassMap map;
        for (const QString& label : labels.split(u',')) {
            QVERIFY2(map.knows(label), qPrintable(label));
            QCOMPARE(label + ": " + map.drumFor(label) + u' ' + articulationName(map.articulationFor(label)),
                     label + ": " + QTest::currentDataTag());
        }
    }

    void otherWordsAreUnknown() {
        for (const char* label :
             {"C1", "c", "D#2", "delta", "hits", "3.6", "361", "open", "drums", "snare crash", ""}) {
            QVERIFY2(!ClassMap().knows(label), label);
        }
    }

    void everyRowIsFoundByWhatItWrites() {
        for (const DrumKind& kind : drumKinds()) {
            QCOMPARE(&kindOf(kind.drum, kind.articulation), &kind);
            QCOMPARE(kindNamed(kind.displayName), &kind);
            QCOMPARE(articulationNamed(articulationName(kind.articulation)), kind.articulation);
            QCOMPARE(ClassMap().drumFor(QString::number(kind.midiNotes.front())), kind.drum);
        }
        QCOMPARE(articulationNamed("Side-Stick"), Articulation::SideStick);
        QCOMPARE(articulationNamed("loud"), std::nullopt);
    }

    void theFilesOtherWordsTellEnstFromADrumMachine() {
        QCOMPARE(classesOf(hitsLabelled("bd,sd,chh,ch5,c1,c4,ch1")), "KD SD HH CY CY CY CY");
        QCOMPARE(articulationsOf(hitsLabelled("bd,ch5,c1,c4")), ", china, crash, ride");
        QCOMPARE(classesOf(hitsLabelled("BD,CHH,CH5,C1")), "KD HH CY CY");
        QCOMPARE(classesOf(hitsLabelled("c1,c1")), "CY CY");
        QCOMPARE(classesOf(hitsLabelled("BD,CH,SD,OH,C1")), "KD HH SD HH OT");
        QCOMPARE(classesOf(hitsLabelled("bd,ch,sd")), "KD HH SD");
        QCOMPARE(classesOf(hitsLabelled("C1,D1,F#1")), "OT OT OT");
        VERIFY_CONTAINS(describeUnknownLabels(hitsLabelled("kick,C1"), {}), R"("C1")");
    }

    void aChangedMapStillKnowsEnstsCymbals() {
        Onsets onsets = hitsLabelled("bd,c1,c1");
        onsets[1].provenance = Provenance::Checked;
        parseClassMap("c1,Crash\n", "map.csv").reclassify(onsets, {});
        QCOMPARE(classesOf(onsets), "KD Crash Crash");
    }

    void anArticulationGoesWithALabelOnlyWhereItFits() {
        const ClassMap map = parseClassMap("46,Open\n48,SD\ncs,SD\n47,Cowbell\n", "map.csv");
        const Onsets read = hitsLabelled("46,48,cs,47", map);
        QCOMPARE(articulationsOf(read), "open, , side stick, cowbell");
        Onsets moved = hitsLabelled("46,48,cs,47");
        map.reclassify(moved, {});
        QCOMPARE(moved, read);
        ClassMap().reclassify(moved, map);
        QCOMPARE(articulationsOf(moved), "open, high, side stick, middle");
    }

    void storedLabelsGainTheirArticulations() {
        Onsets onsets{{1, "HH", "ohh"}, {2, "CY", "c4"}, {3, "SD", "ohh"}, {4, "HH", ""}};
        ClassMap().articulate(onsets);
        QCOMPARE(articulationsOf(onsets), "open, ride, , ");
    }

    void addedHitsAreWrittenInTheWordsOfTheOthers() {
        using enum Articulation;
        const auto withAdded = [](const QString& labels) {
            Onsets onsets = hitsLabelled(labels);
            onsets.append_range(
                Onsets{added("KD"), added("SD"), added("HH"), added("HH", OpenHat), added("TT"), added("CY", Ride)});
            return originalLabelsOf(onsets).sliced(labels.size() + 1);
        };
        QCOMPARE(withAdded("bd,sd-,rc3,c1"), "bd,sd,chh,ohh,mt,rc3");
        QCOMPARE(withAdded("KD,SDG,CHH"), "KD,SD,CHH,OHH,MHT,RDC");
        QCOMPARE(withAdded("35,26"), "35,38,42,26,47,51");
        QCOMPARE(withAdded("Grosse caisse,Charleston"), "Grosse caisse,SD,Charleston,open hi-hat,TT,ride");

        Onsets edited = hitsLabelled("bd,chh,c1");
        edited[0].drum = "SD";
        edited[1].articulation = OpenHat;
        QCOMPARE(originalLabelsOf(edited), "sd,ohh,c1");
        QCOMPARE(originalLabelsOf({added("HH", OpenHat)}), "HH");
    }

    void aFirstVersionMapMeansWhatItMeant() {
        const ClassMap map = parseClassMap(R"({"format": "flamlab-class-map", "version": 1, "classes": ["Becken"],
            "labels": {"CH": "CY", "c1": "Ride", "side stick": "SD", "x": "Open hi-hat", "y": "bass drum"}})",
                                           "map.json");
        QCOMPARE(map.drums(), (QStringList{"KD", "SD", "HH", "TT", "CY", "Becken", "Ride", "Open hi-hat", "OT"}));
        QCOMPARE(classesOf(hitsLabelled("Becken,CH,C1,ride,51,side stick,37,open hi-hat,46,y", map)),
                 "Becken CY Ride Ride CY SD OT Open hi-hat HH KD");
    }

    void releasedMapsOpenWhole() {
        const auto classesUnder = [](const QString& name) {
            const ClassMap map = readClassMap(releasedFile("class-maps/" + name));
            return classesOf(hitsLabelled("ohh,46,rs,40,side stick,37,56,cb,mt,c1,shaker", map));
        };
        QCOMPARE(classesUnder("own-classes.json"), "Open hat HH SD SD SD OT Cowbell OT OT CY Shaker");
        QCOMPARE(classesUnder("merged.json"), "HH HH OT SD OT OT OT OT TT HH OT");
        QCOMPARE(classesUnder("table.csv"), "HH HH SD SD SD OT Cowbell OT OT CY OT");
    }

    void aBrokenJsonMapIsRefused() {
        const QByteArray good = R"({"format": "flamlab-class-map", "version": 1, "labels": {"side stick": "SD"}})";
        for (const char* path : {"map.json", "map.txt"}) {
            for (const QByteArray& bytes : QByteArrayList{
                     "// my map\n" + good, "# my map\n" + good, "map = " + good, "```json\n" + good + "\n```",
                     good.sliced(1), good.chopped(1), '[' + good + ']', R"([["side stick", "SD"]])",
                     QByteArray(good).replace('"', '\''), QByteArray(good).replace("1,", R"(1, "classes": "Bell",)")}) {
                VERIFY_CONTAINS(errorOf([&] { parseClassMap(bytes, path); }), path);
            }
        }
        VERIFY_CONTAINS(errorOf([] { parseClassMap("", "map.json"); }), "JSON");
        QCOMPARE(parseClassMap("side stick,SD\n", "map.json"), parseClassMap(good, "map.json"));
    }
};

QTEST_GUILESS_MAIN(TestDrums)
#include "test_drums.moc"
