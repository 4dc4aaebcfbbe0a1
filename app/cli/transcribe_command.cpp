#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "app/cli/recording_inputs.h"
#include "app/cli/replace_option.h"

#include "core/audio/audio_reader.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/eval/peaks.h"
#include "core/eval/predictions.h"
#include "core/features/npy.h"
#include "core/labels/notices.h"
#include "core/labels/recordings.h"
#include "core/labels/transcription_folder.h"
#include "core/learn/adaptation.h"
#include "core/learn/transcription.h"
#include "core/review/misfit.h"

#include <QFileInfo>
#include <atomic>
#include <deque>
#include <future>

namespace flamlab::cli {
namespace {

QString activationsPath(const QString& labelPath) {
    return labelPath.chopped(QFileInfo(labelPath).suffix().size()) + "npy";
}

/// The five classes keep their columns whatever the model knows; its other drums follow them.
QByteArray formatActivations(const Activations& activations) {
    QStringList drums = ClassMap().scoredDrums();
    std::ranges::transform(activations, std::back_inserter(drums), &DrumActivation::drum);
    drums.removeDuplicates();
    std::vector<std::span<const float>> columns;
    for (const QString& drum : drums) {
        const DrumActivation* activation = activationOf(activations, drum);
        columns.push_back(activation != nullptr ? activation->probability : std::span<const float>());
    }
    return formatNpy(columns);
}

class TranscribeCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Find the drum hits in recordings"); }

    std::vector<Parameter> parameters() override {
        return {
            {"AUDIO", Text::tr("Recordings, or folders of them"), &m_inputs},
            {"--out DIR", Text::tr("Receives STEM.txt for each recording"), &m_out.path, true},
            {"--format NAME", Text::tr("Write this format instead of txt: %1").arg(labelFormatIds()), &m_formatId},
            quantiseParameter(m_out.quantise),
            {"--activations", Text::tr("Also writes STEM.npy: each drum's probability, 100 times a second"),
             &m_withActivations},
            {"--model FILE", Text::tr("A trained model instead of the bundled one"), &m_modelPath},
            {"--checked LABELS", Text::tr("For one recording: corrected labels to learn its kit from"), &m_checkedPath},
            {"--checked-until SECONDS", Text::tr("Those labels are complete up to here; later ones are ignored"),
             &m_checkedUntil},
            {"--trust-labels", Text::tr("Learns from those labels even where they seem to be wrong"), &m_trustsLabels},
            {"--save-model FILE", Text::tr("Keeps the model that learnt from them"), &m_adaptedPath},
            m_replace.parameter(),
            m_classMap.parameter()};
    }

    int run() override {
        const Network network = Network::load(m_modelPath);
        m_out.format = chosenFormat();
        m_out.classMap = m_classMap.classMap();
        if (needsBeats()) {
            network.requireWholePart();
        }
        const RecordingInputs inputs(m_inputs);
        const QStringList& recordings = inputs.paths;
        m_failed = inputs.hasFailed;
        m_out.outputs = m_replace.outputs(
            recordings + QStringList{m_checkedPath, m_modelPath, Network::bundledPath(), m_classMap.path()});
        if (!m_checkedPath.isEmpty() || m_checkedUntil || m_trustsLabels || !m_adaptedPath.isEmpty()) {
            transcribeChecked(network, recordings);
            return m_failed ? 1 : 0;
        }
        transcribeAll(network, recordings);
        return m_failed ? 1 : 0;
    }

private:
    [[nodiscard]] LabelFormat chosenFormat() const {
        for (const LabelFormat& format : labelFormats()) {
            if (QStringList{format.id, format.suffix}.contains(m_formatId, Qt::CaseInsensitive)) {
                return format;
            }
        }
        throw UsageError(Text::tr(R"("%1" is not a label format that can be written; these are: %2)")
                             .arg(m_formatId, labelFormatIds()));
    }

    /// A short recording cannot fill the cores, so several are under way at once. They are written in order.
    void transcribeAll(const Network& network, const QStringList& recordings) {
        constexpr qsizetype mostAtOnce = 8;
        makeFolder(m_out.path);
        ProgressBar bar(Text::tr("Transcribing"));
        const Task whole = bar.task();
        const auto count = static_cast<double>(recordings.size());
        std::atomic<qsizetype> current = 0;
        const auto transcribe = [&](qsizetype index) {
            requireOutputs(recordings[index]);
            const auto progress = [&](double fraction) {
                if (index == current) {
                    whole.report((static_cast<double>(index) + fraction) / count);
                }
            };
            return hear(network, framesOfFile(recordings[index], network.info().features), whole.reportingTo(progress));
        };
        std::deque<std::future<PartActivations>> underWay;
        for (qsizetype next = 0; current < recordings.size(); ++current) {
            for (; next < std::min(recordings.size(), current + std::min<qsizetype>(workerCount(), mostAtOnce));
                 ++next) {
                underWay.push_back(std::async(std::launch::async, transcribe, next));
            }
            bar.setDetail(QFileInfo(recordings[current]).fileName());
            try {
                write(recordings[current], underWay.front().get(), {});
            } catch (const Error& error) {
                network.prepare(); // A bad model ends the batch; a bad recording does not.
                fail(error);
            }
            underWay.pop_front();
            whole.report(static_cast<double>(current + 1) / count);
        }
    }

