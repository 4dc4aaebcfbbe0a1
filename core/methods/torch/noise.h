#pragma once

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/randn.h>

namespace flamlab {

/// A shard's own random tensors, which do not depend on what other threads draw or on the device.
class Noise {
public:
    explicit Noise(std::uint64_t seed) : m_generator(at::make_generator<at::CPUGeneratorImpl>(seed)) {}

    at::Tensor uniformLike(const at::Tensor& other) { return at::rand(other.sizes(), m_generator).to(other.device()); }
    at::Tensor normalLike(const at::Tensor& other) { return at::randn(other.sizes(), m_generator).to(other.device()); }

    /// Zeroes values at random, and scales the others to keep the mean.
    at::Tensor dropout(const at::Tensor& values, double probability) {
        return probability > 0 ? values * (uniformLike(values).ge_(probability) / (1 - probability)) : values;
    }

private:
    at::Generator m_generator;
};

} // namespace flamlab
