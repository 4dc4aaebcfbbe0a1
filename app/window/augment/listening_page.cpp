#include "app/window/augment/listening_page.h"

#include "app/window/augment/controls.h"
#include "app/window/augment/question_card.h"
#include "core/labels/class_map.h"
#include "core/labels/drums.h"
#include "models/annotate/document.h"
#include "models/augment/recipe_draft.h"
#include "widgets/action_button.h"
#include "widgets/augment/plots.h"
#include "widgets/empty_state.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedLayout>

namespace flamlab {
namespace {

using namespace augment_ui;

enum Page { IntroductionPage, QuestionPage, ResultsPage };

} // namespace

ListeningPage::ListeningPage(RecipeDraft& draft, const WorkspaceContext& context)
    : m_session(context.session), m_draft(draft), m_listening(context.session, this), m_parameter(new QComboBox),
      m_drums(new QListWidget), m_status(hint({})), m_proposal(makeLabel({})),
      m_question(new QuestionCard(m_listening)), m_plots(new AnswerPlots), m_pages(new QStackedLayout) {
    addCommands(context.actions);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeSidePanel());
    layout->addLayout(m_pages, 1);
    m_pages->addWidget(
        new EmptyState(Icon::Speaker, tr("How far can each drum be transformed?"),
                       tr("You will hear single hits at shuffled, hidden settings. Say which drum each was, "
                          "and whether it sounded natural. Choose what to test, then press Start.")));
    m_pages->addWidget(m_question);
    m_pages->addWidget(makeResults());

    connect(&m_listening, &ListeningSession::changed, this, &ListeningPage::refresh);
    connect(m_parameter, &QComboBox::currentIndexChanged, this, &ListeningPage::refresh);
    connect(m_drums, &QListWidget::itemChanged, this, &ListeningPage::refresh);
    connect(&m_session.document(), &Document::changed, this, [this](Document::Parts parts) {
        if (isVisible() && !m_listening.trial() && parts.testFlag(Document::OnsetsPart)) {
            listDrums();
        }
    });
}

void ListeningPage::addCommands(Actions& actions) {
    const auto add = [&](const QString& id, const QString& text, const QString& keys, Icon picture,
                         const std::function<void()>& run) {
        return actions.add({"listening." + id, text, keys, Menu::Tools, picture, tr("Listening test")}, this, run);
    };
    m_start = add("start", tr("Start"), "Ctrl+Return", Icon::Play, [this] {
        m_question->offer(m_session.document().classMap().scoredDrums());
        m_listening.start(list(), chosenDrums());
        m_question->setFocus();
    });
    m_stop = add("stop", tr("Stop"), "Esc", Icon::Stop, [this] { m_listening.stop(); });
    m_takeBack = add("takeBack", tr("Take back the last answer"), "Ctrl+Z", Icon::Undo,
                     [this] { m_listening.takeBackAnswer(); });
    m_apply = add("apply", tr("Keep these ranges in the recipe"), {}, Icon::None, [this] {
        m_draft.replace(m_listening.test().applied(m_draft.augmentation(), list()));
        emit left(true);
    });
    m_export = add("export", tr("Export the answers…"), {}, Icon::Export, [this] {
        const QString path = QFileDialog::getSaveFileName(
            this, tr("Export the answers"), besideRecording(m_session, "-listening.csv"), tr("CSV (*.csv)"));
        if (!path.isEmpty()) {
            m_session.attempt([&] { writeFile(path, m_listening.test().toCsv()); });
        }
    });
    m_forget = add("forget", tr("Forget all answers…"), {}, Icon::Delete, [this] {
        const QString question = tr("Forget all %n answer(s)? This cannot be undone.", nullptr,
                                    static_cast<int>(m_listening.test().answers().size()));
        if (QMessageBox::question(this, tr("Listening test"), question, QMessageBox::Yes | QMessageBox::No,
                                  QMessageBox::No) == QMessageBox::Yes) {
            m_listening.forgetAnswers();
        }
    });
    m_leave = add("leave", tr("Back to the faders"), {}, Icon::Faders, [this] { emit left(false); });
}

QWidget* ListeningPage::makeSidePanel() {
    for (const RangeList& tested : rangeLists) {
        m_parameter->addItem(tested.title());
    }
    m_parameter->setAccessibleName(tr("Transformation"));
    m_drums->setAccessibleName(tr("Drums"));
    m_drums->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    QPushButton* start = buttonFor(m_start);
    makePrimary(start);

    auto* panel = new QWidget;
    makePanel(panel);
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(makeLabel(tr("Listening test"), TextRole::Title));
    for (QWidget* chooser : std::initializer_list<QWidget*>{m_parameter, m_drums}) {
        layout->addSpacing(6);
        layout->addWidget(makeLabel(chooser->accessibleName(), TextRole::Section));
        layout->addWidget(chooser);
    }
    layout->addLayout(row({start, buttonFor(m_stop)}));
    layout->addWidget(m_status);
    layout->addStretch(1);
    for (QAction* action : {m_takeBack, m_export, m_forget, m_leave}) {
        layout->addWidget(buttonFor(action));
    }
    return panel;
}

