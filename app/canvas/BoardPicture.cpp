#include "app/canvas/BoardPicture.h"

#include "app/canvas/Editing.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/board/Combine.h"
#include "core/edit/Painting.h"
#include "core/edit/Shapes.h"
#include "core/edit/Wrapping.h"

namespace chromalife {
namespace {

constexpr std::array trailOpacities{0.0, 0.36, 0.26, 0.18, 0.12, 0.07};
constexpr Color highlightColor{255, 196, 0};
constexpr Color differenceColor{255, 64, 200};
constexpr Color warningColor{255, 80, 80};

} // namespace

void BoardPicture::setGhost(const Board& ghost) {
    // Outlines of all future trails would bury the cells.
    const Rule& rule = m_context.document.world().rule;
    m_ghost = rule.hasMarks() ? cellsAlive(ghost, rule) : ghost;
}

void BoardPicture::extendTrail() {
    const World& world = m_context.document.world();
    const Generation before = std::exchange(m_trailEnd, world.generation);
    if (!m_context.editor.options().showsTrails) {
        m_trail.clear();
    } else if (world.generation > before) {
        m_trail.push_front(world.board);
        m_trail.resize(std::min(m_trail.size(), trailOpacities.size()));
    } else if (world.generation < before || m_trail.empty() || m_trail.front() != world.board) {
        m_trail.assign(1, world.board);
    }
}

Style BoardPicture::style() const {
    const EditorOptions& options = m_context.editor.options();
    const BoardModel& model = m_context.document.model();
    return Style{options.look, options.showsGrid, 5 * m_context.viewpoint.pixelRatio()}.showing(model.world().rule,
                                                                                                model.displayed());
}

const QImage& BoardPicture::image() {
    Scene scene{layers(), m_context.viewpoint.camera(), style(), m_context.document.world().grid.area()};
    if (scene != m_drawn) {
        const QSize size{scene.camera.size.width, scene.camera.size.height};
        if (m_image.size() != size) {
            m_image = QImage{size, QImage::Format_RGB32};
        }
        m_image.setDevicePixelRatio(m_context.viewpoint.pixelRatio());
        m_renderer.draw(scene.layers, scene.camera, scene.style, scene.gridArea, pixelsOf(m_image));
        m_drawn = std::move(scene);
    }
    return m_image;
}

void BoardPicture::release() {
    m_renderer = {};
    m_drawn = {};
    m_image = {};
}

std::vector<Layer> BoardPicture::layers() const {
    std::vector<Layer> all;
    for (std::size_t age = m_trail.size(); age > 1; --age) {
        all.push_back({m_trail[age - 1], trailOpacities[age - 1]});
    }
    const int hairline = std::max(1, qRound(m_context.viewpoint.pixelRatio()));
    all.push_back({.cells = m_ghost, .opacity = 0.3, .frameWidth = hairline});
    const Board& displayed = m_context.document.model().displayed();
    if (m_proposal) {
        all.push_back({without(displayed, m_proposal->leaving)});
        all.push_back({within(displayed, m_proposal->leaving), 0.2});
        all.push_back({m_proposal->cells, 0.55});
        all.push_back({.cells = m_proposal->cells, .frameWidth = hairline});
    } else {
        all.push_back({displayed});
    }
    all.push_back({m_highlight, 1, highlightColor});
    const int thickLine = m_context.viewpoint.zoom() >= 12 ? 2 * hairline : hairline;
    all.push_back({.cells = m_differences, .opacity = 0.8, .tint = differenceColor, .frameWidth = thickLine});
    all.push_back({.cells = m_warning, .opacity = 0.8, .tint = warningColor, .frameWidth = thickLine});
    if (std::optional<Layer> pointer = pointerLayer()) {
        all.push_back(std::move(*pointer));
    }
    const Board selection = m_driver.preview().selection.value_or(m_context.document.selection().mask);
    all.push_back({selection, 0.14, style().accent(), {}, hairline});
    return all;
}

/// The stamp, or the cells that the brush would touch.
std::optional<Layer> BoardPicture::pointerLayer() const {
    const EditorState& editor = m_context.editor;
    const EditorOptions& options = editor.options();
    const Grid& grid = m_context.document.world().grid;
    if (editor.hasStamp()) {
        const auto tint = options.pasteMode == PasteMode::Erase ? std::optional{warningColor} : std::nullopt;
        const PlacedStamp placed = m_driver.placedStamp();
        const Board& cells = placed.stamp.cells;
        const Point offset = stampOffset(grid, cells, placed.cell);
        // An offset costs nothing, but cannot show cells that go across an edge.
        return grid.edges == Edges::Dead || grid.area().contains(cells.bounds().translated(offset)) ||
                       !canPreviewStamp(cells)
                   ? Layer{cells, 0.62, tint, offset}
                   : Layer{landedStamp(grid, cells, placed.cell), 0.62, tint};
    }
    const std::optional<Point> cell = m_driver.cell();
    if (!cell || m_driver.isInGesture() || !m_driver.tool().traits.testFlag(ToolTrait::UsesBrush)) {
        return std::nullopt;
    }
    const bool isBoxed = m_driver.tool().traits.testFlag(ToolTrait::UsesFilling);
    const Grid reached = gridReachedFrom(grid, *cell);
    const Board brush = wrapped(*lineShape(*cell, *cell, isBoxed ? 1 : options.brushSize), reached);
    const Color color = options.colorMode == ColorMode::OneColor ? options.color : Color::white();
    return Layer{wrapped(symmetric(brush, options.symmetry, m_context.viewpoint.pivot()), reached), 0.35,
                 style().ink(editor.rule().cell(editor.brush().state, color))};
}

} // namespace chromalife
