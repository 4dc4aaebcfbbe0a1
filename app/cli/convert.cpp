#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "app/cli/replace_option.h"
#include "core/audio/audio_reader.h"
#include "core/labels/annotation.h"
#include "core/labels/notices.h"
#include "core/labels/transcription_folder.h"

namespace flamlab::cli {
namespace {

class Convert : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Convert labels from one format to another"); }

    std::vector<Parameter> parameters() override {
        return {{"IN", Text::tr("Labels in any supported format"), &m_inputPath},
                {"OUT", Text::tr("The file to write; its ending names the format"), &m_outputPath},
                {"--format NAME", Text::tr("Write this format, whatever the ending: %1").arg(labelFormatIds()),
                 &m_writing.format},
                rateParameter(m_rateHz),
                {"--original-labels", Text::tr("Write the labels as the input spells them, instead of their classes"),
                 &m_writing.originalLabels},
                {"--tracks LIST", Text::tr("The tracks of a MIDI file that are drums, by name or number, as in 1,3"),
                 &m_tracks},
                {"--beats FILE", Text::tr("Beat times or a MIDI file, in place of the input's own beat grid"),
                 &m_beatsPath},
                quantiseParameter(m_writing.quantise),
                m_replace.parameter(),
                m_classMap.parameter()};
    }

    int run() override {
        const ClassMap classMap = m_classMap.classMap();
        const Onsets onsets = readLabels(
            m_inputPath,
            {.classMap = classMap, .rateHz = m_rateHz, .midiTracks = m_tracks.split(u',', Qt::SkipEmptyParts)});
        if (isAnnotationPath(m_inputPath)) {
            const Annotation annotation = readAnnotation(m_inputPath);
            m_writing.classMap = annotation.classMap;
            m_writing.beats = annotation.beats;
        } else if (m_beatsPath.isEmpty()) {
            m_writing.beats = readOwnBeats(m_inputPath);
        }
        if (!m_beatsPath.isEmpty()) {
            m_writing.beats = readBeats(m_beatsPath);
        }
        m_writing.classMap.merge(classMap);
        if (m_rateHz && *m_rateHz >= minimumRateHz) { // A lower one counts frames, and would round the times.
            m_writing.rateHz = *m_rateHz;
        }
        m_replace.outputs({m_inputPath, m_beatsPath, m_classMap.path()})
            .write(m_outputPath, formatLabels(m_outputPath, onsets, m_writing), originOfCopy(m_inputPath));
        if (const QString notice = describeOpenPredictions(m_inputPath); !notice.isEmpty()) {
            printNotice(notice);
        }
        if (const QStringList notices = labelNotices(m_inputPath, onsets, {m_writing.classMap});
            !notices.isEmpty() && !m_writing.originalLabels) {
            std::ranges::for_each(notices, printNotice);
            printNotice(Text::tr("--original-labels keeps them, and --class-map sorts them into classes."));
        }
        return 0;
    }

private:
    QString m_inputPath;
    QString m_outputPath;
    QString m_beatsPath;
    QString m_tracks;
    std::optional<double> m_rateHz;
    ClassMapOption m_classMap;
    ReplaceOption m_replace;
    LabelWriteOptions m_writing;
};

const Registration<Convert> convertRegistration("convert");

} // namespace
} // namespace flamlab::cli
