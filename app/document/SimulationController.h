#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "app/document/Comparison.h"
#include "app/document/MemoryBudget.h"
#include "app/document/ReplayWorker.h"
#include "app/document/Speed.h"
#include "core/history/RunRecord.h"

namespace chromalife {

class Document;

/// Moves a document's cursor through time. A timer paces the run, and a worker computes each board, so every command
/// returns at once and the board follows.
class SimulationController : public QObject {
    Q_OBJECT

public:
    enum class Motion { Paused, Forward, Backward };

    SimulationController(Document& document, MemoryBudget& budget);
    ~SimulationController() override;

    void play() { setMotion(Motion::Forward); }
    void playBackward() { setMotion(Motion::Backward); }
    /// The board stays as it is shown. A seek goes on.
    void pause() { setMotion(Motion::Paused); }
    /// Pauses, and cancels any seek.
    void stop();
    Motion motion() const { return m_motion; }
    bool isPlaying() const { return m_motion != Motion::Paused; }

    // Each of these pauses and starts a seek, which goes no farther back than the timeline's start.
    void goTo(Generation generation);
    /// Counts from the end of the seek under way, so that no key press is lost.
    void step(Steps steps = 1);
    void rewind() { goTo(Generation{}); }

    /// Makes `project` the document's, in one undo step called `name`. If that gives the cursor's generation other
    /// cells, a seek comes first, and whatever cancels it leaves the document as it was.
    void changeProject(const QString& name, const Project& project);

    /// Where the seek under way ends.
    std::optional<Generation> destination() const { return m_destination; }
    /// From 0 to 1.
    double seekProgress() const { return m_worker.progress(); }
    /// Neither playing nor on a seek.
    bool isIdle() const { return !isPlaying() && !m_destination; }

    Speed speed() const { return m_speed; }
    void setSpeed(Speed speed);
    /// A run shows only generations that are a whole number of steps apart, and its speed counts steps.
    Steps stepSize() const { return m_stepSize; }
    void setStepSize(Steps size);
    bool stopsWhenSettled() const { return m_stopsWhenSettled; }
    void setStopsWhenSettled(bool stops) { m_stopsWhenSettled = stops; }

    Comparison& comparison() { return m_comparison; }
    const RunRecord& record() const { return m_record; }
    /// The last generation that has been seen, edited or bookmarked.
    Generation endOfRun() const;
    /// Whether the record gets the count of each state from now on, under a rule with more than two.
    void setCountsStates(bool counts) { m_wantsStateCounts = counts; }
    bool countsStates() const;
    /// While idle, replays a range of generations for surveyed(), without moving the cursor. A request for one
    /// generation and one for more do not displace each other. Any move or edit cancels both.
    void survey(Generation first, Generation last);

Q_SIGNALS:
    /// The motion or the destination.
    void stateChanged();
    /// The speed or the step size.
    void speedChanged();
    void recordChanged();
    /// `series` may end early, if the range takes long to replay.
    void surveyed(chromalife::Generation first, chromalife::Generation last, const chromalife::Series& series);
    /// The run or a step forward has just passed this mutation.
    void mutated(chromalife::Point cell, chromalife::Color color);

private:
    /// What the worker is doing for the cursor.
    struct CursorTask {
        std::uint64_t serial;
        Generation target;
        QElapsedTimer age;
    };

    /// An undo step that waits for its board.
    struct PendingStep {
        QString name;
        Project project;
    };

    void setMotion(Motion motion);
    void setState(Motion motion, std::optional<Generation> destination);
    void proceed();
    void proceedWithSeek();
    Steps takeGenerationsDue();
    void start(ReplayWorker::Lane lane, ReplayWorker::Task task, ReplayWorker::Receiver receiver);
    void send(const Timeline& timeline, Generation target, ReplayWorker::Task task);
    /// A project opens without keyframes. This replays it while it rests at its cursor, so that stepping back is quick.
    void catchUp(const Timeline& timeline, Generation cursor);
    void abandonTask();
    void takeResult(const ReplayResult& result);
    void show(const World& world);
    void halt(const QString& reason);
    void makePendingStep(const World& world);
    void onTimelineChanged();
    void offerToCarryOver(BranchNumber kept, Generation generation);
    void shareMemory();

    Document& m_document;
    RunRecord m_record;
    Motion m_motion = Motion::Paused;
    std::optional<Generation> m_destination;
    Speed m_speed;
    Steps m_stepSize = 1;
    bool m_stopsWhenSettled = false;
    bool m_wantsStateCounts = false;
    std::optional<PendingStep> m_pendingStep;

    QTimer m_timer;
    QElapsedTimer m_sinceLastPace;
    double m_stepsDue = 0;
    Steps m_flatOutFrame = 256; ///< How far a frame got when last running flat out; going backward matches it.

    std::optional<CursorTask> m_task;
    std::uint64_t m_lastSerial = 0;
    bool m_isMovingCursor = false;
    ReplayWorker m_worker;
    Comparison m_comparison;
    ReplayMemory m_memory;
    MemoryBudget::Account m_account;
};

} // namespace chromalife
