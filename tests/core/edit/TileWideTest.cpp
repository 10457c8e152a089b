#include "core/base/Interruption.h"
#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/board/Transform.h"
#include "core/edit/Coloring.h"
#include "core/edit/FloodFill.h"
#include "core/edit/Hues.h"
#include "core/edit/Objects.h"
#include "core/edit/RandomFill.h"
#include "core/edit/Reshaping.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

#include <unordered_set>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Rect areaAcrossTiles(Random& random) {
    return Rect::ofSize({between(random, -80, 0), between(random, -80, 0)}, between(random, 1, 140),
                        between(random, 1, 140));
}

/// From sparse to full, in one cell, in many colors, or in many colors and states.
Board cellsOfAnyKind(Random& random, const Rect& area) {
    const double density = std::array{0.03, 0.2, 0.45, 0.62, 1.0}[random.below(5)];
    const auto kind = random.below(3);
    const Cell only{stateNumbered(static_cast<int>(between(random, 1, 2))), random.chance(0.5) ? red : blue};
    BoardBuilder builder;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            const CellState state = stateNumbered(kind == 2 ? static_cast<int>(between(random, 1, 255)) : 1);
            if (random.chance(density)) {
                builder.set({x, y}, kind == 0 ? only : Cell{state, random.liveColor()});
            }
        }
    }
    return builder.build();
}

Board boardFromCells(const Rect& area, const std::function<Cell(Point)>& cellAt) {
    BoardBuilder builder;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            builder.set({x, y}, cellAt({x, y}));
        }
    }
    return builder.build();
}

Board eachCellMoved(const Board& board, const std::function<Point(Point)>& move) {
    BoardBuilder builder;
    board.visitCells([&](Point place, Cell cell) { builder.set(move(place), cell); });
    return builder.build();
}

/// Only touching cells reach across a joined edge.
Board regionCellByCell(Point start, Reach reach, const Grid& grid, const std::function<bool(Point)>& isOpen) {
    const int distance = reach == Reach::Interacting ? 2 : 1;
    std::unordered_set<Point> found{start};
    BoardBuilder builder;
    for (std::vector<Point> waiting{start}; !waiting.empty();) {
        const Point cell = waiting.back();
        waiting.pop_back();
        builder.set(cell);
        for (int dy = -distance; dy <= distance; ++dy) {
            for (int dx = -distance; dx <= distance; ++dx) {
                const std::optional<Point> next = grid.cellSeenAt(cell + Point{dx, dy});
                if ((reach != Reach::Sides || dx * dy == 0) && next && !found.contains(*next) && isOpen(*next)) {
                    found.insert(*next);
                    waiting.push_back(*next);
                }
            }
        }
    }
    return builder.build();
}

/// The color of the nearest site, for sites that are scattered as saved seeds expect.
std::function<Color(Point)> patchColors(const Rect& area, const RandomFillOptions& options) {
    const Coordinate spacing = std::max<Coordinate>(5, (std::max(area.width(), area.height()) + 3) / 4);
    Random random{options.seed, 1};
    const auto firstHue = static_cast<int>(random.below(hueCount));
    std::vector<Point> sites;
    for (Coordinate y = 0; y < area.height(); y += spacing) {
        for (Coordinate x = 0; x < area.width(); x += spacing) {
            sites.push_back(Point{x, y} + Point{static_cast<Coordinate>(random.below(spacing)),
                                                static_cast<Coordinate>(random.below(spacing))});
        }
    }
    return [=](Point cell) {
        const auto nearest = std::ranges::min_element(sites, {}, [cell](Point site) {
            return (site.x - cell.x) * (site.x - cell.x) + (site.y - cell.y) * (site.y - cell.y);
        });
        return options.source.distinct(nearest - sites.begin(), firstHue);
    };
}

Board soupCellByCell(const Rect& area, const RandomFillOptions& options, int tableStates) {
    const Pivot pivot = Pivot::middleOf(area.translated(-area.topLeft()));
    const std::vector<Orientation> orientations = orientationsOf(options.symmetry);
    const std::function<Color(Point)> patchAt = patchColors(area, options);
    return boardFromCells(area, [&](Point place) -> Cell {
        Point first = place - area.topLeft();
        for (const Orientation orientation : orientations) {
            const Point image = orientation.apply(place - area.topLeft()) + offsetAbout(pivot, orientation);
            first = std::pair{image.y, image.x} < std::pair{first.y, first.x} ? image : first;
        }
        const std::uint64_t bits =
            scramble(Random{options.seed}.next() + goldenGamma * (first.y * area.width() + first.x));
        if (bits >> 32 >= static_cast<std::uint64_t>(options.density * 0x1p32)) {
            return {};
        }
        if (tableStates > 0) {
            return Cell{stateNumbered(1 + static_cast<int>((bits & 0xffffff) % tableStates))};
        }
        if (options.colors == FillColors::OneColor) {
            return options.color;
        }
        return options.colors == FillColors::Patches ? patchAt(first) : options.source.random(bits);
    });
}

} // namespace

