#include "core/board/Transform.h"
#include "core/formats/ProgramLog.h"
#include "core/rules/RuleText.h"
#include "tests/core/formats/ReadingSummary.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QTest>
#include <rapidcheck.h>

// NOLINTBEGIN(modernize-raw-string-literal): moc misreads raw strings that hold quotes.
using namespace chromalife;
using namespace chromalife::test;

namespace {

struct CellSpelling {
    std::string dead;
    std::string alive;
    std::string between;
};

const std::vector<CellSpelling> cellSpellings{{"0", "1"},     {"0", "1", " "}, {".", "O"},      {".", "#", " "},
                                              {" ", "*"},     {" ", "X", " "}, {"  ", "██"},    {"  ", "[]"},
                                              {"[ ]", "[X]"}, {"_", "#"},      {"0", "1", ","}, {"False", "True", " "}};

enum class Frame { None, Ascii, Box, Sides };
enum class RowLabels { None, FromZero, FromOne, Words };

struct Decoration {
    Frame frame = Frame::None;
    RowLabels labels = RowLabels::None;
    bool isDoubleSpaced = false;
};

std::string copiesOfText(const std::string& text, Coordinate count) {
    return QByteArray::fromStdString(text).repeated(count).toStdString();
}

std::string rowText(const Board& board, const Rect& area, Coordinate y, const CellSpelling& cells) {
    std::string text;
    for (Coordinate x = area.left; x <= area.right; ++x) {
        text += (x == area.left ? "" : cells.between) + (board.contains({x, y}) ? cells.alive : cells.dead);
    }
    return text;
}

std::string labelOf(RowLabels labels, Coordinate row) {
    switch (labels) {
    case RowLabels::FromZero: return QString::number(row).rightJustified(2).toStdString() + ' ';
    case RowLabels::FromOne: return std::to_string(row + 1) + ": ";
    case RowLabels::Words: return "Row " + std::to_string(row) + ":\t";
    case RowLabels::None: break;
    }
    return {};
}

std::string decoratedText(const Board& board, const Grid& grid, const CellSpelling& cells,
                          const Decoration& decoration = {}) {
    const Rect area = grid.area();
    const bool isBox = decoration.frame == Frame::Box;
    std::string side = isBox ? "│" : "|";
    std::string across =
        isBox ? "┌" + copiesOfText("─", area.width()) + "┐\n" : '+' + copiesOfText("-", area.width()) + "+\n";
    side = decoration.frame == Frame::None ? "" : side;
    across = decoration.frame == Frame::None || decoration.frame == Frame::Sides ? "" : across;
    std::string text;
    for (Coordinate x = 0; decoration.labels == RowLabels::FromZero && x < area.width(); ++x) {
        text += (x == 0 ? "   " : " ") + std::to_string(x) + (x + 1 == area.width() ? "\n" : "");
    }
    text += across;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        text.append(labelOf(decoration.labels, y - area.top)).append(side).append(rowText(board, area, y, cells));
        text.append(side).append(decoration.isDoubleSpaced ? "\n\n" : "\n");
    }
    return text + across;
}

/// A glider and a blinker that never reach an edge.
std::vector<Board> generationsOn(const Grid& grid, Random& random) {
    const Point corner = grid.area().topLeft() + Point{between(random, 0, 1), between(random, 0, 1)};
    World world{boardOf(".O....../..O..OOO/OOO.....", corner), {}, grid};
    std::vector<Board> boards;
    for (int count = 0; count < 4; ++count, world = referenceStep(world)) {
        boards.push_back(world.board);
    }
    return boards;
}

std::string trimmedLines(const std::string& text) {
    return QString::fromStdString(text).replace(QRegularExpression{" +\n"}, "\n").toStdString();
}

} // namespace

class DecorationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void framesNumbersAndSpacingChangeNothing() {
        QVERIFY(holds(400, [](Random& random) {
            const Grid grid = Grid::bounded(between(random, 9, 13), between(random, 6, 13));
            const std::vector<Board> boards = generationsOn(grid, random);
            const CellSpelling& cells = cellSpellings[random.below(cellSpellings.size())];
            Decoration decoration{static_cast<Frame>(random.below(4)), static_cast<RowLabels>(random.below(4))};
            decoration.isDoubleSpaced =
                random.below(3) == 0 || (decoration.frame == Frame::None && decoration.labels == RowLabels::None);
            const std::string heading = random.below(2) == 0 ? "Generation 7\n" : "\n";
            std::string text;
            for (const Board& board : boards) {
                text += heading + decoratedText(board, grid, cells, decoration);
            }
            RC_LOG() << text;
            const ProgramLog log = readProgramLog(text).value();
            RC_ASSERT(log.boards == boards && log.grid == grid && !log.isCutOff && log.warnings.empty());
            RC_ASSERT(readPattern(text).value().isLog);
            const Reading one = readPattern(decoratedText(boards[0], grid, cells, decoration)).value();
            RC_ASSERT(one.pattern.world == (World{boards[0], {}, grid}) && one.isLossy);
            const bool isPlaintext = decoration.frame == Frame::None && decoration.labels == RowLabels::None &&
                                     (cells.dead == "." || cells.dead == " ");
            RC_ASSERT(one.warnings ==
                      std::vector<Warning>(isPlaintext ? 1 : 0, {WarningKind::EmptyLinesTakenForSpacing}));
        }));
    }

    void aPromptMayStandBeforeTheFirstRow() {
        QVERIFY(holds(200, [](Random& random) {
            const Grid grid = Grid::bounded(between(random, 9, 13), between(random, 6, 9));
            const std::vector<Board> boards = generationsOn(grid, random);
            const CellSpelling& cells = cellSpellings[random.below(cellSpellings.size() - 1)];
            const std::vector<std::string> prompts{"Press Enter to continue...", "Next? (y/n) ",
                                                   "Steps to run: ", "> "};
            const std::string& prompt = prompts[random.below(prompts.size())];
            std::string text;
            for (const Board& board : boards) {
                text += prompt + decoratedText(board, grid, cells);
            }
            RC_LOG() << text;
            RC_ASSERT(readProgramLog(text + prompt).value().boards == boards);
        }));
    }

    void aLogMayHaveLostItsTrailingSpaces() {
        QVERIFY(holds(200, [](Random& random) {
            const Grid grid = Grid::bounded(between(random, 10, 13), between(random, 6, 9));
            const std::vector<Board> boards = generationsOn(grid, random);
            const CellSpelling& cells = cellSpellings[4 + random.below(4)];
            const std::vector<CellSpelling> dividers{{"Step 1\n", ""}, {"Step 1\n", "\n"}, {"", "\n"}, {"", "-----\n"}};
            const CellSpelling& divider = dividers[random.below(dividers.size())];
            std::string text;
            const Decoration spacing{.isDoubleSpaced = !divider.dead.empty() && random.below(2) == 0};
            for (const Board& board : boards) {
                text += divider.dead + trimmedLines(decoratedText(board, grid, cells, spacing)) + divider.alive;
            }
            RC_LOG() << text;
            const ProgramLog guessed = readProgramLog(text).value();
            RC_ASSERT(guessed.boards.size() == boards.size() && guessed.warnings.size() == 1U);
            const Point shift = guessed.grid.area().topLeft() - grid.area().topLeft();
            RC_ASSERT(guessed.boards.back() == translated(boards.back(), shift));
            // As the notice advises.
            const std::string size = std::to_string(grid.height) + ' ' + std::to_string(grid.width) + '\n';
            const ProgramLog sized = readProgramLog(size + text).value();
            RC_ASSERT(sized.boards == boards && sized.grid == grid && sized.warnings.empty());
        }));
    }

    void cellsMayDifferOnlyByColor() {
        Random random{Seed{1}};
        const Grid grid = Grid::bounded(10, 6);
        const std::vector<Board> boards = generationsOn(grid, random);
        for (const auto& [cells, notices] : std::initializer_list<std::pair<CellSpelling, std::size_t>>{
                 {{"  ", "\x1b[42m  \x1b[0m"}, 0},
                 {{" ", "\x1b[7m \x1b[27m"}, 0},
                 {{"\x1b[47m  \x1b[m", "\x1b[40m  \x1b[m"}, 1},
                 {{"\x1b[90m■\x1b[0m", "\x1b[1;32m■\x1b[0m", " "}, 1},
                 {{"\x1b[38;5;236m██\x1b[0m", "██"}, 1},
                 {{".", "\x1b[31m#\x1b[0m"}, 0},
                 {{"\x1b[2m0\x1b[0m", "\x1b[32m1\x1b[0m", " "}, 0},
             }) {
            std::string text;
            for (const Board& board : boards) {
                text += "\x1b[2J\x1b[H\x1b[1mStep 1\x1b[0m\n" + decoratedText(board, grid, cells);
            }
            const ProgramLog log = readProgramLog(text).value_or(ProgramLog{});
            QVERIFY2(log.boards == boards && log.warnings.size() == notices, text.c_str());
            QVERIFY2(readPattern(text).value_or(Reading{}).pattern.world.board == boards[0], text.c_str());
        }
        const std::string black = "\x1b[48;2;0;0;0m ";
        QCOMPARE(summaryOf("\x1b[48;2;255;0;0m " + black + black + '\n' + black + black + "\x1b[48;2;0;0;255m \n"),
                 "R../..B B3/S23:P3,2 0");
    }

    void otherFormsOpenWithTheirNotices() {
        for (const auto& [text, summary] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   | X |\n+---+---+---+\n| X | X | X "
                  "|\n+---+---+---+",
                  ".O./..O/OOO B3/S23:P3,3 0"},
                 {"|   | a | b | c |\n|---|---|---|---|\n| 1 | 0 | 1 | 0 |\n| 2 | 0 | 0 | 1 |\n| 3 | 1 | 1 | 1 |",
                  ".O./..O/OOO B3/S23:P3,3 0"},
                 {"|   X   |\n|     X |\n| X X X |", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"#####\n# O #\n#  O#\n#OOO#\n#####", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"####\n#..#\n#..#\n####", "OOOO/O..O/O..O/OOOO B3/S23 0"},
                 {"  012\n0 .O.\n1 ..O\n2 OOO", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"3 . O .\n2 . . O\n1 O O O\n  a b c", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"b = [\".#..\", \"..#.\", \"###.\"]", ".O./..O/OOO B3/S23:P4,3 0"},
                 {"String[] b = {\n  \" * \",\n  \"  *\",\n  \"***\"\n};", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"['0 1 0', '0 0 1', '1 1 1']", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"['010', '001', '111']", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"x,y,alive\n0,0,0\n1,0,1\n2,0,0\n0,1,1\n1,1,1\n2,1,0", ".O/OO B3/S23:P3,2 0"},
                 {"id;Row;Col;State\n1;0;1;TRUE\n2;1;2;TRUE\n3;7;7;FALSE", "O./.O B3/S23 0"},
                 {"x y r g b\n0 0 255 0 0\n1 0 0 0 0\n2 0 0 0 255", "R.B B3/S23:P3,1 0"},
                 {",x,y\n0,5,5\n1,6,5\n2,6,6", "OO/.O B3/S23 0"},
                 {"1 0 1\n2 1 1\n0 2 1\n1 2 1\n2 2 1", ".O./..O/OOO B3/S23 1"},
                 {"b[1][0] = 1;\nb[2][1] = 1;\nb[0][2] = 1;\nb[7][7] = 0;", ".O./..O/O.. B3/S23 1"},
                 {"Cell (0, 0) is dead\nCell (1, 0) is alive\nCell (2, 1) is alive\nCell (2, 2) is alive",
                  "O./.O/.O B3/S23 1"},
                 {"Cell (0, 0) is not alive\nCell (1, 0) is alive\nCell (2, 1) is alive", "O./.O B3/S23 1"},
                 {"x,y,alive\n0,0,N\n1,0,Y\n0,1,Y\n1,1,N", ".O/O. B3/S23:P2,2 0"},
                 {"board = \"\"\".#..\n..#.\n###.\"\"\"", ".O./..O/OOO B3/S23:P4,3 0"},
                 {"1. - X -\n2. - - X\n3. X X X", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"3 . O . 3\n2 . . O 2\n1 O O O 1", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    1\n[3,]    1    1    1",
                  ".O./..O/OOO B3/S23:P3,3 0"},
                 {"Step 0\n[false, true, false]\n[false, false, true]\n[true, true, true]",
                  ".O./..O/OOO B3/S23:P3,3 0"},
                 {"\x1b[H.#.\x1b[E..#\x1b[E###\x1b[E", ".O./..O/OOO B3/S23:P3,3 0"},
                 {".#...  Step 1\n..#..  Alive: 5\n###..\n.....  Press a key", ".O./..O/OOO B3/S23:P5,4 0"},
                 {"Step 1 -X---\n--X--\nXXX--", ".O./..O/OOO B3/S23:P5,3 0"},
                 {"----- Step 1 -----\n-+---\n--+--\n+++--", ".O./..O/OOO B3/S23:P5,3 0"},
                 {"x,y,alive\n0.0,0.0,1.0\n1e+00,1e+00,1e+00", "O./.O B3/S23 0"},
                 {"Set (1, 0);\nset(2, 1);\nset(0, 2);\nset(1, 2);", ".O./..O/OO. B3/S23 1"},
                 {"1,0,1\n2,1,1\n3,0,0", ".O/OO B3/S23:P2,3 0"},
                 {",1,2,3\n1,1,,\n2,,1,\n3,1,,", "O./.O/O. B3/S23:P3,3 0"},
                 {"\t\t\n1\t1\t\n\t\t\n\t1\t1\n\t\t\n", "OO./.../.OO B3/S23:P3,5 0"},
                 {"\t1\t2\t3\n0\t1\t\t\n1\t\t1\t\n2\t\t\t\n3\t\t1\t\n", "O./.O/../.O B3/S23:P3,4 0"},
                 {"  []\n    []\n[][][]", ".O./..O/OOO B3/S23 0"},
                 {"  ##\n    ##\n######", ".O./..O/OOO B3/S23 0"},
                 {"..##..\n..##..\n..##..", "OO/OO/OO B3/S23:P6,3 1"},
                 {"3 3\n..##..\n..##..\n..##..", "O/O/O B3/S23:P3,3 0"},
                 {"......\n######\n......", "OOOOOO B3/S23:P6,3 1"},
                 {"░░░░░░\n██████\n░░░░░░", "OOO B3/S23:P3,3 1"},
                 {"OOO\n\nO.O\n\nOOO\n", "OOO/.../O.O/.../OOO B3/S23 0"},
                 {"OOO\n\nOOO\n\nOOO\n\nOOO\n", "OOO/.../OOO/.../OOO/.../OOO B3/S23 0"},
                 {"3 6\n......\n######\n......", "OOOOOO B3/S23:P6,3 0"},
                 {"......\n..##..\n..##..", "OO/OO B3/S23 0"},
             }) {
            QVERIFY2(summaryOf(text) == summary, (text + (": " + summaryOf(text))).c_str());
        }
    }

    void theLayoutShowsTheNumbersOfATinyBoard() {
        for (const char* text : {"   0  1  2\n0  1  0  1\n1  0  1  1\n", "0  1  2\n0  1  0  1\n1  0  1  1\n",
                                 ",0,1,2\n0,1,0,1\n1,0,1,1\n", "Title,,,\n,,,\n,0,1,2\n0,1,0,1\n1,0,1,1\n",
                                 ",0,1,2\n  \n0,1,0,1\n1,0,1,1\n,,,\n", ",left,middle,right\n0,1,0,1\n1,0,1,1\n",
                                 "0  1 0 1\n1  0 1 1\n", "0 | 1 0 1\n1 | 0 1 1\n", "0: 1 0 1\n1: 0 1 1\n",
                                 "1 1 0 1\n2 0 1 1\n", "2 3\n0 O.O\n1 .OO\n", "Row 0: # . #\n\nRow 1: . # #\n\n"}) {
            QVERIFY2(summaryOf(text) == "O.O/.OO B3/S23:P3,2 0", (text + (": " + summaryOf(text))).c_str());
        }
        for (const char* text : {"   0  1\n0  1  0\n1  0  1\n2  1  1\n", ",0,1\n0,1,0\n1,0,1\n2,1,1\n",
                                 "  01\n0 O.\n1 .O\n2 OO\n", "  1 2\n1 O .\n2 . O\n3 O O\n",
                                 "|   | 0 | 1 |\n|---|---|---|\n| 0 | 1 | 0 |\n| 1 | 0 | 1 |\n| 2 | 1 | 1 |\n"}) {
            QVERIFY2(summaryOf(text) == "O./.O/OO B3/S23:P2,3 0", (text + (": " + summaryOf(text))).c_str());
        }
        QCOMPARE(summaryOf("   0  1\n0  1  0\n1  0  1\n"), "O./.O B3/S23:P2,2 0");
        QCOMPARE(summaryOf("   0  1  2\n0  1  0  1\n"), "O.O B3/S23:P3,1 0");
    }

    void aTinyLogMayBeNumberedOrDoubleSpaced() {
        const std::vector boards{boardOf("OO/O.", {-1, -1}), boardOf("OO/OO", {-1, -1})};
        for (const char* text :
             {"Step 0\n   0  1\n0  1  1\n1  1  0\nStep 1\n   0  1\n0  1  1\n1  1  1\n",
              "Step 0\n0: 1 1\n1: 1 0\nStep 1\n0: 1 1\n1: 1 1\n", "Step 0\n11\n\n10\n\nStep 1\n11\n\n11\n\n",
              "Step 0\nOO\n\nO.\n\nStep 1\nOO\n\nOO\n\n"}) {
            QVERIFY2(readProgramLog(text).value_or(ProgramLog{}).boards == boards, text);
        }
    }

    void aLayoutInDoubtHasItsNotice() {
        using enum WarningKind;
        for (const auto& [text, cells, kind] : std::initializer_list<std::tuple<const char*, const char*, WarningKind>>{
                 {"0\t1\t0\t1\n1\t0\t1\t1\n", ".O.O/O.OO", MayBeRowNumbers},
                 {"0  1  0  1\n1  0  1  1\n", ".O.O/O.OO", MayBeRowNumbers},
                 {" 0  1\n 1  0\n 1  1\n", ".O/O./OO", MayBeColumnNumbers},
                 {".O\n\nO.\n\nOO\n", ".O/../O./../OO", EmptyLinesTakenForRows},
                 {".O.\n\nO.O\n", ".O./.../O.O", EmptyLinesTakenForRows},
                 {"** \n\n **\n", "OO./.../.OO", EmptyLinesTakenForRows},
                 {"OO\n\nOO\n\n", "OO/../OO", EmptyLinesTakenForRows},
                 {"█ █\n\n███\n", "O.O/.../OOO", EmptyLinesTakenForRows},
                 {"!Name: Glider\n.O.\n\n..O\n\nOOO\n", ".O./.../..O/.../OOO", EmptyLinesTakenForRows},
                 {".O.\n\n..O\n\nOOO\n", ".O./..O/OOO", EmptyLinesTakenForSpacing},
                 {"Glider\n\n.*.\n\n..*\n\n***\n\n", ".O./..O/OOO", EmptyLinesTakenForSpacing},
             }) {
            const Reading reading = readPattern(text).value_or(Reading{});
            QVERIFY2(pictureOf(reading.pattern.world.board) == cells && reading.warnings.size() == 1 &&
                         reading.warnings[0].kind == kind,
                     (text + (": " + summaryOf(text))).c_str());
        }
    }

    void aLogThatMayBeNumberedHasItsNotice() {
        const auto noticesOf = [](const char* text) { return readProgramLog(text).value().warnings; };
        QVERIFY(noticesOf("Step 0\n0 1 0\n1 1 1\nStep 1\n0 1 1\n1 1 1\n") ==
                std::vector{Warning{WarningKind::MayBeRowNumbers}});
        QVERIFY(noticesOf("Step 0\n0 1\n1 0\n1 1\nStep 1\n0 1\n1 1\n1 1\n") ==
                (std::vector{Warning{WarningKind::MayBeColumnNumbers, 2}}));
        QVERIFY(noticesOf("Step 0\n0 1 0\n1 1 1\nStep 1\n1 1 1\n1 1 1\n").empty());
    }

    void aLayoutThatIsSettledHasNone() {
        for (const auto& [text, summary] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"2 3\n0\t1\t0\n1\t0\t1\n", ".O./O.O B3/S23:P3,2 0"},
                 {"[0, 1, 1, 1]\n[1, 1, 1, 1]\n", ".OOO/OOOO B3/S23:P4,2 0"},
                 {"0,1,2\n0,1,0\n1,0,1\n", ".O./O.O B3/S23:P3,2 0"},
                 {"0,0;1,0;1,0\n1,0;1,0;1,0\n", ".OO/OOO B3/S23:P3,2 0"},
                 {"10\n\n01\n\n11\n\n", "O./.O/OO B3/S23:P2,3 0"},
                 {"██ \n\n█ █\n\n", "OO./O.O B3/S23:P3,2 0"},
                 {"|** |\n\n|* *|\n\n", "OO./O.O B3/S23:P3,2 0"},
                 {"+--+\n|.O|\n\n|O.|\n\n+--+\n", ".O/O. B3/S23:P2,2 0"},
                 {"1 1 1 1\n1 1 1 1\n1 1 1 1\n", "OOOO/OOOO/OOOO B3/S23:P4,3 0"},
                 {"   0  1\n0  1  1\n1  1  1\n", "OO/OO B3/S23:P2,2 0"},
                 {"2 4\n1 1 0 0\n0 0 1 0\n", "OO./..O B3/S23:P4,2 0"},
                 {"OO\n\nOO\n", "OO/../OO B3/S23 0"},
                 {".O.\n...\n..O\n...\nOOO\n", ".O./.../..O/.../OOO B3/S23 0"},
             }) {
            QVERIFY2(summaryOf(text) == summary, (text + (": " + summaryOf(text))).c_str());
        }
    }

    void everyTinyBoardOpensAsItWasWritten() {
        for (const Grid grid : {Grid::bounded(2, 2), Grid::bounded(3, 2), Grid::bounded(2, 3), Grid::bounded(4, 2)}) {
            for (int bits = 0; bits < 1 << (grid.width * grid.height); ++bits) {
                World world{{}, {}, grid};
                for (int cell = 0; cell < grid.width * grid.height; ++cell) {
                    const Point place = grid.area().topLeft() + Point{cell % grid.width, cell / grid.width};
                    world.board = (bits >> cell & 1) != 0 ? world.board.with(place, Color::white()) : world.board;
                }
                for (const Format format : {Format::Digits, Format::SpacedDigits, Format::Csv, Format::SemicolonCsv}) {
                    const std::string text = patternText({world}, format).value();
                    const Reading reading = readPattern(text).value_or(Reading{});
                    QVERIFY2(reading.pattern.world == world && reading.warnings.empty() && !reading.isLossy,
                             text.c_str());
                }
            }
        }
    }

    void aDamagedStatementIsNamed() {
        const std::string cells = "board[2][1] = 1\nboard[0][2] = 1\nboard[1][2] = 1\n";
        const std::string calls = "set(2, 1);\nset(0, 2);\nset(1, 2);\n";
        for (const auto& [list, line] : std::initializer_list<std::pair<std::string, std::string>>{
                 {cells, "bord[1][0] = 1"},
                 {cells, "board[l][0] = 1"},
                 {cells, "board[1]0] = 1"},
                 {cells, "board[1][0] ="},
                 {cells, "board[1][0]"},
                 {cells, "board["},
                 {cells, "board[1][0] = 1; board[2][2] = 1"},
                 {cells, "for c in range(3): board[4][c] = 1"},
                 {calls, "ste(1, 0);"},
                 {calls, "set(1 0);"},
                 {"x=2, y=1\nx=0, y=2\nx=1, y=2\n", "x=1, y=?"},
                 {"2 1\n0 2\n1 2\n", "l 0"},
             }) {
            for (const auto& [text, number] : {std::pair{(line + '\n').append(list), 1}, {list + line, 4}}) {
                const Result<Reading> reading = readPattern(text);
                QVERIFY2(!reading && reading.error() == (Error{ErrorKind::BadCoordinates, number, line}), text.c_str());
            }
        }
        for (const std::string& text :
             {"Board\nint board[9][9];\n// board[5][5] = 1\n" + cells +
                  "board[7][7] = 0\nboard[7][8] = 0\nprint(board)\n",
              "board = [[0] * 9 for _ in range(9)]\n" + cells, "reset(9, 9);\n" + calls + "run();\n"}) {
            QVERIFY2(summaryOf(text) == "..O/OO. B3/S23 1", (text + summaryOf(text)).c_str());
        }
        const std::string log = "Step 0\n" + cells + "Step 1\n" + cells + "Step 2\nboard[2][";
        QCOMPARE(readProgramLog(log + "^C").value().boards.size(), 2U);
    }

    void decorationsCombine() {
        const std::string dead = "\x1b[41m \x1b[0m";
        const std::string live = "\x1b[42m \x1b[0m";
        const std::string column = dead + live + dead + '\n';
        const std::string colored = "Go on? " + copiesOfText(dead, 3) + '\n' + copiesOfText(live, 3) + '\n' +
                                    copiesOfText(dead, 3) + "\nGo on? " + copiesOfText(column, 3);
        const std::vector blinker{boardOf("OOO", {-1, 0}), boardOf("O/O/O", {0, -1})};
        for (const std::string& text :
             {colored, std::string{"Go on? 0  000\n1  111\n2  000\nGo on? 0  010\n1  010\n2  010\n"}}) {
            QVERIFY2(readProgramLog(text).value_or(ProgramLog{}).boards == blinker, text.c_str());
        }
        QCOMPARE(readProgramLog("Step 0\n\n*** *\n*\nStep 1\n\n**\n*\n").value().grid, Grid::bounded(5, 2));
        QCOMPARE(summaryOf("Grid: 10 10\n12 13\n13 13\n14 13"), "OOO B3/S23 1");
    }

    void aTableWithStepsIsALog() {
        const ProgramLog log = readProgramLog("step,x,y\n0,1,2\n0,2,2\n0,3,2\n1,2,1\n1,2,2\n1,2,3\n").value();
        QVERIFY(log.boards == (std::vector{boardOf("OOO", {1, 2}), boardOf("O/O/O", {2, 1})}));
    }

    void errorsNameTheOriginalLine() {
        using enum ErrorKind;
        for (const auto& [text, error] : std::initializer_list<std::pair<const char*, Error>>{
                 {"+----+\n|.#..|\n\n|..#.|\n\n|#?#.|\n\n|....|\n+----+", {ThirdSymbol, 6, "?"}},
                 {"  0 1 2\n0 0 1 0\n1 0 0 1\n2 1 7 1\n3 0 0 0", {NotZeroOrOne, 4, "7"}},
                 {"x,y,alive\n0,0,1\n1,0,maybe", {NotZeroOrOne, 3, "maybe"}},
                 {"x,y,state\n0,0,X\n1,0,O", {NotZeroOrOne, 3, "O"}},
                 {"b[0][0] = 'X';\nb[0][1] = 'O';\nb[1][0] = 'O';", {NotZeroOrOne, 2, "O"}},
                 {"Cell (0, 0) is alive\nCell (0, 1) is gone\nCell (1, 0) is alive", {NotZeroOrOne, 2, "gone"}},
                 {"-+---\n--+--\n+++--<step 1", {MisplacedRow, 3, "+++--<step 1"}},
                 {".#...\n#.,..\n###..", {UnexpectedCharacter, 2, ","}},
                 {"step -+---\n--+--\n+++--", {MisplacedRow, 1, "step -+---"}},
                 {"x,y,alive\n0,0,1\n#N/A,0,1", {BadCoordinates, 3, "#N/A,0,1"}},
                 {"x,y,alive\n0,0,1\nn/a,0,1", {BadCoordinates, 3, "n/a,0,1"}},
             }) {
            QVERIFY2(!readPattern(text) && readPattern(text).error() == error, (text + summaryOf(text)).c_str());
        }
    }
};
// NOLINTEND(modernize-raw-string-literal)

CHROMALIFE_TEST(DecorationTest, QCoreApplication)
#include "DecorationTest.moc"
