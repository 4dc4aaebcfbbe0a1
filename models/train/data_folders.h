#pragma once

#include "core/corpus/corpus.h"
#include "models/jobs.h"

namespace flamlab {

struct RenderJob;

/// Something in a data folder that deserves a look.
struct Finding {
    QString text;
    /// The recording to open for it, if there is one.
    QString audioPath;
};

/// The folders to train on, and what they hold. They are remembered, and read in the background.
class DataFolders : public QObject {
    Q_OBJECT

public:
    struct Folder {
        QString path;
        /// Empty while it is being read.
        std::optional<CorpusSummary> summary;
        std::vector<Finding> findings;
    };

    explicit DataFolders(Jobs& jobs, QObject* parent = nullptr);

    [[nodiscard]] const std::vector<Folder>& folders() const { return m_folders; }
    [[nodiscard]] QStringList paths() const;
    void add(const QString& path);
    void remove(const QString& path);
    /// Reads the labels again, since they may have been corrected.
    void refresh();
    /// Of all the folders. Empty while any is being read.
    [[nodiscard]] std::optional<CorpusSummary> total() const;

    /// Why the folders were not read; empty if nothing failed.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    /// One-shots, for the player.
    [[nodiscard]] const QStringList& hitFolders() const { return m_hitFolders; }
    void setHitFolders(const QStringList& folders);
    /// Empty for the default map.
    [[nodiscard]] static QString chosenClassMapPath();
    void setClassMapPath(const QString& path);

    /// Renders in the background, and then adds the folder.
    void render(const RenderJob& job);

signals:
    /// The folders, or what is known about them.
    void changed();
    /// Only what a training would be given.
    void choiceChanged();
    void rendered(qint64 recordings, const QStringList& problems);

private:
    /// A sentence, or none, by recording and labels.
    using Offsets = std::map<QString, QString>;

    struct Scan;
    using Scans = std::shared_ptr<const std::vector<Scan>>;

    void choose();
    void checkOffsets(const Scans& scans);
    void list(const std::vector<Scan>& scans);

    std::vector<Folder> m_folders;
    QStringList m_hitFolders;
    Offsets m_offsets;
    QString m_failure;
    Job m_scan;
    Job m_check;
    Job m_render;
};

} // namespace flamlab
