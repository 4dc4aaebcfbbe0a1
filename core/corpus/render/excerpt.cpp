#include "core/corpus/render/excerpt.h"

#include "core/audio/levels.h"
#include "core/augment/transform.h"
#include "core/base/units.h"
#include "core/corpus/render/band.h"
#include "core/corpus/render/kit.h"
#include "core/corpus/render/rudiments.h"
#include "core/corpus/render/tempo.h"
#include "core/features/band_analyser.h"

namespace flamlab::render {
namespace {

/// Frames × bands, through the MCMS's middle window.
std::vector<float> bandPowers(const Sound& sound) {
    thread_local BandAnalyser analyser(FeatureKind::Mcms, rateHz);
    constexpr int hop = rateHz / framesPerSecond;
    const int reach = analyser.reachSamples();
    Sound padded(sound.size() + 2 * reach);
    mixInto(padded, sound, reach);
    std::vector<float> powers((sound.size() + hop - 1) / hop * mcmsBands);
    std::array<float, valuesPerFrame(FeatureKind::Mcms)> values{};
    for (std::size_t frame = 0; frame < powers.size() / mcmsBands; ++frame) {
        if (const auto around = std::span(padded).subspan(frame * hop, 2 * reach); peakOf(around) > 0) {
            analyser.analyse(around, values);
            for (int band = 0; band < mcmsBands; ++band) {
                powers[frame * mcmsBands + band] = std::exp(2 * values[band * mcmsWindows + 1]);
            }
        }
    }
    return powers;
}

/// The drums are weighed against the band as they enter the mix. Their part is shared out by the dry sources, each
/// with a faint tail that stands for the room.
StemShares sharesOf(const DrumTrack& drums, const Sound& band) {
    constexpr float tailShare = 0.01F;
    constexpr float tailDecay = 0.9F;
    const std::vector<float> ofDrums = bandPowers(drums.sound);
    const std::vector<float> ofBand = bandPowers(band);
    std::array<std::vector<float>, stemCount> dry;
    std::ranges::transform(drums.sources, dry.begin(), bandPowers);
    std::array<std::array<float, stemCount>, mcmsBands> tails{};
    StemShares shares(ofDrums.size() * stemCount);
    for (std::size_t cell = 0; cell < ofDrums.size(); ++cell) {
        std::array<float, stemCount> powers{};
        for (int stem = 0; stem < stemCount; ++stem) {
            float& tail = tails[cell % mcmsBands][stem];
            tail = std::max({tail * tailDecay, tailShare * dry[stem][cell], 1e-20F});
            powers[stem] = dry[stem][cell] + tail;
        }
        const float drumShare = ofDrums[cell] / (ofDrums[cell] + ofBand[cell] + 1e-20F);
        const float scale = drumShare / std::reduce(powers.begin(), powers.end());
        for (int stem = 0; stem < stemCount; ++stem) {
            shares[cell * stemCount + stem] =
                std::lround(255 * (powers[stem] * scale + (stem == bandStem ? 1 - drumShare : 0)));
        }
    }
    return shares;
}

/// One of the paper's transformations, within its ranges.
void applyTransformation(Take& take, Random& random) {
    AugmentSettings settings;
    switch (random.index(4)) {
    case 0:
        settings.attackGain = random.logUniform(0.3, 3);
        break;
    case 1:
        settings.noiseGain = random.logUniform(0.6, 3);
        break;
    default:
        settings.transposeCents = random.uniform(-300, 300);
        settings.timeCompensation = random.chance(0.5);
        settings.envelopeCents = random.uniform(-300, 300);
    }
    take = {augmentAudio({rateHz, 1, std::move(take.sound)}, settings).samples,
            augmentOnsets(std::move(take.onsets), settings)};
}

/// The drums and the band come from different microphones and media, so neither's highs say anything of the other's.
void colour(Sound& sound, double limitChance, Random& random) {
    if (random.chance(0.3)) {
        const double cornerHz = random.logUniform(1500, 6000);
        shelveHighs(sound, cornerHz, random.uniform(-15, -3));
    }
    if (random.chance(limitChance)) {
        limitBand(sound, random.uniform(7000, 15000));
    }
}

DrumTrack recordDrums(const Performance& performance, const Material& material, bool withBand, Random& random) {
    // Raw drum recordings can be very dark; in a mix, somebody has made the cymbals audible.
    const double metalDb = random.uniform(withBand ? -8 : -16, 3);
    DrumTrack track = random.chance(0.1)
                          ? playPlainly(performance, material.library, material.classMap, random)
                          : playVaried(performance, material.library, material.classMap, metalDb, random);
    if (random.chance(0.7)) {
        reverberate(track.sound, random.uniform(-24, -3), random);
    }
    if (random.chance(0.45)) {
        compress(track.sound, random);
    }
    if (random.chance(0.15)) {
        saturate(track.sound, random.logUniform(1, 5));
    }
    colour(track.sound, withBand ? 0.25 : 0, random);
    setRms(track.sound, 1);
    return track;
}

Take produceSoundCheck(const Material& material, double seconds, Random& random) {
    const Performance performance{seconds, soundCheck(seconds, random)};
    DrumTrack track = random.chance(0.5) ? playPlainly(performance, material.library, material.classMap, random)
                                         : recordDrums(performance, material, false, random);
    return {std::move(track.sound), std::move(track.onsets), BeatGrid()};
}

Take produceMusic(const Material& material, double seconds, bool withShares, Random& random) {
    Performance performance = varyExcerpt(*random.pick(material.drumSongs), seconds, material.classMap, random);
    const bool hasBand = !material.library.instruments.empty() || !material.library.backing.empty();
    const bool withDrums = !hasBand || random.chance(0.87);
    const bool withBand = hasBand && (!withDrums || random.chance(0.72));
    DrumTrack drums = withDrums ? recordDrums(performance, material, withBand, random) : DrumTrack(seconds);
    Band band{Sound(drums.sound.size())};
    if (withBand) {
        band = playBand(performance, material.bandSongs, material.library, withDrums ? 0.8 : 0.45, random);
        colour(band.sound, 0.1, random);
        setRms(band.sound, gainFromDb(random.uniform(-7, 10)));
    }
    if (random.chance(0.06)) {
        addCrackle(band.sound, gainFromDb(random.uniform(-36, -18)), random);
    }
    Take take{drums.sound, drums.onsets, {}, withShares ? sharesOf(drums, band.sound) : StemShares()};
    if (performance.hasTrueBeats && (withDrums || band.followsGrid)) {
        take.beats = beatsOf(performance);
    }
    mixInto(take.sound, band.sound, 0);
    if (withBand && random.chance(0.35)) {
        compress(take.sound, random);
        saturate(take.sound, random.logUniform(0.5, 4));
    }
    if (!withShares && random.chance(0.12)) {
        applyTransformation(take, random);
    }
    return take;
}

} // namespace

Take produceExcerpt(const Material& material, double seconds, bool withShares, Random& random) {
    Take take;
    if (const double kind = random.uniform(); kind < 0.015) {
        take = {Sound(samplesIn(seconds)), {}, BeatGrid()};
        addCrackle(take.sound, 1, random);
    } else {
        take = kind < (seconds < 2 ? 0.6 : 0.065) ? produceSoundCheck(material, seconds, random)
                                                  : produceMusic(material, seconds, withShares, random);
    }
    if (random.chance(0.6)) {
        addNoise(take.sound, (rmsOf(take.sound) + 1e-4) * gainFromDb(random.uniform(-65, -25)), random);
    }
    // Quiet takes carry the noise of 16-bit rounding, as real ones do.
    normalisePeak(take.sound, gainFromDb(random.chance(0.1) ? random.uniform(-42, -10) : random.uniform(-8, -0.5)));
    return take;
}

} // namespace flamlab::render
