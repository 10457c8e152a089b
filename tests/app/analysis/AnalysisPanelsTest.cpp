#include "app/analysis/AnalysisPanel.h"
#include "app/analysis/CollisionExplorer.h"
#include "app/analysis/LivePreview.h"
#include "app/canvas/EditorState.h"
#include "app/document/SimulationController.h"
#include "app/ui/actions/ActionRegistry.h"
#include "core/analysis/cells/Cells.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "tests/app/analysis/Panels.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"
#include "tests/support/Paths.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

using namespace chromalife;
using namespace chromalife::test;

class AnalysisPanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void objectsAreNamedInTheUsersLanguage() {
        const Backward language;
        TestWindow window;
        open(window, World{}.withBoard(boardOf("OOO")));
        const auto& panel = *window.findChild<AnalysisPanel*>();
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(panel).contains("reknilB"));
        QCOMPARE(titlesOf(*panel.findChild<PatternList*>()->model()), (QStringList{"reknilB", "Rotor", "Stator"}));
        window.workspace().editor().chooseTool("selectObject");
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({1, 0}));
        QTRY_VERIFY(textOf(*window.findChild<LivePreview*>()).contains("reknilB: "));
    }

    void identifyTakesTheSelectionOrElseTheBoard() {
        TestWindow window;
        open(window, World{}.withBoard(overlaid(boardOf(gliderPicture), boardOf("OO/OO", {-20, 0}))));
        const auto& panel = *window.findChild<AnalysisPanel*>();
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(panel).contains("The board\nAlready settled"));
        QTRY_COMPARE(window.findChild<LivePreview*>()->outcome(), "1 block, 1 glider");
        window.document().select("Select", {Board::filled({-1, -1, 3, 3}), {}});
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(panel).contains("Glider\nSpaceship, period 4, c/4 diagonal, heading southeast"));
        QCOMPARE(panel.findChild<QLineEdit*>()->text(), "xq4_153");
    }

    void aRowOfTheCensusHighlightsItsObjectsUntilAnEdit() {
        TestWindow window;
        open(window, known("Century"));
        const auto& panel = *window.findChild<AnalysisPanel*>();
        auto& list = *panel.findChild<PatternList*>();
        const QAbstractItemModelTester tester{list.model()};
        window.trigger("workbench.census");
        QTRY_COMPARE(titlesOf(*list.model()), (QStringList{"Block", "Blinker"}));
        QCOMPARE(window.document().world(), known("Century"));

        const Census census = fateOf(known("Century")).census.value();
        const Point block = analysis::cellsOf({census[0].cells}).places.front();
        const Point blinker = analysis::cellsOf({census[1].cells}).places.front();
        const QRgb empty = pixelAt(window.view(), block);
        clickRow(list, "Block");
        QTRY_VERIFY(pixelAt(window.view(), block) != empty);
        QVERIFY(pixelAt(window.view(), blinker) != pixelAt(window.view(), block));
        QVERIFY(textOf(panel).contains("where they will be"));
        QVERIFY(!textOf(panel).contains("Analyzed at"));
        clickButton(panel, "Go to Where It Settles");
        QTRY_COMPARE(window.document().world().generation, Generation{103});
        QVERIFY(!textOf(panel).contains("where they will be"));
        QVERIFY(textOf(panel).contains("Analyzed at generation 0."));
        window.document().edit("Erase", {});
        QCOMPARE(pixelAt(window.view(), block), empty);
        QVERIFY(textOf(panel).contains("edited since"));
    }

    void aHighlightLeavesTheKeysToTheBoardAndEndsWithItsPanel() {
        TestWindow window;
        open(window, World{}.withBoard(boardOf("OO/OO")));
        auto& list = *window.findChild<AnalysisPanel*>()->findChild<PatternList*>();
        window.view().setFocus();
        const QRgb plain = pixelAt(window.view(), {});
        window.trigger("workbench.census");
        QTRY_COMPARE(titlesOf(*list.model()), QStringList{"Block"});
        clickRow(list, "Block");
        QTRY_VERIFY(pixelAt(window.view(), {}) != plain);
        QVERIFY(window.view().hasFocus());
        window.trigger("window.history");
        QTRY_COMPARE(pixelAt(window.view(), {}), plain);
    }

    void thePreviewCallsAGunWithAnEaterAnOscillator() {
        TestWindow window;
        open(window,
             World{}.withBoard(overlaid(known("Gosper glider gun").board, boardOf("OO../O.O./..O./..OO", {35, 21}))));
        QTRY_COMPARE(window.findChild<LivePreview*>()->outcome(),
                     "Oscillator, period 30; settles at 39; restores 1 eater each time");
    }

    void thePreviewTellsOfADestroyedEater() {
        TestWindow window;
        open(window,
             World{}.withBoard(overlaid(known("Gosper glider gun").board, boardOf("OO../O.O./..O./..OO", {53, 40}))));
        QTRY_COMPARE(window.findChild<LivePreview*>()->outcome(), "Gun, period 30; destroys 1 eater");
        const auto& panel = *window.findChild<AnalysisPanel*>();
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(panel).contains("Gun, period 30; destroys 1 eater"));
        QCOMPARE(titlesOf(*panel.findChild<PatternList*>()->model()), (QStringList{"Eater 1", "Envelope"}));
    }

    void identifyShadesTheRotorAndOffersThePeriodAsAStep() {
        TestWindow window;
        open(window, World{}.withBoard(boardOf("OOO")));
        const auto& panel = *window.findChild<AnalysisPanel*>();
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(panel).contains("Population 3, box 3 × 3\nMod 1, heat 4, volatility 0.8"));
        const QRgb empty = pixelAt(window.view(), {1, 1});
        clickRow(*panel.findChild<PatternList*>(), "Rotor");
        QTRY_VERIFY(pixelAt(window.view(), {1, 1}) != empty);
        clickButton(panel, "Step by This Period");
        QCOMPARE(window.workspace().current().controller().stepSize(), 2);
    }

    void aCensusAsItStandsDoesNotRun() {
        TestWindow window;
        open(window, known("Gosper glider gun"));
        window.trigger("workbench.presentCensus");
        QTRY_COMPARE(titlesOf(*window.findChild<AnalysisPanel*>()->findChild<PatternList*>()->model()),
                     (QStringList{"Block", "Other cells"}));
    }

    void thePanelsWorkUnderOtherFamilies() {
        TestWindow window;
        open(window, advanced({boardOf(gliderPicture), ruleOf("LifeHistory")}, 20));
        QTRY_COMPARE(window.findChild<LivePreview*>()->outcome(), "1 glider");
        window.trigger("workbench.collisions");
        QTRY_VERIFY(textOf(*window.findChild<CollisionExplorer*>()).contains("71 collisions"));
        window.findChild<CollisionExplorer*>()->close();
        open(window, {statesOf(".BAC./C...C/.CCC."), ruleOf("WireWorld")});
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(*window.findChild<AnalysisPanel*>()).contains("Oscillator, period 8"));
    }

    void thePreviewFollowsAHeldStamp() {
        TestWindow window;
        open(window, {});
        const auto& preview = *window.findChild<LivePreview*>();
        preview.findChild<QSpinBox*>()->setValue(40);
        const auto cellsAhead = [&] {
            return window.view()
                .viewport()
                ->grab({window.view().positionOf({8, 8}), window.view().positionOf({13, 13})})
                .toImage();
        };
        const QImage empty = cellsAhead();
        window.workspace().editor().holdStamp(boardOf(gliderPicture));
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({0, 0}));
        QTRY_COMPARE(preview.outcome(), "1 glider");
        QTRY_VERIFY(cellsAhead() != empty);
        QVERIFY(textOf(preview).contains(QRegularExpression{"Outlines: \\+?40"}));
        window.workspace().editor().holdStamp(known("Herschel").board);
        QTRY_COMPARE(preview.outcome(), "2 blocks, 2 gliders, 1 ship; settles at 128");
        QVERIFY(window.document().world().board.isEmpty());
        window.trigger("workbench.preview");
        QTRY_COMPARE(preview.outcome(), "");
        QCOMPARE(cellsAhead(), empty);
    }

    void aNarrowPreviewSumsUpTheRarerObjects() {
        TestWindow window;
        open(window, known("R-pentomino"));
        const auto& preview = *window.findChild<LivePreview*>();
        QTRY_VERIFY(preview.outcome().contains("1 loaf, 1 ship; settles"));
        const auto labels = preview.findChildren<QLabel*>();
        QLabel& line = **std::ranges::find(labels, preview.outcome(), &QWidget::accessibleName);
        const QString brief = "8 blocks, 6 gliders, 11 others; settles at " + QLocale{}.toString(1103);
        line.setFixedWidth(line.fontMetrics().horizontalAdvance(brief) + 4);
        QTRY_COMPARE(line.text(), brief);
    }

    void theObjectToolNamesWhatItPointsAt() {
        TestWindow window;
        open(window, World{}.withBoard(overlaid(boardOf("OOO"), boardOf("OO/OO", {10, 0}))));
        const auto& preview = *window.findChild<LivePreview*>();
        window.workspace().editor().chooseTool("selectObject");
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({1, 0}));
        QTRY_VERIFY(textOf(preview).contains("Blinker: Oscillator, period 2"));
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({-10, 9}));
        QTRY_VERIFY(!textOf(preview).contains("Blinker:"));
    }

    void aCollisionGoesOnABoardOfItsOwnInTwoColors() {
        TestWindow window;
        window.trigger("workbench.collisions");
        const auto& explorer = *window.findChild<CollisionExplorer*>();
        const auto lists = explorer.findChildren<PatternList*>();
        PatternList& outcomes = **std::ranges::find(lists, QString{"Outcomes"}, &QWidget::accessibleName);
        const QAbstractItemModelTester tester{outcomes.model()};
        QTRY_VERIFY(titlesOf(*outcomes.model()).contains("Nothing"));
        const auto& collisions = **std::ranges::find(lists, QString{"Collisions"}, &QWidget::accessibleName);
        QStringList labels = titlesOf(*collisions.model());
        labels.removeDuplicates();
        QCOMPARE(labels.size(), 28);
        clickRow(outcomes, "1 block");
        explorer.findChild<QLineEdit*>()->setText("eater");
        QCOMPARE(titlesOf(*outcomes.model()), QStringList{"1 eater"});
        clickRow(outcomes, "1 eater");

        QCOMPARE(window.workspace().tabs().size(), std::size_t{2});
        QVERIFY(!window.document().isModified());
        const World& world = window.document().world();
        QMap<std::uint32_t, int> cellsOfColor;
        world.board.forEachCell([&](Point /*cell*/, Color color) { ++cellsOfColor[color.rgb()]; });
        QCOMPARE(cellsOfColor.values(), (QList{5, 5}));
        QCOMPARE(identify(advanced(world, 100)).name, "Eater 1");

        window.document().edit("Draw", world.board.with({30, 30}, red));
        clickRow(outcomes, "1 eater");
        QCOMPARE(window.workspace().tabs().size(), std::size_t{3});
        window.document().setProject("Bookmark",
                                     window.document().project().withBookmarks({{Generation{5}, "Contact"}}));
        clickRow(outcomes, "1 eater");
        QCOMPARE(window.workspace().tabs().size(), std::size_t{4});
        window.document().edit("Erase", {});
        window.document().undoStack().undo();
        clickRow(outcomes, "1 eater");
        QCOMPARE(window.workspace().tabs().size(), std::size_t{5});
    }

    void theFirstVersionOfTheSettingsIsRead() {
        const ScratchHome home;
        const QSettings sample{sourcePath("tests/data/workbench/settings-1.ini"), QSettings::IniFormat};
        for (const QString& key : sample.allKeys()) {
            QSettings{}.setValue(key, sample.value(key));
        }
        ShownWindow window;
        QVERIFY(!window.commands().action("workbench.preview")->isChecked());
        QCOMPARE(window.findChild<LivePreview*>()->findChild<QSpinBox*>()->value(), 250);
    }
};

CHROMALIFE_TEST(AnalysisPanelsTest, QApplication)
#include "AnalysisPanelsTest.moc"
