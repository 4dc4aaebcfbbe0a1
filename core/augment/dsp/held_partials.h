#pragma once

#include "core/augment/dsp/spectrum.h"

namespace flamlab::dsp {

/// The steady partials that sound on through an attack. A vocoder would reset their phases with the attack's, or let
/// the attack disturb them, and a held chord would stumble at every hit. These keep turning at their measured
/// frequencies.
class HeldPartials {
public:
    explicit HeldPartials(Stream& source);

    /// Holds the partials that are steady and stand alone before this attack, and are found again after it. `before`
    /// is the vocoder's frame that ends at the attack. They go on from its present rotations.
    void hold(SampleCount attack, const Spectrum& before, std::span<const Complex> rotations);
    [[nodiscard]] bool isEmpty() const { return m_partials.empty(); }

    /// Steps to a frame at `centre` that is output `slip` samples later, against the source, than the one before.
    void advance(SampleCount centre, SampleCount slip);

    /// Sets the rotations of the partials' bins.
    void setRotations(std::span<Complex> rotations) const;
    /// Takes the partials, as predicted, out of the frame at `centre`.
    void subtract(SampleCount centre, Spectrum& spectrum) const { subtract(m_partials, centre, spectrum); }
    /// Adds the partials, as predicted and each with its own rotation, to one channel of the frame at `centre`.
    void addRotated(int channel, SampleCount centre, std::span<Complex> bins) const;

private:
    struct Partial {
        double radiansPerSample = 0;
        /// For each channel, at `position`.
        std::vector<Complex> amplitudes;
        SampleCount position = 0;
        SampleCount heldUntil = 0;
        double rotationRadians = 0;
        float power = 0;
    };

    std::vector<Partial> measureBefore(SampleCount attack);
    void confirmAfter(SampleCount attack, std::vector<Partial>& partials);
    void keepIsolated(SampleCount attack, const Spectrum& before, std::vector<Partial>& partials) const;
    void add(const Partial& partial, int channel, SampleCount centre, double radians, std::span<Complex> bins) const;
    void subtract(const std::vector<Partial>& partials, SampleCount centre, Spectrum& spectrum) const;
    [[nodiscard]] double binOf(const Partial& partial) const;
    template <typename Visit>
    void forEachBin(const Partial& partial, double radius, Visit visit) const;

    Stream& m_source;
    int m_windowLength;
    /// Long enough to tell the notes of a close chord apart.
    ShortTimeFft m_fft;
    Spectrum m_spectrum;
    Spectrum m_earlier;
    std::vector<Partial> m_partials;
};

} // namespace flamlab::dsp
