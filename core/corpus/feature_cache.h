#pragma once

#include "core/corpus/stored_features.h"

#include <QString>
#include <functional>
#include <mutex>

namespace flamlab {

/// A folder of computed features that any number of threads and processes share. Past its limit, the entries that were
/// used least recently go. A folder that cannot be written only costs time.
class FeatureCache {
public:
    /// An empty path means the user's cache folder. A limit of 0 turns the cache off.
    FeatureCache(const QString& folder, qint64 limitBytes);

    /// `key` must name all that the features depend on.
    StoredFeatures fetch(const QString& key, FeatureKind kind, const std::function<Features()>& compute);

private:
    void makeRoom(qint64 bytes);

    QString m_folder;
    qint64 m_limitBytes;
    std::mutex m_mutex;
    /// How much may be written before the folder is measured again.
    qint64 m_allowanceBytes = 0;
};

} // namespace flamlab
