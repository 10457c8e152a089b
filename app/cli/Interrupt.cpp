#include "app/cli/Interrupt.h"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace chromalife::cli {
namespace {

std::atomic<bool> wasSignaled = false;

} // namespace

Interrupt::Interrupt(Signals signals)
    : m_watcher([this](const std::stop_token& end) {
          while (!end.stop_requested() && !wasSignaled) {
              sleepUntil(std::chrono::steady_clock::now() + std::chrono::milliseconds{10}, end);
          }
          m_source.request_stop();
      }) {
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { wasSignaled = true; };
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
    if (signals == Signals::CtrlCAndTerm) {
        std::signal(SIGTERM, action.sa_handler);
    }
}

Interrupt::~Interrupt() {
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

void sleepUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_until(lock, stop, time, [] { return false; });
}

} // namespace chromalife::cli
