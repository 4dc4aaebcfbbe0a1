#pragma once

#include "core/labels/label_export.h"
#include "widgets/annotate/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace flamlab {

/// Asks what to export, in which format and where. It remembers the format.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `base` names the open recording and lists those of its folder.
    ExportDialog(LabelExport base, bool wholeFolder, QWidget* parent);

    [[nodiscard]] LabelExport request() const;

private:
    void describe();

    LabelExport m_base;
    QComboBox* m_scope;
    QComboBox* m_format;
    QLineEdit* m_folder;
    QCheckBox* m_originalLabels;
    QCheckBox* m_withPredictions;
    QCheckBox* m_withUnfinished;
    QLabel* m_outcome;
};

} // namespace flamlab
