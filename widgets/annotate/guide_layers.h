#pragma once

#include "widgets/timeline/layer.h"

#include <vector>

namespace flamlab {

class Document;
class Editor;
class FixQueue;
class LanesTrack;
class SecondLabels;
class TimeAxis;

/// Lines through all tracks: the beat grid, and the selected onsets, to judge them against the sound.
class GuideLayer : public TimelineLayer {
    Q_OBJECT

public:
    explicit GuideLayer(const Editor& editor);

    void paint(QPainter& painter, const TimeScale& scale) override;

private:
    void paintGrid(QPainter& painter, const TimeScale& scale) const;

    const Editor& m_editor;
};

/// In the lanes: the second annotator's onsets along the bottom, and a ring around the proposal to decide on.
class ProposalLayer : public TimelineLayer {
    Q_OBJECT

public:
    ProposalLayer(const LanesTrack& lanes, const FixQueue& doubts, SecondLabels& secondLabels);

    void paint(QPainter& painter, const TimeScale& scale) override;

private:
    void paintSecondLabels(QPainter& painter, const TimeScale& scale) const;

    const LanesTrack& m_lanes;
    std::vector<const FixQueue*> m_queues;
    const SecondLabels& m_secondLabels;
};

/// A strip that shows what has been checked, and where the likely mistakes are. A double click selects a checked span.
class CheckedTrack : public TimelineTrack {
    Q_OBJECT

public:
    CheckedTrack(const Document& document, const FixQueue& doubts, TimeAxis& axis);

    void paint(QPainter& painter, const TimeScale& scale) override;
    void paintHeader(QPainter& painter, const QRectF& rect) override;
    bool pointerDoubleClicked(const PointerEvent& event) override;

private:
    const Document& m_document;
    const FixQueue& m_doubts;
    TimeAxis& m_axis;
};

} // namespace flamlab
