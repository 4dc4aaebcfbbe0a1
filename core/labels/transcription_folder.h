#pragma once

#include "core/labels/label_files.h"

namespace flamlab {

/// The user's class for a network's drum. One that the network was taught, such as "Cowbell", stays as it is where the
/// map would call it OT.
QString classOfOutput(const QString& drum, const ClassMap& classMap);

// Plain labels have no room to say who wrote them, so each transcription has a receipt in the hidden subfolder
// .flamlab: its recording, and a digest that no longer fits once a person has edited the file.

/// Where a recording's transcription belongs in a folder: STEM.txt, or STEM-2.txt and so on where another recording
/// of that stem has the name. Throws Error if that file holds labels that were not transcribed, or were edited since.
QString transcriptionPath(const QString& folder, const QString& audioPath);

/// Writes to transcriptionPath(), and returns it.
QString writeTranscription(const QString& folder, const QString& audioPath, const Onsets& onsets);

bool isUneditedTranscription(const QString& labelPath);
/// Like readLabels, but the hits of such a file come as predictions.
Onsets readLabelsOrPredictions(const QString& path, const LabelReadOptions& options);
/// Throws Error for one, since predictions that nobody accepted are never labels.
void refuseUneditedTranscription(const QString& labelPath);

} // namespace flamlab
