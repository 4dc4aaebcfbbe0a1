#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "core/eval/evaluation.h"
#include "core/eval/statistics.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace flamlab::cli {
namespace {

QString tableRow(const QStringList& cells) {
    // A terminal gives each Japanese character two columns.
    const auto padding = [](const QString& cell, qsizetype width) {
        const auto wide = std::ranges::count_if(cell, [](QChar each) { return each.unicode() >= 0x2E80; });
        return QString(std::max<qsizetype>(0, width - cell.size() - wide), u' ');
    };
    QString line = cells.front() + padding(cells.front(), 8);
    for (const QString& cell : cells.mid(1)) {
        line += u' ' + padding(cell, 10) + cell;
    }
    return line;
}

QString tableRow(const QString& name, const Counts& counts) {
    const auto share = [](double value) { return QString::number(value, 'f', 3); };
    return tableRow({name, QString::number(counts.matched), QString::number(counts.reference),
                     QString::number(counts.estimated), share(counts.precision()), share(counts.recall()),
                     share(counts.f())});
}

/// Nothing unless both sides have articulations, beats or velocities.
QString partTable(const PartScores& part) {
    QStringList lines;
    for (const Scores* scores : {&part.articulations, &part.beats}) {
        for (const auto& [name, counts] : scores->drums) {
            lines << tableRow(name, counts);
        }
    }
    for (const auto& [drum, correlations] : part.velocityCorrelations) {
        lines
            << Text::tr("Rank correlation of velocity, %1: %2").arg(drum, QString::number(mean(correlations), 'f', 3));
    }
    return lines.isEmpty() ? QString() : "\n\n" + lines.join(u'\n');
}

class Evaluate : public Command {
public:
    [[nodiscard]] QString summary() const override {
        return Text::tr("Score a transcription against reference labels");
    }

    std::vector<Parameter> parameters() override {
        return {
            {"REFERENCE", Text::tr("A label file, or a folder of them"), &m_referencePath},
            {"ESTIMATE", Text::tr("A label file, or a folder whose files have the references' names"), &m_estimatePath},
            {"--json", Text::tr("Print JSON, with each recording's scores too"), &m_json},
            {"--tolerance SECONDS", Text::tr("How far a hit may be from its label (0.05)"),
             &m_options.toleranceSeconds},
            {"--skip-unpaired",
             Text::tr("Leave out references without an estimate, instead of counting them as missed"),
             &m_options.skipUnpaired},
            m_classMap.parameter(),
            rateParameter(m_options.reading.rateHz)};
    }

    int run() override {
        if (m_options.toleranceSeconds < 0 || m_options.toleranceSeconds > 1) {
            throw UsageError(Text::tr("--tolerance is in seconds, from 0 to 1; 50 ms is 0.05"));
        }
        m_options.reading.classMap = m_classMap.classMap();
        ProgressBar bar(Text::tr("Scoring"));
        const Evaluation evaluation = evaluateFiles(m_referencePath, m_estimatePath, m_options, bar.task());
        std::ranges::for_each(evaluation.notices, printNotice);
        std::ranges::for_each(evaluation.errors, printError);
        printResult(m_json ? json(evaluation) : table(evaluation.pooled) + partTable(evaluation.part));
        return evaluation.errors.isEmpty() ? 0 : 1;
    }

private:
    [[nodiscard]] QString json(const Evaluation& evaluation) const {
        QJsonObject recordings;
        for (const auto& [name, scores] : evaluation.recordings) {
            recordings[name] = toJson(scores);
        }
        QJsonObject object = toJson(evaluation.part);
        object["classes"] = toJson(evaluation.pooled);
        object["pooled"] = toJson(evaluation.pooled.pooled());
        object["recordings"] = recordings;
        object["tolerance_seconds"] = m_options.toleranceSeconds;
        object["notices"] = QJsonArray::fromStringList(evaluation.notices);
        object["errors"] = QJsonArray::fromStringList(evaluation.errors);
        return QJsonDocument(object).toJson().trimmed();
    }

    [[nodiscard]] QString table(const Scores& scores) const {
        QStringList drums = m_options.reading.classMap.scoredDrums();
        for (const auto& [drum, counts] : scores.drums) {
            drums << drum;
        }
        drums.removeDuplicates();
        QStringList lines{tableRow({Text::tr("class"), Text::tr("matched"), Text::tr("reference"),
                                    Text::tr("estimated"), Text::tr("precision"), Text::tr("recall"), "F"})};
        for (const QString& drum : drums) {
            lines << tableRow(drum, scores.of(drum));
        }
        return (lines << tableRow(Text::tr("all"), scores.pooled())).join(u'\n');
    }

    QString m_referencePath;
    QString m_estimatePath;
    bool m_json = false;
    ClassMapOption m_classMap;
    EvaluationOptions m_options;
};

const Registration<Evaluate> evaluateRegistration("evaluate");

} // namespace
} // namespace flamlab::cli
