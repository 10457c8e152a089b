#include "core/rules/notation/ForeignRules.h"

#include "core/base/Ascii.h"
#include "core/rules/notation/LifeLikeText.h"

#include <array>

namespace chromalife {
namespace {

constexpr auto vonNeumannNames =
    std::to_array<std::string_view>({"jvn29", "nobili32", "hutton32", "jvn-29", "jvn-32", "modjvn-32"});

/// Whether the text is counts for birth and survival that use no other marks than `extra`, and then `ending`.
bool isCountsWith(std::string_view text, std::string_view extra, std::string_view ending) {
    if (!text.ends_with(ending)) {
        return false;
    }
    text.remove_suffix(ending.size());
    const auto belongs = [&](char c) {
        return ascii::isDigit(c) || ascii::isOneOf(c, "bscg/_") || ascii::isOneOf(c, extra);
    };
    return std::ranges::all_of(text, belongs) && std::ranges::any_of(text, ascii::isDigit) &&
           text.find_first_of("b/") != std::string_view::npos;
}

} // namespace

std::optional<ErrorKind> foreignFamily(std::string_view text) {
    const std::optional<MarkedRuleText> marked = splitMarksSuffix(text);
    const std::string rule = ascii::lowered(marked ? marked->base : text);
    if (std::ranges::count(vonNeumannNames, rule) != 0) {
        return ErrorKind::VonNeumann29Rule;
    }
    if (ascii::isOneOf('|', rule)) {
        return ErrorKind::AlternatingRule;
    }
    if (rule.starts_with("3d") && ascii::isOneOf('/', rule)) {
        return ErrorKind::ThreeDimensionalRule;
    }
    const bool isNumbered = rule.starts_with('m') && rule.size() > 1 && ascii::isDigit(rule[1]);
    if (rule.starts_with("ms,d") || rule.starts_with("2pca4,") || (isNumbered && std::ranges::count(rule, ',') == 15)) {
        return ErrorKind::MargolusRule;
    }
    if (isCountsWith(rule, "omp-", "h") && rule.find_first_of("omp") != std::string::npos) {
        return ErrorKind::IsotropicHexagonalRule;
    }
    for (const std::string_view ending : {"l", "le", "lv", "li", "lo"}) {
        if (isCountsWith(rule, "xyz", ending)) {
            return ErrorKind::TriangularRule;
        }
    }
    return std::nullopt;
}

} // namespace chromalife
