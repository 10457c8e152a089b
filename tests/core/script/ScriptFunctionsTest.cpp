#include "core/library/Library.h"
#include "tests/core/script/ScriptRig.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr auto luaHelpers = R"(
    function glider() g.putcells(g.parse("bo$2bo$3o!")) end
    function all() return g.getcells(g.getrect()) end
    function text(v) return type(v) == "table" and "{" .. table.concat(v, ",") .. "}" or tostring(v) end
    function say(...) local t = table.pack(...) for i = 1, t.n do t[i] = text(t[i]) end print(table.concat(t, " ")) end
)";

void addLuaColumns() {
    QTest::addColumn<QByteArray>("code");
    QTest::addColumn<QString>("expected");
}

void addLuaRow(const char* code, const char* expected) {
    QTest::newRow(code) << QByteArray{code} << QString::fromUtf8(expected);
}

void compareLuaRow() {
    QFETCH(QByteArray, code);
    QFETCH(QString, expected);
    QCOMPARE(ScriptRig{}.run(luaHelpers + code.toStdString()), expected);
}

} // namespace

class ScriptFunctionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The values are those that Golly 3.3 gives.
    void functionsAnswerAsGollysDo_data() {
        addLuaColumns();
        const auto row = addLuaRow;
        row("say(g.parse('2A!'), g.parse('3o!', 1, 2), g.parse('*.*\\n.*'), g.parse('pA.yO!'))",
            "{0,0,1,1,0,1,0} {1,2,2,2,3,2} {0,0,2,0,1,1} {0,0,25,2,0,255,0}");
        row("say(g.join({1,2}, {1,2}), g.join({1,2}, {0}), g.join({}, {0}), g.join({1,2,3}, {4,5,6}))",
            "{1,2,1,2} {1,2,1} {} {1,2,3,4,5,6,0}");
        row("say(g.transform({1,2,3}, 3, 4, 0, -1, 1, 0), g.evolve(g.parse('3o!'), 1))", "{1,5,3} {1,-1,1,0,1,1}");
        row("g.setcell(2.0, '4', 1) say(g.getrect(), (pcall(g.setcell, 2.5, 0, 1)), (pcall(g.setcell, 0, 0, 2)))",
            "{2,4,1,1} false false");
        row("glider() g.run(4) say(all(), g.hash(g.getrect()), type(g.getpop()), g.getgen() & 5, ~g.getpop())",
            "{2,1,3,2,1,3,2,3,3,3} -1009722861 string 4 -6");
        row("say((pcall(g.select, {0.5, 0, 3, 3})), (pcall(g.select, {1.0, '2', 3, 3})))", "false true");
        row("math.randomseed(g.millisecs()) g.run(5) say(g.getgen())", "0");
        row("glider() g.setgen('2,000') g.setgen('-1') say(g.getgen(','))", "1,999");
        row("glider() g.setgen(12) g.setgen('+3') g.run(2) g.reset() say(g.getgen())", "15");
        row("glider() g.run(4) g.setgen('0') g.run(4) g.reset() say(g.getgen(), g.getrect())", "0 {1,1,3,3}");
        row("glider() g.run(4) g.setcell(9, 9, 1) g.run(1) g.reset() say(g.getgen(), g.getrect())", "0 {0,0,3,3}");
        row("glider() g.setbase(3) g.setstep(2) g.step() say(g.getgen())", "9");
        row("g.setrule('23/36:T10,8') g.new('') say(g.getrule(), g.getwidth(), (pcall(g.setcell, 5, 0, 1)))",
            "B36/S23:T10,8 10 false");
        row("g.setrule('LifeHistory') glider() g.run(8) say(g.getpop(), g.hash(g.getrect()), g.numstates())",
            "15 -1559468805 7");
        row("g.setrule('B0/S8') glider() g.run(1) say(g.getpop()) g.run(1) say(g.getpop())", "22\n40");
        row("glider() g.putcells({1,0,5,5}, 0, 0, 1, 0, 0, 1, 'xor') say(all())", "{2,1,0,2,1,2,2,2,5,5}");
        row("glider() g.putcells({1,0,5,5}, 0, 0, 1, 0, 0, 1, 'not') say(all())", "{2,1,0,2,1,2,2,2}");
        row("glider() g.select({0,0,3,2}) g.rotate(0) say(g.getselrect(), all())", "{1,-1,2,3} {2,0,1,1,0,2,1,2,2,2}");
        row("glider() g.select({0,0,4,3}) g.flip(0) say(all())", "{2,0,1,1,1,2,2,2,3,2}");
        row("glider() g.select({0,0,2,9}) g.clear(1) g.shrink() say(all(), g.getselrect())", "{1,0,0,2,1,2} {0,0,2,3}");
        row("glider() g.select({-1,-1,5,5}) g.advance(0, 9) say(all(), g.getgen())", "{2,2,3,2,2,3,3,3} 0");
        row("glider() g.select({-1,-1,6,5}) g.cut() say(g.getclip()) g.paste(10, 10, 'or') say(g.getrect())",
            "6 5 {2,1,3,2,1,3,2,3,3,3}\n{11,11,3,3}");
        row("glider() g.setclipstr('x = 2, y = 3\\n2o!') g.paste(0, 0, 'and') say(all())", "{1,0,2,1,2,2}");
        row("g.setpos('1,000', '-2 000') g.setmag(9) say(g.getmag(), g.getpos(','))", "5 1,000 -2,000");
        row("f = g.getdir('temp') .. 'a.mc' g.putcells({5,7,6,8}) g.save(f, 'mc') g.new('') g.open(f) "
            "say(all(), g.load(f), g.getname())",
            "{5,7,6,8} {0,0,1,1} a.mc");
        row("glider() g.clone() g.setcell(9, 9, 1) g.dellayer() say(g.getpop())", "6");
        row("glider() g.duplicate() g.setcell(9, 9, 1) g.movelayer(1, 0) g.dellayer() say(g.getpop(), g.maxlayers())",
            "5 10");
        row("say(g.setoption('opacity', 0), g.getoption('opacity'), g.setcursor('Select'), g.getcursor())",
            "50 1 Draw Select");
        row("say(pcall(g.exit)) g.continue('') g.exit('bye') say('after')", "false GOLLY: ABORT SCRIPT\nbye");
    }
    void functionsAnswerAsGollysDo() { compareLuaRow(); }

    void ourFunctionsWork_data() {
        addLuaColumns();
        const auto row = addLuaRow;
        row("c.setcolor(0, 0, 200, 0, 0) c.setcolor(1, 0, 0, 100, 0) c.setcolor(2, 0, 10, 20, 90) g.run(1) "
            "say(c.getcolor(1, 1)) say(c.getcolor(0, 0))",
            "70 40 30\n0 0 0");
        row("c.setbrush(9, 8, 7) glider() c.setbrush() g.putcells(g.join(g.transform(all(), 10, 0), {20,0})) "
            "say(c.getcolor(11, 0)) say(c.getcolor(20, 0))",
            "9 8 7\n255 255 255");
        row("c.setcolor(0, 0, 1, 2, 3) a = all() a[3], a[4] = 1, 0 g.putcells(a, 5, 0) say(c.getcolor(5, 0))", "1 2 3");
        row("c.setmutation(0.25, 7) say(c.getmutation())", "0.25 7");
        row("glider() c.gotogen(4000000) say(g.getrect()) c.gotogen(8) say(g.getrect(), g.getgen())",
            "{1000000,1000000,3,3}\n{2,2,3,3} 8");
        row("c.addlabel(1, 2, 'a') c.addlabel(9, 9, 'b') say(c.removelabels({0,0,5,5}), c.getlabels()[1].text)", "1 b");
        row("glider() o = c.identify() say(o.kind, o.period, o.dx, o.apgcode)", "spaceship 4 1 xq4_153");
        row("o, at = c.census(g.parse('2o$o!')) say(#o, o[1].apgcode, o[1].count, at)", "1 xs4_33 1 1");
        row("glider() a = c.findbefore(nil, 1, 1) say(text(g.evolve(a, 1)) == text(all()))", "true");
        row("say(c.identify((c.findperiodic(3, 3, 2))).apgcode, c.findperiodic(3, 3, 3))", "xp2_7 nil none");
        row("say(c.identify((c.complete(g.parse('2o$o!'), 1, 1))).kind)", "still life");
    }
    void ourFunctionsWork() { compareLuaRow(); }

    void anErrorNamesItsFileAndLineAndKeepsTheBoard() {
        ScriptRig rig;
        rig.put("user/helper.lua", "return function()\n g.setrule('nonsense')\n end");
        QVERIFY(rig.run("g.setcell(0, 0, 1)\n\nrequire('helper')()").contains("helper.lua:2: "));
        QCOMPARE(rig.result.ending, script::Ending::Failed);
        QVERIFY(rig.result.callers.at(0).ends_with("test.lua:3"));
        QCOMPARE(pictureOf(rig.result.state.currentContent().shown.board), "O");
        QVERIFY(rig.run("\nerror({})").contains("test.lua:2: "));
        QVERIFY(rig.run("\n\nif").contains("test.lua:3: "));
    }

    void aNewPatternKeepsOnlyAGridThatTheUserChose() {
        const auto ruleAfterNew = [](const Pattern& pattern) {
            ScriptRig rig;
            rig.start = script::ScriptState::of(ProjectState::of(pattern));
            return rig.run("g.new('') print(g.getrule(), (c.getmutation()))");
        };
        QCOMPARE(ruleAfterNew(welcomePattern()), "B3/S23\t0.0");
        QCOMPARE(ruleAfterNew({{.grid = Grid::bounded(9, 9), .mutation = {0.5}}}), "B3/S23\t0.0");
        QCOMPARE(ruleAfterNew({{.grid = Grid::bounded(9, 9)}}), "B3/S23:P9,9\t0.0");
    }

    void whatIsMissingIsNamed() {
        ScriptRig rig;
        rig.put("own/a.py", "import golly");
        QVERIFY(rig.run("g.overlay('create 1 1')").contains("overlay"));
        QVERIFY(rig.run("require 'oplus'").contains("overlay"));
        QVERIFY(rig.run("g.open('a.py')").contains("Python"));
        QVERIFY(rig.run("require 'gplus.text'").contains("apt install golly"));
    }

    void aScriptThatChangesEveryGenerationLeavesATimelineThatReplays() {
        QCOMPARE(ScriptRig{}.run(std::string{luaHelpers} +
                                 "glider() for i = 1, 300 do g.run(1) g.putcells({0,0,1,0,0,1,1,1}, -5 * i, 0) end "
                                 "g.run(8) last = text(all()) g.run(8) c.gotogen(308) say(text(all()) == last)"),
                 "true");
    }

    void theExamplesRun_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("expected");
        QTest::newRow("color-wheel") << "" << "colored";
        QTest::newRow("heat-map") << "8" << "colored";
        QTest::newRow("phases") << "" << "Period 4.";
        QTest::newRow("predecessor") << "1" << "at generation 1.";
        QTest::newRow("soup-search") << "1" << "soup";
    }

    void theExamplesRun() {
        QFETCH(QString, answer);
        QFETCH(QString, expected);
        ScriptRig rig;
        rig.start = script::ScriptState::of(ProjectState::of({World{boardOf(gliderPicture)}}));
        rig.answers = {answer.toStdString()};
        rig.setup.readable = {sourcePath("patterns/scripts").toStdString()};
        QString said = rig.run("dofile('" + rig.setup.readable[0] + '/' + QTest::currentDataTag() + ".lua')");
        said += rig.result.state.currentContent().shown.board.isOneColor() ? QString{} : "colored";
        QVERIFY2(rig.result.ending == script::Ending::Finished && said.contains(expected), qPrintable(said));
    }
};

CHROMALIFE_TEST(ScriptFunctionsTest, QCoreApplication)
#include "ScriptFunctionsTest.moc"
