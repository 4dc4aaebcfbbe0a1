#include "core/corpus/excerpt_sampler.h"
#include "core/learn/network.h"
#include "core/methods/backend.h"
#include "core/methods/cnn/topology.h"
#include "core/train/recipe.h"
#include "tests/core/corpus/recordings.h"
#include "tests/core/methods/plain_networks.h"
#include "tests/support/testing.h"

using namespace flamlab;
using namespace flamlab::testing;

namespace {

/// A method at work on two seconds of drums.
class Bench {
public:
    Bench(const char* recipeName, const QJsonObject& changes) {
        const Recipe recipe = Recipe::load(recipeName).with(changes);
        const FeatureKind kind = recipe.method->features;
        const Onsets onsets = improvise(2, 1);
        m_setup.info = {recipe.method->name, recipe.methodSettings, kind, recipe.drums,
                        std::vector<float>(recipe.drums.size(), 0.5F)};
        m_setup.clips = {{.features = storeInMemory(computeFeatures(perform(onsets, 2), kind)), .onsets = onsets}};
        m_setup.excerpts = &m_sampler.emplace(m_setup.clips, SamplerOptions{recipe.drums}, m_cache, Task());
        for (const QString drum : {"KD", "SD", "HH", "TT"}) {
            (drum == "TT" ? m_setup.unobservedShots : m_setup.observedShots)
                .push_back({drum, {computeFeatures(perform({{0.08, drum}}, 0.5), kind)}});
        }
        session = backend().makeSession(m_setup);
    }

    [[nodiscard]] NetworkData data() const { return {m_setup.info, session->weights()}; }

    std::unique_ptr<TrainingSession> session;

private:
    TrainingSetup m_setup;
    FeatureCache m_cache{"unused", 0};
    std::optional<ExcerptSampler> m_sampler;
};

Features noiseFeatures(FeatureKind kind, FrameCount frames) {
    Random random(1);
    Features features{kind, std::vector<float>(frames * valuesPerFrame(kind))};
    std::ranges::generate(features.values, [&] { return random.uniform(0, 2); });
    return features;
}

/// So that biases, which start at zero, are tested too.
NetworkData shaken(NetworkData data) {
    Random random(2);
    for (auto& [name, array] : data.weights) {
        for (float& value : array.values) {
            value = name.starts_with("input.") ? float(name == "input.deviation")
                                               : value + float(random.uniform(-0.05, 0.05));
        }
    }
    return data;
}

const QJsonObject smallCnn{{"settings.topology", "C 3x3|4, M 1x6, F 8"}, {"settings.contextFrames", 4}};
const QJsonObject frozenTranscriber{{"settings.rate", 0}, {"settings.excerpts", 2}, {"settings.hiddenUnits", 6}};

QJsonObject adding(QJsonObject changes, const QString& key, const QJsonValue& value) {
    changes[key] = value;
    return changes;
}

} // namespace

