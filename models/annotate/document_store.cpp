#include "models/annotate/document_store.h"

#include "core/base/files.h"
#include "core/labels/closed_gaps.h"
#include "core/labels/recordings.h"
#include "models/annotate/autosave.h"
#include "models/annotate/document.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QUndoStack>

namespace flamlab {

namespace {

constexpr int autosaveDelayMs = 500;

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QByteArray readDocumentBytes(const QString& path) {
    return readFile(path, maximumDocumentBytes);
}

} // namespace

struct DocumentStore::Loaded {
    Annotation annotation;
    QString sourcePath;
    QString failure;
    Recovery recovery;
};

DocumentStore::DocumentStore(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_savedRevision(document.revision()) {
    queue([] {});
    m_autosaveTimer.setSingleShot(true);
    m_autosaveTimer.setInterval(autosaveDelayMs);
    connect(&m_autosaveTimer, &QTimer::timeout, this, [this] {
        if (m_document.revision() != m_autosavedRevision || m_autosaveFailed) {
            autosave();
        }
    });
    connect(&document, &Document::changed, this, &DocumentStore::noteChange);
}

DocumentStore::~DocumentStore() {
    flushAutosave();
}

void DocumentStore::queue(std::function<void()> work) {
    m_files = std::async(std::launch::async, [earlier = std::move(m_files), work = std::move(work)]() mutable {
        earlier = {}; // Letting go of an std::async future waits for it.
        work();
    });
}

void DocumentStore::open(const QString& audioPath, const QString& labelPath) {
    autosave();
    const bool sameFolder = QFileInfo(audioPath).absolutePath() == QFileInfo(m_audioPath).path();
    const ClassMap classMap = sameFolder && audioPath != m_audioPath ? m_document.classMap() : ClassMap();
    m_audioPath = audioPath.isEmpty() ? QString() : QFileInfo(audioPath).absoluteFilePath();
    m_sourcePath.clear();
    m_autosaveFailed = false;
    m_saving = false;
    m_loading = !audioPath.isEmpty();
    const int generation = ++m_generation;
    m_document.reset({});
    if (!m_loading) {
        queue([this] { m_autosave.reset(); });
        return;
    }
    queue([this, audio = m_audioPath, labelPath, classMap, generation] {
        QMetaObject::invokeMethod(this, [this, generation, result = load(audio, labelPath, classMap)] {
            if (generation == m_generation) {
                finishLoading(result);
            }
        });
    });
}

void DocumentStore::revert() {
    m_saving = false;
    m_savedRevision = m_document.revision();
    open(m_audioPath, m_sourcePath);
}

DocumentStore::Loaded DocumentStore::load(const QString& audioPath, const QString& labelPath,
                                          const ClassMap& classMap) {
    const QString documentPath = annotationPathFor(audioPath);
    Loaded result;
    result.annotation.classMap = classMap;
    m_fingerprint.clear();
    try {
        if (QFile::exists(documentPath)) {
            const QByteArray bytes = readDocumentBytes(documentPath);
            result.annotation = onTrueClock(parseAnnotation(bytes, documentPath), audioPath);
            result.sourcePath = documentPath;
            m_fingerprint = fingerprintOf(bytes);
        } else if (const QString path = labelPath.isEmpty() ? findLabelPath(audioPath) : labelPath; !path.isEmpty()) {
            result.annotation = readAsAnnotation(path, readOptionsFor(audioPath, classMap));
            result.sourcePath = path;
        }
    } catch (const Error& error) {
        result.failure = error.message();
    }

    m_autosave = std::make_unique<Autosave>(audioPath);
    result.recovery = m_autosave->recover(result.annotation, m_fingerprint);
    if (!m_fingerprint.isEmpty() && !labelPath.isEmpty() && QFileInfo(labelPath) != QFileInfo(documentPath)) {
        result.recovery.notices << tr("The saved corrections are shown. To use %1 instead, import it.")
                                       .arg(QFileInfo(labelPath).fileName());
    }
    return result;
}

void DocumentStore::finishLoading(const Loaded& result) {
    const Recovery& recovery = result.recovery;
    Annotation annotation = recovery.edits.value_or(result.annotation);
    annotation.audioName = QFileInfo(m_audioPath).fileName();
    m_sourcePath = result.sourcePath;
    m_document.reset(annotation);
    m_loading = false;
    m_autosavedRevision = m_document.revision();
    m_savedRevision = recovery.edits ? 0 : m_document.revision();
    noteChange();
    emit loaded();
    if (annotation.migrated && annotation.labelled() == Labelled::Nothing) {
        emit migratedAsUnlabelled();
    }
    if (!recovery.notices.isEmpty()) {
        emit recovered(recovery.notices.join(' '), recovery.copyPath);
    }
    if (!result.failure.isEmpty()) {
        emit failed(result.failure);
    }
}

bool DocumentStore::isModified() const {
    return !m_audioPath.isEmpty() && !m_loading && (m_saving || m_document.revision() != m_savedRevision);
}

QString DocumentStore::path() const {
    return m_audioPath.isEmpty() ? QString() : annotationPathFor(m_audioPath);
}

void DocumentStore::startSave(std::function<void(const std::exception_ptr&)> written) {
    ++m_saveCount;
    m_saving = true;
    m_document.undoStack()->setClean(); // Later nudges are then a step of their own.
    queue([this, documentPath = path(), annotation = m_document.annotation(), written = std::move(written)] {
        std::exception_ptr failure;
        try {
            if (m_autosave->recordingIsGone()) {
                throw Error(documentPath, tr("its recording is no longer here. If that was moved or renamed, open it "
                                             "in its new place, and your edits will follow."));
            }
            // Two windows that save at once must not both find the file unchanged.
            QLockFile lock(QFileInfo(documentPath).dir().filePath('.' + QFileInfo(documentPath).fileName() + ".lock"));
            lock.lock(); // Where this fails, so does the write, with the reason.
            if (QFile::exists(documentPath) && fingerprintOf(readDocumentBytes(documentPath)) != m_fingerprint) {
                throw ChangedOnDisk(documentPath,
                                    tr("the file is not the version that was opened, so it has not been replaced"));
            }
            const QByteArray bytes = formatAnnotation(annotation);
            writeFile(documentPath, bytes);
            m_fingerprint = fingerprintOf(bytes);
            m_autosave->clear();
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        written(failure);
    });
}

void DocumentStore::finishSave(std::uint64_t revision, bool succeeded) {
    m_saving = false;
    if (succeeded) {
        m_sourcePath = path();
        m_savedRevision = revision;
        m_autosavedRevision = 0; // An autosave may have been queued behind the save.
    }
    noteChange();
}

void DocumentStore::save() {
    if (m_audioPath.isEmpty() || m_loading) {
        return;
    }
    std::exception_ptr failure;
    startSave([&](const std::exception_ptr& thrown) { failure = thrown; });
    m_files.wait();
    finishSave(m_document.revision(), !failure);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void DocumentStore::saveInBackground(std::function<void(const std::exception_ptr&)> finished) {
    if (m_audioPath.isEmpty() || m_loading) {
        return;
    }
    startSave([this, finished = std::move(finished), revision = m_document.revision(),
               number = m_saveCount + 1](const std::exception_ptr& failure) {
        QMetaObject::invokeMethod(this, [this, finished, revision, number, failure] {
            if (m_saving && number == m_saveCount) {
                finishSave(revision, !failure);
                finished(failure);
            }
        });
    });
}

QString DocumentStore::saveKeepingOther() {
    m_files.wait();
    const QByteArray other = readDocumentBytes(path());
    QString otherPath = unusedPathBeside(path(), "other");
    writeFile(otherPath, other);
    m_fingerprint = fingerprintOf(other);
    save();
    return otherPath;
}

void DocumentStore::saveCopy(const QString& copyPath) const {
    requireDifferentFiles(m_audioPath, copyPath);
    requireDifferentFiles(m_sourcePath, copyPath);
    writeAnnotation(copyPath, m_document.annotation());
}

bool DocumentStore::flushAutosave() {
    autosave();
    m_files.wait();
    return !isModified() || !m_autosaveFailed;
}

void DocumentStore::noteChange() {
    if (m_document.revision() != m_autosavedRevision && !m_autosaveTimer.isActive()) {
        m_autosaveTimer.start();
    }
    if (isModified() != m_wasModified) {
        m_wasModified = isModified();
        emit modifiedChanged(m_wasModified);
    }
}

void DocumentStore::autosave() {
    if (m_audioPath.isEmpty() || m_loading) {
        return;
    }
    m_autosavedRevision = m_document.revision();
    queue([this, edits = isModified() ? std::optional(m_document.annotation()) : std::nullopt] {
        try {
            edits ? m_autosave->write(*edits, m_fingerprint) : m_autosave->clear();
            m_autosaveFailed = false;
        } catch (const Error& error) {
            if (!m_autosaveFailed.exchange(true)) {
                QMetaObject::invokeMethod(this, [this, cause = error.message()] {
                    emit failed(tr("Your edits cannot be autosaved. %1").arg(cause));
                });
            }
        }
    });
}

} // namespace flamlab
