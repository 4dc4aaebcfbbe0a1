#pragma once

#include "core/labels/recordings.h"
#include "models/jobs.h"

#include <QAbstractTableModel>

namespace flamlab {

class Session;

/// The recordings of a folder, with how far each has been checked. It follows the open recording to its folder.
class FolderQueue : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ProgressColumn };

    explicit FolderQueue(Session& session, QObject* parent = nullptr);

    /// Lists a folder, or its subfolders if it has no recording itself, and opens the first unfinished one.
    void openFolder(const QString& folder);

    [[nodiscard]] const QString& folder() const { return m_folder; }
    [[nodiscard]] std::vector<RecordingFiles> recordings() const;
    [[nodiscard]] int finishedCount() const;
    /// The open recording's, or -1.
    [[nodiscard]] int currentRow() const { return m_currentRow; }
    void openRow(int row);
    /// Goes round at the end. False if all others are finished.
    bool openNextUnfinished();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The list, the current row or some progress.
    void changed();

private:
    struct Entry {
        RecordingFiles files;
        double checkedFraction = 0;
        bool done = false;
        bool unreadable = false;
    };

    static std::vector<Entry> scan(const QString& folder, Search search, const Task& task);
    void list(const QString& folder, bool openFirst);
    void findCurrent();
    void noteProgress();

    Session& m_session;
    QString m_folder;
    std::vector<Entry> m_entries;
    int m_currentRow = -1;
    Job m_job;
};

} // namespace flamlab
