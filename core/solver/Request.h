#pragma once

#include "core/solver/Problem.h"

#include <map>

namespace chromalife::solver {

/// A search on a part of a board, whose other cells stay as they are.
struct Request {
    using Paint = std::map<int, std::unordered_map<Point, Constraint>>;

    Goal goal = Goal::Periodic;
    World world;
    /// The places whose cells are the drawing or the target, or give way to what is found. Without it the drawing or
    /// the target is the whole board, and nothing gives way to an oscillator or a spaceship.
    std::optional<Board> region;
    int generations = 1;
    int margin = usualMargin; ///< Not of Goal::Periodic.
    Rect box;                 ///< Of Goal::Periodic only.
    Point move;               ///< Likewise.
    Symmetry symmetry = Symmetry::None;
    /// By generation, counted from the board's own, so those of a predecessor are negative. What lies beyond the
    /// search is kept, but does not count.
    Paint painted;

    /// The first generation of the search, counted likewise.
    int firstGeneration() const { return goal == Goal::Predecessor ? -generations : 0; }
    int lastGeneration() const { return goal == Goal::Predecessor ? 0 : generations - 1; }

    bool operator==(const Request&) const = default;
};

/// With the usual sizes, on the selected places if there are any. A spaceship's box is otherwise put on empty ground
/// near `middle`.
Request usualRequest(Goal goal, const World& world, const Board& selection, Point middle);

/// On other places. The box of an oscillator or a spaceship goes there too.
Request withRegion(Request request, const Board& region);
/// After an edit of the board. Cells drawn within the box of a drawing or a target become part of it.
Request withWorld(Request request, const World& world);
/// With more room. Empty if the grid has no more, or if the search would be too large.
std::optional<Request> widened(const Request& request);

/// It avoids the places beside the board's other cells.
Problem problemOf(const Request& request);

/// The places that a generation of the problem can have cells in.
Board placesOpenTo(const Problem& problem, int generation);

/// The live cells that a pattern takes the place of, as they are on the board.
Board replacedCells(const Request& request);
/// The board with the pattern in their place.
Board boardWith(const Request& request, const Board& pattern);
/// Whether the pattern and the board's other cells affect each other within the generations of the search.
bool isDisturbed(const Request& request, const Board& pattern);

} // namespace chromalife::solver
