#include "core/audio/attack_snap.h"
#include "core/audio/drum_synth.h"
#include "core/base/random.h"
#include "core/labels/annotation.h"
#include "core/review/beat_grid.h"
#include "models/annotate/edits.h"
#include "models/annotate/fix_queue.h"
#include "models/annotate/onset_table_model.h"
#include "tests/support/testing.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QUndoStack>
#include <ranges>

using namespace flamlab;

namespace {

/// Such as "KD 1.000, SD 2.000?": a question mark for a prediction, an exclamation mark for a checked onset.
QString spell(const Document& document) {
    QStringList words;
    for (const Hit& hit : document.hits()) {
        const char* mark = hit.isPrediction() ? "?" : hit.provenance == Provenance::Checked ? "!" : "";
        words.append(QString("%1 %2%3").arg(hit.drum).arg(hit.seconds, 0, 'f', 3).arg(mark));
    }
    return words.join(", ");
}

OnsetId idAt(const Document& document, double seconds) {
    return document.nearest(seconds, {}, 0.01)->id;
}

Onsets randomOnsets(Random& random, int count) {
    Onsets onsets;
    for (int index = 0; index < count; ++index) {
        onsets.push_back({std::round(random.uniform(0, 200)) / 50, random.pick(paperDrums())});
    }
    sortByTime(onsets);
    return onsets;
}

void editAtRandom(Document& document, Random& random) {
    const double start = random.uniform(0, 4);
    const TimeSpan span{start, start + random.uniform(0, 0.3)};
    document.select(idsOf(document.hitsIn(span)));
    const int key = document.newMergeKey();
    const std::vector<Hit> selected = document.selectedHits();
    switch (random.index(7)) {
    case 0:
        return addOnset(document, start, random.pick(paperDrums()));
    case 1:
        return removeSelection(document);
    case 2:
        return relabelOnsets(document, document.selection(), random.pick(paperDrums()));
    case 3:
        return pasteOnsets(document, "paste", {selected.begin(), selected.end()}, random.uniform(-1, 1), 4);
    case 4:
        return random.chance(0.5) ? static_cast<void>(markChecked(document, span)) : markUnchecked(document, span);
    case 5:
        retimeLabels(document, "shift", [by = random.uniform(-0.1, 0.1)](double time) { return time + by; });
        return;
    default:
        for (int move = 0; move < 3; ++move) {
            moveOnsets(document, selected, random.uniform(-0.3, 0.3), static_cast<int>(random.index(3)) - 1, 4, key);
        }
    }
}

/// Simultaneous predictions may come back in another order.
Annotation canonical(const Document& document) {
    Annotation annotation = document.annotation();
    annotation.predictions.clear();
    for (Onset listed : document.hits() | std::views::filter(&Hit::isPrediction)) {
        listed.id = 0;
        annotation.predictions.push_back(listed);
    }
    std::ranges::sort(annotation.predictions, {}, [](const Onset& hit) { return std::pair(hit.seconds, hit.drum); });
    return annotation;
}

} // namespace

class TestDocument : public QObject {
    Q_OBJECT

private slots:
    void rangesAreHalfOpenAndIdsSurviveUndo() {
        Document document;
        document.reset({.onsets = {{1, "KD"}, {2, "SD"}, {3, "HH"}}});
        QCOMPARE(document.hitsIn({1, 3}).size(), 2U);
        const OnsetId snare = idAt(document, 2);
        document.select({snare});
        QSignalSpy changes(&document, &Document::changed);
        removeSelection(document);
        QCOMPARE(changes.size(), 1);
        QVERIFY(document.find(snare) == nullptr && document.selection().empty());
        document.undoStack()->undo();
        QCOMPARE(changes.size(), 2);
        QCOMPARE(document.find(snare)->drum, "SD");
        QCOMPARE(document.selection(), OnsetIds{snare});
    }

    void aDragIsOneStepAndRejectsOnlyWhereItStarted() {
        Document document;
        document.setPredictions({{1, "KD"}, {2, "KD"}});
        const std::vector<Hit> grabbed{document.hits().front()};
        const int key = document.newMergeKey();
        for (const double seconds : {0.01, 1.0, 2.0}) {
            moveOnsets(document, grabbed, seconds, 0, 10, key);
        }
        QCOMPARE(spell(document), "KD 2.000?, KD 3.000!");
        QCOMPARE(document.undoStack()->count(), 1);
        document.undoStack()->undo();
        QCOMPARE(spell(document), "KD 1.000?, KD 2.000?");
    }

