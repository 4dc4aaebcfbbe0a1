#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "app/cli/recording_inputs.h"
#include "app/cli/replace_option.h"
#include "core/labels/notices.h"
#include "core/labels/recordings.h"
#include "core/learn/separation.h"
#include "core/review/misfit.h"

namespace flamlab::cli {
namespace {

class SeparateCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Part recordings into the drums and the band"); }

    std::vector<Parameter> parameters() override {
        return {
            {"AUDIO", Text::tr("Recordings, or folders of them"), &m_inputs},
            {"--out DIR", Text::tr("Receives STEM.drums.wav and STEM.band.wav for each recording"), &m_folder, true},
            {"--each-drum", Text::tr("Also writes STEM.KD.wav and so on"), &m_eachDrum},
            {"--labels FILE", Text::tr("For one recording: all its hits, which the stems then follow"), &m_labelPath},
            {"--trust-labels", Text::tr("Follows those labels even where they seem to be wrong"), &m_trustsLabels},
            {"--model FILE", Text::tr("A trained model instead of the bundled one"), &m_modelPath},
            m_replace.parameter(),
            m_classMap.parameter()};
    }

    int run() override {
        const Network network = Network::load(m_modelPath);
        network.requireWholePart();
        const RecordingInputs recordings(m_inputs);
        const std::optional<Onsets> labels = readLabelsOf(recordings.paths);
        const Outputs outputs = m_replace.outputs(recordings.paths + QStringList{m_labelPath, m_modelPath});
        const auto write = [&](const QString& audioPath, const QString& stem, const Task& task) {
            if (labels && !m_trustsLabels) {
                requireFit(network, audioPath, *labels, task.slice(0, 0));
            }
            const Separation separation{audioPath, stem, m_eachDrum, labels};
            separate(network, separation, outputs, task);
            return separation.outputPaths();
        };
        return recordings.writeEach(m_folder, Text::tr("Separating"), write);
    }

private:
    void requireFit(const Network& network, const QString& audioPath, const Onsets& labels, const Task& task) const {
        const FrameSource frames = framesOfFile(audioPath);
        if (const auto misfit =
                findMisfit(frames, network.activations(frames, task), labels, {{0, maximumLabelSeconds}}, task)) {
            throw Error(m_labelPath,
                        misfit->description() + u'\n' + Text::tr("If the labels are right, add --trust-labels."));
        }
    }

    [[nodiscard]] std::optional<Onsets> readLabelsOf(const QStringList& recordings) const {
        if (m_labelPath.isEmpty()) {
            return std::nullopt;
        }
        if (recordings.size() != 1) {
            throw UsageError(Text::tr("--labels needs one recording."));
        }
        const LabelReadOptions options = readOptionsFor(recordings.first(), m_classMap.classMap());
        GroundTruth truth = readGroundTruth(m_labelPath, options);
        requireComplete(truth);
        std::ranges::for_each(truthNotices(truth, m_labelPath, options), printNotice);
        return std::move(truth.onsets);
    }

    QStringList m_inputs;
    QString m_folder;
    QString m_labelPath;
    QString m_modelPath;
    bool m_eachDrum = false;
    bool m_trustsLabels = false;
    ClassMapOption m_classMap;
    ReplaceOption m_replace;
};

const Registration<SeparateCommand> separateRegistration("separate");

} // namespace
} // namespace flamlab::cli
