#include "widgets/results/explanation_panel.h"

#include "models/results/inspector.h"
#include "models/time_axis.h"
#include "widgets/results/feature_image.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace flamlab {
namespace {

/// The half second around a hit, twice: as it is, and with only what the network relied on left bright.
class Evidence : public QWidget {
public:
    explicit Evidence(const Inspector& inspector) : m_inspector(inspector) {
        setAccessibleName(ExplanationPanel::tr("The part of the spectrogram that the network relied on"));
        setMinimumHeight(70);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!m_inspector.explanation()) {
            return;
        }
        const Explanation& explanation = *m_inspector.explanation();
        constexpr double axisWidth = 44;
        constexpr double gap = 8;
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setFont(themeFont(TextRole::Caption));
        const double line = painter.fontMetrics().height() + 3;
        const QImage sound = featureImage(explanation.features, explanation.features);
        QRectF picture(axisWidth, line, (width() - axisWidth - gap) / 2, height() - line);
        drawFrequencies(painter, picture, explanation.features.kind);
        for (const bool veiled : {false, true}) {
            if (veiled) { // Over the sound, loud bands would look as if they mattered.
                painter.fillRect(picture, Qt::white);
            }
            painter.drawImage(picture, veiled ? relevanceVeil(explanation.relevance) : sound);
            const double share =
                (m_inspector.question()->seconds - explanation.span.startSeconds) / explanation.span.seconds();
            const double x = picture.left() + share * picture.width();
            painter.setPen(QPen(Qt::white, 1.5));
            painter.drawLines(
                {QLineF(x, picture.top(), x, picture.top() + 5), QLineF(x, picture.bottom() - 5, x, picture.bottom())});
            painter.setPen(theme().mutedText);
            painter.drawText(QRectF(picture.left(), 0, picture.width(), line), Qt::AlignLeft,
                             veiled ? ExplanationPanel::tr("What it relied on") : ExplanationPanel::tr("What it saw"));
            picture.translate(picture.width() + gap, 0);
        }
    }

private:
    static void drawFrequencies(QPainter& painter, const QRectF& picture, FeatureKind kind) {
        const std::vector<double> edges = bandEdgesHz(kind);
        painter.setPen(theme().mutedText);
        for (const int hertz : {200, 2000, 8000}) {
            const auto band = static_cast<double>(std::ranges::lower_bound(edges, hertz) - edges.begin() - 1);
            const double y = picture.bottom() - band / bandCount(kind) * picture.height();
            painter.drawText(QRectF(0, y - 8, picture.left() - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                             hertz < 1000 ? ExplanationPanel::tr("%L1 Hz").arg(hertz)
                                          : ExplanationPanel::tr("%L1 kHz").arg(hertz / 1000));
        }
    }

    const Inspector& m_inspector;
};

} // namespace

ExplanationPanel::ExplanationPanel(Inspector& inspector, QWidget* parent) : QWidget(parent) {
    makePanel(this);
    QLabel* headline = makeLabel({}, TextRole::Title);
    headline->setObjectName("headline");
    headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* reasons = makeLabel({});
    reasons->setObjectName("reasons");
    reasons->setWordWrap(true);
    reasons->setAlignment(Qt::AlignTop);
    reasons->setTextInteractionFlags(Qt::TextSelectableByMouse);
    reasons->setFocusPolicy(Qt::NoFocus);
    auto* play = new QPushButton(icon(Icon::Play), {});
    play->setAccessibleName(tr("Play this hit"));
    play->setToolTip(play->accessibleName());
    connect(play, &QPushButton::clicked, &inspector, &Inspector::play);
    auto* evidence = new Evidence(inspector);

    auto* top = new QHBoxLayout;
    top->addWidget(headline, 1);
    top->addWidget(play);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 12);
    column->addLayout(top);
    column->addWidget(reasons);
    column->addWidget(evidence, 1);

    const auto refresh = [&inspector, headline, reasons, play, evidence] {
        const std::optional<Question>& question = inspector.question();
        play->setVisible(question.has_value());
        if (!question) {
            headline->setText(tr("Why?"));
            reasons->setText(
                tr("Click a number, a hit in the list, or any moment in a lane. You will hear it, and see what "
                   "the network made of it and why."));
        } else if (const std::optional<Explanation>& explanation = inspector.explanation()) {
            headline->setText(explanation->headline);
            reasons->setText((explanation->reasons + QStringList{explanation->reliance}).join(' '));
        } else {
            headline->setText(drumDisplayName(question->drum));
            reasons->setText(inspector.failure().isEmpty() ? tr("Asking the network…") : inspector.failure());
        }
        play->setText(question ? formatTime(question->seconds, 2) : QString());
        evidence->update();
    };
    connect(&inspector, &Inspector::changed, this, refresh);
    refresh();
}

} // namespace flamlab
