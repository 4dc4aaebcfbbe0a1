#include "models/results/inspector.h"

#include "models/session.h"
#include "models/transport.h"

#include <QFileInfo>

namespace flamlab {
namespace {

/// Labels further than this from a hit play no part in its explanation.
constexpr double labelReachSeconds = 10;

std::optional<std::size_t> closestOutcome(const std::vector<HitOutcome>& outcomes, double seconds, const QString& drum,
                                          double reachSeconds) {
    std::optional<std::size_t> best;
    for (auto each = std::ranges::lower_bound(outcomes, seconds - reachSeconds, {}, &HitOutcome::seconds);
         each != outcomes.end() && each->seconds <= seconds + reachSeconds; ++each) {
        if ((each->referenceDrum == drum || each->estimatedDrum == drum) &&
            (!best || std::abs(each->seconds - seconds) < std::abs(outcomes[*best].seconds - seconds))) {
            best = each - outcomes.begin();
        }
    }
    return best;
}

} // namespace

Inspector::Inspector(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_explaining(session.jobs(), JobPriority::Interactive),
      m_listening(session.jobs()) {
    connect(&m_explaining, &Job::failed, this, [this](const QString& message) {
        m_failure = message;
        emit changed();
    });
    connect(&session, &Session::recordingChanged, this, [this] {
        m_listenerPath.clear();
        findOpenTrack();
        if (m_openTrack != m_track) {
            forget();
        }
        emit changed();
    });
    connect(&session, &Session::recordingLoaded, this, &Inspector::listen);
}

void Inspector::setActive(bool active) {
    m_active = active;
    prepareTransport();
    listen();
}

void Inspector::setJudgement(const JudgementPtr& judgement) {
    if (judgement == m_judgement) {
        return;
    }
    const bool sameSound = judgement && m_judgement && judgement->assessment == m_judgement->assessment;
    m_judgement = judgement;
    if (!sameSound) {
        m_network = LazyNetwork(); // Its file may have been trained anew.
    }
    if (sameSound && m_question) {
        ask(m_track, m_question->seconds, QString(m_question->drum), 0);
    } else {
        forget();
    }
    findOpenTrack();
    prepareTransport();
    emit changed();
}

void Inspector::forget() {
    m_explaining.cancel();
    m_question.reset();
    m_hit.reset();
    m_explanation.reset();
    m_failure.clear();
}

void Inspector::findOpenTrack() {
    m_openTrack.reset();
    if (const RecordingPtr recording = m_session.recording(); recording && m_judgement) {
        const std::vector<HeardTrack>& tracks = m_judgement->assessment->tracks;
        const auto isOpen = [&](const HeardTrack& track) {
            return QFileInfo(track.audioPath).absoluteFilePath() == recording->path();
        };
        // A study lists a recording once for each seed, so the track that was asked about comes first.
        if (m_track < tracks.size() && isOpen(tracks[m_track])) {
            m_openTrack = m_track;
        } else if (const auto found = std::ranges::find_if(tracks, isOpen); found != tracks.end()) {
            m_openTrack = found - tracks.begin();
        }
    }
    listen();
}

const LazyNetwork& Inspector::networkOf(const HeardTrack& track) {
    if (m_network.path() != track.networkPath) {
        m_network = LazyNetwork(track.networkPath);
    }
    return m_network;
}

void Inspector::listen() {
    const RecordingPtr recording = m_session.recording();
    const bool wanted = m_openTrack && m_judgement->assessment->transformation.isNeutral();
    const HeardTrack* track = wanted ? &m_judgement->assessment->tracks[*m_openTrack] : nullptr;
    if (track != nullptr && track->networkPath == m_listenerPath) {
        return;
    }
    m_listening.cancel();
    m_listenerPath.clear();
    m_activations = track != nullptr ? track->activations : nullptr;
    if (track != nullptr && !m_activations && m_active && recording->isLoaded()) {
        m_listenerPath = track->networkPath;
        const auto work = [recording, lazy = networkOf(*track)](const Task& task) {
            const auto network = lazy.get();
            return std::make_shared<const Activations>(
                network->activations(recording->frames(network->info().features), task));
        };
        m_listening.start({}, work, [this](std::shared_ptr<const Activations> heard) {
            m_activations = std::move(heard);
            emit changed();
        });
    }
}

void Inspector::prepareTransport() {
    if (m_active && m_judgement && !m_judgement->assessment->transformation.isNeutral()) {
        m_session.transport().setAugmentation(m_judgement->assessment->transformation, Solo::Everything, 1);
        m_transforming = true;
    } else if (std::exchange(m_transforming, false)) {
        m_session.transport().clearAugmentation();
    }
}

void Inspector::inspect(HitIndex hit) {
    const HitOutcome& outcome = m_judgement->tracks.at(hit.track).outcomes.at(hit.outcome);
    m_explanation.reset();
    ask(hit.track, outcome.seconds, drumOf(outcome), 0);
    findOpenTrack();
    m_session.showAt(m_judgement->assessment->tracks[hit.track].audioPath, outcome.seconds, true);
    emit changed();
}

void Inspector::probe(double seconds, const QString& drum) {
    if (m_openTrack) {
        m_explanation.reset();
        ask(*m_openTrack, seconds, drum, scoringToleranceSeconds);
        play();
        emit changed();
    }
}

void Inspector::play() {
    if (isAboutOpenTrack()) {
        m_session.transport().audition(m_question->seconds);
    }
}

void Inspector::ask(std::size_t track, double seconds, const QString& drum, double reachSeconds) {
    const HeardTrack& heard = m_judgement->assessment->tracks[track];
    const std::vector<HitOutcome>& outcomes = m_judgement->tracks[track].outcomes;
    Question question{seconds, drum};
    m_track = track;
    m_hit.reset();
    if (const auto index = closestOutcome(outcomes, seconds, drum, reachSeconds)) {
        const HitOutcome& found = outcomes[*index];
        m_hit = {track, *index};
        question = {found.seconds, drumOf(found), heard.isLabelled() ? std::optional(found.outcome) : std::nullopt,
                    found.outcome == Outcome::Confused ? found.estimatedDrum : QString()};
    }
    question.threshold = m_judgement->threshold(question.drum, track);
    question.labels = onsetsWithin(heard.labels, {{seconds - labelReachSeconds, seconds + labelReachSeconds}});
    m_question = question;
    m_failure.clear();
    const auto work = [question, network = networkOf(heard), audioPath = heard.audioPath,
                       transformation = m_judgement->assessment->transformation](const Task& task) {
        return explainHit(*network.get(), audioPath, question, transformation, task);
    };
    m_explaining.start({}, work, [this](Explanation explanation) {
        m_explanation = std::move(explanation);
        emit changed();
    });
}

} // namespace flamlab
