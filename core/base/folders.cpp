#include "core/base/folders.h"

#include "core/base/error.h"

#include <QFile>
#include <deque>
#include <filesystem>
#include <set>

namespace flamlab {
namespace {

namespace fs = std::filesystem;

/// In the order of their names.
std::set<fs::directory_entry> entriesOf(const fs::path& folder, std::error_code& failure) {
    std::set<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator(); entry.increment(failure)) {
        entries.insert(*entry);
    }
    return entries;
}

} // namespace

QStringList filesIn(const QString& folder, Search search, bool (*wanted)(const QString&), const Task& task) {
    QStringList files;
    std::set<fs::path> visited;
    for (std::deque<QString> waiting{folder}; !waiting.empty(); waiting.pop_front()) {
        task.throwIfStopped();
        const QString current = waiting.front();
        std::error_code failure;
        const fs::path place = fs::canonical(current.toStdU16String(), failure);
        if (!failure && !visited.insert(place).second) {
            continue;
        }
        for (const fs::directory_entry& entry : entriesOf(current.toStdU16String(), failure)) {
            const std::u8string bytes = entry.path().filename().u8string();
            const QString name = QUtf8StringView(bytes).toString();
            const QString path = current + (current.endsWith(u'/') ? "" : "/") + name;
            std::error_code unreachable;
            const bool isFolder = entry.is_directory(unreachable);
            if (name.startsWith(u'.') || entry.is_other(unreachable) ||
                (isFolder ? search == Search::Folder : !wanted(name))) {
                continue;
            }
            if (name.contains(QChar::ReplacementCharacter) && !QFile::exists(path)) {
                task.onWarning({path + ": " + undecodableNameCause()});
            } else if (isFolder) {
                waiting.push_back(path);
            } else {
                files.append(path);
            }
        }
        if (failure && current == folder) {
            throw Error(folder, Text::tr("this is not a folder that can be read"));
        }
        if (failure) {
            task.onWarning({Text::tr("%1: this folder cannot be read, so it is left out: %2")
                                .arg(current, QString::fromStdString(failure.message()))});
        }
    }
    files.sort();
    return files;
}

QString undecodableNameCause() {
    return Text::tr("its name is not valid UTF-8, so it is left out; rename it");
}

} // namespace flamlab
