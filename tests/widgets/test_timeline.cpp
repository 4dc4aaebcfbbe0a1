#include "core/base/random.h"
#include "core/labels/drums.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "tests/support/output_simulated.h"
#include "tests/support/testing.h"
#include "widgets/banner.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/session_timeline.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QWheelEvent>
#include <numbers>

using namespace flamlab;

namespace {

/// An id is an index into the onsets.
MarkSource marksOf(Onsets onsets, const QStringList& drums) {
    return [onsets = std::move(onsets), drums](TimeSpan span, std::vector<Mark>& marks) {
        for (auto onset = std::ranges::lower_bound(onsets, span.startSeconds, {}, &Onset::seconds);
             onset != onsets.end() && onset->seconds < span.endSeconds; ++onset) {
            marks.push_back({onset->seconds, static_cast<int>(drums.indexOf(onset->drum)), MarkStyle::Solid, false,
                             onset->velocity, static_cast<std::uint32_t>(onset - onsets.begin()), onset->articulation});
        }
    };
}

/// A timeline of a recording, with labels, but without a session.
struct Rig {
    Rig(const RecordingPtr& recording, const Onsets& onsets) {
        axis.setDuration(recording->seconds());
        transport.setRecording(recording);
        timeline.setOverview(recording);
        waveform->setRecording(recording);
        mcms->setRecording(recording);
        lanes->setDrums({"KD", "SD", "HH"});
        lanes->setMarks(marksOf(onsets, lanes->drums()));
        for (TimelineTrack* track : std::initializer_list<TimelineTrack*>{waveform, mcms, lanes}) {
            timeline.addTrack(track);
        }
        timeline.resize(740, 420);
        timeline.show();
    }

    void drag(QPointF from, QPointF to) {
        QTest::mousePress(&timeline, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(&timeline, to.toPoint());
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, to.toPoint());
    }

    TimeAxis axis;
    Transport transport{axis, std::make_unique<SimulatedOutput>()};
    Timeline timeline{axis, &transport};
    WaveformTrack* waveform = new WaveformTrack;
    McmsTrack* mcms = new McmsTrack;
    LanesTrack* lanes = new LanesTrack(&transport);
};

RecordingPtr clickAt(double clickSeconds, double seconds, int rateHz) {
    AudioBuffer audio{rateHz, 1, std::vector<float>(seconds * rateHz)};
    audio.samples[std::llround(clickSeconds * rateHz)] = 0.8F;
    return std::make_shared<Recording>(audio);
}

/// The logical x of the middle of the pixels that pass the test, on the line at the logical height y; or -1.
double middleOf(const QImage& picture, const QRectF& within, double y, const std::function<bool(const QColor&)>& test) {
    const double ratio = picture.devicePixelRatio();
    double sum = 0;
    int count = 0;
    for (int x = within.left() * ratio + 8; x < picture.width(); ++x) {
        if (test(picture.pixelColor(x, static_cast<int>(y * ratio)))) {
            sum += x + 0.5;
            ++count;
        }
    }
    return count > 0 ? sum / count / ratio : -1;
}

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

/// As the Web Content Accessibility Guidelines define it.
double contrast(const QColor& a, const QColor& b) {
    const auto [low, high] = std::minmax({luminance(a), luminance(b)});
    return (high + 0.05) / (low + 0.05);
}

class Catcher : public TimelineLayer {
public:
    void paint(QPainter& /*painter*/, const TimeScale& /*scale*/) override {}
    bool pointerPressed(const PointerEvent& /*event*/) override { return true; }
    void pointerReleased(const PointerEvent& event) override { releasedSeconds = event.seconds; }

    double releasedSeconds = -1;
};

} // namespace

class TestTimeline : public QObject {
    Q_OBJECT

private slots:
    void init() { applyTheme(ThemeMode::Dark); }

