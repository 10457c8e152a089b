#pragma once

#include <cstddef>
#include <functional>

namespace chromalife {

/// Calls `work` with each index below `count`, on several threads if that gives each about `fewest` calls or more.
void forEachInParallel(std::size_t count, std::size_t fewest, const std::function<void(std::size_t)>& work);

} // namespace chromalife
