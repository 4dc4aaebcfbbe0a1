// Links: review learn
// Measures the offset doctor, the tests of whether labels fit, and the review queue on folders of labelled recordings.
// Usage: review MODEL FOLDER..., where MODEL is a file, "bundled" or "none".
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/eval/peaks.h"
#include "core/eval/scores.h"
#include "core/eval/statistics.h"
#include "core/features/extractor.h"
#include "core/labels/recordings.h"
#include "core/learn/network.h"
#include "core/review/doubts.h"
#include "core/review/misfit.h"
#include "core/review/offset.h"

#include <QFileInfo>
#include <cstdio>
#include <map>
#include <numeric>
#include <ranges>

using namespace flamlab;

namespace {

constexpr int seeds = 3;

struct Song {
    Features mcms;
    Activations activations;
    Onsets labels;
};

struct Share {
    double part = 0;
    double whole = 0;

    [[nodiscard]] double percent() const { return whole > 0 ? 100 * part / whole : 0; }
};

/// A fault is one or two places: where the label is, and where it should be.
using Fault = Onsets;

void countFound(const std::vector<Fault>& faults, std::vector<Doubt> doubts, std::size_t stops, Share& found) {
    doubts.resize(std::min(doubts.size(), stops));
    const auto isShown = [&](const Onset& place) {
        const auto isAt = [&](double seconds, const QString& drum) {
            return drum == place.drum && std::abs(seconds - place.seconds) <= scoringToleranceSeconds;
        };
        return std::ranges::any_of(doubts, [&](const Doubt& doubt) {
            return isAt(doubt.seconds, doubt.drum) || isAt(doubt.proposedSeconds, doubt.proposedDrum);
        });
    };
    for (const Fault& fault : faults) {
        found.part += std::ranges::any_of(fault, isShown) ? 1 : 0;
        ++found.whole;
    }
}

/// Spoils 5 % of the labels: in turn one is deleted, added, renamed or moved by 60 ms.
std::vector<Fault> spoil(Onsets& labels, Random& random) {
    const Onsets original = labels;
    std::vector<std::size_t> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    order.resize((labels.size() + 10) / 20);
    std::vector<Fault> faults;
    std::size_t turn = random.index(4);
    for (const std::size_t index : order) {
        const Onset& right = original[index];
        Onset wrong = right;
        switch (turn++ % 4) {
        case 0:
            labels[index].drum.clear();
            break;
        case 1:
            wrong.seconds = random.uniform(0, original.back().seconds);
            labels.push_back(wrong);
            faults.push_back({wrong});
            continue;
        case 2:
            while (wrong.drum == right.drum) {
                wrong.drum = random.pick(ClassMap().scoredDrums());
            }
            labels[index] = wrong;
            break;
        default:
            wrong.seconds += random.chance(0.5) || wrong.seconds < 0.06 ? 0.06 : -0.06;
            labels[index] = wrong;
        }
        faults.push_back({right, wrong});
    }
    std::erase_if(labels, [](const Onset& onset) { return onset.drum.isEmpty(); });
    sortByTime(labels);
    return faults;
}

Share spoiledLabelsFound(const std::vector<Song>& songs) {
    Share found;
    Random random(1);
    for (const Song& song : songs) {
        for (int seed = 0; seed < seeds; ++seed) {
            Onsets labels = song.labels;
            const std::vector<Fault> faults = spoil(labels, random);
            countFound(faults, findDoubts(song.mcms, song.activations, labels), 2 * faults.size(), found);
        }
    }
    return found;
}

Share ownErrorsFound(const std::vector<Song>& songs) {
    Share found;
    for (const Song& song : songs) {
        const Onsets heard = pickOnsets(song.activations);
        const Matching matching = matchOnsets(song.labels, heard);
        std::vector<Fault> errors;
        for (const std::size_t index : matching.misses) {
            if (activationOf(song.activations, song.labels[index].drum) != nullptr) {
                errors.push_back({song.labels[index]});
            }
        }
        for (const std::size_t index : matching.falseHits) {
            errors.push_back({heard[index]});
        }
        countFound(errors, findDoubts(song.mcms, song.activations, heard), heard.size() / 5, found);
    }
    return found;
}

/// The error at the worse end of the labels, in milliseconds, for each song and each of some random offsets.
std::vector<double> offsetErrors(const std::vector<Song>& songs, double largestShift, double largestSlope) {
    std::vector<double> errors;
    Random random(2);
    for (const Song& song : songs) {
        for (int seed = 0; seed < (largestShift > 0 ? seeds : 1); ++seed) {
            const double shift = random.uniform(-largestShift, largestShift);
            const double slope = random.uniform(-largestSlope, largestSlope);
            Onsets moved = song.labels;
            for (Onset& onset : moved) {
                onset.seconds += shift + slope * onset.seconds;
            }
            std::erase_if(moved, [](const Onset& onset) { return onset.seconds < 0; });
            const OffsetEstimate estimate = estimateOffset(song.mcms, song.activations, moved);
            const auto errorAt = [&](double seconds) {
                return std::abs(seconds - estimate.offsetAt(seconds) - (seconds - shift) / (1 + slope));
            };
            errors.push_back(1000 * std::max(errorAt(moved.front().seconds), errorAt(moved.back().seconds)));
        }
    }
    return errors;
}

void printOffsets(const char* what, const std::vector<double>& errors) {
    std::printf("  %-42s median %.1f ms, worst %.1f ms, %td of %zu within 8 ms\n", what, median(errors),
                quantile(errors, 1), std::ranges::count_if(errors, [](double error) { return error <= 8; }),
                errors.size());
}

Onsets shifted(Onsets labels, double seconds) {
    for (Onset& label : labels) {
        label.seconds += seconds;
    }
    return onsetsWithin(labels, {{0, maximumLabelSeconds}});
}

/// Counts the songs whose labels a test turns down, when they are right, right but imperfect, and wrong.
void printMisfits(const std::vector<Song>& songs, const char* test,
                  const std::function<bool(const Song&, const Onsets&)>& turnsDown) {
    // A song is tried with the labels of this many others.
    constexpr std::size_t mostPartners = 6;
    std::map<std::string, Share> counts;
    Random random(3);
    for (std::size_t index = 0; index < songs.size(); ++index) {
        const Song& song = songs[index];
        const auto count = [&](const char* what, const Onsets& labels) {
            counts[what].part += turnsDown(song, labels) ? 1 : 0;
            ++counts[what].whole;
        };
        Onsets spoiled = song.labels;
        spoil(spoiled, random);
        Onsets loose = song.labels;
        Onsets renamed = song.labels;
        for (auto [looseOne, renamedOne] : std::views::zip(loose, renamed)) {
            looseOne.seconds = std::max(0.0, looseOne.seconds + random.uniform(-0.015, 0.015));
            renamedOne.drum = renamedOne.drum == u"SD" ? "TT" : renamedOne.drum;
        }
        sortByTime(loose);
        count("right: as published", song.labels);
        count("right: 5 % spoiled", spoiled);
        count("right: scattered by 15 ms", loose);
        count("right: 25 ms late", shifted(song.labels, 0.025));
        count("right: snares named toms", renamed);
        count("short: none", {});
        count("short: first 5 s", onsetsWithin(song.labels, {{0, 5}}));
        count("wrong: 3 s late", shifted(song.labels, 3));
        count("wrong: 2 s early", shifted(song.labels, -2));
        for (std::size_t step = 1; step <= std::min(mostPartners, songs.size() - 1); ++step) {
            count("wrong: another song's", songs[(index + step) % songs.size()].labels);
        }
    }
    for (const auto& [what, share] : counts) {
        std::printf("  %-12s %-29s %.0f of %.0f\n", test, what.c_str(), share.part, share.whole);
    }
}

std::vector<Song> loadSongs(const QString& folder, const std::optional<Network>& network) {
    std::vector<Song> songs;
    for (const RecordingFiles& files : listRecordings(folder)) {
        if (!files.audioPath.isEmpty() && !files.labelPath.isEmpty()) {
            Song& song = songs.emplace_back(Song{computeFeatures(files.audioPath), {}, readLabels(files.labelPath)});
            song.activations = network ? network->activations(framesOf(song.mcms)) : Activations();
        }
    }
    return songs;
}

void measure(const QString& folder, const std::optional<Network>& network) {
    const std::vector<Song> songs = loadSongs(folder, network);
    std::printf("%s\n", qPrintable(QFileInfo(folder).fileName()));
    printOffsets("offset, labels as published", offsetErrors(songs, 0, 0));
    printOffsets("offset, shifted up to 1 s", offsetErrors(songs, 1, 0));
    printOffsets("offset, shifted and drifting up to 0.2 %", offsetErrors(songs, 1, 0.002));
    printMisfits(songs, "do not fit,", [](const Song& song, const Onsets& labels) {
        return estimateOffset(song.mcms, song.activations, labels).isMisfit;
    });
    if (network) {
        printMisfits(songs, "8 s refused,", [](const Song& song, const Onsets& labels) {
            return findMisfit(framesOf(song.mcms), song.activations, labels, {{0, 8}}).has_value();
        });
    }
    const Share spoiled = spoiledLabelsFound(songs);
    std::printf("  %-42s %.0f %% of %.0f\n", "queue, spoiled labels found", spoiled.percent(), spoiled.whole);
    if (network) {
        const Share own = ownErrorsFound(songs);
        std::printf("  %-42s %.0f %% of %.0f\n", "queue, the network's own errors found", own.percent(), own.whole);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QString model = QCoreApplication::arguments().value(1);
    std::optional<Network> network;
    if (model != u"none") {
        network = Network::load(model == u"bundled" ? QString() : model);
    }
    for (const QString& folder : QCoreApplication::arguments().mid(2)) {
        measure(folder, network);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
