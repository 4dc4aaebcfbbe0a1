#include "models/results/results.h"

#include "core/labels/annotation.h"
#include "core/labels/recordings.h"
#include "core/learn/network.h"
#include "models/annotate/document.h"
#include "models/annotate/document_store.h"
#include "models/hearing.h"
#include "models/networks.h"
#include "models/session.h"
#include "models/train/data_folders.h"

#include <QFileInfo>

namespace flamlab {
namespace {

TestTrack trackOfSong(const Recording& recording, const Annotation& annotation) {
    GroundTruth truth = groundTruthOf(annotation);
    TestTrack track{QFileInfo(recording.path()).completeBaseName(), recording.path(), std::move(truth.onsets)};
    track.spans = truth.onlyCheckedSpans ? truth.checkedSpans : std::vector<TimeSpan>{{0, recording.seconds()}};
    return track;
}

Assessment assessHeard(const TestTrack& track, const std::shared_ptr<const Activations>& activations,
                       const QString& networkPath, const Task& task) {
    Assessment assessment{.tracks = {hearTrack(track, *activations, networkPath)}};
    assessment.tracks.front().activations = activations;
    std::ranges::transform(*activations, std::back_inserter(assessment.drums), &DrumActivation::drum);
    const double scoredSeconds = totalSeconds(track.spans);
    if (scoredSeconds > 0 && !activations->empty() &&
        (scoredSeconds + 0.1) * framesPerSecond < std::ssize(activations->front().probability)) {
        assessment.notices << Text::tr("%1 is unfinished, so only its checked passages are scored").arg(track.name);
    }
    assessment.noteTrainingTracks();
    assessment.traceCurves(task);
    return assessment;
}

const ReportRow* rowOf(const ReportTable& table, const QString& condition) {
    const auto found = std::ranges::find(table.rows, condition, &ReportRow::condition);
    return found == table.rows.end() || found->runs.empty() ? nullptr : &*found;
}

} // namespace

Subject Subject::ofFolder(const QString& folder) {
    return {isStudyFolder(folder) ? Kind::Study : RunFolder(folder).isStarted() ? Kind::Run : Kind::Folder, folder};
}

Results::Results(Session& session)
    : m_session(session), m_assessing(session.jobs()), m_judging(session.jobs(), JobPriority::Interactive),
      m_measuring(session.jobs()) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Results::assess);
    const auto fail = [this](const QString& message) {
        m_failure = message;
        emit changed();
    };
    connect(&m_assessing, &Job::failed, this, fail);
    connect(&m_assessing, &Job::cancelled, this, [fail] { fail(tr("The evaluation was cancelled.")); });
    connect(&m_measuring, &Job::runningChanged, this, &Results::robustnessChanged);

    const auto followNetwork = [this] {
        const Networks& networks = m_session.networks();
        const QString path = networks.currentIndex() < 0 ? QString() : networks.entries()[networks.currentIndex()].path;
        if (std::exchange(m_networkPath, path) != path && m_subject.kind != Subject::Kind::Study) {
            invalidate();
        }
    };
    connect(&session.networks(), &Networks::listChanged, this, followNetwork);
    followNetwork();
    connect(&session, &Session::recordingChanged, this, [this] {
        m_heardInSong.clear();
        if (m_subject.kind == Subject::Kind::Song) {
            invalidate();
        }
    });
    const auto followSong = [this] {
        if (m_subject.kind == Subject::Kind::Song) {
            schedule();
        }
    };
    connect(&session, &Session::recordingLoaded, this, followSong);
    connect(&session.hearing(), &Hearing::listeningChanged, this, followSong);
    connect(&session.documentStore(), &DocumentStore::loaded, this, followSong);
    connect(&session.document(), &Document::changed, this, [followSong](Document::Parts parts) {
        if (parts != Document::SelectionPart) {
            followSong();
        }
    });
}

void Results::setActive(bool active) {
    m_active = active;
    if (m_stale) {
        schedule();
    }
}

