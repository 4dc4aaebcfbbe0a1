#pragma once

#include "core/methods/cnn/topology.h"
#include "core/methods/method.h"
#include "core/methods/setting.h"
#include "core/methods/variation.h"

namespace flamlab {

/// The network of Jacques & Roebel, one for each drum.
extern const Method cnnMethod;

struct CnnSettings {
    enum class OutputUnit { Sigmoid, Linear };

    QString topology = "C1: 7x3|10, M1: 1x3, C2: 3x3|20, M2: 1x3, F: 256";
    int contextFrames = 7;
    OutputUnit output = OutputUnit::Sigmoid;
    double rate = 0.002;
    int excerpts = 16;
    FrameCount excerptFrames = 32;
    double dropout = 0;
    double inputNoise = 0;
    bool patchByPatch = false;
    Variation variation{
        .levelRangeDb = 30, .equaliserRangeDb = 4, .tuningRangeCents = 500, .overlayShare = 0.6, .roomShare = 0.5};
    /// The topology, as declare() has read it.
    std::vector<Layer> layers;

    void declare(SettingTable& table);
};

} // namespace flamlab
