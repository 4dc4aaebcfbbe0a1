#include "core/corpus/clip_loader.h"
#include "core/corpus/excerpt_sampler.h"
#include "core/features/extractor.h"
#include "core/labels/annotation.h"
#include "core/labels/transcription_folder.h"
#include "tests/core/corpus/recordings.h"
#include "tests/support/testing.h"

#include <QDir>
#include <set>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

std::set<std::size_t> performancesOf(const Corpus& corpus, const Parts& parts) {
    std::set<std::size_t> performances;
    for (const Part& part : parts) {
        performances.insert(corpus.tracks[part.track].performance);
    }
    return performances;
}

Features expanded(const StoredFeatures& stored) {
    Features features{stored.kind, std::vector<float>(stored.values.size())};
    stored.copyFrames(0, features.values);
    return features;
}

/// Without files: `performances` of them, some under several names.
Corpus imaginedCorpus(Random& random, std::size_t performances) {
    Corpus corpus{{{.name = "data"}}, {}};
    for (std::size_t index = 0; index < performances + 5; ++index) {
        const double seconds = random.uniform(3, 60);
        corpus.tracks.push_back({.name = QString("kit%1/take%2").arg(index % 3).arg(index),
                                 .seconds = seconds,
                                 .onsets = improvise(seconds, index),
                                 .labelledSpans = {{0, seconds}},
                                 .performance = index % performances});
    }
    return corpus;
}

qint64 folderBytes(const QString& folder) {
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        bytes += file.size();
    }
    return bytes;
}

std::vector<Clip> loadFirst(const Corpus& corpus, const QString& folder) {
    return ClipLoader(corpus, FeatureKind::Mcms, 100 * mebibyte, folder)
        .load({0, corpus.tracks[0].labelledSpans}, ClipLoader::Sound::Keep);
}

} // namespace

class TestCorpus : public QObject {
    Q_OBJECT

private slots:
    void summarisesAndNamesWhatIsLeftOut() {
        const QTemporaryDir folder;
        writeRecording(folder.filePath("Bühne 太鼓/take#1.v2"), {{0.5, "KD"}, {1, "KD"}, {1.5, "SD"}}, 2);
        writeAudio(folder.filePath("unlabelled.wav"), perform({}, 1));
        writeLabels(folder.filePath("orphan.txt"), {{1, "KD"}});
        writeFile(folder.filePath("broken.wav"), QByteArray("RIFF"));
        writeLabels(folder.filePath("broken.txt"), {{1, "KD"}});
        writeAudio(folder.filePath("milliseconds.wav"), perform({}, 1));
        writeLabels(folder.filePath("milliseconds.txt"), {{250, "KD"}, {500, "SD"}});

        const Corpus corpus = scanCorpus({folder.path(), folder.path() + "/."});
        const CorpusSummary summary = summarise(corpus);
        QCOMPARE(summary.tracks, 1);
        QCOMPARE(summary.labelledSeconds, 2.0);
        QCOMPARE(summary.hitsByDrum, (std::map<QString, qint64>{{"KD", 2}, {"SD", 1}}));
        for (const char* name : {"unlabelled.wav", "orphan.txt", "broken.wav", "milliseconds.txt"}) {
            VERIFY_CONTAINS(corpus.warnings().join('\n'), name);
        }
        VERIFY_CONTAINS(errorOf([&] { scanCorpus({folder.filePath("missing")}); }), "missing");
    }

    void knowsAPerformanceUnderAnotherName() {
        const QTemporaryDir folder;
        const Onsets played = improvise(20, 1);
        Onsets edited(played.begin() + 12, played.end());
        for (Onset& onset : edited) {
            onset.seconds = std::round((onset.seconds - 2.3456) * 1000) / 1000;
        }
        writeRecording(folder.filePath("a/stem"), played, 20);
        writeRecording(folder.filePath("b/other"), improvise(20, 2), 20);
        writeRecording(folder.filePath("b/stem"), improvise(19, 3), 19);
        writeRecording(folder.filePath("b/trimmed mix"), edited, 18, 3);
        const Corpus corpus = scanCorpus({folder.filePath("a"), folder.filePath("b")});
        std::vector<std::size_t> performances;
        std::ranges::transform(corpus.tracks, std::back_inserter(performances), &Track::performance);
        QCOMPARE(performances, (std::vector<std::size_t>{0, 1, 2, 0}));
    }

    void findsThePerformancesOfTheRealData() {
        SKIP_WITHOUT_DATA();
        const Corpus mdb =
            scanCorpus({dataFile("eval/mdb-drums"), dataFile("eval/mdb-remix"), dataFile("eval/mdb-mix")});
        QCOMPARE(summarise(mdb).tracks, 17);
        const auto performances = [](const Corpus& corpus) {
            QSet<std::size_t> distinct;
            for (const Track& track : corpus.tracks) {
                distinct << track.performance;
            }
            return distinct.size();
        };
        QCOMPARE(performances(mdb), 7);
        QCOMPARE(performances(scanCorpus({dataFile("eval/enst-1"), dataFile("eval/enst-2"), dataFile("eval/egmd")})),
                 27 + 49 + 8);
    }

