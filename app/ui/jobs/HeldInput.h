#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <QWindow>

#include <deque>
#include <functional>
#include <memory>

namespace chromalife {

/// Keeps keys, clicks and requests to close from the windows while a command waits for its work, and hands them over
/// afterwards in their order. A modal dialog that opens meanwhile gets new input as usual, and what was held is then
/// dropped, so that no key answers a question that the user has not seen.
class HeldInput : public QObject {
    Q_OBJECT

public:
    /// Input is held for as long as one of these lives, and until all that was held has been handed over.
    class Hold {
    public:
        Hold();
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;
        ~Hold();

        bool isInEffect() const { return m_input.isHolding(); }
        /// Keeps only the releases, so that no button stays down.
        void dropPresses();

    private:
        HeldInput& m_input;
        QPointer<QWidget> m_outerModal;
    };

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        QPointer<QWindow> window;
        QEvent::Type type;
        std::function<std::unique_ptr<QEvent>()> makeEvent;
    };

    HeldInput();

    static HeldInput& ofApplication();
    bool isHolding() const;
    void hold(QWindow& window, const QEvent& event);
    void handOverNext();

    std::deque<Entry> m_entries;
    int m_holds = 0;
    bool m_isHandingOver = false;
    QPointer<QWidget> m_modal; ///< The dialog, if any, that was active when the holding began.
    QTimer m_timer;
};

} // namespace chromalife
