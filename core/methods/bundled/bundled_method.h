#pragma once

#include "core/methods/method.h"
#include "core/methods/setting.h"

namespace flamlab {

/// One convolutional network for all drums, which hears the seconds around each frame.
extern const Method bundledMethod;

struct BundledSettings {
    std::int64_t width = 128;
    std::int64_t stemChannels = 12;
    bool wholePart = false;
    std::int64_t batch = 4;
    FrameCount excerptFrames = 1000;
    double learningRate = 0.002;
    double weightDecay = 0.1;
    bool varies = true;
    double backingShare = 0.25;
    bool bfloat16 = false;

    void declare(SettingTable& table);
};

} // namespace flamlab
