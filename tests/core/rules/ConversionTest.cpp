#include "core/rules/Conversion.h"

#include "core/board/States.h"
#include "core/rules/Marks.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Worlds.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

class ConversionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsWhatItCan() {
        for (const auto& [from, cells, to, kept] : std::initializer_list<std::array<const char*, 4>>{
                 {"LifeHistory", "ABCDEFA", "Life", "A.A.A.A"},
                 {"LifeHistory", "ABCDEF", "B36/S23Super", "ABCDEF"},
                 {"LifeSuper", "FGHIJNY", "LifeHistory", "FCDABDA"},
                 {"LifeHistory", "ABCF", "LifeInvestigator", "A.AC"},
                 {"LifeInvestigator", "CDEA", "LifeHistory", "FA.A"},
                 {"LifeHistory", "ABC", "WireWorld", "A.A"},
                 {"LifeHistory", "ABC", "/2/9", "A.A"},
                 {"/2/5", "ABCDA", "R2,C3,S,B4", "AB..A"},
                 {"/2/5", "ABA", "LifeHistory", "A.A"},
                 {"/2/3", "AB", "WireWorld", "AB"},
                 {"WireWorld", "ABC", "Life", "AAA"},
                 {"Langtons-Ant", "AIC", "WireWorld", "A.C"},
             }) {
            QCOMPARE(converted(statesOf(cells), ruleOf(from), ruleOf(to)).board, statesOf(kept));
        }
    }

    void saysWhatChanges() {
        const Board board = statesOf("ABBC").with({0, 0}, red);
        const Conversion plain = converted(board, ruleOf("LifeHistory"), Rule{});
        QVERIFY(plain.changes == (std::vector<StateChange>{{marks::trail, CellState::Dead, 2},
                                                           {marks::markedAlive, CellState::Alive, 1}}));
        QVERIFY(!plain.losesColors);
        QCOMPARE(plain.board.at({0, 0}), red);
        QVERIFY(converted(boardOf("R"), Rule{}, ruleOf("B0/S")).losesColors);
        QVERIFY(converted(boardOf("O"), Rule{}, ruleOf("WireWorld")).isLossless());
    }

    void aConvertedBoardFitsItsRule() {
        QVERIFY(holds(200, [](Random& random) {
            const Rule from = anyRandomRule(random);
            const Rule to = anyRandomRule(random);
            const Board board = randomStates(random, from, {-8, -8, 8, 8}, 0.5, static_cast<int>(random.below(3)));
            const Conversion conversion = converted(board, from, to);
            conversion.board.visitCells([&](Point /*place*/, Cell cell) {
                RC_ASSERT(to.hasState(cell.state()) && cell == to.cell(cell.state(), cell.color()));
            });
            RC_ASSERT(conversion.isLossless() == (conversion.board == board));
            RC_ASSERT(converted(board, from, from).board == board);
        }));
    }

    void historyRunsAsItsBase() {
        QVERIFY(holds(20, [](Random& random) {
            World plain = randomWorld(random, randomRule(random, RuleFamily::LifeLike));
            plain.mutation = {};
            const World start = withRule(plain, withHistoryToggled(plain.rule).value(), plain.grid);
            const World later = referenceStep(start, 4);
            RC_ASSERT(withRule(later, withHistoryToggled(later.rule).value(), later.grid) == referenceStep(plain, 4));
        }));
        QVERIFY(!withHistoryToggled(ruleOf("B0/S")) && !withHistoryToggled(ruleOf("/2/3")));
    }

    void marksOnlyTheSelection() {
        const Board selection = Board::filled({1, 0, 7, 0});
        QCOMPARE(marked(statesOf("AAB.F"), selection), statesOf("ACB.F"));
        QCOMPARE(unmarked(statesOf("CCDEBFGHC"), selection), statesOf("CA.ABFA.C"));
        QCOMPARE(withoutTrails(statesOf("ABCDJLN")), statesOf("A.CD..N"));
        QCOMPARE(withoutMarks(statesOf("ABCDEFY"), ruleOf("LifeSuper")), statesOf("A.A.AFA"));
    }

    void countsLiveCellsOnlyUnderMarks() {
        QVERIFY(populationOf(statesOf("ABBC"), ruleOf("LifeHistory")) == 2);
        QVERIFY(populationOf(statesOf("ABBC"), ruleOf("LifeInvestigator")) == 3);
        QVERIFY(populationOf(statesOf("ABBC"), ruleOf("/2/4")) == 4);
        QCOMPARE(liveCells(statesOf("ABBC"), ruleOf("/2/4")), statesOf("A"));
    }

    void costsByTheDifferentNodes() {
        const Board huge = tiledWith(statesOf("ABBC"), 40);
        const Population copies = Population{1} << 80;
        QVERIFY(stateCounts(huge) == (std::vector<Population>{0, copies, 2 * copies, copies}));
        QVERIFY(cellsInState(huge, marks::trail).population() == 2 * copies);
        QVERIFY(withEachCell(huge, [](Cell cell) { return cell; }).root() == huge.root());
    }
};

CHROMALIFE_TEST(ConversionTest, QCoreApplication)
#include "ConversionTest.moc"
