#include "core/audio/decoder.h"
#include "core/audio/ogg_pages.h"
#include "core/audio/sndfile_stream.h"
#include "core/base/error.h"
#include "core/base/folders.h"

#include <QFile>
#include <QtEndian>
#include <algorithm>
#include <array>
#include <bit>

namespace flamlab {
namespace {

SampleFormat sampleFormatOf(int format) {
    switch (format & SF_FORMAT_SUBMASK) {
    case SF_FORMAT_PCM_S8:
    case SF_FORMAT_PCM_U8:
        return SampleFormat::Int8;
    case SF_FORMAT_PCM_16:
    case SF_FORMAT_ALAC_16:
        return SampleFormat::Int16;
    case SF_FORMAT_PCM_24:
    case SF_FORMAT_ALAC_20:
    case SF_FORMAT_ALAC_24:
        return SampleFormat::Int24;
    case SF_FORMAT_PCM_32:
    case SF_FORMAT_ALAC_32:
        return SampleFormat::Int32;
    case SF_FORMAT_FLOAT:
        return SampleFormat::Float32;
    case SF_FORMAT_DOUBLE:
        return SampleFormat::Float64;
    default:
        return SampleFormat::Lossy;
    }
}

/// Of one sample; 0 for a compressed format.
int sampleBytesOf(int format) {
    switch (format & SF_FORMAT_SUBMASK) {
    case SF_FORMAT_PCM_S8:
    case SF_FORMAT_PCM_U8:
    case SF_FORMAT_ULAW:
    case SF_FORMAT_ALAW:
        return 1;
    case SF_FORMAT_PCM_16:
        return 2;
    case SF_FORMAT_PCM_24:
        return 3;
    case SF_FORMAT_PCM_32:
    case SF_FORMAT_FLOAT:
        return 4;
    case SF_FORMAT_DOUBLE:
        return 8;
    default:
        return 0;
    }
}

/// What follows the sound that a header declares.
enum class Trailer { Metadata, AnotherFile, Sound };

Trailer trailerAt(QIODevice& file, qint64 position) {
    const qint64 resumeAt = file.pos();
    file.seek(position);
    const QByteArray head = file.read(16);
    file.seek(resumeAt);
    for (qsizetype padding = 0; padding + 8 <= head.size(); ++padding) {
        const QByteArray bytes = head.sliced(padding);
        if (bytes.startsWith("RIFF") || bytes.startsWith("FORM")) {
            return Trailer::AnotherFile;
        }
        const quint32 chunkBytes =
            std::min(qFromLittleEndian<quint32>(bytes.data() + 4), qFromBigEndian<quint32>(bytes.data() + 4));
        const bool isChunk =
            std::ranges::all_of(bytes.first(4), [](char each) { return each >= ' ' && each <= '~'; }) &&
            chunkBytes <= file.size() - position;
        if (isChunk || bytes.startsWith("ID3") || bytes.startsWith("TAG") || bytes.startsWith("APETAGEX")) {
            return Trailer::Metadata;
        }
        if (padding > 0 && bytes.front() != 0) {
            break;
        }
    }
    return Trailer::Sound;
}

/// The RIFF files that follow one another from the start, as their headers give them.
std::vector<ByteRange> riffFilesIn(QIODevice& file) {
    const qint64 resumeAt = file.pos();
    std::vector<ByteRange> parts;
    for (qint64 begin = 0; begin < file.size() && file.seek(begin); begin = parts.back().end) {
        const QByteArray head = file.read(12);
        if (head.size() < 12 || !head.startsWith("RIFF") || !head.endsWith("WAVE")) {
            break;
        }
        const qint64 bytes = qFromLittleEndian<quint32>(head.data() + 4);
        parts.push_back({begin, begin + 8 + bytes + bytes % 2});
    }
    file.seek(resumeAt);
    return parts;
}

/// Less than this, past a header's size or short of it, is padding or an estimate's error.
constexpr double headerSlackSeconds = 0.05;

class SndfileDecoder final : public Decoder {
public:
    explicit SndfileDecoder(const QString& path) : m_file(path) {
        if (!m_file.open(QIODevice::ReadOnly)) {
            const bool isMisread = path.contains(QChar::ReplacementCharacter) && !m_file.exists();
            throw Error(path, isMisread ? undecodableNameCause() : m_file.errorString());
        }
        if (m_file.size() == 0) {
            throw Error(path, Text::tr("the file is empty"));
        }
    }

