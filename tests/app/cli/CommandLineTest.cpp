#include "app/common/files/DocumentFile.h"
#include "app/common/files/PatternFile.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

#include <fcntl.h>
#include <unistd.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr auto glider = "x = 3, y = 3\nbo$2bo$3o!";
constexpr auto blinker = "000\n111\n000\n";

struct Outcome {
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    void start(QProcess& process, const QString& words, const QByteArray& input) const {
        process.setWorkingDirectory(m_folder.path());
        process.start(programPath("chromalife-cli"), QProcess::splitCommand(words));
        process.write(input);
        process.closeWriteChannel();
    }

    Outcome call(const QString& words, const QByteArray& input = {}, const QString& locale = "C") const {
        QProcess process;
        process.setEnvironment({"LC_ALL=" + locale});
        start(process, words, input);
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Pattern saved(const QString& name) const { return loadPattern(m_folder.filePath(name)).value().pattern; }

    QJsonObject reported(const QString& words, const QByteArray& input = {}) const {
        return QJsonDocument::fromJson(call(words + " --json", input).output).object();
    }

    void put(const QString& name, const QByteArray& content) const {
        QFile file{m_folder.filePath(name)};
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
    }

    QByteArray contentOf(const QString& name) const {
        QFile file{m_folder.filePath(name)};
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void runReportsAsJson() {
        const Outcome outcome = call("run - -g 8 --json --rule b3s23:t40 --seed 18446744073709551615", glider);
        QCOMPARE(outcome.output,
                 R"({"generation": 8, "population": 5, "rule": "B3/S23:T40,40", "mutations": 0, )"
                 R"("seed": 18446744073709551615, "bounds": {"x": 2, "y": 2, "width": 3, "height": 3}, )"
                 "\"warnings\": [], \"cells\": 5, \"labels\": []}\n");
        QCOMPARE(outcome.status, 0);
    }

    void lossesAndDroppedCellsAreWarnedOf() {
        const Outcome outcome = call("run - --json --rule B36/S23:P4,4 -o " + QString(3, u'"') + "\\b.txt", glider);
        const QJsonArray warnings = QJsonDocument::fromJson(outcome.output).object().value("warnings").toArray();
        QCOMPARE(warnings,
                 (QJsonArray{"4 cells lay outside the grid and were dropped.", "\"\\b.txt: The rule will be lost."}));
        QVERIFY(outcome.errors.contains("The rule will be lost."));
    }

    void csvHasEveryGeneration() {
        QCOMPARE(call("run - -g 2 --csv -", "#CXRLE Gen=5\n2o$o!").output,
                 "generation,population,births,deaths\n5,3,0,0\n6,4,1,0\n7,4,0,0\n");
    }

    void generationsAreWrittenAsInTheEditor() {
        QCOMPARE(reported("run - -g 1e12", glider).value("generation").toInteger(), 1'000'000'000'000);
        QCOMPARE(reported("run - -g 2^40", glider).value("generation").toInteger(), qint64{1} << 40);
        QCOMPARE(reported("run - -g +2.5e3", glider).value("generation").toInteger(), 2500);
        QCOMPARE(call("play - -g 2^1 --delay 0", blinker).output, call("play - -g 2 --delay 0", blinker).output);
        QCOMPARE(reported("identify - --limit 1e3", glider).value("period").toInt(), 4);
    }

    void cyclesAreSkipped() {
        const QString torus = " --rule B3/S23:T30,20";
        const QJsonValue bounds = reported("run - -g 160" + torus, glider).value("bounds");
        QVERIFY(bounds.isObject());
        QCOMPARE(reported("run - -g 1e12" + torus, glider).value("bounds"), bounds);
        QCOMPARE(call("render - --from 1e12 --step 2^40 --frames 2 -o far.gif" + torus, glider).status, 0);
        QCOMPARE(call("render - --from 160 --step 16 --frames 2 -o near.gif" + torus, glider).status, 0);
        QCOMPARE(contentOf("far.gif"), contentOf("near.gif"));
        QCOMPARE(call("run - -g 70000 --csv -" + torus, glider).output.count('\n'), 70002);
    }

    void theMemoryBudgetCoversReading() {
        QCOMPARE(call("soup --size 1500x1500 --density 0.37 --seed 1 -o large.rle").status, 0);
        const Outcome refused = call("run large.rle --memory 2 -o never.rle");
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.errors, "chromalife-cli: large.rle: Reading it takes more memory than --memory allows.\n");
        QVERIFY(!QFile::exists(m_folder.filePath("never.rle")));
        QCOMPARE(call("run - --memory 2", contentOf("large.rle")).status, 1);
        QCOMPARE(call("run large.rle --memory 200 -o copy.rle").status, 0);
        QVERIFY(contentOf("copy.rle") == contentOf("large.rle"));
    }

    void csvNeverReplacesThePattern() {
        QCOMPARE(call("run - -o board.csv", blinker).status, 0);
        QCOMPARE(call("run board.csv -g 2 --csv ./board.csv").status, 2);
        QCOMPARE(call("run board.csv -g 2 -o next.csv --csv next.csv").status, 2);
        QVERIFY(saved("board.csv").world.board.population() == 3);
        QVERIFY(!QFile::exists(m_folder.filePath("next.csv")));
    }

    void csvNeverReplacesAnotherPattern() {
        put("mine.rle", glider);
        put("unknown-rule.rle", "x = 1, y = 1, rule = Nobody\no!");
        put("mine.txt", blinker);
        for (const QString& name : QStringList{"mine.rle", "unknown-rule.rle", "mine.txt"}) {
            const QByteArray before = contentOf(name);
            QCOMPARE(call("run - -g 1 --csv " + name, glider).status, 2);
            QCOMPARE(contentOf(name), before);
        }
        QCOMPARE(call("run - -g 1 --csv table.csv", "o!").status, 0);
        QCOMPARE(call("run - -g 1 --csv table.csv", glider).status, 0);
        QVERIFY(contentOf("table.csv").endsWith("1,5,2,2\n"));
    }

    void anInputIsNeverWrittenOverWithALoss() {
        struct Case {
            QString name;
            QByteArray content;
            QString options;
        };
        for (const auto& [name, content, options] : std::initializer_list<Case>{
                 {"post.rle", "Look at this:\n[code]\nx = 3, y = 3\nbo$2bo$3o!\n[/code]\nNice, is it not?\n"},
                 {"list.txt", "board = [[0, 1, 0],\n         [0, 1, 0]]\nprint(board)\n"},
                 {"two.rle", "x = 3, y = 1\n3o!\nx = 2, y = 2\n2o$2o!\n"},
                 {"picture.ppm", "P3 1 1 255  255 0 0 "},
                 {"digits.txt", blinker, "-g 1"},
                 {"colored.cells", "P3 1 1 255  255 0 0 "},
                 {"clipped.rle", glider, "--rule B3/S23:P2,2"},
                 {"marked.rle", "x = 2, y = 1, rule = LifeHistory\nAD!", "--rule B3/S23"},
             }) {
            put(name, content);
            QVERIFY2(call(QString{"run %1 %2"}.arg(name, options)).status == 0, qPrintable(name));
            const Outcome outcome = call(QString{"run %1 -o ./%1 %2"}.arg(name, options));
            QVERIFY2(outcome.status == 1 && outcome.errors.contains("a name of its own"), qPrintable(name));
            QCOMPARE(contentOf(name), content);
        }
    }

    void anInputThatIsWrittenOverKeepsItsStatesAndFormat() {
        put("history.rle", "x = 3, y = 1, rule = LifeHistory\nADF!\n");
        QCOMPARE(call("run history.rle -o history.rle").status, 0);
        QVERIFY(contentOf("history.rle").endsWith("rule = LifeHistory\nADF!\n"));
        put("spaced.txt", "0 1 0\n0 1 0\n0 1 0\n");
        QCOMPARE(call("run spaced.txt -o spaced.txt").status, 0);
        QCOMPARE(contentOf("spaced.txt"), "0 1 0\n0 1 0\n0 1 0\n");
    }

    void aProjectKeepsItsStartAndItsEdits() {
        QCOMPARE(call("run - -g 8 -o run.chromalife", glider).status, 0);
        QCOMPARE(call("run run.chromalife --rule B/S -g 1 -o run.chromalife").status, 0);
        const ProjectState state = openFile(m_folder.filePath("run.chromalife")).value().content.state;
        QVERIFY(state.shown.generation == Generation{9} && state.shown.board.isEmpty());
        QVERIFY(state.project.timeline().start().board.bounds() == Rect::ofSize({}, 3, 3));
        QVERIFY(state.project.timeline().lastEdit()->generation == Generation{8});
        QVERIFY(call("run run.chromalife -o last.rle").errors.contains("Only a project"));
    }

    void namesNeedNotBeUtf8() {
        QProcess shell;
        shell.setWorkingDirectory(m_folder.path());
        shell.start(
            "sh",
            {"-c",
             R"(name=$(printf 'caf\351.rle'); echo 3o! | "$0" run - -o "$name" && test -s "$name" && "$0" run "$name" --json)",
             programPath("chromalife-cli")});
        QVERIFY(shell.waitForFinished());
        QVERIFY(shell.readAllStandardOutput().contains(R"("population": 3,)"));
    }

    void jsonKeepsHugeCountsAndOddTextExact() {
        QByteArray solid = "[M2]\n" + QByteArray{"********$"}.repeated(8) + '\n';
        for (int level = 4; level <= 40; ++level) {
            solid += QString{"%1 %2 %2 %2 %2\n"}.arg(level).arg(level - 3).toLatin1();
        }
        QVERIFY(call("run - --json", solid).output.contains(R"("population": 1208925819614629174706176, )"));
        const QJsonObject label =
            reported("run -", "#C [[ LABEL 1 2.5 8 \"a,\\n{b}\" ]]\nx = 1, y = 1\no!").value("labels")[0].toObject();
        QCOMPARE(label, (QJsonObject{{"x", 1}, {"y", 2.5}, {"text", "a,\n{b}"}}));
    }

    void marksAreCellsButNotPopulation() {
        const QJsonObject result = reported("run -", "x = 3, y = 1, rule = LifeHistory\nABF!");
        QCOMPARE(result["population"], 1);
        QCOMPARE(result["cells"], 3);
        QCOMPARE(result["bounds"]["width"], 1);
        QCOMPARE(call("play - -g 0", "x = 3, y = 1, rule = LifeHistory:P3,1\nABF!").output, "100\n");
    }

    void tablesAreFoundInTheFoldersGiven() {
        QVERIFY(QDir{m_folder.path()}.mkdir("one") && QDir{m_folder.path()}.mkdir("two"));
        put("two/Fade.rule", "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n");
        QVERIFY(call("run - -g 1 --rule Fade --rules one --rules two -o -", "o!").output.contains("\nB!"));
        QVERIFY(call("run --rules two - -g 1 -o -", "x = 1, y = 1, rule = Fade\nA!").output.contains("\nB!"));
        QVERIFY(call("run - --rules one", "x = 1, y = 1, rule = Fade\nA!").errors.contains("put Fade.rule beside"));
        QCOMPARE(call("run - --rules three", "o!").status, 2);
    }

    void aPictureMayHaveAnotherDeadColor() {
        const QByteArray picture = "P3 3 1 255  255 255 255  255 255 255  0 0 0 ";
        QCOMPARE(reported("run -", picture)["population"], 2);
        QCOMPARE(reported("run - --dead white", picture)["population"], 1);
        QCOMPARE(reported("run - --dead #FFffff", picture)["population"], 1);
    }

    void aPictureNeverReplacesThePattern() {
        QCOMPARE(call("run - -o board.png", blinker).status, 0);
        QCOMPARE(call("render board.png -o ./board.png").status, 2);
        QVERIFY(saved("board.png").world.grid == Grid::bounded(3, 3));
    }

    void aSavedRunResumesExactly() {
        QCOMPARE(call("soup --size 40x30 --rule B3/S23:T40,30 --mutation 0.3 --seed 7 -o start.rle").status, 0);
        QCOMPARE(call("run start.rle -g 100 -o whole.mc").status, 0);
        QCOMPARE(call("run start.rle -g 37 -o part.rle.gz").status, 0);
        QCOMPARE(call("run part.rle.gz -g 63 -o part.rle.gz").status, 0);
        QVERIFY(saved("whole.mc").world.generation == Generation{100});
        QVERIFY(saved("part.rle.gz") == saved("whole.mc"));
    }

    void soupFollowsItsOptions() {
        QCOMPARE(call("soup --size 4x2 --density 1 --colors white -o -").output,
                 "#CXRLE Pos=-2,-1\nx = 4, y = 2, rule = B3/S23\n4o$4o!\n");
        const QByteArray soup = call("soup --size 20x20 --seed 1 -o -").output;
        QCOMPARE(call("soup --size 20x20 --seed 1 -o -").output, soup);
        QVERIFY(call("soup --size 20x20 --seed 2 -o -").output != soup);
    }

    void badInputLeavesTheOutputAlone() {
        QCOMPARE(call("run - -o kept.rle", glider).status, 0);
        const Outcome outcome = call("run - -o kept.rle", "x = 1, y = 1\no\x1b!");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.errors,
                 "chromalife-cli: standard input, line 2: The character “␛” does not belong among the cells.\n");
        QCOMPARE(call("run - -g 1 -o kept.rle", "#CXRLE Gen=4611686018427387904\no!").status, 1);
        QVERIFY(saved("kept.rle").world.board.population() == 5);
        QCOMPARE(call("run missing.rle").status, 1);
        QCOMPARE(call("run kept.rle -g 1 -o missing/out.rle").status, 1);
    }

