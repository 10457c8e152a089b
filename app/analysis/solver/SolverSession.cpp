#include "app/analysis/solver/SolverSession.h"

#include "app/common/text/Numbers.h"
#include "app/document/Document.h"
#include "app/document/MemoryBudget.h"
#include "core/board/Combine.h"
#include "core/solver/Check.h"

namespace chromalife {
namespace {

using solver::Goal;
using solver::Outcome;

constexpr std::size_t mostKeptFindings = 32;
constexpr std::chrono::milliseconds timeWorthKeeping{500};

QString stepNameOf(Goal goal) {
    switch (goal) {
    case Goal::Completion: return SolverSession::tr("Complete the Drawing");
    case Goal::Predecessor: return SolverSession::tr("Go Back to a Predecessor");
    case Goal::Periodic: return SolverSession::tr("Place a Found Pattern");
    }
    return {};
}

} // namespace

class SolverSession::PaintStep : public QUndoCommand {
public:
    explicit PaintStep(SolverSession& session)
        : QUndoCommand(SolverSession::tr("Paint for the Solver")), m_session(session),
          m_other(session.m_request.painted) {}

    void redo() override { swap(); }
    void undo() override { swap(); }

private:
    void swap() {
        std::swap(m_other, m_session.m_recordedPaint);
        solver::Request request = m_session.m_request;
        request.painted = m_session.m_recordedPaint;
        m_session.m_wasPaintedLast = true;
        m_session.setRequest(request);
    }

