#include "core/history/Series.h"

#include "core/board/States.h"

#include <bit>
#include <iterator>

namespace chromalife {
namespace {

/// Joins each span to the one before it where `belongTogether` says so.
template <typename Predicate>
void join(std::vector<Span>& spans, std::size_t from, Predicate belongTogether) {
    std::size_t kept = from;
    for (std::size_t index = from + 1; index < spans.size(); ++index) {
        if (belongTogether(spans[kept], spans[index])) {
            spans[kept].include(spans[index]);
        } else {
            spans[++kept] = spans[index];
        }
    }
    spans.resize(kept + 1);
}

} // namespace

StepReport reportOn(const World& world, bool countsStates) {
    StepReport report{.generation = world.generation};
    report.occupied = world.board.population();
    std::vector<Population> counts = stateCounts(world.board);
    counts.resize(static_cast<std::size_t>(world.rule.stateCount()));
    for (int state = 1; state < world.rule.stateCount(); ++state) {
        report.population += world.rule.isAlive(stateNumbered(state)) ? counts[state] : 0;
    }
    if (countsStates) {
        report.stateCounts = std::move(counts);
    }
    return report;
}

void Span::include(const Span& other) {
    first = std::min(first, other.first);
    last = std::max(last, other.last);
    population.include(other.population);
    births.include(other.births);
    deaths.include(other.deaths);
    if (!hues) {
        hues = other.hues;
    }
    states.resize(std::max(states.size(), other.states.size()));
    for (std::size_t state = 0; state < other.states.size(); ++state) {
        states[state].include(other.states[state]);
    }
    hasMutation = hasMutation || other.hasMutation;
}

Span Span::of(const StepReport& report) {
    Span span;
    span.first = span.last = report.generation;
    span.population = Extremes<Population>::of(report.population);
    if (report.turnover) {
        // Only an engine that visits every cell counts these, so they fit.
        span.births = Extremes<std::uint64_t>::of(static_cast<std::uint64_t>(report.turnover->births));
        span.deaths = Extremes<std::uint64_t>::of(static_cast<std::uint64_t>(report.turnover->deaths));
    }
    std::ranges::transform(report.stateCounts, std::back_inserter(span.states), &Extremes<Population>::of);
    span.hasMutation = report.mutation.has_value();
    return span;
}

void Series::add(const World& world, bool countsStates) {
    Span span = Span::of(reportOn(world, countsStates));
    span.hues = HueMix::of(world);
    add(span);
}

void Series::add(const Span& span) {
    const bool isLatest = isEmpty() || last() < span.first;
    const auto place = isLatest ? m_spans.end() : std::ranges::lower_bound(m_spans, span.first, {}, &Span::last);
    if (place != m_spans.end() && place->first <= span.first) {
        place->include(span);
        return;
    }
    m_spans.insert(place, span);
    shrinkIfFull();
}

void Series::merge(const Series& other) {
    if (other.isEmpty()) {
        return;
    }
    const auto touched = std::ranges::lower_bound(m_spans, other.m_spans.front().first, {}, &Span::last);
    const std::ptrdiff_t from = touched - m_spans.begin();
    const std::vector<Span> tail{touched, m_spans.end()};
    m_spans.erase(touched, m_spans.end());
    std::ranges::merge(tail, other.m_spans, std::back_inserter(m_spans), {}, &Span::first, &Span::first);
    join(m_spans, static_cast<std::size_t>(from), [](const Span& a, const Span& b) { return b.first <= a.last; });
    shrinkIfFull();
}

void Series::dropFrom(Generation generation) {
    m_spans.erase(std::ranges::lower_bound(m_spans, generation, {}, &Span::last), m_spans.end());
}

std::span<const Span> Series::spans(Generation first, Generation last) const {
    const auto begin = std::ranges::lower_bound(m_spans, first, {}, &Span::last);
    return {begin, std::ranges::upper_bound(begin, m_spans.end(), last, {}, &Span::first)};
}

const Span* Series::spanAt(Generation generation) const {
    const std::span<const Span> found = spans(generation, generation);
    return found.empty() ? nullptr : &found.front();
}

void Series::shrinkIfFull() {
    if (m_spans.size() <= capacity) {
        return;
    }
    // Spans keep to multiples of a power of two, so that those of two series nest and a merge cannot chain them up.
    const auto extent = static_cast<std::uint64_t>(last() - m_spans.front().first);
    const auto shift = std::bit_width(extent / (capacity * 3 / 4));
    join(m_spans, 0,
         [shift](const Span& a, const Span& b) { return a.first.number() >> shift == b.first.number() >> shift; });
}

} // namespace chromalife
