#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "app/cli/replace_option.h"
#include "core/augment/export.h"
#include "core/augment/ranges.h"
#include "core/labels/notices.h"
#include "core/labels/recordings.h"
#include "core/labels/transcription_folder.h"
#include "core/train/recipe.h"

#include <QFileInfo>

namespace flamlab::cli {
namespace {

class AugmentCommand : public Command {
public:
    [[nodiscard]] QString summary() const override {
        return Text::tr("Remixes attacks and noise, and transposes pitch and spectral envelope; labels follow");
    }

    std::vector<Parameter> parameters() override {
        const auto ranged = [](const QString& help, AugmentParameter parameter) {
            return help.arg(limitsOf(parameter).minimum).arg(limitsOf(parameter).maximum);
        };
        return {
            {"AUDIO", Text::tr("A recording, or a folder of recordings with their labels"), &m_input},
            {"OUT", Text::tr("The file to write, or for a folder, the folder to fill"), &m_output},
            {"--labels FILE", Text::tr("Labels to carry over to OUT's stem plus .txt"), &m_labels},
            {"--attack R", ranged(Text::tr("Scales the attacks, from %1 to %2"), AugmentParameter::Attack),
             &m_settings.attackGain},
            {"--noise R", ranged(Text::tr("Scales the noise, from %1 to %2"), AugmentParameter::Noise),
             &m_settings.noiseGain},
            {"--transpose CENTS", ranged(Text::tr("Transposes, from %1 to %2"), AugmentParameter::Transpose),
             &m_settings.transposeCents},
            {"--no-time-compensation", Text::tr("Lets the transposition change the tempo, like a tape"), &m_likeTape},
            {"--envelope CENTS",
             ranged(Text::tr("Moves the spectral envelope, from %1 to %2"), AugmentParameter::Envelope),
             &m_settings.envelopeCents},
            {"--recipe FILE", Text::tr("For a folder: writes every setting of this recipe, or of “paper” for Table I"),
             &m_recipe},
            m_replace.parameter(),
            m_classMap.parameter(),
        };
    }

    int run() override {
        m_settings.timeCompensation = !m_likeTape;
        m_settings.validate();
        return QFileInfo(m_input).isDir() ? runFolder() : runFile();
    }

private:
    int runFile() {
        if (!m_recipe.isEmpty()) {
            throw UsageError(m_input, Text::tr("--recipe needs a folder of recordings."));
        }
        ExportRequest request{m_input, m_output, m_settings};
        request.outputs = m_replace.outputs({m_labels, m_classMap.path()});
        if (!m_labels.isEmpty()) {
            const LabelReadOptions options = readOptionsFor(m_input, m_classMap.classMap());
            GroundTruth truth = readGroundTruth(m_labels, options);
            requireComplete(truth);
            std::ranges::for_each(truthNotices(truth, m_labels, options), printNotice);
            request.content = originOfCopy(truth.path).content;
            request.outputs.protect({truth.path});
            request.onsets = std::move(truth.onsets);
        }
        const ExportResult result = exportAugmented(request, ProgressBar(QFileInfo(m_input).fileName()).task());
        if (result.gainDb < 0) {
            printNotice(Text::tr("%1: A gain of %2 dB was applied to the whole file, so that it does not clip.")
                            .arg(m_output, QString::number(result.gainDb, 'g', 3)));
        }
        return 0;
    }

    [[nodiscard]] FolderSettings folderSettings() const {
        if (m_recipe.isEmpty()) {
            return m_settings;
        }
        if (m_settings != AugmentSettings{}) {
            throw UsageError(Text::tr("Give either --recipe or single settings, not both."));
        }
        return m_recipe == u"paper" ? Augmentation{AugmentRanges::paper()} : Recipe::load(m_recipe).augmentation;
    }

    int runFolder() {
        if (!m_labels.isEmpty()) {
            throw UsageError(m_input,
                             Text::tr("--labels needs one recording. In a folder, labels are paired by name."));
        }
        const FolderExportResult result = exportAugmentedFolder(
            m_input, m_output, folderSettings(), m_classMap.classMap(), ProgressBar(Text::tr("Augmenting")).task(),
            m_replace.outputs({m_recipe, m_classMap.path()}));
        std::ranges::for_each(result.notices, printNotice);
        std::ranges::for_each(result.problems, printError);
        printResult(Text::tr("Wrote %n file(s), listed in %1", nullptr, result.filesWritten).arg(result.manifestPath));
        return result.problems.isEmpty() ? 0 : 1;
    }

    QString m_input;
    QString m_output;
    QString m_labels;
    QString m_recipe;
    AugmentSettings m_settings;
    bool m_likeTape = false;
    ClassMapOption m_classMap;
    ReplaceOption m_replace;
};

const Registration<AugmentCommand> augmentRegistration("augment");

} // namespace
} // namespace flamlab::cli
