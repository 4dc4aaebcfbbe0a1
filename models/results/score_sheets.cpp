#include "core/base/error.h"
#include "models/results/score_views.h"

#include <QLocale>

namespace flamlab {
namespace {

constexpr int scoreDecimals = 3;

int sideCount(const JudgementPair& judgements) {
    return judgements[1] ? 2 : 1;
}

QString titleFor(const QString& title, const JudgementPair& judgements, int side) {
    return judgements[1] ? title + '\n' + sideLetter(side) : title;
}

QString keyFor(const QString& key, const JudgementPair& judgements, int side) {
    return judgements[1] ? key + '_' + sideLetter(side) : key;
}

Cell drumCell(const QString& drum) {
    return {.text = drumDisplayName(drum), .query = HitQuery{HitKind::All, drum}, .drum = drum};
}

struct Measure {
    const char* key;
    QString title;
    HitKind kind;
    int decimals;
    double (*of)(const Counts&);
};

std::vector<Measure> measuresFor(const JudgementPair& judgements) {
    if (!judgements[0]->assessment->isLabelled()) {
        return {
            {"heard", Text::tr("Hits heard"), HitKind::Heard, 0, [](const Counts& c) { return double(c.estimated); }}};
    }
    return {
        {"found", Text::tr("Found"), HitKind::Found, 0, [](const Counts& c) { return double(c.matched); }},
        {"missed", Text::tr("Missed"), HitKind::Missed, 0,
         [](const Counts& c) { return double(c.reference - c.matched); }},
        {"invented", Text::tr("Invented"), HitKind::Invented, 0,
         [](const Counts& c) { return double(c.estimated - c.matched); }},
        {"precision", Text::tr("Precision"), HitKind::Heard, scoreDecimals,
         [](const Counts& c) { return c.precision(); }},
        {"recall", Text::tr("Recall"), HitKind::Labelled, scoreDecimals, [](const Counts& c) { return c.recall(); }},
        {"f", Text::tr("F"), HitKind::Errors, scoreDecimals, [](const Counts& c) { return c.f(); }}};
}

/// An empty `drum` pools the common ones.
std::vector<Cell> scoreRow(const JudgementPair& judgements, const QString& drum) {
    const QStringList drums = drum.isEmpty() ? commonDrums(judgements) : QStringList{drum};
    const QString pooledName = drums == judgements[0]->assessment->drums &&
                                       (!judgements[1] || drums.size() == judgements[1]->assessment->drums.size())
                                   ? Text::tr("All drums")
                                   : Text::tr("Drums of both");
    std::vector<Cell> row{drum.isEmpty()
                              ? Cell{.text = pooledName, .query = HitQuery{HitKind::All}, .strong = true, .key = "all"}
                              : drumCell(drum)};
    for (const Measure& measure : measuresFor(judgements)) {
        for (int side = 0; side < sideCount(judgements); ++side) {
            const Counts counts = judgements[side]->pooled.pooled(drums);
            const bool known = drum.isEmpty() || judgements[side]->assessment->drums.contains(drum);
            // A share of nothing is undefined, which a zero would hide.
            const qint64 whole = measure.kind == HitKind::Heard      ? counts.estimated
                                 : measure.kind == HitKind::Labelled ? counts.reference
                                                                     : counts.reference + counts.estimated;
            row.push_back(!known || (measure.decimals > 0 && whole == 0)
                              ? Cell{"–"}
                              : Cell{.number = measure.of(counts),
                                     .decimals = measure.decimals,
                                     .query = HitQuery{measure.kind, drum, side},
                                     .strong = drum.isEmpty() || measure.kind == HitKind::Errors});
        }
    }
    if (judgements[1] && judgements[0]->assessment->isLabelled()) {
        const std::optional<double> first = row[row.size() - 2].number;
        const std::optional<double> second = row.back().number;
        const double gain = first.value_or(0) - second.value_or(0);
        row.push_back(!first || !second ? Cell{"–"}
                                        : Cell{.number = gain,
                                               .decimals = scoreDecimals,
                                               .query = HitQuery{HitKind::OwnErrors, drum, gain > 0 ? 1 : 0},
                                               .shade = std::clamp(10 * gain, -1.0, 1.0),
                                               .strong = true});
    }
    return row;
}

QString describeDifference(const JudgementPair& judgements) {
    const QStringList drums = commonDrums(judgements);
    // A study lists a recording once for each seed, and those are no further evidence about recordings.
    std::map<QString, std::array<Counts, 2>> byRecording;
    for (int side = 0; side < 2; ++side) {
        for (std::size_t track = 0; track < judgements[side]->tracks.size(); ++track) {
            byRecording[judgements[side]->assessment->tracks[track].audioPath][side] +=
                judgements[side]->tracks[track].scores.pooled(drums);
        }
    }
    std::vector<double> first;
    std::vector<double> second;
    for (const auto& [path, counts] : byRecording) {
        if (counts[0].reference > 0 && counts[1].reference > 0) {
            first.push_back(counts[0].f());
            second.push_back(counts[1].f());
        }
    }
    const std::optional<PairedTest> test = pairedTTest(first, second);
    if (!test) {
        return Text::tr("One recording cannot tell whether a difference is more than chance.");
    }
    return Text::tr("Over %Ln recording(s), F differs by %L1 ± %L2 on average (95 % interval; paired t-test, p = %L3).",
                    nullptr, static_cast<int>(first.size()))
        .arg(test->difference.mean, 0, 'f', scoreDecimals)
        .arg(test->difference.halfWidth.value_or(0), 0, 'f', scoreDecimals)
        .arg(test->p, 0, 'g', 2);
}

Cell confusionCell(const Judgement& judgement, int side, const QString& labelled, const QString& heard) {
    const auto found = judgement.confusion.find({labelled, heard});
    if (found == judgement.confusion.end()) {
        return !judgement.assessment->drums.contains(labelled) && heard.isEmpty() ? Cell{} : Cell{.number = 0};
    }
    const bool known = judgement.assessment->drums.contains(labelled);
    const qint64 whole = known ? judgement.pooled.of(labelled).reference : judgement.pooled.of(heard).estimated;
    const double share = static_cast<double>(found->second) / static_cast<double>(whole);
    return {.number = found->second,
            .query = HitQuery{HitKind::Pair, labelled, side, heard},
            .shade = labelled == heard ? share : -std::sqrt(share),
            .strong = labelled == heard,
            .tip = (!known ? Text::tr("%L1 % of the hits heard as this drum") : Text::tr("%L1 % of this drum's labels"))
                       .arg(100 * share, 0, 'f', 1)};
}

} // namespace

QString sideLetter(int side) {
    return side == 0 ? "A" : "B";
}

HandThresholds handThresholds(const JudgementPair& judgements) {
    QStringList shown;
    QStringList values;
    for (int side = 0; side < 2 && judgements[side]; ++side) {
        for (const auto& [drum, threshold] : judgements[side]->overrides) {
            shown << titleFor(drumDisplayName(drum), judgements, side).replace('\n', ' ') + ' ' +
                         QLocale().toString(threshold, 'f', 2);
            values << keyFor(drum, judgements, side) + '=' + QString::number(threshold, 'g', 3);
        }
    }
    if (values.isEmpty()) {
        return {};
    }
    return {Text::tr("Thresholds were set by hand on these recordings, which flatters the scores: %1.")
                .arg(QLocale().createSeparatedList(shown)),
            values.join(' ')};
}

Sheet scoreSheet(const JudgementPair& judgements) {
    Sheet sheet{.header = {Text::tr("Drum")}, .keys = {"drum"}};
    for (const Measure& measure : measuresFor(judgements)) {
        for (int side = 0; side < sideCount(judgements); ++side) {
            sheet.header << titleFor(measure.title, judgements, side);
            sheet.keys << keyFor(measure.key, judgements, side);
        }
    }
    if (!judgements[0]->assessment->isLabelled()) {
        sheet.caption =
            Text::tr("This song has no checked labels, so there is nothing to score. Click anywhere in a lane to ask "
                     "why a drum was or was not heard there, or check a passage in Annotate.");
    } else if (judgements[1]) {
        sheet.header << Text::tr("F") + "\nA − B";
        sheet.keys << "f_difference";
        sheet.caption = describeDifference(judgements);
    } else {
        sheet.caption =
            Text::tr("A hit is found if it is heard within 50 ms of its label. Precision is the share of heard hits "
                     "that are right, recall the share of labels that are found, and F balances the two. Click a "
                     "number to hear its hits.");
    }
    QStringList drums =
        judgements[0]->assessment->drums + (judgements[1] ? judgements[1]->assessment->drums : QStringList());
    drums.removeDuplicates();
    for (const QString& drum : drums << QString()) {
        sheet.rows.push_back(scoreRow(judgements, drum));
    }
    return sheet;
}

Sheet confusionSheet(const JudgementPair& judgements) {
    Sheet sheet{.header = {Text::tr("Labelled as")},
                .caption = Text::tr("Each row is what the labels say, and each column what the network heard. Off the "
                                    "diagonal lie its mistakes.")};
    sheet.keys << "labelled";
    QStringList labels = judgements[0]->assessment->drums;
    for (int side = 0; side < sideCount(judgements); ++side) {
        for (const auto& [pair, count] : judgements[side]->confusion) {
            labels << pair.first;
        }
    }
    labels.removeDuplicates();
    labels.removeAll(QString());
    for (const QString& labelled : labels << QString()) {
        std::vector<Cell> row{labelled.isEmpty() ? Cell{.text = Text::tr("No label"), .key = "none"}
                                                 : drumCell(labelled)};
        for (int side = 0; side < sideCount(judgements); ++side) {
            for (const QString& heard : judgements[side]->assessment->drums + QStringList{QString()}) {
                row.push_back(confusionCell(*judgements[side], side, labelled, heard));
                if (sheet.rows.empty()) {
                    sheet.keys << keyFor(heard.isEmpty() ? "none" : heard, judgements, side);
                    sheet.header << titleFor(heard.isEmpty() ? Text::tr("Nothing") : drumDisplayName(heard), judgements,
                                             side);
                }
            }
        }
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

} // namespace flamlab
