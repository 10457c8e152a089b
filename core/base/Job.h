#pragma once

#include <functional>
#include <stop_token>

namespace chromalife {

/// Lets the caller of a long operation follow it and cancel it.
struct Job {
    std::stop_token stop;
    std::function<void(double fraction)> onProgress; ///< Optional; called on the working thread.

    bool isCanceled() const { return stop.stop_requested(); }
    void report(double fraction) const {
        if (onProgress) {
            onProgress(fraction);
        }
    }

    /// For a step of the work whose own progress from 0 to 1 covers `first` to `last` of this job's.
    Job part(double first, double last) const {
        if (!onProgress) {
            return *this;
        }
        return {stop, [whole = onProgress, first, last](double fraction) { whole(first + (last - first) * fraction); }};
    }
};

} // namespace chromalife
