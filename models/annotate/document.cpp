#include "models/annotate/document.h"

#include "models/annotate/prediction_layer.h"

#include <QSet>
#include <QUndoStack>
#include <algorithm>
#include <ranges>

namespace flamlab {

namespace {

/// More hits than this are not added, accepted or moved one by one, so they may still be doubted.
constexpr std::size_t mostHitsDecidedAtOnce = 16;

/// Ids are those of labels; a prediction's lasts only while the document is open.
Onset withoutId(Onset onset) {
    onset.id = 0;
    return onset;
}

/// Finds hits by id. One that follows the last one found, as most do in a bulk edit, needs no search.
auto sequentialFinder(const HitList& hits) {
    return [&hits, next = hits.all().begin()](OnsetId id) mutable {
        const Hit* hit = next != hits.all().end() && next->id == id ? &*next : hits.find(id);
        if (hit != nullptr) {
            next = hits.all().begin() + (hit - hits.all().data()) + 1;
        }
        return hit;
    };
}

} // namespace

/// A reversible change: labels before and after, or an exchange of other state. It never holds a prediction, since
/// those follow from the rest.
struct Document::Change {
    Parts parts;
    std::vector<Hit> before;
    std::vector<Hit> after;
    Onsets rejected;
    Onsets dismissed;
    std::function<void()> exchange;
};

struct Document::State {
    /// Everything but the labels and the predictions.
    Annotation content;
    HitList hits;
    PredictionLayer predictions;
    QStringList drums;
    bool lanesAreStale = false;
    OnsetIds selection;
    bool showsPredictions = true;

    QUndoStack undoStack;
    /// The changes of the open group.
    std::vector<Change> grouped;
    int groupDepth = 0;
    Parts unannounced;
    std::uint64_t revision = 0;
    std::uint64_t lastRevision = 0;
    int lastMergeKey = 0;

    void addLaneFor(const Onset& onset) {
        if (!drums.contains(onset.drum)) {
            drums.append(onset.drum);
            unannounced |= ClassesPart;
        }
    }

    void listLanes() {
        drums = content.classMap.drums();
        for (const Hit& hit : hits.all()) {
            addLaneFor(hit);
        }
    }
};

/// Changes that have been applied already when they are pushed.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, std::vector<Change> changes, int mergeKey)
        : QUndoCommand(text), m_document(document), m_changes(std::move(changes)), m_mergeKey(mergeKey),
          m_revisionBefore(document.revision()) {
        State& state = *document.m_state;
        m_revisionAfter = state.revision = ++state.lastRevision;
    }

    void undo() override {
        std::for_each(m_changes.rbegin(), m_changes.rend(), [&](Change& change) { m_document.apply(change, false); });
        finish(m_revisionBefore);
    }

    void redo() override {
        if (std::exchange(m_applied, false)) {
            return;
        }
        for (Change& change : m_changes) {
            m_document.apply(change, true);
        }
        finish(m_revisionAfter);
    }

    [[nodiscard]] int id() const override { return m_mergeKey != 0 ? m_mergeKey : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Step&>(*command);
        Change& change = m_changes.front();
        const Change& following = next.m_changes.front();
        const OnsetIds ids = idsOf(change.after);
        if (ids != idsOf(following.before) || ids != idsOf(following.after)) {
            return false;
        }
        change.after = following.after;
        change.rejected.append_range(following.rejected);
        change.dismissed.append_range(following.dismissed);
        m_revisionAfter = next.m_revisionAfter;
        if (!change.exchange && change.before == change.after && change.rejected.empty()) {
            State& state = *m_document.m_state;
            state.content.dismissed.resize(state.content.dismissed.size() - change.dismissed.size());
            state.revision = m_revisionBefore;
            setObsolete(true);
        }
        return true;
    }

private:
    /// Selects what the step touched, to show what has been undone or redone.
    void finish(std::uint64_t revision) {
        m_document.m_state->revision = revision;
        OnsetIds touched;
        for (const Change& change : m_changes) {
            std::ranges::transform(change.before.size() > change.after.size() ? change.before : change.after,
                                   std::back_inserter(touched), &Hit::id);
        }
        if (!touched.empty()) {
            m_document.select(std::move(touched));
        }
        m_document.announce();
    }

    Document& m_document;
    std::vector<Change> m_changes;
    int m_mergeKey;
    std::uint64_t m_revisionBefore;
    std::uint64_t m_revisionAfter = 0;
    bool m_applied = true;
};

Document::Document(QObject* parent) : QObject(parent), m_state(std::make_unique<State>()) {
    m_state->listLanes();
    m_state->unannounced = {};
}

