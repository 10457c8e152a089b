#include "app/analysis/LivePreview.h"
#include "app/canvas/BoardView.h"
#include "app/canvas/EditorState.h"
#include "app/canvas/tools/Tools.h"
#include "app/common/text/Language.h"
#include "app/edit/ToolHint.h"
#include "core/board/Combine.h"
#include "tests/app/analysis/Panels.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QStatusBar>

using namespace chromalife;
using namespace chromalife::test;

namespace {

void pointAtBoardInNarrowWindow(TestWindow& window, const World& world) {
    window.resize(1024, 740);
    open(window, world);
    QTRY_COMPARE(window.statusBar()->width(), 1024);
    QTest::mouseMove(window.view().viewport(), window.view().positionOf({-20, 20}));
}

} // namespace

class StatusBarTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNarrowWindowShowsTheWholeHintOfEveryTool() {
        const Language english{"en"};
        TestWindow window;
        pointAtBoardInNarrowWindow(window, {{}, {}, Grid::bounded(50, 50)});
        const auto* hint = window.findChild<ToolHint*>();
        for (const ToolInfo& tool : tools()) {
            if (tool.group != ToolGroup::Hidden) {
                window.workspace().editor().chooseTool(tool.id);
                QTRY_COMPARE(hint->text(), hint->accessibleName());
            }
        }
        window.workspace().editor().holdStamp(boardOf("OO"));
        QTRY_VERIFY2(hint->text().startsWith("Click to stamp") && hint->text() == hint->accessibleName(),
                     qPrintable(hint->text()));
    }

    void aNarrowWindowTellsWhatIsDestroyedAndWhatTheOutlinesAre() {
        const Language english{"en"};
        TestWindow window;
        pointAtBoardInNarrowWindow(
            window, {overlaid(known("Gosper glider gun").board, boardOf("OO../O.O./..O./..OO", {53, 40}))});
        window.workspace().editor().holdStamp(boardOf("OO/OO"));
        QTRY_VERIFY(textOf(*window.findChild<LivePreview*>())
                        .simplified()
                        .remove("· ")
                        .contains("destroys 1 eater Outlines: 100 generations on"));
    }

    void doomedObjectsAreMarkedOnlyWhileSomethingIsHeld() {
        TestWindow window;
        open(window, {overlaid(boardOf(gliderPicture), boardOf("OO/OO", {8, 9}))});
        const auto isMarked = [&] {
            const QImage block = window.view()
                                     .viewport()
                                     ->grab({window.view().positionOf({7, 8}), window.view().positionOf({10, 11})})
                                     .toImage();
            for (int x = 0; x < block.width(); ++x) {
                if (const QRgb pixel = block.pixel(x, block.height() / 3); qRed(pixel) > qGreen(pixel) + 60) {
                    return true;
                }
            }
            return false;
        };
        QTRY_VERIFY(window.findChild<LivePreview*>()->outcome().contains("destroys 1 block"));
        QVERIFY(!isMarked());
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({-20, 20}));
        window.workspace().editor().holdStamp(boardOf("O"));
        QTRY_VERIFY(isMarked());
        window.workspace().editor().dropStamp();
        QTRY_VERIFY(!isMarked());
    }
};

CHROMALIFE_TEST(StatusBarTest, QApplication)
#include "StatusBarTest.moc"
