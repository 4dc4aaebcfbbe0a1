#include "core/corpus/corpus.h"
#include "core/eval/evaluation.h"
#include "models/networks.h"
#include "models/settings.h"
#include "tests/app/window/annotator.h"

#include <QCheckBox>
#include <QCryptographicHash>
#include <QDir>
#include <QLabel>
#include <QSpinBox>
#include <QUndoStack>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

const Activations kicks{peaksAt("KD", {{50, 0.9F}, {100, 0.3F}, {300, 0.8F}})};

} // namespace

class TestLabelledTime : public QObject {
    Q_OBJECT

private slots:
    void oneHitDoesNotLabelASong() {
        const Annotator user;
        user.openSong({});
        user.hear(kicks);
        user.type("P 2");
        QCOMPARE(user.hits(), "SD 0.000");
        user.open(user.writeSong("other"));

        const Annotation saved = readAnnotation(user.path("song.flam.json"));
        QCOMPARE(saved.labelled(), Labelled::Nothing);
        QCOMPARE(timesOf(saved.onsets, "SD").size(), 1U);
        QCOMPARE(timesOf(saved.predictions, "KD"), (std::vector{0.5, 3.0}));
        const Corpus corpus = scanCorpus({user.path({})}, {});
        QCOMPARE(corpus.tracks.size(), 1U);
        QCOMPARE(corpus.tracks.front().name, "other");
        VERIFY_CONTAINS(errorOf([&] { evaluateFiles(user.path("song.flam.json"), user.path("other.txt"), {}); }),
                        "mark a passage as checked");
    }

    void hiddenPredictionsAreNotCertifiedAway() {
        const Annotator user;
        user.openSong({});
        user.hear(kicks);
        user.session().transport().seek(2);
        user.type("P C");
        QVERIFY(user.document().checkedSpans().empty());
        VERIFY_CONTAINS(user.desk().banner.message(), "hidden");
        user.type("P C");
        QCOMPARE(user.desk().banner.message(), QString());
        QCOMPARE(user.hits(), "KD 0.500, KD 3.000?");

        // Someone who labels by ear says that they mean it.
        user.session().transport().seek(3.5);
        user.type("P 2 Ctrl+Return");
        QVERIFY(!user.document().isDone());
        Annotator::click(user.desk().banner, "Finish without them");
        QVERIFY(user.document().isDone());
        QCOMPARE(user.hits(), "KD 0.500, SD 3.500");
    }

    void undoTakesBackTheLastEditAndLearningFollows() {
        const Annotator user;
        const QString audioPath = user.writeSong("song", 6);
        QFile::remove(user.path("song.txt"));
        user.session().networks().setCurrentIndex(0);
        user.open(audioPath);
        const QString draft = user.hits();
        const Hearing& hearing = user.session().hearing();
        user.session().transport().seek(3.1);
        user.type("C");
        QTRY_VERIFY_WITH_TIMEOUT(hearing.isLearning() || hearing.adapted().network, patienceMs);
        const Onsets checked = user.document().labels();
        user.session().transport().seek(5.17);
        user.type("4");
        QTRY_VERIFY_WITH_TIMEOUT(hearing.adapted().network != nullptr, patienceMs);
        QCOMPARE(user.document().undoStack()->count(), 2);

        user.type("Ctrl+Z");
        QCOMPARE(user.document().labels(), checked);
        QVERIFY(hearing.adapted().network != nullptr);
        user.type("Ctrl+Z");
        QTRY_VERIFY_WITH_TIMEOUT(hearing.adapted().network == nullptr, patienceMs);
        QCOMPARE(user.hits(), draft);
        QVERIFY(user.document().undoStack()->canRedo());
    }

