#pragma once

#include "core/analysis/cells/Symmetry.h"
#include "core/engine/Engine.h"

#include <span>
#include <unordered_map>

namespace chromalife::analysis {

/// Runs lists of cells under any rule: by itself under a plain one, and otherwise on an engine, whose results for small
/// shapes it remembers.
class Stepper {
public:
    explicit Stepper(Rule rule) : m_rule(std::move(rule)) {}

    const Rule& rule() const { return m_rule; }
    /// Cells that are farther apart than this share no neighbor.
    Coordinate reach() const { return 2 * Coordinate{m_rule.range()}; }
    std::span<const Symmetry> symmetries();

    Cells stepped(const Cells& cells, const Grid& grid = {});
    Cells stepped(Cells cells, Steps steps, const Grid& grid = {});

    /// The top-left corner of the cells' box, or the place to its left if that is where a triangle faces the way that
    /// the open plane's (0,0) does.
    Point anchorOf(const Cells& cells, const Grid& grid = {}) const;
    /// With their anchor at (0,0) of the open plane.
    Cells normalized(Cells cells, const Grid& grid = {}) const;

private:
    Cells steppedByEngine(const Cells& cells, const Grid& grid);

    Rule m_rule;
    std::vector<Symmetry> m_symmetries;
    std::unique_ptr<Engine> m_engine;
    std::unordered_map<Cells, Cells, CellsHash> m_known;
    std::size_t m_knownCells = 0;
};

/// Whether cells that are back after `period` generations, moved by `shift`, will go on as they did before.
bool canRepeat(const Rule& rule, Steps period, Point shift);

/// How many times as much work a cell takes as under Life, roughly.
Population costOfCell(const Rule& rule);

/// Only the tile engine reports every generation.
std::unique_ptr<Engine> makeReportingEngine();

} // namespace chromalife::analysis
