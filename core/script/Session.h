#pragma once

#include "core/engine/Engine.h"
#include "core/script/IdleWatch.h"
#include "core/script/Layers.h"
#include "core/script/Permissions.h"
#include "core/script/ScriptError.h"

#include <atomic>

namespace chromalife::script {

/// What a script has chosen that no document holds. It lasts from one line of a console to the next.
struct Choices {
    Color brush; ///< Black if none was chosen.
    bool updatesAlways = false;
    bool hasChosenRule = false;
    bool hasChosenMutation = false;
    // Of the layer that was current.
    std::string_view algorithm;
    std::map<int, Color> stateColors;
    StepSize step;
};

/// What one run of a script works on.
class Session {
public:
    Session(const ScriptState& start, Host& around, Permissions& allowed, MemoryMeter& meter, Choices& kept,
            std::stop_source stopper);

    Layer& layer() { return layers.current(); }
    LayerDocument& document() { return *layers.current().document; }
    ScriptState state();
    /// Adds the current layer's settings to `choices`.
    void noteChoices();
    /// Hands the state to the window, if there is one.
    void display();

    /// For long loops. They go on for the grace period after a stop, and so leave nothing half done.
    void abortIfOverdue() const {
        if (job.isCanceled() && std::chrono::steady_clock::now() > deadline.load()) {
            throw Abort{};
        }
    }

    /// The current layer's, with any move that the user has made.
    const View& view();
    void setView(const View& moved);
    PixelSize viewSize();

    /// `world` at `target`, or as far as it came before the script was stopped.
    World advanced(const World& world, Generation target);
    /// Runs the current layer, through any edits on its timeline.
    void runTo(Generation target);
    void dropEngine();
    /// An empty board with the current rule and grid.
    World emptyWorld();

    /// For a rule that the script names, or a file in `beside`.
    TableFinder tables(const Permissions::Path& beside = {});
    /// Throws for an error.
    template <typename Value>
    Value valueOf(Result<Value> result, const std::string& fileName = {}) {
        if (!result) {
            raise(result.error(), fileName);
        }
        if constexpr (!std::is_void_v<Value>) {
            return std::move(*result);
        }
    }
    [[noreturn]] void raise(const Error& error, const std::string& fileName = {});

    Host& host;
    Permissions& permissions;
    MemoryMeter& memory;
    Choices& choices;
    std::stop_source stop;
    Job job;
    /// Set by a stop, from any thread.
    std::atomic<std::chrono::steady_clock::time_point> deadline = std::chrono::steady_clock::time_point::max();
    Layers layers;
    Settings settings;

    Random random;
    PixelSize sizeWithoutWindow{800, 600};
    bool hasUndisplayedChanges = false;
    std::string closingMessage;
    std::string caughtError; ///< Handed to g.continue().
    IdleWatch idle;

private:
    std::unique_ptr<Engine> m_engine;
    Bytes m_engineBudget = 0;
};

} // namespace chromalife::script
