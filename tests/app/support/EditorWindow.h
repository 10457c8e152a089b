#pragma once

#include <QClipboard>
#include <QTest>

#include "app/canvas/BoardView.h"
#include "app/ui/actions/ActionRegistry.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"

namespace chromalife::test {

/// The real window on a board of its own, with a mouse that aims at cells. It paints in red.
class EditorWindow : public TestWindow {
public:
    explicit EditorWindow(const Board& cells = {}, const Grid& grid = {}, const Rule& rule = {}) {
        workspace().open(Pattern{World{cells, rule, grid}});
        editor().chooseColor(red);
        QCoreApplication::processEvents();
        view().viewpoint().fit({-20, -20, 20, 20});
        view().setFocus();
        connect(&document(), &Document::notice, this, [this](const QString& text) { m_notice = text; });
    }

    EditorState& editor() { return workspace().editor(); }
    const Board& board() { return document().world().board; }
    const Board& selected() { return document().selection().mask; }
    int steps() { return document().undoStack().count(); }
    const QString& notice() const { return m_notice; }
    Color colorShownAt(Point cell) { return Color::fromRgb(view().grab().toImage().pixel(view().positionOf(cell))); }

    void mouse(QTest::MouseAction action, Point cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseEvent(action, windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                          view().mapTo(this, view().positionOf(cell)));
    }

    void drag(const QList<Point>& path, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) {
        mouse(QTest::MousePress, path.front(), button, modifiers);
        for (const Point cell : path) {
            mouse(QTest::MouseMove, cell, button, modifiers);
        }
        mouse(QTest::MouseRelease, path.back(), button, modifiers);
    }

    void click(Point cell, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) {
        drag({cell}, modifiers, button);
    }

    /// Whether `gesture` is exactly one step, which the undo and redo keys take back and bring again.
    [[nodiscard]] bool isOneStep(const std::function<void()>& gesture) {
        const auto state = [this] {
            return std::tuple{document().world(), document().selection(), document().labels()};
        };
        const auto before = state();
        const int index = document().undoStack().index();
        gesture();
        const auto after = state();
        const bool isOne = after != before && document().undoStack().index() == index + 1;
        press(Qt::CTRL | Qt::Key_Z);
        const bool isUndone = state() == before;
        press(Qt::CTRL | Qt::Key_Y);
        return isOne && isUndone && state() == after && !document().isInGesture();
    }

    [[nodiscard]] bool dragIsOneStep(const QList<Point>& path, Qt::KeyboardModifiers modifiers = {},
                                     Qt::MouseButton button = Qt::LeftButton) {
        return isOneStep([&] { drag(path, modifiers, button); });
    }

    [[nodiscard]] bool keyIsOneStep(QKeyCombination key) {
        return isOneStep([&] { press(key); });
    }

    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::CTRL | Qt::Key_V);
    }

private:
    QString m_notice;
};

} // namespace chromalife::test
