#include "core/learn/study/design.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/learn/method_settings.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <set>

namespace flamlab {
namespace {

constexpr int drawnFolds = 3;
constexpr double randomTestShare = 0.15;
constexpr qsizetype maximumConditions = 1000;
constexpr std::size_t maximumRuns = 1'000'000;

std::vector<Condition> listedConditions(const Recipe& recipe) {
    const QJsonValue list = recipe.value("study.conditions");
    if (list.isUndefined()) {
        return {{"recipe", {}}};
    }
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
        names.append(name);
        conditions.push_back({name, entry["set"].toObject()});
    }
    if (conditions.empty()) {
        throw Error(
            ::flamlab::Text::tr(
                R"(“study.conditions” must list from 1 to %1 entries like {"name": "dropout", "set": {"settings.dropout": 0.5}}, )"
                "whose names are all different and made of letters, digits, dots and hyphens.")
                .arg(maximumConditions));
    }
    return conditions;
}

/// The two baselines, then each combination of the letters, with each source of one-shots.
std::vector<Condition> unobservedConditions(const QString& letters, const QStringList& sources) {
    QStringList combinations;
    for (unsigned set = 1; set < (1U << letters.size()); ++set) {
        QString& combination = combinations.emplace_back();
        for (qsizetype index = 0; index < letters.size(); ++index) {
            combination += (set >> index & 1U) != 0 ? QString(letters[index]) : QString();
        }
    }
    std::stable_sort(combinations.begin(), combinations.end(),
                     [](const QString& one, const QString& other) { return one.size() < other.size(); });
    std::vector<Condition> conditions{{"no-player", {{"settings.player", false}, {"settings.unobserved", ""}}},
                                      {"observed", {{"settings.unobserved", ""}}}};
    for (const QString& combination : combinations) {
        for (const QString& source : sources) {
            conditions.push_back({combination + '-' + source,
                                  {{"settings.unobserved", combination}, {"settings.unobservedSource", source}},
                                  source == sources.first() ? QString() : combination + '-' + sources.first()});
        }
    }
    return conditions;
}

std::vector<TableDesign> unobservedTables(const Recipe& recipe, const QStringList& databases) {
    if (recipe.method() != "pvt") {
        throw Error(Text::tr("A study of unobserved instruments needs the method “pvt”."));
    }
    std::vector<TableDesign> tables;
    for (const QString& context : recipe.texts("study.contexts")) {
        const bool mixes = context == "mixes";
        QStringList ofContext = databases;
        ofContext.removeIf([&](const QString& name) {
            return name.contains(recipe.value("study.mixWord").toString(), Qt::CaseInsensitive) != mixes;
        });
        if (ofContext.isEmpty()) {
            ofContext = databases;
        }
        // Recordings have no labels for melodic instruments, so no one-shots of those can be cut from them.
        const std::vector<Condition> conditions =
            mixes ? unobservedConditions(unobservedGroupLetters, {"collection"})
                  : unobservedConditions(unobservedDrumLetters, {"collection", "training"});
        for (const QString& split : recipe.texts("study.splits")) {
            using Folds = TableDesign::Folds;
            const Folds subsets = ofContext.size() > 1 ? Folds::Databases : Folds::Thirds;
            tables.push_back({context + '-' + split, split == "random" ? Folds::Random : subsets, ofContext, conditions,
                              "observed"});
        }
    }
    return tables;
}

/// A name selects the condition itself, and those that add a hyphen and more to it.
void keepOnly(std::vector<TableDesign>& tables, const QStringList& wanted) {
    const auto selects = [](const QString& name, const Condition& condition) {
        return (condition.name + '-').startsWith(name + '-', Qt::CaseInsensitive);
    };
    QStringList unmatched = wanted;
    for (TableDesign& table : tables) {
        std::erase_if(table.conditions, [&](const Condition& condition) {
            const auto matches = [&](const QString& name) { return selects(name, condition); };
            unmatched.removeIf(matches);
            return condition.name != table.baseline && condition.name != "no-player" &&
                   std::ranges::none_of(wanted, matches);
        });
    }
    if (!unmatched.isEmpty()) {
        throw Error(Text::tr("“study.only” names no condition of this study: %1").arg(unmatched.join(", ")));
    }
}

Recipe withoutStudy(const Recipe& recipe) {
    return recipe.with("study", QJsonValue::Undefined);
}

} // namespace

