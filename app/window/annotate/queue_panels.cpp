#include "app/window/annotate/desk.h"
#include "app/window/annotate/panels.h"
#include "core/labels/class_map.h"
#include "models/time_axis.h"
#include "widgets/panel_table.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace flamlab {

namespace {

/// The proposal to decide on, over the list of them all.
class QueuePanel : public SidePanel {
protected:
    QueuePanel(Desk& desk, FixQueue& queue) : SidePanel(desk), m_queue(queue) {
        connect(&queue, &FixQueue::currentChanged, this, &QueuePanel::refreshSoon);
    }

    void addQueue(const QString& name, QPushButton* accept, QPushButton* reject, QPushButton* next) {
        m_proposal = addText(false);
        m_proposal->setFont(themeFont(TextRole::Title));
        m_reason = addText();
        // The buttons stay under the pointer from one proposal to the next.
        m_reason->setMinimumHeight(3 * m_reason->fontMetrics().lineSpacing());
        m_decisions = {accept, reject};
        m_next = next;
        m_buttons = addButtons({accept, reject, next});
        m_table = new PanelTable(m_queue, name, FixQueue::ProposalColumn);
        m_table->fitColumn(FixQueue::TimeColumn, formatTime(3600));
        m_table->fitColumn(FixQueue::StrengthColumn, "100 %");
        addBelow(m_table);
        connect(m_table, &PanelTable::rowChosen, &m_queue, &FixQueue::setCurrentRow);
    }

    /// The texts are shown while no proposal is current.
    void showQueue(const QString& title, const QString& hint) {
        const Proposal* proposal = m_queue.current();
        m_proposal->setText(proposal != nullptr ? proposal->doubt.proposal() : title);
        m_reason->setText(proposal != nullptr ? proposal->reason : hint);
        for (QPushButton* button : m_decisions) {
            button->setEnabled(proposal != nullptr);
        }
        m_next->setEnabled(m_queue.rowCount() > 0);
        m_table->showRowAsChosen(m_queue.currentRow());
    }

    FixQueue& m_queue;
    QWidget* m_buttons = nullptr;

private:
    QLabel* m_proposal = nullptr;
    QLabel* m_reason = nullptr;
    QList<QPushButton*> m_decisions;
    QPushButton* m_next = nullptr;
    PanelTable* m_table = nullptr;
};

class ReviewPanel : public QueuePanel {
    Q_DECLARE_TR_FUNCTIONS(flamlab::ReviewPanel)

public:
    explicit ReviewPanel(Desk& desk) : QueuePanel(desk, desk.reviewer.doubts()) {
        addQueue(tr("Doubtful places"), desk.button("accept", tr("Apply")), desk.button("reject", tr("Dismiss")),
                 desk.button("nextDoubt", tr("Next")));
        connect(&desk.reviewer, &Reviewer::searchingChanged, this, &ReviewPanel::refreshSoon);
    }

private:
    void refresh() override {
        if (m_queue.rowCount() > 0) {
            showQueue(tr("%n doubtful place(s)", nullptr, m_queue.rowCount()),
                      tr("The worst come first. %1 goes to the next one and plays it.").arg(m_desk.keyOf("nextDoubt")));
        } else if (m_desk.reviewer.isSearching()) {
            showQueue(tr("Looking for mistakes…"), {});
        } else if (m_desk.reviewer.isStale()) {
            showQueue(tr("Not searched yet"), tr("%1 looks for mistakes.").arg(m_desk.keyOf("nextDoubt")));
        } else {
            showQueue(
                tr("Nothing doubtful"),
                tr("Listen through what is unchecked, then finish the recording with %1.").arg(m_desk.keyOf("finish")));
        }
    }

    void showEvent(QShowEvent* event) override {
        m_desk.reviewer.setWanted(true);
        QueuePanel::showEvent(event);
    }

