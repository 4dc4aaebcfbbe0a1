#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "core/base/files.h"
#include "core/corpus/transcription_folder.h"
#include "core/labels/recordings.h"
#include "core/learn/network.h"

#include <QFileInfo>

namespace flamlab::cli {
namespace {

class TranscribeCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Find the drum hits in recordings"); }

    std::vector<Parameter> parameters() override {
        return {{"AUDIO", Text::tr("Recordings, or folders of them"), &m_inputs},
                {"--out DIR", Text::tr("Receives STEM.txt for each recording"), &m_outFolder, true},
                {"--model FILE", Text::tr("A trained model instead of the bundled one"), &m_modelPath}};
    }

    int run() override {
        const Network network = Network::load(m_modelPath);
        const QStringList recordings = findRecordings();
        makeFolder(m_outFolder);
        ProgressBar bar(Text::tr("Transcribing"));
        for (qsizetype index = 0; index < recordings.size(); ++index) {
            const QString& path = recordings[index];
            const auto count = static_cast<double>(recordings.size());
            bar.setDetail(QFileInfo(path).fileName());
            try {
                transcriptionPath(m_outFolder, path); // Refuses before the work rather than after it.
                const Task task = bar.task().slice(static_cast<double>(index) / count, static_cast<double>(index + 1) / count);
                write(path, network.transcribe(path, task));
            } catch (const Error& error) {
                network.prepare(); // A bad model ends the batch; a bad recording does not.
                fail(error);
            }
        }
        return m_failed ? 1 : 0;
    }

private:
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
    bool m_failed = false;
};

const Registration<TranscribeCommand> registration("transcribe");

} // namespace
} // namespace flamlab::cli
