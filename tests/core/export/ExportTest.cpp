#include "core/export/Export.h"

#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/export/FramePainter.h"
#include "core/export/Loop.h"
#include "core/formats/Formats.h"
#include "tests/core/export/Exported.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <QXmlStreamReader>

#include <rapidcheck.h>

#include <set>
#include <sstream>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Board gosperGun() {
    return readPattern("x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                       "10bo5bo7bo$11bo3bo$12b2o!")
        ->pattern.world.board;
}

int largestDifference(Color a, Color b) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())});
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filmMeetsTheEditsAndMutationsOfTheTimeline() {
        QVERIFY(holds(12, [](Random& random) {
            const Grid grid = Grid::torus(20, 14);
            const World start{randomBoard(random, grid.area(), 0.4), {}, grid, {0.5, Seed{7}}, Generation{3}};
            const World edited = advanced(start, 6).withBoard(randomBoard(random, grid.area(), 0.4));
            const auto worldAt = [&](Generation generation) {
                const World& from = generation < edited.generation ? start : edited;
                return advanced(from, generation - from.generation);
            };
            const Scene scene{.timeline = Timeline{start}.withEdit(edited),
                              .shown = worldAt(Generation{between(random, 3, 14)}),
                              .first = Generation{between(random, 3, 10)},
                              .frames = 7,
                              .step = between(random, 1, 3)};
            std::vector<Board> expected(7);
            for (int index = 0; index < 7; ++index) {
                expected[index] = worldAt(*scene.first + index * scene.step).board;
            }
            RC_ASSERT(boardsOf(*Film::record(scene)) == expected);
            const Film forgetful = *Film::record(scene, {}, 0);
            RC_ASSERT(forgetful.keptFrames().size() == 1U);
            RC_ASSERT(boardsOf(forgetful) == expected);
        }));
    }

    void areaCoversTheGridOrEveryFrame() {
        const Board glider = boardOf(gliderPicture);
        QCOMPARE(filmOf({glider}).area(), Rect::ofSize({}, 3, 3));
        QCOMPARE(filmOf({glider}, 41).area(2), Rect::ofSize({-2, -2}, 17, 17));
        QCOMPARE(filmOf({glider, {}, Grid::bounded(10, 8)}).area(2), Rect::ofSize({-5, -4}, 10, 8));
        QCOMPARE(filmOf({glider, {}, Grid::torus(0, 8)}).area(1), Rect::ofSize({-1, -4}, 5, 8));
        QCOMPARE(filmOf({}).area(), Rect::ofSize({}, 1, 1));
    }

    void windowHidesWhatRunsOutsideIt() {
        Scene scene = sceneOf({boardOf(gliderPicture)}, 41);
        scene.window = Board::filled(Rect::ofSize({9, 9}, 5, 5));
        const Film film = *Film::record(scene);
        QCOMPARE(film.area(3), scene.window.bounds());
        QCOMPARE(boardsOf(film).front(), Board{});
        QCOMPARE(boardsOf(film).back(), boardOf(gliderPicture, {10, 10}));
    }

    void oscillatorMakesOneLoop() {
        const World pentadecathlon{boardOf("..O....O../OO.OOOO.OO/..O....O..")};
        const Film film = filmOf(pentadecathlon, std::nullopt);
        QCOMPARE(film.frameCount(), 15);
        QCOMPARE(film.first(), Generation{0});
        QCOMPARE(film.looping(), Looping::Seamless);

        Scene skipping = sceneOf(pentadecathlon, std::nullopt);
        skipping.step = 6;
        QCOMPARE(Film::record(skipping)->frameCount(), 5);
        QCOMPARE(filmOf({boardOf("OO/OO")}, std::nullopt).frameCount(), 1);
        QCOMPARE(filmOf({boardOf(gliderPicture)}, std::nullopt).frameCount(), Scene::usualFrames);
    }

    void loopWaitsForTheColorsToSettle() {
        const World blinker{boardOf("RGB")};
        const Film film = filmOf(blinker, std::nullopt);
        QCOMPARE(film.frameCount(), 2);
        QCOMPARE(film.looping(), Looping::Seamless);
        const auto boardAt = [&](Steps steps) { return advanced(blinker, film.first().number() + steps).board; };
        QCOMPARE(boardsOf(film).front(), boardAt(0));
        QCOMPARE(boardAt(2), boardAt(0));
        QVERIFY(boardAt(-2) != boardAt(0));

        Scene atOnce = sceneOf(blinker, std::nullopt);
        atOnce.first = Generation{0};
        QCOMPARE(Film::record(atOnce)->first(), Generation{0});
        QCOMPARE(Film::record(atOnce)->looping(), Looping::ExceptColors);
    }

    void loopGoesByWhatShows() {
        const World gun = advanced({gosperGun()}, 120);
        Scene scene = sceneOf(gun, std::nullopt);
        QVERIFY(!findLoop(scene, gun));
        scene.window = Board::filled(gosperGun().bounds().grown(10));
        QCOMPARE(findLoop(scene, gun)->frames, 30);

        const World glider{boardOf(gliderPicture)};
        Scene waiting = sceneOf(glider, std::nullopt);
        waiting.window = Board::filled(Rect::ofSize({15, 15}, 5, 5));
        QVERIFY(!findLoop(waiting, glider));

        const World block{boardOf("OO/OO")};
        Scene disturbed = sceneOf(block, std::nullopt);
        disturbed.timeline = disturbed.timeline.withEdit(advanced(glider, 20));
        QVERIFY(!findLoop(disturbed, block));
    }

    void loopsGoByStatesAndTheBackground() {
        const auto loopOf = [](const Board& cells, std::string_view rule) {
            return filmOf({cells, ruleOf(rule)}, std::nullopt);
        };
        QCOMPARE(loopOf(statesOf(".BAC./C...C/.CCC."), "WireWorld").frameCount(), 8);
        QCOMPARE(loopOf(boardOf("O"), "B012345678/S").frameCount(), 2);
        const Film withTrails = loopOf(boardOf("OOO"), "LifeHistory");
        QCOMPARE(withTrails.frameCount(), 2);
        QCOMPARE(withTrails.looping(), Looping::Seamless);
        QCOMPARE(boardsOf(withTrails).front().population(), Population{5});
    }

    void aWindowOffTheBoardIsRefusedAndAnEmptyOneIsBlank() {
        Scene scene = sceneOf({boardOf("OOO"), {}, Grid::bounded(10, 8)});
        scene.window = Board::filled(Rect::ofSize({5, 0}, 4, 4));
        QVERIFY(Film::record(scene).error() == (Error{ErrorKind::RegionOutsideBoard, 0, "-5,-4,10,8"}));
        scene.window = Board::filled(Rect::ofSize({4, 0}, 4, 4));
        QVERIFY(Film::record(scene)->isBlank());
        scene.window = Board::filled(Rect::ofSize({2, 0}, 4, 4));
        QVERIFY(!Film::record(scene)->isBlank());
    }

    void everyFormatShowsStatesInTheirColors() {
        const World world{statesOf("BAC"), ruleOf("WireWorld")};
        const Style style = Style{}.showing(world.rule, world.board);
        const Film film = filmOf(world);
        const Board png = readPattern(exported(film, {.cellPixels = 1}))->pattern.world.board;
        const Animation gif = decodedGif(exported(film, {.format = ExportFormat::Gif, .cellPixels = 1}));
        const std::string svg = exported(film, {.format = ExportFormat::Svg});
        QCOMPARE(std::set(gif.frames.at(0).begin(), gif.frames[0].end()).size(), std::size_t{3});
        for (int x = 0; x < 3; ++x) {
            const Color ink = style.ink(world.board.cellAt({x, 0}));
            QCOMPARE(png.at(png.bounds().topLeft() + Point{x, 0}), ink);
            QCOMPARE(gif.frames[0][x], pixelOf(ink));
            QVERIFY(svg.find(QString{"#%1"}.arg(ink.rgb(), 6, 16, QChar{u'0'}).toStdString()) != std::string::npos);
        }
    }

    void labelsGetRoomAndStayInsideThePicture() {
        const auto plate = [](const std::string& /*text*/, const Style& style, double /*scale*/) {
            return LabelPicture{{40, 10}, std::vector<Pixel>(400, pixelOf(style.labelText()))};
        };
        ExportOptions options{
            .format = ExportFormat::Gif, .cellPixels = 5, .labels = {{{9, 0}, "Far"}}, .drawLabel = plate};
        const Film open = filmOf({boardOf("RRR")}, 2);
        QCOMPARE(areaOf(open, options), (Rect{0, -1, 13, 1}));
        const Animation gif = decodedGif(exported(open, options));
        QCOMPARE(gif.frames.size(), 2U);
        for (const auto& frame : gif.frames) {
            QCOMPARE(std::ranges::count(frame, pixelOf(options.style.labelText())), 400);
        }

        const Film bounded = filmOf({boardOf("RRR"), {}, Grid::bounded(20, 20)});
        QCOMPARE(areaOf(bounded, options), Grid::bounded(20, 20).area());
        QCOMPARE(layoutOf(bounded, options).labels.at(0).left, 100 - 40);

        Scene part = sceneOf({boardOf("RRR")});
        part.window = Board::filled({0, 0, 8, 8});
        QVERIFY(layoutOf(*Film::record(part), options).labels.empty());
        options.drawLabel = {};
        QCOMPARE(areaOf(open, options), open.area());
    }

    void svgKeepsLabelsAsText() {
        const ExportOptions options{.format = ExportFormat::Svg,
                                    .labels = {{{0, 3}, "</text><script>a & b\n  生命\x1b"}}};
        QXmlStreamReader xml{QByteArray::fromStdString(exported(filmOf({boardOf("O")}), options))};
        QStringList lines;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
                lines << xml.readElementText();
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(lines, (QStringList{"</text><script>a & b", "  生命\uFFFD"}));
    }

    void pngIsTheRenderedPicture() {
        Random random{Seed{1}, 0};
        const World world{randomBoard(random, Rect::ofSize({-70, -9}, 150, 90), 0.4)};
        const ExportOptions options{.cellPixels = 5, .margin = 1, .style = {Look::Dark, true}};
        const Result<Reading> reading = readPattern(exported(filmOf(world), options));
        QVERIFY(reading);
        const World& read = reading->pattern.world;
        QCOMPARE(read.grid, Grid::bounded(152 * 5, 92 * 5));
        const Picture expected =
            rendered(world.board, Camera::framing(world.board.bounds().grown(1), 5), options.style);
        int wrongPixels = 0;
        for (int y = 0; y < expected.size.height; ++y) {
            for (int x = 0; x < expected.size.width; ++x) {
                wrongPixels += read.board.at(read.grid.area().topLeft() + Point{x, y}) != expected.at(x, y) ? 1 : 0;
            }
        }
        QCOMPARE(wrongPixels, 0);
    }

    void gifIsExactWithFewColors() {
        QVERIFY(holds(10, [](Random& random) {
            const World world{randomBoard(random, Rect::ofSize({-3, 60}, 7, 6), 0.5, 2)};
            const Film film = filmOf(world, 6);
            const ExportOptions options{.format = ExportFormat::Gif,
                                        .cellPixels = static_cast<int>(between(random, 1, 6)),
                                        .style = {random.chance(0.5) ? Look::Dark : Look::Paper, random.chance(0.5)}};
            const Animation gif = decodedGif(exported(film, options));
            RC_ASSERT(gif.frames.size() == 6U);
            const Camera camera = Camera::framing(film.area(), *options.cellPixels);
            for (int index = 0; index < 6; ++index) {
                RC_ASSERT(gif.frames[index] == rendered(advanced(world, index).board, camera, options.style).pixels);
            }
        }));
    }

    void gifColorsAreCloseAndSteadyWithManyColors() {
        Random random{Seed{2}, 0};
        const Grid grid = Grid::torus(200, 200);
        const Film film = filmOf({randomBoard(random, grid.area(), 0.35), {}, grid}, 8);
        const ExportOptions options{.format = ExportFormat::Gif, .cellPixels = 1};
        const Animation gif = decodedGif(exported(film, options));
        QCOMPARE(gif.frames.size(), 8U);
        QVERIFY(!gif.hasLocalPalette);
        std::unordered_map<Pixel, Pixel> shownFor;
        for (int index = 0; index < 8; ++index) {
            const Picture truth = rendered(film.keptFrames()[index].cells, layoutOf(film, options).camera);
            for (std::size_t place = 0; place < truth.pixels.size(); ++place) {
                const Pixel shown = gif.frames[index][place];
                QVERIFY(shownFor.try_emplace(truth.pixels[place], shown).first->second == shown);
            }
        }
        QVERIFY(shownFor.size() > 40'000);
        const Pixel background = pixelOf(options.style.background());
        std::size_t total = 0;
        for (const auto& [truth, shown] : shownFor) {
            QCOMPARE(shown == background, truth == background);
            const int difference = largestDifference(Color::fromRgb(truth), Color::fromRgb(shown));
            QVERIFY2(difference <= 48, qPrintable(QString::number(difference)));
            total += difference;
        }
        // An even 6 x 7 x 6 palette is off by about 16 in the worst channel.
        QVERIFY2(total < 14 * shownFor.size(), qPrintable(QString::number(total / shownFor.size())));
    }

    void gifStoresOnlyWhatChangesAndKeepsItsRate() {
        const World world{overlaid(boardOf("OOO", {10, 10}), boardOf("OO/OO", {-20, -20})), {}, Grid::bounded(50, 50)};
        const std::string file =
            exported(filmOf(world, 3), {.format = ExportFormat::Gif, .cellPixels = 2, .framesPerSecond = 15});
        const Animation gif = decodedGif(file);
        const Rect blinker = Rect::ofSize({70, 68}, 6, 6);
        QCOMPARE(gif.boxes, (std::vector{Rect::ofSize({}, 100, 100), blinker, blinker}));
        QCOMPARE(gif.delays, (std::vector{7, 6, 7}));
        QVERIFY(file.find("NETSCAPE2.0") != std::string::npos);

        const Animation still = decodedGif(exported(filmOf({boardOf("OO/OO")}, 2), {.format = ExportFormat::Gif}));
        QCOMPARE(still.frames.size(), 2U);
        QCOMPARE(still.frames[1], still.frames[0]);
    }

    void svgKeepsAnyDescriptionAsText() {
        using namespace std::string_literals;
        const Description description{
            "</title><script>a & b</script>",
            "J\xf6rg \"%1\"",
            {"]]> --> &amp; 生命", "nul\0 esc\x1b \xef\xbf\xbf\ttab"s, "\xed\xa0\xb5 \xf4\xb0\xb0\xb0"}};
        QXmlStreamReader xml{
            QByteArray::fromStdString(exported(filmOf({boardOf("O")}), {.format = ExportFormat::Svg}, description))};
        QStringList elements;
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                elements << xml.name().toString();
            } else if (xml.isCharacters() && !xml.isWhitespace()) {
                texts << xml.text().toString();
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(elements, (QStringList{"svg", "title", "desc", "path", "path"}));
        QCOMPARE(texts.join(u'|'), QStringLiteral("</title><script>a & b</script>|Jörg \"%1\"\n]]> --> &amp; 生命\n"
                                                  "nul\uFFFD esc\uFFFD \uFFFD\ttab\ní\u00a0µ ô°°°"));
    }

    void anyExtentFitsUnlessTheCellSizeIsFixed() {
        for (const Rect& area : {Rect::universe(), Rect::ofSize({-3, 5}, 70'000, 1), Rect::ofSize({1, 1}, 1025, 9)}) {
            const Film film = filmOf({Board{}.with(area.topLeft(), red).with(area.bottomRight(), green)});
            FramePainter painter{layoutOf(film, {}).camera, {}};
            const Picture& picture = painter.paint(film.keptFrames().front());
            QVERIFY(picture.size.width > 500 && picture.size.width <= 1024);
            QVERIFY(picture.at(0, 0).red() > 128);
            QVERIFY(picture.at(picture.size.width - 1, picture.size.height - 1).green() > 128);

            std::ostringstream out;
            QCOMPARE(writeExport(out, film, {.cellPixels = 100}).error().kind, ErrorKind::PictureTooLarge);
            QVERIFY(out.str().empty());
        }
        const Film crowd = filmOf({Board::filled(Rect::ofSize({}, 2048, 2048))});
        QVERIFY(!limitExceededBy(crowd, {.cellPixels = 4}));
        QVERIFY(limitExceededBy(crowd, {.cellPixels = 5}) == ExceededLimit::Pixels);
        QVERIFY(limitExceededBy(crowd, {.format = ExportFormat::Svg}) == ExceededLimit::SvgCells);
    }

    void framesEndAtTheLastGeneration() {
        const World late{.board = boardOf("OOO"), .generation = Generation::last() - 2};
        QCOMPARE(filmOf(late, 3).last(), Generation::last());
        QCOMPARE(Film::record(sceneOf(late, 4)).error().kind, ErrorKind::NumberTooLarge);
    }

    void everyFormatReportsProgressAndCanBeCanceled() {
        Random random{Seed{3}, 0};
        const Film film = filmOf({randomBoard(random, Rect::ofSize({}, 200, 100), 0.3, 1)}, 5);
        for (const ExportFormat format : {ExportFormat::Png, ExportFormat::Svg, ExportFormat::Gif}) {
            std::stop_source stop;
            std::vector<double> reports;
            const Job job{stop.get_token(), [&](double fraction) {
                              reports.push_back(fraction);
                              if (fraction > 0.4) {
                                  stop.request_stop();
                              }
                          }};
            std::ostringstream out;
            QCOMPARE(writeExport(out, film, {.format = format, .cellPixels = 1}, {}, job).error().kind,
                     ErrorKind::Canceled);
            QVERIFY(std::ranges::is_sorted(reports));
            QVERIFY(reports.back() < 0.8);
        }
    }
};

CHROMALIFE_TEST(ExportTest, QCoreApplication)
#include "ExportTest.moc"
