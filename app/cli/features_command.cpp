#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/replace_option.h"
#include "core/audio/audio_reader.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/features/npy.h"
#include "core/labels/label_files.h"

namespace flamlab::cli {
namespace {

class FeaturesCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override {
        return Text::tr("Write a recording's MCMS as a NumPy array of frames × 80 bands × 3 windows");
    }

    std::vector<Parameter> parameters() override {
        return {{"AUDIO", Text::tr("The recording"), &m_audioPath},
                {"OUT", Text::tr("The .npy file to write"), &m_outputPath},
                m_replace.parameter()};
    }

    int run() override {
        requireDifferentFiles(m_audioPath, m_outputPath);
        if (hasAudioSuffix(m_outputPath) || hasLabelSuffix(m_outputPath)) {
            throw Error(m_outputPath, Text::tr("this names a recording or labels; the features go into a .npy file"));
        }
        ProgressBar bar(Text::tr("Analysing"));
        m_replace.outputs().write(
            m_outputPath, [&] { writeNpy(m_outputPath, FeatureKind::Mcms, framesOfFile(m_audioPath), bar.task()); });
        return 0;
    }

private:
    QString m_audioPath;
    QString m_outputPath;
    ReplaceOption m_replace;
};

const Registration<FeaturesCommand> featuresRegistration("features");

} // namespace
} // namespace flamlab::cli
