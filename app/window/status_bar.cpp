#include "app/window/bars.h"
#include "models/jobs.h"
#include "models/session.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

namespace flamlab {
namespace {

constexpr int messageMs = 8000;
/// Also keeps quick jobs from flickering past.
constexpr int refreshDelayMs = 120;
constexpr std::size_t shownJobCount = 3;
constexpr int progressSteps = 1000;
constexpr int longestTitlePixels = 240;

class JobView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(flamlab::JobView)

public:
    explicit JobView(Jobs& jobs) {
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
        m_progress->setTextVisible(false);
        m_progress->setFixedSize(90, 6);
        m_cancel->setIcon(icon(Icon::Close));
        m_cancel->setAutoRaise(true);
        m_cancel->setFixedSize(20, 20);
        m_cancel->setToolTip(tr("Cancel"));
        connect(m_cancel, &QToolButton::clicked, this, [this, &jobs] { jobs.cancel(m_id); });
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 8, 0);
        row->addWidget(m_title);
        row->addWidget(m_progress);
        row->addWidget(m_cancel);
    }

    void display(const JobStatus& status) {
        m_id = status.id;
        m_title->setText(m_title->fontMetrics().elidedText(status.title, Qt::ElideMiddle, longestTitlePixels));
        m_progress->setAccessibleName(status.title);
        m_progress->setMaximum(status.fraction < 0 ? 0 : progressSteps);
        m_progress->setValue(qRound(status.fraction * progressSteps));
        m_cancel->setAccessibleName(tr("Cancel: %1").arg(status.title));
    }

private:
    int m_id = 0;
    QLabel* m_title = makeLabel({}, TextRole::Muted);
    QProgressBar* m_progress = new QProgressBar;
    QToolButton* m_cancel = new QToolButton;
};

class StatusBar : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(flamlab::StatusBar)

public:
    explicit StatusBar(Session& session) {
        setSizeGripEnabled(false);
        setFont(themeFont(TextRole::Muted));
        setFixedHeight(26);
        for (std::size_t index = 0; index < shownJobCount; ++index) {
            addPermanentWidget(m_views.emplace_back(new JobView(session.jobs())));
            m_views.back()->hide();
        }
        m_format->setContentsMargins(0, 0, 8, 0);
        addPermanentWidget(m_format);

        m_refresh.setSingleShot(true);
        m_refresh.callOnTimeout(this, [this, &session] { showJobs(session.jobs().statuses()); });
        connect(&session.jobs(), &Jobs::changed, this, [this, &session] {
            if (session.jobs().isIdle()) {
                showJobs({});
            } else if (!m_refresh.isActive()) {
                m_refresh.start(refreshDelayMs);
            }
        });
        connect(&session, &Session::recordingChanged, this, [this, &session] { showFormat(*session.recording()); });
        connect(&session, &Session::reported, this, [this](Severity severity, const QString& message) {
            if (severity == Severity::Information) {
                showMessage(message, messageMs);
            }
        });
    }

private:
    void showJobs(const std::vector<JobStatus>& statuses) {
        for (std::size_t index = 0; index < m_views.size(); ++index) {
            if (index < statuses.size()) {
                m_views[index]->display(statuses[index]);
            }
            m_views[index]->setVisible(index < statuses.size());
        }
    }

    void showFormat(const Recording& recording) {
        const AudioInfo info = recording.info();
        const QString channels = info.channels == 1   ? tr("mono")
                                 : info.channels == 2 ? tr("stereo")
                                                      : tr("%n channels", nullptr, info.channels);
        const QString name =
            fontMetrics().elidedText(QFileInfo(recording.path()).fileName(), Qt::ElideMiddle, longestTitlePixels);
        m_format->setText(QStringList{name, tr("%L1 kHz").arg(info.rateHz / 1000.0), channels}.join("  ·  "));
        m_format->setToolTip(plainToolTip(recording.path()));
    }

    std::vector<JobView*> m_views;
    QLabel* m_format = makeLabel({}, TextRole::Muted);
    QTimer m_refresh;
};

} // namespace

QStatusBar* makeStatusBar(Session& session) {
    return new StatusBar(session);
}

} // namespace flamlab
