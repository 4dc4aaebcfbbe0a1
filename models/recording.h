#pragma once

#include "core/features/extractor.h"
#include "core/labels/onset.h"

#include <memory>

namespace flamlab {

/// The waveform under one pixel column.
struct WaveColumn {
    float minimum = 0;
    float maximum = 0;
    /// Of the loudest 1.5 ms or so.
    float rms = 0;
};

/// Sound to see and hear, in bounded memory. Any thread may call the const functions, also while `load` is filling it;
/// what is not loaded yet, or lies beyond the ends, reads as silence. Pass it around as a RecordingPtr.
class Recording {
public:
    /// The MCMS is kept for display as one byte per value: 0 to 255 stand for this range of levels.
    static constexpr float mcmsBottomDb = -120;
    static constexpr float mcmsTopDb = 7.5F;

    /// Reads the file's header only. Throws Error.
    explicit Recording(const QString& path);
    /// Sound from memory, fully analysed: call it in a job.
    explicit Recording(const AudioBuffer& audio, const Task& task = {});
    ~Recording();

    /// Decodes and analyses the file, and warns of its flaws. Call it once, in a job.
    void load(const Task& task = {});

    /// Empty for sound from memory.
    [[nodiscard]] const QString& path() const;
    /// The file's. Its length is the declared one until loading ends, and the true one after.
    [[nodiscard]] AudioInfo info() const;
    [[nodiscard]] double seconds() const { return info().seconds(); }
    [[nodiscard]] SampleCount loadedLength() const;
    [[nodiscard]] bool isLoaded() const;

    /// Of what `read` gives: 2 for a stereo file, otherwise 1, the mono mix.
    [[nodiscard]] int channels() const;
    void read(SampleCount start, std::span<float> interleaved) const;
    void readMono(SampleCount start, std::span<float> mono) const;
    [[nodiscard]] AudioBuffer excerpt(TimeSpan span) const;
    [[nodiscard]] AudioBuffer monoExcerpt(TimeSpan span) const;
    /// Exact features, for networks; computed at each use, in constant memory. Valid without the Recording.
    [[nodiscard]] FrameSource frames(FeatureKind kind = FeatureKind::Mcms) const;

    /// The largest magnitude in the mono mix, and the largest MCMS byte, so far.
    [[nodiscard]] float peak() const;
    [[nodiscard]] std::uint8_t mcmsPeak() const;
    /// The span, cut into equal columns. Both take a time that does not depend on its length.
    [[nodiscard]] std::vector<WaveColumn> waveColumns(TimeSpan span, int count) const;
    /// Bytes as columns × bands × windows: maxima when zoomed out, interpolated when zoomed in.
    [[nodiscard]] std::vector<std::uint8_t> mcmsColumns(TimeSpan span, int count) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

using RecordingPtr = std::shared_ptr<const Recording>;

} // namespace flamlab
