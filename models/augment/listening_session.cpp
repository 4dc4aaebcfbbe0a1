#include "models/augment/listening_session.h"

#include "core/base/error.h"
#include "core/labels/class_map.h"
#include "models/annotate/document.h"
#include "models/augment/preview.h"
#include "models/session.h"
#include "models/transport.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace flamlab {

ListeningSession::ListeningSession(Session& session, QObject* parent)
    : QObject(parent), m_session(session),
      m_path(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/listening.json"),
      m_random(QRandomGenerator::global()->generate64()), m_soundJob(session.jobs(), JobPriority::Interactive) {
    try {
        if (QFileInfo::exists(m_path)) {
            m_test = ListeningTest::load(m_path);
        }
    } catch (const Error& error) {
        session.report(Severity::Warning, tr("New listening answers will not be saved. %1").arg(error.message()));
        m_path.clear();
    }
    connect(&session, &Session::recordingChanged, this, &ListeningSession::stop);
}

QStringList ListeningSession::labelledDrums() const {
    const Document& document = m_session.document();
    QStringList drums = document.drums();
    drums.removeIf([labels = document.labels()](const QString& drum) {
        return drum == otherDrum || std::ranges::find(labels, drum, &Onset::drum) == labels.end();
    });
    return drums;
}

int ListeningSession::answersLeft(int list, const QStringList& drums) const {
    int count = 0;
    for (const auto& [drum, tally] : m_test.openQuestions(drums, list)) {
        count += std::max(1, 2 - tally.answers);
    }
    return count;
}

void ListeningSession::start(int list, const QStringList& drums) {
    m_list = list;
    m_drums = drums;
    nextTrial();
}

void ListeningSession::stop() {
    m_soundJob.cancel();
    m_trial.reset();
    emit changed();
}

void ListeningSession::nextTrial() {
    const RecordingPtr recording = m_session.recording();
    Onsets onsets = m_session.document().labels();
    const double loadedSeconds = static_cast<double>(recording->loadedLength()) / recording->info().rateHz;
    std::erase_if(onsets, [&](const Onset& onset) { return onset.seconds >= loadedSeconds; });
    m_trial = m_test.nextTrial(onsets, m_drums, m_list, m_random);
    if (m_trial) {
        m_trial->recording = QFileInfo(recording->path()).fileName();
        replay();
    }
    emit changed();
}

void ListeningSession::replay() {
    if (!m_trial) {
        return;
    }
    m_soundJob.start(
        {},
        [recording = m_session.recording(), trial = *m_trial](const Task&) {
            const TimeSpan context = withContext(trial.span);
            return trialSound(trial, recording->monoExcerpt(context), context.startSeconds);
        },
        [this](const AudioBuffer& sound) { m_session.transport().audition(sound); });
}

void ListeningSession::answer(const QString& heardDrum, bool natural) {
    if (m_trial) {
        m_test.add({*m_trial, heardDrum, natural});
        save();
        nextTrial();
    }
}

void ListeningSession::takeBackAnswer() {
    if (!m_test.answers().empty()) {
        m_test.removeLast();
        save();
        emit changed();
    }
}

void ListeningSession::forgetAnswers() {
    m_test = {};
    save();
    stop();
}

void ListeningSession::save() {
    try {
        if (!m_path.isEmpty()) {
            makeFolder(QFileInfo(m_path).path());
            m_test.save(m_path);
        }
    } catch (const Error& error) {
        m_session.report(Severity::Failure, error.message());
    }
}

} // namespace flamlab
