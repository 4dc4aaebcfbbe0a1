#pragma once

#include "core/base/task.h"
#include "core/labels/class_map.h"
#include "core/learn/backend.h"

namespace flamlab {

struct PvtSettings;

/// Throws Error unless the folders have each unobserved instrument that the settings take from them.
void requireUnobservedShots(const PvtSettings& settings, const QStringList& hitFolders, const ClassMap& classMap);

/// Gives a pvt setup, which has its drums and clips, the player's one-shots. A drum that the folders lack takes
/// isolated hits cut from the clips; an unobserved instrument without one-shots is left out with a notice.
void gatherOneShots(TrainingSetup& setup, const QStringList& hitFolders, const ClassMap& classMap,
                    const TrainingObserver& observer, const Task& task);

} // namespace flamlab
