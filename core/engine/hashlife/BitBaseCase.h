#pragma once

#include "core/engine/hashlife/BaseCase.h"
#include "core/engine/hashlife/Block.h"
#include "core/engine/hashlife/BlockKernel.h"

namespace chromalife::hashlife {

/// For the Life-like rules: leaves of 32 by 32 cells at one bit each.
class BitBaseCase final : public BaseCase {
public:
    BitBaseCase(Store& store, const Rule& rule);

    int level() const override { return Block::level; }
    void advance(const Quad& leaves, int generations, bool isOddStep, LeafDraft& result) override;
    Id center(const Quad& leaves) override;
    Quad quadrantsOf(const Tile& tile) override;
    Tile tileOf(const Quad& quadrants) override;

private:
    struct Step {
        explicit Step(const Rule& rule) : circuit(rule), kernel(blockKernel(circuit.inputs)) {}

        void run(Block& block, int generations) const { kernel(block.cells(), generations, circuit); }

        tiles::RuleCircuit circuit;
        BlockKernel kernel;
    };

    void advanceInColor(int generations);

    Store& m_store;
    Step m_step;
    std::optional<Step> m_oddStep; ///< Under a rule that alternates.
    Block m_block;
    LeafDraft m_draft;
};

} // namespace chromalife::hashlife
