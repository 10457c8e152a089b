#include "app/analysis/solver/SolverStatus.h"

#include "app/analysis/solver/SolverSession.h"
#include "app/common/text/Numbers.h"
#include "app/common/text/SolverText.h"

namespace chromalife {

QString SolverStatus::headingOf(const solver::Request& request) {
    if (request.goal == solver::Goal::Periodic) {
        return tr("Find");
    }
    if (request.goal == solver::Goal::Completion) {
        return request.region ? tr("Complete the selection") : tr("Complete the whole board");
    }
    return request.region ? tr("Predecessor of the selection") : tr("Predecessor of the whole board");
}

QString SolverStatus::of(const SolverSession& session) {
    if (const std::optional<solver::Refusal> refusal = session.refusal()) {
        const bool needsCells = refusal == solver::Refusal::NoCells && session.request().goal != solver::Goal::Periodic;
        return SolverText::ofRefusal(*refusal) + (needsCells ? ' ' + tr("Draw or select some.") : QString{});
    }
    QStringList sentences{ofResult(session), ofTask(session)};
    if (!session.isInSight()) {
        sentences.push_front(
            tr("This search is about generation %1.").arg(localized(session.request().world.generation)));
    }
    sentences.removeAll(QString{});
    return sentences.join(' ');
}

QString SolverStatus::ofResult(const SolverSession& session) {
    const SolverSession::Result* result = session.result();
    const SolverSession::Findings& findings = session.findings();
    if (!result) {
        return {};
    }
    QString text = SolverText::ofFound(findings.problem, result->pattern);
    if (findings.results.size() > 1) {
        text = tr("Result %1 of %2. Cells: %3.")
                   .arg(localized(findings.chosen + 1), localized(findings.results.size()),
                        localized(result->pattern.population()));
    }
    if (findings.problem.goal == solver::Goal::Completion &&
        result->pattern == solver::replacedCells(session.request())) {
        text += ' ' + tr("The drawing is complete as it is.");
    }
    return result->isDisturbed ? text + ' ' + tr("Other cells on the board will disturb it.") : text;
}

QString SolverStatus::ofTask(const SolverSession& session) {
    using Task = SolverSession::Task;
    const SolverSession::Findings& findings = session.findings();
    if (!findings.task) {
        return {};
    }
    if (!findings.outcome) {
        const QString seconds = QLocale{}.toString(std::chrono::duration<double>{session.elapsed()}.count(), 'f', 1);
        switch (*findings.task) {
        case Task::First: return tr("Searching… %1 s").arg(seconds);
        case Task::Another: return tr("Searching for another… %1 s").arg(seconds);
        case Task::Fewer: return tr("Searching for fewer cells… %1 s").arg(seconds);
        }
        return {};
    }
    if (findings.task == Task::Fewer) {
        return SolverText::ofFewest(*findings.outcome);
    }
    if (findings.outcome == solver::Outcome::None) {
        return SolverText::ofNone(findings.problem, findings.task == Task::Another);
    }
    if (findings.outcome == solver::Outcome::Found) {
        return {};
    }
    const QString unknown = SolverText::ofUnknown(*findings.outcome);
    return findings.task == Task::Another ? tr("Is there another? %1").arg(unknown) : unknown;
}

} // namespace chromalife
