#include "app/cli/recording_inputs.h"

#include "app/cli/console.h"
#include "core/base/batch.h"
#include "core/base/files.h"
#include "core/labels/recordings.h"
#include "core/labels/transcription_folder.h"

#include <QFileInfo>

namespace flamlab::cli {
namespace {

QStringList recordingsIn(const QString& folder) {
    QStringList paths;
    for (const RecordingFiles& files : listRecordings(folder, Search::Subfolders, consoleTask())) {
        if (!files.audioPath.isEmpty()) {
            paths.append(files.audioPath);
        }
    }
    if (paths.isEmpty()) {
        throw Error(folder, Text::tr("it holds no recordings"));
    }
    return paths;
}

} // namespace

RecordingInputs::RecordingInputs(const QStringList& arguments) {
    for (const QString& argument : arguments) {
        try {
            paths += QFileInfo(argument).isDir() ? recordingsIn(argument) : QStringList{argument};
        } catch (const Error& error) {
            printError(error.message());
            hasFailed = true;
        }
    }
    paths.removeDuplicates();
}

int RecordingInputs::writeEach(
    const QString& folder, const QString& title,
    const std::function<QStringList(const QString&, const QString&, const Task&)>& write) const {
    makeFolder(folder);
    std::vector<std::pair<QString, QString>> jobs;
    for (QSet<QString> taken; const QString& path : paths) {
        taken.insert(jobs.emplace_back(path, outputStemFor(folder, path, taken)).second);
    }
    ProgressBar bar(title);
    const auto attempts = tryEach(
        jobs, [&](const auto& job, const Task& task) { return write(job.first, job.second, task); }, bar.task());
    for (const Attempt<QStringList>& written : attempts) {
        if (written) {
            std::ranges::for_each(*written, printResult);
        } else {
            printError(written.error());
        }
    }
    return hasFailed || !std::ranges::all_of(attempts, &Attempt<QStringList>::has_value) ? 1 : 0;
}

} // namespace flamlab::cli
