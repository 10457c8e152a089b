#include "core/board/Combine.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/TestRegistry.h"

#include <QNativeGestureEvent>
#include <QWheelEvent>

using namespace chromalife;
using namespace chromalife::test;

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pencil() {
        EditorWindow window;
        QVERIFY(window.dragIsOneStep({{0, 0}, {4, 0}, {6, 2}}));
        QCOMPARE(window.board(), boardOf("RRRRR../.....R./......R"));
        QCOMPARE(window.colorShownAt({5, 1}), red);
        QVERIFY(window.dragIsOneStep({{1, 0}, {3, 0}}, {}, Qt::RightButton));
        QCOMPARE(window.board(), boardOf("R...R../.....R./......R"));
        QCOMPARE(window.editor().options().recentColors, std::vector{red});
    }

    void pencilStaysOnABoundedBoard() {
        EditorWindow window{{}, Grid::bounded(4, 4)};
        window.drag({{-9, 0}, {9, 0}});
        QCOMPARE(window.board(), boardOf("RRRR", {-2, 0}));
        window.click({9, 9});
        QCOMPARE(window.steps(), 1);
    }

    void manyColoredPencils() {
        QCOMPARE(EditorOptions{}.colorMode, ColorMode::RandomPerCell);
        for (const ColorMode mode : {ColorMode::RandomPerCell, ColorMode::Rainbow}) {
            EditorWindow window;
            window.editor().set(&EditorOptions::colorMode, mode);
            window.drag({{0, 0}, {7, 0}, {15, 0}});
            int largestChange = 0;
            for (Coordinate x = 1; x <= 15; ++x) {
                const Color a = window.board().at({x - 1, 0});
                const Color b = window.board().at({x, 0});
                largestChange = std::max(largestChange, std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) +
                                                            std::abs(a.blue() - b.blue()));
            }
            QVERIFY(largestChange > 0);
            QCOMPARE(largestChange < 40, mode == ColorMode::Rainbow);
        }
    }

    void eraserWithALargerBrush() {
        EditorWindow window{Board::filled({0, 0, 4, 4})};
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_Period, Qt::Key_Period}) {
            window.press(key);
        }
        QVERIFY(window.dragIsOneStep({{2, 2}}));
        QCOMPARE(window.board(), boardOf("OOOOO/OO.OO/O...O/OO.OO/OOOOO"));
    }

    void line() {
        EditorWindow window;
        window.press(Qt::Key_L);
        QVERIFY(window.dragIsOneStep({{0, 0}, {9, 9}, {5, 1}}, Qt::ShiftModifier));
        QCOMPARE(window.board(), boardOf("RRRRRR"));
    }

    void rectangle() {
        EditorWindow window;
        window.press(Qt::Key_U);
        QVERIFY(window.dragIsOneStep({{3, 2}, {0, 0}}));
        QCOMPARE(window.board(), boardOf("RRRR/R..R/RRRR"));
        window.editor().set(&EditorOptions::fillsShapes, true);
        QVERIFY(window.dragIsOneStep({{0, 0}, {3, 1}}, Qt::ShiftModifier));
        QCOMPARE(window.board(), Board::filled({0, 0, 3, 3}, red));
    }

    void ellipse() {
        EditorWindow window;
        window.press(Qt::Key_O);
        QVERIFY(window.dragIsOneStep({{0, 0}, {4, 4}}));
        QCOMPARE(window.board(), boardOf(".RRR./R...R/R...R/R...R/.RRR."));
    }

    void fill() {
        EditorWindow window{boardOf(".OO./O..O/.OO.")};
        window.press(Qt::Key_G);
        window.click({9, 9});
        QVERIFY(window.notice().contains("not enclosed"));
        QCOMPARE(window.steps(), 0);
        QVERIFY(window.dragIsOneStep({{1, 1}}));
        QCOMPARE(window.board(), boardOf(".OO./ORRO/.OO."));
        QVERIFY(window.dragIsOneStep({{1, 0}}, {}, Qt::RightButton));
        QVERIFY(window.board().isEmpty());
    }

    void recolor() {
        EditorWindow window{boardOf("O.O.O")};
        window.press(Qt::Key_R);
        QVERIFY(window.dragIsOneStep({{-2, 0}, {3, 0}}));
        QCOMPARE(window.board(), boardOf("R.R.O"));
    }

    void eyedropper() {
        EditorWindow window{boardOf("GB")};
        window.click({0, 0}, Qt::AltModifier);
        QCOMPARE(window.editor().options().color, green);
        window.press(Qt::Key_I);
        window.click({1, 0});
        window.click({5, 5});
        QCOMPARE(window.editor().options().color, blue);
        QVERIFY(window.notice().contains("dead"));
        QCOMPARE(window.steps(), 0);
    }

    void symmetryAppliesToEveryPaintingTool() {
        for (const ToolInfo& tool : tools()) {
            if (tool.group != ToolGroup::Paint || tool.id == "eyedropper") {
                continue;
            }
            EditorWindow window{boardOf("O.......O", {-1, 5})};
            window.press(Qt::Key_C);
            window.click({3, 0});
            QCOMPARE(window.editor().tool().id, "pencil");
            window.trigger("tool." + tool.id);
            QVERIFY2(window.dragIsOneStep({{7, 5}, {11, 5}, {12, 9}}), qPrintable(tool.id));
            QCOMPARE(translated(oriented(window.board(), Orientation::flipLeftRight()), {7, 0}), window.board());
        }
    }

    void escapeCancelsEveryGesture() {
        for (const ToolInfo& tool : tools()) {
            const Board start = boardOf("GG/GG");
            EditorWindow window{start};
            if (tool.id == "stamp") {
                window.editor().holdStamp(start);
            } else {
                window.trigger("tool." + tool.id);
            }
            window.mouse(QTest::MousePress, {0, 0});
            window.mouse(QTest::MouseMove, {5, 6});
            QCOMPARE(window.board(), start);
            window.press(Qt::Key_Escape);
            window.mouse(QTest::MouseMove, {7, 7});
            window.mouse(QTest::MouseRelease, {7, 7});
            QCOMPARE(window.document().model().displayed(), start);
            QCOMPARE(window.steps(), 0);
            QCOMPARE(window.view().viewpoint().pivot(), Pivot{});
            QVERIFY(!window.document().isInGesture());
        }
    }

    void shapesShowWhileTheyAreDragged() {
        EditorWindow window;
        window.press(Qt::Key_U);
        window.mouse(QTest::MousePress, {0, 0});
        window.mouse(QTest::MouseMove, {5, 5});
        QVERIFY(window.document().isInGesture());
        QCOMPARE(window.colorShownAt({5, 2}), red);
        window.mouse(QTest::MouseMove, {6, 6});
        QCOMPARE(window.colorShownAt({5, 2}), Style{}.background());
        window.mouse(QTest::MouseRelease, {6, 6});
    }

    void selectRectangle() {
        EditorWindow window;
        window.press(Qt::Key_M);
        QVERIFY(window.dragIsOneStep({{0, 0}, {2, 1}}));
        QVERIFY(window.dragIsOneStep({{2, 1}, {3, 2}}, Qt::ShiftModifier));
        QVERIFY(window.dragIsOneStep({{-1, -1}, {0, 0}}, Qt::ControlModifier));
        QCOMPARE(window.selected(), boardOf(".OO./OOOO/..OO"));
        QVERIFY(!window.document().isModified());
        QVERIFY(window.dragIsOneStep({{9, 9}}));
        QVERIFY(window.selected().isEmpty());
    }

    void selectLasso() {
        EditorWindow window;
        window.press(Qt::Key_Q);
        QVERIFY(window.dragIsOneStep({{0, 0}, {3, 0}, {0, 3}}));
        QCOMPARE(window.selected(), boardOf("OOOO/OOO./OO../O..."));
    }

    void selectObject() {
        const Board block = boardOf("BB/BB", {8, 0});
        EditorWindow window{overlaid(boardOf(gliderPicture), block)};
        window.press(Qt::Key_W);
        QVERIFY(window.view().isObjectToolCurrent());
        QVERIFY(window.dragIsOneStep({{1, 0}}));
        QCOMPARE(window.selected(), Board::filled({0, 0, 2, 2}));
        QVERIFY(window.dragIsOneStep({{8, 0}}, Qt::ShiftModifier));
        QVERIFY(window.dragIsOneStep({{1, 0}}, Qt::ControlModifier));
        QCOMPARE(window.selected(), inOneColor(block));
        QVERIFY(window.dragIsOneStep({{1, 0}, {1, 7}}));
        QCOMPARE(window.board(), overlaid(boardOf(gliderPicture, {0, 7}), block));
    }

    void aMovedSelectionFloats() {
        EditorWindow window{boardOf("RR..GG")};
        window.press(Qt::Key_M);
        window.drag({{0, 0}, {1, 1}});
        QVERIFY(window.dragIsOneStep({{0, 0}, {4, 0}}));
        QCOMPARE(window.board(), boardOf("....RR"));
        QVERIFY(window.keyIsOneStep(Qt::Key_Right));
        QVERIFY(window.dragIsOneStep({{5, 0}, {7, 0}}));
        QCOMPARE(window.board(), boardOf("....GG.RR"));
        QVERIFY(window.dragIsOneStep({{7, 0}, {10, 0}}, Qt::ControlModifier));
        QCOMPARE(window.board(), boardOf("....GG.RR.RR"));
    }

    void stamp() {
        EditorWindow window;
        window.editor().holdStamp(boardOf("RGB"));
        window.mouse(QTest::MouseMove, {1, 0});
        QCOMPARE(window.view().boardWithStamp(), boardOf("RGB"));
        QVERIFY(window.colorShownAt({2, 0}).blue() > 100 && window.colorShownAt({2, 0}) != blue);
        QVERIFY(window.dragIsOneStep({{1, 0}}));
        window.press(Qt::Key_Greater);
        QVERIFY(window.dragIsOneStep({{4, 1}}));
        QCOMPARE(window.board(), boardOf("RGB.R/....G/....B"));
        window.press(Qt::SHIFT | Qt::Key_M);
        window.press(Qt::SHIFT | Qt::Key_M);
        QVERIFY(window.dragIsOneStep({{4, 1}}));
        QCOMPARE(window.board(), boardOf("RGB"));
        window.click({9, 9}, {}, Qt::RightButton);
        QVERIFY(!window.view().isHolding());
        QCOMPARE(window.editor().tool().id, "pencil");
    }

    void arrowsNudgeAStamp() {
        EditorWindow window;
        window.editor().holdStamp(boardOf("RGB"));
        window.mouse(QTest::MouseMove, {1, 0});
        const QPoint pointer = window.view().mapTo(&window, window.view().positionOf({1, 0}));
        window.press(Qt::Key_Left);
        window.press(Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(window.view().boardWithStamp(), boardOf("RGB", {-1, 10}));
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, pointer);
        QCOMPARE(window.board(), boardOf("RGB", {-1, 10}));
    }

    void onlyTheCurrentToolIsChecked() {
        EditorWindow window;
        const auto checked = [&] {
            QStringList ids;
            for (const ToolInfo& tool : tools()) {
                if (tool.group != ToolGroup::Hidden && window.commands().action("tool." + tool.id)->isChecked()) {
                    ids += tool.id;
                }
            }
            return ids;
        };
        for (int press = 0; press < 2; ++press) {
            window.press(Qt::Key_L);
            QCOMPARE(checked(), QStringList{"line"});
        }
        window.editor().holdStamp(boardOf("R"));
        QCOMPARE(checked(), QStringList{});
        window.press(Qt::Key_Escape);
        QCOMPARE(checked(), QStringList{"line"});
    }

    void panAndZoom() {
        EditorWindow window;
        BoardView& view = window.view();
        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::LeftButton}) {
            const QPoint start = view.positionOf({});
            const QPoint end = start + QPoint{40, -25};
            QTest::mousePress(window.windowHandle(), button, {}, view.mapTo(&window, start));
            QVERIFY(!window.document().isInGesture());
            QTest::mouseRelease(window.windowHandle(), button, {}, view.mapTo(&window, end));
            QCOMPARE(view.positionOf({}), end);
            window.press(Qt::Key_H);
        }
        const double zoom = view.viewpoint().zoom();
        const QPoint pointer = view.positionOf({-9, 7});
        QWheelEvent wheel{pointer, view.mapToGlobal(pointer), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false};
        QCoreApplication::sendEvent(view.viewport(), &wheel);
        QCOMPARE(view.viewpoint().zoom(), 2 * zoom);
        QVERIFY((view.positionOf({-9, 7}) - pointer).manhattanLength() <= 2);
        QCOMPARE(window.steps(), 0);
    }

    void aPinchZoomsAboutTheFingers() {
        EditorWindow window;
        BoardView& view = window.view();
        const double zoom = view.viewpoint().zoom();
        const QPoint place = view.positionOf({-9, 7});
        QNativeGestureEvent pinch{Qt::ZoomNativeGesture,
                                  QPointingDevice::primaryPointingDevice(),
                                  2,
                                  place,
                                  place,
                                  view.mapToGlobal(place),
                                  0.5,
                                  {}};
        QCoreApplication::sendEvent(view.viewport(), &pinch);
        QCOMPARE(view.viewpoint().zoom(), 1.5 * zoom);
        QVERIFY((view.positionOf({-9, 7}) - place).manhattanLength() <= 2);
    }

    void selectingPastTheEdgeScrolls() {
        EditorWindow window;
        const Rect before = window.view().viewpoint().camera().visible();
        window.press(Qt::Key_M);
        window.mouse(QTest::MousePress, {0, 0});
        window.mouse(QTest::MouseMove, {before.right + 8, 3});
        QTRY_VERIFY(window.view().viewpoint().camera().visible().right > before.right + 8);
        const Point end = *window.view().hoveredCell();
        QVERIFY(end.x > before.right + 8);
        window.mouse(QTest::MouseRelease, end);
        QCOMPARE(window.selected(), Board::filled({0, 0, end.x, 3}));
        QCOMPARE(window.view().viewpoint().camera().visible().top, before.top);
    }

    void noToolIsDrivenByTheViewThatItMoves() {
        for (const ToolInfo& tool : tools()) {
            if (tool.group == ToolGroup::Hidden) {
                continue;
            }
            EditorWindow window;
            window.mouse(QTest::MouseMove, {0, 0});
            window.trigger("tool." + tool.id);
            DialogScript dialogs;
            if (tool.id == "label") {
                dialogs.click("Cancel");
            }
            const QPoint start = window.view().positionOf({0, 0});
            for (const Qt::Key key : {Qt::Key_V, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_BracketRight,
                                      Qt::Key_BracketLeft, Qt::Key_V}) {
                window.press(key);
            }
            QCOMPARE(window.view().hoveredCell(), (Point{2, 1}));
            QCOMPARE((window.view().positionOf({2, 1}) - start).manhattanLength() <= 2, tool.id == "pan");
        }
    }

    void editingIsExactFarAway() {
        constexpr Point far{(Coordinate{1} << 60) + 1, -(Coordinate{1} << 60) - 1};
        EditorWindow window;
        window.view().viewpoint().centerOn(far);
        window.drag({far, far + Point{2, 0}});
        QCOMPARE(window.board(), boardOf("RRR", far));
        QCOMPARE(window.colorShownAt(far + Point{1, 0}), red);
    }

    void noToolHangsAcrossTheUniverse() {
        constexpr Coordinate far = coordinateLimit / 2;
        for (const QString& id :
             QStringList{"pencil", "eraser", "recolor", "line", "rectangle", "ellipse", "selectLasso"}) {
            EditorWindow window;
            window.editor().set(&EditorOptions::colorMode, ColorMode::RandomPerCell);
            window.view().viewpoint().fit(Rect::universe());
            window.trigger("tool." + id);
            window.drag({{-far, -far}, {far, 0}, {0, far}});
            QVERIFY2(window.notice().contains("too "), qPrintable(id));
            QVERIFY(window.board().population() <= 1);
        }
    }

    void paintingByKeyboardAlone() {
        EditorWindow window;
        window.mouse(QTest::MouseMove, {0, 0});
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_Down, Qt::Key_Down, Qt::Key_U, Qt::Key_V, Qt::Key_Right,
                                  Qt::Key_Right, Qt::Key_Down, Qt::Key_V}) {
            window.press(key);
        }
        window.press(Qt::SHIFT | Qt::Key_D);
        QCOMPARE(window.board(), boardOf("R../.../RRR/RR."));
        QCOMPARE(window.steps(), 3);
        window.press(Qt::Key_Escape);
        QVERIFY(!window.view().driver().hasKeyCursor());
    }
};

CHROMALIFE_TEST(ToolsTest, QApplication)
#include "ToolsTest.moc"
