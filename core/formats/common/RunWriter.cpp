#include "core/formats/common/RunWriter.h"

#include "core/board/Leaves.h"
#include "core/board/Node.h"
#include "core/formats/Limits.h"

#include <charconv>
#include <utility>

namespace chromalife {
namespace {

/// Writes runs that come in reading order, joining those that touch.
class RunWriter {
public:
    RunWriter(Output& out, Point topLeft, const RunLetters& letters, bool hasStates)
        : m_out(&out), m_letters(letters), m_hasStates(hasStates), m_left(topLeft.x), m_cursor(topLeft),
          m_room(lineLength - letters.lineStart.size()) {}

    void add(Point first, Coordinate length, CellState state) {
        if (first != m_cursor || state != m_state) {
            putPending();
            put(first.y - m_cursor.y, '$');
            put(first.x - (first.y == m_cursor.y ? m_cursor.x : m_left), m_hasStates ? '.' : 'b');
            m_state = state;
        }
        m_pending += length;
        m_cursor = {first.x + length, first.y};
    }

    void finish() {
        putPending();
        for (const char tag : m_letters.end) {
            put(1, tag);
        }
        if (m_length == 0) {
            put(1, '.'); // Without an end, an empty pattern would look cut short.
        }
        endLine();
    }

private:
    static constexpr std::size_t lineLength = 70;

    void putPending() {
        const Coordinate count = std::exchange(m_pending, 0);
        if (!m_hasStates) {
            put(count, 'o');
            return;
        }
        const int group = (numberOf(m_state) - 1) / statesPerPrefix;
        put(count, static_cast<char>('A' + (numberOf(m_state) - 1) % statesPerPrefix),
            group == 0 ? '\0' : m_letters.prefixes[group - 1]);
    }

    void put(Coordinate count, char tag, char prefix = 0) {
        if (count == 0) {
            return;
        }
        const std::size_t start = m_length;
        if (count > 1) {
            m_length = std::to_chars(&m_line[start], &m_line.back(), count).ptr - m_line.data();
        }
        if (prefix != 0) {
            m_line[m_length++] = prefix;
        }
        m_line[m_length++] = tag;
        if (m_length > m_room) {
            m_length = start;
            endLine();
            put(count, tag, prefix);
        }
    }

    void endLine() {
        *m_out << m_letters.lineStart << std::string_view{m_line.data(), std::exchange(m_length, 0)} << '\n';
    }

    Output* m_out;
    RunLetters m_letters;
    bool m_hasStates;
    Coordinate m_left;
    Point m_cursor;
    Coordinate m_pending = 0; ///< Cells just before the cursor that are not written yet.
    CellState m_state = CellState::Alive;
    std::array<char, lineLength + 32> m_line{};
    std::size_t m_room;
    std::size_t m_length = 0;
};

/// A tile that is written row by row.
struct TileInRuns {
    Point corner;
    const Tile* tile;
    std::size_t cellsDone = 0;

    void addRow(RunWriter& runs, int y) {
        Tile::Row rest = tile->rows()[y];
        const CellState highest = tile->highestState();
        if (tile->summary().state() != highest) {
            for (; rest != 0; rest &= rest - 1) {
                runs.add(corner + Point{std::countr_zero(rest), y}, 1, tile->cells()[cellsDone++].state());
            }
        }
        while (rest != 0) {
            const int first = std::countr_zero(rest);
            const int length = std::countr_one(rest >> first);
            runs.add(corner + Point{first, y}, length, highest);
            rest &= ~bitSpan(first, length);
        }
    }
};

} // namespace

bool checkRunsSize(Output& out, const Board& board, const Rect& frame) {
    bool fits = std::max(frame.width(), frame.height()) <= limits::rleSide && countLeaves(board) <= limits::tiles;
    if (fits && board.highestState() > CellState::Alive) {
        std::size_t stateTiles = 0;
        board.forEachLeaf(Rect::universe(), [&](Point /*corner*/, const NodePtr& leaf) {
            stateTiles += leaf->highestState() > CellState::Alive ? 1 : 0;
        });
        fits = stateTiles <= limits::stateTiles;
    }
    if (!fits) {
        out.fail(ErrorKind::TooLargeForFormat);
    }
    return out.isGood();
}

void writeRuns(Output& out, const World& world, Point topLeft, const RunLetters& letters) {
    std::vector<TileInRuns> tiles;
    world.board.forEachLeaf(Rect::universe(),
                            [&](Point corner, const NodePtr& leaf) { tiles.push_back({corner, &leaf->tile()}); });
    std::ranges::sort(tiles, {}, [](const TileInRuns& tile) { return std::pair{tile.corner.y, tile.corner.x}; });
    const bool hasStates = world.rule.stateCount() > 2 || world.board.highestState() > CellState::Alive;
    RunWriter runs{out, topLeft, letters, hasStates || !letters.hasTwoStateLetters};
    for (auto band = tiles.begin(); band != tiles.end() && out.reach(band - tiles.begin(), std::ssize(tiles));) {
        const auto end =
            std::find_if(band, tiles.end(), [&](const TileInRuns& tile) { return tile.corner.y != band->corner.y; });
        for (int y = 0; y < Tile::size && out.isGood(); ++y) {
            for (TileInRuns& tile : std::span{band, end}) {
                tile.addRow(runs, y);
            }
        }
        band = end;
    }
    runs.finish();
}

} // namespace chromalife
