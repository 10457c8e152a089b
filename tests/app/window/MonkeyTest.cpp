#include "app/canvas/BoardView.h"
#include "app/document/SimulationController.h"
#include "app/script/ScriptController.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QScopedValueRollback>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

/// Gives a window random input. Each event comes from a timer, so that the next ones reach any dialog that it opens.
class Monkey : public QObject {
public:
    Monkey(ShownWindow& window, Seed seed) : m_window(window), m_random(seed) {
        // One would end the run, and the other has links that start a browser.
        window.commands().action("file.quit")->setEnabled(false);
        window.commands().action("help.aboutQt")->setEnabled(false);
        for (const auto& entry : window.commands().entries()) {
            m_actions.push_back(entry.action);
            m_keys += entry.command.keys;
        }
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Tab, Qt::Key_Home,
                                  Qt::Key_End, Qt::Key_1, Qt::Key_7}) {
            m_keys << key << (Qt::SHIFT | key);
        }
    }

    void play(int events) {
        m_eventsLeft = events;
        QTimer::singleShot(0, this, &Monkey::tick);
        m_loop.exec();
    }

private:
    template <typename List>
    auto anyOf(const List& list) {
        return list[static_cast<int>(m_random.below(list.size()))];
    }

    Qt::KeyboardModifiers anyModifiers() {
        return m_random.chance(0.7) ? Qt::NoModifier
                                    : anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    }

    QPoint anyPointIn(const QWidget& widget) {
        return widget.mapTo(widget.window(), QPoint{static_cast<int>(between(m_random, 0, widget.width() - 1)),
                                                    static_cast<int>(between(m_random, 0, widget.height() - 1))});
    }

    /// During long work the window holds back the input of a user, which commands triggered here would overtake.
    static bool isWaiting() {
        return QApplication::overrideCursor() != nullptr && QApplication::overrideCursor()->shape() == Qt::BusyCursor;
    }

    void tick() {
        QWidget* popup = QApplication::activePopupWidget();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        const bool isAtRest =
            popup == nullptr && dialog == nullptr && m_held == Qt::NoButton && !m_window.scripts().isRunning();
        if (m_eventsLeft <= 0 && isAtRest && m_busyLevel == 0) {
            m_loop.quit();
            return;
        }
        QTimer::singleShot(0, this, &Monkey::tick);
        if (isWaiting()) {
            cancelLongWait();
            return;
        }
        // Qt Test processes events while it sends one. Only a dialog's own loop may begin an event within another.
        if (thread()->loopLevel() == m_busyLevel) {
            return;
        }
        m_waitLimit.setRemainingTime(std::chrono::seconds{2});
        const QScopedValueRollback busy{m_busyLevel, thread()->loopLevel()};
        --m_eventsLeft;
        if (popup) {
            useMenu(*popup);
        } else if (dialog) {
            useDialog(*dialog);
        } else if (m_eventsLeft >= 0) {
            useWindow();
        } else {
            m_window.scripts().stop();
            releaseButton(); // This may open a dialog too.
        }
    }

    /// A random number in a dialog may ask for hours of work.
    void cancelLongWait() {
        if (m_waitLimit.hasExpired()) {
            m_waitLimit.setRemainingTime(std::chrono::seconds{2});
            const QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClick((dialog ? dialog : &m_window)->windowHandle(), Qt::Key_Escape);
        }
    }

    void useMenu(QWidget& popup) {
        m_held = Qt::NoButton;
        if (m_eventsLeft > 0 && m_random.chance(0.7)) {
            QTest::keyClick(&popup, m_random.chance(0.6) ? Qt::Key_Down : Qt::Key_Return);
        } else {
            popup.close();
        }
    }

    void useDialog(QDialog& dialog) {
        m_held = Qt::NoButton;
        // Files stay out of reach, and so do the preferences that would change the keys and drop undo steps.
        if (m_eventsLeft <= 0 || dialog.inherits("QFileDialog") || dialog.inherits("chromalife::PreferencesDialog") ||
            m_random.chance(0.1)) {
            dialog.reject();
        } else if (m_random.chance(0.5)) {
            QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {}, anyPointIn(dialog));
        } else {
            QTest::keyClick(dialog.focusWidget() ? dialog.focusWidget() : &dialog,
                            anyOf(std::array{Qt::Key_Tab, Qt::Key_Down, Qt::Key_Up, Qt::Key_Space, Qt::Key_3,
                                             Qt::Key_Backspace, Qt::Key_Return}));
        }
    }

    void useWindow() {
        const double luck = m_random.fraction();
        if (luck < 0.55) {
            useMouse();
        } else if (luck < 0.6) {
            const QPoint place = anyPointIn(m_window);
            QWheelEvent wheel{
                place,          m_window.mapToGlobal(place), {},   {0, m_random.chance(0.5) ? 120 : -120}, m_held,
                anyModifiers(), Qt::NoScrollPhase,           false};
            QApplication::sendEvent(m_window.windowHandle(), &wheel);
        } else if (luck < 0.85) {
            m_window.press(anyOf(m_keys)[0]);
        } else if (luck < 0.99) {
            anyOf(m_actions)->trigger();
        } else {
            useOtherWindows();
        }
    }

    /// A random point in the window seldom hits a small control, so controls are also picked with equal odds.
    const QWidget& anyTarget() {
        if (m_random.chance(0.65)) {
            return m_window.view();
        }
        if (m_random.chance(0.5)) {
            return m_window;
        }
        QList<QWidget*> controls = m_window.findChildren<QWidget*>();
        controls.removeIf([this](const QWidget* widget) {
            return widget->window() != &m_window || widget->visibleRegion().isEmpty();
        });
        return *anyOf(controls);
    }

    void useMouse() {
        const QPoint place = anyPointIn(anyTarget());
        QTest::mouseMove(m_window.windowHandle(), place);
        if (m_held == Qt::NoButton && m_random.chance(0.7)) {
            m_held =
                anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
            m_place = place;
            QTest::mousePress(m_window.windowHandle(), m_held, anyModifiers(), place);
        } else if (m_random.chance(0.5)) {
            m_place = m_random.chance(0.5) ? place : m_place;
            releaseButton();
        }
    }

    void releaseButton() {
        if (m_held != Qt::NoButton) {
            QTest::mouseRelease(m_window.windowHandle(), std::exchange(m_held, Qt::NoButton), {}, m_place);
        }
    }

    void useOtherWindows() {
        for (QDialog* dialog : m_window.findChildren<QDialog*>()) {
            if (dialog->isVisible()) {
                useDialog(*dialog);
                return;
            }
        }
    }

    ShownWindow& m_window;
    Random m_random;
    QList<QAction*> m_actions;
    QList<QKeySequence> m_keys;
    QEventLoop m_loop;
    QDeadlineTimer m_waitLimit;
    Qt::MouseButton m_held = Qt::NoButton;
    QPoint m_place;
    int m_eventsLeft = 0;
    int m_busyLevel = 0;
};

