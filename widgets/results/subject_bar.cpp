#include "widgets/results/subject_bar.h"

#include "models/networks.h"
#include "models/path_names.h"
#include "models/session.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QLabel>

namespace flamlab {
namespace {

constexpr int longestName = 260;

QString titleOf(const Subject& subject, const QStringList& paths) {
    QString name = QDir::toNativeSeparators(distinctEnding(subject.path, paths));
    switch (subject.kind) {
    case Subject::Kind::Song:
        return SubjectBar::tr("The open song");
    case Subject::Kind::Run:
        return SubjectBar::tr("Held out by %1").arg(name);
    case Subject::Kind::Study:
        return SubjectBar::tr("Study %1").arg(name);
    case Subject::Kind::Folder:
        break;
    }
    return name;
}

} // namespace

SubjectBar::SubjectBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_results(session.shared<Results>()), m_subject(new QComboBox),
      m_rival(new QComboBox), m_table(new QComboBox), m_first(makeLabel({})), m_versus(makeLabel({})),
      m_progress(makeLabel({}, TextRole::Muted)), m_row(new QHBoxLayout(this)) {
    m_row->setContentsMargins(12, 6, 8, 4);
    m_row->setSpacing(8);
    for (const auto& [box, name] : {std::pair(m_subject, tr("Score on")), std::pair(m_rival, tr("Compare with")),
                                    std::pair(m_table, tr("Table"))}) {
        box->setAccessibleName(name);
        box->setFixedWidth(230);
    }
    m_row->addWidget(makeLabel(tr("Score on"), TextRole::Muted));
    m_row->addWidget(m_subject);
    m_row->addWidget(m_table);
    m_row->addSpacing(12);
    m_row->addWidget(m_first);
    m_row->addSpacing(12);
    m_row->addWidget(m_versus);
    m_row->addWidget(m_rival);
    m_row->addSpacing(12);
    m_row->addWidget(m_progress, 1);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(m_subject, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(m_subjects)) {
            m_results.setSubject(m_subjects[index]);
        } else {
            refreshSubjects();
            emit folderWanted();
        }
    });
    connect(m_rival, &QComboBox::activated, this,
            [this] { m_results.setRivalPath(m_rival->currentData().toString()); });
    connect(m_table, &QComboBox::activated, &m_results, &Results::setTable);
    connect(&m_results, &Results::changed, this, &SubjectBar::refresh);
    connect(&session.networks(), &Networks::listChanged, this, &SubjectBar::refresh);
    refresh();
}

void SubjectBar::addTool(QWidget* tool) {
    m_row->addWidget(tool);
}

void SubjectBar::refresh() {
    refreshSubjects();
    const Networks& networks = m_session.networks();
    m_rival->clear();
    m_rival->addItem(tr("No other model"), QString());
    for (const NetworkEntry& entry : networks.entries()) {
        m_rival->addItem(icon(Icon::Network), entry.name, entry.path);
    }
    m_rival->setCurrentIndex(m_rival->findData(m_results.rivalPath()));
    const bool study = m_results.subject().kind == Subject::Kind::Study;
    const bool compared = !m_results.rivalPath().isEmpty();
    QString name = networks.currentIndex() < 0 ? tr("none") : networks.entries()[networks.currentIndex()].name;
    m_first->setText((compared ? tr("Model A: %1") : tr("Model: %1"))
                         .arg(fontMetrics().elidedText(name, Qt::ElideMiddle, longestName)));
    m_versus->setText(compared ? tr("Model B:") : tr("Compare with"));
    m_rival->setVisible(!study);
    m_table->setVisible(m_results.report() != nullptr && m_results.report()->tables.size() > 1);
    m_progress->clear();
    if (study) {
        refreshStudy();
    }
}

void SubjectBar::refreshSubjects() {
    if (std::ranges::find(m_subjects, m_results.subject()) == m_subjects.end()) {
        m_subjects.push_back(m_results.subject());
    }
    m_subject->clear();
    QStringList paths;
    std::ranges::transform(m_subjects, std::back_inserter(paths), &Subject::path);
    for (const Subject& subject : m_subjects) {
        m_subject->addItem(icon(subject.kind == Subject::Kind::Song ? Icon::Waveform : Icon::Table),
                           titleOf(subject, paths));
        m_subject->setItemData(m_subject->count() - 1, plainToolTip(QDir::toNativeSeparators(subject.path)),
                               Qt::ToolTipRole);
    }
    m_subject->addItem(icon(Icon::Open), tr("A folder, run or study…"));
    m_subject->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_subjects, m_results.subject()) - m_subjects.begin()));
}

void SubjectBar::refreshStudy() {
    const ReportTable* shown = m_results.table();
    const bool compared = shown != nullptr && m_results.condition() != shown->baseline;
    m_first->setText(shown == nullptr ? QString()
                                      : (compared ? tr("Model A: %1") : tr("Model: %1")).arg(m_results.condition()));
    m_versus->setText(compared ? tr("Model B: %1").arg(shown->baseline) : QString());
    m_table->clear();
    if (const StudyReport* report = m_results.report()) {
        for (const ReportTable& table : report->tables) {
            m_table->addItem(table.title);
            if (&table == shown) {
                m_table->setCurrentIndex(m_table->count() - 1);
            }
        }
        m_progress->setText(tr("Runs finished: %L1 of %L2").arg(report->finishedRuns).arg(report->plannedRuns));
    }
}

} // namespace flamlab
