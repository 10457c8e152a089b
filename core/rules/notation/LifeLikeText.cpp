#include "core/rules/notation/LifeLikeText.h"

#include "core/base/Ascii.h"
#include "core/base/Base64.h"
#include "core/rules/Hensel.h"

#include <array>
#include <bit>
#include <span>
#include <vector>

namespace chromalife {
namespace {

struct MarksSuffix {
    std::string_view text;
    RuleFamily family;
};

constexpr auto marksSuffixes = std::to_array<MarksSuffix>(
    {{"History", RuleFamily::History}, {"Super", RuleFamily::Super}, {"Investigator", RuleFamily::Investigator}});

/// Every set of `count` of the eight neighbors.
std::span<const Surroundings> neighborSets(int count) {
    static const auto byCount = [] {
        std::array<std::vector<Surroundings>, 9> sets;
        for (Surroundings cells = 0; cells < 512; ++cells) {
            if ((cells & centerBit) == 0) {
                sets[std::popcount(cells)].push_back(cells);
            }
        }
        return sets;
    }();
    return byCount[count];
}

/// The entries of the table that a MAP rule of this neighborhood lists, in its order.
std::vector<Surroundings> mapEntries(Neighborhood neighborhood, RuleFamily family) {
    std::vector<Surroundings> entries;
    for (Surroundings cells = 0; cells < 512; ++cells) {
        if ((cells & ~(static_cast<Surroundings>(neighborhood) | centerBit)) == 0) {
            entries.push_back(cells);
        }
    }
    if (neighborhood == Neighborhood::Hexagonal && family == RuleFamily::LifeLike) {
        // Golly's two-state algorithms take the rows of this neighborhood from the bottom up.
        std::ranges::sort(entries, {},
                          [](Surroundings cells) { return (cells & 07) << 6 | (cells & 070) | cells >> 6; });
    }
    return entries;
}

ParsedRule parseMap(std::string_view digits, RuleFamily family) {
    if (digits.ends_with("==")) {
        digits.remove_suffix(2);
    }
    for (const Neighborhood neighborhood : {Neighborhood::Moore, Neighborhood::Hexagonal, Neighborhood::VonNeumann}) {
        const std::vector<Surroundings> entries = mapEntries(neighborhood, family);
        const auto bytes = digits.size() == (entries.size() + 5) / 6 ? fromBase64(digits) : std::nullopt;
        if (bytes && bytes->size() == entries.size() / 8) {
            Rule::Table table;
            for (std::size_t index = 0; index < entries.size(); ++index) {
                table[entries[index]] = ((*bytes)[index / 8] >> (7 - index % 8) & 1) != 0;
            }
            return Rule{table, neighborhood};
        }
    }
    return tl::unexpected{ErrorKind::BadMapRule};
}

/// A one-dimensional automaton, of which each generation adds a row below the others.
ParsedRule wolframRule(unsigned number) {
    if (number % 2 == 1) {
        return tl::unexpected{ErrorKind::BadRule};
    }
    Rule::Table table;
    for (Surroundings cells = 0; cells < table.size(); ++cells) {
        table[cells] = (cells & centerBit) != 0 || (number >> (cells >> 6) & 1) != 0;
    }
    return Rule{table};
}

/// Enters conditions such as "2-a34q" for cells whose center bit is `center`. As in Golly, only the first mention of a
/// count can stand for all of its arrangements, and later ones add or remove letters.
std::optional<ErrorKind> enterConditions(Rule::Table& table, std::string_view text, Surroundings center,
                                         Neighborhood neighborhood) {
    NeighborCounts mentioned;
    while (!text.empty()) {
        if (!ascii::isDigit(text.front())) {
            return ErrorKind::BadRule;
        }
        const int count = text.front() - '0';
        if (count > std::popcount(static_cast<Surroundings>(neighborhood))) {
            return ErrorKind::BadNeighborCount;
        }
        text.remove_prefix(1);
        const bool excludes = ascii::take(text, "-");
        const std::string_view given{text.begin(), std::ranges::find_if_not(text, ascii::isLetter)};
        text.remove_prefix(given.size());
        const std::string_view allowed = neighborhood == Neighborhood::Moore ? henselLetters(count) : "";
        if (given.find_first_not_of(allowed) != std::string_view::npos) {
            return ErrorKind::BadHenselLetter;
        }
        const bool takesAll = !mentioned[count] && (excludes || given.empty());
        mentioned.set(count);
        for (const Surroundings neighbors : neighborSets(count)) {
            const bool isGiven = !given.empty() && ascii::isOneOf(henselLetter(neighbors), given);
            table[center | neighbors] = isGiven ? !excludes : takesAll || table[center | neighbors];
        }
    }
    return std::nullopt;
}

struct Halves {
    std::string_view birth;
    std::string_view survival;
};

std::optional<Halves> halvesOf(std::string_view text) {
    const std::size_t slash = text.find_first_of("/_");
    if (slash == std::string_view::npos && !text.starts_with('b') && !text.starts_with('s')) {
        return std::nullopt;
    }
    const std::size_t cut =
        std::min({slash, slash == std::string_view::npos ? text.find_first_of("bs", 1) : slash, text.size()});
    std::string_view first = text.substr(0, cut);
    std::string_view second = text.substr(slash == std::string_view::npos ? cut : cut + 1);
    if (first.starts_with('b') || second.starts_with('s')) {
        std::swap(first, second);
    }
    ascii::take(first, "s");
    ascii::take(second, "b");
    return Halves{second, first};
}

Neighborhood takeNeighborhood(std::string_view& text) {
    const char last = text.empty() ? ' ' : ascii::lower(text.back());
    if (last != 'h' && last != 'v') {
        return Neighborhood::Moore;
    }
    text.remove_suffix(1);
    return last == 'h' ? Neighborhood::Hexagonal : Neighborhood::VonNeumann;
}

ParsedRule parseHalves(std::string_view text, Neighborhood neighborhood) {
    const std::string lowered = ascii::lowered(text);
    const std::optional<Halves> halves = halvesOf(lowered);
    if (!halves) {
        return tl::unexpected{ErrorKind::BadRule};
    }
    Rule::Table table;
    for (const auto& [conditions, center] : {std::pair{halves->birth, 0U}, std::pair{halves->survival, centerBit}}) {
        if (const auto error = enterConditions(table, conditions, center, neighborhood)) {
            return tl::unexpected{*error};
        }
    }
    return Rule{table, neighborhood};
}

ParsedRule parseBase(std::string_view text, RuleFamily family) {
    if (ascii::take(text, "map")) {
        return parseMap(text, family);
    }
    const Neighborhood neighborhood = takeNeighborhood(text);
    return parseHalves(text, neighborhood);
}

bool isAllDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, ascii::isDigit);
}

