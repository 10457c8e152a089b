#include "core/export/Playback.h"

#include "core/engine/Engine.h"
#include "core/export/FramePainter.h"
#include "core/export/Video.h"
#include "core/formats/Formats.h"
#include "tests/core/export/Exported.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

class AnimationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void backwardIsForwardReversedWhateverIsKept() {
        QVERIFY(holds(30, [](Random& random) {
            const bool loops = random.chance(0.3);
            const World world{loops ? boardOf("..O....O../OO.OOOO.OO/..O....O..")
                                    : randomBoard(random, {0, 0, 15, 15}, 0.4)};
            Scene scene =
                sceneOf(world, loops ? std::nullopt : std::optional{static_cast<int>(between(random, 1, 40))});
            scene.step = between(random, 1, 2);
            scene.trailFrames = random.chance(0.5) ? 6 : 0;
            const Film film = *Film::record(scene, {}, static_cast<Bytes>(between(random, 0, 60'000)));
            std::vector<Frame> frames;
            RC_ASSERT(film.play({}, [&](const Frame& frame) { return frames.push_back(frame), true; }).has_value());
            RC_ASSERT(std::ssize(frames) == film.frameCount());
            RC_ASSERT(film.playBackward({},
                                        [&](const Frame& frame) {
                                            RC_ASSERT(!frames.empty() && frame.cells == frames.back().cells &&
                                                      frame.earlier == frames.back().earlier);
                                            frames.pop_back();
                                            return true;
                                        })
                          .has_value());
            RC_ASSERT(frames.empty());
        }));
    }

    void whatDoesNotRepeatPlaysForwardAndBackWithHolds() {
        const Film film = filmOf({boardOf(gliderPicture)}, 4);
        ExportOptions options{.format = ExportFormat::Gif, .cellPixels = 1};
        const auto forward = decodedGif(exported(film, options)).frames;
        options.direction = Direction::Automatic;
        const Animation loop = decodedGif(exported(film, options));
        QCOMPARE(loop.frames, (std::vector{forward[0], forward[1], forward[2], forward[3], forward[2], forward[1]}));
        QCOMPARE(loop.delays, (std::vector{110, 10, 10, 110, 10, 10}));
        QCOMPARE(playbackOf(filmOf({boardOf("OOO")}, std::nullopt), options).order(), (std::vector{0, 1}));

        options.direction = Direction::Backward;
        options.holdSeconds = 0;
        const Animation reversed = decodedGif(exported(film, options));
        QCOMPARE(reversed.frames, (std::vector{forward[3], forward[2], forward[1], forward[0]}));
        QCOMPARE(reversed.delays, std::vector(4, 10));
    }

    void aVideoLastsItsDurationInWholeRounds() {
        QVERIFY(holds(40, [](Random& random) {
            constexpr std::array<std::string_view, 4> pictures{"OO/OO", "OOO", gliderPicture,
                                                               "..O....O../OO.OOOO.OO/..O....O.."};
            const ExportOptions options{.format = ExportFormat::Mp4,
                                        .cellPixels = 1,
                                        .framesPerSecond = static_cast<int>(between(random, 8, 30)),
                                        .direction = static_cast<Direction>(random.below(4)),
                                        .seconds = static_cast<double>(between(random, 10, 50)) / 10};
            const Film film =
                *Film::record(fittedToDuration(sceneOf({boardOf(pictures[random.below(4)])}, std::nullopt), options));
            int ticks = 0;
            RC_ASSERT(paintVideo(film, options, {}, [&](std::span<const Pixel> /*pixels*/) {
                          return ++ticks > 0;
                      }).has_value());
            const Playback playback = playbackOf(film, options);
            const double rate = static_cast<double>(playback.rate.ticks) / static_cast<double>(playback.rate.seconds);
            RC_ASSERT(ticks % playback.ticksInRound() == 0);
            RC_ASSERT(std::abs(ticks / rate - *options.seconds) < 1e-9);
            RC_ASSERT(rate > 0.66 * options.framesPerSecond && rate < 1.34 * options.framesPerSecond);
        }));
    }

    void aLoopStartsWithTheTrailOfItsEnd() {
        Scene scene = sceneOf({boardOf("OOO")}, std::nullopt);
        scene.trailFrames = 3;
        const Film film = *Film::record(scene);
        const Frame& first = film.keptFrames().front();
        QCOMPARE(first.cells, boardOf("OOO"));
        QCOMPARE(first.earlier.back(), film.keptFrames().back().cells);
        FramePainter painter{Camera::framing(film.area(), 1), {}};
        const Picture& picture = painter.paint(first);
        QVERIFY(picture.at(0, 0).red() < picture.at(1, 0).red() && picture.at(1, 0).red() < picture.at(1, 1).red());
    }

    void anExactSizeHasWholeCellsInTheMiddle() {
        QVERIFY(holds(20, [](Random& random) {
            const Rect box =
                Rect::ofSize({between(random, -99, 99), 7}, between(random, 3, 30), between(random, 3, 30));
            const ExportOptions options{.format = ExportFormat::Mp4, .size = PixelSize{180, 320}};
            const Film film = filmOf({Board::filled(box, red)});
            const Camera camera = layoutOf(film, options).camera;
            FramePainter painter{camera, {}};
            const Picture& picture = painter.paint(film.keptFrames().front());
            RC_ASSERT(picture.size == *options.size);
            Rect drawn;
            for (int index = 0; index < 180 * 320; ++index) {
                drawn = picture.pixels[index] == pixelOf(red)
                            ? drawn.united(Rect::ofSize({index % 180, index / 180}, 1, 1))
                            : drawn;
            }
            const auto cell = static_cast<Coordinate>(camera.scale);
            RC_ASSERT(cell % 2 == 0 && drawn.left % 2 == 0 && drawn.top % 2 == 0);
            RC_ASSERT(drawn.width() == cell * box.width() && drawn.height() == cell * box.height());
            RC_ASSERT(std::abs(drawn.center().x - 90) <= 1 && std::abs(drawn.center().y - 160) <= 1);
            RC_ASSERT((cell + 2) * box.width() > 180 || (cell + 2) * box.height() > 320);
        }));
    }

    void paddingAroundABoundedBoardHasTheBackgroundsColor() {
        const Film film = filmOf({boardOf("RR/RR"), {}, Grid::bounded(5, 5)});
        const Pixel background = pixelOf(Style{}.background());
        ExportOptions options{.size = PixelSize{90, 40}};
        const Board png = readPattern(exported(film, options))->pattern.world.board;
        QCOMPARE(png.at(png.bounds().topLeft()), Style{}.background());
        options.format = ExportFormat::Gif;
        QCOMPARE(decodedGif(exported(film, options)).frames.at(0).front(), background);
        Pixel corner = 0;
        QVERIFY(
            paintVideo(film, {.format = ExportFormat::Mp4, .cellPixels = 1}, {}, [&](std::span<const Pixel> pixels) {
                corner = pixels.back();
                return true;
            }));
        QCOMPARE(corner, background);
    }

    void aTransparentBackgroundLeavesOnlyTheCells() {
        const Film dying = filmOf({statesOf("A.B").with({0, 0}, red), ruleOf("/2/3")});
        FramePainter painter{Camera::framing(dying.area(), 1), {}, true};
        const std::vector<Pixel> pixels = painter.paintStraight(dying.keptFrames().front()).pixels;
        QCOMPARE(pixels[0], pixelOf(red));
        QCOMPARE(pixels[1], 0U);
        QVERIFY(pixels[2] >> 24 > 64 && pixels[2] >> 24 < 192 && Color::fromRgb(pixels[2]).red() > 250);

        const Film blinker = filmOf({boardOf("RRR")}, 2);
        const Pixel cell = pixelOf(red);
        QCOMPARE(
            decodedGif(exported(blinker, {.format = ExportFormat::Gif, .cellPixels = 1, .isTransparent = true})).frames,
            (std::vector<std::vector<Pixel>>{{0, 0, 0, cell, cell, cell, 0, 0, 0},
                                             {0, cell, 0, 0, cell, 0, 0, cell, 0}}));
        const std::string svg = exported(blinker, {.format = ExportFormat::Svg, .isTransparent = true});
        QCOMPARE(svg.find("<path"), svg.rfind("<path"));
    }
};

CHROMALIFE_TEST(AnimationTest, QCoreApplication)
#include "AnimationTest.moc"
