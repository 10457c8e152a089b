#include "app/cli/Console.h"

#include "app/common/text/ErrorText.h"

#include <iostream>

#include <unistd.h>

namespace chromalife::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view clearLine = "\r\x1b[K";

} // namespace

void printLine(const QString& text) {
    std::cout << printable(text).toStdString() << '\n';
}

void complain(const QString& text) {
    std::cerr << "chromalife-cli: " + printable(text).toStdString() + '\n';
}

ExitStatus fail(const Error& error, const QString& fileName) {
    complain(errorText(error, fileName));
    return ExitStatus::Failed;
}

void warn(const QString& text, QStringList& warnings) {
    complain(Command::tr("warning: %1").arg(text));
    warnings << text;
}

Progress::Progress(QString activity)
    : m_activity(std::move(activity)), m_due(std::chrono::steady_clock::now() + 500ms) {
    if (isatty(STDERR_FILENO) != 0) {
        m_job.onProgress = [this](double fraction) { show(fraction); };
    }
}

Progress::~Progress() {
    if (m_isShown) {
        std::cerr << clearLine;
    }
}

void Progress::show(double fraction) {
    const auto now = std::chrono::steady_clock::now();
    if (now >= m_due) {
        m_due = now + 100ms;
        m_isShown = true;
        const QString percent = QString::number(static_cast<int>(100 * fraction));
        std::cerr << std::string{clearLine} + Command::tr("%1… %2%").arg(m_activity, percent).toStdString();
    }
}

} // namespace chromalife::cli
