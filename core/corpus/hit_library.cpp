#include "core/corpus/hit_library.h"

#include "core/audio/audio_reader.h"
#include "core/audio/levels.h"
#include "core/base/error.h"
#include "core/base/folders.h"

#include <QDir>
#include <QRegularExpression>

namespace flamlab {
namespace {

QString groupNamed(const QString& folder) {
    const auto letters = [](const QString& name) {
        static const QRegularExpression others("[^a-z]|s$");
        return name.toLower().remove(others);
    };
    const auto& groups = instrumentGroups();
    const auto found = std::ranges::find(groups, letters(folder), letters);
    return found == groups.end() ? QString() : *found;
}

/// `folders` runs from the hits folder itself down to the file's.
OneShot describe(const QString& path, QStringList folders, const ClassMap& classMap) {
    OneShot shot{.path = path, .drum = otherDrum};
    qsizetype naming = folders.size() - 1;
    for (qsizetype depth = 0; depth < folders.size() && shot.group.isEmpty(); ++depth) {
        const QString& folder = folders[depth];
        const QString singular = folder.endsWith('s', Qt::CaseInsensitive) ? folder.chopped(1) : folder;
        // A number is a take or a kit, rather than a MIDI note, and "hits" are not MDB's high tom.
        const bool generic = folder.toInt() != 0 || singular.toLower() == "hit";
        if (shot.group = groupNamed(folder); !shot.group.isEmpty()) {
            shot.drum.clear();
            naming = depth;
        } else if (!generic && (classMap.knows(folder) || classMap.knows(singular))) {
            const QString& label = classMap.knows(folder) ? folder : singular;
            shot.drum = classMap.drumFor(label);
            shot.articulation = classMap.articulationFor(label);
            naming = depth;
        }
    }
    shot.folder = folders.takeAt(naming);
    shot.kit = folders.mid(folders.size() > 1 && naming > 0 ? 1 : 0).join('/');
    return shot;
}

} // namespace

const QStringList& instrumentGroups() {
    static const QStringList groups{"nonpitched_percussion", "pitched_percussion", "wind", "bowed_strings", "vocals"};
    return groups;
}

QStringList filesUnder(const QString& path, bool (*wanted)(const QString&), const Task& task) {
    if (QFileInfo(path).isFile()) {
        return {path};
    }
    if (!QFileInfo(path).isDir()) {
        throw Error(path, Text::tr("there is no such file or folder"));
    }
    const QStringList files = filesIn(path, Search::Subfolders, wanted, task);
    if (files.isEmpty()) {
        throw Error(path, Text::tr("the folder holds no files of the kind needed here"));
    }
    return files;
}

std::vector<OneShot> scanHits(const QStringList& folders, const ClassMap& classMap, const Task& task) {
    std::vector<OneShot> shots;
    for (const QString& folder : folders) {
        const QDir parent = QFileInfo(QDir::cleanPath(QDir(folder).absolutePath())).dir();
        for (const QString& path : filesUnder(folder, hasAudioSuffix, task)) {
            shots.push_back(
                describe(path, parent.relativeFilePath(QFileInfo(path).absolutePath()).split('/'), classMap));
        }
    }
    return shots;
}

SampleCount attackOf(std::span<const float> mono) {
    constexpr float shareOfPeak = 0.15F;
    const float level = shareOfPeak * peakOf(mono);
    return std::ranges::find_if(mono, [&](float sample) { return std::abs(sample) >= level; }) - mono.begin();
}

} // namespace flamlab
