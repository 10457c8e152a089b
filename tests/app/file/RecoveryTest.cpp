#include "tests/app/support/TestWindow.h"

#include "app/file/recovery/Autosave.h"
#include "app/file/recovery/Autosaver.h"

#include "app/document/SimulationController.h"
#include "core/board/Combine.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include <iostream>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr int patience = 120'000;
constexpr std::string_view victimFlag = "--work-until-killed";

World firstWorld() {
    return {boardOf(".RG/BO./.O."), {}, Grid::torus(20, 16), {0.25, Seed{18'000'000'000'000'000'000U}}, {}};
}

/// Two edits, a change of rule, a floating selection, and the cursor between the edits.
Autosave sampleWork() {
    World later = referenceStep(firstWorld(), 12);
    later.board = later.board.with({7, 7}, green);
    later.rule = parseRule("B36/S23")->rule;
    const World shown = referenceStep(firstWorld(), 5);
    const Selection selection{Board::filled({9, 0, 11, 0}), Floating{shown.board, boardOf("RB", {10, 0})}};
    const Description description{"Émile’s \"dish\"", "Émile", {"one", "", "three"}};
    return {{Timeline{firstWorld()}.withEdit(later), shown, selection, description},
            {{Generation{3}, "<b>%1</b>"}},
            "dish.lif",
            "/patterns/dish.lif",
            {"12@34", Format::Life106}};
}

bool isSame(const Autosave& a, const Autosave& b) {
    const auto worldOf = [](const EditPtr& edit) { return *edit; };
    return std::ranges::equal(a.state.timeline.edits(), b.state.timeline.edits(), {}, worldOf, worldOf) &&
           a.state.shown == b.state.shown && a.state.selection == b.state.selection &&
           a.state.description == b.state.description && a.bookmarks == b.bookmarks && a.title == b.title &&
           a.path == b.path && a.fileState.stamp == b.fileState.stamp && a.fileState.format == b.fileState.format;
}

QStringList autosavesOnDisk() {
    return QDir{RecoveryFolder::usualRoot()}.entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
}

QString leaveBehind(const Autosave& autosave) {
    const QString folder = RecoveryFolder::fresh(RecoveryFolder::usualRoot())->path();
    return writeAutosave(folder, autosave) ? folder : QString{};
}

World victimsEdit() {
    const World reached = referenceStep(firstWorld(), 7);
    return reached.withBoard(reached.board.with({-9, -7}, blue));
}

