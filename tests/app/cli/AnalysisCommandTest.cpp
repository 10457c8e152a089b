#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QTest>

using namespace chromalife::test;

namespace {

/// What the command prints for one of the library's files.
QByteArray outputOf(const QString& command, const QString& file, const QStringList& options = {}) {
    QProcess process;
    process.setEnvironment({"LC_ALL=C.UTF-8"});
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(programPath("chromalife-cli"), QStringList{command, sourcePath("patterns/" + file)} + options);
    process.waitForFinished();
    return process.readAll().trimmed() + (process.exitCode() == 0 ? "" : " (failed)");
}

} // namespace

class AnalysisCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void identifyNamesAnObject() {
        QCOMPARE(outputOf("identify", "spaceships/glider.rle", {"--json"}),
                 "{\"kind\": \"spaceship\", \"period\": 4, \"dx\": 1, \"dy\": 1, \"apgcode\": \"xq4_153\", "
                 "\"name\": \"Glider\", \"settled\": 0, \"mod\": 2, \"heat\": 4.0, \"volatility\": null, "
                 "\"destroyed\": []}");
        QCOMPARE(outputOf("identify", "spaceships/weekender.rle").split('\n').value(1),
                 "Spaceship, period 7, 2c/7 orthogonal, heading north");
        QVERIFY(outputOf("identify", "spaceships/sir-robin.rle").contains("(2,1)c/6 oblique"));
    }

    void censusListsWhatIsLeft() {
        QCOMPARE(outputOf("census", "methuselahs/century.rle", {"--json"}),
                 "{\"settled\": 103, \"objects\": [{\"apgcode\": \"xs4_33\", \"name\": \"Block\", \"count\": 3}, "
                 "{\"apgcode\": \"xp2_7\", \"name\": \"Blinker\", \"count\": 1}], \"kind\": \"settles\"}");
        QCOMPARE(
            outputOf("census", "spaceships/glider.rle", {"--rule", "B3/S23:P20,20"}).split('\n').last().simplified(),
            "1 Block xs4_33");
    }

    void censusCountsAsItStandsAndDescribesWhatHasNoCode() {
        QCOMPARE(outputOf("census", "guns/gosper-glider-gun.rle", {"--now", "--json"}),
                 R"({"objects": [{"apgcode": "xs4_33", "name": "Block", "count": 2}], "otherCells": 28})");
        QVERIFY(outputOf("census", "other-rules/brians-brain-ship.rle", {"--json"})
                    .contains(
                        R"({"apgcode": null, "name": null, "count": 1, "period": 1, "dx": 0, "dy": -1, "cells": 4})"));
    }

    void whatDoesNotSettleHasNoCensus() {
        QCOMPARE(outputOf("census", "methuselahs/acorn.rle", {"--json", "--limit", "100"}),
                 "{\"settled\": null, \"objects\": null, \"kind\": \"unknown\"}");
        QCOMPARE(outputOf("census", "guns/gosper-glider-gun.rle"),
                 "Gun, period 30\nIt grows forever, so there is no census.");
        QVERIFY(outputOf("census", "no-such-file.rle").endsWith("(failed)"));
    }
};

CHROMALIFE_TEST(AnalysisCommandTest, QCoreApplication)
#include "AnalysisCommandTest.moc"
