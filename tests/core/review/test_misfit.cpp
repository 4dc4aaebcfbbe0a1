#include "core/audio/drum_synth.h"
#include "core/base/random.h"
#include "core/labels/class_map.h"
#include "core/labels/recordings.h"
#include "core/review/misfit.h"
#include "core/review/offset.h"
#include "tests/support/testing.h"

using namespace flamlab;

namespace {

constexpr double songSeconds = 24;
const std::vector<TimeSpan> opening{{0, 8}};

Onsets labelsOf(const std::vector<SynthHit>& hits) {
    Onsets labels;
    for (const SynthHit& hit : hits) {
        labels.push_back({hit.seconds, ClassMap().drumFor(voiceName(hit.voice))});
    }
    sortByTime(labels);
    return labels;
}

/// What a network would give that hears these hits, at this height, and nothing else.
Activations hearing(const Onsets& hits, float height = 0.95F, float threshold = 0.3F) {
    Activations activations;
    for (const QString& drum : ClassMap().scoredDrums()) {
        activations.push_back({drum, threshold, std::vector<float>(songSeconds * framesPerSecond + 1)});
        for (const double seconds : timesOf(hits, drum)) {
            activations.back().probability.at(std::lround(seconds * framesPerSecond)) = height;
        }
    }
    return activations;
}

struct Song {
    explicit Song(const std::vector<SynthHit>& hits)
        : mcms(computeFeatures(synthesiseDrums(hits, songSeconds))), labels(labelsOf(hits)), heard(hearing(labels)) {}

    [[nodiscard]] std::optional<Misfit::Kind> judge(const Onsets& checked,
                                                    const std::vector<TimeSpan>& spans = opening) const {
        return findMisfit(framesOf(mcms), heard, checked, spans).transform([](Misfit misfit) { return misfit.kind; });
    }

    Features mcms;
    Onsets labels;
    Activations heard;
};

/// Eighths at 110 beats a minute, played up to 20 ms off the grid. Each seed has its own pattern.
std::vector<SynthHit> performance(std::uint64_t seed, double startSeconds = 0.5) {
    Random random(seed);
    std::vector<SynthHit> hits;
    for (double grid = startSeconds; grid < songSeconds - 0.5; grid += 30.0 / 110) {
        const double seconds = grid + random.uniform(-0.02, 0.02);
        if (random.chance(0.6)) {
            hits.push_back({seconds, SynthVoice::ClosedHat, 0.3F});
        }
        if (random.chance(0.6)) {
            hits.push_back({seconds, random.chance(0.5) ? SynthVoice::Kick : SynthVoice::Snare, 0.6F});
        }
    }
    return hits;
}

/// Exactly alike in every bar of 0.8 s.
std::vector<SynthHit> exactLoop() {
    std::vector<SynthHit> hits;
    hits.reserve(48);
    for (int beat = 0; beat < 48; ++beat) {
        hits.push_back({1.5 + 0.4 * beat, beat % 2 == 0 ? SynthVoice::Kick : SynthVoice::Snare, 0.6F});
    }
    return hits;
}

Onsets moved(Onsets onsets, double shiftSeconds, double scatterSeconds = 0) {
    Random random(5);
    for (Onset& onset : onsets) {
        onset.seconds += shiftSeconds + random.uniform(-scatterSeconds, scatterSeconds);
    }
    sortByTime(onsets);
    return onsetsWithin(onsets, {{0, maximumLabelSeconds}});
}

} // namespace

class TestMisfit : public QObject {
    Q_OBJECT

    const Song m_song{performance(1)};
    const Song m_loop{exactLoop()};

private slots:
    /// Two random patterns on one grid can agree by chance, so a few pairings may pass.
    void otherSongsLabelsRarelyGetAnOffset() {
        for (const Activations& heard : {m_song.heard, Activations()}) {
            int misfits = 0;
            for (std::uint64_t seed = 2; seed < 22; ++seed) {
                const OffsetEstimate estimate = estimateOffset(m_song.mcms, heard, labelsOf(performance(seed)));
                QCOMPARE(estimate.found, !estimate.isMisfit);
                misfits += estimate.description().contains("do not fit") ? 1 : 0;
            }
            QCOMPARE_GE(misfits, 16);
        }
    }

    void aShiftBeyondReachIsNamedAndNotCorrected() {
        for (const Song* song : {&m_song, &m_loop}) {
            for (const double shift : {3.0, -1.45, 12.3}) {
                const OffsetEstimate estimate = estimateOffset(song->mcms, {}, moved(song->labels, shift));
                QVERIFY2(estimate.isMisfit && !estimate.isWorthFixing(), qPrintable(QString::number(shift)));
                VERIFY_NEAR(estimate.farOffsetSeconds.value_or(0), shift, 0.004);
                VERIFY_CONTAINS(estimate.description(), shift > 0 ? "s earlier" : "s later");
            }
        }
        QVERIFY(estimateOffset(m_song.mcms, {}, moved(m_song.labels, 3600)).isMisfit);
    }

