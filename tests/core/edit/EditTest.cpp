#include "core/board/Combine.h"
#include "core/edit/Canvas.h"
#include "core/edit/CellFate.h"
#include "core/edit/Coloring.h"
#include "core/edit/FloodFill.h"
#include "core/edit/Objects.h"
#include "core/edit/Placement.h"
#include "core/edit/RandomFill.h"
#include "core/edit/Resize.h"
#include "core/edit/Shapes.h"
#include "core/edit/Stamp.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

#include <set>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr Coordinate far = Coordinate{1} << 60;
constexpr Rect vast{-1'000'000'000'000, -1'000'000'000'000, 1'000'000'000'000, 1'000'000'000'000};

Point anyPoint(Random& random, Coordinate reach) {
    return {between(random, -reach, reach), between(random, -reach, reach)};
}

std::size_t colorCount(const Board& board) {
    std::set<Color> colors;
    board.forEachCell([&](Point /*cell*/, Color color) { colors.insert(color); });
    return colors.size();
}

/// A search one cell at a time.
Board plainRegion(const Board& open, Point start, Reach reach, const Grid& grid = {}) {
    const int distance = reach == Reach::Interacting ? 2 : 1;
    Board found;
    for (std::vector todo{start}; !todo.empty();) {
        const Point cell = todo.back();
        todo.pop_back();
        if (!open.contains(cell) || found.contains(cell)) {
            continue;
        }
        found = found.with(cell, open.at(cell));
        for (int dy = -distance; dy <= distance; ++dy) {
            for (int dx = -distance; dx <= distance; ++dx) {
                const Point place = reach == Reach::Sides && dx * dy != 0 ? cell : cell + Point{dx, dy};
                todo.push_back(grid.cellSeenAt(place).value_or(cell));
            }
        }
    }
    return found;
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linesHaveNoGaps() {
        QVERIFY(holds(100, [](Random& random) {
            const Point from = anyPoint(random, 100) + Point{far, -far};
            const Point to = from + anyPoint(random, 150);
            const Board line = *lineShape(from, to);
            RC_ASSERT(line.contains(to));
            RC_ASSERT(std::cmp_equal(static_cast<std::uint64_t>(line.population()), stepsBetween(from, to) + 1));
            RC_ASSERT(*objectAt(line, from, Reach::Touching) == line);
        }));
    }

    void smallShapesLookRight() {
        QCOMPARE(pictureOf(*lineShape({}, {}, 2)), "OO/OO");
        QCOMPARE(pictureOf(*lineShape({}, {}, 3)), ".O./OOO/.O.");
        QCOMPARE(pictureOf(*ellipseShape({0, 0, 4, 4}, 1)), ".OOO./O...O/O...O/O...O/.OOO.");
        QCOMPARE(pictureOf(rectangleShape({0, 0, 4, 4}, 2)), "OOOOO/OOOOO/OO.OO/OOOOO/OOOOO");
        QCOMPARE(pictureOf(*polygonShape(std::array{Point{0, 0}, Point{3, 0}, Point{0, 3}})), "OOOO/OOO./OO../O...");
    }

    void ellipsesAreClosedAndFillTheirBoxes() {
        QVERIFY(holds(200, [](Random& random) {
            const Rect box = Rect::spanning(anyPoint(random, 40), anyPoint(random, 40));
            const Board outline = *ellipseShape(box, static_cast<int>(between(random, 1, 5)));
            const Board disk = *ellipseShape(box);
            RC_ASSERT(outline.bounds() == box);
            RC_ASSERT(symmetric(outline, Symmetry::BothMirrors, Pivot::middleOf(box)) == outline);
            RC_ASSERT(overlaid(outline, floodRegion(outline, {}, box.center()).value()) == disk);
        }));
    }

    void shiftConstrains() {
        QCOMPARE(snappedToAngle({}, {20, 3}), (Point{20, 0}));
        QCOMPARE(snappedToAngle({}, {-2, -9}), (Point{0, -9}));
        QCOMPARE(snappedToAngle({}, {-10, 8}), (Point{-9, 9}));
        QCOMPARE(snappedToSquare({1, 1}, {3, -6}), (Point{8, -6}));
        QCOMPARE(snappedToSquare({coordinateLimit - 1, 0}, {coordinateLimit, 9}), (Point{coordinateLimit, 1}));
    }

    void symmetryTurnsAboutItsPivot() {
        const Board cell = boardOf("R", {far + 2, 1});
        const Point middle{far, 0};
        QCOMPARE(symmetric(cell, Symmetry::LeftRight, {middle}), boardOf("R...R", {far - 2, 1}));
        QCOMPARE(symmetric(cell, Symmetry::LeftRight, {middle, true, true}), boardOf("R....R", {far - 3, 1}));
        QCOMPARE(symmetric(cell, Symmetry::QuarterTurn, {middle}),
                 boardOf("...R./R..../...../....R/.R...", {far - 2, -2}));
        QVERIFY(symmetric(cell, Symmetry::Eightfold, {middle, true, false}).population() == 8);
    }

    void colorsAreSymmetricWhereImagesOverlap() {
        QCOMPARE(symmetric(boardOf("RGBG", {-1, 0}), Symmetry::LeftRight, {}), boardOf("GRGRG", {-2, 0}));
        QVERIFY(holds(60, [](Random& random) {
            const auto symmetry = static_cast<Symmetry>(between(random, 1, 7));
            const bool isOnCorner = random.chance(0.5);
            const Pivot pivot{anyPoint(random, 5) + Point{far, -far}, isOnCorner, isOnCorner};
            const Board cells = randomBoard(random, Rect::ofSize(pivot.cell - Point{4, 7}, 12, 11), 0.5);
            const Board all = symmetric(cells, symmetry, pivot);
            RC_ASSERT(inOneColor(all) == symmetric(inOneColor(cells), symmetry, pivot));
            for (const Orientation way : orientationsOf(symmetry)) {
                RC_ASSERT(translated(oriented(all, way), offsetAbout(pivot, way)) == all);
            }
        }));
    }

    void regionsMatchAPlainSearch() {
        QVERIFY(holds(30, [](Random& random) {
            const Rect area = Rect::ofSize(anyPoint(random, 4) - Point{10, 10}, 20, 20);
            const Board board = randomBoard(random, area, 0.1 + 0.4 * random.fraction());
            const Point start = anyPoint(random, 5);
            for (const Reach reach : {Reach::Sides, Reach::Touching, Reach::Interacting}) {
                RC_ASSERT(*objectAt(board, start, reach) == plainRegion(board, start, reach));
            }
            const Grid grid = Grid::bounded(21, 17);
            const Board dead = without(Board::filled(grid.area()), board);
            RC_ASSERT(board.contains(start) ||
                      *floodRegion(board, grid, start) == plainRegion(dead, start, Reach::Sides));
        }));
    }

    void fillCrossesJoinedEdges() {
        const Board wall = Board::filled({0, -2, 0, 1});
        QCOMPARE(*floodRegion(wall, Grid::bounded(6, 4), {1, 0}), Board::filled({1, -2, 2, 1}));
        QCOMPARE(*floodRegion(wall, Grid::torus(6, 4), {1, 0}), without(Board::filled({-3, -2, 2, 1}), wall));
        QVERIFY(holds(60, [](Random& random) {
            Grid grid{static_cast<Edges>(between(random, 1, 5)), between(random, 1, 14), between(random, 1, 14), {}};
            grid.height = grid.edges == Edges::Sphere ? grid.width : grid.height;
            grid.shift.x = grid.edges == Edges::Torus ? between(random, 0, 3) : 0;
            const Board live = inOneColor(randomBoard(random, grid.area(), 0.2 + 0.3 * random.fraction()));
            const Board dead = without(Board::filled(grid.area()), live);
            const Point start = grid.area().topLeft();
            RC_ASSERT(*floodRegion(live, grid, start) == (live.contains(start)
                                                              ? plainRegion(live, start, Reach::Touching, grid)
                                                              : plainRegion(dead, start, Reach::Sides, grid)));
        }));
    }

    void objectsPartitionTheBoard() {
        const Board ship = boardOf(".R..R/R..../R...R/RRRR.", {61, -2});
        const Board block = boardOf("BB/BB", {68, 0});
        std::vector<Board> shapes;
        QVERIFY(forEachObjectShape(overlaid(ship, block), Reach::Interacting,
                                   [&](const Board& shape) { shapes.push_back(shape); }));
        QVERIFY(std::ranges::is_permutation(shapes, std::array{inOneColor(ship), inOneColor(block)}));
        const Board colored = *inObjectColors(inOneColor(overlaid(ship, block)));
        QVERIFY(within(colored, ship).isOneColor());
        QCOMPARE(colorCount(colored), 2);
    }

    void fillRefusesAnOpenRegion() {
        const Board spiral = boardOf("OOOOO/O...O/O.O.O/O.O../O.OOO");
        QCOMPARE(floodRegion(spiral, {}, {1, 1}).error(), FloodRefusal::NotEnclosed);
        QCOMPARE(floodRegion(spiral, {}, {3, 1}).error(), FloodRefusal::NotEnclosed);
        QCOMPARE(floodRegion({}, Grid::torus(0, 9), {}).error(), FloodRefusal::NotEnclosed);
        QCOMPARE(*floodRegion(boardOf(".O./O.O/.O."), {}, {1, 1}), boardOf("O", {1, 1}));
    }

    void vastEditsWorkByTheTreeOrRefuse() {
        QCOMPARE(rectangleShape(vast, 1).bounds(), vast);
        QVERIFY(!lineShape(vast.topLeft(), vast.bottomRight()));
        QVERIFY(!ellipseShape(vast, 1));
        QVERIFY(!polygonShape(std::array{vast.topLeft(), Point{}, vast.bottomRight()}));
        QCOMPARE(floodRegion(rectangleShape(vast, 1), {}, {}).error(), FloodRefusal::TooLarge);
        const Board full = Board::filled(vast);
        QVERIFY(!inRandomColors(full, Seed{}) && !inGradient(full, red, blue) && !inObjectColors(full));
        QVERIFY(!objectAt(full, {}));
        const Canvas turned = Canvas{full, {full}}.moved({3, 5}).turned(Orientation::clockwise());
        QCOMPARE(turned.board.bounds(), vast.translated({3, 5}));
    }

    void randomFillIsRepeatable() {
        const Rect area{-70, -30, 129, 69};
        RandomFillOptions options{.density = 0.37, .seed = Seed{7}};
        const Board soup = randomFill(area, options);
        QVERIFY(area.contains(soup.bounds()));
        QVERIFY(std::abs(static_cast<double>(soup.population()) / 20000 - 0.37) < 0.015);
        QVERIFY(colorCount(soup) > 5000);
        QCOMPARE(randomFill(area.translated({far, 3}), options), translated(soup, {far, 3}));
        options.colors = FillColors::Patches;
        QCOMPARE(inOneColor(randomFill(area, options)), inOneColor(soup));
        QCOMPARE(colorCount(randomFill(area, options)), 8);
        options.seed = Seed{8};
        QVERIFY(inOneColor(randomFill(area, options)) != inOneColor(soup));
        QCOMPARE(randomFill(area, {1, FillColors::OneColor, red}), Board::filled(area, red));
        QVERIFY(randomFill(area, {0}).isEmpty());
    }

    void randomFillIsSymmetric() {
        QVERIFY(holds(60, [](Random& random) {
            const auto symmetry = static_cast<Symmetry>(between(random, 1, 7));
            const Coordinate width = between(random, 8, 70);
            const Rect area =
                Rect::ofSize(anyPoint(random, 50), width, swapsAxes(symmetry) ? width : between(random, 8, 70));
            const Board soup = randomFill(area, {.density = 0.5, .symmetry = symmetry, .seed = Seed{random.next()}});
            RC_ASSERT(!soup.isEmpty());
            for (const Orientation way : orientationsOf(symmetry)) {
                const auto [first, second] = turnWithin(area, way);
                RC_ASSERT(second.of(first.of(soup)) == soup);
            }
        }));
    }

    void manyColorsComeFromTheirSource() {
        const Board cells = Board::filled({0, 0, 99, 99});
        int dull = 0;
        inRandomColors(cells, Seed{1}, ColorSource::anyColor())->forEachCell([&](Point /*cell*/, Color color) {
            dull += std::max({color.red(), color.green(), color.blue()}) < 128 ? 1 : 0;
        });
        QVERIFY(std::abs(dull - 10'000 / 8) < 120);

        const auto colorsIn = [](const Board& board) {
            std::set<Color> colors;
            board.forEachCell([&](Point /*cell*/, Color color) { colors.insert(color); });
            return colors;
        };
        const ColorSource source{{Color::white(), red, blue}};
        QCOMPARE(colorsIn(*inRandomColors(cells, Seed{1}, source)), (std::set{Color::white(), red, blue}));
        QCOMPARE(colorsIn(*inRainbow(cells, {{50, 0}, {60, 0}}, source)), (std::set{red, blue}));
        QCOMPARE(colorsIn(*inObjectColors(boardOf("O..O..O"), source)), (std::set{red, blue}));
        QCOMPARE(colorsIn(randomFill(cells.bounds(), {.source = source})), (std::set{Color::white(), red, blue}));
        QCOMPARE(colorsIn(randomFill(cells.bounds(), {.colors = FillColors::Patches, .source = source})),
                 (std::set{red, blue}));
    }

    void aSoupCoversAModerateGridOrWhatIsInSight() {
        QCOMPARE(soupArea({0, 0, 499, 499}, {5, 5, 9, 9}), (Rect{0, 0, 499, 499}));
        QCOMPARE(soupArea(Rect::universe(), {5, 5, 9, 9}), (Rect{5, 5, 9, 9}));
        QCOMPARE(soupArea(Rect::universe(), vast), (Rect{-1024, -1024, 1024, 1024}));
    }

    void gradientRunsAlongTheLongerSide() {
        const Board cells = *inGradient(boardOf("O./OO/.O"), red, blue);
        QCOMPARE(cells.at({0, 0}), red);
        QCOMPARE(cells.at({1, 1}), (Color{128, 0, 128}));
        QCOMPARE(cells.at({1, 2}), blue);
    }

    void turningAllTheWayRestoresASelection() {
        QVERIFY(holds(40, [](Random& random) {
            const Rect box = Rect::spanning(anyPoint(random, 40), anyPoint(random, 40)).translated({far, 0});
            const Canvas start{randomBoard(random, box.grown(30), 0.3, 3), {Board::filled(box)}};
            Canvas canvas = start;
            for (int turn = 0; turn < 4; ++turn) {
                canvas = canvas.turned(Orientation::clockwise());
            }
            const Point offset = anyPoint(random, 20);
            canvas = canvas.moved(offset).moved(-offset);
            RC_ASSERT(canvas.board == start.board);
            RC_ASSERT(canvas.selection.mask == start.selection.mask);
        }));
    }

    void selectionStopsAtTheEdgeOfTheUniverse() {
        const Board cells = boardOf("RGB", {coordinateLimit - 3, coordinateLimit});
        const Canvas canvas{cells, {inOneColor(cells)}};
        QCOMPARE(canvas.moved({10, 10}).board, translated(cells, {1, 0}));
        QCOMPARE(pictureOf(canvas.turned(Orientation::clockwise()).board), "R/G/B");
    }

    void stampModes() {
        const World world{boardOf("RR.R")};
        const Board stamp = boardOf("B.B");
        QCOMPARE(pictureOf(stamped(world, stamp, {}, PasteMode::Or)), "BRBR");
        QCOMPARE(pictureOf(stamped(world, stamp, {}, PasteMode::Copy)), "B.BR");
        QCOMPARE(pictureOf(stamped(world, stamp, {}, PasteMode::Xor)), "RBR");
        QCOMPARE(pictureOf(stamped(world, stamp, {}, PasteMode::Erase)), "R.R");
        QCOMPARE(stampOffset(Grid::bounded(10, 10), stamp, {99, -99}), (Point{2, -5}));
    }

    void gridsAreCroppedAndEnlarged() {
        const World world = cropped({boardOf("RGB/.R.", {5, 5}), {}, Grid::torus(30, 30)}, {6, 5, 7, 7});
        QCOMPARE(world.grid, Grid::torus(2, 3));
        QCOMPARE(world.board, boardOf("GB/R.", {-1, -1}));
        QCOMPARE(enlargedFor(Grid::bounded(10, 50), {0, 0, 29, 29}), Grid::bounded(50, 50));
    }

    void fateAgreesWithTheGame() {
        QVERIFY(holds(20, [](Random& random) {
            const auto neighborhood = random.chance(0.5) ? Neighborhood::Moore : Neighborhood::Hexagonal;
            const Grid grid = random.chance(0.5) ? Grid::torus(7, 6) : Grid::bounded(7, 6);
            const World world{randomBoard(random, grid.area(), 0.4),
                              Rule{CountingRule{random.next() & 0x1fe, random.next()}, neighborhood}, grid};
            const Board next = referenceStep(world).board;
            Board::filled(grid.area()).forEachCell([&](Point cell, Color /*white*/) {
                RC_ASSERT(fateOf(world, cell).next.bits() == next.cellAt(cell).bits());
            });
        }));
        QCOMPARE(fateOf({boardOf("OO")}, {}).fate, Fate::DiesAlone);
        QCOMPARE(fateOf({boardOf("OOO/OOO")}, {1, 0}).fate, Fate::DiesCrowded);
        QCOMPARE(fateOf({boardOf("RGB")}, {1, 1}).neighbors, (std::vector<Cell>{red, green, blue}));
    }
};

CHROMALIFE_TEST(EditTest, QCoreApplication)
#include "EditTest.moc"