    void labelsThatCannotBeRightAreNotLearntUnasked() {
        const Annotator user;
        const QString audioPath = user.writeSong("song", 10);
        QFile::remove(user.path("song.txt"));
        user.session().networks().setCurrentIndex(0);
        user.open(audioPath);
        const Hearing& hearing = user.session().hearing();
        user.session().timeAxis().select(TimeSpan{0, 8});
        user.type("X C");
        QTRY_VERIFY_WITH_TIMEOUT(user.desk().banner.message().contains("has not learnt"), patienceMs);
        QVERIFY(!hearing.adapted().network && !user.document().hits().empty());
        Annotator::click(user.desk().banner, "Learn anyway");
        QVERIFY(hearing.isLearning());
    }

    void theQueueDoesNotReverseAnEdit() {
        const Annotator user;
        const Onsets truth = user.openSpoiled([](Onsets&) {});
        const double removed = timesOf(truth, "SD")[4];
        const double stray = removed + 1.06;
        user.document().select({user.document().nearest(removed, "SD", 0.001)->id});
        user.type("Del");
        user.session().transport().seek(stray);
        user.type("1 N");
        user.settle();
        const auto doubtsNear = [&](double seconds, const QString& drum) {
            const FixQueue& doubts = user.desk().reviewer.doubts();
            return std::ranges::count_if(std::views::iota(0, doubts.rowCount()), [&](int row) {
                return std::abs(doubts.at(row).doubt.seconds - seconds) < 0.03 && doubts.at(row).doubt.drum == drum;
            });
        };
        QCOMPARE(doubtsNear(removed, "SD") + doubtsNear(stray, "KD"), 0);

        // The same labels from a file are doubted in both places.
        const QString copy = user.writeSong("copy", 16);
        writeLabels(user.path("copy.txt"), user.document().labels());
        user.open(copy);
        user.type("N");
        user.settle();
        QCOMPARE(doubtsNear(removed, "SD") + doubtsNear(stray, "KD"), 2);
    }

    void mineIsKeptAndTheToleranceCanBeSet() {
        const Annotator user;
        user.openSong("0.5\tkick\n1.0\tsnare\n1.5\tkick\n");
        writeFile(user.path("other.csv"), "0.53,kick\n1.0,tom\n2.5,hi-hat\n");
        const auto compare = [&] {
            user.open(user.path("other.csv"));
            user.answer("Compare");
        };
        const FixQueue& differences = user.desk().secondLabels.differences();
        compare();
        QCOMPARE(differences.rowCount(), 3);
        user.type("D X X X");
        QCOMPARE(differences.rowCount(), 0);
        user.type("Ctrl+Z");
        QCOMPARE(differences.rowCount(), 1);

        user.open(user.writeSong("between", 1));
        user.open(user.path("song.wav"));
        compare();
        QCOMPARE(user.hits(), "KD 0.500, SD 1.000, KD 1.500");
        QCOMPARE(differences.rowCount(), 1);
        user.window().findChild<QSpinBox*>("tolerance")->setValue(20);
        user.settle();
        QCOMPARE(differences.rowCount(), 2);
        QCOMPARE(differences.at(0).doubt.fix, Fix::Move);
    }

    void anUnfinishedDocumentDiffersOnlyWhereItIsLabelled() {
        const Annotator user;
        user.openSong("0.5\tkick\n1.0\tsnare\n2.5\tkick\n3.0\tsnare\n");
        writeAnnotation(user.path("other.flam.json"),
                        {.onsets = {{0.5, "KD"}, {2.5, "KD"}, {3, "CY"}}, .checkedSpans = {{0, 2}}});
        user.open(user.path("other.flam.json"));
        user.answer("Compare");
        const FixQueue& differences = user.desk().secondLabels.differences();
        QCOMPARE(differences.rowCount(), 2);
        QCOMPARE(differences.at(0).doubt.proposal(), "Delete Snare");
        QCOMPARE(differences.at(1).doubt.proposal(), "Add Cymbals");
    }

