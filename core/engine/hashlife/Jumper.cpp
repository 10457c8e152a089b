#include "core/engine/hashlife/Jumper.h"

namespace chromalife::hashlife {
namespace {

/// Each of these adds at most 14 squares, and so does each frame that is already under way.
constexpr int squaresPerCheckpoint = 64;

} // namespace

Jumper::Jumper(Store& store, BaseCase& baseCase, Poll checkpoint)
    : m_store(store), m_baseCase(baseCase), m_baseLevel(baseCase.level()), m_checkpoint(std::move(checkpoint)) {
    static_assert(14 * (squaresPerCheckpoint + topLevel) + topLevel <= Store::headroom);
}

Root Jumper::jump(Root root, Span span, bool isOddStep) {
    // The result is the center half, and must hold the cells even if they spread at the speed of light.
    const int level = std::max(root.level, 65 - std::countl_zero(span - 1)) + 2;
    m_frames = {};
    m_parityMark = isOddStep ? 2 * longestJump : 0;
    m_lowestFrame = m_highestFrame = level;
    m_frames[level].square = root.id;
    m_checkpoint();
    root.id = m_frames[level].square;
    while (root.level < level) {
        root = padded(root);
    }
    m_untilCheckpoint = 1;
    return trimmed({advance(root.id, level, span), level - 1});
}

std::vector<Id*> Jumper::roots() {
    std::vector<Id*> ids;
    for (int level = m_lowestFrame; level <= m_highestFrame; ++level) {
        Frame& frame = m_frames[level];
        ids.push_back(&frame.square);
        for (Id& id : frame.ninths) {
            ids.push_back(&id);
        }
        for (Id& id : frame.quarters) {
            ids.push_back(&id);
        }
    }
    return ids;
}

double Jumper::progress() const {
    double fraction = 0;
    for (int level = m_lowestFrame + 1; level <= m_highestFrame; ++level) {
        fraction = (m_frames[level].done + fraction) / 13;
    }
    return fraction;
}

Root Jumper::padded(Root root) {
    const Quad inner = m_store.parts(root.id);
    Quad outer{};
    for (int index = 0; index < 4; ++index) {
        Quad quad{};
        quad[3 - index] = inner[index];
        outer[index] = m_store.join(quad);
    }
    return {m_store.join(outer), root.level + 1};
}

Root Jumper::trimmed(Root root) {
    const auto hasEmptyRim = [&](const Quad& quad) {
        Id rim = emptyId;
        for (int index = 0; index < 4; ++index) {
            const Quad& parts = m_store.parts(quad[index]);
            rim |= parts[index] | parts[index ^ 1] | parts[index ^ 2];
        }
        return rim == emptyId;
    };
    Quad quad = m_store.parts(root.id);
    for (; root.level > Root{}.level && hasEmptyRim(quad); --root.level) {
        quad = m_store.centerOf(quad);
    }
    return {m_store.join(quad), root.level};
}

inline Id Jumper::advance(Id square, int level, Span span) {
    Branch& branch = m_store.branch(square);
    const bool isFull = span == fullSpan(level);
    if (isFull ? branch.result == unknownId : branch.partialSpan != span + m_parityMark && square != emptyId) {
        return compute(square, level, span);
    }
    branch.wasReused = true;
    return isFull ? branch.result : branch.partial;
}

Id Jumper::compute(Id square, int level, Span span) {
    Frame& frame = m_frames[level];
    frame = {square};
    ++m_computedCount;
    if (--m_untilCheckpoint == 0) {
        m_untilCheckpoint = squaresPerCheckpoint;
        m_lowestFrame = level;
        m_checkpoint();
    }

    const Id result = level == m_baseLevel
                          ? m_baseCase.advance(m_store.parts(frame.square), static_cast<int>(span), m_parityMark != 0)
                          : computeBranch(level, span);

    Branch& branch = m_store.branch(frame.square);
    if (span == fullSpan(level)) {
        branch.result = result;
    } else {
        branch.partial = result;
        branch.partialSpan = (span + m_parityMark) & (~Span{0} >> 1);
    }
    return result;
}

Id Jumper::computeBranch(int level, Span span) {
    Frame& frame = m_frames[level];
    const Quad corners = m_store.parts(frame.square);
    const Quad a = m_store.parts(corners[0]);
    const Quad b = m_store.parts(corners[1]);
    const Quad c = m_store.parts(corners[2]);
    const Quad d = m_store.parts(corners[3]);
    const auto [top, left, middle, right, bottom] = m_store.joinAll<5>({{{a[1], b[0], a[3], b[2]},
                                                                         {a[2], a[3], c[0], c[1]},
                                                                         {a[3], b[2], c[1], d[0]},
                                                                         {b[2], b[3], d[0], d[1]},
                                                                         {c[1], d[0], c[3], d[2]}}});
    frame.ninths = {corners[0], top, corners[1], left, middle, right, corners[2], bottom, corners[3]};

    const Span firstSpan = std::min(span, fullSpan(level - 1));
    for (Id& ninth : frame.ninths) {
        ninth = advance(ninth, level - 1, firstSpan);
        ++frame.done;
    }

    const std::array<Id, 9>& n = frame.ninths;
    const std::array<Quad, 4> quads{
        {{n[0], n[1], n[3], n[4]}, {n[1], n[2], n[4], n[5]}, {n[3], n[4], n[6], n[7]}, {n[4], n[5], n[7], n[8]}}};
    if (span == firstSpan) {
        return m_store.join({center(quads[0], level - 1), center(quads[1], level - 1), center(quads[2], level - 1),
                             center(quads[3], level - 1)});
    }
    frame.quarters = m_store.joinAll(quads);
    for (Id& quarter : frame.quarters) {
        quarter = advance(quarter, level - 1, span - firstSpan);
        ++frame.done;
    }
    return m_store.join(frame.quarters);
}

Id Jumper::center(const Quad& quad, int level) {
    if (level > m_baseLevel) {
        return m_store.join(m_store.centerOf(quad));
    }
    return quad == Quad{} ? emptyId : m_baseCase.center(quad);
}

} // namespace chromalife::hashlife
