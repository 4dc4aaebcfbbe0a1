#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "core/base/files.h"
#include "models/annotate/document.h"
#include "models/annotate/document_store.h"
#include "models/settings.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/output_simulated.h"
#include "widgets/timeline/session_timeline.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTreeWidget>

using namespace flamlab;
using testing::WindowFixture;

namespace {

constexpr std::array allWorkspaces{WorkspaceId::Augment, WorkspaceId::Train, WorkspaceId::Results,
                                   WorkspaceId::Annotate};

void activate(QWidget& window) {
    window.activateWindow();
    QTRY_COMPARE_WITH_TIMEOUT(QApplication::activeWindow(), &window, 60'000);
}

QDialog& activeDialog(const WindowFixture& fixture) {
    const auto dialogs = [&] { return fixture.window().findChildren<QDialog*>(Qt::FindDirectChildrenOnly); };
    std::ignore = QTest::qWaitFor([&] { return !dialogs().isEmpty(); }, 60'000);
    QDialog* dialog = dialogs().last();
    activate(*dialog);
    return *dialog;
}

testing::ProcessResult runFlamlab(const QStringList& arguments) {
    return testing::runProgram(QCoreApplication::applicationDirPath() + "/../bin/flamlab", arguments);
}

} // namespace

class TestMainWindow : public QObject {
    Q_OBJECT

private slots:
    void theWelcomeViewOffersTheDemoSong() {
        const WindowFixture fixture;
        QVERIFY(!fixture.mainWindow().commands().find("play.toggle")->isEnabled());
        fixture.press("Space");
        fixture.settle();
        QVERIFY(fixture.session().recording()->path().startsWith(fixture.path({})));
        QVERIFY(fixture.session().document().hits().size() > 100);
        QCOMPARE(QApplication::focusWidget(), &fixture.timeline());
        QCOMPARE(fixture.timeline().scale().span, TimeSpan(0, fixture.session().recording()->seconds()));
    }

    void keysPlayAndMoveAround() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        const Transport& transport = fixture.session().transport();
        const TimeAxis& axis = fixture.session().timeAxis();
        fixture.press("Up");
        QCOMPARE(axis.view(), TimeSpan(0, 2.5));
        fixture.press("Space");
        fixture.output().advance(2.6);
        QTRY_VERIFY_WITH_TIMEOUT(axis.view().contains(2.6), 60'000);
        for (const char* key : {"Space", "F", "Home", "Right", "Shift+Right", "Shift+Right", "L", "Ctrl+PgDown"}) {
            fixture.press(key);
        }
        QVERIFY(!transport.isPlaying() && transport.isLooping());
        QCOMPARE(transport.speed(), 0.75);
        VERIFY_NEAR(axis.selection()->startSeconds, 0.08, 1e-9);
        VERIFY_NEAR(axis.selection()->endSeconds, 0.24, 1e-9);
    }

    void shortcutsYieldToTextFieldsAndSliders() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        const Transport& transport = fixture.session().transport();
        const Onsets before = fixture.session().document().labels();
        fixture.session().transport().seek(1);
        const auto focus = [](QWidget& widget) {
            widget.show();
            widget.setFocus();
        };
        QLineEdit field(&fixture.window());
        focus(field);
        QTest::keyClicks(&field, "1, l");
        for (const char* key : {"Left", "Up", "PgDown"}) {
            fixture.press(key);
        }
        QCOMPARE(field.text(), "1, l");
        QCOMPARE(field.cursorPosition(), 3);

        QSpinBox number(&fixture.window());
        focus(number);
        fixture.press("Up");
        QSlider slider(&fixture.window());
        focus(slider);
        fixture.press("Right");
        QCOMPARE(number.value() + slider.value(), 2);

        QCOMPARE(fixture.session().document().labels(), before);
        QVERIFY(!transport.isPlaying() && !transport.isLooping());
        QCOMPARE(transport.positionSeconds(), 1.0);
        QCOMPARE(fixture.session().timeAxis().view(), TimeSpan(0, 4));
        fixture.press("Space");
        QVERIFY(transport.isPlaying());
    }

    void noTwoCommandsShareAKeyOrAnId() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        for (const WorkspaceId id : allWorkspaces) {
            fixture.show(id);
            QHash<QKeySequence, QString> owners;
            for (const auto& [spec, action, scope, hasUsersKeys] : fixture.mainWindow().commands().entries()) {
                QCOMPARE(fixture.mainWindow().commands().find(spec.id), action);
                for (const QKeySequence& key : action->isVisible() ? action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(key[0].key() != Qt::Key_unknown, qPrintable(spec.id));
                    QVERIFY2(!owners.contains(key), qPrintable(spec.id + " and " + owners.value(key)));
                    owners.insert(key, spec.id);
                }
            }
        }
    }

