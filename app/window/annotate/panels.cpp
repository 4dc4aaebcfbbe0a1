#include "app/window/annotate/panels.h"

#include "app/window/annotate/desk.h"
#include "models/annotate/document_store.h"
#include "models/hearing.h"
#include "widgets/annotate/onset_table.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace flamlab {

namespace {

constexpr int refreshDelayMs = 40;

class OnsetsPanel : public SidePanel {
    Q_DECLARE_TR_FUNCTIONS(flamlab::OnsetsPanel)

public:
    explicit OnsetsPanel(Desk& desk) : SidePanel(desk) {
        addBelow(new OnsetTable(desk.editor, *new OnsetTableModel(desk.document, this)));
        connect(&desk.document, &Document::changed, this, &OnsetsPanel::refreshSoon);
        connect(&desk.session.hearing(), &Hearing::listeningChanged, this, &OnsetsPanel::refreshSoon);
    }

private:
    void refresh() override {
        const Document& document = m_desk.document;
        const auto predictions = static_cast<int>(std::ranges::count_if(document.hits(), &Hit::isPrediction));
        const auto labels = static_cast<int>(document.hits().size()) - predictions;
        QStringList counts{tr("%n label(s)", nullptr, labels)};
        if (predictions > 0) {
            counts.append(tr("%n prediction(s)", nullptr, predictions));
        }
        if (const auto hidden = document.showsPredictions() ? 0 : document.openPredictions(allTime).size();
            hidden > 0) {
            counts.append(tr("%n hidden prediction(s)", nullptr, static_cast<int>(hidden)));
        }
        if (!document.selection().empty()) {
            counts.append(tr("%n selected", nullptr, static_cast<int>(document.selection().size())));
        }
        m_counts->setText(counts.join("  ·  "));
        m_labelled->setText(labelledTime());
        m_advice->setText(advice(predictions));
    }

    [[nodiscard]] QString labelledTime() const {
        switch (m_desk.document.labelled()) {
        case Labelled::Nothing:
            return tr("For training and scoring: nothing yet");
        case Labelled::Spans:
            return tr("For training and scoring: the checked passages");
        case Labelled::All:
            break;
        }
        return tr("For training and scoring: the whole recording");
    }

    [[nodiscard]] QString advice(int predictions) const {
        const Document& document = m_desk.document;
        if (document.isDone()) {
            return tr("This recording is finished. %1 exports its labels.").arg(m_desk.keyOf("export"));
        }
        if (document.hits().empty()) {
            return m_desk.session.hearing().isListening()
                       ? tr("The model is listening. Its predictions will appear as hollow marks.")
                       : tr("Double-click a lane to add an onset, or play and tap the keys 1 to 9.");
        }
        if (predictions > 0 && document.predictionsAreDraft()) {
            return tr("Hollow marks are predictions. Correct a few bars, then press %1 to check them up to the "
                      "playhead. The model learns from what you check.")
                .arg(m_desk.keyOf("check"));
        }
        return tr("%1 steps through the onsets, %2 goes to the likely mistakes, and %3 checks all up to the playhead.")
            .arg(m_desk.keyOf("next"), m_desk.keyOf("nextDoubt"), m_desk.keyOf("check"));
    }

    QLabel* m_counts = addText(false);
    QLabel* m_labelled = addText(false);
    QLabel* m_advice = addText();
};

class FolderPanel : public SidePanel {
    Q_DECLARE_TR_FUNCTIONS(flamlab::FolderPanel)

public:
    explicit FolderPanel(Desk& desk)
        : SidePanel(desk), m_table(new PanelTable(desk.folder, tr("Recordings"), FolderQueue::NameColumn)) {
        addButtons({desk.button("finish", tr("Finish, open next")), desk.button("exportFolder", tr("Export all…"))});
        m_table->fitColumn(FolderQueue::ProgressColumn, FolderQueue::tr("%L1 % checked").arg(100));
        m_table->setTextElideMode(Qt::ElideMiddle);
        addBelow(m_table);
        connect(m_table, &PanelTable::rowChosen, &desk.folder, &FolderQueue::openRow);
        connect(&desk.folder, &FolderQueue::changed, this, &FolderPanel::refreshSoon);
    }

private:
    void refresh() override {
        const FolderQueue& folder = m_desk.folder;
        m_name->setText(QFileInfo(folder.folder()).fileName());
        m_progress->setText(
            tr("%L1 of %n recording(s) finished. Each is saved when you leave it.", nullptr, folder.rowCount())
                .arg(folder.finishedCount()));
        m_table->showRowAsChosen(folder.currentRow());
    }

    QLabel* m_name = addText(false);
    QLabel* m_progress = addText();
    PanelTable* m_table;
};

} // namespace

SidePanel::SidePanel(Desk& desk) : m_desk(desk), m_top(new QVBoxLayout) {
    m_top->setContentsMargins(3, 10, 3, 10);
    m_top->setSpacing(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(9, 0, 9, 6);
    column->setSpacing(0);
    column->addLayout(m_top);
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &SidePanel::refresh);
}

void SidePanel::refreshSoon() {
    if (isVisible() && !m_refreshTimer.isActive()) {
        m_refreshTimer.start(refreshDelayMs);
    }
}

void SidePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void SidePanel::addBelow(QWidget* widget, int stretch) {
    static_cast<QBoxLayout*>(layout())->addWidget(widget, stretch);
}

QLabel* SidePanel::addText(bool muted) {
    QLabel* label = makeLabel({}, muted ? TextRole::Muted : TextRole::Body);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    // A long name must not widen the panel.
    label->setMinimumWidth(1);
    m_top->addWidget(label);
    return label;
}

QWidget* SidePanel::addButtons(std::initializer_list<QWidget*> buttons) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    m_top->addWidget(holder);
    return holder;
}

QWidget* makeOnsetsPanel(Desk& desk) {
    return new OnsetsPanel(desk);
}

QWidget* makeFolderPanel(Desk& desk) {
    return new FolderPanel(desk);
}

} // namespace flamlab
