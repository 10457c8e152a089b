#include "core/base/Ascii.h"
#include "core/board/States.h"
#include "core/board/Transform.h"
#include "core/formats/Descriptor.h"
#include "core/formats/common/RunReader.h"
#include "core/formats/common/RunWriter.h"
#include "core/formats/notes/Notes.h"
#include "core/rules/GridText.h"

#include <utility>

namespace chromalife {
namespace {

// Two of MCell's rule tables that are known rules. The first may go on, with its marks in other states.
constexpr std::string_view historicalLife = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
constexpr std::string_view lifeAsTable = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";

CellState fromExtendedHistory(CellState state) {
    switch (numberOf(state)) {
    case 3: return stateNumbered(5);
    case 5: return stateNumbered(3);
    case 8: return stateNumbered(4);
    default: return state;
    }
}

/// Where the first row starts on a board. It goes by the size of the cells' box, so leading blanks shift them.
Point mcellStart(const Grid& grid, const Rect& box) {
    const auto start = [](Coordinate side, Coordinate extent) { return (side + 1 - extent) / 2 - side / 2; };
    return grid.isUnbounded() ? Point{} : Point{start(grid.width, box.width()), start(grid.height, box.height())};
}

class MCellReader {
public:
    explicit MCellReader(const Source& source) : m_lines(source.content, source.job), m_notes(source, m_lines) {}

    Result<Reading> read() {
        while (const auto line = m_lines.next()) {
            if (ascii::startsWith(*line, "#MCell") && !m_runs.isEmpty()) {
                m_notes.warn(WarningKind::MorePatterns, m_lines.number());
                break;
            }
            if (Result<void> done = readLine(*line); !done) {
                return tl::unexpected{done.error()};
            }
        }
        if (m_foreignGame && !m_hasRule) {
            return tl::unexpected{*m_foreignGame};
        }
        if (m_runs.isEmpty()) {
            return failure(ErrorKind::NoCells);
        }
        const Grid board = m_board.isUnbounded() ? m_notes.grid() : Grid{m_edges, m_board.width, m_board.height};
        return gridFor(m_notes.rule(), board).map([&](const Grid& grid) {
            m_notes.setGrid(grid);
            const Board cells = inRuleStates(m_runs.finish());
            return std::move(m_notes).finish(translated(cells, mcellStart(board, cells.bounds())));
        });
    }

private:
    Result<void> readLine(std::string_view line) {
        if (line.front() != '#') {
            return m_runs.isEmpty() ? m_notes.addTitle(line) : m_lines.failure(ErrorKind::MisplacedRow, line);
        }
        const std::string key = ascii::lowered(ascii::takeWord(line).substr(0, 10));
        std::string_view value = ascii::trimmed(line);
        if (key == "#l") {
            return m_runs.read(value, m_lines);
        }
        if (key == "#d") {
            return m_notes.addLabeledComment(line);
        }
        if ((key == "#rule" || key == "#golly") && !m_hasRule) {
            return key == "#rule" ? readOwnRule(value) : setRule(value);
        }
        if (key == "#board") {
            return readBoard(value);
        }
        if (key == "#game") {
            const std::string game = ascii::lowered(value);
            if (game != "life" && game != "generations" && game != "larger than life") {
                m_foreignGame = m_lines.failure(ErrorKind::UnsupportedGame, value).value();
            }
        } else if (key == "#wrap") {
            m_edges = value == "0" ? Edges::Dead : Edges::Torus;
        } else if (key != "#mcell" && key != "#ccolors") {
            m_notes.markLossy(); // Mostly settings of MCell's display.
        }
        return {};
    }

    Result<void> readOwnRule(std::string_view text) {
        if (text.starts_with(historicalLife)) {
            m_isExtendedHistory = text.size() > historicalLife.size();
            return setRule("LifeHistory");
        }
        if (text == lifeAsTable) {
            return setRule("Life");
        }
        if (m_foreignGame) {
            m_notes.markLossy();
            return {}; // A #GOLLY line may still name it.
        }
        return setRule(text);
    }

