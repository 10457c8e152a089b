#pragma once

#include "core/script/ScriptState.h"
#include "core/solver/Problem.h"

#include <chrono>

namespace chromalife::script {

/// Something that a script may do only with the user's consent.
struct Request {
    enum class Kind { Read, Create, Change, Remove, ReplaceTable, Command, NativeModule, BinaryChunk };

    Kind kind = Kind::Read;
    std::string subject; ///< A path without links, a command, or a chunk's name.

    bool isAboutFile() const { return kind <= Kind::ReplaceTable; }
    auto operator<=>(const Request&) const = default;
};

enum class Consent {
    Denied,
    Given,
    /// For the rest of the run: to the files in the same folder, or else to all requests of the kind.
    GivenToAll,
    StopScript,
};

enum class Obstacle { Overlay, Python, MissingGplus, NoEvents, OutOfMemory };

struct PathQuestion {
    enum class Kind { ExistingFile, AnyFile, Folder, SaveFile };

    Kind kind = Kind::ExistingFile;
    std::string title;
    std::string fileTypes; ///< As in "Text (*.txt)|*.txt|All files|*".
    std::string folder;
    std::string fileName;
};

/// What the user sees and does at this moment.
struct Screen {
    LayerId layer{};
    View view;
    PixelSize size;
    std::optional<Point> pointer;
    CellState drawingState = CellState::Alive;
};

/// The program around a script. It is called on the script's thread, and all texts are plain.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Each takes the place of the one before.
    virtual void show(std::string_view message) = 0;
    virtual void setTitle(std::string_view title) = 0;
    /// Any piece of what the script prints, with its line breaks.
    virtual void print(std::string_view text) = 0;

    /// Returning false stops the script.
    virtual bool tell(const std::string& message, bool isWarning) = 0;
    /// Returning nullopt stops the script.
    virtual std::optional<std::string> askText(const std::string& prompt, const std::string& initial,
                                               const std::string& title) = 0;
    /// "yes", "no" or "cancel". Returning nullopt stops the script.
    virtual std::optional<std::string> askToSave(const std::string& query, const std::string& message) = 0;
    /// An empty path if it was canceled. Returning nullopt stops the script.
    virtual std::optional<std::string> askPath(const PathQuestion& question) = 0;
    /// Whether the script should go on after a file that it could not open.
    virtual bool askToSkip(const std::string& problem) = 0;
    virtual Consent askConsent(const Request& request) = 0;

    virtual std::string clipboard() = 0;
    virtual void setClipboard(std::string text) = 0;

    /// Nothing if there is no window, and then display() is not called.
    virtual std::optional<Screen> screen() = 0;
    virtual void display(const ScriptState& state) = 0;
    virtual void setDrawingState(CellState state) = 0;
    /// From the first call on, events go to the script. Empty if none comes within `wait`.
    virtual std::string nextEvent(std::chrono::milliseconds wait) = 0;
    virtual void stopListening() = 0;
    virtual void handleEvent(const std::string& event) = 0;

    virtual Result<OpenedPattern> openFile(const std::string& path, const TableFinder& findTable, const Job& job) = 0;
    /// A failure leaves the file as it was.
    virtual Result<void> writeFile(const std::string& path,
                                   const std::function<Result<void>(std::ostream&)>& write) = 0;
    virtual void rememberFile(const std::string& path) = 0;

    // In the user's language.
    virtual std::string textOf(const Error& error, const std::string& fileName) = 0;
    virtual std::string textOf(Obstacle obstacle) = 0;
    virtual std::string textOf(solver::Refusal refusal) = 0;
    virtual std::string denialOf(const Request& request) = 0;
};

} // namespace chromalife::script
