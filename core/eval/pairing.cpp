#include "core/eval/pairing.h"

#include "core/base/error.h"
#include "core/labels/annotation.h"
#include "core/labels/transcription_folder.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <limits>
#include <map>
#include <ranges>

namespace flamlab {
namespace {

using FilesByName = std::map<QString, RecordingFiles>;
using FilesByStem = std::multimap<QString, RecordingFiles>;

QString subfolderOf(const QString& name) {
    return name.first(name.lastIndexOf(u'/') + 1);
}

FilesByName labelledIn(const QString& folder, Search search, const Task& task) {
    FilesByName files;
    for (const RecordingFiles& recording : listRecordings(folder, search, task)) {
        if (!recording.labelPath.isEmpty()) {
            files.emplace(recording.name, recording);
        }
    }
    return files;
}

/// At any depth, without those in the folder of estimates.
FilesByStem referencesByStem(const QString& folder, const QString& estimateFolder, const Task& task) {
    const QString ownPrefix = QDir(estimateFolder).absolutePath() + u'/';
    FilesByStem byStem;
    for (const RecordingFiles& files : listRecordings(folder, Search::Subfolders, task)) {
        if (!QDir::cleanPath(QDir(folder).absoluteFilePath(files.name)).startsWith(ownPrefix)) {
            byStem.emplace(files.name.section(u'/', -1), files);
        }
    }
    return byStem;
}

/// Empty for a file that is no transcription, or that a person has given another name.
QString transcribedRecording(const QString& labelPath) {
    static const QRegularExpression number("-\\d+$");
    try {
        const QString recording = receiptOf(labelPath).value_or(Receipt()).origin.recording;
        QString stem = stemOf(labelPath);
        return stem == stemOf(recording) || stem.remove(number) == stemOf(recording) ? recording : QString();
    } catch (const Error&) {
        return {}; // Reading the labels names the cause.
    }
}

/// How many folders two paths have in common, counted from the files, so that it still tells after a move.
qsizetype kinship(const QString& first, const QString& second) {
    const QDir firstFolder = QFileInfo(first).absoluteDir();
    const QDir secondFolder = QFileInfo(second).absoluteDir();
    if (firstFolder.exists() && firstFolder.canonicalPath() == secondFolder.canonicalPath()) {
        return std::numeric_limits<qsizetype>::max();
    }
    const QStringList a = firstFolder.path().split(u'/');
    const QStringList b = secondFolder.path().split(u'/');
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

struct Claim {
    RecordingFiles estimate;
    QString recording;
    qsizetype kinship = 0;
};

/// `transcribe` numbers namesakes in the order that it meets them, so each estimate goes to the reference of its
/// recording's stem that lies nearest to that recording.
std::map<QString, std::vector<Claim>> claimsOf(const FilesByName& estimates, const FilesByStem& references) {
    std::map<QString, std::vector<Claim>> claims;
    for (const auto& [name, estimate] : estimates) {
        Claim claim{estimate, transcribedRecording(estimate.labelPath)};
        QString wanted = name;
        if (!claim.recording.isEmpty()) {
            const QString stem = stemOf(claim.recording).normalized(QString::NormalizationForm_C);
            wanted = subfolderOf(name) + stem;
            const auto [first, last] = references.equal_range(stem);
            for (const RecordingFiles& reference : std::ranges::subrange(first, last) | std::views::values) {
                const bool isOpen =
                    !reference.labelPath.isEmpty() && (!name.contains(u'/') || reference.name == wanted);
                if (const qsizetype near = isOpen ? kinship(reference.labelPath, claim.recording) : 0;
                    near > claim.kinship) {
                    claim.kinship = near;
                    wanted = reference.name;
                }
            }
        }
        claims[wanted].push_back(std::move(claim));
    }
    return claims;
}

/// Returns a message, by its path, for each estimate that has no better claim to its name than another recording's.
std::map<QString, QString> renameByReceipts(FilesByName& estimates, const FilesByStem& references) {
    std::map<QString, QString> disputes;
    for (auto& [name, claims] : claimsOf(std::exchange(estimates, {}), references)) {
        std::ranges::stable_sort(claims, std::greater(), &Claim::kinship);
        estimates[name] = claims.front().estimate;
        for (const Claim& rival : claims | std::views::drop(1)) {
            estimates[rival.estimate.labelPath] = rival.estimate;
            if (rival.kinship == claims.front().kinship &&
                QFileInfo(rival.recording).path() != QFileInfo(claims.front().recording).path()) {
                disputes[claims.front().estimate.labelPath] =
                    Text::tr("%1 and %2 are of different recordings with this name; score it by naming "
                             "its estimate's file")
                        .arg(claims.front().estimate.labelPath, rival.estimate.labelPath);
            }
        }
    }
    return disputes;
}

/// `transcribe` writes the hits of all subfolders side by side. So an estimate without a reference takes the only one
/// of its stem in them, and brings in that subfolder's other references.
void pairWithSubfolders(FilesByName& references, FilesByName& estimates, const FilesByStem& byStem) {
    QSet<QString> subfolders;
    for (const auto& [stem, files] : byStem) {
        if (files.labelPath.isEmpty()) {
            continue;
        }
        if (byStem.count(stem) == 1 && !estimates.contains(files.name) && estimates.contains(stem)) {
            auto estimate = estimates.extract(stem);
            estimate.key() = files.name;
            estimates.insert(std::move(estimate));
        }
        if (estimates.contains(files.name)) {
            subfolders.insert(subfolderOf(files.name));
        }
    }
    for (const auto& [stem, files] : byStem) {
        if (!files.labelPath.isEmpty() && subfolders.contains(subfolderOf(files.name))) {
            references.emplace(files.name, files);
        }
    }
}

bool haveSameBytes(const QString& firstPath, const QString& secondPath) {
    constexpr qint64 blockBytes = 1 << 18;
    if (QFileInfo(firstPath) == QFileInfo(secondPath)) {
        return true;
    }
    QFile first(firstPath);
    QFile second(secondPath);
    bool same = first.open(QIODevice::ReadOnly) && second.open(QIODevice::ReadOnly) && first.size() == second.size();
    for (qint64 left = first.size(); same && left > 0; left -= blockBytes) {
        same = first.read(blockBytes) == second.read(blockBytes);
    }
    return same;
}

} // namespace

void addPair(Pairing& pairing, const RecordingFiles& reference, const QString& estimatePath) {
    const QString recording = transcribedRecording(estimatePath);
    if (!reference.audioPath.isEmpty() && QFileInfo::exists(recording) &&
        QFileInfo(annotationPathFor(recording)).absoluteFilePath() !=
            QFileInfo(annotationPathFor(reference.audioPath)).absoluteFilePath() &&
        !haveSameBytes(recording, reference.audioPath)) {
        const QString message =
            Text::tr("%1 was transcribed from %2, not from %3").arg(estimatePath, recording, reference.audioPath);
        if (const QString own = findLabelPath(recording);
            !own.isEmpty() && transcribedRecording(own).isEmpty() && !haveSameBytes(own, reference.labelPath)) {
            pairing.errors << message;
            return;
        }
        pairing.notices << message;
    }
    pairing.pairs.push_back({reference, estimatePath});
}

Pairing pairFolders(const QString& referenceFolder, const QString& estimateFolder, const Task& task) {
    FilesByName references;
    FilesByName estimates;
    const auto anyPair = [&] {
        return std::ranges::any_of(references, [&](const auto& entry) { return estimates.contains(entry.first); });
    };
    // The subfolders count only if they pair up by path, and the top does not.
    for (const Search search : {Search::Folder, Search::Subfolders, Search::Folder}) {
        if (!anyPair()) {
            references = labelledIn(referenceFolder, search, task);
            estimates = labelledIn(estimateFolder, search, task);
        }
    }
    // What cannot be read in the subfolders matters only if they are needed.
    std::vector<Warning> warnings;
    const FilesByStem byStem = referencesByStem(
        referenceFolder, estimateFolder, {task.stop, {}, [&](const Warning& each) { warnings.push_back(each); }});
    const std::map<QString, QString> disputes = renameByReceipts(estimates, byStem);
    if (!std::ranges::includes(references | std::views::keys, estimates | std::views::keys)) {
        std::ranges::for_each(warnings, task.onWarning);
        pairWithSubfolders(references, estimates, byStem);
    }
    if (!anyPair()) {
        throw Error(estimateFolder, Text::tr("no label file here has the name of one in %1").arg(referenceFolder));
    }

    Pairing pairing;
    for (const auto& [name, reference] : references) {
        const auto estimate = estimates.extract(name);
        const QString estimatePath = estimate ? estimate.mapped().labelPath : QString();
        if (disputes.contains(estimatePath)) {
            pairing.errors << reference.labelPath + ": " + disputes.at(estimatePath);
        } else {
            addPair(pairing, reference, estimatePath);
        }
    }
    for (const auto& [name, estimate] : estimates) {
        pairing.notices << Text::tr("%1 has no reference and is left out").arg(estimate.labelPath);
    }
    return pairing;
}

} // namespace flamlab
