#pragma once

#include "core/audio/decoder.h"

#include <QFile>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

namespace flamlab::ffmpeg {

template <typename Type, void (*release)(Type**)>
struct Release {
    void operator()(Type* pointer) const { release(&pointer); }
};
template <typename Type, void (*release)(Type**)>
using Owned = std::unique_ptr<Type, Release<Type, release>>;

/// Throws Error for a negative status.
void require(int status, const QString& path);

struct DecodedFrame {
    Owned<AVFrame, av_frame_free> frame{av_frame_alloc()};
    /// Its timestamp less all the sound decoded before it, which stays the same while nothing is missing.
    std::optional<double> leadSeconds;
    /// In a format without timestamps, what the undecodable bytes before it would have held.
    double lostSeconds = 0;
};

/// The sound of a file, or of one link of it, as the frames that can be decoded. Failures throw Error.
class SoundTrack {
public:
    SoundTrack(QString path, const DecodingHints& hints, std::optional<ByteRange> link);

    [[nodiscard]] int rateHz() const { return m_codec->sample_rate; }
    [[nodiscard]] int channels() const { return m_codec->ch_layout.nb_channels; }
    /// Empty where FFmpeg would guess it from the first bit rate, which can be far off.
    [[nodiscard]] std::optional<double> declaredSeconds() const;
    /// Goes through the rest of the packets without decoding them, and returns their length.
    double countSeconds();

    /// Empty at the end.
    std::optional<DecodedFrame> next();

    /// Whether FFmpeg has met anything that it could not read.
    [[nodiscard]] bool isDamaged() const { return m_isDamaged; }
    /// The timestamp at which the sound should have begun, if its beginning was lost.
    [[nodiscard]] std::optional<double> lostStartSeconds() const { return m_lostStartSeconds; }
    /// At the end, how much more sound there should have been than `deliveredSeconds`; or 0.
    [[nodiscard]] double missingSeconds(double deliveredSeconds) const;

private:
    [[nodiscard]] double secondsOf(std::int64_t ticks) const;
    [[nodiscard]] double lostSeconds() const;
    bool readPacket();
    void sendPacket();
    void countLostBytes(bool decoded);

    QString m_path;
    Owned<AVFormatContext, avformat_close_input> m_container;
    Owned<AVCodecContext, avcodec_free_context> m_codec;
    Owned<AVPacket, av_packet_free> m_packet{av_packet_alloc()};
    AVStream* m_stream = nullptr;
    bool m_hasTimestamps = true;
    bool m_isDamaged = false;
    bool m_isStuck = false;
    bool m_isDraining = false;
    std::optional<double> m_lostStartSeconds;
    double m_decodedSeconds = 0;

    // For a format without timestamps.
    std::int64_t m_soundBytes = 0;
    std::int64_t m_soundTicks = 0;
    std::int64_t m_lostBytes = 0;
    std::int64_t m_tagBytesLeft = 0;
    /// The AAC demuxer passes over damage without a trace, so its packets are looked up in the file.
    std::unique_ptr<QFile> m_aacFile;
};

} // namespace flamlab::ffmpeg
