#include "models/sample_store.h"

#include "core/base/error.h"

#include <QDir>
#include <limits>

namespace flamlab {

SampleStore::SampleStore(QString path, const AudioInfo& info, qsizetype memoryBytes)
    : m_path(std::move(path)), m_info(info), m_blockValues(blockLength * (info.channels == 2 ? 3 : 1)),
      m_cache(m_path.isEmpty() ? std::numeric_limits<qsizetype>::max()
                               : memoryBytes / (m_blockValues * qsizetype{sizeof(float)})) {}

SampleStore::~SampleStore() = default;

SampleStore::Block SampleStore::pack(std::span<const float> interleaved, std::span<const float> mono) const {
    auto values = std::make_shared<std::vector<float>>(m_blockValues);
    std::ranges::copy(mono, values->begin());
    if (m_info.channels == 2) {
        std::ranges::copy(interleaved, values->begin() + blockLength);
    }
    return values;
}

void SampleStore::append(std::span<const float> interleaved, std::span<const float> mono) {
    if (m_blockCount < m_cache.maxCost() - 1) {
        keep(m_blockCount, pack(interleaved, mono));
    } else if (m_info.format == SampleFormat::Lossy) {
        if (!m_spool) {
            for (qint64 index = 0; index < m_blockCount; ++index) {
                spool(find(index));
            }
        }
        spool(pack(interleaved, mono));
    }
    const std::scoped_lock lock(m_cacheMutex);
    ++m_blockCount;
}

void SampleStore::spool(const Block& block) {
    const std::scoped_lock lock(m_diskMutex);
    try {
        if (!m_spool) {
            m_spool = std::make_unique<CheckedFile<QTemporaryFile>>(QDir::temp().filePath("flamlab"), QDir::tempPath());
            m_spool->create();
        }
        m_spool->seek(m_spool->size());
        m_spool->writeAll(block->data(), static_cast<qint64>(m_blockValues * sizeof(float)));
    } catch (const Error& error) {
        throw Error(m_path,
                    Text::tr("its decoded sound does not fit in the temporary folder: %1").arg(error.message()));
    }
}

void SampleStore::keep(qint64 index, const Block& block) const {
    const std::scoped_lock lock(m_cacheMutex);
    m_cache.insert(index, new Block(block));
}

SampleStore::Block SampleStore::find(qint64 index) const {
    {
        const std::scoped_lock lock(m_cacheMutex);
        if (index >= m_blockCount) {
            return nullptr;
        }
        if (const Block* cached = m_cache.object(index)) {
            return *cached;
        }
    }
    Block block = fetch(index);
    if (block) {
        keep(index, block);
    }
    return block;
}

SampleStore::Block SampleStore::fetch(qint64 index) const {
    const std::scoped_lock lock(m_diskMutex);
    if (m_spool) {
        auto values = std::make_shared<std::vector<float>>(m_blockValues);
        const auto bytes = static_cast<qint64>(m_blockValues * sizeof(float));
        const bool whole =
            m_spool->seek(index * bytes) && m_spool->read(reinterpret_cast<char*>(values->data()), bytes) == bytes;
        return whole ? values : nullptr;
    }
    try {
        if (!m_reader) {
            m_reader = std::make_unique<AudioReader>(m_path);
        }
        if (m_reader->info().channels != m_info.channels) {
            return nullptr;
        }
        std::vector<float> interleaved(blockLength * m_info.channels);
        m_reader->seek(index * blockLength);
        interleaved.resize(m_reader->read(interleaved) * m_info.channels);
        return pack(interleaved, MonoMixer(m_info.channels).mix(interleaved));
    } catch (const Error&) {
        return nullptr; // The file has gone since it was opened. Drawing and playing go on, with silence.
    }
}

void SampleStore::read(SampleCount start, int channels, std::span<float> out) const {
    std::ranges::fill(out, 0.0F);
    const SampleCount end = start + std::ssize(out) / channels;
    for (SampleCount position = std::max<SampleCount>(start, 0); position < end;) {
        const SampleCount offset = position % blockLength;
        const SampleCount count = std::min(end - position, blockLength - offset);
        if (const Block block = find(position / blockLength)) {
            std::copy_n(block->begin() + (channels == 2 ? blockLength : 0) + offset * channels, count * channels,
                        out.begin() + (position - start) * channels);
        }
        position += count;
    }
}

} // namespace flamlab
