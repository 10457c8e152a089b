#include "app/window/Docks.h"

#include "app/analysis/AnalysisPanel.h"
#include "app/edit/ColorPanel.h"
#include "app/edit/HistoryPanel.h"
#include "app/edit/view/MinimapPanel.h"
#include "app/library/LibraryPanel.h"
#include "app/playback/bookmarks/BookmarkPanel.h"
#include "app/playback/chart/ChartPanel.h"
#include "app/ui/actions/ActionRegistry.h"

#include <QChildEvent>
#include <QCoreApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QMouseEvent>
#include <QScreen>
#include <QTabBar>

#include <vector>

namespace chromalife {
namespace {

using Group = std::vector<QDockWidget*>;

QDockWidget* makeDock(QMainWindow& window, const QString& id, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    return dock;
}

void place(QMainWindow& window, const Group& group, Qt::DockWidgetArea area) {
    for (QDockWidget* dock : group) {
        window.addDockWidget(area, dock);
        if (dock != group.front()) {
            window.tabifyDockWidget(group.front(), dock);
        }
        dock->show();
    }
    group.front()->raise();
}

void arrange(QMainWindow& window, const Group& upper, const Group& lower, const Group& bottom) {
    place(window, upper, Qt::RightDockWidgetArea);
    place(window, lower, Qt::RightDockWidgetArea);
    place(window, bottom, Qt::BottomDockWidgetArea);
    window.resizeDocks({lower.front()}, {300}, Qt::Horizontal);
    // On a low screen the board needs the room more than the chart does.
    const int chartHeight = std::min(180, window.screen()->availableSize().height() / 5);
    window.resizeDocks({upper.front(), lower.front(), bottom.front()}, {200, 560, chartHeight}, Qt::Vertical);
}

/// Qt's own toggle counts a dock behind another's tab as shown, and would close it unseen.
void addToggleFor(QDockWidget& dock, ActionRegistry& actions) {
    const Command command{"window." + dock.objectName(), Menu::Window, dock.windowTitle()};
    QAction* toggle = actions.addToggle(command, false, [&dock](bool isOn) {
        dock.setVisible(isOn);
        if (isOn) {
            dock.raise();
        }
    });
    QObject::connect(&dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
}

/// A dock or a separator that is being dragged holds on to parts of the layout.
void endDrags(QMainWindow& window) {
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->setFloating(dock->isFloating());
    }
    QMouseEvent release{QEvent::MouseButtonRelease, {}, {}, Qt::LeftButton, Qt::NoButton, Qt::NoModifier};
    QCoreApplication::sendEvent(&window, &release);
}

/// Qt 6.4 lays the window out anew in the middle of walking its tab bars, and then shows empty or freed ones.
void restoreWhileShown(QMainWindow& window, const QByteArray& state) {
    window.layout()->setEnabled(false);
    endDrags(window);
    window.restoreState(state);
    window.layout()->setEnabled(true);
    window.layout()->invalidate();
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, ActionRegistry& actions) {
    const Group upper{makeDock(window, "color", tr("Color"), new ColorPanel(workspace)),
                      makeDock(window, "minimap", tr("Minimap"), new MinimapPanel(workspace))};
    const Group lower{makeDock(window, "library", tr("Library"), new LibraryPanel(workspace, actions)),
                      makeDock(window, "analysis", tr("Analysis"), new AnalysisPanel(workspace, actions)),
                      makeDock(window, "history", tr("History"), new HistoryPanel(workspace)),
                      makeDock(window, "bookmarks", tr("Bookmarks"), new BookmarkPanel(workspace))};
    const Group bottom{makeDock(window, "chart", tr("Population"), new ChartPanel(workspace))};

    actions.startGroup();
    for (const Group& group : {upper, lower, bottom}) {
        for (QDockWidget* dock : group) {
            addToggleFor(*dock, actions);
        }
    }

    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    window.installEventFilter(this);
    arrange(window, upper, lower, bottom);

    actions.startGroup();
    actions.add({"window.reset", Menu::Window, tr("&Reset the Layout")},
                [&window, state = window.saveState()] { restoreWhileShown(window, state); });
}

/// Qt 6.4 crashes if a key closes or moves a dock while its tab is being dragged, so docks move by their titles only.
bool Docks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ChildPolished) {
        if (auto* bar = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child())) {
            bar->setMovable(false);
        }
    }
    return false;
}

} // namespace chromalife
