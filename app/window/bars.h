#pragma once

class QMenuBar;
class QStatusBar;
class QTabBar;
class QWidget;

namespace flamlab {

class Actions;
class Session;

/// Menus, workspace tabs, the choice of model and the command search. It needs the window's actions.
QWidget* makeTopBar(Session& session, Actions& actions, QMenuBar* menus, QTabBar* tabs);
/// Play controls, the time, speed, clicks and zoom. It needs the actions of TimelineCommands.
QWidget* makeTransportBar(Session& session, Actions& actions);
/// Messages, the running jobs with their progress and cancel buttons, and the recording's format.
QStatusBar* makeStatusBar(Session& session);

} // namespace flamlab
