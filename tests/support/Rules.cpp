#include "tests/support/Rules.h"

#include "core/board/BoardBuilder.h"
#include "core/rules/RangeRule.h"
#include "core/rules/RuleTable.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"

namespace chromalife::test {
namespace {

int intBetween(Random& random, int low, int high) {
    return static_cast<int>(between(random, low, high));
}

template <typename Value>
Value anyOf(Random& random, std::initializer_list<Value> values) {
    return *(values.begin() + random.below(values.size()));
}

Rule randomLifeLike(Random& random, bool hasB0, bool survivesAmongAll) {
    const auto neighborhood =
        anyOf(random, {Neighborhood::Moore, Neighborhood::Moore, Neighborhood::Hexagonal, Neighborhood::VonNeumann});
    const std::uint64_t birth = random.next();
    const CountingRule counts{(birth & birth >> 16 & ~2U) | 1U << intBetween(random, 2, 3), random.next()};
    Rule::Table table = Rule{counts, neighborhood}.table();
    if (random.chance(0.4)) {
        for (std::size_t cells = 0; cells < table.size(); ++cells) {
            table[cells] = table[cells] != random.chance(0.15);
        }
    }
    table[0] = hasB0;
    if (hasB0) {
        table[static_cast<Surroundings>(neighborhood) | centerBit] = survivesAmongAll;
    }
    return Rule{table, neighborhood};
}

void addRandomWeights(Random& random, RangeRule& rule) {
    const int side = 2 * rule.radius + 1;
    const int heaviest = anyOf(random, {3, 7, 127});
    for (int index = 0; index < side * side; ++index) {
        const bool isCustomCell = index != side * side / 2 && (index == 0 || random.chance(0.5));
        rule.weights.push_back(rule.shape == RangeShape::Custom ? static_cast<int>(isCustomCell)
                                                                : intBetween(random, -heaviest / 3, heaviest));
    }
    rule.tiling = anyOf(random, {Tiling::Square, Tiling::Square, Tiling::Hexagonal, Tiling::Triangular});
    if (rule.shape == RangeShape::Weighted && random.chance(0.5)) {
        rule.stateWeights = {random.chance(0.3) ? 1 : 0, intBetween(random, 2, 3)};
        while (std::ssize(rule.stateWeights) < rule.stateCount) {
            rule.stateWeights.push_back(intBetween(random, 0, 2));
        }
    }
}

SumSet randomSums(Random& random, NeighborSum most, int intervalCount) {
    std::vector<SumInterval> intervals;
    for (int index = 0; index < intervalCount; ++index) {
        const NeighborSum low = between(random, 1 + most / 6, 1 + most / 2);
        intervals.push_back({std::min(low, most), std::min(low + between(random, 0, most / 4), most)});
    }
    return SumSet{std::move(intervals)};
}

Rule randomRangeRule(Random& random) {
    constexpr std::string_view shapes = "MMMNC2BD+X*#HA3LG@WW";
    RangeRule rule;
    rule.radius = intBetween(random, 1, 4);
    rule.stateCount = anyOf(random, {2, 2, 3, 5});
    rule.shape = static_cast<RangeShape>(shapes[random.below(shapes.size())]);
    const bool hasLists = random.chance(0.5);
    rule.notation = hasLists ? RangeRule::Notation::Lists : RangeRule::Notation::Intervals;
    rule.countsCenter = !hasLists && random.chance(0.5);
    if (rule.shape == RangeShape::Custom || rule.shape == RangeShape::Weighted) {
        addRandomWeights(random, rule);
    }
    const NeighborSum most = std::max<NeighborSum>(rule.possibleSums().high, 1);
    rule.conditions = {randomSums(random, most, hasLists ? 2 : 1), randomSums(random, most, hasLists ? 2 : 1)};
    if (rule.stateCount == 2 && random.chance(0.3)) {
        rule.conditions.birth = SumSet{{{0, most / 3}}};
        if (random.chance(0.5)) {
            rule.conditions.survival = SumSet{{{1 + most / 2, most}}};
        }
    }
    const Rule result{std::move(rule)};
    const Result<RuleAndGrid> read = parseRule(ruleText(result));
    const bool isForbidden = result.stateCount() > 2 && result.hasB0();
    return isForbidden || (read && read->rule.hasBase()) ? randomRangeRule(random) : result;
}

Grid randomGridFor(Random& random, const Rule& rule) {
    const Coordinate width = between(random, 1, 80);
    const Coordinate height = between(random, 1, 80);
    const std::array grids{Grid{},
                           Grid{},
                           Grid::bounded(width, height),
                           Grid::torus(width, height),
                           Grid::torus(0, height),
                           Grid::bounded(width, 0),
                           Grid{Edges::Torus, width, height, {between(random, 0, width - 1), 0}},
                           Grid{Edges::KleinTwistedTopBottom, width, height, {1 - width % 2, 0}},
                           Grid{Edges::KleinTwistedLeftRight, width, height, {}},
                           Grid{Edges::CrossSurface, width, height, {}},
                           Grid{Edges::Sphere, width, width, {}}};
    return gridFor(rule, grids[random.below(rule.rangeRule() != nullptr ? 4 : grids.size())]).value();
}

} // namespace

Rule ruleOf(std::string_view text) {
    return parseRule(text).value().rule;
}

World worldOf(Board cells, std::string_view ruleAndGrid) {
    const RuleAndGrid parsed = parseRule(ruleAndGrid).value();
    return {std::move(cells), parsed.rule, parsed.grid, {}, {}};
}

Board statesOf(std::string_view picture, Point topLeft) {
    BoardBuilder builder;
    Point place = topLeft;
    for (const char letter : picture) {
        if (letter != '/' && letter != '.') {
            builder.set(place, Cell{stateNumbered(letter - 'A' + 1)});
        }
        place = letter == '/' ? Point{topLeft.x, place.y + 1} : place + Point{1, 0};
    }
    return builder.build();
}

std::string statePictureOf(const Board& board) {
    const Rect box = board.bounds();
    std::string picture;
    for (Coordinate y = box.top; y <= box.bottom; ++y) {
        picture += y == box.top ? "" : "/";
        for (Coordinate x = box.left; x <= box.right; ++x) {
            const int state = numberOf(board.cellAt({x, y}).state());
            const char letter = static_cast<char>(state <= 26 ? 'A' + state - 1 : '?');
            picture += state == 0 ? '.' : letter;
        }
    }
    return picture;
}

Rule randomRule(Random& random, RuleFamily family) {
    switch (family) {
    case RuleFamily::LifeLike: return randomLifeLike(random, false, false);
    case RuleFamily::Generations: {
        const Rule base = randomLifeLike(random, false, false);
        return Rule::generations(base, anyOf(random, {2, 3, 3, 4, 5, 8, 25, 256})).value();
    }
    case RuleFamily::LargerThanLife: return randomRangeRule(random);
    case RuleFamily::Table: return readRuleTable(randomTableText(random)).value();
    case RuleFamily::History:
    case RuleFamily::Super:
    case RuleFamily::Investigator: break;
    }
    const bool hasB0 = random.chance(0.2);
    return Rule::withMarks(random.chance(0.3) ? Rule{} : randomLifeLike(random, hasB0, true), family).value();
}

Rule randomB0Rule(Random& random) {
    const bool survivesAmongAll = random.chance(0.5);
    return randomLifeLike(random, true, survivesAmongAll);
}

Rule anyRandomRule(Random& random) {
    const std::size_t index = random.below(allFamilies.size() + 1);
    return index < allFamilies.size() ? randomRule(random, allFamilies[index]) : randomB0Rule(random);
}

std::string randomTableText(Random& random) {
    struct Kind {
        std::string name;
        int neighbors;
        std::vector<std::string> symmetries;
    };
    const std::array<Kind, 4> kinds{{
        {"Moore",
         8,
         {"none", "permute", "rotate4", "rotate4reflect", "reflect_horizontal", "rotate8", "rotate8reflect"}},
        {"hexagonal", 6, {"none", "permute", "rotate2", "rotate3", "rotate6", "rotate6reflect"}},
        {"vonNeumann", 4, {"none", "permute", "rotate4", "rotate4reflect", "reflect_horizontal"}},
        {"oneDimensional", 2, {"none", "permute", "reflect"}},
    }};
    const Kind& kind = kinds[random.below(kinds.size())];
    std::string text = "@RULE Random\n@TABLE\nn_states:4\nneighborhood:" + kind.name +
                       "\nsymmetries:" + kind.symmetries[random.below(kind.symmetries.size())] +
                       "\nvar z={3,1,2}\nvar a={2,0,1}\nvar low={0,1}\n";
    std::string quiet = "0";
    for (int index = 1; index <= kind.neighbors; ++index) {
        text += "var any" + std::to_string(index) + "={low,2,3}\n";
        quiet += ",0";
    }
    text += quiet + ",0\n";
    for (int line = 0; line < 10; ++line) {
        std::vector<std::string> outputs{"0", "1", "2", "3"};
        for (int index = 0; index <= kind.neighbors; ++index) {
            const bool isAny = index > 0 && random.chance(1 - 2.0 / (kind.neighbors + 1));
            const std::string term = anyOf(random, {"0", "0", "1", "2", "3", "z", "a", "low"});
            text += (isAny ? "any" + std::to_string(index) : outputs.emplace_back(term)) + ',';
        }
        text += outputs[random.below(outputs.size())] + '\n';
    }
    return text;
}

Board randomStates(Random& random, const Rule& rule, const Rect& area, double density, int colorCount) {
    BoardBuilder builder;
    randomBoard(random, area, density, colorCount).visitCells([&](Point place, Cell cell) {
        const int state = random.chance(0.6) ? 1 : intBetween(random, 1, rule.stateCount() - 1);
        builder.set(place, rule.cell(stateNumbered(state), cell.color()));
    });
    return builder.build();
}

World randomWorld(Random& random, const Rule& rule) {
    World world{{}, rule, randomGridFor(random, rule), {}, Generation{between(random, 0, 3)}};
    const Rect soup = Rect::ofSize({between(random, -12, -1), between(random, -12, -1)}, 30, 30);
    // Half of the soups lie in a corner of the grid, where its edges meet.
    const Point shift = random.chance(0.5) ? world.grid.area(soup).topLeft() - soup.topLeft() : Point{};
    const int colorCount = intBetween(random, 0, 3);
    world.board = randomStates(random, rule, soup.translated(shift).intersected(world.grid.area()), 0.45, colorCount);
    if (random.chance(0.3)) {
        world.mutation = {0.5, Seed{random.below(1000)}};
    }
    return world;
}

} // namespace chromalife::test
