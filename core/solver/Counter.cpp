#include "core/solver/Counter.h"

namespace chromalife::solver {
namespace {

/// A clause for each pair of digits is best for proofs, but too many for long numbers.
constexpr std::size_t mostPairs = 1024;

Literals addedByPairs(SatSolver& sat, const Literals& first, const Literals& second, std::size_t mostDigits) {
    Literals total(std::min(first.size() + second.size(), mostDigits));
    std::ranges::generate(total, [&] { return sat.newVariable(); });
    for (std::size_t a = 0; a <= first.size(); ++a) {
        for (std::size_t b = a == 0 ? 1 : 0; b <= second.size() && a + b <= total.size(); ++b) {
            sat.require(
                {a == 0 ? alwaysFalse : -first[a - 1], b == 0 ? alwaysFalse : -second[b - 1], total[a + b - 1]});
        }
    }
    return total;
}

Literals everyOther(const Literals& digits, std::size_t first) {
    Literals chosen;
    for (std::size_t index = first; index < digits.size(); index += 2) {
        chosen.push_back(digits[index]);
    }
    return chosen;
}

/// Batcher's odd-even merge.
Literals added(SatSolver& sat, const Literals& first, const Literals& second, std::size_t mostDigits) {
    if (first.size() * second.size() <= mostPairs || sat.interruption()) {
        return addedByPairs(sat, first, second, sat.interruption() ? 0 : mostDigits);
    }
    const Literals even = added(sat, everyOther(first, 0), everyOther(second, 0), mostDigits / 2 + 1);
    const Literals odd = added(sat, everyOther(first, 1), everyOther(second, 1), mostDigits / 2 + 1);
    const auto digit = [](const Literals& number, std::size_t index) {
        return index < number.size() ? Literals{number[index]} : Literals{};
    };
    Literals total = digit(even, 0);
    for (std::size_t index = 0; index < even.size() && total.size() < mostDigits; ++index) {
        const Literals two = addedByPairs(sat, digit(even, index + 1), digit(odd, index), mostDigits - total.size());
        total.insert(total.end(), two.begin(), two.end());
    }
    return total;
}

} // namespace

Literals countOf(SatSolver& sat, std::span<const Literal> inputs, std::size_t mostDigits) {
    if (inputs.size() <= 1) {
        return {inputs.begin(), inputs.end()};
    }
    const Literals first = countOf(sat, inputs.first(inputs.size() / 2), mostDigits);
    const Literals second = countOf(sat, inputs.subspan(inputs.size() / 2), mostDigits);
    return added(sat, first, second, mostDigits);
}

} // namespace chromalife::solver
