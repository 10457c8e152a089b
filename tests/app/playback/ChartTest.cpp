#include "tests/app/support/TestWindow.h"

#include "app/playback/chart/ChartPanel.h"
#include "app/playback/chart/ChartView.h"

#include "app/document/SimulationController.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QAction>
#include <QApplication>
#include <QPainter>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

World soup() {
    Random random{Seed{4}};
    const Grid grid = Grid::torus(24, 24);
    return {randomBoard(random, grid.area(), 0.35), {}, grid, {0.2, Seed{9}}, {}};
}

/// A chart of a run that has reached `generation`.
struct ShownChart : ScratchHome {
    explicit ShownChart(std::int64_t generation) {
        panel.resize(900, 170);
        panel.show();
        controller().goTo(Generation{generation});
        settle();
    }

    SimulationController& controller() const { return workspace.current().controller(); }
    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return controller().isIdle(); }, patience));
        view.grab();
    }
    QPoint at(std::int64_t generation) const { return view.positionOf(Generation{generation}).toPoint(); }
    void wheel(QPoint place, int notches) {
        QWheelEvent event{place, view.mapToGlobal(place), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false};
        QCoreApplication::sendEvent(&view, &event);
        view.grab();
    }
    ChartSource& source() const { return *panel.findChild<ChartSource*>(); }

    Workspace workspace{Pattern{soup(), {}}};
    ChartPanel panel{workspace};
    ChartView& view = panel.view();
};

QStringList textsOf(const std::vector<Tick>& ticks) {
    QStringList texts;
    for (const Tick& tick : ticks) {
        texts.push_back(tick.text);
    }
    return texts;
}

} // namespace

class ChartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ticksAreRound() {
        const ScratchHome english;
        const Generation trillion{1'000'000'000'000};
        QCOMPARE(textsOf(GenerationRange{Generation{130}, Generation{2100}}.ticks(6)).join(' '),
                 "500 1,000 1,500 2,000");
        QCOMPARE(textsOf(GenerationRange{{}, trillion}.ticks(3)).join(' '), "0 5×10¹¹ 10¹²");
        QCOMPARE(textsOf(GenerationRange{trillion - 1, trillion}.ticks(9)).join(' '),
                 "999,999,999,999 1,000,000,000,000");
        QCOMPARE(textsOf(CountAxis{0, 437, false, 4}.ticks()).join(' '), "0 200 400 600");
        QCOMPARE(textsOf(CountAxis{0, 43'700, true, 6}.ticks()).join(' '), "1 10 100 1,000 10,000 10⁵");
    }

    void rangesStayExactAtAnyDistance() {
        QVERIFY(holds(500, [](Random& random) {
            const auto anywhere = [&] {
                return Generation{between(random, 0, std::int64_t{1} << between(random, 0, 62))};
            };
            const Generation first = random.chance(0.1) ? Generation::last() : anywhere();
            const Generation reached = first + anywhere().number();
            const GenerationRange whole = GenerationRange::covering(first, reached);
            RC_ASSERT(whole.length() > 0 && whole.contains(first) && whole.contains(reached));
            RC_ASSERT(whole.ticks(12).size() <= 12U);
            const GenerationRange part = whole.part(between(random, 1, 5000), reached, random.fraction());
            RC_ASSERT(whole.contains(part.first) && whole.contains(part.last) && part.contains(reached));
            RC_ASSERT(part.at(part.fractionOf(reached)) == reached);
        }));
    }

    void oneSpikeInAMillionIsDrawn() {
        Series series;
        for (std::int64_t generation = 0; generation <= 1'000'000; ++generation) {
            series.add({Generation{generation}, generation == 333'333 ? 1000U : 10U, {}, {}, {}});
        }
        ChartContent content;
        content.range = {{}, Generation{1'000'000}};
        content.present = {series.spans()};
        QImage image{800, 170, QImage::Format_RGB32};
        const ChartPicture picture{content, image.size(), 1, {}, QPalette{Qt::white}};
        QPainter painter{&image};
        picture.paint(painter);
        const QRect plot = picture.plot().toRect();
        std::vector<int> inked;
        for (int x = plot.left(); x <= plot.right(); ++x) {
            if (image.pixelColor(x, plot.top() + 8).hsvSaturation() > 100) {
                inked.push_back(x - plot.left());
            }
        }
        QVERIFY(!inked.empty() && inked.size() <= 2);
        QVERIFY(std::abs(inked.front() - plot.width() / 3) <= 1);
    }

    void theLegendSaysWhenACurveOnlyJoinsSamples() {
        const auto legendFor = [](std::int64_t stride, std::int64_t last) {
            Series series;
            for (std::int64_t generation = 0; generation <= 1000; generation += generation < 500 ? 1 : stride) {
                series.add({Generation{generation}, 10, {}, {}, {}});
            }
            ChartContent content;
            content.range = {{}, Generation{last}};
            content.present = {series.spans()};
            QImage image{800, 170, QImage::Format_RGB32};
            const ChartPicture picture{content, image.size(), 1, {}, QPalette{Qt::white}};
            QPainter painter{&image};
            picture.paint(painter);
            const QRect plot = picture.plot().toRect();
            return image.copy(plot.left(), 0, plot.width(), plot.top() - 4);
        };
        QVERIFY(legendFor(4, 1000) != legendFor(1, 1000));
        QCOMPARE(legendFor(4, 500), legendFor(1, 500));
    }

    void bookmarkAtTheEndKeepsItsName() {
        const auto pictureWith = [](const std::string& name) {
            ChartContent content;
            content.range = {{}, Generation{100}};
            content.bookmarks = {{Generation{100}, name}};
            QImage image{800, 170, QImage::Format_RGB32};
            QPainter painter{&image};
            ChartPicture{content, image.size(), 1, {}, QPalette{Qt::white}}.paint(painter);
            painter.end();
            return image;
        };
        QVERIFY(pictureWith("Bookmark 1") != pictureWith("Bookmark 2"));
    }

    void boardFollowsAClickAndADrag() {
        ShownChart chart{200};
        QTest::mousePress(&chart.view, Qt::LeftButton, {}, chart.at(150));
        chart.settle();
        QVERIFY(chart.workspace.document().world() == referenceStep(soup(), 150));
        for (const int generation : {120, 80, 37}) {
            QTest::mouseMove(&chart.view, chart.at(generation));
        }
        QTest::mouseRelease(&chart.view, Qt::LeftButton, {}, chart.at(37));
        chart.settle();
        QVERIFY(chart.workspace.document().world() == referenceStep(soup(), 37));
    }

    void zoomAndHoverReplayForExactValues() {
        ShownChart chart{30'000};
        const Generation pointedAt = chart.view.range().at(0.5);
        QVERIFY(chart.source().readout(pointedAt).front().startsWith("Generations "));
        Document& document = chart.workspace.document();
        document.setProject("Add Bookmark", document.project().withBookmarks({{pointedAt, "<i>here"}}));
        QTest::mouseMove(&chart.view, chart.at(pointedAt.number()));
        const World before = advanced(soup(), pointedAt.number() - 1);
        const auto population = static_cast<int>(referenceStep(before).board.population());
        QTRY_COMPARE_WITH_TIMEOUT(chart.source().readout(pointedAt).at(0), "Generation 15,000", patience);
        QCOMPARE(chart.source().readout(pointedAt).at(1), QStringLiteral("Population %1").arg(population));
        QCOMPARE(chart.source().readout(pointedAt).back(), "Bookmark: <i>here");

        chart.wheel(chart.at(7000), 12);
        const GenerationRange zoomed = chart.view.range();
        QVERIFY(zoomed.length() < 300 && std::abs(zoomed.at(0.25) - Generation{7000}) < 300);
        const auto countDrawn = [&] {
            Steps count = 0;
            for (const std::span<const Span> run : chart.source().content(zoomed, {}).present) {
                count += std::ranges::count_if(
                    run, [&](const Span& span) { return span.isOneGeneration() && zoomed.contains(span.first); });
            }
            return count;
        };
        QTRY_COMPARE_WITH_TIMEOUT(countDrawn(), zoomed.length() + 1, patience);
        QCOMPARE(chart.workspace.document().world().generation, Generation{30'000});

        QTest::mousePress(&chart.view, Qt::RightButton, {}, chart.at(zoomed.last.number()));
        QTest::mouseMove(&chart.view, chart.at(zoomed.first.number()));
        QCOMPARE(chart.view.range().first, zoomed.last);
    }

    void replacedFutureStaysUntilUndoBringsItBack() {
        ShownChart chart{200};
        chart.controller().goTo(Generation{50});
        chart.settle();
        chart.workspace.document().edit("Eraser", {});
        ChartContent content = chart.source().content(chart.view.range(), {});
        QCOMPARE(content.edits, std::vector{Generation{50}});
        QCOMPARE(content.present.back().back().last, Generation{50});
        QCOMPARE(content.replaced.at(0).back().last, Generation{200});

        chart.workspace.document().undoStack().undo();
        content = chart.source().content(chart.view.range(), {});
        QCOMPARE(content.present.back().back().last, Generation{200});
        QVERIFY(content.replaced.empty() && content.edits.empty());
    }

    void exportsNumbersAndPicture() {
        ShownChart chart{20};
        DialogScript script;
        script.chooseFile(chart.path("run")).chooseFile(chart.path("run"));
        chart.panel.exportCsv();
        chart.panel.exportPng();
        const QList<QByteArray> rows = chart.read("run.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 22);
        const auto population = static_cast<int>(referenceStep(soup(), 20).board.population());
        QVERIFY(rows.back().startsWith("20," + QByteArray::number(population) + ','));
        QCOMPARE(QImage{chart.path("run.png")}.size(), QSize(1920, 800));
    }

    void chartsLiveCellsAndOnRequestEachState() {
        ShownChart chart{0};
        chart.workspace.open(Pattern{worldOf(statesOf("AA/BB"), "/2/3")});
        chart.controller().goTo(Generation{20});
        chart.settle();
        const auto content = [&] { return chart.source().content(chart.view.range(), chart.view.options()); };
        QCOMPARE(chart.source().readout(Generation{9}).at(1), "Live cells 2");
        QVERIFY(content().states.empty());
        chart.panel.findChild<QAction*>("chart/states")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(content().states.size(), std::size_t{2}, patience);
        QCOMPARE(chart.source().readout(Generation{9}).at(2),
                 content().states[0].name + ": 2; " + content().states[1].name + ": 2");
    }

    void stripScrubsAndAsksToExpand() {
        ShownChart chart{200};
        const QSignalSpy wishes{&chart.panel, &ChartPanel::heightWanted};
        auto* expander = chart.panel.findChild<QToolButton*>("expandChart");
        expander->click();
        chart.panel.resize(900, wishes.at(0).at(0).toInt());
        chart.settle();
        QVERIFY(chart.view.height() < 50);
        QTest::mouseClick(&chart.view, Qt::LeftButton, {}, chart.at(150));
        chart.settle();
        QCOMPARE(chart.workspace.document().world().generation, Generation{150});
        expander->click();
        QVERIFY(wishes.at(1).at(0).toInt() >= ChartPicture::leastFullHeight);
    }

    void exportReplacesNoFileByDefault() {
        ShownChart chart{2};
        chart.write("precious.csv", "mine");
        DialogScript script;
        script.chooseFile(chart.path("precious")).then([](QDialog& question) {
            QTest::keyClick(&question, Qt::Key_Return);
        });
        chart.panel.exportCsv();
        QCOMPARE(chart.read("precious.csv"), "mine");
    }
};

CHROMALIFE_TEST(ChartTest, QApplication)
#include "ChartTest.moc"
