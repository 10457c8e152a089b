#include "app/common/files/PatternFile.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/DocumentFile.h"
#include "app/common/files/RuleFolders.h"
#include "app/common/text/ErrorText.h"
#include "core/rules/RuleTable.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Worlds.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

#include <csignal>
#include <iostream>

#include <sys/resource.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QByteArray contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

Result<void> put(const FilePath& path, const std::string& text) {
    return writeAtomically(path, [&](std::ostream& out) {
        out << text;
        return Result<void>{};
    });
}

/// To a writer, the limit on a file's size looks just like a disk with that much room.
Result<void> putOnFullDisk(const QString& path, const std::string& text) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{10, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
    return put(path, text);
}

SavedProject soupProject(int colorCount) {
    return {ProjectState::of({{squareSoup(100, colorCount)}, {}}), {}};
}

/// In a process of its own: saves two projects in turn to one file, or else dies halfway through a write.
int saveUntilKilled(int argc, char** argv) {
    const FilePath path = FilePath::fromBytes(argv[1]);
    if (argc > 2) {
        std::ignore = writeAtomically(path, [](std::ostream& out) {
            out << std::string(100'000, 'x') << std::flush;
            std::raise(SIGKILL);
            return Result<void>{};
        });
    }
    const std::array projects{soupProject(1), soupProject(0)};
    for (std::size_t turn = 0; saveProject(path, projects[turn % 2]); ++turn) {
        std::cout << "saved\n" << std::flush;
    }
    return 1;
}

[[maybe_unused]] const bool hasVictim = registerTest("SavingVictim", saveUntilKilled);

std::string tableWithStates(int count) {
    return "@RULE Mine\n@TABLE\nn_states:" + std::to_string(count) +
           "\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n";
}

} // namespace

class PatternFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFullDiskLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.rle");
        QVERIFY(put(path, "good"));
        // The short text fails only when it is flushed.
        for (const std::size_t size : {100, 1'000'000}) {
            const Result<void> written = putOnFullDisk(path, std::string(size, 'x'));
            QVERIFY(!written && written.error().kind == ErrorKind::CannotWrite && !written.error().detail.empty());
            QCOMPARE(contentOf(path), "good");
            QCOMPARE(QDir{folder.path()}.entryList(QDir::Files | QDir::Hidden), QStringList{"work.rle"});
        }
    }

    void aFailedWriterLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.png");
        QVERIFY(put(path, "good"));
        const Pattern huge{{Board::filled(Rect::universe())}, {}};
        QVERIFY(errorText(savePattern(path, huge).error()).contains("macrocell"));
        QCOMPARE(contentOf(path), "good");
    }

    void aProcessKilledDuringSaveLeavesTheOldFileOrTheNew() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.chromalife");
        QVERIFY(put(path, "old"));
        QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(), {"SavingVictim", path, "halfway"}), -1);
        QCOMPARE(contentOf(path), "old");
        for (int round = 0; round < 8; ++round) {
            QProcess victim;
            victim.start(QCoreApplication::applicationFilePath(), {"SavingVictim", path});
            QVERIFY(victim.waitForReadyRead(120'000));
            QTest::qSleep(1 + 7 * round);
            victim.kill();
            QVERIFY(victim.waitForFinished(120'000));
            QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
            const SavedProject found = openFile(path).value().content;
            QVERIFY(found == soupProject(0) || found == soupProject(1));
        }
    }

    void aLinkStaysALinkAndPermissionsStay() {
        const QTemporaryDir folder;
        const QString real = folder.filePath("real");
        QVERIFY(QFile::link("real", folder.filePath("link")));
        QVERIFY(put(folder.filePath("link"), "old"));
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions permissions = QFile::permissions(real);
        QVERIFY(put(folder.filePath("link"), "new"));
        QCOMPARE(contentOf(real), "new");
        QCOMPARE(QFile::permissions(real), permissions);
        QVERIFY(namesSameFile(real, folder.filePath("link")));
        QVERIFY(!put(folder.path(), "a folder"));
    }

    void aNameThatIsNotUtf8SurvivesSettingsAndUrls() {
        const QTemporaryDir folder;
        const FilePath path = FilePath{folder.path()} / FilePath::fromBytes("caf\xe9 50%.rle");
        QVERIFY(put(path, "3o!"));
        QVERIFY(!fileExists(path.text()));
        QCOMPARE(loadPattern(FilePath::fromStored(path.stored())).value().pattern.world.board, boardOf("OOO"));
        QVERIFY(FilePath::fromUrl(QUrl::fromEncoded("file:///caf%E9%2050%25.rle")).name() == path.name());
        QCOMPARE(FilePath{QStringLiteral("/café.rle")}.stored(), QStringLiteral("/café.rle"));
        QCOMPARE(std::remove(path.bytes().c_str()), 0); // Qt could not.
    }

    void anUnusedNameKeepsItsExtension() {
        const QTemporaryDir folder;
        for (const char* name : {"a.mc.gz", "a 2.mc.gz", "v1.2.gif"}) {
            QVERIFY(put(folder.filePath(QString::fromLatin1(name)), "x"));
        }
        QCOMPARE(shownName(unusedPath(folder.filePath("a.mc.gz"))), "a 3.mc.gz");
        QCOMPARE(shownName(unusedPath(folder.filePath("v1.2.gif"))), "v1.2 2.gif");
        QCOMPARE(shownName(unusedPath(folder.filePath("b.rle"))), "b.rle");
    }

    void tablesAreFoundInTheFileBesideItInTheUsersFolderAndInGivenOnes() {
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder.filePath("data")));
        QVERIFY(QDir{}.mkpath(userRulesFolder().text()) && QDir{}.mkpath(folder.filePath("given")));
        const QString path = folder.filePath("a.rle");
        const std::string pattern = "x = 1, y = 1, rule = Mine\nB!\n";
        QVERIFY(put(path, pattern));
        const auto open = [&] { return openFile(path, {.findTable = tablesFor(path, {folder.filePath("given")})}); };
        const QString missing = errorText(open().error());
        QVERIFY2(missing.contains("Mine.rule") && missing.contains(userRulesFolder().text()), qPrintable(missing));
        int states = 2;
        for (const QString& place : {folder.filePath("given"), userRulesFolder().text(), folder.path()}) {
            QVERIFY(put(QDir{place}.filePath("Mine.rule"), tableWithStates(++states)));
            QCOMPARE(open().value().content.state.shown.rule.stateCount(), states);
        }
        QVERIFY(put(path, pattern + tableWithStates(9)));
        QCOMPARE(open().value().content.state.shown.rule.stateCount(), 9);
    }

    void savesByTheNameAndLoadsByTheContent() {
        const QTemporaryDir folder;
        const Pattern pattern{{boardOf("RG/.B")}, {"Name", "Author", {"Comment"}}};
        const QString path = folder.filePath(QString::fromUtf8("größe 日本 %1.mc.gz"));
        QVERIFY(savePattern(path, pattern) && contentOf(path).startsWith("\x1f\x8b"));
        QVERIFY(loadPattern(path).value().pattern == pattern);
        QVERIFY(QFile::rename(path, folder.filePath("wrong.png")));
        QVERIFY(loadPattern(folder.filePath("wrong.png")).value().format == Format::Macrocell);
        QVERIFY(savePattern(folder.filePath("a.doc"), pattern).error().kind == ErrorKind::UnknownExtension);
        QVERIFY(savePattern(folder.filePath("a.jpg"), pattern).error().kind == ErrorKind::ReadOnlyFormat);
        QVERIFY(savePattern(folder.filePath("no/a.rle"), pattern).error().kind == ErrorKind::CannotWrite);
        QVERIFY(loadPattern(folder.filePath("missing")).error().kind == ErrorKind::CannotRead);
        QVERIFY(loadPattern(folder.path()).error().kind == ErrorKind::CannotRead);
    }

    void messagesQuoteTextAsText() {
        QCOMPARE(errorText({ErrorKind::MissingNode, 4, "%2\x1b[31m"}, "%3.mc"),
                 QString::fromUtf8("%3.mc, line 4: Node %2␛[31m is used before it is defined."));
        QCOMPARE(warningText({WarningKind::CellsOutsideGrid, 0, "2"}),
                 "2 cells lay outside the grid and were dropped.");
    }
};

CHROMALIFE_TEST(PatternFileTest, QCoreApplication)
#include "PatternFileTest.moc"
