#include "core/rules/RuleTable.h"

#include "core/engine/Engine.h"
#include "core/rules/NextCell.h"
#include "core/rules/tables/Diagram.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

#include <cmath>
#include <map>
#include <numeric>

using namespace chromalife;
using namespace chromalife::test;

namespace {

/// The transitions start on line 6.
std::string tableText(const std::string& neighborhood, const std::string& symmetry, const std::string& transitions,
                      int stateCount = 4) {
    return "@RULE Test\n@TABLE\nn_states:" + std::to_string(stateCount) + "\nneighborhood:" + neighborhood +
           "\nsymmetries:" + symmetry + '\n' + transitions;
}

std::string crossTable(const std::string& transitions, const std::string& symmetry = "none") {
    return tableText("vonNeumann", symmetry, transitions);
}

/// Two states, and a cell takes that of its northern neighbor. The nodes start on line 6.
std::string treeText(const std::string& root = "5 6 7", int nodeCount = 9) {
    return "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=" + std::to_string(nodeCount) +
           "\n1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n" + root + '\n';
}

int middleAfter(std::string_view picture, const std::string& text) {
    return numberOf(nextCell({statesOf(picture), readRuleTable(text).value(), {}, {}, {}}, {1, 1}).state());
}

/// How many arrangements of three states among the neighbors make the middle cell 2.
int matchCount(const std::string& text) {
    const RuleTree tree = readRuleTable(text).value().ruleTable()->tree();
    const auto arrangements = static_cast<int>(std::lround(std::pow(3, tree.inputs.size() - 1)));
    int count = 0;
    for (int arrangement = 0; arrangement < arrangements; ++arrangement) {
        StateBlock block{};
        int digits = arrangement;
        for (std::size_t index = 1; index < tree.inputs.size(); ++index, digits /= 3) {
            block[blockIndex(tree.inputs[index])] = stateNumbered(digits % 3);
        }
        count += numberOf(tree.next(block)) == 2 ? 1 : 0;
    }
    return count;
}

TableFinder finderOf(std::multimap<std::string, std::string, std::less<>> files) {
    return [files = std::move(files)](std::string_view name) {
        std::vector<std::string> texts;
        for (auto [file, end] = files.equal_range(name); file != end; ++file) {
            texts.push_back(file->second);
        }
        return texts;
    };
}

std::string statesUpTo(int last) {
    std::string list = "{0";
    for (int state = 1; state <= last; ++state) {
        list += ',' + std::to_string(state);
    }
    return list + "}\n";
}

} // namespace

class RuleTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstMatchWinsAndNoneChangesNothing() {
        const std::string text = crossTable("var a={1,2}\n0,1,0,0,0,2 # north\n0,a,0,0,0,3\n000101 packed\n");
        QCOMPARE(middleAfter(".A", text), 2);
        QCOMPARE(middleAfter(".B", text), 3);
        QCOMPARE(middleAfter("//.A", text), 1);
        QCOMPARE(middleAfter(".A/.C", text), 3);
    }

    void aVariableThatComesTwiceIsBound() {
        const std::string text = crossTable("var a={1,2}\nvar b=a\n0,a,a,0,0,a\n0,a,0,b,0,3\nvar a={3}\n1,0,0,0,0,a\n");
        QCOMPARE(middleAfter(".B/..B", text), 2);
        QCOMPARE(middleAfter(".B/..A", text), 0);
        QCOMPARE(middleAfter(".B//.A", text), 3);
        QCOMPARE(middleAfter("/.A", text), 3);
    }

    void bindingsComeBeforeSymmetriesAndInTheirListedOrder() {
        QCOMPARE(middleAfter(".A//.B", crossTable("var a={2,1}\nvar b=a\n0,a,0,b,0,a\n", "rotate4")), 2);
        QCOMPARE(middleAfter(".A//.B", crossTable("var a={1,2}\nvar b=a\n0,a,0,b,0,a\n", "rotate4")), 1);
        // a turns faster than b, so a=2, b=1 comes before a=1, b=2.
        QCOMPARE(middleAfter(".A/B.A/.B", crossTable("var b={1,2}\nvar a=b\n0,b,b,a,a,b\n", "rotate4")), 1);
        QCOMPARE(middleAfter(".A/B.A/.B", crossTable("var b={1,2}\nvar a=b\n0,b,b,a,a,a\n", "rotate4")), 2);
    }

    void eachSymmetryAddsItsArrangements() {
        const std::map<std::string, std::string> lines{{"Moore", "0,1,2,0,0,0,0,0,0,2"},
                                                       {"hexagonal", "0,1,2,0,0,0,0,2"},
                                                       {"vonNeumann", "0,1,2,0,0,2"},
                                                       {"oneDimensional", "0,1,2,2"}};
        for (const auto& [neighborhood, symmetry, count] :
             std::initializer_list<std::tuple<const char*, const char*, int>>{{"Moore", "none", 1},
                                                                              {"Moore", "reflect_horizontal", 2},
                                                                              {"Moore", "rotate4", 4},
                                                                              {"Moore", "rotate4reflect", 8},
                                                                              {"Moore", "rotate8", 8},
                                                                              {"Moore", "rotate8reflect", 16},
                                                                              {"Moore", "permute", 56},
                                                                              {"hexagonal", "rotate2", 2},
                                                                              {"hexagonal", "rotate3", 3},
                                                                              {"hexagonal", "rotate6", 6},
                                                                              {"hexagonal", "rotate6reflect", 12},
                                                                              {"hexagonal", "permute", 30},
                                                                              {"vonNeumann", "rotate4reflect", 8},
                                                                              {"oneDimensional", "reflect", 2}}) {
            QVERIFY2(matchCount(tableText(neighborhood, symmetry, lines.at(neighborhood), 3)) == count, symmetry);
        }
        QCOMPARE(middleAfter(".A/B", crossTable("0,1,2,0,0,3", "reflect_horizontal")), 3);
    }

    void readsATreeIfItComesFirst() {
        QCOMPARE(middleAfter(".A", treeText() + "@TABLE\nnonsense"), 1);
        QCOMPARE(middleAfter("A.A/AAA/AAA", treeText()), 0);
    }

    void takesAnyLineEndsAndAByteOrderMark() {
        for (const char* end : {"\r\n", "\r"}) {
            const QString text =
                QString::fromStdString(crossTable("0,1,0,0,0,2\n")).replace(u'\n', QLatin1StringView{end});
            QCOMPARE(middleAfter(".A", "\xef\xbb\xbf" + text.toStdString()), 2);
            QCOMPARE(readRuleTable(text.toStdString() + "0,1").error().line, 7);
        }
    }

    void aBrokenTableGetsItsLineAndCause() {
        using enum ErrorKind;
        for (const auto& [text, kind, line, detail] :
             std::initializer_list<std::tuple<std::string, ErrorKind, int, const char*>>{
                 {"@RULE Test\n@COLORS\n", TableWithoutTransitions, 0, ""},
                 {"@RULE Test\n@TABLE\nn_states:2\n0,0,0,0\n", MissingTableSetting, 4, "neighborhood"},
                 {tableText("Moore", "none", "", 257), BadTableSetting, 3, "n_states:257"},
                 {tableText("Margolus", "none", ""), BadTableSetting, 4, "neighborhood:Margolus"},
                 {crossTable("", "rotate8"), BadTableSymmetry, 5, "rotate8"},
                 {crossTable("var a\n"), BadTableVariable, 6, "var a"},
                 {crossTable("var a={1,4}\n"), BadTableEntry, 6, "4"},
                 {crossTable("var a={1}\n\n0,A,0,0,0,1\n"), BadTableEntry, 8, "A"},
                 {crossTable("0,1,0,1\n"), BadTransitionLength, 6, "4/6"},
                 {crossTable("0,1,0,0,0,0,1\n"), BadTransitionLength, 6, "7/6"},
                 {crossTable("var a={1,2}\n0,1,0,0,0,a\n"), UnboundTableOutput, 7, "a"},
                 {crossTable("var a={1,0}\n0,1,0,0,0,1\n0,a,0,0,0,1\n"), TableFillsEmptySpace, 8, ""},
                 {treeText("5 7 6"), TableFillsEmptySpace, 7, ""},
                 {crossTable("var a={0,1\n"), BadTableVariable, 6, "var a={0,1"},
                 {treeText("5 6 8"), BadTreeNode, 14, "5 6 8"},
                 {treeText("5 6 5"), BadTreeNode, 14, "5 6 5"},
                 {treeText("4 4 5"), BadTreeSize, 14, ""},
                 {treeText("5 6 7", 10), BadTreeSize, 14, ""},
                 {treeText("5 6 7", 2'000'000'000), TableTooLarge, 5, ""},
             }) {
            const Result<Rule> rule = readRuleTable(text);
            QVERIFY2(!rule && rule.error() == (Error{kind, line, detail, "Test"}), text.c_str());
        }
        QVERIFY(readRuleTable("@TABLE\n").error().kind == TableWithoutName);
    }

    void permutesManyStatesWithoutSpellingThemOut() {
        std::string lines;
        for (const char name : std::string_view{"abcdefg"}) {
            lines += std::string{"var "} + name + '=' + statesUpTo(255);
        }
        QCOMPARE(middleAfter("BCD/E.F/GHZ", tableText("Moore", "permute", lines + "0,26,a,b,c,d,e,f,g,9", 256)), 9);
    }

    void takesManyStatesThatEncodeTwoDigits() {
        // State 1 + 15 * high + low. A cell takes its new high digit from the north and its low one from a neighbor.
        std::string text =
            "var any=" + statesUpTo(225) + "var a=any\nvar b=any\nvar c=any\nvar d=any\nvar e=any\nvar f=any\n";
        for (int low = 0; low < 15; ++low) {
            text += "var low" + std::to_string(low) + "={";
            for (int high = 0; high < 15; ++high) {
                text += std::to_string(1 + 15 * high + low) + (high < 14 ? "," : "}\n");
            }
        }
        for (int state = 0; state < 225; ++state) {
            const std::string start = "any,low" + std::to_string(state / 15);
            const std::string low = "low" + std::to_string(state % 15);
            const std::string end = std::to_string(state + 1) + '\n';
            text.append(start).append(",a,").append(low).append(",b,c,d,e,f,").append(end);
            text.append(start).append(",a,b,c,d,e,").append(low).append(",f,").append(end);
        }
        const std::string table = tableText("Moore", "none", text, 226);
        QCOMPARE(middleAfter(".Q/E.R", table), 18);
        const Rule rule = readRuleTable(table).value();
        QVERIFY(rule.ruleTable()->tree().hasUnchanged && !ruleOf("WireWorld").ruleTable()->tree().hasUnchanged);
        QCOMPARE(numberOf(nextCell({statesOf(".Q/.Z"), rule, {}, {}, {}}, {1, 1}).state()), 26);
        Random random{Seed{225}};
        const World soup = randomWorld(random, rule);
        QVERIFY(advanced(soup, 3) == referenceStep(soup, 3));
    }

    void refusesATableThatExplodes() {
        const std::string lines = "var a=" + statesUpTo(255) + "var b=a\nvar c=a\nvar d=a\n1,a,b,c,d,a,b,c,d,2\n";
        QVERIFY(readRuleTable(tableText("Moore", "permute", lines, 256)).error() ==
                (Error{ErrorKind::TableTooLarge, 10, "", "Test"}));
    }

    void aDiagramGivesUpAfterTooMuchWork() {
        Diagram::StateOrder order(256);
        std::iota(order.begin(), order.end(), 0);
        Diagram diagram{{order}};
        Diagram::States even;
        for (int state = 0; state < 256; state += 2) {
            even.set(state);
        }
        int nodes = 0;
        while (nodes < 100'000 && diagram.when(0, even, Diagram::outcome(1)) != Diagram::undecided) {
            ++nodes;
        }
        QVERIFY(nodes > 50'000 && diagram.isExhausted() && !diagram.tree(Diagram::undecided, {{0, 0}}));
    }

    void takesNamesAndColorsFromOtherFiles() {
        const TableFinder finder = finderOf({
            {"Worm-1", "@RULE Worm-1\n@COLORS\n0 0 0 200 100 0\n3 1 2 3 my own"},
            {"Worm-1", crossTable("0,1,0,0,0,2\n@COLORS\n1 9 9 9\n@ICONS\nXPM")},
            {"Worm-shared", "@RULE Worm-shared\n@COLORS\n1 7 7 7\n@NAMES\n2 <b>head</b> #2\n9 none"},
        });
        const Rule rule = parseRule("Worm-1", finder).value().rule;
        const Rule stored = readRuleTable(rule.ruleTable()->source()).value();
        QVERIFY(stored == rule);
        for (const Rule& each : {rule, stored}) {
            QCOMPARE(ruleText(each), "Worm-1");
            QCOMPARE(each.stateColor(stateNumbered(2)), Color(100, 50, 0));
            QCOMPARE(each.stateColor(stateNumbered(3)), Color(1, 2, 3));
            QCOMPARE(each.ruleTable()->styles()[2].name, "<b>head</b> #2");
        }
    }

    void aUsersTableComesAfterNotationsAndBeforeOurNames() {
        const TableFinder finder = finderOf({{"Life", treeText()}, {"Seeds", treeText()}, {"WireWorld", treeText()}});
        QVERIFY(parseRule("Life", finder)->rule == Rule{});
        QVERIFY(parseRule("Seeds", finder)->rule.family() == RuleFamily::Table);
        QVERIFY(parseRule("Seeds", finderOf({{"Seeds", "@RULE Seeds\n@COLORS\n"}}))->rule == ruleOf("B2/S"));
        QCOMPARE(parseRule("WireWorld", finder)->rule.stateCount(), 2);
        const Rule restyled =
            parseRule("WireWorld", finderOf({{"WireWorld", "@RULE WireWorld\n@COLORS\n3 0 0 255"}}))->rule;
        QVERIFY(restyled.ruleTable()->tree() == ruleOf("WireWorld").ruleTable()->tree());
        QCOMPARE(restyled.stateColor(stateNumbered(3)), blue);
        QVERIFY(ruleOf("WireWorld").ruleTable()->isBuiltIn() && !restyled.ruleTable()->isBuiltIn());
    }

    void aTableMayBeNamedLikeAMapRule() {
        for (const char* name : {"MapleLeaf", "MAPLELEAF", "MapOfLaVa", "MapleTwig"}) {
            QVERIFY2(parseRule(name, finderOf({{name, treeText()}}))->rule.family() == RuleFamily::Table, name);
        }
    }

    void neverAsksForAPath() {
        const TableFinder finder = finderOf({{"../Test", treeText()}, {"a\\b", treeText()}});
        QVERIFY(!parseRule("../Test", finder) && !parseRule("a\\b", finder));
    }

    void wireWorldFollowsItsDefinition() {
        const Rule rule = ruleOf("WireWorld");
        QVERIFY(holds(500, [&](Random& random) {
            StateBlock block{};
            std::ranges::generate(block, [&] { return stateNumbered(static_cast<int>(random.below(4))); });
            const auto heads = std::ranges::count(block, CellState::Alive);
            const std::array next{0, 2, 3, heads == 1 || heads == 2 ? 1 : 3};
            RC_ASSERT(numberOf(nextState(rule, block)) == next[numberOf(block[4])]);
        }));
    }

    void theAntTurnsRightOnEmptyCellsAndLeftOnPaint() {
        World world = worldOf(statesOf("B"), "Langtons-Ant");
        Board painted;
        Point ant;
        int heading = 0;
        for (int step = 0; step < 300; ++step) {
            const bool isOnPaint = painted.contains(ant);
            QCOMPARE(world.board, painted.with(ant, Cell{stateNumbered((isOnPaint ? 6 : 2) + heading)}));
            heading = (heading + (isOnPaint ? 3 : 1)) % 4;
            painted = painted.with(ant, isOnPaint ? Color::dead() : Color::white());
            ant = ant + std::array<Point, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[heading];
            world = referenceStep(world);
        }
    }
};

CHROMALIFE_TEST(RuleTableTest, QCoreApplication)
#include "RuleTableTest.moc"
