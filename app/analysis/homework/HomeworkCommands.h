#pragma once

#include <QObject>

namespace chromalife {

class ActionRegistry;
class CheckWindow;
class Workspace;

/// Shows the check of a student's program, on request and when a file of printed boards is opened.
class HomeworkCommands : public QObject {
    Q_OBJECT

public:
    HomeworkCommands(Workspace& workspace, ActionRegistry& actions);

private:
    CheckWindow& shownWindow();

    QWidget& m_mainWindow;
    CheckWindow* m_window = nullptr;
};

} // namespace chromalife
