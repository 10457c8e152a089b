#pragma once

#include <QDialog>

namespace chromalife {

class ActionRegistry;
class CommandList;

/// Finds a command by typing.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Shows the palette, and runs the command that the user picks.
    static void run(const ActionRegistry& actions);

    /// Does nothing while no command matches.
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    explicit CommandPalette(const ActionRegistry& actions);

    CommandList* m_list;
};

} // namespace chromalife
