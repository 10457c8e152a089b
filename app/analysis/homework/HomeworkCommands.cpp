#include "app/analysis/homework/HomeworkCommands.h"

#include "app/analysis/homework/CheckWindow.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

HomeworkCommands::HomeworkCommands(Workspace& workspace, ActionRegistry& actions) : m_mainWindow(actions.window()) {
    actions.startGroup();
    actions.add({"workbench.checkProgram", Menu::Workbench, tr("Check M&y Program…")}, [this] { shownWindow(); });
    connect(&workspace, &Workspace::programLogOpened, this,
            [this](const QString& name, const std::string& content) { shownWindow().load(name, content); });
}

CheckWindow& HomeworkCommands::shownWindow() {
    if (!m_window) {
        m_window = new CheckWindow(&m_mainWindow);
    }
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
    return *m_window;
}

} // namespace chromalife
