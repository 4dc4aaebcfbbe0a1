#pragma once

#include "app/window/workspace.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace flamlab {

class Audition;
class RecipeDraft;

/// The values kept, for all drums or for one, and the copies that they make. Choosing a copy sets the faders to it.
class RecipePanel : public QWidget {
    Q_OBJECT

public:
    RecipePanel(RecipeDraft& draft, Audition& audition, const WorkspaceContext& context, QWidget* scope);

    /// Adds the faders' values to the ranges that are shown.
    void keepFaders();
    void open(const QString& path);
    /// Goes at the panel's foot.
    void addButtons(const QList<QWidget*>& buttons);

private:
    void addTools(Actions& actions, QWidget* scope);
    void addValueFields();
    void listDrums();
    void refresh();
    [[nodiscard]] QString drum() const;

    Session& m_session;
    RecipeDraft& m_draft;
    Audition& m_audition;
    QBoxLayout* m_layout;
    QComboBox* m_drums;
    QList<QLineEdit*> m_fields;
    QLabel* m_summary;
    QListWidget* m_copies;
};

} // namespace flamlab