void Results::setSubject(const Subject& subject) {
    m_subject = subject;
    m_heardInSong.clear(); // A model may have been trained anew.
    m_table = 0;
    m_condition.clear();
    invalidate();
}

void Results::setRivalPath(const QString& path) {
    if (std::exchange(m_rivalPath, path) != path) {
        invalidate();
    }
}

QStringList Results::networkPaths() const {
    return m_rivalPath.isEmpty() ? QStringList{m_networkPath} : QStringList{m_networkPath, m_rivalPath};
}

void Results::invalidate() {
    m_assessing.cancel();
    m_judging.cancel();
    m_assessments = {};
    m_judgements = {};
    m_thresholds = {};
    m_report.reset();
    m_query = {};
    schedule();
    emit queryChanged();
}

void Results::schedule() {
    m_stale = true;
    m_failure.clear();
    dropRobustness();
    if (m_active) {
        m_delay.start(0); // Changes come in bursts.
    }
    emit changed();
}

void Results::dropRobustness() {
    m_measuring.cancel();
    if (!m_robustness.empty()) {
        m_robustness.clear();
        m_query.point.reset();
        emit robustnessChanged();
        emit queryChanged();
    }
}

void Results::assess() {
    m_stale = false;
    if (m_subject.kind == Subject::Kind::Study) {
        m_assessing.start(
            tr("Reading the study"), [path = m_subject.path](const Task& task) { return gatherReport(path, task); },
            [this](StudyReport report) {
                m_report = std::make_shared<const StudyReport>(std::move(report));
                setTable(0);
            });
    } else if (!m_networkPath.isEmpty() && m_subject.kind == Subject::Kind::Song) {
        assessSong();
    } else if (!m_networkPath.isEmpty()) {
        const auto work = [subject = m_subject, paths = networkPaths(),
                           mapPath = DataFolders::chosenClassMapPath()](const Task& task) {
            const TestSet set = subject.kind == Subject::Kind::Run
                                    ? testSetOfRun(subject.path)
                                    : testSetOfFolder(subject.path, readClassMap(mapPath), task.silent());
            const auto count = static_cast<double>(paths.size());
            Assessments assessments;
            for (int side = 0; side < paths.size(); ++side) {
                assessments[side] = std::make_shared<const Assessment>(
                    assessNetwork(paths[side], set, task.slice(side / count, (side + 1) / count)));
            }
            return assessments;
        };
        m_assessing.start(tr("Evaluating on %1").arg(QFileInfo(m_subject.path).fileName()), work,
                          [this](const Assessments& assessments) { adopt(assessments); });
    }
    emit changed();
}

void Results::assessSong() {
    const RecordingPtr recording = m_session.recording();
    if (!recording || !recording->isLoaded() || m_session.documentStore().isLoading() ||
        m_session.hearing().isListening()) {
        return;
    }
    // Not an adapted network's, which no file holds and so nothing could explain.
    if (const auto heard = m_session.hearing().original().activations) {
        m_heardInSong[m_networkPath] = heard;
    }
    const auto work = [recording, annotation = m_session.document().annotation(), paths = networkPaths(),
                       known = m_heardInSong](const Task& task) {
        const TestTrack track = trackOfSong(*recording, annotation);
        std::pair<Assessments, Heard> result;
        for (int side = 0; side < paths.size(); ++side) {
            auto& heard = result.second[paths[side]];
            if (known.contains(paths[side])) {
                heard = known.at(paths[side]);
            } else {
                const Network network = Network::load(paths[side]);
                heard = std::make_shared<const Activations>(
                    network.activations(recording->frames(network.info().features), task));
            }
            result.first[side] = std::make_shared<const Assessment>(assessHeard(track, heard, paths[side], task));
        }
        return result;
    };
    m_assessing.start(tr("Evaluating on the open song"), work, [this](std::pair<Assessments, Heard> result) {
        m_heardInSong = std::move(result.second);
        adopt(result.first);
    });
}

