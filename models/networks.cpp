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

Networks::Networks(QObject* parent) : QObject(parent) {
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
        const auto stored = std::ranges::find(m_entries, chosenPath, &NetworkEntry::path);
        m_currentIndex = stored == m_entries.end() ? 0 : static_cast<int>(stored - m_entries.begin());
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
        emit chosen();
    }
    return index;
}

void Networks::setCurrentIndex(int index) {
    if (index == m_currentIndex) {
        emit chosenAgain();
    } else if (index >= -1 && index < std::ssize(m_entries)) {
        m_currentIndex = index;
        remember();
        emit listChanged();
        emit chosen();
    }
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
