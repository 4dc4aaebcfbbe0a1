#include "app/window/bars.h"

#include "app/window/timeline_commands.h"
#include "models/networks.h"
#include "models/session.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QSlider>
#include <QTabBar>
#include <QToolButton>

namespace flamlab {
namespace {

constexpr int balanceSteps = 20;
constexpr int groupSpacing = 18;

/// A row of controls on a panel, with a line towards the workspace.
class Bar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(flamlab::Bar)

public:
    Bar(int barHeight, Qt::Edge lineEdge) : m_lineEdge(lineEdge) {
        makePanel(this);
        setFixedHeight(barHeight);
        m_row->setContentsMargins(8, 0, 8, 0);
        m_row->setSpacing(3);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(0, m_lineEdge == Qt::TopEdge ? 0 : height() - 1, width(), 1, theme().border);
    }

    QHBoxLayout* m_row = new QHBoxLayout(this);

private:
    Qt::Edge m_lineEdge;
};

class TopBar : public Bar {
    Q_DECLARE_TR_FUNCTIONS(flamlab::TopBar)

public:
    TopBar(Networks& networks, Actions& actions, QMenuBar* menus, QTabBar* tabs) : Bar(42, Qt::BottomEdge) {
        auto* models = new QComboBox;
        models->setObjectName("model");
        models->setAccessibleName(tr("Model"));
        models->setToolTip(tr("The model whose activations and predictions are shown"));
        models->setFocusPolicy(Qt::TabFocus);
        models->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        models->setMinimumWidth(190);
        models->setMaximumWidth(300);
        const auto list = [models, &networks] {
            models->clear();
            models->addItem(tr("No model"));
            for (const NetworkEntry& entry : networks.entries()) {
                models->addItem(icon(Icon::Network), entry.name);
                models->setItemData(models->count() - 1, plainToolTip(entry.path), Qt::ToolTipRole);
            }
            models->addItem(icon(Icon::Open), tr("Open a model…"));
            models->setCurrentIndex(networks.currentIndex() + 1);
        };
        list();
        connect(&networks, &Networks::listChanged, this, list);
        connect(models, &QComboBox::activated, this, [models, list, &networks, &actions](int index) {
            if (index == models->count() - 1) {
                list();
                actions.find("file.openModel")->trigger();
            } else {
                networks.setCurrentIndex(index - 1);
            }
        });

        // Equal shares to the left and right keep the tabs in the middle.
        auto* left = new QHBoxLayout;
        menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        left->addWidget(menus);
        left->addStretch();
        auto* right = new QHBoxLayout;
        right->addStretch();
        right->addWidget(models);
        right->addSpacing(6);
        for (const char* id : {"help.search", "help.keys", "file.settings"}) {
            right->addWidget(makeToolButton(actions.find(id)));
        }
        tabs->setFixedHeight(height() - 1);
        m_row->addLayout(left, 1);
        m_row->addWidget(tabs, 0, Qt::AlignTop);
        m_row->addLayout(right, 1);
    }
};

/// The playhead's time. Each digit has a cell of one width, so that the figure stands still as it counts.
class Clock : public QWidget {
public:
    explicit Clock(Session& session) : m_session(session) {
        setFont(themeFont(TextRole::Figure));
        setAccessibleName(Bar::tr("Playhead"));
        connect(&session.transport(), &Transport::positionChanged, this, qOverload<>(&QWidget::update));
        connect(&session.transport(), &Transport::positionChanged, this, [this] {
            if (const Transport& transport = m_session.transport(); !transport.isPlaying()) {
                setAccessibleDescription(formatTime(transport.positionSeconds()));
            }
        });
        connect(&session, &Session::recordingGrew, this, &Clock::fit);
        connect(&session, &Session::recordingChanged, this, &Clock::fit);
        fit();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(m_session.recording() ? theme().text : theme().disabledText);
        int x = 0;
        for (const QChar character : formatTime(m_session.transport().positionSeconds())) {
            painter.drawText(QRect(x, 0, cellWidth(character), height()), Qt::AlignCenter, character);
            x += cellWidth(character);
        }
    }

private:
    [[nodiscard]] int cellWidth(QChar character) const {
        return fontMetrics().horizontalAdvance(character.isDigit() ? u'0' : character);
    }

    void fit() {
        int widest = 0;
        for (const QChar character : formatTime(m_session.timeAxis().durationSeconds())) {
            widest += cellWidth(character);
        }
        setFixedSize(widest + 2, 30);
        update();
    }