    /// Returns false for a file that is better left to FFmpeg.
    bool open(DecodingHints& hints) {
        if (m_file.peek(4) == "OggS") {
            hints = surveyOggPages(m_file);
            if (hints.isDamaged || !hints.links.empty() || !m_file.seek(0)) {
                return false;
            }
        }
        const std::vector<ByteRange> riffFiles = riffFilesIn(m_file);
        if (riffFiles.size() > 1) {
            hints = {.links = riffFiles, .linkFormat = "wav"};
            return false;
        }
        constexpr qint64 mostPaddingBytes = 1024;
        hints.understatesSize = !riffFiles.empty() && m_file.size() - riffFiles.front().end > mostPaddingBytes &&
                                trailerAt(m_file, riffFiles.front().end) == Trailer::Sound;
        m_stream = openSndfileStream(m_file, SFM_READ, m_header);
        const int container = m_header.format & SF_FORMAT_TYPEMASK;
        // libsndfile stops reading an MP3 at its estimate of the length, which can be far short without a header.
        if (!m_stream || container == SF_FORMAT_MPEG ||
            (m_header.format & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III) {
            return false;
        }
        constexpr std::array sized{SF_FORMAT_WAV,  SF_FORMAT_WAVEX, SF_FORMAT_RF64,
                                   SF_FORMAT_AIFF, SF_FORMAT_CAF,   SF_FORMAT_AU};
        if (sampleBytesOf(m_header.format) > 0 && std::ranges::contains(sized, container)) {
            compareHeaderWithFile(); // FFmpeg would lose the sample format, and seeking.
            return true;
        }
        return !hints.understatesSize;
    }

    [[nodiscard]] AudioInfo info() const override {
        return {m_header.samplerate, m_header.channels, m_header.frames == SF_COUNT_MAX ? 0 : m_header.frames,
                sampleFormatOf(m_header.format)};
    }

    std::optional<SampleCount> read(std::span<float> interleaved) override {
        const sf_count_t wanted = std::min(std::ssize(interleaved) / m_header.channels, m_header.frames - m_position);
        const sf_count_t count = wanted > 0 ? sf_readf_float(m_stream.get(), interleaved.data(), wanted) : 0;
        m_position += count;
        // An error after the last sample comes from a tag.
        if (m_position < m_header.frames && sf_error(m_stream.get()) != SF_ERR_NO_ERROR) {
            return {};
        }
        if (const double missing = secondsOf(info().length - m_position);
            count < wanted && missing > headerSlackSeconds) {
            m_flaws.push_back({SoundFlaw::Kind::CutShort, secondsOf(m_position), missing});
            m_header.frames = m_position;
        } else if (count > 0 && m_position == m_header.frames &&
                   (m_header.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC) {
            noteSoundPastTheEnd();
        }
        return count;
    }

    bool seek(SampleCount position) override {
        if (info().format == SampleFormat::Lossy || info().length == 0) {
            return false;
        }
        m_position = sf_seek(m_stream.get(), std::min(position, info().length), SEEK_SET);
        if (m_position < 0) {
            throw Error(m_file.fileName(), Text::tr("the file is damaged or cut short"));
        }
        return true;
    }

private:
    [[nodiscard]] double secondsOf(SampleCount length) const {
        return static_cast<double>(length) / m_header.samplerate;
    }

    /// FLAC files that were joined end to end still state the first one's length.
    void noteSoundPastTheEnd() {
        constexpr qint64 mostPaddingBytes = 4096;
        constexpr qint64 tagFootersBytes = 160;
        const qint64 readBytes = m_file.pos();
        const qint64 unreadBytes = m_file.size() - readBytes;
        if (unreadBytes <= mostPaddingBytes || !m_flaws.empty()) {
            return;
        }
        m_file.seek(m_file.size() - tagFootersBytes);
        const QByteArray tail = m_file.readAll();
        m_file.seek(readBytes);
        if (!tail.contains("APETAGEX") && !tail.contains("3DI") && tail.count('\0') < tail.size()) {
            const double endSeconds = secondsOf(m_position);
            m_flaws.push_back({SoundFlaw::Kind::CutShort, endSeconds, endSeconds * unreadBytes / readBytes});
        }
    }

    /// A recorder that crashed leaves the size that it last wrote, and one that passed 4 GiB what was left of it.
    void compareHeaderWithFile() {
        const qint64 frameBytes = sampleBytesOf(m_header.format) * m_header.channels;
        sf_seek(m_stream.get(), 0, SEEK_SET);
        const qint64 start = m_file.pos();
        const SampleCount held = (m_file.size() - start) / frameBytes;
        const double endSeconds = secondsOf(m_header.frames);
        if (const double more = secondsOf(held - m_header.frames); more > headerSlackSeconds) {
            const Trailer trailer = trailerAt(m_file, start + m_header.frames * frameBytes);
            if (trailer == Trailer::Sound) {
                m_flaws.push_back({SoundFlaw::Kind::UnderstatedSize, endSeconds, more});
                reopenAsRawSamples(start, held);
            } else if (trailer == Trailer::AnotherFile) {
                m_flaws.push_back({SoundFlaw::Kind::CutShort, endSeconds, more});
            }
        } else if (const double fewer = secondsOf(statedSoundBytes() / frameBytes - held); fewer > headerSlackSeconds) {
            m_flaws.push_back({SoundFlaw::Kind::OverstatedSize, endSeconds, fewer});
        }
    }

    /// 0 where the header has none, or has one of the huge sizes that stand for "unknown".
    [[nodiscard]] qint64 statedSoundBytes() const {
        constexpr unsigned placeholderBytes = 0x7F000000;
        SF_CHUNK_INFO chunk{.id_size = 4};
        qstrcpy(chunk.id, (m_header.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_AIFF ? "SSND" : "data");
        const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(m_stream.get(), &chunk);
        const bool isStated = found != nullptr && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR;
        return isStated && chunk.datalen < placeholderBytes ? chunk.datalen : 0;
    }

    void reopenAsRawSamples(sf_count_t startByte, SampleCount length) {
        static_assert(std::endian::native == std::endian::little);
        const bool isBig = sf_command(m_stream.get(), SFC_RAW_DATA_NEEDS_ENDSWAP, nullptr, 0) == SF_TRUE;
        m_header.format =
            SF_FORMAT_RAW | (m_header.format & SF_FORMAT_SUBMASK) | (isBig ? SF_ENDIAN_BIG : SF_ENDIAN_LITTLE);
        m_file.seek(0);
        m_stream = openSndfileStream(m_file, SFM_READ, m_header);
        if (!m_stream) {
            throw Error(m_file.fileName(), Text::tr("the file is damaged or cut short"));
        }
        sf_command(m_stream.get(), SFC_SET_RAW_START_OFFSET, &startByte, sizeof startByte);
        sf_seek(m_stream.get(), 0, SEEK_SET);
        m_header.frames = length;
    }

    QFile m_file;
    SF_INFO m_header{};
    SndfileStream m_stream{nullptr, &sf_close};
    SampleCount m_position = 0;
};

} // namespace

std::unique_ptr<Decoder> openWithSndfile(const QString& path, DecodingHints& hints) {
    auto decoder = std::make_unique<SndfileDecoder>(path);
    return decoder->open(hints) ? std::move(decoder) : nullptr;
}

} // namespace flamlab