    void aGroupKeepsItsShapeAtTheEdges() {
        Document document;
        document.reset({.onsets = {{1, "SD"}, {2, "HH"}}});
        moveOnsets(document, {document.hits().begin(), document.hits().end()}, -5, -4, 10);
        QCOMPARE(spell(document), "KD 0.000!, SD 1.000!");
    }

    void movingAndSnappingNeverDoubleAHit() {
        Document document;
        document.reset({.onsets = {{1, "KD"}, {1, "SD"}, {2, "SD"}, {2.02, "SD"}}});
        const std::vector<Hit> hits(document.hits().begin(), document.hits().end());
        QVERIFY(!moveOnsets(document, {hits[0]}, 0, 1, 10));
        QVERIFY(!moveOnsets(document, {hits[1]}, 1.001, 0, 10));
        QCOMPARE(document.undoStack()->count(), 0);
        snapOnsets(document, "Snap", {hits[2], hits[3]}, std::array{1.99, 1.99});
        QCOMPARE(spell(document), "KD 1.000, SD 1.000, SD 1.990!, SD 2.020");
        QVERIFY(moveOnsets(document, {hits[0], hits[1]}, 0, 1, 10));
        QCOMPARE(spell(document), "SD 1.000!, HH 1.000!, SD 1.990!, SD 2.020");
    }

    void relabellingNeverDoublesAHit() {
        Document document;
        document.reset({.onsets = {{1, "CY"}, {1.002, "HH"}, {2, "CY"}, {2, "OT"}, {3, "CY"}}});
        document.setPredictions({{3.001, "HH"}});
        relabelOnsets(document, hitsOf(document, allTime, {"CY", "OT"}), "HH");
        QCOMPARE(spell(document), "HH 1.002, HH 2.000!, HH 3.000!");
    }

    void predictionsAreNeitherLabelsNorChanges() {
        Document document;
        const auto revision = document.revision();
        document.setPredictions({{1, "KD"}, {1.5, "SD"}, {1.53, "SD"}});
        QVERIFY(document.labels().empty());
        QCOMPARE(document.revision(), revision);

        // One stroke of a flam leaves the other.
        acceptOnsets(document, {idAt(document, 1.5)});
        document.select({idAt(document, 1)});
        removeSelection(document);
        QCOMPARE(spell(document), "SD 1.500!, SD 1.530?");
        document.select({idAt(document, 1.53)});
        document.setPredictions({{1.004, "KD"}, {1.502, "SD"}, {1.533, "SD"}, {2, "HH"}});
        QCOMPARE(spell(document), "SD 1.500!, SD 1.533?, HH 2.000?");
        QCOMPARE(document.selection(), OnsetIds{idAt(document, 1.533)});
    }

    void checkingAcceptsADraftButNotSuggestions() {
        Document document;
        document.setPredictions({{1, "KD"}, {3, "SD"}});
        QCOMPARE(markChecked(document, {0, 2}), 1);
        document.setPredictions({{0.5, "HH"}, {3, "SD"}});
        QCOMPARE(spell(document), "KD 1.000!, SD 3.000?");
        QCOMPARE(document.annotation().predictions.size(), 1U);

        document.reset({.onsets = {{1, "KD", "kick"}}, .complete = true});
        document.setPredictions({{1.02, "KD"}, {1.5, "SD"}, {3, "SD"}});
        QCOMPARE(spell(document), "KD 1.000, SD 1.500?, SD 3.000?");
        QCOMPARE(markChecked(document, {0, 2}), 0);
        QCOMPARE(spell(document), "KD 1.000!, SD 3.000?");
        // Suggestions stay suggestions when the last imported label has been checked.
        QVERIFY(!document.isSounded(document.hits().back()));
        QVERIFY(document.annotation().predictions.empty());
        QCOMPARE(markChecked(document, {2, 4}), 0);
    }

