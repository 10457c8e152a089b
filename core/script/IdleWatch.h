#pragma once

#include <chrono>

namespace chromalife::script {

/// Tells a script that only waits for an event from one that looks for events while it works.
class IdleWatch {
public:
    using Clock = std::chrono::steady_clock;

    /// The script has called a function that is no part of waiting.
    void noteWork() { m_polls = 0; }
    void noteSleep(Clock::duration time) { m_slept += time; }

    /// The script asks for an event. Returns for how long it has done next to nothing else.
    Clock::duration notePoll(Clock::time_point now) {
        constexpr std::chrono::microseconds workPerPoll{5};
        constexpr std::chrono::milliseconds leeway{50}; // For when another program has the processor.
        if (m_polls == 0 || now - m_start - m_slept > m_polls * workPerPoll + m_slept / 10 + leeway) {
            *this = {};
            m_start = now;
        }
        ++m_polls;
        return now - m_start;
    }

    std::int64_t polls() const { return m_polls; }

private:
    std::int64_t m_polls = 0;
    Clock::time_point m_start;
    Clock::duration m_slept{};
};

} // namespace chromalife::script
