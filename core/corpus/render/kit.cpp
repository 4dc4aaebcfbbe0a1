#include "core/corpus/render/kit.h"

#include "core/audio/biquad.h"
#include "core/audio/levels.h"
#include "core/base/units.h"
#include "core/corpus/render/timbre.h"
#include "core/labels/velocity.h"

namespace flamlab::render {
namespace {

using enum Piece;

/// Velocity layers from soft to hard, each with its attack at Sample::leadSamples.
struct Voice {
    std::vector<Sound> layers;
    double gain = 1;
};

/// Picks and shapes a voice for each note when it is first struck.
class Kit {
public:
    Kit(const Library& library, const ClassMap& classMap, bool varied, Random& random)
        : m_library(library), m_classMap(classMap), m_varied(varied), m_random(random),
          m_loyalty(varied && random.chance(0.7) ? 0.15 : 1),
          m_overheads{random.logUniform(500, 4000), random.chance(0.4) ? random.uniform(-22, -5) : 0} {}

    /// It has no layers where the library has nothing of the stroke's class.
    const Voice& voiceFor(const Stroke& stroke) {
        if (stroke.piece == Tom && drumOf(stroke, m_classMap) == kindOf({}, Articulation::MiddleTom).drum) {
            return tomFor(stroke);
        }
        const bool onePerNote = stroke.piece == Tom || stroke.piece == Crash || stroke.piece == Percussion;
        const auto [entry, isNew] = m_voices.try_emplace({stroke.piece, onePerNote ? stroke.note : 0});
        if (isNew) {
            entry->second = build(stroke);
        }
        return entry->second;
    }

private:
    /// One-shots seldom say which tom they are, so three are ranked by their pitch.
    const Voice& tomFor(const Stroke& stroke) {
        constexpr double leastInterval = 1.17;
        const auto pitchHz = [](const Voice& tom) { return tom.layers.empty() ? 0 : pitchHzOf(tom.layers.back()); };
        if (m_toms.empty()) {
            m_toms = {build(stroke), build(stroke), build(stroke)};
            std::ranges::stable_sort(m_toms, {}, pitchHz);
            const double lowering = std::min(1.0, pitchHz(m_toms[1]) / leastInterval / pitchHz(m_toms[0]));
            const double raising = std::max(1.0, pitchHz(m_toms[1]) * leastInterval / pitchHz(m_toms[2]));
            std::ranges::for_each(m_toms[0].layers, [&](Sound& layer) { layer = retuned(layer, lowering); });
            std::ranges::for_each(m_toms[2].layers, [&](Sound& layer) { layer = retuned(layer, raising); });
        }
        const Articulation which = m_classMap.articulationFor(QString::number(stroke.note));
        return m_toms[which == Articulation::FloorTom ? 0 : which == Articulation::HighTom ? 2 : 1];
    }

    /// Favours the kits with many one-shots, which are the acoustic ones. Toms, hi-hats and cymbals come in families.
    const SampleSet& chooseSet(const std::vector<const SampleSet*>& sets, const QString& drum) {
        QString& family = m_families[drum];
        const QString wanted = !family.isEmpty() && m_random.chance(0.8) ? family
                               : m_random.chance(m_loyalty)              ? m_home
                                                                         : QString();
        auto chosen = std::ranges::find(sets, wanted, &SampleSet::kit);
        if (chosen == sets.end()) {
            const auto weight = [](const SampleSet* set) { return std::pow(set->samples.size(), 0.7); };
            double left =
                m_random.uniform() * std::transform_reduce(sets.begin(), sets.end(), 0.0, std::plus{}, weight);
            chosen = std::find_if(sets.begin(), sets.end() - 1,
                                  [&](const SampleSet* set) { return (left -= weight(set)) < 0; });
        }
        family = drum == otherDrum ? QString() : (*chosen)->kit;
        m_home = m_home.isEmpty() ? family : m_home;
        return **chosen;
    }

    /// A one-shot and those most like it, which are other strokes on the same drum.
    std::vector<const Sample*> chooseLayers(const SampleSet& set, std::size_t most) {
        constexpr float sameDrumDb = 6;
        const Sample& first = m_random.pick(set.samples);
        std::vector<const Sample*> layers;
        for (const Sample& sample : set.samples) {
            if (sample.distanceDb(first) < sameDrumDb) {
                layers.push_back(&sample);
            }
        }
        std::ranges::stable_sort(layers, {}, [&](const Sample* sample) { return sample->distanceDb(first); });
        layers.resize(std::min(layers.size(), most));
        std::ranges::stable_sort(layers, {}, &Sample::brightnessDb);
        return layers;
    }

