#pragma once

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace flamlab {

class Desk;

/// A page of the side panel: some controls in `top()`, and whatever is added below. It refreshes only while shown.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(Desk& desk);

protected:
    /// Brings the page up to date.
    virtual void refresh() = 0;
    /// Many requests are merged into one.
    void refreshSoon();
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] QBoxLayout& top() const { return *m_top; }
    void addBelow(QWidget* widget, int stretch = 1);
    /// Adds wrapping plain text to the top.
    QLabel* addText(bool muted = true);
    /// Adds a row of equal buttons to the top, and returns it.
    QWidget* addButtons(std::initializer_list<QWidget*> buttons);

    Desk& m_desk;

private:
    QBoxLayout* m_top;
    QTimer m_refreshTimer;
};

QWidget* makeOnsetsPanel(Desk& desk);
/// Thresholds, scores and learning from corrections.
QWidget* makeModelPanel(Desk& desk);
QWidget* makeReviewPanel(Desk& desk);
QWidget* makeComparePanel(Desk& desk);
QWidget* makeFolderPanel(Desk& desk);

} // namespace flamlab
