#pragma once

#include "core/eval/predictions.h"
#include "models/annotate/hit_list.h"

#include <QObject>
#include <QStringList>
#include <functional>
#include <memory>
#include <optional>

class QUndoStack;

namespace flamlab {

/// What one undoable step does to the onsets.
struct OnsetEdit {
    Onsets added;
    /// New values for the onsets with these ids.
    std::vector<Hit> changed;
    OnsetIds removed;
    /// A person decided on these hits. Taking one from its place then turns down the prediction there, and no doubt
    /// proposes to reverse the edit.
    bool byHand = true;
};

/// The labels being edited, with their selection and undo history. It lives on the GUI thread, and one object serves
/// recording after recording, so connections last. Workers take `labels()` or `annotation()`.
///
/// Predictions are listed among the hits, with Provenance::Predicted, wherever no label, rejection or checked span
/// covers them, unless they are hidden. Changing one makes it a label; removing one rejects it.
class Document : public QObject {
    Q_OBJECT

public:
    enum Part : unsigned {
        OnsetsPart = 1,
        CheckedPart = 2,
        BeatsPart = 4,
        ClassesPart = 8,
        DecisionsPart = 16,
        SelectionPart = 32,
        ThresholdsPart = 64,
        /// Set, with all the others, when other labels were loaded.
        ResetPart = 128,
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
    [[nodiscard]] Onsets labels() const;

    /// Replaces the predictions. This is neither a step nor a change to save.
    void setPredictions(const Onsets& predictions, const Parents& parents = {});
    [[nodiscard]] const Parents& parents() const;
    /// Those that nothing covers, whether they are shown or not.
    [[nodiscard]] Onsets openPredictions(TimeSpan span) const;
    /// Only a view: hidden predictions are not listed, so they cannot be heard or edited, but they are still saved.
    void setShowsPredictions(bool shows);
    [[nodiscard]] bool showsPredictions() const;
    /// Beside complete labels the predictions are only suggestions; otherwise they are the draft being corrected.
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
    [[nodiscard]] Labelled labelled() const;
    /// For the network of this identity.
    [[nodiscard]] DrumThresholds thresholds(const QString& network) const;
    /// Gives that network these, unless the document has some for it. This is neither a step nor a change to save.
    void presetThresholds(const QString& network, const DrumThresholds& thresholds);
    [[nodiscard]] const BeatGrid& beats() const;
    [[nodiscard]] const std::vector<double>& beatSeconds() const { return beats().seconds; }

    /// As in Annotation, but in no order.
    [[nodiscard]] const Onsets& rejected() const;
    [[nodiscard]] const Onsets& dismissed() const;
    [[nodiscard]] const Onsets& kept() const;
    [[nodiscard]] const Onsets& declined() const;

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
    void setComplete(const QString& text, bool complete);
    void setThresholds(const QString& text, const QString& network, DrumThresholds thresholds, int mergeKey = 0);
    void setBeats(const QString& text, BeatGrid beats);
    void setClassMap(const QString& text, const ClassMap& classMap);
    void dismiss(const QString& text, const Onset& doubt);
    /// Settles a difference from another annotator in favour of these labels. Either side may have no hit there.
    void keep(const QString& text, const std::optional<Onset>& ours, const std::optional<Onset>& theirs);
    /// Makes one step of all the edits in `edits`; none if there are none.
    void group(const QString& text, const std::function<void()>& edits);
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
    void assign(const QString& text, Value& target, Value value, Part part, int mergeKey = 0);
    void append(const QString& text, Onsets& list, const Onset& onset);
    void commit(const QString& text, Change change, int mergeKey = 0);
    void apply(Change& change, bool forward);
    void offerPredictions(TimeSpan span);
    void announce();

    std::unique_ptr<State> m_state;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Document::Parts)

} // namespace flamlab
