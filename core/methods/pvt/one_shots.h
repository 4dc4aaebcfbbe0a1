#pragma once

#include "core/labels/class_map.h"
#include "core/methods/backend.h"

// As PlayerSupport describes them.

namespace flamlab {

void requireUnobservedShots(const QJsonObject& section, const QStringList& hitFolders, const ClassMap& classMap);

/// A drum that the folders lack takes isolated hits cut from the clips; an unobserved instrument without one-shots is
/// left out with a notice.
void gatherOneShots(TrainingSetup& setup, const QStringList& hitFolders, const ClassMap& classMap,
                    const std::function<void(const QString&)>& notice, const Task& task);

} // namespace flamlab
