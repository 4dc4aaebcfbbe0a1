#include "app/window/augment/fader_panel.h"

#include "app/window/augment/controls.h"
#include "core/base/units.h"
#include "models/augment/audit_table.h"
#include "models/augment/audition.h"
#include "widgets/action_button.h"
#include "widgets/augment/fader.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace flamlab {

using namespace augment_ui;

FaderPanel::FaderPanel(Audition& audition, Actions& actions, QWidget* scope)
    : m_audition(audition), m_actions(actions), m_scope(scope), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins(12, 8, 12, 10);
    m_layout->setSpacing(5);
    addFaders();
    m_layout->addSpacing(4);
    addVersionSwitch();
    addSolos();
    m_layout->addStretch();
}

void FaderPanel::showControlsWith(const std::function<void()>& show) {
    connect(&m_audition, &Audition::controlsChanged, this, show);
    show();
}

void FaderPanel::addButtons(const QList<QWidget*>& buttons) {
    m_layout->addLayout(row(buttons));
}

void FaderPanel::addFaders() {
    QAction* reset =
        m_actions.add({"augment.reset", tr("Reset the faders"), "0", Menu::Edit, Icon::Undo}, m_scope,
                      [this] { m_audition.setSettings({.timeCompensation = m_audition.settings().timeCompensation}); });
    m_layout->addLayout(row({makeLabel(tr("Transform"), TextRole::Section), makeToolButton(reset)}));

    const QStringList helps{tr("Softens or sharpens each attack; the factor fades to one over 100 ms."),
                            tr("Scales the noise against the sinusoids; attacks stay as they are."),
                            tr("Changes the pitch by resampling. 100 cents are a semitone."),
                            tr("Moves the spectral envelope, the colour of the sound, and leaves the pitch.")};
    auto* keepTempo = new QCheckBox(tr("Keep the tempo"));
    keepTempo->setObjectName("keepTempo");
    keepTempo->setFocusPolicy(Qt::TabFocus);
    keepTempo->setToolTip(
        plainToolTip(tr("Time compensation. Without it the sound speeds up or slows down like a tape.")));
    connect(keepTempo, &QCheckBox::clicked, this, [this](bool on) {
        AugmentSettings settings = m_audition.settings();
        settings.timeCompensation = on;
        m_audition.setSettings(settings);
    });
    showControlsWith([this, keepTempo] { keepTempo->setChecked(m_audition.settings().timeCompensation); });

    for (const AugmentParameter parameter : augmentParameters) {
        auto* fader = new Fader(parameter, helps[static_cast<int>(parameter)]);
        connect(fader, &Fader::moved, this, [this, parameter](double value) {
            AugmentSettings settings = m_audition.settings();
            settings.setValue(parameter, value);
            m_audition.setSettings(settings);
        });
        showControlsWith([this, fader, parameter] { fader->showValue(m_audition.settings().value(parameter)); });
        m_layout->addWidget(fader);
        if (parameter == AugmentParameter::Transpose) {
            m_layout->addWidget(keepTempo);
        }
    }
}

void FaderPanel::addVersionSwitch() {
    QAction* toggle =
        m_actions.add({"augment.compare", tr("Switch between original and transformed"), "A", Menu::Play, Icon::Swap},
                      m_scope, [this] { m_audition.setHearsOriginal(!m_audition.hearsOriginal()); });
    toggle->setAutoRepeat(false);
    QLabel* match = makeLabel({}, TextRole::Muted);
    match->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    match->setToolTip(plainToolTip(tr("The gain at which the transformed sound plays, so that it is as loud as the "
                                      "original. Exports and training do not apply it.")));
    connect(&m_audition, &Audition::previewChanged, match, [this, match] {
        const PreviewPtr& preview = m_audition.preview();
        match->setText(preview ? tr("Matched: %1 dB").arg(formatChange(dbFromGain(preview->matchingGain))) : QString());
    });
    m_layout->addLayout(row({makeLabel(tr("Hear"), TextRole::Section), match}));

    QList<QWidget*> buttons;
    for (const bool original : {true, false}) {
        auto* choice = new QAction(original ? tr("Original") : tr("Transformed"), this);
        choice->setCheckable(true);
        connect(choice, &QAction::triggered, this, [this, original] { m_audition.setHearsOriginal(original); });
        showControlsWith([this, choice, toggle, original] {
            choice->setChecked(m_audition.hearsOriginal() == original);
            choice->setToolTip(
                tr("%1 switches between the two").arg(toggle->shortcut().toString(QKeySequence::NativeText)));
        });
        buttons << buttonFor(choice);
    }
    m_layout->addLayout(row(buttons));
}

void FaderPanel::addSolos() {
    const std::array<std::tuple<Solo, const char*, QString, QString>, 4> solos{{
        {Solo::Attacks, "attacks", tr("Attacks"), tr("Solo the attacks")},
        {Solo::Sinusoids, "sinusoids", tr("Sinusoids"), tr("Solo the sinusoids")},
        {Solo::Noise, "noise", tr("Noise"), tr("Solo the noise")},
        {Solo::Difference, "difference", tr("Difference"), tr("Solo what the attack, noise and envelope faders add")},
    }};
    m_layout->addWidget(makeLabel(tr("Solo"), TextRole::Section));
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (const auto& [part, id, name, text] : solos) {
        const int index = grid->count();
        QAction* action = m_actions.add(
            {QString("augment.solo.") + id, text, QString::number(index + 1), Menu::Play, {}, tr("Solo")}, m_scope,
            [this, solo = part] { m_audition.setSolo(m_audition.solo() == solo ? Solo::Everything : solo); });
        action->setCheckable(true);
        showControlsWith([this, action, solo = part] { action->setChecked(m_audition.solo() == solo); });
        grid->addWidget(buttonFor(action, name), index / 2, index % 2);
    }
    m_layout->addLayout(grid);
}

} // namespace flamlab
