#pragma once

#include "core/engine/transitions/StateKernel.h"
#include "core/engine/transitions/SumPlan.h"
#include "core/engine/transitions/Transition.h"

namespace chromalife::states {

/// The weight of the neighbor at `offset` of a cell whose neighborhood may be upside down; 0 beyond its reach.
std::function<int(Point)> weightsOf(const RangeRule& rule, bool isFlipped);

/// Larger than Life.
class RangeTransition final : public Transition {
public:
    explicit RangeTransition(const Rule& rule);

    void step(const Patch& patch) override;
    std::unique_ptr<Transition> copy() const override { return std::make_unique<RangeTransition>(*this); }

private:
    struct Conditions {
        std::vector<SumStep::Interval> birth;
        std::vector<SumStep::Interval> survival;
    };

    /// A plan, and its offsets as indices for the stride that was last used.
    struct Neighbors {
        void setStride(const Patch& patch);

        SumPlan plan;
        std::ptrdiff_t stride = 0;
        std::vector<std::ptrdiff_t> accumulations;
        std::vector<std::ptrdiff_t> added;
        std::vector<std::ptrdiff_t> subtracted;
        std::vector<SumStep::Term> scaled;
    };

    void stepAllWith(Neighbors& neighbors, const Patch& patch);

    Rule m_rule;
    int m_range;
    int m_bytesPerSum = 4;
    std::array<Conditions, 2> m_conditions; ///< In even generations, and in odd ones.
    std::vector<Neighbors> m_neighbors;     ///< Upright and, for triangles, upside down.
    std::vector<std::byte> m_sums;
    std::vector<State> m_nextIfFlipped;
};

} // namespace chromalife::states
