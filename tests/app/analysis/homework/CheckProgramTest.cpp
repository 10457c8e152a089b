#include "tests/app/support/TestWindow.h"

#include "app/analysis/homework/CheckWindow.h"
#include "app/analysis/homework/MarkedBoard.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

/// A blinker at the left edge, from a program that wraps.
constexpr std::string_view wrappingLog = "Generation 0:\n00000\n10000\n10000\n10000\n00000\n\n"
                                         "Generation 1:\n00000\n00000\n11001\n00000\n00000\n\n"
                                         "Generation 2:\n00000\n10000\n10000\n10000\n00000\n\n";

struct Outcome {
    int status;
    QByteArray output;
};

Outcome checked(std::string_view log, const QStringList& options = {}) {
    QProcess process;
    process.setEnvironment({"LC_ALL=C.UTF-8"});
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(programPath("chromalife-cli"), QStringList{"check", "-"} + options);
    process.write(QByteArrayView{log}.toByteArray());
    process.closeWriteChannel();
    process.waitForFinished();
    return {process.exitCode(), process.readAll()};
}

} // namespace

class CheckProgramTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commandLineNamesTheCellAndTheMistake() {
        const Outcome json = checked(wrappingLog, {"--json"});
        QCOMPARE(json.status, 3);
        QCOMPARE(
            json.output.trimmed(),
            R"({"boards": 3, "first": {"generation": 1, "row": 2, "column": 4}, "mistake": "wraps", "mutations": []})");
        const QByteArray words = checked(wrappingLog).output;
        QVERIFY2(words.contains("Generation 1, row 2, column 4") && words.contains("should stay dead") &&
                     words.contains("joins the edges"),
                 words);
    }

    void commandLineTakesATorusAndOutputThatWasCutOff() {
        QCOMPARE(checked(wrappingLog, {"--torus"}).status, 0);
        QCOMPARE(checked(wrappingLog, {"--rule", "B3/S23:T5,5"}).status, 0);
        const Outcome cut = checked(std::string{wrappingLog} + "Generation 3:\n00000\n000", {"--torus"});
        QVERIFY2(cut.status == 0 && cut.output.contains("All 3 boards") && cut.output.contains("cut off"), cut.output);
        const Outcome wrongSize = checked(wrappingLog, {"--rule", "B3/S23:T9,9"});
        QVERIFY2(wrongSize.status == 1 && wrongSize.output.contains(":T5,5"), wrongSize.output);
    }

    void windowStepsThroughTheWrongCells() {
        const ScratchHome home;
        CheckWindow window{nullptr};
        window.show();
        window.load("out.txt", std::string{wrappingLog});
        const auto text = [&](const QString& name) { return window.findChild<QLabel*>(name)->text(); };
        const QList<MarkedBoard*> boards = window.findChildren<MarkedBoard*>();
        QVERIFY(text("details").contains("joins the edges"));
        QVERIFY(text("explanation").startsWith("Generation 1, row 2, column 4"));
        QCOMPARE(pictureOf(boards[1]->content().cells), "OO..O");
        QCOMPARE(pictureOf(boards[2]->content().cells), "OO");
        QCOMPARE(boards[1]->content().marked, boardOf("O", {2, 0}));

        auto* next = window.findChild<QPushButton*>("next");
        next->click();
        QVERIFY(text("explanation").startsWith("Generation 2, row 1, column 0"));
        next->click();
        next->click();
        QVERIFY(!next->isEnabled());
        for (int count = 0; count < 3; ++count) {
            window.findChild<QPushButton*>("previous")->click();
        }
        QVERIFY(text("explanation").startsWith("Generation 1, row 2, column 4"));

        window.findChild<QCheckBox*>("wraps")->click();
        QVERIFY(text("verdict").startsWith("All 3 boards are right"));
        window.load({}, "hello");
        QVERIFY(!boards[0]->isVisible() && !text("verdict").startsWith("All"));
    }
};

CHROMALIFE_TEST(CheckProgramTest, QApplication)
#include "CheckProgramTest.moc"
