#include "widgets/annotate/form_dialog.h"

#include "core/base/error.h"
#include "widgets/theme/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace flamlab {

FormDialog::FormDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_problem(makeLabel({})) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(400);
    m_problem->setWordWrap(true);
    m_problem->hide();
    // A button must be inside the dialog when it is made the default, or Cancel takes its place.
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* acceptButton = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    acceptButton->setDefault(true);
    makePrimary(acceptButton);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_form->setSpacing(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 16);
    column->setSpacing(12);
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addWidget(buttons);
}

void FormDialog::accept() {
    if (!m_action || attempt(m_action)) {
        QDialog::accept();
    }
}

void FormDialog::addNote(const QString& text) {
    QLabel* note = makeLabel(text, TextRole::Muted);
    note->setWordWrap(true);
    m_form->addRow(note);
}

bool FormDialog::attempt(const std::function<void()>& action) {
    try {
        action();
        m_problem->hide();
        return true;
    } catch (const Error& error) {
        m_problem->setText(error.message());
        m_problem->show();
        return false;
    }
}

} // namespace flamlab
