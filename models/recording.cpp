#include "models/recording.h"

#include "core/features/peak_pyramid.h"
#include "models/sample_store.h"

#include <array>
#include <future>
#include <numbers>
#include <numeric>

namespace flamlab {
namespace {

/// The waveform's finest summary. Columns narrower than two of these are drawn from the samples.
constexpr SampleCount bucketLength = 64;
constexpr SampleCount batchLength = 16 * SampleStore::blockLength;
constexpr std::size_t mcmsValues = valuesPerFrame(FeatureKind::Mcms);
/// A damaged header may declare any length.
constexpr double longestReservationSeconds = 4 * 3600;

/// A row of the waveform's pyramid, which keeps maxima: so the minimum is stored negated.
enum WaveValue : std::size_t { NegatedMinimum, Maximum, Rms, WaveValueCount };

WaveColumn summaryOf(std::span<const float> samples) {
    // Independent lanes, which the compiler can vectorise.
    constexpr std::size_t lanes = 8;
    std::array<float, lanes> low{};
    std::array<float, lanes> high{};
    std::array<float, lanes> power{};
    low.fill(samples.front());
    high.fill(samples.front());
    const auto take = [&](std::size_t lane, float sample) {
        low[lane] = std::min(low[lane], sample);
        high[lane] = std::max(high[lane], sample);
        power[lane] += sample * sample;
    };
    std::size_t index = 0;
    for (; index + lanes <= samples.size(); index += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            take(lane, samples[index + lane]);
        }
    }
    for (; index < samples.size(); ++index) {
        take(0, samples[index]);
    }
    return {std::ranges::min(low), std::ranges::max(high),
            std::sqrt(std::reduce(power.begin(), power.end()) / samples.size())};
}

std::uint8_t byteOf(float logMagnitude) {
    constexpr float dbPerNeper = 20 / std::numbers::ln10_v<float>;
    constexpr float stepsPerDb = 255 / (Recording::mcmsTopDb - Recording::mcmsBottomDb);
    const float steps = (logMagnitude * dbPerNeper - Recording::mcmsBottomDb) * stepsPerDb + 0.5F;
    return static_cast<std::uint8_t>(std::min(255.0F, std::max(0.0F, steps)));
}

} // namespace

struct Recording::State {
    State(QString filePath, const AudioInfo& declared)
        : path(std::move(filePath)), rateHz(declared.rateHz), fileChannels(declared.channels),
          samples(std::make_shared<SampleStore>(path, declared)), info(declared),
          wave(WaveValueCount, reservedSeconds() * rateHz / bucketLength),
          mcms(mcmsValues, reservedSeconds() * framesPerSecond) {}

    [[nodiscard]] double reservedSeconds() const { return std::min(info.seconds() + 1, longestReservationSeconds); }

    /// `next` gives consecutive blocks, then an empty one.
    void fill(const std::function<std::span<const float>()>& next, const Task& task) {
        MonoMixer mixer(fileChannels);
        FeatureExtractor extractor(FeatureKind::Mcms, rateHz, [this](std::span<const float> v) { addFrames(v); });
        // One batch is analysed while the next is decoded, so that no core waits for the decoder.
        std::vector<float> batch;
        std::future<void> analysis = std::async(std::launch::deferred, [] {});
        for (std::span<const float> block = next(); !block.empty(); block = next()) {
            const std::span<const float> mono = mixer.mix(block);
            samples->append(block, mono);
            addWave(mono);
            batch.insert(batch.end(), mono.begin(), mono.end());
            if (std::ssize(batch) >= batchLength) {
                analysis.get();
                analysis = std::async(std::launch::async,
                                      [&extractor, full = std::exchange(batch, {})] { extractor.push(full); });
                batch.reserve(batchLength);
            }
            task.report(static_cast<double>(loadedLength) / info.length);
        }
        analysis.get();
        extractor.push(batch);
        extractor.finish();
        const std::scoped_lock lock(mutex);
        info.length = loadedLength;
        loaded = true;
    }

