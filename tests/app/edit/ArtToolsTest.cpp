#include "app/canvas/PaletteFiles.h"
#include "app/edit/TextDialog.h"
#include "app/edit/color/PaletteChooser.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QStringEncoder>

using namespace chromalife;
using namespace chromalife::test;

namespace {

void choosePaletteEntry(EditorWindow& window, const QString& text) {
    auto* chooser = window.findChild<PaletteChooser*>();
    Q_EMIT chooser->activated(chooser->findText(text, Qt::MatchStartsWith));
}

} // namespace

/// Palettes, text and scaling.
class ArtToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paletteFilesAreRead() {
        const ScratchHome home;
        const auto read = [&](const QByteArray& content) { return readPalette(home.write("sea.txt", content)); };
        const auto gimp =
            read("\xef\xbb\xbfGIMP Palette\r\nName: Gr\xc3\xbcn\r\nColumns: 4\r\n#\r\n  0   0   0\tBlack\r\n"
                 "255\t0\t0\r\n\r\n 0 255 0 255 Lime 2\r\n255 0 0");
        QCOMPARE(gimp.value().name, QStringLiteral("Grün"));
        QCOMPARE(gimp->colors, (std::vector{red, green}));
        for (const QByteArray& content :
             {QByteArray{"FF0000\n#0000ff \n"}, QByteArray{"ff0000\r0x0000ff"},
              QByteArray{QStringEncoder{QStringEncoder::Utf16,
                                        QStringEncoder::Flag::WriteBom}(QStringLiteral("ff0000\r\n0000ff"))}}) {
            QCOMPARE(read(content).value().colors, (std::vector{red, blue}));
            QCOMPARE(read(content)->name, "sea");
        }
        QVERIFY(read("ff0000\nff00").error().contains("Line 2"));
        QVERIFY(read("GIMP Palette\n\n1 2 256").error().contains("Line 3"));
        QVERIFY(read("000000").error().contains("black"));
        QByteArray many;
        for (int number = 0; number < 1025; ++number) {
            many += QByteArray::number(100'000 + number) + '\n';
        }
        QVERIFY(read(many).error().contains("at most"));
    }

    void aPictureGivesItsColors() {
        const ScratchHome home;
        QImage image{100, 100, QImage::Format_ARGB32};
        image.fill(Qt::transparent);
        image.setPixel(1, 1, qRgb(0, 0, 255));
        image.setPixel(2, 1, qRgb(255, 0, 0));
        QVERIFY(image.save(home.path("art.png")));
        QCOMPARE(readPalette(home.path("art.png")).value().colors, (std::vector{red, blue}));
        for (int index = 0; index < 10'000; ++index) {
            image.setPixel(index % 100, index / 100, qRgb(index % 100 + 150, index / 100, 0));
        }
        QVERIFY(image.save(home.path("photo.png")));
        QCOMPARE(readPalette(home.path("photo.png")).value().colors.size(), 20);
    }

