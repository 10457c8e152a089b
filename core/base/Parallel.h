#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace chromalife {

/// Calls `work` with each index below `count`, on several threads if that gives each about `fewest` calls or more.
void forEachInParallel(std::size_t count, std::size_t fewest, const std::function<void(std::size_t)>& work);

/// For work that comes again and again, on a limited number of threads. They start only once they are needed.
class Workers {
public:
    /// 0 is one for each core.
    explicit Workers(int threads);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    bool isOneThread() const { return m_threads == 1; }
    /// No more than there are cores.
    int threadCount() const;
    /// Calls `work(first, count)` for parts that cover `total` items. As far as it can, it gives each thread the same
    /// part as last time, whose memory is in that core's cache.
    void share(std::size_t total, const std::function<void(std::size_t, std::size_t)>& work);

private:
    struct Pool;

    int m_threads;
    std::unique_ptr<Pool> m_pool;
};

} // namespace chromalife
