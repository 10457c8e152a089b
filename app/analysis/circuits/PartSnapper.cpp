#include "app/analysis/circuits/PartSnapper.h"

#include "app/analysis/circuits/CircuitText.h"
#include "app/canvas/BoardView.h"
#include "app/canvas/EditorState.h"
#include "app/workspace/Workspace.h"

namespace chromalife {
namespace {

constexpr Coordinate mappedRadius = 600;

} // namespace

PartSnapper::PartSnapper(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.editor(), &EditorState::stampChanged, this, &PartSnapper::examineStamp);
    connect(&workspace.editor(), &EditorState::optionsChanged, this, [this] {
        if (m_part) {
            announce();
        }
    });
    connect(
        &m_mapping, &BackgroundWork::busyChanged, this,
        [this](bool isBusy) {
            if (!isBusy && m_map) {
                updateMap();
            }
        },
        Qt::QueuedConnection);
    for (const BackgroundWork* work : {&m_measuring, &m_mapping}) {
        connect(work, &BackgroundWork::ranOutOfMemory, this, [this] {
            // Without a part, no move of the pointer starts the same work again.
            m_part.reset();
            m_map.reset();
            announce();
            Q_EMIT m_workspace.document().notice(tr("There is not enough memory to snap this part."));
        });
    }
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        m_overlay = new CircuitOverlay(tab.view(), m_workspace.editor(), scope);
        const auto follow = [this] {
            if (m_part) {
                updateMap();
                showMarks();
            }
        };
        connect(&tab.document(), &Document::stepApplied, scope, [this] { forgetMap(); });
        connect(&tab.document().model(), &BoardModel::generationChanged, scope, follow);
        connect(&tab.view().driver(), &ToolDriver::changed, scope, follow);
        forgetMap();
    });
}

void PartSnapper::examineStamp() {
    const Stamp& stamp = m_workspace.editor().heldStamp();
    if (followTurn(stamp.cells)) {
        announce();
        return;
    }
    m_stamp = stamp.cells;
    m_repeatTime.reset();
    m_measuring.cancel();
    if (std::exchange(m_part, std::nullopt)) {
        m_mapping.cancel();
        m_map.reset();
        announce();
    }
    if (m_stamp.isEmpty()) {
        return;
    }
    const World alone{stamp.cells, stamp.rule, {}, {}, stamp.generation};
    m_measuring.startInStages([this, alone](const Job& job, const BackgroundWork::Deliver& deliver) {
        if (const std::optional<Part> part = partOf(alone, job)) {
            deliver([this, part] { takePart(*part); });
            deliver([this, time = repeatTimeOf(*part, job)] {
                m_repeatTime = time;
                showMarks();
            });
        }
    });
}

bool PartSnapper::followTurn(const Board& stamp) {
    if (!m_part || stamp.population() != m_stamp.population()) {
        return false;
    }
    // The same cells may be no part in a tab with another rule.
    const Rule& rule = m_workspace.editor().rule();
    if ((rule.hasMarks() ? rule.base() : rule) != m_part->rule) {
        return false;
    }
    const auto ways = Orientation::all();
    const auto* way = std::ranges::find(ways, atOrigin(stamp),
                                        [this](Orientation turn) { return atOrigin(oriented(m_stamp, turn)); });
    if (way == ways.end()) {
        return false;
    }
    m_stamp = stamp;
    m_part = m_part->placed(*way, {});
    return true;
}

void PartSnapper::takePart(const Part& part) {
    constexpr std::size_t mostRemembered = 32;
    m_part = part;
    if (std::ranges::find(m_heldBefore, part.catalyst, &Part::catalyst) == m_heldBefore.end()) {
        m_heldBefore.insert(m_heldBefore.begin(), part);
        m_heldBefore.resize(std::min(m_heldBefore.size(), mostRemembered));
    }
    forgetMap();
}

void PartSnapper::forgetMap() {
    m_mapping.cancel();
    m_map.reset();
    if (m_part) {
        updateMap();
        announce();
    }
}

