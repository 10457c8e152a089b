#pragma once

#include <QSplitter>

#include "app/window/Layout.h"

namespace chromalife {

class ActionRegistry;
class ChartPanel;
class PanelTabs;
class Workspace;

/// The board with the chart below it and the side panel beside it, and the commands that show and hide those.
class Panels : public QSplitter {
    Q_OBJECT

public:
    Panels(QWidget* board, Workspace& workspace, ActionRegistry& actions);

    const Layout& arrangement() const { return m_layout; }
    void arrange(const Layout& layout);
    /// Hides the panels without changing the arrangement.
    void setBoardAlone(bool isAlone);

Q_SIGNALS:
    /// A panel was asked for while the board was alone.
    void panelWanted();

private:
    void addPanel(QWidget* panel, const QString& id, const QString& title, const QString& icon);
    void addSwitch(const QString& id, const QString& text, bool Layout::* part);
    void change(const std::function<void(Layout&)>& edit);
    void showChecks();

    ActionRegistry& m_actions;
    Layout m_layout;
    bool m_isBoardAlone = false;
    QSplitter* m_column;
    ChartPanel* m_chart;
    QWidget* m_side;
    QWidget* m_colors;
    PanelTabs* m_tabs;
    QList<QWidget*> m_panels;
};

} // namespace chromalife
