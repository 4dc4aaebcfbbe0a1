#include "widgets/results/export.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/study/report.h"
#include "widgets/results/figure_plot.h"
#include "widgets/theme/theme.h"

namespace flamlab {
namespace {

constexpr QSize figureSize{900, 380};
constexpr int noteHeight = 36;
constexpr int pixelsPerInch = 96;
constexpr int pngScale = 3;

bool isPicture(const QString& path) {
    return path.endsWith(".pdf", Qt::CaseInsensitive) || path.endsWith(".png", Qt::CaseInsensitive);
}

void writePicture(const QString& path, QSize size, const std::function<void(QCPPainter&)>& draw) {
    writeFile(path, [&](QIODevice& file) {
        if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
            QPdfWriter pdf(&file);
            pdf.setResolution(pixelsPerInch);
            pdf.setPageSize(QPageSize(QSizeF(size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
            pdf.setPageMargins({});
            QCPPainter painter(&pdf);
            painter.setMode(QCPPainter::pmVectorized);
            painter.setMode(QCPPainter::pmNonCosmetic);
            draw(painter);
            return;
        }
        QImage image(size * pngScale, QImage::Format_RGB32);
        image.fill(Qt::white);
        QCPPainter painter(&image);
        painter.setMode(QCPPainter::pmNonCosmetic);
        painter.scale(pngScale, pngScale);
        draw(painter);
        painter.end();
        if (!image.save(&file, "PNG")) {
            throw Error(path, file.errorString());
        }
    });
}

} // namespace

void exportSheet(Sheet sheet, const HandThresholds& byHand, const QString& path) {
    if (isPicture(path)) {
        QTextDocument document;
        document.setDefaultFont(themeFont(TextRole::Body));
        document.setDefaultStyleSheet("td, th, p { color: black; }");
        document.setHtml(sheet.html());
        if (!byHand.sentence.isEmpty()) {
            const double tableWidth = document.size().width();
            document.setHtml(sheet.html() + "<p>" + byHand.sentence.toHtmlEscaped() + "</p>");
            document.setTextWidth(tableWidth);
        }
        writePicture(path, document.size().toSize(), [&](QCPPainter& painter) { document.drawContents(&painter); });
    } else if (path.endsWith(".tex", Qt::CaseInsensitive)) {
        const QString note = byHand.sentence.isEmpty() ? QString() : '\n' + latexText(byHand.sentence) + '\n';
        writeFile(path, (sheet.latex() + note).toUtf8());
    } else if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        if (!byHand.values.isEmpty()) {
            sheet.keys << HandThresholds::csvKey;
            for (std::vector<Cell>& row : sheet.rows) {
                row.push_back({.key = byHand.values});
            }
        }
        writeFile(path, sheet.csv());
    } else {
        throw Error(path, Text::tr("the name must end in .csv, .tex, .pdf or .png"));
    }
}

void exportFigure(const Figure& figure, const HandThresholds& byHand, const QString& path) {
    if (!isPicture(path)) {
        exportSheet(figure.sheet(), byHand, path);
        return;
    }
    FigurePlot plot(FigurePlot::Medium::Paper);
    plot.resize(figureSize);
    plot.setFigure(&figure);
    const QRect note(0, figureSize.height(), figureSize.width(), byHand.sentence.isEmpty() ? 0 : noteHeight);
    writePicture(path, figureSize + QSize(0, note.height()), [&](QCPPainter& painter) {
        plot.toPainter(&painter, figureSize.width(), figureSize.height());
        painter.setClipping(false);
        painter.setPen(QColor(Qt::black));
        painter.setFont(themeFont(TextRole::Muted));
        painter.drawText(note, Qt::AlignCenter | Qt::TextWordWrap, byHand.sentence);
    });
}

} // namespace flamlab
