#include "core/corpus/render/band.h"

#include "core/audio/biquad.h"
#include "core/audio/levels.h"
#include "core/base/units.h"

#include <QRegularExpression>

namespace flamlab::render {
namespace {

struct Note {
    double seconds;
    double durationSeconds;
    int pitch;
    double gain;
};

using NoteList = std::vector<Note>;

/// A random instrument among those whose name matches, or else among all. General MIDI's end in "gm" and the program.
const SampleSet& instrumentLike(const QString& pattern, const Library& library, Random& random) {
    const QRegularExpression name(pattern, QRegularExpression::CaseInsensitiveOption);
    std::vector<const SampleSet*> matches;
    for (const SampleSet& instrument : library.instruments) {
        if (instrument.kit.contains(name)) {
            matches.push_back(&instrument);
        }
    }
    return matches.empty() ? random.pick(library.instruments) : *random.pick(matches);
}

Sound playSampled(const NoteList& part, const SampleSet& instrument, std::size_t length, Random& random) {
    const double releaseSeconds = random.logUniform(0.005, 0.05);
    const double tuningCents = random.uniform(-50, 50);
    Sound track(length);
    for (const Note& note : part) {
        const Sample* nearest = nullptr;
        double distance = 1e9;
        for (const Sample& sample : instrument.samples) {
            if (const double offBy = std::abs(sample.note.value_or(55) - note.pitch) + random.uniform(0, 4);
                offBy < distance) {
                distance = offBy;
                nearest = &sample;
            }
        }
        const double speed = ratioFromCents(tuningCents + 100 * ((note.pitch - nearest->note.value_or(55)) % 15));
        Sound sound = varispeed(nearest->sound, speed, samplesIn(note.durationSeconds + 8 * releaseSeconds));
        dampen(sound, note.durationSeconds, releaseSeconds);
        mixInto(track, sound, samplesIn(note.seconds), note.gain / std::sqrt(1 + peakOf(sound)));
    }
    return track;
}

/// Plucked strings, with the click of the pick and the thump of the hand that sampled notes mostly lack.
Sound playPlucked(const NoteList& part, double brightestHz, std::size_t length, Random& random) {
    const double pickHz = brightestHz * random.logUniform(0.15, 1);
    const float sustain = 1 - random.logUniform(0.002, 0.04);
    const float damping = random.uniform(0.1, 0.5);
    Sound track(length);
    for (const Note& note : part) {
        const auto period = static_cast<std::size_t>(rateHz / (440 * ratioFromCents(100 * (note.pitch - 69))));
        Sound string(period + 2 + samplesIn(note.durationSeconds + 0.06));
        Biquad pick = Biquad::lowPass(pickHz * random.uniform(0.7, 1.3), rateHz, 0.5);
        for (std::size_t index = 0; index <= period; ++index) {
            const double phase = static_cast<double>(index) / period;
            string[index] = pick(random.uniform(-0.6, 0.6) + std::min(phase / 0.2, (1 - phase) / 0.8) - 0.5);
        }
        for (std::size_t index = period + 1; index < string.size(); ++index) {
            string[index] = sustain * ((1 - damping) * string[index - period] + damping * string[index - period - 1]);
        }
        dampen(string, note.durationSeconds, 0.008);
        mixInto(track, string, samplesIn(note.seconds), note.gain);
    }
    return track;
}

/// When a player who listens to the drummer plays: on a repeating choice of sixteenths, and with some of the strokes.
std::vector<double> rhythm(const Performance& performance, double withKickChance, Random& random) {
    const std::uint64_t pattern = random.pick(
        std::array<std::uint64_t, 9>{0x5555, 0x5555, 0x1111, 0x4444, 0x1010, 0x0101, 0xFFFF, 0xD5D1, random.bits()});
    const double looseness = random.uniform(0.002, 0.014);
    const bool withKick = random.chance(withKickChance);
    std::vector<double> times;
    for (const Stroke& stroke : performance.strokes) {
        if (withKick && stroke.piece == Piece::Kick) {
            times.push_back(stroke.seconds + random.normal(0, looseness));
        }
    }
    const double share = withKick ? random.uniform(0, 0.8) : 0.95;
    for (std::size_t step = 0; step < performance.grid.size(); ++step) {
        if (((pattern >> (step % performance.barSteps() % 16)) & 1U) != 0 && random.chance(share)) {
            times.push_back(performance.grid[step] + random.normal(0, looseness));
        }
    }
    std::ranges::sort(times);
    const auto repeats = std::ranges::unique(times, [](double first, double second) { return second - first < 0.07; });
    times.erase(repeats.begin(), repeats.end());
    times.push_back(std::max(performance.seconds, performance.grid.back()) + 1);
    return times;
}

/// A bass line for a chord shape of one note, or else strumming, some of it on muted strings.
NoteList improvise(const Performance& performance, double withKickChance, int lowestPitch,
                   const std::vector<int>& shape, Random& random) {
    const std::vector<double> times = rhythm(performance, withKickChance, random);
    const auto barAt = [&](double seconds) {
        const auto next = std::ranges::upper_bound(performance.grid, seconds + 0.04);
        return (next - performance.grid.begin() + performance.barSteps() - 1) / performance.barSteps();
    };
    const double legato = random.chance(0.5) ? 1 : random.uniform(0.3, 1);
    const double changeChance = random.logUniform(0.02, shape.size() == 1 ? 1 : 0.2);
    const double mutedChance = random.chance(0.3) ? random.uniform(0.1, shape.size() == 1 ? 0.2 : 0.7) : 0;
    const double strumSeconds = random.logUniform(0.001, 0.009);
    int root = lowestPitch + static_cast<int>(random.index(14));
    NoteList part;
    for (std::size_t index = 0; index + 1 < times.size(); ++index) {
        const bool startsBar = index > 0 && barAt(times[index]) != barAt(times[index - 1]);
        root = random.chance(startsBar ? 0.8 : changeChance) ? lowestPitch + static_cast<int>(random.index(14)) : root;
        const double gain = gainFromDb(random.normal(0, 2));
        const double duration =
            random.chance(mutedChance) ? 0.008 : std::min(2.0, legato * (times[index + 1] - times[index]));
        for (std::size_t string = 0; string < shape.size(); ++string) {
            const std::size_t order = index % 2 == 0 ? string : shape.size() - 1 - string;
            part.push_back({times[index] + order * strumSeconds, duration, root + shape[string], gain});
        }
    }
    return part;
}

/// A stretch of the song's melodic parts by program, moved onto the performance's grid.
std::map<int, NoteList> borrowParts(const MidiSong& song, const std::vector<double>& grid, Random& random) {
    const double quarters = std::max(0.0, song.quartersAt(song.durationSeconds) - grid.size() / 4.0);
    const double firstQuarter = 4 * std::floor(random.uniform(0, quarters) / 4);
    const int transposition = static_cast<int>(random.index(9)) - 4;
    const double looseness = random.uniform(0, 0.01);
    std::map<int, NoteList> parts;
    for (const MidiNote& note : song.notes) {
        const double step = 4 * (note.quarters - firstQuarter);
        if (!song.isDrum(note) && step >= 0 && step < grid.size() - 1.0) {
            const auto whole = static_cast<std::size_t>(step);
            const double seconds = std::lerp(grid[whole], grid[whole + 1], step - whole) + random.normal(0, looseness);
            parts[note.program].push_back({seconds, std::clamp(note.durationSeconds, 0.04, 2.0),
                                           note.note + transposition, note.velocity / 127.0});
        }
    }
    return parts;
}

Sound playRecording(const Sound& recording, std::size_t length, Random& random) {
    const double speed = random.logUniform(0.78, 1.28);
    const auto spare = std::max<std::int64_t>(1, std::ssize(recording) - static_cast<std::int64_t>(length * speed));
    Sound sound =
        varispeed(std::span(recording).subspan(random.index(spare)), speed, static_cast<std::int64_t>(length));
    fadeOut(sound, 0.05);
    Sound track(length);
    mixInto(track, sound, static_cast<SampleCount>(random.index(length - sound.size() + 1)));
    return track;
}

/// Gives each player a sound and a place in the balance.
class Desk {
public:
    Desk(std::size_t length, Random& random) : m_mix(length), m_random(random) {}

