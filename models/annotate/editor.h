#pragma once

#include "models/annotate/edits.h"
#include "models/jobs.h"

namespace flamlab {

class Session;

/// Where a new or dragged onset lands.
struct Snap {
    enum class Target { Nothing, Attack, Grid };

    Target target = Target::Nothing;
    int stepsPerBeat = 4;

    bool operator==(const Snap&) const = default;
};

/// Edits the session's document at its playhead and selections: what the keys and the pointer have in common. While
/// sound is playing, nothing here moves the playhead or interrupts it, so a loop can be edited as it runs.
class Editor : public QObject {
    Q_OBJECT

public:
    /// Whether the view scrolls to a time that is visited. It must not move under the pointer.
    enum class View { Follows, Stays };

    explicit Editor(Session& session, QObject* parent = nullptr);

    [[nodiscard]] Session& session() const { return m_session; }
    [[nodiscard]] Document& document() const { return m_document; }
    /// False while there is no recording or its labels are loading.
    [[nodiscard]] bool isReady() const;
    /// False, with a message, while the draft has not arrived: checking would then say that there are no hits.
    [[nodiscard]] bool mayVouch() const;
    /// Whether the person has edited the recording since it was opened, or has heard or checked nearly all of it.
    [[nodiscard]] bool hasAttended() const;
    [[nodiscard]] double durationSeconds() const;

    /// The lane that Enter adds to. It follows the selection.
    [[nodiscard]] QString currentDrum() const;
    void setCurrentDrum(const QString& drum);
    [[nodiscard]] Snap snap() const { return m_snap; }
    void setSnap(Snap snap) { m_snap = snap; }
    [[nodiscard]] double snapped(double seconds, const QString& drum, Snap snap) const;
    void setHearsSteps(bool hears) { m_hearsSteps = hears; }

    /// Brings a time into view, puts the playhead there and plays the hit.
    void visit(double seconds, View view = View::Follows);
    /// Selects an onset alone, and visits it.
    void visitHit(OnsetId id, View view = View::Follows);
    /// Keeps the playhead on a single selected onset that has moved.
    void followSelection();
    void step(int direction, bool withinLane);
    void extendSelection(int direction);
    /// In the selected passage, or everywhere.
    void selectAll(bool withinLane);
    void hear();

    void addAtPlayhead(const QString& drum);
    void nudge(double seconds);
    /// Moves the selection to another lane, or without one only changes the current lane.
    void changeLane(int lanes);
    void snapTo(Snap::Target target);
    /// The selection, going on to the next prediction after a single one; or else the selected passage's predictions.
    void accept();
    void reject();
    void acceptAll();

    void copy();
    void paste();
    void repeat();

    /// The selected passage, or else all from the last checked one up to the playhead. Empty, with a message, if there
    /// is nothing that may be checked now.
    [[nodiscard]] std::optional<TimeSpan> passageToCheck() const;
    void check(TimeSpan span, Draft draft);
    /// The selected passage, or else the checked one at the playhead.
    void uncheck();
    void tapBeat();

signals:
    void currentDrumChanged(const QString& drum);

private:
    [[nodiscard]] double cursorSeconds() const;
    [[nodiscard]] OnsetIds predictionsIn(TimeSpan span) const;
    void visitNextPrediction(double fromSeconds);
    void noteHeard(double seconds);
    void say(const QString& message) const;

    Session& m_session;
    Document& m_document;
    QString m_currentDrum;
    Snap m_snap;
    bool m_hearsSteps = true;
    /// Changes with the selection, so that a run of nudges is one step.
    int m_nudgeKey = 0;
    /// Times count from the first onset, or from the start of the copied passage.
    Onsets m_clipboard;
    /// What has been played of this recording, and where the playhead was last seen.
    std::vector<TimeSpan> m_heardSpans;
    double m_lastSeconds = 0;
    Job m_snapJob;
};

} // namespace flamlab
