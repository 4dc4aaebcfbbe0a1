#include "app/window/annotate/commands.h"
#include "app/window/annotate/desk.h"
#include "models/hearing.h"
#include "models/time_axis.h"
#include "widgets/banner.h"

#include <QFileDialog>

namespace flamlab {

namespace {

/// Wide enough to show a bar's pattern, and close enough to tell strokes apart.
constexpr double proposalViewSeconds = 4;

FixQueue* activeQueue(Desk& desk) {
    for (FixQueue* queue : {&desk.reviewer.doubts(), &desk.secondLabels.differences()}) {
        if (queue->current() != nullptr) {
            return queue;
        }
    }
    return nullptr;
}

void followQueue(Desk& desk, FixQueue& queue, Panel panel) {
    QObject::connect(&queue, &FixQueue::arrived, &desk, [&desk, panel](const Proposal& proposal) {
        if (FixQueue* other = activeQueue(desk)) {
            other->leave();
        }
        const double seconds = proposal.doubt.seconds;
        if (TimeAxis& axis = desk.session.timeAxis(); axis.view().seconds() > 2 * proposalViewSeconds) {
            axis.setView({seconds - proposalViewSeconds / 2, seconds + proposalViewSeconds / 2});
        }
        desk.editor.setCurrentDrum(proposal.doubt.drum);
        desk.document.select(proposal.id != 0 ? OnsetIds{proposal.id} : OnsetIds());
        desk.editor.visit(seconds);
        emit desk.panelRequested(panel);
    });
    // Once the user turns to other onsets, accepting and rejecting are about those.
    QObject::connect(&desk.document, &Document::changed, &queue, [&queue](Document::Parts parts) {
        if (parts == Document::SelectionPart) {
            queue.leave();
        }
    });
    QObject::connect(&desk.session.timeAxis(), &TimeAxis::selectionChanged, &queue, &FixQueue::leave);
}

void addDecisionCommands(Desk& desk) {
    QAction* accept = desk.add({"accept", Text::tr("Accept"), "Y", Menu::Edit, Icon::Check}, [&] {
        FixQueue* queue = activeQueue(desk);
        queue != nullptr ? queue->accept() : desk.editor.accept();
    });
    accept->setToolTip(Text::tr("Accept the proposal, the selected predictions, or those in the selected passage"));
    QAction* reject = desk.add({"reject", Text::tr("Reject"), "X", Menu::Edit, Icon::Close}, [&] {
        FixQueue* queue = activeQueue(desk);
        queue != nullptr ? queue->reject() : desk.editor.reject();
    });
    reject->setToolTip(Text::tr("Reject the proposal, the selected predictions, or those in the selected passage"));
    accept->setAutoRepeat(false);
    reject->setAutoRepeat(false);
}

void addModelCommands(Desk& desk) {
    Predictor& predictor = desk.predictor;
    const QString group = Text::tr("Predictions");
    desk.addSwitch({"predictions", Text::tr("Show predictions"), "P", Menu::View, Icon::Sparkle}, true,
                   [&](bool isOn) { desk.document.setShowsPredictions(isOn); });
    desk.add({"acceptAll", Text::tr("Accept all predictions"), {}, Menu::Tools, Icon::None, group},
             [&] { desk.editor.acceptAll(); });
    desk.add({"resetThresholds", Text::tr("Use the model's own thresholds"), {}, Menu::Tools, Icon::None, group},
             [&] { predictor.resetThresholds(); });
    desk.addSwitch({"learn", Text::tr("Learn from checked passages"), {}, Menu::Tools, Icon::None, group}, true,
                   [&](bool isOn) { predictor.setLearns(isOn); });
    QAction* save =
        desk.add({"saveModel", Text::tr("Save the adapted model…"), {}, Menu::Tools, Icon::Save, group}, [&] {
            const QDir folder = QFileInfo(desk.session.recording()->path()).dir();
            auto* dialog = new QFileDialog(&desk.page, Text::tr("Save the adapted model"),
                                           folder.filePath(folder.dirName() + ".safetensors"),
                                           Text::tr("Models (%1)").arg("*.safetensors"));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setAcceptMode(QFileDialog::AcceptSave);
            dialog->setDefaultSuffix("safetensors");
            QObject::connect(dialog, &QFileDialog::fileSelected, &desk, [&desk](const QString& path) {
                if (desk.session.attempt([&] { desk.predictor.saveAdapted(path); })) {
                    desk.say(Text::tr("Saved. This model now transcribes the recordings that you open."));
                }
            });
            dialog->open();
        });
    save->setEnabled(false);
    QObject::connect(&predictor, &Predictor::changed, &desk,
                     [&desk, save] { save->setEnabled(desk.session.hearing().adapted().network != nullptr); });
    QObject::connect(&desk.session.hearing(), &Hearing::doubted, &desk, [&desk](const QString& reason) {
        desk.banner.showMessage(Severity::Warning,
                                Text::tr("The model has not learnt from the checked labels.") + ' ' + reason,
                                Text::tr("Learn anyway"), [&desk] { desk.session.hearing().trustCorrections(); });
        desk.dismissBannerOn(&desk.session.hearing(), &Hearing::correctionsChanged);
    });
}

void addOffsetDoctor(Desk& desk) {
    desk.add({"offset", Text::tr("Check the labels for an offset"), "O", Menu::Tools, Icon::Clock},
             [&] { desk.reviewer.examineOffset(); });
    const auto report = [&desk](const OffsetEstimate& estimate, bool asked) {
        if (estimate.isWorthFixing()) {
            desk.banner.showMessage(
                Severity::Warning, estimate.description(), Text::tr("Move the labels"),
                [&desk, estimate, revision = desk.document.revision()] {
                    if (revision != desk.document.revision()) {
                        desk.reviewer.examineOffset(); // The labels may have been moved by hand since.
                        return;
                    }
                    desk.say(Text::tr("The labels have been moved onto their hits.") + ' ' +
                             describeDropped(desk.reviewer.removeOffset(estimate)));
                });
        } else if (asked || estimate.isMisfit) {
            desk.banner.showMessage(estimate.isMisfit ? Severity::Warning : Severity::Information,
                                    estimate.description());
        }
    };
    QObject::connect(&desk.reviewer, &Reviewer::offsetEstimated, &desk, report);
}

} // namespace

void addReviewCommands(Desk& desk) {
    addDecisionCommands(desk);
    const auto toDoubt = [&desk](int direction) {
        desk.reviewer.advance(direction);
        emit desk.panelRequested(Panel::Review);
    };
    const auto toDifference = [&desk](int direction) {
        desk.secondLabels.differences().advance(direction);
        emit desk.panelRequested(Panel::Compare);
    };
    desk.add({"nextDoubt", Text::tr("Next doubtful place"), "N", Menu::Tools, Icon::Flag}, [=] { toDoubt(1); });
    desk.add({"previousDoubt", Text::tr("Previous doubtful place"), "Shift+N", Menu::Tools}, [=] { toDoubt(-1); });
    addOffsetDoctor(desk);

    const QString group = Text::tr("Comparison");
    desk.add({"nextDifference", Text::tr("Next difference"), "D", Menu::Tools, Icon::None, group},
             [=] { toDifference(1); });
    desk.add({"previousDifference", Text::tr("Previous difference"), "Shift+D", Menu::Tools, Icon::None, group},
             [=] { toDifference(-1); });
    desk.add({"closeComparison", Text::tr("Stop comparing"), {}, Menu::Tools, Icon::None, group},
             [&] { desk.secondLabels.close(); });
    QObject::connect(&desk.secondLabels, &SecondLabels::opened, &desk, [&desk] {
        desk.inputPaths.append(desk.secondLabels.path());
        emit desk.panelRequested(Panel::Compare);
    });
    addModelCommands(desk);
    followQueue(desk, desk.reviewer.doubts(), Panel::Review);
    followQueue(desk, desk.secondLabels.differences(), Panel::Compare);
}

} // namespace flamlab
