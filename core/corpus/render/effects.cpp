#include "core/corpus/render/effects.h"

#include "core/audio/biquad.h"
#include "core/audio/levels.h"
#include "core/audio/products.h"
#include "core/base/units.h"
#include "core/features/fft.h"

namespace flamlab::render {
namespace {

/// Sample by sample, so that the processor can overlap the filters' work.
void filterInSeries(std::span<float> sound, std::span<Biquad> filters) {
    for (float& sample : sound) {
        for (Biquad& filter : filters) {
            sample = filter(sample);
        }
    }
}

/// Early reflections, then a tail whose highs die first.
Sound roomResponse(Random& random) {
    const double reverberationSeconds = random.logUniform(0.15, 2.0);
    const auto delay = samplesIn(random.uniform(0.003, 0.025));
    Sound response(delay + samplesIn(0.7 * reverberationSeconds));
    Biquad lows = Biquad::lowPass(random.logUniform(1500, 6000), rateHz);
    const double lowDecay = gainFromDb(-60 / (reverberationSeconds * rateHz));
    const double highDecay = std::pow(lowDecay, random.uniform(1.2, 3));
    double lowLevel = 1;
    double highLevel = random.uniform(0.3, 1);
    for (float& sample : std::span(response).subspan(delay)) {
        const float noise = random.uniform(-1, 1);
        sample = lows(noise) * (lowLevel *= lowDecay) + 0.7 * noise * (highLevel *= highDecay);
    }
    for (int reflection = 0; reflection < 8; ++reflection) {
        response[delay + random.index(samplesIn(0.04))] += random.normal(0, 5);
    }
    Biquad::highPass(random.logUniform(30, 300), rateHz).filter(response);
    return response;
}

} // namespace

Sound varispeed(std::span<const float> sound, double speed, std::int64_t length) {
    if (speed == 1) {
        return {sound.begin(), sound.begin() + std::min<std::int64_t>(length, std::ssize(sound))};
    }
    Sound result(std::clamp<std::int64_t>(static_cast<std::int64_t>((std::ssize(sound) - 3) / speed), 0, length));
    for (std::int64_t index = 0; index < std::ssize(result); ++index) {
        const double position = index * speed;
        const auto whole = static_cast<std::int64_t>(position);
        const float part = position - whole;
        const float before = sound[std::max<std::int64_t>(whole - 1, 0)];
        const float here = sound[whole];
        const float next = sound[whole + 1];
        const float after = sound[whole + 2];
        const float cubic = 3 * (here - next) + after - before;
        const float square = 2 * before - 5 * here + 4 * next - after;
        result[index] = here + 0.5F * part * (next - before + part * (square + part * cubic));
    }
    return result;
}

Sound convolve(std::span<const float> sound, const Sound& response) {
    const int size = static_cast<int>(std::bit_ceil(2 * response.size()));
    const std::size_t step = size - response.size();
    RealFft fft(size);
    std::ranges::copy(response, fft.samples().begin());
    fft.forward();
    const std::vector transfer(fft.bins().begin(), fft.bins().end());
    Sound result(sound.size());
    for (std::size_t start = 0; start < sound.size(); start += step) {
        const auto block = sound.subspan(start, std::min(step, sound.size() - start));
        std::fill(std::ranges::copy(block, fft.samples().begin()).out, fft.samples().end(), 0.0F);
        fft.forward();
        multiplyInto(fft.bins(), transfer, fft.bins().begin());
        fft.inverse();
        mixInto(result, fft.samples(), static_cast<SampleCount>(start), 1.0F / size);
    }
    return result;
}

void fadeOut(std::span<float> sound, double seconds) {
    const auto tail = sound.last(std::min<std::size_t>(sound.size(), samplesIn(seconds)));
    const int length = static_cast<int>(tail.size());
    for (int index = 0; index < length; ++index) {
        const float left = 1 - static_cast<float>(index) / length;
        tail[index] *= left * left;
    }
}

void dampen(Sound& sound, double afterSeconds, double decaySeconds) {
    constexpr double timeConstants = 8;
    sound.resize(std::min<std::size_t>(sound.size(), samplesIn(afterSeconds + timeConstants * decaySeconds)));
    const float decay = std::exp(-1 / (decaySeconds * rateHz));
    float level = 1;
    for (std::size_t index = samplesIn(afterSeconds); index < sound.size(); ++index) {
        sound[index] *= level *= decay;
    }
}

void prolong(std::span<float> sound, double riseSeconds, double gainDb) {
    const float finalGain = gainFromDb(gainDb);
    const float pace = 1 / (riseSeconds * rateHz);
    float gain = 1;
    for (float& sample : sound) {
        sample *= gain += pace * (finalGain - gain);
    }
}

void setRms(std::span<float> sound, double rms) {
    if (const double present = rmsOf(sound); present > 1e-9) {
        amplify(sound, rms / present);
    }
}

void equalise(std::span<float> sound, int bells, double lowHz, double highHz, double spreadDb, Random& random) {
    std::vector<Biquad> filters;
    for (int bell = 0; bell < bells; ++bell) {
        const double hz = random.logUniform(lowHz, highHz);
        const double q = random.logUniform(0.4, 2);
        filters.push_back(Biquad::bell(hz, rateHz, q, gainFromDb(random.normal(0, spreadDb))));
    }
    filterInSeries(sound, filters);
}

void limitBand(std::span<float> sound, double highestHz) {
    constexpr int butterworthOrder = 20;
    std::vector<Biquad> filters;
    for (int pole = 1; pole < butterworthOrder; pole += 2) {
        filters.push_back(
            Biquad::lowPass(highestHz, rateHz, 0.5 / std::cos(pole * std::numbers::pi / (2 * butterworthOrder))));
    }
    filterInSeries(sound, filters);
}

void shelveHighs(std::span<float> sound, double cornerHz, double gainDb) {
    const float pace = 1 - std::exp(-2 * std::numbers::pi * cornerHz / rateHz);
    const float gain = gainFromDb(gainDb);
    float lows = 0;
    for (float& sample : sound) {
        lows += pace * (sample + 1e-15F - lows); // The constant keeps denormal numbers away.
        sample = lows + gain * (sample - lows);
    }
}

void addSpill(Sound& sound, Random& random) {
    const Sound direct = sound;
    const double latestSeconds = random.logUniform(0.002, 0.02);
    const double strength = random.uniform(0.15, 0.55);
    for (int path = 0; path < 6; ++path) {
        mixInto(sound, direct, samplesIn(random.uniform(0.0001, latestSeconds)), random.normal(0, strength));
    }
}

void saturate(std::span<float> sound, double drive) {
    normalisePeak(sound, drive);
    for (float& sample : sound) {
        sample /= std::sqrt(1 + sample * sample);
    }
}

void compress(std::span<float> sound, Random& random) {
    constexpr int block = 16;
    const auto smoothing = [](double seconds) { return 1 - std::exp(-block / (seconds * rateHz)); };
    const double threshold = peakOf(sound) * gainFromDb(random.uniform(-28, -6)) + 1e-9;
    const double slope = 1 / random.uniform(2, 8) - 1;
    const double attack = smoothing(random.logUniform(0.0005, 0.03));
    const double release = smoothing(random.logUniform(0.04, 0.3));
    double envelope = 0;
    double gain = 1;
    for (; sound.size() >= block; sound = sound.subspan(block)) {
        const double peak = peakOf(sound.first(block));
        envelope += (peak - envelope) * (peak > envelope ? attack : release);
        const double step = (std::pow(std::max(1.0, envelope / threshold), slope) - gain) / block;
        for (float& sample : sound.first(block)) {
            sample *= gain += step;
        }
    }
    amplify(sound, gain);
}

void guitarAmplifier(std::span<float> sound, Random& random) {
    Biquad::highPass(random.logUniform(60, 500), rateHz).filter(sound);
    saturate(sound, random.logUniform(3, 150));
    const double speakerHz = random.logUniform(3000, 7500);
    Biquad cone = Biquad::lowPass(speakerHz, rateHz, 1.3);
    Biquad cloth = Biquad::lowPass(1.3 * speakerHz, rateHz);
    Biquad cabinet = Biquad::highPass(random.uniform(60, 130), rateHz, random.uniform(0.7, 2.5));
    for (float& sample : sound) {
        sample = cabinet(cloth(cone(sample)));
    }
}

void reverberate(std::span<float> sound, double wetDb, Random& random) {
    Sound wet = convolve(sound, roomResponse(random));
    setRms(wet, rmsOf(sound) * gainFromDb(wetDb));
    mixInto(sound, wet, 0);
}

void addCrackle(std::span<float> sound, double rms, Random& random) {
    const double perSecond = random.logUniform(2, 300);
    const double spreadDb = random.uniform(3, 11);
    const double widestSamples = random.logUniform(1, 60);
    Sound crackle(sound.size());
    for (int click = 0; click < 1 + perSecond * static_cast<double>(sound.size()) / rateHz; ++click) {
        Sound burst(std::lround(random.logUniform(1, widestSamples)));
        const double gain = gainFromDb(random.normal(0, spreadDb));
        std::ranges::generate(burst, [&] { return random.normal(0, gain); });
        mixInto(crackle, burst, static_cast<SampleCount>(random.index(sound.size())));
    }
    if (random.chance(0.6)) {
        Biquad::lowPass(random.logUniform(1000, 14000), rateHz).filter(crackle);
    }
    if (random.chance(0.4)) {
        Biquad::highPass(random.logUniform(100, 3000), rateHz).filter(crackle);
    }
    if (random.chance(0.75)) {
        addNoise(crackle, rmsOf(crackle) * gainFromDb(random.uniform(-30, 6)), random);
    }
    setRms(crackle, rms);
    mixInto(sound, crackle, 0);
}

void addNoise(std::span<float> sound, double rms, Random& random) {
    const float memory = random.chance(0.3) ? 0 : 1 - random.logUniform(0.005, 0.5);
    const float whiteShare = random.logUniform(0.02, 1);
    std::minstd_rand source(random.bits()); // Several times quicker than Random, and white enough.
    Sound noise(sound.size());
    float coloured = 0;
    for (float& sample : noise) {
        const float white = static_cast<float>(source()) / static_cast<float>(std::minstd_rand::max()) - 0.5F;
        coloured = memory * coloured + white;
        sample = coloured + whiteShare * white;
    }
    setRms(noise, rms);
    mixInto(sound, noise, 0);
}

} // namespace flamlab::render
