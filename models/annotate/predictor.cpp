#include "models/annotate/predictor.h"

#include "core/base/files.h"
#include "core/eval/peaks.h"
#include "core/eval/predictions.h"
#include "models/annotate/document_store.h"
#include "models/annotate/edits.h"
#include "models/hearing.h"
#include "models/networks.h"
#include "models/session.h"
#include "models/settings.h"

#include <QCryptographicHash>
#include <QLocale>
#include <ranges>

namespace flamlab {

namespace {

/// A run of corrections is learned from once.
constexpr int learnDelayMs = 400;

/// Documents of version 1 left their thresholds in the settings, under the paths of the document and the network.
DrumThresholds thresholdsInSettings(const Session& session) {
    const Networks& networks = session.networks();
    const QString network = networks.currentIndex() > 0 ? networks.entries()[networks.currentIndex()].path : QString();
    const QString pair = session.documentStore().path() + u'\n' + network;
    const QString name = QCryptographicHash::hash(pair.toUtf8(), QCryptographicHash::Sha1).toHex();
    DrumThresholds thresholds;
    for (const auto& [drum, threshold] : settings::thresholds.find(name).value_or(QVariantMap()).toStdMap()) {
        thresholds[drum] = std::clamp(threshold.toFloat(), 0.0F, 1.0F);
    }
    return thresholds;
}

} // namespace

Predictor::Predictor(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_document(session.document()), m_hearing(session.hearing()) {
    m_learnTimer.setSingleShot(true);
    m_learnTimer.setInterval(learnDelayMs);
    connect(&m_learnTimer, &QTimer::timeout, this, &Predictor::learn);
    connect(&session.networks(), &Networks::chosen, this, [this] { m_document.setPredictions({}); });
    connect(&session.documentStore(), &DocumentStore::loaded, this, &Predictor::begin);
    connect(&m_hearing, &Hearing::originalChanged, this, &Predictor::begin);
    connect(&m_hearing, &Hearing::activationsChanged, this, &Predictor::takeLearning);
    connect(&m_hearing, &Hearing::listeningChanged, this, &Predictor::changed);
    connect(&m_hearing, &Hearing::learningChanged, this, [this] {
        if (m_keepsSavedDraft && !m_hearing.isLearning()) {
            offer();
        }
        emit changed();
    });
    connect(&m_document, &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testAnyFlags(Document::ClassesPart | Document::ThresholdsPart)) {
            offer();
        }
        if (parts.testFlag(Document::OnsetsPart)) {
            m_learnTimer.start();
        }
    });
    begin();
}

bool Predictor::isReady() const {
    return m_hearing.activations() && !m_session.documentStore().isLoading();
}

void Predictor::begin() {
    m_predictions.clear();
    m_offersAdapted = m_keepsSavedDraft = false;
    if (isReady()) {
        // A document was made with its own thresholds, or with none. Other recordings take over the last one's.
        DrumThresholds usual = thresholdsInSettings(m_session);
        if (usual.empty() && !isAnnotationPath(m_session.documentStore().sourcePath())) {
            usual = m_carriedThresholds[m_hearing.identity()];
        }
        m_document.presetThresholds(m_hearing.identity(), usual);
        learn();
        m_keepsSavedDraft = m_hearing.isLearning() && !m_document.openPredictions(allTime).empty();
    }
    if (!m_keepsSavedDraft) {
        offer();
    }
}

void Predictor::offer() {
    m_keepsSavedDraft = false;
    // Until the network has listened, a saved draft keeps the predictions that it was saved with.
    if (isReady()) {
        const auto activations = m_hearing.activations();
        m_carriedThresholds[m_hearing.identity()] = thresholds();
        m_offersAdapted = m_hearing.adapted().activations != nullptr;
        m_predictions = predictHits(*activations, m_document.classMap(), thresholds());
        m_document.setPredictions(m_predictions, parentsOf(m_document.classMap(), *activations));
    }
    emit changed();
}

void Predictor::learn() {
    if (isReady()) {
        const std::vector<TimeSpan> spans = m_learns ? m_document.checkedSpans() : std::vector<TimeSpan>();
        m_hearing.learnFrom({spans.empty() ? Onsets() : onsetsWithin(m_document.labels(), spans), spans});
    }
}

void Predictor::takeLearning() {
    const bool isAdapted = m_hearing.adapted().activations != nullptr;
    if (!isReady() || (!isAdapted && !m_offersAdapted)) {
        return;
    }
    const bool isNews = !m_keepsSavedDraft;
    const Onsets before = m_document.openPredictions(allTime);
    offer();
    const Matching matching = matchOnsets(before, m_document.openPredictions(allTime));
    const QString added = tr("%n prediction(s) added", nullptr, static_cast<int>(matching.falseHits.size()));
    const QString removed = tr("%n removed", nullptr, static_cast<int>(matching.misses.size()));
    const QString seconds = QLocale().toString(checkedSeconds(m_document.checkedSpans(), allTime.endSeconds), 'f', 1);
    m_summary = isAdapted ? tr("Learnt from %1 s of checked labels: %2, %3.").arg(seconds, added, removed)
                          : tr("Back to the chosen model: %1, %2.").arg(added, removed);
    if (isNews) {
        m_session.report(Severity::Information, m_summary);
    }
    emit changed();
}

void Predictor::setLearns(bool learns) {
    m_learns = learns;
    learn();
}

QStringList Predictor::drums() const {
    const auto activations = m_hearing.activations();
    return activations ? *activations | std::views::transform(&DrumActivation::drum) | std::ranges::to<QStringList>()
                       : QStringList();
}

DrumThresholds Predictor::thresholds() const {
    return m_document.thresholds(m_hearing.identity());
}

float Predictor::threshold(const QString& drum) const {
    if (const DrumThresholds chosen = thresholds(); chosen.contains(drum)) {
        return chosen.at(drum);
    }
    const auto activations = m_hearing.activations();
    const DrumActivation* activation = activations ? activationOf(*activations, drum) : nullptr;
    return activation != nullptr ? activation->threshold : DrumActivation().threshold;
}

void Predictor::setThreshold(const QString& drum, float threshold) {
    if (!isReady()) {
        return;
    }
    if (std::exchange(m_tunedDrum, drum) != drum) {
        m_tuningKey = m_document.newMergeKey();
    }
    DrumThresholds chosen = thresholds();
    chosen[drum] = threshold;
    m_document.setThresholds(tr("Change the threshold for %1").arg(drumDisplayName(drum)), m_hearing.identity(),
                             std::move(chosen), m_tuningKey);
}

void Predictor::resetThresholds() {
    if (isReady()) {
        m_document.setThresholds(tr("Reset thresholds"), m_hearing.identity(), {});
    }
}

Scores Predictor::scores() const {
    const std::vector<TimeSpan> spans =
        m_document.labelled() == Labelled::All ? std::vector{allTime} : m_document.checkedSpans();
    return scoreOnsets(onsetsWithin(m_document.labels(), spans), onsetsWithin(m_predictions, spans), drums());
}

void Predictor::saveAdapted(const QString& path) {
    if (!m_hearing.adapted().network) {
        return;
    }
    requireDifferentFiles(Network::bundledPath(), path);
    NetworkData data = m_hearing.adapted().network->data();
    for (const auto& [drum, threshold] : thresholds()) {
        if (const qsizetype index = data.info.drums.indexOf(drum); index >= 0) {
            data.info.thresholds[index] = threshold;
        }
    }
    Network(std::move(data)).save(path);
    Networks& networks = m_session.networks();
    networks.setCurrentIndex(networks.add(path));
}

} // namespace flamlab
