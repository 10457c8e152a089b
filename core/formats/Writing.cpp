#include "core/base/Guarded.h"
#include "core/formats/Descriptor.h"
#include "core/formats/golly/Rle.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleTable.h"

#include <sstream>

namespace chromalife {
namespace {

bool lacks(const FormatDescriptor& format, Loss loss) {
    return std::ranges::count(format.drops, loss) > 0;
}

bool losesStates(const FormatDescriptor& format, const World& world) {
    return lacks(format, Loss::States) && world.board.highestState() > CellState::Alive;
}

/// Without states, marks and dying cells must not come back as live ones.
World writtenWorld(const FormatDescriptor& format, const World& world) {
    return losesStates(format, world) ? world.withBoard(liveCells(world.board, world.rule)) : world;
}

} // namespace

Result<void> writePattern(std::ostream& out, const Pattern& pattern, Format format, const Job& job) {
    return writePattern(out, pattern, FileType{format}, job);
}

Result<void> writePattern(std::ostream& out, const Pattern& pattern, FileType type, const Job& job) {
    const FormatDescriptor& format = descriptorOf(type.format);
    if (!format.write) {
        return failure(ErrorKind::ReadOnlyFormat);
    }
    const bool isPacked = type.compression == Compression::Gzip;
    return guarded(job, [&] {
        Output output{out, isPacked ? std::optional{Deflater::Wrapping::Gzip} : std::nullopt, job};
        format.write(output, {writtenWorld(format, pattern.world), pattern.description, pattern.labels});
        const Result<void> done = output.finish();
        const bool isBeyondAll =
            type.format == Format::Macrocell && !done && done.error().kind == ErrorKind::TooLargeForFormat;
        return isBeyondAll ? failure(ErrorKind::FileTooLarge) : done;
    });
}

Result<std::string> patternText(const Pattern& pattern, Format format) {
    std::ostringstream out;
    return writePattern(out, pattern, format).map([&] { return std::move(out).str(); });
}

Result<std::string> postingText(const Pattern& pattern) {
    std::ostringstream out;
    const Job unobserved;
    return guarded(unobserved, [&] {
        Output output{out, std::nullopt, unobserved};
        writePosting(output, pattern);
        return output.finish().map([&] { return std::move(out).str(); });
    });
}

std::vector<Loss> lossesOf(const Pattern& pattern, Format format) {
    const FormatDescriptor& descriptor = descriptorOf(format);
    const World world = writtenWorld(descriptor, pattern.world);
    const Board& board = world.board;
    const Reopening kept{world.grid, board.bounds().topLeft()};
    const Reopening reopening = descriptor.reopening ? descriptor.reopening(world) : kept;
    const auto& table = world.rule.ruleTable();
    std::vector<Loss> losses;
    for (const auto& [loss, isThere] : {
             std::pair{Loss::Color, !board.isOneColor() || board.color() != Color::white()},
             {Loss::Rule, world.rule != Rule{}},
             {Loss::Grid, reopening.grid != kept.grid},
             {Loss::Position, !board.isEmpty() && reopening.corner != kept.corner},
             {Loss::Generation, world.generation != Generation{}},
             {Loss::Mutation, world.mutation.isOn()},
             {Loss::Description, pattern.description != Description{}},
             {Loss::Labels, !pattern.labels.empty()},
             {Loss::States, losesStates(descriptor, pattern.world)},
             {Loss::Table, table && lacks(descriptor, Loss::Table) && !table->isBuiltIn()},
         }) {
        if (isThere && (loss == Loss::Grid || loss == Loss::Position || lacks(descriptor, loss))) {
            losses.push_back(loss);
        }
    }
    return losses;
}

} // namespace chromalife
