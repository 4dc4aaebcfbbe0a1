#include "tests/app/window/annotator.h"
#include "tests/core/labels/label_samples.h"

#include <QListWidget>

using namespace flamlab;
using namespace flamlab::testing;

class TestImport : public QObject {
    Q_OBJECT

private slots:
    void theUserTicksTheDrumTracks() {
        const Annotator user;
        user.openSong({});
        writeFile(user.path("band.mid"), midi(1, "0002", {"01 902864", "02 912464 02 912e64"}));
        user.open(user.path("band.mid"));
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(dialog != nullptr);
        auto* list = dialog->findChild<QListWidget*>();
        QCOMPARE(list->count(), 2);
        QCOMPARE(dialog->focusWidget(), list);
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(dialog->isVisible());

        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Return}) {
            QTest::keyClick(list, key);
        }
        user.settle();
        QCOMPARE(user.hits(), "KD 0.500, HH 1.000");
        QCOMPARE(user.document().hits().back().articulation, Articulation::OpenHat);
    }

    void aFileWithClearDrumsNeedsNoChoice() {
        const Annotator user;
        user.openSong({});
        writeFile(user.path("band.mid"), midi(1, "0002", {"01 902864", "02 992464"}));
        user.open(user.path("band.mid"));
        QCOMPARE(user.hits(), "KD 0.500");
    }

    void anArticulationShowsOnItsMark() {
        const Annotator user;
        user.openSong("1\tchh\n2\tohh\n3\tchh\n");
        const QImage picture = user.window().grab().toImage();
        const auto colourAbove = [&](double seconds) {
            int pixels = 0;
            for (int y = -14; y < -7; ++y) {
                for (const int x : {-3, -2, 2, 3}) {
                    const QColor colour = picture.pixelColor(user.pointAt(seconds, 2) + QPoint(x, y));
                    pixels += colour.green() - colour.red() > 40 ? 1 : 0;
                }
            }
            return pixels;
        };
        QCOMPARE(colourAbove(1), 0);
        QVERIFY(colourAbove(2) >= 3);
    }
};

QTEST_MAIN(TestImport)
#include "test_import.moc"
