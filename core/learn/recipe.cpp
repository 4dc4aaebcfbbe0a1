#include "core/learn/recipe.h"

#include "core/augment/ranges.h"
#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/labels/class_map.h"
#include "core/learn/method_settings.h"

#include <QFileInfo>
#include <QJsonArray>

namespace flamlab {
namespace {

/// Sections are merged key by key, except the ranges, which are replaced whole.
QJsonObject merged(QJsonObject base, const QJsonObject& changes) {
    if (changes.contains("method") && changes["method"] != base.value("method")) {
        base.remove("settings");
    }
    for (auto entry = changes.begin(); entry != changes.end(); ++entry) {
        const bool section = entry.value().isObject() && entry.key() != "augmentation";
        base.insert(entry.key(), section ? merged(base.value(entry.key()).toObject(), entry.value().toObject())
                                         : QJsonValue(entry.value()));
    }
    return base;
}

void requireKnownKeys(const QJsonObject& section, const QString& prefix, const QStringList& known) {
    for (auto entry = section.begin(); entry != section.end(); ++entry) {
        const QString key = prefix + entry.key();
        if (known.contains(key) && !entry.key().contains('.')) {
            continue;
        }
        if (!std::ranges::any_of(known, [&](const QString& other) { return other.startsWith(key + '.'); })) {
            throw Error(Text::tr("There is no setting “%1”.").arg(key.left(80)));
        }
        requireKnownKeys(entry.value().toObject(), key + '.', known);
    }
}

QJsonObject completed(QJsonObject json) {
    const QString method = json.value("method").toString("cnn");
    std::vector<RecipeSetting> settings = recipeSettings(method);
    QStringList known{"format", "version", "augmentation"};

    if (json.contains("study")) {
        std::ranges::move(studySettings(), std::back_inserter(settings));
        known.append("study.conditions");
    }
    completeSettings(json, settings);
    std::ranges::transform(settings, std::back_inserter(known), &RecipeSetting::key);
    requireKnownKeys(json, {}, known);
    if (json.contains("augmentation") && !json.value("augmentation").isObject()) {
        throw Error(Text::tr("“%1” must be a section in braces.").arg("augmentation"));
    }
    json.insert("augmentation", Augmentation::fromJson(json.value("augmentation").toObject()).toJson());
    QStringList drums = json.value("drums").toVariant().toStringList();
    if (drums.isEmpty() || drums.size() > ClassMap::maximumDrums || drums.removeDuplicates() > 0) {
        throw Error(Text::tr("“drums” must list from 1 to %1 different classes.").arg(ClassMap::maximumDrums));
    }
    if (method == "cnn") {
        CnnSettings::from(json.value("settings").toObject());
    } else if (method == "pvt") {
        PvtSettings::from(json.value("settings").toObject());
    }
    return tagged(json, recipeFormat);
}

} // namespace

Recipe::Recipe() : m_json(completed({{"name", "paper-cnn"}})) {}

const QStringList& Recipe::builtInNames() {
    static const QStringList names{"paper-cnn", "augmentation-study", "ranges-study", "pvt", "pvt-study", "bundled"};
    return names;
}

Recipe Recipe::load(const QString& pathOrName) {
    const bool builtIn = builtInNames().contains(pathOrName);
    if (!builtIn && !QFileInfo::exists(pathOrName)) {
        throw Error(pathOrName,
                    Text::tr("there is no such file, and the built-in recipes are %1").arg(builtInNames().join(", ")));
    }
    const QString path = builtIn ? dataPath("recipes/" + pathOrName + ".json") : pathOrName;
    QJsonObject json = parseJsonObject(readFile(path, mebibyte), path);
    if (!json.contains("name")) {
        json.insert("name", QFileInfo(path).completeBaseName());
    }
    return fromJson(json, path);
}

Recipe Recipe::fromJson(const QJsonObject& object, const QString& path) {
    // A recipe written by hand may leave the tag out.
    requireFormat(merged(tagged({}, recipeFormat), object), recipeFormat, path);
    try {
        QJsonObject json = object;
        if (const QJsonValue base = json.take("base"); !base.isUndefined()) {
            if (!builtInNames().contains(base.toString())) {
                throw Error(Text::tr("“%1” must be one of: %2.").arg("base", builtInNames().join(", ")));
            }
            json = merged(load(base.toString()).m_json, json);
        }
        return Recipe(completed(json));
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

void Recipe::save(const QString& path) const {
    writeJsonFile(path, m_json, recipeFormat);
}

QJsonValue Recipe::value(const QString& key) const {
    return valueAt(m_json, key);
}

QStringList Recipe::texts(const QString& key) const {
    return value(key).toVariant().toStringList();
}

Recipe Recipe::with(const QString& key, const QJsonValue& value) const {
    QJsonObject json = m_json;
    if (key == "method" && value != method()) {
        json.remove("settings");
    }
    setValueAt(json, key, value);
    return Recipe(completed(json));
}

Recipe Recipe::with(const QJsonObject& changes) const {
    QJsonObject json = changes.contains("method") ? with("method", changes["method"]).m_json : m_json;
    for (auto entry = changes.begin(); entry != changes.end(); ++entry) {
        setValueAt(json, entry.key(), entry.value());
    }
    return Recipe(completed(json));
}

FeatureKind Recipe::features() const {
    return method() == "pvt" ? FeatureKind::Semitone : FeatureKind::Mcms;
}

std::vector<AugmentStrategy> Recipe::strategies() const {
    std::vector<AugmentStrategy> chosen;
    for (const QString& name : texts("transformations.strategies")) {
        const auto list = std::ranges::find_if(rangeLists, [&](const RangeList& each) { return name == each.key; });
        chosen.push_back(augmentStrategies.at(list - rangeLists.begin()));
    }
    return chosen;
}

bool Recipe::isAugmented() const {
    const Augmentation ranges = augmentation();
    return std::ranges::any_of(strategies(), [&](AugmentStrategy strategy) {
        return std::ranges::any_of(
            drums(), [&](const QString& drum) { return !ranges.rangesFor(drum).settings(strategy).empty(); });
    });
}

Augmentation Recipe::augmentation() const {
    return Augmentation::fromJson(value("augmentation").toObject());
}

} // namespace flamlab
