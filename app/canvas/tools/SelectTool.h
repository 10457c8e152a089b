#pragma once

#include "app/canvas/tools/Tool.h"
#include "core/edit/Canvas.h"

namespace chromalife {

/// A tool that marks a region, to select it, add it or take it away. A drag from inside the selection moves that.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    SelectTool(const ToolContext& context, const ToolInput& input);

    void moveTo(const ToolInput& input) final;
    void finish() final;
    ToolPreview preview() const override;

protected:
    /// Follows the pointer while no selection is being moved.
    virtual void extendTo(Point /*cell*/) {}
    /// Nothing if it was canceled or cannot be had, once the user has been told why.
    virtual std::optional<Board> region() = 0;

    /// Whether the pointer has left the cell of the press.
    bool hasMoved() const { return m_hasMoved; }
    bool isMovingCells() const { return m_grabbed.has_value(); }
    /// Whether the gesture is to replace the selection.
    bool isPlain() const { return !adds() && !subtracts(); }
    /// Selects `mask`, and lets the rest of the gesture move it.
    void grab(const Board& mask);
    /// The selection that this region gives.
    Board combined(const Board& marked) const;

private:
    bool adds() const { return press().modifiers.testFlag(Qt::ShiftModifier); }
    bool copies() const { return press().modifiers.testFlag(Qt::ControlModifier); }
    bool subtracts() const { return copies() || press().button == Qt::RightButton; }
    QString moveName() const { return copies() ? tr("Move a Copy") : tr("Move"); }
    Board combined(const Canvas& before, const Board& marked) const;

    std::optional<Canvas> m_grabbed;
    Canvas m_moved;
    Point m_offset;
    bool m_hasMoved = false;
    bool m_isLifted = false;
};

} // namespace chromalife