/// Holds the operations that work on whole rows and tiles to what they mean for single cells.
class TileWideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void combining() {
        QVERIFY(holds(30, [](Random& random) {
            const Board base = cellsOfAnyKind(random, areaAcrossTiles(random));
            const Board top = cellsOfAnyKind(random, areaAcrossTiles(random));
            const auto expected = [&](Cell (*fate)(Cell, Cell)) {
                return boardFromCells(base.bounds().united(top.bounds()),
                                      [&](Point place) { return fate(base.cellAt(place), top.cellAt(place)); });
            };
            RC_ASSERT(overlaid(base, top) == expected([](Cell a, Cell b) { return b.isEmpty() ? a : b; }));
            RC_ASSERT(without(base, top) == expected([](Cell a, Cell b) { return b.isEmpty() ? a : Cell{}; }));
            RC_ASSERT(within(base, top) == expected([](Cell a, Cell b) { return b.isEmpty() ? Cell{} : a; }));
            RC_ASSERT(toggled(base, top) ==
                      expected([](Cell a, Cell b) { return a.isEmpty() == b.isEmpty() ? Cell{} : std::max(a, b); }));
        }));
    }

    void movingAndTurning() {
        QVERIFY(holds(40, [](Random& random) {
            const Board cells = cellsOfAnyKind(random, areaAcrossTiles(random));
            const auto anyDistance = [&] {
                return random.chance(0.5) ? between(random, -1, 1) : between(random, -130, 130);
            };
            const Point offset{anyDistance(), anyDistance()};
            RC_ASSERT(translated(cells, offset) == eachCellMoved(cells, [&](Point place) { return place + offset; }));
            for (const Orientation way : Orientation::all()) {
                RC_ASSERT(oriented(cells, way) == eachCellMoved(cells, [&](Point place) { return way.apply(place); }));
            }
        }));
    }

    void summariesOfATile() {
        QVERIFY(holds(40, [](Random& random) {
            const Board cells = cellsOfAnyKind(random, Rect::ofSize({}, between(random, 20, 64), 64));
            ColorBlend blend;
            std::vector<Population> counts(numberOf(cells.highestState()) + 1);
            cells.visitCells([&](Point /*place*/, Cell cell) {
                blend.add(cell.color());
                ++counts.at(numberOf(cell.state()));
            });
            RC_ASSERT(cells.color().rgb() == blend.mean().rgb());
            const bool countsAgree = stateCounts(cells) == counts && counts.back() > 0;
            RC_ASSERT(countsAgree);
        }));
    }

    void stateCountsFollowTheEdits() {
        QVERIFY(holds(5, [](Random& random) {
            const Board part = cellsOfAnyKind(random, {0, 0, 39, 39});
            // The same nodes stand in several places.
            Board cells = overlaid(overlaid(part, translated(part, {1024, 0})), translated(part, {-700, 2000}));
            for (int edit = 0; edit < 20; ++edit) {
                std::vector<Population> counts(numberOf(cells.highestState()) + 1);
                cells.visitCells([&](Point /*place*/, Cell cell) { ++counts.at(numberOf(cell.state())); });
                const bool countsAgree = stateCounts(cells) == counts;
                RC_ASSERT(countsAgree);
                cells = cells.with({between(random, 0, 50), between(random, 0, 50)}, Cell{stateNumbered(1 + edit % 5)});
            }
        }));
    }

    void objects() {
        QVERIFY(holds(45, [](Random& random) {
            const Board cells = cellsOfAnyKind(random, areaAcrossTiles(random));
            const auto reach = static_cast<Reach>(random.below(3));
            Board rest = cells;
            int count = 0;
            forEachObjectShape(cells, reach, [&](const Board& shape) {
                if (shape.population() > 20 || ++count < 20) {
                    Point start;
                    shape.forEachCell([&](Point place, Color /*white*/) { start = place; });
                    RC_ASSERT(shape ==
                              regionCellByCell(start, reach, {}, [&](Point cell) { return cells.contains(cell); }));
                    RC_ASSERT(*objectAt(cells, start, reach) == within(rest, shape));
                }
                rest = without(rest, shape);
            });
            RC_ASSERT(rest.isEmpty());
        }));
    }

    void filling() {
        QVERIFY(holds(60, [](Random& random) {
            const auto edges = static_cast<Edges>(random.below(6));
            const Coordinate width = between(random, 2, 135);
            const Grid grid{edges, width, edges == Edges::Sphere ? width : between(random, 2, 135), {}};
            const Rect area = grid.area();
            const Board cells = withEachCell(cellsOfAnyKind(random, area), [](Cell cell) {
                return Cell{stateNumbered(numberOf(cell.state()) % 4 == 0 ? 2 : 1), cell.color()};
            });
            const Point start{between(random, area.left, area.right), between(random, area.top, area.bottom)};
            const CellState state = cells.cellAt(start).state();
            const Board expected =
                regionCellByCell(start, state == CellState::Dead ? Reach::Sides : Reach::Touching, grid,
                                 [&](Point cell) { return cells.cellAt(cell).state() == state; });
            RC_ASSERT(floodRegion(cells, grid, start).value() == expected);
        }));
    }

    void randomFilling() {
        const Rule table = ruleOf("WireWorld");
        QVERIFY(holds(40, [&](Random& random) {
            const RandomFillOptions options{random.fraction(), static_cast<FillColors>(random.below(3)), green,
                                            static_cast<Symmetry>(random.below(8)), Seed{random.next()}};
            // Only a large area has tiles that lie in one patch.
            const Coordinate width =
                options.colors == FillColors::Patches ? between(random, 1, 400) : between(random, 1, 200);
            const Rect area = Rect::ofSize({between(random, -90, 9), between(random, -90, 9)}, width,
                                           swapsAxes(options.symmetry) ? width : between(random, 1, 150));
            const bool hasStates = random.chance(0.2);
            RC_ASSERT(randomFill(area, options, hasStates ? table : Rule{}) ==
                      soupCellByCell(area, options, hasStates ? table.stateCount() - 1 : 0));
        }));
    }

    void shrinkingAndColoring() {
        QVERIFY(holds(20, [](Random& random) {
            const Board cells = atOrigin(cellsOfAnyKind(random, areaAcrossTiles(random))).with({0, 0}, green);
            const auto factor = static_cast<int>(between(random, 2, 5));
            const Board expected = boardFromCells({0, 0, 140 / factor, 140 / factor}, [&](Point block) -> Cell {
                int count = 0;
                for (int index = 0; index < factor * factor; ++index) {
                    count +=
                        cells.contains({block.x * factor + index % factor, block.y * factor + index / factor}) ? 1 : 0;
                }
                return 2 * count >= factor * factor ? Color::white() : Color::dead();
            });
            RC_ASSERT(inOneColor(*shrinking(factor).cells(cells)) == expected);

            // On enough tiles to be shared among threads, a cell gets the color that it gets alone.
            const Board spread = eachCellMoved(within(cells, Rect{0, 0, 19, 19}),
                                               [](Point place) { return Point{place.x * 50, place.y * 50}; });
            const Board colored = *inRandomColors(spread, Seed{1});
            RC_ASSERT(inOneColor(colored) == inOneColor(spread));
            spread.visitCells([&](Point place, Cell cell) {
                const Cell alone = inRandomColors(Board{}.with(place, cell), Seed{1})->cellAt(place);
                RC_ASSERT(colored.cellAt(place).bits() == alone.bits());
            });
        }));
    }

    void operationsCanBeInterrupted() {
        const Rect area{0, 0, 1023, 1023};
        const Board soup = randomFill(area, {.density = 0.4});
        const std::vector<std::function<void()>> operations{
            [&] { translated(soup, {1, 0}); }, [&] { randomFill(area, {}); }, [&] { inGradient(soup, red, blue); },
            [&] { objectAt(soup, *liveCellNear(soup, {9, 9}, 8)); }, [&] { enlarging(2).cells(soup); }};
        for (const auto& operation : operations) {
            QVERIFY(!runIfShort(0, operation));
        }
        QVERIFY(runIfShort(400, operations.front()));
        std::stop_source source;
        bool wentOn = false;
        QVERIFY(!runUntilStopped(source.get_token(), [&] {
            source.request_stop();
            operations.front()();
            wentOn = true;
        }));
        QVERIFY(!wentOn);
        QCOMPARE(translated(soup, {1, 0}).population(), soup.population());
    }
};

CHROMALIFE_TEST(TileWideTest, QCoreApplication)
#include "TileWideTest.moc"
