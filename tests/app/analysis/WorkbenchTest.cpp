#include "app/analysis/AnalysisPanel.h"
#include "app/analysis/CollisionExplorer.h"
#include "app/analysis/LivePreview.h"
#include "app/canvas/BoardView.h"
#include "app/canvas/EditorState.h"
#include "app/document/SimulationController.h"
#include "app/library/LibraryPanel.h"
#include "app/library/UserLibrary.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/widgets/PatternList.h"
#include "core/analysis/Cells.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSemaphore>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>
#include <QTranslator>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QStringList titlesOf(const QAbstractItemModel& model) {
    QStringList titles;
    for (int row = 0; row < model.rowCount(); ++row) {
        titles.push_back(model.index(row, 0).data().toString());
    }
    return titles;
}

QString textOf(const QWidget& panel) {
    QStringList lines;
    for (const QLabel* label : panel.findChildren<QLabel*>()) {
        lines.push_back(label->isVisible() ? label->text() : QString{});
    }
    return lines.join('\n');
}

void clickRow(PatternList& list, const QString& title) {
    const QModelIndex index = list.model()->index(static_cast<int>(titlesOf(*list.model()).indexOf(title)), 0);
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
}

void clickButton(const QWidget& panel, const QString& text) {
    const auto buttons = panel.findChildren<QToolButton*>();
    QTest::mouseClick(buttons.at(std::ranges::find(buttons, text, &QToolButton::text) - buttons.begin()),
                      Qt::LeftButton);
}

QRgb pixelAt(BoardView& view, Point cell) {
    return view.viewport()->grab().toImage().pixel(view.positionOf(cell));
}

void open(TestWindow& window, const World& world) {
    window.workspace().open(Pattern{world, {}});
    QCoreApplication::processEvents();
    window.view().viewpoint().fit({-25, -25, 25, 25});
}

