#include "models/annotate/editor.h"

#include "core/audio/attack_snap.h"
#include "core/review/beat_grid.h"
#include "models/annotate/document_store.h"
#include "models/hearing.h"
#include "models/session.h"
#include "models/time_axis.h"
#include "models/transport.h"

#include <QUndoStack>

namespace flamlab {

namespace {

/// Checking up to the playhead takes in the stroke under it.
constexpr double strokeSeconds = 0.03;
/// Snapping more onsets than this to their attacks takes long enough to need a job.
constexpr std::size_t mostSnappedAtOnce = 32;

double attackNear(const Recording& recording, double seconds, const QString& drum) {
    AudioBuffer mono{recording.info().rateHz};
    const double reach = attackReachSeconds + attackMarginSeconds;
    const SampleCount start = std::llround((seconds - reach) * mono.rateHz);
    mono.samples.resize(std::lround(2 * reach * mono.rateHz));
    recording.readMono(start, mono.samples);
    const std::optional<double> attack = findAttack(mono, kindOf(drum).band.isBass());
    return attack ? static_cast<double>(start) / mono.rateHz + *attack : seconds;
}

} // namespace

Editor::Editor(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_document(session.document()),
      m_snapJob(session.jobs(), JobPriority::Interactive) {
    connect(&session.transport(), &Transport::positionChanged, this, &Editor::noteHeard);
    connect(&m_document, &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::ResetPart)) {
            m_snapJob.cancel();
            m_heardSpans.clear();
        }
        if (parts.testFlag(Document::SelectionPart)) {
            m_nudgeKey = m_document.newMergeKey();
        }
        if (m_document.selection().size() == 1) {
            setCurrentDrum(m_document.find(m_document.selection().front())->drum);
        }
    });
}

bool Editor::isReady() const {
    return m_session.recording() && !m_session.documentStore().isLoading();
}

bool Editor::mayVouch() const {
    const bool waits =
        m_document.predictionsAreDraft() && (!m_session.recording()->isLoaded() || m_session.hearing().isListening());
    if (waits) {
        say(tr("The model is still listening. Try again when its hits are shown."));
    }
    return !waits;
}

void Editor::noteHeard(double seconds) {
    constexpr double longestStepSeconds = 1;
    const TimeSpan step{std::exchange(m_lastSeconds, seconds), seconds};
    if (m_session.transport().isPlaying() && step.seconds() < longestStepSeconds) {
        m_heardSpans.push_back(step);
        m_heardSpans = mergeSpans(std::move(m_heardSpans));
    }
}

bool Editor::hasAttended() const {
    constexpr double nearlyAll = 0.9;
    std::vector<TimeSpan> known = m_heardSpans;
    known.append_range(m_document.checkedSpans());
    return m_document.undoStack()->index() > 0 || m_document.isDone() ||
           checkedSeconds(mergeSpans(std::move(known)), durationSeconds()) >= nearlyAll * durationSeconds();
}

double Editor::durationSeconds() const {
    return m_session.timeAxis().durationSeconds();
}

QString Editor::currentDrum() const {
    return m_document.drums().contains(m_currentDrum) ? m_currentDrum : m_document.drums().first();
}

void Editor::setCurrentDrum(const QString& drum) {
    if (std::exchange(m_currentDrum, drum) != drum) {
        emit currentDrumChanged(currentDrum());
    }
}

double Editor::snapped(double seconds, const QString& drum, Snap snap) const {
    if (snap.target == Snap::Target::Grid) {
        seconds = nearestGridSeconds(m_document.beats(), snap.stepsPerBeat, seconds);
    } else if (snap.target == Snap::Target::Attack && m_session.recording()) {
        seconds = attackNear(*m_session.recording(), seconds, drum);
    }
    return std::clamp(seconds, 0.0, durationSeconds());
}

void Editor::visit(double seconds, View view) {
    if (view == View::Follows) {
        m_session.timeAxis().reveal(seconds);
    }
    if (Transport& transport = m_session.transport(); !transport.isPlaying()) {
        transport.seek(seconds);
        if (m_hearsSteps) {
            transport.audition(seconds);
        }
    }
}

void Editor::visitHit(OnsetId id, View view) {
    if (const Hit* hit = m_document.find(id)) {
        const double seconds = hit->seconds;
        m_document.select({id});
        visit(seconds, view);
    }
}

double Editor::cursorSeconds() const {
    const Transport& transport = m_session.transport();
    if (const OnsetIds& ids = m_document.selection(); ids.size() == 1) {
        // The playhead cannot follow a selection while it plays, nor to a label past the end.
        if (const double seconds = m_document.find(ids.front())->seconds;
            transport.isPlaying() || seconds > durationSeconds()) {
            return seconds;
        }
    }
    return transport.positionSeconds();
}

