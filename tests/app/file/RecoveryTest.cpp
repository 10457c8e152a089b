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
#include <QSessionManager>
#include <QSignalSpy>
#include <QTest>

#include <csignal>
#include <iostream>

using namespace chromalife;
using namespace chromalife::test;

namespace {

World firstWorld() {
    return {boardOf(".RG/BO./.O."), {}, Grid::torus(20, 16), {0.25, Seed{18'000'000'000'000'000'000U}}, {}};
}

/// Two edits, a change of rule, a floating selection, and the cursor between the edits.
Autosave sampleWork() {
    World later = referenceStep(firstWorld(), 12);
    later.board = later.board.with({7, 7}, green);
    later.rule = parseRule("B36/S23")->rule;
    const World shown = referenceStep(firstWorld(), 5);
    const Selection selection{Board::filled({9, 0, 11, 0}),
                              Floating{shown.board, boardOf("RB", {10, 0}), Board::filled({9, 0, 11, 0})}};
    const Description description{"Émile’s \"dish\"", "Émile", {"one", "", "three"}};
    const Project project = Project{{firstWorld(), description}}
                                .withEdit(later.generation, Change::toWorld(later))
                                .withBookmarks({{Generation{3}, "<b>%1</b>"}});
    return {{{project, shown, selection}, {}},
            "dish.lif",
            QStringLiteral("/patterns/dish.lif"),
            {"12@34", Format::Life106}};
}

bool isSame(const Autosave& a, const Autosave& b) {
    return a.content.state == b.content.state && a.title == b.title && a.path == b.path &&
           a.fileState.stamp == b.fileState.stamp && a.fileState.format == b.fileState.format;
}

Autosave autosaveOf(const Document& document) {
    return {{document.state(), {}}, document.title(), document.filePath(), document.fileState()};
}

QString leaveVersion1Behind() {
    const QDir sample{sourcePath("tests/data/autosave/version-1")};
    const QDir folder{RecoveryFolder::fresh(RecoveryFolder::usualRoot())->path()};
    folder.mkpath(".");
    for (const QString& name : sample.entryList(QDir::Files)) {
        QFile::copy(sample.filePath(name), folder.filePath(name));
    }
    return folder.path();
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

/// The editor in a process of its own, given its data folder: it runs, edits and runs on. Given a signal too, it
/// raises that with an autosave pending. Otherwise it says when the autosave has come by itself.
int workUntilKilled(int argc, char** argv) {
    const int signal = argc > 2 ? QByteArray{argv[2]}.toInt() : 0;
    if (signal != 0) {
        std::signal(signal, SIG_DFL); // A test run in the background inherits some as ignored.
    }
    const QApplication application{argc, argv};
    const ScratchHome home;
    qputenv("XDG_DATA_HOME", argv[1]);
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
    if (signal != 0) {
        std::raise(signal);
        return QApplication::exec();
    }
    goTo(40);
    const auto isOnDisk = [] {
        return std::ranges::any_of(autosavesOnDisk(), [](const QString& name) {
            const Result<Autosave> found = readAutosave(QDir{RecoveryFolder::usualRoot()}.filePath(name));
            return found && found->content.state.shown.generation == Generation{40};
        });
    };
    std::cout << (QTest::qWaitFor(isOnDisk, patience) ? "autosaved" : "failed") << '\n' << std::flush;
    return QApplication::exec();
}

[[maybe_unused]] const bool hasVictim = registerTest("RecoveryVictim", workUntilKilled);

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workSurvivesAKilledProcess() {
        const ScratchHome home;
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"RecoveryVictim", home.path()});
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

