#pragma once

#include "core/base/Quantities.h"

#include <QString>

#include <vector>

namespace chromalife {

struct Tick {
    double fraction; ///< Of the axis's length.
    QString text;
};

/// The generations across the chart, both ends included. It stays exact at any distance from 0.
struct GenerationRange {
    Generation first;
    Generation last{1};

    /// From `first` to a round number at or after `atLeast`.
    static GenerationRange covering(Generation first, Generation atLeast);

    Steps length() const { return last - first; }
    bool contains(Generation generation) const { return first <= generation && generation <= last; }
    double fractionOf(Generation generation) const;
    /// The nearest generation, within the range.
    Generation at(double fraction) const;

    /// A range of `length` that has `anchor` at `fraction` of its way, moved and cut to lie within this one.
    GenerationRange part(Steps length, Generation anchor, double fraction) const;
    /// At round numbers, and no more than `most`.
    std::vector<Tick> ticks(int most) const;

    bool operator==(const GenerationRange&) const = default;
};

/// The numbers of cells up the chart, from one round number to another.
class CountAxis {
public:
    CountAxis(double least, double most, bool isLogarithmic, int mostTicks);

    double fractionOf(double count) const;
    const std::vector<Tick>& ticks() const { return m_ticks; }

private:
    bool m_isLogarithmic;
    double m_low = 0; ///< On a logarithmic axis, these are exponents.
    double m_high = 1;
    std::vector<Tick> m_ticks;
};

} // namespace chromalife
