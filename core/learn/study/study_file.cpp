#include "core/learn/study/study_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/learn/training/run_claim.h"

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
    return one.recipe.with("steps", 1) == other.recipe.with("steps", 1);
}

/// `wanted`, with the conditions, seeds, contexts and splits that only `stored` has.
Recipe widened(Recipe wanted, const Recipe& stored) {
    if (!wanted.isStudy() || !stored.isStudy() || wanted.value("study.design") != stored.value("study.design") ||
        wanted.value("study.conditions") != stored.value("study.conditions")) {
        return wanted;
    }
    for (const QString key : {"study.only", "study.contexts", "study.splits"}) {
        QStringList both = stored.texts(key) + wanted.texts(key);
        both.removeDuplicates();
        const bool meansAll = key == "study.only" && (stored.texts(key).isEmpty() || wanted.texts(key).isEmpty());
        wanted = wanted.with(key, meansAll ? QJsonArray() : QJsonArray::fromStringList(both));
    }
    return wanted.with("study.seeds",
                       std::max(wanted.value("study.seeds").toInt(), stored.value("study.seeds").toInt()));
}

} // namespace

QString studyFilePath(const QString& folder) {
    return folder + "/study.json";
}

StudyFile readStudyFile(const QString& folder) {
    const QString path = studyFilePath(folder);
    const QJsonObject json = readJsonFile(path, studyFormat);
    return {designIn(json, path), json["budget"].toObject()};
}

std::array<QString, 4> reportPaths(const QString& folder) {
    return {folder + "/report.md", folder + "/report.csv", folder + "/tracks.csv", folder + "/report.tex"};
}

void claimStudyFolder(const TrainingRequest& request) {
    const QString path = studyFilePath(request.outFolder);
    QJsonObject wanted = tagged({{"recipe", request.recipe.toJson()},
                                 {"databases", QJsonArray::fromStringList(databaseNames(request.dataFolders))},
                                 {"seed", QString::number(request.seed)},
                                 {"budget", budgetOf(request)}},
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
            return folder.isFinished() && budgetOfRun(folder) != budgetOf(request);
        };
        if (stored["budget"] != wanted["budget"] && !request.restart &&
            std::ranges::any_of(design.runs, hasOtherBudget)) {
            throw Error(
                request.outFolder,
                Text::tr("its finished runs have another budget; give that one, choose another folder, or restart"));
        }
        wanted["recipe"] = widened(request.recipe, Recipe::fromJson(stored["recipe"].toObject(), path)).toJson();
        if (stored == wanted) {
            return;
        }
    } else {
        for (const QString& report : reportPaths(request.outFolder)) {
            if (QFileInfo::exists(report)) {
                throw Error(report, Text::tr("this file exists already; choose another folder"));
            }
        }
    }
    makeFolder(request.outFolder);
    writeJsonFile(path, wanted, studyFormat);
}

} // namespace flamlab
