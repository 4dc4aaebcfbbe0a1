#pragma once

#include "core/features/features.h"
#include "core/learn/topology.h"
#include "core/learn/variation.h"

class QJsonObject;

// The methods' "settings" sections as types. recipeSettings() gives each member's meaning, default and range, and
// `from` throws Error for a section that breaks them, as a model file's may.

namespace flamlab {

struct CnnSettings {
    std::vector<Layer> layers;
    int contextFrames = 0;
    bool linearOutput = false;
    double dropout = 0;
    double inputNoise = 0;
    Variation variation;
    double rate = 0;
    int excerpts = 0;
    FrameCount excerptFrames = 0;
    bool patchByPatch = false;

    static CnnSettings from(const QJsonObject& settings);
};

struct PvtSettings {
    enum class Loss { CrossEntropy, Mi, Mmd, Wmd };

    int hiddenUnits = 0;
    Loss loss = Loss::Wmd;
    double lossBalance = 0;
    double dropout = 0;
    double rate = 0;
    bool muon = false;
    double levelRangeDb = 0;
    int excerpts = 0;
    bool player = true;
    double playerRate = 0;
    bool flipLabels = false;
    double filterStrength = 0;
    double minimumGain = 0;
    int observedRounds = 0;
    int unobservedRounds = 0;
    /// Some of the letters below.
    QString unobserved;
    bool unobservedFromTraining = false;
    bool publishedPlacement = false;
    bool addLogarithms = false;

    static PvtSettings from(const QJsonObject& settings);
};

struct BundledSettings {
    std::int64_t width = 0;
    std::int64_t stemChannels = 0;
    std::int64_t batch = 0;
    FrameCount excerptFrames = 0;
    double learningRate = 0;
    double weightDecay = 0;
    double backingShare = 0;
    bool bfloat16 = false;

    static BundledSettings from(const QJsonObject& settings);
};

/// The letters of Southall et al.: toms, cymbals and other percussion; then non-pitched and pitched percussion, wind,
/// bowed strings and vocals.
inline constexpr const char* unobservedDrumLetters = "TCO";
inline constexpr const char* unobservedGroupLetters = "NPWBV";

} // namespace flamlab