    static Sound retuned(const Sound& original, double speed) {
        const Sound sound = varispeed(original, speed, samplesIn(4));
        Sound aligned(sound.size());
        mixInto(aligned, sound, std::lround(Sample::leadSamples * (1 - 1 / speed)));
        fadeOut(aligned, 0.02);
        return aligned;
    }

    Voice build(const Stroke& stroke) {
        const std::vector<const SampleSet*> sets = m_library.setsFor(drumOf(stroke, m_classMap), stroke.piece);
        if (sets.empty()) {
            return {};
        }
        const Character character = characterOf(stroke.piece);
        const auto randomSpeed = [&] {
            const double first = m_random.uniform();
            return ratioFromCents(
                std::lerp(character.lowestCents, character.highestCents, (first + m_random.uniform()) / 2));
        };
        const double speed = m_varied ? randomSpeed() : 1;
        Voice voice{{}, gainFromDb(character.levelDb + (m_varied ? m_random.normal(0, character.levelSpreadDb) : 0))};
        for (const Sample* sample : chooseLayers(chooseSet(sets, sets.front()->drum), stroke.piece == Crash ? 2 : 4)) {
            voice.layers.push_back(m_varied ? retuned(sample->sound, speed) : sample->sound);
        }
        if (m_varied) {
            Sound blend;
            if (m_random.chance(0.35) && stroke.piece != Tom) {
                const Sample& other = m_random.pick(m_random.pick(sets)->samples);
                blend = retuned(other.sound, randomSpeed());
            }
            const std::uint64_t seed = m_random.bits();
            for (Sound& layer : voice.layers) {
                Random sameForEachLayer(seed);
                reshape(layer, blend, stroke.piece, m_overheads, sameForEachLayer);
            }
        }
        return voice;
    }

