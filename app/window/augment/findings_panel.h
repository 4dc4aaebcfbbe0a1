#pragma once

#include "core/augment/settings.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace flamlab {

class Audition;
class EnvelopePlot;
class Session;

/// What the engine found: which part to light up in the MCMS, and the spectral envelope at the playhead.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    FindingsPanel(Audition& audition, Session& session);

signals:
    /// By the user's choice here, or of a solo.
    void highlightChanged(flamlab::Solo part);

protected:
    bool event(QEvent* event) override;

private:
    void showEnvelope();

    Session& m_session;
    const Audition& m_audition;
    QLabel* m_moment;
    EnvelopePlot* m_plot;
    QTimer m_throttle;
};

} // namespace flamlab
