#pragma once

#include "models/results/sheet.h"

#include <QTableView>

namespace flamlab {

/// Shows a Sheet. A click on a number, or Enter, asks for the hits behind it.
class SheetView : public QTableView {
    Q_OBJECT

public:
    explicit SheetView(const QString& accessibleName, QWidget* parent = nullptr);

    [[nodiscard]] const Sheet& sheet() const { return m_model->sheet(); }
    void setSheet(Sheet sheet);

signals:
    void queried(const flamlab::HitQuery& query);

protected:
    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void ask(const QModelIndex& index);
    void fitColumns();

    SheetModel* m_model;
};

} // namespace flamlab
