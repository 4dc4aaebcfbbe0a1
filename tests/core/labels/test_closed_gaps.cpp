#include "core/labels/annotation.h"
#include "core/labels/closed_gaps.h"
#include "core/labels/recordings.h"
#include "tests/core/audio/flawed_files.h"

#include <QCryptographicHash>

using namespace flamlab;
using namespace flamlab::testing;

/// Labels that version 0.1.0 stored for a recording whose 0.4 s from 1.8 s on are missing.
class TestClosedGaps : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const std::vector<double> m_closed{0.5, 1.5, 2.1, 3.1};
    const std::vector<double> m_true{0.5, 1.5, 2.5, 3.5};

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    static Onsets kicksAt(const std::vector<double>& times) {
        Onsets onsets;
        for (const double seconds : times) {
            onsets.push_back({seconds, "KD"});
        }
        return onsets;
    }

    static void verifyTimes(const std::vector<double>& times, const std::vector<double>& expected) {
        QCOMPARE(times.size(), expected.size());
        for (std::size_t index = 0; index < times.size(); ++index) {
            VERIFY_NEAR(times[index], expected[index], 0.003);
        }
    }

    /// As version 0.1.0 wrote a finished one.
    [[nodiscard]] QString writeDocument(const QString& audioName, const std::vector<double>& times) const {
        QStringList rows;
        for (const double seconds : times) {
            rows << QString(R"([%1, "KD", "", 0, "checked"])").arg(seconds);
        }
        QString document = annotationPathFor(path(audioName));
        writeFile(document, QString(R"({"format": "flamlab-annotation", "version": 1, "audio": "%1", "done": true,
            "checked": [[1, 3]], "class_map": {"classes": [], "labels": {}},
            "beats": {"first_downbeat": 0, "per_bar": 4, "seconds": [1.5, 2.1]},
            "onsets": [%2], "rejected": [], "dismissed": []})")
                                .arg(audioName, rows.join(','))
                                .toUtf8());
        return document;
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT_FFMPEG();
        writeAudio(path("whole.wav"), beeps(4));
        runFfmpeg("-i whole.wav " + dropout + " -c:a pcm_s16le gap.mkv", m_folder.path());
    }

    void aDocumentMovesOntoItsHitsOnce() {
        const QString document = writeDocument("gap.mkv", m_closed);
        verifyTimes(timesOf(readLabels(document), "KD"), m_true);
        verifyTimes(timesOf(readGroundTruth(path("gap.mkv")).onsets, "KD"), m_true);
        verifyTimes(readBeats(document).seconds, {1.5, 2.5});
        const Annotation annotation = readAnnotation(document);
        QVERIFY(annotation.done && !annotation.gapsClosed);
        VERIFY_NEAR(annotation.checkedSpans.front().endSeconds, 3.4, 0.003);
        writeAnnotation(document, annotation);
        verifyTimes(timesOf(readLabels(document), "KD"), m_true);
    }

    void labelsThatAreOnTheirHitsStay() {
        verifyTimes(timesOf(readLabels(writeDocument("gap.mkv", m_true)), "KD"), m_true);
        QCOMPARE(timesOf(readLabels(writeDocument("whole.wav", m_closed)), "KD"), m_closed);
    }

    void aDocumentWaitsForItsRecording() {
        const QString document = writeDocument("away.mkv", m_closed);
        writeAnnotation(document, readAnnotation(document));
        QCOMPARE(timesOf(readLabels(document), "KD"), m_closed);
        QVERIFY(QFile::copy(path("gap.mkv"), path("away.mkv")));
        verifyTimes(timesOf(readLabels(document), "KD"), m_true);
    }

    void soundThatWasNeverHeardIsNotLabelled() {
        writeAudio(path("link.ogg"), beeps(2));
        writeFile(path("chain.ogg"), readFile(path("link.ogg"), mebibyte).repeated(2));
        const GroundTruth truth = readGroundTruth(writeDocument("chain.ogg", {0.5, 1.5}));
        QVERIFY(truth.onlyCheckedSpans);
        VERIFY_NEAR(truth.checkedSpans.back().endSeconds, 2, 0.01);
        QVERIFY(!readGroundTruth(writeDocument("chain.ogg", m_true)).onlyCheckedSpans);
    }

    void aTranscriptionMovesByItsReceipt() {
        const QByteArray found = formatLabels("a.txt", kicksAt(m_closed));
        writeFile(path("found.txt"), found);
        QCOMPARE(timesOf(readLabels(path("found.txt")), "KD"), m_closed);
        makeFolder(path(".flamlab"));
        writeFile(path(".flamlab/found.txt.receipt"),
                  QString(R"({"format": "flamlab-receipt", "version": 1, "recording": "%1", "sha256": ["%2"]})")
                      .arg(path("gap.mkv"), QCryptographicHash::hash(found, QCryptographicHash::Sha256).toHex())
                      .toUtf8());
        verifyTimes(timesOf(readLabels(path("found.txt")), "KD"), m_true);
        writeFile(path("found.txt"), found + "3.3\tSD\n"); // Corrected by a person.
        verifyTimes(timesOf(readLabels(path("found.txt")), "KD"), m_true);
    }

    void otherLabelsMoveOnlyOnClearEvidence() {
        QCOMPARE(gapsClosedIn(kicksAt(m_closed), path("gap.mkv"), GapClock::True).size(), 1U);
        QVERIFY(gapsClosedIn(kicksAt(m_true), path("gap.mkv"), GapClock::True).empty());
        const Onsets onNoAttack = kicksAt({2.8, 3.3});
        QVERIFY(gapsClosedIn(onNoAttack, path("gap.mkv"), GapClock::True).empty());
        QCOMPARE(gapsClosedIn(onNoAttack, path("gap.mkv"), GapClock::Closed).size(), 1U);
    }
};

QTEST_GUILESS_MAIN(TestClosedGaps)
#include "test_closed_gaps.moc"
