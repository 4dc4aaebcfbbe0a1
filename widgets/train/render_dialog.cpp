#include "widgets/train/render_dialog.h"

#include "core/base/error.h"
#include "core/corpus/render/render.h"
#include "models/settings.h"
#include "models/train/data_folders.h"
#include "widgets/theme/theme.h"
#include "widgets/train/folder_field.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace flamlab {

QDialog* makeRenderDialog(DataFolders& data, const QString& parentFolder, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Render recordings"));
    dialog->setMinimumWidth(560);
    auto* form = new QFormLayout(dialog);
    QLabel* hint = makeLabel(
        Text::tr("Plays MIDI drum parts on one-shots, with varied kits, rooms and backing. The labels are exact."),
        TextRole::Muted);
    hint->setWordWrap(true);
    form->addRow(hint);
    const auto addFolder = [dialog, form](const QString& key, const QString& label, const QString& placeholder) {
        auto* field = new FolderField(label, placeholder);
        field->setObjectName(key);
        field->setPath(settings::renderFolders.find(key).value_or(QString()));
        QObject::connect(dialog, &QDialog::accepted, field,
                         [field, key] { settings::renderFolders.set(key, field->path()); });
        form->addRow(label, field);
        return field;
    };
    const FolderField* midi = addFolder("midi", Text::tr("MIDI files"), {});
    const FolderField* hits =
        addFolder("hits", Text::tr("One-shots"), Text::tr("Without any, the built-in synthesiser plays"));
    const FolderField* backing = addFolder("backing", Text::tr("Backing"), Text::tr("Optional: music without drums"));
    FolderField* out = addFolder("out", Text::tr("Write to"), {});
    // A new folder with its own seed, so that rendering more gives other recordings.
    int number = 1;
    const auto folderOf = [&] { return parentFolder + "/rendered-" + QString::number(number); };
    while (QFileInfo::exists(folderOf())) {
        ++number;
    }
    out->setPath(folderOf());
    const auto addNumber = [form](const QString& label, int least, int value) {
        auto* box = new QSpinBox;
        box->setAccessibleName(label);
        box->setRange(least, 1'000'000);
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    QSpinBox* excerpts = addNumber(Text::tr("Excerpts of %L1 s").arg(RenderJob().excerptSeconds), 0, 100);
    excerpts->setObjectName("excerpts");
    excerpts->setSpecialValueText(Text::tr("None: each file once, whole and as written"));
    const QSpinBox* seed = addNumber(Text::tr("Seed"), 0, number);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* render = buttons->addButton(Text::tr("Render"), QDialogButtonBox::AcceptRole);
    makePrimary(render);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &data] {
        if (midi->path().isEmpty() || out->path().isEmpty()) {
            hint->setText(Text::tr("Choose the MIDI files, and a folder to write to."));
            return;
        }
        const auto listOf = [](const FolderField* field) {
            return field->path().isEmpty() ? QStringList() : QStringList{field->path()};
        };
        data.render({.midiPaths = listOf(midi),
                     .hitFolders = listOf(hits),
                     .backingPaths = listOf(backing),
                     .outFolder = out->path(),
                     .excerpts = excerpts->value() > 0 ? std::optional<qint64>(excerpts->value()) : std::nullopt,
                     .seed = seed->value(),
                     .synthesiser = hits->path().isEmpty()});
        dialog->accept();
    });
    return dialog;
}

} // namespace flamlab
