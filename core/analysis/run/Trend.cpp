#include "core/analysis/run/Trend.h"

#include "core/base/Hash.h"

#include <vector>

namespace chromalife::analysis {

std::optional<Trend> trendOf(std::span<const std::int64_t> populations) {
    constexpr Steps shortest = 8;
    const Steps count = std::ssize(populations) - 1;
    const auto change = [&](Steps back) { return populations[count - back] - populations[count - back - 1]; };

    // The Z algorithm: for each period, how far back the changes equal those one period before.
    std::vector<Steps> matches(count / 3 + 1);
    std::optional<Trend> best;
    Steps farthest = 0;
    for (Steps period = 1; period <= count / 3; ++period) {
        const Steps known = farthest + matches[farthest] - period;
        Steps length = known > 0 ? std::min(known, matches[period - farthest]) : 0;
        while (period + length < count && change(length) == change(period + length)) {
            ++length;
        }
        matches[period] = length;
        if (length > known) {
            farthest = period;
        }
        const Steps since = count - length - period;
        if (length >= std::max(2 * period, shortest) && (!best || since < best->since)) {
            best = Trend{since, period, populations[count] - populations[count - period]};
        }
    }
    for (Steps back = 0; best && back < best->period; ++back) {
        best->fingerprint += hashWith(hashWith(0, change(back)), change(back + 1));
    }
    return best;
}

std::optional<Trend> trendOf(std::span<const std::int64_t> populations, Steps stride) {
    std::vector<std::int64_t> samples;
    for (std::size_t age = 0; age < populations.size(); age += stride) {
        samples.push_back(populations[age]);
    }
    std::optional<Trend> trend = trendOf(samples);
    if (trend) {
        trend->since *= stride;
        trend->period *= stride;
    }
    return trend;
}

} // namespace chromalife::analysis
