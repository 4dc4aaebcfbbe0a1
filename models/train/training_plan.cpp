#include "models/train/training_plan.h"

#include "core/augment/ranges.h"
#include "core/base/error.h"
#include "core/study/study.h"
#include "models/session.h"
#include "models/settings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace flamlab {
namespace {

constexpr int estimateDelayMs = 1200;

QByteArray bytesOf(const Recipe& recipe) {
    return QJsonDocument(recipe.toJson()).toJson(QJsonDocument::Compact);
}

/// A recipe's name is the user's text, and may hold anything.
QString fileNameOf(const Recipe& recipe) {
    const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    return recipe.name.isEmpty() ? "run" : recipe.name.left(60).replace(unsafe, "-");
}

} // namespace

TrainingPlan::TrainingPlan(Session& session) : m_data(session.jobs()), m_estimating(session.jobs()) {
    try {
        for (const QString& name : Recipe::builtInNames()) {
            m_builtIns.emplace(name, Recipe::load(name));
        }
        if (const std::optional<QByteArray> json = settings::trainRecipeJson.find()) {
            m_recipe = Recipe::fromJson(parseJsonObject(*json, {}), {});
        }
    } catch (const Error&) {
        m_recipe = {}; // Another version of the program remembered it.
    }
    if (const double seconds = settings::trainSeconds.get(); seconds > 0) {
        m_seconds = seconds;
    }
    m_seed = settings::trainSeed.get();
    m_wantsBaseline = settings::trainWantsBaseline.get();
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/runs";
    m_runsFolder = settings::trainRunsFolder.find().value_or(usual);

    m_estimateDelay.setSingleShot(true);
    connect(&m_estimateDelay, &QTimer::timeout, this, &TrainingPlan::estimate);
    connect(&m_estimating, &Job::failed, this, [this](const QString& message) {
        m_estimateFailure = message;
        emit estimateChanged();
    });
    connect(&m_data, &DataFolders::choiceChanged, this, &TrainingPlan::edited);
    connect(&m_data, &DataFolders::changed, this, [this] {
        scheduleEstimate();
        emit changed();
    });
}

void TrainingPlan::setRecipe(const Recipe& recipe) {
    m_recipe = recipe;
    edited();
}

void TrainingPlan::setSeconds(std::optional<double> seconds) {
    m_seconds = seconds;
    edited();
}

void TrainingPlan::setSeed(int seed) {
    m_seed = seed;
    edited();
}

void TrainingPlan::setWantsBaseline(bool wanted) {
    m_wantsBaseline = wanted;
    edited();
}

bool TrainingPlan::compares() const {
    return m_wantsBaseline && m_recipe.isAugmented() && !m_recipe.study;
}

Recipe TrainingPlan::effectiveRecipe() const {
    return compares() ? m_recipe.withoutOwnAugmentation() : m_recipe;
}

void TrainingPlan::setRunsFolder(const QString& folder) {
    m_runsFolder = QDir(folder).absolutePath();
    edited();
}

void TrainingPlan::edited() {
    settings::trainRecipeJson.set(bytesOf(m_recipe));
    settings::trainSeconds.set(m_seconds.value_or(0));
    settings::trainSeed.set(m_seed);
    settings::trainWantsBaseline.set(m_wantsBaseline);
    settings::trainRunsFolder.set(m_runsFolder);
    m_runCount.reset();
    m_estimate.reset();
    m_estimateFailure.clear();
    m_estimating.cancel();
    scheduleEstimate();
    emit settingsChanged();
    emit changed();
}

QString TrainingPlan::origin() const {
    const auto likeness = [this](const QString& name) {
        const Recipe& other = m_builtIns.contains(name) ? m_builtIns.at(name) : Recipe();
        const bool sameConditions =
            other.study && m_recipe.study && other.study->conditions == m_recipe.study->conditions;
        return std::tuple(other.method == m_recipe.method, other.study.has_value() == m_recipe.study.has_value(),
                          sameConditions);
    };
    return std::ranges::max(Recipe::builtInNames(), {}, likeness);
}

QString TrainingPlan::builtInNameOf(const Recipe& recipe) const {
    const auto found = std::ranges::find_if(m_builtIns, [&](const auto& entry) { return entry.second == recipe; });
    return found == m_builtIns.end() ? QString() : found->first;
}

