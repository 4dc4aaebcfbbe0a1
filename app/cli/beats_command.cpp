#include "app/cli/console.h"
#include "app/cli/recording_inputs.h"
#include "app/cli/replace_option.h"
#include "core/base/error.h"
#include "core/eval/peaks.h"
#include "core/labels/beats_file.h"
#include "core/learn/transcription.h"

namespace flamlab::cli {
namespace {

class BeatsCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Find the beats and bars of recordings"); }

    std::vector<Parameter> parameters() override {
        return {{"AUDIO", Text::tr("Recordings, or folders of them"), &m_inputs},
                {"--out DIR", Text::tr("Receives STEM.beats for each recording"), &m_folder, true},
                {"--model FILE", Text::tr("A trained model instead of the bundled one"), &m_modelPath},
                m_replace.parameter()};
    }

    int run() override {
        const Network network = Network::load(m_modelPath);
        network.requireWholePart();
        const RecordingInputs recordings(m_inputs);
        const Outputs outputs = m_replace.outputs(recordings.paths + QStringList{m_modelPath});
        const auto write = [&](const QString& audioPath, const QString& stem, const Task& task) {
            const QString path = stem + beatsSuffix;
            outputs.require(path, Content::Predictions);
            const PartActivations heard = network.hearPart(framesOfFile(audioPath), task);
            const BeatGrid beats = completePart(pickOnsets(heard.drums), heard).beats;
            if (beats.seconds.empty()) {
                printNotice(Text::tr("%1 has no pulse, so it has no beats.").arg(audioPath));
            }
            outputs.write(path, formatBeats(beats), {Content::Predictions, audioPath});
            return QStringList{path};
        };
        return recordings.writeEach(m_folder, Text::tr("Finding beats"), write);
    }

private:
    QStringList m_inputs;
    QString m_folder;
    QString m_modelPath;
    ReplaceOption m_replace;
};

const Registration<BeatsCommand> beatsRegistration("beats");

} // namespace
} // namespace flamlab::cli
