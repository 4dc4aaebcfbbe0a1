#pragma once

#include "core/augment/settings.h"
#include "core/base/files.h"

#include <QStringList>
#include <map>
#include <vector>

namespace flamlab {

/// The paper's four ways of making training copies.
enum class AugmentStrategy { RemixAttacks, RemixNoise, Transpose, TransposeUncompensated };

inline constexpr std::array augmentStrategies{AugmentStrategy::RemixAttacks, AugmentStrategy::RemixNoise,
                                              AugmentStrategy::Transpose, AugmentStrategy::TransposeUncompensated};

struct RangeList;

/// The values kept for each parameter: sorted, distinct, and without the neutral one, which is always allowed.
struct AugmentRanges {
    std::vector<double> attackGains;
    std::vector<double> noiseGains;
    std::vector<double> transposeCents;
    std::vector<double> uncompensatedCents;
    std::vector<double> envelopeCents;

    /// Table I of Jacques & Roebel.
    static AugmentRanges paper();

    /// Adds a value to one list. Throws Error if it is out of range.
    void keep(const RangeList& list, double value);

    /// Adds each value of the settings to its list.
    void keep(const AugmentSettings& settings);

    /// The copies that one strategy makes. Each transposition is crossed with no envelope shift and with every one
    /// kept. Where no transposition of either kind is kept, Transpose gives the envelope shifts alone.
    [[nodiscard]] std::vector<AugmentSettings> settings(AugmentStrategy strategy) const;
    /// Those of all four strategies.
    [[nodiscard]] std::vector<AugmentSettings> settings() const;

    bool operator==(const AugmentRanges&) const = default;
};

/// Names one of the lists of AugmentRanges.
struct RangeList {
    const char* key;
    AugmentParameter parameter;
    std::vector<double> AugmentRanges::* values;

    /// Translated.
    [[nodiscard]] QString title() const;
    /// Neutral but for this list's parameter.
    [[nodiscard]] AugmentSettings settingsAt(double value) const;
};

/// The first four are in the order of AugmentStrategy.
inline constexpr std::array<RangeList, 5> rangeLists{{
    {"attack", AugmentParameter::Attack, &AugmentRanges::attackGains},
    {"noise", AugmentParameter::Noise, &AugmentRanges::noiseGains},
    {"transpose", AugmentParameter::Transpose, &AugmentRanges::transposeCents},
    {"transpose_uncompensated", AugmentParameter::Transpose, &AugmentRanges::uncompensatedCents},
    {"envelope", AugmentParameter::Envelope, &AugmentRanges::envelopeCents},
}};

/// The "augmentation" section of a recipe:
///
///     {"attack": [0.6, 2], "noise": [], "transpose": [-100, 100], "transpose_uncompensated": [], "envelope": [],
///      "drums": {"HH": {"transpose": []}}}
///
/// A missing list is empty; under a drum, it is the common one. `"preset": "paper"` starts from Table I instead.
struct Augmentation {
    AugmentRanges common;
    /// The drums that have ranges of their own, by class.
    std::map<QString, AugmentRanges> drums;

    [[nodiscard]] const AugmentRanges& rangesFor(const QString& drum) const;
    /// The drum's ranges, to change: a copy of the common ones if it had none of its own.
    AugmentRanges& ownRanges(const QString& drum) { return drums.try_emplace(drum, common).first->second; }
    /// For a network that these drums share: the values that all of them allow.
    [[nodiscard]] AugmentRanges sharedBy(const QStringList& drumNames) const;
    /// Every setting that the common ranges or any drum's give, once.
    [[nodiscard]] std::vector<AugmentSettings> everySetting() const;

    [[nodiscard]] QJsonObject toJson() const;
    /// Throws Error, naming the key, for an unknown key, a wrong type or a value out of range.
    static Augmentation fromJson(const QJsonObject& section);

    bool operator==(const Augmentation&) const = default;
};

inline constexpr FormatTag recipeFormat{"flamlab-recipe", 1};

} // namespace flamlab
