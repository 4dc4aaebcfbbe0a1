#include "app/window/main_window.h"
#include "core/base/files.h"
#include "core/labels/label_files.h"
#include "models/annotate/document.h"
#include "models/annotate/document_store.h"
#include "models/networks.h"
#include "models/results/results.h"
#include "models/train/training_plan.h"
#include "models/transport.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/empty_state.h"
#include "widgets/panel_table.h"
#include "widgets/timeline/sound_tracks.h"
#include "widgets/timeline/timeline.h"
#include "widgets/train/folder_field.h"
#include "widgets/train/render_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTimer>
#include <QtTest/qtest_gui.h>

using namespace flamlab;
using testing::WindowFixture;

namespace {

constexpr int keyPatienceMs = 60'000;

/// Keys go in where the system's do, so that shortcuts, open lists and default buttons all take part.
QWindow* keyboardWindow() {
    const QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr ? popup->windowHandle() : QGuiApplication::focusWindow();
}

void strike(const QString& key) {
    const QKeyCombination combination = QKeySequence(key, QKeySequence::PortableText)[0];
    QTest::keyClick(keyboardWindow(), combination.key(), combination.keyboardModifiers());
}

void typeText(std::string_view text) {
    for (const char character : text) {
        QTest::keyClick(keyboardWindow(), character);
    }
}

void bringForward(QWidget& window) {
    window.activateWindow();
    QTRY_COMPARE_WITH_TIMEOUT(QApplication::activeWindow(), &window, keyPatienceMs);
}

QDialog& shownDialog(const WindowFixture& fixture) {
    QList<QDialog*> dialogs;
    const auto isShown = [&] {
        dialogs = fixture.window().findChildren<QDialog*>();
        dialogs.removeIf([](const QDialog* dialog) { return !dialog->isVisible(); });
        return !dialogs.isEmpty();
    };
    if (!QTest::qWaitFor(isShown, keyPatienceMs)) {
        qFatal("No dialog opened");
    }
    bringForward(*dialogs.last());
    return *dialogs.last();
}

const QTextBrowser& shownManual(const WindowFixture& fixture) {
    const auto* browser = shownDialog(fixture).findChild<QTextBrowser*>();
    QCoreApplication::processEvents();
    return *browser;
}

void openWithSelection(const WindowFixture& fixture) {
    fixture.open(fixture.writeSong());
    Document& document = fixture.session().document();
    document.select({document.hits().front().id});
}

/// Opens the list, goes to its first item and chooses that.
void chooseFirstItem(QComboBox& box) {
    const QSignalSpy chosen(&box, &QComboBox::activated);
    box.setFocus();
    strike("Alt+Down");
    QVERIFY2(QApplication::activePopupWidget() != nullptr, qPrintable(box.accessibleName()));
    box.view()->setCurrentIndex(box.model()->index(0, 0));
    strike("Return");
    QVERIFY2(QApplication::activePopupWidget() == nullptr && chosen.size() == 1, qPrintable(box.accessibleName()));
    QCOMPARE(chosen[0][0].toInt(), 0);
}

/// Returns how many there were.
int chooseInEveryList(const QWidget& parent) {
    int count = 0;
    const QList<QComboBox*> boxes = parent.findChildren<QComboBox*>();
    // A choice may rebuild a form, and delete lists that are yet to come.
    for (const QPointer<QComboBox>& box : QList<QPointer<QComboBox>>(boxes.begin(), boxes.end())) {
        if (box && box->isVisible() && box->isEnabled() && box->count() > 0) {
            chooseFirstItem(*box);
            ++count;
        }
    }
    return count;
}

} // namespace

