#include "core/solver/Colors.h"

#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleTree.h"
#include "core/solver/Check.h"
#include "core/solver/Space.h"

#include <cmath>
#include <deque>
#include <unordered_set>

namespace chromalife::solver {
namespace {

Board inNearestColors(const Problem& problem, const Board& given, const Board& pattern) {
    const std::vector<Point> box = placesIn(problem.grid, problem.box);
    std::unordered_set<Point> unreached{box.begin(), box.end()};
    std::deque<std::pair<Point, Color>> queue;
    given.forEachCell([&](Point place, Color color) {
        queue.emplace_back(place, color);
        unreached.erase(place);
    });
    BoardBuilder colors;
    for (; !queue.empty(); queue.pop_front()) {
        const auto [place, color] = queue.front();
        colors.set(place, color);
        for (const Point offset : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
            if (const std::optional<Point> next = cellAt(problem.grid, place + offset);
                next && unreached.erase(*next) > 0) {
                queue.emplace_back(*next, color);
            }
        }
    }
    return overlaid(pattern, within(colors.build(), pattern));
}

/// The live cells of all generations, each with those whose mean color it has. Parents come before their children.
class ParentGraph {
public:
    ParentGraph(const Problem& problem, const Board& pattern, const Board& target) {
        std::unordered_map<Point, std::size_t> latest;
        pattern.forEachCell([&](Point place, Color /*color*/) {
            latest[place] = m_parents.size();
            m_parents.emplace_back();
            m_firstPlaces.push_back(place);
        });
        const std::vector<Board> generations = generationsOf(problem, pattern);
        for (const Board& cells : std::span{generations}.subspan(1)) {
            std::unordered_map<Point, std::size_t> next;
            cells.forEachCell([&](Point place, Color /*color*/) {
                const auto survivor = latest.find(place);
                next[place] = survivor != latest.end() ? survivor->second : addNewborn(problem, place, latest);
            });
            latest = std::move(next);
        }
        within(target, generations.back()).forEachCell([&](Point place, Color color) {
            m_wanted.emplace_back(latest.at(place), color);
        });
    }

    const std::vector<Point>& firstPlaces() const { return m_firstPlaces; }

    /// One channel of the first generation, moved from `values` toward the least squared error in the last. Each round
    /// corrects a cell by the mean error of its descendants, weighted by its share in them.
    std::vector<double> fitted(std::vector<double> values, int (Color::*channel)() const) const {
        constexpr std::size_t mostVisits = 600'000;
        const std::size_t rounds = std::clamp<std::size_t>(mostVisits / m_parents.size(), 20, 400);
        values.resize(m_parents.size());
        const std::vector<double> shares = passedBack([](std::size_t /*cell*/, Color /*wanted*/) { return 1.0; });
        for (std::size_t round = 0; round < rounds; ++round) {
            for (std::size_t cell = m_firstPlaces.size(); cell < values.size(); ++cell) {
                values[cell] = 0;
                for (const std::size_t parent : m_parents[cell]) {
                    values[cell] += values[parent] / static_cast<double>(m_parents[cell].size());
                }
            }
            const std::vector<double> errors =
                passedBack([&](std::size_t cell, Color wanted) { return (wanted.*channel)() - values[cell]; });
            for (std::size_t cell = 0; cell < m_firstPlaces.size(); ++cell) {
                values[cell] =
                    std::clamp(values[cell] + (shares[cell] > 0 ? errors[cell] / shares[cell] : 0), 0.0, 255.0);
            }
        }
        return values;
    }

private:
    std::size_t addNewborn(const Problem& problem, Point place, const std::unordered_map<Point, std::size_t>& before) {
        std::vector<std::size_t>& parents = m_parents.emplace_back();
        for (const Point offset : blockOffsets) {
            const bool counts = (surroundingsBit(offset) & static_cast<Surroundings>(problem.rule.neighborhood())) != 0;
            if (const std::optional<Point> seen = problem.grid.cellSeenAt(place + offset);
                counts && seen && before.contains(*seen)) {
                parents.push_back(before.at(*seen));
            }
        }
        return m_parents.size() - 1;
    }

    /// Gives each cell of the target an amount, and shares that out among its ancestors.
    template <typename Amount>
    std::vector<double> passedBack(const Amount& amountOf) const {
        std::vector<double> amounts(m_parents.size());
        for (const auto& [cell, color] : m_wanted) {
            amounts[cell] = amountOf(cell, color);
        }
        for (std::size_t cell = amounts.size(); cell-- > m_firstPlaces.size();) {
            for (const std::size_t parent : m_parents[cell]) {
                amounts[parent] += amounts[cell] / static_cast<double>(m_parents[cell].size());
            }
        }
        return amounts;
    }

    std::vector<Point> m_firstPlaces;
    std::vector<std::vector<std::size_t>> m_parents;
    std::vector<std::pair<std::size_t, Color>> m_wanted;
};

Board blendingInto(const Problem& problem, const Board& target, const Board& guess) {
    const ParentGraph graph{problem, guess, target};
    const auto fit = [&](int (Color::*channel)() const) {
        std::vector<double> values;
        for (const Point place : graph.firstPlaces()) {
            values.push_back((guess.at(place).*channel)());
        }
        return graph.fitted(std::move(values), channel);
    };
    const std::array channels{fit(&Color::red), fit(&Color::green), fit(&Color::blue)};
    BoardBuilder result;
    for (std::size_t cell = 0; cell < graph.firstPlaces().size(); ++cell) {
        const auto rounded = [&](std::size_t channel) {
            return static_cast<int>(std::lround(channels[channel][cell]));
        };
        result.set(graph.firstPlaces()[cell], Color{rounded(0), rounded(1), rounded(2)}.keptAlive());
    }
    return result.build();
}

} // namespace

Board inFittingColors(const Problem& problem, const Board& pattern) {
    const Board given = liveCells(problem.cells, problem.rule);
    const Board nearest = given.isOneColor() || given.isEmpty() ? inOneColor(pattern, given.color())
                                                                : inNearestColors(problem, given, pattern);
    if (problem.goal != Goal::Predecessor) {
        return overlaid(nearest, within(problem.cells, within(given, pattern)));
    }
    return given.isOneColor() ? nearest : blendingInto(problem, given, nearest);
}

} // namespace chromalife::solver
