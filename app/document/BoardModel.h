#pragma once

#include <QObject>

#include "core/rules/World.h"

#include <optional>

namespace chromalife {

/// The world at the cursor: the one place where the current board changes.
class BoardModel : public QObject {
    Q_OBJECT

public:
    explicit BoardModel(World world) : m_world(std::move(world)) {}

    const World& world() const { return m_world; }
    /// What to draw: the draft of a gesture in progress, or else the world's board.
    const Board& displayed() const { return m_draft ? *m_draft : m_world.board; }

    /// Drops any draft.
    void setWorld(World world);
    void setDraft(std::optional<Board> draft);

Q_SIGNALS:
    void cellsChanged();
    void generationChanged();
    /// The rule, the grid or the mutation.
    void rulesChanged();
    /// After any of the above.
    void changed();

private:
    World m_world;
    std::optional<Board> m_draft;
};

} // namespace chromalife
