#pragma once

#include <QDialog>
#include <QTemporaryDir>

#include "app/window/MainWindow.h"

#include <deque>

namespace chromalife::test {

/// How many milliseconds a test waits for background work. Only a failing test waits that long.
inline constexpr int patience = 120'000;

/// The line in which a dialog comments on what was entered.
QString remarkOf(const QDialog& dialog);

/// While it lives, the settings and data of the program are in an empty folder of their own.
class ScratchHome {
public:
    ScratchHome();

    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// The real main window, shown and active.
class ShownWindow : public MainWindow {
public:
    ShownWindow();

    Document& document() { return workspace().document(); }
    BoardView& view() { return workspace().current().view(); }
    void trigger(const QString& id) { commands().action(id)->trigger(); }
    /// Presses a key as the user would, in whatever has the focus.
    void press(QKeyCombination key);
};

/// A window in a home of its own.
// NOLINTNEXTLINE(misc-multiple-inheritance): the home must exist before the window, so it cannot be a member.
class TestWindow : public ScratchHome, public ShownWindow {};

/// Answers the modal dialogs that come up, in order. One that was not expected fails the test, and so does one that
/// was expected and never came.
class DialogScript : public QObject {
public:
    DialogScript();
    ~DialogScript() override;

    /// `answer` must close the dialog.
    DialogScript& then(std::function<void(QDialog&)> answer);
    /// For a message box that must say `saying`; `button` is without its mnemonic and ellipsis.
    DialogScript& click(const QString& button, const QString& saying = {});
    DialogScript& chooseFile(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void answer(QDialog& dialog);

    std::deque<std::function<void(QDialog&)>> m_answers;
};

} // namespace chromalife::test
