#include "models/annotate/folder_queue.h"

#include "core/audio/audio_reader.h"
#include "core/base/files.h"
#include "core/labels/annotation.h"
#include "models/annotate/document_store.h"
#include "models/annotate/edits.h"
#include "models/session.h"

#include <QFileInfo>

namespace flamlab {

namespace {

double checkedFraction(const std::vector<TimeSpan>& checkedSpans, double durationSeconds) {
    return durationSeconds > 0 ? checkedSeconds(checkedSpans, durationSeconds) / durationSeconds : 0;
}

} // namespace

FolderQueue::FolderQueue(Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_job(session.jobs()) {
    connect(&session, &Session::recordingChanged, this, [this] {
        findCurrent();
        if (m_currentRow < 0) {
            beginResetModel(); // Until the new folder is listed, "next" must not lead into the old one.
            m_entries.clear();
            endResetModel();
            list(QFileInfo(m_session.recording()->path()).path(), false);
        }
    });
    connect(&session.documentStore(), &DocumentStore::loaded, this, &FolderQueue::noteProgress);
    connect(&session.documentStore(), &DocumentStore::modifiedChanged, this, &FolderQueue::noteProgress);
    connect(&session.document(), &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::CheckedPart)) {
            noteProgress();
        }
    });
}

std::vector<FolderQueue::Entry> FolderQueue::scan(const QString& folder, Search search, const Task& task) {
    std::vector<Entry> entries;
    for (RecordingFiles& files : listRecordings(folder, search, task)) {
        if (!files.audioPath.isEmpty()) {
            entries.push_back({std::move(files)});
        }
    }
    for (Entry& entry : entries) {
        task.report(static_cast<double>(&entry - entries.data()) / entries.size());
        if (!isAnnotationPath(entry.files.labelPath)) {
            continue;
        }
        try {
            // readAnnotation may decode the recording, which is too slow for a list.
            const Annotation annotation =
                parseAnnotation(readFile(entry.files.labelPath, maximumDocumentBytes), entry.files.labelPath);
            entry.done = annotation.done;
            if (!entry.done && !annotation.checkedSpans.empty()) {
                entry.checkedFraction =
                    checkedFraction(annotation.checkedSpans, AudioReader(entry.files.audioPath).info().seconds());
            }
        } catch (const Error&) {
            entry.unreadable = true; // Opening it names the cause.
        }
    }
    return entries;
}

void FolderQueue::openFolder(const QString& folder) {
    list(QFileInfo(folder).absoluteFilePath(), true);
}

void FolderQueue::list(const QString& folder, bool openFirst) {
    const auto take = [this, folder, openFirst](std::vector<Entry> entries) {
        if (entries.empty() && openFirst) {
            m_session.report(Severity::Warning, tr("%1: there are no recordings in this folder").arg(folder));
            return;
        }
        beginResetModel();
        m_folder = folder;
        m_entries = std::move(entries);
        m_currentRow = -1;
        endResetModel();
        findCurrent();
        noteProgress();
        if (openFirst && m_currentRow < 0 && !openNextUnfinished()) {
            openRow(0);
        }
    };
    const auto work = [folder, openFirst](const Task& task) {
        std::vector<Entry> entries = scan(folder, Search::Folder, task);
        return entries.empty() && openFirst ? scan(folder, Search::Subfolders, task) : entries;
    };
    m_job.start(tr("Listing %1").arg(QFileInfo(folder).fileName()), work, take);
}

void FolderQueue::findCurrent() {
    const QString path = m_session.recording() ? m_session.recording()->path() : QString();
    const auto found = std::ranges::find(m_entries, path, [](const Entry& entry) { return entry.files.audioPath; });
    m_currentRow = found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
    emit changed();
}

void FolderQueue::noteProgress() {
    const DocumentStore& store = m_session.documentStore();
    if (m_currentRow < 0 || store.isLoading()) {
        return;
    }
    Entry& entry = m_entries[m_currentRow];
    entry.done = m_session.document().isDone();
    entry.checkedFraction = checkedFraction(m_session.document().checkedSpans(), m_session.recording()->seconds());
    if (!store.sourcePath().isEmpty()) {
        entry.files.labelPath = store.sourcePath();
        entry.unreadable = false;
    }
    emit dataChanged(index(m_currentRow, ProgressColumn), index(m_currentRow, ProgressColumn));
    emit changed();
}

std::vector<RecordingFiles> FolderQueue::recordings() const {
    std::vector<RecordingFiles> files;
    std::ranges::transform(m_entries, std::back_inserter(files), &Entry::files);
    return files;
}

int FolderQueue::finishedCount() const {
    return static_cast<int>(std::ranges::count_if(m_entries, &Entry::done));
}

void FolderQueue::openRow(int row) {
    if (row >= 0 && row < rowCount() && row != m_currentRow) {
        m_session.openRecording(m_entries[row].files.audioPath);
    }
}

bool FolderQueue::openNextUnfinished() {
    for (int step = 1; step <= rowCount(); ++step) {
        if (const int row = (m_currentRow + step) % rowCount(); row != m_currentRow && !m_entries[row].done) {
            openRow(row);
            return true;
        }
    }
    return false;
}

int FolderQueue::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int FolderQueue::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant FolderQueue::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const Entry& entry = m_entries[index.row()];
    if (index.column() == NameColumn) {
        return entry.files.name;
    }
    if (entry.done || entry.unreadable) {
        return entry.done ? tr("Finished") : tr("Unreadable");
    }
    if (entry.checkedFraction > 0 || isAnnotationPath(entry.files.labelPath)) {
        return tr("%L1 % checked").arg(static_cast<int>(100 * entry.checkedFraction));
    }
    return entry.files.labelPath.isEmpty() ? tr("No labels") : tr("Not checked");
}

QVariant FolderQueue::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == NameColumn ? tr("Recording") : tr("Progress");
}

} // namespace flamlab
