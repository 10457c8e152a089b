#include "core/rules/Hensel.h"

#include "core/board/Transform.h"

#include <array>
#include <bit>

namespace chromalife {
namespace {

constexpr auto allNeighbors = static_cast<Surroundings>(Neighborhood::Moore);

struct Arrangement {
    char letter;
    Surroundings cells;
};

// One of each for up to four neighbors, with the rows from top to bottom. Five to seven take the letter of their dead
// neighbors.
// clang-format off
constexpr auto arrangements = std::to_array<Arrangement>({
    {'c', 0b100'000'000}, {'e', 0b010'000'000},

    {'a', 0b110'000'000}, {'c', 0b101'000'000}, {'e', 0b010'100'000}, {'i', 0b010'000'010}, {'k', 0b010'000'001},
    {'n', 0b100'000'001},

    {'a', 0b110'100'000}, {'c', 0b101'000'100}, {'e', 0b010'101'000}, {'i', 0b111'000'000}, {'j', 0b011'100'000},
    {'k', 0b010'100'001}, {'n', 0b101'100'000}, {'q', 0b110'000'001}, {'r', 0b110'000'010}, {'y', 0b101'000'010},

    {'a', 0b111'100'000}, {'c', 0b101'000'101}, {'e', 0b010'101'010}, {'i', 0b101'101'000}, {'j', 0b010'101'100},
    {'k', 0b011'100'001}, {'n', 0b111'000'100}, {'q', 0b110'100'001}, {'r', 0b110'101'000}, {'t', 0b111'000'010},
    {'w', 0b011'100'100}, {'y', 0b101'001'100}, {'z', 0b110'000'011},
});
// clang-format on

constexpr Surroundings turned(Surroundings cells, Orientation way) {
    Surroundings result = 0;
    for (int index = 0; index < 9; ++index) {
        const Point from{index % 3 - 1, index / 3 - 1};
        if ((cells & surroundingsBit(from)) != 0) {
            result |= surroundingsBit(way.applyToOffset(from));
        }
    }
    return result;
}

constexpr auto letterOfArrangement = [] {
    std::array<char, 512> table{};
    table.fill(' ');
    for (const auto& [letter, cells] : arrangements) {
        for (const Orientation way : Orientation::all()) {
            table[turned(cells, way)] = letter;
            if (std::popcount(cells) < 4) {
                table[turned(cells, way) ^ allNeighbors] = letter;
            }
        }
    }
    return table;
}();

} // namespace

std::string_view henselLetters(int count) {
    constexpr std::array<std::string_view, 5> byCount{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
    return byCount[std::min(count, 8 - count)];
}

char henselLetter(Surroundings cells) {
    return letterOfArrangement[cells & allNeighbors];
}

} // namespace chromalife
