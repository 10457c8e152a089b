#include "app/document/Document.h"
#include "app/common/text/Numbers.h"
#include "core/engine/Engine.h"
#include "tests/support/Boards.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QSignalSpy>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Pattern glider() {
    return {{boardOf(gliderPicture)}};
}

void run(Document& document, Steps steps) {
    document.moveCursor(advanced(document.world(), steps));
}

void paint(Document& document, Point cell) {
    document.edit("Paint", document.world().board.with(cell, red));
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runningIsNoEditAndKeepsRedo() {
        Document document{glider()};
        paint(document, {9, 9});
        document.undoStack().undo();
        run(document, 8);
        QVERIFY(!document.isModified());
        QVERIFY(document.undoStack().canRedo());
        document.undoStack().redo();
        QCOMPARE(document.world().generation, Generation{0});
        QVERIFY(document.isModified());
    }

    void anEditInThePastStartsABranchUntilUndone() {
        Document document{glider()};
        run(document, 10);
        paint(document, {20, 20});
        const Timeline withFuture = document.timeline();
        document.moveCursor(advanced(withFuture.start(), 4));
        paint(document, {30, 30});
        QCOMPARE(document.timeline().lastEdit()->generation, Generation{4});
        QVERIFY(document.project().branches().front().timeline == withFuture);
        run(document, 50);
        document.undoStack().undo();
        QCOMPARE(document.project().branches().size(), std::size_t{1});
        QVERIFY(document.timeline() == withFuture);
        QVERIFY(document.world() == advanced(withFuture.start(), 4));
    }

    void aGestureThatChangesNothingIsNoStep() {
        Document document{glider()};
        document.showDraft(Board{});
        QVERIFY(document.model().displayed().isEmpty());
        document.edit("Paint", document.world().board);
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(!document.isInGesture());
        QCOMPARE(document.model().displayed(), boardOf(gliderPicture));
    }

    void selectingIsAStepButNoModification() {
        Document document{glider()};
        document.select("Select", {Board::filled({0, 0, 2, 2})});
        QVERIFY(!document.isModified());
        document.undoStack().undo();
        QVERIFY(document.selection().isEmpty());
    }

    void bookmarksAndLabelsAreModifications() {
        Document document{glider()};
        const QSignalSpy labelChanges{&document, &Document::labelsChanged};
        document.setProject("Add Bookmark", document.project().withBookmarks({{Generation{4}, "here"}}));
        QVERIFY(document.isModified());
        document.markSaved(document.project());
        document.revise("Add Label", {.labels = Labels{{{1, 2}, "Input"}}});
        QVERIFY(document.isModified());
        document.undoStack().setIndex(0);
        QVERIFY(document.project() == Project{glider()});
        QCOMPARE(labelChanges.size(), 2);
    }

    void cellsBeyondTheGridAreDroppedAndComeBackWithUndo() {
        Document document{Pattern{{boardOf("RGB")}}};
        World smaller = document.world();
        smaller.grid = Grid::bounded(4, 4);
        document.select("Select", {Board::filled({0, 0, 2, 0})});
        document.editWorld("Resize", smaller);
        QVERIFY(document.selection().isEmpty());
        QCOMPARE(pictureOf(document.world().board), "RG");
        document.undoStack().undo();
        QCOMPARE(pictureOf(document.world().board), "RGB");
    }

    void statesThatANewRuleLacksComeBackWithUndo() {
        const World marked = worldOf(statesOf("ABCF"), "LifeHistory");
        Document document{Pattern{marked}};
        World plain = marked;
        plain.rule = {};
        document.editWorld("Change Rule", plain);
        QCOMPARE(document.world().board, statesOf("A.A"));
        document.undoStack().undo();
        QVERIFY(document.world() == marked);
    }

    void restartingBeginsAtGenerationZero() {
        Document document{glider()};
        run(document, 7);
        document.restart("Clear", {});
        QCOMPARE(document.world().generation, Generation{0});
        document.undoStack().undo();
        QCOMPARE(document.world().generation, Generation{7});
    }

    void undoingBackToTheSavedEditIsUnmodified() {
        Document document{glider()};
        paint(document, {9, 9});
        document.markSaved(document.project());
        paint(document, {10, 9});
        document.undoStack().undo();
        QVERIFY(!document.isModified());
        document.undoStack().undo();
        QVERIFY(document.isModified());
    }

    void trimmingDropsTheOldestStepsAndLeavesTheBoardAlone() {
        Document document;
        for (int x = 0; x < 6; ++x) {
            paint(document, {x, 0});
        }
        document.undoStack().undo();
        const QSignalSpy changes{&document.model(), &BoardModel::changed};
        QCOMPARE(document.trimUndo(0), 4);
        QCOMPARE(changes.count(), 0);
        document.undoStack().undo();
        QCOMPARE(pictureOf(document.world().board), "RRRR");
        QVERIFY(!document.undoStack().canUndo());
        document.undoStack().setIndex(2);
        QCOMPARE(pictureOf(document.world().board), "RRRRRR");
    }

    void aCaptionLastsOnlyAsLongAsTheName() {
        Document document{Pattern{{}, {"Glider"}}};
        document.setCaption("Gleiter");
        QCOMPARE(document.title(), "Gleiter");
        QVERIFY(document.description().name == "Glider" && !document.isModified());
        document.editWorld("Rename", document.world(), Description{"Mine"});
        QCOMPARE(document.title(), "Mine");
    }

    void countsBeyond64BitsAreGroupedToo() {
        QLocale::setDefault(QLocale{QLocale::German});
        QCOMPARE(localized(Population{1} << 70), "1.180.591.620.717.411.303.424");
        QCOMPARE(localized(Population{10'000'000'000'000'000'000U} * 100 + 7), "1.000.000.000.000.000.000.007");
    }
};

CHROMALIFE_TEST(DocumentTest, QCoreApplication)
#include "DocumentTest.moc"
