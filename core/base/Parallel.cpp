#include "core/base/Parallel.h"

#include <oneapi/tbb/parallel_for.h>

namespace chromalife {

void forEachInParallel(std::size_t count, std::size_t fewest, const std::function<void(std::size_t)>& work) {
    using Range = tbb::blocked_range<std::size_t>;
    const auto doPart = [&work](const Range& part) {
        for (std::size_t index = part.begin(); index < part.end(); ++index) {
            work(index);
        }
    };
    const Range all{0, count, 2 * fewest};
    if (all.is_divisible()) {
        tbb::parallel_for(all, doPart);
    } else {
        doPart(all);
    }
}

} // namespace chromalife
