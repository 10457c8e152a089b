#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace chromalife::test;

class FindCommandTest : public QObject {
    Q_OBJECT

    struct Printed {
        int status = 0;
        QByteArray output;
        QByteArray errors;
    };

    /// Runs the program in the test's folder.
    Printed run(const QString& arguments, const QByteArray& input = {}) const {
        QProcess process;
        process.setEnvironment({"LC_ALL=C.UTF-8"});
        process.setWorkingDirectory(m_folder.path());
        process.start(programPath("chromalife-cli"), arguments.split(' '));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return {process.exitCode(), process.readAllStandardOutput().trimmed(), process.readAllStandardError()};
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void whatIsFoundGoesToTheOutputOrDownAPipe() {
        QCOMPARE(run("find --period 4 --move -1,1 --size 5x5 --json -o ship.rle").output, R"({"result": "found"})");
        QVERIFY(run("identify ship.rle --json").output.contains(R"("period": 4, "dx": -1, "dy": 1)"));
        const Printed completed = run("find --complete - --fewest", "2o$o!");
        QVERIFY(completed.errors.contains("Proved minimal"));
        QVERIFY(run("identify - --json", completed.output).output.contains("Block"));
    }

    void aPredecessorBecomesTheTargetInPlace() {
        const QByteArray target = "#CXRLE Pos=100,-7\nx = 3, y = 3, rule = B36/S23\n3o$bo$bo!";
        const QByteArray found = run("find --before - -g 2", target).output;
        const auto cellsOf = [](const QByteArray& rle) { return rle.mid(rle.indexOf("\nx =")); };
        const QByteArray reached = run("run - -g 2 -o -", found).output;
        QVERIFY(reached.contains("Pos=100,-7"));
        QCOMPARE(cellsOf(reached), cellsOf(target));
    }

    void noneAndUnknownWriteNothing() {
        const Printed none = run("find --period 2 --size 2x9 -o none.rle");
        QCOMPARE(none.status, 0);
        QCOMPARE(none.output, "None: no such oscillator of period 2 exists (all phases within 2 × 9 cells).");
        const Printed unknown = run("find --period 19 --size 14x14 --time-limit 0.05 --json -o none.rle");
        QCOMPARE(unknown.status, 0);
        QCOMPARE(unknown.output, R"({"result": "unknown"})");
        QVERIFY(!QFile::exists(m_folder.filePath("none.rle")));
    }

    void whatCannotBeSearchedIsRefusedWithTheReason() {
        for (const auto& [arguments, status, reason] :
             {std::tuple{"find --size 4x4 --rule B2/S/C3", 1, "another family"},
              std::tuple{"find --size 4x4 --rule B03/S23", 1, "B0"},
              std::tuple{"find --size 9999999999x9999999999", 1, "too large"},
              std::tuple{"find --period 2", 2, "exactly one of"},
              std::tuple{"find --size 4x4 --margin 2", 2, "--margin does not go with --size"},
              std::tuple{"find --size 4x4 --move 1", 2, "not a move"}}) {
            const Printed printed = run(QString::fromLatin1(arguments));
            QCOMPARE(printed.status, status);
            QVERIFY2(printed.errors.contains(reason), printed.errors);
        }
    }
};

CHROMALIFE_TEST(FindCommandTest, QCoreApplication)
#include "FindCommandTest.moc"
