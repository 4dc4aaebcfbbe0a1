#include "app/window/annotate/desk.h"
#include "app/window/annotate/panels.h"
#include "core/labels/class_map.h"
#include "models/hearing.h"
#include "widgets/scrolling.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace flamlab {

namespace {

constexpr int sliderSteps = 100;

class ModelPanel : public SidePanel {
    Q_DECLARE_TR_FUNCTIONS(flamlab::ModelPanel)

public:
    explicit ModelPanel(Desk& desk) : SidePanel(desk) {
        addCheckBox("predictions");
        m_status = addText();
        m_gridPlace = top().count();
        m_scoreNote = addText();
        m_buttons = addButtons(
            {desk.button("acceptAll", tr("Accept all")), desk.button("resetThresholds", tr("Reset thresholds"))});
        top().addSpacing(12);
        addCheckBox("learn");
        m_learning = addText();
        m_save = addButtons({desk.button("saveModel", tr("Save for the rest of the album…"))});
        top().addStretch();
        connect(&desk.predictor, &Predictor::changed, this, &ModelPanel::refreshSoon);
        connect(&desk.document, &Document::changed, this, [this](Document::Parts parts) {
            if (parts.testFlag(Document::OnsetsPart)) {
                refreshSoon();
            }
        });
    }

private:
    struct Row {
        QSlider* slider;
        QLabel* threshold;
        QLabel* score;
    };

    void addCheckBox(const QString& id) {
        QAction* action = m_desk.action(id);
        auto* box = new QCheckBox(action->text());
        box->setFocusPolicy(Qt::TabFocus);
        box->setChecked(action->isChecked());
        connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
        connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        top().addWidget(box);
    }

    void makeRows() {
        delete std::exchange(m_grid, new QWidget);
        m_rows.clear();
        auto* grid = new QGridLayout(m_grid);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(10);
        grid->addWidget(makeLabel(tr("Threshold"), TextRole::Muted), 0, 1, 1, 2);
        grid->addWidget(makeLabel(tr("F", "F-measure"), TextRole::Muted), 0, 3, Qt::AlignRight);
        grid->setColumnStretch(1, 1);
        grid->setColumnMinimumWidth(3, 38);
        for (const QString& drum : m_drums) {
            const Row row{new QSlider(Qt::Horizontal), makeLabel({}, TextRole::Muted), makeLabel({})};
            row.slider->setObjectName("threshold " + drum);
            row.slider->setAccessibleName(tr("Threshold for %1").arg(drumDisplayName(drum)));
            row.slider->setRange(1, sliderSteps - 1);
            row.slider->setFocusPolicy(Qt::TabFocus);
            connect(row.slider, &QSlider::valueChanged, this, [this, drum](int value) {
                m_desk.predictor.setThreshold(drum, static_cast<float>(value) / sliderSteps);
            });
            m_rows.push_back(row);
            const auto line = static_cast<int>(m_rows.size());
            grid->addWidget(makeLabel(fontMetrics().elidedText(drumDisplayName(drum), Qt::ElideRight, 90)), line, 0);
            grid->addWidget(row.slider, line, 1);
            grid->addWidget(row.threshold, line, 2);
            grid->addWidget(row.score, line, 3, Qt::AlignRight);
        }
        top().insertWidget(m_gridPlace, m_grid);
    }

    void refresh() override {
        const Predictor& predictor = m_desk.predictor;
        if (std::exchange(m_drums, predictor.drums()) != predictor.drums() || m_grid == nullptr) {
            makeRows();
        }
        const bool heard = !m_drums.isEmpty();
        for (QWidget* widget : std::initializer_list<QWidget*>{m_grid, m_scoreNote, m_buttons}) {
            widget->setVisible(heard);
        }
        m_status->setVisible(!heard);
        m_status->setText(m_desk.session.hearing().isListening()
                              ? tr("The model is listening…")
                              : tr("Choose a model at the top of the window to get predictions."));
        showScores();
        m_learning->setText(learningText(heard));
        m_save->setVisible(m_desk.session.hearing().adapted().network != nullptr);
    }

    void showScores() {
        const Predictor& predictor = m_desk.predictor;
        const Scores scores = predictor.scores();
        const auto figure = [](double value) { return QLocale().toString(value, 'f', 2); };
        for (int index = 0; index < m_drums.size(); ++index) {
            const Row& row = m_rows[index];
            const QSignalBlocker quiet(row.slider);
            row.slider->setValue(qRound(predictor.threshold(m_drums[index]) * sliderSteps));
            row.threshold->setText(figure(predictor.threshold(m_drums[index])));
            const Counts counts = scores.of(m_drums[index]);
            row.score->setText(counts == Counts() ? QString("–") : figure(counts.f()));
            row.score->setToolTip(
                tr("Precision %1, recall %2").arg(figure(counts.precision()), figure(counts.recall())));
        }
        const Counts all = scores.pooled();
        const QString sentence =
            m_desk.document.labelled() != Labelled::All
                ? tr("Against the checked labels, pooled at ±50 ms: F %1, with %L2 missed and %L3 false.")
                : tr("Against the labels, pooled at ±50 ms: F %1, with %L2 missed and %L3 false.");
        m_scoreNote->setText(
            all.reference == 0
                ? tr("Scores appear once there are labels to compare with.")
                : sentence.arg(figure(all.f())).arg(all.reference - all.matched).arg(all.estimated - all.matched));
    }

    [[nodiscard]] QString learningText(bool heard) const {
        const Hearing& hearing = m_desk.session.hearing();
        if (heard && !hearing.canLearn()) {
            return tr("This kind of model cannot learn from corrections. The bundled one can.");
        }
        if (hearing.isLearning()) {
            return tr("Learning from your corrections…");
        }
        return hearing.adapted().network
                   ? m_desk.predictor.summary()
                   : tr("Correct a few seconds and mark them as checked (%1). The model then adapts to "
                        "this kit, and the remaining predictions improve.")
                         .arg(m_desk.keyOf("check"));
    }

    QStringList m_drums;
    std::vector<Row> m_rows;
    int m_gridPlace = 0;
    QWidget* m_grid = nullptr;
    QLabel* m_status;
    QLabel* m_scoreNote;
    QWidget* m_buttons;
    QLabel* m_learning;
    QWidget* m_save;
};

} // namespace

QWidget* makeModelPanel(Desk& desk) {
    return makeScrolling(new ModelPanel(desk));
}

} // namespace flamlab
