#include "app/window/annotate/desk.h"

#include "models/annotate/document_store.h"
#include "models/settings.h"
#include "widgets/action_button.h"
#include "widgets/banner.h"

#include <QMessageBox>
#include <QPushButton>

namespace flamlab {

namespace {

const char* const idPrefix = "annotate.";

} // namespace

Desk::Desk(const WorkspaceContext& context, Workspace& workspace)
    : session(context.session), document(session.document()), page(workspace), banner(*new Banner(&workspace)),
      editor(session), predictor(session), reviewer(session), secondLabels(document, session.jobs()), folder(session),
      m_actions(context.actions), m_showWorkspace(context.showWorkspace) {
    connect(&document, &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::ResetPart)) {
            banner.dismiss();
            inputPaths.clear();
        }
    });
}

QAction* Desk::add(ActionSpec spec, const std::function<void()>& onTrigger) {
    return addIn(&page, std::move(spec), onTrigger);
}

QAction* Desk::addEverywhere(ActionSpec spec, const std::function<void()>& onTrigger) {
    return addIn(nullptr, std::move(spec), onTrigger);
}

QAction* Desk::addIn(QWidget* scope, ActionSpec spec, const std::function<void()>& onTrigger) {
    spec.id.prepend(idPrefix);
    return m_actions.add(spec, scope, [this, onTrigger] {
        if (editor.isReady()) {
            onTrigger();
        } else if (session.documentStore().isLoading()) {
            say(tr("The labels are still loading."));
        }
    });
}

QAction* Desk::addForSelection(const ActionSpec& spec, const std::function<void()>& onTrigger) {
    QAction* command = add(spec, onTrigger);
    command->setEnabled(false);
    connect(&document, &Document::changed, this,
            [this, command] { command->setEnabled(!document.selection().empty()); });
    return command;
}

QAction* Desk::addSwitch(const ActionSpec& spec, bool isOnAtFirst, const std::function<void(bool)>& apply) {
    QAction* command = add(spec, [] {});
    command->setCheckable(true);
    command->setChecked(settings::annotateSwitches.find(spec.id).value_or(isOnAtFirst));
    apply(command->isChecked());
    connect(command, &QAction::toggled, this, [id = spec.id, apply](bool isOn) {
        settings::annotateSwitches.set(id, isOn);
        apply(isOn);
    });
    return command;
}

void Desk::ask(const QString& title, const QString& text, const std::vector<Answer>& answers) const {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Cancel, &page);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    for (const Answer& answer : answers) {
        QPushButton* choice = box->addButton(answer.text, QMessageBox::AcceptRole);
        connect(choice, &QPushButton::clicked, box, answer.action);
        if (answer.isDefault) {
            box->setDefaultButton(choice);
        }
    }
    box->open();
}

QAction* Desk::action(const QString& id) const {
    return m_actions.find(idPrefix + id);
}

QString Desk::keyOf(const QString& id) const {
    return action(id)->shortcut().toString(QKeySequence::NativeText);
}

QPushButton* Desk::button(const QString& id, const QString& text) const {
    QAction* command = action(id);
    QPushButton* button = buttonFor(command, text);
    button->setIcon({});
    button->setObjectName(id);
    button->setAccessibleName(text);
    const auto describe = [command, button, text] {
        const QString key = command->shortcut().toString(QKeySequence::NativeText);
        button->setText(key.size() == 1 ? tr("%1  (%2)").arg(text, key) : text);
    };
    describe();
    connect(command, &QAction::changed, button, describe);
    return button;
}

} // namespace flamlab
