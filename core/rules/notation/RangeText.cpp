#include "core/rules/notation/RangeText.h"

#include "core/base/Ascii.h"

#include <array>
#include <cstdlib>
#include <limits>

namespace chromalife {
namespace {

constexpr std::string_view shapeLetters = "mnc2bd+x*#ha3lg@w";
constexpr std::string_view hexDigits = "0123456789abcdef";

/// A number without a sign. One that is too large to be meant comes out as a large one that arithmetic is safe with.
std::optional<NeighborSum> takeCount(std::string_view& text) {
    constexpr NeighborSum large = NeighborSum{1} << 40;
    std::optional<NeighborSum> count;
    for (; !text.empty() && ascii::isDigit(text.front()); text.remove_prefix(1)) {
        count = std::min(count.value_or(0) * 10 + (text.front() - '0'), large);
    }
    return count;
}

std::optional<int> takeField(std::string_view& text, std::string_view prefix) {
    const std::optional<NeighborSum> count = ascii::take(text, prefix) ? takeCount(text) : std::nullopt;
    return count ? std::optional{static_cast<int>(std::min<NeighborSum>(*count, 1'000'000))} : std::nullopt;
}

/// Reads `prefix` and then a list such as "2,4-7" or "4..7", which may be empty.
std::optional<SumSet> takeSums(std::string_view& text, std::string_view prefix) {
    if (!ascii::take(text, prefix)) {
        return std::nullopt;
    }
    std::vector<SumInterval> intervals;
    while (const std::optional<NeighborSum> low = takeCount(text)) {
        const std::optional<NeighborSum> high =
            ascii::take(text, "-") || ascii::take(text, "..") ? takeCount(text) : low;
        if (!high || *high < *low) {
            return std::nullopt;
        }
        intervals.push_back({*low, *high});
        if (text.size() > 1 && text[0] == ',' && ascii::isDigit(text[1])) {
            text.remove_prefix(1);
        }
    }
    return SumSet{std::move(intervals)};
}

std::vector<int> takeHexDigits(std::string_view& text) {
    std::vector<int> digits;
    for (; !text.empty() && ascii::isOneOf(text.front(), hexDigits); text.remove_prefix(1)) {
        digits.push_back(static_cast<int>(hexDigits.find(text.front())));
    }
    return digits;
}

std::size_t squareCells(const RangeRule& rule) {
    const std::size_t side = 2 * static_cast<std::size_t>(rule.radius) + 1;
    return side * side;
}

bool takeCustomCells(std::string_view& text, RangeRule& rule) {
    for (const int digit : takeHexDigits(text)) {
        for (int bit = 3; bit >= 0; --bit) {
            if (rule.weights.size() == squareCells(rule) / 2) {
                rule.weights.push_back(0);
            }
            rule.weights.push_back(digit >> bit & 1);
        }
    }
    return rule.weights.size() == squareCells(rule);
}

bool takeWeights(std::string_view& text, RangeRule& rule) {
    const std::vector<int> digits = takeHexDigits(text);
    const bool isWide = digits.size() == 2 * squareCells(rule);
    if (!isWide && digits.size() != squareCells(rule)) {
        return false;
    }
    const int sign = isWide ? 0x80 : 0x8;
    for (std::size_t index = 0; index < squareCells(rule); ++index) {
        const int value = isWide ? digits[2 * index] << 4 | digits[2 * index + 1] : digits[index];
        rule.weights.push_back(value >= sign ? sign - value : value);
    }
    if (!ascii::take(text, ",")) {
        return true;
    }
    rule.stateWeights = takeHexDigits(text);
    return std::ssize(rule.stateWeights) == rule.stateCount;
}

bool takeShape(std::string_view& text, RangeRule& rule) {
    if (text.empty() || text == ",") {
        text = {};
        return true;
    }
    if (!ascii::take(text, ",n") || text.empty() || !ascii::isOneOf(text.front(), shapeLetters)) {
        return false;
    }
    rule.shape = static_cast<RangeShape>(ascii::isLetter(text.front()) ? text.front() - 'a' + 'A' : text.front());
    text.remove_prefix(1);
    if (rule.shape != RangeShape::Custom && rule.shape != RangeShape::Weighted) {
        return true;
    }
    const bool isRead = rule.shape == RangeShape::Custom ? takeCustomCells(text, rule) : takeWeights(text, rule);
    if (ascii::take(text, "h")) {
        rule.tiling = Tiling::Hexagonal;
    } else if (ascii::take(text, "l")) {
        rule.tiling = Tiling::Triangular;
    }
    return isRead;
}

/// "R5,C0,M1,S34..58,B34..45,NM" or "R5,C0,S33-57,B34-45".
std::optional<RangeRule> lettersNotation(std::string_view text) {
    const std::optional<int> radius = takeField(text, "r");
    const std::optional<int> stateCount = takeField(text, ",c");
    const bool hasCenterField = text.starts_with(",m");
    const std::optional<int> center = hasCenterField ? takeField(text, ",m") : 0;
    const std::optional<SumSet> survival = takeSums(text, ",s");
    const std::optional<SumSet> birth = takeSums(text, ",b");
    if (!radius || !stateCount || !center || *center > 1 || !survival || !birth) {
        return std::nullopt;
    }
    RangeRule rule;
    rule.radius = *radius;
    rule.stateCount = std::max(*stateCount, 2);
    rule.countsCenter = *center == 1;
    rule.conditions = {*birth, *survival};
    rule.notation = hasCenterField ? RangeRule::Notation::Intervals : RangeRule::Notation::Lists;
    const bool fits = !hasCenterField || (birth->intervals().size() == 1 && survival->intervals().size() == 1);
    return fits && takeShape(text, rule) && text.empty() ? std::optional{rule} : std::nullopt;
}

/// Kellie Evans's "5,34,45,34,58": the range, then birth, then survival.
std::optional<RangeRule> numbersNotation(std::string_view text) {
    std::array<int, 5> numbers{};
    std::string_view separator;
    for (int& number : numbers) {
        number = takeField(text, separator).value_or(-1);
        separator = ",";
    }
    if (!text.empty() || std::ranges::min(numbers) < 0) {
        return std::nullopt;
    }
    const auto field = [&](int index) { return std::to_string(numbers[index]); };
    return lettersNotation('r' + field(0) + ",c0,m1,s" + field(3) + ".." + field(4) + ",b" + field(1) + ".." +
                           field(2));
}

int radiusLimit(RangeShape shape) {
    if (shape == RangeShape::Triangular) {
        return RangeRule::maxTriangularRadius;
    }
    return shape == RangeShape::Gaussian ? RangeRule::maxGaussianRadius : RangeRule::maxRadius;
}

bool hasReachableCounts(const RangeRule& rule) {
    const bool isWeighted = rule.shape == RangeShape::Weighted || rule.shape == RangeShape::Gaussian;
    const NeighborSum most = isWeighted ? std::numeric_limits<std::int32_t>::max() : rule.totalWeight();
    const auto fits = [&](const SumSet& sums) {
        return sums.intervals().empty() || sums.intervals().back().high <= most;
    };
    return fits(rule.conditions.birth) && fits(rule.conditions.survival);
}

/// A live cell that counts itself cannot have a count of 0. Old versions of Golly let that pass, and new ones do not.
bool dropSurvivalOnZero(RangeRule& rule) {
    if (!rule.countsCenter || !rule.conditions.survival.contains(0)) {
        return true;
    }
    const NeighborSum high = rule.conditions.survival.intervals().front().high;
    rule.conditions.survival = SumSet{{{1, high}}};
    return high > 0 && rule.shape != RangeShape::Weighted;
}

std::string sumsText(const SumSet& sums, RangeRule::Notation notation) {
    std::string text;
    for (const auto& [low, high] : sums.intervals()) {
        text += (text.empty() ? "" : ",") + std::to_string(low);
        if (notation == RangeRule::Notation::Intervals) {
            text += ".." + std::to_string(high);
        } else if (high != low) {
            text += '-' + std::to_string(high);
        }
    }
    return text;
}

std::string customCellsText(std::vector<int> cells) {
    cells.erase(cells.begin() + std::ssize(cells) / 2);
    std::string text;
    for (std::size_t index = 0; index < cells.size(); index += 4) {
        text += hexDigits[cells[index] << 3 | cells[index + 1] << 2 | cells[index + 2] << 1 | cells[index + 3]];
    }
    return text;
}

std::string weightsText(const RangeRule& rule) {
    const bool isWide = std::ranges::any_of(rule.weights, [](int weight) { return std::abs(weight) > 7; });
    const int sign = isWide ? 0x80 : 0x8;
    std::string text;
    for (const int weight : rule.weights) {
        const int value = weight < 0 ? sign - weight : weight;
        if (isWide) {
            text += hexDigits[value >> 4];
        }
        text += hexDigits[value & 0xf];
    }
    text += rule.stateWeights.empty() ? "" : ",";
    for (const int weight : rule.stateWeights) {
        text += hexDigits[weight];
    }
    return text;
}

} // namespace

bool looksLikeRangeRule(std::string_view text) {
    const bool hasRadius = ascii::take(text, "r");
    return takeCount(text) && text.starts_with(',') && (hasRadius || std::ranges::count(text, ',') >= 4);
}

ParsedRule parseRangeRule(std::string_view text) {
    const std::string lowered = ascii::lowered(text);
    std::optional<RangeRule> rule = lowered.starts_with('r') ? lettersNotation(lowered) : numbersNotation(lowered);
    if (rule && rule->radius > radiusLimit(rule->shape)) {
        return tl::unexpected{ErrorKind::RangeTooLarge};
    }
    if (!rule || rule->radius < 1 || rule->stateCount > Rule::maxStateCount || !hasReachableCounts(*rule) ||
        !dropSurvivalOnZero(*rule)) {
        return tl::unexpected{ErrorKind::LargerThanLifeRule};
    }
    if (rule->stateCount > 2 && rule->hasB0()) {
        return tl::unexpected{ErrorKind::BirthWithoutNeighbors};
    }
    return Rule{std::move(*rule)};
}

std::string rangeRuleText(const RangeRule& rule) {
    const bool hasIntervals = rule.notation == RangeRule::Notation::Intervals;
    std::string text =
        'R' + std::to_string(rule.radius) + ",C" + std::to_string(rule.stateCount > 2 ? rule.stateCount : 0);
    if (hasIntervals) {
        text += rule.countsCenter ? ",M1" : ",M0";
    }
    text += ",S" + sumsText(rule.conditions.survival, rule.notation);
    text += ",B" + sumsText(rule.conditions.birth, rule.notation);
    if (hasIntervals || rule.shape != RangeShape::Moore) {
        text += std::string{",N"} + static_cast<char>(rule.shape);
    }
    if (!rule.weights.empty()) {
        text += rule.shape == RangeShape::Custom ? customCellsText(rule.weights) : weightsText(rule);
    }
    if (rule.tiling != Tiling::Square) {
        text += rule.tiling == Tiling::Hexagonal ? 'H' : 'L';
    }
    return text;
}

} // namespace chromalife
