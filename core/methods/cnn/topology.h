#pragma once

#include <QString>
#include <vector>

namespace flamlab {

/// One layer of a network, in the notation of Jacques & Roebel.
struct Layer {
    enum class Kind { Convolution, MaxPooling, Dense };

    Kind kind = Kind::Dense;
    /// The filter or pool. For a dense layer, all that the layers before it leave of a patch.
    int frames = 1;
    int bands = 1;
    int inputs = 0;
    int outputs = 0;
    /// How many frames apart its inputs lie, after the pooling in time before it.
    int dilation = 1;
};

/// Reads text such as "C1: 7x3|10, M1: 1x3, C2: 3x3|20, M2: 1x3, F: 256", for MCMS patches of `patchFrames`. Layer
/// numbers and colons are optional, and × may stand for x. The output unit is added as a last dense layer.
/// Throws Error, naming the layer, for bad notation or one that does not fit.
std::vector<Layer> parseTopology(const QString& text, int patchFrames);

} // namespace flamlab
