#include "app/cli/BoardOptions.h"
#include "app/cli/Console.h"
#include "app/cli/Files.h"
#include "app/common/text/Numbers.h"

#include <iostream>

namespace chromalife::cli {
namespace {

void writeCsvRow(std::ostream& out, const StepReport& report) {
    std::string row = std::to_string(report.generation.number()) + ',' + decimalText(report.population) + ',';
    row += report.turnover ? decimalText(report.turnover->births) + ',' + decimalText(report.turnover->deaths) : ",";
    out << row << '\n';
}

std::string boundsJson(const Rect& box) {
    if (box.isEmpty()) {
        return "null";
    }
    return R"({"x": )" + std::to_string(box.left) + R"(, "y": )" + std::to_string(box.top) + R"(, "width": )" +
           std::to_string(box.width()) + R"(, "height": )" + std::to_string(box.height()) + '}';
}

class RunCommand : public Command {
public:
    std::string name() const override { return "run"; }
    QString summary() const override { return Command::tr("Advance a pattern, or convert it to another format"); }

    std::vector<Argument> arguments() override {
        return m_board.after({
            inputFile(m_input),
            generationCount(Command::tr("Advance by this many generations from the file’s own"), m_steps),
            outputFile(m_output),
            flag("--json", Command::tr("Print the result as JSON"), m_printsJson),
            text("--csv", "FILE", Command::tr("Write each generation’s population, births and deaths"), m_csv),
            choice<EngineKind>(
                "--engine", Command::tr("How to compute; the result is the same"),
                {{"auto", EngineKind::Auto}, {"tiles", EngineKind::Tiles}, {"hashlife", EngineKind::HashLife}},
                m_engineOptions.kind),
            number("--threads", "N", Command::tr("How many threads to use; 0, the default, is one for each core"), 0,
                   1024, m_engineOptions.threads),
            number("--memory", "MB", Command::tr("The engine’s memory budget; 2048 by default"), 1, 1 << 30,
                   m_megabytes),
        });
    }

    bool printsJson() const override { return m_printsJson; }

    ExitStatus run() override {
        const QString standardOutput = "-";
        if (std::ranges::count(std::array{m_printsJson, m_output == standardOutput, m_csv == standardOutput}, true) >
            1) {
            complain(Command::tr("Only one of --json, -o - and --csv - can have the standard output."));
            return ExitStatus::WrongUsage;
        }
        if (isSameFile(m_csv, m_input) || isSameFile(m_csv, m_output)) {
            complain(Command::tr("%1: --csv writes a table of populations, which would replace the pattern in this "
                                 "file. Give it a name of its own.")
                         .arg(m_csv));
            return ExitStatus::WrongUsage;
        }
        m_pattern = readInput(m_input, m_warnings);
        if (!m_pattern) {
            return ExitStatus::Failed;
        }
        m_board.applyTo(m_pattern->world, m_warnings);
        if (!advance() || (!m_output.isEmpty() && !writeOutput(m_output, *m_pattern, m_warnings))) {
            return ExitStatus::Failed;
        }
        if (m_printsJson) {
            printJson();
        } else if (m_output.isEmpty() && m_csv.isEmpty()) {
            printSummary();
        }
        return ExitStatus::Done;
    }

private:
    bool advance() {
        World& world = m_pattern->world;
        const Steps steps = m_steps.value_or(0);
        if (steps == 0 && m_csv.isEmpty()) {
            return true;
        }
        if (steps > Generation::last() - world.generation) {
            complain(Command::tr("%1: That would go beyond the last generation, 2^62.").arg(inputName(m_input)));
            return false;
        }
        if (!m_output.isEmpty() && !checkWritable(m_output)) {
            return false;
        }
        m_engineOptions.memory = m_megabytes ? megabytes(*m_megabytes) : m_engineOptions.memory;
        // Only the tile engine passes through every generation.
        if (!m_csv.isEmpty() && m_engineOptions.kind == EngineKind::Auto) {
            m_engineOptions.kind = EngineKind::Tiles;
        }
        m_engine = makeEngine(m_engineOptions);
        m_engine->load(world);
        const Result<void> done = m_csv.isEmpty() ? advanceObserved({}) : advanceWithCsv();
        if (m_shortfall) {
            complain(Command::tr("%1: %2").arg(inputName(m_input), *m_shortfall));
        } else if (!done) {
            fail(done.error(), m_csv);
        } else {
            world = m_engine->world();
        }
        return done.has_value();
    }

    Result<void> advanceWithCsv() {
        return writeFileOrStandardOutput(m_csv, [this](std::ostream& out) {
            const World& start = m_pattern->world;
            out << "generation,population,births,deaths\n";
            writeCsvRow(out, {start.generation, start.board.population(), Turnover{}});
            return advanceObserved([&](const StepReport& report) {
                writeCsvRow(out, report);
                return out.good();
            });
        });
    }

    Result<void> advanceObserved(const StepObserver& observer) {
        const Progress progress{Command::tr("Running")};
        const AdvanceEnd end =
            m_engine->advanceTo(m_engine->generation() + m_steps.value_or(0), progress.job(), observer);
        m_shortfall = shortfallText(end, m_engine->generation());
        return end == AdvanceEnd::Reached ? Result<void>{} : failure(ErrorKind::CannotWrite);
    }

    void printJson() const {
        const World& world = m_pattern->world;
        std::string warnings;
        for (const QString& warning : m_warnings) {
            warnings += (warnings.empty() ? "" : ", ") + jsonString(warning);
        }
        std::cout << R"({"generation": )" << world.generation.number() << R"(, "population": )"
                  << decimalText(world.board.population()) << R"(, "rule": ")" << ruleText(world.rule, world.grid)
                  << R"(", "mutations": )" << (m_engine ? m_engine->mutationCount() : 0) << R"(, "seed": )"
                  << static_cast<std::uint64_t>(world.mutation.seed) << R"(, "bounds": )"
                  << boundsJson(world.board.bounds()) << R"(, "warnings": [)" << warnings << "]}\n";
    }

    void printSummary() const {
        const World& world = m_pattern->world;
        const Rect box = world.board.bounds();
        printLine(Command::tr("Generation %1: population %2, %3 by %4 cells, rule %5")
                      .arg(localized(world.generation), localized(world.board.population()), localized(box.width()),
                           localized(box.height()), QString::fromStdString(ruleText(world.rule, world.grid))));
    }

    QString m_input;
    QString m_output;
    QString m_csv;
    std::optional<Steps> m_steps;
    std::optional<int> m_megabytes;
    bool m_printsJson = false;
    BoardOptions m_board;
    EngineOptions m_engineOptions;

    std::optional<Pattern> m_pattern;
    std::unique_ptr<Engine> m_engine;
    std::optional<QString> m_shortfall;
    QStringList m_warnings;
};

} // namespace

std::unique_ptr<Command> makeRunCommand() {
    return std::make_unique<RunCommand>();
}

} // namespace chromalife::cli
