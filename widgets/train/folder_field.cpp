#include "widgets/train/folder_field.h"

#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QToolButton>

namespace flamlab {

FolderField::FolderField(const QString& accessibleName, const QString& placeholder, QWidget* parent)
    : QWidget(parent), m_text(new QLineEdit) {
    m_text->setAccessibleName(accessibleName);
    m_text->setPlaceholderText(placeholder);
    auto* browse = new QToolButton;
    browse->setIcon(icon(Icon::Open));
    browse->setAccessibleName(tr("Choose: %1").arg(accessibleName));
    browse->setToolTip(tr("Choose a folder"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_text);
    row->addWidget(browse);
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::editingFinished, this, &FolderField::edited);
    connect(browse, &QToolButton::clicked, this, [this, accessibleName] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, accessibleName, path()); !chosen.isEmpty()) {
            setPath(chosen);
            emit edited();
        }
    });
}

QString FolderField::path() const {
    return QDir::fromNativeSeparators(m_text->text().trimmed());
}

void FolderField::setPath(const QString& path) {
    m_text->setText(QDir::toNativeSeparators(path));
}

} // namespace flamlab
