#pragma once

#include "core/audio/mono.h"
#include "core/base/task.h"
#include "core/features/features.h"

#include <QString>
#include <memory>

namespace flamlab {

/// Takes consecutive blocks of whole frames, laid out as in Features.
using FrameSink = std::function<void(std::span<const float> values)>;
/// Gives a whole recording's frames in such blocks, so that consumers need not hold them all. May be called again.
using FrameSource = std::function<Blocks(const Task& task)>;

/// Turns a stream of mono sound into frames, on all cores and in constant memory. The sound is taken as silent beyond
/// its ends; it gives one frame for each started 10 ms, whatever the block sizes.
class FeatureExtractor {
public:
    FeatureExtractor(FeatureKind kind, int rateHz, FrameSink sink);
    ~FeatureExtractor();

    void push(std::span<const float> mono);
    /// Delivers the remaining frames.
    void finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Features of sound with any channel count.
Features computeFeatures(const AudioBuffer& audio, FeatureKind kind = FeatureKind::Mcms, const Task& task = {});
Features computeFeatures(const QString& audioPath, FeatureKind kind = FeatureKind::Mcms, const Task& task = {});

/// `expectedSeconds` only reserves memory.
Features collectFeatures(Blocks frames, FeatureKind kind, double expectedSeconds);

Blocks framesOfSound(Blocks mono, int rateHz, FeatureKind kind);
/// Decodes and analyses the file at each call.
FrameSource framesOfFile(const QString& audioPath, FeatureKind kind = FeatureKind::Mcms);
/// `features` must outlive the source.
FrameSource framesOf(const Features& features);

} // namespace flamlab
