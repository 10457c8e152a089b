#include "core/base/Interruption.h"

#include <exception>
#include <utility>

namespace chromalife {
namespace {

class Interrupted : public std::exception {};

/// While it lives, the interruption points of its thread ask it whether to go on.
class InterruptionScope {
public:
    explicit InterruptionScope(std::function<bool()> mustEnd)
        : m_mustEnd(std::move(mustEnd)), m_outer(std::exchange(innermost(), this)) {}
    InterruptionScope(const InterruptionScope&) = delete;
    InterruptionScope& operator=(const InterruptionScope&) = delete;
    ~InterruptionScope() { innermost() = m_outer; }

    static const InterruptionScope*& innermost() {
        static thread_local const InterruptionScope* scope = nullptr;
        return scope;
    }

    bool mustEnd() const { return m_mustEnd(); }

private:
    std::function<bool()> m_mustEnd;
    const InterruptionScope* m_outer;
};

bool runsToItsEnd(const std::function<void()>& work, std::function<bool()> mustEnd) {
    const InterruptionScope scope{std::move(mustEnd)};
    try {
        work();
        return true;
    } catch (const Interrupted&) {
        return false;
    }
}

} // namespace

bool runUntilStopped(const std::stop_token& stop, const std::function<void()>& work) {
    return runsToItsEnd(work, [&stop] { return stop.stop_requested(); }) && !stop.stop_requested();
}

bool runIfShort(std::size_t points, const std::function<void()>& work) {
    std::size_t passed = 0;
    return runsToItsEnd(work, [&] { return ++passed > points; });
}

void interruptionPoint() {
    if (const InterruptionScope* scope = InterruptionScope::innermost(); scope && scope->mustEnd()) {
        throw Interrupted{};
    }
}

} // namespace chromalife
