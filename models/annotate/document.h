#pragma once

#include "core/labels/beats.h"
#include "models/annotate/hit_list.h"

#include <QObject>
#include <QStringList>
#include <functional>
#include <memory>

class QUndoStack;

namespace flamlab {

class ClassMap;
struct Annotation;

/// What one undoable step does to the onsets.
struct OnsetEdit {
    Onsets added;
    /// New values for the onsets with these ids.
    std::vector<Hit> changed;
    OnsetIds removed;
    /// Taking an onset from its place also turns down the prediction there.
    bool rejectsPredictions = true;
};

/// The labels being edited, with their selection and undo history. It lives on the GUI thread, and one object serves
/// recording after recording, so connections last. Workers take `labels()` or `annotation()`.
///
/// Predictions are listed among the hits, with Provenance::Predicted, wherever no label, rejection or checked span
/// covers them. Changing one makes it a label; removing one rejects it.
class Document : public QObject {
    Q_OBJECT

public:
    enum Part : unsigned {
        OnsetsPart = 1,
        CheckedPart = 2,
        BeatsPart = 4,
        ClassesPart = 8,
        DismissedPart = 16,
        SelectionPart = 32,
        /// Set, with all the others, when other labels were loaded.
        ResetPart = 64,
    };
    Q_DECLARE_FLAGS(Parts, Part)

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Replaces everything and forgets the history.
    void reset(const Annotation& annotation);
    [[nodiscard]] Annotation annotation() const;

    /// In time order. Views and pointers are valid until the next change.
    [[nodiscard]] std::span<const Hit> hits() const;
    [[nodiscard]] std::span<const Hit> hitsIn(TimeSpan span) const;
    /// Null for an id that is not in the document now.
    [[nodiscard]] const Hit* find(OnsetId id) const;
    /// Those that are in the document now, in time order.
    [[nodiscard]] std::vector<Hit> hitsWithIds(const OnsetIds& ids) const;
    /// The closest onset within the distance, or null. An empty `drum` means any.
    [[nodiscard]] const Hit* nearest(double seconds, const QString& drum, double withinSeconds) const;
    /// The labels and the offered predictions.
    [[nodiscard]] Onsets onsets() const;
    [[nodiscard]] Onsets labels() const;

    /// Replaces the predictions. This is neither a step nor a change to save.
    void setPredictions(const Onsets& predictions);
    /// Without imported labels the predictions are the draft being corrected; beside them they are only suggestions.
    [[nodiscard]] bool predictionsAreDraft() const;
    /// Whether playback gives the hit a click. A click on a suggestion would hide that a label is missing.
    [[nodiscard]] bool isSounded(const Hit& hit) const;
    /// The transcription as it stands: the labels, with the predictions while those are the draft.
    [[nodiscard]] std::vector<Hit> soundedHits() const;

    /// The lanes, in order: the class map's classes, then any others that onsets have used.
    [[nodiscard]] const QStringList& drums() const;
    [[nodiscard]] const ClassMap& classMap() const;
    /// Where a person has vouched for the labels: sorted and disjoint.
    [[nodiscard]] const std::vector<TimeSpan>& checkedSpans() const;
    [[nodiscard]] bool isDone() const;
    [[nodiscard]] const BeatGrid& beats() const;
    [[nodiscard]] const std::vector<double>& beatSeconds() const { return beats().seconds; }

    /// Doubts that a person has turned down, in no order.
    [[nodiscard]] const Onsets& dismissed() const;

    /// In order of id.
    [[nodiscard]] const OnsetIds& selection() const;
    [[nodiscard]] bool isSelected(OnsetId id) const;
    [[nodiscard]] std::vector<Hit> selectedHits() const { return hitsWithIds(selection()); }
    void select(OnsetIds ids);

    /// Each of these is one undoable step named `text`, unless it changes nothing. Consecutive edits of the same
    /// onsets with the same non-zero `mergeKey` are one step. Returns the ids of the added onsets.
    OnsetIds edit(const QString& text, OnsetEdit edit, int mergeKey = 0);
    void setCheckedSpans(const QString& text, std::vector<TimeSpan> spans);
    void setDone(const QString& text, bool done);
    void setBeats(const QString& text, BeatGrid beats);
    void setClassMap(const QString& text, const ClassMap& classMap);
    void dismiss(const QString& text, const Onset& doubt);
    /// Makes one step of all the edits in `edits`; none if there are none.
    void group(const QString& text, const std::function<void()>& edits);
    /// An undoable step for state kept elsewhere. `exchange` swaps the old and new state; it is called at once.
    void record(const QString& text, std::function<void()> exchange);
    /// A key that no earlier edit has used, for one drag.
    [[nodiscard]] int newMergeKey();

    [[nodiscard]] QUndoStack* undoStack() const;
    /// Equal values mean equal content. Undo brings the earlier value back.
    [[nodiscard]] std::uint64_t revision() const;

signals:
    /// Once per step, undo, redo, reset or change of selection.
    void changed(flamlab::Document::Parts parts);

private:
    class Step;
    struct Change;
    struct State;

    template <typename Value>
    void assign(const QString& text, Value& target, Value value, Part part);
    void commit(const QString& text, Change change, int mergeKey = 0);
    void apply(Change& change, bool forward);
    void offerPredictions(TimeSpan span);
    void announce();

    std::unique_ptr<State> m_state;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Document::Parts)

} // namespace flamlab
