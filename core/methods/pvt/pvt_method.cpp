#include "core/methods/pvt/pvt_method.h"

#include "core/base/error.h"
#include "core/methods/pvt/one_shots.h"

namespace flamlab {
namespace {

/// The two controls, then each combination of the letters, with each source of one-shots.
std::vector<Condition> unobservedConditions(bool mixes) {
    const QString letters = mixes ? unobservedGroupLetters : unobservedDrumLetters;
    // Recordings have no labels for melodic instruments, so no one-shots of those can be cut from them.
    const QStringList sources = mixes ? QStringList{"collection"} : QStringList{"collection", "training"};
    QStringList combinations;
    for (unsigned set = 1; set < (1U << letters.size()); ++set) {
        QString& combination = combinations.emplace_back();
        for (qsizetype index = 0; index < letters.size(); ++index) {
            combination += (set >> index & 1U) != 0 ? QString(letters[index]) : QString();
        }
    }
    std::stable_sort(combinations.begin(), combinations.end(),
                     [](const QString& one, const QString& other) { return one.size() < other.size(); });
    std::vector<Condition> conditions{
        {.name = "no-player", .changes = {{"settings.player", false}, {"settings.unobserved", ""}}, .isControl = true},
        {.name = "observed", .changes = {{"settings.unobserved", ""}}, .isControl = true}};
    for (const QString& combination : combinations) {
        for (const QString& source : sources) {
            conditions.push_back({combination + '-' + source,
                                  {{"settings.unobserved", combination}, {"settings.unobservedSource", source}},
                                  source == sources.first() ? QString() : combination + '-' + sources.first()});
        }
    }
    return conditions;
}

constexpr PlayerSupport pvtPlayer{gatherOneShots, requireUnobservedShots, unobservedConditions};

} // namespace

constinit const Method pvtMethod{
    .name = "pvt",
    .features = FeatureKind::Semitone,
    .declareSettings = [](SettingTable& table) { PvtSettings().declare(table); },
    .recipes = []() -> std::vector<BuiltInRecipe> {
        return {{"pvt", Text::tr("Player versus transcriber")},
                {"pvt-study", Text::tr("Study: unobserved instruments")}};
    },
    .player = &pvtPlayer,
};

void PvtSettings::declare(SettingTable& table) {
    table.group(Text::tr("Network"));
    table.count("settings.hiddenUnits", hiddenUnits, {1, 512}, Text::tr("LSTM units"),
                Text::tr("Units in each direction of each LSTM layer"));

    table.group(Text::tr("Training step"));
    table.choice("settings.loss", loss,
                 {{"wmd", Loss::Wmd, Text::tr("Weighted differences (WMD)")},
                  {"mmd", Loss::Mmd, Text::tr("Squared differences (MMD)")},
                  {"mi", Loss::Mi, Text::tr("Neighbouring frames (MI)")},
                  {"ce", Loss::CrossEntropy, Text::tr("Cross-entropy")}},
                 Text::tr("Loss"), Text::tr("Plain cross-entropy, or one of the peak-picking losses"));
    table.number("settings.lossBalance", lossBalance, {0, 1}, Text::tr("Loss balance"),
                 Text::tr("1 penalises only jumps where the target is flat, 0 only missing jumps"));
    table.number("settings.dropout", dropout, {0, 0.95}, Text::tr("Dropout"),
                 Text::tr("Dropout in the transcriber, before and after its LSTM layers"));
    table.number("settings.rate", rate, {0, 1}, Text::tr("Learning rate"),
                 Text::tr("The transcriber's highest rate, which falls to zero over the budget"));
    table.choice("settings.optimiser", muon, {{"muon", true, "Muon"}, {"adam", false, "Adam"}}, Text::tr("Optimiser"),
                 Text::tr("For the transcriber: Muon learns in fewer steps, and the paper has Adam"));
    table.count("settings.excerpts", excerpts, {1, 256}, Text::tr("Excerpts per step"),
                Text::tr("How many one-second excerpts make a batch"));
    table.number("settings.levelRangeDb", levelRangeDb, {0, 60, SettingUnit::Decibels}, Text::tr("Level range"),
                 Text::tr("Decibels by which each excerpt may be louder or quieter; the paper has 0"));
    table.augmentsUnless(0);

    table.group(Text::tr("Player"));
    table.flag("settings.player", player, Text::tr("Player"),
               Text::tr("Without it, the transcriber learns from the recordings as they are"));
    table.augmentsUnless(false);
    table.number("settings.playerRate", playerRate, {0, 1}, Text::tr("Player's learning rate"),
                 Text::tr("At 0 the player acts but does not learn"));
    table.choice("settings.playerAim", flipLabels,
                 {{"negated", false, Text::tr("Raise the loss")}, {"flipped", true, Text::tr("Flip the labels")}},
                 Text::tr("Player's aim"),
                 Text::tr("The transcriber's loss negated, or its loss against flipped labels, as published"));
    table.number("settings.filterStrength", filterStrength, {0, 100}, Text::tr("Filter strength"),
                 Text::tr("How far the player may boost and cut bands"));
    table.number("settings.minimumGain", minimumGain, {0, 1}, Text::tr("Lowest gain"),
                 Text::tr("How far the player may turn down the log features"));
    table.count("settings.observedRounds", observedRounds, {0, 8}, Text::tr("Added hits per drum"),
                Text::tr("One-shots of each drum added to an excerpt; at 0 the player only alters what is there"));
    table.count("settings.unobservedRounds", unobservedRounds, {0, 8}, Text::tr("Added hits per other instrument"),
                Text::tr("One-shots of each unobserved instrument added to an excerpt, without labels"));
    table.letters("settings.unobserved", unobserved, QString(unobservedDrumLetters) + unobservedGroupLetters,
                  {Text::tr("Toms"), Text::tr("Cymbals"), Text::tr("Other percussion"),
                   Text::tr("Non-pitched percussion"), Text::tr("Pitched percussion"), Text::tr("Wind"),
                   Text::tr("Bowed strings"), Text::tr("Vocals")},
                  Text::tr("Unobserved instruments"),
                  Text::tr("Letters: Toms, Cymbals, Other percussion; Non-pitched, Pitched, Wind, Bowed, Vocals"));
    table.choice(
        "settings.unobservedSource", unobservedFromTraining,
        {{"collection", false, Text::tr("From the hits folders")}, {"training", true, Text::tr("From the recordings")}},
        Text::tr("Their one-shots"),
        Text::tr("From the hits folders, or isolated hits cut from the training recordings"));
    table.choice("settings.placement", publishedPlacement,
                 {{"learned", false, Text::tr("Learnt")}, {"published", true, Text::tr("As published")}},
                 Text::tr("Placement"), Text::tr("The published step passes no gradient, so positions are not learnt"));
    table.choice("settings.mixing", addLogarithms,
                 {{"magnitudes", false, Text::tr("Add magnitudes")}, {"logarithms", true, Text::tr("Add logarithms")}},
                 Text::tr("Mixing"), Text::tr("Adds magnitudes, as sound does, or logarithms, as published"));
}

} // namespace flamlab
