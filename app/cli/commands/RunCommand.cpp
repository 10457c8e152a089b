#include "app/cli/Console.h"
#include "app/cli/Json.h"
#include "app/cli/Output.h"
#include "app/common/text/Numbers.h"
#include "core/history/Replayer.h"
#include "core/history/SeriesCsv.h"
#include "core/rules/Conversion.h"

namespace chromalife::cli {
namespace {

/// Of the cells that count as the population.
Rect populatedBox(const World& world) {
    const bool countsAll = populationOf(world.board, world.rule) == world.board.population();
    return countsAll ? world.board.bounds() : liveCells(world.board, world.rule).bounds();
}

Json labelsJson(const Labels& labels) {
    Json list = Json::array();
    for (const Label& label : labels) {
        list.push_back(Json{{"x", label.fraction.x == 0 ? Json(label.place.x) : Json(label.x())},
                            {"y", label.fraction.y == 0 ? Json(label.place.y) : Json(label.y())},
                            {"text", label.text}});
    }
    return list;
}

class RunCommand : public Command {
public:
    std::string name() const override { return "run"; }
    QString summary() const override { return Command::tr("Advance a pattern, or convert it to another format"); }

    std::vector<Argument> arguments() override {
        return m_board.after({
            inputFile(m_path),
            generationCount(Command::tr("Advance by this many generations from the file’s own"), m_steps),
            outputFile(m_output),
            flag("--json", Command::tr("Print the result as JSON"), m_printsJson),
            filePath("--csv", "FILE", Command::tr("Write each generation’s population, births and deaths"), m_csv),
            choice<EngineKind>(
                "--engine", Command::tr("How to compute; the result is the same"),
                {{"auto", EngineKind::Auto}, {"tiles", EngineKind::Tiles}, {"hashlife", EngineKind::HashLife}},
                m_engineOptions.kind),
            number("--threads", "N", Command::tr("How many threads to use; 0, the default, is one for each core"), 0,
                   1024, m_engineOptions.threads),
            number("--memory", "MB", Command::tr("The memory budget for reading and running; 2048 by default"), 1,
                   1 << 30, m_megabytes),
        });
    }

    bool printsJson() const override { return m_printsJson; }

    ExitStatus run() override {
        if (!checkDestinations()) {
            return ExitStatus::WrongUsage;
        }
        auto input = readInput(m_path, m_board, m_megabytes ? std::optional{megabytes(*m_megabytes)} : std::nullopt);
        if (!input) {
            return input.error();
        }
        m_input = std::move(*input);
        // The run may bring new losses, such as the generation number, so the input is checked again after it.
        if (!checkKeepsInput(m_output, m_input) || !advance() || !checkKeepsInput(m_output, m_input) || !write()) {
            return ExitStatus::Failed;
        }
        if (m_printsJson) {
            printJson(resultJson());
        } else if (m_output.isEmpty() && m_csv.isEmpty()) {
            printSummary();
        }
        return ExitStatus::Done;
    }

private:
    bool checkDestinations() const {
        if (std::ranges::count(std::array{m_printsJson, isStandardStream(m_output), isStandardStream(m_csv)}, true) >
            1) {
            complain(Command::tr("Only one of --json, -o - and --csv - can have the standard output."));
            return false;
        }
        if (!m_csv.isEmpty() && (isSameFile(m_csv, m_path) || isSameFile(m_csv, m_output) || holdsPattern(m_csv))) {
            complain(Command::tr("%1: --csv writes a table of populations, which would replace the pattern in this "
                                 "file. Give it a name of its own.")
                         .arg(m_csv.text()));
            return false;
        }
        return true;
    }