QString TrainingPlan::obstacle() const {
    const std::optional<CorpusSummary> total = m_data.total();
    if (m_data.folders().empty()) {
        return tr("Add a folder of labelled recordings first.");
    }
    if (!m_data.failure().isEmpty()) {
        return m_data.failure();
    }
    if (!total) {
        return tr("Reading the folders…");
    }
    if (total->tracks == 0) {
        return tr("No recording has a label file of the same name.");
    }
    if (m_recipe.checkedSpansOnly && total->checkedSeconds == 0) {
        return tr("No passage is checked yet. Check some in Annotate.");
    }
    try {
        return runCount() > 0 ? QString() : tr("With these settings the study has no runs.");
    } catch (const Error& error) {
        return error.message();
    }
}

int TrainingPlan::runCount() const {
    if (!m_runCount) {
        const std::vector<TrainingRequest> planned = requests({});
        m_runCount = static_cast<int>(m_recipe.study ? planStudy(planned.front()).size() : planned.size());
    }
    return *m_runCount;
}

std::vector<TrainingRequest> TrainingPlan::requests(const QStringList& taken) const {
    const QString baselineEnding = "-unaugmented";
    const auto isFree = [&](const QString& path) { return !QFileInfo::exists(path) && !taken.contains(path); };
    QString folder;
    for (int number = 1; folder.isEmpty() || !isFree(folder) || !isFree(folder + baselineEnding); ++number) {
        folder = m_runsFolder + '/' + fileNameOf(m_recipe) + '-' + QString::number(number);
    }
    std::vector<TrainingRequest> result{{.recipe = effectiveRecipe(),
                                         .dataFolders = m_data.paths(),
                                         .hitFolders = m_recipe.method->player ? m_data.hitFolders() : QStringList(),
                                         .classMapPath = DataFolders::chosenClassMapPath(),
                                         .outFolder = folder,
                                         .seed = static_cast<std::uint64_t>(m_seed),
                                         .seconds = m_seconds}};
    if (compares()) {
        TrainingRequest baseline = result.front();
        baseline.recipe.augmentation = {};
        baseline.outFolder += baselineEnding;
        result.push_back(baseline);
    }
    return result;
}

QString TrainingPlan::commandRecipe(const Recipe& recipe) const {
    if (const QString name = builtInNameOf(recipe); !name.isEmpty()) {
        return name;
    }
    // Named by its content, so that a command that was copied earlier keeps its meaning.
    const QByteArray digest = QCryptographicHash::hash(bytesOf(recipe), QCryptographicHash::Sha256).toHex().left(8);
    return m_runsFolder + "/recipes/" + fileNameOf(recipe) + '-' + QString::fromLatin1(digest) + ".json";
}

QString TrainingPlan::commandLine(const QStringList& taken) const {
    QStringList lines;
    for (const TrainingRequest& request : requests(taken)) {
        lines << shellLine(QStringList{"flamlab-cli"} + commandArguments(request, commandRecipe(request.recipe)));
    }
    return lines.join(" && ");
}

void TrainingPlan::saveCommandRecipes() const {
    for (const TrainingRequest& request : requests({})) {
        if (builtInNameOf(request.recipe).isEmpty()) {
            makeFolder(m_runsFolder + "/recipes");
            request.recipe.save(commandRecipe(request.recipe));
        }
    }
}

void TrainingPlan::allowEstimates(bool allowed) {
    if (std::exchange(m_estimatesAllowed, allowed) != allowed) {
        m_estimating.cancel();
        scheduleEstimate();
    }
}

void TrainingPlan::scheduleEstimate() {
    m_estimateDelay.stop();
    if (!m_estimate && !m_estimating.isRunning() && (m_estimatesAllowed || m_seconds) && obstacle().isEmpty()) {
        m_estimateDelay.start(m_seconds ? 0 : estimateDelayMs);
    }
    emit estimateChanged();
}

void TrainingPlan::estimate() {
    const auto work = [planned = requests({})](const Task& task) {
        double seconds = 0;
        for (const TrainingRequest& request : planned) {
            seconds += estimateSeconds(request, task);
        }
        return seconds;
    };
    m_estimating.start({}, work, [this](double seconds) {
        m_estimate = seconds;
        emit estimateChanged();
    });
}

} // namespace flamlab
