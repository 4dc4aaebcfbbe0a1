#pragma once

#include "core/base/outputs.h"
#include "core/labels/label_files.h"

#include <QSet>

namespace flamlab {

/// The user's class for a network's drum. One that the network was taught, such as "Cowbell", stays as it is where the
/// map would call it OT.
QString classOfOutput(const QString& drum, const ClassMap& classMap);

/// FOLDER/STEM, without an ending, for what is made from a recording. It is STEM-2 and so on where the outputs of
/// another recording have that name, or it is among the `taken`.
QString outputStemFor(const QString& folder, const QString& audioPath, const QSet<QString>& taken = {});

/// Receives the predictions for recordings from anywhere. Their receipts say whose they are.
struct TranscriptionFolder {
    QString path;
    LabelFormat format = labelFormats().front();
    ClassMap classMap;
    Outputs outputs;
    bool quantise = false;

    /// Throws Error if the file may not be replaced, or would hide a recording's labels.
    [[nodiscard]] QString pathFor(const QString& audioPath) const;
    /// Writes to pathFor(), and returns it.
    QString write(const QString& audioPath, const Onsets& onsets, const BeatGrid& beats = {}) const;
};

bool isUneditedTranscription(const QString& labelPath);
/// For a file that is made from this one: predictions stay predictions, in any format.
Origin originOfCopy(const QString& labelPath);
/// Like readLabels, but the hits of such a file come as predictions.
Onsets readLabelsOrPredictions(const QString& path, const LabelReadOptions& options);
/// Throws Error for one, since predictions that nobody accepted are never labels.
void refuseUneditedTranscription(const QString& labelPath);

} // namespace flamlab
