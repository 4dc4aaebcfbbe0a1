#include "core/train/recipe.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/installation.h"
#include "core/labels/class_map.h"
#include "core/learn/network.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace flamlab {
namespace {

constexpr qsizetype maximumConditions = 1000;

/// Sections are merged key by key, except the ranges, which are replaced whole.
QJsonObject mergedSections(QJsonObject base, const QJsonObject& changes) {
    if (changes.contains("method") && changes["method"] != base.value("method")) {
        base.remove("settings");
    }
    for (const QString& key : changes.keys()) {
        const QJsonValue value = changes[key];
        const bool section = value.isObject() && key != "augmentation";
        base.insert(key, section ? mergedSections(base.value(key).toObject(), value.toObject()) : value);
    }
    return base;
}

std::vector<Condition> parseConditions(const QJsonValue& list) {
    const QRegularExpression folderName(R"(\A\w[\w.+-]{0,79}\z)");
    std::vector<Condition> conditions;
    QStringList names;
    for (const QJsonValue entry : list.toArray()) {
        const QString name = entry["name"].toString();
        if (entry.toObject().size() != 2 || !entry["set"].isObject() || !name.contains(folderName) ||
            names.contains(name, Qt::CaseInsensitive) || names.size() == maximumConditions) {
            conditions.clear();
            break;
        }
        conditions.push_back({.name = name, .changes = entry["set"].toObject(), .isControl = names.isEmpty()});
        names.append(name);
    }
    if (conditions.empty() && !list.isUndefined()) {
        throw Error(
            ::flamlab::Text::tr(
                R"(“study.conditions” must list from 1 to %1 entries like {"name": "dropout", "set": {"settings.dropout": 0.5}}, )"
                "whose names are all different and made of letters, digits, dots and hyphens.")
                .arg(maximumConditions));
    }
    return conditions;
}

/// The defaults for a recipe of this method, with or without a study.
Recipe blankRecipe(const QJsonObject& json) {
    Recipe recipe{.name = "custom", .methodSettings = {}};
    if (const Method* method = findMethod(json["method"].toString())) {
        recipe.validation.thresholdSlack = method->thresholdSlack;
    }
    if (json.contains("study")) {
        recipe.study.emplace();
    }
    return recipe;
}

Recipe parseRecipe(const QJsonObject& json) {
    Recipe recipe = blankRecipe(json);
    SettingTable table(json);
    recipe.declare(table);
    table.requireKnownKeys({"format", "version", "augmentation", "study.conditions"});
    recipe.methodSettings = table.toJson().value("settings").toObject();
    if (json.contains("augmentation") && !json["augmentation"].isObject()) {
        throw Error(Text::tr("“%1” must be a section in braces.").arg("augmentation"));
    }
    recipe.augmentation = Augmentation::fromJson(json["augmentation"].toObject());
    if (recipe.study) {
        recipe.study->conditions = parseConditions(json["study"]["conditions"]);
    }
    if (QStringList drums = recipe.drums;
        drums.isEmpty() || drums.size() > ClassMap::maximumDrums || drums.removeDuplicates() > 0) {
        throw Error(Text::tr("“drums” must list from 1 to %1 different classes.").arg(ClassMap::maximumDrums));
    }
    return recipe;
}

QJsonObject readRecipeFile(const QString& path) {
    return parseJsonObject(readFile(path, mebibyte), path);
}

} // namespace

std::vector<BuiltInRecipe> Recipe::builtIns() {
    std::vector<BuiltInRecipe> all;
    for (const Method* each : methods()) {
        all.append_range(each->recipes());
    }
    return all;
}

QStringList Recipe::builtInNames() {
    return builtIns() | std::views::transform(&BuiltInRecipe::name) | std::ranges::to<QStringList>();
}

Recipe Recipe::load(const QString& pathOrName) {
    const bool builtIn = builtInNames().contains(pathOrName);
    if (!builtIn && !QFileInfo::exists(pathOrName)) {
        throw Error(pathOrName,
                    Text::tr("there is no such file, and the built-in recipes are %1").arg(builtInNames().join(", ")));
    }
    const QString path = builtIn ? dataPath("recipes/" + pathOrName + ".json") : pathOrName;
    QJsonObject json = readRecipeFile(path);
    if (!json.contains("name")) {
        json.insert("name", QFileInfo(path).completeBaseName());
    }
    return fromJson(json, path);
}

