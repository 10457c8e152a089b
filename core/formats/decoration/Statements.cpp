#include "core/base/Ascii.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/decoration/Decorations.h"
#include "core/formats/printed/LiveSymbol.h"

#include <functional>
#include <map>
#include <ranges>
#include <set>

namespace chromalife {
namespace {

struct PlaceStatement {
    std::string before; ///< Its letters, in lower case.
    Point pair;
    std::string_view state; ///< Empty if it says nothing of one.
    bool isAlive = true;
};

std::string_view withoutRemark(std::string_view line) {
    return line.substr(0, std::min(line.find("//"), line.find(" # ")));
}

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
    line = withoutRemark(line);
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

/// What the statements of one list have in common: no spaces, case or signs, and a 0 for each number but the state.
std::string wordingOf(std::string_view line) {
    std::string wording;
    for (const char c : withoutRemark(line)) {
        const bool isPlace = ascii::isDigit(c) && (!wording.ends_with('=') || wording.find('0') == std::string::npos);
        if (!ascii::isOneOf(c, " \t;-") && !(isPlace && wording.ends_with('0'))) {
            wording += isPlace ? '0' : ascii::lower(c);
        }
    }
    return wording;
}

/// By one character, or by two that have changed places.
bool differByTypo(std::string_view a, std::string_view b) {
    const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
    a.remove_prefix(start);
    b.remove_prefix(start);
    const auto end = std::ranges::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).in1 - a.rbegin();
    return std::max(std::ssize(a), std::ssize(b)) - end <= (a.size() == b.size() ? 2 : 1);
}

/// Damage in one place leaves the start or the end of `model`, the wording of a whole statement. A declaration or a
/// comment has neither.
bool resemblesStatement(std::string_view line, std::string_view model, bool isLast) {
    const std::string wording = wordingOf(line);
    if (wording.empty() || ascii::isOneOf(wording.front(), "#!")) {
        return false;
    }
    const std::size_t place = model.find('0');
    const std::string_view opening = model.substr(0, place);
    const std::string_view closing = model.substr(model.find('0', place + 1) + 1);
    const bool hasPlace = wording.find('0') < wording.find('=') || wording == opening;
    // A lone bracket ends any call.
    const bool endsAlike = closing.size() > 2
                               ? wording.ends_with(closing)
                               : wording.ends_with(model) &&
                                     (wording == model || !ascii::isLetter(wording[wording.size() - model.size() - 1]));
    return (hasPlace && wording.starts_with(opening)) || endsAlike || differByTypo(wording, model) ||
           (isLast && model.starts_with(wording));
}

/// The statements that most lines of a text are.
struct StatementList {
    std::string before;
    std::string model; ///< The wording of one that tells of a live cell.
    std::set<std::string_view> liveStates;

    std::optional<PlaceStatement> statementIn(std::string_view line) const {
        const std::optional<PlaceStatement> statement = placeStatementIn(line);
        // Where others give a state, one that gives none has lost it.
        const bool isCutShort = statement && statement->state.empty() && !liveStates.empty() && !hasAnyOf(line, "\"'");
        return statement && statement->before == before && !isCutShort ? statement : std::nullopt;
    }
};

std::optional<StatementList> statementListOf(const TextLines& lines) {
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
        return std::nullopt;
    }
    StatementList list{usual->first};
    for (const TextLine& line : lines) {
        const std::optional<PlaceStatement> statement = list.statementIn(line.text);
        if (!statement || !statement->isAlive) {
            continue;
        }
        if (list.liveStates.empty()) {
            list.model = wordingOf(line.text);
        }
        if (!statement->state.empty()) {
            list.liveStates.insert(statement->state);
        }
    }
    return list;
}

} // namespace

std::optional<TextLine> reduceStatementsToPairs(TextLines& lines) {
    const std::optional<StatementList> list = statementListOf(lines);
    if (!list) {
        return std::nullopt;
    }
    const bool isClear = list->liveStates.size() <= 1;
    const auto last =
        std::ranges::find_if(lines | std::views::reverse, [](const TextLine& line) { return !line.text.empty(); });
    TextLines reduced(isClear ? 0 : 1, {"x,y,state", 1});
    std::optional<TextLine> damaged;
    for (const TextLine& line : lines) {
        const std::optional<PlaceStatement> statement = list->statementIn(line.text);
        if (!statement) {
            if (!damaged && !list->model.empty() && resemblesStatement(line.text, list->model, &line == &*last)) {
                damaged = line;
            }
            reduced.insert(reduced.end(), isClear ? 1 : 0, line);
        } else if (const Point pair = statement->pair; statement->isAlive) {
            const std::string state = isClear ? "" : ", " + std::string{statement->state};
            reduced.push_back({std::to_string(pair.x) + ", " + std::to_string(pair.y) + state, line.number});
        }
    }
    lines = std::move(reduced);
    return damaged;
}

} // namespace chromalife
