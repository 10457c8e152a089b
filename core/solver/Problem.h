#pragma once

#include "core/edit/Symmetry.h"
#include "core/rules/World.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace chromalife::solver {

/// The most cells that a search may cover, summed over its generations.
constexpr Coordinate mostCells = 50'000;
constexpr int mostGenerations = 64;
constexpr int widestMargin = 100;
constexpr int usualMargin = 3;

enum class Goal {
    Completion,  ///< A pattern of exactly the period that holds the given cells.
    Predecessor, ///< A pattern that becomes exactly the given cells.
    Periodic,    ///< Any pattern of exactly the period and the move.
};

enum class Constraint { Free, Alive, Dead };

/// What to search for. Every cell outside the box is dead: in all phases of a pattern with a period, and in the first
/// generation of a predecessor.
struct Problem {
    Goal goal = Goal::Periodic;
    Rule rule;
    Grid grid;
    Rect box;            ///< It may reach across the edges of a torus.
    Board cells;         ///< The drawing or the target, in the states of the rule.
    int generations = 1; ///< The period, or how far back the predecessor lies.
    Point move;          ///< In one period, of Goal::Periodic only.
    /// Of generation 0, about the middle of the box, unless the pattern may lie anywhere in it.
    Symmetry symmetry = Symmetry::None;
    /// Places to keep dead, such as those beside other objects.
    Board avoided;
    /// By generation. They overrule `cells` and `avoided`.
    std::vector<std::unordered_map<Point, Constraint>> painted;

    /// The last phase, or the target's generation.
    int lastGeneration() const { return goal == Goal::Predecessor ? generations : generations - 1; }
    /// The one that `cells` belong to.
    int givenGeneration() const { return goal == Goal::Predecessor ? generations : 0; }
    /// As far as the cells of a generation can reach.
    Rect boxAt(int generation) const { return box.grown(goal == Goal::Predecessor ? generation : 0); }
    /// Around the live ones of `cells`.
    Rect givenBox() const;
    /// What the problem demands of a cell, the box aside.
    Constraint constraintAt(int generation, Point place) const;
    Constraint unpaintedConstraintAt(int generation, Point place) const;
    /// The cells that must be alive, some perhaps twice.
    std::vector<Point> placesAliveAt(int generation) const;

    bool operator==(const Problem&) const = default;
};

// These two search within `margin` cells of the box of the world's live cells.
Problem completionOf(const World& drawing, int period = 1, int margin = usualMargin);
Problem predecessorOf(const World& target, int generations = 1, int margin = usualMargin);
/// An oscillator or a spaceship whose phases together fit a box around (0,0), which is cut to the size of the grid.
Problem periodicIn(const Rule& rule, const Grid& grid, Coordinate width, Coordinate height, int period,
                   Point move = {});

/// Why a problem is not searched at all.
enum class Refusal {
    RuleFamily, ///< Neither Life-like nor History.
    BirthWithoutNeighbors,
    TwistedGrid, ///< Neither a plane nor a torus.
    Walls,       ///< Among the given cells, under a History rule.
    NoCells,
    Generations, ///< Not from 1 to mostGenerations.
    Move,        ///< Beyond mostGenerations cells along an axis.
    TooLarge,    ///< Beyond mostCells.
    EdgeOfUniverse,
};

/// Answers at once, whatever the size.
std::optional<Refusal> refusalOf(const Problem& problem);

} // namespace chromalife::solver
