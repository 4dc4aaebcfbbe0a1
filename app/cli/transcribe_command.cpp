#include "app/cli/console.h"
#include "app/cli/label_options.h"

#include "core/audio/audio_reader.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/labels/notices.h"
#include "core/labels/recordings.h"
#include "core/labels/transcription_folder.h"
#include "core/learn/adaptation.h"

#include <QFileInfo>
#include <atomic>
#include <deque>
#include <future>

namespace flamlab::cli {
namespace {

class TranscribeCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Find the drum hits in recordings"); }

    std::vector<Parameter> parameters() override {
        return {
            {"AUDIO", Text::tr("Recordings, or folders of them"), &m_inputs},
            {"--out DIR", Text::tr("Receives STEM.txt for each recording"), &m_outFolder, true},
            {"--model FILE", Text::tr("A trained model instead of the bundled one"), &m_modelPath},
            {"--checked LABELS", Text::tr("For one recording: corrected labels to learn its kit from"), &m_checkedPath},
            {"--checked-until SECONDS", Text::tr("Those labels are complete up to here; later ones are ignored"),
             &m_checkedUntil},
            {"--save-model FILE", Text::tr("Keeps the model that learnt from them"), &m_adaptedPath},
            m_classMap.parameter()};
    }

    int run() override {
        const Network network = Network::load(m_modelPath);
        const QStringList recordings = findRecordings();
        if (!m_checkedPath.isEmpty() || m_checkedUntil || !m_adaptedPath.isEmpty()) {
            transcribeChecked(network, recordings);
            return m_failed ? 1 : 0;
        }
        transcribeAll(network, recordings);
        return m_failed ? 1 : 0;
    }

private:
    /// A short recording cannot fill the cores, so several are under way at once. They are written in order.
    void transcribeAll(const Network& network, const QStringList& recordings) {
        constexpr qsizetype mostAtOnce = 8;
        const ClassMap classMap = m_classMap.classMap();
        makeFolder(m_outFolder);
        ProgressBar bar(Text::tr("Transcribing"));
        const Task whole = bar.task();
        const auto count = static_cast<double>(recordings.size());
        std::atomic<qsizetype> current = 0;
        const auto transcribe = [&](qsizetype index) {
            transcriptionPath(m_outFolder, recordings[index]); // Refuses before the work rather than after it.
            const auto progress = [&](double fraction) {
                if (index == current) {
                    whole.report((static_cast<double>(index) + fraction) / count);
                }
            };
            Onsets onsets = network.transcribe(recordings[index], {whole.stop, progress});
            for (Onset& onset : onsets) {
                onset.drum = classOfOutput(onset.drum, classMap);
            }
            return onsets;
        };
        std::deque<std::future<Onsets>> underWay;
        for (qsizetype next = 0; current < recordings.size(); ++current) {
            for (; next < std::min(recordings.size(), current + std::min<qsizetype>(workerCount(), mostAtOnce));
                 ++next) {
                underWay.push_back(std::async(std::launch::async, transcribe, next));
            }
            bar.setDetail(QFileInfo(recordings[current]).fileName());
            try {
                write(recordings[current], underWay.front().get());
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
        requireDifferentFiles(m_checkedPath, transcriptionPath(m_outFolder, path));
        for (const QString& input :
             {path, m_checkedPath, m_modelPath.isEmpty() ? Network::bundledPath() : m_modelPath}) {
            requireDifferentFiles(input, m_adaptedPath);
        }
        const Corrections corrections = readCorrections(path, *m_checkedUntil);
        ProgressBar bar(Text::tr("Learning and transcribing"));
        const Network adapted =
            adapt(network, framesOfFile(path, network.info().features), corrections, bar.task().slice(0, 0.5));
        write(path, mergeCorrections(corrections, adapted.transcribe(path, bar.task().slice(0.5, 1))));
        if (!m_adaptedPath.isEmpty()) {
            adapted.save(m_adaptedPath);
        }
    }

    [[nodiscard]] Corrections readCorrections(const QString& audioPath, double untilSeconds) const {
        const LabelReadOptions options = readOptionsFor(audioPath, m_classMap.classMap());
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

    /// Each once, in the order given.
    QStringList findRecordings() {
        QStringList paths;
        for (const QString& input : m_inputs) {
            try {
                paths += QFileInfo(input).isDir() ? recordingsIn(input) : QStringList{input};
            } catch (const Error& error) {
                fail(error);
            }
        }
        paths.removeDuplicates();
        return paths;
    }

    static QStringList recordingsIn(const QString& folder) {
        QStringList paths;
        for (const RecordingFiles& files : listRecordings(folder, Search::Subfolders)) {
            if (!files.audioPath.isEmpty()) {
                paths.append(files.audioPath);
            }
        }
        if (paths.isEmpty()) {
            throw Error(folder, Text::tr("it holds no recordings"));
        }
        return paths;
    }

    void write(const QString& audioPath, const Onsets& onsets) const {
        const QString path = writeTranscription(m_outFolder, audioPath, onsets);
        if (QFileInfo(path).completeBaseName() != QFileInfo(audioPath).completeBaseName()) {
            printNotice(Text::tr("Another recording has the name of %1, so its hits are in %2.").arg(audioPath, path));
        }
        printResult(path);
    }

    QStringList m_inputs;
    QString m_outFolder;
    QString m_modelPath;
    QString m_checkedPath;
    std::optional<double> m_checkedUntil;
    QString m_adaptedPath;
    ClassMapOption m_classMap;
    bool m_failed = false;
};

const Registration<TranscribeCommand> transcribeRegistration("transcribe");

} // namespace
} // namespace flamlab::cli
