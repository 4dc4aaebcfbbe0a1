#pragma once

#include "core/methods/method.h"
#include "core/methods/setting.h"

namespace flamlab {

/// Player versus transcriber, of Southall et al.
extern const Method pvtMethod;

/// The letters of Southall et al.: toms, cymbals and other percussion; then non-pitched and pitched percussion, wind,
/// bowed strings and vocals.
inline constexpr const char* unobservedDrumLetters = "TCO";
inline constexpr const char* unobservedGroupLetters = "NPWBV";

struct PvtSettings {
    enum class Loss { CrossEntropy, Mi, Mmd, Wmd };

    int hiddenUnits = 20;
    Loss loss = Loss::Wmd;
    double lossBalance = 1;
    double dropout = 0;
    double rate = 0.008;
    bool muon = true;
    double levelRangeDb = 15;
    int excerpts = 10;
    bool player = true;
    double playerRate = 0.0003;
    bool flipLabels = false;
    double filterStrength = 1;
    double minimumGain = 0.5;
    int observedRounds = 2;
    int unobservedRounds = 2;
    /// Some of the letters above.
    QString unobserved = "TCNV";
    bool unobservedFromTraining = false;
    bool publishedPlacement = false;
    bool addLogarithms = false;

    void declare(SettingTable& table);
};

} // namespace flamlab
