#include "app/document/SimulationController.h"

#include "app/common/text/Numbers.h"
#include "app/common/text/TimeText.h"
#include "app/document/Document.h"

#include <QScopedValueRollback>

#include <cmath>

namespace chromalife {
namespace {

using namespace std::chrono_literals;
using Lane = ReplayWorker::Lane;

constexpr auto frameTime = 16ms;
constexpr auto surveyTime = 2s;
/// A seek this young is allowed to finish before the next, so that scrubbing shows boards along the way.
constexpr qint64 patienceInMilliseconds = 150;

} // namespace

SimulationController::SimulationController(Document& document, MemoryBudget& budget)
    : m_document(document), m_record(document.timeline()),
      m_account(budget, document, [this](ReplayMemory memory) { m_worker.setMemory(memory); }) {
    m_record.add(document.world());
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(frameTime);
    connect(&m_timer, &QTimer::timeout, this, &SimulationController::proceed);
    connect(&document, &Document::timelineChanged, this, &SimulationController::onTimelineChanged);
    connect(&document, &Document::gestureChanged, this, &SimulationController::abandonTask);
    connect(&document, &Document::stepApplied, this, [this] {
        abandonTask();
        m_record.add(m_document.world());
        Q_EMIT recordChanged();
    });
    connect(&document.model(), &BoardModel::generationChanged, this, [this] {
        if (!m_isMovingCursor) {
            abandonTask();
            setState(m_motion, std::nullopt);
        }
    });
    connect(&document, &Document::stepApplied, this, [&budget] { budget.balance(); }, Qt::QueuedConnection);
}

SimulationController::~SimulationController() = default;

void SimulationController::stop() {
    abandonTask();
    setState(Motion::Paused, std::nullopt);
}

void SimulationController::goTo(Generation generation) {
    if (isPlaying()) {
        abandonTask();
    }
    setState(Motion::Paused, std::max(generation, m_document.timeline().start().generation));
    proceed();
}

void SimulationController::step(Steps steps) {
    goTo(m_destination.value_or(m_document.world().generation) + steps);
}

void SimulationController::setSpeed(Speed speed) {
    if (std::exchange(m_speed, speed) == speed) {
        return;
    }
    // A leap may take very long, and must not hold up a slower speed.
    if (isPlaying() && m_task && m_task->age.hasExpired(patienceInMilliseconds)) {
        abandonTask();
    }
    Q_EMIT speedChanged();
}

void SimulationController::survey(Generation first, Generation last) {
    const Timeline timeline = m_document.timeline();
    if (!isIdle() || first < timeline.start().generation || last < first) {
        return;
    }
    m_account.activate();
    m_worker.start(
        first == last ? Lane::Probe : Lane::Survey,
        [=](Replayer& replayer, const Job& job) { return replayer.survey(timeline, first, last, surveyTime, job); },
        [=, this](const ReplayResult& result) {
            if (result.end != AdvanceEnd::Stopped && timeline == m_document.timeline()) {
                m_record.add(timeline, result.series);
                Q_EMIT surveyed(first, last, result.series);
                Q_EMIT recordChanged();
            }
        });
}

void SimulationController::setMotion(Motion motion) {
    if (motion == m_motion) {
        return;
    }
    abandonTask();
    m_sinceLastPace.start();
    m_stepsDue = 1;
    setState(motion, std::nullopt);
    proceed();
}

void SimulationController::setState(Motion motion, std::optional<Generation> destination) {
    if (motion == m_motion && destination == m_destination) {
        return;
    }
    m_motion = motion;
    m_destination = destination;
    if (isIdle()) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_worker.cancel(Lane::Probe);
        m_worker.cancel(Lane::Survey);
        m_timer.start();
    }
    Q_EMIT stateChanged();
}

void SimulationController::proceed() {
    if (isIdle() || m_document.isInGesture()) {
        m_sinceLastPace.start();
        return;
    }
    if (m_destination) {
        proceedWithSeek();
        return;
    }
    const Steps steps = m_task ? 0 : takeStepsDue();
    if (steps == 0) {
        return;
    }
    const Timeline timeline = m_document.timeline();
    const World from = m_document.world();
    if (m_motion == Motion::Backward) {
        const Generation target = std::max(from.generation - steps, timeline.start().generation);
        send(target, [=](Replayer& replayer, const Job& job) { return replayer.seek(timeline, target, job); });
    } else {
        const PlayRequest request{from.generation + steps, m_speed.leap(), frameTime, m_stopsWhenSettled};
        send(request.limit,
             [=](Replayer& replayer, const Job& job) { return replayer.play(timeline, from, request, job); });
    }
}

