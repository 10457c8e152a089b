#include "core/engine/Engine.h"
#include "tests/bench/support/Golly.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Boards.h"
#include "tests/support/Worlds.h"

#include <QTemporaryDir>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <thread>

using namespace chromalife;
using namespace chromalife::bench;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

constexpr Steps million = Steps{1} << 20;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
}

std::string durationText(double milliseconds) {
    return milliseconds < 10 ? std::to_string(std::lround(1000 * milliseconds)) + " us"
                             : std::to_string(std::lround(milliseconds)) + " ms";
}

void measureMemory() {
    printHeading("HashLife within a budget: peak memory of the whole process / --memory");
    const QTemporaryDir folder;
    const std::string file = folder.filePath(QStringLiteral("soup.mc")).toStdString();
    for (const auto& [colors, size, budget] : {std::tuple{"white", "2048x2048", 64}, {"random", "1024x1024", 64}}) {
        runProcess({cliProgram(), "soup", "--size", size, "--density", "0.37", "--colors", colors, "-o", file});
        const ProcessRun run = runProcess({cliProgram(), "run", file, "-g", "4096", "--json", "--engine", "hashlife",
                                           "--memory", std::to_string(budget)});
        printFigure(std::string{size} + " " + colors + " soup to 4096 in " + std::to_string(budget) + " MB",
                    static_cast<double>(run.peakMemory) / static_cast<double>(megabytes(budget)), "x", 1.25);
    }
}

struct EngineTrial {
    std::string label;
    World world;
    Steps generations = 0;
    /// If not 0, the board is taken and loaded again after so many generations, as the editor does.
    Steps perFrame = 0;
};

/// Gives up after `limit` milliseconds, and then counts as endless.
double timeOf(EngineKind kind, const EngineTrial& work, double limit) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    std::stop_source stop;
    const Clock::time_point start = Clock::now();
    const Job job{stop.get_token(), [&](double /*fraction*/) {
                      if (millisecondsSince(start) > limit) {
                          stop.request_stop();
                      }
                  }};
    const auto engine = makeEngine({kind});
    for (World world = work.world; world.generation < Generation{work.generations}; world = engine->world()) {
        engine->load(world);
        const Generation target = world.generation + (work.perFrame != 0 ? work.perFrame : work.generations);
        if (engine->advanceTo(target, job) != AdvanceEnd::Reached) {
            return endless;
        }
    }
    return millisecondsSince(start);
}

