#include "app/common/script/ScriptFolders.h"
#include "app/preferences/KeyBindings.h"
#include "app/script/ScriptController.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

class ScriptedWindow : public EditorWindow {
public:
    using EditorWindow::EditorWindow;

    void begin(const QString& code) {
        QGuiApplication::clipboard()->setText("local g = golly() " + code);
        trigger("script.runClipboard");
    }

    void waitForEnd() {
        QVERIFY(QTest::qWaitFor([this] { return !scripts().isRunning(); }));
    }

    void runScript(const QString& code) {
        begin(code);
        waitForEnd();
    }

    QWidget& console() { return *findChild<QWidget*>("console"); }
    QString printed() { return console().findChild<QPlainTextEdit*>()->toPlainText(); }
    std::string pictureOfTab(std::size_t index) {
        return pictureOf(workspace().tabs().at(index)->document().world().board);
    }
};

} // namespace

class ScriptWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allThatAScriptDoesIsOneUndoStep() {
        ScriptedWindow window{boardOf(gliderPicture)};
        QVERIFY(window.isOneStep([&] {
            window.runScript("g.autoupdate(true) g.run(4) g.setcell(9, 9, 1) g.setrule('B36/S23') g.run(4) "
                             "g.select({0, 0, 3, 3}) chromalife().addlabel(0, 0, 'a')");
        }));
        QCOMPARE(window.board().bounds(), (Rect{2, 2, 4, 4}));
        QVERIFY(window.isOneStep([&] { window.runScript("g.run(4)"); }));
        window.runScript("g.getpop() g.update()");
        QCOMPARE(window.steps(), 2);
    }

    void escapeStopsAnEndlessLoopAndKeepsItsWork() {
        ScriptedWindow window;
        // The second is stuck in one call of Lua's library.
        for (const char* loop : {"while true do pcall(math.abs, 1) end", "('a'):rep(60):find(('a*'):rep(12) .. 'b')"}) {
            QVERIFY(window.isOneStep([&] {
                const Board before = window.board();
                window.begin("g.setcell(g.getpop(), 0, 1) g.update();" + QString::fromLatin1(loop));
                QTRY_VERIFY(window.board() != before);
                window.press(Qt::Key_Escape);
                window.waitForEnd();
            }));
        }
        QCOMPARE(pictureOf(window.board()), "OO");
    }

    void aSecondEscapeEndsTheTidyingUpAndTheLastMessageStays() {
        ScriptedWindow window;
        window.begin("pcall(function() print('working') while true do end end) g.continue('') "
                     "g.show('best 42') g.sleep(100) print('tidying') while true do end");
        for (const QString& stage : QStringList{"working", "tidying"}) {
            QTRY_VERIFY(window.printed().contains(stage));
            window.press(Qt::Key_Escape);
        }
        window.waitForEnd();
        QVERIFY2(window.printed().endsWith("Stopped. best 42\n"), qPrintable(window.printed()));
    }

    void unsavedWorkOutlivesNewOpenAndDellayer() {
        ScriptedWindow window;
        window.click({0, 0});
        window.runScript("local file = g.getdir('temp') .. 'a.rle' g.store({0, 0, 1, 0}, file) g.setcell(1, 1, 1) "
                         "g.update() g.new('a') g.update() g.open(file)");
        QCOMPARE(window.workspace().tabs().size(), 3U);
        QCOMPARE(window.pictureOfTab(1), "R");
        QCOMPARE(pictureOf(window.board()), "OO");
        window.runScript("g.setlayer(1) g.dellayer()");
        QCOMPARE(window.pictureOfTab(1), "R");
    }

    void layersAreTabs() {
        ScriptedWindow window{boardOf("R")};
        window.runScript("g.addlayer() g.setname('new') g.putcells({0, 0, 1, 0}) g.movelayer(2, 0)");
        QCOMPARE(window.pictureOfTab(0), "OO");
        QCOMPARE(window.pictureOfTab(2), "R");
        QCOMPARE(window.document().title(), "new");
    }

    void clicksAndKeysGoToAScriptThatListens() {
        ScriptedWindow window;
        window.begin("g.getevent() print('ready') repeat local e = g.getevent() if e ~= '' then print(e) end "
                     "until e == 'kup a'");
        QTRY_VERIFY(window.printed().contains("ready"));
        window.click({3, -4});
        window.press(Qt::Key_A);
        window.waitForEnd();
        QCOMPARE(window.printed(), "ready\nclick 3 -4 left none\nmup left\nkey a none\nkup a\n");
        QVERIFY(window.board().isEmpty());
    }

    void anErrorIsShownWithItsLine() {
        ScriptedWindow window;
        window.runScript("\n\ng.nothing()");
        QVERIFY(window.console().isVisible());
        QVERIFY2(window.printed().startsWith("clipboard:3: "), qPrintable(window.printed()));
    }

    void aFileIsWrittenOnlyWithConsent() {
        ScriptedWindow window;
        const QString code = "io.open('" + window.write("mine.txt", "old") + "', 'w'):write('new')";
        DialogScript dialogs;
        dialogs.click("Deny", "mine.txt").click("Allow", "mine.txt");
        window.runScript(code);
        QCOMPARE(window.read("mine.txt"), "old");
        window.runScript(code);
        QCOMPARE(window.read("mine.txt"), "new");
    }

    void theConsoleKeepsGlobalsAndPrintsValues() {
        ScriptedWindow window{boardOf("RR")};
        window.trigger("script.console");
        auto* line = window.console().findChild<QLineEdit*>();
        for (const char* text :
             {"n = g.getpop() c.setbrush(0, 0, 255)", "g.setcell(1, 0, 1)", "n * 21, {g.getrect(), z = n, a = {{}}}"}) {
            QTest::keyClicks(line, QString::fromLatin1(text));
            QTest::keyClick(line, Qt::Key_Return);
            window.waitForEnd();
        }
        QCOMPARE(window.printed().split(u'\n').value(3), "42\t{{0, 0, 2, 1}, a = {{…}}, z = \"2\"}");
        QCOMPARE(pictureOf(window.board()), "RB");
    }

    void aKeyStaysBoundToTheUsersScript() {
        const ScratchHome home;
        QVERIFY(QDir{}.mkpath(userScriptsFolder().text()));
        home.write("chromalife/chromalife/scripts/dot.lua", "golly().new('dot') golly().setcell(0, 0, 1)");
        {
            ShownWindow window;
            KeyBindings keys = currentKeys(window.commands());
            keys[keys.keys().filter("dot.lua").value(0)] = {Qt::CTRL | Qt::Key_F8};
            storeKeys(keys, window.commands());
        }
        ShownWindow window;
        window.press(Qt::CTRL | Qt::Key_F8);
        QTRY_COMPARE(pictureOf(window.document().world().board), "O");
    }
};

CHROMALIFE_TEST(ScriptWindowTest, QApplication)
#include "ScriptWindowTest.moc"
