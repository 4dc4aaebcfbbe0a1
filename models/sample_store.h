#pragma once

#include "core/audio/mono.h"
#include "core/base/checked_file.h"

#include <QCache>
#include <QTemporaryFile>
#include <mutex>

namespace flamlab {

/// Random access to a recording's samples in bounded memory. Blocks that no longer fit are decoded again from a
/// lossless file; a lossy one cannot be sought quickly, so its blocks go to a temporary file. Any thread may read.
class SampleStore {
public:
    static constexpr SampleCount blockLength = MonoMixer::blockLength;
    static constexpr qsizetype defaultMemoryBytes = qsizetype{192} << 20;

    /// With an empty path everything stays in memory.
    SampleStore(QString path, const AudioInfo& info, qsizetype memoryBytes = defaultMemoryBytes);
    ~SampleStore();

    /// Takes one block in both forms. Only the last may be short. Throws Error when the disk is full.
    void append(std::span<const float> interleaved, std::span<const float> mono);

    /// `channels` is 1 for the mono mix, or 2 if the recording is stereo. What is not stored reads as silence.
    void read(SampleCount start, int channels, std::span<float> out) const;

private:
    /// The mono mix, followed by the interleaved pair if there is one.
    using Block = std::shared_ptr<const std::vector<float>>;

    [[nodiscard]] Block pack(std::span<const float> interleaved, std::span<const float> mono) const;
    [[nodiscard]] Block find(qint64 index) const;
    [[nodiscard]] Block fetch(qint64 index) const;
    void keep(qint64 index, const Block& block) const;
    void spool(const Block& block);

    const QString m_path;
    const AudioInfo m_info;
    const qsizetype m_blockValues;

    mutable std::mutex m_cacheMutex;
    mutable QCache<qint64, Block> m_cache;
    qint64 m_blockCount = 0;

    /// Apart from the cache's, so that a slow disk holds up only those who need it.
    mutable std::mutex m_diskMutex;
    mutable std::unique_ptr<AudioReader> m_reader;
    std::unique_ptr<CheckedFile<QTemporaryFile>> m_spool;
};

} // namespace flamlab
