#pragma once

#include "app/window/workspace.h"
#include "models/augment/listening_session.h"

class QComboBox;
class QLabel;
class QListWidget;
class QStackedLayout;

namespace flamlab {

class AnswerPlots;
class QuestionCard;
class RecipeDraft;

/// The blind listening test: its set-up at the side, and either the question or the answers so far.
class ListeningPage : public QWidget {
    Q_OBJECT

public:
    ListeningPage(RecipeDraft& draft, const WorkspaceContext& context);

signals:
    /// The user is done here, and may have put the proposal in the recipe.
    void left(bool recipeChanged);

protected:
    bool event(QEvent* event) override;

private:
    void addCommands(Actions& actions);
    QWidget* makeSidePanel();
    QWidget* makeResults();
    void listDrums();
    void refresh();
    [[nodiscard]] int list() const;
    [[nodiscard]] QStringList chosenDrums() const;
    [[nodiscard]] QString proposalText() const;

    Session& m_session;
    RecipeDraft& m_draft;
    ListeningSession m_listening;

    QAction* m_start = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_takeBack = nullptr;
    QAction* m_apply = nullptr;
    QAction* m_export = nullptr;
    QAction* m_forget = nullptr;
    QAction* m_leave = nullptr;

    QComboBox* m_parameter;
    QListWidget* m_drums;
    QLabel* m_status;
    QLabel* m_proposal;
    QuestionCard* m_question;
    AnswerPlots* m_plots;
    QStackedLayout* m_pages;
};

} // namespace flamlab
