#pragma once

#include <QObject>

#include "app/edit/ClipboardCommands.h"
#include "app/edit/MarkCommands.h"
#include "core/board/Board.h"

#include <optional>

namespace chromalife {

class ActionRegistry;
class Workspace;

/// The Edit menu's commands. Those for the clipboard and for marks have classes of their own.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Workspace& workspace, ActionRegistry& actions);

    ClipboardCommands& clipboard() { return m_clipboard; }

private:
    void addFillCommands(ActionRegistry& actions);
    void addColorCommands(ActionRegistry& actions);

    void randomize();
    void fillAtRandom();
    /// Colors the stamp, or else the selected cells, or else all, as far as their states have colors.
    void colorize(const std::function<std::optional<Board>(const Board&)>& color);
    void tell(const QString& text) const;

    Workspace& m_workspace;
    QWidget& m_window;
    ClipboardCommands m_clipboard;
    std::optional<MarkCommands> m_marks; ///< Made last, for its place in the menu.
};

} // namespace chromalife
