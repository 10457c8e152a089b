#include "core/edit/picture/PictureGuess.h"

#include "core/engine/Engine.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr std::uint32_t transparent = 0;

std::uint32_t opaque(Color color) {
    return 0xff000000 | color.rgb();
}

class Drawing {
public:
    Drawing(int width, int height, const std::function<std::uint32_t(Point)>& pixelAt)
        : m_width(width), m_height(height) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                m_pixels.push_back(pixelAt({x, y}));
            }
        }
    }

    Bitmap bitmap() const { return {m_pixels, m_width, m_height}; }
    PictureOptions options(PictureOrigin origin = PictureOrigin::Unknown) const {
        return suggestedPictureOptions(bitmap(), origin);
    }
    World world(PictureOrigin origin = PictureOrigin::Unknown) const {
        return boardOfPicture(bitmap(), options(origin));
    }

private:
    std::vector<std::uint32_t> m_pixels;
    int m_width;
    int m_height;
};

constexpr Rect logoArea{100, 100, 299, 199};
/// Where that comes to lie at half the size.
constexpr Rect logoCells{-50, -25, 49, 24};

} // namespace

class PictureBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLogoLosesItsNoisyBackground() {
        Random random{Seed{1}};
        const Drawing logo{400, 300, [&](Point pixel) {
                               const int paper = 255 - static_cast<int>(random.next() % 20);
                               return opaque(logoArea.contains(pixel) ? red : Color{paper, 250, paper});
                           }};
        const World world = logo.world();
        QVERIFY(world.grid == Grid::bounded(240, 190));
        QCOMPARE(world.board, Board::filled(logoCells, red));
    }

    void aSmoothedEdgeLeavesNoPaleRim() {
        const std::array row{Color::white(), Color{255, 128, 128}, red, red, red, red};
        const Drawing edge{6, 3, [&](Point pixel) { return opaque(row.at(pixel.x)); }};
        QCOMPARE(pictureOf(boardOfPicture(edge.bitmap(), {Color::white(), 38, 2}).board), "RR");
    }

    void aBlackLogoBecomesWhiteOnAnyOtherBackground() {
        for (const std::uint32_t background : {transparent, opaque(Color::white()), opaque(blue)}) {
            const Drawing logo{400, 300,
                               [&](Point pixel) { return logoArea.contains(pixel) ? opaque({}) : background; }};
            QCOMPARE(logo.world().board, Board::filled(logoCells));
        }
    }

    void blackLetteringBecomesWhiteButBlackWithinAnEmblemStays() {
        const std::array row{red, Color{}, red, Color::white(), Color{}, Color{60, 60, 60}};
        const Drawing logo{6, 1, [&](Point pixel) { return opaque(row.at(pixel.x)); }};
        const Board expected = boardOf("R.R.OO", {-3, 0}).with({-2, 0}, Color{}.keptAlive());
        QCOMPARE(boardOfPicture(logo.bitmap(), {Color::white(), 38, 6}).board, expected);
    }

    void aLogoOnBlackIsNoBoard() {
        const Drawing logo{400, 300, [](Point pixel) { return opaque(logoArea.contains(pixel) ? green : Color{}); }};
        QCOMPARE(logo.world().board, Board::filled(logoCells, green));
        QCOMPARE(logo.world(PictureOrigin::Board).board.population(), 200 * 100);
    }

    void aPhotoIsDitheredInItsColorsAndLivesOn() {
        const auto colorAt = [](Point pixel) {
            return Color{static_cast<int>(pixel.x / 5), static_cast<int>(pixel.y / 4), 90};
        };
        const World world =
            Drawing{1200, 800, [&](Point pixel) { return opaque(colorAt(pixel)); }}.world(PictureOrigin::Artwork);
        QVERIFY(world.grid == Grid::bounded(200, 133));
        const auto density = [](const World& of) { return static_cast<double>(of.board.population()) / (200 * 133); };
        QVERIFY(std::abs(density(world) - 0.35) < 0.01);
        world.board.forEachCell([&](Point cell, Color color) {
            const Point inPicture = cell - world.grid.area().topLeft();
            QVERIFY(colorDistance(color, colorAt({6 * inPicture.x + 3, 6 * inPicture.y + 3})) <= 2);
        });
        QVERIFY(density(advanced(world, 1)) > 0.3);
        QVERIFY(density(advanced(world, 100)) > 0.07);
    }

    void anOutlineFollowsShapesAndChangesOfColor() {
        const Drawing flag{6, 4, [](Point pixel) { return opaque(pixel.x < 3 ? red : Color{0, 0, 90}); }};
        const World world = boardOfPicture(flag.bitmap(), {{}, 0, 6, 1, PictureStyle::Outline});
        QCOMPARE(pictureOf(world.board), "RRROOO/R.R..O/R.R..O/RRROOO");
        QVERIFY(world.grid == Grid::bounded(8, 6));
    }

    void aSmallPictureCanBeEnlarged() {
        const Drawing dots{2, 1, [](Point pixel) { return opaque(pixel.x == 0 ? red : blue); }};
        QCOMPARE(pictureOf(boardOfPicture(dots.bitmap(), {{}, 0, 4}).board), "RRBB/RRBB");
    }

    void aBoardComesBackExactlyWithoutAMarkInItsFile() {
        Random random{Seed{2}};
        const Grid large = Grid::bounded(301, 120);
        const std::vector<World> worlds{{boardOf(gliderPicture, {-1, -1}), {}, Grid::bounded(3, 3)},
                                        {Board::filled({-1, -1, 0, 0}, Color{3, 3, 3}), {}, Grid::bounded(2, 2)},
                                        {{}, {}, large},
                                        {randomBoard(random, large.area(), 0.02), {}, large},
                                        {randomBoard(random, large.area(), 0.6, 1), {}, large}};
        for (const World& world : worlds) {
            const Drawing saved{
                static_cast<int>(world.grid.width), static_cast<int>(world.grid.height),
                [&](Point pixel) { return opaque(world.board.at(pixel + world.grid.area().topLeft())); }};
            QVERIFY(saved.world() == world);
        }
    }
};

CHROMALIFE_TEST(PictureBoardTest, QCoreApplication)
#include "PictureBoardTest.moc"
