#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "app/cli/replace_option.h"
#include "core/features/extractor.h"
#include "core/labels/closed_gaps.h"
#include "core/labels/notices.h"
#include "core/labels/transcription_folder.h"
#include "core/learn/network.h"
#include "core/review/doubts.h"
#include "core/review/offset.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace flamlab::cli {
namespace {

QJsonObject toJson(const Doubt& doubt) {
    static const QStringList fixes{"add", "delete", "relabel", "move"};
    static const QStringList sources{"network", "sound", "pattern", "duplicate"};
    return {{"seconds", doubt.seconds},
            {"class", doubt.drum},
            {"fix", fixes[static_cast<int>(doubt.fix)]},
            {"proposed_seconds", doubt.proposedSeconds},
            {"proposed_class", doubt.proposedDrum},
            {"source", sources[static_cast<int>(doubt.source)]},
            {"strength", doubt.strength}};
}

class Check : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Find an offset, drift and doubtful labels"); }

    std::vector<Parameter> parameters() override {
        return {{"AUDIO", Text::tr("The recording"), &m_audioPath},
                {"LABELS", Text::tr("Its labels, in any supported format"), &m_labelPath},
                {"--model FILE", Text::tr("The model to consult, instead of the bundled one"), &m_modelPath},
                {"--no-model", Text::tr("Judge by sound and rhythm alone, which is quicker and less sure"),
                 &m_withoutModel},
                {"--json", Text::tr("Print JSON"), &m_json},
                {"--aligned FILE", Text::tr("Write the labels without their offset and drift"), &m_alignedPath},
                m_replace.parameter(),
                m_classMap.parameter(),
                rateParameter(m_rateHz)};
    }

    int run() override {
        const Outputs outputs = m_replace.outputs({m_audioPath, m_labelPath, m_modelPath, m_classMap.path()});
        const Origin origin = originOfCopy(m_labelPath);
        outputs.require(m_alignedPath, origin.content);
        const ClassMap classMap = m_classMap.classMap();
        const LabelReadOptions ofRecording = readOptionsFor(m_audioPath, classMap);
        const Onsets labels = withGapsOpen(
            readLabelsOrPredictions(m_labelPath, m_rateHz ? LabelReadOptions{classMap, m_rateHz} : ofRecording));
        std::ranges::for_each(labelNotices(m_labelPath, labels, ofRecording), printNotice);
        const std::optional<Network> network =
            m_withoutModel ? std::nullopt : std::optional(Network::load(m_modelPath));

        ProgressBar bar(Text::tr("Checking"));
        const Task task = bar.task();
        const Features mcms = computeFeatures(m_audioPath, FeatureKind::Mcms, task.slice(0, 0.2));
        Activations activations;
        if (network) {
            const FeatureKind kind = network->info().features;
            activations = network->activations(kind == mcms.kind ? framesOf(mcms) : framesOfFile(m_audioPath, kind),
                                               task.slice(0.2, 0.7));
        }
        const OffsetEstimate offset = estimateOffset(mcms, activations, labels, task.slice(0.7, 0.8));
        if (offset.isMisfit) {
            return reportMisfit(offset);
        }
        const Onsets aligned = offset.isWorthFixing() ? withoutOffset(labels, offset) : labels;
        std::vector<Doubt> doubts = findDoubts(mcms, activations, aligned, {}, task.slice(0.8, 1));
        if (offset.isWorthFixing()) {
            restateInLabelTime(doubts, labels, offset);
        }

        printResult(m_json ? json(offset, doubts) : text(offset, doubts));
        if (!m_alignedPath.isEmpty()) {
            outputs.write(m_alignedPath,
                          formatLabels(m_alignedPath, aligned, {.originalLabels = true, .classMap = classMap}), origin);
        }
        return 0;
    }

private:
    /// A plain label file does not say which clock it is on.
    [[nodiscard]] Onsets withGapsOpen(Onsets labels) const {
        const SoundFlaws gaps = gapsClosedIn(labels, m_audioPath, GapClock::True);
        if (!gaps.empty()) {
            printNotice(Text::tr("%1 was timed with the gaps in %2 closed up, so its later labels lie early. They are "
                                 "moved before they are checked, and --aligned writes them so.")
                            .arg(m_labelPath, m_audioPath));
        }
        return reopenGaps(std::move(labels), gaps);
    }

    /// Nearly every label would be a doubt, and none of them can be aligned.
    [[nodiscard]] int reportMisfit(const OffsetEstimate& offset) const {
        printResult(m_json ? json(offset, {}) : offset.description());
        if (m_json) {
            printNotice(offset.description());
        }
        if (!m_alignedPath.isEmpty()) {
            throw Error(m_alignedPath, Text::tr("not written, since the labels do not fit the recording"));
        }
        return 0;
    }

    /// So that each doubt can be found in the label file as it stands.
    static void restateInLabelTime(std::vector<Doubt>& doubts, const Onsets& labels, const OffsetEstimate& offset) {
        for (Doubt& doubt : doubts) {
            const double move = doubt.proposedSeconds - doubt.seconds;
            doubt.seconds =
                doubt.onsetIndex ? labels[*doubt.onsetIndex].seconds : doubt.seconds + offset.offsetAt(doubt.seconds);
            doubt.proposedSeconds = doubt.seconds + move;
        }
        std::erase_if(doubts, [](const Doubt& doubt) { return doubt.proposedSeconds < 0; });
    }

    static QString json(const OffsetEstimate& offset, const std::vector<Doubt>& doubts) {
        QJsonArray list;
        std::ranges::transform(doubts, std::back_inserter(list), [](const Doubt& doubt) { return toJson(doubt); });
        const QJsonObject object{{"misfit", offset.isMisfit},
                                 {"offset_found", offset.found},
                                 {"offset_seconds", offset.offsetSeconds},
                                 {"offset_at_seconds", offset.centreSeconds},
                                 {"drift", offset.drift},
                                 {"doubts", list}};
        return QJsonDocument(object).toJson().trimmed();
    }

    static QString text(const OffsetEstimate& offset, const std::vector<Doubt>& doubts) {
        QStringList lines{offset.description(),
                          Text::tr("%n doubtful place(s), worst first", nullptr, static_cast<int>(doubts.size()))};
        for (const Doubt& doubt : doubts) {
            lines << QString("%1 s  %2  %3  %4")
                         .arg(QString::number(doubt.seconds, 'f', 3).rightJustified(9),
                              QString::number(doubt.strength, 'f', 2), doubt.proposal().leftJustified(28),
                              doubt.reason());
        }
        return lines.join(u'\n');
    }

    QString m_audioPath;
    QString m_labelPath;
    QString m_modelPath;
    QString m_alignedPath;
    bool m_withoutModel = false;
    bool m_json = false;
    std::optional<double> m_rateHz;
    ClassMapOption m_classMap;
    ReplaceOption m_replace;
};

const Registration<Check> checkRegistration("check");

} // namespace
} // namespace flamlab::cli
