#pragma once

#include "core/learn/backend.h"
#include "core/learn/torch/architecture.h"

namespace flamlab {

/// A way of training: it owns its batches, augmentation, loss and optimiser. The trainer owns the budget, validation,
/// thresholds, checkpoints and the model file.
class Method {
public:
    virtual ~Method() = default;

    /// One update. Its randomness must come from Random(seed, request.step), or from LibTorch's global generator,
    /// which is seeded that way before each step; a resumed run then equals an uninterrupted one.
    virtual StepResult step(const StepRequest& request) = 0;
    /// What to validate and save, as in the architecture's layout. They may be an average over steps.
    [[nodiscard]] virtual Weights weights() const = 0;
    /// Every tensor that a step changes. A checkpoint saves them, and resuming overwrites them in place.
    [[nodiscard]] virtual Weights state() const = 0;
};

/// `initial` is on computeDevice(), and includes the setup's starting weights. The references outlive the method.
struct MethodInput {
    const TrainingSetup& setup;
    const Architecture& architecture;
    Weights initial;
};

struct MethodEntry {
    std::unique_ptr<Architecture> (*makeArchitecture)(const NetworkInfo& info);
    std::unique_ptr<Method> (*makeMethod)(const MethodInput& input);
};

std::map<QString, MethodEntry>& methodRegistry();

/// A constant of this type, in the method's own file, makes it known by the name that recipes and models give.
struct MethodRegistration {
    MethodRegistration(const char* name, MethodEntry entry) { methodRegistry().emplace(name, entry); }
};

/// Adds tensors to a method's state under a prefix.
void addState(Weights& state, const std::string& prefix, const Weights& tensors);

} // namespace flamlab
