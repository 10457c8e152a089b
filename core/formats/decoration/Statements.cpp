#include "core/base/Ascii.h"
#include "core/formats/decoration/Decorations.h"
#include "core/formats/printed/LiveSymbol.h"

#include <functional>
#include <map>
#include <set>

namespace chromalife {
namespace {

struct PlaceStatement {
    std::string before; ///< Its letters, in lower case.
    Point pair;
    std::string_view state; ///< Empty if it says nothing of one.
    bool isAlive = true;
};

std::optional<PlaceStatement> placeStatementIn(std::string_view line) {
    line = ascii::trimmed(line);
    const std::string_view before = line.substr(0, line.find_first_of("0123456789-"));
    if (line.empty() || !ascii::isLetter(line.front()) || !ascii::isOneOf(before.back(), "([")) {
        return std::nullopt;
    }
    line.remove_prefix(before.size());
    const std::optional<std::int32_t> first = ascii::takeNumber<std::int32_t>(line);
    const bool isDivided = ascii::take(line, ",") || ascii::take(line, "][");
    const std::optional<std::int32_t> second = ascii::takeNumber<std::int32_t>(line);
    if (!first || !isDivided || !second) {
        return std::nullopt;
    }
    // What remains may say in a word or a sign whether the cell lives.
    line = line.substr(0, std::min(line.find("//"), line.find(" # ")));
    line = line.substr(0, line.find_last_not_of(" ;,)]\"'") + 1);
    const std::string_view state = line.substr(line.find_last_of(" =:,\"'") + 1);
    if (line.find_first_of("([") != std::string_view::npos || std::ranges::count_if(line, ascii::isDigit) > 1 ||
        std::ranges::count(line, ',') > 1) {
        return std::nullopt;
    }
    const std::string_view word = state.size() > 1 ? state.substr(state.rfind('.', state.size() - 2) + 1) : state;
    const bool isNegated = line.find(" not ") != std::string_view::npos;
    std::string letters = ascii::lowered(before);
    std::erase_if(letters, std::not_fn(ascii::isLetter));
    return PlaceStatement{std::move(letters),
                          {*first, *second},
                          line.empty() ? line : word,
                          (line.empty() || deadnessOf(word) <= 0) != isNegated};
}

} // namespace

void reduceStatementsToPairs(TextLines& lines) {
    std::map<std::string, std::ptrdiff_t> counts;
    for (const TextLine& line : lines) {
        if (const std::optional<PlaceStatement> statement = placeStatementIn(line.text)) {
            ++counts[statement->before];
        }
    }
    const auto filled = std::ranges::count_if(lines, [](const TextLine& line) { return !line.text.empty(); });
    const auto usual =
        std::ranges::find_if(counts, [&](const auto& entry) { return entry.second >= 3 && 2 * entry.second > filled; });
    if (usual == counts.end()) {
        return;
    }
    const std::string& before = usual->first;
    std::set<std::string_view> liveStates;
    for (const TextLine& line : lines) {
        const std::optional<PlaceStatement> statement = placeStatementIn(line.text);
        if (statement && statement->before == before && statement->isAlive) {
            liveStates.insert(statement->state);
        }
    }
    const bool isClear = liveStates.size() <= 1;
    TextLines reduced(isClear ? 0 : 1, {"x,y,state", 1});
    for (const TextLine& line : lines) {
        const std::optional<PlaceStatement> statement = placeStatementIn(line.text);
        if (!statement || statement->before != before) {
            reduced.insert(reduced.end(), isClear ? 1 : 0, line);
        } else if (const Point pair = statement->pair; statement->isAlive) {
            const std::string state = isClear ? "" : ", " + std::string{statement->state};
            reduced.push_back({std::to_string(pair.x) + ", " + std::to_string(pair.y) + state, line.number});
        }
    }
    lines = std::move(reduced);
}

} // namespace chromalife
