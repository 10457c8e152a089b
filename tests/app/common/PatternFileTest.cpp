#include "app/common/files/PatternFile.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/text/ErrorText.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

#include <sys/resource.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QByteArray contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

Result<void> put(const QString& path, const std::string& text) {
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

    void aLinkStaysALink() {
        const QTemporaryDir folder;
        QVERIFY(put(folder.filePath("real"), "old") && QFile::link(folder.filePath("real"), folder.filePath("link")));
        QVERIFY(put(folder.filePath("link"), "new"));
        QCOMPARE(contentOf(folder.filePath("real")), "new");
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
        QVERIFY(savePattern(folder.filePath("a.mcl"), pattern).error().kind == ErrorKind::ReadOnlyFormat);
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
