#pragma once

#include "core/base/error.h"

#include <QObject>
#include <QTimer>
#include <future>

namespace flamlab {

class Autosave;
class ClassMap;
class Document;

/// Refuses a save that would replace a document which Flamlab did not read.
class ChangedOnDisk : public Error {
public:
    using Error::Error;
};

/// Loads a recording's labels into a Document and saves them as NAME.flam.json; an imported file is only ever read.
/// Unsaved edits reach an autosave within a second, and come back when the recording is next opened.
class DocumentStore : public QObject {
    Q_OBJECT

public:
    explicit DocumentStore(Document& document, QObject* parent = nullptr);
    ~DocumentStore() override;

    /// Empties the document at once and fills it in the background. `labelPath` stands in for the label file beside
    /// the recording, but never for its document. Without a document, the class map carries over within a folder.
    /// An empty `audioPath` only closes.
    void open(const QString& audioPath, const QString& labelPath = {});
    /// Forgets the unsaved edits and reads the files again.
    void revert();

    [[nodiscard]] bool isLoading() const { return m_loading; }
    [[nodiscard]] bool isModified() const;
    /// Where `save` writes. Empty without a recording.
    [[nodiscard]] QString path() const;
    /// The file that the labels came from, if any.
    [[nodiscard]] const QString& sourcePath() const { return m_sourcePath; }

    /// Throws ChangedOnDisk, or Error. The old file and the autosave are then intact.
    void save();
    /// The same on another thread. `finished` is called on this one with what `save` would have thrown, or null,
    /// unless a later save or `open` comes first.
    void saveInBackground(std::function<void(const std::exception_ptr&)> finished);
    /// Saves although the file has changed, after copying that version to the path returned. Throws Error.
    QString saveKeepingOther();
    /// Throws Error.
    void saveCopy(const QString& copyPath) const;
    /// Writes the autosave now, whatever has become of the last one. False if the edits could be stored nowhere.
    bool flushAutosave();

signals:
    void loaded();
    /// The labels could not be read, or edits cannot be autosaved.
    void failed(const QString& message);
    /// Says what became of an autosave, or why other labels were opened than those asked for. `copyPath` names
    /// the document that keeps edits which could not be shown, if there is one.
    void recovered(const QString& message, const QString& copyPath);
    /// A document of version 1 was opened, of which no time is known to be labelled.
    void migratedAsUnlabelled();
    void modifiedChanged(bool modified);

private:
    struct Loaded;

    /// Queued work.
    Loaded load(const QString& audioPath, const QString& labelPath, const ClassMap& classMap);
    void finishLoading(const Loaded& result);
    /// Queues the writing of the document as it is now. `written` is called on the queue's thread.
    void startSave(std::function<void(const std::exception_ptr&)> written);
    void finishSave(std::uint64_t revision, bool succeeded);
    void noteChange();
    void autosave();
    /// On another thread, after all earlier work, so that reads and writes keep their order.
    void queue(std::function<void()> work);

    Document& m_document;
    QString m_audioPath;
    QString m_sourcePath;
    /// Of the document file as it was read or written; empty where there was none. It belongs to the queued work.
    QByteArray m_fingerprint;
    /// So does this.
    std::unique_ptr<Autosave> m_autosave;
    std::uint64_t m_savedRevision = 0;
    std::uint64_t m_autosavedRevision = 0;
    int m_generation = 0;
    int m_saveCount = 0;
    bool m_saving = false;
    bool m_loading = false;
    bool m_wasModified = false;
    std::atomic_bool m_autosaveFailed = false;
    QTimer m_autosaveTimer;
    /// Ready once all queued work is done.
    std::future<void> m_files;
};

} // namespace flamlab