    void aPaletteIsLoadedEditedKeptAndDeleted() {
        EditorWindow window;
        DialogScript dialogs;
        dialogs.chooseFile(window.write("two.hex", "00ff00\n0000ff\n")).click("OK");
        choosePaletteEntry(window, "From a File");
        QCOMPARE(window.editor().options().paletteColors(), (std::vector{green, blue}));
        dialogs.then([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("../<b>one");
            dialog.findChild<QListWidget*>()->setCurrentRow(0);
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text() == "&Remove") {
                    button->click();
                }
            }
            dialog.accept();
        });
        choosePaletteEntry(window, "Edit This");
        window.editor().set(&EditorOptions::colorMode, ColorMode::RandomPerCell);
        window.drag({{0, 0}, {3, 0}});
        QCOMPARE(window.board(), boardOf("BBBB"));
        QCOMPARE(window.findChild<PaletteChooser*>()->currentText(), "../<b>one");
        QVERIFY(keptPalettes() == std::vector{window.editor().options().ownPalette});
        QCOMPARE(EditorState{}.options().paletteColors(), std::vector{blue});
        QCOMPARE(window.read("two.hex"), "00ff00\n0000ff\n");

        dialogs.click("Delete");
        choosePaletteEntry(window, "Delete This");
        QVERIFY(keptPalettes().empty());
        QCOMPARE(EditorState{}.options().palette, PaletteName::AnyColor);
    }

    void aPaletteKeptInVersion1Opens() {
        const ScratchHome home;
        const QDir folder{QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/palettes"};
        const QString path = folder.filePath("kept.gpl");
        QVERIFY(folder.mkpath(".") && QFile::copy(sourcePath("tests/data/palettes/version-1.gpl"), path));
        const OwnPalette expected{QStringLiteral("Grün & Meer"), {Color{0, 101, 164}, red, Color{1, 1, 1}}, path};
        QVERIFY(keptPalettes() == std::vector{expected});
    }

    void textHasTheHeightAskedFor() {
        QFont bold;
        bold.setBold(true);
        for (const int height : {5, 7, 12, 40, 500}) {
            const Board plain = *cellsOfText({"HH", {}, height});
            QVERIFY2(std::abs(plain.bounds().height() - height) <= 1 + height / 100,
                     qPrintable(QString::number(height)));
            QVERIFY(cellsOfText({"HH", bold, height})->population() > plain.population());
        }
        QVERIFY(cellsOfText({"H\nH", {}, 12})->bounds().height() > 24);
        QVERIFY(!cellsOfText({QString(5000, u'W'), {}, 500}));
    }

    void textBecomesAStampThatCanBeScaled() {
        EditorWindow window;
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "Hi");
            QTest::keyClick(dialog.findChild<QPlainTextEdit*>(), Qt::Key_Return);
        });
        window.trigger("tool.text");
        const Board text = window.editor().stamp();
        QVERIFY(text.population() > 20 && text.isOneColor() && text.color() == red);
        dialogs.then([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(3);
            dialog.accept();
        });
        window.trigger("select.scale");
        QVERIFY(window.editor().stamp().population() == 9 * text.population());
    }

    void aTextThatIsTooWideEnlargesTheBoardWithoutAQuestion() {
        EditorWindow window{boardOf("RB"), Grid::bounded(30, 30)};
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            const auto* remark = dialog.findChild<QLabel*>("remark");
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "H");
            const bool wasSilent = !remark->text().contains("enlarged");
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "ello world");
            dialog.accept();
            QVERIFY(wasSilent && remark->text().contains("enlarged"));
        });
        window.trigger("tool.text");
        const World& world = window.document().world();
        QVERIFY(world.grid.width > window.editor().stamp().bounds().width() && window.editor().hasStamp());
        QCOMPARE(world.grid.height, 30);
        QCOMPARE(world.board, boardOf("RB"));
        window.document().undoStack().undo();
        QVERIFY(window.document().world().grid == Grid::bounded(30, 30));
    }

    void aSelectionIsScaledAsOneStep() {
        EditorWindow window{boardOf("RB", {1, -3}), Grid::bounded(6, 6)};
        window.document().select({}, {boardOf("OO", {1, -3})});
        DialogScript dialogs;
        dialogs.click("OK");
        QVERIFY(window.isOneStep([&] { window.trigger("select.scale"); }));
        QCOMPARE(window.board(), boardOf("RRBB/RRBB", {-1, -3}));
    }

    void pasteInPlace() {
        const Board cells = boardOf("RB", {700, -3});
        EditorWindow window{cells};
        window.trigger("select.all");
        window.trigger("edit.cut");
        QVERIFY(window.keyIsOneStep(Qt::CTRL | Qt::SHIFT | Qt::Key_V));
        QCOMPARE(window.board(), cells);
    }
};

CHROMALIFE_TEST(ArtToolsTest, QApplication)
#include "ArtToolsTest.moc"