/// Checks, for each tab before it closes, that undoing everything gives back what it began with.
class UndoWitness : public QObject {
public:
    explicit UndoWitness(Workspace& workspace) {
        note(&workspace.current());
        connect(&workspace, &Workspace::opened, this, &UndoWitness::note);
        connect(&workspace, &Workspace::aboutToClose, this, &UndoWitness::check);
    }

    void check(Tab* tab) {
        Document& document = tab->document();
        const ProjectState& start = m_starts.at(tab);
        m_stepsUndone += document.undoStack().index();
        document.undoStack().setIndex(0);
        QVERIFY(document.project() == start.project);
        QVERIFY(document.selection().isEmpty());
    }

    int stepsUndone() const { return m_stepsUndone; }

private:
    void note(Tab* tab) { m_starts.insert_or_assign(tab, tab->document().state()); }

    std::map<Tab*, ProjectState> m_starts;
    int m_stepsUndone = 0;
};

int setting(const char* variable, int otherwise) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

} // namespace

/// MONKEY_EVENTS and MONKEY_SEED make it a longer or a different run.
class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomInputBreaksNothingAndCanBeUndone() {
        TestWindow window;
        UndoWitness witness{window.workspace()};
        Monkey{window, Seed{static_cast<std::uint64_t>(setting("MONKEY_SEED", 1))}}.play(
            setting("MONKEY_EVENTS", 2000));

        for (const auto& tab : window.workspace().tabs()) {
            witness.check(tab.get());
            tab->controller().rewind();
            QTRY_VERIFY(tab->controller().isIdle());
            QVERIFY(tab->document().world() == tab->document().timeline().start());
        }
        qInfo("%d steps undone", witness.stepsUndone());
        QVERIFY(witness.stepsUndone() > 0);
    }
};

CHROMALIFE_TEST(MonkeyTest, QApplication)
#include "MonkeyTest.moc"
