#include "app/common/files/PatternFile.h"
#include "core/edit/RandomFill.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Paths.h"

#include <QFileInfo>
#include <QTemporaryDir>

using namespace chromalife;
using namespace chromalife::bench;

namespace {

struct Cost {
    double megabytes = 0; ///< Of the file.
    double milliseconds = 0;
    double peakMegabytes = 0;
};

const std::string program = test::programPath("chromalife-cli").toStdString();

/// Another process makes the file, since a child's peak memory starts from this one's.
std::string soupFile(const QTemporaryDir& folder, const QString& name, int side, const std::string& colors) {
    std::string path = folder.filePath(name).toStdString();
    const std::string size = std::to_string(side) + 'x' + std::to_string(side);
    runProcess({program, "soup", "--size", size, "--density", "0.37", "--colors", colors, "--seed", "1", "-o", path});
    return path;
}

Cost costOf(const std::vector<std::string>& command) {
    Bytes peak = 0;
    const double milliseconds = medianMilliseconds(3, [&] { peak = runProcess(command).peakMemory; });
    return {static_cast<double>(QFileInfo{QString::fromStdString(command.back())}.size()) / 1e6, milliseconds,
            static_cast<double>(peak) / 1e6};
}

Cost loadCost(const std::string& path) {
    return costOf({program, "run", path});
}

void print(const std::string& label, const Cost& cost) {
    printFigure(label + ", file", cost.megabytes, "MB");
    printFigure(label + ", time", cost.milliseconds, "ms");
    printFigure(label + ", peak memory", cost.peakMegabytes, "MB");
}

} // namespace

int main() {
    const QTemporaryDir folder;
    printHeading("Loading a white soup as RLE, whole process");
    const Cost small = loadCost(soupFile(folder, "small.rle", 2670, "white"));
    const std::string largePath = soupFile(folder, "large.rle", 8440, "white");
    const Cost large = loadCost(largePath);
    const Cost golly = costOf({"bgolly", "-q", "-q", "-m", "0", largePath});
    print("small", small);
    print("large", large);
    print("large in bgolly", golly);
    printFigure("time against bgolly", large.milliseconds / golly.milliseconds, "times", 1);
    // Growth is linear if a megabyte costs no more in the large file than in the small one, give or take noise.
    const double growth = large.megabytes / small.megabytes;
    printFigure("time per MB, large against small", large.milliseconds / small.milliseconds / growth, "times", 1.2);
    printFigure("memory per MB, large against small", large.peakMegabytes / small.peakMegabytes / growth, "times", 1.2);
    const Bytes peak = runProcess({program, "run", largePath, "-g", "4", "--memory", "64"}).peakMemory;
    printFigure("large, to generation 4 in 64 MB: peak memory / --memory",
                static_cast<double>(peak) / static_cast<double>(megabytes(64)), "times", 1.25);

    printHeading("Loading a 2048x2048 soup with a random color for each cell, whole process");
    print("RLE", loadCost(soupFile(folder, "color.rle", 2048, "random")));
    print("macrocell", loadCost(soupFile(folder, "color.mc", 2048, "random")));

    printHeading("Writing that soup");
    const Pattern soup{{randomFill(Rect::ofSize({}, 2048, 2048), {0.37})}, {}};
    printFigure("RLE", medianMilliseconds(3, [&] { patternText(soup, Format::Rle).value(); }), "ms");
    printFigure("macrocell", medianMilliseconds(3, [&] { patternText(soup, Format::Macrocell).value(); }), "ms");
}
