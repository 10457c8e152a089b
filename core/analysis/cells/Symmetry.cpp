#include "core/analysis/cells/Symmetry.h"

#include "core/board/Transform.h"
#include "core/rules/NextCell.h"
#include "core/rules/RangeRule.h"
#include "core/rules/RuleTable.h"

namespace chromalife::analysis {
namespace {

/// A hexagonal rule ignores the neighbors to the northeast and southwest.
constexpr std::array<Point, 7> hexagonOffsets{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}}};

/// Those of a hexagon that a square lacks: the turns by 60 and 120 degrees either way, and their mirror images.
constexpr std::array<Symmetry, 8> hexagonSymmetries{{{{1, 1}, {-1, 0}},
                                                     {{0, 1}, {-1, -1}},
                                                     {{-1, -1}, {1, 0}},
                                                     {{0, -1}, {1, 1}},
                                                     {{-1, 0}, {1, 1}},
                                                     {{-1, -1}, {0, 1}},
                                                     {{1, 0}, {-1, -1}},
                                                     {{1, 1}, {0, -1}}}};

bool keepsWeights(const RangeRule& rule, const Symmetry& symmetry) {
    const Rect reach = rule.reach();
    for (Coordinate y = reach.top; y <= reach.bottom; ++y) {
        for (Coordinate x = reach.left; x <= reach.right; ++x) {
            const Point image = symmetry.ofShift({x, y});
            if (rule.weightAt({x, y}) != (reach.contains(image) ? rule.weightAt(image) : 0)) {
                return false;
            }
        }
    }
    return true;
}

/// Tries every way to fill a hexagon with states.
bool keepsTransitions(const Rule& rule, const Symmetry& symmetry) {
    for (StateBlock block{};;) {
        StateBlock image{};
        for (const Point offset : hexagonOffsets) {
            image[blockIndex(symmetry.ofShift(offset))] = block[blockIndex(offset)];
        }
        if (nextState(rule, block) != nextState(rule, image)) {
            return false;
        }
        bool carries = true;
        for (const Point offset : hexagonOffsets) {
            CellState& digit = block[blockIndex(offset)];
            digit = carries ? stateNumbered((numberOf(digit) + 1) % rule.stateCount()) : digit;
            carries = carries && digit == CellState::Dead;
        }
        if (carries) {
            return true;
        }
    }
}

bool hasHexagonSymmetry(const Rule& rule, const Symmetry& symmetry) {
    if (const RangeRule* wide = rule.rangeRule()) {
        return !rule.isTriangular() && keepsWeights(*wide, symmetry);
    }
    if (const auto& table = rule.ruleTable()) {
        constexpr int mostStatesTried = 5;
        return table->tree().inputs.size() == hexagonOffsets.size() && rule.stateCount() <= mostStatesTried &&
               keepsTransitions(rule, symmetry);
    }
    return rule.neighborhood() == Neighborhood::Hexagonal && keepsTransitions(rule.base(), symmetry);
}

} // namespace

std::vector<Symmetry> symmetriesOf(const Rule& rule) {
    std::vector<Symmetry> symmetries;
    const bool isLife = rule == Rule{};
    for (const Orientation way : Orientation::all()) {
        if (isLife || rule.isSymmetric(way)) {
            const Point origin = way.apply({});
            symmetries.push_back({way.apply({1, 0}) - origin, way.apply({0, 1}) - origin, origin});
        }
    }
    for (const Symmetry& symmetry : hexagonSymmetries) {
        if (hasHexagonSymmetry(rule, symmetry)) {
            symmetries.push_back(symmetry);
        }
    }
    return symmetries;
}

Cells turned(Cells cells, const Symmetry& symmetry) {
    for (Point& place : cells.places) {
        place = symmetry.ofPlace(place);
    }
    return sorted(std::move(cells));
}

} // namespace chromalife::analysis
