#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace chromalife::test;

class ScriptCommandTest : public QObject {
    Q_OBJECT

    void put(const QString& name, const QByteArray& content) const {
        QFile file{m_folder.filePath(name)};
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
    }

    /// Returns the exit status.
    int runScript(const QByteArray& code, const QString& options) {
        put("a.lua", "local g = golly()\n" + code);
        QProcess process;
        process.setEnvironment({"LC_ALL=C.UTF-8", "HOME=" + m_folder.path()});
        process.setWorkingDirectory(m_folder.path());
        process.start(programPath("chromalife-cli"), QProcess::splitCommand("script a.lua " + options));
        process.waitForFinished();
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QTemporaryDir m_folder;
    QByteArray m_output;
    QByteArray m_errors;

private Q_SLOTS:
    void itStartsFromAFileAndASelection() {
        put("in.rle", "x = 3, y = 3\nbo$2bo$3o!");
        QCOMPARE(runScript("g.clear(1) g.show(g.getpop())", "in.rle --select=-1,2,9,1 -o -"), 0);
        QVERIFY2(m_output.endsWith("\n3o!\n"), m_output);
        QCOMPARE(m_errors, "3\n");
        QCOMPARE(runScript("", "--select 1,2,0,4"), 2);
    }

    void questionsTakeTheAnswersAndThenTheirDefaults() {
        QCOMPARE(runScript("for i = 1, 3 do g.show(g.getstring('?', 'usual')) end", "--answer a,b --answer -5"), 0);
        QCOMPARE(m_output, "a,b\n-5\nusual\n");
    }

    void aQuestionThatIsNeverSatisfiedEndsTheScript() {
        QCOMPARE(runScript("repeat until tonumber(g.getstring('Number?'))", ""), 1);
        QVERIFY2(m_errors.contains("Number?"), m_errors);
    }

    void theInputIsNotReplacedByAnotherDocument() {
        put("own.rle", "x = 1, y = 1\no!");
        QCOMPARE(runScript("g.new('')", "own.rle -o own.rle"), 1);
        QCOMPARE(runScript("g.addlayer()", "own.rle -o own.rle"), 1);
        QCOMPARE(runScript("g.show(g.getpop())", "own.rle -o own.rle"), 0);
        QCOMPARE(m_output, "1\n");
    }

    void anErrorWritesNothing() {
        QCOMPARE(runScript("g.setcell(0, 0, 9)", "-o failed.rle"), 1);
        QVERIFY2(m_errors.contains("a.lua:2: "), m_errors);
        QVERIFY(!QFile::exists(m_folder.filePath("failed.rle")));
    }

    void aRefusalNamesTheOptionThatLiftsIt() {
        QCOMPARE(runScript("g.save('saved.rle', 'rle')", ""), 1);
        QVERIFY(m_errors.contains("--allow-write") && !QFile::exists(m_folder.filePath("saved.rle")));
        QCOMPARE(runScript("g.save('saved.rle', 'rle')", "--allow-write ."), 0);
        QVERIFY(QFile::exists(m_folder.filePath("saved.rle")));
        QCOMPARE(runScript("os.execute('true')", "--allow-write ."), 1);
        QVERIFY(m_errors.contains("--allow-all"));
        QCOMPARE(runScript("os.execute('true')", "--allow-all"), 0);
    }
};

CHROMALIFE_TEST(ScriptCommandTest, QCoreApplication)
#include "ScriptCommandTest.moc"
