#pragma once

#include "core/methods/bundled/torch/bundled_layers.h"
#include "core/methods/drum_part.h"

// The outputs that make the bundled network hear the whole drum part.

namespace flamlab::bundled {

inline constexpr std::int64_t inputChannels = 8;

/// The recording as the network takes it in. Each has batch × frames first, and its own amount of context.
struct Levelled {
    /// Then bands × inputChannels.
    at::Tensor input;
    /// Then bands × windows: the spectrum at its true level.
    at::Tensor magnitude;
};

/// What the heads work from. `hidden` has just the frames of the output.
struct Trunk {
    Levelled levelled;
    at::Tensor near;
    at::Tensor hidden;
};

void addPartLayers(Layout& layout, std::int64_t width);

/// Batch × frames × the floats of FrameDetails.
at::Tensor detailsOf(const Weights& weights, const Trunk& trunk);
/// From batch × frames × FrameDetails::pulseCount to batch × frames × 2: a beat's logit, and a downbeat's.
at::Tensor beatLogitsOf(const Weights& weights, const at::Tensor& pulse);
/// Batch × frames × bands × stems.
at::Tensor stemLogitsOf(const Weights& weights, const at::Tensor& input, const at::Tensor& hidden);

/// The floats of one member of a struct, in a tensor whose last dimension holds such structs.
template <typename Struct, typename Member>
at::Tensor membersOf(const at::Tensor& structs, Member Struct::* member) {
    static const Struct sample{};
    const auto indexOf = [](const void* place) {
        return static_cast<const float*>(place) - reinterpret_cast<const float*>(&sample);
    };
    const Member* const first = &(sample.*member);
    return structs.slice(-1, indexOf(first), indexOf(first + 1));
}

} // namespace flamlab::bundled