/// The editor in a process of its own: it runs, edits, runs on, and says when the autosave has come by itself.
int workUntilKilled(const QString& dataFolder) {
    const ScratchHome home;
    qputenv("XDG_DATA_HOME", QFile::encodeName(dataFolder));
    QDir{home.path()}.removeRecursively();
    ShownWindow window;
    window.start({});
    Tab& tab = window.workspace().open(Pattern{firstWorld(), {}});
    const auto goTo = [&](std::int64_t generation) {
        tab.controller().goTo(Generation{generation});
        return QTest::qWaitFor([&] { return tab.controller().isIdle(); }, patience);
    };
    goTo(7);
    tab.document().edit("Pencil", victimsEdit().board);
    goTo(40);
    const auto isOnDisk = [] {
        return std::ranges::any_of(autosavesOnDisk(), [](const QString& name) {
            const Result<Autosave> found = readAutosave(QDir{RecoveryFolder::usualRoot()}.filePath(name));
            return found && found->state.shown.generation == Generation{40};
        });
    };
    std::cout << (QTest::qWaitFor(isOnDisk, patience) ? "autosaved" : "failed") << '\n' << std::flush;
    return QApplication::exec();
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workSurvivesAKilledProcess() {
        const ScratchHome home;
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {QString::fromLatin1(victimFlag.data()), home.path()});
        QVERIFY(victim.waitForReadyRead(patience));
        QCOMPARE(victim.readLine(), "autosaved\n");
        {
            const DialogScript noOfferWhileItsOwnerLives;
            ShownWindow second;
            second.start({});
        }
        victim.kill();
        QVERIFY(victim.waitForFinished(patience));
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        ShownWindow window;
        DialogScript script;
        script.click("Recover", "Untitled");
        window.start({});
        QVERIFY(window.document().isModified());
        QVERIFY(window.document().world() == referenceStep(victimsEdit(), 33));
        window.workspace().current().controller().goTo(Generation{6});
        QTRY_VERIFY_WITH_TIMEOUT(window.document().world() == referenceStep(firstWorld(), 6), patience);
        window.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(window.document().world() == victimsEdit(), patience);
    }

    void recoveredWorkReplacesOnlyAnUntouchedTab() {
        for (const Bookmarks& bookmarks : {Bookmarks{}, Bookmarks{{Generation{}, "mine"}}}) {
            const ScratchHome home;
            leaveBehind(sampleWork());
            Workspace workspace;
            workspace.document().setBookmarks(bookmarks);
            Autosaver autosaver{workspace};
            DialogScript script;
            script.click("Recover");
            QVERIFY(offerRecovery(workspace, autosaver, nullptr));
            QCOMPARE(workspace.tabs().size(), 1 + bookmarks.size());
        }
    }

    void editorKilledDuringItsOfferLosesNothing() {
        const ScratchHome home;
        const QString folder = leaveBehind(sampleWork());
        QProcess editor;
        editor.start(programPath("chromalife"), QStringList{});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo{folder + ".lock"}.size() > 0, patience);
        QVERIFY(RecoveryFolder::abandoned(RecoveryFolder::usualRoot()).empty());
        editor.kill();
        QVERIFY(editor.waitForFinished(patience));
        QCOMPARE(RecoveryFolder::abandoned(RecoveryFolder::usualRoot()).size(), std::size_t{1});
        QVERIFY(isSame(readAutosave(folder).value(), sampleWork()));
    }

    void onlyDiscardingOrClosingDeletesIt() {
        const ScratchHome home;
        const QString folder = leaveBehind(sampleWork());
        DialogScript script;
        script.click("Cancel", "dish.lif").click("Recover").click("Discard");
        {
            Workspace workspace;
            Autosaver autosaver{workspace};
            QVERIFY(!offerRecovery(workspace, autosaver, nullptr));
        }
        Workspace workspace;
        Autosaver autosaver{workspace};
        QVERIFY(offerRecovery(workspace, autosaver, nullptr));
        QCOMPARE(workspace.tabs().size(), std::size_t{1});
        QVERIFY(isSame(Autosave::of(workspace.document()), sampleWork()));
        QVERIFY(isSame(readAutosave(folder).value(), sampleWork()));
        QVERIFY(RecoveryFolder::abandoned(autosaver.root()).empty());

        Tab& recovered = workspace.current();
        workspace.open(Pattern{});
        workspace.close(recovered);
        QTRY_VERIFY_WITH_TIMEOUT(autosavesOnDisk().isEmpty(), patience);

        leaveBehind(sampleWork());
        QVERIFY(!offerRecovery(workspace, autosaver, nullptr));
        QVERIFY(autosavesOnDisk().isEmpty());
    }

    void savingOrQuittingLeavesNothing() {
        const ScratchHome home;
        Workspace workspace;
        Document& first = workspace.document();
        {
            const Autosaver autosaver{workspace};
            const QSignalSpy saves{&autosaver, &Autosaver::saved};
            first.edit("Pencil", boardOf("RGB"));
            workspace.open(Pattern{}).document().edit("Pencil", boardOf("O"));
            workspace.open(Pattern{firstWorld(), {}});
            QTRY_COMPARE_WITH_TIMEOUT(saves.size(), 2, patience);
            QCOMPARE(autosavesOnDisk().filter(".lock").size(), 2);
            first.markSaved(first.state());
            QTRY_COMPARE_WITH_TIMEOUT(autosavesOnDisk().size(), 2, patience);
        }
        QVERIFY(autosavesOnDisk().isEmpty());
    }

    void failureIsToldAndKeepsTheEarlierAutosave() {
        const ScratchHome home;
        const QString folder = leaveBehind(sampleWork());
        Autosave newer = sampleWork();
        newer.state.shown.board = boardOf("GGG/R.B");
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!writeAutosave(folder, newer, {stop.get_token(), {}}));
        QVERIFY(isSame(readAutosave(folder).value(), sampleWork()));
        const qsizetype fileCount = QDir{folder}.count();
        QVERIFY(writeAutosave(folder, newer));
        QVERIFY(writeAutosave(folder, sampleWork()));
        QCOMPARE(QDir{folder}.count(), fileCount);

        Workspace workspace;
        const Autosaver autosaver{workspace, home.write("a file, not a folder", "")};
        const QSignalSpy notices{&workspace.document(), &Document::notice};
        workspace.document().edit("Pencil", boardOf("O"));
        QTRY_COMPARE_WITH_TIMEOUT(notices.size(), 1, patience);
        QVERIFY(notices[0][0].toString().contains("a file, not a folder"));
    }

    void damageIsReportedAndNothingIsDeleted() {
        const ScratchHome home;
        const QDir folder{leaveBehind(sampleWork())};
        const QStringList names = folder.entryList(QDir::Files);
        for (const QString& name : names) {
            QFile file{folder.filePath(name)};
            QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
            const QByteArray whole = file.readAll();
            for (qsizetype length = 0; length < whole.size() - 2; length += 5) {
                QVERIFY(file.seek(0) && file.write(whole) == whole.size() && file.resize(length));
                const Result<Autosave> read = readAutosave(folder.path());
                QVERIFY2(!read && read.error().detail.starts_with(name.toStdString()), qPrintable(name));
            }
            QVERIFY(name == names.back() || (file.seek(0) && file.write(whole) == whole.size()));
        }
        DialogScript script;
        script.click("Recover").click("OK", names.back() + " is damaged");
        Workspace workspace;
        Autosaver autosaver{workspace};
        QVERIFY(!offerRecovery(workspace, autosaver, nullptr));
        QCOMPARE(QDir{folder.path()}.entryList(QDir::Files), names);
    }

    void readsVersion1() {
        QVERIFY(isSame(readAutosave(sourcePath("tests/data/autosave/version-1")).value(), sampleWork()));
    }

    void leavesANewerVersionAlone() {
        const ScratchHome home;
        const QString index = QDir{home.path()}.relativeFilePath(leaveBehind(sampleWork()) + "/document.json");
        home.write(index, R"({"version": 2})");
        const DialogScript noOffer;
        Workspace workspace;
        Autosaver autosaver{workspace};
        QVERIFY(!offerRecovery(workspace, autosaver, nullptr));
        QCOMPARE(home.read(index), R"({"version": 2})");
    }
};

int main(int argc, char** argv) {
    const QApplication application{argc, argv};
    if (argc == 3 && argv[1] == victimFlag) {
        return workUntilKilled(QApplication::arguments().back());
    }
    RecoveryTest tests;
    return QTest::qExec(&tests, argc, argv);
}

#include "RecoveryTest.moc"
