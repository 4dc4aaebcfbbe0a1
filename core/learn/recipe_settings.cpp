#include "core/learn/recipe_settings.h"

#include "core/base/error.h"

#include <QJsonArray>
#include <cmath>

namespace flamlab {
namespace {

RecipeSetting number(const char* key, const QString& label, const QString& help, double value, double minimum,
                     double maximum) {
    return {key, label, help, value, minimum, maximum};
}

RecipeSetting count(const char* key, const QString& label, const QString& help, int value, int minimum, int maximum) {
    return {key, label, help, value, double(minimum), double(maximum), true};
}

/// The first is the default.
RecipeSetting choice(const char* key, const QString& label, const QString& help, const QStringList& choices) {
    return {key, label, help, choices.first(), 0, 0, false, choices};
}

/// All are the default.
RecipeSetting someOf(const char* key, const QString& label, const QString& help, const QStringList& choices) {
    return {key, label, help, QJsonArray::fromStringList(choices), 0, 0, false, choices};
}

std::vector<RecipeSetting> cnnSettings() {
    return {
        {"settings.topology", Text::tr("Topology"),
         Text::tr("Convolutions, max-pooling and dense layers, as time × frequency"),
         "C1: 7x3|10, M1: 1x3, C2: 3x3|20, M2: 1x3, F: 256"},
        count("settings.contextFrames", Text::tr("Context"),
              Text::tr("Frames that a patch has on each side of its centre"), 7, 1, 100),
        choice("settings.output", Text::tr("Output unit"),
               Text::tr("A sigmoid learns by cross-entropy, a linear unit by squared error"), {"sigmoid", "linear"}),
        number("settings.dropout", Text::tr("Dropout"), Text::tr("The chance that a unit of a dense layer is dropped"),
               0, 0, 0.95),
        number("settings.inputNoise", Text::tr("Gaussian noise"),
               Text::tr("The deviation of Gaussian noise added to the standardised input"), 0, 0, 10),
        number("settings.levelRangeDb", Text::tr("Level range"),
               Text::tr("Decibels by which each excerpt may be louder or quieter; the paper has 0"), 30, 0, 60),
        number(
            "settings.equaliserRangeDb", Text::tr("Equaliser range"),
            Text::tr(
                "Decibels by which parts of an excerpt's spectrum may change, with a random low-pass; the paper has 0"),
            4, 0, 60),
        number("settings.tuningRangeCents", Text::tr("Tuning range"),
               Text::tr("Cents by which an excerpt's bands may move; the paper has 0"), 500, 0, 2400),
        number("settings.overlayShare", Text::tr("Overlay share"),
               Text::tr("The share of excerpts that are mixed with another, hit on hit; the paper has 0"), 0.6, 0, 1),
        number("settings.roomShare", Text::tr("Room share"),
               Text::tr("The share of excerpts that get a reverberant tail; the paper has 0"), 0.5, 0, 1),
        number("settings.rate", Text::tr("Learning rate"),
               Text::tr("Adam's first rate, which falls to zero over the budget"), 0.002, 0, 1),
        count("settings.excerpts", Text::tr("Excerpts per step"), Text::tr("How many excerpts make a batch"), 16, 1,
              1024),
        count("settings.excerptFrames", Text::tr("Excerpt length"), Text::tr("Frames learnt from in each excerpt"), 32,
              1, 300),
        {"settings.patchByPatch", Text::tr("Patch by patch"),
         Text::tr("Computes each patch by itself, as the paper does: the same result, slower"), false},
    };
}

std::vector<RecipeSetting> pvtSettings() {
    return {
        count("settings.hiddenUnits", Text::tr("LSTM units"), Text::tr("Units in each direction of each LSTM layer"),
              20, 1, 512),
        choice("settings.loss", Text::tr("Loss"), Text::tr("Plain cross-entropy, or one of the peak-picking losses"),
               {"wmd", "mmd", "mi", "ce"}),
        number("settings.lossBalance", Text::tr("WMD weight"),
               Text::tr("1 penalises only jumps where the target is flat, 0 only missing jumps"), 1, 0, 1),
        number("settings.dropout", Text::tr("Dropout"),
               Text::tr("Dropout in the transcriber, before and after its LSTM layers"), 0, 0, 0.95),
        number("settings.rate", Text::tr("Learning rate"),
               Text::tr("The transcriber's highest rate, which falls to zero over the budget"), 0.008, 0, 1),
        choice("settings.optimiser", Text::tr("Optimiser"),
               Text::tr("For the transcriber: Muon learns in fewer steps, and the paper has Adam"), {"muon", "adam"}),
        number("settings.levelRangeDb", Text::tr("Level range"),
               Text::tr("Decibels by which each excerpt may be louder or quieter; the paper has 0"), 15, 0, 60),
        count("settings.excerpts", Text::tr("Excerpts per step"), Text::tr("How many one-second excerpts make a batch"),
              10, 1, 256),
        {"settings.player", Text::tr("Player"),
         Text::tr("Without it, the transcriber learns from the recordings as they are"), true},
        number("settings.playerRate", Text::tr("Player's learning rate"),
               Text::tr("At 0 the player acts but does not learn"), 0.0003, 0, 1),
        choice("settings.playerAim", Text::tr("Player's aim"),
               Text::tr("The transcriber's loss negated, or its loss against flipped labels, as published"),
               {"negated", "flipped"}),
        number("settings.filterStrength", Text::tr("Filter strength"),
               Text::tr("How far the player may boost and cut bands"), 1, 0, 100),
        number("settings.minimumGain", Text::tr("Lowest gain"),
               Text::tr("How far the player may turn down the log features"), 0.5, 0, 1),
        count("settings.observedRounds", Text::tr("Added hits per drum"),
              Text::tr("One-shots of each drum added to an excerpt; at 0 the player only alters what is there"), 2, 0,
              8),
        count("settings.unobservedRounds", Text::tr("Added hits per other instrument"),
              Text::tr("One-shots of each unobserved instrument added to an excerpt, without labels"), 2, 0, 8),
        {"settings.unobserved", Text::tr("Unobserved instruments"),
         Text::tr("Letters: Toms, Cymbals, Other percussion; Non-pitched, Pitched, Wind, Bowed, Vocals"), "TCNV"},
        choice("settings.unobservedSource", Text::tr("Their one-shots"),
               Text::tr("From the hits folders, or isolated hits cut from the training recordings"),
               {"collection", "training"}),
        choice("settings.placement", Text::tr("Placement"),
               Text::tr("The published step passes no gradient, so positions are not learnt"),
               {"learned", "published"}),
        choice("settings.mixing", Text::tr("Mixing"),
               Text::tr("Adds magnitudes, as sound does, or logarithms, as published"), {"magnitudes", "logarithms"}),
    };
}

std::vector<RecipeSetting> bundledSettings() {
    return {
        count("settings.width", Text::tr("Width"), Text::tr("Values that describe each frame"), 128, 4, 1024),
        count("settings.stemChannels", Text::tr("Stem channels"),
              Text::tr("The three first convolutions have two, three and four times this many channels"), 12, 4, 128),
        count("settings.batch", Text::tr("Excerpts per step"), Text::tr("How many excerpts make a batch"), 4, 1, 1024),
        count("settings.excerptFrames", Text::tr("Excerpt length"), Text::tr("Frames learnt from in each excerpt"),
              1000, 50, 6000),
        number("settings.learningRate", Text::tr("Learning rate"),
               Text::tr("The highest rate, which falls to zero over the budget"), 0.002, 0, 1),
        number("settings.weightDecay", Text::tr("Weight decay"),
               Text::tr("Pulls the hidden layers' weights towards zero"), 0.1, 0, 10),
        number("settings.backingShare", Text::tr("Backing share"),
               Text::tr("The share of excerpts that are mixed with a recording without drums"), 0.25, 0, 1),
        {"settings.bfloat16", Text::tr("16-bit arithmetic"),
         Text::tr("Quicker with LibTorch 2 on a processor with bfloat16 instructions, and otherwise slower"), false},
    };
}

bool allows(const RecipeSetting& setting, const QJsonValue& value) {
    const auto isAllowedText = [&](const QJsonValue& text) {
        return text.isString() && (setting.choices.isEmpty() || setting.choices.contains(text.toString()));
    };
    if (value.type() != setting.defaultValue.type()) {
        return false;
    }
    if (value.isDouble()) {
        const double given = value.toDouble();
        return given >= setting.minimum && given <= setting.maximum && (!setting.whole || given == std::floor(given));
    }
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        return std::all_of(items.begin(), items.end(), isAllowedText);
    }
    return value.isBool() || isAllowedText(value);
}

QString requirement(const RecipeSetting& setting) {
    const QString choices = setting.choices.join(", ");
    if (setting.defaultValue.isDouble()) {
        return (setting.whole ? Text::tr("“%1” must be a whole number from %2 to %3.")
                              : Text::tr("“%1” must be a number from %2 to %3."))
            .arg(setting.key)
            .arg(setting.minimum, 0, 'g', 10)
            .arg(setting.maximum, 0, 'g', 10);
    }
    if (setting.defaultValue.isBool()) {
        return Text::tr("“%1” must be true or false.").arg(setting.key);
    }
    if (setting.defaultValue.isArray()) {
        return choices.isEmpty() ? Text::tr("“%1” must be a list of texts.").arg(setting.key)
                                 : Text::tr("“%1” must be a list of some of: %2.").arg(setting.key, choices);
    }
    return choices.isEmpty() ? Text::tr("“%1” must be a text.").arg(setting.key)
                             : Text::tr("“%1” must be one of: %2.").arg(setting.key, choices);
}

} // namespace

