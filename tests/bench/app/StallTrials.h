#pragma once

#include "app/canvas/BoardView.h"
#include "app/common/files/PatternFile.h"
#include "tests/app/support/TestWindow.h"
#include "tests/bench/app/Attendant.h"
#include "tests/bench/support/Measure.h"

#include <QApplication>
#include <QClipboard>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QMimeData>
#include <QRegularExpression>
#include <QShortcut>

#include <ctime>

namespace chromalife::bench {

using namespace std::chrono_literals;

inline void handleEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Handles events until no other thread is busy, but not for long.
inline void letOtherThreadsWork() {
    const auto timeOf = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
    };
    const auto timeOfOthers = [&] { return timeOf(CLOCK_PROCESS_CPUTIME_ID) - timeOf(CLOCK_THREAD_CPUTIME_ID); };
    for (const QDeadlineTimer moment{250ms}; !moment.hasExpired();) {
        const auto before = timeOfOthers();
        handleEventsFor(12ms);
        if (timeOfOthers() - before < 4ms) {
            return;
        }
    }
}

/// Measures the longest time for which the event loop has not come round.
class StallMeter {
public:
    StallMeter() {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { beat(); });
        m_timer.start(2ms);
        m_sinceBeat.start();
    }

    double longestMilliseconds() {
        beat();
        return m_longest;
    }

private:
    void beat() {
        m_longest = std::max(m_longest, static_cast<double>(m_sinceBeat.nsecsElapsed()) / 1e6);
        m_sinceBeat.start();
    }

    QTimer m_timer;
    QElapsedTimer m_sinceBeat;
    double m_longest = 0;
};

/// What a trial starts from, in a tab of its own.
struct Situation {
    QString name;
    ProjectState state;
    Board stamp;
    std::function<void()> prepare = [] {};
};

/// Runs trials in a window, and reports how long each stalled it.
class StallTrials {
public:
    /// Only the trials whose names match `filter` run.
    explicit StallTrials(const QString& filter) : m_filter(filter) { m_window.resize(1920, 1080); }

    test::TestWindow& window() { return m_window; }

    /// From now on the clipboard holds this world, and so does the file that dialogs open.
    void offer(const World& world) {
        if (!savePattern(m_window.path(soupFile), {world})) {
            qFatal("the soup could not be saved");
        }
        m_clipboard = m_window.read(soupFile);
    }

    void measure(const Situation& situation, const QString& trial, const std::function<void()>& act) {
        const QString name = situation.name + ": " + trial;
        if (!name.contains(m_filter)) {
            return;
        }
        setUp(situation);
        const Attendant attendant{m_window, m_window.path(soupFile)};
        StallMeter meter;
        const double duration = millisecondsOf([&] {
            act();
            handleEventsFor(0ms);
        });
        const auto afterButton = static_cast<double>(attendant.millisecondsSinceCancel());
        // A seek, a search or a script goes on after its command has returned.
        letOtherThreadsWork();
        const double afterCancel = std::max(afterButton, millisecondsOf([this] { escape(); }));
        // Closing the tabs counts too.
        tearDown();
        m_figures.push_back({name, meter.longestMilliseconds(), duration, afterCancel});
    }

    void setUp(const Situation& situation) {
        m_window.show();
        QApplication::setActiveWindow(&m_window);
        m_window.workspace().open(situation.state);
        m_window.workspace().editor().chooseTool("pencil");
        m_window.workspace().editor().holdStamp(situation.stamp);
        situation.prepare();
        auto* data = new QMimeData;
        data->setData("text/plain", m_clipboard);
        QGuiApplication::clipboard()->setMimeData(data);
        m_window.view().setFocus();
        handleEventsFor(3ms);
        handleEventsFor(3ms);
    }

    void tearDown() {
        for (QDialog* dialog : m_window.findChildren<QDialog*>()) {
            dialog->close();
        }
        Workspace& workspace = m_window.workspace();
        workspace.editor().dropStamp();
        workspace.open(Pattern{});
        while (workspace.tabs().size() > 1) {
            workspace.close(*workspace.tabs().front());
            handleEventsFor(3ms);
        }
    }

    void report() {
        if (m_figures.empty()) {
            qFatal("no trial has such a name");
        }
        printLongest("The longest to finish; work is canceled after " + std::to_string(Attendant::patience) + " ms",
                     &Figure::duration);
        printLongest("The longest to end once canceled", &Figure::afterCancel);
        printLongest("The longest stalls of the event loop in " + std::to_string(m_figures.size()) +
                         " trials, 1920x1080",
                     &Figure::stall, targetMilliseconds);
    }

private:
    static constexpr double targetMilliseconds = 100;
    static constexpr auto soupFile = QLatin1String{"soup.mc"};

    struct Figure {
        QString name;
        double stall = 0;
        double duration = 0;
        double afterCancel = 0;
    };

    /// Presses Esc until the window takes commands again, which it does not while a script runs.
    void escape() {
        bool takesCommands = false;
        const QShortcut probe{Qt::Key_F35, &m_window, [&] { takesCommands = true; }};
        for (const QDeadlineTimer patience{5s}; !takesCommands && m_window.isVisible() && !patience.hasExpired();) {
            m_window.press(Qt::Key_Escape);
            m_window.press(Qt::Key_F35);
            handleEventsFor(1ms);
        }
    }

    void printLongest(const std::string& heading, double Figure::* value, std::optional<double> target = {}) {
        const std::size_t shown = m_filter.pattern().isEmpty() ? 8 : 40;
        std::ranges::sort(m_figures, std::greater{}, value);
        printHeading(heading);
        for (std::size_t rank = 0; rank < m_figures.size(); ++rank) {
            const Figure& figure = m_figures[rank];
            if (target && (rank < shown || figure.*value > *target)) {
                printFigure(figure.name.toStdString(), figure.*value, "ms", *target);
            } else if (rank < shown && figure.*value > 0) {
                printFigure(figure.name.toStdString(), figure.*value, "ms");
            }
        }
    }

    QRegularExpression m_filter;
    test::TestWindow m_window;
    QByteArray m_clipboard;
    std::vector<Figure> m_figures;
};

} // namespace chromalife::bench
