#include "core/board/Transform.h"
#include "core/formats/Formats.h"
#include "core/formats/Zip.h"
#include "core/rules/RuleTable.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/Property.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>

#include <fstream>

using namespace chromalife;
using namespace chromalife::test;

namespace {

const std::string dotUnderMine = "x = 1, y = 1, rule = Mine\nA!\n";

/// Tables of one name, told apart by their number of states.
std::string tableWith(int states) {
    return "@RULE Mine\n@TABLE\nn_states:" + std::to_string(states) +
           "\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n";
}

ReadOptions finding(const std::string& table) {
    return {.findTable = [table](std::string_view name) {
        return ruleFileName(table) == name ? std::vector{table} : std::vector<std::string>{};
    }};
}

int statesIn(const std::string& file, const ReadOptions& options = {}) {
    const Reading reading = readPattern(file, options).value();
    return reading.warnings.empty() ? reading.pattern.world.rule.stateCount() : 0;
}

std::string archiveOf(const std::vector<ZipEntry>& entries) {
    return zipped(entries).value();
}

World seenByGolly(const std::string& file, const QString& algorithm) {
    const QTemporaryDir folder;
    std::ofstream{folder.filePath("in").toStdString()} << file;
    QProcess golly;
    golly.start("bgolly", QStringList{"-q", "-q", "-a", algorithm, "-m", "0", "-o", folder.filePath("out.mc"),
                                      folder.filePath("in")});
    golly.waitForFinished();
    std::ifstream out{folder.filePath("out.mc").toStdString()};
    return readPattern(out).value_or(Reading{}).pattern.world;
}

} // namespace

class StateFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTableInAnyEncodingComesBackFromAFile() {
        using namespace std::string_literals;
        const std::string table =
            "@RULE A\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n@NAMES\n2 gr\xfcn\n";
        for (const std::string& text : {table, table + "#\0\n"s, table + "#\u00A0\n\x1a"}) {
            const ReadOptions options{.findTable = [&](std::string_view /*name*/) { return std::vector{text}; }};
            const Pattern pattern = readPattern("x = 2, y = 1, rule = A\nAB!", options).value().pattern;
            QCOMPARE(pattern.world.rule.ruleTable()->styles()[2].name, "grün");
            QVERIFY(readPattern(patternText(pattern, Format::Rle).value()).value().pattern == pattern);
        }
    }

    void everyFamilyComesBackInStateAndColor() {
        QVERIFY(holds(120, [](Random& random) {
            const Rule rule = random.chance(0.1) ? ruleOf("23/3/256") : anyRandomRule(random);
            const Pattern pattern{randomWorld(random, rule), {"A name", {}, {"A comment"}}};
            const auto reopened = [&](Format format) {
                const std::string text = patternText(pattern, format).value();
                RC_LOG() << text.substr(0, 300) << '\n';
                const Reading reading = readPattern(text).value();
                RC_ASSERT(reading.warnings.empty() && !reading.isLossy);
                return reading.pattern;
            };
            RC_ASSERT(reopened(Format::Rle) == pattern && lossesOf(pattern, Format::Rle).empty());
            RC_ASSERT(reopened(Format::Macrocell) == pattern);
            RC_ASSERT(lossesOf(pattern, Format::Macrocell).empty());
            RC_ASSERT(std::ranges::count(lossesOf(pattern, Format::Life105), Loss::Table) ==
                      (rule.ruleTable() ? 1 : 0));
            const World mcell = reopened(Format::MCell).world;
            RC_ASSERT(atOrigin(mcell.board) == atOrigin(pattern.world.board) && mcell.rule == rule);
            RC_ASSERT(mcell.grid == pattern.world.grid && mcell.mutation == pattern.world.mutation);
        }));
    }

    void statesAreSpelledAsInGolly() {
        const Board board =
            statesOf("A.X").with({3, 0}, Cell{stateNumbered(25)}).with({4, 0}, Cell{stateNumbered(255)});
        const Pattern pattern{worldOf(board, "23/3/256")};
        QCOMPARE(patternText(pattern, Format::Rle).value(), "x = 5, y = 1, rule = 23/3/256\nA.XpAyO!\n");
        QVERIFY(patternText(pattern, Format::MCell).value().ends_with("#L A.XaAjO\n"));
        QVERIFY(readPattern("x = 5, y = 1, rule = 23/3/256\nobXp\nAyO!").value().pattern == pattern);
    }

    void gollyAgreesOnStatesAndPlaces() {
        QVERIFY(holds(6, [](Random& random) {
            World world = worldOf({}, "23/3/200:T" + std::to_string(between(random, 90, 91)) + ",77");
            const Rect area = Rect::ofSize({-40, -30}, between(random, 60, 70), between(random, 50, 60));
            world.board = randomStates(random, world.rule, area, 0.3, 2);
            for (const Format format : {Format::Rle, Format::Macrocell, Format::MCell}) {
                const std::string text = patternText({world}, format).value();
                const World seen = seenByGolly(text, "Generations");
                const Board ours = readPattern(text).value().pattern.world.board;
                RC_ASSERT(seen.rule == world.rule && seen.grid == world.grid);
                RC_ASSERT(seen.board.bounds() == ours.bounds() && statePictureOf(seen.board) == statePictureOf(ours));
            }
        }));
    }

    void mcellIsPlacedAsInGolly() {
        for (const std::string board : {"8x6", "7x7", "9x10"}) {
            for (const std::string cells : {"A", "2A$A", "$2.A$.3A", ".A$..A$3A"}) {
                const std::string text = ("#MCell\n#GOLLY 23/3/3\n#RULE 2/2/5\n#BOARD " + board + "\n#WRAP 1\n#L ")
                                             .append(cells)
                                             .append("\n");
                QVERIFY2(readPattern(text).value().pattern.world == seenByGolly(text, "Generations"), text.c_str());
            }
        }
    }

    void mcellStatesBeyondTheRuleAreAlive() {
        QCOMPARE(readPattern("#MCell\n#GAME Generations\n#RULE /2/3\n#L ABCaA").value().pattern.world.board,
                 statesOf("ABAA"));
    }

    void aFormatWithoutStatesGetsTheLiveCells() {
        const Pattern pattern{worldOf(statesOf("ABC/DEF"), "LifeHistory")};
        QCOMPARE(patternText(pattern, Format::Plaintext).value(), "O.O\n.O.\n");
        QVERIFY(lossesOf(pattern, Format::Plaintext) == (std::vector{Loss::Rule, Loss::States}));
    }

    void theSampleWithStatesAndColorsStaysReadable() {
        std::ifstream file{sourcePath("tests/data/formats/version-1-states.rle").toStdString()};
        const Board expected = Board{}
                                   .with({0, 0}, red)
                                   .with({1, 0}, Cell{stateNumbered(2), blue})
                                   .with({1, 1}, Cell{stateNumbered(3), green});
        const Pattern pattern{worldOf(expected, "345/2/4")};
        QVERIFY2(readPattern(file).value_or(Reading{}).pattern == pattern,
                 patternText(pattern, Format::Rle).value().c_str());
    }

    void theSampleWithATableStaysReadable() {
        std::ifstream file{sourcePath("tests/data/formats/version-2.mc").toStdString()};
        const Reading reading = readPattern(file).value();
        QVERIFY(reading.warnings.empty() &&
                reading.pattern == readPattern(dotUnderMine + tableWith(3)).value().pattern);
    }

    void colorsAreDroppedWhenAnotherProgramChangesAState() {
        const Pattern pattern{worldOf(Board{}.with({}, red).with({1, 0}, Cell{stateNumbered(2), blue}), "345/2/4")};
        const QByteArray text =
            QByteArray::fromStdString(patternText(pattern, Format::Rle).value()).replace("AB!", "AC!");
        const Reading reading = readPattern(text.toStdString()).value();
        QVERIFY(reading.warnings == std::vector{Warning{WarningKind::ColorsDoNotMatch}});
        QCOMPARE(reading.pattern.world.board, statesOf("AC"));
    }

    void aTableInTheFileComesFirst() {
        const ReadOptions outside = finding(tableWith(3));
        QCOMPARE(statesIn(dotUnderMine, outside), 3);
        QCOMPARE(statesIn(dotUnderMine + tableWith(4) + "@NOTES\nx = 1, y = 1, rule = Mine\n", outside), 4);
        QCOMPARE(statesIn("[code]" + dotUnderMine + "[/code] needs [code]" + tableWith(5) + "[/code]", outside), 5);
        QCOMPARE(statesIn("```\n" + tableWith(6) + "```\nruns\n```\n" + dotUnderMine + "```", outside), 6);
        QCOMPARE(statesIn(archiveOf({{"dot.rle", dotUnderMine}, {"rules/Mine.rule", tableWith(7)}}), outside), 7);
        QCOMPARE(statesIn(archiveOf({{"dot.rle", dotUnderMine}, {"Mine.table", tableWith(8).substr(18)}}), outside), 8);
        QCOMPARE(statesIn(archiveOf({{"dot.rle", dotUnderMine}}), outside), 3);
        QVERIFY(readPattern(dotUnderMine).error() == (Error{ErrorKind::RuleTable, 1, "Mine"}));
    }

    void anEmbeddedTableIsNoCommentAndABuiltInOneIsNotWritten() {
        const std::string text = "#C Hi\nx = 1, y = 1, rule = Mine\nA!\n\n" + tableWith(4);
        QCOMPARE(patternText(readPattern(text).value().pattern, Format::Rle).value(), text);
        QCOMPARE(patternText({worldOf(statesOf("C"), "WireWorld")}, Format::Rle).value(),
                 "x = 1, y = 1, rule = WireWorld\nC!\n");
    }

    void anArchiveGivesItsPattern() {
        const Reading reading = readPattern(archiveOf({{"README", "OO\nOO"},
                                                       {"__MACOSX/._a.rle", "?"},
                                                       {"shot.png", "?"},
                                                       {"init.lua", "?"},
                                                       {"notes", "Dear Sir"},
                                                       {"demo/glider", "bo$2bo$3o!"}}))
                                    .value();
        QVERIFY(reading.isLossy && reading.format == Format::Archive && reading.warnings.empty());
        QCOMPARE(pictureOf(reading.pattern.world.board), gliderPicture);
        QVERIFY(readPattern(archiveOf({{"a.rle", "o!"}, {"b.cells", "OO"}})).value().warnings ==
                std::vector{Warning{WarningKind::MorePatterns}});
    }

    void aBadArchiveIsRefused() {
        const std::string good = archiveOf({{"a.rle", "bo$2bo$3o!", false}});
        std::string changed = good;
        changed[changed.find("3o!")] = '2';
        for (const auto& [file, kind] : {std::pair{changed, ErrorKind::BadArchive},
                                         {good.substr(0, good.size() - 9), ErrorKind::BadArchive},
                                         {archiveOf({{"a.lua", "?"}}), ErrorKind::NoPatternInArchive},
                                         {archiveOf({{"a.rle", good}}), ErrorKind::NoPatternInArchive},
                                         {archiveOf({{"[Content_Types].xml", "?"}}), ErrorKind::ForeignFile}}) {
            QVERIFY(readPattern(file).error().kind == kind);
        }
    }

    void zipLimitsHoldOverAllEntries() {
        const std::string file = archiveOf({{"a", std::string(600, 'a')}, {"b", std::string(600, 'b')}, {"c", ""}});
        QVERIFY(ZipReader::open(file, {.entries = 2}).error().kind == ErrorKind::TooManyEntries);
        ZipReader archive = ZipReader::open(file, {.unpacked = 1000}).value();
        QCOMPARE(archive.read("a").value(), std::string(600, 'a'));
        QVERIFY(archive.read("b").error().kind == ErrorKind::FileTooLarge && archive.read("c").value().empty());
    }
};

CHROMALIFE_TEST(StateFilesTest, QCoreApplication)
#include "StateFilesTest.moc"
