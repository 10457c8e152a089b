#pragma once

#include "core/engine/Engine.h"
#include "core/history/HueMix.h"

#include <algorithm>
#include <span>
#include <vector>

namespace chromalife {

/// What an engine would report of a world after a jump to it.
StepReport reportOn(const World& world, bool countsStates = false);

/// The least and the most of some values. The default one has seen none.
template <typename Value>
struct Extremes {
    Value least = ~Value{0};
    Value most = 0;

    static constexpr Extremes of(Value value) { return {value, value}; }

    constexpr bool isEmpty() const { return most < least; }
    constexpr void include(const Extremes& other) {
        least = std::min(least, other.least);
        most = std::max(most, other.most);
    }
    constexpr bool operator==(const Extremes&) const = default;
};

/// What was seen of the generations from `first` to `last`. A jump leaves those inside it unseen.
struct Span {
    Generation first;
    Generation last;
    Extremes<Population> population; ///< Of live cells.
    Extremes<std::uint64_t> births;
    Extremes<std::uint64_t> deaths;
    std::optional<HueMix> hues;               ///< Of one of its generations.
    std::vector<Extremes<Population>> states; ///< The cells in each state; empty if they were not counted.
    bool hasMutation = false;

    static Span of(const StepReport& report);

    bool isOneGeneration() const { return first == last; }
    /// Taking in the same generation twice changes nothing, so a replay may report it again.
    void include(const Span& other);

    bool operator==(const Span&) const = default;
};

/// The population over a run, in a fixed size: when it is full, neighboring spans join, and keep their extremes.
class Series {
public:
    static constexpr std::size_t capacity = 8192;

    void add(const StepReport& report) { add(Span::of(report)); }
    void add(const World& world, bool countsStates = false);
    void merge(const Series& other);
    /// Forgets `generation` and all after it, with any span that reaches into them.
    void dropFrom(Generation generation);

    bool isEmpty() const { return m_spans.empty(); }
    /// In order, and without overlap.
    std::span<const Span> spans() const { return m_spans; }
    /// Those that meet the range, both ends included.
    std::span<const Span> spans(Generation first, Generation last) const;
    const Span* spanAt(Generation generation) const;
    /// The last generation that was seen, or 0.
    Generation last() const { return isEmpty() ? Generation{} : m_spans.back().last; }

private:
    void add(const Span& span);
    void shrinkIfFull();

    std::vector<Span> m_spans;
};

} // namespace chromalife
