#pragma once

#include "core/script/Host.h"

// Lua scripts with Golly's functions. docs/scripts.md describes them.
namespace chromalife::script {

/// Where scripts find things, and what they may do unasked. A folder may be empty, or not exist yet.
struct Setup {
    std::string temporaryFolder;
    std::string dataFolder; ///< For scripts alone: they may change all that is in it.
    std::string rulesFolder;
    std::string scriptsFolder;
    std::string homeFolder;
    std::string gollyFolder; ///< Holds Scripts, Patterns and Rules.
    TableFinder findTable;   ///< Of the user's tables.

    // Further files or folders.
    std::vector<std::string> readable;
    std::vector<std::string> writable;
    bool allowsAll = false;

    bool hasStandardInput = false;
    Bytes memory = megabytes(2048);
};

/// A script in a file, or else in `text`.
struct Source {
    std::string path;
    std::string name;
    std::string text;
    /// A line of a console: the value of an expression is printed, `g` and `c` are defined, and globals stay for the
    /// next line.
    bool isConsoleLine = false;

    static Source ofFile(const std::string& file);
};

enum class Ending { Finished, Stopped, Failed };

struct RunResult {
    Ending ending = Ending::Finished;
    std::string error;                ///< Starts with the file and the line.
    std::vector<std::string> callers; ///< Each as "file:line", the innermost first.
    ScriptState state;                ///< As far as the script came, however it ended.
};

class Interpreter;

/// Runs one script at a time.
class Runner {
public:
    /// After a stop, a call that is under way gets this long to finish, and the script as long again to ask for
    /// g.continue().
    static constexpr std::chrono::milliseconds gracePeriod{30};

    Runner(Setup setup, Host& host);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    /// Once stopped, it returns within two grace periods, unless the script is stuck in one call of Lua's own library
    /// or is tidying up, which only `finalStop` ends.
    RunResult run(const Source& source, const ScriptState& initial, const std::stop_token& stop = {},
                  const std::stop_token& finalStop = {});

    /// Whether the script has caught its stop and called g.continue(). For any thread.
    bool isTidyingUp() const;
    /// For another thread that gives up on run(). Nothing while the script is changing the state.
    std::optional<ScriptState> stateIfAvailable();

private:
    std::unique_ptr<Interpreter> m_interpreter;
};

} // namespace chromalife::script
