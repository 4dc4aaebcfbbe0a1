#include "core/corpus/render/timbre.h"

#include "core/audio/biquad.h"
#include "core/audio/levels.h"
#include "core/base/units.h"
#include "core/features/fft.h"

#include <complex>

namespace flamlab::render {
namespace {

using enum Piece;

/// A softer or harder beater.
void scaleAttack(Sound& sound, double gain, double decaySeconds) {
    const double decaySamples = decaySeconds * rateHz;
    for (std::size_t index = 0; index < std::min<std::size_t>(sound.size(), 6 * decaySamples); ++index) {
        sound[index] *= 1 + (gain - 1) * std::exp(-static_cast<double>(index) / decaySamples);
    }
}

Sound whiteNoise(double seconds, Random& random) {
    Sound noise(samplesIn(seconds));
    std::ranges::generate(noise, [&] { return random.uniform(-1, 1); });
    return noise;
}

void addFromAttack(Sound& sound, const Sound& addition) {
    sound.resize(std::max(sound.size(), addition.size() + Sample::leadSamples));
    mixInto(sound, addition, Sample::leadSamples);
}

/// A drum machine's burst of bright noise.
void addClick(Sound& sound, Random& random) {
    Sound click = whiteNoise(0.2, random);
    Biquad::highPass(random.logUniform(500, 6000), rateHz, 0.5).filter(click);
    setRms(click, gainFromDb(random.uniform(-26, -4)));
    dampen(click, 0, random.logUniform(0.003, 0.025));
    addFromAttack(sound, click);
}

/// Two loose cymbals that go on rattling against each other: the attack's own spectrum, as an uneven, lasting noise.
void addWash(Sound& sound, Random& random) {
    constexpr double seconds = 2.5;
    const Sound attack(sound.begin(), sound.begin() + std::min(std::ssize(sound), samplesIn(0.15)));
    Sound wash = convolve(whiteNoise(seconds, random), attack);
    const double unevennessDb = random.uniform(0.5, 3.5);
    float gain = 1;
    for (std::span rest(wash); !rest.empty();) {
        const auto contact = rest.first(std::min<std::size_t>(rest.size(), samplesIn(random.logUniform(0.01, 0.08))));
        const float step = (gainFromDb(random.normal(0, unevennessDb)) - gain) / contact.size();
        for (float& sample : contact) {
            sample *= gain += step;
        }
        rest = rest.subspan(contact.size());
    }
    setRms(wash, gainFromDb(random.uniform(-9, 1)));
    dampen(wash, 0, random.logUniform(0.2, 1.5));
    fadeOut(wash, wash.size() / (4.0 * rateHz));
    addFromAttack(sound, wash);
}

/// A reverberation for one drum alone, which a gate may cut short.
void addOwnRoom(Sound& sound, Random& random) {
    sound.resize(std::max<std::size_t>(sound.size(), samplesIn(0.8)));
    reverberate(sound, random.uniform(-12, 0), random);
    if (random.chance(0.6)) {
        dampen(sound, random.logUniform(0.03, 0.25), 0.03);
    }
    fadeOut(sound, 0.2);
}

} // namespace

Character characterOf(Piece piece) {
    switch (piece) {
    case Kick:
        return {0, 4.5, -550, 450, 0.03, 45};
    case Snare:
        return {-1, 4, -400, 400, 0.04, 130};
    case ClosedHat:
        return {-17, 4.5, -400, 300, 0.02, 300};
    case OpenHat:
        return {-13, 4, -450, 300, 0.15, 300};
    case PedalHat:
        return {-19, 5, -400, 300, 0.02, 300};
    case Tom:
        return {-1, 3.5, -250, 600, 0.1, 80};
    case Crash:
        return {-11, 4, -400, 300, 0.7, 300};
    case Ride:
    case RideBell:
        return {-17, 4, -400, 400, 0.35, 300};
    case SideStick:
    case Clap:
        return {-8, 4, -400, 400, 0.02, 200};
    case Percussion:
        break;
    }
    return {-14, 5, -300, 300, 0.05, 150};
}

void reshape(Sound& layer, Sound blend, Piece piece, const Overheads& overheads, Random& random) {
    const Character character = characterOf(piece);
    if (!blend.empty() && random.chance(0.5)) {
        const double crossoverHz = character.lowestHz * random.logUniform(3, 25);
        Biquad::lowPass(crossoverHz, rateHz).filter(layer);
        Biquad::highPass(crossoverHz, rateHz).filter(blend);
    }
    layer.resize(std::max(layer.size(), blend.size()));
    mixInto(layer, blend, 0, random.logUniform(0.4, 1.2));
    if (random.chance(0.4)) {
        dampen(layer, 0.01, character.shortestDecaySeconds * random.logUniform(1, 8));
    } else if ((piece == OpenHat || piece == Tom || piece == Kick) && random.chance(piece == Kick ? 0.2 : 0.6)) {
        const double riseSeconds = piece == OpenHat ? random.logUniform(0.2, 2) : random.logUniform(0.05, 0.4);
        prolong(layer, riseSeconds, random.uniform(3, piece == OpenHat ? 26 : 12));
    }
    if (piece == OpenHat && random.chance(0.5)) {
        addWash(layer, random);
    } else if (piece == Kick && random.chance(0.2)) {
        addClick(layer, random);
    }
    if ((piece == Kick || piece == Snare) && random.chance(0.15)) {
        addOwnRoom(layer, random);
    }
    // An undamped head, or a neighbouring drum, rings on.
    if (character.lowestHz < 150 && random.chance(piece == Kick ? 0.35 : 0.25)) {
        const double radiansPerSample = 2 * std::numbers::pi * character.lowestHz * random.logUniform(1, 3) / rateHz;
        const double decaySamples = random.logUniform(0.06, piece == Kick ? 0.6 : 0.35) * rateHz;
        Sound ring(static_cast<std::size_t>(6 * decaySamples));
        const std::complex<double> turn = std::polar(std::exp(-1 / decaySamples), radiansPerSample);
        std::complex<double> mode = random.logUniform(0.08, 0.8);
        for (float& sample : ring) {
            sample = (mode *= turn).imag();
        }
        addFromAttack(layer, ring);
    }
    if (random.chance(0.3)) {
        const double gain = random.logUniform(0.3, 2.5);
        scaleAttack(layer, gain, random.logUniform(0.003, 0.02));
    }
    if (random.chance(0.45)) {
        addSpill(layer, random);
    }
    equalise(layer, 3, character.lowestHz, 14000, 5, random);
    // Metal is far darker in a room than in a sample, while engineers brighten the drums until they click.
    if (isMetal(piece)) {
        shelveHighs(layer, overheads.cornerHz, overheads.highsDb + random.normal(0, 3));
    } else if (random.chance(0.3)) {
        const double cornerHz = random.logUniform(500, 4000);
        shelveHighs(layer, cornerHz, random.uniform(4, piece == Kick ? 26 : 18));
    }
    if (random.chance(0.25)) {
        Biquad::highPass(character.lowestHz * random.logUniform(0.6, character.lowestHz < 200 ? 2 : 10), rateHz)
            .filter(layer);
    }
    if (random.chance(0.15)) {
        Biquad::lowPass(std::min(12000.0, character.lowestHz * random.logUniform(15, 80)), rateHz).filter(layer);
    }
    if (random.chance(0.15)) {
        saturate(layer, random.logUniform(1, 5));
    }
    amplify(layer, 1 / (1e-9 + rmsOf(std::span(layer).first(std::min<std::size_t>(layer.size(), samplesIn(0.05))))));
}

double pitchHzOf(const Sound& sound) {
    constexpr int size = 1 << 14;
    constexpr double binHz = static_cast<double>(rateHz) / size;
    RealFft fft(size);
    mixInto(fft.samples(), sound, 0);
    fadeOut(fft.samples(), size / static_cast<double>(rateHz));
    fft.forward();
    const auto bins = fft.bins().subspan(std::lround(50 / binHz), std::lround(400 / binHz));
    const auto strongest = std::ranges::max_element(bins, {}, [](std::complex<float> bin) { return std::norm(bin); });
    return binHz * static_cast<double>(&*strongest - fft.bins().data());
}

Sound humanise(const Sound& layer, double force, Random& random) {
    const float smoothing = std::clamp(0.75 * (0.85 - force) + random.normal(0, 0.08), 0.0, 0.7);
    Sound sound = varispeed(layer, ratioFromCents(random.normal(0, 9)), std::ssize(layer));
    for (std::size_t index = sound.size(); index-- > 2;) {
        sound[index] = std::lerp(sound[index], 0.5F * (sound[index] + sound[index - 2]), smoothing);
    }
    // Where the stick lands decides which partials ring.
    const SampleCount delay = samplesIn(random.logUniform(0.0001, 0.002));
    mixInto(sound, Sound(sound), delay, random.normal(0, 0.18));
    scaleAttack(sound, gainFromDb(random.normal(0, 1.5)), 0.006);
    return sound;
}

} // namespace flamlab::render
