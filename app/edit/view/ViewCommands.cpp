#include "app/edit/view/ViewCommands.h"

#include "app/canvas/BoardView.h"
#include "app/edit/view/GoToCellDialog.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

ViewCommands::ViewCommands(Workspace& workspace, ActionRegistry& actions) : m_workspace(workspace) {
    addCameraCommands(actions);
    addLookCommands(actions);
}

void ViewCommands::addCameraCommands(ActionRegistry& actions) {
    actions.startGroup();
    actions.add({"view.zoomIn", Menu::View, tr("Zoom &In"), {Qt::Key_BracketRight}, "zoom-in"}, [this] { zoom(1); });
    actions.add({"view.zoomOut", Menu::View, tr("Zoom &Out"), {Qt::Key_BracketLeft}, "zoom-out"}, [this] { zoom(-1); });
    actions.add({"view.fit", Menu::View, tr("&Fit"), {Qt::Key_F}, "fit"},
                [this] { m_workspace.current().view().fit(); });
    actions.add({"view.fitSelection", Menu::View, tr("Fit &Selection"), {Qt::SHIFT | Qt::Key_F}},
                [this] { fitSelection(); });
    QAction* follow =
        actions.addToggle({"view.follow", Menu::View, tr("Fo&llow the Pattern"), {Qt::Key_T}, "follow"}, false,
                          [this](bool isOn) { m_workspace.current().view().viewpoint().setFollowing(isOn); });
    actions.add({"view.goToCell", Menu::View, tr("Go to &Cell…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
                [this, &actions] { askForCell(actions.window()); });
    m_workspace.followCurrent(this, [follow](Tab& tab, QObject* scope) {
        const auto show = [follow, &tab] { follow->setChecked(tab.view().viewpoint().isFollowing()); };
        connect(&tab.view().viewpoint(), &Viewpoint::changed, scope, show);
        show();
    });
}

void ViewCommands::addLookCommands(ActionRegistry& actions) {
    EditorState& editor = m_workspace.editor();
    const auto addOption = [&]<typename Value>(const Command& command, Value EditorOptions::* option, Value off,
                                               Value on) {
        QAction* action = actions.addToggle(command, editor.options().*option == on,
                                            [=, &editor](bool isOn) { editor.set(option, isOn ? on : off); });
        connect(&editor, &EditorState::optionsChanged, action,
                [=, &editor] { action->setChecked(editor.options().*option == on); });
    };
    actions.startGroup();
    addOption({"view.grid", Menu::View, tr("&Grid Lines"), {Qt::SHIFT | Qt::Key_G}, "grid"}, &EditorOptions::showsGrid,
              false, true);
    addOption({"view.labels", Menu::View, tr("La&bels"), {Qt::SHIFT | Qt::Key_A}}, &EditorOptions::showsLabels, false,
              true);
    addOption({"view.paper", Menu::View, tr("&Paper Style")}, &EditorOptions::look, Look::Dark, Look::Paper);
    addOption({"view.trails", Menu::View, tr("Fading &Trails"), {Qt::SHIFT | Qt::Key_T}}, &EditorOptions::showsTrails,
              false, true);
    addOption({"view.explain", Menu::View, tr("&Explain the Cell Under the Pointer"), {Qt::Key_Question}, "explain"},
              &EditorOptions::explainsCells, false, true);
}

void ViewCommands::zoom(int direction) {
    BoardView& view = m_workspace.current().view();
    std::optional<PixelPoint> fixed;
    if (view.driver().hasKeyCursor()) {
        fixed = view.viewpoint().camera().middleOf(*view.hoveredCell());
    }
    view.viewpoint().zoomStep(direction, fixed ? fixed : view.driver().mouse());
}

void ViewCommands::fitSelection() {
    const Document& document = m_workspace.document();
    const Board& cells = document.selection().isEmpty() ? document.world().board : document.selection().mask;
    if (!cells.isEmpty()) {
        m_workspace.current().view().viewpoint().fit(cells.bounds());
    }
}

void ViewCommands::askForCell(QWidget& parent) {
    Viewpoint& viewpoint = m_workspace.current().view().viewpoint();
    GoToCellDialog dialog{viewpoint.camera().visible().center(), m_workspace.document().world().grid.area(), &parent};
    if (dialog.exec() == QDialog::Accepted) {
        viewpoint.centerOn(*dialog.cell());
    }
}

} // namespace chromalife
