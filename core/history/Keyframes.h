#pragma once

#include "core/history/Timeline.h"

#include <map>

namespace chromalife {

/// Boards along the way, to shorten replays. They are filed under the edit that they follow from, so they stay true
/// through any edit, undo and redo, and go when nothing holds that edit any more.
class Keyframes {
public:
    static constexpr std::size_t mostFrames = 20'000;

    void add(const EditPtr& edit, const World& world);
    /// The timeline's latest world at or before `generation` that takes no replay; at worst its start.
    World latest(const Timeline& timeline, Generation generation) const;

    /// Drops frames until the rest fit: first those of other timelines, then those that leave the smallest gaps, and
    /// less readily near `focus`.
    void thin(Bytes limit, const Timeline& timeline, Generation focus);

    Bytes bytes() const { return m_bytes; }
    std::size_t count() const { return m_count; }

private:
    struct Frame {
        Board board;
        Bytes bytes = 0; ///< What it does not share with the frame before it.
    };
    using Frames = std::map<Generation, Frame>;

    struct Candidate {
        const Edit* edit;
        Frames* frames;
        Frames::iterator frame;
        double worth = 0;
    };

    void measure(const Edit& edit, Frames& frames, Frames::iterator frame);
    void dropOrphans();
    std::vector<Candidate> candidates(const Timeline& timeline, Generation focus);
    static void offer(std::vector<Candidate> run, double weight, Generation focus, std::vector<Candidate>& offered);
    void drop(const Candidate& candidate);

    std::map<std::weak_ptr<const Edit>, Frames, std::owner_less<>> m_frames;
    Bytes m_bytes = 0;
    std::size_t m_count = 0;
};

} // namespace chromalife
