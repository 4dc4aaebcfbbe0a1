#include "widgets/annotate/edit_dialogs.h"

#include "core/base/error.h"
#include "core/labels/class_map.h"
#include "core/review/beat_grid.h"
#include "models/annotate/editor.h"
#include "models/session.h"
#include "models/transport.h"
#include "widgets/annotate/form_dialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace flamlab {

namespace {

QDoubleSpinBox* addNumber(FormDialog& dialog, const QString& name, double least, double most, int decimals,
                          double value) {
    auto* field = new QDoubleSpinBox;
    field->setDecimals(decimals);
    field->setRange(least, most);
    field->setValue(value);
    dialog.form().addRow(name, field);
    if (dialog.findChildren<QDoubleSpinBox*>().size() == 1) {
        field->setFocus();
        field->selectAll();
    }
    return field;
}

} // namespace

QDialog* makeShiftDialog(Editor& editor, QWidget* parent) {
    Document& document = editor.document();
    const auto count = static_cast<int>(document.selection().size());
    auto* dialog =
        new FormDialog(count > 0 ? Text::tr("Move %n onset(s)", nullptr, count) : Text::tr("Move all labels"),
                       Text::tr("Move"), parent);
    const double limitMs = 1000 * editor.durationSeconds();
    const auto* shift = addNumber(*dialog, Text::tr("Later by (ms)"), -limitMs, limitMs, 1, 0);
    dialog->addNote(Text::tr("A negative time moves them earlier."));
    dialog->onAccept([&editor, &document, shift, count] {
        const double seconds = shift->value() / 1000;
        if (count > 0) {
            moveOnsets(document, document.selectedHits(), seconds, 0, editor.durationSeconds());
            editor.followSelection();
        } else {
            const int dropped =
                retimeLabels(document, Text::tr("Move all labels"), [seconds](double time) { return time + seconds; });
            editor.session().report(Severity::Information, describeDropped(dropped));
        }
    });
    return dialog;
}

QDialog* makeVelocityDialog(Editor& editor, QWidget* parent) {
    Document& document = editor.document();
    auto* dialog = new FormDialog(Text::tr("Set velocity"), Text::tr("Set"), parent);
    const std::vector<Hit> selected = document.selectedHits();
    const auto* velocity =
        addNumber(*dialog, Text::tr("Velocity"), 0, 127, 0, selected.empty() ? 0 : selected.front().velocity);
    dialog->addNote(Text::tr("From 1 to 127, as in MIDI. Ghost notes are low; 0 means unknown."));
    dialog->onAccept([&document, velocity] { setVelocity(document, document.selection(), qRound(velocity->value())); });
    return dialog;
}

QDialog* makeTempoDialog(Editor& editor, QWidget* parent) {
    auto* dialog = new FormDialog(Text::tr("Steady beat grid"), Text::tr("Set the grid"), parent);
    const std::optional<SteadyTempo> tapped = fitTempo(editor.document().beats());
    const SteadyTempo tempo =
        tapped.value_or(SteadyTempo{.downbeatSeconds = editor.session().transport().positionSeconds()});
    const auto* rate = addNumber(*dialog, Text::tr("Beats per minute"), 20, 400, 3, tempo.beatsPerMinute);
    const auto* bar = addNumber(*dialog, Text::tr("Beats per bar"), 1, 32, 0, tempo.beatsPerBar);
    auto* start =
        addNumber(*dialog, Text::tr("A bar starts at (s)"), 0, editor.durationSeconds(), 3, tempo.downbeatSeconds);
    start->setSingleStep(0.01);
    dialog->addNote(tapped ? Text::tr("These values fit the present beats.")
                           : Text::tr("To measure the tempo, first tap some beats while the recording plays."));
    dialog->onAccept([&editor, rate, bar, start] {
        editor.document().setBeats(
            Text::tr("Set the grid"),
            steadyGrid({rate->value(), start->value(), qRound(bar->value())}, editor.durationSeconds()));
    });
    return dialog;
}

QDialog* makeNewClassDialog(Editor& editor, QWidget* parent) {
    Document& document = editor.document();
    auto* dialog = new FormDialog(Text::tr("New class"), Text::tr("Add"), parent);
    auto* name = new QLineEdit;
    name->setPlaceholderText(Text::tr("Cowbell"));
    dialog->form().addRow(Text::tr("Name"), name);
    name->setFocus();
    const auto count = static_cast<int>(document.selection().size());
    auto* takeSelection = new QCheckBox(Text::tr("Move the %n selected onset(s) into it", nullptr, count));
    dialog->form().addRow(takeSelection);
    takeSelection->setVisible(count > 0);
    dialog->addNote(
        Text::tr("Label a few of its hits and mark that passage as checked: the model then looks for more."));
    dialog->onAccept([&editor, &document, name, takeSelection] {
        ClassMap classMap = document.classMap();
        const QString drum = classMap.addDrum(name->text());
        document.group(Text::tr("New class"), [&] {
            changeClassMap(document, classMap);
            if (takeSelection->isChecked()) {
                relabelOnsets(document, document.selection(), drum);
            }
        });
        editor.setCurrentDrum(drum);
    });
    return dialog;
}

} // namespace flamlab
