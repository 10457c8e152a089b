#pragma once

#include "core/solver/Problem.h"

// What the ordinary engine says of a pattern. Nothing here uses the SAT solver.
namespace chromalife::solver {

/// The pattern's live cells in each generation from 0 to `problem.generations`, without mutation.
std::vector<Board> generationsOf(const Problem& problem, const Board& pattern);

bool isSolution(const Problem& problem, const Board& pattern);

/// Recognizes patterns when they are moved, turned or, unless they are predecessors, in another phase.
class KnownShapes {
public:
    KnownShapes(const Problem& problem, const std::vector<Board>& patterns);

    bool contains(const Board& pattern) const { return contains(pattern, m_grid); }
    /// Whether a spaceship is several that do not affect each other, of which one is known.
    bool containsPartOf(const Problem& problem, const Board& spaceship) const;

private:
    bool contains(const Board& pattern, const Grid& grid) const;

    Grid m_grid;
    std::vector<std::vector<Point>> m_shapes;
};

} // namespace chromalife::solver
