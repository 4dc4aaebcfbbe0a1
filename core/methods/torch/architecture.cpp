#include "core/methods/torch/architecture.h"

#include "core/base/error.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <c10/util/accumulate.h>

namespace flamlab {

at::Tensor Architecture::pad(const at::Tensor& features, FrameCount before, FrameCount after) const {
    return at::cat({features.narrow(1, 0, 1).expand({-1, before, -1, -1}), features,
                    features.narrow(1, -1, 1).expand({-1, after, -1, -1})},
                   1);
}

Arrays Architecture::adapt(const AdaptRequest& request, const Task& /*task*/) const {
    throw Error(Text::tr("The method “%1” does not learn from corrections.").arg(request.info.method));
}

at::Device computeDevice() {
    static const bool hasCuda = at::hasCUDA();
    return hasCuda ? at::kCUDA : at::kCPU;
}

at::ScalarType trainingPrecision(bool bfloat16OnCpu) {
    const bool halved =
        computeDevice().is_cuda() ? at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8() : bfloat16OnCpu;
    return halved ? at::kBFloat16 : at::kFloat;
}

void prepareThread() {
    [[maybe_unused]] static const bool processPrepared = [] {
        at::set_num_threads(1);
        at::globalContext().setDeterministicCuDNN(true);
        return true;
    }();
    [[maybe_unused]] thread_local const bool threadPrepared = [] {
        at::init_num_threads();
        // The moments of idle weights decay into denormal numbers, which are very slow.
        return at::globalContext().setFlushDenormal(true);
    }();
}

Weights makeWeights(const std::vector<WeightSpec>& layout, Random& random, at::Device device, const Arrays& start) {
    Weights weights;
    for (const WeightSpec& spec : layout) {
        std::vector<float> values(c10::multiply_integers(spec.shape));
        for (float& value : values) {
            value = static_cast<float>(spec.centre + random.uniform(-spec.spread, spec.spread));
        }
        const at::Tensor weight = toTensor(values, spec.shape, device);
        if (const auto found = start.find(spec.name); found != start.end()) {
            const Array& known = found->second;
            if (!std::ranges::equal(known.shape, spec.shape, std::less_equal())) {
                throw Error(Text::tr("The model to start from has another architecture."));
            }
            weight.as_strided(known.shape, weight.strides()).copy_(toTensor(known.values, known.shape, device));
        }
        weights[spec.name] = weight.requires_grad_(spec.trained);
    }
    return weights;
}

at::Tensor larger(const at::Tensor& one, const at::Tensor& other) {
    return one.add(other.sub(one).relu_());
}

at::Tensor toTensor(std::span<const float> values, at::IntArrayRef shape, at::Device device) {
    const at::Tensor tensor = at::empty({std::ssize(values)}, at::kFloat);
    std::ranges::copy(values, tensor.data_ptr<float>());
    return tensor.view(shape).to(device).detach();
}

Array toArray(const at::Tensor& tensor) {
    const at::Tensor plain = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    const float* const values = plain.data_ptr<float>();
    return {plain.sizes().vec(), {values, values + plain.numel()}};
}

Arrays toArrays(const Weights& weights) {
    Arrays arrays;
    for (const auto& [name, weight] : weights) {
        arrays[name] = toArray(weight);
    }
    return arrays;
}

void addState(Weights& state, const std::string& prefix, const Weights& tensors) {
    for (const auto& [name, tensor] : tensors) {
        state[prefix + name] = tensor;
    }
}

} // namespace flamlab
