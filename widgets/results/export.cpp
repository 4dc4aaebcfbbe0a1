#include "widgets/results/export.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "widgets/results/figure_plot.h"
#include "widgets/theme/theme.h"

namespace flamlab {
namespace {

constexpr QSize figureSize{900, 380};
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

void exportSheet(const Sheet& sheet, const QString& path) {
    if (isPicture(path)) {
        QTextDocument document;
        document.setDefaultFont(themeFont(TextRole::Body));
        document.setDefaultStyleSheet("td, th { color: black; }");
        document.setHtml(sheet.html());
        writePicture(path, document.size().toSize(), [&](QCPPainter& painter) { document.drawContents(&painter); });
    } else if (path.endsWith(".tex", Qt::CaseInsensitive)) {
        writeFile(path, sheet.latex().toUtf8());
    } else if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        writeFile(path, sheet.csv());
    } else {
        throw Error(path, Text::tr("the name must end in .csv, .tex, .pdf or .png"));
    }
}

void exportFigure(const Figure& figure, const QString& path) {
    if (!isPicture(path)) {
        exportSheet(figure.sheet(), path);
        return;
    }
    FigurePlot plot(FigurePlot::Medium::Paper);
    plot.resize(figureSize);
    plot.setFigure(&figure);
    writePicture(path, figureSize,
                 [&](QCPPainter& painter) { plot.toPainter(&painter, figureSize.width(), figureSize.height()); });
}

} // namespace flamlab
