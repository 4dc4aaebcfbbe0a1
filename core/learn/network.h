#pragma once

#include "core/eval/activations.h"
#include "core/features/extractor.h"
#include "core/labels/onset.h"
#include "core/methods/network_data.h"

namespace flamlab {

/// How much each input value around a frame adds to the network's belief in a hit there.
struct Saliency {
    FrameCount firstFrame = 0;
    /// Laid out like the features, from 0 to 1.
    Features relevance;
};

/// All that a network hears in one pass. All but `drums` are empty unless it hears the whole part.
struct PartActivations {
    Activations drums;
    /// Its class is OT.
    DrumActivation sideStick;
    BeatActivation beats;
};

/// A trained network. It is immutable, cheap to copy and safe to share between threads. LibTorch is loaded when one
/// first runs, which takes about a second, so keep all but load() and info() off the GUI thread.
class Network {
public:
    /// `path` is for messages.
    explicit Network(NetworkData data, const QString& path = {});

    /// Reads a .safetensors file; an empty path means the bundled model. Throws Error for a damaged or newer one.
    static Network load(const QString& path = {});
    static QString bundledPath();
    void save(const QString& path, WeightFormat format = WeightFormat::Float32) const;

    [[nodiscard]] const NetworkData& data() const;
    [[nodiscard]] const NetworkInfo& info() const { return data().info; }

    /// Loads LibTorch now, and throws Error unless the weights fit their architecture.
    void prepare() const;

    /// Runs on all cores, in overlapping chunks, in memory that grows only with the result. The frames must be of
    /// info().features. The source reports the progress.
    [[nodiscard]] Activations activations(const FrameSource& frames, const Task& task = {}) const;
    /// Whether it also hears articulations, velocities, beats and stems.
    [[nodiscard]] bool hearsWholePart() const;
    /// Throws Error unless it does.
    void requireWholePart() const;
    [[nodiscard]] PartActivations hearPart(const FrameSource& frames, const Task& task = {}) const;
    /// Hands `sink` consecutive blocks of frames × bands × stems, one block at a time but not always on the caller's
    /// thread: the stems' shares of each band's power, in the order of stem_shares.h. Throws Error unless
    /// hearsWholePart().
    void hearStems(const FrameSource& frames, const FrameSink& sink, const Task& task = {}) const;
    /// The hits in a recording, as predicted onsets.
    [[nodiscard]] Onsets transcribe(const QString& audioPath, const Task& task = {}) const;

    /// For one of info().drums at one frame.
    [[nodiscard]] Saliency saliency(const Features& features, FrameCount frame, const QString& drum) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace flamlab
