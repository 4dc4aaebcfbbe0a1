#include "core/corpus/feature_cache.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace flamlab {
namespace {

constexpr const char* entrySuffix = ".flamlab-features";

StoredFeatures readEntry(const QString& path, FeatureKind kind) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {kind};
    }
    const auto bytes = std::make_shared<const QByteArray>(file.readAll());
    if (bytes->size() % (valuesPerFrame(kind) * sizeof(qfloat16)) != 0) {
        return {kind};
    }
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return {kind, {reinterpret_cast<const qfloat16*>(bytes->constData()), bytes->size() / sizeof(qfloat16)}, bytes};
}

} // namespace

FeatureCache::FeatureCache(const QString& folder, qint64 limitBytes)
    : m_folder(folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/features"
                                : folder),
      m_limitBytes(limitBytes) {}

StoredFeatures FeatureCache::fetch(const QString& key, FeatureKind kind, const std::function<Features()>& compute) {
    // Another release may read, transform or analyse differently; so may a build between two, which raises this.
    constexpr int revision = 2;
    const QString fullKey =
        QCoreApplication::applicationVersion() + QString(" %1 %2 ").arg(revision).arg(int(kind)) + key;
    const QByteArray digest = QCryptographicHash::hash(fullKey.toUtf8(), QCryptographicHash::Sha1).toHex();
    const QString path = m_folder + '/' + QString::fromLatin1(digest) + entrySuffix;
    if (StoredFeatures found = readEntry(path, kind); m_limitBytes > 0 && !found.values.empty()) {
        return found;
    }
    StoredFeatures features = storeInMemory(compute());
    const auto bytes = static_cast<qint64>(features.values.size_bytes());
    if (bytes <= m_limitBytes) {
        try {
            makeRoom(bytes);
            writeFile(path, QByteArray::fromRawData(reinterpret_cast<const char*>(features.values.data()), bytes));
        } catch (const Error&) {
            return features;
        }
    }
    return features;
}

void FeatureCache::makeRoom(qint64 bytes) {
    const std::scoped_lock lock(m_mutex);
    if (m_allowanceBytes < bytes) {
        makeFolder(m_folder);
        m_allowanceBytes = std::max(bytes, m_limitBytes / 32);
        qint64 usedBytes = m_allowanceBytes;
        for (const QFileInfo& entry :
             QDir(m_folder).entryInfoList({QString('*') + entrySuffix}, QDir::Files, QDir::Time)) {
            usedBytes += entry.size();
            if (usedBytes > m_limitBytes) {
                QFile::remove(entry.filePath());
            }
        }
    }
    m_allowanceBytes -= bytes;
}

} // namespace flamlab
