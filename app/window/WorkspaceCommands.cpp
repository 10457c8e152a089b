#include "app/window/WorkspaceCommands.h"

#include "app/canvas/BoardView.h"
#include "app/document/SimulationController.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

#include <QUndoGroup>

namespace chromalife {

WorkspaceCommands::WorkspaceCommands(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_stacks(new QUndoGroup(this)) {
    addUndoCommands(actions);
    actions.add({"run.stop", Menu::Run, tr("Stop or Cancel"), {Qt::Key_Escape}}, [this] { escape(); });
    actions.add(
        {"window.nextTab", Menu::Window, tr("&Next Tab"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}},
        [this] { switchTab(1); });
    actions.add({"window.previousTab",
                 Menu::Window,
                 tr("&Previous Tab"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
                [this] { switchTab(-1); });
    actions.add({"window.focus", Menu::Window, tr("Move the &Focus"), {Qt::Key_F6}}, [this] { moveFocus(); });
}

void WorkspaceCommands::addUndoCommands(ActionRegistry& actions) {
    QList<QKeySequence> redoKeys = platformKeys(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    if (!redoKeys.contains(QKeySequence{Qt::CTRL | Qt::Key_Y})) {
        redoKeys.push_back(Qt::CTRL | Qt::Key_Y);
    }
    actions.adopt({"edit.undo", Menu::Edit, tr("&Undo"), platformKeys(QKeySequence::Undo), "undo"},
                  m_stacks->createUndoAction(this, tr("&Undo")));
    actions.adopt({"edit.redo", Menu::Edit, tr("&Redo"), redoKeys, "redo"},
                  m_stacks->createRedoAction(this, tr("&Redo")));
    m_workspace.followCurrent(this,
                              [this](Tab& tab, QObject* /*scope*/) { useUndoStack(&tab.document().undoStack()); });
}

void WorkspaceCommands::useUndoStack(QUndoStack* stack) {
    m_stacks->addStack(stack);
    m_stacks->setActiveStack(stack);
}

void WorkspaceCommands::escape() {
    Tab& tab = m_workspace.current();
    tab.view().setFocus();
    if (!tab.view().cancel()) {
        const bool wasRunning = !tab.controller().isIdle();
        tab.controller().stop();
        Q_EMIT stopped(wasRunning);
    }
}

/// Between the board, where Tab steps, and the controls, among which Tab moves.
void WorkspaceCommands::moveFocus() {
    QWidget* board = &m_workspace.current().view();
    QWidget* next = board->hasFocus() ? board->nextInFocusChain() : board;
    const auto isControl = [board](const QWidget& widget) {
        return widget.isVisible() && widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 &&
               widget.window() == board->window() && !board->isAncestorOf(&widget);
    };
    while (next != board && !isControl(*next)) {
        next = next->nextInFocusChain();
    }
    next->setFocus(Qt::TabFocusReason);
}

void WorkspaceCommands::switchTab(int distance) {
    const auto& tabs = m_workspace.tabs();
    const auto index = m_workspace.indexOf(m_workspace.current());
    m_workspace.setCurrent(*tabs[(index + distance + std::ssize(tabs)) % std::ssize(tabs)]);
}

} // namespace chromalife
