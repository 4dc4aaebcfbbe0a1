// Links: augment
// Measures how a transposition treats attacks, for Flamlab or for Rubber Band. docs/measurements/augment.md defines
// the measures. Usage: augment DATA tuning|held-out flamlab|r2|r3 CACHE

#include "core/audio/biquad.h"
#include "core/audio/levels.h"
#include "core/audio/mono.h"
#include "core/audio/resampler.h"
#include "core/augment/transform.h"
#include "core/base/error.h"
#include "core/base/units.h"
#include "core/features/fft.h"
#include "core/labels/recordings.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QProcess>
#include <complex>
#include <cstdio>
#include <numbers>
#include <numeric>

using namespace flamlab;

namespace {

constexpr int rateHz = 44100;
constexpr std::array transpositions{-300.0, -100.0, 100.0, 300.0};
using Chord = std::array<double, 4>;
constexpr Chord openChordHz{196.0, 293.66, 440.0, 659.26};
constexpr Chord closeChordHz{220.0, 277.18, 329.63, 440.0};
constexpr double hitSpacingSeconds = 0.8;
constexpr std::size_t hitCount = 30;
constexpr double songSeconds = 20;

using Values = std::vector<double>;

struct Transposer {
    QString tool;
    QString cache;

    AudioBuffer operator()(const AudioBuffer& audio, double cents) const {
        if (tool == "flamlab") {
            return augmentAudio(audio, {.transposeCents = cents});
        }
        const QByteArrayView bytes(reinterpret_cast<const char*>(audio.samples.data()), std::ssize(audio.samples) * 4);
        const QString input = cache + "/" + QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex() + ".wav";
        const QString output = QString("%1.%2.%3.wav").arg(input, tool).arg(cents);
        if (!QFile::exists(output)) {
            writeAudio(input, audio, SampleFormat::Float32);
            QProcess process;
            process.start("rubberband",
                          {tool == "r3" ? "-3" : "-2", "-q", "-p", QString::number(cents / 100), input, output});
            process.waitForFinished(-1);
        }
        AudioBuffer result = readAudio(output);
        result.samples.resize(audio.samples.size());
        return result;
    }
};

double percentile(Values values, double share) {
    std::ranges::sort(values);
    return values.at(std::lround(share * static_cast<double>(values.size() - 1)));
}

std::span<const float> between(const AudioBuffer& audio, double fromSeconds, double toSeconds) {
    const auto index = [&](double seconds) {
        return std::clamp<SampleCount>(std::llround(seconds * audio.rateHz), 0, audio.length());
    };
    return std::span(audio.samples).subspan(index(fromSeconds), index(toSeconds) - index(fromSeconds));
}

double energy(std::span<const float> samples) {
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

/// When a tenth of the energy within ±50 ms has arrived.
double arrivalMs(const AudioBuffer& audio, double seconds) {
    const auto samples = between(audio, seconds - 0.05, seconds + 0.05);
    double left = 0.1 * energy(samples);
    const auto arrived = std::ranges::find_if(samples, [&](float sample) { return (left -= sample * sample) <= 0; });
    return 1000.0 * static_cast<double>(arrived - samples.begin()) / audio.rateHz;
}

double shiftMs(const AudioBuffer& input, const AudioBuffer& output, double seconds) {
    return std::abs(arrivalMs(output, seconds) - arrivalMs(input, seconds));
}

double preEchoDb(const AudioBuffer& audio, double seconds) {
    return dbFromPower(energy(between(audio, seconds - 0.04, seconds - 0.002)) /
                       energy(between(audio, seconds, seconds + 0.04)));
}

/// A causal Butterworth filter of order 12, which cannot put energy before a hit.
AudioBuffer above2kHz(AudioBuffer audio) {
    for (int section = 0; section < 6; ++section) {
        const double q = 0.5 / std::sin(std::numbers::pi * (2 * section + 1) / 24);
        Biquad::highPass(2000, audio.rateHz, q).filter(audio.samples);
    }
    return audio;
}

/// The greatest change of a partial's level, under a 60 ms Hann window, from 100 ms before a hit to 300 ms after it.
double wobbleDb(const AudioBuffer& audio, double seconds, double hz) {
    const auto levelDb = [&](double centre) {
        const auto samples = between(audio, centre - 0.03, centre + 0.03);
        const std::complex<double> turn = std::polar(1.0, -2 * std::numbers::pi * hz / rateHz);
        const std::complex<double> windowTurn =
            std::polar(1.0, 2 * std::numbers::pi / static_cast<double>(samples.size()));
        std::complex<double> sum;
        std::complex<double> phase = 1;
        std::complex<double> window = 1;
        for (const float sample : samples) {
            sum += (1 - window.real()) * sample * phase;
            phase *= turn;
            window *= windowTurn;
        }
        return dbFromGain(std::abs(sum));
    };
    const double restingDb = levelDb(seconds - 0.15);
    double greatest = 0;
    for (int step = -10; step <= 30; ++step) {
        greatest = std::max(greatest, std::abs(levelDb(seconds + 0.01 * step) - restingDb));
    }
    return greatest;
}

double hitSeconds(std::size_t index) {
    return (static_cast<double>(index) + 1) * hitSpacingSeconds + 0.0037 * static_cast<double>(index % 7);
}

/// One-shots spread evenly over every other kit, cut where they first reach 2 % of their peak and faded out.
AudioBuffer loneHits(const QString& folder, bool heldOut) {
    QStringList paths;
    const QStringList kits = QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    for (qsizetype kit = heldOut ? 1 : 0; kit < kits.size(); kit += 2) {
        for (QDirIterator files(folder + "/" + kits[kit], QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << files.next();
        }
    }
    paths.removeIf([](const QString& path) { return !hasAudioSuffix(path); });
    paths.sort();

    AudioBuffer track{rateHz, 1, std::vector<float>(std::lround((hitSeconds(hitCount) + 0.2) * rateHz))};
    for (std::size_t hit = 0; hit < hitCount; ++hit) {
        const std::vector<float> sound =
            readMono(paths.at(static_cast<qsizetype>(hit * paths.size() / hitCount))).samples;
        const float peak = peakOf(sound);
        const auto start = std::ranges::find_if(sound, [&](float sample) { return std::abs(sample) > 0.02F * peak; });
        const auto length = std::min<SampleCount>(sound.end() - start, rateHz / 2);
        for (SampleCount index = 0; index < length; ++index) {
            const float fade = std::min(1.0F, 4 * static_cast<float>(length - index) / static_cast<float>(length));
            track.samples[std::lround(hitSeconds(hit) * rateHz) + index] = 0.4F * fade * start[index] / peak;
        }
    }
    return track;
}

AudioBuffer overChord(AudioBuffer hits, const Chord& chordHz, float sign) {
    for (SampleCount index = 0; index < hits.length(); ++index) {
        hits.samples[index] *= sign;
        for (const double hz : chordHz) {
            hits.samples[index] +=
                static_cast<float>(0.04 * std::sin(2 * std::numbers::pi * hz * static_cast<double>(index) / rateHz));
        }
    }
    return hits;
}

void measureLoneHits(const AudioBuffer& hits, const Transposer& transpose) {
    Values shifts;
    Values preEchoes;
    for (const double cents : transpositions) {
        const AudioBuffer output = transpose(hits, cents);
        for (std::size_t hit = 0; hit < hitCount; ++hit) {
            shifts.push_back(shiftMs(hits, output, hitSeconds(hit)));
            preEchoes.push_back(preEchoDb(output, hitSeconds(hit)));
        }
    }
    std::printf("%.2f %.0f", percentile(shifts, 0.9), percentile(preEchoes, 0.9));
}

void measureOverChord(const AudioBuffer& hits, const Chord& chordHz, const Transposer& transpose) {
    Values preEchoes;
    Values wobbles;
    const AudioBuffer plus = overChord(hits, chordHz, 1);
    const AudioBuffer minus = overChord(hits, chordHz, -1);
    for (const double cents : transpositions) {
        AudioBuffer chord = transpose(plus, cents);
        const AudioBuffer treble = above2kHz(chord);
        mixInto(chord.samples, transpose(minus, cents).samples, 0);
        for (std::size_t hit = 0; hit < hitCount; ++hit) {
            preEchoes.push_back(preEchoDb(treble, hitSeconds(hit)));
            wobbles.push_back(0);
            for (const double hz : chordHz) {
                wobbles.back() = std::max(wobbles.back(), wobbleDb(chord, hitSeconds(hit), hz * ratioFromCents(cents)));
            }
        }
    }
    std::printf(" %.0f %.1f", percentile(preEchoes, 0.5), percentile(wobbles, 0.9));
}

/// How far the magnitudes under a 93 ms window lie from those of plain resampling, at the same places in the music.
double spectralErrorDb(const AudioBuffer& input, const AudioBuffer& output, double cents) {
    constexpr int length = 4096;
    const AudioBuffer ideal = augmentAudio(input, {.transposeCents = cents, .timeCompensation = false});
    RealFft fft(length);
    const std::vector<float> window = hannWindow(length);
    const auto spectrumAt = [&](const AudioBuffer& audio, double seconds) {
        copySamples(audio, std::llround(seconds * audio.rateHz) - length / 2, fft.samples());
        std::ranges::transform(fft.samples(), window, fft.samples().begin(), std::multiplies{});
        fft.forward();
        return std::vector(fft.bins().begin(), fft.bins().end());
    };
    double error = 0;
    double total = 0;
    for (int tenth = 1; tenth < 10 * input.seconds(); ++tenth) {
        const auto wanted = spectrumAt(ideal, 0.1 * tenth / ratioFromCents(cents));
        const auto actual = spectrumAt(output, 0.1 * tenth);
        for (std::size_t bin = 0; bin < wanted.size(); ++bin) {
            error += std::pow(std::abs(actual[bin]) - std::abs(wanted[bin]), 2);
            total += std::norm(wanted[bin]);
        }
    }
    return dbFromPower(error / total);
}

void measureSongs(const QString& folder, bool heldOut, const Transposer& transpose) {
    Values shifts;
    Values errors;
    const std::vector<RecordingFiles> songs = listRecordings(folder);
    for (std::size_t song = heldOut ? 0 : 1; song < songs.size(); song += 2) {
        AudioBuffer audio = readMono(songs[song].audioPath);
        audio.samples.resize(std::min<SampleCount>(audio.length(), std::lround(songSeconds * audio.rateHz)));
        // Halved, because Rubber Band lowers a file that would clip and starts again.
        amplify(audio.samples, 0.5);
        const Onsets onsets = readLabels(songs[song].labelPath);
        for (const double cents : transpositions) {
            const AudioBuffer output = transpose(audio, cents);
            if (std::abs(cents) == 300) {
                errors.push_back(spectralErrorDb(audio, output, cents));
            }
            for (const Onset& onset : onsets) {
                if (onset.seconds > 0.1 && onset.seconds < audio.seconds() - 0.1) {
                    shifts.push_back(shiftMs(audio, output, onset.seconds));
                }
            }
        }
    }
    std::printf(" %.2f %.1f", percentile(shifts, 0.9), std::reduce(errors.begin(), errors.end()) / std::ssize(errors));
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 5) {
        throw Error("Usage: augment DATA tuning|held-out flamlab|r2|r3 CACHE");
    }
    const bool heldOut = arguments[2] == "held-out";
    const Transposer transpose{arguments[3], arguments[4]};
    const AudioBuffer hits = loneHits(arguments[1] + "/train/drum-hits", heldOut);
    measureLoneHits(hits, transpose);
    measureOverChord(hits, openChordHz, transpose);
    measureOverChord(hits, closeChordHz, transpose);
    measureSongs(arguments[1] + "/eval/mdb-drums", heldOut, transpose);
    measureSongs(arguments[1] + "/eval/mdb-remix", heldOut, transpose);
    std::printf("\n");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
