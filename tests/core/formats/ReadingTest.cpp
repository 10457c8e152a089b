#include "core/board/Combine.h"
#include "core/formats/Compression.h"
#include "core/formats/Formats.h"
#include "core/formats/Limits.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

#include <sstream>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QByteArray sample(const QString& name) {
    QFile file{sourcePath("tests/data/formats/" + name)};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

Result<Reading> readBytes(const QByteArray& bytes, const ReadOptions& options = {}) {
    return readPattern(bytes.toStdString(), options);
}

Board cellsOf(std::string_view text) {
    return readPattern(text).value_or(Reading{}).pattern.world.board;
}

bool isRefused(std::string_view text, const Error& error) {
    const Result<Reading> reading = readPattern(text);
    return !reading && reading.error() == error;
}

bool warnsOf(const Result<Reading>& reading, WarningKind kind) {
    return reading && reading->warnings.size() == 1 && reading->warnings[0].kind == kind;
}

std::string repeated(std::string_view text, qsizetype count) {
    return QByteArray::fromStdString(std::string{text}).repeated(count).toStdString();
}

std::string gzipped(std::string_view text) {
    Deflater deflater{Deflater::Wrapping::Gzip};
    const std::string start = deflater.add(text);
    return start + deflater.finish();
}

const Board coloredGlider = boardOf(".R./..G/BOR", {-1, -2});

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void formsOpenRightlyOrAreRefused() {
        const QList<QByteArray> rows = sample("forms.tsv").trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), 63);
        for (const QByteArray& row : rows) {
            const QList<QByteArray> fields = row.split('\t');
            const Result<Reading> reading = readBytes(sample("forms/" + QString::fromUtf8(fields[0])));
            QVERIFY2(reading.has_value() == (fields[1] != "refused"), row.constData());
            if (reading) {
                const World& world = reading->pattern.world;
                QVERIFY2(reading->warnings.empty() == (fields[1] == "opens"), row.constData());
                QVERIFY2(ruleText(world.rule, world.grid) == fields[2].toStdString(), row.constData());
                QVERIFY2(pictureOf(liveCells(world.board, world.rule)) == fields[3].toStdString(), row.constData());
            }
        }
    }

    void cellsLieWhereGollyPutsThem() {
        for (const auto& [name, corner] : std::initializer_list<std::pair<const char*, Point>>{
                 {"rle-cxrle-position-generation.rle", {-7, 12}},
                 {"rle-old-hash-R-position.rle", {0, 0}},
                 {"rle-torus-shifted.rle", {-1, -1}},
                 {"rle-cells-outside-plane.rle", {-2, -2}},
                 {"mc-no-rule-line.mc", {0, 1}},
                 {"mc-four-quadrants-gzipped.mc.gz", {-2, 0}},
                 {"life106-negative-unsorted.lif", {-1, -1}},
                 {"mcl-wrapped-board.mcl", {-1, -1}},
                 {"board-packed-digits.txt", {-2, -2}},
             }) {
            QCOMPARE(cellsOf(sample("forms/" + QString::fromUtf8(name)).toStdString()).bounds().topLeft(), corner);
        }
    }

    void encodingAndLineEndsChangeNothing() {
        for (const QString& clean :
             QStringList{"#N Größe\nx = 3, y = 3\nbo$2bo$\n3o!\n", "!Name: Größe\n.O\n..O\n\nOOO\n",
                         "[M2]\n#C Name: Größe\n.*$..*$***$\n4 0 0 0 1\n", "#Life 1.06\n#D Name: Größe\n1 0\n-2 1\n",
                         "#MCell 4\n#D Name: Größe\n#L .A$\n#L 3A\n", "Name: Größe\n3 2\n0 1 0\n1 1 1\n",
                         "# Name: Größe\nxq4_153\n"}) {
            const Pattern expected = readBytes(clean.toUtf8()).value().pattern;
            QCOMPARE(expected.description.name, "Größe");
            for (const char* lineEnd : {"\r\n", "\r", "\r\r\n", " \t\n", "\n  ", "\n\u00A0"}) {
                const QString text = QString{clean}.replace("\n", QString::fromUtf8(lineEnd));
                QList<QByteArray> files{text.toLatin1(), text.toUtf8() + '\x1a',
                                        QByteArray::fromStdString(gzipped(text.toStdString()))};
                for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                            QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
                    files << QStringEncoder{encoding, QStringConverter::Flag::WriteBom}(text);
                }
                for (const QByteArray& file : files) {
                    QVERIFY2(readBytes(file).value_or(Reading{}).pattern == expected,
                             file.toPercentEncoding().constData());
                }
            }
        }
    }

    void quotingChangesNothing() {
        for (const QString& clean :
             QStringList{"#CXRLE Pos=5,5\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!", ".O\n..O\n\nOOO", " O\n  O\nOOO",
                         "[M2]\n.*$..*$***$\n4 0 0 0 1", "#Life 1.06\n1 1\n0 1", "010\n001\n111", "xq4_153"}) {
            const Pattern expected = readBytes(clean.toUtf8()).value().pattern;
            const auto quoted = [](QString text) { return "> " + text.replace("\n", "\n> "); };
            for (const QString& text : QStringList{
                     "Try [code]" + clean + "[/code] now",
                     "Look:\n[CODE]\n" + clean + "\n[/CODE]\n\nxx\nAnna",
                     "<pre>" + clean + "</pre>\n",
                     "<pre><code>" + clean + "</code></pre>",
                     "```" + clean + "```",
                     "# Notes\n```sh\nmake all\n```\n```text\n" + clean + "\n```\n***",
                     "Ann wrote:\n" + quoted(clean) + "\nNice!",
                     quoted(quoted("[code]" + clean + "[/code]")),
                 }) {
                const Reading reading = readBytes(text.toUtf8()).value_or(Reading{});
                QVERIFY2(reading.pattern == expected && reading.warnings.empty() && reading.isLossy, qPrintable(text));
            }
        }
    }

    void aSecondPatternInAPostIsWarnedOf() {
        for (const char* text : {"> .O.\n> ..O\n> OOO\n\nOO\nOO", "[code].O.\n..O\nOOO[/code] or [code]OO\nOO[/code]",
                                 "```\n.O.\n..O\nOOO\n```\nx = 3, y = 1\n3o!"}) {
            QVERIFY2(warnsOf(readPattern(text), WarningKind::MorePatterns), text);
            QCOMPARE(pictureOf(cellsOf(text)), gliderPicture);
        }
    }

    void aGliderIsFoundInAnyDress() {
        for (const char* text : {
                 "My glider\nbob\nx = 3, y = 3\nbo$2bo$3o!",
                 "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
                 "X=3; Y=3; Rule=Life,\nbo$\n#C between\n2bo$3o!",
                 "Glider\n------\n.O.\n..O\nOOO\nThe end",
                 "> A glider\n.O.\n..O\nOOO",
                 "#C [code]o![/code]\nx = 3, y = 3\nbo$2bo$3o!\n[code]1[/code]",
                 "*** A small glider ***\n.*.\n..*\n***\n* is a live cell",
                 "Found by Richard K. O.\n.O.\n..O\nOOO\nO.K. until it leaves",
                 ". O .\n. . O\nO O O",
                 " O\n  O\nOOO",
                 ".#.\n..#\n###",
                 "Glider, 1970\n\n0;1;0\n\n0;0;1\n\n1;1;1\nThe end",
                 "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"\n,,\n",
                 "0.0\t1.0\t0.0\n0.0\t0.0\t1.0\n1.0\t1.0\t1.000e+00",
                 "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
                 "[[0, 1, 0], [0, 0, 1], [1, 1, 1]]",
                 "[0 1 0; 0 0 1; 1 1 1]",
                 "0 1 0; 0 0 1; 1 1 1",
                 "board = [[0,1,0],[0,0,1],[1,1,1]]",
                 "board = [[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]  # a glider",
                 "array([[0., 1., 0.],\n [0., 0., 1.],\n [1., 1., 1.]])",
                 "int[][] grid = {{0,1,0}, // top\n{0,0,1},\n{1,1,1}};",
                 "010 // top\n001\n111",
                 "Generation 100\n010\n001\n111",
                 "-X-\n--X\nXXX",
                 "# Glider\n10\n10\n-----\n--X--\n---X-\n-XXX-\n-----",
                 "0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0",
                 "0E+00,1E+00,0\n0,0,1\n1,1,1",
                 ",1,\n,,1\n1,1,1",
                 "a,b,c\n0,1,0\n0,0,1\n1,1,1",
                 "0,1,2\n0,1,0\n0,0,1\n1,1,1",
                 ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
                 "3\n010\n001\n111",
                 "Glider: .O.\n..O\nOOO",
                 "#Life 1.05\n#R23/3\n#P-1 -1\n.*\n..*\n***",
                 "!dblife\n5k10h@\n.O\n2.O\n3O",
                 "x = 3, y = 3, rule = B3/S23, color = 1\nbo$2bo$3o!",
                 "P1 3 3 0100 # ink is alive\n01111",
                 "P4 3 3\n\x40\x20\xe0",
                 "#Life 1.06\n1,0\n2,1\n0,2\n1,2\n2,2",
             }) {
            const Result<Reading> reading = readPattern(text);
            QVERIFY2(reading && reading->warnings.empty() && pictureOf(reading->pattern.world.board) == gliderPicture,
                     text);
        }
    }

    void aHintForExcelIsNoComment() {
        QVERIFY(readPattern("sep=;\n0;1\n1;1").value().pattern == readPattern("0;1\n1;1").value().pattern);
    }

    void errorsNameTheLineAndTheCause() {
        using enum ErrorKind;
        for (const auto& [text, error] : std::initializer_list<std::pair<std::string, Error>>{
                 {" \n", {EmptyFile}},
                 {"#C only this", {NoCells}},
                 {"x = 3, y = 3\n", {NoCells}},
                 {"Dear Sir", {UnknownFormat, 0, "Dear Sir"}},
                 {"%PDF-1.4", {ForeignFile, 0, "PDF"}},
                 {"-- Draws a glider.\nlocal g = golly()\ng.putcells(g.parse(\"bo$2bo$3o!\"))", {ScriptFile}},
                 {"# A table\n@RULE Mine\n@TABLE\n0,1,0,0,0,1", {ForeignFile, 0, "Golly rule"}},
                 {"#MCell\n#GAME Margolus\n#RULE MS,D0;8\n#L A", {UnsupportedGame, 2, "Margolus"}},
                 {"!dblife\n2.O\n3O4", {UnexpectedCharacter, 3, "4"}},
                 {"x = 1, y = 1, rule = /2/3\nAC!", {ExtraState, 2, "C"}},
                 {"[M2]\n#R /2/3\n1 0 3 0 0", {ExtraState, 3, "3"}},
                 {"x = three\no!", {BadHeader, 1, "x = three"}},
                 {"\r\nx = 1, y = 1, rule = Unheard\r\no!", {RuleTable, 2, "Unheard"}},
                 {"x = 3, y = 3\nbo$\n2bé$3o!", {UnexpectedCharacter, 3, "é"}},
                 {"bo?bo\n$3o!", {UnexpectedCharacter, 1, "?"}},
                 {"see x = 1, y = 1, rule = B2/S\no!", {BadHeader, 1, "see x = 1, y = 1, rule = B2/S"}},
                 {"> [code]x = 1, y = 1\n>\n> ?![/code]", {UnexpectedCharacter, 3, "?"}},
                 {"A nice glider: bo$\n2bo$3o!", {MisplacedRow, 1, "A nice glider: bo$"}},
                 {"Glider .O.\n..O\nOOO", {MisplacedRow, 1, "Glider .O."}},
                 {"Glider: .O\n..O\nOOO", {MisplacedRow, 1, "Glider: .O"}},
                 {".O.\n..O\nOOO <- glider", {MisplacedRow, 3, "OOO <- glider"}},
                 {"Boat: OO\nO.O\n.O", {MisplacedRow, 1, "Boat: OO"}},
                 {"OOO  glider going up\nO\n.O", {MisplacedRow, 1, "OOO  glider going up"}},
                 {"Start: 1001\n0110\n0110", {MisplacedRow, 1, "Start: 1001"}},
                 {"x = 1, y = 1\npA!", {ExtraState, 2, "pA"}},
                 {"[M2]\n*$\n5 1 0 0 0", {BadNode, 3, "5 1 0 0 0"}},
                 {"[M2]\n.........*$", {BadNode, 2, ".........*$"}},
                 {".O.\n..0\nOOO", {UnexpectedCharacter, 2, "0"}},
                 {".O.\nand then\nOOO", {MisplacedRow, 2, "and then"}},
                 {"0010\n00010\n01110\n00000", {UnevenRow, 1, "4/5"}},
                 {"00100\n00010\n01110\n000", {UnevenRow, 4, "3/5"}},
                 {"00l00\n00010\n01110", {NotZeroOrOne, 1, "l"}},
                 {"0 2 0\n0 0 1\n1 1 1", {NotZeroOrOne, 1, "2"}},
                 {"#DIV/0!,1,0\n0,0,1\n1,1,1", {NotZeroOrOne, 1, "#DIV/0!"}},
                 {"010 top row\n001\n111", {MisplacedRow, 1, "010 top row"}},
                 {"0 1 0\n0 0 1\n1 1 1: the last row", {MisplacedRow, 3, "1 1 1: the last row"}},
                 {"0,1,0\n0,,1\n1,1,1", {UnevenRow, 2, "2/3"}},
                 {"xp30_w33z8kq\nrqk8zzzx33", {MisplacedRow, 2, "rqk8zzzx33"}},
                 {"P1 2 2 0 1 1  ", {BadPicture}},
                 {"\x1f\x8b"
                  "garbage",
                  {CompressedDataDamaged}},
             }) {
            QVERIFY2(isRefused(text, error), text.c_str());
        }
    }

    void limitsAreEnforced() {
        using enum ErrorKind;
        QVERIFY(isRefused("x = 0, y = 0\n4000000000o!", {TooManyCells, 2}));
        QVERIFY(isRefused("x = 0, y = 0\n99999999999999999999bo!", {BeyondUniverse, 2}));
        QVERIFY(isRefused("#CXRLE Pos=0,4611686018427387903\nx = 0, y = 0\no$o!", {BeyondUniverse, 3}));
        QVERIFY(isRefused("#CXRLE Gen=4611686018427387905\no!", {NumberTooLarge, 1, "4611686018427387905"}));
        QVERIFY(isRefused("P6 100000 100000 255\n", {PictureTooLarge}));
        QVERIFY(
            isRefused(repeated("#\n", limits::commentLines + 17) + "o!", {TooManyComments, limits::commentLines + 17}));
        std::string tower = "[M2]\n*$\n";
        for (int level = 4; level <= 64; ++level) {
            tower += std::to_string(level) + " 0 0 0 " + std::to_string(level - 3) + '\n';
        }
        QVERIFY(isRefused(tower, {TreeTooDeep}));
        QVERIFY(isRefused(repeated(gzipped(std::string(megabytes(1), 'b')), 513), {FileTooLarge}));
    }

    void versionOneStaysReadable() {
        const Pattern expected{{coloredGlider, {}, Grid::bounded(5, 4), {0.01, Seed{7}}, Generation{12}},
                               {"Glider", "Richard K. Guy", {"In three colors.", "chromalife 1 is only text here"}}};
        QVERIFY(readBytes(sample("version-1.rle")).value().pattern == expected);
        QVERIFY(readBytes(sample("version-1.mc")).value().pattern == expected);
    }

    void noBreakSpacesFromAWebPageChangeNothing() {
        for (const QString& name : QStringList{"version-1.rle", "version-1.mc"}) {
            QVERIFY(readBytes(sample(name).replace(" ", "\u00A0")).value().pattern ==
                    readBytes(sample(name)).value().pattern);
        }
    }

    void colorsFollowMovedCellsButNotChangedOnes() {
        const QByteArray moved = sample("version-1.rle").replace("Pos=-1,-2", "Pos=100,-63").replace(":P5,4", "");
        QCOMPARE(cellsOf(moved.toStdString()), boardOf(".R./..G/BOR", {100, -63}));
        for (const auto& [from, to, warning] : {std::tuple{"bo$2bo", "bo$o", WarningKind::ColorsDoNotMatch},
                                                {"~eF5j", "~eF5k", WarningKind::DamagedSettings},
                                                {"chromalife 1", "chromalife 2", WarningKind::NewerVersion}}) {
            const Result<Reading> reading = readBytes(sample("version-1.rle").replace(from, to));
            QVERIFY(warnsOf(reading, warning) && reading->isLossy);
            QCOMPARE(reading->pattern.world.board, inOneColor(reading->pattern.world.board));
            QVERIFY(reading->pattern.world.board.population() == 5);
        }
    }

    void doubtfulFilesWarn() {
        QVERIFY(warnsOf(readPattern("[M2]\n*$\n**$\n4 1 0 0 0\n"), WarningKind::MissingEnd));
        QVERIFY(warnsOf(readPattern("x = 1, y = 1\no!\nx = 2, y = 1\n2o!"), WarningKind::MorePatterns));
        QVERIFY(warnsOf(readPattern("bo$2bo$3o!\n2o$2o!"), WarningKind::MorePatterns));
        QVERIFY(warnsOf(readPattern("5 4\n00100\n00010\n01110"), WarningKind::SizeLineMismatch));
    }

    void picturesOfEveryKindAgree() {
        const QStringList names = QDir{sourcePath("tests/data/formats/pictures")}.entryList(QDir::Files);
        QCOMPARE(names.size(), 13);
        for (const QString& name : names) {
            const QByteArray file = sample("pictures/" + name);
            if (name == "runs.bmp") { // The library does not read run-length BMP.
                QVERIFY(readBytes(file).error().kind == ErrorKind::BadPicture);
                continue;
            }
            QVERIFY2(readBytes(file).value_or(Reading{}).pattern.world ==
                         (World{coloredGlider, {}, Grid::bounded(5, 4)}),
                     qPrintable(name));
            QVERIFY2(!readBytes(file.left(file.size() - 30)), qPrintable(name));
        }
    }

    void aRawPpmOpensAtAnyWidthAndAfterEitherLineEnd() {
        const Board wide = cellsOf("P6\n70000 1\n255\n" + repeated("abc", 70'000));
        QVERIFY(wide.population() == 70'000 && wide.color() == Color('a', 'b', 'c'));
        QVERIFY(cellsOf("P6\r\n1 1\r\n255\r\nabc").color() == Color('a', 'b', 'c'));
        QVERIFY(cellsOf("P6\r1 1\r255\r\nbc").color() == Color('\n', 'b', 'c'));
    }

    void aJpegOpensInItsColors() {
        const QByteArray file = sample("two-squares.jpg");
        const Board board = readBytes(file, {{}, 16}).value().pattern.world.board;
        QVERIFY(board.at({-1, 0}).red() > 240 && board.at({-1, 0}).blue() < 16);
        QVERIFY(board.at({0, 0}).red() < 16 && board.at({0, 0}).blue() > 240);
        QVERIFY(readBytes(file.chopped(10)).error().kind == ErrorKind::BadPicture);
    }

    void aPictureBeyondTheLimitIsRefusedByItsHeader() {
        QByteArray jpeg = sample("two-squares.jpg");
        jpeg.replace(jpeg.indexOf("\xff\xc0") + 5, 4, "\x7f\x7f\x7f\x7f");
        for (const QByteArray& file :
             {jpeg, sample("pictures/palette.gif").replace(6, 4, "\x7f\x7f\x7f\x7f"),
              sample("pictures/24-bit.bmp").replace(20, 1, "\x7f"), QByteArray{"P4 99999 99999 "}}) {
            QVERIFY(isRefused(file.toStdString(), {ErrorKind::PictureTooLarge}));
        }
    }

    void aFileIsLossyUnlessItCanBeWrittenBack() {
        for (const char* text :
             {"Look at this:\nx = 1, y = 1\no!", "x = 1, y = 1\no!\nx = 1, y = 1\no!", "Block\nOO\nOO",
              "#P 5 5\nx = 1, y = 1\no!", "#R -1 -1\nx = 1, y = 1\no!", "board = [[0, 1], [1, 1]]", "xs4_33",
              "P1 1 1 1", "P3 1 1 255 1 2 3", "!a\n2O", "#Life 1.06\n#D A comment\n0 0", "#Life 1.06\n0 0 # the center",
              "#MCell\n#SPEED 5\n#L A", "#MCell\n#L AB", "#MCell\n#L A\n#MCell\n#L 2A",
              "x = 1, y = 1, rule = Life, color = 2\no!"}) {
            QVERIFY2(readPattern(text).value().isLossy, text);
        }
        for (const char* text :
             {"#C A cell\nx = 1, y = 1\no!\nThe end", "x = 2, y = 1, rule = LifeHistory\nAF!", "!Block\nOO\nOO",
              "01\n11", "#Life 1.06\n0 0", "#MCell\n#GAME Generations\n#RULE /2/3\n#L AB"}) {
            QVERIFY2(!readPattern(text).value().isLossy, text);
        }
    }

    void aHeaderOfSizeZeroNeedsNoCells() {
        const Reading reading = readPattern("x = 0, y = 0, rule = B36/S23:T8,8\n").value();
        QVERIFY(reading.warnings.empty() && reading.pattern.world.board.isEmpty());
        QVERIFY(reading.pattern.world.grid == Grid::torus(8, 8));
    }

    void keysNeverChange() {
        std::string keys;
        for (const FormatInfo& info : formats()) {
            QVERIFY(formatWithKey(info.key) == info.format);
            keys.append(info.key).append(" ");
        }
        QVERIFY(keys.starts_with("rle mc cells lif life txt txt-spaces csv csv-semicolons png ppm bmp mcl apgcode pgm "
                                 "pbm jpg gif dblife zip "));
    }

    void picturesTakeADeadColorAndAScale() {
        const Reading reading = readBytes("P2 6 2 255  255 255 0 0 9 9  255 255 0 0 9 9 ", {Color::white(), 2}).value();
        QVERIFY(reading.isLossy && reading.pattern.world.grid == Grid::bounded(3, 1));
        QCOMPARE(reading.pattern.world.board, Board{}.with({0, 0}, Color::darkest()).with({1, 0}, {9, 9, 9}));
    }

    void longWorkReportsProgressAndCanBeCanceled() {
        const std::string text = "x = 0, y = 0\n" + repeated(repeated("bo", 35) + "$\n", 20'000) + '!';
        const Pattern pattern = readPattern(text).value().pattern;
        std::stop_source stop;
        const Job job{stop.get_token(), [&](double /*fraction*/) { stop.request_stop(); }};
        QVERIFY(readPattern(text, {}, job).error().kind == ErrorKind::Canceled);
        stop = {};
        std::ostringstream out;
        QVERIFY(writePattern(out, pattern, Format::Rle, {stop.get_token(), job.onProgress}).error().kind ==
                ErrorKind::Canceled);
        QVERIFY(out.str().size() < text.size() / 2);
    }

    void theNameSaysWhatToWrite() {
        QVERIFY(fileTypeOf("a.b/Gun.MC.GZ") == (FileType{Format::Macrocell, Compression::Gzip}));
        QVERIFY(fileTypeOf("gun.cells") == FileType{Format::Plaintext});
        QVERIFY(!fileTypeOf("gun.gz") && !fileTypeOf("rle"));
    }
};

CHROMALIFE_TEST(ReadingTest, QCoreApplication)
#include "ReadingTest.moc"