    void aSecondFinishDoesNotCertifyTheNextSong() {
        const Annotator user;
        for (const QString name : {"album/a", "album/b", "album/c"}) {
            QVERIFY(!user.writeSong(name).isEmpty());
        }
        user.open(user.path("album"));
        user.type("Ctrl+Right Del");
        user.finish();
        user.type("Ctrl+Return");
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        QVERIFY(QApplication::activeModalWidget() == nullptr && !user.document().isDone());
        user.trigger("annotate.finish");
        user.answer("Finish");
        QTRY_COMPARE_WITH_TIMEOUT(user.session().recording()->path(), user.path("album/c.wav"), patienceMs);
        QVERIFY(readAnnotation(user.path("album/b.flam.json")).done);
    }

    void exportingAllKeepsUnfinishedWorkApart() {
        const Annotator user;
        for (const QString name : {"album/done", "album/begun", "album/untouched"}) {
            QVERIFY(!user.writeSong(name).isEmpty());
        }
        writeAnnotation(user.path("album/done.flam.json"), {.onsets = {{1, "KD"}}, .done = true});
        writeAnnotation(user.path("album/begun.flam.json"), {.onsets = {{1, "SD"}}, .checkedSpans = {{0, 2}}});
        user.open(user.path("album"));
        const auto exported = [&](const QString& folder) { return QDir(user.path(folder)).entryList(QDir::Files); };
        user.trigger("annotate.exportFolder");
        user.answer("Export");
        QCOMPARE(exported("album/exported"), (QStringList{"done.txt", "untouched.txt"}));
        VERIFY_CONTAINS(user.desk().banner.message(), ": begun.");
        VERIFY_CONTAINS(user.desk().banner.message(), ": untouched.");

        user.trigger("annotate.exportFolder");
        QApplication::activeModalWidget()->findChildren<QCheckBox*>().last()->setChecked(true);
        user.answer("Export");
        user.answer("Replace");
        QCOMPARE(exported("album/exported"), (QStringList{"done.txt", "untouched.txt"}));
        QCOMPARE(exported("album/exported/unfinished"), QStringList{"begun.txt"});
    }

    void thresholdsMoveWithTheFolderAndBelongToOneNetwork() {
        const Annotator user;
        user.open(user.writeSong("album/song"));
        user.hear(kicks, "first");
        Predictor& predictor = user.desk().predictor;
        predictor.setThreshold("KD", 0.4F);
        predictor.setThreshold("KD", 0.2F);
        QCOMPARE(user.document().undoStack()->count(), 1);
        user.open(user.writeSong("next"));
        user.hear(kicks, "first");
        QCOMPARE(predictor.threshold("KD"), 0.2F);
        QVERIFY(!user.session().documentStore().isModified());
        predictor.resetThresholds();

        QVERIFY(QDir().rename(user.path("album"), user.path("moved")));
        user.open(user.path("moved/song.wav"));
        user.hear(kicks, "second");
        QCOMPARE(predictor.threshold("KD"), 0.5F);
        user.hear(kicks, "first");
        QCOMPARE(predictor.threshold("KD"), 0.2F);
    }

    void aFirstVersionDocumentKeepsItsHitsAndThresholds() {
        const Annotator user;
        const QString document = user.path("song.flam.json");
        writeFile(document,
                  R"({"format": "flamlab-annotation", "version": 1, "onsets": [[2, "SD", "", 0, "checked"]]})");
        settings::thresholds.set(QCryptographicHash::hash(document.toUtf8() + '\n', QCryptographicHash::Sha1).toHex(),
                                 {{"KD", 0.25F}});
        user.open(user.writeSong());
        user.hear(kicks, "bundled");
        QCOMPARE(user.hits(), "KD 0.500?, KD 1.000?, SD 2.000, KD 3.000?");
        VERIFY_CONTAINS(user.desk().banner.message(), "earlier version");
        Annotator::click(user.desk().banner, "The labels are complete");
        QVERIFY(user.session().mayLeaveRecording());
        const Annotation saved = readAnnotation(document);
        QCOMPARE(saved.labelled(), Labelled::All);
        QCOMPARE(saved.onsets.size(), 1U);
        QCOMPARE(saved.thresholds.at("bundled").at("KD"), 0.25F);
    }
};

QTEST_MAIN(TestLabelledTime)
#include "test_labelled_time.moc"
