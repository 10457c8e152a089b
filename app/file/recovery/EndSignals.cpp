#include "app/file/recovery/EndSignals.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace chromalife {
namespace {

/// After this long SIGALRM ends a program that hangs, as the first signal would have.
constexpr unsigned secondsToEnd = 60;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else.
std::atomic<int> signalPipe = -1;

void passSignalOn(int number) {
    const int earlierError = errno;
    if (const unsigned secondsLeft = alarm(secondsToEnd); secondsLeft > 0) {
        alarm(secondsLeft);
    }
    [[maybe_unused]] const ssize_t written = write(signalPipe, &number, sizeof number);
    errno = earlierError;
}

} // namespace

EndSignals::EndSignals(std::function<void()> beforeEnd) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
        return;
    }
    m_writeEnd = ends[1];
    m_earlierWriteEnd = signalPipe.exchange(m_writeEnd);
    m_readEnd.setSocket(ends[0]);
    m_readEnd.setEnabled(true);
    QObject::connect(&m_readEnd, &QSocketNotifier::activated, &m_readEnd,
                     [pipe = ends[0], beforeEnd = std::move(beforeEnd)] {
                         if (int number = 0; read(pipe, &number, sizeof number) == sizeof number) {
                             beforeEnd();
                             std::signal(number, SIG_DFL);
                             std::raise(number);
                         }
                     });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        m_earlierHandlers.emplace_back(number, std::signal(number, passSignalOn));
        // Under nohup, for instance, the signal is not meant to end the program.
        if (m_earlierHandlers.back().second == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

EndSignals::~EndSignals() {
    if (m_writeEnd < 0) {
        return;
    }
    for (const auto& [number, handler] : m_earlierHandlers) {
        std::signal(number, handler);
    }
    signalPipe = m_earlierWriteEnd;
    m_readEnd.setEnabled(false);
    close(static_cast<int>(m_readEnd.socket()));
    close(m_writeEnd);
}

} // namespace chromalife
