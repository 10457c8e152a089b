#include "core/rules/RuleText.h"

#include "core/base/Ascii.h"
#include "core/rules/GridText.h"
#include "core/rules/RuleTable.h"
#include "core/rules/notation/ForeignRules.h"
#include "core/rules/notation/LifeLikeText.h"
#include "core/rules/notation/RangeText.h"
#include "core/rules/notation/RuleNames.h"

namespace chromalife {
namespace {

/// Room for a custom neighborhood of the largest range.
constexpr std::size_t longestRule = 300'000;
constexpr std::size_t longestQuote = 1000;

std::string withoutSpaces(std::string_view text) {
    std::string compact{text};
    std::erase_if(compact, ascii::isSpace);
    return compact;
}

/// A rule that spells itself out, which no table can take the place of.
ParsedRule parseNotation(std::string_view text) {
    if (ascii::lowered(text) == "life") {
        return Rule{};
    }
    if (looksLikeRangeRule(text)) {
        return parseRangeRule(text);
    }
    ParsedRule lifeLike = parseLifeLike(text);
    if (lifeLike) {
        return lifeLike;
    }
    if (const std::optional<MarkedRuleText> marked = splitMarksSuffix(text)) {
        return parseMarked(*marked);
    }
    const ParsedRule generations = parseGenerations(text);
    return generations || generations.error() != ErrorKind::BadRule ? generations : lifeLike;
}

/// A common name, such as HighLife or HighLifeHistory.
std::optional<Rule> parseName(std::string_view text) {
    if (const std::optional<std::string_view> meaning = ruleNamed(text)) {
        return parseRule(*meaning).value().rule;
    }
    const std::optional<MarkedRuleText> marked = splitMarksSuffix(text);
    const std::optional<std::string_view> base = marked ? ruleNamed(marked->base) : std::nullopt;
    return base ? Rule::withMarks(parseRule(*base).value().rule, marked->family) : std::nullopt;
}

/// Whether a text that is no rule is more likely the name of a missing table than a slip in one of the notations.
bool looksLikeName(std::string_view text) {
    if (!isTableName(text) || text.starts_with("MAP") || looksLikeRangeRule(text)) {
        return false;
    }
    // Counts that start with a digit need a divider.
    const bool startsWithCounts =
        (ascii::isDigit(text[0]) && ascii::isOneOf('_', text)) ||
        (text.size() > 1 && ascii::isOneOf(ascii::lower(text[0]), "bsw") && ascii::isDigit(text[1]));
    const auto isForeignToCounts = [](char c) { return ascii::isOneOf(ascii::lower(c), "dflmopu"); };
    return startsWithCounts ? std::ranges::any_of(text, isForeignToCounts) : std::ranges::any_of(text, ascii::isLetter);
}

/// How a text that is a valid MAP rule differs from those that programs write, as the name MapleLeaf does in both ways.
struct MapSpelling {
    bool hasSmallLetters = false;
    bool hasSpareBits = false; ///< Only two bits of the last digit count.

