#include "models/annotate/predictor.h"

#include "core/base/files.h"
#include "core/eval/peaks.h"
#include "core/labels/annotation.h"
#include "core/labels/transcription_folder.h"
#include "models/annotate/document_store.h"
#include "models/annotate/edits.h"
#include "models/networks.h"
#include "models/session.h"

#include <QCryptographicHash>
#include <QGuiApplication>
#include <QPointer>
#include <QSettings>
#include <QUndoStack>

namespace flamlab {

namespace {

/// A run of corrections is learned from once.
constexpr int learnDelayMs = 400;

} // namespace

struct Predictor::Picker {
    ClassMap classMap;
    std::map<QString, float> thresholds;

    [[nodiscard]] Onsets pick(const Activations& activations) const {
        Onsets onsets;
        for (const DrumActivation& activation : activations) {
            const auto chosen = thresholds.find(activation.drum);
            const QString drum = classOfOutput(activation.drum, classMap);
            const auto earlier = std::ssize(onsets);
            for (const Peak& peak :
                 findPeaks(activation, chosen != thresholds.end() ? chosen->second : activation.threshold)) {
                onsets.push_back({.seconds = peak.seconds, .drum = drum, .provenance = Provenance::Predicted});
            }
            std::ranges::inplace_merge(onsets, onsets.begin() + earlier, {}, &Onset::seconds);
        }
        return onsets;
    }
};

Predictor::Predictor(Session& session, QObject* parent) : QObject(parent), m_session(session), m_job(session.jobs()) {
    m_learnTimer.setSingleShot(true);
    m_learnTimer.setInterval(learnDelayMs);
    connect(&m_learnTimer, &QTimer::timeout, this, &Predictor::learn);
    connect(&m_job, &Job::runningChanged, this, &Predictor::changed);

    Networks& networks = session.networks();
    connect(&networks, &Networks::activationsChanged, this, &Predictor::takeActivations);
    connect(&networks, &Networks::listChanged, this, [this, &networks] {
        if (std::exchange(m_networkIndex, networks.currentIndex()) != networks.currentIndex()) {
            m_thresholds = storedThresholds();
            m_keepsSavedDraft = false;
            m_session.document().setPredictions({});
            emit changed();
        }
    });
    m_networkIndex = networks.currentIndex();
    connect(&session.documentStore(), &DocumentStore::loaded, this, &Predictor::takeDocument);
    connect(&session.document(), &Document::changed, this, [this, known = ClassMap()](Document::Parts parts) mutable {
        if (parts.testFlag(Document::ClassesPart) && known != m_session.document().classMap()) {
            known = m_session.document().classMap();
            offer();
        }
        if (parts.testFlag(Document::OnsetsPart) && canLearn()) {
            m_learnTimer.start();
        }
    });
    takeActivations();
}

void Predictor::takeDocument() {
    const Document& document = m_session.document();
    m_learned = {};
    m_keepsSavedDraft = !document.checkedSpans().empty() && std::ranges::any_of(document.hits(), &Hit::isPrediction);
    // A document was made with the stored ones, or with none. Other recordings take over the last one's.
    if (auto stored = storedThresholds(); !stored.empty() || isAnnotationPath(m_session.documentStore().sourcePath())) {
        m_thresholds = std::move(stored);
    }
    rememberThresholds();
    offer();
}

QString Predictor::thresholdsKey() const {
    const Networks& networks = m_session.networks();
    const QString network = networks.currentIndex() > 0 ? networks.entries()[networks.currentIndex()].path : QString();
    const QString pair = m_session.documentStore().path() + u'\n' + network;
    return "thresholds/" + QCryptographicHash::hash(pair.toUtf8(), QCryptographicHash::Sha1).toHex();
}

std::map<QString, float> Predictor::storedThresholds() const {
    std::map<QString, float> thresholds;
    for (const auto& [drum, threshold] : QSettings().value(thresholdsKey()).toMap().toStdMap()) {
        thresholds[drum] = threshold.toFloat();
    }
    return thresholds;
}

void Predictor::rememberThresholds() const {
    QVariantMap stored;
    for (const auto& [drum, threshold] : m_thresholds) {
        stored[drum] = threshold;
    }
    stored.isEmpty() ? QSettings().remove(thresholdsKey()) : QSettings().setValue(thresholdsKey(), stored);
}

void Predictor::takeActivations() {
    const auto activations = m_session.networks().activations();
    if (activations == m_state.activations) {
        return;
    }
    m_job.cancel();
    ++m_generation;
    m_learned = {};
    m_unadapted = activations;
    m_state = {nullptr, activations};
    offer();
}

void Predictor::setShown(bool shown) {
    m_shown = shown;
    offer();
}

int Predictor::hiddenDraftHits() const {
    constexpr int mostPredictionsPerLabel = 4;
    const Document& document = m_session.document();
    const auto unchecked = [&](const Onsets& onsets) {
        return static_cast<int>(onsets.size() - onsetsWithin(onsets, document.checkedSpans()).size());
    };
    const int hidden = m_shown || !document.predictionsAreDraft() ? 0 : unchecked(m_predictions);
    return hidden > mostPredictionsPerLabel * unchecked(document.labels()) ? hidden : 0;
}

QStringList Predictor::drums() const {
    QStringList drums;
    if (m_state.activations) {
        std::ranges::transform(*m_state.activations, std::back_inserter(drums), &DrumActivation::drum);
    }
    return drums;
}

float Predictor::threshold(const QString& drum) const {
    if (const auto chosen = m_thresholds.find(drum); chosen != m_thresholds.end()) {
        return chosen->second;
    }
    const DrumActivation* activation = m_state.activations ? activationOf(*m_state.activations, drum) : nullptr;
    return activation != nullptr ? activation->threshold : DrumActivation().threshold;
}

void Predictor::setThreshold(const QString& drum, float threshold) {
    m_thresholds[drum] = threshold;
    m_keepsSavedDraft = false;
    rememberThresholds();
    offer();
}

void Predictor::resetThresholds() {
    m_thresholds.clear();
    m_keepsSavedDraft = false;
    rememberThresholds();
    offer();
}

Predictor::Picker Predictor::picker() const {
    return {m_session.document().classMap(), m_thresholds};
}

void Predictor::offer() {
    m_predictions = m_state.activations ? picker().pick(*m_state.activations) : Onsets();
    if (m_state.activations || !m_shown) {
        m_keepsSavedDraft =
            m_keepsSavedDraft && m_shown && m_learns && canLearn() && !m_session.document().checkedSpans().empty();
    }
    // Until the network has listened, a saved draft keeps the predictions that it was saved with.
    if (m_keepsSavedDraft) {
        m_learnTimer.start();
    } else if ((m_state.activations || !m_shown) && !m_session.documentStore().isLoading()) {
        m_session.document().setPredictions(m_shown ? m_predictions : Onsets());
    }
    emit changed();
}

Scores Predictor::scores() const {
    const Document& document = m_session.document();
    const std::vector<TimeSpan> spans = document.predictionsAreDraft() ? document.checkedSpans() : std::vector{allTime};
    return scoreOnsets(onsetsWithin(document.labels(), spans), onsetsWithin(m_predictions, spans), drums());
}

void Predictor::setLearns(bool learns) {
    m_learns = learns;
    m_job.cancel();
    m_learned = {};
    learn();
    emit changed();
}

bool Predictor::canLearn() const {
    const auto network = m_session.networks().current();
    return m_unadapted && network && canAdapt(*network);
}

Corrections Predictor::corrections() const {
    const Document& document = m_session.document();
    if (!m_learns || document.checkedSpans().empty()) {
        return {};
    }
    return {onsetsWithin(document.labels(), document.checkedSpans()), document.checkedSpans()};
}

bool Predictor::hasNewCorrections() const {
    const Corrections now = corrections();
    return now.spans != m_learned.spans || now.onsets != m_learned.onsets;
}

void Predictor::learn() {
    // A new step would take away what can be redone.
    if (!canLearn() || m_session.documentStore().isLoading() || m_session.document().undoStack()->canRedo()) {
        return;
    }
    if (corrections().spans.empty()) {
        m_job.cancel();
        m_learned = {};
        if (std::exchange(m_keepsSavedDraft, false)) {
            offer();
        }
        if (m_state.adapted) {
            update({}, [activations = m_unadapted](const Task&) { return State{nullptr, activations}; });
        }
        return;
    }
    if (!hasNewCorrections()) {
        return;
    }
    m_learned = corrections();
    const auto work = [network = m_session.networks().current(), recording = m_session.recording(),
                       checked = m_learned](const Task& task) {
        const FrameSource frames = recording->frames(network->info().features);
        const auto adapted = std::make_shared<const Network>(adapt(*network, frames, checked, task.slice(0, 0.7)));
        return State{adapted, std::make_shared<const Activations>(adapted->activations(frames, task.slice(0.7, 1)))};
    };
    update(tr("Learning from your corrections"), work);
}

void Predictor::update(const QString& title, const std::function<State(const Task&)>& make) {
    std::vector<TimeSpan> unchecked{allTime};
    for (const TimeSpan& span : m_session.document().checkedSpans()) {
        unchecked = subtractSpan(unchecked, span);
    }
    const auto work = [make, unchecked, settings = picker(), before = m_state.activations](const Task& task) {
        State next = make(task);
        const Matching matching = matchOnsets(onsetsWithin(settings.pick(*before), unchecked),
                                              onsetsWithin(settings.pick(*next.activations), unchecked));
        return Update{std::move(next), static_cast<int>(matching.falseHits.size()),
                      static_cast<int>(matching.misses.size())};
    };
    m_job.start(title, work, [this](Update next) { finishLearning(std::move(next)); });
}

void Predictor::finishLearning(Update next) {
    Document& document = m_session.document();
    if (document.undoStack()->canRedo()) {
        m_learned = {};
        return;
    }
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        // A step in the middle of a drag would split it in two.
        QTimer::singleShot(learnDelayMs, this, [this, next, generation = m_generation] {
            if (generation == m_generation && !m_job.isRunning()) {
                finishLearning(next);
            }
        });
        return;
    }

