#include "models/playback/block_queue.h"

#include <algorithm>
#include <utility>

namespace flamlab::playback {
namespace {

void fadeOut(SoundBlock& block) {
    for (std::size_t index = 0; index < block.stereo.size(); ++index) {
        block.stereo[index] *= 1 - static_cast<float>(index) / block.stereo.size();
    }
}

} // namespace

SampleCount BlockQueue::render(std::span<float> stereo, SampleCount deviceFrame) {
    const SampleCount frames = std::ssize(stereo) / outputChannels;
    m_largestRequest = std::max(m_largestRequest.load(), frames);
    SampleCount done = 0;
    while (done < frames && m_taken < m_pushed) {
        SoundBlock& block = at(m_taken);
        if (m_offset == 0) {
            block.deviceFrame = deviceFrame + done;
            const bool stale = block.cue != m_wanted;
            if (stale && block.cue != m_soundingCue) {
                ++m_taken;
                continue;
            }
            if (stale) {
                fadeOut(block);
            }
            m_soundingCue = stale ? 0 : block.cue;
        }
        const SampleCount count = std::min(frames - done, SoundBlock::length - m_offset);
        std::copy_n(block.stereo.begin() + m_offset * outputChannels, count * outputChannels,
                    stereo.begin() + done * outputChannels);
        done += count;
        m_offset = (m_offset + count) % SoundBlock::length;
        if (m_offset == 0) {
            m_finishedCue = block.isLast ? block.cue : m_finishedCue;
            ++m_taken;
        }
    }
    const int wanted = m_wanted;
    if (done < frames && wanted > 0 && wanted != m_finishedCue) {
        m_underrun = wanted == m_soundingCue;
        return done;
    }
    std::ranges::fill(stereo.subspan(done * outputChannels), 0.0F);
    return frames;
}

SoundBlock* BlockQueue::nextFree() {
    return m_pushed - m_heard < m_blocks.size() ? &at(m_pushed) : nullptr;
}

void BlockQueue::push() {
    if (std::exchange(m_pushedCue, at(m_pushed).cue) != at(m_pushed).cue) {
        m_firstOfCue = m_pushed;
    }
    ++m_pushed;
}

SampleCount BlockQueue::waitingFrames() const {
    if (m_pushedCue != m_wanted) {
        return 0;
    }
    return static_cast<SampleCount>(m_pushed - std::max(m_firstOfCue, m_taken.load())) * SoundBlock::length;
}

const SoundBlock* BlockQueue::heardAt(SampleCount deviceFrame) {
    const std::uint64_t taken = m_taken;
    while (m_heard + 1 < taken && at(m_heard + 1).deviceFrame <= deviceFrame) {
        ++m_heard;
    }
    return m_heard < taken && at(m_heard).deviceFrame <= deviceFrame ? &at(m_heard) : nullptr;
}

} // namespace flamlab::playback
