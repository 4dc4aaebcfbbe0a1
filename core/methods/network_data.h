#pragma once

#include "core/features/features.h"

#include <QJsonObject>
#include <QStringList>
#include <map>
#include <string>

namespace flamlab {

/// A tensor outside LibTorch: row-major values.
struct Array {
    std::vector<std::int64_t> shape;
    std::vector<float> values;

    bool operator==(const Array&) const = default;
};

using Arrays = std::map<std::string, Array>;

/// A model file's metadata.
struct NetworkInfo {
    /// The name of its Method.
    QString method;
    /// The method's settings from the recipe, which include the architecture's sizes.
    QJsonObject settings;
    FeatureKind features = FeatureKind::Mcms;
    QStringList drums;
    /// One for each drum.
    std::vector<float> thresholds;
    /// Empty, or one for each drum: a recording's threshold is at least this many times its mean activation.
    std::vector<float> meanFactors;
    /// Empty, or one for each drum: the class that a learnt subclass was split from, or an empty string.
    QStringList parents;
    /// Of the pass over the whole song, or empty without one.
    std::vector<float> songWeights;
    /// The recipe that trained it.
    QJsonObject recipe;
    /// Facts about the training, for people: seed, steps, data and validation scores.
    QJsonObject training;
};

struct NetworkData {
    NetworkInfo info;
    Arrays weights;
};

enum class WeightFormat { Float32, Float16 };

} // namespace flamlab