const ReportTable* Results::table() const {
    return m_report && m_table < m_report->tables.size() ? &m_report->tables[m_table] : nullptr;
}

void Results::setTable(std::size_t index) {
    m_table = index;
    m_query = {};
    m_condition = table() != nullptr ? table()->baseline : QString();
    assessCondition();
}

void Results::assessCondition() {
    m_judging.cancel();
    m_judgements = {};
    m_assessments = {};
    if (table() != nullptr) {
        const auto work = [report = m_report, index = m_table, condition = m_condition](const Task& task) {
            const ReportTable& shown = report->tables[index];
            Assessments assessments;
            const std::array rows{rowOf(shown, condition),
                                  condition == shown.baseline ? nullptr : rowOf(shown, shown.baseline)};
            for (int side = 0; side < 2 && rows[side] != nullptr; ++side) {
                assessments[side] = std::make_shared<const Assessment>(
                    assessRow(*rows[side], shown.drums, task.slice(side / 2.0, (side + 1) / 2.0)));
            }
            return assessments;
        };
        m_assessing.start(tr("Reading the predictions"), work,
                          [this](const Assessments& assessments) { adopt(assessments); });
    }
    emit changed();
    emit queryChanged();
}

void Results::adopt(const Assessments& assessments) {
    m_assessments = assessments;
    m_failure.clear();
    if (assessments[0] && !assessments[0]->isLabelled()) {
        m_query.kind = HitKind::Heard;
    }
    rejudge();
}

void Results::rejudge() {
    const auto work = [assessments = m_assessments, thresholds = m_thresholds](const Task& task) {
        JudgementPair judgements;
        for (int side = 0; side < 2 && assessments[side]; ++side) {
            judgements[side] = std::make_shared<const Judgement>(judge(assessments[side], thresholds[side], task));
        }
        return judgements;
    };
    m_judging.start({}, work, [this](const JudgementPair& judgements) {
        m_judgements = judgements;
        emit changed();
        emit queryChanged();
    });
}

void Results::setThreshold(int side, const QString& drum, float threshold) {
    if (std::exchange(m_thresholds.at(side)[drum], threshold) != threshold) {
        dropRobustness();
        rejudge();
    }
}

void Results::resetThresholds() {
    m_thresholds = {};
    dropRobustness();
    rejudge();
}

void Results::measureRobustness(const AugmentRanges& ranges) {
    if (!m_assessments[0] || m_subject.kind == Subject::Kind::Study) {
        return;
    }
    dropRobustness();
    // `this` is only used on the GUI thread, by calls that are dropped once the job is stale.
    const auto work = [this, assessment = m_assessments[0], paths = networkPaths(), thresholds = m_thresholds,
                       ranges](const Task& task) {
        const RobustnessRequest request{paths,
                                        {thresholds.begin(), thresholds.end()},
                                        {assessment->tracks.begin(), assessment->tracks.end()},
                                        ranges};
        const auto onPoint = [this, &task](const RobustnessPoint& point) {
            Job::post(task, [this, point] {
                m_robustness.push_back(point);
                emit robustnessChanged();
            });
        };
        flamlab::measureRobustness(request, onPoint, task);
    };
    m_measuring.start(tr("Scoring transformed sound"), work, [] {});
}

void Results::setQuery(const HitQuery& query) {
    m_query = query;
    if (!query.condition.isEmpty() && query.condition != m_condition) {
        m_condition = query.condition;
        assessCondition();
    } else {
        emit queryChanged();
    }
}

JudgementPair Results::queried() const {
    if (!m_query.point) {
        return m_judgements;
    }
    JudgementPair judgements;
    for (std::size_t side = 0; const Judgement& judgement : m_robustness.at(*m_query.point).judgements) {
        judgements.at(side++) = std::make_shared<const Judgement>(judgement);
    }
    return judgements;
}

} // namespace flamlab