    Result<void> setRule(std::string_view text) {
        m_hasRule = true;
        return m_notes.setRule(text);
    }

    Result<void> readBoard(std::string_view value) {
        std::string_view rest = value;
        const Coordinate width = ascii::takeNumber<Coordinate>(rest).value_or(-1);
        const Coordinate height = ascii::take(rest, "x") ? ascii::toNumber<Coordinate>(rest).value_or(-1) : -1;
        if (std::min(width, height) < 0 || std::max(width, height) > maxGridSide) {
            return m_lines.failure(ErrorKind::BadHeader, value);
        }
        m_board = Grid::bounded(width, height);
        return {};
    }

    /// MCell also uses states to color live cells by their age.
    Board inRuleStates(const Board& cells) {
        const Rule& rule = m_notes.rule();
        if (!m_isExtendedHistory && rule.hasState(cells.highestState())) {
            return cells;
        }
        m_notes.markLossy();
        return withEachCell(cells, [&](Cell cell) {
            const CellState state = m_isExtendedHistory ? fromExtendedHistory(cell.state()) : cell.state();
            return Cell{rule.hasState(state) ? state : CellState::Alive};
        });
    }

    Lines m_lines;
    Notes m_notes;
    RunReader m_runs{{}, mcellLetters, Rule::maxStateCount};
    Grid m_board;
    Edges m_edges = Edges::Dead;
    std::optional<Error> m_foreignGame;
    bool m_hasRule = false;
    bool m_isExtendedHistory = false;
};

/// Rules and grids that MCell itself does not have go in Golly's line.
void writeMCellRule(Output& out, const Rule& rule, const Grid& grid) {
    const bool wraps = grid == Grid::torus(grid.width, grid.height);
    if (!wraps && grid.edges != Edges::Dead) {
        out << "#GOLLY " << ruleText(rule, grid) << '\n';
        return;
    }
    if (const std::optional<std::string> text = survivalFirstText(rule)) {
        out << "#GAME Life\n#RULE " << *text << '\n';
    } else if (rule.family() == RuleFamily::Generations || rule.family() == RuleFamily::LargerThanLife) {
        out << "#GAME " << (rule.rangeRule() ? "Larger than Life" : "Generations") << "\n#RULE " << ruleText(rule)
            << '\n';
    } else {
        out << "#GOLLY " << ruleText(rule) << '\n';
    }
    if (!grid.isUnbounded()) {
        out << "#BOARD " << grid.width << 'x' << grid.height << "\n#WRAP " << (wraps ? '1' : '0') << '\n';
    }
}

void writeMCell(Output& out, const Pattern& pattern) {
    const World& world = pattern.world;
    if (!checkRunsSize(out, world.board, world.board.bounds())) {
        return;
    }
    out << "#MCell 4.20\n";
    writeMCellRule(out, world.rule, world.grid);
    out << "#CCOLORS " << std::int64_t{world.rule.stateCount()} << '\n';
    writeDescription(out, pattern.description, {"#D Name: ", "#D Author: ", "#D "});
    writeColorsAndMutation(out, world, "#D ");
    writeTableLines(out, world.rule, "#D ");
    writeRuns(out, world, world.board.bounds().topLeft(), mcellLetters);
}

Match recognizeMCell(const Sample& sample) {
    const auto isHeader = [](std::string_view line) { return ascii::startsWith(line, "#MCell"); };
    return matchIf(std::ranges::any_of(sample.comments, isHeader), Clue::Signature);
}

} // namespace

FormatDescriptor describe(FormatTag<Format::MCell> /*tag*/) {
    return {.key = "mcl",
            .name = translatable("Formats", "MCell"),
            .extensions = {"mcl"},
            .recognize = recognizeMCell,
            .read = [](const Source& source) { return MCellReader{source}.read(); },
            .write = writeMCell,
            .drops = {Loss::Generation, Loss::Labels},
            .reopening =
                [](const World& world) { return Reopening{world.grid, mcellStart(world.grid, world.board.bounds())}; }};
}

} // namespace chromalife
