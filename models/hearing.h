#pragma once

#include "core/learn/adaptation.h"
#include "models/jobs.h"
#include "models/lazy_network.h"
#include "models/recording.h"

namespace flamlab {

class Networks;

/// A network, and its activations over a whole recording.
struct Heard {
    std::shared_ptr<const Network> network;
    std::shared_ptr<const Activations> activations;
};

/// What the chosen network makes of the open recording: as it is in its file, and adapted to a person's corrections.
/// This is the only owner of both; predictions follow from it. It listens in the background, as soon as a network and a
/// recording are both there.
class Hearing : public QObject {
    Q_OBJECT

public:
    Hearing(Jobs& jobs, const Networks& networks, QObject* parent = nullptr);

    /// Null while none is fully loaded.
    void setRecording(RecordingPtr recording);
    /// Keeps any network from running, and LibTorch from loading, from now on.
    void disable() { m_disabled = true; }
    [[nodiscard]] bool isListening() const { return m_listening.isRunning(); }
    /// Starts anew from this, with nothing learnt.
    void setOriginal(Heard original, const QString& identity);

    /// Each is empty until it is ready.
    [[nodiscard]] const Heard& original() const { return m_original; }
    [[nodiscard]] const Heard& adapted() const { return m_adapted; }
    /// The adapted ones, or else the original ones.
    [[nodiscard]] std::shared_ptr<const Activations> activations() const;
    /// Names the original network by its weights, wherever its file lies.
    [[nodiscard]] const QString& identity() const { return m_identity; }

    [[nodiscard]] bool canLearn() const;
    [[nodiscard]] bool isLearning() const { return m_learning.isRunning(); }
    /// Adapts the original network to these, unless they are the last ones again. None bring the original back.
    void learnFrom(Corrections corrections);
    /// Learns from this recording's corrections even where they seem to be wrong.
    void trustCorrections();

signals:
    /// The original was replaced or dropped.
    void originalChanged();
    /// What `activations` gives, for either reason.
    void activationsChanged();
    /// Each has begun or ended, in any way.
    void listeningChanged();
    void learningChanged();
    void correctionsChanged();
    /// Nothing was learnt from the corrections, for the reason given.
    void doubted(const QString& reason);

private:
    void listen();
    void learn();
    void setAdapted(Heard adapted);

    const Networks& m_networks;
    LazyNetwork m_chosen;
    RecordingPtr m_recording;
    Heard m_original;
    Heard m_adapted;
    QString m_identity;
    Corrections m_corrections;
    bool m_trusts = false;
    bool m_disabled = false;
    Job m_listening;
    Job m_learning;
};

} // namespace flamlab
