#pragma once

#include "core/history/Series.h"
#include "core/history/Timeline.h"

#include <deque>

namespace chromalife {

/// The series of a document's timeline, and those of the last few futures that edits replaced.
class RunRecord {
public:
    struct Replaced {
        const Timeline* timeline;
        const Series* series;
        Generation fork; ///< Before this it is the same as the present one.
    };

    explicit RunRecord(Timeline timeline);

    /// Keeps what the two timelines share, and brings back what was seen of the new one before.
    void follow(const Timeline& timeline);
    /// Takes in as much of `series`, which was seen on `timeline`, as holds for the present timeline.
    void add(const Timeline& timeline, const Series& series);
    /// `world` is on the present timeline.
    void add(const World& world, bool countsStates = false) { m_series.add(world, countsStates); }

    const Timeline& timeline() const { return m_timeline; }
    const Series& series() const { return m_series; }
    /// The future that was replaced last. It is valid until the next call of follow().
    std::optional<Replaced> replaced() const;

private:
    struct Run {
        Timeline timeline;
        Series series;
    };

    void addKnownWorldsFrom(Generation generation);

    Timeline m_timeline;
    Series m_series;
    std::deque<Run> m_replaced; ///< The latest first.
};

} // namespace chromalife
