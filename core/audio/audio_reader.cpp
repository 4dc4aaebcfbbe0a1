#include "core/audio/audio_reader.h"

#include "core/audio/decoder.h"
#include "core/base/error.h"
#include "core/base/installation.h"

#include <QFileInfo>
#include <algorithm>
#include <cmath>

namespace flamlab {
namespace {

constexpr SampleCount blockLength = 1 << 16;
/// Room for float files scaled like 32-bit integers, while squares and sums stay finite.
constexpr float largestSample = 1e10F;

std::unique_ptr<Decoder> openWithFfmpeg(const QString& path, const DecodingHints& hints) {
    std::unique_ptr<Decoder> decoder;
    reinterpret_cast<OpenDecoder*>(moduleFunction("ffmpeg", "flamlabOpenDecoder"))(path, hints, decoder);
    return decoder;
}

std::unique_ptr<Decoder> openDecoder(const QString& path, double& cutShare) {
    DecodingHints hints;
    auto decoder = openWithSndfile(path, hints);
    cutShare = hints.cutShare;
    return decoder ? std::move(decoder) : openWithFfmpeg(path, hints);
}

void requireWithinLimits(const AudioInfo& info, SampleCount length, const QString& path) {
    if (info.rateHz < minimumRateHz || info.rateHz > maximumRateHz) {
        throw Error(path, Text::tr("the sample rate of %1 Hz is outside the range of %2 to %3 Hz")
                              .arg(info.rateHz)
                              .arg(minimumRateHz)
                              .arg(maximumRateHz));
    }
    if (info.channels < 1 || info.channels > maximumChannels) {
        throw Error(path, Text::tr("it has %1 channels; the limit is %2").arg(info.channels).arg(maximumChannels));
    }
    if (length / info.rateHz > maximumAudioHours * 3600) {
        throw Error(path, Text::tr("it is longer than the limit of %1 hours").arg(maximumAudioHours));
    }
}

} // namespace

AudioReader::AudioReader(const QString& path)
    : m_path(path), m_fileBytes(QFileInfo(path).size()), m_decoder(openDecoder(path, m_cutShare)),
      m_info(m_decoder->info()) {
    requireWithinLimits(m_info, m_info.length, path);
}

AudioReader::~AudioReader() = default;

SampleCount AudioReader::read(std::span<float> interleaved) {
    const std::optional<SampleCount> decoded = m_decoder->read(interleaved);
    if (!decoded) {
        restartWith(openWithFfmpeg(m_path, {.isDamaged = true, .startsAtZero = true}), m_position);
        return read(interleaved);
    }
    const SampleCount count = *decoded;
    m_position += count;
    if (m_position == 0 && std::ssize(interleaved) >= m_info.channels) {
        throw Error(m_path, Text::tr("the file holds no sound"));
    }
    requireWithinLimits(m_info, m_position, m_path);
    for (float& sample : interleaved.first(count * m_info.channels)) {
        sample = std::abs(sample) <= largestSample ? sample : 0;
    }
    return count;
}

void AudioReader::seek(SampleCount position) {
    position = std::max<SampleCount>(position, 0);
    if (position == m_position || m_decoder->seek(position)) {
        m_position = position;
        return;
    }
    if (position < m_position) {
        restartWith(openDecoder(m_path, m_cutShare), position);
    } else {
        skipTo(position);
    }
}

void AudioReader::restartWith(std::unique_ptr<Decoder> decoder, SampleCount position) {
    if (decoder->info().rateHz != m_info.rateHz || decoder->info().channels != m_info.channels) {
        throw Error(m_path, Text::tr("the file is damaged or cut short"));
    }
    m_decoder = std::move(decoder);
    m_position = 0;
    skipTo(position);
}

void AudioReader::skipTo(SampleCount position) {
    std::vector<float> skipped;
    while (m_position < position) {
        skipped.resize(std::min(blockLength, position - m_position) * m_info.channels);
        if (read(skipped) == 0) {
            break;
        }
    }
}

SoundFlaws AudioReader::flaws() const {
    SoundFlaws found = m_decoder->flaws();
    const double endSeconds = static_cast<double>(m_position) / m_info.rateHz;
    // Most formats cannot tell a file that shrinks under them from one that ends.
    if (const QFileInfo file(m_path); file.exists() && file.size() < m_fileBytes && m_position < m_info.length) {
        std::erase_if(found, [](const SoundFlaw& flaw) { return flaw.kind == SoundFlaw::Kind::CutShort; });
        found.push_back({SoundFlaw::Kind::CutShort, endSeconds, m_info.seconds() - endSeconds});
    } else if (m_cutShare > 0 && !std::ranges::contains(found, SoundFlaw::Kind::CutShort, &SoundFlaw::kind)) {
        found.push_back({SoundFlaw::Kind::CutShort, endSeconds, endSeconds * m_cutShare});
    }
    return found;
}

SoundFlaws findFlaws(const QString& path, const Task& task) {
    AudioReader reader(path);
    // What can seek to the sample counts its time in samples.
    if (reader.info().format == SampleFormat::Lossy) {
        std::vector<float> block(blockLength * reader.info().channels);
        while (reader.read(block) > 0) {
            task.report(reader.fractionRead());
        }
    }
    return reader.flaws();
}

AudioBuffer readAudio(const QString& path, const Task& task) {
    AudioReader reader(path);
    const AudioInfo& info = reader.info();
    AudioBuffer audio{info.rateHz, info.channels, {}};
    std::vector<float> block(blockLength * info.channels);
    while (const SampleCount count = reader.read(block)) {
        audio.samples.insert(audio.samples.end(), block.begin(), block.begin() + count * info.channels);
        task.report(reader.fractionRead());
    }
    reader.warnOfFlaws(task);
    return audio;
}

const QStringList& audioSuffixes() {
    static const QStringList suffixes{"wav", "wave", "w64", "rf64", "bwf",  "flac", "aif", "aiff", "aifc",
                                      "caf", "au",   "ogg", "oga",  "opus", "mp3",  "mp2", "m4a",  "m4b",
                                      "aac", "wma",  "wv",  "ape",  "ac3",  "mka",  "mp4", "m4v",  "mov",
                                      "mkv", "webm", "avi", "wmv",  "mpg",  "mts"};
    return suffixes;
}

bool hasAudioSuffix(const QString& path) {
    return audioSuffixes().contains(QFileInfo(path).suffix().toLower());
}

} // namespace flamlab
