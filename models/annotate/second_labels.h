#pragma once

#include "core/labels/class_map.h"
#include "core/review/comparison.h"
#include "models/annotate/fix_queue.h"
#include "models/jobs.h"

#include <QTimer>

namespace flamlab {

/// Another annotator's labels for the open recording, kept compared with the document's. They close with it.
class SecondLabels : public QObject {
    Q_OBJECT

public:
    static constexpr int leastToleranceMs = 1;
    static constexpr int mostToleranceMs = 250;

    SecondLabels(Document& document, Jobs& jobs, QObject* parent = nullptr);

    /// Reads in the background; a failure goes to the jobs' listener.
    void open(const QString& path, const QStringList& midiTracks = {});
    void close();

    /// Empty while none is open.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const Onsets& onsets() const { return m_onsets; }
    [[nodiscard]] const Comparison& comparison() const { return m_comparison; }
    /// How far apart two hits may be and still agree. It is remembered.
    [[nodiscard]] int toleranceMs() const { return m_toleranceMs; }
    void setToleranceMs(int milliseconds);
    /// Accepting one takes over the other annotator's view; rejecting it keeps ours.
    [[nodiscard]] FixQueue& differences() { return m_differences; }

signals:
    void opened();
    void changed();

private:
    void compare();

    Document& m_document;
    QString m_path;
    Onsets m_onsets;
    /// Elsewhere the other annotator has not finished, so a hit that they lack is no difference.
    std::vector<TimeSpan> m_labelledSpans;
    /// The one that gave the onsets their classes.
    ClassMap m_classMap;
    int m_toleranceMs;
    Comparison m_comparison;
    FixQueue m_differences;
    QTimer m_compareTimer;
    Job m_readJob;
    Job m_compareJob;
};

} // namespace flamlab
