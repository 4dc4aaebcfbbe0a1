#include "widgets/timeline/session_timeline.h"

#include "models/annotate/document.h"
#include "models/hearing.h"
#include "models/session.h"

namespace flamlab {
namespace {

MarkStyle styleOf(Provenance provenance, bool predictionsAreDraft) {
    if (provenance == Provenance::Predicted) {
        return predictionsAreDraft ? MarkStyle::Hollow : MarkStyle::Ghost;
    }
    return provenance == Provenance::Checked ? MarkStyle::Ticked : MarkStyle::Solid;
}

} // namespace

SessionTimeline::SessionTimeline(Session& session, QWidget* parent)
    : Timeline(session.timeAxis(), &session.transport(), parent), m_waveform(new WaveformTrack), m_mcms(new McmsTrack),
      m_lanes(new LanesTrack(&session.transport())) {
    addTrack(m_waveform);
    addTrack(m_mcms);
    addTrack(m_lanes);

    const auto showRecording = [this, &session] {
        setOverview(session.recording());
        m_waveform->setRecording(session.recording());
        m_mcms->setRecording(session.recording());
    };
    connect(&session, &Session::recordingChanged, this, showRecording);
    connect(&session, &Session::recordingGrew, m_waveform, &TimelineTrack::changed);
    showRecording();

    const auto showActivations = [this, &session] { m_lanes->setActivations(session.hearing().activations()); };
    connect(&session.hearing(), &Hearing::activationsChanged, this, showActivations);
    showActivations();

    const Document& document = session.document();
    m_lanes->setDrums(document.drums());
    m_lanes->setMarks([&document](TimeSpan span, std::vector<Mark>& marks) {
        const QStringList& drums = document.drums();
        const bool anySelected = !document.selection().empty();
        const bool isDraft = document.predictionsAreDraft();
        for (const Hit& hit : document.hitsIn(span)) {
            marks.push_back({hit.seconds, static_cast<int>(drums.indexOf(hit.drum)), styleOf(hit.provenance, isDraft),
                             anySelected && document.isSelected(hit.id), hit.velocity, hit.id, hit.articulation});
        }
    });
    connect(&document, &Document::changed, this, [this, &document] {
        m_lanes->setDrums(document.drums());
        emit m_lanes->changed();
    });
}

} // namespace flamlab
