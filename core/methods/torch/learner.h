#pragma once

#include "core/methods/backend.h"
#include "core/methods/method.h"
#include "core/methods/torch/architecture.h"

namespace flamlab {

/// A method's training step: it owns its batches, augmentation, loss and optimiser. The trainer owns the budget,
/// validation, thresholds, checkpoints and the model file.
class Learner {
public:
    virtual ~Learner() = default;

    /// One update. Its randomness must come from Random(seed, request.step), or from LibTorch's global generator,
    /// which is seeded that way before each step; a resumed run then equals an uninterrupted one.
    virtual StepResult step(const StepRequest& request) = 0;
    /// What to validate and save, as in the architecture's layout. They may be an average over steps.
    [[nodiscard]] virtual Weights weights() const = 0;
    /// Every tensor that a step changes. A checkpoint saves them, and resuming overwrites them in place.
    [[nodiscard]] virtual Weights state() const = 0;
};

/// The half of a method that needs LibTorch.
struct TorchMethod {
    const Method* method;
    std::unique_ptr<Architecture> (*makeArchitecture)(const NetworkInfo& info);
    std::unique_ptr<Learner> (*makeLearner)(const TrainingSetup& setup, const Architecture& architecture,
                                            const Weights& initial);
};

std::map<QString, TorchMethod>& torchMethods();

/// A constant of this type, in the method's own folder, gives it its architecture and its learner. `Form` is made from
/// a NetworkInfo. `Training` is made from the setup and the form, which outlive it, and from the first weights, which
/// are on computeDevice() and include the setup's starting weights.
template <std::derived_from<Architecture> Form, std::derived_from<Learner> Training>
struct TorchRegistration {
    explicit TorchRegistration(const Method& method) {
        torchMethods()[method.name] = {
            &method,
            [](const NetworkInfo& info) -> std::unique_ptr<Architecture> { return std::make_unique<Form>(info); },
            [](const TrainingSetup& setup, const Architecture& form,
               const Weights& initial) -> std::unique_ptr<Learner> {
                return std::make_unique<Training>(setup, static_cast<const Form&>(form), initial);
            }};
    }
};

} // namespace flamlab
