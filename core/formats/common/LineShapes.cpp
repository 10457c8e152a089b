#include "core/formats/common/LineShapes.h"

#include "core/base/Ascii.h"

namespace chromalife {
namespace {

constexpr std::size_t sampleLength = 4096;

} // namespace

bool consistsOf(std::string_view line, std::string_view alphabet) {
    return line.substr(0, sampleLength).find_first_not_of(alphabet) == std::string_view::npos;
}

bool hasAnyOf(std::string_view line, std::string_view characters) {
    return line.substr(0, sampleLength).find_first_of(characters) != std::string_view::npos;
}

bool isRleHeader(std::string_view line) {
    return ascii::take(line, "x") && ascii::take(line, "=");
}

bool isPlaintextRow(std::string_view line) {
    // A row of # or - alone is a rule between comments more often than it is cells.
    return consistsOf(line, ".Oo*Xx@ \t") || (consistsOf(line, ".# \t") && hasAnyOf(line, ".")) ||
           (consistsOf(line, "-Oo*Xx@") && hasAnyOf(line, "Oo*Xx@"));
}

bool isForeignRow(std::string_view line, std::string_view cells) {
    const std::size_t cell = line.find_first_of(cells);
    const std::size_t other = line.find_first_not_of(std::string{cells} + " \t");
    return line.size() > 2 && cell != std::string_view::npos && other != std::string_view::npos &&
           !ascii::isLetter(line[other]) && consistsOf(line, std::string{line[cell], line[other], ' ', '\t'});
}

bool resemblesRow(std::string_view line, std::string_view alphabet) {
    line = line.substr(0, sampleLength);
    const auto fitting = std::ranges::count_if(line, [&](char c) { return ascii::isOneOf(c, alphabet); });
    const auto neutral =
        std::ranges::count_if(line, [](char c) { return ascii::isOneOf(c, " \t,;\"") || (c & 0xc0) == 0x80; });
    return fitting > 0 && fitting * 2 >= std::ssize(line) - neutral;
}

} // namespace chromalife
