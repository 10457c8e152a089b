#pragma once

#include <QImage>

#include "app/canvas/ToolDriver.h"
#include "core/render/Renderer.h"

#include <deque>

namespace chromalife {

/// A change that is offered, and not yet made.
struct Proposal {
    Board cells;   ///< Drawn as a ghost over the board.
    Board leaving; ///< Cells of the board, which are drawn faint.
};

/// The image that a view shows: the board, with the translucent cells under and over it.
class BoardPicture {
public:
    BoardPicture(const ToolContext& context, const ToolDriver& driver) : m_context(context), m_driver(driver) {}

    void setGhost(const Board& ghost);
    void setHighlight(Board highlight) { m_highlight = std::move(highlight); }
    void setDifferences(Board places) { m_differences = std::move(places); }
    void setWarning(Board cells) { m_warning = std::move(cells); }
    void setProposal(std::optional<Proposal> proposal) { m_proposal = std::move(proposal); }
    bool hasProposal() const { return m_proposal.has_value(); }
    /// Call it after each change of the model or the options.
    void extendTrail();

    Style style() const;
    /// Draws it again only if something has changed.
    const QImage& image();
    /// Frees the memory of a picture that nobody sees.
    void release();

private:
    struct Scene {
        std::vector<Layer> layers;
        Camera camera;
        Style style;
        Rect gridArea;

        bool operator==(const Scene&) const = default;
    };

    std::vector<Layer> layers() const;
    std::optional<Layer> pointerLayer() const;

    ToolContext m_context;
    const ToolDriver& m_driver;
    Board m_ghost;
    Board m_highlight;
    Board m_differences;
    Board m_warning;
    std::optional<Proposal> m_proposal;
    std::deque<Board> m_trail; ///< The board that is shown, and then earlier ones.
    Generation m_trailEnd;
    Renderer m_renderer;
    Scene m_drawn;
    QImage m_image;
};

} // namespace chromalife
