#pragma once

#include "core/audio/audio_buffer.h"
#include "core/audio/flaws.h"
#include "core/base/task.h"

#include <QStringList>
#include <memory>
#include <span>

namespace flamlab {

class Decoder;

inline constexpr int minimumRateHz = 4000;
inline constexpr int maximumRateHz = 768000;
inline constexpr int maximumChannels = 64;
inline constexpr int maximumAudioHours = 24;

/// Streams any audio file or a video's sound track. Samples are always finite: a NaN or an infinity reads as zero.
/// Silence stands in for sound that is missing, so that what follows keeps its time; whoever reads to the end calls
/// warnOfFlaws. Throws Error for a file that is unreadable, has no samples or is past the limits above.
class AudioReader {
public:
    explicit AudioReader(const QString& path);
    ~AudioReader();

    [[nodiscard]] const AudioInfo& info() const { return m_info; }

    /// From 0 to 1; 0 throughout for a file that declares no length.
    [[nodiscard]] double fractionRead() const {
        return m_info.length > 0 ? std::min(1.0, static_cast<double>(m_position) / m_info.length) : 0;
    }

    /// Fills `interleaved` with whole sample frames and returns their count, which is short only at the end.
    SampleCount read(std::span<float> interleaved);

    /// Sample-exact for lossless files. In a lossy one it decodes up to the position, from the start if it lies behind.
    void seek(SampleCount position);

    /// Complete once the end has been read.
    [[nodiscard]] SoundFlaws flaws() const;
    void warnOfFlaws(const Task& task) const { flamlab::warnOfFlaws(m_path, flaws(), task); }

private:
    void restartWith(std::unique_ptr<Decoder> decoder, SampleCount position);
    void skipTo(SampleCount position);

    QString m_path;
    qint64 m_fileBytes;
    /// As in DecodingHints.
    double m_cutShare = 0;
    std::unique_ptr<Decoder> m_decoder;
    AudioInfo m_info;
    SampleCount m_position = 0;
};

AudioBuffer readAudio(const QString& path, const Task& task = {});
/// The flaws that bear on a recording's clock and length. It decodes a lossy file, and warns of nothing.
SoundFlaws findFlaws(const QString& path, const Task& task = {});

/// Lower-case file name endings, without the dot, by which recordings are found in folders and dialogs.
const QStringList& audioSuffixes();
bool hasAudioSuffix(const QString& path);

} // namespace flamlab
