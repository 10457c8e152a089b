#include "tests/app/support/TestWindow.h"

#include "app/document/SimulationController.h"
#include "app/playback/chart/ChartPicture.h"
#include "core/formats/Formats.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Boards.h"

#include <QApplication>
#include <QPainter>
#include <QThreadPool>

#include <ctime>

using namespace chromalife;
using namespace chromalife::bench;
using namespace std::chrono_literals;

namespace {

constexpr std::string_view longRunFlag = "--long-run";
constexpr Steps runLength = 10'000;
constexpr std::size_t smallBudget = 64;

World colorTorus(int side) {
    Random random{Seed{1}};
    const Grid grid = Grid::torus(side, side);
    return {test::randomBoard(random, grid.area(), 0.37), {}, grid, {Mutation::usualProbability, Seed{1}}, {}};
}

void waitUntil(const std::function<bool()>& isDone) {
    while (!isDone()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

struct Run {
    explicit Run(const World& world) : document(Pattern{world, {}}) {}

    void playFlatOutTo(Generation generation) {
        controller.setSpeed(Speed::flatOut());
        controller.play();
        waitUntil([&] { return document.world().generation >= generation || controller.isIdle(); });
        goTo(generation);
    }

    /// The milliseconds from the command until the document holds the board.
    double goTo(Generation generation) {
        const double time = millisecondsOf([&] {
            controller.goTo(generation);
            waitUntil([&] { return controller.isIdle(); });
        });
        if (document.world().generation != generation) {
            qFatal("the seek did not end");
        }
        return time;
    }

    Document document;
    MemoryBudget budget;
    SimulationController controller{document, budget};
};

void measureRewinding() {
    Run run{colorTorus(512)};
    run.playFlatOutTo(Generation{runLength});
    std::vector<double> stepsBack;
    for (Steps back = 1; back <= 200; ++back) {
        stepsBack.push_back(run.goTo(Generation{runLength - back}));
    }
    std::vector<double> seeks;
    std::vector<double> firstStepsBack;
    Random random{Seed{2}};
    for (int count = 0; count < 200; ++count) {
        const Generation target{1 + static_cast<Steps>(random.below(runLength))};
        seeks.push_back(run.goTo(target));
        firstStepsBack.push_back(run.goTo(target - 1));
    }
    printFigure("one step back, median", percentile(stepsBack, 0.5), "ms", 16);
    printFigure("one step back just after a seek, median", percentile(firstStepsBack, 0.5), "ms", 16);
    printFigure("seek to any generation, 95th percentile", percentile(seeks, 0.95), "ms", 100);
}

void measureChart() {
    constexpr Steps generations = 10'000'000;
    Random random{Seed{3}};
    Series series;
    World colors = colorTorus(32);
    for (Steps generation = 0; generation < generations; ++generation) {
        // Noise over the whole height is the most that there can be to paint.
        const Turnover turnover{random.below(5000), random.below(5000)};
        const auto mutation = random.chance(0.01) ? std::optional{MutatedCell{}} : std::nullopt;
        series.add({Generation{generation}, random.below(10'000), turnover, mutation, {}});
        if (generation % 1000 == 0) {
            colors.generation = Generation{generation};
            series.add(colors);
        }
    }
    ChartContent content;
    content.range = GenerationRange::covering({}, series.last());
    content.present = {series.spans()};
    content.options.showsTurnover = true;
    QImage image{1920, 170, QImage::Format_RGB32};
    const double time = medianMilliseconds(30, [&] {
        QPainter painter{&image};
        ChartPicture{content, image.size(), 1, QApplication::font(), QApplication::palette()}.paint(painter);
    });
    printFigure("chart of 10 million generations, 3 curves, 1920 wide", time, "ms", 8);
}

void measureFarRewinding() {
    Random random{Seed{4}};
    World gun = readPattern("x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                            "10bo5bo7bo$11bo3bo$12b2o!")
                    ->pattern.world;
    Board{gun.board}.forEachCell(
        [&](Point cell, Color /*white*/) { gun.board = gun.board.with(cell, random.liveColor()); });
    // The earlier runs are freed in the background, which would be timed too.
    QThreadPool::globalInstance()->waitForDone();
    Run run{gun};
    const Generation trillion{1'000'000'000'000};
    printFigure("colored gun to generation 10^12", run.goTo(trillion), "ms");
    printFigure("one step back from there", run.goTo(trillion - 1), "ms");
    printFigure("one step forward again", run.goTo(trillion), "ms");
}

std::chrono::nanoseconds processorTimeOfThisThread() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

/// The whole window, with an edit, its autosave, an undo and a rewind along the way.
void measureStalls() {
    test::TestWindow window;
    window.resize(1920, 1080);
    Tab& tab = window.workspace().open(Pattern{colorTorus(2048), {}});
    QCoreApplication::processEvents();
    tab.controller().setSpeed(Speed::flatOut());
    tab.controller().play();
    Document& document = tab.document();
    QTimer::singleShot(500ms, &window, [&] { document.edit("Pencil", document.world().board.with({}, test::red)); });
    QTimer::singleShot(3s, &window, [&] { document.undoStack().undo(); });
    QTimer::singleShot(4s, &window, [&] { tab.controller().playBackward(); });

    QElapsedTimer sinceStart;
    sinceStart.start();
    qint64 lastBeat = 0;
    qint64 longest = 0;
    std::chrono::nanoseconds workAtLastBeat = processorTimeOfThisThread();
    std::chrono::duration<double, std::milli> mostWork{};
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, [&] {
        const qint64 now = sinceStart.nsecsElapsed();
        longest = std::max(longest, now - std::exchange(lastBeat, now));
        const std::chrono::nanoseconds work = processorTimeOfThisThread();
        mostWork = std::max<decltype(mostWork)>(mostWork, work - std::exchange(workAtLastBeat, work));
    });
    heart.start(1ms);
    waitUntil([&] { return sinceStart.hasExpired(5000); });
    printFigure("longest stall of the event loop, 2048x2048 color soup", static_cast<double>(longest) / 1e6, "ms", 50);
    printFigure("the same, without the time that other threads took", mostWork.count(), "ms");
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application{argc, argv};
    if (argc == 2 && argv[1] == longRunFlag) {
        Run run{colorTorus(512)};
        run.budget.setTotal(megabytes(smallBudget));
        run.playFlatOutTo(Generation{10 * runLength});
        return 0;
    }
    const Bytes peak =
        runProcess({QApplication::applicationFilePath().toStdString(), std::string{longRunFlag}}).peakMemory;
    printHeading("Time travel, after 10,000 generations of a 512x512 color torus");
    measureRewinding();
    printFigure("whole process after 100,000, on a budget of 64 MB", static_cast<double>(peak) / megabytes(1), "MB",
                1.25 * smallBudget);
    printHeading("The chart and the window");
    measureChart();
    measureStalls();
    printHeading("Time travel far away");
    measureFarRewinding();
}
