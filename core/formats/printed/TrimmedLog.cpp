#include "core/formats/printed/TrimmedLog.h"

#include "core/rules/GridText.h"

#include <ranges>

namespace chromalife {
namespace {

using BitRows = std::span<const std::vector<bool>>;

/// Down to the last row that has a live cell.
std::size_t liveHeightOf(const SymbolBoard& board) {
    return std::ranges::find_if(board.rows | std::views::reverse, [](const auto& row) { return !row.empty(); }).base() -
           board.rows.begin();
}

/// Whether nearly every live cell has a live one near its place `period` rows above, as in successive generations.
bool descendsEvery(std::size_t period, BitRows rows, bool liveBit) {
    constexpr std::size_t boardsTried = 5;
    constexpr std::size_t reach = 2; // Cells may be two characters wide.
    const auto hasLiveNear = [&](std::size_t x, std::size_t y) {
        for (std::size_t row = std::max<std::size_t>(y, 1) - 1; row <= y + 1; ++row) {
            for (std::size_t column = std::max(x, reach) - reach; column <= x + reach && column < rows[row].size();
                 ++column) {
                if (rows[row][column] == liveBit) {
                    return true;
                }
            }
        }
        return false;
    };
    std::size_t cells = 0;
    std::size_t orphans = 0;
    for (std::size_t y = period; y < std::min(rows.size(), boardsTried * period); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            cells += rows[y][x] == liveBit ? 1 : 0;
            orphans += rows[y][x] == liveBit && !hasLiveNear(x, y - period) ? 1 : 0;
        }
    }
    return 20 * orphans < cells;
}

/// Without headings, the boards are found by an empty line that comes at regular intervals, below or above each.
std::vector<SymbolBoard> splitAtRegularGaps(const SymbolBoard& run, bool liveBit) {
    constexpr std::size_t shortestPeriod = 4;
    constexpr std::size_t longestPeriod = 300;
    int triesLeft = 20;
    const BitRows rows = run.rows;
    const auto isEmptyEvery = [&](std::size_t period, std::size_t index) {
        while (index < rows.size() && rows[index].empty()) {
            index += period;
        }
        return index >= rows.size();
    };
    for (std::size_t period = shortestPeriod; period < std::min(rows.size(), longestPeriod) && triesLeft > 0;
         ++period) {
        const bool isGapBelow = isEmptyEvery(period, period - 1);
        if ((isGapBelow || isEmptyEvery(period, 0)) && triesLeft-- > 0 && descendsEvery(period, rows, liveBit)) {
            std::vector<SymbolBoard> boards;
            for (std::size_t start = isGapBelow ? 0 : 1; start < rows.size(); start += period) {
                const BitRows part = rows.subspan(start, std::min(period - 1, rows.size() - start));
                boards.push_back({{part.begin(), part.end()}, {}, run.line + static_cast<std::int64_t>(start)});
            }
            return boards;
        }
    }
    return {};
}

/// No pattern lasts without live cells in two successive rows.
void halveIfDoubleSpaced(std::vector<SymbolBoard>& runs) {
    const auto areLive = [](const std::vector<bool>& a, const std::vector<bool>& b) {
        return !a.empty() && !b.empty();
    };
    if (std::ranges::any_of(runs, [&](const SymbolBoard& run) {
            return std::ranges::adjacent_find(run.rows, areLive) != run.rows.end();
        })) {
        return;
    }
    for (SymbolBoard& run : runs) {
        std::vector<std::vector<bool>> rows;
        // A row is followed by an empty line. One that is left over stands between the boards.
        for (std::size_t index = 0; index < run.rows.size(); ++index) {
            const bool isLast = index + 1 == run.rows.size();
            if (!run.rows[index].empty() || (!isLast && run.rows[index + 1].empty())) {
                rows.push_back(run.rows[index++]);
            }
        }
        run.rows = std::move(rows);
    }
}

/// The empty lines above the first board may be more or fewer than above the others.
void alignAtBottom(SymbolBoard& board, std::size_t height) {
    std::ranges::reverse(board.rows);
    board.rows.resize(std::max(height, liveHeightOf(board)));
    std::ranges::reverse(board.rows);
}

/// Whether the first row is an empty line below each heading: it stays dead even where three cells below it call for a
/// birth, and the first column does not, as it would in a program that skips the border.
bool startsWithSpacing(std::span<const SymbolBoard> boards, bool liveBit) {
    const auto startsAlive = [&](const std::vector<bool>& row) { return !row.empty() && row.front() == liveBit; };
    const auto callsForBirth = [&](const SymbolBoard& board) {
        return board.rows.size() > 1 && !std::ranges::search_n(board.rows[1], 3, liveBit).empty();
    };
    return std::ranges::all_of(boards, [](const SymbolBoard& board) { return board.rows.front().empty(); }) &&
           std::ranges::any_of(boards.first(boards.size() - 1), callsForBirth) &&
           std::ranges::any_of(boards,
                               [&](const SymbolBoard& board) { return std::ranges::any_of(board.rows, startsAlive); });
}

} // namespace