ParsedRule generationsOf(const ParsedRule& base, std::string_view stateCount) {
    if (!base) {
        return base;
    }
    if (base->hasB0()) {
        return tl::unexpected{ErrorKind::BirthWithoutNeighbors};
    }
    const int count = isAllDigits(stateCount) ? ascii::toNumber<int>(stateCount).value_or(0) : 0;
    const std::optional<Rule> rule = Rule::generations(*base, count);
    return rule ? ParsedRule{*rule} : tl::unexpected{ErrorKind::GenerationsRule};
}

std::string conditionsText(const Rule& rule, Surroundings center) {
    const Surroundings outside = ~static_cast<Surroundings>(rule.neighborhood());
    std::string text;
    for (int count = 0; count <= 8; ++count) {
        std::string met;
        for (const Surroundings neighbors : neighborSets(count)) {
            if ((neighbors & outside) == 0 && rule.lives(center | neighbors)) {
                met += henselLetter(neighbors);
            }
        }
        if (met.empty()) {
            continue;
        }
        text += static_cast<char>('0' + count);
        std::string included;
        std::string excluded = "-";
        for (const char letter : henselLetters(count)) {
            (ascii::isOneOf(letter, met) ? included : excluded) += letter;
        }
        if (rule.neighborhood() == Neighborhood::Moore && excluded.size() > 1) {
            text += excluded.size() < included.size() ? excluded : included;
        }
    }
    return text;
}

