#include "app/edit/MarkCommands.h"

#include "app/canvas/Editing.h"
#include "app/common/text/StateText.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"
#include "core/rules/Conversion.h"
#include "core/rules/Marks.h"

namespace chromalife {

MarkCommands::MarkCommands(Workspace& workspace, ActionRegistry& actions) : m_workspace(workspace) {
    actions.startGroup();
    QAction* toggle =
        actions.add({"marks.toggleHistory", Menu::Edit, tr("Convert to or from &History"), {Qt::SHIFT | Qt::Key_H}},
                    [this] { toggleHistory(); });
    const std::array needTrails{
        actions.add({"marks.mark", Menu::Edit, tr("Mar&k the Live Cells"), {Qt::Key_J}},
                    [this] { changeCells(tr("Mark"), marked); }),
        actions.add({"marks.unmark", Menu::Edit, tr("U&nmark the Cells"), {Qt::SHIFT | Qt::Key_J}},
                    [this] { changeCells(tr("Unmark"), unmarked); }),
        actions.add({"marks.clearTrails", Menu::Edit, tr("Clear the Tr&ails"), {Qt::Key_Z}}, [this] {
            changeCells(tr("Clear the Trails"),
                        [](const Board& cells, const Board& /*region*/) { return withoutTrails(cells); });
        })};
    workspace.followCurrent(this, [toggle, needTrails](Tab& tab, QObject* scope) {
        const auto enable = [toggle, needTrails, &tab] {
            const Rule& rule = tab.document().world().rule;
            toggle->setEnabled(withHistoryToggled(rule).has_value());
            for (QAction* action : needTrails) {
                action->setEnabled(hasTrails(rule));
            }
        };
        connect(&tab.document().model(), &BoardModel::rulesChanged, scope, enable);
        enable();
    });
}

void MarkCommands::changeCells(const QString& name, Board (*change)(const Board&, const Board&)) {
    Document& document = m_workspace.document();
    if (!document.selection().isEmpty()) {
        editCanvas(document, name, [change](const Canvas& canvas) {
            return canvas.replaced(change(canvas.selectedCells(), canvas.region()));
        });
        return;
    }
    const Board board = document.world().board;
    if (const auto changed = document.computed(name, [&] { return change(board, Board::filled(board.bounds())); })) {
        document.edit(name, *changed);
    }
}

void MarkCommands::toggleHistory() {
    Document& document = m_workspace.document();
    const World before = document.world();
    const std::optional<Rule> rule = withHistoryToggled(before.rule);
    if (!rule) {
        return;
    }
    const QString name = rule->hasMarks() ? tr("Convert to History") : tr("Convert to the Plain Rule");
    const auto conversion = document.computed(name, [&] { return converted(before.board, before.rule, *rule); });
    if (!conversion) {
        return;
    }
    World after = before.withBoard(conversion->board);
    after.rule = *rule;
    if (document.revise(name, {.world = after}) && !conversion->isLossless()) {
        Q_EMIT document.notice(conversionText(*conversion, before.rule, *rule));
    }
}

} // namespace chromalife