void SimulationController::proceedWithSeek() {
    const Generation target = *m_destination;
    const Timeline timeline = m_document.timeline();
    const World from = m_document.world();
    const EditPtr& edit = timeline.editAt(target);
    if (target == from.generation || target == edit->generation) {
        abandonTask();
        if (target != from.generation) {
            show(*edit);
        }
        setState(Motion::Paused, std::nullopt);
    } else if (!m_task || (m_task->target != target && m_task->age.hasExpired(patienceInMilliseconds))) {
        send(target, [=](Replayer& replayer, const Job& job) {
            if (target == from.generation + 1) {
                return replayer.play(timeline, from, PlayRequest{target}, job);
            }
            replayer.remember(timeline, from);
            return replayer.seek(timeline, target, job);
        });
    }
}

Steps SimulationController::takeStepsDue() {
    const double seconds = static_cast<double>(m_sinceLastPace.nsecsElapsed()) / 1e9;
    m_sinceLastPace.start();
    const std::optional<int> rate = m_speed.generationsPerSecond();
    if (!rate) {
        return m_motion == Motion::Forward ? Generation::last().number() : std::max(m_speed.leap(), m_flatOutFrame);
    }
    // Time that was lost to a slow board or a busy machine is not made up.
    m_stepsDue += *rate * std::min(seconds, 0.1);
    const double whole = std::floor(m_stepsDue);
    m_stepsDue -= whole;
    return static_cast<Steps>(whole);
}

void SimulationController::send(Generation target, ReplayWorker::Task task) {
    m_task = CursorTask{++m_lastSerial, target, {}};
    m_task->age.start();
    m_account.activate();
    m_worker.start(Lane::Cursor, std::move(task),
                   [this, serial = m_lastSerial, timeline = m_document.timeline()](const ReplayResult& result) {
                       if (m_task && m_task->serial == serial) {
                           m_task.reset();
                           m_record.add(timeline, result.series);
                           takeResult(result);
                           Q_EMIT recordChanged();
                       }
                   });
}

void SimulationController::abandonTask() {
    if (std::exchange(m_task, std::nullopt)) {
        m_worker.cancel(Lane::Cursor);
    }
}

void SimulationController::takeResult(const ReplayResult& result) {
    if (!result.world) {
        halt(tr("There is not enough memory to go on, so the pattern stays at generation %1. The memory limit is set "
                "in Preferences.")
                 .arg(localized(m_document.world().generation)));
        return;
    }
    const Generation reached = result.world->generation;
    const Steps traveled = reached - m_document.world().generation;
    show(*result.world);
    if (m_motion == Motion::Forward || traveled == 1) {
        for (const MutatedCell& mutation : result.mutations) {
            Q_EMIT mutated(mutation.cell, mutation.color);
        }
    }
    const bool isFlatOut = m_motion == Motion::Forward && !m_speed.generationsPerSecond();
    if (result.end == AdvanceEnd::EdgeOfUniverse) {
        halt(tr("The pattern has reached the edge of the universe, 2^62 cells from the origin."));
    } else if (result.settling) {
        halt(settlingText(*result.settling, result.world->mutation));
    } else if (reached == Generation::last()) {
        halt(tr("This is generation 2⁶², the last there is."));
    } else if (reached == m_destination ||
               (m_motion == Motion::Backward && reached == m_document.timeline().start().generation)) {
        stop();
    } else if (m_destination || isFlatOut) {
        if (isFlatOut && m_speed.leap() == 1) {
            m_flatOutFrame = std::max<Steps>(1, traveled);
        }
        proceed();
    }
}

void SimulationController::show(const World& world) {
    const QScopedValueRollback moving{m_isMovingCursor, true};
    m_document.moveCursor(world);
}

void SimulationController::halt(const QString& reason) {
    stop();
    Q_EMIT m_document.notice(reason);
}

void SimulationController::onTimelineChanged() {
    abandonTask();
    m_worker.cancel(Lane::Probe);
    m_worker.cancel(Lane::Survey);
    m_record.follow(m_document.timeline());
    // Going on backward would take an edit off the screen as soon as it was made.
    setState(m_motion == Motion::Forward ? Motion::Forward : Motion::Paused, std::nullopt);
}

} // namespace chromalife
