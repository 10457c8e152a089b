#pragma once

#include <QObject>

#include "core/board/Board.h"

#include <optional>

namespace chromalife {

class ActionRegistry;
class Workspace;

/// The Edit menu's commands for the clipboard, for filling and for coloring.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Workspace& workspace, ActionRegistry& actions);

private:
    void addClipboardCommands(ActionRegistry& actions);
    void addFillCommands(ActionRegistry& actions);
    void addColorCommands(ActionRegistry& actions);

    /// The selected cells, or else all. False if there were none, or they could not be written.
    bool copy();
    void paste();
    /// A finite grid of moderate size, or else the part of the board that is in sight.
    Rect soupArea() const;
    void fillAtRandom();
    /// The stamp, or else the selected cells, or else all.
    Board cellsToColor() const;
    void colorize(const std::optional<Board>& colored);
    void tell(const QString& text) const;

    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace chromalife