    void aSignalWritesThePendingAutosaveAndKeepsIt() {
        for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
            const ScratchHome home;
            QProcess victim;
            victim.start(QCoreApplication::applicationFilePath(),
                         {"RecoveryVictim", home.path(), QString::number(signal)});
            QVERIFY(victim.waitForFinished(patience));
            QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
            QCOMPARE(victim.exitCode(), signal);
            const auto left = RecoveryFolder::abandoned(RecoveryFolder::usualRoot());
            QCOMPARE(left.size(), 1);
            QVERIFY(readAutosave(left.front()->path()).value().content.state.shown == victimsEdit());
        }
    }

    void loggingOutWritesThePendingAutosave() {
        TestWindow window;
        window.document().edit("Pencil", boardOf("RGB"));
        auto* session = qApp->findChild<QSessionManager*>();
        QVERIFY(session);
        Q_EMIT qApp->commitDataRequest(*session);
        const QFileInfoList folders =
            QDir{RecoveryFolder::usualRoot()}.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(folders.size(), 1);
        QVERIFY(readAutosave(folders.front().filePath()).value().content.state == window.document().state());
    }

    void aFolderWithoutItsIndexOffersItsBoards() {
        const ScratchHome home;
        QDir folder{leaveVersion1Behind()};
        QVERIFY(folder.remove("document.json"));
        QVERIFY(QFile::resize(folder.filePath("1ceb1c123e80a3e9.mc"), 3));
        const QStringList names = folder.entryList(QDir::Files);
        ShownWindow window;
        DialogScript script;
        script.click("Cancel", "Untitled").click("Recover");
        window.start({});
        QCOMPARE(QDir{folder.path()}.entryList(QDir::Files), names);
        window.start({});
        const std::span<const Branch> branches = window.document().project().branches();
        QCOMPARE(branches.size(), 4);
        const ProjectState lost = sampleWork().content.state;
        for (const Board& board :
             {firstWorld().board, lost.shown.board, lost.project.timeline().lastEdit()->change.drawn}) {
            QVERIFY(std::ranges::any_of(branches,
                                        [&](const Branch& each) { return each.timeline.start().board == board; }));
        }
    }

    void aProjectNeedsNoIndex() {
        const ScratchHome home;
        QDir folder{leaveBehind(sampleWork())};
        QVERIFY(folder.remove("document.json"));
        ShownWindow window;
        DialogScript script;
        script.click("Recover");
        window.start({});
        QVERIFY(window.document().state() == sampleWork().content.state);
    }

    void aPathThatIsNotUtf8IsKept() {
        const ScratchHome home;
        Autosave work = sampleWork();
        work.path = FilePath::fromBytes("/patterns/100% gr\xf6\xdf?#.rle");
        QVERIFY(isSame(readAutosave(leaveBehind(work)).value(), work));
    }

    void recoveredWorkReplacesOnlyAnUntouchedTab() {
        for (const Branch::Bookmarks& bookmarks : {Branch::Bookmarks{}, Branch::Bookmarks{{Generation{}, "mine"}}}) {
            const ScratchHome home;
            leaveBehind(sampleWork());
            Workspace workspace;
            workspace.document().setProject("Bookmark", workspace.document().project().withBookmarks(bookmarks));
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
        QVERIFY(isSame(autosaveOf(workspace.document()), sampleWork()));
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
            first.markSaved(first.project());
            QTRY_COMPARE_WITH_TIMEOUT(autosavesOnDisk().size(), 2, patience);
        }
        QVERIFY(autosavesOnDisk().isEmpty());
    }

    void failureIsToldAndKeepsTheEarlierAutosave() {
        const ScratchHome home;
        const QString folder = leaveBehind(sampleWork());
        Autosave newer = sampleWork();
        newer.content.state.shown.board = boardOf("GGG/R.B");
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
        for (const bool isVersion1 : {false, true}) {
            const ScratchHome home;
            const QDir folder{isVersion1 ? leaveVersion1Behind() : leaveBehind(sampleWork())};
            const QStringList names = folder.entryList(QDir::Files);
            for (const QString& name : folder.entryList({"*.mc", "*.chromalife"})) {
                QFile file{folder.filePath(name)};
                QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
                const QByteArray whole = file.readAll();
                for (qsizetype length = 0; length < whole.size() - 2; length += whole.size() / 20) {
                    QVERIFY(file.seek(0) && file.write(whole) == whole.size() && file.resize(length));
                    const Result<Autosave> read = readAutosave(folder.path());
                    QVERIFY2(!read && (!isVersion1 || read.error().detail.starts_with(name.toStdString())),
                             qPrintable(name));
                }
                QVERIFY(file.seek(0) && file.write(whole) == whole.size());
            }
            QVERIFY(QFile::resize(folder.filePath(names.front()), 50));
            DialogScript script;
            script.click("Recover").click("OK", " is damaged");
            Workspace workspace;
            Autosaver autosaver{workspace};
            QVERIFY(!offerRecovery(workspace, autosaver, nullptr));
            QCOMPARE(QDir{folder.path()}.entryList(QDir::Files), names);
        }
    }

    void version1OpensWholeAndBecomesAProject() {
        const ScratchHome home;
        const QString folder = leaveVersion1Behind();
        Workspace workspace;
        Autosaver autosaver{workspace};
        DialogScript script;
        script.click("Recover", "dish.lif");
        QVERIFY(offerRecovery(workspace, autosaver, nullptr));
        QVERIFY(isSame(autosaveOf(workspace.document()), sampleWork()));
        autosaver.writePending();
        QVERIFY(QDir{folder}.exists("autosave.chromalife"));
        QVERIFY(isSame(readAutosave(folder).value(), sampleWork()));
    }

    void version1KeepsItsFileOnlyIfItReadAllOfIt() {
        const ScratchHome home;
        const QString index = QDir{home.path()}.relativeFilePath(leaveVersion1Behind() + "/document.json");
        const QByteArray sample = home.read(index);
        const auto keepsFile = [&](const QByteArray& content, const QByteArray& format) {
            const QByteArray path = home.write("own", content).toUtf8();
            home.write(index,
                       QByteArray{sample}.replace("/patterns/dish.lif", path).replace("\"life\"", '"' + format + '"'));
            return !readAutosave(QFileInfo{home.path(index)}.path()).value().path.isEmpty();
        };
        QVERIFY(keepsFile("x = 3, y = 1, rule = B3/S23\n3o!", "rle"));
        QVERIFY(!keepsFile("x = 3, y = 1, rule = B3/S23\n3o!", ""));
        QVERIFY(!keepsFile("x = 3, y = 1, rule = LifeHistory\n3A!", "rle"));
        QVERIFY(!keepsFile("P6 1 1 255\nabc", "ppm"));
    }

    void readsVersion2() {
        QVERIFY(isSame(readAutosave(sourcePath("tests/data/autosave/version-2")).value(), sampleWork()));
    }

    void leavesANewerVersionAlone() {
        const ScratchHome home;
        const QString index = QDir{home.path()}.relativeFilePath(leaveBehind(sampleWork()) + "/document.json");
        home.write(index, R"({"version": 3})");
        const DialogScript noOffer;
        Workspace workspace;
        Autosaver autosaver{workspace};
        QVERIFY(!offerRecovery(workspace, autosaver, nullptr));
        QCOMPARE(home.read(index), R"({"version": 3})");
    }
};

CHROMALIFE_TEST(RecoveryTest, QApplication)
#include "RecoveryTest.moc"
