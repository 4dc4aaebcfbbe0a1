#include "widgets/banner.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace flamlab {
namespace {

/// A longer message would push the workspace off the screen.
constexpr qsizetype longestMessage = 600;
constexpr qsizetype mostLines = 5;

} // namespace

Banner::Banner(QWidget* parent) : QWidget(parent), m_label(makeLabel({})), m_button(new QPushButton) {
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QToolButton;
    close->setIcon(icon(Icon::Close));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Dismiss"));
    close->setToolTip(tr("Dismiss"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(40, 4, 8, 5);
    row->addWidget(m_label, 1);
    row->addWidget(m_button);
    row->addWidget(close);
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);
    connect(m_button, &QPushButton::clicked, this, [this] {
        const std::function<void()> action = m_action;
        dismiss();
        if (action) {
            action();
        }
    });
    hide();
}

void Banner::showMessage(Severity severity, const QString& message, const QString& actionText,
                         std::function<void()> action) {
    m_severity = severity;
    m_action = std::move(action);
    const QString start = message.left(longestMessage).section('\n', 0, mostLines - 1);
    m_label->setText(start == message ? message : start + u'…');
    m_button->setText(actionText);
    m_button->setVisible(!actionText.isEmpty());
    setAccessibleName(message);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::addWarning(const QString& warning) {
    if (isHidden()) {
        showMessage(Severity::Warning, warning);
    } else if (const QString shown = accessibleName(); shown.size() <= longestMessage && !shown.contains(warning)) {
        showMessage(std::max(m_severity, Severity::Warning), shown + '\n' + warning, m_button->text(), m_action);
    }
}

void Banner::showOverWarning(Severity severity, const QString& message) {
    QStringList lines = message.split('\n');
    if (!isHidden() && m_severity == Severity::Warning) {
        lines += accessibleName().left(longestMessage).split('\n');
        lines.removeDuplicates();
    }
    showMessage(severity, lines.join('\n'));
}

void Banner::dismiss() {
    m_label->clear();
    m_action = nullptr;
    hide();
}

QString Banner::message() const {
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const bool calm = m_severity == Severity::Information;
    const QColor colour = calm ? theme().accent : m_severity == Severity::Warning ? theme().warning : theme().bad;
    QPainter painter(this);
    painter.fillRect(rect(), blend(theme().panel, colour, 0.14));
    painter.fillRect(0, height() - 1, width(), 1, blend(theme().panel, colour, 0.45));
    drawIcon(painter, calm ? Icon::Information : Icon::Warning, QRectF(13, height() / 2.0 - 9, 18, 18), colour);
}

} // namespace flamlab
