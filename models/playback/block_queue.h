#pragma once

#include "core/audio/output.h"
#include "models/playback/programme.h"

#include <array>
#include <atomic>

namespace flamlab::playback {

/// A few milliseconds of finished sound, and what they stand for.
struct SoundBlock {
    static constexpr SampleCount length = 128;

    std::array<float, length * outputChannels> stereo{};
    /// The unrolled positions at its two ends.
    double from = 0;
    double to = 0;
    Route route;
    /// Which request to play it belongs to.
    int cue = 0;
    bool isLast = false;
    /// When the device plays it; set by the device's thread.
    SampleCount deviceFrame = 0;
};

/// Carries blocks from the feeder thread to the device's callback without a lock, and keeps them until they are heard.
class BlockQueue {
public:
    /// For any thread. Blocks of earlier cues are dropped from now on. `sounds` says whether the cue will have any.
    void setCue(int cue, bool sounds) { m_wanted = sounds ? cue : -cue; }

    /// The device's callback.
    SampleCount render(std::span<float> stereo, SampleCount deviceFrame);

    // The rest is for the feeder thread.

    /// Null while the queue is full.
    SoundBlock* nextFree();
    void push();
    /// How many frames of the cue last pushed the device has not yet taken.
    [[nodiscard]] SampleCount waitingFrames() const;
    /// The most that the device has asked for at once since the last call.
    SampleCount takeLargestRequest() { return m_largestRequest.exchange(0); }
    /// Whether the device found the queue empty in mid-play since the last call.
    bool takeUnderrun() { return m_underrun.exchange(false); }

    /// Releases the blocks before the one that is sounding at this device frame, and returns that one, or the latest if
    /// none is. Null if no block has been played since the last `forgetPlayed`.
    const SoundBlock* heardAt(SampleCount deviceFrame);
    /// For when the device starts counting anew.
    void forgetPlayed() { m_heard = m_taken; }

private:
    SoundBlock& at(std::uint64_t index) { return m_blocks[index % m_blocks.size()]; }

    std::vector<SoundBlock> m_blocks{2048};
    /// The cue, negated if it is silent.
    std::atomic<int> m_wanted = 0;
    std::atomic<std::uint64_t> m_pushed = 0;
    std::atomic<std::uint64_t> m_taken = 0;
    std::atomic<SampleCount> m_largestRequest = 0;
    std::atomic<bool> m_underrun = false;

    // The feeder's own.
    std::uint64_t m_heard = 0;
    std::uint64_t m_firstOfCue = 0;
    int m_pushedCue = 0;

    // The callback's own.
    SampleCount m_offset = 0;
    int m_soundingCue = 0;
    int m_finishedCue = 0;
};

} // namespace flamlab::playback
