#pragma once

#include "core/methods/network_data.h"

#include <algorithm>
#include <cmath>
#include <numeric>

// Both papers' networks as they are published, one patch at a time in plain loops, to check the fast forms against.

namespace flamlab::testing {

using Vector = std::vector<float>;

/// Frames × bands × channels.
struct Patch {
    int frames;
    int bands;
    int channels;
    Vector values = Vector(static_cast<std::size_t>(frames) * bands * channels);

    float& at(int frame, int band, int channel) { return values[(frame * bands + band) * channels + channel]; }
    [[nodiscard]] bool holds(int frame, int band) const {
        return frame >= 0 && frame < frames && band >= 0 && band < bands;
    }
};

inline float sigmoid(float value) {
    return 1 / (1 + std::exp(-value));
}

inline Patch rectified(Patch patch) {
    std::ranges::transform(patch.values, patch.values.begin(), [](float value) { return std::max(0.0F, value); });
    return patch;
}

/// With `border` zeros on each side.
inline Patch convolved(Patch input, const Arrays& weights, const std::string& layer, int border = 0) {
    const Array& kernel = weights.at(layer + ".weight");
    const auto frames = static_cast<int>(kernel.shape[1]);
    const auto bands = static_cast<int>(kernel.shape[2]);
    Patch output{input.frames + 2 * border - frames + 1, input.bands + 2 * border - bands + 1, int(kernel.shape[0])};
    for (int place = 0; place < output.frames * output.bands; ++place) {
        const float* weight = kernel.values.data();
        for (int filter = 0; filter < output.channels; ++filter) {
            float sum = weights.at(layer + ".bias").values[filter];
            for (int tap = 0; tap < frames * bands; ++tap, weight += input.channels) {
                const int frame = place / output.bands + tap / bands - border;
                const int band = place % output.bands + tap % bands - border;
                if (input.holds(frame, band)) {
                    sum = std::inner_product(weight, weight + input.channels, &input.at(frame, band, 0), sum);
                }
            }
            output.values[place * output.channels + filter] = sum;
        }
    }
    return output;
}

/// Of values that are not negative. `same` pads as TensorFlow does: the smaller half before.
inline Patch pooled(Patch input, int frames, int bands, bool same = false) {
    Patch output{(input.frames + (same ? frames - 1 : 0)) / frames, (input.bands + (same ? bands - 1 : 0)) / bands,
                 input.channels};
    const int framesBefore = same ? (output.frames * frames - input.frames) / 2 : 0;
    const int bandsBefore = same ? (output.bands * bands - input.bands) / 2 : 0;
    for (int index = 0; index < std::ssize(input.values); ++index) {
        const int frame = (index / input.channels / input.bands + framesBefore) / frames;
        const int band = (index / input.channels % input.bands + bandsBefore) / bands;
        if (output.holds(frame, band)) {
            float& largest = output.at(frame, band, index % input.channels);
            largest = std::max(largest, input.values[index]);
        }
    }
    return output;
}

/// Zeros beyond the ends.
inline Patch patchAround(const Features& features, int centre, int reach) {
    Patch patch{2 * reach + 1, bandCount(features.kind), windowCount(features.kind)};
    for (int frame = std::max(0, centre - reach); frame <= centre + reach && frame < features.frames(); ++frame) {
        std::ranges::copy(features.frame(frame), &patch.at(frame - centre + reach, 0, 0));
    }
    return patch;
}

/// Adds the product of a matrix, stored by rows, with a vector.
inline Vector addProduct(Vector sum, const Array& matrix, const Vector& vector) {
    for (std::size_t row = 0; row < sum.size(); ++row) {
        sum[row] = std::inner_product(vector.begin(), vector.end(), &matrix.values[row * vector.size()], sum[row]);
    }
    return sum;
}

inline std::vector<Vector> bidirectionalLstm(const std::vector<Vector>& inputs, const Arrays& weights,
                                             const std::string& layer) {
    std::vector<Vector> outputs(inputs.size());
    for (const std::string direction : {".forward.", ".backward."}) {
        const std::string name = layer + direction;
        const std::size_t units = weights.at(name + "hidden").shape[1];
        Vector hidden(units);
        Vector cell(units);
        for (std::size_t step = 0; step < inputs.size(); ++step) {
            const std::size_t frame = direction == ".forward." ? step : inputs.size() - 1 - step;
            Vector gates = weights.at(name + "inputBias").values;
            std::ranges::transform(gates, weights.at(name + "hiddenBias").values, gates.begin(), std::plus());
            gates = addProduct(addProduct(gates, weights.at(name + "input"), inputs[frame]),
                               weights.at(name + "hidden"), hidden);
            for (std::size_t unit = 0; unit < units; ++unit) {
                cell[unit] = sigmoid(gates[units + unit]) * cell[unit] +
                             sigmoid(gates[unit]) * std::tanh(gates[2 * units + unit]);
                hidden[unit] = sigmoid(gates[3 * units + unit]) * std::tanh(cell[unit]);
            }
            outputs[frame].insert(outputs[frame].end(), hidden.begin(), hidden.end());
        }
    }
    return outputs;
}

/// A row vector times one of a stack of matrices.
inline Vector timesMatrix(const Vector& vector, const Array& stack, int matrix) {
    Vector product(stack.shape[2]);
    for (std::size_t index = 0; index < vector.size() * product.size(); ++index) {
        product[index % product.size()] +=
            vector[index / product.size()] * stack.values[matrix * vector.size() * product.size() + index];
    }
    return product;
}

/// The transcriber's output for each drum, at a frame that is at least three from the ends.
inline Vector transcribePlainly(const Features& features, const Arrays& weights, int frame) {
    std::vector<Vector> patches;
    for (int centre = 0; centre < features.frames(); ++centre) {
        const Patch input = patchAround(features, centre, 5);
        if (centre > 0 && input.values == patchAround(features, centre - 1, 5).values) {
            patches.push_back(patches.back());
            continue;
        }
        const Patch first = pooled(rectified(convolved(input, weights, "first", 1)), 3, 3, true);
        patches.push_back(pooled(rectified(convolved(first, weights, "second", 1)), 3, 3, true).values);
    }
    const std::vector<Vector> lower = bidirectionalLstm(patches, weights, "lower");
    const std::vector<Vector> upper = bidirectionalLstm(lower, weights, "upper");
    Vector attended(upper[0].size());
    Vector total(upper[0].size());
    for (int offset = 0; offset < 7; ++offset) {
        Vector pair = upper[frame + offset - 3];
        pair.insert(pair.end(), lower[frame].begin(), lower[frame].end());
        Vector mixed = timesMatrix(pair, weights.at("attention.pair"), offset);
        std::ranges::transform(mixed, mixed.begin(), [](float value) { return std::tanh(value); });
        const Vector scores = timesMatrix(mixed, weights.at("attention.score"), offset);
        for (std::size_t index = 0; index < scores.size(); ++index) {
            attended[index] += std::exp(scores[index]) * pair[index];
            total[index] += std::exp(scores[index]);
        }
    }
    std::ranges::transform(attended, total, attended.begin(), std::divides());
    Vector output = addProduct(weights.at("output.bias").values, weights.at("output.weight"), attended);
    std::ranges::transform(output, output.begin(), sigmoid);
    return output;
}

} // namespace flamlab::testing
