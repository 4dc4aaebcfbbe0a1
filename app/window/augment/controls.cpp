#include "app/window/augment/controls.h"

#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>

namespace flamlab::augment_ui {

QLabel* hint(const QString& text) {
    QLabel* label = makeLabel(text, TextRole::Muted);
    label->setWordWrap(true);
    return label;
}

QBoxLayout* row(const QList<QWidget*>& widgets) {
    auto* layout = new QHBoxLayout;
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return layout;
}

QString besideRecording(const Session& session, const QString& ending) {
    const QFileInfo file(session.recording() ? session.recording()->path() : QString());
    return file.dir().filePath(file.completeBaseName() + ending);
}

} // namespace flamlab::augment_ui
