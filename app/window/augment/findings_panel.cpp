#include "app/window/augment/findings_panel.h"

#include "app/window/augment/controls.h"
#include "models/augment/audition.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/augment/plots.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>

namespace flamlab {

using namespace augment_ui;

FindingsPanel::FindingsPanel(Audition& audition, Session& session)
    : m_session(session), m_audition(audition), m_moment(makeLabel({}, TextRole::Muted)), m_plot(new EnvelopePlot) {
    // In the order of Solo.
    auto* highlight = new QComboBox;
    highlight->addItems({tr("Everything"), tr("Transient bins"), tr("Sinusoids"), tr("Noise peaks")});
    highlight->setAccessibleName(tr("Lit in the original's MCMS"));
    connect(highlight, &QComboBox::currentIndexChanged, this,
            [this](int index) { emit highlightChanged(static_cast<Solo>(index)); });
    connect(&audition, &Audition::controlsChanged, this, [this, highlight, last = audition.solo()]() mutable {
        if (std::exchange(last, m_audition.solo()) != m_audition.solo()) {
            highlight->setCurrentIndex(last == Solo::Difference ? 0 : static_cast<int>(last));
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(highlight->accessibleName(), TextRole::Section));
    layout->addWidget(highlight);
    layout->addSpacing(8);
    layout->addWidget(makeLabel(tr("Spectral envelope"), TextRole::Section));
    layout->addWidget(m_moment);
    layout->addWidget(m_plot, 1);
    layout->addWidget(hint(tr("The thin line is the transformed spectrum. The envelope rests on its peaks.")));
    layout->addStretch();

    m_throttle.setSingleShot(true);
    m_throttle.setInterval(80);
    m_throttle.callOnTimeout(this, &FindingsPanel::showEnvelope);
    const auto schedule = [this] {
        if (isVisible() && !m_throttle.isActive()) {
            m_throttle.start();
        }
    };
    connect(&audition, &Audition::previewChanged, this, schedule);
    connect(&session.transport(), &Transport::positionChanged, this, schedule);
}

bool FindingsPanel::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::PaletteChange) {
        showEnvelope();
    }
    return QWidget::event(event);
}

void FindingsPanel::showEnvelope() {
    const PreviewPtr& preview = m_audition.preview();
    const double seconds = m_session.transport().auditionSeconds().value_or(m_session.transport().positionSeconds());
    if (!preview || !preview->span.contains(seconds)) {
        m_moment->setText(tr("Click in the timeline to see a moment."));
        m_plot->showEnvelopes({}, {});
        return;
    }
    const double local = seconds - preview->span.startSeconds;
    m_moment->setText(tr("At the playhead, %1").arg(formatTime(seconds, 2)));
    m_plot->showEnvelopes(envelopeAt(preview->original, local),
                          envelopeAt(preview->transformed, local * preview->settings.durationRatio()));
}

} // namespace flamlab