    void wrongUsageHasItsOwnStatus() {
        for (const char* words :
             {"", "dance", "run", "run - -g -1", "run - -g 1.5", "run - -g 2^63", "run - -g 1e",
              "identify - --limit 1e9", "run - --mutation nan", "run - --rule B9", "run - -o a.doc", "run - --engine x",
              "run - --json -o -", "soup --size 5 -o -", "soup --size 99999x99999 -o -"}) {
            const Outcome outcome = call(QString::fromUtf8(words), glider);
            QVERIFY2(outcome.status == 2 && outcome.output.isEmpty() && !outcome.errors.isEmpty(), words);
        }
        QVERIFY(call("--version").output.startsWith("chromalife-cli " CHROMALIFE_VERSION));
        QVERIFY(call("board.txt").errors.contains("chromalife-cli play FILE"));
        QVERIFY(call("soup --help").output.contains("--density"));
    }

    void wrongUsageIsNamed() {
        for (const auto& [words, complaint] : std::initializer_list<std::pair<QString, QByteArray>>{
                 {"run", "FILE is missing."},
                 {"soup -o -", "--size is missing."},
                 {"run - --fast", "“--fast” was not expected."},
                 {"run - -g", "--generations takes one value, and may be given only once."},
                 {"run - -g 1 -g 2", "--generations takes one value, and may be given only once."},
             }) {
            QCOMPARE(call(words).errors.split('\n').front(), "chromalife-cli: " + complaint);
        }
    }

