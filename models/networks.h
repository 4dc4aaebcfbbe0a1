#pragma once

#include "core/eval/activations.h"
#include "models/jobs.h"
#include "models/lazy_network.h"
#include "models/recording.h"

namespace flamlab {

struct NetworkEntry {
    QString name;
    /// Of its .safetensors file.
    QString path;
};

/// The networks that the user can choose from, the chosen one, and what it makes of the open recording. Loading and
/// inference run in the background, as soon as a network and a recording are both there.
class Networks : public QObject {
    Q_OBJECT

public:
    explicit Networks(Jobs& jobs, QObject* parent = nullptr);

    /// The bundled one first, then those that were trained or opened, which are remembered.
    [[nodiscard]] const std::vector<NetworkEntry>& entries() const { return m_entries; }
    /// Lists a file, once, and returns its index. A name that is empty or taken is made from the path.
    int add(const QString& path, const QString& name = {});
    /// -1 for none.
    [[nodiscard]] int currentIndex() const { return m_currentIndex; }
    void setCurrentIndex(int index);

    /// Null until it has loaded.
    [[nodiscard]] std::shared_ptr<const Network> current() const { return m_current; }
    /// Of the whole open recording; null until they are ready.
    [[nodiscard]] std::shared_ptr<const Activations> activations() const { return m_activations; }
    /// Those of the chosen network as it is in its file.
    [[nodiscard]] std::shared_ptr<const Activations> ownActivations() const { return m_ownActivations; }
    /// Shows these instead, such as an adapted network's, until the recording or the network changes.
    void setActivations(std::shared_ptr<const Activations> activations);
    [[nodiscard]] bool isWorking() const { return m_job.isRunning(); }

    /// Null while none is fully loaded.
    void setRecording(RecordingPtr recording);
    /// Keeps any network from running, and LibTorch from loading, from now on.
    void disable() { m_disabled = true; }

signals:
    /// The entries or the current index.
    void listChanged();
    void activationsChanged();
    void workingChanged(bool working);

private:
    void listen();
    void remember() const;

    std::vector<NetworkEntry> m_entries;
    int m_currentIndex = -1;
    LazyNetwork m_chosen;
    std::shared_ptr<const Network> m_current;
    std::shared_ptr<const Activations> m_activations;
    std::shared_ptr<const Activations> m_ownActivations;
    RecordingPtr m_recording;
    bool m_disabled = false;
    Job m_job;
};

} // namespace flamlab
