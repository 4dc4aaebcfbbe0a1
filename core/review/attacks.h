#pragma once

#include "core/labels/onset.h"
#include "core/review/band_levels.h"

#include <map>

namespace flamlab {

/// Where the sound puts a label's hit, and how clearly.
struct Sighting {
    double labelSeconds = 0;
    double lateSeconds = 0;
    double weight = 0;
};

/// How well labels agree with a recording's attacks. The shares run from 0 to 1.
struct AttackFit {
    /// The share of the labels that have an attack in their drum's bands.
    double supported = 0;
    /// The share of the attacks that have a label, by their strength. A band's other instruments lower it.
    double covered = 0;
    /// The median distance between a label and its attack, apart from what all labels share.
    double scatterSeconds = 0;

    [[nodiscard]] double agreement() const { return supported * covered; }
    /// Whether the labels follow each small unevenness of the playing, which those of another performance cannot.
    [[nodiscard]] bool isTight() const { return scatterSeconds < 0.005; }
    /// Whether they are as far from the attacks as those of another performance at the same tempo.
    [[nodiscard]] bool isVeryLoose() const { return scatterSeconds > 0.009; }
};

/// The attacks of a recording, in the bands of each drum that some labels name.
class Attacks {
public:
    Attacks(const Features& mcms, const Onsets& labels, const Task& task);

    [[nodiscard]] double seconds() const;
    /// BandLevels::rise, by drum.
    [[nodiscard]] const std::map<QString, std::vector<float>>& rises() const { return m_rises; }

    /// The sharpest rise in the label's bands near where its hit would be, if the label is that late.
    [[nodiscard]] Sighting sight(const Onset& label, double lateSeconds = 0) const;
    [[nodiscard]] bool supports(const Onset& label) const;
    /// `labels` are in time order and not empty. Attacks outside the spans need no label.
    [[nodiscard]] AttackFit fitOf(const Onsets& labels, const std::vector<TimeSpan>& spans) const;

private:
    std::map<QString, std::vector<float>> m_rises;
    std::vector<float> m_anyRise;
};

/// Whether one of the sorted times is within the scoring tolerance of `seconds`.
bool hasTimeNear(std::span<const double> times, double seconds);

} // namespace flamlab
