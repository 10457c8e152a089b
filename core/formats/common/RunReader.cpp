#include "core/formats/common/RunReader.h"

#include "core/base/Ascii.h"

#include <utility>

namespace chromalife {

RunReader::RunReader(Point topLeft, const RunLetters& letters, int stateCount)
    : m_letters(letters), m_stateCount(stateCount), m_left(topLeft.x), m_cursor(topLeft) {
    const auto define = [&](std::string_view characters, Token token) {
        for (const char c : characters) {
            m_tokens[c] = token;
        }
    };
    define("0123456789", Token::Digit);
    define(" \t\v\f", Token::Skipped);
    define(".b", Token::Dead);
    define("o", Token::Alive);
    define("ABCDEFGHIJKLMNOPQRSTUVWX", Token::State);
    define("$", Token::NextRow);
    define("!", Token::End);
    define(letters.prefixes, Token::Prefix);
    if (stateCount <= statesPerPrefix + 1) {
        define("A", Token::Alive); // No prefix can come before it, so it may take the quicker way.
    }
    for (std::size_t c = 0; c < m_tokens.size(); ++c) {
        if (m_tokens[c] == Token::Digit) {
            m_effects[c] = {.countFactor = 10, .digit = static_cast<std::uint8_t>(c - '0')};
        } else if (m_tokens[c] == Token::Dead) {
            m_effects[c] = {.countFactor = 0, .digit = 0, .moves = -1};
        } else if (m_tokens[c] == Token::Alive) {
            m_effects[c] = {.countFactor = 0, .digit = 0, .moves = -1, .lives = -1};
        }
    }
}

bool RunReader::readShortRuns(std::string_view text, std::size_t& at) {
    const Point start{tileCorner(m_cursor).x, m_cursor.y};
    if (start.x < -coordinateLimit || std::max(m_cursor.x, std::abs(start.y)) > coordinateLimit ||
        m_count >= Tile::size) {
        return true;
    }
    auto column = static_cast<std::uint64_t>(m_cursor.x - start.x);
    auto count = static_cast<std::uint64_t>(m_count);
    Tile::Row cells = 0;
    std::size_t next = at;
    for (Tile::Row bit = Tile::Row{1} << column; next < text.size(); ++next) {
        const Effect& effect = m_effects[static_cast<unsigned char>(text[next])];
        const std::uint64_t end = column + ((count + static_cast<std::uint64_t>(count == 0)) & effect.moves);
        const std::uint64_t nextCount = count * effect.countFactor + effect.digit;
        if ((end | nextCount) >= Tile::size) {
            break;
        }
        const Tile::Row endBit = Tile::Row{1} << end;
        cells |= (endBit - bit) & effect.lives;
        bit = endBit;
        column = end;
        count = nextCount;
    }
    at = next;
    m_cursor.x = start.x + static_cast<Coordinate>(column);
    m_count = static_cast<Coordinate>(count);
    return cells == 0 || m_cells.addRow(start, cells);
}

Result<void> RunReader::read(std::string_view& text, const Lines& lines) {
    m_isEmpty = m_isEmpty && text.empty();
    if (m_prefix != 0 && !text.empty() && m_tokens[static_cast<unsigned char>(text.front())] != Token::State) {
        return lines.failure(ErrorKind::UnexpectedCharacter, {&m_prefix, 1});
    }
    // A whole file may be one line, so look up between pieces of it.
    constexpr std::size_t pieceLength = 1 << 20;
    while (!text.empty() && !m_hasEnded) {
        if (Result<void> done = readPiece(text, std::min(text.size(), pieceLength), lines); !done) {
            return done;
        }
        if (!text.empty() && lines.isCanceled()) {
            return failure(ErrorKind::Canceled);
        }
    }
    return {};
}

Result<void> RunReader::readPiece(std::string_view& text, std::size_t length, const Lines& lines) {
    std::size_t at = 0;
    for (; at < length && !m_hasEnded; ++at) {
        if (m_stateCount == 2 && !readShortRuns(text.substr(0, length), at)) {
            return lines.failure(m_cells.problem());
        }
        if (at == length) {
            break;
        }
        const Token token = m_tokens[static_cast<unsigned char>(text[at])];
        const Coordinate count = std::max<Coordinate>(m_count, 1);
        if (token == Token::Digit && m_count <= coordinateLimit / 10) {
            m_count = m_count * 10 + (text[at] - '0');
        } else if ((token == Token::Dead || token == Token::Alive) && count <= coordinateLimit + 1 - m_cursor.x) {
            if (token == Token::Alive && !m_cells.add(m_cursor, count)) {
                return lines.failure(m_cells.problem());
            }
            m_cursor.x += count;
            m_count = 0;
        } else if (Result<void> done = readRare(token, text.substr(at), lines); !done) {
            return done;
        }
    }
    text.remove_prefix(at);
    return {};
}

Result<void> RunReader::readState(char capital, const Lines& lines) {
    const Coordinate count = std::max<Coordinate>(std::exchange(m_count, 0), 1);
    const char prefix = std::exchange(m_prefix, 0);
    const int state =
        (prefix == 0 ? 0 : (prefix - m_letters.prefixes.front() + 1) * statesPerPrefix) + capital - 'A' + 1;
    if (state >= m_stateCount) {
        return lines.failure(ErrorKind::ExtraState, prefix == 0 ? std::string{capital} : std::string{prefix, capital});
    }
    if (count > coordinateLimit + 1 - m_cursor.x) {
        return lines.failure(ErrorKind::BeyondUniverse);
    }
    if (!m_cells.add(m_cursor, count, stateNumbered(state))) {
        return lines.failure(m_cells.problem());
    }
    m_cursor.x += count;
    return {};
}

Result<void> RunReader::readRare(Token token, std::string_view text, const Lines& lines) {
    const Coordinate count = std::max<Coordinate>(m_count, 1);
    switch (token) {
    case Token::State: return readState(text.front(), lines);
    case Token::Skipped: return {};
    case Token::End: m_hasEnded = true; return {};
    case Token::NextRow:
        if (count > coordinateLimit + 1 - m_cursor.y) {
            return lines.failure(ErrorKind::BeyondUniverse);
        }
        m_cursor = {m_left, m_cursor.y + count};
        m_count = 0;
        return {};
    case Token::Prefix: {
        // Old files mark some live cells with x, y or z. Before a capital, such a letter is part of a state.
        const bool hasPrefixes = m_stateCount > statesPerPrefix + 1;
        const bool isPrefix = text.size() > 1 ? ascii::isUpper(text[1]) : hasPrefixes;
        if (isPrefix && (!hasPrefixes || (text.size() > 1 && text[1] > 'X'))) {
            return lines.failure(ErrorKind::ExtraState, text.substr(0, 2));
        }
        if (isPrefix) {
            m_prefix = text.front();
            return {};
        }
        std::string_view alive = "o";
        return text.front() > 'o' ? readPiece(alive, 1, lines)
                                  : lines.failure(ErrorKind::UnexpectedCharacter, text.substr(0, 1));
    }
    case Token::Digit:
    case Token::Dead:
    case Token::Alive: return lines.failure(ErrorKind::BeyondUniverse);
    case Token::Unknown: break;
    }
    return lines.failure(ErrorKind::UnexpectedCharacter, firstCharacter(text));
}

} // namespace chromalife
