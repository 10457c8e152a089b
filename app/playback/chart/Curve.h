#pragma once

#include "app/playback/chart/ChartAxes.h"
#include "core/history/Series.h"

#include <limits>
#include <variant>

class QColor;
class QPainter;
class QRectF;

namespace chromalife {

/// Runs of spans, each after the one before.
using SpanRuns = std::vector<std::span<const Span>>;

enum class Total { Cells, Births, Deaths };
/// A total, or the cells in one state.
using Measure = std::variant<Total, CellState>;

/// One measure of a series, reduced to the least and the most in each column of pixels, so that no spike is lost.
class Curve {
public:
    Curve(const SpanRuns& runs, Measure measure, const GenerationRange& range, int columnCount);

    /// Of the part within the range; infinite and 0 if there is none.
    double least() const { return m_least; }
    double most() const { return m_most; }
    /// Whether generations within the range were jumped over, so that the curve only joins samples.
    bool hasGaps() const { return m_hasGaps; }

    void paintArea(QPainter& painter, const QRectF& plot, const CountAxis& axis, const QColor& color) const;
    /// Dashed across a long gap of generations that were jumped over.
    void paintLine(QPainter& painter, const QRectF& plot, const CountAxis& axis, const QColor& color) const;

private:
    struct Sample {
        double column;
        double least;
        double most;
        bool followsGap;
    };

    void add(const Sample& sample);

    int m_columnCount;
    std::vector<Sample> m_samples;
    double m_least = std::numeric_limits<double>::infinity();
    double m_most = 0;
    bool m_hasGaps = false;
};

} // namespace chromalife
