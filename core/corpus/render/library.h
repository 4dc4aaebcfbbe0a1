#pragma once

#include "core/base/task.h"
#include "core/corpus/hit_library.h"
#include "core/corpus/render/effects.h"
#include "core/corpus/render/performance.h"

#include <array>
#include <map>
#include <optional>

namespace flamlab::render {

/// A one-shot in memory. Its attack lies at leadSamples, and its first 50 ms have an RMS of 1.
struct Sample {
    static constexpr std::int64_t leadSamples = 88;

    Sound sound;
    /// The attack's level in bands from low to high, in dB, which tells a drum's velocity layers from other drums.
    std::array<float, 12> spectrumDb{};
    /// The MIDI note, where the file name spells one.
    std::optional<int> note;

    [[nodiscard]] float brightnessDb() const;
    [[nodiscard]] float distanceDb(const Sample& other) const;
};

/// Empty for a silent recording.
std::optional<Sample> makeSample(const Sound& recording);

/// The one-shots of one kit's piece, or of one instrument. Never empty.
struct SampleSet {
    QString kit;
    /// The class; empty for an instrument.
    QString drum;
    std::vector<Sample> samples;
};

/// All the material of a rendering, shared by its threads.
struct Library {
    std::map<Piece, std::vector<SampleSet>> pieces;
    std::vector<SampleSet> instruments;
    /// Recordings without drums.
    std::vector<Sound> backing;

    /// The class's one-shots of this piece, or else of any. A user's class that has none borrows those of the piece.
    [[nodiscard]] std::vector<const SampleSet*> setsFor(const QString& drum, Piece piece) const;
};

/// A file that cannot be read is left out and named in `problems`.
Library loadLibrary(const std::vector<OneShot>& shots, const QStringList& backingPaths, QStringList& problems,
                    const Task& task);

/// Adds variations of the demo song's synthesiser, its own sounds among them, as one kit.
void addSynthesiser(Library& library);

} // namespace flamlab::render
