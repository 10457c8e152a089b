#include "core/project/ProjectState.h"

#include "core/history/Replayer.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr BranchNumber firstBranch{1};
constexpr BranchNumber secondBranch{2};

Change blockAt(Coordinate x) {
    return {.drawn = boardOf("OO/OO", {x, 0})};
}

/// A block at x = 0 from the start, and one more at x = 10 and x = 20 from those generations on.
Project threeBlocks() {
    return Project{}
        .withEdit(Generation{0}, blockAt(0))
        .withEdit(Generation{10}, blockAt(10))
        .withEdit(Generation{20}, blockAt(20));
}

std::vector<Coordinate> blocksInTheEnd(const Project& project) {
    const Board board = Replayer{}.worldAt(project.timeline(), Generation{50})->board;
    std::vector<Coordinate> found;
    for (Coordinate x = 0; x < 50; x += 5) {
        if (board.contains({x, 0})) {
            found.push_back(x);
        }
    }
    return found;
}

using Places = std::vector<Coordinate>;

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editWithNothingAfterItStartsNoBranch() {
        const Project project =
            threeBlocks().withBookmarks({{Generation{20}, "here"}}).withEdit(Generation{20}, blockAt(30));
        QCOMPARE(project.branches().size(), std::size_t{1});
        QCOMPARE(blocksInTheEnd(project), (Places{0, 10, 20, 30}));
    }

    void editInThePastKeepsTheOldFutureAsABranch() {
        const Project project = threeBlocks().withEdit(Generation{15}, blockAt(15));
        QVERIFY(*project.find(firstBranch) == threeBlocks().branch());
        QVERIFY(project.branch().number == secondBranch);
        QCOMPARE(blocksInTheEnd(project), (Places{0, 10, 15}));
        QCOMPARE(project.timeline().edits()[1], project.find(firstBranch)->timeline.edits()[1]);
        QCOMPARE(project.withEdit(Generation{15}, blockAt(40)).branches().size(), std::size_t{2});
    }

    void laterBookmarksKeepTheirBranchToo() {
        const Branch::Bookmarks both{{Generation{5}, "early"}, {Generation{40}, "late"}};
        const Project project = threeBlocks().withBookmarks(both).withEdit(Generation{30}, blockAt(30));
        QVERIFY(project.find(firstBranch)->bookmarks == both);
        QVERIFY((project.branch().bookmarks == Branch::Bookmarks{{Generation{5}, "early"}}));
        QVERIFY(project.withEditsCarriedOver(firstBranch, Generation{30}).branch().bookmarks == both);
    }

    void carriedEditsJoinThoseMadeSince() {
        const Project branched =
            threeBlocks().withEdit(Generation{5}, blockAt(5)).withEdit(Generation{15}, blockAt(15));
        const Project carried = branched.withEditsCarriedOver(firstBranch, Generation{5});
        QCOMPARE(blocksInTheEnd(carried), (Places{0, 5, 10, 15, 20}));
        QCOMPARE(blocksInTheEnd(carried.switchedTo(firstBranch)), (Places{0, 10, 20}));
        QVERIFY(carried.withEditsCarriedOver(firstBranch, Generation{5}) == carried);
    }

    void carriedEditKeepsToTheNewGrid() {
        const Project carried = threeBlocks()
                                    .withEdit(Generation{5}, {.grid = Grid::bounded(30, 30)})
                                    .withEditsCarriedOver(firstBranch, Generation{5});
        QCOMPARE(blocksInTheEnd(carried), (Places{0, 10}));
    }

    void aBranchAlwaysRemains() {
        const Project two = threeBlocks().withEdit(Generation{5}, blockAt(5));
        QVERIFY(two.withoutBranch(secondBranch) == threeBlocks());
        const Project one = two.switchedTo(firstBranch).withoutBranch(firstBranch);
        QCOMPARE(blocksInTheEnd(one), (Places{0, 5}));
        QVERIFY(one.withoutBranch(secondBranch) == one);
    }

    void isMadeOnlyOfBranchesThatFitTogether() {
        const Branch second{secondBranch};
        QVERIFY(Project::of({second, Branch{}}, firstBranch) == Project{}.withBranch(second));
        QVERIFY(!Project::of({}, firstBranch));
        QVERIFY(!Project::of({second}, firstBranch));
        QVERIFY(!Project::of({second, second}, secondBranch));
        QVERIFY(!Project::of({second, Branch{BranchNumber{0}}}, secondBranch));
    }

    void listsTheRulesOfAllBranches() {
        const Rule highLife = parseRule("B36/S23")->rule;
        const Project project =
            threeBlocks().withEdit(Generation{25}, {.rule = highLife}).withEdit(Generation{1}, blockAt(5));
        QVERIFY((project.rules() == std::vector{Rule{}, highLife}));
    }

    void oneRevisionChangesCellsSelectionAndLabels() {
        const ProjectState before = ProjectState::of({World{.grid = Grid::bounded(4, 4)}});
        const Selection selection{boardOf("OO")};
        const Labels labels{{{1, 0}, "Input"}};
        const ProjectState after = before.revised({before.shown.withBoard(boardOf("RGB")), selection, labels});
        QCOMPARE(after.shown.board, boardOf("RG"));
        QVERIFY(after.project.timeline().start() == after.shown);
        QVERIFY(after.selection == selection && after.project.labels() == labels);
        QVERIFY(after.revised({.world = after.shown}) == after);
    }

    void restartKeepsOnlyTheRules() {
        const World shown{boardOf("OOO"), parseRule("B36/S23")->rule, Grid::torus(4, 4), {0.5, Seed{2}}, Generation{9}};
        const ProjectState fresh = ProjectState::of({shown, {"Mine"}, {{{}, "Input"}}}).restarted(boardOf("RGB"));
        QVERIFY(fresh == ProjectState::of({World{boardOf("RG"), shown.rule, shown.grid, shown.mutation, {}}}));
    }
};

CHROMALIFE_TEST(ProjectTest, QCoreApplication)
#include "ProjectTest.moc"
