#pragma once

#include "app/canvas/tools/Tool.h"
#include "core/base/FreshSeed.h"
#include "core/edit/Coloring.h"
#include "core/edit/Painting.h"
#include "core/edit/Wrapping.h"

namespace chromalife {

/// A tool that lays cells down in the current state, colors and symmetry, or erases them with the right button.
class PaintTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    using Tool::Tool;

    void finish() override;

protected:
    /// Runs as by Document::computed. No shape means one that was too large.
    using ShapeMaker = std::function<std::optional<Board>()>;

    /// The name of the undo step.
    virtual QString name() const = 0;
    virtual PaintEffect leftButtonEffect() const { return PaintEffect::Paint; }

    /// Adds to what the gesture has painted so far.
    void paintMore(const ShapeMaker& shape, const HueRamp& ramp);
    /// Replaces what the gesture has painted so far.
    void paintAnew(const ShapeMaker& shape, const HueRamp& ramp);

private:
    PaintEffect effect() const { return press().button == Qt::RightButton ? PaintEffect::Erase : leftButtonEffect(); }
    bool usesColors() const;

    Board m_draft = document().world().board;
    Grid m_grid = gridReachedFrom(document().world().grid, press().cell);
    Seed m_seed = freshSeed();
};

/// Paints wherever the pointer goes, however fast.
class StrokeTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    void moveTo(const ToolInput& input) override;

private:
    std::optional<Point> m_last;
    Coordinate m_length = 0;
    int m_hue = static_cast<int>(Random{freshSeed()}.below(hueCount));
};

/// Paints one shape between the press and the pointer.
class ShapeTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    void moveTo(const ToolInput& input) override;
    ToolPreview preview() const override;

protected:
    /// It may be called on another thread.
    virtual std::optional<Board> shape(Point from, Point to) const = 0;
    /// Where Shift puts the end.
    virtual Point constrained(Point from, Point to) const;
    /// Empty when shapes are filled.
    std::optional<int> thickness() const;

private:
    std::optional<Point> m_end;
};

} // namespace chromalife
