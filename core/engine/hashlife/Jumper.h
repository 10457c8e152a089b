#pragma once

#include "core/engine/hashlife/BaseCase.h"
#include "core/engine/hashlife/ShortList.h"
#include "core/engine/hashlife/Tasks.h"

namespace chromalife::hashlife {

/// The HashLife algorithm. One pass covers any number of generations: on each level it asks either for the full
/// span or for one and the same shorter span, so a branch needs to remember only those two results.
///
/// As a recursion it would wait for one cache miss after another. So each result that is missing becomes a Task, and a
/// round takes many tasks that do not depend on each other one stage further, with all their look-ups at once.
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
    double progress() const { return m_tasks.progress(); }
    /// How many results it has had to compute, since it did not remember them.
    std::uint64_t computedCount() const { return m_computedCount; }

private:
    /// In one round, for each stage.
    static constexpr std::size_t mostTasks = 32;
    static constexpr std::size_t mostBaseCases = 16;
    static constexpr std::size_t mostJoins = (5 + 4) * mostTasks;

    /// A square whose result is wanted.
    struct Request {
        Id square;
        Place place;
    };

    /// The same for a square of which only the parts are known.
    struct JoinRequest {
        Join join;
        Place place = 0;
    };

    struct Finishing {
        Join join;
        TaskIndex task = 0;
    };

    Root padded(Root root);
    Root trimmed(Root root);
    Id advance(Root root);
    void abandonTasks();

    Span partialSpan(int level) const { return m_span & (fullSpan(level) - 1); }
    Id center(const Quad& quad, int level);

    void runRound();
    void startTasks();
    void request(PackedQuad quad, Place place);
    void requestCorner(Id square, Place place);
    void requestNinths(TaskIndex index);
    void requestQuarters(TaskIndex index);
    void requestPartial(TaskIndex index, std::span<const Id> squares);
    void advanceBaseCases();
    void finishTasks();
    void finish(TaskIndex index, Id result);
    void answerRequests();
    TaskIndex addTask(Request request, bool isPartial);
    void answer(Request request);
    void answerPartial(Request request);

    Store& m_store;
    BaseCase& m_baseCase;
    int m_baseLevel;
    Poll m_checkpoint;
    std::uint64_t m_computedCount = 0;

    Span m_span = 0;
    /// Added to a partial span, to tell an odd step's results from an even one's.
    Span m_parityMark = 0;
    /// Between rounds, ids are held only here, so that a collection can find and change them.
    Tasks m_tasks;

    // The round under way.
    ShortList<TaskIndex, mostBaseCases> m_baseCases;
    ShortList<TaskIndex, mostTasks> m_starting;
    ShortList<TaskIndex, 2 * mostTasks> m_requesting;
    ShortList<Finishing, mostTasks> m_finishing;
    ShortList<JoinRequest, mostJoins> m_joins;
    ShortList<Request, 4 * mostTasks> m_corners;
    ShortList<Request, 13 * mostTasks> m_partials;
    std::array<LeafDraft, mostBaseCases> m_leaves;
};

} // namespace chromalife::hashlife
