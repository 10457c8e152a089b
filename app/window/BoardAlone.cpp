#include "app/window/BoardAlone.h"

#include "app/help/Hints.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/window/Panels.h"
#include "app/window/TabStrip.h"
#include "app/workspace/Workspace.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace chromalife {

BoardAlone::BoardAlone(QMainWindow& window, Workspace& workspace, ActionRegistry& actions, Panels& panels)
    : m_window(window), m_workspace(workspace), m_panels(panels),
      m_toggle(actions.addToggle({"window.boardAlone", Menu::Window, tr("The &Board Alone"), {Qt::Key_F11}}, false,
                                 [this](bool isOn) { set(isOn); })) {
    connect(&panels, &Panels::panelWanted, this, [this] { set(false); });
}

QByteArray BoardAlone::usualGeometry() const {
    return m_geometry.isEmpty() ? m_window.saveGeometry() : m_geometry;
}

void BoardAlone::leave() {
    if (m_toggle->isChecked()) {
        set(false);
    }
}

void BoardAlone::set(bool isOn) {
    m_toggle->setChecked(isOn);
    m_geometry = isOn ? m_window.saveGeometry() : QByteArray{};
    if (isOn) {
        m_hidden = {m_window.menuBar(), m_window.statusBar(), m_window.findChild<TabStrip*>()->parentWidget()};
        for (QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
            m_hidden.push_back(bar);
        }
        if (auto* hints = m_window.findChild<Hints*>(); !hints->isHidden()) {
            m_hidden.push_back(hints);
        }
        const QString key = m_toggle->shortcut().toString(QKeySequence::NativeText);
        Q_EMIT m_workspace.document().notice(tr("%1 brings the menus and panels back.").arg(key));
    }
    for (QWidget* widget : std::as_const(m_hidden)) {
        widget->setVisible(!isOn);
    }
    m_panels.setBoardAlone(isOn);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, isOn));
}

} // namespace chromalife
