#include "tests/bench/support/Golly.h"
#include "tests/bench/support/Measure.h"

#include <QTemporaryDir>

#include <algorithm>
#include <fstream>
#include <sstream>

using namespace chromalife;

namespace {

// Each script times itself, so that starting the program does not count, and gives a sum to compare.

constexpr auto cellScript = R"(
for y = 0, 999 do for x = 0, 999 do g.setcell(x, y, (x * x + y) % 3 == 0 and 1 or 0) end end
for y = 0, 999 do for x = 0, 999 do sum = sum + g.getcell(x, y) end end
)";

// It has its own random numbers, since those of Lua 5.3 and 5.4 differ.
constexpr auto searchScript = R"(
local state = 1
for round = 1, 10000 do
    local soup = {}
    for y = 0, 15 do
        state = state * 6364136223846793005 + 1442695040888963407
        for x = 0, 15 do
            if state >> 40 + x & 1 == 1 then soup[#soup + 1] = x soup[#soup + 1] = y end
        end
    end
    g.new("")
    g.putcells(soup)
    g.run(100)
    sum = sum + tonumber(g.getpop())
end
)";

constexpr auto gollyWindow = "/usr/games/golly";

struct Timing {
    double milliseconds = 0;
    std::int64_t sum = 0;
};

/// `command` gets the script's path as its last word.
Timing timeScript(std::vector<std::string> command, const std::string& body) {
    const QTemporaryDir temporary;
    const std::string home = temporary.path().toStdString();
    std::ofstream{home + "/bench.lua"} << "local g, sum = golly(), 0 local start = g.millisecs()" << body
                                       << "print(g.millisecs() - start, sum) io.stdout:flush() os.exit(0)";
    command.insert(command.begin(), {"env", "HOME=" + home});
    command.push_back(home + "/bench.lua");
    Timing timing;
    std::istringstream{bench::runProcess(command).output} >> timing.milliseconds >> timing.sum;
    return timing;
}

} // namespace

int main() {
    constexpr int runs = 3;
    const std::vector<std::string> ours{bench::cliProgram(), "script"};
    const std::vector<std::string> golly{"xvfb-run", "-a", "sh", "-c", R"("$0" "$1" 2>/dev/null)", gollyWindow};
    bench::printHeading("Lua scripts");
    std::vector<double> ourTimes(runs);
    std::ranges::generate(ourTimes, [&] { return timeScript(ours, cellScript).milliseconds; });
    bench::printFigure("a million setcell and a million getcell calls", bench::percentile(ourTimes, 0.5), "ms", 1000);

    std::vector<double> gollyTimes(runs);
    for (int run = 0; run < runs; ++run) {
        const Timing our = timeScript(ours, searchScript);
        const Timing their = timeScript(golly, searchScript);
        if (our.sum == 0 || our.sum != their.sum) {
            qFatal("our populations add up to %ld, but Golly's to %ld", our.sum, their.sum);
        }
        ourTimes[run] = our.milliseconds;
        gollyTimes[run] = their.milliseconds;
    }
    bench::printRace("10,000 soups of 16x16 to 100, against Golly's window",
                     {bench::percentile(ourTimes, 0.5), bench::percentile(gollyTimes, 0.5)});
}
