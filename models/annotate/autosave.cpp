#include "models/annotate/autosave.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/closed_gaps.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>
#include <algorithm>
#include <ranges>

namespace flamlab {

namespace {

// The file is one line of JSON with this tag, followed by the document. Without a document it says that the sitting's
// older file, which could not be reached, no longer counts. Version 1 had only "base", and one name for all sittings.
constexpr FormatTag autosaveFormat{"flamlab-autosave", 2};
constexpr const char* autosaveSuffix = ".autosave";
constexpr qint64 longestAutosaveHeader = 1 << 16;

QDir autosaveFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave"};
}

QString sittingLockPath(const QString& sitting) {
    return autosaveFolder().filePath(sitting + ".lock");
}

/// The system keeps a lock from being removed for just as long as its holder lives.
bool sittingGoesOn(const QString& sitting) {
    return QFile::exists(sittingLockPath(sitting)) && !QLockFile(sittingLockPath(sitting)).removeStaleLockFile();
}

/// How the names of a document's autosaves begin, in each of the two places.
QString besidePrefix(const QString& documentPath) {
    return '.' + QFileInfo(documentPath).fileName() + '.';
}

QString dataFolderPrefix(const QString& documentPath) {
    return QCryptographicHash::hash(documentPath.toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// Of a file's size and of samples from all over it, so it is quick however long the recording is.
QString sampledDigest(const QString& path) {
    constexpr int samples = 64;
    constexpr qint64 sampleBytes = 4096;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(file.size()));
    for (int sample = 0; sample < samples; ++sample) {
        file.seek(file.size() * sample / samples);
        hash.addData(file.read(sampleBytes));
    }
    return hash.result().toHex();
}

} // namespace

struct Autosave::File {
    /// A header that cannot be read is empty. Reading the document names the cause.
    explicit File(const QFileInfo& file) : path(file.absoluteFilePath()) {
        if (QFile device(path); device.open(QIODevice::ReadOnly)) {
            header = QJsonDocument::fromJson(device.readLine(longestAutosaveHeader)).object();
        }
        sitting = QUuid(header.value("sitting").toString()).toString(QUuid::WithoutBraces);
        writtenMs = header.value("written").toInteger(file.lastModified().toMSecsSinceEpoch());
    }

    /// Throws Error.
    [[nodiscard]] std::optional<Annotation> document() const {
        const QByteArray bytes = readFile(path, maximumDocumentBytes + longestAutosaveHeader);
        const qsizetype headerLength = bytes.indexOf('\n') + 1;
        requireFormat(parseJsonObject(bytes.left(headerLength), path), autosaveFormat, path);
        return header["cleared"].toBool() ? std::nullopt
                                          : std::optional(parseAnnotation(bytes.mid(headerLength), path));
    }

