#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/formats/Formats.h"
#include "core/rules/Hensel.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>

#include <fstream>
#include <sstream>

using namespace chromalife;
using namespace chromalife::test;

namespace {

template <typename Value>
Value oneOf(Random& random, std::initializer_list<Value> values) {
    return std::data(values)[random.below(values.size())];
}

std::string awkwardText(Random& random) {
    std::string text;
    for (std::uint64_t count = random.below(4); count > 0; --count) {
        text += oneOf<std::string>(random, {"plain",
                                            " ",
                                            "\t",
                                            "größer 日本 😀",
                                            "\u00A0",
                                            "\xff",
                                            "\n",
                                            "\r",
                                            "%41",
                                            "~AAAA",
                                            "Name: a",
                                            "Author:",
                                            "x = 1, y = 1",
                                            "chromalife 1 colors 5",
                                            "chromalife 9",
                                            "#C",
                                            "!",
                                            "[M2]",
                                            "XRLE Pos=1,1",
                                            "[[ ZOOM 8 ]]",
                                            std::string(1500, 'o'),
                                            std::string(1, '\0')});
    }
    return text;
}

Pattern somePattern(Random& random) {
    Pattern pattern;
    World& world = pattern.world;
    const std::string rule =
        oneOf<std::string>(random, {"Life", "Life", "B36/S23", "B2-a3q/S12", "B2/S34H", "MAPQAAAAA", "B/S"}) +
        oneOf<std::string>(random, {"", "", "", ":P90,71", ":P1,9", ":P2,2", ":T70+3,9", ":K8*,130", ":S65", ":T0,40"});
    world.rule = parseRule(rule)->rule;
    world.grid = parseRule(rule)->grid;
    const Rect area = Rect::ofSize({between(random, -70, 1), between(random, -70, 1)}, between(random, 0, 140),
                                   between(random, 1, 140));
    world.board =
        within(randomBoard(random, area, random.fraction(), static_cast<int>(random.below(4))), world.grid.area());
    world.board = random.chance(0.3) ? inOneColor(world.board) : world.board;
    world.board = random.chance(0.2) && world.grid.isUnbounded() ? atOrigin(world.board) : world.board;
    world.generation = oneOf(random, {Generation{}, Generation{7}, Generation::last()});
    world.mutation = {oneOf(random, {0.0, 0.01, random.fraction(), 1e-300, 1.0}),
                      oneOf(random, {Seed{}, Seed{random.next()}})};
    if (random.chance(0.7)) {
        pattern.description = {awkwardText(random), awkwardText(random), {awkwardText(random), awkwardText(random)}};
    }
    return pattern;
}

Reading reopened(const Pattern& pattern, FileType type) {
    std::stringstream file;
    RC_ASSERT(writePattern(file, pattern, type).has_value());
    Reading reading = readPattern(file).value();
    std::erase(reading.warnings, Warning{WarningKind::LightBackground}); // A dense white soup looks so.
    RC_ASSERT(reading.warnings.empty() && reading.isLossy == infoOf(type.format).isPicture);
    return reading;
}

std::vector<Loss> differences(const Pattern& before, const Pattern& after) {
    const World& a = before.world;
    const World& b = after.world;
    std::vector<Loss> found;
    for (const auto& [loss, differs] : {std::pair{Loss::Color, atOrigin(a.board) != atOrigin(b.board)},
                                        {Loss::Rule, a.rule != b.rule},
                                        {Loss::Grid, a.grid != b.grid},
                                        {Loss::Position, a.board.bounds() != b.board.bounds()},
                                        {Loss::Generation, a.generation != b.generation},
                                        {Loss::Mutation, a.mutation.probability != b.mutation.probability},
                                        {Loss::Description, before.description != after.description}}) {
        if (differs) {
            found.push_back(loss);
        }
    }
    return found;
}

/// What bgolly makes of the pattern in this format, some generations on.
World throughGolly(const Pattern& pattern, Format format, int generations = 0) {
    const QTemporaryDir folder;
    std::ofstream{folder.filePath("in").toStdString()} << patternText(pattern, format).value();
    const QStringList arguments{"-q",
                                "-q",
                                "-a",
                                "HashLife",
                                "-i",
                                "1",
                                "-m",
                                QString::number(generations),
                                "-o",
                                folder.filePath("out.mc"),
                                folder.filePath("in")};
    QProcess golly;
    golly.start("bgolly", arguments);
    golly.waitForFinished();
    std::ifstream out{folder.filePath("out.mc").toStdString()};
    return readPattern(out).value_or(Reading{}).pattern.world;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rleAndMacrocellKeepEverything() {
        QVERIFY(holds(150, [](Random& random) {
            Pattern pattern = somePattern(random);
            if (pattern.world.grid.isUnbounded()) {
                const auto far = [&] {
                    return oneOf<Coordinate>(random, {0, -coordinateLimit, coordinateLimit, 1 << 30});
                };
                pattern.world.board = translated(pattern.world.board, {far(), far()});
            }
            for (const Format format : {Format::Rle, Format::Macrocell}) {
                const Reading reading =
                    reopened(pattern, {format, oneOf(random, {Compression::None, Compression::Gzip})});
                RC_ASSERT(reading.format == format);
                RC_ASSERT(reading.pattern == pattern);
            }
        }));
    }

    void everyFormatLosesExactlyWhatItSays() {
        QVERIFY(holds(60, [](Random& random) {
            const Pattern pattern = somePattern(random);
            for (const FormatInfo& info : formats()) {
                if (info.canWrite) {
                    const Pattern after = reopened(pattern, {info.format}).pattern;
                    RC_ASSERT(inOneColor(atOrigin(after.world.board)) == inOneColor(atOrigin(pattern.world.board)));
                    RC_LOG() << info.extensions.front() << ":\n"
                             << patternText(pattern, info.format).value().substr(0, 300);
                    RC_ASSERT(differences(pattern, after) == lossesOf(pattern, info.format));
                }
            }
        }));
    }

    void aCommentThatLooksLikeALabelStaysAComment() {
        const Pattern pattern{{boardOf("O")}, {{}, {}, {"Name: a", " Author: b"}}};
        for (const Format format : {Format::Rle, Format::Macrocell, Format::Plaintext, Format::Life105}) {
            QVERIFY(readPattern(patternText(pattern, format).value()).value().pattern == pattern);
        }
    }

    void macrocellKeepsAHugeColoredTreeSmall() {
        Pattern pattern;
        const Board spot = Board::filled(Rect::ofSize({-77, 1'000'003}, 1'000'000'000'000, 999), red);
        pattern.world.board = overlaid(Board::filled(Rect::universe(), blue), spot).with({5, 5}, Color::dead());
        const std::string text = patternText(pattern, Format::Macrocell).value();
        QVERIFY(text.size() < 50'000);
        QVERIFY(readPattern(text).value().pattern == pattern);
        for (const FormatInfo& info : formats()) {
            if (info.canWrite && info.format != Format::Macrocell) {
                QVERIFY(patternText(pattern, info.format) ==
                        Result<std::string>{failure(ErrorKind::TooLargeForFormat)});
            }
        }
    }

    void colorsTakeAboutFourCharactersACellAndFewerIfTheyRepeat() {
        Random random{Seed{3}};
        for (const auto& [colorCount, mostPerCell] : {std::pair{0, 4.4}, std::pair{3, 1.0}}) {
            const Pattern pattern{{randomBoard(random, Rect::ofSize({}, 600, 600), 0.5, colorCount)}, {}};
            const std::string text = patternText(pattern, Format::Rle).value();
            QVERIFY(static_cast<double>(text.find("x = ")) <
                    mostPerCell * static_cast<double>(pattern.world.board.population()));
            QVERIFY(readPattern(text).value().pattern == pattern);
        }
    }

    void aWhitePatternIsOrdinaryRle() {
        QCOMPARE(patternText({{boardOf(gliderPicture)}, {}}, Format::Rle).value(),
                 "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    }

    void linesStayWithinSeventyCharacters() {
        Random random{Seed{1}};
        Pattern pattern{{randomBoard(random, Rect::ofSize({-coordinateLimit, -coordinateLimit}, 90, 90), 0.5)}, {}};
        pattern.world.mutation = {random.fraction() * 1e-300, Seed{~0ULL}};
        pattern.description.comments = {std::string(25'000, 'o')};
        for (const QByteArray& line :
             QByteArray::fromStdString(patternText(pattern, Format::Rle).value()).split('\n')) {
            QVERIFY2(line.size() <= 70, line.constData());
        }
    }

    void gollyReadsWhatWeWrite() {
        QVERIFY(holds(12, [](Random& random) {
            Pattern pattern = somePattern(random);
            World& world = pattern.world;
            world.board = world.board.with({}, red);
            world.generation = Generation{};
            pattern.description.comments.emplace_back(30'000, 'o');
            for (const Format format : {Format::Rle, Format::Macrocell, Format::Life105}) {
                const World seen = throughGolly(pattern, format);
                RC_ASSERT(inOneColor(seen.board) == inOneColor(world.board));
                RC_ASSERT(seen.rule == world.rule && seen.grid == world.grid);
            }
            RC_ASSERT(throughGolly(pattern, Format::Life106).board == inOneColor(world.board));
            RC_ASSERT(atOrigin(throughGolly(pattern, Format::Plaintext).board) == atOrigin(inOneColor(world.board)));
        }));
    }

    void gollyMeansTheSameByEveryKindOfRule() {
        std::vector<std::string> rules{
            "B245/S3H", "B13/S012V", "MAPRzP9sA", "MAPRzP9sKq3Lw0hXe7TbN2c5g",
            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAbA"};
        for (const char letter : henselLetters(4)) {
            std::string conditions;
            for (int count = 1; count < 8; ++count) {
                conditions +=
                    henselLetters(count).find(letter) != std::string::npos ? std::to_string(count) + letter : "";
            }
            rules.push_back(std::string{"B"}.append(conditions).append("/S").append(conditions));
        }
        Random random{Seed{2}};
        World world{inOneColor(randomBoard(random, Rect::ofSize({}, 80, 80), 0.5))};
        for (const std::string& rule : rules) {
            world.rule = parseRule(rule).value().rule;
            QVERIFY2(throughGolly({world, {}}, Format::Rle, 1).board == referenceStep(world).board, rule.c_str());
        }
    }
};

CHROMALIFE_TEST(RoundTripTest, QCoreApplication)
#include "RoundTripTest.moc"
