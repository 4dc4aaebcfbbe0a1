#pragma once

#include "core/study/report.h"
#include "core/study/robustness.h"
#include "models/jobs.h"
#include "models/results/hit_query.h"

#include <QTimer>

namespace flamlab {

class Session;

/// What networks are scored on.
struct Subject {
    enum class Kind { Song, Folder, Run, Study };

    Kind kind = Kind::Song;
    /// Empty for the open song.
    QString path;

    /// Tells a study's or a run's folder from one of recordings.
    static Subject ofFolder(const QString& folder);
    bool operator==(const Subject&) const = default;
};

/// How the session's network, and another to compare it with, fare on a subject; in a study, two of its conditions. All
/// the work is done in the background, and only while the results are on show. Get it from Session::shared.
class Results : public QObject {
    Q_OBJECT

public:
    explicit Results(Session& session);

    void setActive(bool active);
    [[nodiscard]] const Subject& subject() const { return m_subject; }
    /// Choosing the same one reads it again.
    void setSubject(const Subject& subject);
    /// Of the network that the session's is compared with; empty for none.
    [[nodiscard]] const QString& rivalPath() const { return m_rivalPath; }
    void setRivalPath(const QString& path);

    [[nodiscard]] bool isWorking() const {
        return m_assessing.isRunning() || m_judging.isRunning() || m_delay.isActive();
    }
    /// Why there is no result; empty if nothing failed.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] const JudgementPair& judgements() const { return m_judgements; }

    void setThreshold(int side, const QString& drum, float threshold);
    void resetThresholds();

    /// Null outside a study.
    [[nodiscard]] const StudyReport* report() const { return m_report.get(); }
    [[nodiscard]] const ReportTable* table() const;
    void setTable(std::size_t index);
    /// The condition that the first judgement is of. The second is of the table's baseline.
    [[nodiscard]] const QString& condition() const { return m_condition; }

    /// They arrive one by one.
    [[nodiscard]] const std::vector<RobustnessPoint>& robustness() const { return m_robustness; }
    [[nodiscard]] bool isMeasuringRobustness() const { return m_measuring.isRunning(); }
    void measureRobustness(const AugmentRanges& ranges);

    [[nodiscard]] const HitQuery& query() const { return m_query; }
    void setQuery(const HitQuery& query);
    /// The judgements that the query is about.
    [[nodiscard]] JudgementPair queried() const;

signals:
    /// The subject, the networks, the study or the judgements.
    void changed();
    void robustnessChanged();
    /// Also when the judgements that it is about change.
    void queryChanged();

private:
    using Assessments = std::array<std::shared_ptr<const Assessment>, 2>;
    /// By the network's path.
    using Heard = std::map<QString, std::shared_ptr<const Activations>>;

    [[nodiscard]] QStringList networkPaths() const;
    void invalidate();
    void schedule();
    void assess();
    void assessSong();
    void assessCondition();
    void adopt(const Assessments& assessments);
    void rejudge();
    void dropRobustness();

    Session& m_session;
    Subject m_subject;
    QString m_networkPath;
    QString m_rivalPath;
    bool m_active = false;
    bool m_stale = true;
    QString m_failure;
    Heard m_heardInSong;
    Assessments m_assessments;
    std::array<Thresholds, 2> m_thresholds;
    JudgementPair m_judgements;
    std::shared_ptr<const StudyReport> m_report;
    std::size_t m_table = 0;
    QString m_condition;
    std::vector<RobustnessPoint> m_robustness;
    HitQuery m_query;
    QTimer m_delay;
    Job m_assessing;
    Job m_judging;
    Job m_measuring;
};

} // namespace flamlab
