#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

// Operations on boards take no Job. They pass an interruption point for each tile that they make or visit, which ends
// the work by an exception, just as a lack of memory would. Outside these two functions it does nothing.
namespace chromalife {

/// Runs `work` on this thread. False if a stop was requested before it had ended.
bool runUntilStopped(const std::stop_token& stop, const std::function<void()>& work);

/// Runs `work` on this thread. False if it was given up for passing more than this many interruption points.
bool runIfShort(std::size_t points, const std::function<void()>& work);

void interruptionPoint();

} // namespace chromalife
