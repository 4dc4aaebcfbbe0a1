#include "core/augment/export.h"
#include "core/base/batch.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/csv_writer.h"
#include "core/labels/notices.h"
#include "core/labels/recordings.h"
#include "core/labels/text_table.h"
#include "core/labels/transcription_folder.h"

#include <QDir>
#include <QHash>
#include <QSet>
#include <ranges>

namespace flamlab {
namespace {

using namespace Qt::StringLiterals;

constexpr qint64 largestManifestBytes = 256 * mebibyte;

struct Recording {
    QString audioPath;
    /// Its path below the folder.
    QString source;
    QString outputName;
    QString labelPath;
    std::optional<Onsets> onsets;
};

/// One file to write.
struct FolderCopy {
    const Recording* recording = nullptr;
    AugmentSettings settings;
    QString path;
    /// Empty until it is written.
    std::optional<ExportResult> result;
};

std::vector<AugmentSettings> settingsFor(const Recording& recording, const FolderSettings& settings) {
    const auto* augmentation = std::get_if<Augmentation>(&settings);
    if (augmentation == nullptr) {
        return {std::get<AugmentSettings>(settings)};
    }
    QSet<QString> drums;
    if (recording.onsets) {
        for (const Onset& onset : *recording.onsets) {
            drums << onset.drum;
        }
        drums.remove(otherDrum); // No network learns it.
    } else {
        drums << otherDrum; // For the drums that have the common ranges.
        for (const QString& drum : std::views::keys(augmentation->drums)) {
            drums << drum;
        }
    }
    return augmentation->sharedBy(drums.values()).settings();
}

/// Lossless containers are kept; anything else becomes WAV, so that no second encoding blurs the attacks.
QString outputName(const RecordingFiles& files, bool sharesStem) {
    const QString suffix = QFileInfo(files.audioPath).suffix().toLower();
    const bool kept = QStringList{u"flac"_s, u"aiff"_s, u"caf"_s, u"w64"_s, u"rf64"_s}.contains(suffix);
    return files.name + (sharesStem ? u'-' + suffix : QString()) + u'.' + (kept ? suffix : u"wav"_s);
}

std::vector<Recording> gather(const QString& folder, const QDir& output, const ClassMap& classMap,
                              FolderExportResult& result, const Task& task) {
    std::vector<RecordingFiles> listed = listRecordings(folder, Search::Subfolders, task);
    const auto isWithin = [](const QString& path, const QDir& root) {
        return QFileInfo(path).canonicalFilePath().startsWith(root.canonicalPath() + u'/');
    };
    const bool holdsOutput = isWithin(output.path(), folder);
    std::erase_if(listed, [&](const RecordingFiles& files) {
        return files.audioPath.isEmpty() || (holdsOutput && isWithin(files.audioPath, output));
    });
    if (listed.empty()) {
        throw Error(folder, Text::tr("The folder holds no recordings."));
    }
    QHash<QString, int> stems;
    for (const RecordingFiles& files : listed) {
        ++stems[files.name];
    }
    std::vector<Recording> recordings;
    for (const RecordingFiles& files : listed) {
        task.throwIfStopped();
        Recording recording{files.audioPath,
                            QDir(folder).relativeFilePath(QFileInfo(files.audioPath).absoluteFilePath()),
                            outputName(files, stems[files.name] > 1),
                            files.labelPath,
                            {}};
        try {
            if (!files.labelPath.isEmpty()) {
                refuseUneditedTranscription(files.labelPath);
                const LabelReadOptions options = readOptionsFor(files.audioPath, classMap);
                GroundTruth truth = readGroundTruth(files.labelPath, options);
                requireComplete(truth);
                result.notices << truthNotices(truth, files.labelPath, options);
                recording.onsets = std::move(truth.onsets);
            }
        } catch (const Error& error) {
            result.problems << Text::tr("Written without labels. %1").arg(error.message());
        }
        recordings.push_back(std::move(recording));
    }
    return recordings;
}

void addManifestRow(CsvWriter& csv, const QDir& output, const FolderCopy& copy) {
    const auto& [recording, settings, path, result] = copy;
    const QString& labels = result->labelPath;
    csv.text(output.relativeFilePath(path)).text(labels.isEmpty() ? labels : output.relativeFilePath(labels));
    csv.text(recording->source);
    for (const AugmentParameter parameter : augmentParameters) {
        csv.number(settings.value(parameter), 3);
    }
    csv.integer(settings.timeCompensation ? 1 : 0).number(result->gainDb, 2).number(result->seconds);
    csv.endRow();
}

/// The rows of an earlier manifest whose files are still there, and were not written again.
QByteArray earlierRows(const QString& manifestPath, const QSet<QString>& rewritten) {
    if (!QFileInfo::exists(manifestPath)) {
        return {};
    }
    const QString text = decodeText(readFile(manifestPath, largestManifestBytes), manifestPath);
    const QStringList lines = text.split(u'\n');
    if (!lines.front().contains(u"time_compensation")) {
        return {}; // Some other table, which the user has agreed to replace.
    }
    QByteArray kept;
    for (const TableRow& row : splitTable(text, Separator::Comma, manifestPath)) {
        if (const QString path = QFileInfo(manifestPath).dir().filePath(row.cells.front());
            QFileInfo(path).isFile() && !rewritten.contains(path)) {
            kept += lines[row.line - 1].toUtf8() + '\n';
        }
    }
    return kept;
}

} // namespace

FolderExportResult exportAugmentedFolder(const QString& folder, const QString& outputFolder,
                                         const FolderSettings& settings, const ClassMap& classMap, const Task& task,
                                         Outputs outputs) {
    if (const auto* single = std::get_if<AugmentSettings>(&settings)) {
        single->validate();
    } else if (std::get<Augmentation>(settings).everySetting().empty()) {
        throw Error(Text::tr("The recipe keeps no values, so there is nothing to export."));
    }
    const QDir output(QDir(outputFolder).absolutePath());
    FolderExportResult result{.manifestPath = output.filePath(u"manifest.csv"_s)};
    const std::vector<Recording> recordings = gather(folder, output, classMap, result, task);
    makeFolder(outputFolder);
    requireDifferentFiles(folder, outputFolder);
    std::vector<FolderCopy> copies;
    for (const Recording& recording : recordings) {
        outputs.protect({recording.audioPath, recording.labelPath});
        const std::vector<AugmentSettings> allowed = settingsFor(recording, settings);
        if (allowed.empty()) {
            result.problems << Text::tr("%1 is left out: the recipe has no value that all its drums allow.")
                                   .arg(recording.audioPath);
        }
        for (const AugmentSettings& setting : allowed) {
            copies.push_back({&recording, setting, output.filePath(setting.name() + u'/' + recording.outputName)});
        }
    }
    outputs.require(result.manifestPath);

    const auto exportOne = [&](std::size_t index, const Task& share) {
        auto& [recording, setting, path, written] = copies[index];
        written =
            exportAugmented({recording->audioPath, path, setting, recording->onsets, Content::Labels, outputs}, share);
        return path;
    };
    try {
        for (const Attempt<QString>& attempt : tryEach(std::views::iota(0UZ, copies.size()), exportOne, task)) {
            if (!attempt) {
                result.problems << attempt.error();
            }
        }
    } catch (const Cancelled&) {
        result.problems << Text::tr("Cancelled.");
    }

    QSet<QString> paths;
    CsvWriter csv;
    csv.row(u"audio labels source attack noise transpose envelope time_compensation gain_db seconds"_s.split(u' '));
    for (const FolderCopy& copy : copies) {
        if (copy.result) {
            addManifestRow(csv, output, copy);
            paths.insert(copy.path);
            ++result.filesWritten;
        }
    }
    outputs.write(result.manifestPath, csv.bytes() + earlierRows(result.manifestPath, paths));
    task.throwIfStopped();
    result.problems.removeDuplicates();
    return result;
}

} // namespace flamlab
