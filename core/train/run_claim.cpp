#include "core/train/run_claim.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/outputs.h"

#include <QDir>
#include <QJsonArray>

namespace flamlab {
namespace {

constexpr FormatTag runFormat{"flamlab-run", 1};

/// An empty text if the stored run is the wanted one, or else the reason.
QString difference(const QJsonObject& stored, const QJsonObject& wanted) {
    // Reading a recipe gives it the settings that were added after it was stored.
    const auto recipeOf = [](const QJsonObject& run) { return Recipe::fromJson(run["recipe"].toObject(), {}); };
    if (recipeOf(stored) != recipeOf(wanted)) {
        return Text::tr("it holds a run of another recipe");
    }
    if (stored["seed"] != wanted["seed"]) {
        return Text::tr("it holds a run with another seed");
    }
    // Runs of the first release have no digest of their content.
    const bool sameContent = !stored.contains("contentDigest") || stored["contentDigest"] == wanted["contentDigest"];
    return sameContent && stored["dataDigest"] == wanted["dataDigest"] && stored["hitNames"] == wanted["hitNames"]
               ? QString()
               : Text::tr("it holds a run on other recordings or labels, or from another starting model");
}

/// What a run writes, apart from its description and recipe. The result comes first, since it vouches for the rest.
QStringList productsOf(const RunFolder& folder) {
    return {folder.resultPath(), folder.checkpointPath(), folder.modelPath(),
            folder.curvesPath(), folder.splitsPath(),     folder.predictionsFolder()};
}

bool holdsRecipe(const RunFolder& folder, const Recipe& recipe) {
    try {
        return Recipe::load(folder.recipePath()) == recipe;
    } catch (const Error&) {
        return false;
    }
}

void requireNoForeignFiles(const RunFolder& folder, const Recipe& recipe) {
    for (const QString& path : productsOf(folder) + QStringList{folder.recipePath()}) {
        if (QFileInfo::exists(path) && (path != folder.recipePath() || !holdsRecipe(folder, recipe))) {
            throw Error(path, Text::tr("a run would replace this, which is not from an earlier run; choose another "
                                       "folder, or give --replace"));
        }
    }
}

/// The files among a run's predictions that it has a receipt for.
QStringList receiptedPredictions(const RunFolder& folder) {
    const auto any = [](const QString&) { return true; };
    QStringList paths = QFileInfo(folder.predictionsFolder()).isDir()
                            ? filesIn(folder.predictionsFolder(), Search::Subfolders, any)
                            : QStringList();
    paths.removeIf([](const QString& path) { return !receiptOf(path); });
    return paths;
}

void requireDataElsewhere(const RunFolder& folder, const Corpus& corpus) {
    const QString predictions = QFileInfo(folder.predictionsFolder()).canonicalFilePath();
    for (const Track& track : corpus.tracks) {
        if (!predictions.isEmpty() && QFileInfo(track.labelPath).canonicalFilePath().startsWith(predictions + u'/')) {
            throw Error(track.labelPath,
                        Text::tr("it lies where the run writes its predictions; choose another folder for the run"));
        }
    }
}

QJsonObject descriptionOf(const TrainingRequest& request, const RunInput& input, const TrackChoice& choice) {
    QJsonObject recipe = request.recipe.toJson();
    recipe.remove("steps");
    QJsonArray data;
    for (const Database& database : input.corpus().databases) {
        data.append(database.path);
    }
    QJsonArray hits;
    QJsonArray hitNames;
    for (const QString& path : request.hitFolders) {
        hits.append(QDir(path).absolutePath());
        hitNames.append(QDir(QDir(path).absolutePath()).dirName());
    }
    return {{"recipe", recipe},
            {"seed", QString::number(request.seed)},
            {"budget", request.budget().toJson()},
            {"data", data},
            {"dataDigest", input.labelDigest(choice)},
            {"contentDigest", input.contentDigest(choice, request.recipe)},
            {"hits", hits},
            {"hitNames", hitNames},
            {"classMap", readClassMap(request.classMapPath).toJson()}};
}

QString madeFolder(QString path) {
    makeFolder(path);
    return path;
}

} // namespace

Budget budgetOfRun(const RunFolder& folder) {
    return Budget::fromJson(readJsonFile(folder.runPath(), runFormat).value("budget"));
}

ClassMap classMapOfRun(const RunFolder& folder) {
    return ClassMap::fromJson(readJsonFile(folder.runPath(), runFormat)["classMap"].toObject(), folder.runPath());
}

RunClaim::RunClaim(const TrainingRequest& request, const RunInput& input, const TrackChoice& choice)
    : m_request(request), m_folder(request.outFolder), m_description(descriptionOf(request, input, choice)),
      m_lock(madeFolder(request.outFolder)), m_startsAfresh(request.restart) {
    if (!request.recipe.startFrom.isEmpty()) {
        requireDifferentFiles(request.recipe.startingModelPath(), m_folder.modelPath());
    }
    requireDataElsewhere(m_folder, input.corpus());
    if (!m_folder.isStarted()) {
        if (!request.replacesForeignFiles) {
            requireNoForeignFiles(m_folder, request.recipe);
            describeRun();
        }
        m_startsAfresh = true;
        return;
    }
    const QJsonObject stored = readJsonFile(m_folder.runPath(), runFormat);
    if (request.restart || std::ranges::none_of(productsOf(m_folder), qOverload<const QString&>(QFileInfo::exists))) {
        return;
    }
    if (const QString reason = difference(stored, m_description); !reason.isEmpty()) {
        throw Error(m_folder.path(), Text::tr("%1; choose another folder, or restart to replace it").arg(reason));
    }
    if (m_folder.isFinished() && Budget::fromJson(stored["budget"]) != request.budget()) {
        requireFurtherBudget();
    } else if (m_folder.isFinished() && QFileInfo::exists(m_folder.modelPath())) {
        m_fulfilled = true;
        describeRun(); // The data may have moved.
    }
}

void RunClaim::requireFurtherBudget() const {
    const RunResult done = m_folder.readResult();
    if (const Budget budget = m_request.budget(); budget.seconds <= done.seconds && budget.steps <= done.steps) {
        throw Error(m_folder.path(), Text::tr("it holds a run that has spent this budget already; choose another "
                                              "folder, or restart to replace it"));
    }
    if (!QFileInfo::exists(m_folder.checkpointPath())) {
        throw Error(m_folder.path(), Text::tr("%1; choose another folder, or restart to replace it")
                                         .arg(Text::tr("it holds a finished run without a checkpoint")));
    }
}

void RunClaim::begin() const {
    m_lock.requireHeld();
    const QStringList predictions = receiptedPredictions(m_folder);
    for (const QString& path : predictions) {
        Outputs().allowReplacingAny(m_request.replacesForeignFiles).require(path);
    }
    // The folder of predictions stays, with whatever a person has put into it.
    for (const QString& path :
         m_startsAfresh ? productsOf(m_folder) + predictions : QStringList{m_folder.resultPath()}) {
        QFile::remove(path);
    }
    describeRun();
}

void RunClaim::describeRun() const {
    writeJsonFile(m_folder.runPath(), m_description, runFormat);
    if (!holdsRecipe(m_folder, m_request.recipe)) {
        m_request.recipe.save(m_folder.recipePath());
    }
}

} // namespace flamlab
