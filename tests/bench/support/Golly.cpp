#include "tests/bench/support/Golly.h"

#include "core/base/Ascii.h"
#include "tests/bench/support/Measure.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace chromalife::bench {
namespace {

namespace fs = std::filesystem;

/// The digits of the number that starts at `start`; Golly groups them with commas.
std::string numberAt(const std::string& text, std::size_t start) {
    start = std::min(text.find_first_of("0123456789", start), text.size());
    std::string digits = text.substr(start, text.find_first_not_of("0123456789,", start) - start);
    std::erase(digits, ',');
    return digits;
}

std::vector<std::string> commandOf(std::vector<std::string> words, const std::vector<std::string>& options,
                                   const std::string& file) {
    words.insert(words.end(), options.begin(), options.end());
    words.push_back(file);
    return words;
}

} // namespace

std::string Workload::label() const {
    return fs::path{file}.filename().string() + " to " + std::to_string(generations);
}

Workload workloadFrom(const std::string& argument, Steps usualGenerations) {
    const std::size_t at = argument.rfind('@');
    if (at == std::string::npos || fs::exists(argument)) {
        return {argument, usualGenerations};
    }
    std::string_view count = std::string_view{argument}.substr(at + 1);
    const bool isPower = ascii::take(count, "2^");
    const Steps number = ascii::toNumber<Steps>(count).value_or(0);
    if (number < 1 || (isPower && number > 62)) {
        std::fprintf(stderr, "%s: after the @ comes a number of generations, such as 5000 or 2^30\n", argument.c_str());
        std::exit(2);
    }
    return {argument.substr(0, at), isPower ? Steps{1} << number : number};
}

std::optional<std::string> gollyPattern(const std::string& fileName) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{"/usr/share/golly/Patterns", ignored}) {
        if (entry.path().filename() == fileName) {
            return entry.path().string();
        }
    }
    return std::nullopt;
}

std::string cliProgram() {
    // Benchmarks are built in tests/bench.
    return fs::canonical("/proc/self/exe").parent_path().parent_path().parent_path() / "bin" / "chromalife-cli";
}

Race raceGolly(const Workload& workload, const RaceSettings& settings) {
    const std::string steps = std::to_string(workload.generations);
    const auto ours = commandOf({cliProgram(), "run", "-g", steps, "--json"}, settings.ourOptions, workload.file);
    // One large step is Golly's fastest way, and spares it counting the cells in between.
    const auto golly = commandOf({"bgolly", "-m", steps, "-i", steps}, settings.gollyOptions,
                                 settings.gollyFile.value_or(workload.file));
    std::vector<double> ourTimes;
    std::vector<double> gollyTimes;
    Bytes peakMemory = 0;
    for (int run = 0; run < settings.runs; ++run) {
        const ProcessRun our = runProcess(ours);
        const ProcessRun their = runProcess(golly);
        const std::string ourCount = numberAt(our.output, our.output.find('"' + settings.countField + '"'));
        const std::string theirCount = numberAt(their.output, their.output.rfind(": "));
        if (ourCount.empty() || ourCount != theirCount) {
            std::fprintf(stderr, "%s: our population is %s, but Golly's is %s\n", workload.label().c_str(),
                         ourCount.c_str(), theirCount.c_str());
            std::exit(1);
        }
        ourTimes.push_back(our.milliseconds);
        gollyTimes.push_back(their.milliseconds);
        peakMemory = std::max(peakMemory, our.peakMemory);
    }
    return {percentile(ourTimes, 0.5), percentile(gollyTimes, 0.5), peakMemory};
}

void printRace(const std::string& label, const Race& race, double target) {
    const auto text = [](double milliseconds) { return std::to_string(std::lround(milliseconds)); };
    printFigure(label + " (" + text(race.ourMilliseconds) + " / " + text(race.gollyMilliseconds) + " ms)", race.ratio(),
                "x", target);
}

double geometricMean(const std::vector<double>& ratios) {
    double logarithms = 0;
    for (const double ratio : ratios) {
        logarithms += std::log(ratio);
    }
    return std::exp(logarithms / static_cast<double>(ratios.size()));
}

} // namespace chromalife::bench