    explicit MapSpelling(std::string_view text) {
        if (ascii::startsWith(text, "map") && isTableName(text)) {
            const std::optional<MarkedRuleText> marked = splitMarksSuffix(text);
            hasSmallLetters = !text.starts_with("MAP");
            hasSpareBits = !ascii::isOneOf((marked ? marked->base : text).back(), "AQgw=");
        }
    }
};

Result<Rule> parseWithoutGrid(std::string_view text, const std::string& quote, const TableFinder& findTable) {
    const std::string compact = withoutSpaces(text);
    const ParsedRule spelled = parseNotation(compact);
    const MapSpelling map{compact};
    if (spelled && !map.hasSmallLetters && !map.hasSpareBits) {
        return *spelled;
    }
    Result<Rule> table = findRuleTable(text, findTable);
    const bool isMissing = !table && table.error().kind == ErrorKind::RuleTable;
    const bool isOnlyStyled = !table && table.error().kind == ErrorKind::TableWithoutTransitions;
    if (spelled) {
        return isMissing && !(map.hasSmallLetters && map.hasSpareBits) ? Result<Rule>{*spelled} : table;
    }
    if (const std::optional<Rule> named = isMissing || isOnlyStyled ? parseName(compact) : std::nullopt) {
        return *named;
    }
    if (!isMissing) {
        return table;
    }
    if (const std::optional<ErrorKind> family = foreignFamily(compact)) {
        return failure(*family, 0, quote);
    }
    const bool isUnknownName = spelled.error() != ErrorKind::BirthWithoutNeighbors && looksLikeName(compact);
    return isUnknownName ? table : failure(spelled.error(), 0, quote);
}

/// Larger than Life has no endless strips or tubes: any suffix bounds both sides.
Grid boundedBy(std::string_view suffix) {
    constexpr Coordinate sideIfUnsaid = 400;
    const Coordinate side = suffix.size() == 1 ? sideIfUnsaid : 1;
    return ascii::startsWith(suffix, "t") ? Grid::torus(side, side) : Grid::bounded(side, side);
}

/// Larger than Life with a range of 1 and two states can be a Life-like rule, for which there is a library, a census
/// and a faster engine.
Rule simplest(const Rule& rule) {
    const RangeRule* range = rule.rangeRule();
    const bool isNear = range != nullptr && range->radius == 1 && range->stateCount == 2;
    if (!isNear || (range->shape != RangeShape::Moore && range->shape != RangeShape::VonNeumann)) {
        return rule;
    }
    CountingRule counts;
    for (int count = 0; count <= 8; ++count) {
        counts.birth[count] = range->conditions.birth.contains(count);
        counts.survival[count] = range->conditions.survival.contains(range->countsCenter ? count + 1 : count);
    }
    return Rule{counts, range->shape == RangeShape::Moore ? Neighborhood::Moore : Neighborhood::VonNeumann};
}

} // namespace

Result<RuleAndGrid> parseRule(std::string_view text) {
    return parseRule(text, {});
}

Result<RuleAndGrid> parseRule(std::string_view text, const TableFinder& findTable) {
    text = ascii::trimmed(text);
    if (text.size() > longestRule) {
        return failure(ErrorKind::RuleTooLong, 0, std::string{text.substr(0, 40)});
    }
    const std::size_t colon = std::min(text.find(':'), text.size());
    const Result<Rule> rule =
        parseWithoutGrid(ascii::trimmed(text.substr(0, colon)), std::string{text.substr(0, longestQuote)}, findTable);
    if (!rule) {
        return tl::unexpected{rule.error()};
    }
    const std::string suffix = withoutSpaces(text.substr(std::min(colon + 1, text.size())));
    const std::optional<Grid> grid = parseGrid(suffix);
    if (!grid) {
        return failure(ErrorKind::BadGrid, 0, ':' + suffix.substr(0, longestQuote));
    }
    const bool mustBeBounded = rule->rangeRule() != nullptr && !suffix.empty() && grid->isUnbounded();
    return gridFor(*rule, mustBeBounded ? boundedBy(suffix) : *grid).map([&](const Grid& fitted) {
        return RuleAndGrid{simplest(*rule), fitted};
    });
}

bool hasMarkerStates(std::string_view text) {
    const std::optional<MarkedRuleText> marked = splitMarksSuffix(ascii::trimmed(text.substr(0, text.find(':'))));
    return marked && marked->family != RuleFamily::Investigator;
}

std::string ruleText(const Rule& rule, const Grid& grid) {
    const std::string suffix = grid.isUnbounded() ? "" : ':' + gridText(grid);
    if (rule.hasBase()) {
        return baseRuleText(rule) + suffix;
    }
    return (rule.ruleTable() ? rule.ruleTable()->name() : rangeRuleText(*rule.rangeRule())) + suffix;
}

Result<Grid> gridFor(const Rule& rule, const Grid& grid) {
    if (rule.rangeRule() == nullptr || grid.isUnbounded()) {
        return grid;
    }
    if ((grid.edges != Edges::Dead && grid.edges != Edges::Torus) || grid.shift != Point{}) {
        return failure(ErrorKind::GridNotForRule, 0, ':' + gridText(grid));
    }
    const Coordinate least = 2 * Coordinate{rule.range()};
    return Grid{grid.edges, std::max(grid.width, least), std::max(grid.height, least), {}};
}

} // namespace chromalife
