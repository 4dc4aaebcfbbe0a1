#include "models/hearing.h"

#include "core/eval/peaks.h"
#include "core/review/misfit.h"
#include "models/networks.h"

#include <QCryptographicHash>
#include <expected>

namespace flamlab {
namespace {

QString identityOf(const Network& network) {
    constexpr qsizetype digits = 16;
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const auto& [name, array] : network.data().weights) {
        hash.addData(QByteArrayView(std::as_bytes(std::span(array.values)).data(),
                                    static_cast<qsizetype>(std::span(array.values).size_bytes())));
    }
    return network.info().method + '-' + hash.result().toHex().left(digits);
}

} // namespace

Hearing::Hearing(Jobs& jobs, const Networks& networks, QObject* parent)
    : QObject(parent), m_networks(networks), m_listening(jobs), m_learning(jobs) {
    connect(&m_listening, &Job::runningChanged, this, &Hearing::listeningChanged);
    connect(&m_learning, &Job::runningChanged, this, &Hearing::learningChanged);
    connect(&networks, &Networks::chosen, this, [this] {
        m_chosen = LazyNetwork();
        listen();
    });
    // This is the way to retry after a cancel.
    connect(&networks, &Networks::chosenAgain, this, [this] {
        if (!m_original.activations && !isListening()) {
            listen();
        }
    });
}

void Hearing::setRecording(RecordingPtr recording) {
    m_recording = std::move(recording);
    m_trusts = false;
    listen();
}

void Hearing::listen() {
    m_listening.cancel();
    setOriginal({}, {});
    if (m_networks.currentIndex() < 0 || !m_recording || m_disabled) {
        return;
    }
    const NetworkEntry& entry = m_networks.entries()[m_networks.currentIndex()];
    if (m_chosen.path() != entry.path) {
        m_chosen = LazyNetwork(entry.path);
    }
    const auto work = [chosen = m_chosen, recording = m_recording](const Task& task) {
        const auto network = chosen.get();
        Activations activations = network->activations(recording->frames(network->info().features), task);
        return std::pair(Heard{network, std::make_shared<const Activations>(std::move(activations))},
                         identityOf(*network));
    };
    m_listening.start(tr("Listening with %1").arg(entry.name), work,
                      [this](const auto& result) { setOriginal(result.first, result.second); });
}

void Hearing::setOriginal(Heard original, const QString& identity) {
    m_original = std::move(original);
    m_identity = identity;
    m_adapted = {};
    m_corrections = {};
    m_learning.cancel();
    emit originalChanged();
    emit activationsChanged();
}

std::shared_ptr<const Activations> Hearing::activations() const {
    return m_adapted.activations ? m_adapted.activations : m_original.activations;
}

bool Hearing::canLearn() const {
    return m_original.network && canAdapt(*m_original.network);
}

void Hearing::learnFrom(Corrections corrections) {
    if (canLearn() && (corrections.spans != m_corrections.spans || corrections.onsets != m_corrections.onsets)) {
        m_corrections = std::move(corrections);
        emit correctionsChanged();
        learn();
    }
}

void Hearing::trustCorrections() {
    m_trusts = true;
    learn();
}

void Hearing::learn() {
    if (m_corrections.spans.empty()) {
        m_learning.cancel();
        setAdapted({});
        return;
    }
    using Result = std::expected<Heard, QString>;
    const auto work = [original = m_original, recording = m_recording, corrections = m_corrections,
                       trusts = m_trusts](const Task& task) mutable -> Result {
        corrections.heard = pickOnsets(*original.activations);
        const FrameSource frames = recording->frames(original.network->info().features);
        if (const auto misfit = trusts ? std::nullopt
                                       : findMisfit(frames, *original.activations, corrections.onsets,
                                                    corrections.spans, task.slice(0, 0.1))) {
            return std::unexpected(misfit->description());
        }
        const auto network =
            std::make_shared<const Network>(adapt(*original.network, frames, corrections, task.slice(0.1, 0.7)));
        return Heard{network, std::make_shared<const Activations>(network->activations(frames, task.slice(0.7, 1)))};
    };
    m_learning.start(tr("Learning from your corrections"), work, [this](const Result& result) {
        setAdapted(result.value_or(Heard()));
        if (!result) {
            emit doubted(result.error());
        }
    });
}

void Hearing::setAdapted(Heard adapted) {
    if (adapted.activations != m_adapted.activations) {
        m_adapted = std::move(adapted);
        emit activationsChanged();
    }
}

} // namespace flamlab
