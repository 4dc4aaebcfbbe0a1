#pragma once

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;

namespace flamlab {

/// A dialog of labelled fields over a line for problems and its buttons. It deletes itself when closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& acceptText, QWidget* parent);

    /// `action` runs when the user accepts. If it throws Error, the dialog shows the message and stays open.
    void onAccept(std::function<void()> action) { m_action = std::move(action); }
    void accept() override;

    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    void addNote(const QString& text);
    /// Shows the Error that `action` throws. Returns whether there was none.
    bool attempt(const std::function<void()>& action);

private:
    QFormLayout* m_form;
    QLabel* m_problem;
    std::function<void()> m_action;
};

} // namespace flamlab
