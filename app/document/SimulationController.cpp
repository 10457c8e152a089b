#include "app/document/SimulationController.h"

#include "app/common/text/Numbers.h"
#include "app/common/text/TimeText.h"
#include "app/document/Document.h"

#include <QPointer>
#include <QScopedValueRollback>

#include <cmath>

namespace chromalife {
namespace {

using namespace std::chrono_literals;
using Lane = ReplayWorker::Lane;

constexpr auto frameTime = 16ms;
constexpr auto surveyTime = 2s;
constexpr auto catchUpTime = 60s;
/// A seek this young is allowed to finish before the next, so that scrubbing shows boards along the way.
constexpr qint64 patienceInMilliseconds = 150;

} // namespace

SimulationController::SimulationController(Document& document, MemoryBudget& budget)
    : m_document(document), m_record(document.timeline()), m_comparison(document),
      m_account(budget, document, [this](ReplayMemory memory) {
          m_memory = memory;
          shareMemory();
      }) {
    m_record.add(document.world());
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(frameTime);
    connect(&m_timer, &QTimer::timeout, this, &SimulationController::proceed);
    connect(&document, &Document::timelineChanged, this, &SimulationController::onTimelineChanged);
    connect(&document, &Document::branched, this, &SimulationController::offerToCarryOver);
    connect(&document, &Document::projectChanged, this, [this] {
        if (m_pendingStep) {
            stop();
        }
    });
    connect(&m_comparison, &Comparison::otherChanged, this, [this] {
        m_account.activate();
        shareMemory();
    });
    connect(&document, &Document::gestureChanged, this, &SimulationController::abandonTask);
    connect(&document, &Document::stepApplied, this, [this] {
        abandonTask();
        m_record.add(m_document.world(), countsStates());
        Q_EMIT recordChanged();
    });
    connect(&document.model(), &BoardModel::generationChanged, this, [this] {
        if (!m_isMovingCursor) {
            abandonTask();
            setState(m_motion, std::nullopt);
        }
    });
    connect(&document, &Document::stepApplied, this, [&budget] { budget.balance(); }, Qt::QueuedConnection);
    if (const Generation cursor = document.world().generation; cursor > document.timeline().firstGeneration()) {
        QTimer::singleShot(0, this, [this, timeline = document.timeline(), cursor] { catchUp(timeline, cursor); });
    }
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
    const Project& project = m_pendingStep ? m_pendingStep->project : m_document.project();
    setState(Motion::Paused, std::max(generation, project.timeline().firstGeneration()));
    proceed();
}

void SimulationController::step(Steps steps) {
    goTo(m_destination.value_or(m_document.world().generation) + steps);
}

void SimulationController::changeProject(const QString& name, const Project& project) {
    const Generation cursor = m_document.world().generation;
    if (m_pendingStep) {
        stop();
    }
    if (const std::optional<Generation> fork = forkOf(m_document.timeline(), project.timeline());
        !fork || *fork > cursor) {
        m_document.setProject(name, project);
        return;
    }
    stop();
    m_pendingStep = PendingStep{name, project};
    goTo(cursor);
}

Generation SimulationController::endOfRun() const {
    const Branch& branch = m_document.project().branch();
    return std::max({m_record.series().last(), branch.timeline.lastEdit()->generation,
                     branch.bookmarks.empty() ? Generation{} : branch.bookmarks.rbegin()->first});
}

bool SimulationController::countsStates() const {
    return m_wantsStateCounts && std::ranges::any_of(m_document.timeline().edits(),
                                                     [](const EditPtr& edit) { return edit->rule.stateCount() > 2; });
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

void SimulationController::setStepSize(Steps size) {
    const Steps before = std::exchange(m_stepSize, std::clamp<Steps>(size, 1, Generation::last().number()));
    if (before == m_stepSize) {
        return;
    }
    if (isPlaying()) {
        abandonTask();
    }
    Q_EMIT speedChanged();
}

void SimulationController::survey(Generation first, Generation last) {
    const Timeline timeline = m_document.timeline();
    if (!isIdle() || first < timeline.firstGeneration() || last < first) {
        return;
    }
    start(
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
    if (!destination) {
        m_pendingStep.reset();
    }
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
    const Steps steps = m_task ? 0 : takeGenerationsDue();
    if (steps == 0) {
        return;
    }
    const Timeline timeline = m_document.timeline();
    const World from = m_document.world();
    if (m_motion == Motion::Backward) {
        const Generation target = std::max(from.generation - steps, timeline.firstGeneration());
        send(timeline, target,
             [=](Replayer& replayer, const Job& job) { return replayer.seek(timeline, target, job); });
    } else {
        const PlayRequest request{from.generation + steps, m_speed.leap(), frameTime, m_stopsWhenSettled, m_stepSize};
        send(timeline, request.limit,
             [=](Replayer& replayer, const Job& job) { return replayer.play(timeline, from, request, job); });
    }
}

void SimulationController::proceedWithSeek() {
    const Generation target = *m_destination;
    const Timeline present = m_document.timeline();
    const Timeline timeline = m_pendingStep ? m_pendingStep->project.timeline() : present;
    const World from = m_document.world();
    const Edit& edit = *timeline.editAt(target);
    const std::optional<World> known = target == edit.generation ? edit.knownWorld() : std::nullopt;
    if (m_pendingStep && known) {
        makePendingStep(*known);
    } else if (!m_pendingStep && (known || target == from.generation)) {
        abandonTask();
        if (target != from.generation) {
            show(*known);
        }
        setState(Motion::Paused, std::nullopt);
    } else if (!m_task || (m_task->target != target && m_task->age.hasExpired(patienceInMilliseconds))) {
        const bool isOneStep = !m_pendingStep && target == from.generation + 1;
        send(timeline, target, [=](Replayer& replayer, const Job& job) {
            if (isOneStep) {
                return replayer.play(timeline, from, PlayRequest{target}, job);
            }
            replayer.remember(present, from);
            return replayer.seek(timeline, target, job);
        });
    }
}

Steps SimulationController::takeGenerationsDue() {
    const double seconds = static_cast<double>(m_sinceLastPace.nsecsElapsed()) / 1e9;
    m_sinceLastPace.start();
    const std::optional<int> rate = m_speed.stepsPerSecond();
    if (!rate) {
        const Steps frame =
            m_motion == Motion::Forward ? Generation::last().number() : std::max(m_speed.leap(), m_flatOutFrame);
        return std::max<Steps>(1, frame / m_stepSize) * m_stepSize;
    }
    // Time that was lost to a slow board or a busy machine is not made up.
    m_stepsDue += *rate * std::min(seconds, 0.1);
    const double whole = std::floor(m_stepsDue);
    m_stepsDue -= whole;
    return std::min(static_cast<Steps>(whole), Generation::last().number() / m_stepSize) * m_stepSize;
}

void SimulationController::start(Lane lane, ReplayWorker::Task task, ReplayWorker::Receiver receiver) {
    m_account.activate();
    m_worker.start(
        lane,
        [task = std::move(task), counts = countsStates()](Replayer& replayer, const Job& job) {
            replayer.setCountsStates(counts);
            return task(replayer, job);
        },
        std::move(receiver));
}

void SimulationController::send(const Timeline& timeline, Generation target, ReplayWorker::Task task) {
    m_task = CursorTask{++m_lastSerial, target, {}};
    m_task->age.start();
    start(Lane::Cursor, std::move(task), [this, serial = m_lastSerial, timeline](const ReplayResult& result) {
        if (!m_task || m_task->serial != serial) {
            return;
        }
        m_task.reset();
        if (m_pendingStep && result.world) {
            makePendingStep(*result.world);
            m_record.add(timeline, result.series);
        } else {
            m_record.add(timeline, result.series);
            takeResult(result);
        }
        Q_EMIT recordChanged();
    });
}

void SimulationController::catchUp(const Timeline& timeline, Generation cursor) {
    if (!isIdle() || m_document.world().generation != cursor || m_document.timeline() != timeline) {
        return;
    }
    start(
        Lane::CatchUp,
        [=](Replayer& replayer, const Job& job) {
            return replayer.survey(timeline, cursor - 1, cursor - 1, catchUpTime, job);
        },
        [=, this](const ReplayResult& result) {
            if (result.end == AdvanceEnd::Stopped) {
                catchUp(timeline, cursor);
            } else if (result.reached == cursor - 1 && timeline == m_document.timeline()) {
                m_record.add(timeline, result.series);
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
    const bool isFlatOut = m_motion == Motion::Forward && !m_speed.stepsPerSecond();
    if (result.end == AdvanceEnd::EdgeOfUniverse) {
        halt(tr("The pattern has reached the edge of the universe, 2^62 cells from the origin."));
    } else if (result.settling) {
        halt(settlingText(*result.settling, result.world->mutation));
    } else if (reached == Generation::last()) {
        halt(tr("This is generation 2⁶², the last there is."));
    } else if (reached == m_destination ||
               (m_motion == Motion::Backward && reached == m_document.timeline().firstGeneration())) {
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

void SimulationController::makePendingStep(const World& world) {
    const PendingStep pending = *m_pendingStep;
    const Generation target = *m_destination;
    stop();
    m_document.setProject(pending.name, pending.project, world);
    goTo(target);
}

void SimulationController::offerToCarryOver(BranchNumber kept, Generation generation) {
    const Branch& old = *m_document.project().find(kept);
    const bool hasEdits = old.hasEditsAfter(generation);
    const QString text = hasEdits ? tr("This edit starts “%1”. The later edits stay in “%2”.")
                                  : tr("This edit starts “%1”. The later bookmarks stay in “%2”.");
    const QString name = hasEdits ? tr("Carry Edits Over") : tr("Carry Bookmarks Over");
    const auto carryOver = [self = QPointer{this}, name, kept, generation] {
        if (self) {
            self->changeProject(name, self->m_document.project().withEditsCarriedOver(kept, generation));
        }
    };
    Q_EMIT m_document.offered({text.arg(branchName(m_document.project().branch()), branchName(old)), name, carryOver});
}

void SimulationController::shareMemory() {
    ReplayMemory share = m_memory;
    share.bytes /= m_comparison.other() ? 2 : 1;
    m_worker.setMemory(share);
    m_comparison.setMemory(share);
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
