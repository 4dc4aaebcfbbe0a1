#include "core/base/random.h"
#include "core/labels/midi_file.h"
#include "models/networks.h"
#include "tests/app/window/annotator.h"
#include "tests/support/output_simulated.h"
#include "widgets/annotate/contact_sheet.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QTreeWidget>
#include <QUndoStack>

using namespace flamlab;
using namespace flamlab::testing;

class TestAnnotate : public QObject {
    Q_OBJECT

private slots:
    void theKeyboardAloneCorrectsLabels() {
        const Annotator user;
        user.openSong("0.5\tkick\n1.0\tsnare\n1.5\tkick\n");
        user.type("Ctrl+Right . . Shift+. ,");
        QCOMPARE(user.hits(), "KD 0.511, SD 1.000, KD 1.500");
        QCOMPARE(user.document().undoStack()->count(), 1);
        user.type("] Del Alt+Left Alt+Down 5");
        QCOMPARE(user.hits(), "KD 0.511, HH 1.000, CY 1.000");
        user.type("C");
        QCOMPARE(user.document().checkedSpans().size(), 1U);
        QVERIFY(user.document().checkedSpans().front().contains(1.0));
        user.type("Ctrl+A Ctrl+C");
        user.session().transport().seek(2);
        user.type("Ctrl+V");
        QCOMPARE(user.hits(), "KD 0.511, HH 1.000, CY 1.000, KD 2.000, HH 2.489, CY 2.489");
        user.type("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(user.hits(), "KD 0.500, SD 1.000, KD 1.500");
    }

    void aHitPassesOverALaneThatIsTaken() {
        const Annotator user;
        user.openSong("0.5\tkick\n0.5\tsnare\n");
        user.type("Ctrl+Right Alt+Down");
        QCOMPARE(user.document().selectedHits().front().drum, "HH");
        user.type("Alt+Up");
        QCOMPARE(user.hits(), "KD 0.500, SD 0.500");
    }

    void aNumberAfterRRelabelsInsteadOfAdding() {
        const Annotator user;
        user.openSong("0.5\tkick\n");
        user.type("Ctrl+Right R");
        QTest::keyClick(QApplication::activePopupWidget(), '4');
        QCOMPARE(user.hits(), "TT 0.500");
    }

    void thePointerMovesAddsAndSelects() {
        const Annotator user;
        user.openSong("0.5\tkick\n1.0\tsnare\n1.5\tkick\n");
        const TimeSpan view = user.session().timeAxis().view();
        user.drag(user.pointAt(1, 1), user.pointAt(1, 3));
        QCOMPARE(user.hits(), "KD 0.500, TT 1.000, KD 1.500");
        user.drag(user.pointAt(0.2, 0), user.pointAt(1.2, 4));
        QCOMPARE(user.document().selection().size(), 2U);
        user.drag(user.pointAt(0.5, 0), user.pointAt(2.5, 0));
        VERIFY_NEAR(user.document().hits()[1].seconds, 2.5, 0.01);
        VERIFY_NEAR(user.document().hits()[2].seconds, 3.0, 0.01);
        QCOMPARE(user.document().undoStack()->count(), 2);
        QTest::mouseDClick(user.window().windowHandle(), Qt::LeftButton, {}, user.pointAt(0.7, 2));
        QCOMPARE(user.document().hits().front().drum, "HH");
        QCOMPARE(user.session().timeAxis().view(), view);
    }

    void tappingWhilePlayingSnapsAndPlaysOn() {
        const Annotator user;
        const Onsets truth = user.openSpoiled([](Onsets& labels) { labels.resize(1); });
        const double snare = timesOf(truth, "SD").front();
        user.type("G Space");
        QVERIFY(QTest::qWaitFor(
            [&] {
                const Transport& transport = user.session().transport();
                const double before = transport.positionSeconds();
                const double step = std::max(snare - before, 0.02);
                user.output().advance(step);
                // The position follows on another thread. Advancing again before it has arrived would overshoot.
                return QTest::qWaitFor([&] { return transport.positionSeconds() > before + step - 0.002; }, 1000) &&
                       transport.positionSeconds() > snare + 0.01;
            },
            patienceMs));
        user.type("2");
        VERIFY_NEAR(timesOf(user.document().labels(), "SD").at(0), snare, 0.002);
        user.type("Ctrl+Left .");
        QVERIFY(user.session().transport().isPlaying());
    }

    void aWholeSongSnapsToItsAttacksInOneStep() {
        const Annotator user;
        const Onsets truth = user.openSpoiled(
            [](Onsets& labels) { std::ranges::for_each(labels, [](Onset& onset) { onset.seconds += 0.02; }); });
        user.type("Ctrl+A T");
        user.settle();
        QVERIFY(scoreOnsets(truth, user.document().labels(), {"SD"}, 0.008).pooled().f() > 0.9);
        QCOMPARE(user.document().undoStack()->count(), 1);
    }

    void predictionsFollowThresholdsAndAreAcceptedOrRejected() {
        const Annotator user;
        user.openSong({});
        user.hear({peaksAt("KD", {{50, 0.9F}, {100, 0.3F}, {300, 0.8F}}), peaksAt("SD", {{150, 0.7F}})});
        QCOMPARE(user.hits(), "KD 0.500?, SD 1.500?, KD 3.000?");
        user.type("F6");
        user.window().findChild<QSlider*>("threshold KD")->setValue(20);
        QCOMPARE(user.hits(), "KD 0.500?, KD 1.000?, SD 1.500?, KD 3.000?");
        user.type("Ctrl+Right Y X Esc");
        user.session().timeAxis().select(TimeSpan{1.2, 2});
        user.type("Y Ctrl+S");
        QCOMPARE(user.hits(), "KD 0.500, SD 1.500, KD 3.000?");
        QTRY_VERIFY_WITH_TIMEOUT(!user.session().documentStore().isModified(), patienceMs);
        QCOMPARE(readLabels(user.path("song.flam.json")).size(), 2U);
        QCOMPARE(readAnnotation(user.path("song.flam.json")).rejected.size(), 1U);
    }

    void theModelLearnsFromWhatIsChecked() {
        const Annotator user;
        const QString audioPath = user.writeSong("song", 12);
        const Onsets truth = readLabels(user.path("song.txt"));
        QFile::remove(user.path("song.txt"));
        user.session().networks().setCurrentIndex(0);
        user.open(audioPath);
        Document& document = user.document();
        QVERIFY(!document.hits().empty() && document.labels().empty());

        // The snare gets a class that the model has never heard of.
        const TimeSpan start{0, 6.1};
        document.select(idsOf(document.hitsIn(start)));
        removeSelection(document);
        for (const Onset& onset : onsetsWithin(truth, {start})) {
            addOnset(document, onset.seconds, onset.drum == "SD" ? "Clap" : onset.drum);
        }
        user.session().timeAxis().select(start);
        user.type("C");
        const Onsets checked = document.labels();
        const Predictor& predictor = user.desk().predictor;
        const Hearing& hearing = user.session().hearing();
        QTRY_VERIFY_WITH_TIMEOUT(hearing.adapted().network != nullptr, patienceMs);
        QCOMPARE(document.labels(), checked);
        const std::vector<TimeSpan> rest{{start.endSeconds, 12}};
        const std::vector<double> snares = timesOf(onsetsWithin(truth, rest), "SD");
        const std::vector<double> claps = timesOf(document.openPredictions(allTime), "Clap");
        QVERIFY(2 * matchTimes(snares, claps).pairs.size() >= snares.size());
        QCOMPARE(matchTimes(claps, timesOf(document.openPredictions(allTime), "SD")).pairs.size(), 0U);
        VERIFY_CONTAINS(predictor.summary(), "added");

        // The improved draft comes back as it was saved, and never gives way to the unadapted one.
        const QString improved = user.hits();
        user.open(user.writeSong("between", 1));
        bool gaveWay = false;
        const auto watch = connect(&predictor, &Predictor::changed, [&] {
            gaveWay = gaveWay || (!document.labels().empty() && document.hits().size() > checked.size() &&
                                  timesOf(document.openPredictions(allTime), "Clap").empty());
        });
        user.open(audioPath);
        QTRY_VERIFY_WITH_TIMEOUT(hearing.adapted().network != nullptr, patienceMs);
        disconnect(watch);
        QVERIFY(!gaveWay);
        QCOMPARE(user.hits(), improved);

        user.desk().predictor.saveAdapted(user.path("album.safetensors"));
        user.open(user.writeSong("next", 4, 1));
        QCOMPARE(user.banner(), QString());
        QCOMPARE(document.parents().value("Clap"), "SD");
    }

    void theReviewQueueRestoresAMissingSnare() {
        const Annotator user;
        double missing = 0;
        const Onsets truth = user.openSpoiled([&](Onsets& labels) {
            missing = timesOf(labels, "SD")[4];
            std::erase_if(labels, [&](const Onset& onset) { return onset.seconds == missing && onset.drum == "SD"; });
        });
        user.type("N");
        user.settle();
        const FixQueue& doubts = user.desk().reviewer.doubts();
        for (int stop = 0; stop < 3 && std::abs(doubts.current()->doubt.seconds - missing) > 0.03; ++stop) {
            user.type("X");
        }
        VERIFY_NEAR(user.session().transport().positionSeconds(), missing, 0.03);
        user.type("Y");
        QCOMPARE(scoreOnsets(truth, user.document().labels(), {"KD", "SD", "HH"}).pooled().errors(), 0);
    }

    void anOffsetIsNoticedAndFixedInOneStep() {
        const Annotator user;
        const Onsets truth = user.openSpoiled(
            [](Onsets& labels) { std::ranges::for_each(labels, [](Onset& onset) { onset.seconds += 0.3; }); });
        VERIFY_CONTAINS(user.desk().banner.message(), "late");
        Annotator::click(user.desk().banner, "Move the labels");
        VERIFY_NEAR(user.document().hits().back().seconds, truth.back().seconds, 0.008);
        QCOMPARE(user.document().hits().back().provenance, Provenance::Imported);
        user.type("Ctrl+Z");
        VERIFY_NEAR(user.document().hits().back().seconds, truth.back().seconds + 0.3, 1e-5);
    }

    void labelsThatDoNotFitAreNamedUnasked() {
        const Annotator user;
        user.openSpoiled([](Onsets& labels) {
            Random random(1);
            std::ranges::for_each(labels, [&](Onset& onset) { onset.seconds = random.uniform(0, 16); });
            sortByTime(labels);
        });
        VERIFY_CONTAINS(user.desk().banner.message(), "not fit");
    }

    void theContactSheetPutsAMisnamedHitFirst() {
        const Annotator user;
        double misnamed = 0;
        user.openSpoiled([&](Onsets& labels) {
            Onset& snare = *std::ranges::find(labels, "SD", &Onset::drum);
            snare.drum = "KD";
            misnamed = snare.seconds;
        });
        user.type("H");
        user.settle();
        const OnsetIds& ids = user.window().findChild<ContactSheet*>()->ids();
        QCOMPARE(ids.size(), timesOf(user.document().labels(), "KD").size());
        user.type("Right Home Alt+Down");
        QVERIFY(user.document().nearest(misnamed, "SD", 0.001) != nullptr);
    }

    void aSecondAnnotatorsDifferencesAreSteppedThrough() {
        const Annotator user;
        user.openSong("0.5\tkick\n1.0\tsnare\n1.5\tkick\n");
        writeFile(user.path("other.csv"), "0.5,kick\n1.0,tom\n2.5,hi-hat\n");
        user.open(user.path("other.csv"));
        user.answer("Compare");
        const SecondLabels& second = user.desk().secondLabels;
        QCOMPARE(second.comparison().agreement.of("KD"), (Counts{1, 2, 1}));
        user.type("D Y X Y");
        QCOMPARE(user.hits(), "KD 0.500, TT 1.000, KD 1.500, HH 2.500");
        QTRY_COMPARE_WITH_TIMEOUT(second.comparison().differences.size(), 1U, patienceMs);
    }

    void anUnknownLabelGetsAClassThatTheFolderKeeps() {
        const Annotator user;
        const QString next = user.writeSong("two");
        writeFile(user.path("two.txt"), "1\tzabumba\n");
        user.openSong("0.5\tkick\n1.0\tzabumba\n");
        user.trigger("annotate.classes");
        auto* labels = QApplication::activeModalWidget()->findChild<QTreeWidget*>();
        labels->findItems("zabumba", Qt::MatchExactly).first()->setSelected(true);
        auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        name->selectAll();
        QTest::keyClicks(name, "Low 1, l");
        user.answer("Apply");
        QCOMPARE(user.hits(), "KD 0.500, Low 1, l 1.000");
        user.open(next);
        QCOMPARE(user.hits(), "Low 1, l 1.000");
    }

    void aFailedSaveAsksBeforeLeaving() {
        const Annotator user;
        user.openSong("0.5\tkick\n");
        user.type("2");
        writeAnnotation(user.path("song.flam.json"), {});
        QTimer::singleShot(0, [] { Annotator::click(*QApplication::activeModalWidget(), "Cancel"); });
        QVERIFY(!user.window().close());
        QTimer::singleShot(0, [] { Annotator::click(*QApplication::activeModalWidget(), "Save, keeping both"); });
        QVERIFY(user.window().close());
        QCOMPARE(readLabels(user.path("song.flam.json")).size(), 2U);
        QVERIFY(QFile::exists(user.path("song.other-1.flam.json")));
    }

    void anAnnotatorCorrectsAFolderAndExportsIt() {
        const Annotator user;
        const QByteArray original = "0.5\tkick\n1.0\tkick\n";
        for (const QString name : {"album/a", "album/b"}) {
            QVERIFY(!user.writeSong(name).isEmpty());
            writeFile(user.path(name + ".txt"), original);
        }
        user.open(user.path("album"));
        user.type("Ctrl+Right Ctrl+Right Alt+Down Shift+B");
        user.answer("Set the grid");
        user.finish();
        QCOMPARE(user.session().recording()->path(), user.path("album/b.wav"));
        user.type("Ctrl+Right Del");
        user.finish();
        QCOMPARE(user.desk().folder.finishedCount(), 2);

        Annotator::click(user.desk().banner, "Export…");
        auto* format = QApplication::activeModalWidget()->findChild<QComboBox*>("format");
        format->setCurrentIndex(format->findData("midi"));
        user.answer("Export");
        VERIFY_CONTAINS(user.desk().banner.message(), "Wrote 2");
        const MidiSong first = readMidiFile(user.path("album/exported/a.mid"));
        QCOMPARE(first.notes.size(), 2U);
        QCOMPARE(first.notes[1].note, 38);
        VERIFY_NEAR(first.notes[1].seconds, 1.0, 0.002);
        QCOMPARE(readMidiFile(user.path("album/exported/b.mid")).notes.size(), 1U);

        // An export into the album itself must not replace the labels that it came with.
        user.trigger("annotate.exportFolder");
        QApplication::activeModalWidget()->findChild<QComboBox*>("format")->setCurrentIndex(0);
        QApplication::activeModalWidget()->findChild<QLineEdit*>()->setText(user.path("album"));
        user.answer("Export");
        VERIFY_CONTAINS(user.desk().banner.message(), "never overwritten");
        QCOMPARE(readFile(user.path("album/a.txt"), mebibyte), original);
        QCOMPARE(readFile(user.path("album/b.txt"), mebibyte), original);
    }
};

QTEST_MAIN(TestAnnotate)
#include "test_annotate.moc"
