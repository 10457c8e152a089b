#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/render/Renderer.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <hwy/targets.h>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr Coordinate far = Coordinate{1} << 60;
constexpr Style dark;

std::ptrdiff_t litPixels(const Picture& picture) {
    return std::ranges::count_if(picture.pixels, [](Pixel pixel) {
        return pixel != pixelOf(dark.background()) && pixel != pixelOf(dark.outside());
    });
}

/// Each block in the color of its first live cell, and the stronger the more of them live.
std::vector<Pixel> plainlyShaded(const Board& board, const Rect& area, int side, const Style& style) {
    const Coordinate across = area.width() / side;
    std::vector<std::uint32_t> counts(across * (area.height() / side));
    std::vector<Pixel> pixels(counts.size());
    within(board, area).forEachCell([&](Point cell, Color color) {
        const Coordinate block = (cell.y - area.top) / side * across + (cell.x - area.left) / side;
        pixels[block] = counts[block]++ == 0 ? pixelOf(style.ink(color)) : pixels[block];
    });
    std::ranges::transform(pixels, counts, pixels.begin(), [&](Pixel ink, std::uint32_t count) {
        const std::uint32_t weight = std::min(256U, 160 + 3 * (count * 64 / (side * side)));
        return mixed(pixelOf(style.background()), ink, count == 0 ? 0 : weight);
    });
    return pixels;
}

Rule ruleCalled(std::string_view text) {
    return parseRule(text).value().rule;
}