void PartSnapper::updateMap() {
    if (!m_part || m_mapping.isBusy()) {
        return;
    }
    const World& world = m_workspace.document().world();
    const Point center = m_workspace.current().view().driver().stampCell();
    const Rect around = Rect::spanning(center, center);
    if (m_map && m_map->generation == world.generation && around.grown(mappedRadius / 2).contains(m_mapCenter)) {
        return;
    }
    const Rect area = around.grown(mappedRadius).intersected(Rect::universe());
    m_mapping.start(
        [world, area, takesShips = m_part->input.isShip(), parts = m_heldBefore](const Job& job) {
            return takesShips
                       ? streamsIn(world, area, job)
                       : SignalMap{world.generation, longestTimeShift, {}, herschelSourcesIn(world, area, parts)};
        },
        [this, center, kind = m_part->input.kind](SignalMap map) {
            std::erase_if(map.herschels, [kind](const HerschelSource& source) { return source.herschel.kind != kind; });
            m_mapMarks = {};
            m_mapMarks.addStreams(map, true);
            for (const HerschelSource& source : map.herschels) {
                std::ranges::copy(source.herschel.cellsAt(source.herschel.time).places,
                                  std::back_inserter(m_mapMarks.outlined));
            }
            m_map = std::move(map);
            m_mapCenter = center;
            announce();
        });
}

const std::optional<Snap>& PartSnapper::snapFrom(Point cell) {
    constexpr double leastCells = 12;
    constexpr double leastPixels = 40;
    const World& world = m_workspace.document().world();
    const Query query{cell, world.generation,
                      std::max(leastCells, leastPixels / m_workspace.current().view().viewpoint().zoom())};
    if (std::exchange(m_query, query) != query) {
        const PasteMode mode = m_workspace.editor().options().pasteMode;
        const bool addsCells = mode == PasteMode::Or || mode == PasteMode::Copy;
        m_snap = m_part && m_map && addsCells ? snapped(*m_part, *m_map, world, cell, query.reach) : std::nullopt;
    }
    return m_snap;
}

void PartSnapper::announce() {
    m_query.reset();
    m_workspace.editor().setStampSnapper([self = QPointer{this}](Point cell) -> std::optional<PlacedStamp> {
        if (!self || !self->snapFrom(cell)) {
            return std::nullopt;
        }
        const Snap& snap = *self->m_snap;
        const Stamp& held = self->m_workspace.editor().heldStamp();
        return PlacedStamp{Stamp{snap.cells, {}, held.rule, held.generation}.centered(), snap.cells.bounds().center(),
                           snap.inTheWay};
    });
    showMarks();
}

void PartSnapper::showMarks() {
    if (!m_overlay) {
        return;
    }
    const ToolDriver& driver = m_workspace.current().view().driver();
    CircuitMarks marks;
    if (m_part && m_map && (!m_map->streams.empty() || !m_map->herschels.empty())) {
        marks = m_mapMarks;
        const std::optional<Snap>& snap = snapFrom(driver.stampCell());
        if (snap && !driver.modifiers().testFlag(Qt::AltModifier)) {
            marks.addOutputs(snap->part);
            marks.lines = CircuitText::ofPart(snap->part, m_repeatTime);
            marks.lines += m_part->input.isShip() ? tr("X takes the mirror image. Hold Alt to place it freely.")
                                                  : tr("Hold Alt to place it freely.");
            marks.warnings = CircuitText::warningsOf(*snap, m_repeatTime);
        } else if (m_part->input.kind == SignalKind::BHeptomino) {
            marks.lines += tr("This part snaps onto an outlined B-heptomino.");
        } else {
            marks.lines += m_part->input.isShip() ? tr("This part snaps onto the path of a spaceship that it takes in.")
                                                  : tr("This part snaps onto an outlined Herschel.");
        }
    }
    m_overlay->setMarks(std::move(marks));
}

} // namespace chromalife
