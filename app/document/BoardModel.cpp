#include "app/document/BoardModel.h"

#include <utility>

namespace chromalife {

void BoardModel::setWorld(World world) {
    const Board cellsBefore = displayed();
    const World before = std::exchange(m_world, std::move(world));
    m_draft.reset();
    if (before.rule != m_world.rule || before.grid != m_world.grid || before.mutation != m_world.mutation) {
        Q_EMIT rulesChanged();
    }
    if (before.generation != m_world.generation) {
        Q_EMIT generationChanged();
    }
    if (cellsBefore.root() != m_world.board.root()) {
        Q_EMIT cellsChanged();
    }
    Q_EMIT changed();
}

void BoardModel::setDraft(std::optional<Board> draft) {
    if (!draft && !m_draft) {
        return;
    }
    m_draft = std::move(draft);
    Q_EMIT cellsChanged();
    Q_EMIT changed();
}

} // namespace chromalife
