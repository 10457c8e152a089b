#include "core/formats/golly/Rle.h"

#include "core/base/Ascii.h"
#include "core/formats/common/RunWriter.h"
#include "core/formats/notes/LabelScript.h"
#include "core/formats/notes/Notes.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleTable.h"

namespace chromalife {
namespace {

/// The cells' box, grown along each bounded axis until a reader, which centers it, puts the cells where they are.
Rect centeredFrame(const World& world) {
    const Rect box = world.board.bounds();
    const auto side = [](Coordinate bound, Coordinate low, Coordinate high) {
        return bound == 0 ? 0 : std::max(-2 * low, 2 * high + 1);
    };
    const Grid centered =
        Grid::bounded(side(world.grid.width, box.left, box.right), side(world.grid.height, box.top, box.bottom));
    return box.isEmpty() ? box : centered.area(box);
}

void writeRleNotes(Output& out, Description description, const Pattern& pattern, const Rect& frame) {
    const Point origin = pattern.world.grid.isUnbounded() ? frame.topLeft() : frame.center();
    writeDescription(out, withLabelCommands(std::move(description), pattern.labels, origin), {"#N ", "#O ", "#C "});
}

void writeRleBody(Output& out, const World& world, const Rect& frame) {
    out << "x = " << frame.width() << ", y = " << frame.height() << ", rule = " << ruleText(world.rule, world.grid)
        << '\n';
    writeRuns(out, world, frame.topLeft(), rleLetters);
    if (const auto& table = world.rule.ruleTable(); table && !table->isBuiltIn()) {
        out << '\n' << table->source();
    }
}

void writeRle(Output& out, const Pattern& pattern) {
    const World& world = pattern.world;
    // On a bounded grid, labels count from the pattern's center, so that is made the grid's center too.
    const Rect frame = pattern.labels.empty() ? world.board.bounds() : centeredFrame(world);
    if (!checkRunsSize(out, world.board, frame)) {
        return;
    }
    if (frame.topLeft() != Point{} || !world.grid.isUnbounded() || world.generation != Generation{}) {
        out << "#CXRLE Pos=" << frame.left << ',' << frame.top;
        if (world.generation != Generation{}) {
            out << " Gen=" << world.generation.number();
        }
        out << '\n';
    }
    writeRleNotes(out, pattern.description, pattern, frame);
    writeColorsAndMutation(out, world, "#C ");
    writeRleBody(out, world, frame);
}

/// Stray spaces would otherwise need lines of our own.
Description tidied(Description description) {
    description.name = std::string{ascii::trimmed(description.name)};
    description.author = std::string{ascii::trimmed(description.author)};
    for (std::string& comment : description.comments) {
        comment.resize(ascii::trimmedEnd(comment).size());
    }
    return description;
}

} // namespace

void writePosting(Output& out, const Pattern& pattern) {
    const World& world = pattern.world;
    Rect frame = centeredFrame(world);
    if (world.rule.isTriangular() && world.grid.isUnbounded() && ((frame.left ^ frame.top) & 1) != 0) {
        --frame.left; // So that each triangle points the same way at (0,0).
    }
    if (!checkRunsSize(out, world.board, frame)) {
        return;
    }
    if (const Generation start = restartGeneration(world.rule, world.generation); start != Generation{}) {
        out << "#CXRLE Gen=" << start.number() << '\n'; // Without it, the pattern would run differently.
    }
    writeRleNotes(out, tidied(pattern.description), pattern, frame);
    writeRleBody(out, world, frame);
}

FormatDescriptor describe(FormatTag<Format::Rle> /*tag*/) {
    return {.key = "rle",
            .name = translatable("Formats", "RLE"),
            .extensions = {"rle"},
            .recognize = recognizeRle,
            .read = readRle,
            .write = writeRle};
}

} // namespace chromalife
