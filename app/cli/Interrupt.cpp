#include "app/cli/Interrupt.h"

#include <csignal>

namespace chromalife::cli {
namespace {

volatile std::sig_atomic_t hasCaughtInterrupt = 0;

} // namespace

void catchInterrupt() {
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { hasCaughtInterrupt = 1; };
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
}

bool isInterrupted() {
    return hasCaughtInterrupt != 0;
}

} // namespace chromalife::cli