    void wordsAndNumbersFollowTheLocale() {
        QVERIFY(call("run - -g 1000", glider, "de_DE.UTF-8").output.startsWith("Generation 1.000: "));
        QVERIFY(call("identify -", glider, "de_DE.UTF-8").output.startsWith("Gleiter\n"));
        for (const char* locale : {"de_DE.UTF-8", "es_ES.UTF-8", "zh_CN.UTF-8"}) {
            for (const QString& words : QStringList{"--help", "run --help", "run", "run - -g", "run -"}) {
                const auto linesIn = [&](const char* language) {
                    const Outcome outcome = call(words, {}, QString::fromUtf8(language));
                    return QString::fromUtf8(outcome.output + outcome.errors).split(u'\n', Qt::SkipEmptyParts);
                };
                const QStringList english = linesIn("C");
                const QStringList translated = linesIn(locale);
                QCOMPARE(translated.size(), english.size());
                for (const QString& line : english) {
                    QVERIFY2(!translated.contains(line), qPrintable(line));
                }
            }
        }
    }

    void filesAndJsonIgnoreTheLocale() {
        for (const QString& words :
             QStringList{"run - --json --rule B3/S23:P4,4", "run - -g 1 --csv -", "run - --mutation 0.25 -o -",
                         "census - --json --rule B/S012345678", "play - -g 0"}) {
            const QByteArray output = call(words, "x = 0, y = 0\n1200o!", "de_DE.UTF-8").output;
            QVERIFY(!output.isEmpty());
            QCOMPARE(output, call(words, "x = 0, y = 0\n1200o!").output);
        }
    }

