#include "models/session.h"

#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/audio/output.h"
#include "core/base/files.h"
#include "core/labels/label_files.h"
#include "models/annotate/document.h"
#include "models/annotate/document_store.h"
#include "models/hearing.h"
#include "models/jobs.h"
#include "models/networks.h"
#include "models/time_axis.h"
#include "models/transport.h"

#include <QFileInfo>
#include <QPointer>
#include <QStandardPaths>
#include <QTimer>

namespace flamlab {
namespace {

constexpr double demoSeconds = 32;
constexpr double closeUpSeconds = 3;
/// A run of edits updates the clicks once.
constexpr int clickDelayMs = 20;
constexpr int growthIntervalMs = 100;

/// The song is kept with the user's data, so that their corrections to it last.
QString writeDemo() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/demo";
    const QString stem = folder + "/Demo song";
    if (!QFileInfo::exists(stem + ".wav")) {
        const std::vector<SynthHit> hits = composeGroove(demoSeconds);
        Onsets onsets;
        for (const SynthHit& hit : hits) {
            onsets.push_back({.seconds = hit.seconds, .label = voiceName(hit.voice)});
        }
        ClassMap().classify(onsets);
        makeFolder(folder);
        writeLabels(stem + ".txt", onsets, {.originalLabels = true});
        writeAudio(stem + ".wav", synthesiseDrums(hits, demoSeconds));
    }
    return stem + ".wav";
}

} // namespace

struct Session::State {
    State(Session& owner, std::unique_ptr<AudioOutput> output) : self(owner), transport(axis, std::move(output)) {}

    /// `locate` runs in the background and gives the audio file's path.
    void open(const std::function<QString()>& locate, const QString& labelPath, const std::function<void()>& then) {
        const auto work = [locate](const Task&) {
            return std::make_shared<Recording>(QFileInfo(locate()).absoluteFilePath());
        };
        opening.start({}, work, [this, labelPath, then](const std::shared_ptr<Recording>& opened) {
            if (self.mayLeaveRecording()) {
                adopt(opened, labelPath);
                if (then) {
                    then();
                }
            }
        });
    }

    void adopt(const std::shared_ptr<Recording>& opened, const QString& labelPath) {
        recording = opened;
        pendingAudition.reset();
        loading.start(
            Session::tr("Opening %1").arg(QFileInfo(opened->path()).fileName()),
            [opened](const Task& task) { opened->load(task); }, [this] { finishLoading(); });
        hearing.setRecording(nullptr);
        transport.setRecording(recording);
        axis.select({});
        axis.setDuration(recording->seconds());
        axis.showAll();
        store.open(recording->path(), labelPath);
        emit self.recordingChanged();
    }

    void grow() {
        if (recording->seconds() != axis.durationSeconds()) {
            axis.setDuration(recording->seconds());
        }
        if (pendingAudition && recording->loadedLength() > (*pendingAudition + 1) * recording->info().rateHz) {
            transport.audition(*std::exchange(pendingAudition, {}));
        }
        emit self.recordingGrew();
    }

    void finishLoading() {
        grow();
        if (pendingAudition) {
            transport.audition(*std::exchange(pendingAudition, {}));
        }
        hearing.setRecording(recording);
        emit self.recordingLoaded();
    }

    void sendClicks() {
        Onsets sounded;
        std::ranges::copy_if(document.hits(), std::back_inserter(sounded),
                             [this](const Hit& hit) { return document.isSounded(hit); });
        transport.setClicks(sounded);
    }

    void show(double seconds, bool audition) {
        const double half = std::min(axis.view().seconds(), closeUpSeconds) / 2;
        axis.setView({seconds - half, seconds + half});
        transport.seek(seconds);
        if (audition && recording->isLoaded()) {
            transport.audition(seconds);
        } else if (audition) {
            pendingAudition = seconds;
        }
    }

    Session& self;
    Jobs jobs;
    TimeAxis axis;
    Transport transport;
    Networks networks;
    Hearing hearing{jobs, networks};
    Document document;
    DocumentStore store{document};
    RecordingPtr recording;
    Job opening{jobs, JobPriority::Interactive};
    Job loading{jobs, JobPriority::Interactive};
    QTimer growthTimer;
    QTimer clickTimer;
    std::optional<double> pendingAudition;
    std::vector<std::pair<QPointer<QObject>, std::function<bool()>>> guards;
};

Session::Session(std::unique_ptr<AudioOutput> output, QObject* parent)
    : QObject(parent), m_state(std::make_unique<State>(*this, std::move(output))) {
    State& state = *m_state;
    connect(&state.jobs, &Jobs::failed, this, [this](const QString& message) { report(Severity::Failure, message); });
    connect(&state.transport, &Transport::failed, this,
            [this](const QString& message) { report(Severity::Warning, message); });

    connect(&state.growthTimer, &QTimer::timeout, this, [&state] { state.grow(); });
    connect(&state.loading, &Job::runningChanged, this,
            [&state](bool running) { running ? state.growthTimer.start(growthIntervalMs) : state.growthTimer.stop(); });
    connect(&state.loading, &Job::cancelled, this, [this] {
        report(Severity::Warning,
               tr("Only a part of the recording was loaded. Open it again to see and hear the rest."));
    });

    state.clickTimer.setSingleShot(true);
    connect(&state.clickTimer, &QTimer::timeout, this, [&state] { state.sendClicks(); });
    connect(&state.document, &Document::changed, this, [&state](Document::Parts parts) {
        if (parts.testFlag(Document::ResetPart)) {
            state.sendClicks();
        } else if (parts.testFlag(Document::OnsetsPart) && !state.clickTimer.isActive()) {
            state.clickTimer.start(clickDelayMs);
        }
    });
}

Session::~Session() {
    // Shared parts use the jobs and the transport, so they go first, newest first.
    while (!children().isEmpty()) {
        delete children().last();
    }
}

Jobs& Session::jobs() const {
    return m_state->jobs;
}

TimeAxis& Session::timeAxis() const {
    return m_state->axis;
}

Transport& Session::transport() const {
    return m_state->transport;
}

Networks& Session::networks() const {
    return m_state->networks;
}

Hearing& Session::hearing() const {
    return m_state->hearing;
}

Document& Session::document() const {
    return m_state->document;
}

DocumentStore& Session::documentStore() const {
    return m_state->store;
}

RecordingPtr Session::recording() const {
    return m_state->recording;
}

void Session::openRecording(const QString& audioPath, const QString& labelPath) {
    m_state->open([audioPath] { return audioPath; }, labelPath, {});
}

void Session::showAt(const QString& audioPath, double seconds, bool audition) {
    const auto show = [this, seconds, audition] { m_state->show(seconds, audition); };
    if (recording() && QFileInfo(recording()->path()) == QFileInfo(audioPath)) {
        m_state->opening.cancel();
        show();
    } else {
        m_state->open([audioPath] { return audioPath; }, {}, show);
    }
}

void Session::openDemo() {
    m_state->open(writeDemo, {}, {});
}

void Session::addLeaveGuard(QObject* owner, std::function<bool()> mayLeave) {
    m_state->guards.emplace_back(owner, std::move(mayLeave));
}

bool Session::mayLeaveRecording() {
    const auto guards = m_state->guards; // A guard's dialog runs the event loop, during which others may be added.
    return std::ranges::all_of(guards, [](const auto& guard) { return !guard.first || guard.second(); });
}

bool Session::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        report(Severity::Failure, error.message());
        return false;
    }
}

void Session::report(Severity severity, const QString& message) {
    emit reported(severity, message);
}

} // namespace flamlab