    bool advance() {
        const std::optional<Generation> target = generationAfter(m_input, m_steps.value_or(0));
        ProjectState& state = m_input.state();
        if (target == state.shown.generation && m_csv.isEmpty()) {
            return true;
        }
        if (!target || (!m_output.isEmpty() && !checkWritable(m_output))) {
            return false;
        }
        // Only the tile engine passes through every generation.
        if (!m_csv.isEmpty() && m_engineOptions.kind == EngineKind::Auto) {
            m_engineOptions.kind = EngineKind::Tiles;
        }
        m_replayer.emplace(ReplayMemory{.bytes = engineBudget(), .keepsKeyframes = false}, m_engineOptions);
        const Result<void> done = m_csv.isEmpty() ? runTo(*target, {}) : runWithCsvTo(*target);
        if (!checkReached(m_input, m_result.end, m_result.reached)) {
            return false;
        }
        if (!done) {
            fail(done.error(), m_csv.text());
            return false;
        }
        state.shown = *m_result.world;
        state.selection = state.selection.landed();
        return true;
    }

    /// The board that was read stays in memory beside the engine.
    Bytes engineBudget() const {
        if (!m_megabytes) {
            return EngineOptions{}.memory;
        }
        const Bytes budget = megabytes(*m_megabytes);
        return budget - std::min(budget, m_input.state().shown.board.bytesBeyond());
    }

    Result<void> runWithCsvTo(Generation target) {
        return writeFileOrStandardOutput(m_csv, [&](std::ostream& out) {
            const World& start = m_input.state().shown;
            writeCsvHeader(out);
            writeCsvRow(out, {start.generation, liveCells(start.board, start.rule).population(), Turnover{}});
            return runTo(target, [&](const StepReport& report) {
                writeCsvRow(out, report);
                return out.good();
            });
        });
    }

    Result<void> runTo(Generation target, const StepObserver& observer) {
        const Progress progress{Command::tr("Running")};
        const ProjectState& state = m_input.state();
        m_result = m_replayer->run(state.project.timeline(), state.shown, target, progress.job(), observer);
        return m_result.end == AdvanceEnd::Reached ? Result<void>{} : failure(ErrorKind::CannotWrite);
    }

    bool write() {
        if (m_megabytes) {
            m_replayer.reset(); // Writing needs room too.
        }
        // A file that is written over keeps its format, such as the spaces in a board of digits.
        const std::optional<Format> own = m_input.isReplacedBy(m_output) ? m_input.file.format : std::nullopt;
        return m_output.isEmpty() || writeOutput(m_output, m_input.file.content, m_input.warnings, own);
    }

    Json resultJson() const {
        const World& world = m_input.state().shown;
        Json warnings = Json::array();
        for (const QString& warning : m_input.warnings) {
            warnings.push_back(warning.toStdString());
        }
        return {{"generation", world.generation.number()},
                {"population", exactNumber(populationOf(world.board, world.rule))},
                {"rule", ruleText(world.rule, world.grid)},
                {"mutations", m_result.mutationCount},
                {"seed", static_cast<std::uint64_t>(world.mutation.seed)},
                {"bounds", boxJson(populatedBox(world))},
                {"warnings", warnings},
                {"cells", exactNumber(world.board.population())},
                {"labels", labelsJson(m_input.state().project.labels())}};
    }

    void printSummary() const {
        const World& world = m_input.state().shown;
        const Rect box = populatedBox(world);
        printLine(Command::tr("Generation %1: population %2, %3 by %4 cells, rule %5")
                      .arg(localized(world.generation), localized(populationOf(world.board, world.rule)),
                           localized(box.width()), localized(box.height()),
                           QString::fromStdString(ruleText(world.rule, world.grid))));
    }

    FilePath m_path;
    FilePath m_output;
    FilePath m_csv;
    std::optional<Steps> m_steps;
    std::optional<int> m_megabytes;
    bool m_printsJson = false;
    BoardOptions m_board;
    EngineOptions m_engineOptions;

    Input m_input;
    std::optional<Replayer> m_replayer;
    ReplayResult m_result;
};

} // namespace

std::unique_ptr<Command> makeRunCommand() {
    return std::make_unique<RunCommand>();
}

} // namespace chromalife::cli