    void addWave(std::span<const float> mono) {
        std::vector<float> rows;
        for (SampleCount start = 0; start < std::ssize(mono); start += bucketLength) {
            const WaveColumn row = summaryOf(mono.subspan(start, std::min(bucketLength, std::ssize(mono) - start)));
            rows.insert(rows.end(), {-row.minimum, row.maximum, row.rms});
        }
        const std::scoped_lock lock(mutex);
        wave.append(rows);
        peak = std::max(peak, std::ranges::max(rows));
        loadedLength += std::ssize(mono);
        info.length = std::max(info.length, loadedLength);
    }

    void addFrames(std::span<const float> values) {
        std::vector<std::uint8_t> bytes(values.size());
        std::ranges::transform(values, bytes.begin(), [](float value) { return byteOf(value); });
        const std::uint8_t largest = std::accumulate(bytes.begin(), bytes.end(), mcmsPeak,
                                                     [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
        const std::scoped_lock lock(mutex);
        mcms.append(bytes);
        mcmsPeak = largest;
    }

    [[nodiscard]] AudioBuffer excerpt(TimeSpan span, int channels) const {
        const SampleCount start = std::llround(span.startSeconds * rateHz);
        const SampleCount length = std::max<SampleCount>(0, std::llround(span.endSeconds * rateHz) - start);
        AudioBuffer audio{rateHz, channels, std::vector<float>(length * channels)};
        samples->read(start, channels, audio.samples);
        return audio;
    }

    const QString path;
    const int rateHz;
    const int fileChannels;
    const std::shared_ptr<SampleStore> samples;
    std::unique_ptr<AudioReader> reader;

    /// Guards the rest, which only loading changes.
    mutable std::mutex mutex;
    AudioInfo info;
    PeakPyramid<float> wave;
    PeakPyramid<std::uint8_t> mcms;
    SampleCount loadedLength = 0;
    bool loaded = false;
    /// What loading has warned of, which need not be said again at each prediction.
    QString flawMessage;
    float peak = 0;
    std::uint8_t mcmsPeak = 0;
};

Recording::Recording(const QString& path) {
    auto reader = std::make_unique<AudioReader>(path);
    m_state = std::make_unique<State>(path, reader->info());
    m_state->reader = std::move(reader);
}

Recording::Recording(const AudioBuffer& audio, const Task& task)
    : m_state(std::make_unique<State>(QString(),
                                      AudioInfo{audio.rateHz, audio.channels, audio.length(), SampleFormat::Float32})) {
    std::span<const float> left = audio.samples;
    const auto next = [&] {
        const auto block = left.first(std::min<std::size_t>(left.size(), SampleStore::blockLength * audio.channels));
        left = left.subspan(block.size());
        return block;
    };
    m_state->fill(next, task);
}

Recording::~Recording() = default;

void Recording::load(const Task& task) {
    const std::unique_ptr<AudioReader> reader = std::move(m_state->reader);
    const int channels = m_state->fileChannels;
    std::vector<float> block(SampleStore::blockLength * channels);
    m_state->fill([&] { return std::span<const float>(block).first(reader->read(block) * channels); }, task);
    reader->warnOfFlaws({.onWarning = [&](const Warning& warning) {
        task.onWarning(warning);
        const std::scoped_lock lock(m_state->mutex);
        m_state->flawMessage = warning.message;
    }});
}

const QString& Recording::path() const {
    return m_state->path;
}

AudioInfo Recording::info() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->info;
}

SampleCount Recording::loadedLength() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->loadedLength;
}

bool Recording::isLoaded() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->loaded;
}

float Recording::peak() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->peak;
}

std::uint8_t Recording::mcmsPeak() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->mcmsPeak;
}

int Recording::channels() const {
    return m_state->fileChannels == 2 ? 2 : 1;
}