class TestDialogKeys : public QObject {
    Q_OBJECT

private slots:
    void returnAcceptsAndEscapeCancels_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("typed");
        QTest::newRow("shift") << "annotate.shift" << QByteArray("20");
        QTest::newRow("velocity") << "annotate.velocity" << QByteArray("37");
        QTest::newRow("steady grid") << "annotate.tempo" << QByteArray("90");
        QTest::newRow("new class") << "annotate.newClass" << QByteArray("gong");
        QTest::newRow("classes") << "annotate.classes" << QByteArray();
        QTest::newRow("export") << "annotate.export" << QByteArray();
    }

    void returnAcceptsAndEscapeCancels() {
        QFETCH(QString, command);
        QFETCH(QByteArray, typed);
        const WindowFixture fixture;
        openWithSelection(fixture);
        for (const auto& [key, result] : {std::pair("Esc", QDialog::Rejected), std::pair("Return", QDialog::Accepted),
                                          std::pair("Num+Enter", QDialog::Accepted)}) {
            QDir(fixture.path("exported")).removeRecursively();
            fixture.trigger(command);
            const QSignalSpy finished(&shownDialog(fixture), &QDialog::finished);
            typeText(typed.toStdString());
            strike(key);
            QVERIFY2(finished.size() == 1 && finished[0][0].toInt() == result, key);
            fixture.settle();
        }
    }

    void whatIsTypedTakesEffect() {
        const WindowFixture fixture;
        openWithSelection(fixture);
        const Document& document = fixture.session().document();
        const std::size_t hitCount = document.hits().size();
        const auto answer = [&](const char* key, std::string_view text) {
            bringForward(fixture.window());
            strike(key);
            shownDialog(fixture);
            typeText(text);
            strike("Return");
            fixture.settle();
        };
        answer("V", "37");
        QCOMPARE(document.selectedHits().at(0).velocity, 37);
        answer("Shift+B", "90");
        VERIFY_NEAR(document.beatSeconds().at(1) - document.beatSeconds().at(0), 60.0 / 90, 1e-6);
        answer("Ctrl+Shift+E", "");
        QCOMPARE(readLabels(fixture.path("exported/song.txt")).size(), hitCount);
        answer("Ctrl+N", "gong");
        QVERIFY(document.drums().contains("gong"));
        QCOMPARE(document.hits().size(), hitCount); // Return also adds a hit, but only in the window.
    }

    void returnPressesTheFocusedButton() {
        const WindowFixture fixture;
        strike("Return"); // The welcome view starts on "Try the demo song".
        fixture.settle();
        QVERIFY(fixture.session().recording());

        fixture.trigger("annotate.tempo");
        QDialog& dialog = shownDialog(fixture);
        const QSignalSpy rejected(&dialog, &QDialog::rejected);
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel)->setFocus();
        strike("Return");
        QCOMPARE(rejected.size(), 1);
    }

    void returnGivesAQuestionsUsualAnswer() {
        const WindowFixture fixture;
        openWithSelection(fixture);
        writeLabels(fixture.path("other.txt"), {{1, "KD"}});
        fixture.open(fixture.path("other.txt"));
        QString answer;
        connect(&dynamic_cast<QMessageBox&>(shownDialog(fixture)), &QMessageBox::buttonClicked, this,
                [&answer](const QAbstractButton* button) { answer = button->text(); });
        strike("Return");
        QCOMPARE(answer, "Compare");
        fixture.settle();
    }

    void returnDiscardsNoEdits() {
        const WindowFixture fixture;
        openWithSelection(fixture);
        strike("Del");
        QTimer::singleShot(0, this, [&] {
            shownDialog(fixture);
            strike("Return");
        });
        fixture.trigger("annotate.revert");
        QVERIFY(fixture.session().documentStore().isModified());
    }

    void keysCloseTheDialogsThatAskNothing_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("key");
        QTest::newRow("settings, Return") << "file.settings" << "Return";
        for (const char* command : {"file.settings", "help.keys", "help.search", "help.manual"}) {
            QTest::newRow(command) << command << "Esc";
        }
    }

    void keysCloseTheDialogsThatAskNothing() {
        QFETCH(QString, command);
        QFETCH(QString, key);
        const WindowFixture fixture;
        fixture.trigger(command);
        const QSignalSpy finished(&shownDialog(fixture), &QDialog::finished);
        strike(key);
        QCOMPARE(finished.size(), 1);
    }

    void returnAcceptsTheNameOfAnExport() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        fixture.session().networks().setCurrentIndex(0);
        fixture.show(WorkspaceId::Results);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.session().shared<Results>().judgements()[0], keyPatienceMs);
        strike("Ctrl+Shift+E");
        dynamic_cast<QFileDialog&>(shownDialog(fixture)).setDirectory(fixture.path({}));
        typeText("scores");
        strike("Return");
        VERIFY_CONTAINS(readFile(fixture.path("scores.csv"), mebibyte), "drum,");
    }

    void labelsAreSavedFromEveryWorkspace() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        Document& document = fixture.session().document();
        for (std::size_t id = 0; id < workspaceKinds.size(); ++id) {
            document.edit("Delete", {.removed = {document.hits().front().id}});
            fixture.show(static_cast<WorkspaceId>(id));
            QVERIFY(fixture.session().documentStore().isModified());
            strike("Ctrl+S");
            QTRY_VERIFY_WITH_TIMEOUT(!fixture.session().documentStore().isModified(), keyPatienceMs);
        }
    }

    void returnStartsRendering() {
        const WindowFixture fixture;
        fixture.show(WorkspaceId::Train);
        QDialog* dialog =
            makeRenderDialog(fixture.session().shared<TrainingPlan>().data(), fixture.path("runs"), &fixture.window());
        dialog->open();
        const QSignalSpy accepted(&shownDialog(fixture), &QDialog::accepted);
        dialog->findChild<FolderField*>("midi")->setPath(fixture.path("no grooves"));
        strike("Return");
        QCOMPARE(accepted.size(), 1);
        fixture.settle();
    }

    void returnChoosesInADialogsListAndLeavesItOpen_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"annotate.export", "annotate.classes", "file.settings", "help.manual"}) {
            QTest::newRow(command) << command;
        }
    }

    void returnChoosesInADialogsListAndLeavesItOpen() {
        QFETCH(QString, command);
        const WindowFixture fixture;
        openWithSelection(fixture);
        fixture.trigger(command);
        const QPointer<QDialog> dialog = &shownDialog(fixture);
        QCOMPARE_GT(chooseInEveryList(*dialog), 0);
        QVERIFY(dialog && dialog->isVisible());
    }

    void returnChoosesInEveryListOfEveryWorkspace() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        fixture.session().networks().setCurrentIndex(0);
        fixture.settle();
        const Onsets labels = fixture.session().document().labels();
        for (std::size_t id = 0; id < workspaceKinds.size(); ++id) {
            Workspace& workspace = fixture.show(static_cast<WorkspaceId>(id));
            QTRY_VERIFY_WITH_TIMEOUT(!fixture.session().shared<Results>().isWorking(), keyPatienceMs);
            int count = chooseInEveryList(workspace);
            for (QTabWidget* tabs : workspace.findChildren<QTabWidget*>()) {
                for (int page = 0; page < tabs->count(); ++page) {
                    tabs->setCurrentIndex(page);
                    count += chooseInEveryList(*tabs->currentWidget());
                }
            }
            QVERIFY2(count > 0, workspaceKinds[id].title);
        }
        chooseFirstItem(*fixture.window().findChild<QComboBox*>("model"));
        QCOMPARE(fixture.session().networks().currentIndex(), -1);
        QCOMPARE(fixture.session().document().labels(), labels);
    }

    void keysChooseRowsAndTickBoxes() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        const Workspace& augment = fixture.show(WorkspaceId::Augment);
        auto* audit = augment.findChild<PanelTable*>();
        QTRY_VERIFY_WITH_TIMEOUT(audit->model()->rowCount() > 1, keyPatienceMs);
        audit->setFocus();
        audit->showRowAsChosen(1);
        const QSignalSpy chosen(audit, &PanelTable::rowChosen);
        strike("Return");
        QCOMPARE(chosen.size(), 1);
        QCOMPARE(chosen[0][0].toInt(), 1);

        strike("T");
        const QList<QListWidget*> lists = augment.findChildren<QListWidget*>();
        QListWidget& drums = **std::ranges::find_if(lists, &QWidget::isVisible);
        drums.setFocus();
        drums.setCurrentRow(0);
        strike("Space");
        QCOMPARE(drums.item(0)->checkState(), Qt::Unchecked);
    }

    void theCommandSearchSaysWhenNothingMatches() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        strike("Ctrl+K");
        const QDialog& search = shownDialog(fixture);
        typeText("loopz");
        strike("Down");
        strike("Return");
        QVERIFY(search.findChild<EmptyState*>()->isVisible());
        strike("Backspace");
        QVERIFY(!search.findChild<EmptyState*>()->isVisible());
        strike("Return");
        QTRY_VERIFY(fixture.session().transport().isLooping());
    }

    void helpOpensThePageOfTheWorkspace() {
        const WindowFixture fixture;
        const auto firstLine = [&] {
            bringForward(fixture.window());
            strike("F1");
            return shownManual(fixture).toPlainText().trimmed().section('\n', 0, 0);
        };
        QCOMPARE(firstLine(), "The window");
        fixture.open(fixture.writeSong());
        QStringList titles;
        for (std::size_t id = 0; id < workspaceKinds.size(); ++id) {
            fixture.show(static_cast<WorkspaceId>(id));
            titles << firstLine().section(' ', 0, 0);
        }
        QCOMPARE(titles, QStringList({"Correcting", "Transformations", "Researching", "Exploring"}));
    }

    void theMcmsLeadsToItsExplanation() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        const auto* mcms = fixture.timeline().findChild<McmsTrack*>();
        const QPointF sign = mcms->headerRect().topLeft() + QPointF(92, 14);
        VERIFY_CONTAINS(mcms->toolTipAt({sign}), "mel bands");
        QTest::mouseClick(&fixture.timeline(), Qt::LeftButton, {}, sign.toPoint());
        const QTextBrowser& manual = shownManual(fixture);
        QCOMPARE(manual.cursorForPosition({30, 12}).block().text(), "The MCMS");
    }
};

QTEST_MAIN(TestDialogKeys)
#include "test_dialog_keys.moc"
