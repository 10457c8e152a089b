#include "app/window/Panels.h"

#include "app/analysis/AnalysisPanel.h"
#include "app/edit/ColorPanel.h"
#include "app/edit/HistoryPanel.h"
#include "app/edit/view/MinimapPanel.h"
#include "app/library/LibraryPanel.h"
#include "app/playback/bookmarks/BookmarkPanel.h"
#include "app/playback/chart/ChartPanel.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/widgets/PanelTabs.h"

#include <QVBoxLayout>

namespace chromalife {
namespace {

constexpr int narrowestSidePanel = 252;

/// Gives `panel` that size or its least, and the rest to the other widget.
void resizeIn(QSplitter& splitter, QWidget& panel, int size) {
    const int whole = splitter.orientation() == Qt::Horizontal ? splitter.width() : splitter.height();
    const int wanted = std::clamp(size, 1, std::max(1, whole / 2));
    QList<int> sizes(2, whole - splitter.handleWidth() - wanted);
    sizes[splitter.indexOf(&panel)] = wanted;
    splitter.setSizes(sizes);
    splitter.setStretchFactor(splitter.indexOf(&panel), 0);
    splitter.setStretchFactor(1 - splitter.indexOf(&panel), 1);
}

} // namespace

Panels::Panels(QWidget* board, Workspace& workspace, ActionRegistry& actions)
    : m_actions(actions), m_column(new QSplitter(Qt::Vertical)), m_chart(new ChartPanel(workspace)),
      m_side(new QWidget), m_colors(new ColorPanel(workspace)), m_tabs(new PanelTabs) {
    auto* library = new LibraryPanel(workspace, actions);
    auto* analysis = new AnalysisPanel(workspace, actions);

    actions.startGroup();
    actions.addToggle({"window.side", Menu::Window, tr("&Side Panel"), {Qt::Key_F9}, "side-panel"}, true,
                      [this](bool isOn) { change([=](Layout& layout) { layout.showsSidePanel = isOn; }); });
    addSwitch("window.chart", tr("&Chart"), &Layout::showsChart);
    actions.startGroup();
    actions.addToggle({"window.color", Menu::Window, tr("C&olors")}, true, [this](bool isOn) {
        change([=](Layout& layout) {
            layout.showsColors = isOn;
            layout.showsSidePanel = layout.showsSidePanel || isOn;
        });
    });
    addPanel(library, "library", tr("Library"), "library");
    addPanel(analysis, "analysis", tr("Analysis"), "identify");
    addPanel(new HistoryPanel(workspace), "history", tr("History"), "history");
    addPanel(new BookmarkPanel(workspace), "bookmarks", tr("Bookmarks"), "bookmark");
    addPanel(new MinimapPanel(workspace), "minimap", tr("Minimap"), "minimap");
    actions.startGroup();
    addSwitch("window.sideOnLeft", tr("Side Panel on the &Left"), &Layout::isSidePanelOnLeft);
    actions.add({"window.reset", Menu::Window, tr("&Reset the Layout")},
                [this] { change([](Layout& layout) { layout = {}; }); });

    m_chart->setObjectName("chart");
    m_colors->setObjectName("color");
    m_side->setObjectName("side");
    m_side->setMinimumWidth(narrowestSidePanel);
    auto* side = new QVBoxLayout(m_side);
    side->setContentsMargins({});
    side->setSpacing(0);
    side->addWidget(m_colors);
    side->addWidget(m_tabs, 1);
    m_column->addWidget(board);
    m_column->addWidget(m_chart);
    addWidget(m_column);
    addWidget(m_side);
    setChildrenCollapsible(false);
    m_column->setChildrenCollapsible(false);

    connect(this, &QSplitter::splitterMoved, this, [this] { m_layout.sidePanelWidth = m_side->width(); });
    connect(m_column, &QSplitter::splitterMoved, this, [this] { m_layout.chartHeight = m_chart->height(); });
    connect(m_chart, &ChartPanel::heightWanted, this, [this](int height) {
        m_layout.chartHeight = height;
        resizeIn(*m_column, *m_chart, height);
    });
    connect(m_tabs, &PanelTabs::currentChanged, this, [this] {
        m_layout.panel = m_tabs->current()->objectName();
        showChecks();
    });
    connect(m_tabs, &PanelTabs::revealed, this,
            [this] { change([](Layout& layout) { layout.showsSidePanel = true; }); });
}

void Panels::addPanel(QWidget* panel, const QString& id, const QString& title, const QString& icon) {
    panel->setObjectName(id);
    m_panels.push_back(panel);
    m_tabs->addPanel(panel, title, icon);
    m_actions.addToggle({"window." + id, Menu::Window, title}, false, [this, id](bool isOn) {
        change([&](Layout& layout) {
            layout.panel = id;
            layout.showsSidePanel = isOn;
        });
    });
}

void Panels::addSwitch(const QString& id, const QString& text, bool Layout::* part) {
    m_actions.addToggle({id, Menu::Window, text}, m_layout.*part,
                        [this, part](bool isOn) { change([=](Layout& layout) { layout.*part = isOn; }); });
}

void Panels::change(const std::function<void(Layout&)>& edit) {
    Layout layout = m_layout;
    edit(layout);
    if (m_isBoardAlone) {
        Q_EMIT panelWanted();
    }
    arrange(layout);
}

void Panels::arrange(const Layout& layout) {
    m_layout = layout;
    const auto named = std::ranges::find(m_panels, layout.panel, &QObject::objectName);
    m_tabs->setCurrent(named == m_panels.end() ? *m_panels.front() : **named);
    m_layout.panel = m_tabs->current()->objectName();
    insertWidget(m_layout.isSidePanelOnLeft ? 0 : 1, m_side);
    m_side->setVisible(m_layout.showsSidePanel && !m_isBoardAlone);
    m_colors->setVisible(m_layout.showsColors);
    m_chart->setVisible(m_layout.showsChart && !m_isBoardAlone);
    resizeIn(*this, *m_side, std::max(m_layout.sidePanelWidth, narrowestSidePanel));
    resizeIn(*m_column, *m_chart, m_layout.chartHeight);
    showChecks();
}

void Panels::setBoardAlone(bool isAlone) {
    m_isBoardAlone = isAlone;
    m_side->setVisible(m_layout.showsSidePanel && !isAlone);
    m_chart->setVisible(m_layout.showsChart && !isAlone);
    showChecks();
}

void Panels::showChecks() {
    const bool showsSide = m_layout.showsSidePanel && !m_isBoardAlone;
    m_actions.action("window.side")->setChecked(showsSide);
    m_actions.action("window.chart")->setChecked(m_layout.showsChart && !m_isBoardAlone);
    m_actions.action("window.color")->setChecked(showsSide && m_layout.showsColors);
    m_actions.action("window.sideOnLeft")->setChecked(m_layout.isSidePanelOnLeft);
    for (const QWidget* panel : std::as_const(m_panels)) {
        m_actions.action("window." + panel->objectName())->setChecked(showsSide && panel == m_tabs->current());
    }
}

} // namespace chromalife
