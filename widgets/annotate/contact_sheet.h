#pragma once

#include "models/annotate/hit_list.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QListView;

namespace flamlab {

class Editor;
class Reviewer;

/// All hits of one drum as small pictures, aligned on their labels, oddest first. It shares the document's selection,
/// so every command for onsets works on the pictures too.
class ContactSheet : public QWidget {
    Q_OBJECT

public:
    ContactSheet(Editor& editor, Reviewer& reviewer, QWidget* parent = nullptr);

    /// Adds a control to the right of the heading.
    void addControl(QWidget* control);
    /// In the order shown.
    [[nodiscard]] const OnsetIds& ids() const;

signals:
    void menuRequested(const QPoint& globalPosition);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void listDrums();
    void rank();
    void showSelection();
    void takeSelection();

    Editor& m_editor;
    Reviewer& m_reviewer;
    Model* m_model;
    QComboBox* m_drums;
    QLabel* m_hint;
    QListView* m_view;
    QTimer m_rankTimer;
    bool m_syncing = false;
};

} // namespace flamlab
