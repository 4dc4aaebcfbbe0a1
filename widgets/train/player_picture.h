#pragma once

#include "core/train/progress.h"

#include <QWidget>

namespace flamlab {

/// The player at work: an excerpt before and after, what it placed where, and what the transcriber made of it.
class PlayerPicture : public QWidget {
    Q_OBJECT

public:
    explicit PlayerPicture(QWidget* parent = nullptr);

    void setView(std::shared_ptr<const PlayerView> view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPlacements(QPainter& painter, const QRectF& picture) const;
    void paintTranscription(QPainter& painter, const QRectF& rect) const;

    std::shared_ptr<const PlayerView> m_view;
    QImage m_before;
    QImage m_after;
};

} // namespace flamlab
