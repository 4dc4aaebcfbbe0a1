#include "app/window/welcome_view.h"

#include "app/window/actions.h"
#include "models/settings.h"
#include "widgets/empty_state.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace flamlab {
namespace {

constexpr int shownRecentCount = 5;
constexpr int recentWidth = 440;

} // namespace

WelcomeView::WelcomeView(Actions& actions) {
    auto* invitation =
        new EmptyState(Icon::Logo, tr("Welcome to Flamlab"),
                       tr("Find the drum hits in a recording, correct them by ear, and train networks on "
                          "the result. Drop a song, a video or a folder anywhere in this window."));
    const auto offer = [&](const QString& text, const char* id) {
        return invitation->addButton(text, [action = actions.find(id)] { action->trigger(); });
    };
    setFocusProxy(offer(tr("Try the demo song"), "file.demo"));
    offer(tr("Open a recording…"), "file.open");
    offer(tr("Open a folder…"), "file.openFolder");

    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    column->addStretch(20);
    column->addWidget(invitation);
    addRecentPaths(*column);
    column->addStretch(30);
    const auto keyOf = [&](const char* id) { return actions.find(id)->shortcut().toString(QKeySequence::NativeText); };
    column->addWidget(
        makeLabel(tr("%1 finds any command, and %2 lists the keys.").arg(keyOf("help.search"), keyOf("help.keys")),
                  TextRole::Muted),
        0, Qt::AlignHCenter);
    column->addSpacing(12);
}

void WelcomeView::addRecentPaths(QBoxLayout& column) {
    const QStringList paths = settings::recentPaths.get().mid(0, shownRecentCount);
    if (paths.isEmpty()) {
        return;
    }
    QLabel* heading = makeLabel(tr("Recent"), TextRole::Section);
    heading->setFixedWidth(recentWidth);
    heading->setContentsMargins(6, 28, 0, 4);
    column.addWidget(heading, 0, Qt::AlignHCenter);
    for (const QString& path : paths) {
        auto* button = new QToolButton;
        const QString name = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideLeft, recentWidth - 50);
        button->setText(' ' + QString(name).replace('&', "&&"));
        button->setIcon(icon(QFileInfo(path).suffix().isEmpty() ? Icon::Open : Icon::Waveform));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setFixedWidth(recentWidth);
        connect(button, &QToolButton::clicked, this, [this, path] { emit pathChosen(path); });
        column.addWidget(button, 0, Qt::AlignHCenter);
    }
}

} // namespace flamlab
