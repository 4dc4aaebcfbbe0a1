#pragma once

#include <QWidget>

class QBoxLayout;

namespace flamlab {

class Actions;

/// What the window shows before a recording is open: the demo song, ways to open one, and recent files.
class WelcomeView : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeView(Actions& actions);

signals:
    void pathChosen(const QString& path);

private:
    void addRecentPaths(QBoxLayout& column);
};

} // namespace flamlab
