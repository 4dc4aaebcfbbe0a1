#include "core/base/files.h"
#include "core/base/random.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"
#include "tests/support/released.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

/// A document as the first version wrote it.
Annotation firstVersion(const QByteArray& members) {
    return parseAnnotation(R"({"format": "flamlab-annotation", "version": 1, )" + members + '}', "old.flam.json");
}

} // namespace

class TestDocumentFile : public QObject {
    Q_OBJECT

private slots:
    void aDocumentReadsBackExactly() {
        Random random(1);
        Annotation annotation{.audioName = "Bühne \"太鼓\".wav",
                              .predictions = {{3, "KD", "", 0, Provenance::Predicted}},
                              .beats = {{0.5, 1.1, 1.7, 2, 2.3}, {{0, {1, 4}}, {1, {2, 4}}, {3, {7, 8}}}},
                              .thresholds = {{"bundled-01", {{"KD", 0.3F}, {"Bell", 0.07F}}}, {"cnn-02", {}}},
                              .rejected = {{1, "HH"}},
                              .dismissed = {{.seconds = 2, .drum = "SD", .id = 9000}},
                              .kept = {{4, "TT"}},
                              .declined = {{4, "KD"}}};
        annotation.classMap.assign("cow\\bell", "Bell");
        const QStringList labels{"", "bd", "a\n\"b\""};
        const QStringList words{"ohh", "ride", "kick"};
        for (OnsetId id = 1; id < 500; ++id) {
            Onsets named{{.label = random.pick(words)}};
            ClassMap().classify(named);
            annotation.onsets.push_back({random.uniform(0, 3600), random.pick(annotation.classMap.drums()),
                                         random.pick(labels), static_cast<int>(random.index(128)),
                                         random.chance(0.5) ? Provenance::Imported : Provenance::Checked,
                                         named.front().articulation, 3 * id});
        }
        sortByTime(annotation.onsets);
        for (unsigned flags = 0; flags < 16; ++flags) {
            annotation.complete = (flags & 1U) != 0;
            annotation.done = (flags & 2U) != 0;
            annotation.gapsClosed = (flags & 4U) != 0;
            annotation.checkedSpans.assign(flags / 8, {0.1, 2});
            QVERIFY(parseAnnotation(formatAnnotation(annotation), {}) == annotation);
        }
        QVERIFY(parseAnnotation(formatAnnotation({}), {}) == Annotation());
    }

    void theFileStatesItsLabelledTime() {
        const Onsets snare{{1, "SD", "", 0, Provenance::Checked}};
        VERIFY_CONTAINS(QString(formatAnnotation({.onsets = snare})), R"("labelled": "nothing")");
        VERIFY_CONTAINS(QString(formatAnnotation({.checkedSpans = {{0, 2}}})), R"("labelled": "spans")");
        VERIFY_CONTAINS(QString(formatAnnotation({.complete = true})), R"("labelled": "all")");
        VERIFY_CONTAINS(QString(formatAnnotation({.done = true})), R"("labelled": "all")");
    }

    void aNewerOrDamagedDocumentIsRefused() {
        const QByteArray good = formatAnnotation({.onsets = {{1.5, "KD"}}, .thresholds = {{"net", {{"KD", 0.25F}}}}});
        const auto errorWith = [&](const char* right, const char* wrong) {
            return errorOf([&] { parseAnnotation(QByteArray(good).replace(right, wrong), "a.flam.json"); });
        };
        VERIFY_CONTAINS(errorWith("\"version\": 2", "\"version\": 3"), "newer");
        VERIFY_CONTAINS(errorWith("1.5", "\"x\""), "entry 1 of \"onsets\"");
        VERIFY_CONTAINS(errorWith(R"("imported", "")", R"("imported", "sideways")"), "\"onsets\"");
        VERIFY_CONTAINS(errorWith("nothing", "some"), "\"labelled\"");
        VERIFY_CONTAINS(errorWith("[0,4,4]", "[0,4,0]"), "\"metres\"");
        VERIFY_CONTAINS(errorWith("0.25", "25"), "\"thresholds\"");
        VERIFY_CONTAINS(errorWith("}\n", ""), "not valid JSON");
    }