QStringList TableDesign::foldNames() const {
    return folds == Folds::Databases ? databases : QStringList{"1", "2", "3"};
}

TrackChoice TableDesign::tracksOf(const Corpus& corpus, const QString& fold, std::uint64_t seed) const {
    const auto databaseOf = [&](const Track& track) { return corpus.databases[track.database].name; };
    std::set<std::size_t> distinct;
    for (const Track& track : corpus.tracks) {
        if (databases.contains(databaseOf(track))) {
            distinct.insert(track.performance);
        }
    }
    std::vector<std::size_t> performances(distinct.begin(), distinct.end());
    double perFold = static_cast<double>(performances.size()) / drawnFolds;
    if (folds == Folds::Random) {
        Random(seed).shuffle(performances);
        perFold = std::max(1.0, randomTestShare * static_cast<double>(performances.size()));
    }
    std::set<std::size_t> tested;
    for (std::size_t index = 0; index < performances.size(); ++index) {
        if (QString::number(1 + static_cast<int>(static_cast<double>(index) / perFold)) == fold) {
            tested.insert(performances[index]);
        }
    }
    TrackChoice choice;
    for (std::size_t index = 0; index < corpus.tracks.size(); ++index) {
        const Track& track = corpus.tracks[index];
        if (databases.contains(databaseOf(track))) {
            const bool isTested =
                folds == Folds::Databases ? databaseOf(track) == fold : tested.contains(track.performance);
            (isTested ? choice.test : choice.candidates).push_back(index);
        }
    }
    if (choice.test.empty() || choice.candidates.empty()) {
        throw Error(
            Text::tr("The fold “%1” needs labelled recordings both to test on and to train on, and %2 has too few.")
                .arg(fold, databases.join(", ")));
    }
    return choice;
}

StudyDesign::StudyDesign(const Recipe& studyRecipe, const QStringList& databases, std::uint64_t firstSeed)
    : recipe(withoutStudy(studyRecipe)) {
    const Recipe study = studyRecipe.isStudy() ? studyRecipe : studyRecipe.with("study", QJsonObject());
    if (study.value("study.design") == "unobserved") {
        tables = unobservedTables(study, databases);
    } else {
        const std::vector<Condition> conditions = listedConditions(study);
        const auto folds = databases.size() > 1 ? TableDesign::Folds::Databases : TableDesign::Folds::Thirds;
        tables.push_back({"databases", folds, databases, conditions, conditions.front().name});
    }
    if (const QStringList wanted = study.texts("study.only"); !wanted.isEmpty()) {
        keepOnly(tables, wanted);
    }
    for (const TableDesign& table : tables) {
        for (const Condition& condition : table.conditions) {
            try {
                const Recipe changed = recipe.with(condition.changes);
                if (!condition.changes["transformations.strategies"].toArray().isEmpty() && !changed.isAugmented()) {
                    throw Error(Text::tr("The augmentation keeps no values for this transformation."));
                }
            } catch (const Error& error) {
                throw Error(condition.name, error.message());
            }
        }
    }
    for (int repeat = 0; repeat < study.value("study.seeds").toInt(); ++repeat) {
        for (const TableDesign& table : tables) {
            for (const QString& fold : table.foldNames()) {
                for (const Condition& condition : table.conditions) {
                    runs.push_back({static_cast<int>(runs.size()), table.id, condition.name, fold, firstSeed + repeat});
                }
                if (runs.size() > maximumRuns) {
                    throw Error(Text::tr("A study may have at most %1 runs.").arg(maximumRuns));
                }
            }
        }
    }
    if (runs.empty()) {
        throw Error(Text::tr("This study has no runs."));
    }
}

const TableDesign& StudyDesign::tableOf(const StudyRun& run) const {
    return *std::ranges::find(tables, run.table, &TableDesign::id);
}

Recipe StudyDesign::recipeOf(const StudyRun& run) const {
    return recipe.with(std::ranges::find(tableOf(run).conditions, run.condition, &Condition::name)->changes);
}

} // namespace flamlab
