#include "app/canvas/CellTip.h"
#include "app/edit/view/PointerStatus.h"
#include "core/board/Combine.h"
#include "core/edit/CellFate.h"
#include "core/rules/Conversion.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QClipboard>
#include <QTextDocumentFragment>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QString tipFor(const World& world, Point cell) {
    QWidget parent;
    CellTip tip{&parent};
    tip.explain(world, cell, {}, 16);
    return QTextDocumentFragment::fromHtml(tip.text()).toPlainText().simplified();
}

QImage pictureAround(EditorWindow& window, Point cell) {
    const int half = static_cast<int>(window.view().viewpoint().zoom() / 2) + 1;
    const QPoint middle = window.view().positionOf(cell);
    return window.view().viewport()->grab(QRect{middle, middle}.adjusted(-half, -half, half, half)).toImage();
}

QStringList statusTexts(EditorWindow& window) {
    QStringList texts;
    for (const QLabel* label : window.findChild<PointerStatus*>()->findChildren<QLabel*>()) {
        texts << (label->isVisible() ? label->text() : QString{});
    }
    return texts;
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheCountTheRuleAndTheBlend() {
        const World world = worldOf(boardOf("RBB"), "HighLife");
        QCOMPARE(tipFor(world, {1, 1}),
                 "Dead cell. Live neighbors: 3 The rule lets a cell be born with: 3, 6 It will be "
                 "born in the mean of their colors. 255 0 0 0 0 255 0 0 255 85 0 170 mean, #5500aa");
        QCOMPARE(tipFor(world, {0, 0}),
                 "Live cell. Live neighbors: 1 The rule lets a cell survive with: 2, 3 It will die, "
                 "because those are too few.");
        QVERIFY(
            tipFor(worldOf(boardOf("RBB"), "R2,C0,M1,S3..5,B9..9,NM"), {0, 0})
                .contains(
                    "neighbors: 2 This rule counts that as 3. The rule lets a cell survive with: 3 to 5 It survives"));
    }

    void outlinesTheNeighborsAcrossJoinedEdges() {
        EditorWindow window{{}, Grid::torus(30, 30)};
        window.trigger("tool.pan");
        window.mouse(QTest::MouseMove, {-15, 0});
        const QImage across = pictureAround(window, {14, 1});
        const QImage beyond = pictureAround(window, {12, 1});
        window.trigger("view.explain");
        QVERIFY(pictureAround(window, {14, 1}) != across);
        QVERIFY(pictureAround(window, {12, 1}) == beyond);
    }

    void marksBirthsAndDeathsAsTheBoardChanges() {
        EditorWindow window{boardOf("RRR")};
        const auto pictures = [&] {
            return std::array{window.colorShownAt({1, 1}), window.colorShownAt({0, 0}), window.colorShownAt({1, 0})};
        };
        const auto plain = pictures();
        window.trigger("view.changes");
        const auto marked = pictures();
        QVERIFY(marked[0] != plain[0] && marked[1] != plain[1] && marked[2] == plain[2]);
        window.document().edit("Clear", {});
        QCOMPARE(window.colorShownAt({1, 1}), plain[0]);
    }

    void findsTheChangesInAnyPartOfAnyWorld() {
        Random random{Seed{16}};
        for (int index = 0; index < 80; ++index) {
            World world = randomWorld(random, anyRandomRule(random));
            const Rect area = Rect::ofSize(
                world.board.bounds().topLeft() + Point{between(random, -3, 12), between(random, -3, 12)}, 12, 9);
            const NextChanges changes = nextChanges(world, area);
            world.mutation = {};
            const Board before = liveCells(within(world.board, area), world.rule);
            const Board after = liveCells(within(referenceStep(world).board, area), world.rule);
            QCOMPARE(changes.births, without(after, before));
            QCOMPARE(changes.deaths, without(before, after));
        }
    }

    void copiesTheWholeBoardForAProgram() {
        EditorWindow window{boardOf("R", {-1, 0}), Grid::bounded(3, 2)};
        window.trigger("edit.copyDigits");
        QCOMPARE(QGuiApplication::clipboard()->text(), "000\n100\n");
        QVERIFY(window.notice().contains("Rows: 2. Columns: 3."));
        window.trigger("edit.copyPythonList");
        QCOMPARE(QGuiApplication::clipboard()->text().remove(u' ').remove(u'\n').replace(",]", "]"),
                 "[[(0,0,0),(0,0,0),(0,0,0)],[(255,0,0),(0,0,0),(0,0,0)]]");
    }

    void countsRowsAndColumnsOnABoundedBoardOnly() {
        EditorWindow window{{}, Grid::bounded(10, 7)};
        window.mouse(QTest::MouseMove, {-5, -1});
        QVERIFY(statusTexts(window).contains("row 2  column 0"));
        window.workspace().open(Pattern{});
        QVERIFY(statusTexts(window).filter("row").isEmpty());
    }
};

CHROMALIFE_TEST(ExplainTest, QApplication)
#include "ExplainTest.moc"
