#include "app/canvas/BoardView.h"
#include "app/common/files/DocumentFile.h"
#include "app/common/files/PatternFile.h"
#include "app/document/SimulationController.h"
#include "app/file/TabContent.h"
#include "core/rules/RuleText.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

const QByteArray gliderFile = "#N Glider\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2bo$3o!";

void open(TestWindow& window, const QString& path) {
    DialogScript dialogs;
    dialogs.chooseFile(path);
    window.press(Qt::CTRL | Qt::Key_O);
}

void paint(TestWindow& window, Point cell, Color color = red) {
    window.document().edit("Paint", window.document().world().board.with(cell, color));
}

void goTo(TestWindow& window, Generation generation) {
    window.workspace().current().controller().goTo(generation);
    QTRY_COMPARE(window.document().world().generation, generation);
}

World worldIn(const QString& path) {
    return loadPattern(path).value().pattern.world;
}

QString noticeOf(const TestWindow& window) {
    const auto* banner = window.findChild<QWidget*>("notice");
    return banner->isVisible() ? banner->findChild<QLabel*>()->text() : QString{};
}

} // namespace

class FileCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewBoardIsAPetriDishOrAnOpenPlane() {
        TestWindow window;
        DialogScript dialogs;
        dialogs.click("Create");
        window.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(window.document().world().grid == Grid::bounded(50, 50));
        QCOMPARE(window.document().world().mutation.probability, 0.01);
        dialogs.then([](QDialog& dialog) {
            dialog.findChild<QRadioButton*>("plane")->click();
            dialog.accept();
        });
        window.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(window.document().world() == World{});
    }

    void savingAddsTheExtensionAndKeepsEverything() {
        TestWindow window;
        paint(window, {-3, 4}, {1, 2, 3});
        QVERIFY(window.isWindowModified());
        DialogScript dialogs;
        dialogs.chooseFile(window.path(QStringLiteral("größe v1.2")));
        window.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(worldIn(window.path(QStringLiteral("größe v1.2.rle"))) == window.document().world());
        QVERIFY(!window.isWindowModified());
    }

    void aBadFileIsExplainedAndChangesNothing() {
        TestWindow window;
        paint(window, {0, 0});
        DialogScript dialogs;
        dialogs.chooseFile(window.write("<b>bad.rle", "#C hello\nx = 3, y = 3, rule = B39/S23\no!"));
        dialogs.then([](QDialog& dialog) {
            const auto& box = dynamic_cast<QMessageBox&>(dialog);
            QCOMPARE(box.textFormat(), Qt::PlainText);
            QVERIFY2(box.text().contains(QRegularExpression{"<b>bad.rle.*2.*B39/S23"}), qPrintable(box.text()));
            dialog.accept();
        });
        window.trigger("file.open");
        QCOMPARE(window.workspace().tabs().size(), 1);
        QCOMPARE(pictureOf(window.document().world().board), "R");
    }

    void aPatternFileGetsTheStartWhereverTheCursorIs() {
        TestWindow window;
        const QString path = window.write("glider.rle", gliderFile);
        open(window, path);
        const DialogScript noDialogs;
        window.trigger("file.save");
        QCOMPARE(window.read("glider.rle"), gliderFile);
        paint(window, {9, 9});
        const World start = window.document().world();
        goTo(window, Generation{8});
        window.trigger("file.save");
        QVERIFY(worldIn(path) == start);
        QVERIFY(!window.document().isModified());
        QVERIFY(noticeOf(window).contains("starting board"));
    }

    void aProjectOpensAtItsCursorViewAndSelection() {
        TestWindow window;
        open(window, window.write("glider.rle", gliderFile));
        goTo(window, Generation{8});
        paint(window, {9, 9});
        goTo(window, Generation{11});
        window.document().select("Select", {Board::filled({0, 0, 4, 4}), {}});
        window.view().viewpoint().restore({{700, 0.25}, {-9, 0.5}, 3});
        const SavedProject before = savedProjectOf(window.workspace().current());
        DialogScript dialogs;
        dialogs.click("Save as Project", "glider.chromalife").chooseFile(window.path("glider.chromalife"));
        window.trigger("file.save");
        window.trigger("file.close");
        window.trigger("file.open");
        QCoreApplication::processEvents();
        QVERIFY(savedProjectOf(window.workspace().current()) == before);
        QVERIFY(!window.document().isModified());
    }

    void aDamagedProjectIsExplainedAndLeftAsItIs() {
        TestWindow window;
        QVERIFY(saveProject(window.path("work.chromalife"), {window.document().state(), {}}));
        const QByteArray whole = window.read("work.chromalife");
        for (const QByteArray& damaged : {whole.chopped(9), QByteArray{whole}.replace(0, 200, QByteArray{200, '\0'})}) {
            DialogScript dialogs;
            dialogs.chooseFile(window.write("work.chromalife", damaged)).click("OK", "The project is damaged");
            window.trigger("file.open");
            QCOMPARE(window.read("work.chromalife"), damaged);
        }
    }

    void exportListsWhatItDropsAndSparesTheDocumentsFile() {
        TestWindow window;
        open(window, window.write("glider.rle", gliderFile));
        paint(window, {1, 0});
        window.document().revise("Select", {.selection = Selection{Board::filled({0, 0, 2, 1}), {}},
                                            .labels = Labels{{{1, 1}, "in"}, {{1, 2}, "out"}}});
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            auto* format = dialog.findChild<QComboBox*>("format");
            format->setCurrentIndex(format->findData(static_cast<int>(Format::Plaintext)));
            const QString remark = dialog.findChild<QLabel*>("remark")->text();
            QVERIFY2(remark.contains("the colors") && remark.contains("the labels"), qPrintable(remark));
            format->setCurrentIndex(0);
            dialog.accept();
        });
        dialogs.chooseFile(window.path("glider")).click("OK", "own file").chooseFile(window.path("part"));
        window.trigger("file.exportPattern");
        QCOMPARE(window.read("glider.rle"), gliderFile);
        const Pattern part = loadPattern(window.path("part.rle")).value().pattern;
        QCOMPARE(part.world.board, boardOf(".R./..O"));
        QVERIFY((part.labels == Labels{{{1, 1}, "in"}}));
        QVERIFY(window.document().isModified());
    }

    void aFileKeepsItsFormatWhateverItsName() {
        TestWindow window;
        const QString path = window.write("glider.txt", gliderFile);
        open(window, path);
        paint(window, {5, 5});
        const DialogScript noDialogs;
        window.trigger("file.save");
        QCOMPARE(loadPattern(path).value().format, Format::Rle);
        QCOMPARE(worldIn(path).board.at({5, 5}), red);
    }

    void aBoardOfDigitsKeepsItsSeparator() {
        for (const char* separator : {"", " ", ",", ";"}) {
            const auto file = [&](QByteArray rows) { return rows.replace("_", separator); };
            TestWindow window;
            open(window, window.write("board.txt", file("0_1\n0_1\n")));
            window.document().edit("Pencil", window.document().world().board.with({-1, -1}, Color::white()));
            const DialogScript noDialogs;
            window.trigger("file.save");
            QCOMPARE(window.read("board.txt"), file("1_1\n0_1\n"));
        }
    }

    void saveAsKeepsTheSeparatorToo() {
        TestWindow window;
        open(window, window.write("board.txt", "0 1 0\n0 1 0\n"));
        paint(window, {-1, -1}, Color::white());
        DialogScript dialogs;
        dialogs.chooseFile(window.path("mine.txt"));
        window.trigger("file.saveAs");
        QCOMPARE(window.read("mine.txt"), "1 1 0\n0 1 0\n");
    }

    void aBoardWithMoreThanRowsIsNeverOverwritten() {
        TestWindow window;
        for (const char* text : {"3 2\n0 1 0\n1 1 0", "board = [[0, 1], [1, 1]]", "a,b\n0,1\n1,1", "0\t1\n1\t1",
                                 "1,0,1\n2,1,1\n3,0,0", "01 // top\n11"}) {
            open(window, window.write("board.txt", text));
            QVERIFY2(window.document().world().board.population() == 3, text);
            QVERIFY2(window.document().filePath().isEmpty(), text);
            QCOMPARE(window.document().title(), "Copy of board");
        }
    }

    void aFormatThatDropsColorSaysSoFirst() {
        TestWindow window;
        const QString path = window.write("board.txt", "010\n010\n010\n");
        open(window, path);
        paint(window, {-1, -1});
        DialogScript dialogs;
        dialogs.click("Choose Another File", "the colors").chooseFile(window.path("board.rle"));
        window.trigger("file.save");
        QCOMPARE(window.read("board.txt"), "010\n010\n010\n");
        QCOMPARE(worldIn(window.path("board.rle")).board.at({-1, -1}), red);
    }

    void aFileThatCannotHoldItsTableOpensAsACopyThatDoes() {
        TestWindow window;
        window.write("Mine.rule",
                     "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2");
        open(window, window.write("a.lif", "#Life 1.05\n#R Mine\n#P 0 0\n*\n"));
        QVERIFY(window.document().filePath().isEmpty() && QFile::remove(window.path("Mine.rule")));
        paint(window, {5, 5}, Color::white());
        DialogScript dialogs;
        dialogs.chooseFile(window.path("a.chromalife"));
        window.trigger("file.save");
        QVERIFY(openFile(window.path("a.chromalife")).value().content.state.shown == window.document().world());
    }

    void aGuessCanBeReversedWithOneClick() {
        const std::array<std::array<const char*, 4>, 2> cases{
            {{"qqzq\nqzqq\nqqqq\n", ".O/O.", "Invert", "OO.O/O.OO/OOOO"},
             {"(0, 0)\n(1, 0)\n(2, 0)\n(2, 1)\n", "OOO/..O", "Swap X and Y", "O./O./OO"}}};
        for (const auto& [text, guessed, button, reversed] : cases) {
            TestWindow window;
            open(window, window.write("board.txt", text));
            QCOMPARE(pictureOf(window.document().world().board), guessed);
            const auto buttons = window.findChild<QWidget*>("notice")->findChildren<QAbstractButton*>();
            const auto offered = std::ranges::find(buttons, QString::fromLatin1(button), &QAbstractButton::text);
            QVERIFY2(offered != buttons.end(), button);
            (*offered)->click();
            QTRY_COMPARE(pictureOf(window.document().world().board), reversed);
            QCOMPARE(window.workspace().tabs().size(), 1);
        }
    }

    void aFileWithoutAPositionCanGrowInAnyDirection() {
        TestWindow window;
        open(window, window.write("bar.cells", "!Name: Bar\nOOO\n"));
        paint(window, {-1, -1}, Color::white());
        const DialogScript noDialogs;
        window.trigger("file.save");
        QCOMPARE(pictureOf(worldIn(window.path("bar.cells")).board), "O.../.OOO");
    }

    void aChangeOnDiskIsNoticed() {
        TestWindow window;
        open(window, window.write("glider.rle", gliderFile));
        paint(window, {5, 5});
        window.write("glider.rle", "o!");
        DialogScript dialogs;
        dialogs.click("Cancel", "changed on disk");
        window.trigger("file.save");
        QCOMPARE(window.read("glider.rle"), "o!");
        dialogs.click("Overwrite");
        window.trigger("file.save");
        QCOMPARE(worldIn(window.path("glider.rle")).board, window.document().world().board);
    }

    void aFailedSaveKeepsTheWorkOpen() {
        TestWindow window;
        QVERIFY(QDir{}.mkdir(window.path("gone")));
        open(window, window.write("gone/glider.rle", gliderFile));
        paint(window, {5, 5});
        QVERIFY(QDir{window.path("gone")}.removeRecursively());
        DialogScript dialogs;
        dialogs.click("Save").click("OK", "glider.rle");
        QVERIFY(!window.close());
        QVERIFY(window.document().isModified());
    }

    void aFileThatLostSomethingOpensUntitled() {
        TestWindow window;
        open(window, window.write("two.rle", "x = 3, y = 1, rule = B3/S23\nobo!\nx = 2, y = 1, rule = B3/S23\n2o!"));
        QCOMPARE(pictureOf(window.document().world().board), "O.O");
        QVERIFY(window.document().filePath().isEmpty());
        QVERIFY(noticeOf(window).contains("two.rle"));
    }

    void closingAsksAboutUnsavedWork() {
        TestWindow window;
        paint(window, {0, 0});
        DialogScript dialogs;
        dialogs.click("Cancel", "Save the changes");
        window.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(window.document().isModified());
        dialogs.click(QStringLiteral("Don’t Save"));
        window.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(window.document().world().board.isEmpty());
    }

    void filesCanBeDroppedAndTextOpenedFromTheClipboard() {
        TestWindow window;
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(window.write("glider.rle", gliderFile))});
        QDragEnterEvent enter{window.rect().center(), Qt::CopyAction, &dragged, Qt::LeftButton, {}};
        QDropEvent drop{window.rect().center(), Qt::CopyAction, &dragged, Qt::LeftButton, {}};
        QApplication::sendEvent(window.windowHandle(), &enter);
        QApplication::sendEvent(window.windowHandle(), &drop);
        QTRY_COMPARE(window.document().title(), "glider.rle");

        QApplication::clipboard()->setText("xs4_33");
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        QCOMPARE(pictureOf(window.document().world().board), "OO/OO");
        QCOMPARE(window.workspace().tabs().size(), 2);
    }

    void propertiesAreCheckedAsTheyAreTypedAndCanBeUndone() {
        TestWindow window;
        const World before = window.document().world();
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            auto* rule = dialog.findChild<QLineEdit*>("rule");
            QTest::keyClicks(rule, "B39/S23");
            QVERIFY(!ok->isEnabled());
            QVERIFY(dialog.findChild<QLabel*>("remark")->text().contains("B39"));
            rule->setText("highlife:T30,20");
            dialog.findChild<QSpinBox*>("width")->setValue(40);
            dialog.findChild<QLineEdit*>("name")->setText("A & B");
            ok->click();
        });
        window.press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(ruleText(window.document().world().rule, window.document().world().grid), "B36/S23:T40,20");
        QCOMPARE(window.document().title(), "A & B");
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(window.document().world() == before);
        QVERIFY(!window.document().isModified());
    }

    void theTabsComeBackAtTheNextStart() {
        const ScratchHome home;
        {
            ShownWindow first;
            first.start({home.write("a.rle", gliderFile), home.write("b.rle", "3o!"), home.write("c.rle", "o!")});
            first.press(Qt::CTRL | Qt::Key_PageUp);
            first.trigger("window.chart");
            QVERIFY(first.close());
        }
        QVERIFY(QFile::remove(home.path("c.rle")));
        ShownWindow second;
        second.start({});
        QCOMPARE(second.workspace().tabs().size(), 2);
        QCOMPARE(second.document().title(), "b.rle");
        QVERIFY(!second.commands().action("window.chart")->isChecked());
    }
};

CHROMALIFE_TEST(FileCommandsTest, QApplication)
#include "FileCommandsTest.moc"