void compareEngines(const EngineTrial& work) {
    std::vector<double> ours;
    std::vector<double> tiles;
    std::vector<double> hashLife;
    // A short run is repeated many times, or its figure would be mostly noise.
    const Clock::time_point start = Clock::now();
    while (ours.size() < 3 || millisecondsSince(start) < 400) {
        ours.push_back(timeOf(EngineKind::Auto, work, 60'000));
        // An engine that takes much longer than auto has no bearing on the target.
        tiles.push_back(timeOf(EngineKind::Tiles, work, 1.5 * ours.back()));
        hashLife.push_back(timeOf(EngineKind::HashLife, work, 1.5 * ours.back()));
    }
    const double time = percentile(ours, 0.5);
    const double tileTime = percentile(tiles, 0.5);
    const double hashLifeTime = percentile(hashLife, 0.5);
    const std::string label = work.label + " (" + durationText(time);
    if (std::isinf(tileTime) && std::isinf(hashLifeTime)) {
        printFigure(label + "; faster than both), below", 1 / 1.5, "x", 1.5);
    } else {
        printFigure(label + (tileTime < hashLifeTime ? "; tiles)" : "; HashLife)"),
                    time / std::min(tileTime, hashLifeTime), "x", 1.5);
    }
}

void compareEngines() {
    printHeading("auto / the better engine");
    const World gun{test::coloredGun()};
    const World acorn{test::boardOf(".O/...O/OO..OOO")};
    const World soup{test::squareSoup(1024, 1)};
    const World coloredSoup{test::squareSoup(512, 0)};
    const World tree{test::tiledWith(acorn.board, 8)};
    const std::vector<EngineTrial> workloads{
        {"glider to 100", {test::boardOf(test::gliderPicture)}, 100},
        {"glider to 10000", {test::boardOf(test::gliderPicture)}, 10000},
        {"soup to 1000", soup, 1000},
        {"soup to 16384", soup, 16384},
        {"soup to 2^20", soup, million},
        {"soup to 4096, 16 a frame", soup, 4096, 16},
        {"32x32 colored soup to 5000", {test::squareSoup(32, 0)}, 5000},
        {"colored soup to 1000", coloredSoup, 1000},
        {"colored soup to 2^16", coloredSoup, 65536},
        {"mutating soup to 10000", {coloredSoup.board, {}, {}, {Mutation::usualProbability, {}}}, 10000},
        {"exploding rule to 2000", {test::squareSoup(20, 1), Rule{CountingRule{0b11000, 0b11000}}}, 2000},
        {"acorn to 6000", acorn, 6000},
        {"acorn to 20000", acorn, 20000},
        {"acorn to 2^20", acorn, million},
        {"colored gun to 3000", gun, 3000},
        {"colored gun to 10000", gun, 10000},
        {"colored gun to 10^12", gun, 1'000'000'000'000},
        {"colored gun to 2^18, 256 a frame", gun, million / 4, 256},
        {"colored gun to 2^26, 2^16 a frame", gun, 64 * million, 65536},
        {"2^16 acorns to 100", tree, 100},
        {"2^16 acorns to 1000", tree, 1000},
        {"2^60 acorns to 1000", {test::tiledWith(acorn.board, 30)}, 1000},
    };
    for (const EngineTrial& work : workloads) {
        compareEngines(work);
    }
}

void measureCancellation() {
    printHeading("HashLife: from a request to stop until it has stopped");
    const auto engine = makeEngine({EngineKind::HashLife, 0, megabytes(256)});
    engine->load({test::squareSoup(2048, 1)});
    std::vector<double> delays;
    for (int run = 0; run < 100; ++run) {
        std::jthread worker{[&](const std::stop_token& stop) { engine->advanceTo(Generation::last(), {stop, {}}); }};
        std::this_thread::sleep_for(15ms);
        delays.push_back(millisecondsOf([&] { worker = {}; }));
    }
    printFigure("median", percentile(delays, 0.5), "ms", 5);
    printFigure("longest, with garbage collections in 256 MB", std::ranges::max(delays), "ms");
}

void measureCycleSkipping() {
    printHeading("Skipping cycles, whole process");
    const QTemporaryDir folder;
    const std::string file = folder.filePath(QStringLiteral("glider.rle")).toStdString();
    std::ofstream{file} << "x = 3, y = 3, rule = B3/S23:T30,20\nbo$2bo$3o!\n";
    printFigure("a glider on a 30x20 torus to 10^12",
                runProcess({cliProgram(), "run", file, "-g", "1e12"}).milliseconds, "ms", 1000);
}

/// Ratios to bgolly's time.
struct Targets {
    double mean;
    double eachRow;
};

void race(const std::string& heading, const std::vector<Workload>& workloads, Targets targets) {
    if (workloads.empty()) {
        return;
    }
    printHeading(heading + ": whole process, ours / bgolly's HashLife");
    std::vector<double> ratios;
    for (const Workload& workload : workloads) {
        const Race result = raceGolly(workload, {{}, {"-a", "HashLife"}, 1, {}});
        printRace(workload.label(), result, targets.eachRow);
        ratios.push_back(result.ratio());
    }
    printFigure("geometric mean", geometricMean(ratios), "x", targets.mean);
}

/// Those that are installed here.
std::vector<Workload> gollysOwnPatterns() {
    std::vector<Workload> workloads;
    for (const auto& [name, exponent] : {std::pair{"lidka-predecessor.rle", 20},
                                         {"Turing-Machine-3-state.rle", 20},
                                         {"metapixel-galaxy.mc.gz", 17},
                                         {"metacatacryst.mc", 32},
                                         {"gotts-dots.mc", 40}}) {
        if (const std::optional<std::string> file = gollyPattern(name)) {
            workloads.push_back({*file, Steps{1} << exponent});
        } else {
            std::printf("  %s is not among Golly's patterns here\n", name);
        }
    }
    return workloads;
}

} // namespace

int main(int count, char** arguments) {
    // First, since a child's peak memory includes what this process holds.
    measureMemory();
    compareEngines();
    measureCancellation();
    measureCycleSkipping();
    race("auto on Golly's patterns", gollysOwnPatterns(), {.mean = 0.17, .eachRow = 0.35});
    std::vector<Workload> given;
    for (const char* argument : std::span{arguments, static_cast<std::size_t>(count)}.subspan(1)) {
        given.push_back(workloadFrom(argument, million));
    }
    race("auto on the given files", given, {.mean = 0.5, .eachRow = 1});
}
