#pragma once

#include "core/study/explanation.h"
#include "models/jobs.h"
#include "models/lazy_network.h"
#include "models/results/hit_query.h"

namespace flamlab {

class Session;

/// Shows one hit of a judgement on the session's timeline, plays it, and finds out why the network judged it so.
class Inspector : public QObject {
    Q_OBJECT

public:
    explicit Inspector(Session& session, QObject* parent = nullptr);

    /// Null for none. A question about the same recordings is asked again.
    void setJudgement(const JudgementPtr& judgement);
    [[nodiscard]] const JudgementPtr& judgement() const { return m_judgement; }
    /// The judgement's track that is the open recording, if any is.
    [[nodiscard]] std::optional<std::size_t> openTrack() const { return m_openTrack; }
    /// Of that track's network over the open recording. Null until they are ready, and for transformed sound.
    [[nodiscard]] const std::shared_ptr<const Activations>& activations() const { return m_activations; }
    /// While it is not on show, it starts no work and leaves the transport alone.
    void setActive(bool active);

    /// Opens the hit's recording, shows the hit close up and plays it.
    void inspect(HitIndex hit);
    /// Asks about a time of the open recording, where there need be no label or hit. The view stays as it is.
    void probe(double seconds, const QString& drum);
    void play();

    /// Empty until a hit is chosen.
    [[nodiscard]] const std::optional<Question>& question() const { return m_question; }
    /// Whether there is a question, and it is about the open recording.
    [[nodiscard]] bool isAboutOpenTrack() const { return m_question && m_openTrack == m_track; }
    /// The hit that the question is about, if there is one.
    [[nodiscard]] std::optional<HitIndex> hit() const { return m_hit; }
    /// Empty while it is being worked out, and after a failure.
    [[nodiscard]] const std::optional<Explanation>& explanation() const { return m_explanation; }
    [[nodiscard]] const QString& failure() const { return m_failure; }

signals:
    void changed();

private:
    void ask(std::size_t track, double seconds, const QString& drum, double reachSeconds);
    void forget();
    void findOpenTrack();
    const LazyNetwork& networkOf(const HeardTrack& track);
    void listen();
    void prepareTransport();

    Session& m_session;
    JudgementPtr m_judgement;
    bool m_active = false;
    bool m_transforming = false;
    std::size_t m_track = 0;
    std::optional<std::size_t> m_openTrack;
    std::optional<Question> m_question;
    std::optional<HitIndex> m_hit;
    std::optional<Explanation> m_explanation;
    QString m_failure;
    std::shared_ptr<const Activations> m_activations;
    /// The network that m_activations are from, or are about to be.
    QString m_listenerPath;
    /// The last one used, which is slow to prepare.
    LazyNetwork m_network;
    Job m_explaining;
    Job m_listening;
};

} // namespace flamlab
