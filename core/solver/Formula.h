#pragma once

#include "core/solver/SatSolver.h"

namespace chromalife::solver {

/// The cells of one generation that a search covers.
struct GenerationCells {
    std::vector<Point> places;
    std::unordered_map<Point, Literal> literals;

    /// Whether a cell lives; those elsewhere are dead.
    Literal at(std::optional<Point> place) const {
        const auto found = place ? literals.find(*place) : literals.end();
        return found == literals.end() ? alwaysFalse : found->second;
    }
};

/// Gives `sat` clauses that exactly the problem's solutions satisfy, and returns the generations from 0 to the
/// problem's last. They are of no use if `sat` was interrupted.
std::vector<GenerationCells> encode(const Problem& problem, SatSolver& sat, Encoding encoding);

} // namespace chromalife::solver