std::string mapText(const Rule& rule) {
    const std::vector<Surroundings> entries = mapEntries(rule.neighborhood(), rule.family());
    std::string bytes(entries.size() / 8, '\0');
    for (std::size_t index = 0; index < entries.size(); ++index) {
        bytes[index / 8] = static_cast<char>(bytes[index / 8] << 1 | (rule.lives(entries[index]) ? 1 : 0));
    }
    return "MAP" + toBase64(bytes);
}

} // namespace

ParsedRule parseLifeLike(std::string_view text) {
    if (ascii::startsWith(text, "w") && isAllDigits(text.substr(1))) {
        return wolframRule(ascii::toNumber<std::uint8_t>(text.substr(1)).value_or(1));
    }
    return parseBase(text, RuleFamily::LifeLike);
}

ParsedRule parseGenerations(std::string_view text) {
    const std::size_t slash = text.rfind('/');
    if (ascii::startsWith(text, "map")) {
        const ParsedRule base = parseBase(text.substr(0, slash), RuleFamily::Generations);
        return base && slash != std::string_view::npos ? generationsOf(base, text.substr(slash + 1))
                                                       : tl::unexpected{ErrorKind::BadRule};
    }
    const Neighborhood neighborhood = takeNeighborhood(text);
    if (slash != std::string_view::npos && text.find_first_of("/_") < slash) {
        std::string_view stateCount = text.substr(slash + 1);
        if (!ascii::take(stateCount, "c")) {
            ascii::take(stateCount, "g");
        }
        const ParsedRule base = parseHalves(text.substr(0, slash), neighborhood);
        return base || base.error() != ErrorKind::BadRule ? generationsOf(base, stateCount)
                                                          : tl::unexpected{ErrorKind::GenerationsRule};
    }
    const std::size_t birth = text.find_first_of("bB");
    if (ascii::startsWith(text, "g") && birth != std::string_view::npos && isAllDigits(text.substr(1, birth - 1))) {
        return generationsOf(parseHalves(text.substr(birth), neighborhood), text.substr(1, birth - 1));
    }
    return tl::unexpected{ErrorKind::BadRule};
}

std::optional<MarkedRuleText> splitMarksSuffix(std::string_view text) {
    for (const auto& [suffix, family] : marksSuffixes) {
        const std::size_t start = text.size() - std::min(text.size(), suffix.size());
        if (ascii::startsWith(text.substr(start), suffix)) {
            return MarkedRuleText{text.substr(0, start), family};
        }
    }
    return std::nullopt;
}

ParsedRule parseMarked(const MarkedRuleText& text) {
    const bool isLife = text.base.empty() || ascii::lowered(text.base) == "life";
    ParsedRule base = isLife ? Rule{} : parseBase(text.base, text.family);
    if (!base) {
        return base;
    }
    const std::optional<Rule> rule = Rule::withMarks(*base, text.family);
    return rule ? ParsedRule{*rule} : tl::unexpected{ErrorKind::BirthWithoutNeighbors};
}

std::string baseRuleText(const Rule& rule) {
    const std::string birth = conditionsText(rule, 0);
    const std::string survival = conditionsText(rule, centerBit);
    const bool needsMap = parseHalves(survival + '/' + birth, rule.neighborhood()) != rule.base();
    std::string neighbors;
    if (rule.neighborhood() != Neighborhood::Moore) {
        neighbors = rule.neighborhood() == Neighborhood::Hexagonal ? "H" : "V";
    }
    if (rule.family() == RuleFamily::Generations) {
        const std::string stateCount = '/' + std::to_string(rule.stateCount());
        return needsMap ? mapText(rule) + stateCount : survival + '/' + birth + stateCount + neighbors;
    }
    std::string text = needsMap ? mapText(rule) : 'B' + birth + "/S" + survival + neighbors;
    if (!rule.hasMarks()) {
        return text;
    }
    const std::string_view suffix = std::ranges::find(marksSuffixes, rule.family(), &MarksSuffix::family)->text;
    return (rule.base() == Rule{} ? "Life" : text) + std::string{suffix};
}

} // namespace chromalife
