#include "core/base/error.h"
#include "core/train/recipe.h"

namespace flamlab {

void Recipe::declare(SettingTable& table) {
    SettingTable::Choices<const Method*> known;
    for (const Method* each : methods()) {
        known.push_back({each->name, each, each->name});
    }
    table.group(Text::tr("Recipe"));
    table.text("name", name, Text::tr("Name"), Text::tr("Names the model in lists and reports"));
    table.choice("method", method, known, Text::tr("Method"), Text::tr("The network, and its way of learning"));
    table.count("steps", steps, {1, 1'000'000'000}, Text::tr("Steps"),
                Text::tr("The budget, unless one is given for the run"));
    if (study) {
        study->declare(table);
    }
    method->declareSettings(table);
    transformations.declare(table);
    validation.declare(table);

    table.group(Text::tr("Data and model"));
    table.texts("drums", drums, Text::tr("Drums"), Text::tr("The classes to learn"));
    table.flag("checkedSpansOnly", checkedSpansOnly, Text::tr("Checked passages only"),
               Text::tr("Learns only from passages that an annotator has checked"));
    table.text(
        "startFrom", startFrom, Text::tr("Start from"),
        Text::tr("A model file of the same architecture to train further, or “bundled”; empty for random weights"));
    table.flag("halfPrecision", halfPrecision, Text::tr("Half precision"),
               Text::tr("Stores the model in half the space"));
}

void ValidationSettings::declare(SettingTable& table) {
    table.group(Text::tr("Validation"));
    table.number("validation.share", share, {0.01, 0.5}, Text::tr("Validation share"),
                 Text::tr("The part of the data that is held out"));
    table.text("validation.pattern", pattern, Text::tr("Validation tracks"),
               Text::tr("Names the held-out tracks instead, such as */held-out/*"));
    table.flag("validation.allowSharedPerformances", allowSharedPerformances, Text::tr("Share performances"),
               Text::tr("With named validation tracks, also trains on other renderings of their music"));
    table.number("validation.maximumMinutes", maximumMinutes, {0.01, 6000, SettingUnit::Minutes},
                 Text::tr("Validation limit"), Text::tr("The most minutes to validate on"));
    table.count("validation.rounds", rounds, {1, 10000}, Text::tr("Validations"),
                Text::tr("How often to validate over the budget"));
    table.choice("validation.keep", keep,
                 {{"f", Keep::BestF, Text::tr("The best F")},
                  {"loss", Keep::LowestLoss, Text::tr("The lowest loss")},
                  {"last", Keep::Last, Text::tr("The last weights")}},
                 Text::tr("Keep"), Text::tr("The weights with the best validation F, the lowest loss, or the last"));
    table.count(
        "validation.patience", patience, {0, 10000}, Text::tr("Patience"),
        Text::tr("Stops after this many validations without a gain, once half the budget is spent; 0 never stops"));
    table.number(
        "validation.thresholdSlack", thresholdSlack, {0, 1}, Text::tr("Threshold slack"),
        Text::tr("The validation F that may be given up for a moderate threshold, which suits other kits better"));
    table.number("validation.moderateThreshold", moderateThreshold, {0, 1}, Text::tr("Moderate threshold"),
                 Text::tr("The threshold that the slack leads towards"));
    table.flag("validation.sharedThreshold", sharedThreshold, Text::tr("Shared threshold"),
               Text::tr("One threshold for all drums, which depends less on the kits that are held out"));
    table.flag("validation.adaptiveThreshold", adaptiveThreshold, Text::tr("Adaptive threshold"),
               Text::tr("Lets a recording's mean activation raise its threshold"));
}

void TransformationSettings::declare(SettingTable& table) {
    SettingTable::Choices<AugmentStrategy> known;
    for (const auto [list, strategy] : std::views::zip(rangeLists, augmentStrategies)) {
        known.push_back({list.key, strategy, list.title()});
    }
    table.group(Text::tr("Transformations"));
    table.someOf("transformations.strategies", strategies, known, Text::tr("Transformations"),
                 Text::tr("Which of the augmentation's ranges are used"));
    table.number(
        "transformations.originalShare", originalShare, {0, 1}, Text::tr("Original share"),
        Text::tr("The share of examples left untransformed; at 0 the original counts as one copy, as in the paper"));
    table.number("transformations.reuse", reuse, {0.1, 1000}, Text::tr("Reuse"),
                 Text::tr("How often each transformed frame is learnt from; less is more varied and slower"));
}

void StudySettings::declare(SettingTable& table) {
    table.group(Text::tr("Study"));
    table.choice("study.design", design,
                 {{"databases", Design::Databases, Text::tr("Leave out each folder")},
                  {"unobserved", Design::Unobserved, Text::tr("Unobserved instruments")}},
                 Text::tr("Design"), Text::tr("Leaves out each data folder in turn, or follows Southall et al."));
    table.count("study.seeds", seeds, {1, 100}, Text::tr("Seeds"), Text::tr("How often each run is repeated"));
    table.texts("study.only", only, Text::tr("Only"),
                Text::tr("Runs only these conditions or combinations, and the baselines; empty for all"));
    table.someOf("study.contexts", contexts,
                 {{"drums", Context::Drums, Text::tr("Drums alone")}, {"mixes", Context::Mixes, Text::tr("Mixes")}},
                 Text::tr("Contexts"), Text::tr("Unobserved drums on drum recordings, and instrument groups on mixes"));
    table.someOf(
        "study.splits", splits,
        {{"random", Splits::Random, Text::tr("Random tracks")}, {"subset", Splits::Subset, Text::tr("A whole folder")}},
        Text::tr("Splits"), Text::tr("Tests on random tracks, or on a whole subset"));
    table.text("study.mixWord", mixWord, Text::tr("Mixes"),
               Text::tr("Data folders with this in their name hold mixes"));
}

} // namespace flamlab