Recipe Recipe::fromJson(const QJsonObject& object, const QString& path) {
    // A recipe written by hand may leave the tag out.
    requireFormat(mergedSections(tagged({}, recipeFormat), object), recipeFormat, path);
    try {
        QJsonObject json = object;
        if (const QJsonValue base = json.take("base"); !base.isUndefined()) {
            if (!builtInNames().contains(base.toString())) {
                throw Error(Text::tr("“%1” must be one of: %2.").arg("base", builtInNames().join(", ")));
            }
            json = mergedSections(load(base.toString()).toJson(), json);
        }
        return parseRecipe(json);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

QJsonObject Recipe::toJson() const {
    SettingTable table({{"settings", methodSettings}});
    Recipe(*this).declare(table);
    QJsonObject json = table.toJson();
    json.insert("augmentation", augmentation.toJson());
    if (study && !study->conditions.empty()) {
        QJsonArray conditions;
        for (const Condition& condition : study->conditions) {
            conditions.append(QJsonObject{{"name", condition.name}, {"set", condition.changes}});
        }
        setValueAt(json, "study.conditions", conditions);
    }
    return tagged(json, recipeFormat);
}

void Recipe::save(const QString& path) const {
    writeJsonFile(path, toJson(), recipeFormat);
}

std::vector<Setting> Recipe::settings() const {
    const QJsonObject json = toJson();
    SettingTable table(json);
    blankRecipe(json).declare(table);
    return table.settings();
}

Recipe Recipe::with(const QJsonObject& changes) const {
    QJsonObject json = toJson();
    if (changes.contains("method") && changes["method"] != method->name) {
        json.remove("settings");
    }
    for (const QString& key : changes.keys()) {
        setValueAt(json, key, changes[key]);
    }
    return parseRecipe(json);
}

Recipe Recipe::withAssignments(const QStringList& assignments) const {
    std::map<QString, QString> texts;
    for (const QString& assignment : assignments) {
        if (!assignment.contains('=')) {
            throw Error(Text::tr("Write “%1” as KEY=VALUE.").arg(assignment));
        }
        texts[assignment.section('=', 0, 0)] = assignment.section('=', 1);
    }
    // The assignments may bring another method or a study, and so other settings.
    Recipe shape = texts.contains("method") ? with({{"method", Setting().valueOfText(texts["method"])}}) : *this;
    shape.study.emplace();
    const std::vector<Setting> known = shape.settings();
    QJsonObject changes;
    for (const auto& [key, text] : texts) {
        const auto setting = std::ranges::find(known, key, &Setting::key);
        changes[key] = (setting == known.end() ? Setting() : *setting).valueOfText(text);
    }
    return with(changes);
}

bool Recipe::isAugmented() const {
    return std::ranges::any_of(transformations.strategies, [&](AugmentStrategy strategy) {
        return std::ranges::any_of(
            drums, [&](const QString& drum) { return !augmentation.rangesFor(drum).settings(strategy).empty(); });
    });
}

Recipe Recipe::withoutOwnAugmentation() const {
    QJsonObject changes;
    for (const Setting& setting : settings()) {
        if (!setting.offValue.isNull()) {
            changes[setting.key] = setting.offValue;
        }
    }
    return with(changes);
}

QString Recipe::startingModelPath() const {
    return startFrom == bundledModelName ? Network::bundledPath() : startFrom;
}

Recipe Recipe::startingFrom(const QString& model) const {
    Recipe started = *this;
    started.startFrom = model;
    if (model.isEmpty()) {
        return started;
    }
    const NetworkInfo info = Network::load(started.startingModelPath()).info();
    return started.with({{"method", info.method}, {"settings", info.settings}});
}

void saveAugmentation(const QString& recipePath, const Augmentation& augmentation) {
    QJsonObject json =
        QFileInfo(recipePath).size() > 0 ? readRecipeFile(recipePath) : QJsonObject{{"base", Recipe().name}};
    json["augmentation"] = augmentation.toJson();
    Recipe::fromJson(json, recipePath); // Refuses a file that is no recipe.
    writeJsonFile(recipePath, json, recipeFormat);
}

} // namespace flamlab
