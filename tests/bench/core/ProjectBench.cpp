#include "app/common/files/DocumentFile.h"
#include "core/edit/RandomFill.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Property.h"
#include "tests/support/Worlds.h"

#include <QFileInfo>
#include <QTemporaryDir>

using namespace chromalife;
using namespace chromalife::bench;

namespace {

struct Cost {
    double save = 0;
    double open = 0;
};

/// A color soup on a torus, with a dab of about 30 cells in random colors drawn and a block erased in each generation.
SavedProject editedSoup(int editCount) {
    const Grid grid = Grid::torus(512, 512);
    const World start{randomFill(grid.area(), {0.37}), {}, grid, {Mutation::usualProbability, Seed{1}}, {}};
    Random random{Seed{2}};
    const auto anySquare = [&](Coordinate side) {
        return Rect::ofSize({test::between(random, -256, 240), test::between(random, -256, 240)}, side, side);
    };
    std::vector<PinnedChange> changes;
    World world = start;
    for (int edit = 0; edit < editCount; ++edit) {
        const Change change{.erased = Board::filled(anySquare(3)),
                            .drawn = randomFill(anySquare(8), {.density = 0.5, .seed = Seed{random.next()}})};
        world = change.appliedTo(test::runWith({}, world, 1));
        changes.push_back({world.generation, change});
    }
    return {{Project{}.withTimeline(Timeline{start}.withEditsAdded(std::move(changes))), world, {}}, {}};
}

Cost costOf(int editCount) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("soup.chromalife");
    const SavedProject saved = editedSoup(editCount);
    const auto save = [&] {
        if (!saveProject(path, saved)) {
            qFatal("the project could not be saved");
        }
    };
    const Cost cost{medianMilliseconds(3, save), medianMilliseconds(3, [&] { openFile(path).value(); })};
    if (openFile(path).value().content != saved) {
        qFatal("the project that was opened differs from the one that was saved");
    }
    printFigure(std::to_string(editCount) + " edits, file", static_cast<double>(QFileInfo{path}.size()) / 1e6, "MB");
    return cost;
}

} // namespace

int main() {
    printHeading("A project with mid-run edits on a 512x512 color torus");
    const Cost few = costOf(1000);
    printFigure("1000 edits, save", few.save, "ms", 1000);
    printFigure("1000 edits, open", few.open, "ms", 1000);
    const Cost many = costOf(10'000);
    printFigure("10000 edits, save", many.save, "ms");
    printFigure("10000 edits, open", many.open, "ms");
    printFigure("ten times the edits, save", many.save / few.save, "times", 12);
    printFigure("ten times the edits, open", many.open / few.open, "times", 12);
}