Result<TrimmedLog> trimmedLogOf(std::vector<SymbolBoard> runs, bool liveBit, Expecting expecting) {
    const auto hasCells = [](const SymbolBoard& run) { return liveHeightOf(run) > 0; };
    runs.erase(runs.begin(), std::ranges::find_if(runs, hasCells));
    halveIfDoubleSpaced(runs);
    if (std::ranges::count_if(runs, hasCells) < 2) {
        runs = expecting == Expecting::Log && !runs.empty() ? splitAtRegularGaps(runs.front(), liveBit)
                                                            : std::vector<SymbolBoard>{};
    }
    if (runs.size() < 2) {
        return TrimmedLog{};
    }
    if (runs.size() > 2 && runs.front().line == 1 && hasCells(runs[1]) && hasCells(runs[2])) {
        alignAtBottom(runs.front(), runs[1].rows.size());
    }
    const std::size_t height = runs.front().rows.size();
    // Those are the empty lines within a heading.
    std::erase_if(runs, [&](const SymbolBoard& run) { return !hasCells(run) && run.rows.size() != height; });
    std::size_t liveHeight = 0;
    for (const SymbolBoard& run : runs) {
        if (&run == &runs.back() ? liveHeightOf(run) > height : run.rows.size() != height) {
            return failure(ErrorKind::BoardSizeChanges, run.line);
        }
        liveHeight = std::max(liveHeight, liveHeightOf(run));
    }
    // The last board needs no empty line below it.
    const bool isCutOff = runs.size() > 2 && runs.back().rows.size() < std::max(liveHeight, height - 1);
    runs.resize(runs.size() - (isCutOff ? 1 : 0));
    for (SymbolBoard& run : runs) {
        run.rows.resize(liveHeight);
    }
    return TrimmedLog{std::move(runs), isCutOff, static_cast<Coordinate>(height)};
}

void TrimmedLog::dropSpacingAbove(bool liveBit) {
    if (startsWithSpacing(boards, liveBit)) {
        for (SymbolBoard& board : boards) {
            board.rows.erase(board.rows.begin());
        }
    }
}

bool TrimmedLog::takeSize(std::span<const Coordinate> numbers) {
    Grid grid = Grid::bounded(1, boards.front().size().y);
    for (const SymbolBoard& board : boards) {
        grid.width = std::max(grid.width, board.size().x);
    }
    const auto fits = [&](Coordinate width, Coordinate height) {
        return width >= grid.width && width <= maxGridSide && height >= grid.height && height <= mostRows;
    };
    const bool isRowsFirst = numbers.size() > 1 && fits(numbers[1], numbers[0]);
    const bool isStated = isRowsFirst || (numbers.size() > 1 && fits(numbers[0], numbers[1]));
    if (isStated) {
        grid = isRowsFirst ? Grid::bounded(numbers[1], numbers[0]) : Grid::bounded(numbers[0], numbers[1]);
    }
    for (SymbolBoard& board : boards) {
        board.grid = grid;
    }
    return isStated;
}

} // namespace chromalife