    void everyWorkspaceFitsASmallScreenAndNamesItsControls() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        QStringList nameless;
        for (const WorkspaceId id : allWorkspaces) {
            fixture.show(id);
            fixture.settle();
            for (QWidget* widget : fixture.window().findChildren<QWidget*>()) {
                const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                                       !widget->inherits("QScrollArea");
                if (isControl && widget->isVisible() &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                    nameless << QString("%1 in workspace %2")
                                    .arg(widget->metaObject()->className())
                                    .arg(static_cast<int>(id));
                }
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(", ")));
        // A desktop's panel and the title bar take some of the 768 lines.
        const QSize least = fixture.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1366 && least.height() <= 700, QTest::toString(least));
    }

    void aRemappedKeyIsTakenFromItsOwnerAndRemembered() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        fixture.press("F2");
        QDialog& reference = activeDialog(fixture);
        QTest::keyClicks(QApplication::focusWidget(), "play or pause");
        reference.findChild<QTreeWidget*>()->setFocus();
        fixture.press("Return");
        fixture.press("L");
        emit reference.findChild<QKeySequenceEdit*>()->editingFinished();
        reference.close();
        activate(fixture.window());
        fixture.press("L");
        QVERIFY(fixture.session().transport().isPlaying() && !fixture.session().transport().isLooping());

        QWidget otherWindow;
        Actions later(otherWindow);
        QCOMPARE(later.add({"play.toggle", "Play", "Space"}, nullptr, {})->shortcut(), QKeySequence("L"));
        later.restoreDefaultKeys();
        QCOMPARE(later.find("play.toggle")->shortcut(), QKeySequence("Space"));
    }

    void aRecordingThatIsCutShortSaysSoInTheBanner() {
        const WindowFixture fixture;
        const QString path = fixture.writeSong();
        QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
        fixture.open(path);
        QVERIFY(fixture.session().recording()->isLoaded());
        VERIFY_CONTAINS(fixture.banner(), "song.wav");
    }

    void warningsOfJobsJoinTheBannerOnceEach() {
        const WindowFixture fixture;
        fixture.session().report(Severity::Failure, "earlier");
        const auto warn = [](const Task& task) {
            for (const char* message : {"one", "two", "one"}) {
                task.onWarning({message});
            }
        };
        Job job(fixture.session().jobs());
        job.start({}, [](const Task& task) { task.onWarning({"superseded"}); }, [] {});
        job.start({}, warn, [] {});
        fixture.settle();
        QCOMPARE(fixture.banner(), "earlier\none\ntwo");
    }

    void aNewDefaultKeyYieldsToTheUsersOwn() {
        const WindowFixture fixture;
        settings::keys.set("test.own", "F1 F3");
        QWidget window;
        Actions actions(window);
        const QAction* before = actions.add({"test.before", "Before", "F1 F4"}, nullptr, {});
        const QAction* own = actions.add({"test.own", "Own", "F5"}, nullptr, {});
        const QAction* after = actions.add({"test.after", "After", "F3"}, nullptr, {});
        QCOMPARE(own->shortcuts(), QList<QKeySequence>({Qt::Key_F1, Qt::Key_F3}));
        QCOMPARE(before->shortcuts(), QList<QKeySequence>({Qt::Key_F4}));
        QVERIFY(after->shortcuts().isEmpty());
    }

    void escapeKeepsTheOldKey() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        fixture.press("F2");
        activeDialog(fixture);
        QTest::keyClicks(QApplication::focusWidget(), "Play or pause");
        fixture.press("Return");
        QVERIFY(QApplication::focusWidget()->inherits("QKeySequenceEdit"));
        fixture.press("Esc");
        QTRY_VERIFY(!QApplication::focusWidget()->inherits("QKeySequenceEdit"));
        QCOMPARE(fixture.mainWindow().commands().find("play.toggle")->shortcut(), QKeySequence("Space"));
    }

    void theCommandSearchRunsWhatItFinds() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        fixture.press("Ctrl+K");
        activeDialog(fixture);
        QTest::keyClicks(QApplication::focusWidget(), "tape pitch");
        fixture.press("Return");
        QTRY_COMPARE(fixture.session().transport().slowMode(), SlowMode::Tape);
    }

    void menusListOnlyTheShownWorkspace() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        QAction* own = fixture.mainWindow().commands().add({"test.own", "Own", {}, Menu::File},
                                                           &fixture.show(WorkspaceId::Annotate), {});
        QMenu* menu = fixture.window().findChild<QMenuBar*>()->actions().first()->menu();
        emit menu->aboutToShow();
        QVERIFY(menu->actions().contains(own));
        QCOMPARE(menu->actions().last()->objectName(), "file.quit");
        fixture.show(WorkspaceId::Train);
        emit menu->aboutToShow();
        QVERIFY(!menu->actions().contains(own) && !own->isEnabled());
    }

    void opensADroppedRecordingWithItsLabels() {
        const WindowFixture fixture;
        const QString song = fixture.writeSong("Bühne 太鼓/take#1.v2");
        writeFile(fixture.path("other.txt"), "0.5\tsnare\n");
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(fixture.path("other.txt")), QUrl::fromLocalFile(song)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&fixture.window(), &enter);
        QDropEvent drop({300, 300}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&fixture.window(), &drop);
        fixture.settle();
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QCOMPARE(fixture.session().document().hits().size(), 1U);
        QCOMPARE(settings::recentPaths.get(), QStringList{song});
        VERIFY_CONTAINS(fixture.window().windowTitle(), "take#1.v2.wav");
    }

    void aBadFileIsNamedInTheBanner() {
        const WindowFixture fixture;
        fixture.open(fixture.path("absent.wav"));
        VERIFY_CONTAINS(fixture.banner(), "absent.wav");
        writeFile(fixture.path("<b>empty.wav"), "");
        fixture.open(fixture.path("<b>empty.wav"));
        VERIFY_CONTAINS(fixture.banner(), "<b>empty.wav");
        fixture.open(fixture.writeSong());
        QCOMPARE(fixture.banner(), QString());
    }

    void aGuardKeepsTheWindowOpen() {
        const WindowFixture fixture;
        bool agrees = false;
        fixture.session().addLeaveGuard(this, [&] { return agrees; });
        QVERIFY(!fixture.window().close());
        agrees = true;
        QVERIFY(fixture.window().close());
    }

    void theViewSettingsAreThereNextTime() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        fixture.press("W");
        fixture.trigger("view.moreContrast");
        fixture.trigger("view.follow");
        QVERIFY(fixture.window().close());
        MainWindow next(fixture.session());
        QCOMPARE(next.findChild<McmsTrack*>()->view(), McmsView::Medium);
        QCOMPARE(next.findChild<McmsTrack*>()->contrast(), 0.6);
        QVERIFY(!next.commands().find("view.follow")->isChecked());
    }

    void settingsApplyAtOnceAndAreKept() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        fixture.trigger("file.settings");
        QDialog& dialog = activeDialog(fixture);
        auto* devices = dialog.findChild<QComboBox*>("device");
        QTRY_COMPARE_WITH_TIMEOUT(devices->count(), 2, 60'000);
        QTest::keyClick(devices, Qt::Key_Down);
        QTest::keyClick(dialog.findChild<QComboBox*>("theme"), Qt::Key_Down);
        dialog.close();
        fixture.settle();
        QVERIFY(fixture.timeline().grab().toImage().pixelColor(2, 2).lightness() > 200);
        QCOMPARE(Preferences::load().themeMode, ThemeMode::Light);
        fixture.trigger("play.toggle");
        fixture.output().advance(0.01);
        QCOMPARE(fixture.output().requestedDeviceId(), Preferences::load().soundDeviceId);
        QCOMPARE(Preferences::load().soundDeviceId, "simulated");
    }

    void aGermanLocaleChangesTheScreenButNotTheFiles() {
        const WindowFixture fixture;
        const QString song = fixture.writeSong("song", 1);
        writeFile(fixture.path("song.txt"), "0.5\tkick\n");
        const auto saved = [&] {
            fixture.open(song);
            fixture.session().documentStore().saveCopy(fixture.path("copy.json"));
            return readFile(fixture.path("copy.json"), mebibyte);
        };
        const QByteArray plain = saved();
        QLocale::setDefault(QLocale(QLocale::German));
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        QCOMPARE(saved(), plain);
        QCOMPARE(formatTime(fixture.session().document().hits()[0].seconds), "0:00,500");
    }

    void theProgramDrawsASongAndExits() {
        const WindowFixture fixture;
        const QString song = fixture.writeSong();
        qputenv("LC_ALL", "de_DE.UTF-8");
        const auto restore = qScopeGuard([] { qunsetenv("LC_ALL"); });
        QCOMPARE(runFlamlab({song, "--screenshot", fixture.path("song.png")}).status, 0);
        const QImage picture(fixture.path("song.png"));
        QCOMPARE(picture.size(), MainWindow::usualSize);
        QSet<QRgb> colours;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 200; x < 900; ++x) {
                colours.insert(picture.pixel(x, y));
            }
        }
        QVERIFY(colours.contains(drumColour("KD").rgb()) && colours.contains(theme().waveform.rgb()) &&
                colours.contains(heatColour(128 / 255.0)));

        const auto absent = runFlamlab({fixture.path("absent.wav"), "--screenshot", fixture.path("absent.png")});
        QCOMPARE(absent.status, 1);
        VERIFY_CONTAINS(absent.err, "absent.wav");
        QCOMPARE(runFlamlab({song, "--screenshot", song}).status, 1);
        QVERIFY(readFile(song, mebibyte).startsWith("RIFF"));
        VERIFY_CONTAINS(runFlamlab({"--help"}).out, "--screenshot");
        QVERIFY(runFlamlab({"--version"}).out.startsWith("Flamlab "));
    }
};

QTEST_MAIN(TestMainWindow)
#include "test_main_window.moc"
