#include "app/edit/ClipboardCommands.h"

#include "app/canvas/Editing.h"
#include "app/common/files/RuleFolders.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Stamping.h"
#include "app/workspace/Workspace.h"
#include "core/board/Combine.h"
#include "core/edit/Limits.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleTable.h"

#include <QClipboard>
#include <QGuiApplication>

namespace chromalife {
namespace {

/// RLE, which every program reads, unless only a tree can hold the cells.
Result<std::string> clipboardText(const Pattern& pattern) {
    const Pattern unnamed{pattern.world, {}, pattern.labels};
    if (isWithinEditLimit(pattern.world.board)) {
        if (auto text = patternText(unnamed, Format::Rle)) {
            return text;
        }
    }
    return patternText(unnamed, Format::Macrocell);
}

/// The tables of the open tabs come first, the current one's before all, since a copy only names its table.
TableFinder tablesForPasting(const Workspace& workspace) {
    std::vector<Rule> rules{workspace.document().world().rule};
    for (const auto& tab : workspace.tabs()) {
        rules.push_back(tab->document().world().rule);
    }
    return [rules, inFolders = tablesFor()](std::string_view name) {
        const auto user = std::ranges::find_if(
            rules, [name](const Rule& rule) { return rule.ruleTable() && rule.ruleTable()->name() == name; });
        return user != rules.end() ? std::vector{user->ruleTable()->source()} : inFolders(name);
    };
}

} // namespace

ClipboardCommands::ClipboardCommands(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_window(actions.window()) {
    // Shift+Delete clears outside the selection, as in Golly.
    QList<QKeySequence> cutKeys = platformKeys(QKeySequence::Cut);
    cutKeys.removeAll(QKeySequence{Qt::SHIFT | Qt::Key_Delete});
    actions.startGroup();
    QAction* cut = actions.add({"edit.cut", Menu::Edit, tr("Cu&t"), cutKeys, "cut"}, [this] {
        if (copy()) {
            applyCanvas(m_workspace.document(), tr("Cut"), canvasOf(m_workspace.document()).clearedInside());
        }
    });
    actions.add({"edit.copy", Menu::Edit, tr("&Copy"), platformKeys(QKeySequence::Copy), "copy"}, [this] { copy(); });
    actions.add({"edit.copyForPosting", Menu::Edit, tr("Copy for Post&ing"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                [this] { copyForPosting(); });
    actions.add({"edit.copyDigits", Menu::Edit, tr("Copy the Board as &0s and 1s")},
                [this] { copyBoardAs(patternText({m_workspace.document().world()}, Format::Digits)); });
    actions.add({"edit.copyPythonList", Menu::Edit, tr("Copy the Board as a P&ython List")},
                [this] { copyBoardAs(pythonListText(m_workspace.document().world())); });
    actions.add({"edit.paste", Menu::Edit, tr("&Paste"), platformKeys(QKeySequence::Paste), "paste"},
                [this] { paste(offerStamp); });
    actions.add({"edit.pasteInPlace", Menu::Edit, tr("Paste in Place"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                [this] { paste(stampInPlace); });
    m_workspace.followCurrent(this, [cut](Tab& tab, QObject* scope) {
        const auto enable = [cut, &tab] { cut->setEnabled(!tab.document().selection().isEmpty()); };
        connect(&tab.document(), &Document::selectionChanged, scope, enable);
        enable();
    });
}

std::optional<Pattern> ClipboardCommands::selectedPattern() const {
    const Document& document = m_workspace.document();
    const World& world = document.world();
    const Generation generation = restartGeneration(world.rule, world.generation);
    Pattern pattern{{world.board, world.rule, world.grid, {}, generation}, document.description(), document.labels()};
    if (const Canvas canvas = canvasOf(document); !canvas.selection.isEmpty()) {
        // Select All marks this much; on an endless axis that is as far as the cells reach.
        const bool isWhole =
            !world.grid.isUnbounded() &&
            without(Board::filled(world.grid.area(world.board.bounds())), canvas.selection.mask).isEmpty();
        if (!isWhole) {
            pattern.world.board = canvas.selectedCells();
            pattern.world.grid = {};
            pattern.labels = canvas.selectedLabels();
        }
    }
    if (pattern.world.board.isEmpty()) {
        tell(tr("There are no live cells to copy."));
        return std::nullopt;
    }
    return pattern;
}

bool ClipboardCommands::copy() {
    const std::optional<Pattern> pattern = selectedPattern();
    if (!pattern) {
        return false;
    }
    const Result<std::string> text = clipboardText(*pattern);
    if (text) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(*text));
    } else {
        tell(errorText(text.error()));
    }
    return text.has_value();
}

void ClipboardCommands::copyForPosting() {
    std::optional<Pattern> pattern = selectedPattern();
    if (!pattern) {
        return;
    }
    const Document& document = m_workspace.document();
    if (pattern->world.grid != document.world().grid) {
        // A post keeps the grid for a part of the board too.
        const Canvas alone = canvasOf(document).clearedOutside();
        pattern->world.board = alone.board;
        pattern->world.grid = alone.grid;
        pattern->labels = alone.labels;
    }
    if (!isWithinEditLimit(pattern->world.board)) {
        tell(tr("That has too many cells for a post. Select a smaller part, or save it as a file."));
        return;
    }
    const Result<std::string> text = postingText(*pattern);
    if (text) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(*text));
    }
    tell(text ? tr("Copied as plain RLE, ready to post.") : errorText(text.error()));
}

void ClipboardCommands::paste(void (*use)(Workspace&, const Pattern&, QWidget*)) {
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (clipboard.text().isEmpty() && !clipboard.image().isNull()) {
        Q_EMIT picturePasted();
        return;
    }
    const QByteArray content = clipboard.text().toUtf8();
    if (content.isEmpty()) {
        tell(tr("The clipboard holds no pattern."));
        return;
    }
    const Result<Reading> reading =
        readPattern(std::string_view{content.begin(), content.end()}, {.findTable = tablesForPasting(m_workspace)});
    if (!reading) {
        tell(errorText(reading.error(), tr("Clipboard")));
        return;
    }
    Pattern pattern = reading->pattern;
    // A picture or a board of digits has a grid only because it ends somewhere.
    const bool namesGrid = reading->format == Format::Rle || reading->format == Format::Macrocell;
    if (!namesGrid && pattern.world.grid.edges == Edges::Dead) {
        pattern.world.grid = {};
    }
    use(m_workspace, pattern, &m_window);
    QStringList warnings;
    for (const Warning& warning : reading->warnings) {
        warnings += warningText(warning, tr("Clipboard"));
    }
    if (!warnings.isEmpty()) {
        tell(warnings.join(' '));
    }
}

void ClipboardCommands::copyBoardAs(const Result<std::string>& text) const {
    const World& world = m_workspace.document().world();
    const Rect area = world.grid.area(liveCells(world.board, world.rule).bounds());
    if (area.isEmpty()) {
        tell(tr("There are no live cells to copy."));
    } else if (text) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(*text));
        tell(tr("Copied the board. Rows: %1. Columns: %2.").arg(localized(area.height()), localized(area.width())));
    } else {
        tell(errorText(text.error()));
    }
}

void ClipboardCommands::tell(const QString& text) const {
    Q_EMIT m_workspace.document().notice(text);
}

} // namespace chromalife
