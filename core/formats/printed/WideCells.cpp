#include "core/formats/printed/WideCells.h"

#include "core/formats/common/LineShapes.h"

namespace chromalife {
namespace {

std::optional<bool> spaceBitOf(const RowSyntax& syntax) {
    return syntax.division == Division::Drawing ? std::optional{syntax.symbols.first != " "} : std::nullopt;
}

/// What the live cells of doubled boards show.
struct WidthEvidence {
    bool hasOddColumnRun = false; ///< So they cannot all belong to 2 by 2 blocks.
    bool hasNeighborsOnceHalved = false;
    bool hasTwins = false; ///< Printed twice, and not with a space.
    bool hasUnlikeRows = false;

    void add(const SymbolBoard& board, bool liveBit) {
        std::vector<bool> isOdd;
        const std::vector<bool>* firstLiveRow = nullptr;
        for (const std::vector<bool>& row : board.rows) {
            const auto isLive = [&](std::size_t x) { return x < row.size() && row[x] == liveBit; };
            hasOddColumnRun =
                hasOddColumnRun ||
                std::count(isOdd.begin() + std::min(std::ssize(row), std::ssize(isOdd)), isOdd.end(), true) > 0;
            isOdd.resize(row.size());
            for (std::size_t x = 0; x < row.size(); ++x) {
                hasOddColumnRun = hasOddColumnRun || (isOdd[x] && !isLive(x));
                isOdd[x] = isLive(x) && !isOdd[x];
                hasNeighborsOnceHalved = hasNeighborsOnceHalved || (isLive(x) && isLive(x + 2));
                hasTwins = hasTwins || (isLive(x) && isLive(x + 1));
            }
            if (std::ranges::count(row, liveBit) > 0) {
                firstLiveRow = firstLiveRow == nullptr ? &row : firstLiveRow;
                hasUnlikeRows = hasUnlikeRows || row != *firstLiveRow;
            }
        }
        hasOddColumnRun = hasOddColumnRun || std::ranges::count(isOdd, true) > 0;
    }
};

CellWidth widthIfAlive(bool liveBit, std::span<const SymbolBoard> boards) {
    WidthEvidence seen;
    for (const SymbolBoard& board : boards) {
        seen.add(board, liveBit);
    }
    const auto [width, height] = boards.front().size();
    if (seen.hasOddColumnRun && seen.hasNeighborsOnceHalved && width >= 5 && height >= 3) {
        return seen.hasUnlikeRows ? CellWidth::Two : CellWidth::LikelyTwo;
    }
    const bool mayBeTwo = seen.hasTwins && width >= 4 && (seen.hasOddColumnRun || seen.hasNeighborsOnceHalved);
    return mayBeTwo ? CellWidth::PerhapsTwo : CellWidth::One;
}

CellWidth cellWidthOf(std::span<const SymbolBoard> boards, const RowSyntax& syntax) {
    if (!std::ranges::all_of(boards, [&](const SymbolBoard& board) { return isDoubled(board, syntax); })) {
        return CellWidth::One;
    }
    const int lead = deadnessOf(syntax.symbols.first) - deadnessOf(syntax.symbols.second.value_or("#"));
    const CellWidth width = std::min(lead < 0 ? CellWidth::Two : widthIfAlive(true, boards),
                                     lead > 0 ? CellWidth::Two : widthIfAlive(false, boards));
    // Of patterns that look doubled, only blocks stay so from one generation to the next.
    const bool isLog = boards.size() > 1 && (width != CellWidth::One || boards[0].rows != boards[1].rows);
    return isLog ? CellWidth::Two : width;
}

/// Empty unless the first column is blank. Twins have such a margin on the right too.
std::optional<std::vector<SymbolBoard>> withoutMargin(std::vector<SymbolBoard> boards, bool spaceBit) {
    WidthEvidence seen;
    for (const SymbolBoard& board : boards) {
        seen.add(board, !spaceBit);
    }
    for (SymbolBoard& board : boards) {
        for (std::vector<bool>& row : board.rows) {
            if (!row.empty() && row.front() != spaceBit) {
                return std::nullopt;
            }
            row.erase(row.begin(), row.begin() + (row.empty() ? 0 : 1));
            if (seen.hasTwins && row.size() % 2 == 1 && row.back() == spaceBit) {
                row.pop_back();
            }
        }
        board.grid.width = board.grid.isUnbounded() ? 0 : std::max<Coordinate>(board.size().x, 1);
    }
    const bool isEvident = widthIfAlive(!spaceBit, boards) == CellWidth::Two;
    return isEvident ? std::optional{std::move(boards)} : std::nullopt;
}

} // namespace

bool isDoubled(const SymbolBoard& board, const RowSyntax& syntax) {
    const std::optional<bool> spaceBit = spaceBitOf(syntax);
    const bool areSigns = syntax.division == Division::Characters &&
                          !hasAnyOf(syntax.symbols.first + syntax.symbols.second.value_or(""), "01Oo*");
    if (!spaceBit && !areSigns) {
        return false;
    }
    bool hasTwins = false;
    bool hasSpaced = false;
    for (const std::vector<bool>& row : board.rows) {
        for (std::size_t x = 0; x < row.size(); x += 2) {
            const std::optional<bool> second = x + 1 < row.size() ? std::optional<bool>{row[x + 1]} : spaceBit;
            if (!second || (second != row[x] && second != spaceBit)) {
                return false;
            }
            hasTwins = hasTwins || (row[x] != spaceBit && second == row[x]);
            hasSpaced = hasSpaced || second != row[x];
        }
    }
    return !hasTwins || !hasSpaced;
}

void halve(SymbolBoard& board) {
    for (std::vector<bool>& row : board.rows) {
        for (std::size_t x = 0; x < row.size(); x += 2) {
            row[x / 2] = row[x];
        }
        row.resize((row.size() + 1) / 2);
    }
    board.grid.width = (board.grid.width + 1) / 2;
}

CellWidth findCellWidth(std::vector<SymbolBoard>& boards, const RowSyntax& syntax) {
    const CellWidth width = cellWidthOf(boards, syntax);
    const std::optional<bool> spaceBit = spaceBitOf(syntax);
    if (width != CellWidth::One || !spaceBit) {
        return width;
    }
    std::optional<std::vector<SymbolBoard>> narrower = withoutMargin(boards, *spaceBit);
    if (!narrower || cellWidthOf(*narrower, syntax) != CellWidth::Two) {
        return CellWidth::One;
    }
    boards = std::move(*narrower);
    return CellWidth::Two;
}

} // namespace chromalife