    void transcribeChecked(const Network& network, const QStringList& recordings) const {
        if (m_checkedPath.isEmpty() || m_checkedUntil.value_or(-1) < 0 || recordings.size() != 1) {
            throw UsageError(
                Text::tr("Learning from corrections needs one recording, --checked, and a --checked-until that "
                         "is not negative."));
        }
        if (hasAudioSuffix(m_adaptedPath) || hasLabelSuffix(m_adaptedPath)) {
            throw UsageError(m_adaptedPath,
                             Text::tr("this is the name of a recording or of labels; a model's ends in .safetensors"));
        }
        const QString& path = recordings.first();
        requireOutputs(path);
        m_out.outputs.require(m_adaptedPath);
        Corrections corrections = readCorrections(path, *m_checkedUntil);
        ProgressBar bar(Text::tr("Learning and transcribing"));
        const FrameSource frames = framesOfFile(path, network.info().features);
        const Activations unadapted = network.activations(frames, bar.task().slice(0, 0.3));
        if (!m_trustsLabels) {
            requirePlausible(corrections, path, unadapted, bar.task().slice(0.3, 0.3));
        }
        corrections.heard = pickOnsets(unadapted);
        const Network adapted = adapt(network, frames, corrections, bar.task().slice(0.3, 0.7));
        write(path, hear(adapted, frames, bar.task().slice(0.7, 1)), corrections);
        if (!m_adaptedPath.isEmpty()) {
            m_out.outputs.write(m_adaptedPath, [&] { adapted.save(m_adaptedPath); });
        }
    }

    void requirePlausible(const Corrections& corrections, const QString& audioPath, const Activations& unadapted,
                          const Task& task) const {
        if (const auto misfit =
                findMisfit(framesOfFile(audioPath), unadapted, corrections.onsets, corrections.spans, task)) {
            throw Error(
                m_checkedPath,
                misfit->description() + u'\n' +
                    Text::tr("Check the file and --checked-until. If the labels are right, add --trust-labels."));
        }
    }

    [[nodiscard]] Corrections readCorrections(const QString& audioPath, double untilSeconds) const {
        const LabelReadOptions options = readOptionsFor(audioPath, m_out.classMap);
        GroundTruth truth = readGroundTruth(m_checkedPath, options);
        const std::vector<TimeSpan> asked = mergeSpans({{0, untilSeconds}});
        const std::vector<TimeSpan> spans =
            truth.onlyCheckedSpans ? subtractSpan(truth.checkedSpans, {untilSeconds, maximumLabelSeconds}) : asked;
        if (spans != asked) {
            printNotice(Text::tr("%1 is unfinished, so only its checked passages are learnt from").arg(truth.path));
        }
        truth.onsets = onsetsWithin(truth.onsets, spans);
        // The network would learn that this kit makes no drum sounds.
        if (const QString unknown = describeUnknownLabels(truth.onsets, options.classMap);
            !unknown.isEmpty() &&
            std::ranges::all_of(truth.onsets, [](const Onset& onset) { return onset.drum == otherDrum; })) {
            throw Error(truth.path,
                        unknown + u'\n' + Text::tr("No drum is left to learn; name them with --class-map."));
        }
        std::ranges::for_each(truthNotices(truth, m_checkedPath, options), printNotice);
        return {truth.onsets, spans};
    }

    void fail(const Error& error) {
        printError(error.message());
        m_failed = true;
    }

    /// Refuses before the work rather than after it.
    void requireOutputs(const QString& audioPath) const {
        const QString path = m_out.pathFor(audioPath);
        if (m_withActivations) {
            m_out.outputs.require(activationsPath(path));
        }
    }

    /// Plain text holds only the classes, and is quicker without the rest.
    [[nodiscard]] bool isPlain() const { return m_out.format.id == labelFormats().front().id; }

    [[nodiscard]] bool needsBeats() const { return m_out.quantise || m_out.format.isChart; }

    [[nodiscard]] PartActivations hear(const Network& network, const FrameSource& frames, const Task& task) const {
        return isPlain() && !m_out.quantise ? PartActivations{network.activations(frames, task)}
                                            : network.hearPart(frames, task);
    }

    void write(const QString& audioPath, PartActivations heard, const Corrections& corrections) const {
        if (isPlain()) {
            heard.sideStick = {};
        }
        const DrumPart part =
            completePart(mergePredictions(corrections.onsets, corrections.spans, heard.drums, m_out.classMap), heard,
                         corrections.spans);
        if (needsBeats() && part.beats.seconds.empty()) {
            throw Error(audioPath, Text::tr("it has no pulse, so its hits cannot be placed in bars"));
        }
        const QString path = m_out.write(audioPath, part.hits, part.beats);
        if (m_withActivations) {
            m_out.outputs.write(activationsPath(path), formatActivations(heard.drums));
        }
        if (QFileInfo(path).completeBaseName() != QFileInfo(audioPath).completeBaseName()) {
            printNotice(Text::tr("Another recording has the name of %1, so its hits are in %2.").arg(audioPath, path));
        }
        printResult(path);
    }

    QStringList m_inputs;
    TranscriptionFolder m_out;
    QString m_formatId = m_out.format.id;
    QString m_modelPath;
    QString m_checkedPath;
    std::optional<double> m_checkedUntil;
    QString m_adaptedPath;
    bool m_trustsLabels = false;
    ClassMapOption m_classMap;
    ReplaceOption m_replace;
    bool m_withActivations = false;
    bool m_failed = false;
};

const Registration<TranscribeCommand> transcribeRegistration("transcribe");

} // namespace
} // namespace flamlab::cli
