#pragma once

class QMenuBar;
class QToolBar;

// The menus and tool bars, laid out from the registered commands.
namespace chromalife {

class ActionRegistry;
class Workspace;

void fillMenuBar(QMenuBar& bar, const ActionRegistry& actions);
QToolBar* makeMainBar(Workspace& workspace, ActionRegistry& actions);
/// The painting and selecting tools.
QToolBar* makeToolBox(const ActionRegistry& actions);

} // namespace chromalife
