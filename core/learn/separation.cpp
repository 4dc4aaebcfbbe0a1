#include "core/learn/separation.h"

#include "core/labels/drums.h"
#include "core/learn/stem_filter.h"

#include <mdspan>
#include <numeric>

namespace flamlab {
namespace {

/// Bends the shares towards what the labels say.
class LabelGuide {
public:
    explicit LabelGuide(const Onsets& labels) {
        const std::vector<double> edgesHz = bandEdgesHz(FeatureKind::Mcms);
        for (int stem = 0; stem < bandStem; ++stem) {
            const FrequencyBand own = kindOf(standardDrums()[stem]).band;
            for (int band = 0; band < mcmsBands; ++band) {
                m_standsOut[stem][band] = edgesHz[band + 1] >= own.lowHz && edgesHz[band + 1] <= own.highHz;
            }
        }
        for (const Onset& label : labels) {
            const DrumKind& kind = kindOf(label.drum, label.articulation);
            // As in rendering, side sticks and claps belong to the snare's stem.
            const bool isOnSnare = kind.piece == Piece::SideStick || kind.piece == Piece::Clap;
            if (const qsizetype stem =
                    standardDrums().indexOf((isOnSnare ? kindOf({}, Articulation::Rimshot) : kind).drum);
                stem >= 0) {
                m_hitSeconds[stem].push_back(label.seconds);
            }
        }
    }

    /// For consecutive blocks of frames × bands × stems.
    void apply(std::span<float> values) {
        constexpr std::array<double, bandStem> ringingSeconds{0.8, 1, 1.5, 2, 8};
        constexpr double leadSeconds = 0.025;
        constexpr double attackSeconds = 0.07;
        constexpr float leastAtAttack = 0.2F;
        const std::mdspan shares(values.data(), values.size() / sharesPerFrame, mcmsBands, stemCount);
        for (std::size_t frame = 0; frame < shares.extent(0); ++frame) {
            const double seconds = static_cast<double>(m_nextFrame++) / framesPerSecond;
            for (int stem = 0; stem < bandStem; ++stem) {
                const auto next = std::ranges::upper_bound(m_hitSeconds[stem], seconds + leadSeconds);
                const double since = next == m_hitSeconds[stem].begin() ? INFINITY : seconds - next[-1];
                const auto gain = static_cast<float>(std::clamp(2 - 2 * since / ringingSeconds[stem], 0.0, 1.0));
                for (int band = 0; band < mcmsBands; ++band) {
                    const float least = since < attackSeconds && m_standsOut[stem][band] ? leastAtAttack : 0;
                    shares[frame, band, stem] = std::max(shares[frame, band, stem] * gain, least);
                }
            }
            for (int band = 0; band < mcmsBands; ++band) {
                const std::span stems(&shares[frame, band, 0], stemCount);
                stems[bandStem] += 1e-3F; // Sound that no label explains goes to the band.
                const float sum = std::reduce(stems.begin(), stems.end());
                std::ranges::for_each(stems, [&](float& share) { share /= sum; });
            }
        }
    }

private:
    std::array<std::array<bool, mcmsBands>, bandStem> m_standsOut{};
    std::array<std::vector<double>, bandStem> m_hitSeconds;
    FrameCount m_nextFrame = 0;
};

/// Opens a file for each path, and calls `produce` once with all their sinks.
void writeTogether(const QStringList& paths, const AudioInfo& info, const Outputs& outputs, const Origin& origin,
                   std::vector<SampleSink> sinks, const std::function<void(std::vector<SampleSink>)>& produce) {
    if (std::ssize(sinks) == paths.size()) {
        produce(std::move(sinks));
        return;
    }
    const QString& path = paths[std::ssize(sinks)];
    outputs.write(
        path,
        [&] {
            writeAudio(path, info, [&](const SampleSink& sink) {
                sinks.push_back(sink);
                writeTogether(paths, info, outputs, origin, sinks, produce);
            });
        },
        origin);
}

} // namespace

QStringList Separation::outputPaths() const {
    QStringList paths = QStringList{"drums", "band"} + (eachDrum ? standardDrums() : QStringList());
    for (QString& path : paths) {
        path = outputStem + u'.' + path + ".wav";
    }
    return paths;
}

void separate(const Network& network, const Separation& separation, const Outputs& outputs, const Task& task) {
    AudioReader reader(separation.audioPath);
    std::ranges::for_each(separation.outputPaths(), [&](const QString& path) { outputs.require(path); });
    AudioInfo info = reader.info();
    info.format = SampleFormat::Float32;
    std::optional<LabelGuide> guide(separation.labels);
    writeTogether(separation.outputPaths(), info, outputs, {.recording = separation.audioPath}, {},
                  [&](std::vector<SampleSink> sinks) {
                      StemFilter filter(reader, {sinks[0], sinks[1], {sinks.begin() + 2, sinks.end()}});
                      const auto receive = [&](std::span<const float> heard) {
                          std::vector<float> shares(std::from_range, heard);
                          if (guide) {
                              guide->apply(shares);
                          }
                          filter.push(shares);
                      };
                      network.hearStems(framesOfFile(separation.audioPath), receive, task);
                      filter.finish();
                  });
}

} // namespace flamlab
