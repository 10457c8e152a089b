#pragma once

#include "core/engine/hashlife/BaseCase.h"

namespace chromalife::hashlife {

/// The HashLife recursion. One pass covers any number of generations: on each level it asks either for the full
/// span or for one and the same shorter span, so a branch needs to remember only those two results.
class Jumper {
public:
    static constexpr Span longestJump = Span{1} << 60;

    /// `checkpoint` must make room in the store. It may collect garbage, with roots() among the roots, or throw.
    Jumper(Store& store, BaseCase& baseCase, Poll checkpoint);

    /// The smallest root that holds the cells of `root` after `span` generations. It may exceed the universe.
    /// Under a rule that alternates, a jump from an odd generation is marked `isOddStep` and has a span of 1.
    Root jump(Root root, Span span, bool isOddStep);

    /// The squares that the jump in progress still needs.
    std::vector<Id*> roots();
    /// Roughly how far that jump has come, from 0 to 1.
    double progress() const;
    /// How many results it has had to compute, since it did not remember them.
    std::uint64_t computedCount() const { return m_computedCount; }

private:
    static constexpr int topLevel = 65;

    /// Ids are held here and never on the stack, so that a collection can find and change them.
    struct Frame {
        Id square = emptyId;
        std::array<Id, 9> ninths{};
        Quad quarters{};
        int done = 0; ///< Of those thirteen.
    };

    Root padded(Root root);
    Root trimmed(Root root);
    Id advance(Id square, int level, Span span);
    Id compute(Id square, int level, Span span);
    Id computeBranch(int level, Span span);
    Id center(const Quad& quad, int level);

    Store& m_store;
    BaseCase& m_baseCase;
    int m_baseLevel;
    /// Added to a partial span, to tell an odd step's results from an even one's.
    Span m_parityMark = 0;
    std::uint64_t m_computedCount = 0;
    Poll m_checkpoint;
    int m_untilCheckpoint = 0;
    int m_lowestFrame = topLevel + 1;
    int m_highestFrame = 0;
    std::array<Frame, topLevel + 1> m_frames;
};

} // namespace chromalife::hashlife
