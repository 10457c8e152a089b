#include "core/engine/transitions/SumPlan.h"

#include <limits>

namespace chromalife::states {
namespace {

/// The factor of each term around a cell.
class TermSquare {
public:
    TermSquare(const std::function<int(Point)>& weightAt, int range)
        : m_reach(range + SumPlan::margin), m_side(2 * m_reach + 1), m_factors(m_side * m_side) {
        for (int y = -range; y <= range; ++y) {
            for (int x = -range; x <= range; ++x) {
                m_factors[(y + m_reach) * m_side + x + m_reach] = weightAt({x, y});
            }
        }
    }

    /// A value is its accumulated value less the one a step before, so each term becomes two.
    void accumulate(Point step) {
        const auto distance = static_cast<std::size_t>(step.y * m_side + step.x);
        for (std::size_t index = 0; index + distance < m_factors.size(); ++index) {
            m_factors[index] -= m_factors[index + distance];
        }
    }

    std::ptrdiff_t termCount() const { return std::ssize(m_factors) - std::ranges::count(m_factors, 0); }

    std::vector<SumPlan::Term> terms() const {
        std::vector<SumPlan::Term> found;
        for (Coordinate index = 0; index < std::ssize(m_factors); ++index) {
            if (m_factors[index] != 0) {
                found.push_back({{index % m_side - m_reach, index / m_side - m_reach}, m_factors[index]});
            }
        }
        return found;
    }

private:
    Coordinate m_reach;
    Coordinate m_side;
    std::vector<int> m_factors;
};

} // namespace

SumPlan planSums(const std::function<int(Point)>& weightAt, int range, int termsPerRowPass) {
    constexpr int termsPerOtherPass = 4;
    constexpr Point right{1, 0};
    constexpr Point down{0, 1};
    constexpr Point falling{1, 1};
    constexpr Point rising{-1, 1};
    // An accumulation removes the terms along each edge that runs in its direction.
    const std::vector<std::vector<Point>> candidates{
        {},
        {down},
        {down, right},                  // Squares and crosses.
        {falling, rising},              // Diamonds and saltires.
        {down, right, falling},         // Hexagons.
        {right, falling, rising},       // Triangles.
        {down, right, falling, rising}, // Stars.
        {{0, 2}, {2, 0}},               // Checkerboards.
        {down, down, right, right},     // Gaussian weights.
    };

    const TermSquare weights{weightAt, range};
    SumPlan best;
    std::ptrdiff_t lowestCost = std::numeric_limits<std::ptrdiff_t>::max();
    for (const std::vector<Point>& steps : candidates) {
        TermSquare square = weights;
        std::ptrdiff_t cost = 0;
        for (const Point step : steps) {
            square.accumulate(step);
            cost += step.y == 0 ? termsPerRowPass : termsPerOtherPass;
        }
        cost += square.termCount();
        if (cost < lowestCost) {
            lowestCost = cost;
            best = {steps, square.terms()};
        }
    }
    return best;
}

} // namespace chromalife::states