/// A language in which the texts of patterns and kinds read backward.
class Backward : public QTranslator {
public:
    Backward() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*note*/, int /*count*/) const override {
        QString text = QString::fromUtf8(source);
        std::ranges::reverse(text);
        return context == std::string_view{"Patterns"} || text == "snuG" ? text : QString{};
    }
};

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workThatIsOvertakenDeliversNothing() {
        BackgroundWork work;
        QSemaphore finished;
        QList<int> delivered;
        work.startInStages([&](const Job& /*job*/, const BackgroundWork::Deliver& deliver) {
            deliver([&] { delivered.push_back(1); });
            finished.release();
        });
        finished.acquire();
        work.start([](const Job& /*job*/) { return 2; }, [&](int value) { delivered.push_back(value); });
        QTRY_VERIFY(!work.isBusy());
        QCOMPARE(delivered, QList{2});
    }

    void theLibraryIsSearchedByNameKindAndPeriod() {
        const ScratchHome home;
        home.write("mine.rle", "#N <b>Trio</b> %1\nx = 3, y = 1\n3o!\n");
        home.write("broken.rle", "x = 3, y = 1\n3o?!\n");
        home.write("notes.txt", "These are my patterns.\n");
        LibraryModel model;
        const QAbstractItemModelTester tester{&model};
        model.setQuery({"p2", PatternKind::Oscillator, true});
        model.load({home.path(), home.path()});
        QTRY_VERIFY(!model.isLoading());
        QCOMPARE(titlesOf(model), QStringList{"<b>Trio</b> %1"});
        model.setQuery({"TRÍO", PatternKind::Oscillator, true});
        QCOMPARE(titlesOf(model), QStringList{"<b>Trio</b> %1"});
        const auto found = [&](const LibraryQuery& query) {
            model.setQuery(query);
            return titlesOf(model).join(", ");
        };
        QCOMPARE(found({"", {}, true}), "<b>Trio</b> %1, broken");
        QCOMPARE(found({"COPPER"}), "Copperhead");
        QCOMPARE(found({"gun p30"}), "Gosper glider gun");
        QCOMPARE(found({"period 7 spaceship"}), "Loafer, Weekender, Lobster");
        QCOMPARE(found({"46", PatternKind::Gun}), "Bi-gun, New gun 1");
        QCOMPARE(found({"lwss"}), "Lightweight spaceship");
        QCOMPARE(found({"xs4_33"}), "Block");
        QCOMPARE(found({"no such thing"}), "");
    }

    void builtInPatternsAreTranslatedAndFoundInBothLanguages() {
        const ScratchHome home;
        const Backward language;
        home.write("mine.rle", "#N Eater 1\nx = 3, y = 1\n3o!\n");
        LibraryModel model;
        model.load({home.path()});
        QTRY_VERIFY(!model.isLoading());
        const auto best = [&](const LibraryQuery& query) {
            model.setQuery(query);
            return model.bestMatch().data().toString();
        };
        QCOMPARE(best({"eater", {}, true}), "Eater 1");
        QCOMPARE(best({"loafer"}), "refaoL");
        QCOMPARE(best({"refaol"}), "refaoL");
        QCOMPARE(best({"lwss"}), "pihsecaps thgiewthgiL");
        QCOMPARE(best({"guns p94"}), "49-KA");
        QCOMPARE(best({"snug p94"}), "49-KA");
        QCOMPARE(best({"dart"}), "traD");
        QCOMPARE(model.item(model.bestMatch()).summary, ".daehworra derorrim A");
        QCOMPARE(model.item(model.bestMatch()).pattern->description.name, "Dart");
    }

    void objectsAreNamedInTheUsersLanguage() {
        const Backward language;
        TestWindow window;
        open(window, World{}.withBoard(boardOf("OOO")));
        const auto& panel = *window.findChild<AnalysisPanel*>();
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(panel).contains("reknilB"));
        QCOMPARE(titlesOf(*panel.findChild<PatternList*>()->model()), QStringList{"reknilB"});
        window.workspace().editor().chooseTool("selectObject");
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({1, 0}));
        QTRY_VERIFY(textOf(*window.findChild<LivePreview*>()).contains("reknilB: "));
    }

    void aClickGivesAStampAndAButtonATab() {
        TestWindow window;
        auto& panel = *window.findChild<LibraryPanel*>();
        auto& list = *panel.findChild<PatternList*>();
        window.trigger("workbench.library");
        QTest::keyClicks(QApplication::focusWidget(), "loafer");
        QTRY_COMPARE(titlesOf(*list.model()), (QStringList{"Burloaferimeter", "Loafer"}));
        window.press(Qt::Key_Return);
        QCOMPARE(pictureOf(inOneColor(window.workspace().editor().stamp())), pictureOf(known("Loafer").board));
        QVERIFY(!window.workspace().current().controller().isPlaying());
        window.workspace().editor().dropStamp();
        list.setFocus();
        clickRow(list, "Loafer");
        QCOMPARE(pictureOf(inOneColor(window.workspace().editor().stamp())), pictureOf(known("Loafer").board));
        QVERIFY(window.view().hasFocus());
        QVERIFY(textOf(panel).contains("Josh Ball"));
        clickButton(panel, "Open in a Tab");
        QCOMPARE(window.document().world(), known("Loafer"));
        QVERIFY(!window.workspace().editor().hasStamp());
    }

    void aDoubleClickOpensAnyRow() {
        TestWindow window;
        auto& list = *window.findChild<LibraryPanel*>()->findChild<PatternList*>();
        QTRY_VERIFY(titlesOf(*list.model()).contains("Carpet"));
        DialogScript script;
        const int usualInterval = QApplication::doubleClickInterval();
        QApplication::setDoubleClickInterval(60'000);
        // A description would cover the last row, and the first has another rule, which a stamp asks about.
        for (const int y : {list.viewport()->height() - 3, 3}) {
            const QString title = list.indexAt({60, y}).data().toString();
            const QPoint place = list.viewport()->mapTo(&window, QPoint{60, y});
            QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, place);
            QCOMPARE(window.document().title(), title);
        }
        QCOMPARE(window.document().title(), "Carpet");
        QApplication::setDoubleClickInterval(usualInterval);
        script.click("Stamp Anyway", "meant for the rule");
        clickRow(list, "Kaleidoscope");
        QTRY_VERIFY(window.workspace().editor().hasStamp());
    }

    void aThumbnailMovesUnderThePointer() {
        const ScratchHome home;
        PatternRows rows;
        const QAbstractItemModelTester tester{&rows};
        rows.setRows({{"Pulsar", {}, known("Pulsar")}});
        PatternList list{"List", 48};
        list.setModel(&rows);
        list.show();
        QVERIFY(QTest::qWaitForWindowExposed(&list));
        const QImage still = list.thumbnailOf(rows.index(0));
        QTest::mouseMove(list.windowHandle(), list.visualRect(rows.index(0)).center());
        QTRY_VERIFY(list.thumbnailOf(rows.index(0)) != still);
        const QImage moving = list.thumbnailOf(rows.index(0));
        QTRY_VERIFY(list.thumbnailOf(rows.index(0)) != moving);
    }

    void aSavedSelectionKeepsItsColorsAndReplacesNothing() {
        TestWindow window;
        open(window, World{}.withBoard(overlaid(boardOf("RG/BR"), boardOf("OOO", {9, 9}))));
        window.document().select("Select", {Board::filled({-1, -1, 3, 3}), {}});
        for (int copy = 0; copy < 2; ++copy) {
            DialogScript script;
            script.then([](QDialog& dialog) {
                dynamic_cast<QInputDialog&>(dialog).setTextValue("../Tile & co");
                dialog.accept();
            });
            window.trigger("workbench.saveSelection");
        }
        QCOMPARE(QDir{ownLibraryFolder()}.entryList(QDir::Files), (QStringList{"tile-co-2.rle", "tile-co.rle"}));
        auto& list = *window.findChild<LibraryPanel*>()->findChild<PatternList*>();
        QTRY_COMPARE(titlesOf(*list.model()), QStringList(2, "../Tile & co"));
        clickRow(list, "../Tile & co");
        QTRY_COMPARE(pictureOf(window.workspace().editor().stamp()), "RG/BR");
        window.trigger("workbench.library");
        QVERIFY(titlesOf(*list.model()).contains("Snark"));
    }

    void theFirstVersionOfTheSettingsIsRead() {
        const ScratchHome home;
        const QSettings sample{sourcePath("tests/data/workbench/settings-1.ini"), QSettings::IniFormat};
        for (const QString& key : sample.allKeys()) {
            QSettings{}.setValue(key, sample.value(key));
        }
        ShownWindow window;
        QCOMPARE(addedLibraryFolders(), (QStringList{"/patterns/guns", "/patterns/odd, ends"}));
        QVERIFY(!window.commands().action("workbench.preview")->isChecked());
        QCOMPARE(window.findChild<LivePreview*>()->findChild<QSpinBox*>()->value(), 250);
    }

    void identifyTakesTheSelectionOrElseTheBoard() {
        TestWindow window;
        open(window, World{}.withBoard(overlaid(boardOf(gliderPicture), boardOf("OO/OO", {-20, 0}))));
        const auto& panel = *window.findChild<AnalysisPanel*>();
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(panel).contains("The board\nSettles at generation 0"));
        window.document().select("Select", {Board::filled({-1, -1, 3, 3}), {}});
        window.trigger("workbench.identify");
        QTRY_VERIFY(textOf(panel).contains("Glider\nSpaceship, period 4, c/4 diagonal, heading southeast"));
        QCOMPARE(panel.findChild<QLineEdit*>()->text(), "xq4_153");
    }

    void aRowOfTheCensusHighlightsItsObjectsUntilAnEdit() {
        TestWindow window;
        open(window, known("Century"));
        const auto& panel = *window.findChild<AnalysisPanel*>();
        auto& list = *panel.findChild<PatternList*>();
        const QAbstractItemModelTester tester{list.model()};
        window.trigger("workbench.census");
        QTRY_COMPARE(titlesOf(*list.model()), (QStringList{"Block", "Blinker"}));
        QCOMPARE(window.document().world(), known("Century"));

        const Census census = fateOf(known("Century")).census.value();
        const Point block = analysis::cellsOf(census[0].cells).front();
        const Point blinker = analysis::cellsOf(census[1].cells).front();
        const QRgb empty = pixelAt(window.view(), block);
        clickRow(list, "Block");
        QTRY_VERIFY(pixelAt(window.view(), block) != empty);
        QVERIFY(pixelAt(window.view(), blinker) != pixelAt(window.view(), block));
        QVERIFY(textOf(panel).contains("where they will be"));
        QVERIFY(!textOf(panel).contains("Analyzed at"));
        clickButton(panel, "Go to Where It Settles");
        QTRY_COMPARE(window.document().world().generation, Generation{103});
        QVERIFY(!textOf(panel).contains("where they will be"));
        QVERIFY(textOf(panel).contains("Analyzed at generation 0."));
        window.document().edit("Erase", {});
        QCOMPARE(pixelAt(window.view(), block), empty);
        QVERIFY(textOf(panel).contains("edited since"));
    }

    void aHighlightLeavesTheKeysToTheBoardAndEndsWithItsPanel() {
        TestWindow window;
        open(window, World{}.withBoard(boardOf("OO/OO")));
        auto& list = *window.findChild<AnalysisPanel*>()->findChild<PatternList*>();
        window.view().setFocus();
        const QRgb plain = pixelAt(window.view(), {});
        for (const bool closes : {false, true}) {
            window.trigger("workbench.census");
            QTRY_COMPARE(titlesOf(*list.model()), QStringList{"Block"});
            clickRow(list, "Block");
            QTRY_VERIFY(pixelAt(window.view(), {}) != plain);
            QVERIFY(window.view().hasFocus());
            if (closes) {
                window.findChild<QDockWidget*>("analysis")->close();
            } else {
                window.findChild<QDockWidget*>("history")->raise();
            }
            QTRY_COMPARE(pixelAt(window.view(), {}), plain);
        }
    }

    void thePreviewCallsAGunWithAnEaterAnOscillator() {
        TestWindow window;
        open(window,
             World{}.withBoard(overlaid(known("Gosper glider gun").board, boardOf("OO../O.O./..O./..OO", {35, 21}))));
        QTRY_COMPARE(window.findChild<LivePreview*>()->outcome(), "Oscillator, period 30; settles at 39");
    }

    void thePreviewFollowsAHeldStamp() {
        TestWindow window;
        open(window, {});
        const auto& preview = *window.findChild<LivePreview*>();
        preview.findChild<QSpinBox*>()->setValue(40);
        const Point ahead{10, 11};
        const QRgb empty = pixelAt(window.view(), ahead);
        window.workspace().editor().holdStamp(boardOf(gliderPicture));
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({0, 0}));
        QTRY_COMPARE(preview.outcome(), "1 glider");
        QTRY_VERIFY(pixelAt(window.view(), ahead) != empty);
        window.workspace().editor().holdStamp(known("Herschel").board);
        QTRY_COMPARE(preview.outcome(), "2 blocks, 2 gliders, 1 ship; settles at 128");
        QVERIFY(window.document().world().board.isEmpty());
        window.trigger("workbench.preview");
        QTRY_COMPARE(preview.outcome(), "");
        QCOMPARE(pixelAt(window.view(), ahead), empty);
    }

    void aNarrowPreviewSumsUpTheRarerObjects() {
        TestWindow window;
        open(window, known("R-pentomino"));
        const auto& preview = *window.findChild<LivePreview*>();
        QTRY_VERIFY(preview.outcome().contains("1 loaf, 1 ship; settles"));
        const auto labels = preview.findChildren<QLabel*>();
        QLabel& line = **std::ranges::find(labels, preview.outcome(), &QWidget::accessibleName);
        const QString brief = "8 blocks, 6 gliders, 11 others; settles at " + QLocale{}.toString(1103);
        line.setFixedWidth(line.fontMetrics().horizontalAdvance(brief) + 4);
        QTRY_COMPARE(line.text(), brief);
    }

    void theObjectToolNamesWhatItPointsAt() {
        TestWindow window;
        open(window, World{}.withBoard(overlaid(boardOf("OOO"), boardOf("OO/OO", {10, 0}))));
        const auto& preview = *window.findChild<LivePreview*>();
        window.workspace().editor().chooseTool("selectObject");
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({1, 0}));
        QTRY_VERIFY(textOf(preview).contains("Blinker: Oscillator, period 2"));
        QTest::mouseMove(window.view().viewport(), window.view().positionOf({-10, 9}));
        QTRY_VERIFY(!textOf(preview).contains("Blinker:"));
    }

    void aCollisionGoesOnABoardOfItsOwnInTwoColors() {
        TestWindow window;
        window.trigger("workbench.collisions");
        const auto& explorer = *window.findChild<CollisionExplorer*>();
        const auto lists = explorer.findChildren<PatternList*>();
        PatternList& outcomes = **std::ranges::find(lists, QString{"Outcomes"}, &QWidget::accessibleName);
        const QAbstractItemModelTester tester{outcomes.model()};
        QTRY_VERIFY(titlesOf(*outcomes.model()).contains("Nothing"));
        const auto& collisions = **std::ranges::find(lists, QString{"Collisions"}, &QWidget::accessibleName);
        QStringList labels = titlesOf(*collisions.model());
        labels.removeDuplicates();
        QCOMPARE(labels.size(), 28);
        clickRow(outcomes, "1 block");
        explorer.findChild<QLineEdit*>()->setText("eater");
        QCOMPARE(titlesOf(*outcomes.model()), QStringList{"1 eater"});
        clickRow(outcomes, "1 eater");

        QCOMPARE(window.workspace().tabs().size(), std::size_t{2});
        QVERIFY(!window.document().isModified());
        const World& world = window.document().world();
        QMap<std::uint32_t, int> cellsOfColor;
        world.board.forEachCell([&](Point /*cell*/, Color color) { ++cellsOfColor[color.rgb()]; });
        QCOMPARE(cellsOfColor.values(), (QList{5, 5}));
        QCOMPARE(identify(advanced(world, 100)).name, "Eater 1");

        window.document().edit("Draw", world.board.with({30, 30}, red));
        clickRow(outcomes, "1 eater");
        QCOMPARE(window.workspace().tabs().size(), std::size_t{3});
        window.document().setBookmarks({{Generation{5}, "Contact"}});
        clickRow(outcomes, "1 eater");
        QCOMPARE(window.workspace().tabs().size(), std::size_t{4});
        window.document().edit("Erase", {});
        window.document().undoStack().undo();
        clickRow(outcomes, "1 eater");
        QCOMPARE(window.workspace().tabs().size(), std::size_t{5});
    }
};

CHROMALIFE_TEST(WorkbenchTest, QApplication)
#include "WorkbenchTest.moc"
