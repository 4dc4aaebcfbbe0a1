#pragma once

#include "widgets/timeline/lanes_track.h"
#include "widgets/timeline/sound_tracks.h"
#include "widgets/timeline/timeline.h"

namespace flamlab {

class Session;

/// The usual timeline, which keeps up with a session: the open recording's overview, waveform and MCMS, and lanes with
/// the document's onsets and selection over the current network's activations. Add tracks and layers, or hide some.
class SessionTimeline : public Timeline {
    Q_OBJECT

public:
    explicit SessionTimeline(Session& session, QWidget* parent = nullptr);

    [[nodiscard]] WaveformTrack& waveform() const { return *m_waveform; }
    [[nodiscard]] McmsTrack& mcms() const { return *m_mcms; }
    /// A mark's id is its OnsetId. Imported onsets are solid, checked ones ticked and predictions hollow.
    [[nodiscard]] LanesTrack& lanes() const { return *m_lanes; }

private:
    WaveformTrack* m_waveform;
    McmsTrack* m_mcms;
    LanesTrack* m_lanes;
};

} // namespace flamlab
