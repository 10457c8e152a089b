#include "core/board/Combine.h"
#include "core/board/Node.h"
#include "core/engine/tiles/TileEngine.h"
#include "tests/bench/support/Golly.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Boards.h"

#include <QTemporaryDir>
#include <hwy/targets.h>

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>

using namespace chromalife;
using namespace chromalife::bench;

namespace {

constexpr int soupSize = 2048;
constexpr Steps soupGenerations = 1000;
constexpr int runs = 3;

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

std::string underRule(const std::string& file, const std::string& rule) {
    std::string name = rule + ".rle";
    std::ranges::replace(name, '/', '_');
    std::string copy = std::filesystem::path{file}.replace_filename(name);
    runProcess({cliProgram(), "run", file, "--rule", rule, "-o", copy});
    return copy;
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

std::vector<std::string> runCommand(const Workload& workload, const std::vector<std::string>& options) {
    std::vector<std::string> command{cliProgram(), "run", workload.file, "-g", std::to_string(workload.generations),
                                     "--json"};
    command.insert(command.end(), options.begin(), options.end());
    return command;
}

/// The median time with AVX-512 turned off. Ends the benchmark if that changes the result.
double millisecondsWithAvx2(const std::vector<std::string>& command) {
    const std::string expected = runProcess(command).output;
    qputenv("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-AVX512F,-AVX512VL,-AVX512BW,-AVX512DQ");
    const double milliseconds = medianMilliseconds(runs, [&] {
        if (runProcess(command).output != expected) {
            std::fprintf(stderr, "%s: the result with AVX2 differs\n", command[2].c_str());
            std::exit(1);
        }
    });
    qunsetenv("GLIBC_TUNABLES");
    return milliseconds;
}

struct Targets {
    double mean;
    double worstRow;
};

/// Races each workload, and on a processor with AVX-512 also without it.
void raceGroup(const std::vector<Workload>& workloads, const RaceSettings& settings, Targets targets) {
    std::vector<double> ratios;
    std::vector<double> ratiosWithAvx2;
    for (const Workload& workload : workloads) {
        Race race = raceGolly(workload, settings);
        printRace(workload.label(), race, targets.worstRow);
        ratios.push_back(race.ratio());
        if ((hwy::SupportedTargets() & HWY_AVX3) != 0) {
            race.ourMilliseconds = millisecondsWithAvx2(runCommand(workload, settings.ourOptions));
            printFigure("  with AVX2 alone (" + std::to_string(std::lround(race.ourMilliseconds)) + " ms)",
                        race.ratio(), "x");
            ratiosWithAvx2.push_back(race.ratio());
        }
    }
    if (ratios.size() > 1) {
        printFigure("geometric mean", geometricMean(ratios), "x", targets.mean);
    }
    if (ratiosWithAvx2.size() > 1) {
        printFigure("  with AVX2 alone", geometricMean(ratiosWithAvx2), "x");
    }
}

void raceOnOneThread(const std::string& title, const std::vector<Workload>& workloads, Targets targets) {
    printHeading("Tile engine, " + title + ", one thread: whole process, ours / bgolly's QuickLife");
    raceGroup(workloads, {tileOptions(1), {}, runs}, targets);
}

/// `workloads`, and those of `names` that are among Golly's patterns.
std::vector<Workload> withGollyPatterns(std::vector<Workload> workloads, const std::vector<Workload>& names) {
    for (const Workload& named : names) {
        if (const std::optional<std::string> file = gollyPattern(named.file)) {
            workloads.push_back({*file, named.generations});
        } else {
            std::printf("\n%s is not among Golly's patterns here\n", named.file.c_str());
        }
    }
    return workloads;
}

void raceInOneColor(const std::string& soup) {
    raceOnOneThread(
        "Life",
        withGollyPatterns({{soup, soupGenerations}}, {{"breeder.lif", 5'000}, {"Turing-Machine-3-state.rle", 10'000}}),
        {0.12, 0.2});
    raceOnOneThread("a sparse pattern", withGollyPatterns({}, {{"lidka-predecessor.rle", 30'000}}), {0.25, 0.25});
    std::vector<Workload> soups;
    for (const char* rule : {"B36/S23", "B3678/S34678", "B3/S2-i34q", "B2-a/S12"}) {
        soups.push_back({underRule(soup, rule), soupGenerations});
    }
    raceOnOneThread("the soup under other rules", soups, {0.25, 0.4});
}

void raceInFullColor(const std::string& soup) {
    printHeading("Tile engine with a random color per cell, two threads: whole process, ours / bgolly without color");
    raceGroup({{soup, soupGenerations}}, {tileOptions(2), {}, runs, withoutColors(soup)}, {0.5, 0.5});
}

void measureGrowth(const QTemporaryDir& folder, const std::string& soup) {
    printHeading("Tile engine on larger boards");
    constexpr int tenfoldSize = 6476;
    const std::string large = soupFile(folder, tenfoldSize, "white");
    const auto timeOf = [](const std::string& file) {
        return medianMilliseconds(runs, [&] { runProcess(runCommand({file, soupGenerations}, tileOptions(1))); });
    };
    printFigure("a soup of ten times the area, whole process", timeOf(large) / timeOf(soup), "x", 13);
}

/// The budget is just enough for the run, which is when the engine comes closest to it.
void measureMemory(const std::string& file, int budget) {
    std::vector<std::string> options = tileOptions(2);
    options.insert(options.end(), {"--memory", std::to_string(budget)});
    const Bytes peak = runProcess(runCommand({file, soupGenerations}, options)).peakMemory;
    printFigure("peak memory / --memory " + std::to_string(budget) + ", " + Workload{file, soupGenerations}.label(),
                static_cast<double>(peak) / static_cast<double>(megabytes(budget)), "x", 1.25);
}

void measureEngineAlone() {
    printHeading("Tile engine alone, one thread");
    const auto engine = bitTileEngine.make({.threads = 1});
    const auto timeOf = [&](const World& world, Steps steps, const StepObserver& observer = {}) {
        return medianMilliseconds(runs, [&] {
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
    printFigure("load a glider, run 4 generations, take the board",
                medianMilliseconds(runs, runSmallJobs) * 1000 / jobs, "us");
}

} // namespace

int main(int count, char** arguments) {
    const QTemporaryDir folder;
    const std::string white = soupFile(folder, soupSize, "white");
    raceInOneColor(white);
    raceInFullColor(soupFile(folder, soupSize, "random"));
    measureGrowth(folder, white);
    measureMemory(soupFile(folder, 2 * soupSize, "random"), 152);
    measureEngineAlone();
    std::vector<Workload> given;
    for (const char* argument : std::span{arguments, static_cast<std::size_t>(count)}.subspan(1)) {
        given.push_back(workloadFrom(argument, soupGenerations));
    }
    if (!given.empty()) {
        raceOnOneThread("the given files", given, {1, 1});
    }
}
