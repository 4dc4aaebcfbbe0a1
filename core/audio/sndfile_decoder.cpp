#include "core/audio/decoder.h"
#include "core/audio/sndfile_stream.h"
#include "core/base/error.h"

#include <QFile>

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

class SndfileDecoder final : public Decoder {
public:
    explicit SndfileDecoder(const QString& path) : m_file(path) {
        if (!m_file.open(QIODevice::ReadOnly)) {
            throw Error(path, m_file.errorString());
        }
        if (m_file.size() == 0) {
            throw Error(path, Text::tr("the file is empty"));
        }
        m_stream = openSndfileStream(m_file, SFM_READ, m_header);
    }

    /// libsndfile stops reading an MP3 at its estimate of the length, which can be far short without a header.
    [[nodiscard]] bool usable() const { return m_stream && (m_header.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG; }

    [[nodiscard]] AudioInfo info() const override {
        return {m_header.samplerate, m_header.channels, m_header.frames == SF_COUNT_MAX ? 0 : m_header.frames,
                sampleFormatOf(m_header.format)};
    }

    SampleCount read(std::span<float> interleaved) override {
        const sf_count_t wanted = std::ssize(interleaved) / m_header.channels;
        const sf_count_t count = sf_readf_float(m_stream.get(), interleaved.data(), wanted);
        m_position += count;
        if (count < wanted && m_position < info().length && sf_error(m_stream.get()) != SF_ERR_NO_ERROR) {
            throw Error(m_file.fileName(), Text::tr("the file is damaged or cut short after %1 s")
                                               .arg(static_cast<double>(m_position) / m_header.samplerate, 0, 'f', 1));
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
    QFile m_file;
    SF_INFO m_header{};
    SndfileStream m_stream{nullptr, &sf_close};
    SampleCount m_position = 0;
};

} // namespace

std::unique_ptr<Decoder> openWithSndfile(const QString& path) {
    auto decoder = std::make_unique<SndfileDecoder>(path);
    return decoder->usable() ? std::move(decoder) : nullptr;
}

} // namespace flamlab