class TestNetworks : public QObject {
    Q_OBJECT

private slots:
    void thePapersTopologyHasItsPublishedSize() {
        const Arrays weights = Bench("paper-cnn", {}).data().weights;
        std::size_t count = 0;
        for (const auto& [name, array] : weights) {
            count += name.starts_with("drum0.") ? array.values.size() : 0;
        }
        QCOMPARE(count, 289'693U);
        QCOMPARE(parseTopology("c_1: 7 × 3|10,M1:1X3, C 3x3|20, M 1x3, F256", 15).size(), 6U);
        for (const char* bad : {"C 16x3|10", "M 0x3", "F 0", "G 3", "C 3x3|2000", "F 999999"}) {
            VERIFY_CONTAINS(errorOf([&] { parseTopology(bad, 15); }), bad);
        }
    }

    void wholeRecordingsEqualThePapersPatches() {
        const NetworkData data =
            shaken(Bench("paper-cnn", {{"settings.topology", "C 4x3|5, M 2x3, C 2x3|6, M 2x3, F 9, F 4"}}).data());
        const Features features = noiseFeatures(FeatureKind::Mcms, 1100);
        const Activations heard = Network(data).activations(framesOf(features));
        QCOMPARE(heard[1].probability.size(), 1100U);
        for (const int frame : {7, 8, 505, 511, 512, 513, 1023, 1024, 1092}) { // On and beside the chunks' borders.
            Patch patch =
                pooled(rectified(convolved(patchAround(features, frame, 7), data.weights, "drum1.layer0")), 2, 3);
            patch = pooled(rectified(convolved(patch, data.weights, "drum1.layer2")), 2, 3);
            patch = rectified(
                convolved(rectified(convolved(patch, data.weights, "drum1.layer4")), data.weights, "drum1.layer5"));
            VERIFY_NEAR(heard[1].probability[frame] / sigmoid(convolved(patch, data.weights, "drum1.layer6").values[0]),
                        1.0F, 1e-4F);
        }
    }

    void theTranscriberEqualsItsPublishedForm() {
        const NetworkData data = shaken(Bench("pvt", frozenTranscriber).data());
        const Features features = noiseFeatures(FeatureKind::Semitone, 12);
        Features padded = features;
        padded.values.insert(padded.values.begin(), 50 * 84, 0);
        padded.values.insert(padded.values.end(), 50 * 84, 0);
        const Activations heard = Network(data).activations(framesOf(features));
        const Vector expected = transcribePlainly(padded, data.weights, 50 + 6);
        for (int drum = 0; drum < 3; ++drum) {
            VERIFY_NEAR(heard[drum].probability[6] / expected[drum], 1.0F, 1e-3F);
        }
    }

    void blockSizesDoNotMatter() {
        const Network network(Bench("paper-cnn", smallCnn).data());
        for (const FrameCount frames : {0, 1, 5, 512, 513, 10'300}) {
            const Features features = noiseFeatures(FeatureKind::Mcms, frames);
            const FrameSource ragged = [&](const Task&) -> Blocks {
                Random random(frames);
                for (std::span<const float> left = features.values; !left.empty();) {
                    const std::size_t count = std::min(left.size(), 240 * random.index(700));
                    co_yield left.first(count);
                    left = left.subspan(count);
                }
            };
            const std::vector<float> heard = network.activations(ragged)[0].probability;
            QCOMPARE(std::ssize(heard), frames);
            QCOMPARE(heard, network.activations(framesOf(features))[0].probability);
        }
    }

    void trainingOnExcerptsEqualsTrainingOnPatches() {
        const Bench fast("paper-cnn", smallCnn);
        const Bench slow("paper-cnn", adding(smallCnn, "settings.patchByPatch", true));
        for (int step = 0; step < 6; ++step) {
            const double ratio = fast.session->step({step}).loss / slow.session->step({step}).loss;
            VERIFY_NEAR(ratio, 1.0, 1e-3);
        }
    }

    void saliencyFindsWhatTheNetworkReads() {
        NetworkData data = Bench("paper-cnn", {{"settings.topology", "F 1"}}).data();
        std::vector<float>& reading = data.weights.at("drum0.layer0.weight").values;
        std::ranges::fill(reading, 0);
        reading[(9 * mcmsBands + 30) * mcmsWindows + 1] = 1;
        data.weights.at("drum0.layer1.weight").values = {1};
        Features features = noiseFeatures(FeatureKind::Mcms, 60);
        features.values[(22 * mcmsBands + 30) * mcmsWindows + 1] = 3;
        const Saliency saliency = Network(data).saliency(features, 20, "KD");
        QCOMPARE(saliency.firstFrame, 13);
        QCOMPARE(saliency.relevance.at(9, 30, 1), 1.0F);
        QCOMPARE(std::ranges::count(saliency.relevance.values, 0.0F), 15 * 240 - 1);
    }

    void modelFilesSurviveAndBadOnesAreRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Bühne 太鼓#1.v2.safetensors");
        const Network network(Bench("paper-cnn", smallCnn).data());
        network.save(path, WeightFormat::Float16);
        VERIFY_NEAR(Network::load(path).data().weights.at("input.mean").values[5],
                    network.data().weights.at("input.mean").values[5], 0.01F);
        network.save(path);
        QVERIFY(Network::load(path).data().weights == network.data().weights);
        QCOMPARE(Network::load(path).info().drums, paperDrums());

        const QByteArray good = readFile(path, mebibyte);
        const auto errorFor = [&](const QByteArray& bytes) {
            writeFile(path, bytes);
            return errorOf([&] { Network::load(path).prepare(); });
        };
        VERIFY_CONTAINS(errorFor(good.chopped(1)), "cut short");
        VERIFY_CONTAINS(errorFor(good.chopped(4) + QByteArray(4, '\xff')), "damaged");
        VERIFY_CONTAINS(errorFor(QByteArray(good).replace(R"("version":"2")", R"("version":"9")")), "newer");
        VERIFY_CONTAINS(errorFor(QByteArray(good).replace("F 8", "F 9")), "does not fit");
        Random random(1);
        for (int trial = 0; trial < 150; ++trial) {
            QByteArray bytes = good;
            bytes[qsizetype(random.index(2200))] = random.pick(std::string_view("0129-e,[\"\xff"));
            const QString error = errorFor(bytes);
            QVERIFY2(error.isEmpty() || error.startsWith(path), qPrintable(error));
        }
    }

    void aPlayerStepRaisesAFrozenTranscribersLoss() {
        const Bench pupil("pvt", adding(adding(frozenTranscriber, "settings.rate", 0.01), "settings.playerRate", 0));
        constexpr int lessons = 12;
        for (int step = 0; step < lessons; ++step) {
            pupil.session->step({step, double(step) / lessons});
        }
        const Bench idle("pvt", adding(frozenTranscriber, "settings.playerRate", 0));
        idle.session->restore(pupil.session->state());
        const Bench learning("pvt", frozenTranscriber);
        for (int step = 0; step < 4; ++step) {
            // A step always has the same excerpts and noise, so only the player's learning tells the two apart.
            learning.session->restore(pupil.session->state());
            const double before = idle.session->step({step}).loss;
            const double after = learning.session->step({step}).loss;
            QVERIFY2(after > before, qPrintable(QString("%1, from %2").arg(after).arg(before)));
            QVERIFY(learning.session->weights() == pupil.session->weights());
        }
    }

    void onlyTheLearnedPlacementPassesAGradient() {
        for (const QString placement : {"learned", "published"}) {
            const Bench bench("pvt", adding(frozenTranscriber, "settings.placement", placement));
            bench.session->step({});
            // Eight turns of 75 position scores end the player's output.
            const std::vector<float> slopes = bench.session->state().at("player.adam.mean.dense.bias").values;
            const auto moves = [](float slope) { return slope != 0; };
            QVERIFY(std::any_of(slopes.begin(), slopes.end() - 600, moves));
            QCOMPARE(std::any_of(slopes.end() - 600, slopes.end(), moves), placement == "learned");
        }
    }

    void thePlayerLabelsOnlyObservedDrums() {
        const Bench bench("pvt", frozenTranscriber);
        const PlayerView view = *bench.session->step({.wantsView = true}).view;
        QCOMPARE(view.placements.size(), 8U);
        QCOMPARE(view.targets.size(), 3U);
        for (const Placement& placement : view.placements) {
            QCOMPARE(placement.observed, placement.instrument != "TT");
            const auto sum = [&](const Features& features) {
                return std::reduce(features.frame(placement.frame).begin(), features.frame(placement.frame).end());
            };
            QVERIFY(sum(view.after) > sum(view.before) / 2);
            if (placement.observed) {
                const std::vector<float>& targets =
                    view.targets[paperDrums().indexOf(placement.instrument)].probability;
                QCOMPARE(targets[placement.frame], 1.0F);
                QCOMPARE(
                    std::reduce(&targets[std::max<FrameCount>(0, placement.frame - 3)], &targets[placement.frame + 4]),
                    1.0F);
            }
        }
    }

    void theLossesRelateAsPublished() {
        const auto loss = [](const char* name) {
            return Bench("pvt", adding(frozenTranscriber, "settings.loss", name)).session->step({}).loss;
        };
        const double entropy = loss("ce");
        VERIFY_NEAR(loss("mi") / entropy, 1.5, 0.03);
        // An untrained network's output is nearly flat: MMD adds a quarter for both sides of each jump in the
        // targets, of which there are about 20 in 98 frames, and WMD adds almost nothing.
        VERIFY_NEAR(loss("mmd") - entropy, 0.1, 0.03);
        VERIFY_NEAR(loss("wmd") - entropy, 0.005, 0.005);
    }
};

QTEST_GUILESS_MAIN(TestNetworks)
#include "test_networks.moc"
