#include "widgets/results/result_pages.h"

#include "models/results/results.h"
#include "models/results/score_views.h"
#include "models/results/study_views.h"
#include "models/train/shared_recipe.h"
#include "widgets/results/chart.h"
#include "widgets/results/export.h"
#include "widgets/results/sheet_view.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace flamlab {

ResultPages::ResultPages(Results& results, const SharedRecipe& recipe, QWidget* parent)
    : QTabWidget(parent), m_results(results) {
    tabBar()->setAccessibleName(tr("Tables and figures"));
    setDocumentMode(true);
    const auto ofJudgements = [&results](auto make) {
        return [&results, make] { return results.judgements()[0] ? make(results.judgements()) : decltype(make({}))(); };
    };
    addSheetPage(tr("Study"),
                 [&results] { return results.table() != nullptr ? studySheet(*results.table()) : Sheet(); });
    addFoldsPage();
    addSheetPage(tr("Scores"), ofJudgements(scoreSheet));
    addChartPage(tr("Recordings"), ofJudgements(recordingsFigure));
    addThresholdPage();
    addSheetPage(tr("Confusion"), ofJudgements(confusionSheet));
    addChartPage(tr("Timing"), ofJudgements(timingFigure));
    addAugmentationPage(recipe);

    connect(&results, &Results::changed, this, &ResultPages::refreshTabs);
    connect(&results, &Results::robustnessChanged, this, &ResultPages::refreshPage);
    connect(this, &QTabWidget::currentChanged, this, &ResultPages::refreshPage);
    setCurrentIndex(results.subject().kind == Subject::Kind::Study ? StudyPage : ScoresPage);
    refreshTabs();
}

ResultPages::Parts& ResultPages::addPage(const QString& title, QWidget* view) {
    Parts& parts = m_pages.emplace_back(Parts{.caption = makeLabel({}, TextRole::Muted), .controls = new QHBoxLayout});
    parts.caption->setWordWrap(true);
    parts.controls->setContentsMargins(2, 5, 0, 6);
    parts.controls->setSpacing(6);
    parts.controls->addWidget(parts.caption, 1);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 0, 10, 0);
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addLayout(parts.controls);
    addTab(page, title);
    return parts;
}

void ResultPages::addSheetPage(const QString& title, const std::function<Sheet()>& make) {
    auto* view = new SheetView(title);
    connect(view, &SheetView::queried, this, &ResultPages::queried);
    Parts& parts = addPage(title, view);
    parts.sheet = view;
    parts.refresh = [this, view, make] {
        view->setSheet(make());
        showCaption(view->sheet().caption);
    };
}

ResultPages::Parts& ResultPages::addChartPage(const QString& title, const std::function<Figure()>& make) {
    auto* view = new Chart(title);
    connect(view, &Chart::queried, this, [this](const HitQuery& query) {
        // Taking hold of a threshold lists its errors, but must not start to play them.
        currentIndex() == ThresholdPage ? m_results.setQuery(query) : emit queried(query);
    });
    Parts& parts = addPage(title, view);
    parts.chart = view;
    parts.refresh = [this, view, make] {
        view->setFigure(make());
        showCaption(view->figure().caption);
    };
    return parts;
}

