#include "tests/app/support/TestWindow.h"

#include "app/document/SimulationController.h"
#include "app/playback/branches/BranchModel.h"
#include "app/playback/branches/BranchPanel.h"
#include "app/playback/branches/EditModel.h"
#include "app/playback/chart/ChartSource.h"
#include "core/board/Combine.h"
#include "tests/support/Boards.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Board blockAt(Coordinate x) {
    return boardOf("OO/OO", {x, -20});
}

World gliderWorld() {
    return World{}.withBoard(boardOf(gliderPicture));
}

/// A glider, and a block that is drawn at generation 10.
struct BranchWindow : TestWindow {
    BranchWindow() {
        workspace().open(Pattern{gliderWorld()});
        connect(&document(), &Document::offered, this, [this](const Offer& made) { offer = made; });
        connect(&document(), &Document::offerWithdrawn, this, [this] { offer.reset(); });
        drawBlock(10);
    }

    SimulationController& controller() { return workspace().current().controller(); }
    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return controller().isIdle(); }, patience));
    }
    void goTo(std::int64_t generation) {
        controller().goTo(Generation{generation});
        settle();
    }
    /// The generation is its x too.
    void drawBlock(std::int64_t generation) {
        goTo(generation);
        document().edit("Pencil", overlaid(document().world().board, blockAt(generation)));
    }
    bool shows(std::int64_t generation, const std::vector<Coordinate>& blocks) {
        settle();
        World expected = referenceStep(gliderWorld(), generation);
        for (const Coordinate x : blocks) {
            expected.board = overlaid(expected.board, blockAt(x));
        }
        return document().world() == expected;
    }
    void click(RowList& list, int row, int column) {
        panel.setCurrentWidget(&list);
        QCoreApplication::processEvents();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(row, column)).center());
    }

    BranchPanel& panel = *findChild<BranchPanel*>();
    std::optional<Offer> offer;
};

constexpr int buttonOf(int command) {
    return RowModel::FirstButtonColumn + command;
}

QString textAt(const RowList& list, int row, int column = RowModel::NameColumn) {
    return list.model()->index(row, column).data().toString();
}

} // namespace

class BranchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsOnlyWhileThereIsASecondBranch() {
        BranchWindow window;
        QVERIFY(!window.panel.isVisible() && !window.offer);
        window.drawBlock(5);
        QVERIFY(window.panel.isVisible());
        QCOMPARE(window.offer->text, "This edit starts “Branch 2”. The later edits stay in “Branch 1”.");
        window.document().undoStack().undo();
        QVERIFY(!window.panel.isVisible() && !window.offer);
    }

    void noticeCarriesTheEditsOverEvenAfterMoreWork() {
        BranchWindow window;
        window.drawBlock(5);
        window.drawBlock(15);
        QVERIFY(window.shows(15, {5, 15}));
        Offer{window.offer.value()}.accept();
        QVERIFY(window.shows(15, {5, 10, 15}));
        window.document().undoStack().undo();
        QVERIFY(window.shows(15, {5, 15}));
    }

    void switchRenameAndDeleteAreUndoSteps() {
        BranchWindow window;
        window.drawBlock(5);
        window.goTo(30);
        RowList& list = window.panel.branches();
        const QAbstractItemModelTester tester{list.model()};
        const ProjectState before = window.document().state();
        window.document().markSaved(before.project);

        window.click(list, 0, RowModel::NameColumn);
        QVERIFY(window.shows(30, {10}));
        QVERIFY(window.document().isModified());
        QVERIFY(list.model()->setData(list.model()->index(1, RowModel::NameColumn), "<b>early</b> & %1"));
        window.click(list, 0, buttonOf(BranchModel::Delete));
        QVERIFY(window.shows(30, {5}));
        QCOMPARE(textAt(list, 0), "<b>early</b> & %1");
        QVERIFY(!window.panel.isVisible());

        for (int count = 0; count < 3; ++count) {
            window.document().undoStack().undo();
        }
        QVERIFY(window.document().state() == before);
        QVERIFY(!window.document().isModified());
    }

    void renamingByMouseLeavesTheKeyboardWithTheBoard() {
        BranchWindow window;
        window.drawBlock(5);
        QCoreApplication::processEvents();
        const QWidget* board = QApplication::focusWidget();
        RowList& list = window.panel.branches();
        window.click(list, 1, RowModel::NameColumn);
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.currentIndex()).center());
        QTest::keyClicks(QApplication::focusWidget(), "mine");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(textAt(list, 1), "mine");
        QTRY_COMPARE(QApplication::focusWidget(), board);
    }

    void deletingSaysSoAndOffersToRestore() {
        BranchWindow window;
        window.drawBlock(5);
        const Project before = window.document().project();
        window.click(window.panel.branches(), 1, buttonOf(BranchModel::Delete));
        QVERIFY(window.shows(5, {}));
        QCOMPARE(window.offer.value().text, "“Branch 2” is deleted.");
        Offer{*window.offer}.accept();
        QVERIFY(window.shows(5, {5}) && window.document().project() == before);
    }

    void editsAreListedMovedAndRemoved() {
        BranchWindow window;
        window.drawBlock(5);
        window.drawBlock(15);
        RowList& list = window.panel.edits();
        const QAbstractItemModelTester tester{list.model()};
        QCOMPARE(textAt(list, 0), "4 drawn");
        QCOMPARE(textAt(list, 1, RowModel::RemarkColumn), "at 15");
        {
            DialogScript script;
            script.then([](QDialog& dialog) {
                QTest::keyClicks(dialog.focusWidget(), "+20");
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            });
            window.click(list, 0, buttonOf(EditModel::Move));
        }
        QVERIFY(window.shows(15, {15}));
        window.click(list, 1, RowModel::NameColumn);
        QVERIFY(window.shows(25, {5, 15}));
        window.click(list, 0, buttonOf(EditModel::Remove));
        QVERIFY(window.shows(25, {5}));
        window.document().undoStack().undo();
        QVERIFY(window.shows(25, {5, 15}));
    }

    void comparesCellsAtTheCursorAndDrawsBothCurves() {
        BranchWindow window;
        window.drawBlock(5);
        window.goTo(40);
        window.goTo(7);
        const Comparison& comparison = window.controller().comparison();
        RowList& list = window.panel.branches();
        window.click(list, 0, buttonOf(BranchModel::Compare));
        QTRY_VERIFY_WITH_TIMEOUT(comparison.differences() == blockAt(5), patience);
        QVERIFY(textAt(list, 0, RowModel::RemarkColumn).startsWith("4 cell"));

        const ChartSource& source = *window.findChild<ChartSource*>();
        const auto content = [&] { return source.content({{}, Generation{40}}, {}); };
        QTRY_COMPARE_WITH_TIMEOUT(content().compared.at(0).size(), std::size_t{41}, patience);
        QCOMPARE(content().comparedName, "Branch 1");
        const ChartContent drawn = content();
        for (const Span& span : drawn.compared.at(0)) {
            QVERIFY(span.population == Extremes<Population>::of(span.first < Generation{10} ? 5 : 9));
        }

        window.goTo(12);
        QTRY_VERIFY_WITH_TIMEOUT(comparison.differences() == overlaid(blockAt(5), blockAt(10)), patience);
        window.click(list, 0, RowModel::NameColumn);
        QVERIFY(window.shows(12, {10}));
        QVERIFY(comparison.other()->number == BranchNumber{2});
        window.click(list, 1, buttonOf(BranchModel::Delete));
        QVERIFY(!comparison.other() && !comparison.differences());
    }

    void canceledSwitchChangesNothing() {
        TestWindow window;
        const Generation far{1'000'000'000'000};
        const World dish{boardOf(gliderPicture), {}, Grid::torus(40, 40), {0.5, Seed{1}}, {}};
        const Project project =
            Project{Pattern{dish}}.withBookmarks({{far, "far"}}).withEdit(Generation{1}, {.drawn = boardOf("R")});
        const ProjectState before{project, project.timeline().worldWith({}, far), {}};
        SimulationController& controller = window.workspace().open(before).controller();
        controller.changeProject("Switch", project.switchedTo(BranchNumber{1}));
        QVERIFY(controller.destination() == far);
        controller.stop();
        controller.step();
        QVERIFY(QTest::qWaitFor([&] { return controller.isIdle(); }, patience));
        QVERIFY(window.document().project() == project);
        QVERIFY(window.document().world() == referenceStep(before.shown));
    }

    void freshStartLeavesWorkInItsOwnTab() {
        BranchWindow window;
        const Document& design = window.document();
        const ProjectState before = design.state();
        const std::size_t tabs = window.workspace().tabs().size();
        for (const std::string_view soup : {"RG", "GB"}) {
            window.workspace().startAfresh("Randomize", boardOf(soup));
            QCOMPARE(window.workspace().tabs().size(), tabs + 1);
            QVERIFY(window.document().world() == World{}.withBoard(boardOf(soup)));
        }
        QVERIFY(design.state() == before);
        window.document().edit("Pencil", boardOf("OOO"));
        window.workspace().startAfresh("Randomize", boardOf("RG"));
        QCOMPARE(window.workspace().tabs().size(), tabs + 2);
    }

    void clearPausesAtTheStartAndNeverEmptiesAFile() {
        TestWindow window;
        Tab& sketch = window.workspace().open(Pattern{gliderWorld()});
        sketch.controller().play();
        QTRY_VERIFY_WITH_TIMEOUT(sketch.document().world().generation > Generation{}, patience);
        window.workspace().clear("Clear");
        QVERIFY(sketch.controller().isIdle() && sketch.document().world() == World{});

        sketch.document().undoStack().undo();
        sketch.document().setPath(window.path("R.rle"));
        window.workspace().clear("Clear");
        QVERIFY(window.document().isBlank());
        QVERIFY(sketch.document().timeline().start() == gliderWorld());
    }
};

CHROMALIFE_TEST(BranchTest, QApplication)
#include "BranchTest.moc"
