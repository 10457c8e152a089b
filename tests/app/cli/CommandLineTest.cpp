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

    QTemporaryDir m_folder;

private Q_SLOTS:
    void runReportsAsJson() {
        const Outcome outcome = call("run - -g 8 --json --rule b3s23:t40 --seed 18446744073709551615", glider);
        QCOMPARE(outcome.output,
                 R"({"generation": 8, "population": 5, "rule": "B3/S23:T40,40", "mutations": 0, )"
                 R"("seed": 18446744073709551615, "bounds": {"x": 2, "y": 2, "width": 3, "height": 3}, )"
                 "\"warnings\": []}\n");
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

    void csvNeverReplacesThePattern() {
        QCOMPARE(call("run - -o board.csv", blinker).status, 0);
        QCOMPARE(call("run board.csv -g 2 --csv ./board.csv").status, 2);
        QCOMPARE(call("run board.csv -g 2 -o next.csv --csv next.csv").status, 2);
        QVERIFY(saved("board.csv").world.board.population() == 3);
        QVERIFY(!QFile::exists(m_folder.filePath("next.csv")));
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
             {"", "dance", "run", "run - -g -1", "run - --mutation nan", "run - --rule B9", "run - -o a.doc",
              "run - --engine x", "run - --json -o -", "soup --size 5 -o -", "soup --size 99999x99999 -o -"}) {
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

    void playEndsOnInterrupt() {
        QProcess process;
        start(process, "play - --delay 100000", blinker);
        QVERIFY(process.waitForReadyRead());
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
        QCOMPARE(process.readAllStandardOutput(), blinker);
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
