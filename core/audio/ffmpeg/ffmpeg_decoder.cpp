#include "core/audio/decoder.h"
#include "core/base/error.h"

#include <algorithm>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswresample/swresample.h>
}

namespace flamlab {
namespace {

template <typename Type, void (*release)(Type**)>
struct Release {
    void operator()(Type* pointer) const { release(&pointer); }
};
template <typename Type, void (*release)(Type**)>
using Owned = std::unique_ptr<Type, Release<Type, release>>;

using Container = Owned<AVFormatContext, avformat_close_input>;

class FfmpegDecoder final : public Decoder {
public:
    explicit FfmpegDecoder(const QString& path) : m_path(path) {
        av_log_set_level(AV_LOG_QUIET);
        m_container = openContainer();
        AVFormatContext* container = m_container.get();
        const AVCodec* codec = nullptr;
        m_stream = av_find_best_stream(container, AVMEDIA_TYPE_AUDIO, -1, -1, &codec, 0);
        require(m_stream);
        for (AVStream* stream : std::span(container->streams, container->nb_streams)) {
            stream->discard = stream->index == m_stream ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
        }
        m_codec.reset(avcodec_alloc_context3(codec));
        require(avcodec_parameters_to_context(m_codec.get(), container->streams[m_stream]->codecpar));
        m_codec->pkt_timebase = container->streams[m_stream]->time_base;
        require(avcodec_open2(m_codec.get(), codec, nullptr));
        m_info = {m_codec->sample_rate, m_codec->ch_layout.nb_channels,
                  av_rescale(std::max<std::int64_t>(container->duration, 0), m_codec->sample_rate, AV_TIME_BASE),
                  SampleFormat::Lossy};
        if (container->duration_estimation_method == AVFMT_DURATION_FROM_BITRATE) {
            m_info.length = countedLength();
        }
    }

    [[nodiscard]] AudioInfo info() const override { return m_info; }

    SampleCount read(std::span<float> interleaved) override {
        const std::size_t wanted = interleaved.size() - interleaved.size() % m_info.channels;
        std::size_t filled = 0;
        while (filled < wanted && (!m_pending.empty() || decodeFrame())) {
            const std::size_t count = std::min(m_pending.size(), wanted - filled);
            std::ranges::copy(m_pending.first(count), interleaved.subspan(filled).begin());
            m_pending = m_pending.subspan(count);
            filled += count;
        }
        return static_cast<SampleCount>(filled) / m_info.channels;
    }

    bool seek(SampleCount /*position*/) override { return false; }

private:
    void require(int status) const {
        if (status < 0) {
            throw Error(m_path, Text::tr("not a sound file, or a damaged one"));
        }
    }

    [[nodiscard]] Container openContainer() const {
        AVFormatContext* opened = avformat_alloc_context();
        opened->protocol_whitelist = av_strdup("file"); // A playlist must not reach the network.
        require(avformat_open_input(&opened, ("file:" + m_path).toUtf8().constData(), nullptr, nullptr));
        Container container(opened);
        require(avformat_find_stream_info(opened, nullptr));
        return container;
    }

    /// For a file that declares none, where a guess from the first bit rate can be far off. Nothing is decoded.
    [[nodiscard]] SampleCount countedLength() const {
        const Container container = openContainer();
        std::int64_t ticks = 0;
        for (; av_read_frame(container.get(), m_packet.get()) >= 0; av_packet_unref(m_packet.get())) {
            ticks += m_packet->stream_index == m_stream ? m_packet->duration : 0;
        }
        return av_rescale_q(ticks, m_codec->pkt_timebase, {1, m_codec->sample_rate});
    }

    /// Skips damaged packets, as players do. Returns false at the end.
    bool decodeFrame() {
        while (true) {
            const int status = avcodec_receive_frame(m_codec.get(), m_frame.get());
            if (status >= 0) {
                convertFrame();
                return true;
            }
            if (m_draining) {
                return false;
            }
            m_draining = av_read_frame(m_container.get(), m_packet.get()) < 0;
            if (m_draining && m_container->pb != nullptr) {
                require(m_container->pb->error); // The disk failed, and the sound has not ended.
            }
            if (m_draining || m_packet->stream_index == m_stream) {
                avcodec_send_packet(m_codec.get(), m_draining ? nullptr : m_packet.get());
            }
            av_packet_unref(m_packet.get());
        }
    }

    /// Joined files and broadcasts change their rate or channels on the way; all is brought to the first.
    void convertFrame() {
        if (m_frame->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(&m_frame->ch_layout, m_frame->ch_layout.nb_channels);
        }
        av_frame_unref(m_converted.get());
        m_converted->format = AV_SAMPLE_FMT_FLT;
        m_converted->sample_rate = m_info.rateHz;
        if (m_frame->ch_layout.nb_channels == m_info.channels) {
            av_channel_layout_copy(&m_converted->ch_layout, &m_frame->ch_layout);
        } else {
            av_channel_layout_default(&m_converted->ch_layout, m_info.channels);
        }
        if (swr_convert_frame(m_converter.get(), m_converted.get(), m_frame.get()) < 0) {
            swr_close(m_converter.get());
            require(swr_convert_frame(m_converter.get(), m_converted.get(), m_frame.get()));
        }
        m_pending = {reinterpret_cast<const float*>(m_converted->data[0]),
                     static_cast<std::size_t>(m_converted->nb_samples) * m_info.channels};
    }

    QString m_path;
    Container m_container;
    Owned<AVCodecContext, avcodec_free_context> m_codec;
    Owned<SwrContext, swr_free> m_converter{swr_alloc()};
    Owned<AVPacket, av_packet_free> m_packet{av_packet_alloc()};
    Owned<AVFrame, av_frame_free> m_frame{av_frame_alloc()};
    Owned<AVFrame, av_frame_free> m_converted{av_frame_alloc()};
    std::span<const float> m_pending;
    AudioInfo m_info;
    int m_stream = 0;
    bool m_draining = false;
};

} // namespace

extern "C" Q_DECL_EXPORT void flamlabOpenDecoder(const QString& path, std::unique_ptr<Decoder>& decoder) {
    decoder = std::make_unique<FfmpegDecoder>(path);
}

} // namespace flamlab