    void randomEditsUndoAndRedoExactly() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Document document;
            document.reset({.onsets = randomOnsets(random, seed % 2 == 0 ? 0 : 30), .complete = seed % 2 != 0});
            const Onsets predictions = randomOnsets(random, 40);
            document.setPredictions(predictions);
            QUndoStack& stack = *document.undoStack();
            std::map<int, std::pair<Annotation, std::uint64_t>> states{{0, {canonical(document), document.revision()}}};
            for (int step = 0; step < 40; ++step) {
                editAtRandom(document, random);
                states[stack.index()] = {canonical(document), document.revision()};
                QVERIFY(std::ranges::is_sorted(document.hits(), {}, &Hit::seconds));
                QVERIFY(std::ranges::all_of(document.hits(),
                                            [&](const Hit& hit) { return document.find(hit.id) == &hit; }));
            }
            for (int jump = 0; jump < 20; ++jump) {
                // Meanwhile the network may have learnt, and the predictions may be out of sight.
                const bool wanders = random.chance(0.5);
                if (wanders) {
                    document.setPredictions(randomOnsets(random, 40));
                    document.setShowsPredictions(random.chance(0.5));
                }
                stack.setIndex(static_cast<int>(random.index(stack.count() + 1)));
                if (wanders) {
                    document.setPredictions(predictions);
                    document.setShowsPredictions(true);
                }
                QVERIFY(canonical(document) == states[stack.index()].first);
                QCOMPARE(document.revision(), states[stack.index()].second);
                // Offering predictions bit by bit gave the same as offering them all at once.
                document.setPredictions(predictions);
                QVERIFY(canonical(document) == states[stack.index()].first);
            }
        }
    }

    void steppingVisitsSimultaneousHitsOnce() {
        Document document;
        document.reset({.onsets = {{0, "KD"}, {0, "HH"}, {0.001, "CY"}, {1, "SD"}, {1, "HH"}}});
        for (const int direction : {1, -1}) {
            document.select({});
            QStringList visited;
            for (double cursor = direction > 0 ? 0 : 2; const Hit* hit = neighbourHit(document, cursor, direction);) {
                cursor = hit->seconds;
                visited.insert(direction > 0 ? visited.size() : 0, hit->drum);
                document.select({hit->id});
            }
            QCOMPARE(visited.join(' '), "KD HH CY SD HH");
        }
    }

    void aRepeatFollowsTheGridOrTheRhythm() {
        Document document;
        document.reset({.onsets = {{1, "HH"}, {1, "KD"}, {1.25, "HH"}, {1.5, "HH"}, {2.25, "SD"}}});
        document.select(idsOf(document.hits()));
        QCOMPARE(repeatSeconds(document), 1.5);
        document.setBeats("grid", steadyGrid({120, 1, 4}, 10));
        QCOMPARE(repeatSeconds(document), 2.0);
    }

    void aClassMapMovesLabelsInOneStep() {
        Document document;
        document.reset({.onsets = {{1, "HH", "OHH"}, {2, "HH", "CHH"}}});
        ClassMap classMap;
        classMap.assign("OHH", "Open");
        changeClassMap(document, classMap);
        QCOMPARE(spell(document), "Open 1.000, HH 2.000");
        document.undoStack()->undo();
        QCOMPARE(spell(document), "HH 1.000, HH 2.000");
        QCOMPARE(document.drums().join(' '), "KD SD HH TT CY OT");
    }

    void tappedBeatsGiveTheirTempo() {
        BeatGrid taps;
        for (const double seconds : {2.01, 2.49, 3.0, 4.01, 4.5, 4.99, 5.01}) {
            taps = withBeat(taps, seconds);
        }
        QCOMPARE(taps.seconds.size(), 6U);
        VERIFY_NEAR(fitTempo(taps)->beatsPerMinute, 120.0, 0.5);
        VERIFY_NEAR(fitTempo(taps)->downbeatSeconds, 2.0, 0.01);
        const BeatGrid grid = steadyGrid({120, 2.6, 4}, 4);
        QCOMPARE(grid.seconds.size(), 8U);
        VERIFY_NEAR(grid.seconds[grid.metres.front().beat], 0.6, 1e-9);
        VERIFY_NEAR(nearestGridSeconds(grid, 4, 1.24), 1.225, 1e-9);
        VERIFY_NEAR(nearestGridSeconds(grid, 1, 5.0), 5.1, 1e-9);
    }

    void snappingFindsTheAttackOverARingingCymbal() {
        for (const int rateHz : {22050, 96000}) {
            for (const SynthVoice voice : {SynthVoice::Kick, SynthVoice::Snare, SynthVoice::ClosedHat}) {
                const std::vector<SynthHit> hits{{0, SynthVoice::Ride, 0.1F}, {0.0712, voice}};
                const auto attack = findAttack(synthesiseDrums(hits, 0.12, rateHz), voice == SynthVoice::Kick);
                VERIFY_NEAR(attack.value_or(0), 0.0712, 0.0015);
            }
        }
        QVERIFY(!findAttack({44100, 1, std::vector<float>(5000)}, false));
        QVERIFY(!findAttack({44100, 1, std::vector<float>(3)}, true));
    }

    void settledProposalsLeaveTheQueueAndUndoReturnsThem() {
        Document document;
        document.reset({.onsets = {{1, "KD"}, {2, "SD"}, {3, "HH"}}});
        FixQueue queue(document, FixQueue::Kind::Doubts);
        OnsetTableModel table(document);
        const QAbstractItemModelTester queueTester(&queue);
        const QAbstractItemModelTester tableTester(&table);
        connect(&document, &Document::changed, &table, &OnsetTableModel::refresh);
        queue.setProposals({{{Fix::Relabel, 2, "SD", 1, 2, "TT"}, idAt(document, 2)},
                            {{Fix::Delete, 1, "KD", 0, 1, "KD"}, idAt(document, 1)},
                            {{Fix::Add, 4, "CY", {}, 4, "CY"}},
                            {{Fix::Move, 3, "HH", 2, 3.06, "HH"}, idAt(document, 3)}});
        queue.advance(1);
        queue.accept();
        queue.reject();
        queue.accept();
        queue.accept();
        QCOMPARE(spell(document), "KD 1.000!, TT 2.000!, HH 3.060!, CY 4.000!");
        QCOMPARE(queue.rowCount(), 0);
        QCOMPARE(table.rowCount(), 4);
        document.undoStack()->setIndex(0);
        QCOMPARE(queue.rowCount(), 4);
        QCOMPARE(table.rowCount(), 3);

        queue.setCurrentRow(0);
        queue.accept();
        queue.setProposals({{{Fix::Relabel, 2, "TT", 1, 2, "SD"}, idAt(document, 2)}});
        QCOMPARE(queue.rowCount(), 0);
    }

    void noEditByHandIsProposedBack() {
        Document document;
        document.reset({.onsets = {{1, "HH"}, {2, "SD"}, {3, "KD"}, {6, "KD"}}, .complete = true});
        document.select({idAt(document, 1)});
        removeSelection(document);
        relabelOnsets(document, {idAt(document, 2)}, "TT");
        const std::vector<Hit> grabbed = document.hitsWithIds({idAt(document, 3)});
        const int key = document.newMergeKey();
        moveOnsets(document, grabbed, 0.01, 0, 10, key);
        moveOnsets(document, grabbed, 0.1, 0, 10, key);
        addOnset(document, 5, "CY");
        document.reset(parseAnnotation(formatAnnotation(document.annotation()), {}));

        FixQueue queue(document, FixQueue::Kind::Doubts);
        queue.setProposals({{{Fix::Add, 1.04, "HH", {}, 1.04, "HH"}},
                            {{Fix::Relabel, 2, "TT", 0, 2, "SD"}, idAt(document, 2)},
                            {{Fix::Move, 3.1, "KD", 1, 3, "KD"}, idAt(document, 3.1)},
                            {{Fix::Delete, 3.1, "KD", 1, 3.1, "KD"}, idAt(document, 3.1)},
                            {{Fix::Delete, 5, "CY", 2, 5, "CY"}, idAt(document, 5)},
                            {{Fix::Delete, 6, "KD", 3, 6, "KD"}, idAt(document, 6)}});
        QCOMPARE(queue.rowCount(), 1);
        QCOMPARE(queue.at(0).doubt.seconds, 6.0);
    }

    void idsLastFromSittingToSitting() {
        Document document;
        document.reset({.onsets = {{.seconds = 1, .drum = "KD", .id = 2'000'000'000},
                                   {.seconds = 2, .drum = "SD", .id = 7},
                                   {.seconds = 3, .drum = "HH", .id = 7}}});
        QCOMPARE(idsOf(document.hits()), (OnsetIds{2'000'000'000, 7, 2'000'000'001}));
        document.select({2'000'000'001});
        removeSelection(document);
        document.reset(parseAnnotation(formatAnnotation(document.annotation()), {}));
        pasteOnsets(document, "paste", document.hitsWithIds({7}), 1, 4);
        QCOMPARE(idsOf(document.hits()), (OnsetIds{2'000'000'000, 7, 2'000'000'002}));
    }

    void hidingPredictionsChangesNothingThatIsStored() {
        Document document;
        document.setPredictions({{1, "KD"}, {3, "SD"}});
        const Annotation shown = document.annotation();
        document.setShowsPredictions(false);
        QVERIFY(document.hits().empty() && document.annotation() == shown);
        QCOMPARE(markChecked(document, {0, 2}), 1);
        document.setShowsPredictions(true);
        QCOMPARE(spell(document), "KD 1.000!, SD 3.000?");
    }

    void theLabelledTimeFollowsWhatAPersonSays() {
        Document document;
        addOnset(document, 1, "SD");
        importAnnotation(document, {.onsets = {{2, "OT", "cowbell"}}, .complete = true}, false);
        QCOMPARE(document.labelled(), Labelled::Nothing);
        markDone(document, 4);
        QCOMPARE(document.labelled(), Labelled::All);
        markUnchecked(document, {2, 4});
        QCOMPARE(document.labelled(), Labelled::Spans);
        importAnnotation(document, {.onsets = {{2, "KD"}}, .checkedSpans = {{1, 3}}}, true);
        QCOMPARE(document.labelled(), Labelled::Spans);
        QCOMPARE(document.checkedSpans(), (std::vector<TimeSpan>{{1, 3}}));
        importAnnotation(document, {.onsets = {{2, "KD"}}, .complete = true}, true);
        QCOMPARE(document.labelled(), Labelled::All);
        document.select(idsOf(document.hits()));
        removeSelection(document);
        QCOMPARE(document.labelled(), Labelled::Nothing);
    }

    void aPersonsChoiceOfArticulationWins() {
        using enum Articulation;
        Document document;
        document.reset({.onsets = {{.seconds = 1, .drum = "HH", .articulation = ClosedHat}, {2, "KD"}}});
        const auto first = [&] { return document.hits().front(); };
        setArticulation(document, idsOf(document.hits()), PedalHat);
        QCOMPARE(first().articulation, PedalHat);
        QCOMPARE(document.hits().back().articulation, None);
        relabelOnsets(document, {first().id}, "Open hi-hat");
        QCOMPARE(first().articulation, OpenHat);
        relabelOnsets(document, {first().id}, "OT");
        QCOMPARE(first().articulation, None);
    }

    void relabellingDropsAnotherDrumsArticulation() {
        Document document;
        document.reset({.onsets = {{.seconds = 1, .drum = "HH", .articulation = Articulation::OpenHat}}});
        moveOnsets(document, document.labels(), 0.1, 0, 4);
        QCOMPARE(document.hits().front().articulation, Articulation::OpenHat);
        relabelOnsets(document, idsOf(document.hits()), "SD");
        QCOMPARE(document.hits().front().articulation, Articulation::None);
    }

    void selectingEverythingLeavesSuggestionsAlone() {
        Document document;
        document.reset({.onsets = {{1, "KD"}}, .complete = true});
        document.setPredictions({{2, "KD", {}, 0, Provenance::Predicted}});
        document.select(hitsOf(document, allTime, {"KD"}));
        moveOnsets(document, document.selectedHits(), 0.1, 0, 4);
        QCOMPARE(spell(document), "KD 1.100!, KD 2.000?");
        QCOMPARE(hitsOf(document, {1.5, 3}, {"KD"}), OnsetIds{idAt(document, 2)});
    }

    void pastingFromALabelledSongKeepsADraftADraft() {
        Document document;
        document.setPredictions({{2, "KD", {}, 0, Provenance::Predicted}});
        pasteOnsets(document, "paste", {{0, "SD", "snare"}}, 1, 4);
        markDone(document, 4);
        QCOMPARE(spell(document), "SD 1.000!, KD 2.000!");
    }

    void labelsMovedBeforeTheStartDoNotPileUpThere() {
        Document document;
        document.reset({.onsets = {{0.2, "HH"}, {0.6, "HH"}, {0.99, "KD"}, {1.5, "SD"}}});
        QCOMPARE(retimeLabels(document, "shift", [](double time) { return time - 1; }), 2);
        QCOMPARE(spell(document), "KD 0.000, SD 0.500");
    }
};

QTEST_GUILESS_MAIN(TestDocument)
#include "test_document.moc"
