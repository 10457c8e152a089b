#pragma once

#include "core/formats/Formats.h"
#include "core/project/ProjectState.h"
#include "core/render/Camera.h"

#include <map>

// The values that a script starts from and leaves behind. It works on copies, so it can run on any thread.
namespace chromalife::script {

/// Stays with a layer while it moves. A layer gets a new one when its document must not be replaced.
enum class LayerId : std::uint64_t {};

/// What a file held when it was opened.
struct OpenedPattern {
    ProjectState state;
    std::optional<Format> format; ///< Empty for a project.
    /// Empty if saving must not go to that file, as with a picture, an archive or a temporary file.
    std::string savePath;
};

/// The length of a step, as Golly states it.
struct StepSize {
    static constexpr Steps largestBase = 2'000'000'000;

    Steps base = 10;
    int exponent = 0; ///< A negative one is a step of 1.

    static StepSize of(Steps generations);
    Steps generations() const;
    /// With the exponent reduced until a step ends within the last generation.
    [[nodiscard]] StepSize possible() const;

    bool operator==(const StepSize&) const = default;
};

/// All of a layer but its cells.
struct LayerInfo {
    LayerId id{};
    std::string name = "untitled";
    std::string path;
    View view{{0, 0.5}, {0, 0.5}};
    bool hasViewMoved = false; ///< By the script, since it was last displayed.
    StepSize step;
    /// Whether its document holds nothing that the user made, so that g.new() may replace it.
    bool isReplaceable = false;
    std::shared_ptr<const OpenedPattern> opened; ///< Set by g.open().
};

struct LayerState {
    LayerInfo info;
    ProjectState content;
};

/// What scripts have set. Most of it has no effect here, and is kept so that they can read it back.
struct Settings {
    std::map<std::string, std::int64_t, std::less<>> options;
    std::map<std::string, Color, std::less<>> colors;
    std::map<std::string, std::string, std::less<>> folders;
    std::string cursor = "Draw";
};

struct ScriptState {
    std::vector<LayerState> layers; ///< Never empty.
    std::size_t current = 0;
    Settings settings;
    /// The layers from the start that g.dellayer() took away, unlike those that g.new() or g.open() left behind.
    std::vector<LayerId> deleted;

    static ScriptState of(ProjectState content) { return {{{{}, std::move(content)}}}; }
    const ProjectState& currentContent() const { return layers[current].content; }
};

} // namespace chromalife::script
