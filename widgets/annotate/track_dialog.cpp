#include "widgets/annotate/track_dialog.h"

#include "core/base/error.h"
#include "widgets/annotate/form_dialog.h"

#include <QFormLayout>
#include <QListWidget>

namespace flamlab {

QDialog* makeTrackDialog(const QString& fileName, const QStringList& tracks,
                         std::function<void(const QStringList& numbers)> use, QWidget* parent) {
    auto* dialog = new FormDialog(Text::tr("Choose the drum tracks"), Text::tr("Read these tracks"), parent);
    dialog->addNote(Text::tr("%1 has no tracks that are clearly its drums. Tick those that are.").arg(fileName));
    auto* list = new QListWidget;
    list->setAccessibleName(dialog->windowTitle());
    for (const QString& track : tracks) {
        (new QListWidgetItem(track, list))->setCheckState(Qt::Unchecked);
    }
    list->setCurrentRow(0);
    dialog->form().addRow(list);
    list->setFocus();
    dialog->onAccept([list, use = std::move(use)] {
        QStringList numbers;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                numbers << QString::number(row + 1);
            }
        }
        if (numbers.isEmpty()) {
            throw Error(Text::tr("Tick at least one track."));
        }
        use(numbers);
    });
    return dialog;
}

} // namespace flamlab
