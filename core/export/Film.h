#pragma once

#include "core/export/Scene.h"
#include "core/render/Style.h"

namespace chromalife {

struct Frame {
    Board cells; ///< Those that show.
    Grid grid;
    StateColors states;
    std::vector<Board> earlier; ///< Its trail, the oldest first.
};

enum class Looping {
    Unknown,
    Seamless,
    ExceptColors, ///< The cells come back, but their colors or trails have not settled.
};

/// A scene that has been run through once, which settles its frames and the cells that they cover.
class Film {
public:
    using Visitor = std::function<bool(const Frame&)>;

    /// Keeps as many frames as fit in `memory`; if that is not all of them, play() computes them again. Fails with
    /// RegionOutsideBoard if the window misses the grid.
    static Result<Film> record(Scene scene, const Job& job = {}, Bytes memory = megabytes(256));

    Generation first() const { return m_scene.shown.generation; }
    Generation last() const { return m_last; }
    int frameCount() const { return *m_scene.frames; }
    Looping looping() const { return m_looping; }
    /// The window's box, or else the grid, or along an unbounded axis the live cells of all frames and `margin` more.
    Rect area(Coordinate margin = 0) const;
    /// See Scene.
    const Board& window() const { return m_scene.window; }
    /// Whether no cell shows in any frame.
    bool isBlank() const { return m_liveBounds.isEmpty(); }
    /// The first frames; there is at least one.
    std::span<const Frame> keptFrames() const { return m_kept; }

    /// Calls `visit` for each frame, until it returns false.
    Result<void> play(const Job& job, const Visitor& visit) const;
    /// Likewise from the last to the first. Beyond the kept frames, it holds about twice the square root of their
    /// number.
    Result<void> playBackward(const Job& job, const Visitor& visit) const;

private:
    explicit Film(Scene scene) : m_scene(std::move(scene)) {}

    /// Computes `count` frames. The `skipped` ones that come first after `from` only leave their trails.
    Result<void> compute(const World& from, int skipped, int count, const Job& job, const Visitor& visit) const;

    Scene m_scene;     ///< It shows the first frame's world, and gives the number of frames.
    int m_skipped = 0; ///< Whole loops, so that the first frame has the trail of the last.
    Generation m_last;
    Looping m_looping = Looping::Unknown;
    Rect m_liveBounds;
    std::vector<Grid> m_grids; ///< An edit may change the grid on the way.
    std::vector<Frame> m_kept;
};

} // namespace chromalife
