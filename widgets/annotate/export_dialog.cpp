#include "widgets/annotate/export_dialog.h"

#include "core/base/error.h"
#include "models/settings.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace flamlab {

ExportDialog::ExportDialog(LabelExport base, bool wholeFolder, QWidget* parent)
    : FormDialog(tr("Export labels"), tr("Export"), parent), m_base(std::move(base)), m_scope(new QComboBox),
      m_format(new QComboBox), m_folder(new QLineEdit(QDir::toNativeSeparators(m_base.folder))),
      m_originalLabels(new QCheckBox(tr("Write the original labels instead of the classes"))),
      m_withPredictions(new QCheckBox(tr("Include predictions that nobody has accepted"))),
      m_withUnfinished(new QCheckBox(tr("Include unfinished recordings, in a subfolder"))),
      m_outcome(makeLabel({}, TextRole::Muted)) {
    setMinimumWidth(520);
    m_scope->addItem(tr("This recording"));
    if (const auto count = static_cast<int>(m_base.recordings.size()); count > 1) {
        m_scope->addItem(tr("All %n recording(s) of the folder", nullptr, count));
        m_scope->setCurrentIndex(wholeFolder ? 1 : 0);
    }
    for (const LabelFormat& format : labelFormats()) {
        m_format->addItem(tr("%1 (.%2)").arg(format.name, format.suffix), format.id);
    }
    m_format->setObjectName("format");
    m_format->setCurrentIndex(std::max(m_format->findData(settings::exportFormatId.get()), 0));
    m_folder->setAccessibleName(tr("Into the folder"));
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString start = QDir(request().folder).exists() ? request().folder : QFileInfo(request().folder).path();
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Export into"), start); !path.isEmpty()) {
            m_folder->setText(QDir::toNativeSeparators(path));
        }
    });
    auto* place = new QHBoxLayout;
    place->addWidget(m_folder, 1);
    place->addWidget(choose);
    m_outcome->setWordWrap(true);

    form().addRow(tr("Labels of"), m_scope);
    form().addRow(tr("Format"), m_format);
    form().addRow(tr("Into the folder"), place);
    form().addRow(QString(), m_originalLabels);
    form().addRow(QString(), m_withPredictions);
    form().addRow(QString(), m_withUnfinished);
    form().addRow(QString(), m_outcome);
    m_format->setFocus();

    connect(m_scope, &QComboBox::currentIndexChanged, this, &ExportDialog::describe);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::describe);
    connect(m_withUnfinished, &QCheckBox::toggled, this, &ExportDialog::describe);
    connect(m_withPredictions, &QCheckBox::toggled, this, [this](bool isOn) {
        // Only unfinished recordings have any.
        m_withUnfinished->setChecked(isOn || m_withUnfinished->isChecked());
        describe();
    });
    onAccept([this] {
        if (m_folder->text().trimmed().isEmpty()) {
            throw Error(tr("Choose a folder to export into."));
        }
        if (request().format.isChart && m_scope->currentIndex() == 0 &&
            m_base.openAnnotation.beats.seconds.size() < 2) {
            throw Error(tr("A chart needs a beat grid. Tap or import the beats first."));
        }
        settings::exportFormatId.set(m_format->currentData().toString());
    });
    describe();
}

LabelExport ExportDialog::request() const {
    LabelExport request = m_base;
    if (m_scope->currentIndex() == 0) {
        request.recordings = {{stemOf(m_base.openAudioPath), m_base.openAudioPath}};
    }
    request.folder =
        QFileInfo(m_base.openAudioPath).dir().absoluteFilePath(QDir::fromNativeSeparators(m_folder->text()));
    request.format = labelFormats()[m_format->currentIndex()];
    request.originalLabels = m_originalLabels->isChecked();
    request.withPredictions = m_withPredictions->isChecked();
    request.withUnfinished = m_withUnfinished->isChecked();
    return request;
}

void ExportDialog::describe() {
    const LabelExport chosen = request();
    m_withUnfinished->setEnabled(chosen.recordings.size() > 1);
    if (chosen.recordings.size() > 1) {
        m_outcome->setText(chosen.withUnfinished
                               ? tr("Writes one file for each recording that has labels.")
                               : tr("Writes one file for each recording that has labels, except those in progress."));
        return;
    }
    Annotation written = chosen.openAnnotation;
    if (chosen.withPredictions) {
        written.onsets.append_range(std::exchange(written.predictions, {}));
    }
    m_outcome->setText(tr("Writes %n onset(s) to %1.", nullptr, static_cast<int>(written.onsets.size()))
                           .arg(QFileInfo(chosen.pathFor(chosen.recordings.front())).fileName()) +
                       ' ' + describeUnfinished(written));
}

} // namespace flamlab