QWidget* ListeningPage::makeResults() {
    QPushButton* apply = buttonFor(m_apply);
    makePrimary(apply);
    m_proposal->setWordWrap(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_proposal, 1);
    foot->addWidget(apply, 0, Qt::AlignBottom);

    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->addWidget(m_plots, 1);
    layout->addWidget(makeLabel(tr("The widest range that passed"), TextRole::Section));
    layout->addLayout(foot);
    return results;
}

bool ListeningPage::event(QEvent* event) {
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        listDrums();
    } else if (event->type() == QEvent::PaletteChange && isVisible() && !m_listening.trial()) {
        refresh();
    }
    return QWidget::event(event);
}

void ListeningPage::listDrums() {
    const QStringList chosen = m_drums->count() == 0 ? paperDrums() : chosenDrums();
    const QSignalBlocker quiet(m_drums);
    m_drums->clear();
    for (const QString& drum : m_listening.labelledDrums()) {
        auto* item = new QListWidgetItem(drumIcon(drum), drumDisplayName(drum), m_drums);
        item->setData(Qt::UserRole, drum);
        item->setCheckState(chosen.contains(drum) ? Qt::Checked : Qt::Unchecked);
    }
    m_listening.stop();
}

int ListeningPage::list() const {
    return m_parameter->currentIndex();
}

QStringList ListeningPage::chosenDrums() const {
    QStringList drums;
    for (int index = 0; index < m_drums->count(); ++index) {
        if (m_drums->item(index)->checkState() == Qt::Checked) {
            drums << m_drums->item(index)->data(Qt::UserRole).toString();
        }
    }
    return drums;
}

QString ListeningPage::proposalText() const {
    const ListeningTest& test = m_listening.test();
    const AugmentParameter parameter = rangeLists[list()].parameter;
    const double neutral = limitsOf(parameter).neutral;
    QStringList drums = test.drums(list());
    std::ranges::stable_sort(drums, {}, drumLook);
    QStringList lines;
    for (const QString& drum : drums) {
        std::vector<double> values = test.proposal(drum, list());
        values.push_back(neutral);
        const auto [lowest, highest] = std::ranges::minmax(values);
        QString line = lowest == highest ? tr("%1: no change has passed.").arg(drumDisplayName(drum))
                                         : tr("%1: from %2 to %3.")
                                               .arg(drumDisplayName(drum), formatValue(parameter, lowest),
                                                    formatValue(parameter, highest));
        const std::vector<Tally> tallies = test.tallies(drum, list());
        if (std::ranges::find(tallies, neutral, &Tally::value)->fails()) {
            line += ' ' + tr("Even the unchanged sound failed; try a clearer recording.");
        }
        if (!test.isDecided(drum, list())) {
            line += ' ' + tr("This drum is undecided, so the recipe keeps the ranges that it has.");
        }
        lines << line;
    }
    return lines.join('\n');
}

void ListeningPage::refresh() {
    const bool running = m_listening.trial().has_value();
    const int answersLeft = m_listening.answersLeft(list(), chosenDrums());
    const auto answers = static_cast<int>(m_listening.test().answers().size());
    const bool hasResults = !m_listening.test().drums(list()).isEmpty();
    m_parameter->setEnabled(!running);
    m_drums->setEnabled(!running);
    m_start->setEnabled(!running && answersLeft > 0);
    m_stop->setEnabled(running);
    const auto isDecided = [this](const QString& drum) { return m_listening.test().isDecided(drum, list()); };
    m_apply->setEnabled(!running && std::ranges::any_of(m_listening.test().drums(list()), isDecided));
    for (QAction* action : {m_takeBack, m_export, m_forget}) {
        action->setEnabled(answers > 0);
    }

    const QString advice = m_drums->count() == 0     ? tr("This recording has no labels. Add some in Annotate.")
                           : chosenDrums().isEmpty() ? tr("Tick at least one drum.")
                           : answersLeft == 0        ? tr("These drums are settled. Try another transformation.")
                                                     : tr("Answers are saved as you go, and add up over recordings.");
    m_status->setText(tr("%n answer(s) so far.", nullptr, answers) + ' ' + advice);
    m_pages->setCurrentIndex(running ? QuestionPage : hasResults ? ResultsPage : IntroductionPage);
    if (running) {
        m_question->showTrial(answersLeft);
    } else if (hasResults) {
        m_plots->showAnswers(m_listening.test(), list());
        m_proposal->setText(proposalText());
    }
}

} // namespace flamlab