Document::~Document() {
    // A dying stack announces that it is empty, to listeners that may be half destroyed.
    m_state->undoStack.blockSignals(true);
}

void Document::reset(const Annotation& annotation) {
    State& state = *m_state;
    state.undoStack.clear();
    state.content = annotation;
    state.content.migrated = false;
    state.predictions = {};
    state.selection.clear();
    // A decision outlives its hit, so that id is not given out again either.
    OnsetId lastId = 0;
    for (const Onsets* list : {&annotation.onsets, &annotation.dismissed}) {
        lastId = std::ranges::fold_left(*list | std::views::transform(&Onset::id), lastId, std::ranges::max);
    }
    state.hits = HitList(lastId);

    Change load{.parts = OnsetsPart, .after = std::exchange(state.content.onsets, {})};
    QSet<OnsetId> taken{0};
    for (Hit& hit : load.after) {
        hit.id = taken.contains(hit.id) ? state.hits.newId() : hit.id;
        taken.insert(hit.id);
    }
    apply(load, true);
    state.listLanes();
    state.revision = ++state.lastRevision;
    state.unannounced = Parts::fromInt(2 * ResetPart - 1);
    setPredictions(std::exchange(state.content.predictions, {}), parentsOf(annotation.classMap));
}

Annotation Document::annotation() const {
    Annotation annotation = m_state->content;
    annotation.onsets = labels();
    if (predictionsAreDraft()) {
        annotation.predictions.append_range(openPredictions(allTime) | std::views::transform(withoutId));
    }
    return annotation;
}

std::span<const Hit> Document::hits() const {
    return m_state->hits.all();
}

std::span<const Hit> Document::hitsIn(TimeSpan span) const {
    return hitsWithin(hits(), span);
}

const Hit* Document::find(OnsetId id) const {
    return m_state->hits.find(id);
}

const Hit* Document::nearest(double seconds, const QString& drum, double withinSeconds) const {
    return nearestHit(hits(), seconds, drum, withinSeconds);
}

Onsets Document::labels() const {
    Onsets labels;
    labels.reserve(hits().size());
    std::ranges::remove_copy_if(hits(), std::back_inserter(labels), &Hit::isPrediction);
    return labels;
}

void Document::setPredictions(const Onsets& predictions, const Parents& parents) {
    for (const Onset& prediction : predictions) {
        m_state->addLaneFor(prediction);
    }
    m_state->predictions.replace(predictions, parents, m_state->hits);
    offerPredictions(allTime);
    announce();
}

const Parents& Document::parents() const {
    return m_state->predictions.parents();
}

Onsets Document::openPredictions(TimeSpan span) const {
    return m_state->predictions.open(m_state->hits, span, m_state->content);
}

void Document::setShowsPredictions(bool shows) {
    m_state->showsPredictions = shows;
    offerPredictions(allTime);
    announce();
}

bool Document::showsPredictions() const {
    return m_state->showsPredictions;
}

bool Document::predictionsAreDraft() const {
    return !m_state->content.complete;
}

bool Document::isSounded(const Hit& hit) const {
    return !hit.isPrediction() || predictionsAreDraft();
}

std::vector<Hit> Document::soundedHits() const {
    std::vector<Hit> sounded;
    std::ranges::copy_if(hits(), std::back_inserter(sounded), [this](const Hit& hit) { return isSounded(hit); });
    return sounded;
}

const QStringList& Document::drums() const {
    return m_state->drums;
}

const ClassMap& Document::classMap() const {
    return m_state->content.classMap;
}

const std::vector<TimeSpan>& Document::checkedSpans() const {
    return m_state->content.checkedSpans;
}

bool Document::isDone() const {
    return m_state->content.done;
}

Labelled Document::labelled() const {
    return m_state->content.labelled();
}

DrumThresholds Document::thresholds(const QString& network) const {
    const auto& all = m_state->content.thresholds;
    return all.contains(network) ? all.at(network) : DrumThresholds();
}

void Document::presetThresholds(const QString& network, const DrumThresholds& thresholds) {
    if (!thresholds.empty()) {
        m_state->content.thresholds.try_emplace(network, thresholds);
    }
}

const BeatGrid& Document::beats() const {
    return m_state->content.beats;
}

const Onsets& Document::dismissed() const {
    return m_state->content.dismissed;
}

const Onsets& Document::rejected() const {
    return m_state->content.rejected;
}

const Onsets& Document::kept() const {
    return m_state->content.kept;
}

const Onsets& Document::declined() const {
    return m_state->content.declined;
}

