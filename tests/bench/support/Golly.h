#pragma once

#include "core/base/Quantities.h"

#include <optional>
#include <string>
#include <vector>

namespace chromalife::bench {

/// A pattern file, and how many generations to run it.
struct Workload {
    std::string file;
    Steps generations = 0;

    /// The file's name without its folder, and the generations.
    std::string label() const;
};

/// From an argument of the form FILE or FILE@GENERATIONS, where GENERATIONS may be a power such as 2^20.
Workload workloadFrom(const std::string& argument, Steps usualGenerations);

/// Finds a file in the pattern collection that is installed with Golly.
std::optional<std::string> gollyPattern(const std::string& fileName);

/// The chromalife-cli that was built with the benchmark.
std::string cliProgram();

struct Race {
    double ourMilliseconds = 0;
    double gollyMilliseconds = 0;
    Bytes ourPeakMemory = 0;

    double ratio() const { return ourMilliseconds / gollyMilliseconds; }
};

struct RaceSettings {
    std::vector<std::string> ourOptions;   ///< Such as --engine tiles.
    std::vector<std::string> gollyOptions; ///< Such as -a HashLife.
    int runs = 3;
    /// What Golly opens, if that is not the workload's file.
    std::optional<std::string> gollyFile;
    /// The field of our JSON that holds the number that Golly prints.
    std::string countField = "population";
};

/// Times `chromalife-cli run` and bgolly in turns, as whole processes, and takes each one's median. Ends the benchmark
/// if their populations differ.
Race raceGolly(const Workload& workload, const RaceSettings& settings);

/// Prints both times and their ratio, which should be at most `target`.
void printRace(const std::string& label, const Race& race, double target = 1);

double geometricMean(const std::vector<double>& ratios);

} // namespace chromalife::bench