void Recording::read(SampleCount start, std::span<float> interleaved) const {
    m_state->samples->read(start, channels(), interleaved);
}

void Recording::readMono(SampleCount start, std::span<float> mono) const {
    m_state->samples->read(start, 1, mono);
}

AudioBuffer Recording::excerpt(TimeSpan span) const {
    return m_state->excerpt(span, channels());
}

AudioBuffer Recording::monoExcerpt(TimeSpan span) const {
    return m_state->excerpt(span, 1);
}

FrameSource Recording::frames(FeatureKind kind) const {
    if (!path().isEmpty()) {
        const std::scoped_lock lock(m_state->mutex);
        return [frames = framesOfFile(path(), kind), known = m_state->flawMessage](const Task& task) {
            const auto warnIfNew = [known, warn = task.onWarning](const Warning& warning) {
                if (warning.message != known) {
                    warn(warning);
                }
            };
            return frames({task.stop, task.onProgress, warnIfNew});
        };
    }
    const auto stored = [](std::shared_ptr<SampleStore> samples, SampleCount length, Task task) static -> Blocks {
        for (SampleCount start = 0; start < length; start += SampleStore::blockLength) {
            std::vector<float> mono(std::min(SampleStore::blockLength, length - start));
            samples->read(start, 1, mono);
            co_yield mono;
            task.report(static_cast<double>(start) / length);
        }
    };
    return [stored, samples = m_state->samples, sound = info(), kind](const Task& task) {
        return framesOfSound(stored(samples, sound.length, task), sound.rateHz, kind);
    };
}

std::vector<WaveColumn> Recording::waveColumns(TimeSpan span, int count) const {
    std::vector<WaveColumn> columns(count);
    const double first = span.startSeconds * m_state->rateHz;
    const double step = span.seconds() * m_state->rateHz / count;
    if (step >= 2 * bucketLength) {
        std::vector<float> rows(count * WaveValueCount);
        const std::scoped_lock lock(m_state->mutex);
        m_state->wave.summarise(first / bucketLength, step / bucketLength, 0, rows);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const float* row = &rows[index * WaveValueCount];
            columns[index] = {-row[NegatedMinimum], row[Maximum], row[Rms]};
        }
        return columns;
    }
    const auto border = [&](int index) { return static_cast<SampleCount>(std::ceil(first + index * step)); };
    std::vector<float> mono(border(count) - border(0) + 1);
    readMono(border(0), mono);
    for (int index = 0; index < count; ++index) {
        const SampleCount length = std::max<SampleCount>(1, border(index + 1) - border(index));
        columns[index] = summaryOf(std::span(mono).subspan(border(index) - border(0), length));
    }
    return columns;
}

std::vector<std::uint8_t> Recording::mcmsColumns(TimeSpan span, int count) const {
    std::vector<std::uint8_t> columns(count * mcmsValues);
    const double first = span.startSeconds * framesPerSecond;
    const double step = span.seconds() * framesPerSecond / count;
    const std::scoped_lock lock(m_state->mutex);
    if (step >= 1) {
        m_state->mcms.summarise(first + 0.5, step, 0, columns); // A frame reaches half a hop to each side of its time.
        return columns;
    }
    const double firstFrame = std::floor(first);
    std::vector<std::uint8_t> frames((static_cast<std::size_t>(count * step) + 3) * mcmsValues);
    m_state->mcms.summarise(firstFrame, 1, 0, frames);
    for (int index = 0; index < count; ++index) {
        const double position = first - firstFrame + (index + 0.5) * step;
        const std::uint8_t* before = &frames[static_cast<std::size_t>(position) * mcmsValues];
        const auto weight = static_cast<std::uint16_t>((position - std::floor(position)) * 256);
        std::transform(before, before + mcmsValues, before + mcmsValues, &columns[index * mcmsValues],
                       [weight](std::uint8_t a, std::uint8_t b) { return (a * (256 - weight) + b * weight) >> 8; });
    }
    return columns;
}

} // namespace flamlab
