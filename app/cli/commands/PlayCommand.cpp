#include "app/cli/Console.h"
#include "app/cli/Input.h"
#include "app/cli/Interrupt.h"
#include "app/cli/TerminalView.h"
#include "core/formats/lists/ColorTuples.h"
#include "core/formats/text/StateRows.h"
#include "core/history/Replayer.h"
#include "core/rules/Conversion.h"

#include <iostream>

#include <sys/ioctl.h>
#include <unistd.h>

namespace chromalife::cli {
namespace {

using Clock = std::chrono::steady_clock;

class PlayCommand : public Command {
public:
    std::string name() const override { return "play"; }
    QString summary() const override { return Command::tr("Show each generation in the terminal until Ctrl-C"); }

    std::vector<Argument> arguments() override {
        return m_board.after({
            inputFile(m_path),
            generationCount(Command::tr("Stop after this many generations"), m_steps),
            number("--delay", "MS", Command::tr("Milliseconds from one generation to the next; 100 by default"), 0,
                   86'400'000, m_delay),
            flag("--digits", Command::tr("Print rows of 0 and 1, even on a terminal"), m_printsDigits),
            flag("--tuples", Command::tr("Print each board as a Python list of (red, green, blue)"), m_printsTuples),
        });
    }

    ExitStatus run() override {
        auto input = readInput(m_path, m_board);
        if (!input) {
            return input.error();
        }
        m_input = std::move(*input);
        m_printsDigits = m_printsDigits || isatty(STDOUT_FILENO) == 0;
        const Interrupt interrupt; // So that the board in progress is printed whole.
        return play(m_steps ? m_input.state().shown.generation + *m_steps : Generation::last(), interrupt.token());
    }

private:
    ExitStatus play(Generation last, const std::stop_token& stop) {
        World& world = m_input.state().shown;
        for (bool isFirst = true; !stop.stop_requested(); isFirst = false) {
            const Clock::time_point due = Clock::now() + std::chrono::milliseconds{m_delay};
            if (const Result<void> shown = show(world, isFirst); !shown) {
                return failToShow(shown.error());
            }
            if (world.generation == last) {
                return ExitStatus::Done;
            }
            const ReplayResult next = m_replayer.run(m_input.state().project.timeline(), world, world.generation + 1);
            if (!checkReached(m_input, next.end, world.generation)) {
                return ExitStatus::Failed;
            }
            world = *next.world;
            sleepUntil(due, stop);
        }
        return ExitStatus::Interrupted;
    }

    Result<void> show(const World& world, bool isFirst) {
        const auto print = [isFirst](const std::string& text) {
            std::cout << (isFirst ? "" : "\n") << text << std::flush;
            return std::cout ? Result<void>{} : failure(ErrorKind::CannotWrite);
        };
        if (m_printsTuples) {
            return colorTuplesText(world).and_then(print);
        }
        // A table's states all count as alive, so as 0s and 1s a circuit would never change.
        if (m_printsDigits && world.rule.ruleTable()) {
            return stateRowsText(world).and_then(print);
        }
        if (m_printsDigits) {
            std::cout << (isFirst ? "" : "\n");
            return writePattern(std::cout, {World{liveCells(world.board, world.rule), {}, world.grid}}, Format::Digits);
        }
        winsize size{};
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
            size = {24, 80, 0, 0};
        }
        std::cout << m_view.frame(world, size.ws_col, size.ws_row) << std::flush;
        return std::cout ? Result<void>{} : failure(ErrorKind::CannotWrite);
    }

    ExitStatus failToShow(const Error& error) const {
        if (error.kind != ErrorKind::TooLargeForFormat) {
            return fail(error, Command::tr("standard output"));
        }
        complain(Command::tr("%1: The board is too large to print as digits.").arg(m_input.name()));
        return ExitStatus::Failed;
    }

    FilePath m_path;
    std::optional<Steps> m_steps;
    int m_delay = 100;
    bool m_printsDigits = false;
    bool m_printsTuples = false;
    BoardOptions m_board;
    Input m_input;
    Replayer m_replayer{{.keepsKeyframes = false}};
    TerminalView m_view;
};

} // namespace

std::unique_ptr<Command> makePlayCommand() {
    return std::make_unique<PlayCommand>();
}

} // namespace chromalife::cli
