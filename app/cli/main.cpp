#include "app/cli/Console.h"
#include "app/cli/Parser.h"
#include "app/common/text/Language.h"

#include <csignal>
#include <iostream>

using namespace chromalife;
using namespace chromalife::cli;

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    std::signal(SIGXFSZ, SIG_IGN); // A write beyond the limit on file size then fails with a message.
    int wordsForQt = 1;
    const QCoreApplication application{wordsForQt, argv};
    std::optional<Language> language{QString{}};
    const auto commands = allCommands();
    ExitStatus status = ExitStatus::Done;
    try {
        const std::variant<Command*, ExitStatus> parsed = parse(commands, {argv, argv + argc});
        if (Command* const* command = std::get_if<Command*>(&parsed)) {
            if ((*command)->printsJson()) {
                language.emplace("en"); // JSON quotes the warnings, and must not depend on the locale.
            }
            status = (*command)->run();
        } else {
            status = *std::get_if<ExitStatus>(&parsed);
        }
    } catch (const std::bad_alloc&) {
        status = fail({ErrorKind::OutOfMemory});
    }
    if (!std::cout.flush() && status == ExitStatus::Done) {
        status = fail({ErrorKind::CannotWrite}, Command::tr("standard output"));
    }
    // Freeing millions of nodes one by one can take longer than the work did.
    std::_Exit(static_cast<int>(status));
}
