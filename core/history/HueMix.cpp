#include "core/history/HueMix.h"

#include "core/board/Leaves.h"
#include "core/board/Node.h"
#include "core/rules/Conversion.h"

#include <algorithm>
#include <cmath>

namespace chromalife {
namespace {

int hueClassOf(Cell cell, const Rule& rule) {
    return HueMix::classOf(rule.hasOwnColor(cell.state()) ? cell.color() : rule.stateColor(cell.state()));
}

void tally(const Node& node, const Rule& rule, int samples, HueMix& mix) {
    if (node.isUniform()) {
        mix.shares[hueClassOf(node.summary(), rule)] += static_cast<std::uint8_t>(samples);
        return;
    }
    if (node.isLeaf()) {
        const std::span<const Cell> cells = node.tile().cells();
        const auto count = static_cast<std::size_t>(samples);
        for (std::size_t sample = 0; sample < count; ++sample) {
            ++mix.shares[hueClassOf(cells[(2 * sample + 1) * cells.size() / (2 * count)], rule)];
        }
        return;
    }
    const auto population = static_cast<double>(node.population());
    Population passed = 0;
    int dealt = 0;
    for (const NodePtr& part : node.quadrants()) {
        if (!part) {
            continue;
        }
        passed += part->population();
        const auto due = static_cast<int>(std::lround(samples * (static_cast<double>(passed) / population)));
        if (due > dealt) {
            tally(*part, rule, due - dealt, mix);
            dealt = due;
        }
    }
}

/// Evenly spread tiles among those that may have live cells. Taking the marks off all would be slow on a large board.
Board someTilesOf(const World& world) {
    constexpr std::size_t enough = 128;
    constexpr std::size_t mostVisited = std::size_t{1} << 20;
    if (const std::size_t count = countLeaves(world.board); count <= enough || count > mostVisited) {
        return world.board;
    }
    std::vector<PlacedLeaf> leaves;
    world.board.forEachLeaf(Rect::universe(), [&](Point corner, const NodePtr& leaf) {
        if (leaf->summary().state() != leaf->highestState() || world.rule.isAlive(leaf->highestState())) {
            leaves.push_back({corner, leaf});
        }
    });
    const std::size_t stride = leaves.size() / enough | 1;
    std::size_t index = 0;
    std::erase_if(leaves, [&](const PlacedLeaf& /*leaf*/) { return index++ % stride != 0; });
    return Board::fromLeaves(std::move(leaves));
}

} // namespace

HueMix HueMix::of(const World& world) {
    const bool hasMarks = world.rule.hasMarks() && world.board.highestState() > CellState::Alive;
    const Board board = hasMarks ? liveCells(someTilesOf(world), world.rule) : world.board;
    HueMix mix;
    if (!board.isEmpty()) {
        tally(*board.root(), world.rule, whole, mix);
    }
    return mix;
}

int HueMix::classOf(Color color) {
    const auto [least, most] = std::minmax({color.red(), color.green(), color.blue()});
    const int chroma = most - least;
    if (chroma * 10 <= most) {
        return grays;
    }
    // In sixths of the wheel, times the chroma.
    int hue = 4 * chroma + color.red() - color.green();
    if (most == color.red()) {
        hue = 6 * chroma + color.green() - color.blue();
    } else if (most == color.green()) {
        hue = 2 * chroma + color.blue() - color.red();
    }
    return (4 * hue + chroma) / (2 * chroma) % hueCount;
}

} // namespace chromalife
