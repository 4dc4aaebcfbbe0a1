#include "core/methods/cnn/cnn_method.h"

#include "core/base/error.h"

namespace flamlab {

constinit const Method cnnMethod{
    .name = "cnn",
    .features = FeatureKind::Mcms,
    .declareSettings = [](SettingTable& table) { CnnSettings().declare(table); },
    .recipes = []() -> std::vector<BuiltInRecipe> {
        return {{"paper-cnn", Text::tr("CNN of Jacques & Roebel")},
                {"augmentation-study", Text::tr("Study: augmentation")},
                {"ranges-study", Text::tr("Study: ranges")}};
    },
    .hasNetworkPerDrum = true,
};

void CnnSettings::declare(SettingTable& table) {
    using enum SettingUnit;
    table.group(Text::tr("Network"));
    table.text("settings.topology", topology, Text::tr("Topology"),
               Text::tr("Convolutions, max-pooling and dense layers, as time × frequency"));
    table.count("settings.contextFrames", contextFrames, {1, 100, Frames}, Text::tr("Context"),
                Text::tr("Frames that a patch has on each side of its centre"));
    table.choice(
        "settings.output", output,
        {{"sigmoid", OutputUnit::Sigmoid, Text::tr("Sigmoid")}, {"linear", OutputUnit::Linear, Text::tr("Linear")}},
        Text::tr("Output unit"), Text::tr("A sigmoid learns by cross-entropy, a linear unit by squared error"));
    layers = parseTopology(topology, 2 * contextFrames + 1);

    table.group(Text::tr("Training step"));
    table.number("settings.rate", rate, {0, 1}, Text::tr("Learning rate"),
                 Text::tr("Adam's first rate, which falls to zero over the budget"));
    table.count("settings.excerpts", excerpts, {1, 1024}, Text::tr("Excerpts per step"),
                Text::tr("How many excerpts make a batch"));
    table.count("settings.excerptFrames", excerptFrames, {1, 300, Frames}, Text::tr("Excerpt length"),
                Text::tr("Frames learnt from in each excerpt"));
    table.number("settings.dropout", dropout, {0, 0.95}, Text::tr("Dropout"),
                 Text::tr("The chance that a unit of a dense layer is dropped"));
    table.flag("settings.patchByPatch", patchByPatch, Text::tr("Patch by patch"),
               Text::tr("Computes each patch by itself, as the paper does: the same result, slower"));

    table.group(Text::tr("Variation"));
    table.number("settings.levelRangeDb", variation.levelRangeDb, {0, 60, Decibels}, Text::tr("Level range"),
                 Text::tr("Decibels by which each excerpt may be louder or quieter; the paper has 0"));
    table.augmentsUnless(0);
    table.number(
        "settings.equaliserRangeDb", variation.equaliserRangeDb, {0, 60, Decibels}, Text::tr("Equaliser range"),
        Text::tr(
            "Decibels by which parts of an excerpt's spectrum may change, with a random low-pass; the paper has 0"));
    table.augmentsUnless(0);
    table.number("settings.tuningRangeCents", variation.tuningRangeCents, {0, 2400, Cents}, Text::tr("Tuning range"),
                 Text::tr("Cents by which an excerpt's bands may move; the paper has 0"));
    table.augmentsUnless(0);
    table.number("settings.overlayShare", variation.overlayShare, {0, 1}, Text::tr("Overlay share"),
                 Text::tr("The share of excerpts that are mixed with another, hit on hit; the paper has 0"));
    table.augmentsUnless(0);
    table.number("settings.roomShare", variation.roomShare, {0, 1}, Text::tr("Room share"),
                 Text::tr("The share of excerpts that get a reverberant tail; the paper has 0"));
    table.augmentsUnless(0);
    table.number("settings.inputNoise", inputNoise, {0, 10}, Text::tr("Gaussian noise"),
                 Text::tr("The deviation of Gaussian noise added to the standardised input"));
    table.augmentsUnless(0);
}

} // namespace flamlab
