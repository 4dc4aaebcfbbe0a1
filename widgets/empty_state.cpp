#include "widgets/empty_state.h"

#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace flamlab {
namespace {

class Emblem : public QWidget {
public:
    explicit Emblem(Icon picture) : m_picture(picture) { setFixedSize(56, 56); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme().accent, 0.13));
        painter.drawRoundedRect(rect(), 14, 14);
        drawIcon(painter, m_picture, rect().adjusted(12, 12, -12, -12), theme().accent);
    }

private:
    Icon m_picture;
};

} // namespace

EmptyState::EmptyState(Icon picture, const QString& title, const QString& hint, QWidget* parent)
    : QWidget(parent), m_title(makeLabel(title, TextRole::Title)), m_hint(makeLabel(hint)), m_buttons(new QHBoxLayout) {
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    auto* content = new QWidget;
    content->setMaximumWidth(520);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addStretch();
    column->addWidget(new Emblem(picture), 0, Qt::AlignHCenter);
    column->addSpacing(4);
    for (QLabel* label : {m_title, m_hint}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addSpacing(8);
    m_buttons->setAlignment(Qt::AlignHCenter);
    column->addLayout(m_buttons);
    column->addStretch();

    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addWidget(content, 100);
    row->addStretch(1);
}

void EmptyState::setText(const QString& title, const QString& hint) {
    m_title->setText(title);
    m_hint->setText(hint);
}

QPushButton* EmptyState::addButton(const QString& text, const std::function<void()>& onClick) {
    auto* button = new QPushButton(text);
    if (m_buttons->isEmpty()) {
        makePrimary(button);
    }
    connect(button, &QPushButton::clicked, this, onClick);
    m_buttons->addWidget(button);
    return button;
}

} // namespace flamlab
