#include "core/methods/bundled/bundled_method.h"

#include "core/base/error.h"

namespace flamlab {

constinit const Method bundledMethod{
    .name = "bundled",
    .features = FeatureKind::Mcms,
    .declareSettings = [](SettingTable& table) { BundledSettings().declare(table); },
    .recipes = []() -> std::vector<BuiltInRecipe> {
        return {{"bundled", Text::tr("Network for five drums")},
                {"drum-part", Text::tr("Network for the whole drum part")}};
    },
    .thresholdSlack = 0,
    .adapts = true,
    .hearsWholePart = [](const QJsonObject& settings) { return settingsFrom<BundledSettings>(settings).wholePart; },
    .shapeSettings = "width stemChannels wholePart",
};

void BundledSettings::declare(SettingTable& table) {
    table.group(Text::tr("Network"));
    table.count("settings.width", width, {4, 1024}, Text::tr("Width"), Text::tr("Values that describe each frame"));
    table.count("settings.stemChannels", stemChannels, {4, 128}, Text::tr("Stem channels"),
                Text::tr("The three first convolutions have two, three and four times this many channels"));
    table.flag("settings.wholePart", wholePart, Text::tr("Whole drum part"),
               Text::tr("Also learns articulations, velocities, beats and stems, from rendered recordings"));

    table.group(Text::tr("Training step"));
    table.count("settings.batch", batch, {1, 1024}, Text::tr("Excerpts per step"),
                Text::tr("How many excerpts make a batch"));
    table.count("settings.excerptFrames", excerptFrames, {50, 6000, SettingUnit::Frames}, Text::tr("Excerpt length"),
                Text::tr("Frames learnt from in each excerpt"));
    table.number("settings.learningRate", learningRate, {0, 1}, Text::tr("Learning rate"),
                 Text::tr("The highest rate, which falls to zero over the budget"));
    table.number("settings.weightDecay", weightDecay, {0, 10}, Text::tr("Weight decay"),
                 Text::tr("Pulls the hidden layers' weights towards zero"));
    table.flag("settings.bfloat16", bfloat16, Text::tr("16-bit arithmetic"),
               Text::tr("Quicker with LibTorch 2 on a processor with bfloat16 instructions, and otherwise slower"));

    table.group(Text::tr("Variation"));
    table.flag("settings.varies", varies, Text::tr("Vary the sound"),
               Text::tr("Gives each excerpt a random level and equaliser, and errors like a codec's"));
    table.augmentsUnless(false);
    table.number("settings.backingShare", backingShare, {0, 1}, Text::tr("Backing share"),
                 Text::tr("The share of excerpts that are mixed with a recording without drums"));
    table.augmentsUnless(0);
}

} // namespace flamlab