    void theFirstVersionGetsALabelledTime_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<Labelled>("labelled");
        const QByteArray byHand = R"("onsets": [[1, "SD", "", 0, "checked"]])";
        QTest::newRow("done") << byHand + R"(, "done": true, "checked": [[0, 2]])" << Labelled::All;
        QTest::newRow("imported") << QByteArray(R"("onsets": [[1, "SD", "sd", 0, "imported"]])") << Labelled::All;
        QTest::newRow("imported, then checked")
            << QByteArray(R"("onsets": [[1, "SD", "sd", 0, "checked"]], "checked": [[0, 2]])") << Labelled::All;
        QTest::newRow("checked passages") << byHand + R"(, "checked": [[0, 2]])" << Labelled::Spans;
        QTest::newRow("one hit by hand") << byHand << Labelled::Nothing;
    }

    void theFirstVersionGetsALabelledTime() {
        QFETCH(QByteArray, members);
        QFETCH(Labelled, labelled);
        const Annotation migrated = firstVersion(members);
        QCOMPARE(migrated.labelled(), labelled);
        QCOMPARE(timesOf(migrated.onsets, "SD"), std::vector{1.0});
        QCOMPARE(describeUnfinished(migrated).isEmpty(), labelled == Labelled::All);
        QCOMPARE(parseAnnotation(formatAnnotation(migrated), {}).labelled(), labelled);
    }

    void theFirstVersionOpensWhole() {
        const Annotation migrated = firstVersion(R"(
            "class_map": {"classes": ["Cowbell"], "labels": {"56": "Cowbell"}},
            "beats": {"first_downbeat": 2, "per_bar": 3, "seconds": [0.5, 1, 1.5, 2, 2.5, 3]},
            "onsets": [[1, "HH", "ohh", 90, "imported"], [2, "KD", "", 0, "predicted"], [3, "SD", "", 0, "checked"]],
            "rejected": [[4, "TT", "", 0, "predicted"]], "dismissed": [[5, "CY", "", 0, "imported"]])");
        QCOMPARE(migrated.onsets, (Onsets{{1, "HH", "ohh", 90, Provenance::Imported, Articulation::OpenHat, 1},
                                          {3, "SD", "", 0, Provenance::Checked, Articulation::None, 2}}));
        QCOMPARE(migrated.predictions, (Onsets{{2, "KD", "", 0, Provenance::Predicted}}));
        QCOMPARE(timesOf(migrated.rejected, "TT"), std::vector{4.0});
        QCOMPARE(timesOf(migrated.dismissed, "CY"), std::vector{5.0});
        QCOMPARE(migrated.classMap.drumFor("56"), "Cowbell");
        QString places;
        for (int beat = 0; beat < 6; ++beat) {
            places += QString::number(migrated.beats.placeInBar(beat));
        }
        QCOMPARE(places, "231231");
        QVERIFY(migrated.gapsClosed && parseAnnotation(formatAnnotation(migrated), {}).gapsClosed);
    }

    void releasedDocumentsOpenWhole_data() {
        QTest::addColumn<Labelled>("labelled");
        for (const char* name : {"imported", "done", "beats", "class-map", "reviewed"}) {
            QTest::newRow(name) << Labelled::All;
        }
        QTest::newRow("checked") << Labelled::Spans;
        QTest::newRow("predicted") << Labelled::Nothing;
    }

    void releasedDocumentsOpenWhole() {
        QFETCH(Labelled, labelled);
        const QString path = releasedFile(QString("documents/%1.flam.json").arg(QTest::currentDataTag()));
        const QJsonObject before = QJsonDocument::fromJson(readFile(path, mebibyte)).object();
        const Annotation migrated = readAnnotation(path);
        const QJsonObject after = QJsonDocument::fromJson(formatAnnotation(migrated)).object();
        QCOMPARE(migrated.labelled(), labelled);
        for (const char* key : {"audio", "done", "checked"}) {
            QCOMPARE(after[key], before[key]);
        }
        QCOMPARE(after["beats"]["seconds"], before["beats"]["seconds"]);
        QVERIFY(migrated.classMap == ClassMap::fromJson(before["class_map"].toObject(), path));

        // Each row keeps its five values, in a list of its own if it is a prediction.
        QMap<QString, QList<QVariantList>> expected;
        for (const QString key : {"onsets", "rejected", "dismissed"}) {
            for (const QVariant& row : before[key].toArray().toVariantList()) {
                expected[key == "onsets" && row.toList().last() == "predicted" ? "predictions" : key] << row.toList();
            }
        }
        for (const QString key : {"onsets", "predictions", "rejected", "dismissed"}) {
            QList<QVariantList> rows;
            for (const QVariant& row : after[key].toArray().toVariantList()) {
                rows << row.toList().first(5);
            }
            QCOMPARE(rows, expected[key]);
        }
    }

    void retimingMissesNoTime() {
        const auto around = [](double seconds) {
            const Onsets hits{{seconds, "KD"}};
            return Annotation{.onsets = hits,
                              .predictions = hits,
                              .checkedSpans = {{seconds, seconds + 1}},
                              .beats = {{seconds}},
                              .rejected = hits,
                              .dismissed = hits,
                              .kept = hits,
                              .declined = hits};
        };
        Annotation annotation = around(1);
        annotation.retime([](double seconds) { return seconds + 2; });
        QVERIFY(annotation == around(3));
    }

    void onlyTheLabelledTimeIsTheTruth() {
        const QTemporaryDir folder;
        const QString audio = folder.filePath("a.wav");
        const QString document = folder.filePath("a.flam.json");
        VERIFY_CONTAINS(errorOf([&] { readGroundTruth(audio); }), "no label file");
        writeFile(folder.filePath("a.txt"), "9\tkick\n");
        QCOMPARE(readGroundTruth(audio).onsets.at(0).seconds, 9.0);

        const Onset accepted{1, "SD", "", 0, Provenance::Checked};
        Annotation annotation{.onsets = {accepted}};
        writeAnnotation(document, annotation);
        VERIFY_CONTAINS(errorOf([&] { readGroundTruth(audio); }), "mark a passage as checked");

        annotation.predictions = {{2, "HH", "", 0, Provenance::Predicted}};
        annotation.checkedSpans = {{0, 1.5}};
        writeAnnotation(document, annotation);
        const GroundTruth partial = readGroundTruth(folder.filePath("a.txt"));
        QCOMPARE(partial.onsets, Onsets{accepted});
        QVERIFY(partial.onlyCheckedSpans);

        annotation.done = true;
        writeAnnotation(document, annotation);
        QVERIFY(!readGroundTruth(audio).onlyCheckedSpans);
        QVERIFY(spansContain(readGroundTruth(audio).checkedSpans, 1000));
    }
};

QTEST_GUILESS_MAIN(TestDocumentFile)
#include "test_document_file.moc"