    void peakAndLabelShareAPixelLateInALongFile() {
        const double seconds = 29 * 60 + 59;
        Rig rig(clickAt(seconds, 30 * 60, 4410), {{seconds, "SD"}});
        Random random(1);
        for (int zoom = 0; zoom < 14; ++zoom) {
            const double length = 500 / std::pow(2.1, zoom);
            const double start = seconds - random.uniform(0.2, 0.8) * length;
            rig.axis.setView({start, start + length});
            const QImage picture = rig.timeline.grab().toImage();
            const QRectF wave = rig.waveform->scale().rect;
            const auto isInk = [](const QColor& colour) { return colour.blue() > 90; };
            const double peak = middleOf(picture, wave, wave.top() + 0.1 * wave.height(), isInk);
            const double stem = middleOf(picture, wave, rig.lanes->laneRect(1).top() + 5,
                                         [](const QColor& colour) { return colour.red() > 80; });
            VERIFY_NEAR(stem, rig.timeline.scale().xOf(seconds), 0.51);
            VERIFY_NEAR(peak, stem, 1.0);
        }
    }

    void aDrawnOnsetIsUnderThePointer() {
        Rig rig(clickAt(1, 2, 8000), {{0.5, "KD"}, {1.234, "SD"}, {1.234, "HH"}});
        const QImage picture = rig.timeline.grab().toImage();
        QCOMPARE(picture.devicePixelRatio(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        const QRectF lane = rig.lanes->laneRect(1);
        const double x =
            middleOf(picture, lane, lane.center().y(), [](const QColor& c) { return c == drumColour("SD"); });
        QCOMPARE(rig.lanes->markAt({x, lane.center().y()}).value_or(Mark{}).id, 1U);
        QVERIFY(!rig.lanes->markAt({x + 20, lane.center().y()}));
        QTest::mouseClick(rig.timeline.windowHandle(), Qt::LeftButton, {}, QPointF(x, lane.center().y()).toPoint());
        VERIFY_NEAR(rig.transport.positionSeconds(), 1.234, 1.1 * rig.timeline.scale().secondsPerPixel());
    }

    void theSameAtOtherDisplayScales() {
        for (const char* factor : {"1.5", "2"}) {
            qputenv("QT_SCALE_FACTOR", factor);
            const auto result =
                testing::runProgram(QCoreApplication::applicationFilePath(), {"aDrawnOnsetIsUnderThePointer"});
            qunsetenv("QT_SCALE_FACTOR");
            QVERIFY2(result.status == 0, qPrintable(result.out));
        }
    }

    void aToneIsDrawnAtItsFrequency() {
        AudioBuffer audio{44100, 1, std::vector<float>(22050)};
        for (std::size_t index = 0; index < audio.samples.size(); ++index) {
            audio.samples[index] = 0.01 * std::sin(2 * std::numbers::pi * 2000 * index / 44100);
        }
        Rig rig(std::make_shared<Recording>(audio), {});
        for (const McmsView view : {McmsView::Short, McmsView::Long, McmsView::Colour}) {
            rig.mcms->setView(view);
            const QImage picture = rig.timeline.grab().toImage();
            const QRect rect = rig.mcms->scale().rect.toRect();
            int brightest = rect.top();
            for (int y = rect.top(); y <= rect.bottom(); ++y) {
                const auto light = [&](int row) { return luminance(picture.pixelColor(rect.center().x(), row)); };
                brightest = light(y) > light(brightest) ? y : brightest;
            }
            VERIFY_NEAR(brightest + 0.5, rig.mcms->yOfHz(2000), rect.height() / 80.0);
        }
    }

    void theWheelZoomsAtThePointer() {
        Rig rig(clickAt(1, 10, 8000), {});
        const QPointF pointer(523, 200);
        const double anchor = rig.timeline.scale().secondsAt(pointer.x());
        for (int notch = 0; notch < 50; ++notch) {
            QWheelEvent wheel(pointer, pointer, {}, {0, 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&rig.timeline, &wheel);
            VERIFY_NEAR(rig.timeline.scale().xOf(anchor), pointer.x(), 0.01);
        }
        VERIFY_NEAR(rig.axis.view().seconds(), TimeAxis::shortestViewSeconds, 1e-9);
    }

    void dragsSelectUnlessALayerTakesThem() {
        Rig rig(clickAt(1, 10, 8000), {});
        auto* catcher = new Catcher;
        rig.timeline.addLayer(catcher, rig.lanes);
        const auto onWaveform = [&](double seconds) {
            return QPointF(rig.timeline.scale().xOf(seconds), rig.waveform->scale().rect.center().y());
        };
        rig.drag(onWaveform(6), onWaveform(2));
        QCOMPARE(rig.axis.selection(), TimeSpan(2, 6));
        rig.drag(onWaveform(6), onWaveform(7));
        QCOMPARE(rig.axis.selection(), TimeSpan(2, 7));
        rig.drag(rig.lanes->centreOf(8, 0), rig.lanes->centreOf(9, 0));
        QCOMPARE(catcher->releasedSeconds, 9.0);
        QCOMPARE(rig.axis.selection(), TimeSpan(2, 7));
        delete catcher;
        rig.drag(rig.lanes->centreOf(8, 0), rig.lanes->centreOf(9, 0));
        QCOMPARE(rig.axis.selection(), TimeSpan(8, 9));
    }

    void theOverviewMovesTheViewAndHeadersMute() {
        Rig rig(clickAt(1, 10, 8000), {});
        const double middle = rig.timeline.scale().rect.center().x();
        rig.axis.setView({0, 2});
        rig.drag({middle, 10}, {middle + 60, 10});
        QCOMPARE(rig.axis.view(), TimeSpan(5, 7));
        const QRectF lane = rig.lanes->laneRect(2);
        QTest::mouseClick(&rig.timeline, Qt::LeftButton, {}, QPointF(lane.left() - 36, lane.center().y()).toPoint());
        QVERIFY(rig.transport.isMuted("HH"));
    }

    void aDividerSharesTheHeightBetweenItsNeighbours() {
        Rig rig(clickAt(1, 2, 8000), {});
        const QRectF waveform = rig.waveform->scale().rect;
        const QRectF lanes = rig.lanes->scale().rect;
        rig.drag({60, lanes.top()}, {60, lanes.top() - 40});
        QCOMPARE(rig.lanes->scale().rect, lanes.adjusted(0, -40, 0, 0));
        QCOMPARE(rig.waveform->scale().rect, waveform);
        rig.drag({60, lanes.top() - 40}, {60, 0});
        QCOMPARE(rig.mcms->scale().rect.height(), rig.mcms->minimumHeight());
    }

    void bothThemesAreLegible() {
        for (const ThemeMode mode : {ThemeMode::Dark, ThemeMode::Light}) {
            applyTheme(mode);
            for (const QColor& surface : {theme().canvas, theme().window, theme().panel, theme().control}) {
                QVERIFY(contrast(theme().text, surface) >= 7);
                QVERIFY(contrast(theme().mutedText, surface) >= 4.5);
            }
            QVERIFY(contrast(theme().textOnAccent, theme().accent) >= 4.5);
            for (int index = 0; index < drumLookCount; ++index) {
                QVERIFY(contrast(seriesColour(index), theme().canvas) >= 3);
            }
        }
        for (int step = 0; step < 32; ++step) {
            QVERIFY(luminance(heatColour(step / 32.0)) < luminance(heatColour((step + 1) / 32.0)));
        }
    }

    void drumsDifferInShapeAndIconsFromEachOther() {
        QList<QImage> seen;
        const auto isNew = [&](const QIcon& picture) {
            const QImage shape = picture.pixmap(24).toImage().convertToFormat(QImage::Format_Alpha8);
            return !seen.contains(shape) && (seen << shape, true);
        };
        for (const char* drum : {"KD", "SD", "HH", "TT", "CY", "OT", "bongo"}) {
            QVERIFY2(isNew(drumIcon(drum)), drum);
        }
        for (int name = static_cast<int>(Icon::Play); name <= static_cast<int>(Icon::Logo); ++name) {
            QVERIFY(isNew(icon(static_cast<Icon>(name))));
        }
    }

    void usersTextStaysText() {
        Banner banner;
        banner.showMessage(Severity::Failure, "<b>take</b>.wav");
        QCOMPARE(banner.findChild<QLabel*>()->textFormat(), Qt::PlainText);
        QCOMPARE(banner.message(), "<b>take</b>.wav");
        VERIFY_CONTAINS(plainToolTip("<img src=x>"), "&lt;img src=x&gt;");
    }
};

QTEST_MAIN(TestTimeline)
#include "test_timeline.moc"
