#pragma once

#include "core/labels/recordings.h"

namespace flamlab {

struct ScoredPair {
    RecordingFiles reference;
    /// Empty for a reference without an estimate.
    QString estimatePath;
};

struct Pairing {
    /// By the references' names.
    std::vector<ScoredPair> pairs;
    QStringList notices;
    /// One message for each reference that is left out because its estimate is, or may be, of another song.
    QStringList errors;
};

/// The estimate of another mix of a song may be scored by its labels, but not one of a song with labels of its own.
void addPair(Pairing& pairing, const RecordingFiles& reference, const QString& estimatePath);

/// Pairs the label files of two folders by stem, or where that says too little, by the recordings that the estimates'
/// receipts name. Throws Error if nothing pairs.
Pairing pairFolders(const QString& referenceFolder, const QString& estimateFolder, const Task& task = {});

} // namespace flamlab
