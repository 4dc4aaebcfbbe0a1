#pragma once

#include "app/window/actions.h"

#include <QWidget>

class QBoxLayout;

namespace flamlab {

class Audition;

/// The faders, the switch between original and transformed, and the solos.
class FaderPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands exist while `scope` is shown.
    FaderPanel(Audition& audition, Actions& actions, QWidget* scope);

    /// Goes at the panel's foot.
    void addButtons(const QList<QWidget*>& buttons);

private:
    /// Calls it now and after every change.
    void showControlsWith(const std::function<void()>& show);
    void addVersionSwitch();
    void addFaders();
    void addSolos();

    Audition& m_audition;
    Actions& m_actions;
    QWidget* m_scope;
    QBoxLayout* m_layout;
};

} // namespace flamlab
