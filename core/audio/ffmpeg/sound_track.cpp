#include "core/audio/ffmpeg/sound_track.h"

#include "core/base/error.h"

#include <QStringList>
#include <QtEndian>
#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

namespace flamlab::ffmpeg {
namespace {

/// Some demuxers get past damage by themselves, and only their log tells of it.
thread_local bool demuxerComplained = false;

void noteComplaint(void* context, int level, const char* /*format*/, va_list /*arguments*/) {
    demuxerComplained |=
        level <= AV_LOG_ERROR && context != nullptr && *static_cast<const AVClass**>(context) == avformat_get_class();
}

/// The size of the tags at the start of a packet, as they come in the middle of joined files.
std::int64_t tagBytes(QByteArrayView bytes) {
    constexpr int id3v1Bytes = 128;
    constexpr int apeHeaderBytes = 32;
    if (bytes.startsWith("TAG") && bytes.size() >= id3v1Bytes) {
        return id3v1Bytes +
               tagBytes(bytes.sliced(id3v1Bytes).first(std::min<qsizetype>(bytes.size() - id3v1Bytes, 64)));
    }
    if (bytes.startsWith("ID3") && bytes.size() >= 10) {
        return 10 + std::ranges::fold_left(bytes.sliced(6, 4), std::int64_t{0},
                                           [](std::int64_t size, char digit) { return size * 128 + (digit & 127); });
    }
    return bytes.startsWith("APETAGEX") && bytes.size() >= apeHeaderBytes
               ? apeHeaderBytes + std::int64_t{qFromLittleEndian<quint32>(bytes.data() + 12)}
               : 0;
}

/// Moves the file past the next packet, and returns how many bytes before it were neither packets nor tags.
std::int64_t passPacket(QFile& file, QByteArrayView packet) {
    constexpr qsizetype headBytes = 16;
    constexpr qint64 windowBytes = 4096;
    const QByteArrayView head = packet.first(std::min(headBytes, packet.size()));
    const qint64 start = file.pos();
    const bool isTag = tagBytes(file.peek(256)) > 0;
    qsizetype offset = file.peek(head.size()) == head ? 0 : -1;
    while (offset < 0 && (offset = file.peek(windowBytes).indexOf(head)) < 0) {
        if (file.skip(windowBytes - headBytes) <= 0) {
            return 0;
        }
    }
    const qint64 found = file.pos() + offset;
    file.skip(offset + packet.size());
    return isTag ? 0 : found - start;
}

/// The bytes beside the frame of a packet that was decoded. MP3 decoders pass over zeros before it, AAC ones after.
std::int64_t strayBytes(QByteArrayView bytes, AVCodecID codec) {
    if (codec == AV_CODEC_ID_MP3 || codec == AV_CODEC_ID_MP2) {
        return std::ranges::find_if(bytes, [](char byte) { return byte != 0; }) - bytes.begin();
    }
    if (codec == AV_CODEC_ID_AAC && bytes.startsWith('\xFF') && bytes.size() > 6) {
        const auto frameBytes = qsizetype{(qFromBigEndian<quint32>(bytes.data() + 2) >> 5U) & 0x1FFFU};
        const QByteArrayView rest = bytes.sliced(std::min(frameBytes, bytes.size()));
        return tagBytes(rest) > 0 ? 0 : rest.size();
    }
    return 0;
}

} // namespace

void require(int status, const QString& path) {
    if (status < 0) {
        throw Error(path, Text::tr("not a sound file, or a damaged one"));
    }
}

SoundTrack::SoundTrack(QString path, const DecodingHints& hints, std::optional<ByteRange> link)
    : m_path(std::move(path)) {
    static std::once_flag once;
    std::call_once(once, av_log_set_callback, noteComplaint);
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", link ? "file,subfile" : "file", 0); // No playlist reaches the network.
    av_dict_set_int(&options, "ignore_length", hints.understatesSize ? 1 : 0, 0);
    const QString part = link ? QString("subfile,,start,%1,end,%2,,:").arg(link->begin).arg(link->end) : QString();
    AVFormatContext* container = nullptr;
    demuxerComplained = false;
    const int status = avformat_open_input(&container, qUtf8Printable(part + "file:" + m_path),
                                           link ? av_find_input_format(hints.linkFormat) : nullptr, &options);
    av_dict_free(&options);
    require(status, m_path);
    m_container.reset(container);
    const QString format = QString::fromLatin1(container->iformat->name);
    // Other demuxers complain of headers that do no harm, such as a missing chapter track.
    const bool isMatroska = format.startsWith("matroska");
    demuxerComplained &= isMatroska;
    require(avformat_find_stream_info(container, nullptr), m_path);
    m_isDamaged = hints.isDamaged || demuxerComplained;
    if ((hints.startsAtZero && (!link || link->begin == 0)) || (isMatroska && demuxerComplained)) {
        m_lostStartSeconds = 0;
    }
    // These have only the times that FFmpeg makes up by counting packets.
    m_hasTimestamps = !QStringList{"mp3", "aac", "loas", "ac3", "eac3", "dts", "wav"}.contains(format);
    if (format == "aac") {
        m_aacFile = std::make_unique<QFile>(m_path);
        m_aacFile->open(QIODevice::ReadOnly);
    }

    const AVCodec* codec = nullptr;
    const int index = av_find_best_stream(container, AVMEDIA_TYPE_AUDIO, -1, -1, &codec, 0);
    require(index, m_path);
    m_stream = container->streams[index];
    for (AVStream* stream : std::span(container->streams, container->nb_streams)) {
        stream->discard = stream == m_stream ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    }
    m_codec.reset(avcodec_alloc_context3(codec));
    require(avcodec_parameters_to_context(m_codec.get(), m_stream->codecpar), m_path);
    m_codec->pkt_timebase = m_stream->time_base;
    constexpr std::array checksummed{AV_CODEC_ID_FLAC, AV_CODEC_ID_WAVPACK, AV_CODEC_ID_TTA};
    if (std::ranges::contains(checksummed, codec->id)) {
        m_codec->err_recognition = AV_EF_CRCCHECK | AV_EF_EXPLODE;
    }
    require(avcodec_open2(m_codec.get(), codec, nullptr), m_path);
}

double SoundTrack::secondsOf(std::int64_t ticks) const {
    return ticks == AV_NOPTS_VALUE ? 0 : static_cast<double>(ticks) * av_q2d(m_stream->time_base);
}

std::optional<double> SoundTrack::declaredSeconds() const {
    if (m_container->duration_estimation_method == AVFMT_DURATION_FROM_BITRATE) {
        return {};
    }
    return static_cast<double>(std::max<std::int64_t>(m_container->duration, 0)) / AV_TIME_BASE;
}

double SoundTrack::countSeconds() {
    std::int64_t ticks = 0;
    while (readPacket()) {
        ticks += m_packet->duration;
    }
    return secondsOf(ticks);
}

/// A demuxer that fails is asked again for as long as it gets further. Returns false at the end.
bool SoundTrack::readPacket() {
    constexpr int mostIdleAttempts = 100;
    AVIOContext* bytes = m_container->pb;
    std::int64_t furthest = 0;
    for (int idle = 0; idle < mostIdleAttempts;) {
        av_packet_unref(m_packet.get());
        demuxerComplained = false;
        const int status = av_read_frame(m_container.get(), m_packet.get());
        m_isDamaged |= demuxerComplained;
        if (status >= 0) {
            if (m_packet->stream_index == m_stream->index) {
                m_isDamaged |= (m_packet->flags & AV_PKT_FLAG_CORRUPT) != 0;
                return true;
            }
            continue;
        }
        if (bytes != nullptr && bytes->error < 0 && bytes->error != AVERROR_EOF) {
            throw Error(m_path, Text::tr("it cannot be read after %1 s: %2")
                                    .arg(m_decodedSeconds, 0, 'f', 2)
                                    .arg(qt_error_string(AVUNERROR(bytes->error))));
        }
        if (status == AVERROR_EOF || bytes == nullptr || avio_feof(bytes) != 0) {
            return false;
        }
        m_isDamaged = true;
        idle = avio_tell(bytes) > furthest ? 0 : idle + 1;
        furthest = std::max(furthest, avio_tell(bytes));
    }
    m_isStuck = true;
    return false;
}

void SoundTrack::sendPacket() {
    m_isDraining = !readPacket();
    const bool decoded = avcodec_send_packet(m_codec.get(), m_isDraining ? nullptr : m_packet.get()) >= 0;
    if (m_isDraining) {
        return;
    }
    if (!m_hasTimestamps) {
        countLostBytes(decoded);
    } else if (!decoded) {
        m_isDamaged = true;
        // A broadcast may begin in the middle of a frame.
        if (m_decodedSeconds == 0 && (m_container->iformat->flags & AVFMT_TS_DISCONT) == 0) {
            m_lostStartSeconds = m_lostStartSeconds.value_or(secondsOf(m_stream->start_time));
        }
    }
}

void SoundTrack::countLostBytes(bool decoded) {
    const QByteArrayView bytes(m_packet->data, m_packet->size);
    const std::int64_t skipped = m_aacFile ? passPacket(*m_aacFile, bytes) : 0;
    m_lostBytes += m_soundBytes > 0 ? skipped : 0;
    m_tagBytesLeft = std::max(m_tagBytesLeft, tagBytes(bytes));
    if (m_tagBytesLeft > 0) {
        m_tagBytesLeft -= bytes.size();
        return;
    }
    const std::int64_t lost = decoded ? strayBytes(bytes, m_codec->codec_id) : bytes.size();
    m_lostBytes += m_soundBytes > 0 ? lost : 0; // What comes before the first frame need not be sound.
    m_soundBytes += bytes.size() - lost;
    m_soundTicks += decoded ? m_packet->duration : 0;
}

double SoundTrack::lostSeconds() const {
    return m_lostBytes > 0 ? secondsOf(m_soundTicks) * m_lostBytes / m_soundBytes : 0;
}

std::optional<DecodedFrame> SoundTrack::next() {
    DecodedFrame decoded;
    for (int status = 0; (status = avcodec_receive_frame(m_codec.get(), decoded.frame.get())) < 0; sendPacket()) {
        if (m_isDraining) {
            return {};
        }
        m_isDamaged |= m_hasTimestamps && status != AVERROR(EAGAIN);
    }
    const AVFrame& frame = *decoded.frame;
    const double seconds = static_cast<double>(frame.nb_samples) / std::max(1, frame.sample_rate);
    if (m_hasTimestamps && frame.pts != AV_NOPTS_VALUE) {
        decoded.leadSeconds = secondsOf(frame.pts) - m_decodedSeconds;
    }
    if (m_lostBytes > 0 && seconds > 0) {
        decoded.lostSeconds = std::round(lostSeconds() / seconds) * seconds;
        m_lostBytes = 0;
    }
    m_decodedSeconds += seconds;
    return decoded;
}

double SoundTrack::missingSeconds(double deliveredSeconds) const {
    // An encoder's delay and padding count in a header's length, and some bytes may follow the last frame.
    const double slackSeconds = std::max(0.1, 4096.0 / rateHz());
    constexpr double longestTrailerSeconds = 1;

    // Where there is a picture, the header's length may be the picture's, so it takes more to suspect a loss.
    const bool isSoundOnly =
        std::ranges::all_of(std::span(m_container->streams, m_container->nb_streams), [&](const AVStream* stream) {
            return stream == m_stream || (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0;
        });
    const AVIndexEntry* last = avformat_index_get_entry(m_stream, avformat_index_get_entries_count(m_stream) - 1);
    const bool indexRunsPastEnd =
        last != nullptr && m_container->pb != nullptr && last->pos >= avio_size(m_container->pb);
    const bool isStated = m_container->duration_estimation_method == AVFMT_DURATION_FROM_STREAM;
    double missing = 0;
    if (declaredSeconds() && (m_isDamaged || indexRunsPastEnd || (isSoundOnly && isStated))) {
        // Some headers count from timestamp 0, wherever the sound starts.
        const double start = isStated ? std::max(0.0, m_lostStartSeconds.value_or(secondsOf(m_stream->start_time))) : 0;
        missing =
            (m_stream->duration > 0 ? secondsOf(m_stream->duration) : *declaredSeconds()) - start - deliveredSeconds;
    }
    if (missing > slackSeconds) {
        return missing;
    }
    if (m_isStuck) {
        throw Error(m_path, Text::tr("the file is damaged or cut short after %1 s").arg(deliveredSeconds, 0, 'f', 1));
    }
    return !declaredSeconds() && lostSeconds() > longestTrailerSeconds ? lostSeconds() : 0;
}

} // namespace flamlab::ffmpeg
