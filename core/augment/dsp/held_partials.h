#pragma once

#include "core/augment/dsp/spectrum.h"

namespace flamlab::dsp {

/// The steady partials that sound on through an attack. A vocoder would reset their phases with the attack's, or let the
/// attack disturb them, and a held chord would stumble at every hit. These keep turning at their measured frequencies.
class HeldPartials {
public:
    /// `windowLength` is the vocoder's.
    HeldPartials(Stream& source, int windowLength);

    /// Holds the partials that are steady before this attack and are found again after it. They go on from the
    /// vocoder's present rotations.
    void hold(SampleCount attack, std::span<const Complex> rotations);

    /// Steps to a frame at `centre` that is output `slip` samples later, against the source, than the one before.
    void advance(SampleCount centre, SampleCount slip);

    /// Sets the rotations of the partials' bins.
    void setRotations(std::span<Complex> rotations) const;
    /// Sets the rotations of the partials' bins to one, for the attack's sake.
    void clearRotations(std::span<Complex> rotations) const;
    /// In a frame whose bins were turned by `rotations`, gives the partials, as predicted, their own rotations instead.
    void correct(int channel, SampleCount centre, std::span<const Complex> rotations, std::span<Complex> bins) const;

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
