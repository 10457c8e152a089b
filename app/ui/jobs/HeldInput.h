#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <QWindow>

#include <chrono>
#include <deque>
#include <functional>
#include <optional>

namespace chromalife {

/// Keeps keys, clicks and requests to close from the windows while a command waits for its work, and hands them over
/// afterwards in their order. A key or a click that would no longer reach what the user aimed it at, such as when a
/// question has come up, is dropped with all that follow it. A modal dialog that opens meanwhile gets new input as
/// usual.
class HeldInput : public QObject {
    Q_OBJECT

    using Clock = std::chrono::steady_clock;

public:
    /// Input is held for as long as one of these lives, and until all that was held has been handed over.
    class Hold {
    public:
        Hold();
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;
        ~Hold();

        bool isInEffect() const { return m_input.isHolding(); }
        /// How long the command has waited before, since it may do so several times in a row.
        std::chrono::milliseconds earlierWait() const;
        /// Whether the first thing that the user has done during this command is to press Esc.
        bool isEscapeNext() const;
        void dropPresses() { m_input.dropPresses(); }

    private:
        HeldInput& m_input;
        QPointer<QWidget> m_outerModal;
        Clock::time_point m_start = Clock::now();
    };

    /// For a command that comes by another way than a window, such as from a desktop's global menu. If another is
    /// waiting, `retry` is held like a key and this returns true.
    static bool holdsCommand(QObject& context, const std::function<void()>& retry);
    /// Held clicks on `widget` are void, because its points no longer stand for what they did.
    static void voidClicksOn(const QWidget& widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        QEvent::Type type;
        QPointer<QObject> receiver;
        std::function<void()> deliver;
        std::function<QWidget*()> target = [] { return nullptr; }; ///< What it would reach now.
        QPointer<QWidget> aim = target();
        bool isVoid = false;
        bool isEscape = false;
        Clock::time_point time = Clock::now();
    };

    HeldInput();

    static HeldInput& ofApplication();
    bool isHolding() const;
    bool isMoveAt(std::size_t index) const;
    void hold(QWindow& window, const QEvent& event);
    /// Keeps only the releases, so that no button stays down.
    void dropPresses();
    void skipMovesFor(Clock::duration time);
    void handOverNext();

    std::deque<Entry> m_entries;
    int m_holds = 0;
    bool m_isHandingOver = false;
    std::optional<Clock::time_point> m_firstWait; ///< Of the command under way.
    QPointer<QWidget> m_modal;                    ///< The dialog, if any, that was active when the holding began.
    QTimer m_timer;
};

} // namespace chromalife
