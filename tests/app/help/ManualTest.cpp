#include "app/help/ManualWindow.h"

#include "tests/app/support/TestWindow.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

using namespace chromalife;
using namespace chromalife::test;

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHelpMenuOpensEveryPageAndTheirLinksLeadSomewhere() {
        TestWindow window;
        window.trigger("help.manual");
        const auto* manual = window.findChild<ManualWindow*>();
        auto* list = manual->findChild<QListWidget*>();
        const auto* text = manual->findChild<QTextBrowser*>();
        const QDir docs{sourcePath("docs")};
        QVERIFY(manual->isVisible() && text->toPlainText().startsWith("Using Chromalife"));
        QCOMPARE(list->count(), docs.entryList({"*.md"}).size());
        const QRegularExpression link{R"(\]\(([^):#]+\.md)[#)])"};
        for (int row = 0; row < list->count(); ++row) {
            list->setCurrentRow(row);
            QVERIFY(text->toPlainText().startsWith(list->item(row)->text()));
        }
        for (const QFileInfo& page : docs.entryInfoList({"*.md"})) {
            QFile file{page.filePath()};
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(file.readAll()))) {
                QVERIFY2(docs.exists(match.captured(1)), qPrintable(page.fileName() + ": " + match.captured(1)));
            }
        }
    }

    void aLinkGoesToItsPageAndHeading() {
        ManualWindow manual{nullptr};
        manual.show();
        auto* text = manual.findChild<QTextBrowser*>();
        Q_EMIT text->anchorClicked(QUrl{"rules.md"});
        QCOMPARE(manual.findChild<QListWidget*>()->currentItem()->text(), "Rules and grids");
        QCOMPARE(text->verticalScrollBar()->value(), 0);
        Q_EMIT text->anchorClicked(QUrl{"#history-super-and-investigator"});
        QTRY_VERIFY(text->verticalScrollBar()->value() > 0);
    }

    void aSearchNarrowsThePagesAndEnterGoesThroughThem() {
        ManualWindow manual{nullptr};
        manual.show();
        auto* search = manual.findChild<QLineEdit*>();
        const auto* list = manual.findChild<QListWidget*>();
        const auto* text = manual.findChild<QTextBrowser*>();
        search->setText("FFMPEG");
        QVERIFY(list->isRowHidden(0));
        QSet<int> visited;
        for (int press = 0; press < 12; ++press) {
            QCOMPARE(text->textCursor().selectedText().toLower(), "ffmpeg");
            visited.insert(list->currentRow());
            QTest::keyClick(search, Qt::Key_Return);
        }
        QVERIFY(visited.size() > 1 && manual.isVisible());
        search->setText("no page says this");
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(text->toPlainText().isEmpty());
        search->clear();
        QVERIFY(text->toPlainText().startsWith("Using Chromalife"));
    }
};

CHROMALIFE_TEST(ManualTest, QApplication)
#include "ManualTest.moc"
