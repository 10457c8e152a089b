#pragma once

#include "app/cli/Arguments.h"

#include <QCoreApplication>

#include <memory>

namespace chromalife::cli {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, WrongBoards = 3, Interrupted = 130 };

/// One of the program's commands. To add one, write a file with a subclass, and enter it below and in Commands.cpp.
class Command {
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual std::string name() const = 0;
    virtual QString summary() const = 0;
    /// They store their values in this object.
    virtual std::vector<Argument> arguments() = 0;
    virtual bool printsJson() const { return false; }
    /// The process ends without destroying this object, so members that are slow to tear down cost nothing.
    virtual ExitStatus run() = 0;
};

std::unique_ptr<Command> makeCensusCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeFindCommand();
std::unique_ptr<Command> makeIdentifyCommand();
std::unique_ptr<Command> makePlayCommand();
std::unique_ptr<Command> makeRenderCommand();
std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makeScriptCommand();
std::unique_ptr<Command> makeSoupCommand();

/// In the order of the help.
std::vector<std::unique_ptr<Command>> allCommands();

} // namespace chromalife::cli
