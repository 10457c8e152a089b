#pragma once

#include "core/engine/transitions/Transition.h"
#include "core/rules/RuleTable.h"

namespace chromalife::states {

/// Rule tables whose trees have entries for no change, a cell at a time.
class LargeTreeTransition final : public Transition {
public:
    explicit LargeTreeTransition(std::shared_ptr<const RuleTable> table) : m_table(std::move(table)) {}

    void step(const Patch& patch) override {
        const RuleTree& tree = m_table->tree();
        for (int y = 0; y < patch.height; ++y) {
            for (int x = 0; x < patch.width; ++x) {
                StateBlock block{};
                for (const Point offset : blockOffsets) {
                    block[blockIndex(offset)] = stateNumbered(patch.cells[patch.indexOf(Point{x, y} + offset)]);
                }
                patch.next[patch.indexOf({x, y})] = static_cast<State>(tree.next(block));
            }
        }
    }

    std::unique_ptr<Transition> copy() const override { return std::make_unique<LargeTreeTransition>(*this); }

private:
    std::shared_ptr<const RuleTable> m_table;
};

} // namespace chromalife::states