void Editor::step(int direction, bool withinLane) {
    if (const Hit* hit = neighbourHit(m_document, cursorSeconds(), direction, withinLane ? currentDrum() : QString())) {
        visitHit(hit->id);
    } else {
        say(direction > 0 ? tr("There is no later onset.") : tr("There is no earlier onset."));
    }
}

void Editor::extendSelection(int direction) {
    const std::vector<Hit> selected = m_document.selectedHits();
    const double from =
        selected.empty() ? cursorSeconds() : (direction > 0 ? selected.back() : selected.front()).seconds;
    if (const Hit* hit = neighbourHit(m_document, from, direction)) {
        const double seconds = hit->seconds;
        OnsetIds ids = m_document.selection();
        ids.push_back(hit->id);
        m_document.select(std::move(ids));
        visit(seconds);
    }
}

void Editor::selectAll(bool withinLane) {
    m_document.select(hitsOf(m_document, m_session.timeAxis().selection().value_or(allTime),
                             withinLane ? QStringList{currentDrum()} : m_document.drums()));
}

void Editor::hear() {
    const std::vector<Hit> selected = m_document.selectedHits();
    m_session.transport().audition(selected.empty() ? cursorSeconds() : selected.front().seconds);
}

void Editor::addAtPlayhead(const QString& drum) {
    const double seconds = snapped(m_session.transport().positionSeconds(), drum, m_snap);
    addOnset(m_document, seconds, drum);
    if (!m_session.transport().isPlaying()) {
        visit(seconds);
    }
}

void Editor::nudge(double seconds) {
    if (!moveOnsets(m_document, m_document.selectedHits(), seconds, 0, durationSeconds(), m_nudgeKey)) {
        say(tr("Another onset of that drum is in the way."));
    }
    followSelection();
}

void Editor::followSelection() {
    if (m_document.selection().size() == 1 && !m_session.transport().isPlaying()) {
        m_session.transport().seek(m_document.find(m_document.selection().front())->seconds);
    }
}

void Editor::changeLane(int lanes) {
    if (!m_document.selection().empty()) {
        // A lane that has a label at that time is passed over.
        for (int distance = 1; distance < m_document.drums().size(); ++distance) {
            if (moveOnsets(m_document, m_document.selectedHits(), 0, distance * lanes, durationSeconds(), m_nudgeKey)) {
                return;
            }
        }
        say(tr("Another onset of that drum is in the way."));
        return;
    }
    const QStringList& drums = m_document.drums();
    setCurrentDrum(drums.value(drums.indexOf(currentDrum()) + lanes, currentDrum()));
}

void Editor::snapTo(Snap::Target target) {
    if (target == Snap::Target::Grid && m_document.beatSeconds().size() < 2) {
        say(tr("There is no beat grid yet. Tap or import one in the Tools menu."));
        return;
    }
    const QString text = target == Snap::Target::Grid ? tr("Snap to the grid") : tr("Snap to the attack");
    const std::vector<Hit> hits = m_document.selectedHits();
    if (target == Snap::Target::Attack && hits.size() > mostSnappedAtOnce) {
        const auto work = [hits, recording = m_session.recording()](const Task& task) {
            std::vector<double> seconds;
            for (const Hit& hit : hits) {
                task.report(static_cast<double>(seconds.size()) / hits.size());
                seconds.push_back(attackNear(*recording, hit.seconds, hit.drum));
            }
            return seconds;
        };
        m_snapJob.start(text, work, [this, text, hits](const std::vector<double>& seconds) {
            snapOnsets(m_document, text, hits, seconds);
        });
        return;
    }
    std::vector<double> seconds(hits.size());
    std::ranges::transform(hits, seconds.begin(), [&](const Hit& hit) {
        return snapped(hit.seconds, hit.drum, {target, m_snap.stepsPerBeat});
    });
    snapOnsets(m_document, text, hits, seconds);
    followSelection();
}

OnsetIds Editor::predictionsIn(TimeSpan span) const {
    OnsetIds ids;
    for (const Hit& hit : m_document.hitsIn(span)) {
        if (hit.isPrediction()) {
            ids.push_back(hit.id);
        }
    }
    return ids;
}

void Editor::visitNextPrediction(double fromSeconds) {
    const auto later = m_document.hitsIn({fromSeconds, allTime.endSeconds});
    if (const auto next = std::ranges::find_if(later, &Hit::isPrediction); next != later.end()) {
        visitHit(next->id);
    }
}

void Editor::accept() {
    const std::vector<Hit> selected = m_document.selectedHits();
    if (const auto passage = m_session.timeAxis().selection(); selected.empty() && passage) {
        acceptOnsets(m_document, predictionsIn(*passage));
        return;
    }
    acceptOnsets(m_document, m_document.selection());
    if (selected.empty() || (selected.size() == 1 && selected.front().isPrediction())) {
        visitNextPrediction(selected.empty() ? cursorSeconds() : selected.front().seconds);
    }
}

