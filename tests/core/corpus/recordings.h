#pragma once

#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/labels/label_files.h"

#include <QFileInfo>

namespace flamlab::testing {

/// Kick, snare and hi-hat in turn, a fifth to a third of a second apart. Each seed is another performance.
inline Onsets improvise(double seconds, std::uint64_t seed, const QStringList& drums = {"KD", "SD", "HH"}) {
    Random random(seed);
    Onsets onsets;
    double time = 0.1;
    while (time < seconds - 0.2) {
        onsets.push_back({time, drums[std::ssize(onsets) % drums.size()]});
        time += random.uniform(0.2, 0.33);
    }
    return onsets;
}

inline AudioBuffer perform(const Onsets& onsets, double seconds, std::uint64_t kit = 0) {
    const std::map<QString, SynthVoice> voices{
        {"KD", SynthVoice::Kick}, {"SD", SynthVoice::Snare}, {"HH", SynthVoice::ClosedHat}, {"TT", SynthVoice::LowTom}};
    std::vector<SynthHit> hits;
    hits.reserve(onsets.size());
    for (const Onset& onset : onsets) {
        hits.push_back({onset.seconds, voices.at(onset.drum), 0.5F});
    }
    return synthesiseDrums(hits, seconds, 32000, kit);
}

/// STEM.wav and STEM.txt, in a folder that is made if need be.
inline void writeRecording(const QString& stem, const Onsets& onsets, double seconds, std::uint64_t kit = 0) {
    makeFolder(QFileInfo(stem).path());
    writeAudio(stem + ".wav", perform(onsets, seconds, kit));
    writeLabels(stem + ".txt", onsets);
}

/// Recordings named take0, take1 and so on, each of another performance.
inline void writeTakes(const QString& folder, int count, double seconds, std::uint64_t firstSeed = 0,
                       const QStringList& drums = {"KD", "SD", "HH"}) {
    for (int take = 0; take < count; ++take) {
        const double length = seconds + 0.15 * static_cast<double>(firstSeed % 7);
        writeRecording(folder + "/take" + QString::number(take), improvise(length, firstSeed + take, drums), length);
    }
}

} // namespace flamlab::testing