    void hideEvent(QHideEvent* /*event*/) override {
        m_desk.reviewer.setWanted(false);
        m_queue.leave();
    }
};

class ComparePanel : public QueuePanel {
    Q_DECLARE_TR_FUNCTIONS(flamlab::ComparePanel)

public:
    explicit ComparePanel(Desk& desk) : QueuePanel(desk, desk.secondLabels.differences()) {
        m_agreement = addText();
        addTolerance();
        addQueue(tr("Differences"), desk.button("accept", tr("Theirs")), desk.button("reject", tr("Mine")),
                 desk.button("nextDifference", tr("Next")));
        m_open = addButtons({desk.button("compare", tr("Choose a label file…"))});
        m_close = desk.button("closeComparison", tr("Stop comparing"));
        addBelow(m_close, 0);
        connect(&desk.secondLabels, &SecondLabels::changed, this, &ComparePanel::refreshSoon);
    }

private:
    void addTolerance() {
        auto* milliseconds = new QSpinBox;
        milliseconds->setObjectName("tolerance");
        milliseconds->setRange(SecondLabels::leastToleranceMs, SecondLabels::mostToleranceMs);
        milliseconds->setSuffix(' ' + tr("ms"));
        milliseconds->setValue(m_desk.secondLabels.toleranceMs());
        milliseconds->setKeyboardTracking(false);
        milliseconds->setToolTip(tr("Two hits of one drum agree if they are at most this far apart"));
        connect(milliseconds, &QSpinBox::valueChanged, &m_desk.secondLabels, &SecondLabels::setToleranceMs);
        // Gives the keys back to the queue.
        connect(milliseconds, &QSpinBox::editingFinished, milliseconds, &QWidget::clearFocus);
        auto* form = new QFormLayout(m_tolerance);
        form->setContentsMargins({});
        form->addRow(tr("Tolerance"), milliseconds);
        top().addWidget(m_tolerance);
    }

    void refresh() override {
        const SecondLabels& second = m_desk.secondLabels;
        const bool isOpen = !second.path().isEmpty();
        for (QWidget* widget : std::initializer_list<QWidget*>{m_agreement, m_tolerance, m_buttons, m_close}) {
            widget->setVisible(isOpen);
        }
        m_open->setVisible(!isOpen);
        if (!isOpen) {
            showQueue(tr("Compare two annotators"),
                      tr("Open a second label file to see how well it agrees, and to step through the differences."));
            return;
        }
        const auto percent = [](const Counts& counts) { return static_cast<int>(100 * counts.f()); };
        const Comparison& comparison = second.comparison();
        QStringList drums;
        for (const QString& drum : m_desk.document.drums()) {
            if (const Counts counts = comparison.agreement.of(drum); counts != Counts()) {
                drums.append(tr("%1 %L2 %").arg(drumDisplayName(drum)).arg(percent(counts)).replace(' ', QChar::Nbsp));
            }
        }
        m_agreement->setText(
            tr("Agreement with %1 (F): %2 %")
                .arg(QFileInfo(second.path()).fileName(), QLocale().toString(percent(comparison.agreement.pooled()))) +
            '\n' + drums.join(" · ") + '\n' +
            tr("Its times differ by %L1 ms (median).").arg(1000 * comparison.offsetSeconds, 0, 'f', 1));
        showQueue(m_queue.rowCount() > 0           ? tr("%n difference(s)", nullptr, m_queue.rowCount())
                  : comparison.differences.empty() ? tr("No differences")
                                                   : tr("Every difference is decided"),
                  tr("The other file's onsets stand along the bottom of each lane."));
    }

    void hideEvent(QHideEvent* /*event*/) override { m_queue.leave(); }

    QLabel* m_agreement;
    QWidget* m_tolerance = new QWidget;
    QWidget* m_open;
    QWidget* m_close;
};

} // namespace

QWidget* makeReviewPanel(Desk& desk) {
    return new ReviewPanel(desk);
}

QWidget* makeComparePanel(Desk& desk) {
    return new ComparePanel(desk);
}

} // namespace flamlab