void Editor::reject() {
    std::vector<Hit> selected = m_document.selectedHits();
    const auto passage = m_session.timeAxis().selection();
    const bool byPassage = selected.empty() && passage;
    std::erase_if(selected, std::not_fn(&Hit::isPrediction));
    OnsetIds ids = byPassage ? predictionsIn(*passage) : idsOf(selected);
    const QString text = tr("Reject %n prediction(s)", nullptr, static_cast<int>(ids.size()));
    m_document.edit(text, {.removed = std::move(ids)});
    if (selected.size() == 1) {
        visitNextPrediction(selected.front().seconds);
    }
}

void Editor::acceptAll() {
    acceptOnsets(m_document, predictionsIn(allTime));
}

void Editor::copy() {
    const auto passage = m_session.timeAxis().selection();
    const bool byPassage = m_document.selection().empty() && passage;
    if (byPassage) {
        selectAll(false);
    }
    const std::vector<Hit> selected = m_document.selectedHits();
    if (selected.empty()) {
        return;
    }
    m_clipboard = selected;
    for (Onset& onset : m_clipboard) {
        onset.seconds -= byPassage ? passage->startSeconds : selected.front().seconds;
    }
    say(tr("Copied %n onset(s).", nullptr, static_cast<int>(m_clipboard.size())));
}

void Editor::paste() {
    if (!m_clipboard.empty()) {
        const Onset& first = m_clipboard.front();
        const double target = snapped(m_session.transport().positionSeconds() + first.seconds, first.drum, m_snap);
        pasteOnsets(m_document, tr("Paste"), m_clipboard, target - first.seconds, durationSeconds());
    }
}

void Editor::repeat() {
    TimeAxis& axis = m_session.timeAxis();
    const auto passage = axis.selection();
    if (m_document.selection().empty() && passage) {
        selectAll(false);
    }
    const std::vector<Hit> selected = m_document.selectedHits();
    const bool byPassage = passage && !selected.empty() && passage->contains(selected.front().seconds) &&
                           passage->contains(selected.back().seconds);
    const double seconds = byPassage ? passage->seconds() : repeatSeconds(m_document);
    if (seconds <= 0) {
        say(tr("Select the onsets or the passage to repeat."));
        return;
    }
    pasteOnsets(m_document, tr("Repeat"), selected, seconds, durationSeconds());
    if (byPassage) {
        axis.select(TimeSpan{passage->endSeconds, passage->endSeconds + seconds});
    }
    axis.reveal(selected.back().seconds + seconds);
}

std::optional<TimeSpan> Editor::passageToCheck() const {
    if (!mayVouch()) {
        return std::nullopt;
    }
    const double playhead = m_session.transport().positionSeconds();
    TimeSpan span{0, std::min(playhead + strokeSeconds, durationSeconds())};
    for (const TimeSpan& checked : m_document.checkedSpans()) {
        span.startSeconds = checked.startSeconds <= playhead ? checked.endSeconds : span.startSeconds;
    }
    span = m_session.timeAxis().selection().value_or(span);
    if (span.seconds() <= strokeSeconds) {
        say(tr("Play or select a passage first. Checking covers the selection, or else all up to the playhead."));
        return std::nullopt;
    }
    return span;
}

void Editor::check(TimeSpan span, Draft draft) {
    const int accepted = markChecked(m_document, span, draft);
    const QString start = formatTime(span.startSeconds, 1);
    const QString end = formatTime(span.endSeconds, 1);
    say(accepted > 0 ? tr("Checked %1 to %2, accepting %n prediction(s).", nullptr, accepted).arg(start, end)
                     : tr("Checked %1 to %2.").arg(start, end));
}

void Editor::uncheck() {
    std::optional<TimeSpan> span = m_session.timeAxis().selection();
    for (const TimeSpan& checked : m_document.checkedSpans()) {
        if (!span && checked.contains(m_session.transport().positionSeconds())) {
            span = checked;
        }
    }
    if (span) {
        markUnchecked(m_document, *span);
        say(tr("The passage is unchecked. Its labels stay."));
    }
}

void Editor::tapBeat() {
    const Snap snap = m_snap.target == Snap::Target::Attack ? m_snap : Snap{};
    const double seconds = snapped(m_session.transport().positionSeconds(), {}, snap);
    m_document.setBeats(tr("Tap a beat"), withBeat(m_document.beats(), seconds));
}

void Editor::say(const QString& message) const {
    m_session.report(Severity::Information, message);
}

} // namespace flamlab
