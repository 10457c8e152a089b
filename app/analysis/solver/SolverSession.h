#pragma once

#include "app/ui/jobs/BackgroundWork.h"
#include "core/solver/Request.h"
#include "core/solver/Search.h"

#include <QElapsedTimer>
#include <QUndoStack>

#include <deque>

namespace chromalife {

class Document;
class MemoryBudget;

/// The search of one document: what is asked, the work in the background, and what it has found. It searches anew
/// whenever the request changes, and follows edits of the board and the selection at the request's generation.
class SolverSession : public QObject {
    Q_OBJECT

public:
    enum class Task { First, Another, Fewer };

    struct Result {
        Board pattern;
        std::vector<Board> generations; ///< Its live cells, from the first generation of the search on.
        bool isDisturbed = false;
    };

    /// All that is known of one problem.
    struct Findings {
        solver::Problem problem;
        std::vector<Result> results;
        std::size_t chosen = 0;
        /// The last one, with its outcome once it has ended. Empty while none is to be reported.
        std::optional<Task> task;
        std::optional<solver::Outcome> outcome;
        std::chrono::milliseconds timeSpent{0}; ///< On all tasks that have ended.
    };

    SolverSession(Document& document, const MemoryBudget& budget);
    ~SolverSession() override;

    /// The same search on the same cells as when it was closed comes back with its settings and results.
    void open(const solver::Request& request);
    void close();
    bool isOpen() const { return m_isOpen; }
    /// Whether it is open, and the document shows the board that it is about.
    bool isInSight() const;

    const solver::Request& request() const { return m_request; }
    void setRequest(const solver::Request& request);
    /// At the shown generation. Without a constraint it takes the paint off.
    void paint(const Board& places, std::optional<solver::Constraint> constraint);
    void clearPaint();
    /// One for each stroke. The paint is no part of the document, so these are not among its steps.
    QUndoStack& paintSteps() { return m_paintSteps; }
    /// Whether one of them is newer than the document's last step.
    bool wasPaintedLast() const { return m_wasPaintedLast && m_paintSteps.canUndo(); }
    /// Counted as in the request.
    int shownGeneration() const { return m_shownGeneration; }
    void showGeneration(int generation);

    std::optional<solver::Refusal> refusal() const { return m_refusal; }
    const Findings& findings() const { return m_findings; }
    /// The chosen one, or null.
    const Result* result() const;
    /// That of an oscillator or a spaceship, which is found in white.
    void setColor(Color color);
    Board colored(const Board& cells) const;

    bool isSearching() const { return m_findings.task && !m_findings.outcome; }
    /// Of the task under way.
    std::chrono::milliseconds elapsed() const { return std::chrono::milliseconds{m_clock.elapsed()}; }
    void stop();
    /// Searches with more room, leaving out the results so far.
    void widen();
    /// Starts the last task again.
    void retry();
    /// Chooses the next result, or searches for one.
    void chooseAnother();
    void choosePrevious();
    void findFewer();
    /// Puts the result on the board as one undo step, and closes.
    void accept();

Q_SIGNALS:
    void changed();

private:
    class PaintStep;

    void recordPaint();
    void follow();
    void start(Task task);
    void finish(solver::Outcome outcome);
    void choose(std::size_t index);
    void switchTo(solver::Problem problem);

    Document& m_document;
    const MemoryBudget& m_budget;
    bool m_isOpen = false;
    solver::Request m_request;
    Board m_selection; ///< As it was last seen.
    Color m_color = Color::white();
    int m_shownGeneration = 0;
    std::optional<solver::Refusal> m_refusal;
    Findings m_findings;
    /// Those of earlier problems that took a while, so that a stray edit or setting loses nothing.
    std::deque<Findings> m_kept;
    solver::Request::Paint m_recordedPaint;
    bool m_wasPaintedLast = false;
    QUndoStack m_paintSteps;
    QElapsedTimer m_clock;
    BackgroundWork m_work;
};

} // namespace chromalife
