#include "core/methods/bundled/torch/part_loss.h"

#include "core/labels/drums.h"
#include "core/labels/velocity.h"

#include <ATen/TensorOperators.h>
#include <ranges>

namespace flamlab::bundled {
namespace {

/// A china or a splash counts as a crash.
std::optional<std::size_t> heardIndexOf(const Onset& onset) {
    const bool isCrash = onset.articulation == Articulation::China || onset.articulation == Articulation::Splash;
    const auto found = std::ranges::find(heardArticulations, isCrash ? Articulation::Crash : onset.articulation);
    return found == heardArticulations.end() ? std::nullopt : std::optional(found - heardArticulations.begin());
}

/// Calls `mark(target, offsetFrames)` for the targets within `reach` frames of a position.
void around(std::span<PartTarget> targets, double position, FrameCount reach, const auto& mark) {
    const FrameCount nearest = std::llround(position);
    for (FrameCount frame = std::max<FrameCount>(nearest - reach, 0);
         frame <= std::min(nearest + reach, std::ssize(targets) - 1); ++frame) {
        mark(targets[frame], static_cast<float>(position - static_cast<double>(frame)));
    }
}

} // namespace

void markPart(const Clip& clip, FrameCount first, std::span<PartTarget> targets) {
    for (const Onset& onset : clip.onsets) {
        const qsizetype drum = standardDrums().indexOf(onset.drum);
        const std::optional<std::size_t> articulation = heardIndexOf(onset);
        around(targets, onset.seconds * framesPerSecond - first, 1, [&](PartTarget& target, float offsetFrames) {
            const FrameTarget hit = FrameTarget::at(offsetFrames);
            if (onset.articulation == Articulation::SideStick) {
                target.sideStick = hit;
            }
            if (drum >= 0 && onset.velocity > 0) {
                target.level[drum] = levelOfVelocity(onset.velocity);
                target.levelWeight[drum] = hit.presence;
            }
            if (articulation) {
                target.articulation[*articulation] = hit.presence;
            }
        });
    }
    if (!clip.beats) {
        return;
    }
    for (PartTarget& target : targets | std::views::take(std::max<FrameCount>(0, clip.features.frames() - first)) |
                                  std::views::drop(std::max<FrameCount>(0, -first))) {
        target.beatWeight = 1;
    }
    for (const Beat& beat : *clip.beats) {
        around(targets, beat.seconds * framesPerSecond - first, 3, [&](PartTarget& target, float offsetFrames) {
            const float presence = std::clamp(1.75F - std::abs(offsetFrames) / 2, 0.0F, 1.0F);
            target.beatAndDownbeat = {presence, beat.isDownbeat ? presence : 0};
        });
    }
}

at::Tensor partLoss(const Weights& weights, const Trunk& trunk, const at::Tensor& targets) {
    constexpr double articulationWeight = 0.3;
    constexpr double levelWeight = 0.5;
    constexpr double anchorWeight = 0.005;
    constexpr double beatWeight = 0.12;
    const at::Tensor details = detailsOf(weights, trunk);
    const at::Tensor sideStick = hitLoss(
        {membersOf(details, &FrameDetails::sideStickLogit), membersOf(details, &FrameDetails::sideStickOffsetFrames)},
        membersOf(targets, &PartTarget::sideStick).unsqueeze(2));

    const at::Tensor chances =
        membersOf(details, &FrameDetails::articulationLogit).unflatten(2, {-1, articulationsPerDrum}).log_softmax(3);
    const at::Tensor articulation = -(chances.flatten(2) * membersOf(targets, &PartTarget::articulation)).sum();

    // A drum's place in the mix says nothing of its velocities, so each excerpt's mean error is mostly forgiven.
    const at::Tensor counts = membersOf(targets, &PartTarget::levelWeight);
    const at::Tensor levels = membersOf(details, &FrameDetails::level);
    const at::Tensor errors = levels - membersOf(targets, &PartTarget::level);
    const at::Tensor meanErrors = (errors * counts).sum(1, true) / (counts.sum(1, true) + 1e-6);
    const at::Tensor relative = levels - membersOf(membersOf(details, &FrameDetails::sound), &StrokeSound::bandLevel);
    const at::Tensor level = (((errors - meanErrors).abs() + anchorWeight * relative.square()) * counts).sum();

    const at::Tensor beats = crossEntropy(beatLogitsOf(weights, membersOf(details, &FrameDetails::pulse)),
                                          membersOf(targets, &PartTarget::beatAndDownbeat)) *
                             membersOf(targets, &PartTarget::beatWeight);
    return sideStick + articulationWeight * articulation + levelWeight * level + beatWeight * beats.sum();
}

at::Tensor stemLoss(const Weights& weights, const Trunk& trunk, const at::Tensor& shares) {
    constexpr double stemWeight = 0.06;
    const auto first = [&](const at::Tensor& batch) { return batch.narrow(0, 0, shares.size(0)); };
    const at::Tensor logits = stemLogitsOf(weights, first(trunk.levelled.input), first(trunk.hidden));
    const at::Tensor errors = -(logits.log_softmax(3) * shares).sum(3) / 255;
    // The loud cells decide how true a stem's waveform is, and the quiet ones how it sounds.
    const at::Tensor magnitude = middle(first(trunk.levelled.magnitude), logits.size(1)).select(3, 1);
    const auto relative = [](const at::Tensor& values) { return values / (values.mean({1, 2}, true) + 1e-20); };
    const at::Tensor emphasis = relative(magnitude.square()) + relative(magnitude.sqrt());
    return stemWeight * (errors * emphasis).mean(2).sum();
}

} // namespace flamlab::bundled
