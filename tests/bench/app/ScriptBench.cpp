#include "app/script/ScriptController.h"
#include "tests/app/support/TestWindow.h"
#include "tests/bench/support/Golly.h"
#include "tests/bench/support/Measure.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QTest>

#include <algorithm>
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

struct Timing {
    double milliseconds = 0;
    std::int64_t sum = 0;
};

std::string timed(const std::string& body) {
    return "local g, sum = golly(), 0 g.new('') local start = g.millisecs()" + body +
           "print(g.millisecs() - start, sum) io.stdout:flush() os.exit(0)";
}

Timing timingIn(const std::string& output) {
    Timing timing;
    if (!(std::istringstream{output} >> timing.milliseconds >> timing.sum)) {
        qFatal("the script failed: %s", output.c_str());
    }
    return timing;
}

void waitForScript(test::TestWindow& window) {
    while (window.scripts().isRunning()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

Timing inOurWindow(const std::string& body) {
    test::TestWindow window;
    window.scripts().run({.name = "bench", .text = timed(body)});
    waitForScript(window);
    const auto* console = window.findChild<QWidget*>("console")->findChild<QPlainTextEdit*>();
    return timingIn(console->toPlainText().toStdString());
}

Timing inGollysWindow(const std::string& body) {
    const test::ScratchHome home;
    const QString path = home.write("bench.lua", QByteArray::fromStdString(timed(body)));
    return timingIn(
        bench::runProcess({"xvfb-run", "-a", "sh", "-c", R"(/usr/games/golly "$0" 2>/dev/null)", path.toStdString()})
            .output);
}

double millisecondsToStop(const std::string& code) {
    test::TestWindow window;
    window.scripts().run({.name = "bench", .text = "local g = golly() g.new('') " + code});
    QTest::qWait(500);
    if (!window.scripts().isRunning()) {
        qFatal("the script ended by itself: %s", code.c_str());
    }
    return bench::millisecondsOf([&] {
        window.press(Qt::Key_Escape);
        waitForScript(window);
    });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application{argc, argv};
    bench::printHeading("Lua scripts in the editor");
    std::vector<double> ourTimes(3);
    std::ranges::generate(ourTimes, [] { return inOurWindow(cellScript).milliseconds; });
    bench::printFigure("a million setcell and a million getcell calls", bench::percentile(ourTimes, 0.5), "ms", 1000);

    // Once, since Golly takes over a minute.
    const Timing ours = inOurWindow(searchScript);
    const Timing golly = inGollysWindow(searchScript);
    if (ours.sum != golly.sum) {
        qFatal("our populations add up to %ld, but Golly's to %ld", ours.sum, golly.sum);
    }
    bench::printRace("10,000 soups of 16x16 to 100, against Golly's window", {ours.milliseconds, golly.milliseconds});

    // Last, since the final one leaves its thread running.
    for (const auto& [label, code] :
         {std::pair{"an endless loop", "while true do end"},
          {"a loop that catches errors", "while true do pcall(function() while true do end end) end"},
          {"a long run", "g.setrule('B34/S34') g.select({0, 0, 1000, 1000}) g.randfill(40) g.run(1e12)"},
          {"one long call of Lua's library", "string.find(('a'):rep(60), ('a*'):rep(12) .. 'b')"}}) {
        bench::printFigure(std::string{"Esc in "} + label, millisecondsToStop(code), "ms", 100);
    }
}