void ResultPages::showCaption(const QString& caption) {
    // The Threshold page always warns: a caption that grew there would move the mark that is being dragged.
    const QString warning =
        currentIndex() == ThresholdPage ? QString() : handThresholds(m_results.judgements()).sentence;
    QLabel& label = *m_pages[currentIndex()].caption;
    label.setText(warning.isEmpty() ? caption : warning + ' ' + caption);
    label.setForegroundRole(warning.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
}

void ResultPages::addFoldsPage() {
    auto* drums = new QComboBox;
    drums->setAccessibleName(tr("Drum"));
    drums->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(drums, &QComboBox::activated, this, &ResultPages::refreshPage);
    const auto make = [this, drums] {
        const ReportTable* table = m_results.table();
        const QString chosen = drums->currentData().toString();
        drums->clear();
        drums->addItem(tr("All drums"));
        for (const QString& drum : table != nullptr ? table->drums : QStringList()) {
            drums->addItem(drumIcon(drum), drumDisplayName(drum), drum);
        }
        drums->setCurrentIndex(std::max(0, drums->findData(chosen)));
        return table != nullptr ? foldsFigure(*table, drums->currentData().toString()) : Figure();
    };
    addChartPage(tr("Folds"), make).controls->addWidget(drums);
}

void ResultPages::addThresholdPage() {
    auto* value = new QDoubleSpinBox;
    value->setAccessibleName(tr("Threshold"));
    value->setRange(lowestThreshold, 1 - lowestThreshold);
    value->setSingleStep(lowestThreshold);
    value->setKeyboardTracking(false);
    QLabel* owner = makeLabel({});
    auto* reset = new QPushButton(tr("Reset"));
    reset->setToolTip(tr("Go back to the model's own thresholds"));
    // The box edits the threshold of the drum whose hits are listed.
    const auto target = [this] {
        const HitQuery& query = m_results.query();
        const JudgementPtr& judgement = m_results.judgements()[query.side];
        return std::pair(query.side,
                         judgement && query.drum.isEmpty() ? judgement->assessment->drums.value(0) : query.drum);
    };
    const auto showValue = [this, value, owner, reset, target] {
        const auto [side, drum] = target();
        const JudgementPair& judgements = m_results.judgements();
        if (judgements[side] && !judgements[side]->tracks.empty()) {
            const QSignalBlocker quiet(value);
            owner->setText(drumDisplayName(drum) + (judgements[1] ? ' ' + sideLetter(side) : QString()));
            value->setValue(judgements[side]->threshold(drum));
        }
        reset->setEnabled(std::ranges::any_of(
            judgements, [](const JudgementPtr& judgement) { return judgement && !judgement->overrides.empty(); }));
    };
    connect(&m_results, &Results::queryChanged, this, showValue);
    showValue();
    connect(value, &QDoubleSpinBox::valueChanged, this, [this, target](double threshold) {
        m_results.setThreshold(target().first, target().second, static_cast<float>(threshold));
    });
    connect(reset, &QPushButton::clicked, &m_results, &Results::resetThresholds);
    const Parts& parts = addChartPage(tr("Threshold"), [this] { return thresholdFigure(m_results.judgements()); });
    connect(parts.chart, &Chart::dragged, this, [this](int side, const QString& drum, double threshold) {
        m_results.setThreshold(side, drum, static_cast<float>(threshold));
    });
    for (QWidget* control : std::initializer_list<QWidget*>{owner, value, reset}) {
        parts.controls->addWidget(control);
    }
}

void ResultPages::addAugmentationPage(const SharedRecipe& recipe) {
    auto* paper = new QPushButton(tr("Measure the paper's values"));
    auto* own = new QPushButton(tr("Measure mine"));
    own->setToolTip(tr("The values that you kept in Augment"));
    makePrimary(paper);
    connect(paper, &QPushButton::clicked, this, [this] { m_results.measureRobustness(AugmentRanges::paper()); });
    connect(own, &QPushButton::clicked, this, [this, &recipe] {
        AugmentRanges kept;
        for (const AugmentSettings& settings : recipe.augmentation().everySetting()) {
            kept.keep(settings);
        }
        m_results.measureRobustness(kept);
    });
    const auto make = [this, paper, own, &recipe] {
        const bool idle = !m_results.isMeasuringRobustness();
        paper->setEnabled(idle);
        own->setEnabled(idle && !recipe.augmentation().everySetting().empty());
        if (m_results.robustness().size() < 2) {
            return Figure{
                {{.x = {tr("Value of each transformation"), {}, false, {QString()}}, .y = scoreAxis(tr("F"))}},
                idle ? tr("How well does the network do when the sound that it is tested on is transformed?")
                     : tr("Measuring…")};
        }
        return robustnessFigure(m_results.robustness());
    };
    const Parts& parts = addChartPage(tr("Augmentation"), make);
    parts.controls->addWidget(own);
    parts.controls->addWidget(paper);
    connect(&recipe, &SharedRecipe::augmentationChanged, this, &ResultPages::refreshPage);
}

void ResultPages::refreshTabs() {
    const JudgementPtr& judgement = m_results.judgements()[0];
    const bool study = m_results.subject().kind == Subject::Kind::Study;
    const bool labelled = !judgement || judgement->assessment->isLabelled();
    const bool entersStudy = study && !isTabVisible(StudyPage);
    int wanted = entersStudy ? StudyPage : currentIndex();
    const std::array shown{study,
                           study,
                           true,
                           labelled && m_results.subject().kind != Subject::Kind::Song,
                           labelled && !study,
                           labelled,
                           labelled,
                           labelled && !study};
    {
        const QSignalBlocker quiet(this);
        for (int page = 0; page < count(); ++page) {
            if (isTabVisible(page) != shown[page]) {
                setTabVisible(page, shown[page]);
            }
        }
        setCurrentIndex(shown[wanted] ? wanted : ScoresPage);
    }
    refreshPage();
}

void ResultPages::refreshPage() {
    m_pages[currentIndex()].refresh();
}

void ResultPages::exportPage(const QString& path) const {
    // A study's report has the intervals, tests and published figures that the table only hints at.
    if (currentIndex() == StudyPage && path.endsWith(".csv", Qt::CaseInsensitive)) {
        writeFile(path, reportCsv(*m_results.report()));
    } else if (currentIndex() == StudyPage && path.endsWith(".tex", Qt::CaseInsensitive)) {
        writeFile(path, reportLatex(*m_results.report()).toUtf8());
    } else {
        const HandThresholds byHand = handThresholds(m_results.judgements());
        sheetView() != nullptr ? exportSheet(sheetView()->sheet(), byHand, path)
                               : exportFigure(chart()->figure(), byHand, path);
    }
}

} // namespace flamlab
