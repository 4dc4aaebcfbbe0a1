#include "core/eval/predictions.h"
#include "tests/support/testing.h"

using namespace flamlab;
using namespace flamlab::testing;

namespace {

using Indices = std::vector<std::size_t>;

DrumActivation activationWith(const QString& drum, const std::map<int, float>& heights, const QString& parent = {}) {
    DrumActivation activation{.drum = drum, .probability = std::vector<float>(400), .parent = parent};
    for (const auto& [frame, height] : heights) {
        activation.probability[frame] = height;
    }
    return activation;
}

QString spell(const Onsets& onsets) {
    QStringList words;
    for (const Onset& onset : onsets) {
        words << onset.drum + ' ' + QString::number(onset.seconds, 'f', 2);
    }
    return words.join(", ");
}

} // namespace

class TestPredictions : public QObject {
    Q_OBJECT

private slots:
    void aSubclassTakesThePlaceOfItsParent() {
        const Activations activations{activationWith("KD", {{100, 0.9F}}),
                                      activationWith("HH", {{50, 0.9F}, {100, 0.9F}, {150, 0.9F}}),
                                      activationWith("Open", {{101, 0.6F}, {150, 0.3F}}, "HH")};
        QCOMPARE(spell(predictHits(activations, {})), "HH 0.50, KD 1.00, Open 1.01, HH 1.50");
        QCOMPARE(spell(predictHits(activations, {}, {{"Open", 0.7F}, {"KD", 0.95F}})), "HH 0.50, HH 1.00, HH 1.50");
    }

    void aParentIsKnownByNameOrByLabels() {
        ClassMap classMap;
        classMap.addDrum("Open hi-hat");
        classMap.assign("51", "Ping");
        classMap.assign("56", "Cowbell");
        classMap.assign("38", "Mixed");
        classMap.assign("42", "Mixed");
        QCOMPARE(parentsOf(classMap), (Parents{{"Open hi-hat", "HH"}, {"Ping", "CY"}}));
        QCOMPARE(parentsOf({}, {activationWith("Ghost", {}, "SD")}), (Parents{{"Ghost", "SD"}}));
    }

    void aParentIsWhatTheNetworkHeardInstead() {
        const Onsets heard{{1, "HH"}, {1, "KD"}, {2, "HH"}, {2, "KD"}, {3, "HH"}};
        // The kick sounds along with it, and is labelled so.
        const Onsets labels{{1, "Tss"}, {1, "KD"}, {2, "Tss"}, {2, "KD"}, {3, "HH"}};
        QCOMPARE(findParent("Tss", labels, heard), "HH");
        QCOMPARE(findParent("Bell", {{1, "Bell"}, {2, "Bell"}, {2, "HH"}}, {{1, "HH"}, {2, "HH"}}), QString());
        QCOMPARE(findParent("Bell", {{1.5, "Bell"}}, heard), QString());
        QCOMPARE(findParent("Ride", {{1.5, "Ride"}}, heard), "CY");
        QCOMPARE(findParent("Tss", {{1.5, "Tss", "ohh"}}, heard), "HH");
        QCOMPARE(findParent("TT", {{3, "TT"}}, heard), QString());
    }

    void aLabelCoversOneStrokeOfItsKin() {
        const Onsets predictions{{1, "HH"}, {1, "KD"}, {2, "Open"}, {3, "SD"}, {3.03, "SD"}, {4, "Open"}, {5, "KD"}};
        const Onsets labels{{1.01, "Open"}, {2, "HH"}, {3, "SD"}};
        QCOMPARE(openPredictions(predictions, labels, Onsets{{4, "HH"}}, {{4.5, 6}}, {{"Open", "HH"}}),
                 (Indices{1, 4, 5}));
        QCOMPARE(openPredictions(predictions, labels, Onsets{{4, "Open"}}, {}, {}), (Indices{0, 1, 2, 4, 6}));
    }

    void mergingNeverChangesOrDoublesALabel() {
        const Activations activations{activationWith("KD", {{200, 0.9F}}), activationWith("SD", {{101, 0.9F}}),
                                      activationWith("HH", {{20, 0.9F}, {102, 0.9F}})};
        QCOMPARE(spell(mergePredictions({{0.5, "KD"}, {0.99, "SD"}}, {{0, 1}}, activations, {})),
                 "KD 0.50, SD 0.99, HH 1.02, KD 2.00");
    }
};

QTEST_GUILESS_MAIN(TestPredictions)
#include "test_predictions.moc"