    void playPrintsWholeBoards() {
        QCOMPARE(call("play - -g 2 --delay 0", blinker).output, "000\n111\n000\n\n010\n010\n010\n\n000\n111\n000\n");
    }

    void playShowsTheStatesOfATable() {
        const QByteArray wire = "x = 4, y = 2, rule = WireWorld\nBA.C$2.C!";
        QCOMPARE(call("play - -g 1 --delay 0", wire).output, "2103\n0030\n\n3203\n0010\n");
        QVERIFY(call("play - -g 0 --tuples", wire).output.contains("[(255, 255, 255), (64, 160, 255), (0, 0, 0), "));
        const QByteArray manyStates = "x = 3, y = 1, rule = Many\nL.A!\n@RULE Many\n@TABLE\nn_states:13\n"
                                      "neighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
        QCOMPARE(call("play - -g 1 --delay 0", manyStates).output, "12 0 1\n\n12 0 2\n");
    }

    void playPrintsColorsAsTuples() {
        const QByteArray printed = call("play - -g 0 --tuples", "P3 2 1 255  255 0 9  0 0 0 ").output;
        QCOMPARE(printed.simplified().replace(' ', ""), "[[(255,0,9),(0,0,0)]]");
        QVERIFY(call("play - -g 0 --tuples", blinker).output.contains("(255, 255, 255)"));
    }