    QString path;
    QJsonObject header;
    /// All zeros where the header names none.
    QString sitting;
    qint64 writtenMs = 0;
};

Autosave::Autosave(const QString& audioPath)
    : m_audioPath(audioPath), m_documentPath(annotationPathFor(audioPath)), m_recordingDigest(sampledDigest(audioPath)),
      m_sitting(QUuid::createUuid().toString(QUuid::WithoutBraces)),
      m_besidePath(
          QFileInfo(audioPath).dir().filePath(besidePrefix(m_documentPath) + m_sitting.left(8) + autosaveSuffix)),
      m_dataPath(autosaveFolder().filePath(dataFolderPrefix(m_documentPath) + '.' + m_sitting + autosaveSuffix)),
      m_lock(sittingLockPath(m_sitting)) {}

bool Autosave::recordingIsGone() const {
    return !m_recordingDigest.isEmpty() && !QFile::exists(m_audioPath);
}

bool Autosave::isOfThisRecording(const File& file, const QString& audioPath) const {
    if (QFileInfo(audioPath).dir() == QFileInfo(m_audioPath).dir() && stemOf(audioPath) == stemOf(m_audioPath)) {
        return true; // Reached through a link.
    }
    // While the recording is still in its old place, this one is only a copy of it.
    return !m_recordingDigest.isEmpty() && file.header["recording"] == m_recordingDigest &&
           sampledDigest(audioPath) != m_recordingDigest;
}

std::vector<Autosave::File> Autosave::findFiles() const {
    const QDir folder = QFileInfo(m_audioPath).dir();
    const QString pattern = QString("*") + autosaveSuffix;
    std::vector<File> files;
    for (const QFileInfo& entry : folder.entryInfoList({'.' + pattern}, QDir::Files | QDir::Hidden)) {
        const File file(entry);
        if (entry.fileName().startsWith(besidePrefix(m_documentPath)) ||
            isOfThisRecording(file, folder.filePath(QFileInfo(file.header["audio"].toString()).fileName()))) {
            files.push_back(file);
        }
    }
    const QString prefix = dataFolderPrefix(m_documentPath);
    for (const QFileInfo& entry : autosaveFolder().entryInfoList({pattern, prefix}, QDir::Files)) {
        const File file(entry);
        if (entry.fileName().startsWith(prefix) || isOfThisRecording(file, file.header["audio"].toString())) {
            files.push_back(file);
        }
    }
    std::ranges::sort(files, std::greater(), &File::writtenMs);
    return files;
}

Recovery Autosave::recover(const Annotation& saved, const QByteArray& base) {
    Recovery recovery;
    for (std::vector<File> files = findFiles(); !files.empty();) {
        const QString sitting = files.front().sitting;
        const auto isOwn = [&](const File& file) { return file.sitting == sitting; };
        if (sittingGoesOn(sitting)) {
            recovery.notices << Text::tr("This recording has unsaved edits in another window.");
        } else {
            takeOver(files | std::views::filter(isOwn) | std::ranges::to<std::vector>(), saved, base, recovery);
        }
        std::erase_if(files, isOwn);
    }
    recovery.notices.removeDuplicates();
    return recovery;
}

void Autosave::takeOver(const std::vector<File>& files, const Annotation& saved, const QByteArray& base,
                        Recovery& recovery) {
    const File& newest = files.front();
    const auto paths = files | std::views::transform(&File::path) | std::ranges::to<QStringList>();
    std::optional<Annotation> edits;
    try {
        edits = newest.document().transform([&](const Annotation& each) { return onTrueClock(each, m_audioPath); });
    } catch (const Error& error) {
        // A newer version may still read it. Under another name it is not reported again.
        QFile::rename(newest.path, newest.path + '-' + QString::number(QDateTime::currentMSecsSinceEpoch()));
        recovery.notices << Text::tr("Unsaved edits could not be recovered. %1").arg(error.message());
        if (files.size() > 1) {
            takeOver({files.begin() + 1, files.end()}, saved, base, recovery);
        }
        return;
    }
    try {
        const bool differs = edits && *edits != saved;
        if (differs && !recovery.edits && (base.isEmpty() || newest.header["base"] == QString(base))) {
            recovery.edits = std::move(edits);
            recovery.notices.prepend(Text::tr("Your unsaved edits have been recovered."));
            m_inherited = paths;
            write(*recovery.edits, base);
            return;
        }
        if (differs) {
            const QString copyPath = unusedPathBeside(m_documentPath, "unsaved");
            writeAnnotation(copyPath, *edits);
            recovery.copyPath = copyPath;
            recovery.notices << Text::tr("This recording was also edited elsewhere. The unsaved edits that are not "
                                         "shown are kept in %1.")
                                    .arg(QFileInfo(copyPath).fileName());
        }
        for (const QString& path : paths) {
            QFile::remove(path);
        }
    } catch (const Error& error) {
        recovery.notices << Text::tr("Unsaved edits remain in %1. %2").arg(newest.path, error.message());
    }
}

void Autosave::write(const Annotation& annotation, const QByteArray& base) {
    store(formatAnnotation(annotation), base);
    for (const QString& path : std::exchange(m_inherited, {})) {
        QFile::remove(path);
    }
}

void Autosave::store(const QByteArray& document, const QByteArray& base) {
    m_writtenMs = std::max(QDateTime::currentMSecsSinceEpoch(), m_writtenMs + 1);
    const QJsonObject header{{"base", QString(base)}, {"audio", m_audioPath},   {"recording", m_recordingDigest},
                             {"sitting", m_sitting},  {"written", m_writtenMs}, {"cleared", document.isEmpty()}};
    const QByteArray bytes =
        QJsonDocument(tagged(header, autosaveFormat)).toJson(QJsonDocument::Compact) + '\n' + document;
    if (!m_lock.isLocked() && QDir().mkpath(autosaveFolder().path())) {
        m_lock.tryLock(0); // Without it, another window takes over the edits, and so they are still not lost.
    }
    try {
        if (sampledDigest(m_audioPath) == m_recordingDigest) {
            writeFile(m_besidePath, bytes);
            m_wroteBeside = true;
            QFile::remove(m_dataPath);
            return;
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the data folder is next.
    }
    writeFile(m_dataPath, bytes);
}

void Autosave::clear() {
    for (const QString& path : std::exchange(m_inherited, {}) << m_dataPath) {
        QFile::remove(path);
    }
    m_wroteBeside = m_wroteBeside && !QFile::remove(m_besidePath) && (recordingIsGone() || QFile::exists(m_besidePath));
    if (m_wroteBeside) {
        store({}, {});
    }
    m_lock.unlock();
}

QString unusedPathBeside(const QString& documentPath, const QString& word) {
    const QString start = QFileInfo(documentPath).dir().filePath(stemOf(documentPath) + '.' + word + '-');
    for (int number = 1;; ++number) {
        if (QString path = start + QString::number(number) + annotationSuffix; !QFile::exists(path)) {
            return path;
        }
    }
}

} // namespace flamlab
