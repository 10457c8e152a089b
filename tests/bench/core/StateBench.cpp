#include "tests/bench/support/Golly.h"
#include "tests/bench/support/Measure.h"

#include <QTemporaryDir>

#include <cstdio>
#include <filesystem>
#include <span>

using namespace chromalife;
using namespace chromalife::bench;

namespace {

constexpr const char* gollyRules = "/usr/share/golly/Rules/";

struct Row {
    std::string label;
    Workload workload;
    std::string gollyAlgorithm;
};

Row soupRow(const QTemporaryDir& folder, int size, const std::string& rule, Steps generations,
            const std::string& gollyAlgorithm) {
    const std::string sides = std::to_string(size) + "x" + std::to_string(size);
    const std::string file = folder.path().toStdString() + "/" + sides + ".rle";
    runProcess({cliProgram(), "soup", "--size", sides, "--density", "0.37", "--colors", "white", "--seed", "1",
                "--rule", rule, "-o", file});
    return {sides + " soup, " + rule + ", to " + std::to_string(generations), {file, generations}, gollyAlgorithm};
}

double race(const Row& row) {
    const Race result = raceGolly(
        row.workload, {{"--rules", gollyRules}, {"-a", row.gollyAlgorithm, "-s", gollyRules}, 3, {}, "cells"});
    printRace(row.label, result);
    return result.ratio();
}

} // namespace

/// Each argument, such as breeder.rle@2^14, is a Generations pattern that takes the place of Golly's Sawfish.
int main(int count, char** arguments) {
    printHeading("Rules with more states: whole process, ours / bgolly's");
    if (!std::filesystem::exists(gollyRules)) {
        std::printf("  Golly's rules are not installed here\n");
        return 0;
    }
    const QTemporaryDir folder;
    std::vector<Row> rows{
        soupRow(folder, 256, "345/2/4", 256, "Generations"),
        soupRow(folder, 1024, "R5,C0,M1,S34..58,B34..45,NM:T1024,1024", 512, "Larger than Life"),
        soupRow(folder, 512, "LifeHistory", 512, "RuleLoader"),
    };
    const auto addInstalled = [&](const std::string& name, int exponent, const std::string& gollyAlgorithm) {
        if (const std::optional<std::string> file = gollyPattern(name)) {
            const Workload workload{*file, Steps{1} << exponent};
            rows.push_back({workload.label(), workload, gollyAlgorithm});
        } else {
            std::printf("  %s is not among Golly's patterns here\n", name.c_str());
        }
    };
    for (const char* argument : std::span{arguments, static_cast<std::size_t>(count)}.subspan(1)) {
        const Workload workload = workloadFrom(argument, Steps{1} << 14);
        rows.push_back({workload.label(), workload, "Generations"});
    }
    if (count == 1) {
        addInstalled("Sawfish.rle", 11, "Generations");
    }
    addInstalled("primes.mc", 21, "RuleLoader");
    addInstalled("Evoloop.rle", 13, "RuleLoader");

    std::vector<double> ratios;
    ratios.reserve(rows.size());
    for (const Row& row : rows) {
        ratios.push_back(race(row));
    }
    printFigure("geometric mean", geometricMean(ratios), "x", 0.33);
}
