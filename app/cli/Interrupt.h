#pragma once

#include <chrono>
#include <stop_token>
#include <thread>

namespace chromalife::cli {

/// While it lives, the first Ctrl-C only requests a stop, and a second one ends the program at once.
class Interrupt {
public:
    /// SIGTERM, as from `timeout`, may count too. It then never ends the program, since `timeout` sends it twice.
    enum class Signals { CtrlC, CtrlCAndTerm };

    explicit Interrupt(Signals signals = Signals::CtrlC);
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    ~Interrupt();

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    /// A signal handler may not request the stop itself.
    std::jthread m_watcher;
};

/// Returns early once a stop is requested.
void sleepUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop);

} // namespace chromalife::cli
