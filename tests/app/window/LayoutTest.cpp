#include "app/canvas/BoardView.h"
#include "app/help/Hints.h"
#include "app/window/TabStrip.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>
#include <QToolBar>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QString titlesOf(const QTabBar& bar) {
    QStringList titles;
    for (int index = 0; index < bar.count(); ++index) {
        titles.push_back(bar.tabText(index));
    }
    return titles.join(' ');
}

bool isShown(const QWidget& window, const QString& panel) {
    return window.findChild<QWidget*>(panel)->isVisible();
}

QStringList checkedPanels(ShownWindow& window) {
    QStringList checked;
    for (const auto& entry : window.commands().entries()) {
        if (entry.command.menu == Menu::Window && entry.action->isChecked()) {
            checked.push_back(entry.command.id.section(u'.', 1));
        }
    }
    return checked;
}

double shareOfBoard(ShownWindow& window) {
    const QSize board = window.view().size();
    return 1.0 * board.width() * board.height() / (window.width() * window.height());
}

QPoint pointOnTab(const QTabBar& bar, int index) {
    return bar.mapTo(bar.window(), bar.tabRect(index).topLeft() + QPoint{10, 10});
}

void dragAndRelease(const QWidget& window, QPoint from, QPoint to) {
    constexpr int moves = 20;
    for (int move = 1; move <= moves; ++move) {
        QTest::mouseMove(window.windowHandle(), from + (to - from) * move / moves);
    }
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, to);
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBoardGetsMostOfTheFirstWindow() {
        TestWindow window;
        window.start({});
        for (const auto& [size, least] : {std::pair{QSize{1440, 900}, 0.6}, std::pair{QSize{1024, 768}, 0.5}}) {
            window.resize(size);
            QTRY_COMPARE(window.findChild<QToolBar*>("mainBar")->width(), size.width());
            QVERIFY(isShown(window, "chart") && isShown(window, "library"));
            QVERIFY2(shareOfBoard(window) >= least, qPrintable(QString::number(shareOfBoard(window))));
        }
    }

    void theWindowMenuChecksWhatIsInSight() {
        TestWindow window;
        QCOMPARE(checkedPanels(window), (QStringList{"side", "chart", "color", "library"}));
        window.trigger("window.history");
        QVERIFY(isShown(window, "history") && !isShown(window, "library"));
        QCOMPARE(checkedPanels(window), (QStringList{"side", "chart", "color", "history"}));
        window.press(Qt::Key_F9);
        QVERIFY(!isShown(window, "history") && !isShown(window, "color"));
        QCOMPARE(checkedPanels(window), QStringList{"chart"});
        window.press(Qt::CTRL | Qt::Key_I);
        QVERIFY(isShown(window, "analysis"));
        QCOMPARE(checkedPanels(window), (QStringList{"side", "chart", "color", "analysis"}));
    }

    void oneKeyLeavesTheBoardAndComesBack() {
        TestWindow window;
        window.press(Qt::Key_F6);
        QVERIFY(!window.view().hasFocus() && window.focusWidget()->isVisible());
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_F6);
        QVERIFY(window.view().hasFocus() && window.document().world().generation == Generation{});
    }

    void theBoardAloneKeepsItsKeysAndGivesTheRestBack() {
        TestWindow window;
        window.workspace().open(Pattern{});
        window.trigger("window.color");
        const QStringList before = checkedPanels(window);
        window.press(Qt::Key_F11);
        QTRY_COMPARE(shareOfBoard(window), 1.0);
        window.press(Qt::Key_Space);
        QTRY_VERIFY(window.document().world().generation == Generation{1});
        window.press(Qt::Key_F11);
        QCOMPARE(checkedPanels(window), before);
        QVERIFY(window.menuBar()->isVisible() && window.findChild<TabStrip*>()->isVisible() && !window.isFullScreen());
    }

    void theBoardAloneHasNoHintsOverIt() {
        TestWindow window;
        auto* hints = window.findChild<Hints*>();
        for (const bool wereShown : {true, false}) {
            hints->setVisible(wereShown);
            window.trigger("window.boardAlone");
            QVERIFY(hints->isHidden());
            window.trigger("window.boardAlone");
            QCOMPARE(hints->isVisible(), wereShown);
        }
    }

    void escapeLeavesTheBoardAloneOnceNothingIsHeld() {
        TestWindow window;
        window.press(Qt::Key_F11);
        window.workspace().editor().holdStamp(Board::filled({0, 0, 1, 1}));
        window.press(Qt::Key_Escape);
        QVERIFY(window.isFullScreen() && !window.workspace().editor().hasStamp());
        window.press(Qt::Key_Escape);
        QVERIFY(window.menuBar()->isVisible() && !window.isFullScreen());
    }

    void theHintsCoverNoCell() {
        TestWindow window;
        window.start({});
        const auto onScreen = [](const QWidget& widget) { return QRect{widget.mapToGlobal(QPoint{}), widget.size()}; };
        const auto* hints = window.findChild<Hints*>();
        QTRY_VERIFY(hints->isVisible() && !onScreen(*hints).intersects(onScreen(window.view())));
    }

    void aTabThatClosesUnderTheMouseIsNotDraggedOn_data() {
        QTest::addColumn<int>("distance");
        QTest::newRow("pressed") << 0;
        QTest::newRow("dragged") << 2 * QApplication::startDragDistance();
    }

    void aTabThatClosesUnderTheMouseIsNotDraggedOn() {
        QFETCH(int, distance);
        QTest::failOnWarning(QRegularExpression{"^QPainter"});
        TestWindow window;
        window.start({window.write("A.rle", "o!"), window.write("B.rle", "2o!"), window.write("C.rle", "3o!")});
        const auto* bar = window.findChild<TabStrip*>();
        QTRY_VERIFY(bar->rect().contains(bar->tabRect(2)));
        const QPoint first = pointOnTab(*bar, 0);
        const QPoint last = pointOnTab(*bar, 2);

        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, last);
        QTest::mouseMove(window.windowHandle(), last + QPoint{0, distance});
        window.trigger("file.close");
        dragAndRelease(window, last, first);
        QCOMPARE(titlesOf(*bar), "A.rle B.rle");

        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, first);
        dragAndRelease(window, first, last);
        QCOMPARE(titlesOf(*bar), "B.rle A.rle");
        QCOMPARE(window.workspace().tabs().front()->document().title(), "B.rle");
    }

    void theLayoutComesBackAndCanBeReset() {
        const ScratchHome home;
        {
            ShownWindow first;
            for (const QString& id : QStringList{"window.bookmarks", "window.chart", "window.sideOnLeft"}) {
                first.trigger(id);
            }
            first.trigger("window.boardAlone");
            QVERIFY(first.close());
        }
        ShownWindow second;
        QVERIFY(!second.isFullScreen());
        QCOMPARE(checkedPanels(second), (QStringList{"side", "color", "bookmarks", "sideOnLeft"}));
        QCOMPARE(second.findChild<QWidget*>("side")->x(), 0);
        second.trigger("window.reset");
        QCOMPARE(checkedPanels(second), (QStringList{"side", "chart", "color", "library"}));
        QTRY_VERIFY(second.findChild<QWidget*>("side")->x() > 0);
    }

    void docksStoredByTheFirstReleaseBecomePanels() {
        const ScratchHome home;
        const QSettings sample{sourcePath("tests/data/settings/docks-1.ini"), QSettings::IniFormat};
        for (const QString& key : sample.allKeys()) {
            QSettings{}.setValue(key, sample.value(key));
        }
        ShownWindow window;
        QCOMPARE(checkedPanels(window), (QStringList{"side", "color", "history"}));
    }
};

CHROMALIFE_TEST(LayoutTest, QApplication)
#include "LayoutTest.moc"
