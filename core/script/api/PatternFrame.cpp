#include "core/script/api/PatternFrame.h"

#include "core/base/Ascii.h"
#include "core/formats/Lines.h"

namespace chromalife::script {
namespace {

/// Takes such as "x = 3" or ", 4".
std::optional<Coordinate> takeAfter(std::string_view& text, std::initializer_list<std::string_view> words) {
    const bool hasWords = std::ranges::all_of(words, [&](std::string_view word) { return ascii::take(text, word); });
    const auto number = hasWords ? ascii::takeNumber<Coordinate>(text) : std::nullopt;
    return number && *number > -coordinateLimit && *number < coordinateLimit ? number : std::nullopt;
}

} // namespace

Rect frameOf(std::string_view text, const World& world, std::optional<Format> format) {
    const Rect cells = world.board.bounds();
    std::optional<Point> position;
    const Job unstoppable;
    Lines lines{format == Format::Rle ? text : "", unstoppable};
    for (auto line = lines.next(); line; line = lines.next()) {
        std::string_view rest = *line;
        if (const auto x = takeAfter(rest, {"#CXRLE", "Pos", "="})) {
            position = Point{*x, takeAfter(rest, {","}).value_or(0)};
        } else if (const auto width = line->starts_with('x') ? takeAfter(rest, {"x", "="}) : std::nullopt) {
            const Point size{std::max<Coordinate>(*width, 0),
                             std::max<Coordinate>(takeAfter(rest, {",", "y", "="}).value_or(0), 0)};
            const Point corner =
                position.value_or(world.grid.isUnbounded() ? Point{} : Point{-size.x / 2, -size.y / 2});
            const Rect stated = Rect::ofSize(corner, size.x, size.y).intersected(Rect::universe());
            return stated.united(cells.isEmpty() ? cells : cells.united(Rect::spanning(corner, corner)));
        }
    }
    return cells;
}

} // namespace chromalife::script
