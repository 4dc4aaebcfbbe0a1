#include "core/learn/training/run_claim.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QJsonArray>

namespace flamlab {
namespace {

constexpr FormatTag runFormat{"flamlab-run", 1};

/// Of the tracks' names, lengths and labels, but not their paths, so that the data may move.
QString dataDigest(const Corpus& corpus, const TrackChoice& choice) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::vector<std::size_t>& side : {choice.candidates, choice.test}) {
        for (const std::size_t index : side) {
            const Track& track = corpus.tracks[index];
            QByteArray bytes;
            QDataStream stream(&bytes, QIODevice::WriteOnly);
            stream << corpus.idOf(track) << totalSeconds(track.labelledSpans) << totalSeconds(track.checkedSpans);
            for (const Onset& onset : track.onsets) {
                stream << onset.seconds << onset.drum;
            }
            hash.addData(bytes);
        }
        hash.addData("|");
    }
    return QString::fromLatin1(hash.result().toHex());
}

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
    const bool sameData = stored["dataDigest"] == wanted["dataDigest"] && stored["hitNames"] == wanted["hitNames"];
    return sameData ? QString() : Text::tr("it holds a run on other recordings or labels");
}

/// What a run writes, apart from its description and recipe. The result comes first, since it vouches for the rest.
QStringList productsOf(const RunFolder& folder) {
    return {folder.resultPath(), folder.checkpointPath(), folder.modelPath(),
            folder.curvesPath(), folder.splitsPath(),     folder.path() + "/predictions"};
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
            throw Error(path,
                        Text::tr("a run would replace this, which is not from an earlier run; choose another folder"));
        }
    }
}

QJsonObject describe(const TrainingRequest& request, const Corpus& corpus, const TrackChoice& choice) {
    QJsonObject recipe = request.recipe.toJson();
    recipe.remove("steps");
    QJsonArray data;
    for (const Database& database : corpus.databases) {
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
            {"budget", budgetOf(request)},
            {"data", data},
            {"dataDigest", dataDigest(corpus, choice)},
            {"hits", hits},
            {"hitNames", hitNames},
            {"classMap", readClassMap(request.classMapPath).toJson()}};
}

} // namespace

QJsonObject budgetOf(const TrainingRequest& request) {
    if (request.steps && request.seconds) {
        throw Error(Text::tr("Give the budget in steps or in seconds, not both."));
    }
    if (request.steps.value_or(1) <= 0 || request.seconds.value_or(1) <= 0) {
        throw Error(Text::tr("The budget must be more than zero."));
    }
    return request.seconds ? QJsonObject{{"seconds", *request.seconds}}
                           : QJsonObject{{"steps", request.steps.value_or(request.recipe.steps())}};
}

QJsonObject budgetOfRun(const RunFolder& folder) {
    return readJsonFile(folder.runPath(), runFormat)["budget"].toObject();
}

ClassMap classMapOfRun(const RunFolder& folder) {
    return ClassMap::fromJson(readJsonFile(folder.runPath(), runFormat)["classMap"].toObject(), folder.runPath());
}

RunClaim::RunClaim(const TrainingRequest& request, const Corpus& corpus, const TrackChoice& choice)
    : m_request(request), m_description(describe(request, corpus, choice)), m_lock(request.outFolder + "/run.lock") {
    const RunFolder folder(request.outFolder);
    const QJsonObject& wanted = m_description;
    if (const QString start = request.recipe.value("startFrom").toString(); !start.isEmpty()) {
        requireDifferentFiles(start, folder.modelPath());
    }
    makeFolder(folder.path());
    if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError) {
        throw RunBusy(folder.path(), Text::tr("another process is training there"));
    }
    if (!folder.isStarted()) {
        requireNoForeignFiles(folder, request.recipe);
    } else if (const QJsonObject stored = readJsonFile(folder.runPath(), runFormat); request.restart) {
        return;
    } else if (const QString reason = difference(stored, wanted);
               !reason.isEmpty() &&
               std::ranges::any_of(productsOf(folder), qOverload<const QString&>(QFileInfo::exists))) {
        throw Error(folder.path(), Text::tr("%1; choose another folder, or restart to replace it").arg(reason));
    } else if (stored["budget"] != wanted["budget"] && folder.isFinished()) {
        const RunResult done = folder.readResult();
        const QJsonValue budget = wanted["budget"];
        if (request.seconds ? *request.seconds <= done.seconds : budget["steps"].toInteger() <= done.steps) {
            throw Error(folder.path(), Text::tr("it holds a run that has spent this budget already; choose another "
                                                "folder, or restart to replace it"));
        }
        if (!QFileInfo::exists(folder.checkpointPath())) {
            throw Error(folder.path(), Text::tr("%1; choose another folder, or restart to replace it")
                                           .arg(Text::tr("it holds a finished run without a checkpoint")));
        }
        QFile::remove(folder.resultPath());
    }
    describeRun();
}

void RunClaim::begin() const {
    if (m_request.restart) {
        for (const QString& path : productsOf(RunFolder(m_request.outFolder))) {
            QFileInfo(path).isDir() ? QDir(path).removeRecursively() : QFile::remove(path);
        }
        describeRun();
    }
}

void RunClaim::describeRun() const {
    const RunFolder folder(m_request.outFolder);
    writeJsonFile(folder.runPath(), m_description, runFormat);
    if (!holdsRecipe(folder, m_request.recipe)) {
        m_request.recipe.save(folder.recipePath());
    }
}

} // namespace flamlab
