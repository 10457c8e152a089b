#pragma once

#include <QString>

#include "core/base/Error.h"
#include "core/base/Job.h"

#include <new>

class QWidget;

namespace chromalife {

/// Runs `work` as BackgroundWork and returns when it has ended. Unless that is at once, it calls `beforeEvents`, and
/// then the window keeps painting while its input is held for later. If the work takes a while, a panel shows its
/// progress and can cancel it, which also drops that input. False if memory ran out.
bool waitWithProgress(QWidget* parent, const QString& label, const std::function<void(const Job&)>& work,
                      const std::function<void()>& beforeEvents = {});

/// Likewise, for work that gives a Result.
template <typename Work>
auto runWithProgress(QWidget* parent, const QString& label, Work work) {
    std::invoke_result_t<Work, const Job&> result = failure(ErrorKind::OutOfMemory);
    waitWithProgress(parent, label, [&](const Job& job) { result = work(job); });
    return result;
}

} // namespace chromalife