    void looselyPlacedLabelsStillGiveTheirOffset() {
        for (const Song* song : {&m_song, &m_loop}) {
            const OffsetEstimate estimate = estimateOffset(song->mcms, {}, moved(song->labels, 0.3, 0.02));
            QVERIFY(estimate.found && !estimate.isMisfit);
            VERIFY_NEAR(estimate.offsetSeconds, 0.3, 0.008);
        }
    }

    void tooFewLabelsAreNoMisfit() {
        QVERIFY(!estimateOffset(m_song.mcms, {}, {}).isMisfit);
        QVERIFY(!estimateOffset(m_song.mcms, {}, {{1.2, "KD"}, {2.3, "SD"}}).isMisfit);
    }

    void onlyTheRightLabelsFitEachSongOfMdbDrums() {
        SKIP_WITHOUT_DATA();
        const std::vector<RecordingFiles> songs = listRecordings(testing::dataFile("eval/mdb-drums"));
        QCOMPARE(songs.size(), 7);
        for (const RecordingFiles& song : songs) {
            const Features mcms = computeFeatures(song.audioPath);
            for (const RecordingFiles& other : songs) {
                const OffsetEstimate estimate = estimateOffset(mcms, {}, readLabels(other.labelPath));
                QVERIFY2(estimate.isMisfit == (&song != &other), qPrintable(song.audioPath + ' ' + other.labelPath));
            }
            QVERIFY(estimateOffset(mcms, {}, moved(readLabels(song.labelPath), 3)).isMisfit);
        }
    }

    void rightLabelsMayBeLearntEvenIfLooseOrRenamed() {
        QVERIFY(!m_song.judge(m_song.labels));
        QVERIFY(!m_song.judge(m_song.labels, {{13, 15}, {18, 1e9}}));
        QVERIFY(!m_song.judge(moved(m_song.labels, 0.01, 0.015)));
        for (const char* name : {"TT", "HH", "OT", "Cowbell"}) {
            Onsets renamed = m_song.labels;
            for (Onset& onset : renamed) {
                onset.drum = onset.drum == u"SD" ? name : onset.drum;
            }
            QVERIFY2(!m_song.judge(renamed), name);
        }
    }

    void aNetworkThatMishearsTheKitMayBeCorrected() {
        Onsets misheard = m_song.labels;
        Random random(6);
        for (Onset& onset : misheard) {
            onset.drum = random.pick(ClassMap().scoredDrums());
        }
        for (const Activations& heard : {hearing(misheard), hearing({})}) {
            QVERIFY(!findMisfit(framesOf(m_song.mcms), heard, m_song.labels, opening));
        }
    }

    void anIntroWithoutDrumsMayBeLearnt() {
        Song late(performance(1, 9));
        QVERIFY(!late.judge({}));
        Onsets heard = late.labels;
        heard.append_range(Onsets{{0.5, "KD"}, {2, "KD"}, {4, "SD"}, {6, "KD"}, {7.5, "KD"}});
        late.heard = hearing(heard);
        QVERIFY(!late.judge({}));
        QVERIFY(!late.judge(late.labels, {{0, 14}}));
    }

    void labelsThatLeaveOutSureHitsAreRefused() {
        QCOMPARE(m_song.judge({}), Misfit::Kind::LeavesOutHits);
        QCOMPARE(m_song.judge(onsetsWithin(m_song.labels, {{6, 8}})), Misfit::Kind::LeavesOutHits);
        const auto early =
            findMisfit(framesOf(m_song.mcms), m_song.heard, onsetsWithin(m_song.labels, {{0, 5}}), opening);
        QVERIFY(early);
        QCOMPARE(early->kind, Misfit::Kind::StopsEarly);
        const Onsets lost = onsetsWithin(m_song.labels, {{5, 8}});
        VERIFY_NEAR(early->span.startSeconds, lost.front().seconds, 0.01);
        VERIFY_NEAR(early->span.endSeconds, lost.back().seconds, 0.01);
        VERIFY_CONTAINS(early->description(), "stop early");
    }

    void beingSureIsRelativeToTheThreshold() {
        QVERIFY(!findMisfit(framesOf(m_song.mcms), hearing(m_song.labels, 0.5F, 0.3F), {}, opening));
        QVERIFY(findMisfit(framesOf(m_song.mcms), hearing(m_song.labels, 0.5F, 0.1F), {}, opening));
    }

    void labelsOfOtherSoundAreRefused() {
        QCOMPARE(m_song.judge(moved(m_song.labels, 0.13)), Misfit::Kind::OffAttacks);
        int refused = 0;
        for (std::uint64_t seed = 2; seed < 22; ++seed) {
            refused += m_song.judge(labelsOf(performance(seed))) ? 1 : 0;
        }
        QCOMPARE_GE(refused, 16);
    }
};

QTEST_GUILESS_MAIN(TestMisfit)
#include "test_misfit.moc"