    State& state = next.state;
    const QString added = tr("%n prediction(s) added", nullptr, next.added);
    const QString removed = tr("%n removed", nullptr, next.removed);
    const QString seconds = QLocale().toString(checkedSeconds(document.checkedSpans(), allTime.endSeconds), 'f', 1);
    state.summary = state.adapted ? tr("Learnt from %1 s of checked labels: %2, %3.").arg(seconds, added, removed)
                                  : tr("Back to the chosen model: %1, %2.").arg(added, removed);
    if (!m_keepsSavedDraft) {
        m_session.report(Severity::Information, state.summary);
    }
    if (std::exchange(m_keepsSavedDraft, false) || (next.added == 0 && next.removed == 0)) {
        exchange(state);
        return;
    }
    document.record(tr("Update predictions (%1, %2)").arg(added, removed),
                    [self = QPointer(this), other = std::move(state), generation = m_generation]() mutable {
                        if (self && generation == self->m_generation) {
                            self->exchange(other);
                        }
                    });
}

void Predictor::exchange(State& other) {
    std::swap(m_state, other);
    m_session.networks().setActivations(m_state.activations);
    offer();
}

void Predictor::saveAdapted(const QString& path) {
    Networks& networks = m_session.networks();
    if (!m_state.adapted) {
        return;
    }
    requireDifferentFiles(Network::bundledPath(), path);
    NetworkData data = m_state.adapted->data();
    for (const auto& [drum, threshold] : m_thresholds) {
        if (const qsizetype index = data.info.drums.indexOf(drum); index >= 0) {
            data.info.thresholds[index] = threshold;
        }
    }
    Network(std::move(data)).save(path);
    networks.setCurrentIndex(networks.add(path));
}

} // namespace flamlab