std::vector<RecipeSetting> recipeSettings(const QString& method) {
    std::vector<RecipeSetting> settings{
        {"name", Text::tr("Name"), Text::tr("Names the model in lists and reports"), "custom"},
        choice("method", Text::tr("Method"), Text::tr("The network, and its way of learning"),
               {"cnn", "pvt", "bundled"}),
        {"drums", Text::tr("Drums"), Text::tr("The classes to learn"), QJsonArray{"KD", "SD", "HH"}},
        count("steps", Text::tr("Steps"), Text::tr("The budget, unless one is given for the run"), 3000, 1,
              1'000'000'000),
        {"checkedSpansOnly", Text::tr("Checked passages only"),
         Text::tr("Learns only from passages that an annotator has checked"), false},
        {"startFrom", Text::tr("Start from"),
         Text::tr("A model file of the same architecture whose weights are trained further"), ""},
        {"halfPrecision", Text::tr("Half precision"), Text::tr("Stores the model in half the space"), false},
        number("validation.share", Text::tr("Validation share"), Text::tr("The part of the data that is held out"),
               0.15, 0.01, 0.5),
        {"validation.pattern", Text::tr("Validation tracks"),
         Text::tr("Names the held-out tracks instead, such as */held-out/*"), ""},
        {"validation.allowSharedPerformances", Text::tr("Share performances"),
         Text::tr("With named validation tracks, also trains on other renderings of their music"), false},
        number("validation.maximumMinutes", Text::tr("Validation limit"), Text::tr("The most minutes to validate on"),
               30, 0.01, 6000),
        count("validation.rounds", Text::tr("Validations"), Text::tr("How often to validate over the budget"), 15, 1,
              10000),
        choice("validation.keep", Text::tr("Keep"),
               Text::tr("The weights with the best validation F, the lowest loss, or the last"), {"f", "loss", "last"}),
        count(
            "validation.patience", Text::tr("Patience"),
            Text::tr("Stops after this many validations without a gain, once half the budget is spent; 0 never stops"),
            6, 0, 10000),
        number(
            "validation.thresholdSlack", Text::tr("Threshold slack"),
            Text::tr("The validation F that may be given up for a moderate threshold, which suits other kits better"),
            method == "bundled" ? 0 : 0.02, 0, 1),
        number("validation.moderateThreshold", Text::tr("Moderate threshold"),
               Text::tr("The threshold that the slack leads towards"), 0.4, 0, 1),
        {"validation.sharedThreshold", Text::tr("Shared threshold"),
         Text::tr("One threshold for all drums, which depends less on the kits that are held out"), false},
        {"validation.adaptiveThreshold", Text::tr("Adaptive threshold"),
         Text::tr("Lets a recording's mean activation raise its threshold"), false},
        someOf("transformations.strategies", Text::tr("Transformations"),
               Text::tr("Which of the augmentation's ranges are used"),
               {"attack", "noise", "transpose", "transpose_uncompensated"}),
        number(
            "transformations.originalShare", Text::tr("Original share"),
            Text::tr("The share of examples left untransformed; at 0 the original counts as one copy, as in the paper"),
            0.25, 0, 1),
        number("transformations.reuse", Text::tr("Reuse"),
               Text::tr("How often each transformed frame is learnt from; less is more varied and slower"), 4, 0.1,
               1000),
    };
    std::ranges::move(methodSettings(method), std::back_inserter(settings));
    return settings;
}

std::vector<RecipeSetting> methodSettings(const QString& method) {
    if (method == "cnn") {
        return cnnSettings();
    }
    return method == "pvt" ? pvtSettings() : bundledSettings();
}

std::vector<RecipeSetting> studySettings() {
    return {
        choice("study.design", Text::tr("Design"),
               Text::tr("Leaves out each data folder in turn, or follows Southall et al."),
               {"databases", "unobserved"}),
        count("study.seeds", Text::tr("Seeds"), Text::tr("How often each run is repeated"), 3, 1, 100),
        {"study.only", Text::tr("Only"),
         Text::tr("Runs only these conditions or combinations, and the baselines; empty for all"), QJsonArray()},
        someOf("study.contexts", Text::tr("Contexts"),
               Text::tr("Unobserved drums on drum recordings, and instrument groups on mixes"), {"drums", "mixes"}),
        someOf("study.splits", Text::tr("Splits"), Text::tr("Tests on random tracks, or on a whole subset"),
               {"random", "subset"}),
        {"study.mixWord", Text::tr("Mixes"), Text::tr("Data folders with this in their name hold mixes"), "mix"},
    };
}

QJsonValue valueAt(const QJsonObject& object, const QString& key) {
    QJsonValue value = object;
    for (const QString& part : key.split('.')) {
        value = value.toObject().value(part);
    }
    return value;
}

void setValueAt(QJsonObject& object, const QString& key, const QJsonValue& value) {
    constexpr qsizetype deepestKey = 8;
    if (key.count('.') >= deepestKey) {
        throw Error(Text::tr("There is no setting “%1”.").arg(key.left(80)));
    }
    if (!key.contains('.')) {
        object.insert(key, value);
        return;
    }
    const QString head = key.section('.', 0, 0);
    if (object.contains(head) && !object.value(head).isObject()) {
        throw Error(Text::tr("“%1” must be a section in braces.").arg(head));
    }
    QJsonObject inner = object.value(head).toObject();
    setValueAt(inner, key.section('.', 1), value);
    object.insert(head, inner);
}

void completeSettings(QJsonObject& recipe, const std::vector<RecipeSetting>& settings) {
    for (const RecipeSetting& setting : settings) {
        const QJsonValue value = valueAt(recipe, setting.key);
        if (value.isUndefined()) {
            setValueAt(recipe, setting.key, setting.defaultValue);
        } else if (!allows(setting, value)) {
            throw Error(requirement(setting));
        }
    }
}

} // namespace flamlab
