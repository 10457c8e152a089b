#include "core/formats/ProgramLog.h"
#include "core/rules/RuleText.h"
#include "tests/core/formats/ReadingSummary.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

// NOLINTBEGIN(modernize-raw-string-literal): moc misreads raw strings that hold quotes.
using namespace chromalife;
using namespace chromalife::test;

namespace {

struct Spelling {
    std::string dead;
    std::string alive;
    std::string between;
    std::string rowStart;
    std::string rowEnd = "\n";
    std::string start;
    std::string end;
};

const std::vector<Spelling> spellings{
    {"0", "1"},
    {"0", "1", " "},
    {".", "0"},
    {".", "+"},
    {"-", "X", " "},
    {"_", "#"},
    {" ", "#"},
    {" ", "*", "", "|", "|\n"},
    {"0", "X", ","},
    {"", "x", ";", "", "\r\n"},
    {"·", "█"},
    {"dead", "live", " "},
    {"False", "True", "\t"},
    {"0", "255", ", "},
    {"0", "1", ", ", "[", "]\n"},
    {"0", "1", ", ", "[", "], ", "[", "]\n"},
    {"0.", "1.", " ", " [", "]\n", "[", "]\n"},
    {"'.'", "'#'", ", ", "[", "]\n"},
    {".", "#", ", ", "[", "]\n"},
    {"-", "O", "", "\"", "\",\n", "{\"title\": \"[a]\", \"rows\": [", "], \"tags\": [\"small\", \"old\"]}\n"},
    {"false", "true", ",\n", "[\n", "\n],\n", "{\"world\": {\"cells\": [", "]}}\n"},
    {"(0, 0, 0)", "(255, 255, 255)", " "},
    {"(0, 0, 0)", "(255, 255, 255)", ", ", "[", "], ", "[", "]\n"},
    {"[0,0,0]", "[255,255,255]", ",", "[", "]\n"},
};

std::string printed(const Board& board, const Grid& grid, const Spelling& spelling) {
    std::string text = spelling.start;
    const Rect area = grid.area();
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        text += spelling.rowStart;
        for (Coordinate x = area.left; x <= area.right; ++x) {
            text +=
                (x == area.left ? "" : spelling.between) + (board.contains({x, y}) ? spelling.alive : spelling.dead);
        }
        text += spelling.rowEnd;
    }
    return text + spelling.end;
}

/// Its first row has both symbols, and two live cells side by side at an odd column.
Board someBoard(Random& random, const Grid& grid) {
    Board board;
    const Rect area = grid.area();
    for (int count = 0; count < 8; ++count) {
        board = board.with({between(random, area.left, area.right), between(random, area.top + 1, area.bottom)},
                           Color::white());
    }
    return board.with(area.topLeft() + Point{1, 0}, Color::white()).with(area.topLeft() + Point{2, 0}, Color::white());
}

} // namespace

class PrintedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRectangleOpensInAnySpelling() {
        QVERIFY(holds(400, [](Random& random) {
            const Grid grid = Grid::bounded(between(random, 4, 12), between(random, 3, 12));
            const Board board = someBoard(random, grid);
            const Spelling& spelling = spellings[random.below(spellings.size())];
            const std::string width = std::to_string(grid.width);
            const std::string height = std::to_string(grid.height);
            const std::vector<std::string> headings{
                height + ' ' + width + '\n', "My board\n" + width + '\n' + height + '\n', width + 'x' + height + "\n"};
            const bool isList = !spelling.start.empty() || spelling.rowStart == "[" || spelling.dead.size() > 6;
            const std::string text =
                (isList ? "" : headings[random.below(headings.size())]) + printed(board, grid, spelling);
            RC_LOG() << text;
            const Reading reading = readPattern(text).value();
            RC_ASSERT(reading.pattern.world == (World{board, {}, grid}));
            RC_ASSERT(reading.warnings.empty() && !reading.isLog);
        }));
    }

    void aLogIsSplitInAnySpelling() {
        QVERIFY(holds(400, [](Random& random) {
            const Grid grid = Grid::bounded(between(random, 5, 12), between(random, 3, 12));
            const Spelling& spelling = spellings[random.below(spellings.size())];
            const std::vector<std::string> headings{"\n", "\nGeneration 12:\n", "--- step (10) ---\n", "\x1b[2J\x1b[H"};
            const std::size_t heading = random.below(headings.size());
            std::vector<Board> boards;
            std::string text;
            for (int count = 0; count < 3; ++count) {
                boards.push_back(someBoard(random, grid));
                text += headings[heading] + printed(boards.back(), grid, spelling);
            }
            RC_LOG() << text;
            if (heading != 3) {
                RC_ASSERT(readPattern(text).value().isLog);
            }
            const ProgramLog whole = readProgramLog(text).value();
            RC_ASSERT(whole.boards == boards && whole.grid == grid && !whole.isCutOff);
            const std::string more = printed(boards[0], grid, spelling);
            text += headings[heading] + more.substr(0, more.size() / 2) + "^C\nKeyboardInterrupt\n";
            const ProgramLog cut = readProgramLog(text).value();
            RC_ASSERT(cut.boards == boards && cut.isCutOff);
        }));
    }

    void aLogMayPrintEachCellTwice() {
        const ProgramLog log = readProgramLog("      \n######\n      \n\n  ##  \n  ##  \n  ##  \n").value();
        QVERIFY(log.grid == Grid::bounded(3, 3) && pictureOf(log.boards.at(1)) == "O/O/O");
    }

    void aLogMayDoubleBothSymbolsOrHaveRemarks() {
        for (const char* text : {"......\n######\n......\n\n..##..\n..##..\n..##..\n",
                                 "Step 0 (alive: 3)\n...\n###\n...\nStep 1 (alive: 3)\n.#.\n.#.\n.#.\n"}) {
            const ProgramLog log = readProgramLog(text).value();
            QVERIFY2(log.grid == Grid::bounded(3, 3) && pictureOf(log.boards.at(1)) == "O/O/O", text);
        }
    }

    void anInterruptedListOfPairsIsLeftOut() {
        const std::string whole = "Step 0\n1 2\n2 2\n3 2\nStep 1\n2 1\n2 2\n2 3\nStep 2\n";
        for (const char* end : {"1 2\n^C", "1 2\n2^C", "1^C", "1 2\n2 2\nTraceback (most recent call last):\n"}) {
            const ProgramLog log = readProgramLog(whole + end).value();
            QVERIFY2(log.boards.size() == 2 && log.isCutOff, end);
        }
    }

    void aLogOfCoordinatesIsUnbounded() {
        for (const char* text : {"Step 0\n1 2\n2 2\n3 2\nStep 1\n2 1\n2 2\n2 3\n",
                                 "{(1, 2), (2, 2), (3, 2)}\n{(2, 1), (2, 2), (2, 3)}\n"}) {
            const ProgramLog log = readProgramLog(text).value();
            QVERIFY2(log.grid.isUnbounded() &&
                         log.boards == (std::vector{boardOf("OOO", {1, 2}), boardOf("O/O/O", {2, 1})}),
                     text);
        }
    }

    void aBoardOfAnotherSizeInALogIsNamed() {
        QVERIFY(readProgramLog("010\n010\n010\n\n000\n111\n\n010\n010\n010\n").error() ==
                (Error{ErrorKind::BoardSizeChanges, 5}));
    }

    void formsOpenWithTheirNotices() {
        for (const auto& [text, summary] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"XOXX\nXXOX\nOOOX", ".O./..O/OOO B3/S23:P4,3 1"},
                 {" #\n  #\n###", ".O./..O/OOO B3/S23 0"},
                 {"5 6\n\n X\n  X\nXXX", ".O./..O/OOO B3/S23:P6,5 0"},
                 {"9 9\n.+\n..+\n+++", ".O./..O/OOO B3/S23:P9,9 0"},
                 {"2 2\n.+.\n..+\n+++", ".O./..O/OOO B3/S23:P3,3 1"},
                 {"11\n...........\n.1.........\n..1........\n111........", ".O./..O/OOO B3/S23:P11,4 0"},
                 {"3 3\n  X   \n    X \nX X X ", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"..##..\n....##\n######", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"  ██  \n    ██\n██████", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"  *  \n    *\n* * *", ".O./..O/OOO B3/S23:P3,3 0"},
                 {"░░░░░░\n████░░\n████░░", "OOOO/OOOO B3/S23:P6,3 1"},
                 {"3 3\n1 2\n2 3\n3 1\n3 2", "..O/O.O/.O. B3/S23:P3,3 2"},
                 {"[[1, 0, 1], [2, 1, 1], [0, 2, 1], [1, 2, 1], [2, 2, 1]]", ".O./..O/OOO B3/S23 1"},
                 {"255,0,0 0,0,0\n0,0,0 255,0,0", "R./.R B3/S23:P2,2 0"},
                 {"[['#ff0000', '#000000'], [None, '#0000FF']]", "R./.B B3/S23:P2,2 0"},
                 {"[{'x': 0, 'y': 0, 'color': [255, 0, 0]}, {'x': 1, 'y': 0}]", "RO B3/S23 0"},
                 {"[[{'alive': true}, {'alive': false}], [{'alive': true}, {'alive': true}]]", "O./OO B3/S23:P2,2 0"},
                 {"\u2B1C\uFE0F🟩\u2B1C\uFE0F\n\u2B1C\uFE0F\u2B1C\uFE0F🟩", "O./.O B3/S23:P3,2 1"},
                 {"board = [[False, True, False, False, False], [False, False, True, False, False], "
                  "[True, True, True, False, False]]",
                  ".O./..O/OOO B3/S23:P5,3 0"},
                 {"0100 0010 1110", ".O./..O/OOO B3/S23:P4,3 0"},
                 {"1,0\n2,1\n0,2\n1,2\n2,2", ".O./..O/OOO B3/S23 1"},
                 {"row;col\n0;1\n1;2\n2;0\n2;1\n2;2", ".O./..O/OOO B3/S23 0"},
                 {"x=1, y=0\nx=2, y=1\nx=0, y=2\nx=1, y=2\nx=2, y=2", ".O./..O/OOO B3/S23 0"},
                 {"(1,0) (2,1) (0,2) (1,2) (2,2)", ".O./..O/OOO B3/S23 1"},
                 {"5\n1 0\n2 1\n0 2\n1 2\n2 2", ".O./..O/OOO B3/S23 1"},
                 {"8 9\n1 0\n2 1\n0 2\n1 2\n2 2\n-1 -1", ".O./..O/OOO B3/S23:P8,9 2"},
                 {"8 9\n5\n1 0\n2 1\n0 2\n1 2\n2 2", ".O./..O/OOO B3/S23:P8,9 1"},
                 {"3x3\n2 1\n3 2\n1 3\n2 3\n3 3", ".O./..O/OOO B3/S23:P3,3 1"},
                 {"{'width': 4, 'height': 5, 'rule': 'B36/S23', 'alive': [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]}",
                  ".O./..O/OOO B36/S23:P4,5 1"},
                 {"[{\"x\": 0, \"y\": 0, \"alive\": false}, {\"x\": 1, \"y\": 0}, {\"y\": 1, \"x\": 3}]",
                  "O../..O B3/S23 0"},
                 {"{\"cols\": 3, \"rows\": 2, \"data\": [0, 1, 0, 1, 1, 1]}", ".O./OOO B3/S23:P3,2 0"},
                 {"[[(0, 0, 0), (0, 0, 0)], [(0, 0, 0), (0, 0, 0)]]", " B3/S23:P2,2 0"},
                 {"board = [[(255, 0, 0), (0, 0, 0), (0, 0, 255)]]  # a row", "R.B B3/S23:P3,1 0"},
                 {"P2 3 3 1  1 1 1  1 0 1  1 1 1 ", "OOO/O.O/OOO B3/S23:P3,3 1"},
             }) {
            QVERIFY2(summaryOf(text) == summary, (text + (": " + summaryOf(text))).c_str());
        }
    }

    void theOtherChoiceCanBeMade() {
        QVERIFY(readPattern("XXO\nXXX").value().warnings ==
                (std::vector{Warning{WarningKind::LiveSymbolGuessed, 0, "O"}}));
        QCOMPARE(summaryOf("XXO\nXXX", {.invertsSymbols = true}), "OO./OOO B3/S23:P3,2 0");
        QCOMPARE(summaryOf("4x9\n0 0\n1 0\n2 5", {.swapsCoordinates = true}), "O...../O...../.....O B3/S23:P9,4 0");
        QCOMPARE(summaryOf("1 0\n2 1\n3 2"), "O../.O./..O B3/S23 1"); // As the notice of a guessed size advises.
    }

    void whatIsUnclearIsRefusedWithItsCause() {
        using enum ErrorKind;
        for (const auto& [text, error] : std::initializer_list<std::pair<std::string, Error>>{
                 {"..+.\n.+?.\n+++.\n....", {ThirdSymbol, 2, "?"}},
                 {".?+.\n.++.\n+++.\n....", {ThirdSymbol, 1, "?"}},
                 {"..+.\nand so on\n+++.\n....", {MisplacedRow, 2, "and so on"}},
                 {"1 2\n3 4\n5\n6 7\n8 9", {BadCoordinates, 3, "5"}},
                 {"n/a,2\n3,4\n5,6\n7,8", {BadCoordinates, 1, "n/a,2"}},
                 {"[[0, 1, 0], [1, 1]]", {UnevenList, 1, "2/2/3"}},
                 {"[[0, 1, 0], [1, 2, 1], [1, 1, 1], [1, 1]", {BadList, 1}},
                 {"[[0, 1, 0, 0], [1, 2, 1, 0]]", {ThirdSymbol, 1, "2"}},
                 {"{\"name\": \"package\", \"version\": 1}", {NoBoardInList}},
                 {std::string(100'000, '[') + "2" + std::string(100'000, ']'), {BadList, 1}},
             }) {
            QVERIFY2(!readPattern(text) && readPattern(text).error() == error,
                     (text.substr(0, 50) + summaryOf(text)).c_str());
        }
    }

    void listsAreWrittenARowToALine() {
        QCOMPARE(patternText({{boardOf("O./OO")}}, Format::Json).value(), "[\n  [1, 0],\n  [1, 1]\n]\n");
        QCOMPARE(pythonListText({boardOf("R.B")}).value(), "[\n  [(255, 0, 0), (0, 0, 0), (0, 0, 255)]\n]\n");
    }
};
// NOLINTEND(modernize-raw-string-literal)

CHROMALIFE_TEST(PrintedTest, QCoreApplication)
#include "PrintedTest.moc"
