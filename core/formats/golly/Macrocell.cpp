#include "core/formats/golly/Macrocell.h"

namespace chromalife {

FormatDescriptor describe(FormatTag<Format::Macrocell> /*tag*/) {
    const auto recognize = [](const Sample& sample) {
        const auto isHeader = [](std::string_view line) { return line.starts_with("[M2]"); };
        return matchIf(std::ranges::any_of(sample.lines, isHeader), Clue::Signature);
    };
    return {.key = "mc",
            .name = translatable("Formats", "Macrocell"),
            .extensions = {"mc"},
            .recognize = recognize,
            .read = readMacrocell,
            .write = writeMacrocell};
}

} // namespace chromalife
