#pragma once

#include <QWidget>

namespace flamlab {

class ListeningTest;
class ThemedPlot;
struct EnvelopeView;

/// One moment's spectrum and true envelope, before and after the transformation.
class EnvelopePlot : public QWidget {
    Q_OBJECT

public:
    explicit EnvelopePlot(QWidget* parent = nullptr);

    void showEnvelopes(const EnvelopeView& before, const EnvelopeView& after);

private:
    ThemedPlot* m_plot;
};

/// For each drum, in how many of its answers it was recognised and in how many it sounded natural, against the setting.
class AnswerPlots : public QWidget {
    Q_OBJECT

public:
    explicit AnswerPlots(QWidget* parent = nullptr);

    /// `list` is an index into rangeLists.
    void showAnswers(const ListeningTest& test, int list);

private:
    ThemedPlot* m_recognised;
    ThemedPlot* m_natural;
};

} // namespace flamlab
