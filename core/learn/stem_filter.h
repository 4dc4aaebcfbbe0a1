#pragma once

#include "core/audio/audio_reader.h"
#include "core/audio/audio_writer.h"
#include "core/corpus/stem_shares.h"
#include "core/features/fft.h"

namespace flamlab {

/// Cuts a recording into stems by its shares, in constant memory. The drums are filtered out of each channel's
/// short-time spectrum, and the band is what remains, so that the stems add up to the recording.
class StemFilter {
public:
    /// Each gets interleaved samples. `eachDrum` is empty, or has a sink for every standard drum.
    struct Sinks {
        SampleSink drums;
        SampleSink band;
        std::vector<SampleSink> eachDrum;
    };

    /// Reads the recording as far as the shares have come.
    StemFilter(AudioReader& reader, Sinks sinks);

    /// The next frames × bands × stems.
    void push(std::span<const float> shares);
    void finish();

private:
    /// From sample `m_start` on.
    struct Channel {
        RealFft fft;
        std::vector<float> input;
        /// One for each drum, or one for them all.
        std::vector<std::vector<float>> outputs;
    };
    /// A bin lies between the centres of a band and the next.
    struct BinPlace {
        int band = 0;
        float part = 0;
    };

    [[nodiscard]] SampleCount startOf(FrameCount frame) const;
    void readUntil(SampleCount end);
    void filter(Channel& channel, std::span<const float> shares) const;
    void deliverUntil(SampleCount end);

    AudioReader& m_reader;
    Sinks m_sinks;
    std::vector<float> m_window;
    std::vector<BinPlace> m_binPlaces;
    std::vector<Channel> m_channels;
    /// The summed squares of the windows over each sample.
    std::vector<float> m_overlap;
    /// Negative while the buffers include the silence before the recording.
    SampleCount m_start = 0;
    SampleCount m_samplesRead = 0;
    FrameCount m_nextFrame = 0;
};

} // namespace flamlab
