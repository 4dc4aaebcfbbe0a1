#include "core/corpus/render/performance.h"

#include "core/corpus/render/beat.h"
#include "core/corpus/render/rudiments.h"
#include "core/corpus/render/tempo.h"

#include <algorithm>
#include <array>
#include <map>

namespace flamlab::render {
namespace {

using enum Piece;
using Strokes = std::vector<Stroke>;

constexpr int shakerNote = 70;

int noteOf(Articulation articulation) {
    return kindOf({}, articulation).midiNotes.front();
}

Performance cutExcerpt(const MidiSong& song, double seconds, const ClassMap& classMap, Random& random) {
    const Strokes written = asWritten(song, classMap).strokes;
    const double speed = random.logUniform(0.8, 1.25);
    Performance excerpt{.seconds = seconds, .metre = song.signatures.front().metre};
    const double barQuarters = static_cast<double>(excerpt.barSteps()) / 4;
    const double lastQuarters = written.empty() ? 0 : song.quartersAt(written.back().seconds);
    const double bars = std::max(1.0, std::ceil((lastQuarters - 0.2) / barQuarters));
    const double loopSeconds = std::max(0.5, song.secondsAt(bars * barQuarters));
    const double start = random.uniform(0, loopSeconds);
    for (double origin = -start; origin < seconds * speed; origin += loopSeconds) {
        for (Stroke stroke : written) {
            stroke.seconds = (origin + stroke.seconds) / speed;
            if (stroke.seconds >= -2 && stroke.seconds < seconds) {
                excerpt.strokes.push_back(stroke);
            }
        }
    }
    constexpr double shortestSixteenthSeconds = 0.02;
    double quarters = std::floor(song.quartersAt(start) / barQuarters) * barQuarters;
    for (double time = -1e9; time < seconds + 1; quarters += 0.25) {
        const double laps = std::floor(quarters / (bars * barQuarters));
        const double next = (laps * loopSeconds + song.secondsAt(quarters - laps * bars * barQuarters) - start) / speed;
        excerpt.grid.push_back(time = std::max(next, time + shortestSixteenthSeconds));
    }
    const double quarterSeconds = 4 * (excerpt.grid.back() - excerpt.grid.front()) / (excerpt.grid.size() - 1.0);
    excerpt.hasTrueBeats =
        quarterSeconds > 0.28 && quarterSeconds < 1 && barQuarters >= 2 &&
        std::ranges::all_of(song.signatures, [&](const auto& each) { return each.metre == excerpt.metre; });
    return excerpt;
}

void reassign(Strokes& strokes, std::initializer_list<Piece> from, Piece to, int note = 0) {
    for (Stroke& stroke : strokes) {
        if (std::ranges::count(from, stroke.piece) > 0) {
            stroke.piece = to;
            stroke.note = note == 0 ? usualNoteOf(to) : note;
        }
    }
}

void drop(Strokes& strokes, std::initializer_list<Piece> pieces, int belowVelocity = 128) {
    std::erase_if(strokes, [&](const Stroke& stroke) {
        return std::ranges::count(pieces, stroke.piece) > 0 && stroke.velocity < belowVelocity;
    });
}

/// Moves the time-keeping hand elsewhere, so that the pattern alone never tells which instrument plays it.
void reorchestrate(Strokes& strokes, Random& random) {
    if (random.chance(0.3)) {
        drop(strokes, {Snare, Kick}, static_cast<int>(random.uniform(35, 65)));
    }
    if (random.chance(0.2)) {
        reassign(strokes, {Ride, RideBell}, ClosedHat);
    }
    const double hands = random.uniform();
    if (hands < 0.1) {
        reassign(strokes, {ClosedHat, OpenHat}, Ride);
    } else if (hands < 0.295) {
        reassign(strokes, {ClosedHat}, OpenHat);
    } else if (hands < 0.31) {
        reassign(strokes, {ClosedHat, OpenHat, Ride}, Crash);
    } else if (hands < 0.325) {
        reassign(strokes, {ClosedHat, OpenHat}, Percussion, noteOf(Articulation::Tambourine));
    } else if (hands < 0.34) {
        reassign(strokes, {ClosedHat, OpenHat, Ride}, Tom, noteOf(Articulation::FloorTom));
    } else if (hands < 0.375) {
        reassign(strokes, {ClosedHat, OpenHat, Ride}, Snare);
    } else if (hands < 0.51) {
        drop(strokes, {ClosedHat, OpenHat, PedalHat, Ride, RideBell});
    }
    const double backbeat = random.uniform();
    if (backbeat < 0.08) {
        drop(strokes, {Snare}, 50);
        reassign(strokes, {Snare}, SideStick);
    } else if (backbeat < 0.1) {
        reassign(strokes, {Snare}, Tom, noteOf(Articulation::MiddleTom));
    } else if (backbeat < 0.12) {
        drop(strokes, {Snare, SideStick});
    } else if (backbeat < 0.15) {
        drop(strokes, {Kick});
    }
}

/// Leaves out the time-keeping strokes beside the snare or the kick, or at random, so that a network cannot assume
/// them.
void thinTimeKeeping(Strokes& strokes, Random& random) {
    const bool besideSnare = random.chance(0.2);
    const bool besideKick = random.chance(0.1);
    const double dropChance = random.chance(0.15) ? random.uniform(0.05, 0.4) : 0;
    std::erase_if(strokes, [&, all = strokes](const Stroke& stroke) {
        const auto hides = [&](const Stroke& other) {
            return std::abs(other.seconds - stroke.seconds) < 0.04 && other.velocity > 60 &&
                   (other.piece == Snare ? besideSnare : other.piece == Kick && besideKick);
        };
        return (isHat(stroke.piece) || stroke.piece == Ride) &&
               (random.chance(dropChance) || std::ranges::any_of(all, hides));
    });
}

/// Most recordings are cut from the middle of a song. Some begin in silence, and a loop begins right on a stroke.
void chooseStart(Performance& excerpt, Random& random) {
    const double kind = random.uniform();
    if (kind < 0.2) {
        const double earliest = random.uniform(0, 1.5);
        std::erase_if(excerpt.strokes, [&](const Stroke& stroke) { return stroke.seconds < earliest; });
    }
    const auto first = std::ranges::find_if(excerpt.strokes, [](const Stroke& stroke) {
        return stroke.seconds > 0 && stroke.seconds < 2 && stroke.velocity > 60 && !isHat(stroke.piece);
    });
    if (kind > 0.75 && first != excerpt.strokes.end()) {
        const double shift = first->seconds - random.uniform(0, 0.004);
        std::ranges::for_each(excerpt.grid, [&](double& seconds) { seconds -= shift; });
        std::ranges::for_each(excerpt.strokes, [&](Stroke& stroke) { stroke.seconds -= shift; });
    }
}

void addColour(Performance& excerpt, Random& random) {
    Strokes& strokes = excerpt.strokes;
    const double crashChance = random.chance(0.4) ? 0.08 : 0;
    const bool doubledSnare = random.chance(0.1);
    const Stroke doubling = random.chance(0.5) ? Stroke{0, Clap, usualNoteOf(Clap)}
                                               : Stroke{0, Percussion, noteOf(Articulation::Tambourine)};
    for (const Stroke& stroke : Strokes(strokes)) {
        const double seconds = stroke.seconds + random.normal(0, 0.005);
        if (stroke.piece == Kick && random.chance(crashChance)) {
            std::erase_if(strokes, [&](const Stroke& other) {
                return (isHat(other.piece) || other.piece == Ride) && std::abs(other.seconds - seconds) < 0.05;
            });
            strokes.push_back({seconds, Crash, usualNoteOf(Crash), 110});
        } else if (stroke.piece == Snare && stroke.velocity > 80 && doubledSnare) {
            strokes.push_back({seconds, doubling.piece, doubling.note, 100});
        }
    }
    for (int note = shakerNote; random.chance(0.08); ++note) {
        const std::uint64_t pattern = random.pick(std::array<std::uint64_t, 4>{0xFFFF, 0x5555, 0x1111, random.bits()});
        for (std::size_t step = 0; step < excerpt.grid.size(); ++step) {
            if (((pattern >> (step % 16)) & 1U) != 0) {
                const double seconds = excerpt.grid[step] + random.normal(0, 0.008);
                strokes.push_back({seconds, Percussion, note, static_cast<int>(random.uniform(55, 110))});
            }
        }
    }
    if (random.chance(0.2)) {
        const double stop = random.uniform(0, excerpt.seconds);
        const TimeSpan rest{stop, stop + random.uniform(1, 6)};
        std::erase_if(strokes, [&](const Stroke& stroke) { return rest.contains(stroke.seconds); });
    }
}

/// Removes the faint and the doubled notes that drum pads send, which nobody would label.
void removeFalseTriggers(Strokes& strokes, const ClassMap& classMap) {
    constexpr int faintestVelocity = 14;
    constexpr double shortestGapSeconds = 0.04;
    std::ranges::stable_sort(strokes, {}, &Stroke::seconds);
    std::map<QString, std::size_t> latest;
    Strokes kept;
    for (const Stroke& stroke : strokes) {
        if (stroke.velocity < faintestVelocity) {
            continue;
        }
        const auto [entry, first] = latest.try_emplace(drumOf(stroke, classMap), kept.size());
        if (first || stroke.seconds - kept[entry->second].seconds >= shortestGapSeconds) {
            entry->second = kept.size();
            kept.push_back(stroke);
        } else if (stroke.velocity > kept[entry->second].velocity) {
            kept[entry->second] = stroke;
        }
    }
    std::ranges::stable_sort(kept, {}, &Stroke::seconds);
    strokes = std::move(kept);
}

} // namespace

int usualNoteOf(Piece piece) {
    return std::ranges::find(drumKinds(), piece, &DrumKind::piece)->midiNotes.front();
}

Piece pieceOf(int note, const ClassMap& classMap) {
    const QString label = QString::number(note);
    const QString drum = classMap.drumFor(label);
    const Articulation articulation = classMap.articulationFor(label);
    // Kicks and snares have no articulation to tell what they are, once they are in a class of their own.
    const DrumKind* own = isBuiltInDrum(drum) || kindNamed(drum) != nullptr ? nullptr : kindNamed(label);
    return (own != nullptr ? *own : kindOf(drum, articulation)).piece;
}

QString drumOf(const Stroke& stroke, const ClassMap& classMap) {
    return classMap.drumFor(QString::number(stroke.note));
}

Performance asWritten(const MidiSong& song, const ClassMap& classMap) {
    std::map<int, Piece> pieces;
    Performance performance{song.durationSeconds, {}, {}};
    for (const MidiNote& note : song.notes) {
        if (song.isDrum(note)) {
            if (!pieces.contains(note.note)) {
                pieces[note.note] = pieceOf(note.note, classMap);
            }
            performance.strokes.push_back({note.seconds, pieces[note.note], note.note, note.velocity});
        }
    }
    return performance;
}

Performance varyExcerpt(const MidiSong& song, double seconds, const ClassMap& classMap, Random& random) {
    const double spareSeconds = greatestHaste * (seconds + 3);
    const bool isSteady = random.chance(0.42);
    Performance excerpt = isSteady ? emptyBars(spareSeconds, random) : cutExcerpt(song, spareSeconds, classMap, random);
    if (isSteady) {
        excerpt.strokes = steadyBeat(excerpt, random);
    } else if (random.chance(0.55)) {
        drop(excerpt.strokes, {PedalHat});
    }
    for (Stroke& stroke : excerpt.strokes) {
        stroke.seconds += random.normal(0, 0.002);
    }
    if (random.chance(0.4)) {
        bendTempo(excerpt, random);
    }
    reorchestrate(excerpt.strokes, random);
    thinTimeKeeping(excerpt.strokes, random);
    addColour(excerpt, random);
    while (random.chance(0.13)) {
        addRoll(excerpt, random);
    }
    removeFalseTriggers(excerpt.strokes, classMap);
    chooseStart(excerpt, random);
    if (random.chance(0.1)) {
        addFlams(excerpt, random);
        std::ranges::stable_sort(excerpt.strokes, {}, &Stroke::seconds);
    }
    excerpt.seconds = seconds;
    std::erase_if(excerpt.strokes, [&](const Stroke& stroke) { return stroke.seconds >= seconds; });
    std::erase_if(excerpt.grid, [&](double time) { return time > seconds + 1; });
    return excerpt;
}

} // namespace flamlab::render