    void add(Sound track, double levelDb, double amplifierChance) {
        if (m_random.chance(amplifierChance)) {
            guitarAmplifier(track, m_random);
        }
        equalise(track, 2, 60, 12000, 6, m_random);
        setRms(track, gainFromDb(m_random.normal(levelDb, 4)));
        if (const float peak = peakOf(track); peak > loudestPeak) {
            amplify(track, loudestPeak / peak);
        }
        mixInto(m_mix, track, 0);
    }

    Sound take() { return std::move(m_mix); }

private:
    /// Keeps a part of two or three notes from towering over the others.
    static constexpr float loudestPeak = 12;

    Sound m_mix;
    Random& m_random;
};

void addPlayers(Desk& desk, const Performance& performance, std::span<const MidiSong* const> songs,
                const Library& library, Random& random) {
    const auto length = static_cast<std::size_t>(samplesIn(performance.seconds));
    const auto play = [&](const NoteList& part, const QString& pattern, double pluckedChance, double brightestHz) {
        return random.chance(pluckedChance)
                   ? playPlucked(part, brightestHz, length, random)
                   : playSampled(part, instrumentLike(pattern, library, random), length, random);
    };
    const bool fromSong = !songs.empty() && performance.metre == Metre() && random.chance(0.5);
    if (fromSong) {
        int players = 0;
        for (const auto& [program, part] : borrowParts(*random.pick(songs), performance.grid, random)) {
            if (random.chance(0.85) && ++players <= 5) {
                const QString pattern = random.chance(0.7) ? QString("gm%1$").arg(program) : QString();
                desk.add(play(part, pattern, 0, 0), program / 8 == 4 ? 1 : -3, program / 8 == 3 ? 0.25 : 0.03);
            }
        }
    }
    if (random.chance(fromSong ? 0.25 : 0.85)) {
        const NoteList line = improvise(performance, 0.6, 27, {0}, random);
        desk.add(play(line, random.chance(0.6) ? "bass" : "gm3[2-9]$", 0.25, 2000), 1, 0.04);
    }
    static const std::vector<std::vector<int>> shapes{
        {0, 7, 12}, {0, 7}, {0, 7, 12, 16, 19, 24}, {0, 7, 12, 15, 19}, {12, 16, 19}, {19, 24, 27}, {12, 16, 22, 26}};
    for (int player = 0; player < 2 && random.chance(fromSong ? 0.2 : 0.65); ++player) {
        const NoteList chords = improvise(performance, 0.2, 40, random.pick(shapes), random);
        const bool guitar = random.chance(0.7);
        desk.add(play(chords, guitar ? "guitar|gm(2[4-9]|30)$" : "^(?!.*gm[4-9].$)", guitar ? 0.4 : 0, 8000), -2,
                 guitar ? 0.5 : 0.03);
    }
}

} // namespace

Band playBand(const Performance& performance, std::span<const MidiSong* const> songs, const Library& library,
              double playersChance, Random& random) {
    const auto length = static_cast<std::size_t>(samplesIn(performance.seconds));
    Desk desk(length, random);
    const bool sequenced = !library.instruments.empty() && (library.backing.empty() || random.chance(playersChance));
    if (sequenced) {
        addPlayers(desk, performance, songs, library, random);
    }
    for (int layer = 0; layer < 3 && !library.backing.empty() && random.chance(sequenced || layer > 0 ? 0.55 : 1);
         ++layer) {
        desk.add(playRecording(random.pick(library.backing), length, random), -1, 0.2);
    }
    Sound band = desk.take();
    if (random.chance(0.6)) {
        reverberate(band, random.uniform(-20, -3), random);
    }
    return {std::move(band), sequenced};
}

} // namespace flamlab::render