    void noPerformanceLandsOnTwoSides() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const Corpus corpus = imaginedCorpus(random, 3 + random.index(20));
            TrackChoice choice = allTracks(corpus);
            choice.test = {choice.candidates.back()};
            choice.candidates.pop_back();
            const Split split = makeSplit(corpus, choice, {.drums = paperDrums(), .seed = seed});
            std::set<std::size_t> all;
            std::size_t count = 0;
            for (const Parts& side : {split.training, split.validation, split.test}) {
                QVERIFY(!side.empty());
                count += performancesOf(corpus, side).size();
                all.merge(performancesOf(corpus, side));
            }
            QCOMPARE(count, all.size());
            QVERIFY(totalSeconds(split.validation) <= totalSeconds(split.training));
        }
    }

    void aPatternNamesTheValidationTracks() {
        Random random(1);
        const Corpus corpus = imaginedCorpus(random, 7);
        const Split split = makeSplit(corpus, allTracks(corpus), {.validationPattern = "*KIT1*"});
        QCOMPARE(split.validation.size(), 4U); // Takes 1, 4, 7 and 10, whose performances takes 0, 3, 8 and 11 share.
        QCOMPARE(split.training.size(), 4U);
        QCOMPARE(makeSplit(corpus, allTracks(corpus), {.validationPattern = "*kit1*", .allowSharedPerformances = true})
                     .training.size(),
                 8U);
        VERIFY_CONTAINS(errorOf([&] { makeSplit(corpus, allTracks(corpus), {.validationPattern = "kit9"}); }),
                        "data/kit0/take0");
    }

    void onlyCheckedSpansOfAHalfCorrectedDocumentCount() {
        const QTemporaryDir folder;
        writeRecording(folder.filePath("song"), improvise(10, 1), 10);
        writeAnnotation(folder.filePath("song.flam.json"), {.audioName = "song.wav",
                                                            .onsets = {{2.5, "SD", {}, 0, Provenance::Checked}},
                                                            .predictions = {{7, "KD", {}, 0, Provenance::Predicted}},
                                                            .checkedSpans = {{2, 6}}});
        const Corpus corpus = scanCorpus({folder.path()});
        const Split split = makeSplit(corpus, allTracks(corpus), {.validationShare = 0.25});
        QVERIFY(split.cutInTime);
        QCOMPARE(split.training[0].spans, (std::vector<TimeSpan>{{2, 5}}));
        QCOMPARE(split.validation[0].spans, (std::vector<TimeSpan>{{5, 6}}));
        const Clip clip = loadFirst(corpus, folder.path()).front();
        QCOMPARE(clip.features.frames(), 400);
        QCOMPARE(timesOf(clip.onsets, "SD"), std::vector{0.5});
        QCOMPARE(clip.onsets.size(), 1U);
    }

    void clipsBeyondTheMemoryLimitAreTheSame() {
        const QTemporaryDir folder;
        writeTakes(folder.filePath("data"), 1, 4);
        const Corpus corpus = scanCorpus({folder.filePath("data")});
        const Features whole = computeFeatures(corpus.tracks[0].audioPath);
        {
            const std::vector<Clip> clips = ClipLoader(corpus, FeatureKind::Mcms, 50'000, folder.path())
                                                .load({0, {{0, 1}, {1.5, 4}}}, ClipLoader::Sound::Drop);
            QCOMPARE(clips.size(), 2U);
            QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                     std::ignore =
                                         ClipLoader(corpus, FeatureKind::Mcms, 50'000, folder.filePath("missing"))
                                             .load({0, {{0, 4}}}, ClipLoader::Sound::Drop));
            for (const Clip& clip : clips) {
                const Features features = expanded(clip.features);
                for (std::size_t index = 0; index < features.values.size(); index += 7) {
                    VERIFY_NEAR(features.values[index], whole.values[clip.firstFrame * 240 + index], 0.008F);
                }
            }
        }
        QVERIFY(QDir(folder.path()).entryList(QDir::Files).isEmpty());
    }

    void theCacheIsSharedAndBounded() {
        const QTemporaryDir folder;
        constexpr qint64 limitBytes = 100'000;
        int computed = 0;
        const auto compute = [&] { return Features{FeatureKind::Mcms, std::vector<float>(2400, float(++computed))}; };
        FeatureCache cache(folder.path(), limitBytes);
        cache.fetch("first", FeatureKind::Mcms, compute);
        QCOMPARE(
            expanded(FeatureCache(folder.path(), limitBytes).fetch("first", FeatureKind::Mcms, compute)).values.back(),
            1.0F);
        for (int key = 0; key < 40; ++key) {
            cache.fetch(QString::number(key), FeatureKind::Mcms, compute);
            QVERIFY(folderBytes(folder.path()) <= limitBytes);
        }
        QCOMPARE(computed, 41);
    }

    void labelsFollowTransformedExcerpts() {
        const QTemporaryDir folder;
        writeRecording(folder.filePath("data/snares"), improvise(3, 1, {"SD"}), 3);
        const Corpus corpus = scanCorpus({folder.filePath("data")});
        const std::vector<Clip> clips = loadFirst(corpus, folder.path());
        const SamplerOptions options{.drums = {"SD"},
                                     .augmentation = {{.transposeCents = {300}, .uncompensatedCents = {-600, 600}}, {}},
                                     .strategies = {augmentStrategies.begin(), augmentStrategies.end()}};
        FeatureCache cache(folder.filePath("cache"), 100 * mebibyte);
        const ExcerptRequest request{0, 24, 100, {}};
        const Excerpts drawn = ExcerptSampler(clips, options, cache, {}).draw(request);
        int hits = 0;
        for (std::size_t frame = 0; frame < drawn.hits.size(); ++frame) {
            if (drawn.hits[frame] > 0 && frame % 100 >= 3 && frame % 100 < 99) {
                const auto level = [&](std::size_t at) { return drawn.features[(at * mcmsBands + 55) * mcmsWindows]; };
                QVERIFY(std::max(level(frame), level(frame + 1)) > level(frame - 3) + 1);
                ++hits;
            }
        }
        QVERIFY(hits > 50);
        QVERIFY(folderBytes(folder.filePath("cache")) > 0);
        QCOMPARE(ExcerptSampler(clips, options, cache, {}).draw(request).features, drawn.features);
    }

    void aSharedNetworkUsesOnlyWhatAllDrumsAllow() {
        const QTemporaryDir folder;
        writeTakes(folder.filePath("data"), 1, 1);
        const Corpus corpus = scanCorpus({folder.filePath("data")});
        const std::vector<Clip> clips = loadFirst(corpus, folder.path());
        FeatureCache cache(folder.path(), 0);
        ExcerptSampler sampler(
            clips,
            {{"KD", "HH"}, {{.uncompensatedCents = {300}}, {{"HH", {}}}}, {AugmentStrategy::TransposeUncompensated}},
            cache, {});
        const auto isOriginal = [&](std::optional<int> drum) {
            const std::vector<float> drawn = sampler.draw({0, 8, 100, drum}).features;
            const std::vector<float> original = expanded(clips[0].features).values;
            return std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5, 6, 7}, [&](int excerpt) {
                return std::equal(original.begin(), original.end(), drawn.begin() + excerpt * std::ssize(original));
            });
        };
        QVERIFY(sampler.differsByDrum());
        QVERIFY(!isOriginal(0));
        QVERIFY(isOriginal(1));
        QVERIFY(isOriginal({}));
    }

    void transcriptionsReplaceOnlyThemselvesAndAreNoLabels() {
        const QTemporaryDir folder;
        const QString song = folder.filePath("song.wav");
        const QString namesake = folder.filePath("song.flac");
        writeAudio(song, perform({}, 2));
        const QString path = TranscriptionFolder{folder.path()}.write(song, {{1, "KD"}});
        QCOMPARE(TranscriptionFolder{folder.path()}.write(song, {{1.5, "SD"}}), folder.filePath("song.txt"));
        QVERIFY(scanCorpus({folder.path()}).tracks.empty());
        writeAudio(namesake, perform({}, 2));
        QCOMPARE(TranscriptionFolder{folder.path()}.write(namesake, {{1, "HH"}}), folder.filePath("song-2.txt"));
        QCOMPARE(readFile(path, 100), "1.500000\tSD\n");

        writeFile(path, QByteArray("1.4\tSD\n"));
        VERIFY_CONTAINS(errorOf([&] { TranscriptionFolder{folder.path()}.write(song, {}); }), "song.txt");
        QCOMPARE(readFile(path, 100), "1.4\tSD\n");
        QVERIFY(!scanCorpus({folder.path()}).tracks.empty());
    }

    void transcriptionsHideNoLabelsAndTakeNoRecordingsName() {
        const QTemporaryDir folder;
        for (const char* name : {"song.WAV", "song.CSV", "take.flac", "take.wav", "take-2.wav"}) {
            writeFile(folder.filePath(name), QByteArray());
        }
        const auto write = [&](const QString& name) {
            return QFileInfo(TranscriptionFolder{folder.path()}.write(folder.filePath(name), {})).fileName();
        };
        VERIFY_CONTAINS(errorOf([&] { write("song.WAV"); }), "song.CSV");
        QVERIFY(!QFileInfo::exists(folder.filePath("song.txt")));
        QCOMPARE(write("take.flac"), "take.txt");
        QCOMPARE(write("take.wav"), "take-3.txt");
        QCOMPARE(write("take-2.wav"), "take-2.txt");
    }
};

QTEST_GUILESS_MAIN(TestCorpus)
#include "test_corpus.moc"
