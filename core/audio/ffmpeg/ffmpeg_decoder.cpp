#include "core/audio/ffmpeg/sound_track.h"
#include "core/base/error.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <ranges>

extern "C" {
#include <libswresample/swresample.h>
}

namespace flamlab::ffmpeg {
namespace {

using Kind = SoundFlaw::Kind;

/// Less than the frame of any common codec, and more than timestamps are rounded by.
constexpr double shortestGapSeconds = 0.015;
/// Encoder delays and a recorder's start make the first few timestamps loose.
constexpr double shortestEarlyGapSeconds = 0.15;
constexpr double earlySeconds = 0.3;
constexpr double longestGapSeconds = 3600;
/// How many frames on each side must agree that there is a gap.
constexpr std::size_t witnesses = 32;

/// Puts the frames of a file's links on one clock, which starts with the first sample, and fills the gaps with silence.
class FfmpegDecoder final : public Decoder {
public:
    FfmpegDecoder(QString path, DecodingHints hints) : m_path(std::move(path)), m_hints(std::move(hints)) {
        double seconds = 0;
        for (std::size_t index = 0; index < std::max<std::size_t>(1, m_hints.links.size()); ++index) {
            std::optional<SoundTrack> track = openLink(index);
            m_linkSeconds.push_back(track ? secondsOf(*track, index) : secondsPerByte() * bytesOf(index));
            seconds += m_linkSeconds.back();
            if (index == 0) {
                m_track = std::move(track);
            }
        }
        m_info = {m_track->rateHz(), m_track->channels(), std::llround(seconds * m_track->rateHz()),
                  SampleFormat::Lossy};
    }

    [[nodiscard]] AudioInfo info() const override { return m_info; }

    std::optional<SampleCount> read(std::span<float> interleaved) override {
        const SampleCount wanted = std::ssize(interleaved) / m_info.channels;
        SampleCount filled = 0;
        while (filled < wanted && (m_silenceLeft > 0 || !m_pending.empty() || advance())) {
            const std::span<float> room = interleaved.subspan(filled * m_info.channels);
            const SampleCount ready = m_silenceLeft > 0 ? m_silenceLeft : std::ssize(m_pending) / m_info.channels;
            const SampleCount count = std::min(ready, wanted - filled);
            if (m_silenceLeft > 0) {
                std::ranges::fill(room.first(count * m_info.channels), 0.0F);
                m_silenceLeft -= count;
            } else {
                std::ranges::copy(m_pending.first(count * m_info.channels), room.begin());
                m_pending = m_pending.subspan(count * m_info.channels);
            }
            filled += count;
            m_position += count;
        }
        return filled;
    }

    bool seek(SampleCount /*position*/) override { return false; }

private:
    /// Empty for a link, after the first, that cannot be decoded at all.
    [[nodiscard]] std::optional<SoundTrack> openLink(std::size_t index) const {
        try {
            return SoundTrack(m_path, m_hints,
                              m_hints.links.empty() ? std::nullopt : std::optional(m_hints.links[index]));
        } catch (const Error&) {
            if (index == 0) {
                throw;
            }
            return {};
        }
    }

    [[nodiscard]] double secondsOf(const SoundTrack& track, std::size_t index) const {
        if (const std::optional<double> declared = track.declaredSeconds(); declared && !m_hints.understatesSize) {
            return *declared;
        }
        std::optional<SoundTrack> again = openLink(index);
        return again ? again->countSeconds() : 0;
    }

    [[nodiscard]] double bytesOf(std::size_t index) const {
        return m_hints.links[index].end - m_hints.links[index].begin;
    }
    [[nodiscard]] double secondsPerByte() const { return m_linkSeconds.front() / bytesOf(0); }
    [[nodiscard]] double nowSeconds() const { return static_cast<double>(m_position) / m_info.rateHz; }

    void note(Kind kind, double seconds) {
        m_flaws.push_back({kind, nowSeconds(), seconds});
        m_silenceLeft = m_flaws.back().isFilled() ? std::llround(seconds * m_info.rateHz) : 0;
    }

    /// Readies the next sound or silence, when all before it has been read. Returns false at the end.
    bool advance() {
        if (!m_track) {
            return startNextLink();
        }
        if (!decodeAhead(1)) {
            if (const double missing = m_track->missingSeconds(nowSeconds() - m_linkStartSeconds); missing > 0) {
                note(m_link + 1 < m_linkSeconds.size() ? Kind::Damage : Kind::CutShort, missing);
            }
            m_track.reset();
            return true;
        }
        if (const double lost = m_ahead.front().lostSeconds; lost > 0) {
            note(Kind::EstimatedDamage, lost);
        } else if (const double gap = gapSeconds(); gap > 0) {
            note(gap > longestGapSeconds ? Kind::Splice : m_track->isDamaged() ? Kind::Damage : Kind::Gap, gap);
        }
        convert(*m_ahead.front().frame);
        m_ahead.pop_front();
        return true;
    }

