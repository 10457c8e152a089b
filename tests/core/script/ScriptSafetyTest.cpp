#include "core/script/IdleWatch.h"
#include "tests/core/script/ScriptRig.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <filesystem>
#include <thread>

using namespace chromalife;
using namespace chromalife::test;

namespace {

std::string tableThatMakes(int state) {
    return "@RULE Mine\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0," +
           std::to_string(state) + '\n';
}

std::string scriptThatWritesTable(int state) {
    return "f = io.open(g.getdir('rules') .. 'Mine.rule', 'w') f:write([[" + tableThatMakes(state) +
           "]]) f:close() g.setrule('Mine') g.setcell(0, 0, 1) g.run(1) print(g.getcell(0, 0))";
}

} // namespace

class ScriptSafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScriptUsesItsOwnFoldersUnasked() {
        ScriptRig rig;
        rig.put("own/note.txt", "hello");
        QCOMPARE(rig.run("for _, dir in ipairs{'temp', 'data'} do "
                         "  io.open(g.getdir(dir) .. 'a', 'w'):write(io.open('note.txt'):read()):close() end "
                         "print(os.remove(os.tmpname()), g.getfiles('')[1])"),
                 "true\tnote.txt");
        QCOMPARE(rig.contentOf("temp/a") + rig.contentOf("data/a"), "hellohello");
        QVERIFY(rig.requests.empty());
    }

    void allElseNeedsConsent_data() {
        QTest::addColumn<QByteArray>("code");
        for (const char* code : {"assert(io.open('../other/a.rle'))",
                                 "io.lines('../other/a.rle')",
                                 "io.input('../other/a.rle')",
                                 "assert(io.open('link.rle'))",
                                 "assert(io.open('.hidden'))",
                                 "g.load('../other/a.rle')",
                                 "g.open('../other/a.rle')",
                                 "g.getfiles('../other')",
                                 "dofile('../other/b.lua')",
                                 "assert(loadfile('../other/b.lua'))",
                                 "package.path = '../other/?.lua' require 'b'",
                                 "assert(io.open('../other/a.rle', 'r+')):write('x')",
                                 "assert(io.open('../other/new', 'a'))",
                                 "assert(io.open('test.lua', 'w'))",
                                 "io.output('../other/a.rle')",
                                 "g.save('../other/a.rle', 'rle')",
                                 "g.store({}, '../other/new')",
                                 "assert(io.open(g.getdir('temp') .. '../other/new', 'w'))",
                                 "g.setdir('rules', '../other') assert(io.open(g.getdir('rules') .. 'new', 'w'))",
                                 "assert(io.open(g.getdir('rules') .. 'new', 'w'))",
                                 "assert(os.remove('../other/a.rle'))",
                                 "assert(os.rename('../other/a.rle', g.getdir('temp') .. 'a'))",
                                 "os.execute('touch ../other/new')",
                                 "io.popen('touch ../other/new'):close()",
                                 "package.loadlib('./none.so', 'f')",
                                 "load(string.dump(function() end))"}) {
            QTest::newRow(code) << QByteArray{code};
        }
    }

    void allElseNeedsConsent() {
        QFETCH(QByteArray, code);
        ScriptRig rig;
        rig.put("other/a.rle", "x = 1, y = 1\no!");
        rig.put("other/b.lua", "");
        rig.put("own/.hidden", "");
        std::filesystem::create_symlink(rig.path("other/a.rle"), rig.path("own/link.rle"));
        const QString refusal = rig.run(code.toStdString());
        QVERIFY2(refusal.contains("not allowed"), qPrintable(refusal));
        QCOMPARE(rig.requests.size(), 1U);
        QCOMPARE(rig.contentOf("other/a.rle"), "x = 1, y = 1\no!");
        QVERIFY(!rig.has("other/new"));

        rig.consent = script::Consent::Given;
        QCOMPARE(rig.run(code.toStdString()), "");
    }

    void aPickedFileIsWrittenOnlyIfItWasPickedForSaving() {
        ScriptRig rig;
        rig.put("other/a", "old");
        rig.answers = {rig.path("other/a"), rig.path("other/a")};
        QCOMPARE(rig.run("f = g.opendialog() print(io.open(f):read(), (io.open(f, 'w')))"), "old\tnil");
        QCOMPARE(rig.run("io.open(g.savedialog(), 'w'):write('new')"), "");
        QCOMPARE(rig.contentOf("other/a"), "new");
    }

    void aTableIsAddedUnaskedButReplacedOnlyWithConsent() {
        ScriptRig rig;
        QCOMPARE(rig.run(scriptThatWritesTable(2)), "2");
        QVERIFY(rig.requests.empty());
        QCOMPARE(rig.run(scriptThatWritesTable(3)), "3");
        QCOMPARE(rig.contentOf("rules/Mine.rule").toStdString(), tableThatMakes(2));
        rig.consent = script::Consent::Given;
        QCOMPARE(rig.run(scriptThatWritesTable(3)), "3");
        QCOMPARE(rig.contentOf("rules/Mine.rule").toStdString(), tableThatMakes(3));
    }

    void theMemoryLimitCoversLuaAndBoards() {
        ScriptRig rig;
        rig.setup.memory = megabytes(4);
        for (const char* code :
             {"t = {} while true do t[#t + 1] = ('x'):rep(1000 + #t) end", "g.parse('999999999o!')",
              "for i = 1, 1e9 do g.setcell(1000 * i, i, 1) end", "g.select({0, 0, 1e8, 1e8}) g.randfill(50)"}) {
            QVERIFY2(rig.run(code).contains("more memory"), code);
        }
        QCOMPARE(rig.run("for i = 1, 100 do local garbage = ('x'):rep(1e6 + i) end print('done')"), "done");
    }

    void anyLoopCanBeStopped_data() {
        QTest::addColumn<QByteArray>("code");
        for (const char* code :
             {"forever()", "while true do pcall(forever) end", "while true do pcall(forever) g.continue('') end",
              "xpcall(forever, forever)", "coroutine.wrap(forever)()", "g.sleep(1e9)",
              "repeat until g.getevent() ~= ''", "setmetatable({}, {__gc = forever}) collectgarbage()",
              "g.setrule('B2/S') g.putcells({5,5,6,5,5,7}) g.run(1e15)"}) {
            QTest::newRow(code) << QByteArray{code};
        }
    }

    void anyLoopCanBeStopped() {
        QFETCH(QByteArray, code);
        ScriptRig rig;
        std::stop_source stop;
        std::jthread stopper;
        rig.onPrint = [&] {
            stopper = std::jthread{[&] {
                std::this_thread::sleep_for(std::chrono::milliseconds{10});
                stop.request_stop();
            }};
        };
        rig.run("function forever() while true do end end g.setcell(0, 0, 1) print() " + code.toStdString(),
                stop.get_token());
        QCOMPARE(rig.result.ending, script::Ending::Stopped);
        QVERIFY(!rig.result.state.currentContent().shown.board.isEmpty());
    }

    void aStoppedScriptTidiesUpForAsLongAsItNeeds() {
        ScriptRig rig;
        std::stop_source stop;
        rig.onPrint = [&] { stop.request_stop(); };
        QCOMPARE(rig.run("g.putcells(g.parse('3o!'))\n"
                         "pcall(function() print() while true do end end)\n"
                         "g.continue('') g.sleep(100) g.run(1) g.note(g.getgen())\n"
                         "assert(pcall(g.save, g.getdir('data') .. 'best.rle', 'rle'))",
                         stop.get_token()),
                 "1");
        QCOMPARE(rig.result.ending, script::Ending::Stopped);
        QVERIFY(rig.contentOf("data/best.rle").endsWith("o$o$o!\n"));
    }

    void consentEndsWithTheLineOfAConsole() {
        ScriptRig rig;
        rig.consent = script::Consent::GivenToAll;
        script::Runner console{rig.setup, rig};
        for (int line = 0; line < 2; ++line) {
            console.run({.text = "os.execute('true') os.execute('true')", .isConsoleLine = true}, rig.start);
        }
        QCOMPARE(rig.requests.size(), 2U);
    }

    void neitherAllowingAFolderNorLivingAtHomeOpensTheFoldersBelow() {
        ScriptRig rig;
        std::filesystem::create_directory(rig.path("own/below"));
        rig.put("own/below/a", "");
        rig.put("own/b", "");
        rig.setup.homeFolder = rig.path("own");
        QCOMPARE(rig.run("print(io.open('b') ~= nil, (io.open('below/a')))"), "true\tnil");
        rig.requests.clear();
        rig.consent = script::Consent::GivenToAll;
        QCOMPARE(rig.run("io.open('b', 'w') io.open('c', 'w') io.open('below/a', 'w')"), "");
        QCOMPARE(rig.requests.size(), 2U);
    }

    void waitingIsToldFromWorking() {
        using namespace std::chrono_literals;
        const auto waitedAfterPolls = [](std::chrono::microseconds work, std::chrono::microseconds sleep) {
            script::IdleWatch watch;
            script::IdleWatch::Clock::time_point now;
            for (; now.time_since_epoch() < 2s; now += work + sleep) {
                watch.notePoll(now);
                watch.noteSleep(sleep);
            }
            return watch.notePoll(now);
        };
        QVERIFY(waitedAfterPolls(4us, 0ms) >= 2s);
        QVERIFY(waitedAfterPolls(100us, 5ms) >= 2s);
        QVERIFY(waitedAfterPolls(20us, 0ms) < 100ms);
    }
};

CHROMALIFE_TEST(ScriptSafetyTest, QCoreApplication)
#include "ScriptSafetyTest.moc"
