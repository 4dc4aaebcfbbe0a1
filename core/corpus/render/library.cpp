#include "core/corpus/render/library.h"

#include "core/audio/drum_synth.h"
#include "core/audio/levels.h"
#include "core/audio/mono.h"
#include "core/audio/resampler.h"
#include "core/base/batch.h"
#include "core/base/units.h"
#include "core/features/band_analyser.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <ranges>

namespace flamlab::render {
namespace {

constexpr double longestSampleSeconds = 8;

std::optional<Piece> pieceOfShot(const OneShot& shot) {
    if (shot.drum.isEmpty()) {
        return shot.group == instrumentGroups().first() ? std::optional(Piece::Percussion) : std::nullopt;
    }
    const Articulation articulation = shot.articulation == Articulation::None
                                          ? kindMentioned(shot.drum, shot.folder).articulation
                                          : shot.articulation;
    return kindOf(shot.drum, articulation).piece;
}

std::optional<int> noteInName(const QString& path) {
    static const QRegularExpression spelling("(?:^|[^A-Za-z])([A-Ga-g])([#sb]?)([0-7])(?![0-9])");
    const auto match = spelling.match(QFileInfo(path).completeBaseName());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto step = static_cast<int>(QString("c d ef g a b").indexOf(match.captured(1).toLower()));
    const int accidental = match.captured(2).isEmpty() ? 0 : match.captured(2) == "b" ? -1 : 1;
    return 12 * (match.captured(3).toInt() + 1) + step + accidental;
}

void addSample(std::vector<SampleSet>& sets, const QString& kit, const QString& drum, Sample sample) {
    const auto found =
        std::ranges::find_if(sets, [&](const SampleSet& set) { return set.kit == kit && set.drum == drum; });
    (found == sets.end() ? sets.emplace_back(SampleSet{kit, drum, {}}) : *found).samples.push_back(std::move(sample));
}

} // namespace

float Sample::brightnessDb() const {
    const auto middle = spectrumDb.begin() + spectrumDb.size() / 2;
    return (std::reduce(middle, spectrumDb.end()) - std::reduce(spectrumDb.begin(), middle)) * 2 / spectrumDb.size();
}

float Sample::distanceDb(const Sample& other) const {
    return std::transform_reduce(spectrumDb.begin(), spectrumDb.end(), other.spectrumDb.begin(), 0.0F, std::plus{},
                                 [](float a, float b) { return std::abs(a - b); }) /
           spectrumDb.size();
}

std::vector<const SampleSet*> Library::setsFor(const QString& drum, Piece piece) const {
    std::vector<const SampleSet*> exact;
    std::vector<const SampleSet*> related;
    std::vector<const SampleSet*> borrowed;
    for (const auto& [itsPiece, sets] : pieces) {
        for (const SampleSet& set : sets) {
            if (set.drum == drum) {
                (itsPiece == piece ? exact : related).push_back(&set);
            } else if (itsPiece == piece && piece != Piece::Percussion && !isBuiltInDrum(drum)) {
                borrowed.push_back(&set);
            }
        }
    }
    return !exact.empty() ? exact : !related.empty() ? related : borrowed;
}

std::optional<Sample> makeSample(const Sound& recording) {
    if (peakOf(recording) < 1e-6F) {
        return std::nullopt;
    }
    thread_local BandAnalyser analyser(FeatureKind::Mcms, rateHz);
    const SampleCount start = attackOf(recording) - Sample::leadSamples;
    Sample sample;
    sample.sound.resize(std::clamp<SampleCount>(std::ssize(recording) - start, 2 * analyser.reachSamples(),
                                                samplesIn(longestSampleSeconds)));
    mixInto(sample.sound, recording, -start);
    for (int index = 0; index < Sample::leadSamples / 2; ++index) {
        sample.sound[index] *= 2.0F * index / Sample::leadSamples;
    }
    fadeOut(sample.sound, 0.2 * sample.sound.size() / rateHz);
    amplify(sample.sound, 1 / rmsOf(std::span(sample.sound).first(samplesIn(0.05))));

    constexpr std::array<int, 13> firstBands{0, 2, 4, 6, 9, 13, 19, 27, 37, 48, 59, 69, 78};
    std::array<float, valuesPerFrame(FeatureKind::Mcms)> frame{};
    analyser.analyse(std::span(sample.sound).first(2 * analyser.reachSamples()), frame);
    for (std::size_t zone = 0; zone < sample.spectrumDb.size(); ++zone) {
        for (int band = firstBands[zone]; band < firstBands[zone + 1]; ++band) {
            sample.spectrumDb[zone] +=
                dbFromGain(std::exp(frame[(band + 1) * mcmsWindows - 1])) / (firstBands[zone + 1] - firstBands[zone]);
        }
    }
    return sample;
}

Library loadLibrary(const std::vector<OneShot>& shots, const QStringList& backingPaths, QStringList& problems,
                    const Task& task) {
    const auto readSound = [](const QString& path, const Task& share) {
        AudioBuffer mono = readMono(path, share);
        return mono.rateHz == rateHz ? std::move(mono.samples) : resample(mono, rateHz).samples;
    };
    const auto readSample = [&](const OneShot& shot, const Task& share) {
        std::optional<Sample> sample = makeSample(readSound(shot.path, share));
        if (!sample) {
            throw Error(shot.path, Text::tr("the file is silent"));
        }
        sample->note = noteInName(shot.path);
        return *std::move(sample);
    };
    Library library;
    for (Attempt<Sound>& sound : tryEach(backingPaths, readSound, task.slice(0, 0.3))) {
        if (!sound) {
            problems.append(sound.error());
        } else if (!sound->empty()) {
            library.backing.push_back(*std::move(sound));
        }
    }
    for (auto samples = tryEach(shots, readSample, task.slice(0.3, 1));
         auto [shot, sample] : std::views::zip(shots, samples)) {
        if (!sample) {
            problems.append(sample.error());
            continue;
        }
        const std::optional<Piece> piece = pieceOfShot(shot);
        addSample(piece ? library.pieces[*piece] : library.instruments, shot.kit,
                  piece && shot.drum.isEmpty() ? otherDrum : shot.drum, *std::move(sample));
    }
    return library;
}

void addSynthesiser(Library& library) {
    constexpr int variations = 16;
    using enum SynthVoice;
    for (const SynthVoice voice : {Kick, Snare, ClosedHat, OpenHat, LowTom, HighTom, Crash, Ride, Cowbell}) {
        const DrumKind& kind = *kindNamed(voiceName(voice));
        for (int kit = 0; kit < variations; ++kit) {
            addSample(library.pieces[kind.piece], "synthesiser", kind.drum,
                      *makeSample(synthesiseVoice(voice, rateHz, kit)));
        }
    }
}

} // namespace flamlab::render
