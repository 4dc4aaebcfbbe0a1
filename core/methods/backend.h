#pragma once

#include "core/base/task.h"
#include "core/corpus/clip.h"
#include "core/methods/drum_part.h"
#include "core/methods/network_data.h"
#include "core/methods/player_view.h"

// The border of the LibTorch module: plain data and interfaces, so that nothing else includes or links LibTorch.

namespace flamlab {

class ExcerptSource;

/// Consecutive frames of a recording. `values` holds the frames to transcribe and their context on both sides, less
/// the context that lies beyond the recording's ends.
struct Chunk {
    std::span<const float> values;
    FrameCount missingBefore = 0;
    FrameCount missingAfter = 0;
};

struct ChunkResult {
    /// Frames × drums, like the offsets.
    std::vector<float> probability;
    /// Empty for an architecture without them.
    std::vector<float> offsetFrames;
    /// One for each frame, where the network hears the whole part.
    std::vector<FrameDetails> details;
};

/// An architecture with its weights. Safe from any number of threads, each call using one core.
class Runner {
public:
    virtual ~Runner() = default;

    [[nodiscard]] virtual FrameCount contextFrames() const = 0;
    [[nodiscard]] virtual FrameCount chunkFrames() const = 0;
    /// False on a graphics card, which is best fed from one thread.
    [[nodiscard]] virtual bool usesCores() const = 0;
    [[nodiscard]] virtual ChunkResult run(const Chunk& chunk) const = 0;
    /// For a chunk with one frame to transcribe: each value's contribution to the drum's logit, laid out alike.
    [[nodiscard]] virtual std::vector<float> contributions(const Chunk& chunk, int drum) const = 0;

    // Only where the network hears the whole part.

    /// Frames × bands × stems: the shares of each band's power, which add up to 1.
    [[nodiscard]] virtual std::vector<float> stemShares(const Chunk& chunk) const = 0;
    /// From FrameDetails::pulse of consecutive frames to frames × 2: the probability of a beat, and of a downbeat.
    [[nodiscard]] virtual std::vector<float> beats(std::span<const float> pulse) const = 0;
};

/// A stretch of a recording to adapt on.
struct Passage {
    static constexpr FrameCount frames = 800;
    /// No less than the network's context.
    static constexpr FrameCount margin = 320;

    struct Hit {
        /// From the passage's first frame; it may lie just outside.
        double positionFrames = 0;
        int drum = 0;
    };

    FrameCount firstFrame = 0;
    /// The MCMS of margin + frames + margin, with silence outside the recording.
    std::vector<float> features;
    /// For each frame, 1 where it was checked and else 0.
    std::vector<float> checked;
    std::vector<Hit> hits;
};

struct AdaptRequest {
    const NetworkData& original;
    /// Of the network to make. Its drums begin with the original's.
    const NetworkInfo& info;
    std::span<const Passage> passages;
};

/// One-shots of one instrument. Each has its attack at frame oneShotAttackFrame of oneShotFrames.
struct OneShotGroup {
    QString name;
    std::vector<Features> shots;
};

inline constexpr FrameCount oneShotFrames = 50;
inline constexpr FrameCount oneShotAttackFrame = 8;

/// All that a method learns from. It outlives the method.
struct TrainingSetup {
    /// The network to make. Its thresholds are not chosen yet.
    NetworkInfo info;
    std::uint64_t seed = 0;
    std::vector<Clip> clips;
    /// Random excerpts of those clips with the recipe's transformations, for a method that wants them.
    ExcerptSource* excerpts = nullptr;
    /// For the player: one group for each of info.drums, which may be empty, and the unobserved instruments.
    std::vector<OneShotGroup> observedShots;
    std::vector<OneShotGroup> unobservedShots;
    /// The weights to start from, or empty. Their drums are the first of info.drums.
    Arrays startingWeights;
};

struct StepRequest {
    /// Counted from 0.
    qint64 step = 0;
    /// The part of the budget that is spent, from 0 to 1.
    double fraction = 0;
    /// Someone is watching the player.
    bool wantsView = false;
};

struct StepResult {
    double loss = 0;
    /// How many frames the step learnt from.
    FrameCount frames = 0;
    std::optional<double> playerLoss;
    std::optional<PlayerView> view;
};

/// A method at work.
class TrainingSession {
public:
    virtual ~TrainingSession() = default;

    virtual StepResult step(const StepRequest& request) = 0;
    /// The weights to validate and save.
    [[nodiscard]] virtual Arrays weights() const = 0;
    /// The drum whose output alone depends on a weight; none for a shared one.
    [[nodiscard]] virtual std::optional<int> drumOf(const std::string& weight) const = 0;
    [[nodiscard]] virtual Arrays state() = 0;
    virtual void restore(const Arrays& state) = 0;
};

/// Every call throws Error for settings or weights that do not fit the method.
class Backend {
public:
    virtual ~Backend() = default;

    /// "cpu" or "cuda".
    [[nodiscard]] virtual QString device() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Runner> makeRunner(const NetworkData& data) const = 0;
    [[nodiscard]] virtual std::unique_ptr<TrainingSession> makeSession(const TrainingSetup& setup) const = 0;
    /// The new weights, for a method that adapts.
    [[nodiscard]] virtual Arrays adapt(const AdaptRequest& request, const Task& task) const = 0;
};

/// Loads the module on first use.
const Backend& backend();

} // namespace flamlab
