#include "core/labels/csv_writer.h"
#include "core/labels/formats/formats.h"

namespace flamlab::formats {
namespace {

QByteArray tabSeparated(const Onsets& onsets, int timeColumns) {
    QByteArray text;
    for (const Onset& onset : onsets) {
        text += (QByteArray::number(onset.seconds, 'f', 6) + '\t').repeated(timeColumns) +
                defuseFormula(onset.label).toUtf8() + '\n';
    }
    return text;
}

} // namespace

QByteArray formatPlainText(const Onsets& onsets, const LabelWriteOptions& /*options*/) {
    return tabSeparated(onsets, 1);
}

/// Always with an end time, or Audacity would take a numeric label for one.
QByteArray formatAudacity(const Onsets& onsets, const LabelWriteOptions& /*options*/) {
    return tabSeparated(onsets, 2);
}

QByteArray formatPlainCsv(const Onsets& onsets, const LabelWriteOptions& /*options*/) {
    const bool hasVelocity = std::ranges::any_of(onsets, [](const Onset& onset) { return onset.velocity > 0; });
    const bool hasArticulation =
        std::ranges::any_of(onsets, [](const Onset& onset) { return onset.articulation != Articulation::None; });
    CsvWriter csv;
    csv.text("time").text("label");
    if (hasVelocity) {
        csv.text("velocity");
    }
    if (hasArticulation) {
        csv.text("articulation");
    }
    csv.endRow();
    for (const Onset& onset : onsets) {
        csv.number(onset.seconds).text(onset.label);
        if (hasVelocity) {
            csv.integer(onset.velocity);
        }
        if (hasArticulation) {
            csv.text(articulationName(onset.articulation));
        }
        csv.endRow();
    }
    return csv.bytes();
}

QByteArray formatSonicVisualiserCsv(const Onsets& onsets, const LabelWriteOptions& /*options*/) {
    CsvWriter csv;
    for (const Onset& onset : onsets) {
        csv.number(onset.seconds, 9).text(onset.label).endRow();
    }
    return csv.bytes();
}

QByteArray formatReaper(const Onsets& onsets, const LabelWriteOptions& /*options*/) {
    CsvWriter csv;
    csv.row({"#", "Name", "Start", "End", "Length"});
    int marker = 0;
    for (const Onset& onset : onsets) {
        csv.text("M" + QString::number(++marker)).text(onset.label).number(onset.seconds).row({"", ""});
    }
    return csv.bytes();
}

} // namespace flamlab::formats
