#include "core/board/Combine.h"
#include "core/solver/Search.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Boards.h"
#include "tests/support/Rules.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <thread>

using namespace chromalife;
using namespace chromalife::bench;
using namespace chromalife::solver;
using namespace std::chrono_literals;

namespace {

/// A search that runs into this counts as if it had ended then.
constexpr auto longestSearch = 5s;

constexpr std::string_view word = "O...OOO.OOO.OOO/O....O..O...O../O....O..OO..OO./O....O..O...O../OOO.OOO.O...OOO";

World scattered(std::uint64_t seed, Coordinate side, double density, std::string_view rule = "B3/S23") {
    Random random{Seed{seed}};
    return test::worldOf(inOneColor(test::randomBoard(random, Rect::ofSize({}, side, side), density)), rule);
}

Problem periodic(std::string_view rule, Coordinate width, Coordinate height, int period, Point move = {}) {
    const World world = test::worldOf({}, rule);
    return periodicIn(world.rule, world.grid, width, height, period, move);
}

std::vector<std::pair<std::string, Problem>> racedProblems() {
    const World life{test::boardOf(word)};
    return {
        {"Period 3 in 5x5", periodic("B3/S23", 5, 5, 3)},
        {"Period 4 in 4x5", periodic("B3/S23", 4, 5, 4)},
        {"Period 5 in 8x8", periodic("B3/S23", 8, 8, 5)},
        {"Period 3 on a 4x5 torus", periodic("B3/S23:T4,5", 4, 5, 3)},
        {"c/2 ship in 8x8", periodic("B3/S23", 8, 8, 2, {1, 0})},
        {"c/3 ship in 6x7", periodic("B3/S23", 6, 7, 3, {1, 0})},
        {"c/4 ship in 5x5", periodic("B3/S23", 5, 5, 4, {1, 0})},
        {"2c/4 ship in 8x6", periodic("B3/S23", 8, 6, 4, {2, 0})},
        {"Day & Night, c/3 ship in 6x6", periodic("B3678/S34678", 6, 6, 3, {1, 0})},
        {"tlife, period 3 in 5x5", periodic("B3/S2-i34q", 5, 5, 3)},
        {"Hexagonal, c/3 ship in 6x6", periodic("B2/S34H", 6, 6, 3, {1, 0})},
        {"A word, 1 generation back", predecessorOf(life)},
        {"A word, 2 generations back", predecessorOf(life, 2)},
        {"10x10 soup, 1 back", predecessorOf(scattered(1, 10, 0.6))},
        {"20x20 soup, 1 back", predecessorOf(scattered(2, 20, 0.3))},
        {"6x6 soup, 2 back", predecessorOf(scattered(3, 6, 0.4), 2)},
        {"HighLife, 14x14 soup, 1 back", predecessorOf(scattered(4, 14, 0.4, "B36/S23"))},
        {"Still life around 16x16", completionOf(scattered(5, 16, 0.1))},
        {"Still life around 30x30", completionOf(scattered(6, 30, 0.06))},
        {"Period 2 around 8x8", completionOf(scattered(7, 8, 0.15), 2)},
    };
}

void raceEncodings() {
    constexpr std::array encodings{Encoding::Naive, Encoding::Table, Encoding::Total, Encoding::Partial};
    const auto problems = racedProblems();
    std::array<double, encodings.size()> logSums{};
    std::printf("  %-32s %8s %8s %8s %8s  (ms)\n", "", "naive", "table", "total", "partial");
    for (const auto& [name, problem] : problems) {
        std::printf("  %-32s", name.c_str());
        Outcome outcome = Outcome::Stopped;
        for (std::size_t index = 0; index < encodings.size(); ++index) {
            const SearchOptions options{.timeLimit = longestSearch, .encoding = encodings[index]};
            const double time = millisecondsOf([&, &raced = problem] { outcome = find(raced, {}, options)->outcome; });
            logSums[index] += std::log(time) / static_cast<double>(problems.size());
            std::printf(" %8.0f", time);
        }
        std::printf("  %s\n",
                    std::array{"found", "none", "stopped", "out of memory", "wrong"}[static_cast<int>(outcome)]);
    }
    printFigure("Table over naive, geometric mean", std::exp(logSums[1] - logSums[0]), "times");
    printFigure("Total over naive, geometric mean", std::exp(logSums[2] - logSums[0]), "times");
    printFigure("Partial (ours) over naive, geometric mean", std::exp(logSums[3] - logSums[0]), "times", 0.33);
}

void measureSmallDrawings() {
    std::vector<double> times;
    for (std::uint64_t seed = 0; times.size() < 40; ++seed) {
        const auto side = static_cast<Coordinate>(5 + seed % 8);
        const World drawing = scattered(seed, side, 12.0 / static_cast<double>(side * side));
        if (drawing.board.population() == 12) {
            times.push_back(millisecondsOf([&] { find(completionOf(drawing)).value(); }));
        }
    }
    printFigure("Completing a dozen cells, median of 40", percentile(times, 0.5), "ms");
    printFigure("  the slowest", std::ranges::max(times), "ms", 200);
}

/// On a problem of the largest size, both while it is encoded and while it is solved.
void measureStopping() {
    const Problem problem = predecessorOf(scattered(8, 150, 0.2), 2);
    double slowest = 0;
    for (const auto delay : {20ms, 400ms, 2500ms}) {
        std::jthread search{[&](const std::stop_token& stop) { find(problem, {stop}).value(); }};
        std::this_thread::sleep_for(delay);
        slowest = std::max(slowest, millisecondsOf([&] { search = {}; }));
    }
    printFigure("Stopping the largest search, slowest of 3", slowest, "ms", 100);
}

} // namespace

int main() {
    printHeading("Solver");
    raceEncodings();
    measureSmallDrawings();
    measureStopping();
}