    const Library& m_library;
    const ClassMap& m_classMap;
    bool m_varied;
    Random& m_random;
    /// The chance that a piece comes from the home kit, which is the first one chosen.
    double m_loyalty;
    Overheads m_overheads;
    QString m_home;
    std::map<QString, QString> m_families;
    std::map<std::pair<Piece, int>, Voice> m_voices;
    /// From low to high.
    std::vector<Voice> m_toms;
};

/// The gain, up to four, that lets a stroke at `start` be heard above what still rings. Labels on strokes that nobody
/// can hear would teach a network to guess.
double gainToBeHeard(std::span<const float> stroke, std::span<const float> track, SampleCount start) {
    const SampleCount length = samplesIn(0.025);
    if (start < 2 * length || start > std::ssize(track) || std::ssize(stroke) < length) {
        return 1;
    }
    const auto highsOf = [&](std::span<const float> sound) {
        Sound slopes(length);
        std::adjacent_difference(sound.begin(), sound.begin() + length, slopes.begin());
        return rmsOf(std::span(slopes).subspan(1));
    };
    return std::clamp(0.7 * highsOf(track.subspan(start - 2 * length)) / (highsOf(stroke) + 1e-9), 1.0, 4.0);
}

/// The snare's wires rattle along with the kick and the toms, which is no snare hit.
Sound wireRattle(const Voice& snare, Random& random) {
    Sound rattle = snare.layers.empty() ? Sound() : snare.layers.front();
    Biquad::highPass(1500, rateHz).filter(rattle);
    for (std::size_t index = 0; index < std::min<std::size_t>(rattle.size(), samplesIn(0.03)); ++index) {
        rattle[index] *= std::pow(static_cast<double>(index) / samplesIn(0.03), 2);
    }
    amplify(rattle, snare.gain * gainFromDb(random.uniform(-32, -16)));
    return rattle;
}

/// When the next stroke that stops this one's ringing comes, or none.
std::optional<double> dampedAt(std::span<const Stroke> fromThisOn, bool& abruptly) {
    const Stroke& stroke = fromThisOn.front();
    int restrikes = 0;
    for (const Stroke& later : fromThisOn.subspan(1, std::min<std::size_t>(fromThisOn.size() - 1, 64))) {
        abruptly = isHat(stroke.piece) && isHat(later.piece) && later.piece != OpenHat;
        const int ringsThrough = stroke.piece == Ride || stroke.piece == Crash ? 5 : stroke.piece == OpenHat ? 3 : 1;
        if (abruptly || (later.note == stroke.note && ++restrikes > ringsThrough)) {
            return later.seconds - stroke.seconds;
        }
    }
    return std::nullopt;
}

int stemOf(Piece piece) {
    const Piece soundsLike = piece == SideStick || piece == Clap ? Snare : piece;
    const auto index = standardDrums().indexOf(std::ranges::find(drumKinds(), soundsLike, &DrumKind::piece)->drum);
    return index < 0 ? bandStem : static_cast<int>(index);
}

DrumTrack play(const Performance& performance, const Library& library, const ClassMap& classMap, bool varied,
               double metalDb, Random& random) {
    Kit kit(library, classMap, varied, random);
    const double dynamics = varied ? random.uniform(0.6, 1.7) : velocityCurve;
    const double ghostBodyHz = varied && random.chance(0.4) ? random.logUniform(250, 1000) : 0;
    const double hatLooseness = varied && random.chance(0.5) ? random.uniform(0.2, 1) : 0;
    const double chokeSeconds = varied ? random.logUniform(0.008, 0.04) : 0.015;
    const Sound rattle =
        varied && random.chance(0.4) ? wireRattle(kit.voiceFor({0, Snare, usualNoteOf(Snare)}), random) : Sound();
    DrumTrack track(performance.seconds);
    for (std::span strokes(performance.strokes); !strokes.empty(); strokes = strokes.subspan(1)) {
        const Stroke& stroke = strokes.front();
        const Voice& voice = kit.voiceFor(stroke);
        if (voice.layers.empty()) {
            continue;
        }
        const double force = stroke.velocity / 127.0;
        const double layer =
            std::clamp(force + (varied ? random.normal(0, 0.25) : 0), 0.0, 0.999) * voice.layers.size();
        Sound sound = voice.layers[static_cast<std::size_t>(layer)];
        bool abruptly = false;
        if (const std::optional<double> seconds = dampedAt(strokes, abruptly)) {
            dampen(sound, *seconds + 0.004, abruptly ? chokeSeconds : 0.06);
        }
        if (isHat(stroke.piece) &&
            random.chance(stroke.piece == OpenHat ? hatLooseness / 2 : hatLooseness)) { // The foot's pressure wavers.
            dampen(sound, 0.01, characterOf(stroke.piece).shortestDecaySeconds * random.logUniform(2, 15));
        }
        if (stroke.piece == Snare && force < 0.45 && ghostBodyHz > 0) { // A ghost note is mostly wires.
            Biquad::highPass(ghostBodyHz, rateHz, 0.5).filter(sound);
        }
        const bool metal = isMetal(stroke.piece);
        const double strength = std::pow(force, dynamics) * gainFromDb(varied ? random.normal(0, metal ? 1.8 : 1) : 0);
        const SampleCount start = samplesIn(stroke.seconds) - Sample::leadSamples;
        if (varied) {
            sound = humanise(sound, force, random);
        }
        amplify(sound, strength * voice.gain * gainFromDb(metal ? metalDb : 0));
        const double lift = varied && isCymbal(stroke.piece) ? gainToBeHeard(sound, track.sound, start) : 1;
        for (Sound* const mix : {&track.sound, &track.sources[stemOf(stroke.piece)]}) {
            mixInto(*mix, sound, start, lift);
            if (stroke.piece == Kick || stroke.piece == Tom) {
                mixInto(*mix, rattle, start, strength);
            }
        }
        constexpr double stillAnAttackSeconds = 0.008;
        if (!stroke.isGrace && stroke.seconds > -stillAnAttackSeconds && stroke.seconds < performance.seconds) {
            track.onsets.push_back({std::max(0.0, stroke.seconds),
                                    {},
                                    QString::number(stroke.note),
                                    velocityOfLevel(std::log(strength * lift))});
        }
    }
    classMap.classify(track.onsets);
    return track;
}

} // namespace

DrumTrack playPlainly(const Performance& performance, const Library& library, const ClassMap& classMap,
                      Random& random) {
    return play(performance, library, classMap, false, 0, random);
}

DrumTrack playVaried(const Performance& performance, const Library& library, const ClassMap& classMap, double metalDb,
                     Random& random) {
    return play(performance, library, classMap, true, metalDb, random);
}

} // namespace flamlab::render