    void theAdviceAboutAGuessWorks() {
        const QByteArray symbols = "aab\naaa\naaa\n";
        QVERIFY(call("run -", symbols).errors.contains("--invert"));
        QCOMPARE(reported("run -", symbols)["population"], 1);
        QCOMPARE(reported("run - --invert", symbols)["population"], 8);
        const QByteArray pairs = "(2, 7)\n(3, 7)\n(4, 7)\n";
        QVERIFY(call("run -", pairs).errors.contains("--swap-xy"));
        QCOMPARE(reported("run -", pairs).value("bounds")["width"], 3);
        QCOMPARE(reported("run - --swap-xy", pairs).value("bounds")["width"], 1);
    }

    void playEndsOnInterrupt() {
        QProcess process;
        start(process, "play - --delay 100000", blinker);
        QVERIFY(process.waitForReadyRead());
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
        QCOMPARE(process.readAllStandardOutput(), blinker);
    }

    void aScriptAndASearchEndOnInterrupt() {
        put("endless.lua", "while true do end");
        constexpr auto search = "find --size 30x30 --period 19 --json";
        constexpr auto unknown = "{\"result\": \"unknown\"}\n";
        for (const auto& [words, signal, output] :
             {std::tuple{"script endless.lua", SIGINT, ""}, std::tuple{search, SIGINT, unknown},
              std::tuple{search, SIGTERM, unknown}}) {
            QProcess process;
            start(process, QString::fromUtf8(words), {});
            const auto catchesInterrupt = [&, bit = signal - 1] {
                QFile status{QString{"/proc/%1/status"}.arg(process.processId())};
                const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray{};
                const qulonglong caught = text.mid(text.indexOf("SigCgt:") + 8, 16).toULongLong(nullptr, 16);
                return text.contains("chromalife-cli") && (caught >> bit & 1) != 0;
            };
            QTRY_VERIFY_WITH_TIMEOUT(catchesInterrupt(), 30'000);
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 130);
            QCOMPARE(process.readAllStandardOutput(), QByteArray{output});
        }
    }

    void playAnimatesInColorOnATerminal() {
        QFile terminal;
        QVERIFY(terminal.open(posix_openpt(O_RDWR | O_NOCTTY), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QVERIFY(grantpt(terminal.handle()) == 0 && unlockpt(terminal.handle()) == 0);
        QProcess process;
        process.setStandardOutputFile(QString::fromUtf8(ptsname(terminal.handle())));
        start(process, "play - -g 1 --delay 0", "P3 2 2 255  255 0 0  255 0 0  0 0 255  0 0 0 ");
        QVERIFY(process.waitForFinished());
        const QByteArray shown = terminal.readAll();
        const auto cell = [](const QByteArray& color) -> QByteArray {
            return "\x1b[38;2;" + color + "m\x1b[48;2;" + color + "m▀▀▀▀";
        };
        QVERIFY(shown.startsWith(cell("255;0;0") + "▀▀▀▀\x1b[0m"));
        QVERIFY(shown.contains(cell("0;0;255") + cell("32;32;38")));
        QVERIFY(shown.contains("\x1b[5A" + cell("255;0;0")));
        QVERIFY(shown.contains(cell("0;0;255") + cell("170;0;85")));
        QVERIFY(shown.contains("Generation 1, population 4"));
    }
};

CHROMALIFE_TEST(CommandLineTest, QCoreApplication)
#include "CommandLineTest.moc"
