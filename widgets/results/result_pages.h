#pragma once

#include "models/results/figure.h"

#include <QTabWidget>

class QBoxLayout;
class QLabel;

namespace flamlab {

class Chart;
class Results;
class SharedRecipe;
class SheetView;

/// A tab for each table and figure of the results. Only the one on show is kept up to date.
class ResultPages : public QTabWidget {
    Q_OBJECT

public:
    enum Page {
        StudyPage,
        FoldsPage,
        ScoresPage,
        RecordingsPage,
        ThresholdPage,
        ConfusionPage,
        TimingPage,
        AugmentationPage
    };

    ResultPages(Results& results, const SharedRecipe& recipe, QWidget* parent = nullptr);

    /// Writes the page on show as .csv, .tex, .pdf or .png. Throws Error.
    void exportPage(const QString& path) const;
    /// Of the page on show; one of the two is null.
    [[nodiscard]] SheetView* sheetView() const { return m_pages[currentIndex()].sheet; }
    [[nodiscard]] Chart* chart() const { return m_pages[currentIndex()].chart; }

signals:
    /// A number was clicked.
    void queried(const flamlab::HitQuery& query);

private:
    struct Parts {
        SheetView* sheet = nullptr;
        Chart* chart = nullptr;
        QLabel* caption = nullptr;
        /// To the right of the caption.
        QBoxLayout* controls = nullptr;
        std::function<void()> refresh;
    };

    Parts& addPage(const QString& title, QWidget* view);
    void addSheetPage(const QString& title, const std::function<Sheet()>& make);
    Parts& addChartPage(const QString& title, const std::function<Figure()>& make);
    void showCaption(const QString& caption);
    void addFoldsPage();
    void addThresholdPage();
    void addAugmentationPage(const SharedRecipe& recipe);
    void refreshTabs();
    void refreshPage();

    Results& m_results;
    std::vector<Parts> m_pages;
};

} // namespace flamlab
