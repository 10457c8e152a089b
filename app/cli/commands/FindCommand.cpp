#include "app/cli/Console.h"
#include "app/cli/Interrupt.h"
#include "app/cli/Json.h"
#include "app/cli/Output.h"
#include "app/common/files/RuleFolders.h"
#include "app/common/text/SolverText.h"
#include "core/solver/Space.h"

namespace chromalife::cli {
namespace {

/// Two whole numbers around `separator`, each at least `least`.
Argument numberPair(std::string names, std::string valueName, QString help, std::string_view separator,
                    Coordinate least, QString complaint, std::optional<Point>& target) {
    return {std::move(names), std::move(valueName), std::move(help),
            [=, complaint = std::move(complaint), &target](const std::string& value) -> std::optional<QString> {
                target = parsePair(value, separator);
                if (!target || std::min(target->x, target->y) < least) {
                    return complaint.arg(QString::fromStdString(value));
                }
                return std::nullopt;
            }};
}

class FindCommand : public Command {
public:
    std::string name() const override { return "find"; }
    QString summary() const override {
        return Command::tr("Search for an oscillator, a spaceship, a predecessor or the rest of a drawing");
    }

    std::vector<Argument> arguments() override {
        return m_board.after(
            {
                numberPair("--size", "WxH", Command::tr("Find a pattern whose phases together fit in this size"), "x",
                           1, Command::tr("“%1” is not a size such as 50x50."), m_size),
                filePath("--before", "FILE", Command::tr("Find a pattern that becomes this one"), m_target),
                filePath("--complete", "FILE", Command::tr("Add cells to make this a still life or an oscillator"),
                         m_drawing),
                number("--period", "P", Command::tr("The exact period; 1 by default"), 1, solver::mostGenerations,
                       m_period),
                numberPair("--move", "DX,DY", Command::tr("With --size: how far it moves in a period"), ",",
                           -coordinateLimit, Command::tr("“%1” is not a move such as 1,0."), m_move),
                number("-g,--generations", "N", Command::tr("With --before: how many generations back; 1 by default"),
                       1, solver::mostGenerations, m_generations),
                number("--margin", "M", Command::tr("How far beyond the file’s cells to search; 3 by default"), 0,
                       solver::widestMargin, m_margin),
                choice<Symmetry>("--symmetry", Command::tr("Of the first generation"),
                                 {{"none", Symmetry::None},
                                  {"left-right", Symmetry::LeftRight},
                                  {"top-bottom", Symmetry::TopBottom},
                                  {"both", Symmetry::BothMirrors},
                                  {"diagonal", Symmetry::Diagonal},
                                  {"half-turn", Symmetry::HalfTurn},
                                  {"quarter-turn", Symmetry::QuarterTurn},
                                  {"eightfold", Symmetry::Eightfold}},
                                 m_symmetry),
                flag("--fewest", Command::tr("Go on to a pattern with the fewest cells"), m_wantsFewest),
                number("--time-limit", "SECONDS", Command::tr("Stop after this long"), 0.0, 999999.0, m_seconds),
                number("--memory", "MB", Command::tr("The solver’s memory limit; 2048 by default"), 1, 1 << 30,
                       m_megabytes),
                flag("--json", Command::tr("Print the result as JSON"), m_printsJson),
                outputFile(m_output),
            },
            {"--mutation", "--seed"});
    }

    bool printsJson() const override { return m_printsJson; }

    ExitStatus run() override {
        if (const QString complaint = usageComplaint(); !complaint.isEmpty()) {
            complain(complaint);
            return ExitStatus::WrongUsage;
        }
        auto problem = m_size ? periodicProblem() : fileProblem();
        if (!problem) {
            return problem.error();
        }
        problem->symmetry = m_symmetry;
        if (const std::optional<solver::Refusal> refusal = solver::refusalOf(*problem)) {
            complain(SolverText::ofRefusal(*refusal));
            return ExitStatus::Failed;
        }
        if (!m_output.isEmpty() && !checkWritable(m_output)) {
            return ExitStatus::Failed;
        }
        const Interrupt interrupt{Interrupt::Signals::CtrlCAndTerm}; // So that the best result so far is written.
        search(*problem, {interrupt.token(), {}});
        return report(*problem);
    }

private:
    QString usageComplaint() const {
        const bool isBefore = !m_target.isEmpty();
        if (std::ranges::count(std::array{m_size.has_value(), isBefore, !m_drawing.isEmpty()}, true) != 1) {
            return Command::tr("Give exactly one of --size, --before and --complete.");
        }
        const QString fileOption = isBefore ? QString{"--before"} : QString{"--complete"};
        const QString search = m_size ? QString{"--size"} : fileOption;
        for (const auto& [isMisplaced, option, other] :
             {std::tuple{m_move && !m_size, "--move", search}, std::tuple{m_generations && !isBefore, "-g", search},
              std::tuple{m_period && isBefore, "--period", search}, std::tuple{m_margin && m_size, "--margin", search},
              std::tuple{m_printsJson && isStandardStream(m_output), "-o -", QString{"--json"}}}) {
            if (isMisplaced) {
                return Command::tr("%1 does not go with %2.").arg(QLatin1String{option}, other);
            }
        }
        return {};
    }

