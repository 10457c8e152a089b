#pragma once

#include "core/project/ProjectState.h"
#include "core/script/CellBuffer.h"
#include "core/script/MemoryMeter.h"

namespace chromalife::script {

/// A document as a script works on it. Runs move its cursor, and changes become edits on its timeline.
///
/// The latest edit reaches the project only when that is needed. Past a limit it takes the place of the one before, so
/// that a script which changes each of a million generations leaves a short timeline.
class LayerDocument {
public:
    LayerDocument(ProjectState content, MemoryMeter& memory);

    const Rule& rule() const { return m_world.rule; }
    const Grid& grid() const { return m_world.grid; }
    const Mutation& mutation() const { return m_world.mutation; }
    Generation generation() const { return m_world.generation; }
    Generation firstGeneration() const { return m_project.timeline().firstGeneration(); }
    const World& world();
    const Board& board() { return world().board; }

    Cell cellAt(Point place) { return m_cells.at(place); }
    /// The cell must suit the rule, and the place the grid.
    void setCell(Point place, Cell cell);
    /// At the same generation.
    void edit(World edited);
    void setBoard(Board cells) { edit(world().withBoard(std::move(cells))); }

    /// Those of the next generation that has any, up to `limit`.
    std::span<const EditPtr> editsAhead(Generation limit);
    /// With all edits so far.
    const Timeline& timeline();
    /// `reached` is on the timeline.
    void moveCursor(World reached);
    /// Back to the start. The script's edits after that are dropped.
    void rewind();
    /// Gives the board another generation number.
    void renumber(Generation number);

    ProjectState content();
    /// Beyond what the document had to begin with.
    Bytes bytes() const;
    /// For a document that the script has made itself.
    void countAllBytes() { m_first = {}; }

    Rect selection;
    Labels labels;
    Description description;

private:
    void beginEdit();
    void endEdit();
    void recordEdit();
    void dropEditsAfterStart();
    void setWorld(World next);
    Project withEditApplied(const World& edited) const;

    MemoryMeter* m_memory;
    ProjectState m_first;
    Project m_project;
    Project m_projectAtStart; ///< Without the script's edits after the first generation.
    World m_world;            ///< Its board lags behind m_cells.
    CellBuffer m_cells;

    // The latest edit, which is not in m_project.
    bool m_isEditing = false;      ///< It is at the cursor.
    std::optional<World> m_edited; ///< What it left, once the cursor has moved on.
    std::optional<World> m_before; ///< Empty if it replaces the whole world.

    int m_recordedEdits = 0;
    Bytes m_recordedBytes = 0;
};

} // namespace chromalife::script
