#include "core/script/LayerDocument.h"

#include <utility>

namespace chromalife::script {
namespace {

constexpr int mostRecordedEdits = 200;
constexpr Bytes mostRecordedBytes = megabytes(16);

} // namespace

LayerDocument::LayerDocument(ProjectState content, MemoryMeter& memory)
    : selection(content.selection.mask.bounds()), labels(content.project.labels()),
      description(content.project.description()), m_memory(&memory), m_first(std::move(content)),
      m_project(m_first.project), m_projectAtStart(m_project), m_world(m_first.shown), m_cells(m_world.board) {}

const World& LayerDocument::world() {
    m_world.board = m_cells.board();
    return m_world;
}

void LayerDocument::setCell(Point place, Cell cell) {
    if (m_cells.at(place) == cell) {
        return;
    }
    beginEdit();
    if (m_cells.needsDraft(place)) {
        if (m_cells.changedTiles() >= CellBuffer::mostChangedTiles) {
            world();
        }
        m_memory->addToBoards(CellBuffer::bytesPerTile);
    }
    m_cells.set(place, cell);
}

void LayerDocument::edit(World edited) {
    m_memory->addToBoards(edited.board.bytesBeyond(board()));
    beginEdit();
    setWorld(std::move(edited));
    selection = selection.intersected(grid().area());
}

void LayerDocument::setWorld(World next) {
    m_world = std::move(next);
    m_cells.replace(m_world.board);
}

void LayerDocument::beginEdit() {
    if (m_isEditing) {
        return;
    }
    const bool hasRoom = m_recordedEdits < mostRecordedEdits && m_recordedBytes < mostRecordedBytes;
    if (m_edited && !hasRoom && m_edited->generation != firstGeneration()) {
        m_edited.reset();
        m_before.reset();
    } else {
        recordEdit();
        m_before = m_world;
    }
    m_isEditing = true;
}

void LayerDocument::endEdit() {
    if (std::exchange(m_isEditing, false) && m_before != world()) {
        m_edited = world();
    }
}

Project LayerDocument::withEditApplied(const World& edited) const {
    const bool isWhole = !m_before || edited.generation == firstGeneration();
    return m_project.withEdit(edited.generation,
                              isWhole ? Change::toWorld(edited) : Change::between(*m_before, edited));
}

void LayerDocument::recordEdit() {
    if (!m_edited) {
        return;
    }
    const Project changed = withEditApplied(*m_edited);
    if (m_edited->generation == firstGeneration()) {
        m_projectAtStart = changed;
    } else {
        const Change& change = changed.timeline().lastEdit()->change;
        const Bytes more = sizeof(Edit) + changed.timeline().edits().size_bytes() + change.drawn.bytesBeyond() +
                           change.erased.bytesBeyond();
        m_memory->addToBoards(more);
        m_recordedBytes += more;
        ++m_recordedEdits;
    }
    m_project = changed;
    m_edited.reset();
    m_before.reset();
}

std::span<const EditPtr> LayerDocument::editsAhead(Generation limit) {
    const std::optional<Generation> next = m_project.timeline().nextEditAfter(generation());
    if (!next || *next > limit) {
        return {};
    }
    // An edit starts a new future.
    const bool isEdited = m_edited || (m_isEditing && m_before != world());
    return isEdited ? std::span<const EditPtr>{} : m_project.timeline().editsAt(*next);
}

const Timeline& LayerDocument::timeline() {
    endEdit();
    recordEdit();
    return m_project.timeline();
}

void LayerDocument::moveCursor(World reached) {
    m_memory->addToBoards(reached.board.bytesBeyond(board()));
    endEdit();
    setWorld(std::move(reached));
}

void LayerDocument::dropEditsAfterStart() {
    if (m_edited && m_edited->generation == firstGeneration()) {
        recordEdit();
    }
    m_project = m_projectAtStart;
    m_isEditing = false;
    m_edited.reset();
    m_before.reset();
    m_recordedEdits = 0;
    m_recordedBytes = 0;
}

void LayerDocument::rewind() {
    if (generation() != firstGeneration()) {
        dropEditsAfterStart();
        setWorld(m_project.timeline().start());
        selection = selection.intersected(grid().area());
    }
}

void LayerDocument::renumber(Generation number) {
    if (number == generation()) {
        return;
    }
    const bool keepsStart = generation() > firstGeneration() && number > firstGeneration();
    world();
    dropEditsAfterStart();
    m_world.generation = number;
    if (keepsStart) {
        m_isEditing = true;
        return;
    }
    const Branch& old = m_project.branch();
    if (old.timeline.edits().size() == 1 && old.bookmarks.empty()) {
        m_project = m_project.withTimeline(Timeline{m_world});
    } else {
        const BranchNumber added{static_cast<int>(m_project.branches().back().number) + 1};
        m_project = m_project.withBranch({added, {}, Timeline{m_world}, {}}).switchedTo(added);
    }
    m_projectAtStart = m_project;
}

ProjectState LayerDocument::content() {
    Project project = m_project;
    if (m_edited) {
        project = withEditApplied(*m_edited);
    } else if (m_isEditing && m_before != world()) {
        project = withEditApplied(world());
    }
    if (labels != project.labels()) {
        project = project.withLabels(labels);
    }
    if (description != project.description()) {
        project = project.withDescription(description);
    }
    Selection selected = m_first.selection;
    if (selection != selected.mask.bounds()) {
        selected = {Board::filled(selection), std::nullopt};
    } else if (selected.floating && (world() != m_first.shown || labels != m_first.project.labels())) {
        selected = selected.landed();
    }
    return {std::move(project), world(), std::move(selected)};
}

Bytes LayerDocument::bytes() const {
    const Board& cells = m_cells.unchangedBoard();
    const Board& start = m_project.timeline().edits().front()->change.drawn;
    Bytes total = sizeof(LayerDocument) + m_recordedBytes + m_cells.changedTiles() * CellBuffer::bytesPerTile +
                  cells.bytesBeyond(m_first.shown.board);
    if (start.root() != m_first.project.timeline().start().board.root()) {
        total += start.bytesBeyond(cells);
    }
    if (m_edited) {
        total += m_edited->board.bytesBeyond(cells);
    }
    if (m_before && m_before->board.root() != m_first.shown.board.root()) {
        total += m_before->board.bytesBeyond(m_edited ? m_edited->board : cells);
    }
    for (const Label& label : labels) {
        total += sizeof(Label) + label.text.size();
    }
    return total;
}

} // namespace chromalife::script