const OnsetIds& Document::selection() const {
    return m_state->selection;
}

bool Document::isSelected(OnsetId id) const {
    return std::ranges::binary_search(m_state->selection, id);
}

std::vector<Hit> Document::hitsWithIds(const OnsetIds& ids) const {
    std::vector<const Hit*> places;
    places.reserve(ids.size());
    auto findNext = sequentialFinder(m_state->hits);
    for (const OnsetId id : ids) {
        if (const Hit* hit = findNext(id)) {
            places.push_back(hit);
        }
    }
    if (!std::ranges::is_sorted(places)) {
        std::ranges::sort(places);
    }
    std::vector<Hit> selected;
    selected.reserve(places.size());
    for (const Hit* hit : places) {
        selected.push_back(*hit);
    }
    return selected;
}

void Document::select(OnsetIds ids) {
    if (!std::ranges::is_sorted(ids)) {
        std::ranges::sort(ids);
    }
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    if (ids != m_state->selection) {
        m_state->selection = std::move(ids);
        m_state->unannounced |= SelectionPart;
        announce();
    }
}

OnsetIds Document::edit(const QString& text, OnsetEdit edit, int mergeKey) {
    State& state = *m_state;
    Change change{.parts = OnsetsPart};
    const QUndoCommand* latest = state.undoStack.command(state.undoStack.index() - 1);
    const bool continuing = mergeKey != 0 && latest && latest->id() == mergeKey;
    const bool isFew = edit.added.size() + edit.changed.size() <= mostHitsDecidedAtOnce;
    const auto takeAway = [&](const Hit& old, const Hit* replacement) {
        if (!old.isPrediction()) {
            change.before.push_back(old);
        }
        // A drag decides on the place where it starts, not on those that it passes.
        if (!edit.byHand || (continuing && replacement)) {
            return;
        }
        const bool relabelled = replacement && replacement->drum != old.drum;
        if (replacement ? isFew || relabelled : !old.isPrediction()) {
            change.dismissed.push_back(old);
        }
        // Otherwise the prediction would come back in the place that a person has just cleared.
        const bool cleared = !replacement || relabelled || replacement->seconds != old.seconds;
        if (const Hit* prediction = cleared ? state.predictions.coveredBy(old) : nullptr) {
            change.rejected.push_back(withoutId(*prediction));
        }
    };
    const auto put = [&](Hit&& hit) {
        hit.seconds = std::max(hit.seconds, 0.0);
        hit.provenance = hit.isPrediction() ? Provenance::Checked : hit.provenance;
        change.after.push_back(std::move(hit));
    };

    change.before.reserve(edit.changed.size() + edit.removed.size());
    change.after.reserve(edit.changed.size() + edit.added.size());
    auto findNext = sequentialFinder(state.hits);
    for (Hit& hit : edit.changed) {
        if (const Hit* old = findNext(hit.id); old && *old != hit) {
            put(std::move(hit));
            takeAway(*old, &change.after.back());
        }
    }
    // By id, so that consecutive edits of the same onsets are recognised whatever their order in time.
    for (auto* hits : {&change.before, &change.after}) {
        if (mergeKey != 0 && !std::ranges::is_sorted(*hits, {}, &Hit::id)) {
            std::ranges::sort(*hits, {}, &Hit::id);
        }
    }
    for (const OnsetId id : edit.removed) {
        if (const Hit* old = findNext(id)) {
            takeAway(*old, nullptr);
        }
    }
    OnsetIds added;
    for (Onset& onset : edit.added) {
        onset.id = added.emplace_back(state.hits.newId());
        put(std::move(onset));
        if (edit.byHand && isFew) {
            change.dismissed.push_back(change.after.back());
        }
    }
    if (!change.before.empty() || !change.after.empty() || !change.rejected.empty()) {
        commit(text, std::move(change), mergeKey);
    }
    return added;
}

template <typename Value>
void Document::assign(const QString& text, Value& target, Value value, Part part, int mergeKey) {
    if (target != value) {
        commit(text,
               {.parts = part, .exchange = [&target, other = std::move(value)]() mutable { std::swap(target, other); }},
               mergeKey);
    }
}

void Document::append(const QString& text, Onsets& list, const Onset& onset) {
    commit(text, {.parts = DecisionsPart, .exchange = [&list, onset, isIn = false]() mutable {
                      std::exchange(isIn, !isIn) ? list.pop_back() : list.push_back(onset);
                  }});
}

void Document::setCheckedSpans(const QString& text, std::vector<TimeSpan> spans) {
    assign(text, m_state->content.checkedSpans, mergeSpans(std::move(spans)), CheckedPart);
}

