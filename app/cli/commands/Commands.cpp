#include "app/cli/Command.h"

namespace chromalife::cli {

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;
    commands.push_back(makePlayCommand());
    commands.push_back(makeRunCommand());
    commands.push_back(makeSoupCommand());
    commands.push_back(makeRenderCommand());
    commands.push_back(makeIdentifyCommand());
    commands.push_back(makeCensusCommand());
    commands.push_back(makeFindCommand());
    commands.push_back(makeCheckCommand());
    commands.push_back(makeScriptCommand());
    return commands;
}

} // namespace chromalife::cli