    Session& m_session;
};

class TransportBar : public Bar {
    Q_DECLARE_TR_FUNCTIONS(flamlab::TransportBar)

public:
    TransportBar(Session& session, Actions& actions) : Bar(46, Qt::TopEdge), m_session(session), m_actions(actions) {
        addButtons({"play.start"});
        auto* play = static_cast<QToolButton*>(makeToolButton(actions.find("play.toggle")));
        play->setAutoRaise(false);
        play->setFixedSize(48, 32);
        play->setIconSize({22, 22});
        m_row->addWidget(play);
        addButtons({"play.loop", "play.selectionOnly"});
        m_row->addSpacing(groupSpacing);
        m_row->addWidget(new Clock(session));
        m_row->addSpacing(6);
        m_range->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_row->addWidget(m_range, 1);
        addSpeed();
        m_row->addSpacing(groupSpacing);
        addBalance();
        m_row->addSpacing(groupSpacing);
        addButtons({"view.follow", "view.zoomOut", "view.zoomIn", "view.fitAll"});

        connect(&session, &Session::recordingChanged, this, &TransportBar::refresh);
        connect(&session, &Session::recordingLoaded, this, &TransportBar::refresh);
        connect(&session.timeAxis(), &TimeAxis::selectionChanged, this, &TransportBar::refresh);
        connect(&session.transport(), &Transport::settingsChanged, this, &TransportBar::refresh);
        refresh();
    }

private:
    void addButtons(std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            m_row->addWidget(makeToolButton(m_actions.find(id)));
        }
    }

    void addSpeed() {
        for (const double speed : playbackSpeeds) {
            m_speed->addItem(tr("%L1×").arg(speed), speed);
        }
        m_speed->setAccessibleName(tr("Speed"));
        m_speed->setFocusPolicy(Qt::TabFocus);
        connect(m_speed, &QComboBox::activated, this,
                [this](int index) { m_session.transport().setSpeed(playbackSpeeds[index]); });
        m_row->addWidget(makeLabel(tr("Speed"), TextRole::Muted));
        m_row->addSpacing(4);
        m_row->addWidget(m_speed);
        addButtons({"play.tape"});
    }

    void addBalance() {
        m_balance->setRange(-balanceSteps, balanceSteps);
        m_balance->setFixedWidth(96);
        m_balance->setFocusPolicy(Qt::TabFocus);
        m_balance->setAccessibleName(tr("Balance between the recording and the clicks"));
        m_balance->setToolTip(m_balance->accessibleName());
        connect(m_balance, &QSlider::valueChanged, this,
                [this](int value) { m_session.transport().setBalance(static_cast<double>(value) / balanceSteps); });
        m_row->addWidget(makeLabel(tr("Sound"), TextRole::Muted));
        m_row->addSpacing(2);
        m_row->addWidget(m_balance);
        m_row->addSpacing(2);
        m_row->addWidget(makeLabel(tr("Clicks"), TextRole::Muted));
        m_row->addSpacing(4);
        addButtons({"play.clicks"});
    }

    void refresh() {
        const Transport& transport = m_session.transport();
        const bool isOpen = m_session.recording() != nullptr;
        m_speed->setEnabled(isOpen);
        m_speed->setCurrentIndex(m_speed->findData(transport.speed()));
        const QSignalBlocker quiet(m_balance);
        m_balance->setEnabled(isOpen && transport.clicksEnabled());
        m_balance->setValue(qRound(transport.balance() * balanceSteps));
        QString range = isOpen ? "/ " + formatTime(m_session.timeAxis().durationSeconds()) : QString();
        if (const std::optional<TimeSpan> span = m_session.timeAxis().selection()) {
            range += "      " + tr("Selected %1 to %2 (%3 s)")
                                    .arg(formatTime(span->startSeconds), formatTime(span->endSeconds),
                                         QLocale().toString(span->seconds(), 'f', 3));
        }
        m_range->setText(range);
    }

    Session& m_session;
    Actions& m_actions;
    QLabel* m_range = makeLabel({}, TextRole::Muted);
    QComboBox* m_speed = new QComboBox;
    QSlider* m_balance = new QSlider(Qt::Horizontal);
};

} // namespace

QWidget* makeTopBar(Session& session, Actions& actions, QMenuBar* menus, QTabBar* tabs) {
    return new TopBar(session.networks(), actions, menus, tabs);
}

QWidget* makeTransportBar(Session& session, Actions& actions) {
    return new TransportBar(session, actions);
}

} // namespace flamlab
