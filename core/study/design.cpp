#include "core/study/design.h"

#include "core/base/error.h"
#include "core/base/random.h"

#include <QJsonArray>
#include <set>

namespace flamlab {
namespace {

constexpr int drawnFolds = 3;
constexpr double randomTestShare = 0.15;
constexpr std::size_t maximumRuns = 1'000'000;

QString baselineOf(const std::vector<Condition>& conditions) {
    return std::ranges::find_last(conditions, true, &Condition::isControl).front().name;
}

TableDesign listedTable(const StudySettings& study, const QStringList& databases) {
    std::vector<Condition> conditions = study.conditions;
    if (conditions.empty()) {
        conditions.push_back({.name = "recipe", .isControl = true});
    }
    const auto folds = databases.size() > 1 ? TableDesign::Folds::Databases : TableDesign::Folds::Thirds;
    return {"databases", folds, databases, conditions, baselineOf(conditions)};
}

std::vector<TableDesign> unobservedTables(const StudySettings& study, const Method& method,
                                          const QStringList& databases) {
    if (method.player == nullptr) {
        throw Error(Text::tr("A study of unobserved instruments needs a method with a player."));
    }
    std::vector<TableDesign> tables;
    for (const StudySettings::Context context : study.contexts) {
        const bool mixes = context == StudySettings::Context::Mixes;
        QStringList ofContext = databases;
        ofContext.removeIf(
            [&](const QString& name) { return name.contains(study.mixWord, Qt::CaseInsensitive) != mixes; });
        if (ofContext.isEmpty()) {
            ofContext = databases;
        }
        const std::vector<Condition> conditions = method.player->unobservedConditions(mixes);
        for (const StudySettings::Splits splits : study.splits) {
            using Folds = TableDesign::Folds;
            const bool random = splits == StudySettings::Splits::Random;
            const Folds subsets = ofContext.size() > 1 ? Folds::Databases : Folds::Thirds;
            tables.push_back({QString(mixes ? "mixes" : "drums") + (random ? "-random" : "-subset"),
                              random ? Folds::Random : subsets, ofContext, conditions, baselineOf(conditions),
                              context});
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
            return !condition.isControl && std::ranges::none_of(wanted, matches);
        });
    }
    if (!unmatched.isEmpty()) {
        throw Error(Text::tr("“study.only” names no condition of this study: %1").arg(unmatched.join(", ")));
    }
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
    : recipe(studyRecipe) {
    const StudySettings study = std::exchange(recipe.study, {}).value_or(StudySettings());
    tables = study.design == StudySettings::Design::Unobserved ? unobservedTables(study, *recipe.method, databases)
                                                               : std::vector{listedTable(study, databases)};
    if (!study.only.isEmpty()) {
        keepOnly(tables, study.only);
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
    for (int repeat = 0; repeat < study.seeds; ++repeat) {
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
