#pragma once

#include "core/formats/Lines.h"
#include "core/formats/common/CellCollector.h"
#include "core/formats/common/RunLetters.h"

#include <array>

namespace chromalife {

/// Reads run-length encoded cells, such as "bo$2bo$3o!", line by line.
class RunReader {
public:
    /// A state from `stateCount` on is an error.
    RunReader(Point topLeft, const RunLetters& letters, int stateCount);

    /// Takes from `text` up to and including the closing '!'.
    Result<void> read(std::string_view& text, const Lines& lines);
    bool hasEnded() const { return m_hasEnded; }
    bool isEmpty() const { return m_isEmpty; }
    Board finish() { return m_cells.finish(); }

private:
    enum class Token : std::uint8_t { Unknown, Digit, Dead, Alive, State, Prefix, NextRow, End, Skipped };

    /// What a character does to the count and the cursor, as numbers, so that reading it needs no branch.
    struct Effect {
        std::uint8_t countFactor = 1;    ///< 10 for a digit, and 0 for a letter, which uses the count up.
        std::uint8_t digit = Tile::size; ///< Any other character makes the count too large for readShortRuns().
        std::int8_t moves = 0;           ///< -1, with all bits set, for a letter.
        std::int8_t lives = 0;           ///< The same for a letter of live cells.
    };

    /// Reads dead and live runs from `at` on for as long as they end within the cursor's tile. False beyond a limit.
    bool readShortRuns(std::string_view text, std::size_t& at);
    Result<void> readPiece(std::string_view& text, std::size_t length, const Lines& lines);
    Result<void> readState(char capital, const Lines& lines);
    Result<void> readRare(Token token, std::string_view text, const Lines& lines);

    std::array<Token, 256> m_tokens{};
    std::array<Effect, 256> m_effects;
    CellCollector m_cells;
    RunLetters m_letters;
    int m_stateCount;
    char m_prefix = 0; ///< Of the state whose capital comes next.
    Coordinate m_left;
    Point m_cursor;
    Coordinate m_count = 0;
    bool m_hasEnded = false;
    bool m_isEmpty = true;
};

} // namespace chromalife