    tl::expected<solver::Problem, ExitStatus> periodicProblem() const {
        return m_board.chosenRule(tablesFor({}, m_board.ruleFolders))
            .map([&](const std::optional<RuleAndGrid>& chosen) {
                const auto [rule, grid] = chosen.value_or(RuleAndGrid{});
                return solver::periodicIn(rule, grid, m_size->x, m_size->y, m_period.value_or(1),
                                          m_move.value_or(Point{}));
            });
    }

    tl::expected<solver::Problem, ExitStatus> fileProblem() const {
        const auto input = readInput(m_target.isEmpty() ? m_drawing : m_target, m_board);
        if (!input) {
            return tl::unexpected{input.error()};
        }
        if (input->isReplacedBy(m_output)) {
            complain(Command::tr("%1: What is found would replace the input. Give the output a name of its own.")
                         .arg(m_output.text()));
            return tl::unexpected{ExitStatus::Failed};
        }
        const World& world = input->state().shown;
        const int margin = m_margin.value_or(solver::usualMargin);
        return m_target.isEmpty() ? solver::completionOf(world, m_period.value_or(1), margin)
                                  : solver::predecessorOf(world, m_generations.value_or(1), margin);
    }

    void search(const solver::Problem& problem, const Job& job) {
        const auto start = std::chrono::steady_clock::now();
        const auto options = [&] {
            solver::SearchOptions left{.memory = megabytes(m_megabytes)};
            if (m_seconds) {
                left.timeLimit = std::chrono::duration<double>{*m_seconds} - (std::chrono::steady_clock::now() - start);
            }
            return left;
        };
        m_answer = solver::find(problem, job, options()).value();
        if (m_wantsFewest && m_answer.outcome == solver::Outcome::Found) {
            const solver::Answer fewest = solver::findFewest(problem, m_answer.pattern, job, options());
            m_answer.pattern = fewest.pattern;
            m_fewestOutcome = fewest.outcome;
        }
        m_wasInterrupted = job.isCanceled();
    }

    ExitStatus report(const solver::Problem& problem) const {
        using solver::Outcome;
        const bool isFound = m_answer.outcome == Outcome::Found;
        const FilePath output = m_output.isEmpty() && !m_printsJson ? FilePath::fromBytes("-") : m_output;
        if (isFound && !output.isEmpty()) {
            SavedProject found;
            found.state = ProjectState::of({World{m_answer.pattern, problem.rule, problem.grid}});
            if (QStringList warnings; !writeOutput(output, found, warnings)) {
                return ExitStatus::Failed;
            }
        }
        const bool hasFailed = m_answer.outcome == Outcome::OutOfMemory || m_answer.outcome == Outcome::FailedCheck;
        if (m_printsJson) {
            printJson(resultJson(problem));
        }
        if (hasFailed || (isFound && isStandardStream(output))) {
            complain(resultText(problem));
        } else if (!m_printsJson) {
            printLine(resultText(problem));
        }
        if (hasFailed) {
            return ExitStatus::Failed;
        }
        return m_wasInterrupted ? ExitStatus::Interrupted : ExitStatus::Done;
    }

    QString resultText(const solver::Problem& problem) const {
        if (m_answer.outcome == solver::Outcome::Found) {
            return SolverText::ofFound(problem, m_answer.pattern) +
                   (m_fewestOutcome ? ' ' + SolverText::ofFewest(*m_fewestOutcome) : QString{});
        }
        return m_answer.outcome == solver::Outcome::None ? SolverText::ofNone(problem)
                                                         : SolverText::ofUnknown(m_answer.outcome);
    }

    Json resultJson(const solver::Problem& problem) const {
        if (m_answer.outcome == solver::Outcome::None) {
            return {{"result", "none"}, {"box", boxJson(solver::reducedBox(problem.grid, problem.box))}};
        }
        Json result{{"result", m_answer.outcome == solver::Outcome::Found ? "found" : "unknown"}};
        if (m_fewestOutcome) {
            result["minimal"] = *m_fewestOutcome == solver::Outcome::Found;
        }
        return result;
    }

    std::optional<Point> m_size;
    FilePath m_target;
    FilePath m_drawing;
    std::optional<int> m_period;
    std::optional<Point> m_move;
    std::optional<int> m_generations;
    std::optional<int> m_margin;
    Symmetry m_symmetry = Symmetry::None;
    bool m_wantsFewest = false;
    std::optional<double> m_seconds;
    int m_megabytes = 2048;
    bool m_printsJson = false;
    FilePath m_output;
    BoardOptions m_board;

    solver::Answer m_answer;
    std::optional<solver::Outcome> m_fewestOutcome;
    bool m_wasInterrupted = false;
};

} // namespace

std::unique_ptr<Command> makeFindCommand() {
    return std::make_unique<FindCommand>();
}

} // namespace chromalife::cli
