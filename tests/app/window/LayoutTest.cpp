#include "app/window/TabStrip.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QDockWidget>
#include <QRegularExpression>
#include <QTest>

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

/// By their titles.
QMultiMap<QString, const QTabBar*> shownTabBars(const QWidget& window) {
    QMultiMap<QString, const QTabBar*> bars;
    for (const QTabBar* bar : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (bar->isVisible()) {
            bars.insert(titlesOf(*bar), bar);
        }
    }
    return bars;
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
    void aPanelBehindAnotherComesForwardBeforeItCloses() {
        TestWindow window;
        const auto* history = window.findChild<QDockWidget*>("history");
        QVERIFY(history->visibleRegion().isEmpty());
        window.trigger("window.history");
        QTRY_VERIFY(!history->visibleRegion().isEmpty());
        QVERIFY(!window.commands().action("window.library")->isChecked());
        window.trigger("window.history");
        QVERIFY(history->isHidden());
        window.trigger("window.history");
        QTRY_VERIFY(!history->visibleRegion().isEmpty());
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

    void theTabsOfPanelsAreClickedButNotDragged() {
        TestWindow window;
        const auto* history = window.findChild<QDockWidget*>("history");
        const QTabBar* bar = shownTabBars(window).value("Library Analysis History Bookmarks");
        QVERIFY(bar);
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, pointOnTab(*bar, 2));
        dragAndRelease(window, pointOnTab(*bar, 2), pointOnTab(*bar, 0));
        QCOMPARE(titlesOf(*bar), "Library Analysis History Bookmarks");
        QTRY_VERIFY(!history->visibleRegion().isEmpty());
    }

    void resettingTheLayoutPutsThePanelsBackAndLeavesNoOtherTabs() {
        TestWindow window;
        auto* library = window.findChild<QDockWidget*>("library");
        auto* chart = window.findChild<QDockWidget*>("chart");
        const int width = library->width();
        for (int round = 0; round < 8; ++round) {
            if (round % 2 == 1) {
                library->setFloating(true);
                chart->close();
                window.trigger("window.minimap");
            }
            window.trigger("window.reset");
            QTRY_VERIFY(!library->isFloating() && !library->visibleRegion().isEmpty() && chart->isVisible());
            QTRY_COMPARE(shownTabBars(window).keys(),
                         (QStringList{"Color Minimap", "Library Analysis History Bookmarks"}));
            QTRY_COMPARE(library->width(), width);
        }
    }

    void resettingTheLayoutEndsADrag_data() {
        QTest::addColumn<QPoint>("grip");
        QTest::newRow("title") << QPoint{100, 8};
        QTest::newRow("separator") << QPoint{-3, 100};
    }

    void resettingTheLayoutEndsADrag() {
        QFETCH(QPoint, grip);
        TestWindow window;
        const auto* library = window.findChild<QDockWidget*>("library");
        const QRect place = library->geometry();
        const QPoint start = place.topLeft() + grip;
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(window.windowHandle(), start - QPoint{100, 0});
        QTest::mouseMove(window.windowHandle(), start - QPoint{200, 0});
        QTRY_VERIFY(library->geometry() != place);
        window.trigger("window.reset");
        dragAndRelease(window, start - QPoint{200, 0}, start - QPoint{400, 0});
        QTRY_COMPARE(library->geometry(), place);
        QVERIFY(!library->isFloating());
    }
};

CHROMALIFE_TEST(LayoutTest, QApplication)
#include "LayoutTest.moc"
