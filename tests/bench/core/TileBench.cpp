#include "core/board/Combine.h"
#include "core/board/Node.h"
#include "core/engine/tiles/TileEngine.h"
#include "tests/bench/support/Golly.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Boards.h"

#include <QTemporaryDir>

#include <cstdio>
#include <fstream>

using namespace chromalife;
using namespace chromalife::bench;

namespace {

constexpr int soupSize = 2048;
constexpr Steps soupGenerations = 1000;

std::vector<std::string> tileOptions(int threads) {
    return {"--engine", "tiles", "--threads", std::to_string(threads)};
}

/// Another process makes it, so that this one stays small and does not raise the peak memory of those it starts.
std::string soupFile(const QTemporaryDir& folder, int size, const std::string& colors) {
    const std::string side = std::to_string(size);
    std::string file = folder.path().toStdString() + "/" + colors + "-" + side + ".rle";
    runProcess({cliProgram(), "soup", "--size", side + "x" + side, "--density", "0.37", "--colors", colors, "--seed",
                "1", "-o", file});
    return file;
}

/// Golly would take longer to skip the colors' lines.
std::string withoutColors(const std::string& file) {
    std::string plain = file + ".plain.rle";
    std::ifstream in{file};
    std::ofstream out{plain};
    for (std::string line; std::getline(in, line);) {
        if (!line.starts_with("#C ")) {
            out << line << '\n';
        }
    }
    return plain;
}

double raceOnOneThread(const Workload& workload) {
    const Race race = raceGolly(workload, {tileOptions(1), {}, 5});
    printRace(workload.label(), race);
    return race.ratio();
}

void raceInOneColor(const std::string& soup) {
    printHeading("Tile engine in one color, one thread: whole process, ours / bgolly's QuickLife");
    std::vector<double> ratios{raceOnOneThread({soup, soupGenerations})};
    for (const Workload& known : {Workload{"breeder.lif", 5'000}, Workload{"Turing-Machine-3-state.rle", 10'000}}) {
        if (const std::optional<std::string> file = gollyPattern(known.file)) {
            ratios.push_back(raceOnOneThread({*file, known.generations}));
        } else {
            std::printf("  %s is not among Golly's patterns here\n", known.file.c_str());
        }
    }
    printFigure("geometric mean", geometricMean(ratios), "x", 0.25);
}

void raceInFullColor(const std::string& soup) {
    printHeading("Tile engine with a random color per cell, two threads: whole process, ours / bgolly without color");
    const Workload workload{soup, soupGenerations};
    printRace(workload.label(), raceGolly(workload, {tileOptions(2), {}, 5, withoutColors(soup)}));
}

std::vector<std::string> runCommand(const std::string& file, const std::vector<std::string>& more = {}) {
    std::vector<std::string> command{cliProgram(), "run", file, "-g", std::to_string(soupGenerations), "--json"};
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

void measureGrowth(const QTemporaryDir& folder, const std::string& soup) {
    printHeading("Tile engine on larger boards");
    constexpr int tenfoldSize = 6476;
    const std::string large = soupFile(folder, tenfoldSize, "white");
    const auto timeOf = [](const std::string& file) {
        return medianMilliseconds(3, [&] { runProcess(runCommand(file, tileOptions(1))); });
    };
    printFigure("a soup of ten times the area, whole process", timeOf(large) / timeOf(soup), "x", 15);
}

/// The budget is just enough for the run, which is when the engine comes closest to it.
void measureMemory(const std::string& file, int budget) {
    std::vector<std::string> options = tileOptions(2);
    options.insert(options.end(), {"--memory", std::to_string(budget)});
    const Bytes peak = runProcess(runCommand(file, options)).peakMemory;
    printFigure("peak memory / --memory " + std::to_string(budget) + ", " + Workload{file, soupGenerations}.label(),
                static_cast<double>(peak) / static_cast<double>(megabytes(budget)), "x", 1.25);
}

void measureEngineAlone() {
    printHeading("Tile engine alone, one thread");
    const auto engine = bitTileEngine.make({.threads = 1});
    const auto timeOf = [&](const World& world, Steps steps, const StepObserver& observer = {}) {
        return medianMilliseconds(3, [&] {
            engine->load(world);
            engine->advanceTo(Generation{steps}, {}, observer);
        });
    };
    Random random{Seed{1}};
    const Grid torus = Grid::torus(1024, 1024);
    const Board colored = test::randomBoard(random, torus.area(), 0.37);
    const Board white = inOneColor(colored);
    Rule::Table table = Rule{}.table();
    table.reset(0b000'111'000).reset(0b010'010'010);
    const std::string soup = "1024x1024 soup to 1000, ";
    printFigure(soup + "Life", timeOf({white}, soupGenerations), "ms");
    printFigure(soup + "observed", timeOf({white}, soupGenerations, [](const StepReport&) { return true; }), "ms");
    printFigure(soup + "on a torus", timeOf({white, {}, torus}, soupGenerations), "ms");
    printFigure(soup + "B36/S23", timeOf({white, Rule{CountingRule{0b1001000, 0b1100}}}, soupGenerations), "ms");
    printFigure(soup + "B3/S2-i3", timeOf({white, Rule{table}}, soupGenerations), "ms");
    printFigure(soup + "a color per cell", timeOf({colored}, soupGenerations), "ms");
    engine->advanceTo(engine->generation() + 1);
    printFigure("taking its board", millisecondsOf([&] { engine->world(); }), "ms");

    constexpr int jobs = 1000;
    const World glider{test::boardOf(test::gliderPicture)};
    const auto runSmallJobs = [&] {
        for (int job = 0; job < jobs; ++job) {
            engine->load(glider);
            engine->advanceTo(Generation{4});
            engine->world();
        }
    };
    printFigure("load a glider, run 4 generations, take the board", medianMilliseconds(3, runSmallJobs) * 1000 / jobs,
                "us");
}

} // namespace

int main(int count, char** arguments) {
    const QTemporaryDir folder;
    const std::string white = soupFile(folder, soupSize, "white");
    raceInOneColor(white);
    raceInFullColor(soupFile(folder, soupSize, "random"));
    measureGrowth(folder, white);
    measureMemory(soupFile(folder, 2 * soupSize, "random"), 128);
    measureEngineAlone();
    if (count > 1) {
        printHeading("Tile engine on the given files, one thread: whole process, ours / bgolly's QuickLife");
    }
    for (const char* argument : std::span{arguments, static_cast<std::size_t>(count)}.subspan(1)) {
        raceOnOneThread(workloadFrom(argument, soupGenerations));
    }
}
