#pragma once

#include <QWidget>

class QLineEdit;

namespace flamlab {

/// A folder's path, typed or chosen.
class FolderField : public QWidget {
    Q_OBJECT

public:
    explicit FolderField(const QString& accessibleName, const QString& placeholder = {}, QWidget* parent = nullptr);

    [[nodiscard]] QString path() const;
    void setPath(const QString& path);

signals:
    /// By the user.
    void edited();

private:
    QLineEdit* m_text;
};

} // namespace flamlab