    bool startNextLink() {
        if (m_link + 1 == m_linkSeconds.size()) {
            return false;
        }
        if (++m_link == 1) {
            note(Kind::Chain, m_info.seconds() - nowSeconds());
        }
        m_track = openLink(m_link);
        m_linkStartSeconds = nowSeconds();
        m_pastLeads.clear();
        if (!m_track) {
            note(Kind::EstimatedDamage, m_linkSeconds[m_link]);
        }
        return true;
    }

    /// Returns whether that many frames wait.
    bool decodeAhead(std::size_t count) {
        while (m_ahead.size() < count) {
            std::optional<DecodedFrame> frame = m_track->next();
            if (!frame) {
                return false;
            }
            m_ahead.push_back(std::move(*frame));
        }
        return true;
    }

    /// The gap before the next frame, or 0. Timestamps jitter, drift and start anew, none of which is a gap: the frames
    /// after one all lead the sound by more than any before it did.
    double gapSeconds() {
        if (!m_ahead.front().leadSeconds) {
            return 0;
        }
        double lead = *m_ahead.front().leadSeconds;
        if (m_pastLeads.empty()) {
            m_pastLeads.push_back(m_track->lostStartSeconds().value_or(lead));
        }
        const bool isEarly = nowSeconds() - m_linkStartSeconds < earlySeconds && !m_track->isDamaged();
        const double shortest = isEarly ? shortestEarlyGapSeconds : shortestGapSeconds;
        double gap = 0;
        if (lead > m_pastLeads.back() + shortest && (decodeAhead(witnesses) || m_ahead.size() > 1)) {
            const auto leadOf = [&](const DecodedFrame& frame) { return frame.leadSeconds.value_or(lead); };
            const double least = std::ranges::min(m_ahead | std::views::transform(leadOf));
            if (least > std::ranges::max(m_pastLeads) + shortest) {
                std::ranges::sort(m_pastLeads);
                gap = least - m_pastLeads[m_pastLeads.size() / 2];
                lead = least;
                m_pastLeads.clear();
            }
        }
        m_pastLeads.push_back(lead);
        if (m_pastLeads.size() > witnesses) {
            m_pastLeads.pop_front();
        }
        return gap;
    }

    /// Joined files and broadcasts change their rate or channels on the way; all is brought to the first.
    void convert(AVFrame& frame) {
        if (frame.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(&frame.ch_layout, frame.ch_layout.nb_channels);
        }
        av_frame_unref(m_converted.get());
        m_converted->format = AV_SAMPLE_FMT_FLT;
        m_converted->sample_rate = m_info.rateHz;
        if (frame.ch_layout.nb_channels == m_info.channels) {
            av_channel_layout_copy(&m_converted->ch_layout, &frame.ch_layout);
        } else {
            av_channel_layout_default(&m_converted->ch_layout, m_info.channels);
        }
        if (swr_convert_frame(m_converter.get(), m_converted.get(), &frame) < 0) {
            swr_close(m_converter.get());
            require(swr_convert_frame(m_converter.get(), m_converted.get(), &frame), m_path);
        }
        m_pending = {reinterpret_cast<const float*>(m_converted->data[0]),
                     static_cast<std::size_t>(m_converted->nb_samples) * m_info.channels};
    }

    const QString m_path;
    const DecodingHints m_hints;
    AudioInfo m_info;
    std::vector<double> m_linkSeconds;

    std::size_t m_link = 0;
    double m_linkStartSeconds = 0;
    /// Empty between links, and at the end.
    std::optional<SoundTrack> m_track;
    std::deque<DecodedFrame> m_ahead;
    std::deque<double> m_pastLeads;

    Owned<SwrContext, swr_free> m_converter{swr_alloc()};
    Owned<AVFrame, av_frame_free> m_converted{av_frame_alloc()};
    /// The silence comes first.
    SampleCount m_silenceLeft = 0;
    std::span<const float> m_pending;
    SampleCount m_position = 0;
};

} // namespace

extern "C" Q_DECL_EXPORT void flamlabOpenDecoder(const QString& path, const DecodingHints& hints,
                                                 std::unique_ptr<Decoder>& decoder) {
    decoder = std::make_unique<FfmpegDecoder>(path, hints);
}

} // namespace flamlab::ffmpeg
