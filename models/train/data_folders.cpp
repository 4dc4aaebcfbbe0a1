#include "models/train/data_folders.h"

#include "core/base/error.h"
#include "core/corpus/render/render.h"
#include "core/features/extractor.h"
#include "core/review/offset.h"
#include "models/settings.h"

#include <QDir>

namespace flamlab {
namespace {

/// The offset check holds a recording's whole MCMS, so it leaves out longer ones.
constexpr double longestCheckedSeconds = 20 * 60;

QString offsetKey(const Track& track) {
    std::size_t hash = 0;
    for (const Onset& onset : track.onsets) {
        hash = qHash(onset.seconds, hash);
    }
    return track.audioPath + '\n' + QString::number(hash);
}

QString describeOffset(const Track& track, const Task& task) {
    try {
        const OffsetEstimate offset =
            estimateOffset(computeFeatures(track.audioPath, FeatureKind::Mcms, task), {}, track.onsets, task);
        return offset.isWorthFixing() || offset.isMisfit ? track.name + ": " + offset.description() : QString();
    } catch (const Error& error) {
        return error.message();
    }
}

/// A folder that cannot be listed is one problem among the others.
Corpus scanFolder(const QString& path, const ClassMap& classMap, const Task& task) {
    try {
        return scanCorpus({path}, classMap, task);
    } catch (const Error& error) {
        return {{{.path = path, .problems = {error.message()}}}};
    }
}

} // namespace

/// A folder, with all that takes a walk over its labels.
struct DataFolders::Scan {
    explicit Scan(Corpus read) : corpus(std::move(read)), summary(summarise(corpus)) {
        std::ranges::transform(corpus.tracks, std::back_inserter(offsetKeys), offsetKey);
    }

    Corpus corpus;
    CorpusSummary summary;
    /// One for each track.
    QStringList offsetKeys;
};

DataFolders::DataFolders(Jobs& jobs, QObject* parent)
    : QObject(parent), m_scan(jobs, JobPriority::Interactive), m_check(jobs), m_render(jobs) {
    for (const QString& path : settings::trainDataFolders.get()) {
        m_folders.push_back({path});
    }
    m_hitFolders = settings::trainHitFolders.get();
    const auto fail = [this](const QString& message) {
        m_failure = message;
        emit changed();
    };
    connect(&m_scan, &Job::failed, this, fail);
    connect(&m_scan, &Job::cancelled, this,
            [fail] { fail(tr("Reading the folders was cancelled. Add one again to retry.")); });
}

QStringList DataFolders::paths() const {
    QStringList result;
    std::ranges::transform(m_folders, std::back_inserter(result), &Folder::path);
    return result;
}

void DataFolders::add(const QString& path) {
    if (const QString full = QDir(path).absolutePath(); !paths().contains(full)) {
        m_folders.push_back({full});
    }
    choose();
}

void DataFolders::remove(const QString& path) {
    std::erase_if(m_folders, [&](const Folder& folder) { return folder.path == path; });
    choose();
}

void DataFolders::setHitFolders(const QStringList& folders) {
    m_hitFolders = folders;
    m_hitFolders.removeDuplicates();
    choose();
}

QString DataFolders::chosenClassMapPath() {
    return settings::trainClassMapPath.get();
}

void DataFolders::setClassMapPath(const QString& path) {
    settings::trainClassMapPath.set(path);
    choose();
}

void DataFolders::choose() {
    settings::trainDataFolders.set(paths());
    settings::trainHitFolders.set(m_hitFolders);
    refresh();
    emit choiceChanged();
    emit changed();
}

void DataFolders::refresh() {
    m_check.cancel();
    m_failure.clear();
    const auto work = [folders = paths(), classMapPath = chosenClassMapPath()](const Task& task) {
        const ClassMap classMap = readClassMap(classMapPath);
        const auto count = static_cast<double>(folders.size());
        std::vector<Scan> scans;
        for (double done = 0; const QString& path : folders) {
            scans.emplace_back(scanFolder(path, classMap, task.slice(done / count, (done + 1) / count)));
            ++done;
        }
        return std::make_shared<const std::vector<Scan>>(std::move(scans));
    };
    m_scan.start(m_folders.empty() ? QString() : tr("Reading the data folders"), work, [this](const Scans& scans) {
        list(*scans);
        checkOffsets(scans);
    });
}

void DataFolders::checkOffsets(const Scans& scans) {
    std::vector<const Track*> unchecked;
    for (const Scan& scan : *scans) {
        for (qsizetype index = 0; const Track& track : scan.corpus.tracks) {
            if (!m_offsets.contains(scan.offsetKeys[index++]) && track.seconds <= longestCheckedSeconds) {
                unchecked.push_back(&track);
            }
        }
    }
    if (unchecked.empty()) {
        return;
    }
    // `this` is only used on the GUI thread, by calls that are dropped once the job is stale.
    const auto work = [this, scans, unchecked](const Task& task) {
        for (double done = 0; const Track* track : unchecked) {
            task.report(done++ / static_cast<double>(unchecked.size()));
            Job::post(task, [this, key = offsetKey(*track), text = describeOffset(*track, task.silent())] {
                m_offsets[key] = text;
            });
        }
    };
    m_check.start(tr("Looking for offset labels"), work, [this, scans] { list(*scans); });
}

void DataFolders::list(const std::vector<Scan>& scans) {
    for (std::size_t index = 0; index < scans.size(); ++index) {
        const Scan& scan = scans[index];
        const Database& database = scan.corpus.databases.front();
        Folder& folder = m_folders[index];
        folder.summary = scan.summary;
        folder.findings.clear();
        for (const QString& problem : database.problems + database.unknownLabels) {
            folder.findings.push_back({problem});
        }
        for (qsizetype number = 0; const Track& track : scan.corpus.tracks) {
            if (const auto offset = m_offsets.find(scan.offsetKeys[number++]);
                offset != m_offsets.end() && !offset->second.isEmpty()) {
                folder.findings.push_back({offset->second, track.audioPath});
            }
        }
        const QDir root(folder.path);
        for (const QString& path : database.audioWithoutLabels) {
            folder.findings.push_back({tr("%1 has no labels.").arg(root.relativeFilePath(path)), root.filePath(path)});
        }
        for (const QString& path : database.labelsWithoutAudio) {
            folder.findings.push_back({tr("%1 has no recording.").arg(root.relativeFilePath(path))});
        }
    }
    emit changed();
}

std::optional<CorpusSummary> DataFolders::total() const {
    CorpusSummary sum;
    for (const Folder& folder : m_folders) {
        if (!folder.summary) {
            return {};
        }
        sum.tracks += folder.summary->tracks;
        sum.labelledSeconds += folder.summary->labelledSeconds;
        sum.checkedSeconds += folder.summary->checkedSeconds;
    }
    return sum;
}

void DataFolders::render(const RenderJob& job) {
    const auto work = [job, classMapPath = chosenClassMapPath()](const Task& task) {
        RenderJob mapped = job;
        mapped.classMap = readClassMap(classMapPath);
        return renderCorpus(mapped, task);
    };
    m_render.start(tr("Rendering recordings"), work, [this, folder = job.outFolder](const RenderResult& result) {
        add(folder);
        emit rendered(result.recordings, result.problems);
    });
}

} // namespace flamlab
