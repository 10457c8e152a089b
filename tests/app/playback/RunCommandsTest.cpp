#include "tests/app/support/TestWindow.h"

#include "app/document/SimulationController.h"
#include "app/edit/HistoryPanel.h"
#include "app/playback/SeekProgress.h"
#include "app/playback/SpeedControl.h"
#include "app/playback/bookmarks/BookmarkModel.h"
#include "app/playback/bookmarks/BookmarkPanel.h"
#include "core/formats/Formats.h"
#include "tests/support/Boards.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QSlider>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

using namespace chromalife;
using namespace chromalife::test;

namespace {

struct TimeWindow : TestWindow {
    explicit TimeWindow(const World& world) { workspace().open(Pattern{world, {}}); }

    SimulationController& controller() { return workspace().current().controller(); }
    /// Once the board has caught up.
    std::int64_t generation() {
        return QTest::qWaitFor([this] { return controller().isIdle(); }, patience)
                   ? document().world().generation.number()
                   : -1;
    }
    void goTo(const QString& text) {
        DialogScript script;
        script.then(typing(text));
        press(Qt::CTRL | Qt::Key_G);
    }

    static std::function<void(QDialog&)> typing(const QString& text) {
        return [text](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), text);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        };
    }
};

World glider() {
    return World{}.withBoard(boardOf(".R./..G/BBO"));
}

World coloredGun() {
    const Board cells =
        readPattern("x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o"
                    "4bobo$10bo5bo7bo$11bo3bo$12b2o!")
            ->pattern.world.board;
    Board colored;
    cells.forEachCell([&](Point cell, Color /*white*/) { colored = colored.with(cell, cell.x < 18 ? red : blue); });
    return World{}.withBoard(colored);
}

void clickRow(QAbstractItemView& view, int row) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
}

} // namespace

class RunCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysMoveThroughTime() {
        TimeWindow window{glider()};
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_Space, Qt::Key_Backspace}) {
            window.press(key);
        }
        QCOMPARE(window.generation(), 2);
        window.goTo("2^7");
        QCOMPARE(window.generation(), 128);
        window.goTo("-125");
        QCOMPARE(window.generation(), 3);
        QVERIFY(window.document().world() == referenceStep(glider(), 3));
        window.press(Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(window.generation(), 0);
        window.press(Qt::CTRL | Qt::Key_End);
        QCOMPARE(window.generation(), 128);

        window.press(Qt::Key_Return);
        QCOMPARE(window.commands().action("run.play")->text(), "&Pause");
        QTRY_VERIFY_WITH_TIMEOUT(window.document().world().generation > Generation{128}, patience);
        window.press(Qt::Key_Enter);
        QVERIFY(window.controller().isIdle());
        window.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(window.document().world() == glider());
    }

    void stepSizeServesTabAndPlayingInItsOwnTab() {
        TimeWindow window{coloredGun()};
        const auto* button = window.findChild<QToolButton*>("stepSize");
        QVERIFY(!button->isVisible());
        window.press(Qt::Key_Space);
        {
            DialogScript script;
            script.then(TimeWindow::typing("30"));
            window.trigger("run.stepSize");
        }
        QVERIFY(button->isVisible() && button->text() == "Step 30");
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_Tab);
        window.press(Qt::SHIFT | Qt::Key_Tab);
        QCOMPARE(window.generation(), 31);

        std::vector<std::int64_t> shown;
        connect(&window.document().model(), &BoardModel::generationChanged, this,
                [&] { shown.push_back(window.document().world().generation.number()); });
        for (const int notch : {Speed::flatOut().notch() - 6, Speed::flatOut().notch(), Speed::flatOut().notch() + 1}) {
            window.controller().setSpeed(Speed{notch});
            window.controller().play();
            const std::size_t wanted = shown.size() + 3;
            QTRY_VERIFY_WITH_TIMEOUT(shown.size() >= wanted, patience);
        }
        window.controller().playBackward();
        QTRY_VERIFY_WITH_TIMEOUT(shown.back() < shown[shown.size() - 2], patience);
        window.controller().stop();
        QVERIFY(std::ranges::all_of(shown, [](std::int64_t number) { return number % 30 == 1 || number == 0; }));
        window.workspace().open(Pattern{});
        QVERIFY(!button->isVisible());
    }

    void speedRunsOnPastFlatOut() {
        TimeWindow window{glider()};
        const auto* control = window.findChild<SpeedControl*>();
        const auto* label = control->findChild<QLabel*>();
        QCOMPARE(label->text(), "20 gen/s");
        window.press(Qt::Key_Minus);
        QCOMPARE(label->text(), "10 gen/s");
        control->findChild<QSlider*>()->setValue(Speed::flatOut().notch());
        QCOMPARE(label->text(), "Flat out");
        window.press(Qt::Key_Plus);
        window.press(Qt::Key_Plus);
        QCOMPARE(label->text(), "Leaps of 2¹⁴");
        QCOMPARE(window.controller().speed().leap(), 16384);
    }

    void longSeekShowsProgressUntilEscape() {
        World dish = glider();
        dish.grid = Grid::torus(40, 40);
        dish.mutation = {0.5, Seed{1}};
        TimeWindow window{dish};
        const auto* progress = window.findChild<SeekProgress*>();
        {
            DialogScript script;
            script.then(TimeWindow::typing("1e12")).then([](QDialog& question) {
                QTest::keyClick(&question, Qt::Key_Return);
            });
            window.press(Qt::CTRL | Qt::Key_G);
        }
        QVERIFY(!progress->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(progress->isVisible(), patience);
        window.press(Qt::Key_Escape);
        QVERIFY(!progress->isVisible());
        QVERIFY(window.controller().isIdle());
        QVERIFY(window.document().world() == dish);
        QVERIFY(!window.document().isModified());
    }

    void everythingWorksAtATrillion() {
        World gun = coloredGun();
        gun.mutation = {0.01, Seed{1}};
        TimeWindow window{gun};
        {
            DialogScript script;
            script.then(TimeWindow::typing("10^12")).click("Switch Mutation Off", "1,000,000,000,000");
            window.press(Qt::CTRL | Qt::Key_G);
        }
        constexpr std::int64_t trillion = 1'000'000'000'000;
        QCOMPARE(window.generation(), trillion);
        // The gun adds a glider of 5 cells every 30 generations.
        const auto populationAt = [](std::int64_t generation) {
            return referenceStep(coloredGun(), 30 + generation % 30).board.population() +
                   static_cast<Population>(generation / 30 - 1) * 5;
        };
        QVERIFY(window.document().world().board.population() == populationAt(trillion));
        window.press(Qt::Key_Backspace);
        QCOMPARE(window.generation(), trillion - 1);
        QVERIFY(window.document().world().board.population() == populationAt(trillion - 1));

        window.document().edit("Pencil", window.document().world().board.with({-9, -9}, green));
        window.press(Qt::Key_Space);
        QCOMPARE(window.generation(), trillion);
        QVERIFY(window.document().world().board.population() == populationAt(trillion));
        window.document().undoStack().setIndex(0);
        QVERIFY(window.document().world() == gun);
    }

    void bookmarksAreNamedListedAndVisited() {
        TimeWindow window{glider()};
        for (const auto& [generation, name] : {std::pair{QStringLiteral("30"), QStringLiteral("<b>late</b> & %1")},
                                               std::pair{QStringLiteral("10"), QStringLiteral("early")}}) {
            window.goTo(generation);
            QCOMPARE(window.generation(), generation.toInt());
            DialogScript script;
            script.then(TimeWindow::typing(name));
            window.press(Qt::CTRL | Qt::Key_B);
        }
        window.press(Qt::ALT | Qt::Key_Right);
        QCOMPARE(window.generation(), 30);

        BookmarkPanel panel{window.workspace()};
        panel.show();
        auto* list = panel.findChild<QTreeView*>();
        QAbstractItemModel* model = list->model();
        const QAbstractItemModelTester tester{model};
        QCOMPARE(model->index(1, BookmarkModel::NameColumn).data(), "<b>late</b> & %1");
        clickRow(*list, 0);
        QCOMPARE(window.generation(), 10);
        QVERIFY(model->setData(model->index(0, BookmarkModel::NameColumn), "first"));
        QVERIFY(model->removeRow(1));
        QVERIFY((window.document().project().branch().bookmarks == Branch::Bookmarks{{Generation{10}, "first"}}));
        window.document().undoStack().undo();
        QCOMPARE(model->rowCount(), 2);
    }

    void historyListsGesturesAndGoesToThem() {
        TimeWindow window{glider()};
        window.document().edit("Pencil", boardOf("OOO"));
        window.goTo("9");
        QCOMPARE(window.generation(), 9);
        window.document().edit("Eraser", {});
        HistoryPanel panel{window.workspace()};
        panel.show();
        QCOMPARE(panel.model()->index(2, 0).data(), "Eraser");
        clickRow(panel, 0);
        QVERIFY(window.document().world() == glider());
        clickRow(panel, 2);
        QCOMPARE(window.generation(), 9);
        QVERIFY(window.document().world().board.isEmpty());
    }
};

CHROMALIFE_TEST(RunCommandsTest, QApplication)
#include "RunCommandsTest.moc"
