#pragma once

#include <cmath>
#include <numbers>
#include <span>

namespace flamlab {

/// A second-order state-variable filter, which stays accurate in single precision down to a few hertz.
class Biquad {
public:
    static Biquad lowPass(double hz, int rateHz, double q = flatQ) { return {hz / rateHz, q, 0, 0, 1}; }
    static Biquad highPass(double hz, int rateHz, double q = flatQ) { return {hz / rateHz, q, 1, -1 / q, -1}; }

    static Biquad bell(double hz, int rateHz, double q, double gain) {
        const double narrowedQ = q * std::sqrt(gain);
        return {hz / rateHz, narrowedQ, 1, (gain - 1) / narrowedQ, 0};
    }

    float operator()(float input) {
        const float drive = input + denormalGuard - m_lowState;
        const float band = m_a1 * m_bandState + m_a2 * drive;
        const float low = m_lowState + m_a2 * m_bandState + m_a3 * drive;
        m_bandState = 2 * band - m_bandState;
        m_lowState = 2 * low - m_lowState;
        return m_inputGain * input + m_bandGain * band + m_lowGain * low;
    }

    void filter(std::span<float> samples) {
        for (float& sample : samples) {
            sample = (*this)(sample);
        }
    }

private:
    static constexpr double flatQ = std::numbers::sqrt2 / 2;
    static constexpr float denormalGuard = 1e-15F;

    Biquad(double cyclesPerSample, double q, double inputGain, double bandGain, double lowGain)
        : m_inputGain(inputGain), m_bandGain(bandGain), m_lowGain(lowGain) {
        const double warped = std::tan(std::numbers::pi * std::min(cyclesPerSample, 0.47));
        m_a1 = 1 / (1 + warped * (warped + 1 / q));
        m_a2 = warped * m_a1;
        m_a3 = warped * m_a2;
    }

    float m_inputGain, m_bandGain, m_lowGain;
    float m_a1, m_a2, m_a3;
    float m_bandState = 0;
    float m_lowState = 0;
};

} // namespace flamlab
