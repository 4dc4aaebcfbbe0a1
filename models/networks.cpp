#include "models/networks.h"

#include "core/learn/network.h"
#include "models/path_names.h"
#include "models/settings.h"

#include <QDir>
#include <algorithm>

namespace flamlab {
namespace {

constexpr qsizetype rememberedCount = 20;

/// The path that ends in its name. Every run calls its file "model", so there the folder says more.
QString namedPathOf(const QFileInfo& file) {
    return file.absolutePath() + (file.completeBaseName() == "model" ? QString() : u'/' + file.completeBaseName());
}

} // namespace

Networks::Networks(Jobs& jobs, QObject* parent) : QObject(parent), m_job(jobs) {
    connect(&m_job, &Job::runningChanged, this, &Networks::workingChanged);
    if (QFileInfo::exists(Network::bundledPath())) {
        m_entries.push_back({tr("Bundled model"), Network::bundledPath()});
    }
    for (const QVariant& item : settings::knownNetworks.get()) {
        if (const QStringList entry = item.toStringList(); entry.size() == 2 && QFileInfo::exists(entry[1])) {
            m_entries.push_back({entry[0], entry[1]});
        }
    }
    const QString chosenPath = settings::currentNetworkPath.find().value_or(Network::bundledPath());
    if (!m_entries.empty() && !chosenPath.isEmpty()) {
        const auto chosen = std::ranges::find(m_entries, chosenPath, &NetworkEntry::path);
        m_currentIndex = chosen == m_entries.end() ? 0 : static_cast<int>(chosen - m_entries.begin());
    }
}

int Networks::add(const QString& path, const QString& name) {
    const QFileInfo file(path);
    const auto known = std::ranges::find(m_entries, file.absoluteFilePath(), &NetworkEntry::path);
    const auto index = static_cast<int>(known - m_entries.begin());
    if (known == m_entries.end()) {
        QStringList others;
        for (const NetworkEntry& entry : m_entries) {
            others << namedPathOf(QFileInfo(entry.path));
        }
        const bool isNamed = !name.isEmpty() && !std::ranges::contains(m_entries, name, &NetworkEntry::name);
        m_entries.push_back({isNamed ? name : distinctEnding(namedPathOf(file), others), file.absoluteFilePath()});
        remember();
        emit listChanged();
    } else if (index == m_currentIndex) {
        m_chosen = LazyNetwork(); // The file may have been trained anew.
        m_current.reset();
        listen();
    }
    return index;
}

void Networks::setCurrentIndex(int index) {
    // Choosing the current one again is the way to retry after a cancel.
    const bool isSettled = index == m_currentIndex && (m_activations || isWorking());
    if (isSettled || index < -1 || index >= std::ssize(m_entries)) {
        return;
    }
    m_currentIndex = index;
    m_chosen = LazyNetwork();
    m_current.reset();
    remember();
    emit listChanged();
    listen();
}

void Networks::setActivations(std::shared_ptr<const Activations> activations) {
    m_activations = std::move(activations);
    emit activationsChanged();
}

void Networks::setRecording(RecordingPtr recording) {
    m_recording = std::move(recording);
    listen();
}

void Networks::listen() {
    m_job.cancel();
    m_ownActivations.reset();
    if (m_activations) {
        setActivations(nullptr);
    }
    if (m_currentIndex < 0 || !m_recording || m_disabled) {
        return;
    }
    const NetworkEntry& entry = m_entries[m_currentIndex];
    if (m_chosen.path() != entry.path) {
        m_chosen = LazyNetwork(entry.path);
    }
    const auto work = [chosen = m_chosen, recording = m_recording](const Task& task) {
        const auto network = chosen.get();
        return std::pair(network, network->activations(recording->frames(network->info().features), task));
    };
    m_job.start(tr("Listening with %1").arg(entry.name), work, [this](auto heard) {
        m_current = std::move(heard.first);
        m_ownActivations = std::make_shared<const Activations>(std::move(heard.second));
        setActivations(m_ownActivations);
    });
}

void Networks::remember() const {
    QVariantList known;
    for (const NetworkEntry& entry : m_entries) {
        if (entry.path != Network::bundledPath()) {
            known.push_back(QStringList{entry.name, entry.path});
        }
    }
    settings::knownNetworks.set(known.last(std::min(known.size(), rememberedCount)));
    settings::currentNetworkPath.set(m_currentIndex < 0 ? QString() : m_entries[m_currentIndex].path);
}

} // namespace flamlab
