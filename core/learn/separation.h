#pragma once

#include "core/base/outputs.h"
#include "core/learn/network.h"

#include <optional>

namespace flamlab {

struct Separation {
    QString audioPath;
    /// The outputs' path up to their endings: .drums.wav, .band.wav, and with `eachDrum` .KD.wav and so on.
    QString outputStem;
    bool eachDrum = false;
    /// All the recording's hits. A drum then sounds only after its labels, even those that the network does not hear.
    std::optional<Onsets> labels;

    [[nodiscard]] QStringList outputPaths() const;
};

/// Writes stems of the recording's channels, rate and length, as 32-bit floats. The drums and the band add up to the
/// recording, and the single drums to the drums. Memory does not grow with the length.
void separate(const Network& network, const Separation& separation, const Outputs& outputs, const Task& task = {});

} // namespace flamlab
