#pragma once

#include "app/window/annotate/annotate_workspace.h"
#include "app/window/annotate/desk.h"
#include "core/base/files.h"
#include "core/labels/label_files.h"
#include "models/annotate/document_store.h"
#include "models/hearing.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/timeline/session_timeline.h"

#include <QApplication>
#include <QPushButton>
#include <QtTest/qtest_widgets.h>

namespace flamlab::testing {

inline constexpr int patienceMs = 120'000;

/// The window, with what the tests of Annotate do in it.
class Annotator : public WindowFixture {
public:
    [[nodiscard]] Desk& desk() const { return window().findChild<AnnotateWorkspace*>()->desk(); }
    [[nodiscard]] Document& document() const { return session().document(); }

    /// Opens four seconds of drums with these labels, or with none.
    void openSong(const QByteArray& labels) const {
        const QString audioPath = writeSong();
        QFile::remove(path("song.txt"));
        if (!labels.isEmpty()) {
            writeFile(path("song.txt"), labels);
        }
        open(audioPath);
        desk().banner.dismiss();
        QCoreApplication::processEvents();
    }

    /// Opens a groove whose exact labels, which are returned, were first spoiled.
    Onsets openSpoiled(const std::function<void(Onsets&)>& spoil) const {
        const QString audioPath = writeSong("song", 16);
        Onsets truth = readLabels(path("song.txt"));
        Onsets spoiled = truth;
        spoil(spoiled);
        writeLabels(path("song.txt"), spoiled);
        open(audioPath);
        return truth;
    }

    /// As if a network of this identity had listened.
    void hear(const Activations& activations, const QString& identity = "test") const {
        session().hearing().setOriginal({nullptr, std::make_shared<const Activations>(activations)}, identity);
    }

    void type(const QString& keys) const {
        for (const QString& key : keys.split(' ')) {
            press(key);
        }
    }

    void finish() const {
        type("Ctrl+Return");
        QTRY_VERIFY_WITH_TIMEOUT(!session().documentStore().isModified(), patienceMs);
        settle();
    }

    /// Such as "KD 1.000, SD 2.000?", with a question mark for a prediction.
    [[nodiscard]] QString hits() const {
        QStringList words;
        for (const Hit& hit : document().hits()) {
            words.append(hit.drum + ' ' + QString::number(hit.seconds, 'f', 3) + (hit.isPrediction() ? "?" : ""));
        }
        return words.join(", ");
    }

    [[nodiscard]] QPoint pointAt(double seconds, int lane) const {
        const QPointF centre = static_cast<SessionTimeline&>(timeline()).lanes().centreOf(seconds, lane);
        return timeline().mapTo(&window(), centre.toPoint());
    }

    void drag(QPoint from, QPoint to) const {
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(window().windowHandle(), (from + to) / 2);
        QTest::mouseMove(window().windowHandle(), to);
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, to);
    }

    /// Closes the open dialog with the button of this text, and gives the keys back to the window.
    void answer(const QString& text) const {
        click(*QApplication::activeModalWidget(), text);
        window().activateWindow();
        QVERIFY(QApplication::activeModalWidget() != nullptr || QTest::qWaitForWindowActive(&window(), patienceMs));
        settle();
    }

    static void click(const QWidget& parent, const QString& text) {
        const QList<QPushButton*> buttons = parent.findChildren<QPushButton*>();
        const auto button = std::ranges::find_if(buttons, [&](auto* each) { return each->text().remove('&') == text; });
        QVERIFY2(button != buttons.end(), qPrintable(text));
        (*button)->click();
    }
};

inline DrumActivation peaksAt(const QString& drum, const std::map<int, float>& heights) {
    DrumActivation activation{drum, 0.5F, std::vector<float>(400)};
    for (const auto& [frame, height] : heights) {
        activation.probability[frame] = height;
    }
    return activation;
}

} // namespace flamlab::testing
