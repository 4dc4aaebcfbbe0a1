#pragma once

#include "core/base/outputs.h"
#include "core/base/task.h"
#include "core/labels/class_map.h"

#include <optional>

namespace flamlab {

/// Labelled audio from MIDI and one-shots. One seed gives the same files every time.
struct RenderJob {
    /// Files, or folders searched at any depth.
    QStringList midiPaths;
    QStringList hitFolders;
    /// Recordings without drums to mix in: files or folders.
    QStringList backingPaths;
    QString outFolder;
    /// Without it, each MIDI file's drums are rendered once, whole and as written. With it, this many random excerpts
    /// are, with varied kits, playing, rooms, transformations and other instruments.
    std::optional<qint64> excerpts;
    double excerptSeconds = 12;
    qint64 seed = 0;
    /// Wildcards on the names of drum kits. Without any in `onlyKits`, all but the excepted ones play.
    QStringList onlyKits;
    QStringList exceptKits;
    /// Adds the built-in synthesiser as a kit.
    bool synthesiser = false;
    /// Writes what the whole drum part is learnt from: NAME.flac; NAME.csv, with velocities and articulations; for most
    /// excerpts NAME.beats; and for a third of them NAME.shares.
    bool wholePart = false;
    ClassMap classMap;
    Outputs outputs;
};

struct RenderResult {
    qint64 recordings = 0;
    double seconds = 0;
    /// One message for each input that was left out, and for each class without one-shots.
    QStringList problems;
};

/// Writes NAME.wav and NAME.txt. Throws Error where nothing can be rendered.
RenderResult renderCorpus(const RenderJob& job, const Task& task = {});

} // namespace flamlab
