#include "app/edit/ColorPanel.h"
#include "app/edit/ToolOptionsBar.h"
#include "app/edit/view/MinimapPanel.h"
#include "app/edit/view/PointerStatus.h"
#include "app/ui/widgets/Swatch.h"
#include "core/board/Combine.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

using namespace chromalife;
using namespace chromalife::test;

namespace {

template <typename Part>
QString textsOf(const QWidget& window) {
    QString all;
    for (const QLabel* label : window.findChild<Part*>()->template findChildren<QLabel*>()) {
        all += label->text() + '\n';
    }
    return all;
}

} // namespace

class EditorCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void erasingSparesHiddenLabels() {
        for (const QString& command : QStringList{"select.delete", "edit.cut", "select.clearOutside", "select.crop"}) {
            EditorWindow window{boardOf("O.......O")};
            const Selection left{Board::filled({-1, -1, 1, 1})};
            window.document().revise("Label", {.selection = left, .labels = Labels{{{0, 0}, "in"}, {{8, 0}, "out"}}});
            window.trigger(command);
            QCOMPARE(std::ssize(window.document().labels()), 1);
            window.trigger("edit.undo");
            window.trigger("view.labels");
            window.trigger(command);
            QVERIFY(window.board().population() == 1);
            QCOMPARE(std::ssize(window.document().labels()), 2);
        }
    }

    void colorsSurviveCutAndPaste() {
        const Board cells = boardOf("RG/.B").with({0, 1}, Color::darkest());
        EditorWindow window{cells};
        window.press(Qt::CTRL | Qt::Key_A);
        QVERIFY(window.keyIsOneStep(Qt::CTRL | Qt::Key_X));
        QVERIFY(window.board().isEmpty());
        QVERIFY(QGuiApplication::clipboard()->text().contains("x = 2, y = 2"));
        window.press(Qt::CTRL | Qt::Key_V);
        window.click({6, 6});
        QCOMPARE(window.board(), translated(cells, {5, 5}));
    }

    void pasteReadsAnyFormatAndExplainsTheRest() {
        EditorWindow window;
        window.paste("Dear reader, this is no pattern.");
        QVERIFY(window.notice().contains("Clipboard"));
        QVERIFY(!window.editor().hasStamp());
        window.paste(".O.\n..O\nOOO\n");
        QCOMPARE(pictureOf(window.editor().stamp()), gliderPicture);
        window.press(Qt::Key_Escape);
        QVERIFY(!window.editor().hasStamp());
    }

    void aStampThatDoesNotSuitAsksWhatToDo() {
        EditorWindow window{{}, Grid::bounded(4, 4)};
        const QString wide = "x = 9, y = 1, rule = B36/S23\n9o!";
        DialogScript dialogs;
        dialogs.click("Cancel", "9 × 1");
        window.paste(wide);
        QVERIFY(!window.editor().hasStamp());
        dialogs.click("Stamp What Fits").click("Stamp Anyway", "B36/S23");
        window.paste(wide);
        QVERIFY(window.editor().hasStamp());
        QCOMPARE(window.steps(), 0);
        dialogs.click("Enlarge the Board").click("Change the Board’s Rule");
        QVERIFY(window.isOneStep([&] { window.paste(wide); }));
        QCOMPARE(window.document().world().grid, Grid::bounded(29, 4));
        QVERIFY(window.document().world().rule != Rule{});
        dialogs.click("Open in a New Tab");
        window.paste("x = 2, y = 1, rule = B3/S23\n2o!");
        QCOMPARE(pictureOf(window.board()), "OO");
    }

    void enterChangesTheRuleOnlyOfAnEmptyBoard() {
        for (const Board& cells : {Board{}, boardOf("OOO")}) {
            EditorWindow window{cells};
            const Document& design = window.document();
            DialogScript dialogs;
            dialogs.then([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
            window.paste("x = 3, y = 1, rule = B36/S23\n3o!");
            QVERIFY(window.document().world().rule != Rule{});
            QCOMPARE(design.world().rule == Rule{}, !cells.isEmpty());
        }
    }

    void flipsAndTurns() {
        EditorWindow window{boardOf("RG./..B")};
        window.press(Qt::CTRL | Qt::Key_A);
        const std::array<std::pair<Qt::Key, std::string_view>, 4> steps{
            {{Qt::Key_X, ".GR/B.."}, {Qt::Key_Y, "B../.GR"}, {Qt::Key_Greater, ".B/G./R."}, {Qt::Key_Less, "B../.GR"}}};
        for (const auto& step : steps) {
            QVERIFY(window.keyIsOneStep(step.first));
            QCOMPARE(pictureOf(window.board()), step.second);
            QCOMPARE(window.selected().bounds(), window.board().bounds());
        }
    }

    void advancingATightSelectionNeverClipsIt() {
        const Board glider = boardOf(gliderPicture);
        const Board bystander = boardOf("G", {9, 0});
        EditorWindow window{overlaid(glider, bystander)};
        window.press(Qt::Key_M);
        window.drag({{0, 0}, {2, 2}});
        for (int step = 0; step < 8; ++step) {
            QVERIFY(window.keyIsOneStep(Qt::CTRL | Qt::Key_Space));
        }
        QCOMPARE(window.board(), overlaid(translated(glider, {2, 2}), bystander));
        QCOMPARE(window.selected().bounds(), (Rect{2, 2, 4, 4}));
        QVERIFY(window.keyIsOneStep(Qt::CTRL | Qt::Key_Backspace));
        QCOMPARE(window.board(), overlaid(referenceStep({glider}, 7).board, bystander));

        window.editor().holdStamp(glider);
        window.press(Qt::CTRL | Qt::Key_Space);
        QCOMPARE(pictureOf(window.editor().stamp()), pictureOf(referenceStep({glider}).board));
    }

    void clearingInvertingAndCropping() {
        EditorWindow window{boardOf("G.GG")};
        window.press(Qt::Key_M);
        window.drag({{0, 0}, {2, 0}});
        QVERIFY(window.isOneStep([&] { window.trigger("select.invertCells"); }));
        QCOMPARE(window.board(), boardOf(".R.G"));
        QVERIFY(window.keyIsOneStep(Qt::Key_Delete));
        QCOMPARE(window.board(), boardOf("...G"));
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(window.isOneStep([&] { window.trigger("select.invert"); }));
        QVERIFY(window.keyIsOneStep(Qt::SHIFT | Qt::Key_Delete));
        QCOMPARE(window.board(), boardOf("...G"));
        window.drag({{2, -1}, {4, 0}});
        QVERIFY(window.isOneStep([&] { window.trigger("select.crop"); }));
        QCOMPARE(window.document().world().grid, Grid::bounded(3, 2));
        QCOMPARE(window.board(), boardOf("G"));
        QVERIFY(window.selected().isEmpty());
    }

    void randomizeAndClear() {
        EditorWindow window{{}, Grid::bounded(100, 100)};
        QVERIFY(window.isOneStep([&] { window.trigger("edit.randomize"); }));
        QVERIFY(window.board().population() > 1700 && window.board().population() < 2300);
        QVERIFY(window.isOneStep([&] { window.trigger("edit.clear"); }));
        QVERIFY(window.board().isEmpty());

        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(100);
            dialog.findChild<QComboBox*>()->setCurrentText("The current color");
            dialog.accept();
        });
        window.trigger("edit.randomSettings");
        window.press(Qt::Key_Q);
        window.drag({{0, 0}, {2, 0}, {0, 2}});
        QVERIFY(window.keyIsOneStep(Qt::CTRL | Qt::Key_5));
        QCOMPARE(window.board(), boardOf("RRR/RR./R.."));
    }

    void colorize() {
        EditorWindow window{boardOf("OO...OO...OO")};
        window.press(Qt::Key_M);
        window.drag({{0, 0}, {6, 1}});
        QVERIFY(window.isOneStep([&] { window.trigger("edit.colorizeObjects"); }));
        QCOMPARE(window.board().at({0, 0}), window.board().at({1, 0}));
        QVERIFY(window.board().at({1, 0}) != window.board().at({5, 0}));
        DialogScript dialogs;
        dialogs.click("OK");
        QVERIFY(window.isOneStep([&] { window.trigger("edit.colorizeGradient"); }));
        QCOMPARE(pictureOf(window.board()), "RO...OO...OO");
        QVERIFY(window.isOneStep([&] { window.trigger("edit.colorize"); }));
        QCOMPARE(window.board(), boardOf("RR...RR...OO"));
    }

    void commandsOnAVastSelectionWorkOrSayWhyNot() {
        constexpr Coordinate far = 1'000'000'000'000;
        EditorWindow window{Board::filled({-far, -far, far, far})};
        window.press(Qt::CTRL | Qt::Key_A);
        for (const QString& id :
             QStringList{"edit.randomFill", "edit.colorizeObjects", "select.nextPhase", "select.previousPhase"}) {
            Q_EMIT window.document().notice({});
            window.trigger(id);
            QVERIFY2(window.notice().contains("too "), qPrintable(id));
        }
        QCOMPARE(window.steps(), 1);
        for (const QString& id : QStringList{"edit.colorize", "select.rotateClockwise", "edit.cut", "edit.paste"}) {
            window.trigger(id);
        }
        QVERIFY(window.board().isEmpty());
        QCOMPARE(window.view().boardWithStamp().bounds().width(), 2 * far + 1);
        QCOMPARE(window.view().boardWithStamp().color(), red);
    }

    void aBoundedBoardStaysFittedUntilTheUserZooms() {
        TestWindow window;
        const auto fills = [&] {
            const QSize size = window.view().size();
            return std::abs(50 * window.view().viewpoint().zoom() - std::min(size.width(), size.height())) < 30;
        };
        QTRY_VERIFY(fills());
        const double before = window.view().viewpoint().zoom();
        window.resize(window.size() + QSize{100, 100});
        QTRY_VERIFY(fills() && window.view().viewpoint().zoom() > before);
        window.press(Qt::Key_BracketRight);
        const double zoom = window.view().viewpoint().zoom();
        const QSize size = window.view().size();
        window.resize(window.size() - QSize{100, 100});
        QTRY_VERIFY(window.view().size() != size);
        QCOMPARE(window.view().viewpoint().zoom(), zoom);
        window.press(Qt::Key_F);
        QVERIFY(fills());
    }

    void followKeepsThePatternInSight() {
        EditorWindow window{boardOf("O")};
        const Viewpoint& viewpoint = window.view().viewpoint();
        window.press(Qt::Key_T);
        window.document().moveCursor({boardOf("O", {5000, 0}), {}, {}, {}, Generation{1}});
        QVERIFY(viewpoint.camera().visible().contains(Point{5000, 0}));
        for (int step = 0; step < 4; ++step) {
            window.press(Qt::SHIFT | Qt::Key_Left);
        }
        QVERIFY(!viewpoint.camera().visible().contains(Point{5000, 0}));
        QVERIFY(!window.commands().action("view.follow")->isChecked());
    }

    void goToCell() {
        EditorWindow window;
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("9999999999999999999");
            QVERIFY(dialog.findChild<QLabel*>("remark")->text().contains("whole number"));
            dialog.findChild<QLineEdit*>()->setText("1152921504606846977");
            dialog.accept();
        });
        window.trigger("view.goToCell");
        QCOMPARE(window.view().viewpoint().camera().x.cell, (Coordinate{1} << 60) + 1);
    }

    void trailsGhostsAndPaper() {
        EditorWindow window{boardOf("R")};
        const auto isFaint = [&](Point cell) {
            return window.colorShownAt(cell).red() > 40 && window.colorShownAt(cell).red() < 150;
        };
        window.trigger("view.trails");
        window.document().moveCursor({boardOf(".O"), {}, {}, {}, Generation{1}});
        QVERIFY(isFaint({0, 0}));
        window.trigger("view.trails");
        QCOMPARE(window.colorShownAt({0, 0}), Style{}.background());
        window.view().setGhost(boardOf("R", {3, 3}));
        QCOMPARE(window.colorShownAt({3, 3}), Style{}.background());
        const QImage across = window.view().grab({window.view().positionOf({3, 3}), QSize{20, 1}}).toImage();
        const std::span pixels{reinterpret_cast<const QRgb*>(across.constBits()), 20};
        QCOMPARE(std::ranges::count_if(pixels, [](QRgb pixel) { return qRed(pixel) > 150; }), 1);
        window.trigger("view.paper");
        QCOMPARE(window.colorShownAt({1, 0}), Color{});
        QCOMPARE(window.colorShownAt({0, 0}), Color::white());
    }

    void aDarkMutationFlashesBrightly() {
        EditorWindow window;
        const auto brightest = [&] {
            window.view().flashCell({}, {0, 0, 1});
            const QImage image = window.view().grab({window.view().positionOf({}), QSize{40, 1}}).toImage();
            int most = 0;
            for (int x = 0; x < image.width(); ++x) {
                most = std::max(most, qGray(image.pixel(x, 0)));
            }
            return most;
        };
        // The ring fades by the clock, so a slow machine may need another try.
        QTRY_VERIFY(brightest() > 130);
    }

    void aFarZoomReadsAsAPowerOfTen() {
        EditorWindow window;
        Viewpoint& viewpoint = window.view().viewpoint();
        for (const auto& [ratio, text] : {std::pair{5.8e8, "1:5.8×10⁸"}, {9.97e11, "1:1.0×10¹²"}, {4e5, "1:400,000"}}) {
            viewpoint.zoomBy(1 / (ratio * viewpoint.zoom()), {});
            QTRY_VERIFY2(textsOf<PointerStatus>(window).contains(QString::fromUtf8(text)),
                         qPrintable(textsOf<PointerStatus>(window)));
        }
    }

    void hoveringExplainsACell() {
        EditorWindow window{boardOf("RGB")};
        window.mouse(QTest::MouseMove, {2, 0});
        QVERIFY(textsOf<PointerStatus>(window).contains("x 2  y 0"));
        QVERIFY(textsOf<PointerStatus>(window).contains("#0000ff"));
        const auto* tip = window.view().findChild<QLabel*>();
        QVERIFY(!tip->isVisible());
        window.trigger("view.explain");
        QVERIFY(tip->isVisible() && tip->text().contains("too few"));
        window.mouse(QTest::MouseMove, {1, 1});
        QVERIFY(tip->text().contains("born") && tip->text().contains("#555555"));
    }

    void colorPanel() {
        EditorWindow window;
        const auto* panel = window.findChild<ColorPanel*>();
        const auto type = [&, code = panel->findChild<QLineEdit*>()](const QString& text) {
            code->setFocus();
            code->selectAll();
            QTest::keyClicks(code, text);
            QTest::keyClick(code, Qt::Key_Return);
            return window.editor().options().color;
        };
        QCOMPARE(type("00ff00"), green);
        QVERIFY(window.view().hasFocus());
        QCOMPARE(type("#000"), green);
        QVERIFY(window.notice().contains("Black"));
        QCOMPARE(type("12345"), green);
        QVERIFY(window.notice().contains("not a color"));
        auto* palettes = panel->findChild<QComboBox*>();
        Q_EMIT palettes->activated(palettes->findText("Color-blind safe"));
        QTest::mouseClick(panel->findChildren<Swatch*>().at(2), Qt::LeftButton);
        QCOMPARE(window.editor().options().color, Color::fromRgb(0xe69f00));
        QVERIFY(window.view().hasFocus());
    }

    void minimapMovesTheView() {
        EditorWindow window{overlaid(boardOf("O", {-1000, 0}), boardOf("O", {1000, 0}))};
        MinimapPanel map{window.workspace()};
        map.resize(208, 100);
        QTest::mouseClick(&map, Qt::LeftButton, {}, {154, 50});
        QVERIFY(std::abs(window.view().viewpoint().camera().x.cell - 500) < 10);
    }

    void optionsFitANarrowWindow() {
        EditorWindow window;
        const auto* bar = window.findChild<ToolOptionsBar*>();
        const int height = window.view().height();
        for (const ToolInfo& tool : tools()) {
            window.editor().chooseTool(tool.id);
            window.editor().holdStamp(tool.id == "stamp" ? boardOf("O") : Board{});
            QCoreApplication::processEvents();
            QVERIFY2(bar->sizeHint().width() <= 345, qPrintable(tool.id));
            QCOMPARE(window.view().height(), height);
        }
    }

    void optionsAreRemembered() {
        const ScratchHome home;
        EditorState editor;
        editor.chooseColor(blue);
        editor.noteColorUsed();
        editor.set(&EditorOptions::look, Look::Paper);
        editor.set(&EditorOptions::showsGrid, false);
        QCOMPARE(EditorState{}.options(), editor.options());
        QSettings{}.setValue("editor1/palette", 99);
        QSettings{}.setValue("editor1/color", "#000000");
        QCOMPARE(EditorState{}.options().palette, PaletteName::AnyColor);
        QCOMPARE(EditorState{}.options().color, EditorOptions{}.color);
    }
};

CHROMALIFE_TEST(EditorCommandsTest, QApplication)
#include "EditorCommandsTest.moc"
