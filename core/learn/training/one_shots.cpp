#include "core/learn/training/one_shots.h"

namespace flamlab {

void gatherOneShots(TrainingSetup&, const QStringList&, const ClassMap&, const TrainingObserver&, const Task&) {}

} // namespace flamlab
