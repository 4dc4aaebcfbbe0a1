#pragma once

#include "core/labels/annotation.h"

#include <QLockFile>
#include <optional>

namespace flamlab {

/// What earlier sittings left unsaved for a recording.
struct Recovery {
    /// The newest edits that started from the document as it is now.
    std::optional<Annotation> edits;
    /// A document that was written to keep other edits; empty if there were none.
    QString copyPath;
    /// Sentences for the user.
    QStringList notices;
};

/// Keeps the unsaved state of one sitting: one recording, for as long as it is open in one window. Each sitting has a
/// file of its own, so none replaces or removes another's. The file is hidden beside the recording, where it moves
/// with the folder. If that place cannot be written or the recording has left it, the file goes to the user's data
/// folder, and is found again by the recording's content.
///
/// A `base` is the fingerprint of the saved document; empty where there is none.
class Autosave {
public:
    explicit Autosave(const QString& audioPath);

    /// Takes over from the sittings that have ended. Those of open windows are left alone.
    Recovery recover(const Annotation& saved, const QByteArray& base);
    /// Throws Error if neither place takes it.
    void write(const Annotation& annotation, const QByteArray& base);
    /// Nothing is unsaved any more.
    void clear();

    /// Whether the recording was moved, renamed or removed during the sitting.
    [[nodiscard]] bool recordingIsGone() const;

private:
    struct File;

    [[nodiscard]] std::vector<File> findFiles() const;
    [[nodiscard]] bool isOfThisRecording(const File& file, const QString& audioPath) const;
    /// `files` are one sitting's, newest first.
    void takeOver(const std::vector<File>& files, const Annotation& saved, const QByteArray& base, Recovery& recovery);
    void store(const QByteArray& document, const QByteArray& base);

    QString m_audioPath;
    QString m_documentPath;
    /// Of the recording when the sitting began; empty if it could not be read.
    QString m_recordingDigest;
    QString m_sitting;
    QString m_besidePath;
    QString m_dataPath;
    /// Held while there is a file, to tell other windows that the sitting goes on.
    QLockFile m_lock;
    qint64 m_writtenMs = 0;
    bool m_wroteBeside = false;
    /// The files of the recovered edits, which stay until this sitting has stored those itself.
    QStringList m_inherited;
};

/// A name such as NAME.other-2.flam.json that no file has yet.
QString unusedPathBeside(const QString& documentPath, const QString& word);

} // namespace flamlab
