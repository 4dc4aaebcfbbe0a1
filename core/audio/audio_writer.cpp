#include "core/audio/audio_writer.h"

#include "core/audio/sndfile_stream.h"
#include "core/base/checked_file.h"
#include "core/base/error.h"
#include "core/base/files.h"

#include <QFileInfo>
#include <QHash>
#include <cmath>

namespace flamlab {
namespace {

int containerOf(const QString& path) {
    static const QHash<QString, int> containers{
        {"wav", SF_FORMAT_WAV},
        {"w64", SF_FORMAT_W64},
        {"rf64", SF_FORMAT_RF64},
        {"aif", SF_FORMAT_AIFF},
        {"aiff", SF_FORMAT_AIFF},
        {"caf", SF_FORMAT_CAF},
        {"flac", SF_FORMAT_FLAC},
        {"ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
        {"opus", SF_FORMAT_OGG | SF_FORMAT_OPUS},
        {"mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III},
    };
    const int container = containers.value(QFileInfo(path).suffix().toLower());
    if (container == 0) {
        throw Error(path,
                    Text::tr("sound can be written as .wav, .w64, .rf64, .aiff, .caf, .flac, .ogg, .opus or .mp3"));
    }
    return container;
}

struct Encoding {
    int subtype;
    int bits;
    bool integer;
};

Encoding encodingOf(SampleFormat format, int container) {
    switch (format) {
    case SampleFormat::Int8: {
        const bool riff = container == SF_FORMAT_WAV || container == SF_FORMAT_W64 || container == SF_FORMAT_RF64;
        return {riff ? SF_FORMAT_PCM_U8 : SF_FORMAT_PCM_S8, 8, true};
    }
    case SampleFormat::Int16:
        return {SF_FORMAT_PCM_16, 16, true};
    case SampleFormat::Int24:
        return {SF_FORMAT_PCM_24, 24, true};
    case SampleFormat::Int32:
        return {SF_FORMAT_PCM_32, 32, true};
    case SampleFormat::Float32:
        return {SF_FORMAT_FLOAT, 32, false};
    case SampleFormat::Float64:
        return {SF_FORMAT_DOUBLE, 64, false};
    case SampleFormat::Lossy:
        break;
    }
    return {0, 0, false};
}

/// Rounds to `bits` with the scale that reading uses, so that integers survive a round trip. libsndfile's own
/// conversion scales by one step less, or truncates.
void quantise(std::span<const float> samples, int bits, std::vector<int>& integers) {
    const double fullScale = std::ldexp(1.0, bits - 1);
    const double alignment = std::ldexp(1.0, 32 - bits);
    integers.resize(samples.size());
    std::ranges::transform(samples, integers.begin(), [&](float sample) {
        const double steps = std::clamp(sample * fullScale, -fullScale, fullScale - 1);
        return static_cast<int>(static_cast<int>(steps + std::copysign(0.5, steps)) * alignment);
    });
}

/// WAV and AIFF count their bytes in 32 bits.
bool outgrows32Bits(SampleCount samples, Encoding encoding) {
    constexpr SampleCount limitBytes = 0xFFFF0000;
    return samples * encoding.bits / 8 > limitBytes;
}

void requireRoom(const QString& path, int container, SampleCount samples, Encoding encoding) {
    if ((container == SF_FORMAT_WAV || container == SF_FORMAT_AIFF) && outgrows32Bits(samples, encoding)) {
        throw Error(path, Text::tr("this kind of file cannot hold more than 4 GiB; use .caf, .w64 or .rf64"));
    }
}

/// A WAV file that may not fit becomes RF64, which is its larger form.
int containerFor(const QString& path, const AudioInfo& info) {
    const int container = containerOf(path);
    const Encoding encoding = encodingOf(storedFormat(path, info.format), container);
    const SampleCount samples = info.length * info.channels;
    if (container == SF_FORMAT_WAV && outgrows32Bits(samples + samples / 16, encoding)) {
        return SF_FORMAT_RF64;
    }
    requireRoom(path, container, samples, encoding);
    return container;
}

} // namespace

void requireWritableAs(const QString& path, const AudioInfo& info) {
    containerFor(path, info);
}

SampleFormat storedFormat(const QString& path, SampleFormat wanted) {
    const int container = containerOf(path);
    if ((container & SF_FORMAT_SUBMASK) != 0) {
        return SampleFormat::Lossy;
    }
    if (wanted == SampleFormat::Lossy) {
        wanted = SampleFormat::Float32;
    }
    return container == SF_FORMAT_FLAC ? std::min(wanted, SampleFormat::Int24) : wanted;
}

void writeAudio(const QString& path, const AudioInfo& info, const std::function<void(const SampleSink&)>& produce) {
    constexpr std::size_t blockLength = 1 << 14; // The Vorbis encoder keeps a whole block on the stack.
    const int container = containerFor(path, info);
    const Encoding encoding = encodingOf(storedFormat(path, info.format), container);
    writeFile(path, [&](QIODevice& file) {
        SF_INFO header{.samplerate = info.rateHz, .channels = info.channels, .format = container | encoding.subtype};
        const SndfileStream stream = openSndfileStream(file, SFM_WRITE, header);
        if (!stream) {
            throw Error(
                path, Text::tr("this kind of file cannot hold %n channel(s) at %1 Hz; use .wav", nullptr, info.channels)
                          .arg(info.rateHz));
        }
        sf_command(stream.get(), SFC_SET_ADD_PEAK_CHUNK, nullptr, SF_FALSE); // It holds the time of writing.
        std::vector<int> integers;
        SampleCount total = 0;
        produce([&](std::span<const float> samples) {
            requireRoom(path, container, total += std::ssize(samples), encoding);
            while (!samples.empty()) {
                const auto block = samples.first(std::min(samples.size(), blockLength * info.channels));
                samples = samples.subspan(block.size());
                if (encoding.integer) {
                    quantise(block, encoding.bits, integers);
                }
                const sf_count_t written = encoding.integer
                                               ? sf_write_int(stream.get(), integers.data(), std::ssize(block))
                                               : sf_write_float(stream.get(), block.data(), std::ssize(block));
                if (written != std::ssize(block)) {
                    throw writeError(path, QString::fromUtf8(sf_strerror(stream.get())));
                }
            }
        });
    });
}

void writeAudio(const QString& path, const AudioBuffer& audio, SampleFormat format) {
    writeAudio(path, {audio.rateHz, audio.channels, audio.length(), format},
               [&](const SampleSink& sink) { sink(audio.samples); });
}

} // namespace flamlab
