#include "core/base/error.h"
#include "core/labels/class_map.h"
#include "models/annotate/editor.h"
#include "widgets/annotate/edit_dialogs.h"
#include "widgets/annotate/form_dialog.h"
#include "widgets/theme/icons.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace flamlab {

namespace {

constexpr int labelRole = Qt::UserRole;
/// Such a file's labels are free text, which nobody sorts one by one.
constexpr int mostLabels = 2000;

class ClassMapDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(flamlab::ClassMapDialog)

public:
    ClassMapDialog(Document& document, QWidget* parent)
        : FormDialog(tr("Classes"), tr("Apply"), parent), m_map(document.classMap()),
          m_notation(notationOf(document.labels())) {
        for (const Hit& hit : document.hits()) {
            if (!hit.isPrediction() && m_counts.size() < mostLabels) {
                ++m_counts[hit.label.isEmpty() ? hit.drum : hit.label];
            }
        }
        addNote(tr("Choose labels, then their class. Type a new name to give them a lane of their own, such as open "
                   "hi-hats or ghost notes. The original labels are always kept."));
        m_labels->setAccessibleName(tr("Labels"));
        m_labels->setHeaderLabels({tr("Label"), tr("Onsets"), tr("Class")});
        m_labels->setRootIsDecorated(false);
        m_labels->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_labels->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_labels->setMinimumSize(480, 260);
        form().addRow(m_labels);

        m_class->setEditable(true);
        m_class->setInsertPolicy(QComboBox::NoInsert);
        m_class->setAccessibleName(tr("Class"));
        auto* row = new QHBoxLayout;
        row->addWidget(m_class, 1);
        addButton(*row, tr("Assign"), [this] { assign(); });
        addButton(*row, tr("Remove class"), [this] { m_map.removeDrum(chosenClass()); });
        form().addRow(row);

        auto* files = new QHBoxLayout;
        addButton(*files, tr("Load…"), [this] { load(); });
        addButton(*files, tr("Save as…"), [this] { save(); });
        addButton(*files, tr("Default map"), [this] { m_map = {}; });
        files->addStretch();
        form().addRow(files);

        connect(m_class, &QComboBox::activated, this, [this] { change([this] { assign(); }); });
        connect(m_labels, &QTreeWidget::itemSelectionChanged, this, &ClassMapDialog::showClass);
        onAccept([this, &document] {
            // A name that was typed but not yet assigned is still meant.
            if (m_class->lineEdit()->isModified()) {
                assign();
            }
            changeClassMap(document, m_map);
        });
        list();
        m_labels->setFocus();
    }

private:
    void addButton(QBoxLayout& row, const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, action] { change(action); });
        row.addWidget(button);
    }

    void change(const std::function<void()>& action) {
        if (attempt(action)) {
            list();
        }
    }

    [[nodiscard]] QString chosenClass() const {
        const int index = m_class->findText(m_class->currentText(), Qt::MatchFixedString);
        return index >= 0 ? m_class->itemData(index).toString() : m_class->currentText();
    }

    [[nodiscard]] QStringList chosenLabels() const {
        QStringList labels;
        for (const QTreeWidgetItem* item : m_labels->selectedItems()) {
            labels.append(item->data(0, labelRole).toString());
        }
        return labels;
    }

    void assign() {
        const QString drum = m_map.addDrum(chosenClass());
        for (const QString& label : chosenLabels()) {
            m_map.assign(label, drum);
        }
    }

    void load() {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Load a class map")); !path.isEmpty()) {
            m_map = readClassMap(path);
        }
    }

    void save() {
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Save the class map"), "classes.json");
            !path.isEmpty()) {
            writeClassMap(path, m_map);
        }
    }

    void list() {
        const QStringList chosen = chosenLabels();
        const QSignalBlocker quiet(m_labels);
        m_class->clear();
        QMap<QString, int> counts = m_counts;
        for (const QString& drum : m_map.drums()) {
            m_class->addItem(drumIcon(drum), drumDisplayName(drum), drum);
        }
        for (const QString& label : m_map.assignments().keys() + ClassMap().scoredDrums()) {
            counts.insert(label, counts.value(label));
        }
        m_labels->clear();
        for (const bool used : {true, false}) {
            for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry) {
                if ((entry.value() > 0) != used) {
                    continue;
                }
                const QString drum = m_map.drumFor(entry.key(), m_notation);
                auto* item =
                    new QTreeWidgetItem(m_labels, {entry.key(), used ? QLocale().toString(entry.value()) : QString(),
                                                   drumDisplayName(drum)});
                item->setData(0, labelRole, entry.key());
                item->setIcon(2, drumIcon(drum));
                item->setSelected(chosen.contains(entry.key()));
            }
        }
        showClass();
    }

    void showClass() {
        if (const QStringList labels = chosenLabels(); !labels.isEmpty()) {
            m_class->setCurrentIndex(m_class->findData(m_map.drumFor(labels.first(), m_notation)));
        }
    }

    ClassMap m_map;
    Notation m_notation;
    QMap<QString, int> m_counts;
    QTreeWidget* m_labels = new QTreeWidget;
    QComboBox* m_class = new QComboBox;
};

} // namespace

QDialog* makeClassMapDialog(Editor& editor, QWidget* parent) {
    return new ClassMapDialog(editor.document(), parent);
}

} // namespace flamlab