Color shownAs(std::string_view rule, const Board& board, Point cell) {
    const Camera camera = Camera::framing(Rect::spanning(cell, cell), 1);
    return rendered(board, camera, dark.showing(ruleCalled(rule), board)).at(0, 0);
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    // The pictures are large enough to be shared among threads.
    void everyInstructionSetDrawsWhatPlainCodeDoes() {
        Random random{Seed{5}};
        constexpr Rect area{-544, -288, 543, 287};
        const Board board = overlaid(randomBoard(random, area, 0.03), randomBoard(random, {-90, -90, 90, 90}, 0.6));
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        for (const Board& cells : {board, inOneColor(board, Color{3, 20, 9})}) {
            for (const int side : {1, 2, 4, 8, 16, 32}) {
                const Camera camera = Camera::fitting(area, {1088 / side, 576 / side});
                for (const Style& style : {dark, Style{Look::Paper}, Style{.backdrop = Color{40, 0, 90}}}) {
                    const std::vector<Pixel> expected = plainlyShaded(cells, area, side, style);
                    for (const std::int64_t target : targets) {
                        hwy::SetSupportedTargetsForTest(target);
                        QVERIFY2(rendered(cells, camera, style).pixels == expected, hwy::TargetName(target));
                    }
                }
            }
        }
    }

    void eachPixelShowsTheCellThatAClickThereHits() {
        QVERIFY(holds(30, [](Random& random) {
            const Point center{between(random, -1, 1) * far, between(random, -1, 1) * far};
            const Board board = randomBoard(random, Rect::spanning(center, center).grown(50), 0.4, 3);
            const Camera camera{
                {83, 60}, 1 + 9 * random.fraction(), {center.x, random.fraction()}, {center.y, random.fraction()}};
            const Picture picture = rendered(board, camera);
            for (int y = 0; y < 60; ++y) {
                for (int x = 0; x < 83; ++x) {
                    const Color cell = board.at(camera.cellAt({x + 0.5, y + 0.5}));
                    RC_ASSERT(picture.at(x, y).rgb() == (cell.isAlive() ? dark.ink(cell) : dark.background()).rgb());
                }
            }
        }));
    }

    void aLoneCellShowsInItsPlaceAtEveryZoom() {
        for (int power = 0; power <= 56; ++power) {
            const Camera camera{{200, 100}, std::ldexp(1.3, -power)};
            const Point cell = camera.cellAt({140, 30});
            const Picture picture = rendered(boardOf("R", cell), camera);
            QVERIFY(litPixels(picture) >= 1 && litPixels(picture) <= 4);
            const auto first =
                std::ranges::find_if(picture.pixels, [](Pixel pixel) { return Color::fromRgb(pixel).red() > 150; });
            const auto index = first - picture.pixels.begin();
            QVERIFY(std::abs(index % 200 - 140) <= 2 && std::abs(index / 200 - 30) <= 2);
        }
    }

    void aBlockShowsTheColorOfItsOwnCells() {
        QVERIFY(holds(10, [](Random& random) {
            const Board board = overlaid(inOneColor(randomBoard(random, {0, 0, 31, 63}, 0.05), red),
                                         inOneColor(randomBoard(random, {32, 0, 63, 63}, 0.05), blue));
            for (const int blocks : {32, 16, 8, 4, 2}) {
                const Picture picture = rendered(board, Camera::fitting({0, 0, 63, 63}, {blocks, blocks}));
                const int side = 64 / blocks;
                for (int index = 0; index < blocks * blocks; ++index) {
                    const Color shown = picture.at(index % blocks, index / blocks);
                    const Board cells =
                        within(board, Rect::ofSize({index % blocks * side, index / blocks * side}, side, side));
                    RC_ASSERT((shown.red() > 150) == (cells.color() == red));
                    RC_ASSERT((shown.blue() > 150) == (cells.color() == blue));
                }
            }
        }));
    }

    void theWholeUniverseCanBeDrawn() {
        const Picture picture =
            rendered(Board::filled(Rect::universe(), green), Camera::fitting(Rect::universe(), {256, 300}));
        QCOMPARE(litPixels(picture), 256 * 256);
        QCOMPARE(picture.at(0, 0), dark.outside());
    }

    void zoomKeepsTheCellUnderThePointer() {
        Camera camera{{640, 480}, 7, {far, 0.25}, {-far, 0.5}};
        const PixelPoint pointer{101.5, 400.5};
        const Point cell = camera.cellAt(pointer);
        for (const double scale : {300.0, 0.01, 1e-6, 7.0}) {
            camera = camera.zoomedTo(scale, pointer);
            QCOMPARE(camera.cellAt(pointer), cell);
        }
        QCOMPARE(camera.panned({-14, 7}).cellAt(pointer), (cell + Point{2, -1}));
        QCOMPARE(camera.panned({-1e30, 0}).x.cell, coordinateLimit);
    }

    void fitFillsThePicture() {
        const Camera camera = Camera::fitting({5, 5, 15, 15}, {700, 500});
        QCOMPARE(qRound(camera.cornerOf({5, 5}).y), 0);
        QCOMPARE(qRound(camera.cornerOf({5, 16}).y), 500);
        QCOMPARE(Camera::framing({-3, 4, 7, 9}, 5).visible(), (Rect{-3, 4, 7, 9}));
    }

    void everyLiveColorStandsOut() {
        for (const Style& style : {dark, Style{Look::Paper}}) {
            for (const Color color :
                 {Color::darkest(), Color::white(), dark.background(), Color{255, 255, 0}, Color{250, 250, 255}}) {
                const Color ink = style.ink(color);
                const Color ground = style.background();
                QVERIFY(std::max({std::abs(ink.red() - ground.red()), std::abs(ink.green() - ground.green()),
                                  std::abs(ink.blue() - ground.blue())}) > 60);
            }
        }
        QCOMPARE(Style{Look::Paper}.ink(Color::white()), Color{});
        QCOMPARE(dark.ink(Color{200, 10, 90}), (Color{200, 10, 90}));
    }

    void everyTenthGridLineIsStronger() {
        const Picture picture = rendered({}, Camera::framing({-12, 1, 3, 3}, 8), {Look::Dark, true}, {-11, 1, 3, 3});
        QCOMPARE(picture.at(2 * 8, 4), dark.majorGridLine());
        QCOMPARE(picture.at(3 * 8, 4), dark.gridLine());
        QCOMPARE(picture.at(3 * 8 + 1, 4), dark.background());
        QCOMPARE(picture.at(4, 8), dark.outside());
    }

    void aReusedRendererDrawsLikeANewOne() {
        Random random{Seed{3}};
        Board board = randomBoard(random, {-100, -100, 100, 100}, 0.3);
        Renderer renderer;
        std::vector<Pixel> pixels(std::size_t{90} * 70);
        for (int frame = 0; frame < 24; ++frame) {
            const Camera camera{{90, 70}, std::ldexp(1.5, -(frame / 3 % 4))};
            const Style style{frame / 5 % 2 == 0 ? Look::Dark : Look::Paper};
            board = toggled(board, Board::filled(Rect::ofSize({frame, -frame}, 9, 9), red));
            renderer.draw(std::array{Layer{board}}, camera, style, Rect::universe(), pixels);
            QVERIFY(pixels == rendered(board, camera, style).pixels);
        }
    }

    void statesAreDrawnAsTheirFamilyAsks() {
        const auto row = [](Color first, Color second, int secondState) {
            return Board{}.with({0, 0}, first).with({1, 0}, Cell{stateNumbered(secondState), second});
        };
        const Color white = Color::white();
        QCOMPARE(shownAs("B3/S23", boardOf("O"), {}), white);
        QCOMPARE(shownAs("345/2/4", row(white, white, 3), {0, 0}), red);
        QCOMPARE(shownAs("345/2/4", row(white, white, 3), {1, 0}), (Color{255, 255, 0}));
        QCOMPARE(shownAs("345/2/4", row(white, blue, 3), {0, 0}), white);
        const Color younger = shownAs("345/2/4", row(white, blue, 2), {1, 0});
        const Color older = shownAs("345/2/4", row(white, blue, 3), {1, 0});
        QVERIFY(younger.blue() < 160 && older.blue() < younger.blue() - 30 && older.blue() > 50 && older.red() < 20);
        QCOMPARE(shownAs("LifeHistory", row(white, white, 4), {0, 0}), green);
        QCOMPARE(shownAs("LifeHistory", row(blue, white, 4), {0, 0}), blue);
        QCOMPARE(shownAs("LifeHistory", row(blue, white, 4), {1, 0}), red);
    }

    void aBlockShowsItsLowestStateAtEveryZoom() {
        Random random{Seed{9}};
        constexpr Rect area{-128, -128, 127, 127};
        BoardBuilder builder;
        randomBoard(random, area, 0.02).forEachCell([&](Point place, Color /*color*/) {
            // The upper tiles have one state each.
            builder.set(place, Cell{stateNumbered(place.y < -64 ? 4 : static_cast<int>(between(random, 1, 6)))});
        });
        const Board board = builder.build();
        const Style style = dark.showing(ruleCalled("LifeHistory"), board);
        for (int side = 1; side <= 128; side *= 2) {
            const int across = 256 / side;
            std::vector<Cell> lowest(static_cast<std::size_t>(across) * across);
            std::vector<std::uint32_t> counts(lowest.size());
            board.visitCells([&](Point place, Cell cell) {
                const Coordinate block = (place.y + 128) / side * across + (place.x + 128) / side;
                lowest[block] = counts[block]++ == 0 ? cell : std::min(cell, lowest[block]);
            });
            std::vector<Pixel> expected(lowest.size());
            std::ranges::transform(lowest, counts, expected.begin(), [&](Cell cell, std::uint32_t count) {
                const Pixel ground = pixelOf(style.background());
                return count == 0 ? ground : shaded(ground, pixelOf(style.ink(cell)), count * 64 / (side * side));
            });
            QVERIFY2(rendered(board, Camera::fitting(area, {across, across}), style).pixels == expected,
                     qPrintable(QString::number(side)));
        }
    }

    void aChangeOfStateOrRuleAloneIsDrawn() {
        Renderer renderer;
        std::array<Pixel, 1> pixel{};
        for (const char* text : {"LifeHistory", "LifeSuper", "/2/9"}) {
            const Rule rule = ruleCalled(text);
            for (const int state : {3, 1, 4, 3}) {
                const Board board = Board{}.with({}, Cell{stateNumbered(state)});
                renderer.draw(std::array{Layer{board}}, Camera::framing({0, 0, 0, 0}, 1), dark.showing(rule, board),
                              Rect::universe(), pixel);
                QCOMPARE(Color::fromRgb(pixel[0]), rule.stateColor(stateNumbered(state)));
            }
        }
    }

    void framedCellsAreHollowUntilTheyAreTooSmall() {
        const auto drawn = [](int side) {
            Picture picture{{side, side}, std::vector<Pixel>(static_cast<std::size_t>(side) * side)};
            Renderer{}.draw(std::array{Layer{.cells = boardOf("R"), .opacity = 0.3, .frameWidth = 1}},
                            Camera::framing({0, 0, 0, 0}, side), dark, Rect::universe(), picture.pixels);
            return picture;
        };
        QCOMPARE(litPixels(drawn(10)), 9 * 9 - 7 * 7);
        QVERIFY(drawn(10).at(1, 5).red() > 180);
        QCOMPARE(litPixels(drawn(3)), 9);
    }

    void aCameraInWholePixelsShowsAllOfItsArea() {
        QCOMPARE(Camera::inWholePixels({0, 0, 9, 4}, {79, 44}, 4).size, (PixelSize{40, 20}));
        QVERIFY(holds(100, [](Random& random) {
            const Coordinate reach = Coordinate{1} << between(random, 1, 58);
            const auto any = [&] { return Point{between(random, -reach, reach), between(random, -reach, reach)}; };
            const Rect area = Rect::spanning(any(), any());
            const Camera camera = Camera::inWholePixels(area, {79, 44}, 4);
            RC_ASSERT(camera.size.width <= 79);
            RC_ASSERT(camera.size.height <= 44);
            const Picture picture = rendered(boardOf("R", area.topLeft()).with(area.bottomRight(), red), camera);
            RC_ASSERT(picture.at(0, 0).red() > 150);
            RC_ASSERT(picture.at(camera.size.width - 1, camera.size.height - 1).red() > 150);
        }));
    }

    void layersAreMovedBlendedAndOutlined() {
        Picture picture{{40, 10}, std::vector<Pixel>(400)};
        const std::array layers{Layer{boardOf("RR")}, Layer{boardOf("B"), 0.5, {}, {1, 0}},
                                Layer{boardOf("O", {3, 0}), 0, {}, {}, 1}};
        Renderer{}.draw(layers, Camera::framing({0, 0, 3, 0}, 10), dark, Rect::universe(), picture.pixels);
        QCOMPARE(picture.at(5, 5), red);
        QCOMPARE(picture.at(15, 5), (Color{127, 0, 127}));
        QVERIFY(picture.at(30, 5) != dark.background());
        QCOMPARE(picture.pixels[5 * 40 + 35], pixelOf(dark.background()));
    }
};

CHROMALIFE_TEST(RenderTest, QCoreApplication)
#include "RenderTest.moc"
