#pragma once

#include "core/audio/audio_buffer.h"
#include "core/base/task.h"
#include "core/labels/class_map.h"

#include <span>

namespace flamlab {

/// The five groups of unobserved instruments of Southall et al., as folders spell them.
const QStringList& instrumentGroups();

/// One file of a hits folder. It has a drum or a group, never both.
struct OneShot {
    QString path;
    /// The class; OT where no folder names one.
    QString drum;
    /// One of instrumentGroups().
    QString group;
    /// The folder that gave the class or group, such as "hihat_open".
    QString folder;
    /// The other folders on its path: the kit or the instrument.
    QString kit;
    Articulation articulation = Articulation::None;
};

/// Every recording at any depth, in a fixed order. A group's folder wins over a class's, and a deeper class over a
/// shallower one. Throws Error for a folder that is missing or holds none.
std::vector<OneShot> scanHits(const QStringList& folders, const ClassMap& classMap = {}, const Task& task = {});

/// The files at any depth that `wanted` accepts, sorted; a file stands for itself. Throws Error where there are none.
/// The task is warned of those that are out of reach.
QStringList filesUnder(const QString& path, bool (*wanted)(const QString& path), const Task& task = {});

/// Where a mono one-shot's attack begins.
SampleCount attackOf(std::span<const float> mono);

} // namespace flamlab
