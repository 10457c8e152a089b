#include "app/edit/EditCommands.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/common/text/ErrorText.h"
#include "app/edit/GradientDialog.h"
#include "app/edit/RandomFillDialog.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Stamping.h"
#include "app/workspace/Workspace.h"
#include "core/board/Combine.h"
#include "core/edit/Coloring.h"
#include "core/edit/Limits.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace chromalife {
namespace {

/// RLE, which every program reads, unless only a tree can hold the cells.
Result<std::string> clipboardText(const Board& cells, const Rule& rule) {
    if (isWithinEditLimit(cells)) {
        if (auto text = patternText({World{atOrigin(cells), rule}}, Format::Rle)) {
            return text;
        }
    }
    return patternText({World{cells, rule}}, Format::Macrocell);
}

QByteArray clipboardContent() {
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    QByteArray content = clipboard.text().toUtf8();
    if (const QImage image = content.isEmpty() ? clipboard.image() : QImage{}; !image.isNull()) {
        QBuffer buffer{&content};
        image.save(&buffer, "PNG");
    }
    return content;
}

} // namespace

EditCommands::EditCommands(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_window(actions.window()) {
    addClipboardCommands(actions);
    addFillCommands(actions);
    addColorCommands(actions);
}

void EditCommands::addClipboardCommands(ActionRegistry& actions) {
    // Shift+Delete clears outside the selection, as in Golly.
    QList<QKeySequence> cutKeys = platformKeys(QKeySequence::Cut);
    cutKeys.removeAll(QKeySequence{Qt::SHIFT | Qt::Key_Delete});
    actions.startGroup();
    QAction* cut = actions.add({"edit.cut", Menu::Edit, tr("Cu&t"), cutKeys, "cut"}, [this] {
        if (copy()) {
            applyCanvas(m_workspace.document(), tr("Cut"), canvasOf(m_workspace.document()).replaced({}));
        }
    });
    actions.add({"edit.copy", Menu::Edit, tr("&Copy"), platformKeys(QKeySequence::Copy), "copy"}, [this] { copy(); });
    actions.add({"edit.paste", Menu::Edit, tr("&Paste"), platformKeys(QKeySequence::Paste), "paste"},
                [this] { paste(); });
    m_workspace.followCurrent(this, [cut](Tab& tab, QObject* scope) {
        const auto enable = [cut, &tab] { cut->setEnabled(!tab.document().selection().isEmpty()); };
        connect(&tab.document(), &Document::selectionChanged, scope, enable);
        enable();
    });
}

void EditCommands::addFillCommands(ActionRegistry& actions) {
    actions.startGroup();
    actions.add({"edit.clear", Menu::Edit, tr("C&lear"), {}, "clear"},
                [this] { m_workspace.document().restart(tr("Clear"), {}); });
    actions.add({"edit.randomize", Menu::Edit, tr("Randomi&ze"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, "randomize"},
                [this] {
                    m_workspace.document().restart(tr("Randomize"),
                                                   randomFill(soupArea(), m_workspace.editor().options().randomFill()));
                });
    actions.add({"edit.randomFill", Menu::Edit, tr("Rando&m Fill"), {Qt::CTRL | Qt::Key_5}},
                [this] { fillAtRandom(); });
    actions.add({"edit.randomSettings", Menu::Edit, tr("Random &Settings…")}, [this] {
        RandomFillDialog dialog{m_workspace.editor().options(), &m_window};
        if (dialog.exec() == QDialog::Accepted) {
            m_workspace.editor().setOptions(dialog.options());
        }
    });
}

void EditCommands::addColorCommands(ActionRegistry& actions) {
    actions.startGroup();
    actions.add({"edit.colorize", Menu::Edit, tr("Colorize in &One Color"), {Qt::SHIFT | Qt::Key_C}},
                [this] { colorize(inOneColor(cellsToColor(), m_workspace.editor().options().color)); });
    actions.add({"edit.colorizeGradient", Menu::Edit, tr("Colorize with a &Gradient…")}, [this] {
        GradientDialog dialog{m_workspace.editor().options().color, &m_window};
        if (dialog.exec() == QDialog::Accepted) {
            colorize(inGradient(cellsToColor(), dialog.first(), dialog.last()));
        }
    });
    actions.add({"edit.colorizeObjects", Menu::Edit, tr("Colorize &Each Object"), {Qt::SHIFT | Qt::Key_O}},
                [this] { colorize(inObjectColors(cellsToColor())); });
}

bool EditCommands::copy() {
    const Document& document = m_workspace.document();
    const Board cells = document.selection().isEmpty() ? document.world().board : canvasOf(document).selectedCells();
    if (cells.isEmpty()) {
        tell(tr("There are no live cells to copy."));
        return false;
    }
    const Result<std::string> text = clipboardText(cells, document.world().rule);
    if (text) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(*text));
    } else {
        tell(errorText(text.error()));
    }
    return text.has_value();
}

void EditCommands::paste() {
    const QByteArray content = clipboardContent();
    if (content.isEmpty()) {
        tell(tr("The clipboard holds no pattern."));
        return;
    }
    const Result<Reading> reading = readPattern(std::string_view{content.begin(), content.end()});
    if (!reading) {
        tell(errorText(reading.error(), tr("Clipboard")));
        return;
    }
    offerStamp(m_workspace, reading->pattern, &m_window);
    QStringList warnings;
    for (const Warning& warning : reading->warnings) {
        warnings += warningText(warning, tr("Clipboard"));
    }
    if (!warnings.isEmpty()) {
        tell(warnings.join(' '));
    }
}

Rect EditCommands::soupArea() const {
    const Rect grid = m_workspace.document().world().grid.area();
    if (isWithinEditLimit(grid)) {
        return grid;
    }
    constexpr Coordinate reach = 1024;
    const Rect visible = m_workspace.current().view().viewpoint().camera().visible().intersected(grid);
    const Rect area = visible.isEmpty() ? grid : visible;
    return area.intersected(Rect::spanning(area.center(), area.center()).grown(reach));
}

void EditCommands::fillAtRandom() {
    Document& document = m_workspace.document();
    const RandomFillOptions options = m_workspace.editor().options().randomFill();
    const Canvas canvas = canvasOf(document);
    const Board& mask = canvas.selection.mask;
    if (mask.isEmpty()) {
        tell(tr("Select the cells to fill first. Randomize fills the whole board."));
    } else if (isWithinEditLimit(mask.bounds())) {
        applyCanvas(document, tr("Random Fill"), canvas.replaced(within(randomFill(mask.bounds(), options), mask)));
    } else {
        tell(tr("The selection is too large to fill at random."));
    }
}

Board EditCommands::cellsToColor() const {
    const Document& document = m_workspace.document();
    if (m_workspace.editor().hasStamp()) {
        return m_workspace.editor().stamp();
    }
    return document.selection().isEmpty() ? document.world().board : canvasOf(document).selectedCells();
}

void EditCommands::colorize(const std::optional<Board>& colored) {
    Document& document = m_workspace.document();
    if (!colored) {
        tell(tr("That has too many cells or objects for many colors. Select a smaller part, or use one color."));
    } else if (m_workspace.editor().hasStamp()) {
        m_workspace.editor().holdStamp(*colored);
    } else if (document.selection().isEmpty()) {
        document.edit(tr("Colorize"), *colored);
    } else {
        applyCanvas(document, tr("Colorize"), canvasOf(document).replaced(*colored));
    }
}

void EditCommands::tell(const QString& text) const {
    Q_EMIT m_workspace.document().notice(text);
}

} // namespace chromalife