void Document::setDone(const QString& text, bool done) {
    assign(text, m_state->content.done, done, CheckedPart);
}

void Document::setComplete(const QString& text, bool complete) {
    assign(text, m_state->content.complete, complete, CheckedPart);
}

void Document::setThresholds(const QString& text, const QString& network, DrumThresholds thresholds, int mergeKey) {
    assign(text, m_state->content.thresholds[network], std::move(thresholds), ThresholdsPart, mergeKey);
}

void Document::setBeats(const QString& text, BeatGrid beats) {
    assign(text, m_state->content.beats, std::move(beats), BeatsPart);
}

void Document::setClassMap(const QString& text, const ClassMap& classMap) {
    assign(text, m_state->content.classMap, classMap, ClassesPart);
}

void Document::dismiss(const QString& text, const Onset& doubt) {
    append(text, m_state->content.dismissed, doubt);
}

void Document::keep(const QString& text, const std::optional<Onset>& ours, const std::optional<Onset>& theirs) {
    group(text, [&] {
        if (ours) {
            append({}, m_state->content.kept, withoutId(*ours));
        }
        if (theirs) {
            append({}, m_state->content.declined, withoutId(*theirs));
        }
    });
}

void Document::group(const QString& text, const std::function<void()>& edits) {
    State& state = *m_state;
    ++state.groupDepth;
    const auto close = qScopeGuard([&] {
        if (--state.groupDepth == 0 && !state.grouped.empty()) {
            state.undoStack.push(new Step(*this, text, std::exchange(state.grouped, {}), 0));
        }
        announce();
    });
    edits();
}

int Document::newMergeKey() {
    return ++m_state->lastMergeKey;
}

QUndoStack* Document::undoStack() const {
    return &m_state->undoStack;
}

std::uint64_t Document::revision() const {
    return m_state->revision;
}

void Document::commit(const QString& text, Change change, int mergeKey) {
    State& state = *m_state;
    apply(change, true);
    state.grouped.push_back(std::move(change));
    if (state.groupDepth == 0) {
        state.undoStack.push(new Step(*this, text, std::exchange(state.grouped, {}), mergeKey));
        announce();
    }
}

void Document::apply(Change& change, bool forward) {
    State& state = *m_state;
    state.unannounced |= change.parts;
    if (change.exchange) {
        change.exchange();
        if (change.parts & ClassesPart) {
            state.lanesAreStale = true;
        } else if (change.parts & CheckedPart) {
            offerPredictions(allTime);
        }
        return;
    }

    const std::vector<Hit>& leaving = forward ? change.before : change.after;
    const std::vector<Hit>& arriving = forward ? change.after : change.before;
    TimeSpan span{allTime.endSeconds, allTime.startSeconds};
    const auto involve = [&span](const Onset& onset) {
        span = {std::min(span.startSeconds, onset.seconds), std::max(span.endSeconds, onset.seconds)};
    };
    // An arriving label may have the id of the prediction that it was.
    OnsetIds removed = idsOf(arriving);
    for (const Hit& hit : leaving) {
        removed.push_back(hit.id);
        involve(hit);
    }
    auto findNext = sequentialFinder(state.hits);
    for (const Hit& hit : arriving) {
        if (const Hit* prediction = findNext(hit.id); prediction && prediction->isPrediction()) {
            involve(*prediction);
        }
        involve(hit);
        state.addLaneFor(hit);
    }

    state.hits.replace(removed, arriving);

    std::ranges::for_each(change.rejected, involve);
    for (const auto& [list, entries] : {std::pair(&state.content.rejected, &change.rejected),
                                        std::pair(&state.content.dismissed, &change.dismissed)}) {
        forward ? list->append_range(*entries) : list->resize(list->size() - entries->size());
    }
    offerPredictions(span);
}

void Document::offerPredictions(TimeSpan span) {
    State& state = *m_state;
    state.predictions.offer(state.hits, span, state.content, state.showsPredictions);
    state.unannounced |= OnsetsPart;
}

void Document::announce() {
    State& state = *m_state;
    if (state.groupDepth > 0) {
        return;
    }
    if (std::exchange(state.lanesAreStale, false)) {
        state.listLanes();
    }
    if (std::erase_if(state.selection, [&](OnsetId id) { return !state.hits.contains(id); }) > 0) {
        state.unannounced |= SelectionPart;
    }
    if (const Parts parts = std::exchange(state.unannounced, {})) {
        emit changed(parts);
    }
}

} // namespace flamlab
