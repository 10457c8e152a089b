#pragma once

#include <QSocketNotifier>

#include <functional>

namespace chromalife {

/// While it lives, SIGTERM, SIGHUP and SIGINT first run `beforeEnd` on the GUI thread, and only then end the process.
/// A process has one set of handlers, so only the latest of these is told.
class EndSignals {
public:
    explicit EndSignals(std::function<void()> beforeEnd);
    ~EndSignals();
    Q_DISABLE_COPY_MOVE(EndSignals)

private:
    using Handler = void (*)(int);

    int m_writeEnd = -1;
    int m_earlierWriteEnd = -1;
    QSocketNotifier m_readEnd{QSocketNotifier::Read};
    std::vector<std::pair<int, Handler>> m_earlierHandlers;
};

} // namespace chromalife
