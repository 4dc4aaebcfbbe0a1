#include "app/window/augment/question_card.h"

#include "app/window/augment/controls.h"
#include "core/labels/class_map.h"
#include "models/augment/listening_session.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QShortcut>

namespace flamlab {
namespace {

using namespace augment_ui;

QPushButton* keyedButton(QString text, const QKeySequence& key, const QIcon& picture = {}) {
    text.replace('&', "&&");
    auto* button =
        new QPushButton(picture, key.isEmpty() ? text : text + "  (" + key.toString(QKeySequence::NativeText) + ')');
    // A button's own shortcut clicks it only after an animation, which would lose a quick second key.
    auto* shortcut = new QShortcut(key, button, button, &QPushButton::click);
    shortcut->setAutoRepeat(false);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumHeight(42);
    return button;
}

} // namespace

QuestionCard::QuestionCard(ListeningSession& listening)
    : m_listening(listening), m_progress(hint({})), m_companions(hint({})), m_grid(new QGridLayout),
      m_choices(new QButtonGroup(this)), m_naturalness(new QWidget) {
    QPushButton* replay = keyedButton(tr("Play again"), Qt::Key_R, icon(Icon::Play));
    QPushButton* yes = keyedButton(tr("Yes"), Qt::Key_Y);
    QPushButton* no = keyedButton(tr("No"), Qt::Key_N);
    connect(replay, &QPushButton::clicked, &listening, &ListeningSession::replay);
    connect(yes, &QPushButton::clicked, this, [this] { judge(true); });
    connect(no, &QPushButton::clicked, this, [this] { judge(false); });
    connect(m_choices, &QButtonGroup::idClicked, this, [this] { m_naturalness->setEnabled(true); });

    auto* second = new QVBoxLayout(m_naturalness);
    second->setContentsMargins({});
    second->addWidget(makeLabel(tr("Does it sound natural?"), TextRole::Title));
    second->addLayout(row({yes, no}));

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    column->addWidget(m_progress);
    column->addWidget(replay);
    column->addSpacing(20);
    column->addWidget(makeLabel(tr("Which drum was that?"), TextRole::Title));
    column->addWidget(m_companions);
    column->addLayout(m_grid);
    column->addSpacing(20);
    column->addWidget(m_naturalness);
    column->addStretch(3);
    m_grid->setSpacing(4);

    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 2);
    layout->addStretch(1);
}

void QuestionCard::offer(const QStringList& drums) {
    qDeleteAll(m_choices->buttons());
    m_drums = drums + QStringList{QString()};
    for (int index = 0; index < m_drums.size(); ++index) {
        const QString& drum = m_drums[index];
        QPushButton* button =
            drum.isEmpty() ? keyedButton(tr("Cannot tell"), Qt::Key_0)
                           : keyedButton(drumDisplayName(drum), index < 9 ? Qt::Key_1 + index : 0, drumIcon(drum));
        button->setCheckable(true);
        m_choices->addButton(button, index);
        m_grid->addWidget(button, index / 3, index % 3);
    }
}

void QuestionCard::showTrial(int answersLeft) {
    m_progress->setText(tr("About %n answer(s) to go. You can stop at any time.", nullptr, answersLeft));
    const QStringList& companions = m_listening.trial()->companions;
    QStringList names;
    std::ranges::transform(companions, std::back_inserter(names), drumDisplayName);
    m_companions->setText(names.isEmpty()
                              ? tr("No other drum is struck with it.")
                              : tr("Ignore what is struck with it: %1.").arg(locale().createSeparatedList(names)));
    m_choices->setExclusive(false);
    for (QAbstractButton* button : m_choices->buttons()) {
        button->setChecked(false);
        button->setEnabled(!companions.contains(m_drums[m_choices->id(button)]));
    }
    m_choices->setExclusive(true);
    m_naturalness->setEnabled(false);
}

void QuestionCard::judge(bool natural) {
    m_listening.answer(m_drums.value(m_choices->checkedId()), natural);
}

} // namespace flamlab
