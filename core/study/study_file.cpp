#include "core/study/study_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/train/run_claim.h"

#include <QFileInfo>
#include <QJsonArray>

namespace flamlab {
namespace {

constexpr FormatTag studyFormat{"flamlab-study", 1};

StudyDesign designIn(const QJsonObject& json, const QString& path) {
    return {Recipe::fromJson(json["recipe"].toObject(), path), json["databases"].toVariant().toStringList(),
            json["seed"].toString().toULongLong()};
}

/// Whether runs of the same name would be the same, apart from their budget.
bool agree(const StudyDesign& one, const StudyDesign& other) {
    for (const TableDesign& table : one.tables) {
        const auto same = std::ranges::find(other.tables, table.id, &TableDesign::id);
        for (const Condition& condition : same == other.tables.end() ? std::vector<Condition>() : same->conditions) {
            const auto namesake = std::ranges::find(table.conditions, condition.name, &Condition::name);
            if (namesake != table.conditions.end() && namesake->changes != condition.changes) {
                return false;
            }
        }
    }
    Recipe alike = one.recipe;
    alike.steps = other.recipe.steps;
    return alike == other.recipe;
}

template <typename List>
List united(List first, const List& second) {
    for (const auto& item : second) {
        if (!std::ranges::contains(first, item)) {
            first.push_back(item);
        }
    }
    return first;
}

/// `wanted`, with the conditions, seeds, contexts and splits that only `stored` has.
Recipe widened(Recipe wanted, const std::optional<StudySettings>& stored) {
    if (std::optional<StudySettings>& study = wanted.study;
        study && stored && study->design == stored->design && study->conditions == stored->conditions) {
        const bool meansAll = stored->only.isEmpty() || study->only.isEmpty();
        study->only = meansAll ? QStringList() : united(stored->only, study->only);
        study->contexts = united(stored->contexts, study->contexts);
        study->splits = united(stored->splits, study->splits);
        study->seeds = std::max(stored->seeds, study->seeds);
    }
    return wanted;
}

} // namespace

QString studyFilePath(const QString& folder) {
    return folder + "/study.json";
}

StudyFile readStudyFile(const QString& folder) {
    const QString path = studyFilePath(folder);
    const QJsonObject json = readJsonFile(path, studyFormat);
    return {designIn(json, path),
            json.contains("budget") ? std::optional(Budget::fromJson(json["budget"])) : std::nullopt};
}

std::array<QString, 4> reportPaths(const QString& folder) {
    return {folder + "/report.md", folder + "/report.csv", folder + "/tracks.csv", folder + "/report.tex"};
}

void claimStudyFolder(const TrainingRequest& request) {
    const QString path = studyFilePath(request.outFolder);
    QJsonObject wanted = tagged({{"recipe", request.recipe.toJson()},
                                 {"databases", QJsonArray::fromStringList(databaseNames(request.dataFolders))},
                                 {"seed", QString::number(request.seed)},
                                 {"budget", request.budget().toJson()}},
                                studyFormat);
    if (QFileInfo::exists(path)) {
        const QJsonObject stored = readJsonFile(path, studyFormat);
        const StudyDesign design = designIn(stored, path);
        if (stored["databases"] != wanted["databases"] || stored["seed"] != wanted["seed"] ||
            !agree(design, designIn(wanted, path))) {
            throw Error(request.outFolder,
                        Text::tr("it holds a study of another recipe, seed or data; choose another folder"));
        }
        const auto hasOtherBudget = [&](const StudyRun& run) {
            const RunFolder folder(request.outFolder + '/' + run.folder());
            return folder.isFinished() && budgetOfRun(folder) != request.budget();
        };
        if (stored["budget"] != wanted["budget"] && !request.restart &&
            std::ranges::any_of(design.runs, hasOtherBudget)) {
            throw Error(
                request.outFolder,
                Text::tr("its finished runs have another budget; give that one, choose another folder, or restart"));
        }
        wanted["recipe"] = widened(request.recipe, Recipe::fromJson(stored["recipe"].toObject(), path).study).toJson();
        if (stored == wanted) {
            return;
        }
    } else if (!request.replacesForeignFiles) {
        for (const QString& report : reportPaths(request.outFolder)) {
            if (QFileInfo::exists(report)) {
                throw Error(report, Text::tr("this file exists already; choose another folder, or give --replace"));
            }
        }
    }
    makeFolder(request.outFolder);
    writeJsonFile(path, wanted, studyFormat);
}

} // namespace flamlab