    SolverSession& m_session;
    solver::Request::Paint m_other;
};

SolverSession::SolverSession(Document& document, const MemoryBudget& budget) : m_document(document), m_budget(budget) {
    connect(&document.model(), &BoardModel::generationChanged, this, &SolverSession::follow);
    connect(&document, &Document::stepApplied, this, [this] {
        m_wasPaintedLast = false;
        follow();
    });
    connect(&document, &Document::gestureChanged, this, &SolverSession::recordPaint);
    connect(&m_paintSteps, &QUndoStack::indexChanged, this, &SolverSession::changed);
    connect(&m_work, &BackgroundWork::ranOutOfMemory, this, [this] { finish(Outcome::OutOfMemory); });
}

SolverSession::~SolverSession() {
    m_paintSteps.disconnect(this);
}

void SolverSession::open(const solver::Request& request) {
    const bool isSame =
        request.goal == m_request.goal && request.world == m_request.world && request.region == m_request.region;
    const bool resumes = isSame && !m_findings.problem.box.isEmpty();
    const solver::Request wanted = resumes ? m_request : request;
    if (!resumes) {
        m_paintSteps.clear();
        m_recordedPaint = wanted.painted;
    }
    m_isOpen = true;
    m_selection = m_document.selection().mask;
    m_request = wanted;
    m_shownGeneration = wanted.firstGeneration();
    setRequest(wanted);
    if (result() == nullptr && m_findings.outcome == Outcome::Stopped) {
        retry();
    }
}

void SolverSession::close() {
    stop();
    m_isOpen = false;
    Q_EMIT changed();
}

bool SolverSession::isInSight() const {
    return m_isOpen && m_document.world().generation == m_request.world.generation;
}

void SolverSession::follow() {
    if (isInSight()) {
        solver::Request request = m_request;
        if (m_document.world() != request.world) {
            request = solver::withWorld(request, m_document.world());
        }
        const Board& selection = m_document.selection().mask;
        if (std::exchange(m_selection, selection) != selection && !selection.isEmpty()) {
            request = solver::withRegion(request, selection);
        }
        setRequest(request);
    } else if (m_isOpen) {
        Q_EMIT changed();
    }
}

void SolverSession::setRequest(const solver::Request& request) {
    const bool showsFirst = m_shownGeneration == m_request.firstGeneration();
    m_request = request;
    m_shownGeneration = showsFirst ? request.firstGeneration()
                                   : std::clamp(m_shownGeneration, request.firstGeneration(), request.lastGeneration());
    solver::Problem problem = solver::problemOf(request);
    m_refusal = solver::refusalOf(problem);
    if (problem != m_findings.problem) {
        switchTo(std::move(problem));
    }
    for (Result& found : m_findings.results) {
        found.isDisturbed = solver::isDisturbed(request, found.pattern);
    }
    Q_EMIT changed();
}

void SolverSession::switchTo(solver::Problem problem) {
    stop();
    const bool isKnown = result() != nullptr || m_findings.outcome == Outcome::None;
    if (isKnown && (m_findings.timeSpent >= timeWorthKeeping || m_findings.results.size() > 1)) {
        m_kept.push_front(std::move(m_findings));
        m_kept.resize(std::min(m_kept.size(), mostKeptFindings));
    }
    if (const auto kept = std::ranges::find(m_kept, problem, &Findings::problem); kept != m_kept.end()) {
        m_findings = std::move(*kept);
        m_kept.erase(kept);
        return;
    }
    m_findings = {std::move(problem)};
    start(Task::First);
}

void SolverSession::paint(const Board& places, std::optional<solver::Constraint> constraint) {
    if (m_refusal || !isInSight()) {
        return;
    }
    solver::Request request = m_request;
    auto& painted = request.painted[m_shownGeneration];
    const Board open = solver::placesOpenTo(m_findings.problem, m_shownGeneration - request.firstGeneration());
    within(places, open).forEachCell([&](Point place, Color /*color*/) {
        if (constraint) {
            painted[place] = *constraint;
        } else {
            painted.erase(place);
        }
    });
    std::erase_if(request.painted, [](const auto& entry) { return entry.second.empty(); });
    setRequest(request);
}

void SolverSession::clearPaint() {
    m_request.painted.clear();
    recordPaint();
}

void SolverSession::recordPaint() {
    if (m_request.painted != m_recordedPaint) {
        m_paintSteps.push(new PaintStep(*this));
    }
}

void SolverSession::showGeneration(int generation) {
    m_shownGeneration = std::clamp(generation, m_request.firstGeneration(), m_request.lastGeneration());
    Q_EMIT changed();
}

const SolverSession::Result* SolverSession::result() const {
    return m_findings.results.empty() ? nullptr : &m_findings.results[m_findings.chosen];
}

void SolverSession::setColor(Color color) {
    if (std::exchange(m_color, color) != color) {
        Q_EMIT changed();
    }
}

Board SolverSession::colored(const Board& cells) const {
    const Color color = m_request.world.rule.cell(CellState::Alive, m_color).color();
    return m_request.goal == Goal::Periodic ? inOneColor(cells, color) : cells;
}

void SolverSession::start(Task task) {
    stop();
    if (m_refusal) {
        return;
    }
    std::vector<Board> earlier;
    std::ranges::transform(m_findings.results, std::back_inserter(earlier), &Result::pattern);
    m_findings.task = task;
    m_findings.outcome.reset();
    m_clock.start();
    // Each improvement takes the place of the one before.
    const auto show = [this, index = earlier.size()](const Result& found) {
        m_findings.results.resize(index + 1);
        m_findings.results.back() = found;
        m_findings.chosen = index;
        Q_EMIT changed();
    };
    m_work.startInStages([this, task, earlier, show, chosen = m_findings.chosen, request = m_request,
                          problem = m_findings.problem,
                          memory = m_budget.total()](const Job& job, const BackgroundWork::Deliver& deliver) {
        const auto report = [&](const Board& pattern) {
            const Result found{pattern, solver::generationsOf(problem, pattern), solver::isDisturbed(request, pattern)};
            deliver([show, found] { show(found); });
        };
        const solver::Answer answer = task == Task::Fewer
                                          ? solver::findFewest(problem, earlier[chosen], job, {memory}, report)
                                          : solver::find(problem, job, {memory}, earlier).value();
        if (task != Task::Fewer && answer.outcome == Outcome::Found) {
            report(answer.pattern);
        }
        deliver([this, outcome = answer.outcome] { finish(outcome); });
    });
    Q_EMIT changed();
}

void SolverSession::finish(Outcome outcome) {
    m_findings.outcome = outcome;
    m_findings.timeSpent += elapsed();
    Q_EMIT changed();
}

void SolverSession::stop() {
    if (isSearching()) {
        m_work.cancel();
        finish(Outcome::Stopped);
    }
}

void SolverSession::widen() {
    const std::vector<Result> known = m_findings.results;
    setRequest(solver::widened(m_request).value_or(m_request));
    if (!known.empty() && !result()) {
        m_findings.results = known;
        m_findings.chosen = known.size() - 1;
        start(Task::Another);
    }
}

void SolverSession::retry() {
    if (m_isOpen && m_findings.task) {
        start(*m_findings.task);
    }
}

void SolverSession::choose(std::size_t index) {
    stop();
    m_findings.chosen = index;
    m_findings.task.reset();
    m_findings.outcome.reset();
    Q_EMIT changed();
}

void SolverSession::chooseAnother() {
    if (m_findings.chosen + 1 < m_findings.results.size()) {
        choose(m_findings.chosen + 1);
    } else if (result() != nullptr && !(isSearching() && m_findings.task == Task::Another)) {
        start(Task::Another);
    }
}

void SolverSession::choosePrevious() {
    if (m_findings.chosen > 0) {
        choose(m_findings.chosen - 1);
    }
}

void SolverSession::findFewer() {
    if (result() != nullptr && !(isSearching() && m_findings.task == Task::Fewer)) {
        start(Task::Fewer);
    }
}

void SolverSession::accept() {
    if (!isInSight() || !result()) {
        return;
    }
    const Board pattern = colored(result()->pattern);
    const solver::Request request = m_request;
    close();
    const Board board = solver::boardWith(request, pattern);
    Selection selection = m_document.selection().landed();
    if (!selection.isEmpty()) {
        const Board others = without(without(board, pattern), selection.mask);
        selection.mask = without(overlaid(selection.mask, Board::filled(pattern.bounds())), others);
    }
    m_document.edit(stepNameOf(request.goal), board, selection);
    if (request.goal == Goal::Predecessor) {
        Q_EMIT m_document.notice(tr("Step forward to see it grow. It gets there at generation %1.")
                                     .arg(localized(request.world.generation + request.generations)));
    }
}

} // namespace chromalife
