#include "core/engine/Engine.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

/// The grid and the places around it, with its cells as letters in reading order and '.' for nothing.
std::string viewOf(const Grid& grid) {
    const Rect area = grid.area();
    std::string view;
    for (Coordinate y = area.top - 1; y <= area.bottom + 1; ++y) {
        view += view.empty() ? "" : " ";
        for (Coordinate x = area.left - 1; x <= area.right + 1; ++x) {
            const std::optional<Point> seen = grid.cellSeenAt({x, y});
            view += seen ? static_cast<char>('A' + (seen->y - area.top) * grid.width + seen->x - area.left) : '.';
        }
    }
    return view;
}

QStringList gollyPopulations(const Board& board, const QString& rule, Steps steps) {
    const Rect box = board.bounds();
    QString cells = QString::fromStdString(pictureOf(board));
    cells.replace(u'.', u'b').replace(QRegularExpression{QStringLiteral("[A-Z]")}, QStringLiteral("o"));
    const QString header = QStringLiteral("#CXRLE Pos=%1,%2\nx = %3, y = %4, rule = %5\n");
    QTemporaryFile file;
    file.open();
    file.write(header.arg(box.left).arg(box.top).arg(box.width()).arg(box.height()).arg(rule).toUtf8());
    file.write(cells.replace(u'/', QStringLiteral("$\n")).toUtf8() + "!\n");
    file.close();
    QProcess golly;
    golly.start(QStringLiteral("bgolly"), {QStringLiteral("-m"), QString::number(steps), file.fileName()});
    golly.waitForFinished();
    QStringList populations;
    const QRegularExpression line{QStringLiteral("^[1-9]\\d*: ([\\d,]+)"), QRegularExpression::MultilineOption};
    for (const QRegularExpressionMatch& match : line.globalMatch(QString::fromUtf8(golly.readAll()))) {
        populations.append(match.captured(1).remove(u','));
    }
    return populations;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void joinsItsEdges() {
        QCOMPARE(viewOf(Grid::bounded(3, 2)), "..... .ABC. .DEF. .....");
        QCOMPARE(viewOf(Grid::torus(3, 2)), "FDEFD CABCA FDEFD CABCA");
        QCOMPARE(viewOf({Edges::Torus, 3, 2, {1, 0}}), "EFDEF CABCA FDEFD ABCAB");
        QCOMPARE(viewOf({Edges::KleinTwistedTopBottom, 3, 2, {}}), "DFEDF CABCA FDEFD ACBAC");
        QCOMPARE(viewOf({Edges::CrossSurface, 3, 2, {}}), "AFEDC FABCD CDEFA DCBAF");
        QCOMPARE(viewOf({Edges::Sphere, 2, 2, {}}), "AACB AABC BCDD CBDD");
    }

    void aTubeHasNoEnds() {
        const Grid tube = Grid::torus(0, 4);
        QCOMPARE(tube.cellSeenAt({-coordinateLimit, 2}).value(), (Point{-coordinateLimit, -2}));
        QVERIFY(!tube.cellSeenAt({coordinateLimit + 1, 2}));
    }

    void runsAsInGolly() {
        if (QStandardPaths::findExecutable(QStringLiteral("bgolly")).isEmpty()) {
            QSKIP("bgolly is not installed");
        }
        const std::vector<std::pair<const char*, Grid>> grids{
            {"P13,10", Grid::bounded(13, 10)},
            {"P0,9", Grid::bounded(0, 9)},
            {"T13,10", Grid::torus(13, 10)},
            {"T0,9", Grid::torus(0, 9)},
            {"T10,0", Grid::torus(10, 0)},
            {"T1,30", Grid::torus(1, 30)},
            {"T13+4,10", {Edges::Torus, 13, 10, {4, 0}}},
            {"T13,10-3", {Edges::Torus, 13, 10, {0, -3}}},
            {"T13-30,10", {Edges::Torus, 13, 10, {-30, 0}}},
            {"K13*,10", {Edges::KleinTwistedTopBottom, 13, 10, {}}},
            {"K13,10*", {Edges::KleinTwistedLeftRight, 13, 10, {}}},
            {"K12*+1,9", {Edges::KleinTwistedTopBottom, 12, 9, {1, 0}}},
            {"K13,10*+1", {Edges::KleinTwistedLeftRight, 13, 10, {0, 1}}},
            {"K12*-4,10", {Edges::KleinTwistedTopBottom, 12, 10, {-4, 0}}},
            {"K12*+12,9", {Edges::KleinTwistedTopBottom, 12, 9, {12, 0}}},
            {"K13*+1,9", {Edges::KleinTwistedTopBottom, 13, 9, {1, 0}}},
            {"C13,10", {Edges::CrossSurface, 13, 10, {}}},
            {"C128,65", {Edges::CrossSurface, 128, 65, {}}},
            {"S11", {Edges::Sphere, 11, 11, {}}},
            {"S130", {Edges::Sphere, 130, 130, {}}},
        };
        // In these rules any wrong neighbor changes a cell, and the hexagonal one tells the corners apart.
        const CountingRule parity{0b010101010, 0b010101010};
        const std::vector<std::pair<const char*, Rule>> rules{{"B1357/S1357", Rule{parity}},
                                                              {"B135/S135H", Rule{parity, Neighborhood::Hexagonal}}};
        constexpr Steps steps = 16;
        Random random{Seed{11}};
        const auto engine = makeEngine({EngineKind::Tiles});
        for (const auto& [suffix, grid] : grids) {
            for (const auto& [name, rule] : rules) {
                const World world{randomBoard(random, grid.area({-5, -5, 5, 5}), 0.4, 1), rule, grid};
                QStringList populations;
                engine->load(world);
                engine->advanceTo(Generation{steps}, {}, [&](const StepReport& report) {
                    populations.append(QString::fromStdString(decimalText(report.population)));
                    return true;
                });
                const QString text = QStringLiteral("%1:%2").arg(QLatin1StringView{name}, QLatin1StringView{suffix});
                QVERIFY2(populations == gollyPopulations(world.board, text, steps), qPrintable(text));
            }
        }
    }
};

CHROMALIFE_TEST(GridTest, QCoreApplication)
#include "GridTest.moc"
