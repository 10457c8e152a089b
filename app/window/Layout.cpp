#include "app/window/Layout.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

namespace chromalife {
namespace {

/// Only Qt can read its own state, so the docks are restored into a window that never shows.
Layout layoutOfDocks(const QByteArray& state, const QByteArray& geometry) {
    QMainWindow window;
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.setCentralWidget(new QWidget);
    QHash<QString, QDockWidget*> docks;
    const QStringList panels{"library", "analysis", "history", "bookmarks", "minimap"};
    for (const QString& name : panels + QStringList{"color", "chart"}) {
        docks[name] = new QDockWidget(&window);
        docks[name]->setObjectName(name);
        docks[name]->setAttribute(Qt::WA_DontShowOnScreen);
        docks[name]->setWidget(new QWidget);
        window.addDockWidget(Qt::RightDockWidgetArea, docks[name]);
    }
    window.restoreGeometry(geometry);
    if (!window.restoreState(state)) {
        return {};
    }
    window.show();
    // A dock behind another's tab is not hidden, but lies outside the window.
    const auto isInSight = [&](const QString& name) {
        return docks[name]->isVisible() && docks[name]->geometry().right() >= 0;
    };
    const auto front = std::ranges::find_if(panels, isInSight);
    Layout layout;
    layout.panel = front == panels.end() ? layout.panel : *front;
    layout.showsColors = docks["color"]->isVisible();
    layout.showsSidePanel = front != panels.end() || layout.showsColors;
    QDockWidget* side = docks[front == panels.end() ? "color" : *front];
    layout.isSidePanelOnLeft = window.dockWidgetArea(side) == Qt::LeftDockWidgetArea;
    const bool isAtASide = layout.isSidePanelOnLeft || window.dockWidgetArea(side) == Qt::RightDockWidgetArea;
    layout.sidePanelWidth = layout.showsSidePanel && isAtASide ? side->width() : 0;
    layout.showsChart = docks["chart"]->isVisible();
    const bool isChartBelow = window.dockWidgetArea(docks["chart"]) == Qt::BottomDockWidgetArea;
    layout.chartHeight = layout.showsChart && isChartBelow ? docks["chart"]->height() : 0;
    return layout;
}

} // namespace

Layout Layout::load() {
    const QSettings settings;
    if (!settings.contains("layout/panel")) {
        const QByteArray docks = settings.value("session/layout").toByteArray();
        return docks.isEmpty() ? Layout{} : layoutOfDocks(docks, settings.value("session/geometry").toByteArray());
    }
    return {.showsSidePanel = settings.value("layout/sidePanel", true).toBool(),
            .isSidePanelOnLeft = settings.value("layout/sidePanelOnLeft").toBool(),
            .sidePanelWidth = settings.value("layout/sidePanelWidth").toInt(),
            .showsColors = settings.value("layout/colors", true).toBool(),
            .panel = settings.value("layout/panel").toString(),
            .showsChart = settings.value("layout/chart", true).toBool(),
            .chartHeight = settings.value("layout/chartHeight").toInt()};
}

void Layout::save() const {
    QSettings settings;
    settings.remove("session/layout");
    settings.setValue("layout/sidePanel", showsSidePanel);
    settings.setValue("layout/sidePanelOnLeft", isSidePanelOnLeft);
    settings.setValue("layout/sidePanelWidth", sidePanelWidth);
    settings.setValue("layout/colors", showsColors);
    settings.setValue("layout/panel", panel);
    settings.setValue("layout/chart", showsChart);
    settings.setValue("layout/chartHeight", chartHeight);
}

} // namespace chromalife
