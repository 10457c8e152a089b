#pragma once

#include "core/analysis/homework/Mistakes.h"
#include "core/formats/ProgramLog.h"

namespace chromalife {

/// A printed cell that does not follow from the board before it.
struct WrongCell {
    std::size_t generation = 0; ///< The first board of a log is generation 0.
    Coordinate row = 0;         ///< From 0 at the top left, as a program counts.
    Coordinate column = 0;
    Color printed;
    Color expected;
    Color before;
    /// What it saw of the board before, in reading order with itself in the middle; empty beyond an edge, and where
    /// the rule does not look.
    std::array<std::optional<Color>, 9> block;

    /// In reading order.
    std::vector<Color> liveNeighbors() const;
};

struct ProgramCheck {
    Assignment assignment;
    std::vector<std::size_t> wrongGenerations;
    std::optional<WrongCell> first;
    /// The usual mistakes of which each explains all the boards, the likeliest first. None if nothing is wrong.
    std::vector<Mistake> mistakes;
    /// In color, the one stray cell of a generation that is otherwise right.
    std::vector<WrongCell> mutations;
    /// Neither the log nor the rule gave a size, so the assignment's grid only frames the cells.
    bool isOnPlane = false;
};

enum class CheckProblem {
    Canceled,
    OneBoard,
    BoardTooLarge,
    RuleNotLifeLike,
    GridOfAnotherSize,
    CellsOffGrid,
    TorusWithoutSize
};

constexpr Coordinate mostCheckedCells = Coordinate{1} << 24;

/// Checks each board against the one printed before it. With an unbounded `grid`, the boards end at their edges.
/// Lists of coordinates that state no size lie on the plane, or else count from 0 on a finite `grid`.
tl::expected<ProgramCheck, CheckProblem> checkProgram(const ProgramLog& log, const Rule& rule = {},
                                                      const Grid& grid = {}, const Job& job = {});

/// In reading order, a possible mutation included. `generation` is above 0.
std::vector<Deviation> deviationsIn(const ProgramLog& log, const Assignment& assignment, std::size_t generation);
WrongCell explained(const Deviation& deviation, const ProgramLog& log, const Assignment& assignment,
                    std::size_t generation);

} // namespace chromalife
