#include "app/edit/ClipboardCommands.h"

#include "app/canvas/Editing.h"
#include "app/common/files/RuleFolders.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Stamping.h"
#include "app/workspace/Workspace.h"
#include "core/board/Combine.h"
#include "core/edit/Limits.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleTable.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <sstream>

namespace chromalife {
namespace {

constexpr auto textType = QLatin1String{"text/plain"};

/// Text for other programs, and the pattern itself, which Paste then need not read.
class CopiedPattern : public QMimeData {
public:
    CopiedPattern(Pattern pattern, const QByteArray& text) : m_pattern(std::move(pattern)) { setData(textType, text); }

    const Pattern& pattern() const { return m_pattern; }

private:
    Pattern m_pattern;
};

/// The text stays in UTF-8, since converting a large one would freeze the window.
void putOnClipboard(const QByteArray& text) {
    auto* data = new QMimeData;
    data->setData(textType, text);
    QGuiApplication::clipboard()->setMimeData(data);
}

/// RLE, which every program reads, unless only a tree can hold the cells.
Result<QByteArray> clipboardText(const Pattern& pattern, const Job& job) {
    const auto textIn = [&](Format format) {
        std::ostringstream out;
        return writePattern(out, pattern, format, job).map([&] {
            return QByteArray::fromStdString(std::move(out).str());
        });
    };
    if (isWithinEditLimit(pattern.world.board)) {
        if (auto text = textIn(Format::Rle)) {
            return text;
        }
    }
    return textIn(Format::Macrocell);
}

/// The selected cells and labels of `pattern`, or else all, in their places.
Pattern selectedPartOf(Pattern pattern, const Canvas& canvas) {
    const Grid& grid = canvas.grid;
    // Select All marks this much; on an endless axis that is as far as the cells reach.
    const bool isWhole = canvas.selection.isEmpty() ||
                         (!grid.isUnbounded() &&
                          without(Board::filled(grid.area(canvas.board.bounds())), canvas.selection.mask).isEmpty());
    if (!isWhole) {
        pattern.world.board = canvas.selectedCells();
        pattern.world.grid = {};
        pattern.labels = canvas.selectedLabels();
    }
    return pattern;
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
        if (copy(tr("Cut"))) {
            eraseFromCanvas(m_workspace.document(), m_workspace.editor(), tr("Cut"), &Canvas::clearedInside);
        }
    });
    actions.add({"edit.copy", Menu::Edit, tr("&Copy"), platformKeys(QKeySequence::Copy), "copy"},
                [this] { copy(tr("Copy")); });
    actions.add({"edit.copyForPosting", Menu::Edit, tr("Copy for Post&ing"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                [this] { copyForPosting(); });
    actions.add({"edit.copyDigits", Menu::Edit, tr("Copy the Board as &0s and 1s")},
                [this] { copyBoardAs([](const World& world) { return patternText({world}, Format::Digits); }); });
    actions.add({"edit.copyPythonList", Menu::Edit, tr("Copy the Board as a P&ython List")},
                [this] { copyBoardAs(pythonListText); });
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

std::optional<Pattern> ClipboardCommands::selectedPattern(const QString& name) const {
    Document& document = m_workspace.document();
    const World& world = document.world();
    const Generation generation = restartGeneration(world.rule, world.generation);
    const Pattern all{{world.board, world.rule, world.grid, {}, generation}, document.description(), document.labels()};
    std::optional<Pattern> pattern =
        document.computed(name, [&, canvas = canvasOf(document)] { return selectedPartOf(all, canvas); });
    if (pattern && pattern->world.board.isEmpty()) {
        tell(tr("There are no live cells to copy."));
        return std::nullopt;
    }
    return pattern;
}

bool ClipboardCommands::copy(const QString& name) {
    std::optional<Pattern> pattern = selectedPattern(name);
    if (!pattern) {
        return false;
    }
    pattern->description = {};
    // Made now, because a desktop's clipboard manager asks for it at once and expects the answer in the same event.
    const auto text =
        m_workspace.document().computed(name, [&](const Job& job) { return clipboardText(*pattern, job); });
    if (!text) {
        return false;
    }
    if (*text) {
        QGuiApplication::clipboard()->setMimeData(new CopiedPattern(std::move(*pattern), **text));
    } else {
        tell(errorText(text->error()));
    }
    return text->has_value();
}

void ClipboardCommands::copyForPosting() {
    const std::optional<Pattern> selected = selectedPattern(tr("Copy"));
    if (!selected) {
        return;
    }
    Document& document = m_workspace.document();
    const auto write = [&, canvas = canvasOf(document)](const Job& /*job*/) -> tl::expected<QByteArray, QString> {
        Pattern pattern = *selected;
        if (pattern.world.grid != canvas.grid) {
            // A post keeps the grid for a part of the board too.
            const Canvas alone = canvas.clearedOutside();
            pattern.world.board = alone.board;
            pattern.world.grid = alone.grid;
            pattern.labels = alone.labels;
        }
        if (!isWithinEditLimit(pattern.world.board)) {
            return tl::unexpected{
                tr("That has too many cells for a post. Select a smaller part, or save it as a file.")};
        }
        return postingText(pattern).map(QByteArray::fromStdString).map_error([](const Error& error) {
            return errorText(error);
        });
    };
    if (const auto text = document.computed(tr("Copy"), write)) {
        if (*text) {
            putOnClipboard(**text);
        }
        tell(*text ? tr("Copied as plain RLE, ready to post.") : text->error());
    }
}

void ClipboardCommands::paste(void (*use)(Workspace&, const Pattern&, QWidget*)) {
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    const QMimeData* data = clipboard.mimeData();
    if (const auto* copied = dynamic_cast<const CopiedPattern*>(data)) {
        // A copy, since the clipboard may change while a question is open.
        use(m_workspace, Pattern{copied->pattern()}, &m_window);
        return;
    }
    const QByteArray content = data ? data->data(textType) : QByteArray{};
    if (content.isEmpty() && !clipboard.image().isNull()) {
        Q_EMIT picturePasted();
        return;
    }
    if (content.isEmpty()) {
        tell(tr("The clipboard holds no pattern."));
        return;
    }
    const ReadOptions options{.findTable = tablesForPasting(m_workspace)};
    const Result<Reading> reading = runWithProgress(&m_window, tr("Reading the clipboard…"), [&](const Job& job) {
        return readPattern(std::string_view{content.begin(), content.end()}, options, job);
    });
    if (!reading) {
        if (reading.error().kind != ErrorKind::Canceled) {
            tell(errorText(reading.error(), tr("Clipboard")));
        }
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

void ClipboardCommands::copyBoardAs(const std::function<Result<std::string>(const World&)>& write) const {
    Document& document = m_workspace.document();
    const auto result = document.computed(tr("Copy"), [&, world = document.world()](const Job& /*job*/) {
        return std::pair{world.grid.area(liveCells(world.board, world.rule).bounds()),
                         write(world).map(QByteArray::fromStdString)};
    });
    if (!result) {
        return;
    }
    if (const auto& [area, text] = *result; area.isEmpty()) {
        tell(tr("There are no live cells to copy."));
    } else if (text) {
        putOnClipboard(*text);
        tell(tr("Copied the board. Rows: %1. Columns: %2.").arg(localized(area.height()), localized(area.width())));
    } else {
        tell(errorText(text.error()));
    }
}

void ClipboardCommands::tell(const QString& text) const {
    Q_EMIT m_workspace.document().notice(text);
}

} // namespace chromalife
