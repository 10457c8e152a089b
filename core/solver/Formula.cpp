#include "core/solver/Formula.h"

#include "core/rules/RuleTree.h"
#include "core/solver/RuleEncoder.h"
#include "core/solver/Space.h"

#include <unordered_set>

namespace chromalife::solver {
namespace {

class FormulaWriter {
public:
    FormulaWriter(const Problem& problem, SatSolver& sat, Encoding encoding)
        : m_problem(problem), m_sat(sat), m_grid(effectiveGrid(problem)), m_box(reducedBox(problem.grid, problem.box)),
          m_encoder(sat, problem.rule.base(), encoding) {
        const std::vector<Orientation> ways = orientationsOf(problem.symmetry);
        const auto isKept = [&](Orientation way) { return problem.rule.isSymmetric(way); };
        if (m_grid.isUnbounded() && std::ranges::all_of(ways, isKept)) {
            m_lastingSymmetries.assign(ways.begin() + 1, ways.end());
        }
    }

    std::vector<GenerationCells> write() {
        const bool isPeriodic = m_problem.goal != Goal::Predecessor;
        std::vector<GenerationCells> generations{cellsOf(0, m_box)};
        requireLiveCell(generations.front());
        requireSymmetry(generations.front());
        for (int generation = 1; generation <= m_problem.generations && !m_sat.interruption(); ++generation) {
            const Rect reached = m_box.grown(isPeriodic ? 1 : generation);
            generations.push_back(generation > m_problem.lastGeneration()
                                      ? moved(generations.front(), m_problem.move)
                                      : cellsOf(generation, isPeriodic ? m_box : reached));
            requireStep(generations[generation - 1], generations[generation], reached);
        }
        if (isPeriodic && !m_sat.interruption()) {
            for (const auto& [generation, move] : forbiddenRepeats(m_problem)) {
                requireDifference(moved(generations.front(), move), generations[generation]);
            }
            generations.pop_back();
        }
        return generations;
    }

private:
    Point image(Point place, Orientation way) const { return imageOf(place, way, m_problem.box, m_problem.symmetry); }

    GenerationCells cellsOf(int generation, const Rect& box) {
        GenerationCells cells{placesIn(m_grid, box), {}};
        for (const Point place : cells.places) {
            if (cells.literals.contains(place)) {
                continue;
            }
            std::vector<Point> equals{place};
            for (const Orientation way : m_lastingSymmetries) {
                equals.push_back(image(place, way));
            }
            const auto isAny = [&](Constraint wanted) {
                return std::ranges::any_of(equals, [&](Point other) {
                    const bool isOutside = other != place && !box.contains(other);
                    return (isOutside ? Constraint::Dead : m_problem.constraintAt(generation, other)) == wanted;
                });
            };
            Literal literal = alwaysFalse;
            if (!isAny(Constraint::Dead)) {
                literal = isAny(Constraint::Alive) ? alwaysTrue : m_sat.newVariable();
            }
            for (const Point other : equals) {
                if (other == place || box.contains(other)) {
                    cells.literals[other] = literal;
                }
            }
        }
        // This fails where such a cell is out of reach, or has an image that must be dead.
        for (const Point place : m_problem.placesAliveAt(generation)) {
            m_sat.require({cells.at(place)});
        }
        return cells;
    }

    GenerationCells moved(const GenerationCells& cells, Point offset) const {
        GenerationCells result;
        for (const Point place : cells.places) {
            result.places.push_back(*cellAt(m_grid, place + offset));
            result.literals[result.places.back()] = cells.at(place);
        }
        return result;
    }

    void requireLiveCell(const GenerationCells& cells) {
        Literals clause;
        for (const Point place : cells.places) {
            clause.push_back(cells.at(place));
        }
        m_sat.require(clause);
    }

    void requireSymmetry(const GenerationCells& cells) {
        for (const Orientation way : orientationsOf(m_problem.symmetry)) {
            for (const Point place : placesIn({}, m_box)) {
                const Literal cell = cells.at(cellAt(m_grid, place));
                const Literal other = cells.at(cellAt(m_grid, image(place, way)));
                if (cell != other) {
                    m_sat.require({-cell, other});
                    m_sat.require({cell, -other});
                }
            }
        }
    }

    /// `reached` covers the cells of `before` and their neighbors.
    void requireStep(const GenerationCells& before, const GenerationCells& after, const Rect& reached) {
        std::unordered_set<Point> done;
        for (const Point place : placesIn(m_grid, reached)) {
            if (m_sat.interruption()) {
                return;
            }
            const Literal next = after.at(place);
            const auto saysTheSame = [&](Orientation way) {
                return done.contains(image(place, way)) && after.at(image(place, way)) == next;
            };
            if (std::ranges::none_of(m_lastingSymmetries, saysTheSame)) {
                BlockLiterals block;
                std::ranges::transform(blockOffsets, block.begin(),
                                       [&](Point offset) { return before.at(m_grid.cellSeenAt(place + offset)); });
                m_encoder.requireStep(place, block, next);
            }
            done.insert(place);
        }
        m_encoder.forgetSums();
        for (const Point place : after.places) {
            if (!done.contains(place)) {
                m_sat.require({-after.at(place)});
            }
        }
    }

    void requireDifference(const GenerationCells& first, const GenerationCells& second) {
        Literals differences;
        for (const Point place : first.places) {
            const Literal differs = differences.emplace_back(m_sat.newVariable());
            m_sat.require({-differs, first.at(place), second.at(place)});
            m_sat.require({-differs, -first.at(place), -second.at(place)});
        }
        for (const Point place : second.places) {
            if (!first.literals.contains(place)) {
                differences.push_back(second.at(place));
            }
        }
        m_sat.require(differences);
    }

    const Problem& m_problem;
    SatSolver& m_sat;
    Grid m_grid;
    Rect m_box;
    RuleEncoder m_encoder;
    /// Those that every generation has if the first has them. A cell and its images then share one variable.
    std::vector<Orientation> m_lastingSymmetries;
};

} // namespace

std::vector<GenerationCells> encode(const Problem& problem, SatSolver& sat, Encoding encoding) {
    return FormulaWriter{problem, sat, encoding}.write();
}

} // namespace chromalife::solver
