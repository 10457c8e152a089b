#include "core/base/Parallel.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace chromalife {
namespace {

using IndexRange = tbb::blocked_range<std::size_t>;

} // namespace

void forEachInParallel(std::size_t count, std::size_t fewest, const std::function<void(std::size_t)>& work) {
    const auto doPart = [&work](const IndexRange& part) {
        for (std::size_t index = part.begin(); index < part.end(); ++index) {
            work(index);
        }
    };
    const IndexRange all{0, count, 2 * fewest};
    if (all.is_divisible()) {
        tbb::parallel_for(all, doPart);
    } else {
        doPart(all);
    }
}

struct Workers::Pool {
    explicit Pool(int threads) : arena(threads) {}

    tbb::task_arena arena;
    tbb::affinity_partitioner partitioner;
};

Workers::Workers(int threads) : m_threads(threads) {}

Workers::~Workers() = default;

int Workers::threadCount() const {
    if (m_pool || isOneThread()) {
        return m_threads;
    }
    const int cores = tbb::info::default_concurrency();
    return m_threads > 0 ? std::min(m_threads, cores) : cores;
}

void Workers::share(std::size_t total, const std::function<void(std::size_t, std::size_t)>& work) {
    if (!m_pool) {
        m_threads = threadCount();
        m_pool = std::make_unique<Pool>(m_threads);
    }
    constexpr std::size_t partsPerThread = 8;
    m_pool->arena.execute([&] {
        tbb::parallel_for(
            IndexRange{0, total, total / (partsPerThread * m_threads) + 1},
            [&](const IndexRange& part) { work(part.begin(), part.size()); }, m_pool->partitioner);
    });
}

} // namespace chromalife
