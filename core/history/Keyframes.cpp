#include "core/history/Keyframes.h"

#include <algorithm>
#include <cmath>

namespace chromalife {
namespace {

constexpr Bytes bytesOfAnEntry = 96;

} // namespace

void Keyframes::add(const EditPtr& edit, const World& world) {
    if (world.generation == edit->generation && edit->change.replacesBoard) {
        return;
    }
    Frames& frames = m_frames[edit];
    const auto [frame, isNew] = frames.try_emplace(world.generation, Frame{world.board});
    if (isNew) {
        ++m_count;
        measure(*edit, frames, frame);
    }
}

World Keyframes::latest(const Timeline& timeline, Generation generation) const {
    const std::span<const EditPtr> edits = timeline.edits();
    const auto latestFrom = [this](const EditPtr& edit, Generation limit) {
        if (const auto found = m_frames.find(edit); found != m_frames.end()) {
            if (const auto after = found->second.upper_bound(limit); after != found->second.begin()) {
                World world = edit->withBoard(std::prev(after)->second.board);
                world.generation = std::prev(after)->first;
                return std::optional{world};
            }
        }
        return edit->knownWorld();
    };
    std::size_t index = timeline.indexAt(generation);
    std::optional<World> world = latestFrom(edits[index], generation);
    for (; !world; --index) {
        world = latestFrom(edits[index - 1], edits[index]->generation);
    }
    // A frame from another timeline may show a generation as it was before this one's edits there.
    for (++index; index < edits.size() && edits[index]->generation == world->generation; ++index) {
        world = edits[index]->change.appliedTo(*world);
    }
    return *world;
}

void Keyframes::thin(Bytes limit, const Timeline& timeline, Generation focus) {
    if (m_bytes <= limit && m_count <= mostFrames) {
        return;
    }
    // Keeps the edits alive while candidates point to them, as another thread may let go of one.
    std::vector<EditPtr> held;
    held.reserve(m_frames.size());
    for (const auto& [edit, frames] : m_frames) {
        held.push_back(edit.lock());
    }
    dropOrphans();
    // Some room is made, so that the ranking is not repeated for every new frame.
    const auto isOver = [&] { return m_bytes > limit - limit / 16 || m_count > mostFrames - mostFrames / 16; };
    while (isOver()) {
        std::vector<Candidate> ranked = candidates(timeline, focus);
        std::ranges::sort(ranked, {}, &Candidate::worth);
        ranked.resize(ranked.size() / 4 + 1);
        for (auto next = ranked.begin(); next != ranked.end() && isOver(); ++next) {
            drop(*next);
        }
    }
}

void Keyframes::measure(const Edit& edit, Frames& frames, Frames::iterator frame) {
    const Board& before = frame == frames.begin() ? edit.change.drawn : std::prev(frame)->second.board;
    m_bytes -= frame->second.bytes;
    frame->second.bytes = bytesOfAnEntry + frame->second.board.bytesBeyond(before);
    m_bytes += frame->second.bytes;
}

void Keyframes::dropOrphans() {
    std::erase_if(m_frames, [this](const auto& entry) {
        if (!entry.first.expired()) {
            return entry.second.empty();
        }
        for (const auto& [generation, frame] : entry.second) {
            m_bytes -= frame.bytes;
            --m_count;
        }
        return true;
    });
}

std::vector<Keyframes::Candidate> Keyframes::candidates(const Timeline& timeline, Generation focus) {
    std::vector<Candidate> offered;
    std::vector<Candidate> onTimeline;
    for (auto& [weakEdit, frames] : m_frames) {
        const EditPtr edit = weakEdit.lock();
        std::vector<Candidate> elsewhere;
        for (auto frame = frames.begin(); frame != frames.end(); ++frame) {
            (timeline.editAt(frame->first) == edit ? onTimeline : elsewhere).push_back({edit.get(), &frames, frame});
        }
        offer(std::move(elsewhere), 1e-3, focus, offered);
    }
    // A replay runs through edits, so the gaps do too.
    std::ranges::sort(onTimeline, {}, [](const Candidate& candidate) { return candidate.frame->first; });
    offer(std::move(onTimeline), 1, focus, offered);
    return offered;
}

void Keyframes::offer(std::vector<Candidate> run, double weight, Generation focus, std::vector<Candidate>& offered) {
    bool wasOffered = false;
    for (std::size_t index = 0; index < run.size(); ++index) {
        Candidate& candidate = run[index];
        const Edit& edit = *candidate.edit;
        const Generation here = candidate.frame->first;
        const Generation before = std::max(index == 0 ? Generation{} : run[index - 1].frame->first,
                                           edit.change.replacesBoard ? edit.generation : Generation{});
        const Steps gap = (index + 1 == run.size() ? here + (here - before) : run[index + 1].frame->first) - before;
        candidate.worth =
            weight * static_cast<double>(gap) / std::sqrt(static_cast<double>(std::abs(here - focus)) + 1);
        // Never two neighbors in one round: once one is gone, the other is worth more.
        if (!wasOffered) {
            offered.push_back(candidate);
            wasOffered = true;
        } else if (candidate.worth < run[index - 1].worth * 0.9) {
            offered.back() = candidate;
        } else {
            wasOffered = false;
        }
    }
}

void Keyframes::drop(const Candidate& candidate) {
    m_bytes -= candidate.frame->second.bytes;
    --m_count;
    const auto after = candidate.frames->erase(candidate.frame);
    if (after != candidate.frames->end()) {
        measure(*candidate.edit, *candidate.frames, after);
    }
}

} // namespace chromalife
