#include "app/window/annotate/commands.h"
#include "app/window/annotate/desk.h"
#include "core/labels/class_map.h"
#include "core/review/beat_grid.h"
#include "models/time_axis.h"
#include "widgets/annotate/edit_dialogs.h"

#include <QDialog>
#include <QMenu>
#include <QUndoStack>

namespace flamlab {

namespace {

constexpr int numberKeys = 9;

void addHistoryCommands(Desk& desk) {
    QUndoStack* stack = desk.document.undoStack();
    const auto go = [&desk](const QString& message, const std::function<void()>& step) {
        desk.say(message);
        step();
        desk.editor.followSelection();
    };
    QAction* undo = desk.add({"undo", Text::tr("Undo"), "Ctrl+Z", Menu::Edit, Icon::Undo}, [stack, go] {
        go(Text::tr("Undone: %1").arg(stack->undoText()), [stack] { stack->undo(); });
    });
    QAction* redo = desk.add({"redo", Text::tr("Redo"), "Ctrl+Shift+Z Ctrl+Y", Menu::Edit, Icon::Redo}, [stack, go] {
        go(Text::tr("Redone: %1").arg(stack->redoText()), [stack] { stack->redo(); });
    });
    const auto describe = [stack, undo, redo] {
        undo->setEnabled(stack->canUndo());
        redo->setEnabled(stack->canRedo());
        undo->setToolTip(stack->canUndo() ? Text::tr("Undo: %1").arg(stack->undoText()) : QString());
        redo->setToolTip(stack->canRedo() ? Text::tr("Redo: %1").arg(stack->redoText()) : QString());
    };
    QObject::connect(stack, &QUndoStack::indexChanged, &desk, describe);
    describe();
}

void addStepCommands(Desk& desk) {
    Editor& editor = desk.editor;
    const auto add = [&](const char* id, const QString& text, const char* keys, Icon picture, const auto& action) {
        desk.add({id, text, keys, Menu::Edit, picture, Text::tr("Select")}, action);
    };
    add("previous", Text::tr("Previous onset"), "Ctrl+Left Alt+Left", Icon::Previous, [&] { editor.step(-1, false); });
    add("next", Text::tr("Next onset"), "Ctrl+Right Alt+Right", Icon::Next, [&] { editor.step(1, false); });
    add("previousInLane", Text::tr("Previous onset in this lane"), "[", Icon::None, [&] { editor.step(-1, true); });
    add("nextInLane", Text::tr("Next onset in this lane"), "]", Icon::None, [&] { editor.step(1, true); });
    add("extendBack", Text::tr("Also select the previous onset"), "Ctrl+Shift+Left", Icon::None,
        [&] { editor.extendSelection(-1); });
    add("extendOn", Text::tr("Also select the next onset"), "Ctrl+Shift+Right", Icon::None,
        [&] { editor.extendSelection(1); });
    add("selectAll", Text::tr("Select all, or all in the passage"), "Ctrl+A", Icon::None,
        [&] { editor.selectAll(false); });
    add("selectLane", Text::tr("Select this lane"), "Ctrl+Shift+A", Icon::None, [&] { editor.selectAll(true); });
    add("deselect", Text::tr("Select nothing"), "Esc", Icon::None, [&desk] {
        // The onsets go first, so that a loop survives one Esc.
        if (desk.document.selection().empty()) {
            desk.session.timeAxis().select({});
        }
        desk.document.select({});
        desk.reviewer.doubts().leave();
        desk.secondLabels.differences().leave();
    });
    desk.add({"hear", Text::tr("Hear the selected onset"), "A", Menu::Play, Icon::Speaker}, [&] { editor.hear(); });
    desk.addSwitch({"hearSteps", Text::tr("Hear each onset as it is selected"), {}, Menu::Play}, true,
                   [&](bool isOn) { editor.setHearsSteps(isOn); });
}

void addInsertCommands(Desk& desk) {
    Editor& editor = desk.editor;
    const QString group = Text::tr("Add at the playhead");
    desk.add({"add", Text::tr("Add in this lane"), "Return Enter", Menu::Edit, Icon::Add, group},
             [&] { editor.addAtPlayhead(editor.currentDrum()); })
        ->setAutoRepeat(false);
    for (int lane = 0; lane < numberKeys; ++lane) {
        const QString key = QString::number(lane + 1);
        QAction* action = desk.add({"add" + key, key, key, Menu::Edit, Icon::None, group},
                                   [&desk, lane] { desk.editor.addAtPlayhead(desk.document.drums()[lane]); });
        action->setAutoRepeat(false);
        const auto describe = [&desk, action, lane](Document::Parts parts) {
            if (const QString drum = desk.document.drums().value(lane); parts.testFlag(Document::ClassesPart)) {
                action->setEnabled(!drum.isEmpty());
                action->setText(drum.isEmpty() ? Text::tr("Add in lane %L1").arg(lane + 1)
                                               : Text::tr("Add %1").arg(drumDisplayName(drum).replace('&', "&&")));
            }
        };
        QObject::connect(&desk.document, &Document::changed, &desk, describe);
        describe(Document::ClassesPart);
    }
}

void addMoveCommands(Desk& desk) {
    Editor& editor = desk.editor;
    const auto spec = [](const char* id, const QString& text, const char* keys, Icon picture = Icon::None) {
        return ActionSpec{id, text, keys, Menu::Edit, picture, Text::tr("Move")};
    };
    desk.addForSelection(spec("nudgeLeft", Text::tr("Earlier by 1 ms"), ","), [&] { editor.nudge(-0.001); });
    desk.addForSelection(spec("nudgeRight", Text::tr("Later by 1 ms"), "."), [&] { editor.nudge(0.001); });
    desk.addForSelection(spec("shoveLeft", Text::tr("Earlier by 10 ms"), "Shift+,"), [&] { editor.nudge(-0.01); });
    desk.addForSelection(spec("shoveRight", Text::tr("Later by 10 ms"), "Shift+."), [&] { editor.nudge(0.01); });
    desk.add(spec("shift", Text::tr("Move by a time…"), "M"), [&] { makeShiftDialog(editor, &desk.page)->open(); });
    desk.addForSelection(spec("toAttack", Text::tr("Snap to the attack"), "T", Icon::Magnet),
                         [&] { editor.snapTo(Snap::Target::Attack); });
    desk.addForSelection(spec("toGrid", Text::tr("Snap to the grid"), "Q", Icon::Grid),
                         [&] { editor.snapTo(Snap::Target::Grid); });
    desk.add(spec("laneUp", Text::tr("One lane up"), "Alt+Up", Icon::Up), [&] { editor.changeLane(-1); });
    desk.add(spec("laneDown", Text::tr("One lane down"), "Alt+Down", Icon::Down), [&] { editor.changeLane(1); });
}

/// Each class answers to its lane's number, as when adding.
void addRelabelItems(Desk& desk, QMenu& menu) {
    int number = 0;
    for (const QString& drum : desk.document.drums()) {
        const QString name = drumDisplayName(drum).replace('&', "&&");
        menu.addAction(drumIcon(drum), ++number <= numberKeys ? QString("&%1  %2").arg(number).arg(name) : name, &desk,
                       [&desk, drum] { relabelOnsets(desk.document, desk.document.selection(), drum); });
    }
    menu.addSeparator();
    const std::vector<Hit> selected = desk.document.hitsWithIds(desk.document.selection());
    for (const DrumKind& kind : drumKinds()) {
        if (kind.articulation != Articulation::None && std::ranges::contains(selected, kind.drum, &Hit::drum)) {
            menu.addAction(hitDisplayName(kind.drum, kind.articulation), &desk, [&desk, &kind] {
                setArticulation(desk.document, desk.document.selection(), kind.articulation);
            });
        }
    }
    menu.addSeparator();
    menu.addAction(desk.action("newClass"));
}

QMenu* makeMenu(Desk& desk) {
    auto* menu = new QMenu(&desk.page);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void addSelectionCommands(Desk& desk) {
    Editor& editor = desk.editor;
    desk.addForSelection({"delete", Text::tr("Delete"), "Del Backspace", Menu::Edit, Icon::Delete},
                         [&] { removeSelection(desk.document); });
    desk.addForSelection({"relabel", Text::tr("Relabel as…"), "R", Menu::Edit, Icon::Swap}, [&] {
        QMenu* menu = makeMenu(desk);
        addRelabelItems(desk, *menu);
        menu->popup(desk.page.mapToGlobal(QPoint(desk.page.width() / 3, desk.page.height() / 4)));
    });
    desk.addForSelection({"velocity", Text::tr("Set velocity…"), "V", Menu::Edit},
                         [&] { makeVelocityDialog(editor, &desk.page)->open(); });
    desk.addForSelection({"cut", Text::tr("Cut"), "Ctrl+X", Menu::Edit}, [&] {
        editor.copy();
        removeSelection(desk.document);
    });
    desk.add({"copy", Text::tr("Copy"), "Ctrl+C", Menu::Edit, Icon::Copy}, [&] { editor.copy(); });
    desk.add({"paste", Text::tr("Paste at the playhead"), "Ctrl+V", Menu::Edit}, [&] { editor.paste(); });
    desk.add({"repeat", Text::tr("Repeat"), "Ctrl+D", Menu::Edit}, [&] { editor.repeat(); });
}

void addClassAndBeatCommands(Desk& desk) {
    Editor& editor = desk.editor;
    desk.add({"classes", Text::tr("Classes…"), {}, Menu::Tools, Icon::Table},
             [&] { makeClassMapDialog(editor, &desk.page)->open(); });
    desk.add({"newClass", Text::tr("New class…"), "Ctrl+N", Menu::Tools, Icon::Add},
             [&] { makeNewClassDialog(editor, &desk.page)->open(); });
    const QString group = Text::tr("Beat grid");
    desk.add({"tapBeat", Text::tr("Tap a beat"), "B", Menu::Tools, Icon::Grid, group}, [&] { editor.tapBeat(); })
        ->setAutoRepeat(false);
    desk.add({"tempo", Text::tr("Steady beat grid…"), "Shift+B", Menu::Tools, Icon::None, group},
             [&] { makeTempoDialog(editor, &desk.page)->open(); });
    desk.add({"clearBeats", Text::tr("Remove the beats, or those in the passage"), {}, Menu::Tools, Icon::None, group},
             [&] {
                 const TimeSpan span = desk.session.timeAxis().selection().value_or(allTime);
                 desk.document.setBeats(Text::tr("Remove beats"), withoutBeats(desk.document.beats(), span));
             });
}

} // namespace

void addEditCommands(Desk& desk) {
    addHistoryCommands(desk);
    addStepCommands(desk);
    addInsertCommands(desk);
    addMoveCommands(desk);
    addSelectionCommands(desk);
    addCheckingCommands(desk);
    addClassAndBeatCommands(desk);
}

void showOnsetMenu(Desk& desk, const QPoint& globalPosition) {
    QMenu* menu = makeMenu(desk);
    const auto addItems = [&](std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            menu->addAction(desk.action(id));
        }
        menu->addSeparator();
    };
    if (desk.document.selection().empty()) {
        addItems({"add", "paste", "selectLane"});
        addItems({"check", "uncheck"});
    } else {
        addItems({"hear", "accept"});
        addRelabelItems(desk, *menu->addMenu(icon(Icon::Swap), Text::tr("Relabel as")));
        addItems({"toAttack", "shift", "velocity"});
        addItems({"copy", "repeat", "delete"});
    }
    menu->popup(globalPosition);
}

} // namespace flamlab
