#include "app/playback/chart/Curve.h"

#include <QPainter>

#include <cmath>

namespace chromalife {
namespace {

constexpr double lineWidth = 1.6;
constexpr double shortestDashedGap = 16;
/// Smoothing the ends of a taller bar costs much and shows little.
constexpr double tallestSmoothBar = 6;

using CountRange = std::optional<std::pair<double, double>>;

template <typename Value>
CountRange rangeOf(const Extremes<Value>& counts) {
    return counts.isEmpty() ? CountRange{}
                            : std::pair{static_cast<double>(counts.least), static_cast<double>(counts.most)};
}

CountRange extremesOf(const Span& span, Measure measure) {
    if (const CellState* state = std::get_if<CellState>(&measure)) {
        const auto number = static_cast<std::size_t>(numberOf(*state));
        return number < span.states.size() ? rangeOf(span.states[number]) : CountRange{};
    }
    const Total total = std::get<Total>(measure);
    return total == Total::Cells ? rangeOf(span.population)
                                 : rangeOf(total == Total::Births ? span.births : span.deaths);
}

double heightOf(double count, const QRectF& plot, const CountAxis& axis) {
    return plot.bottom() - axis.fractionOf(count) * plot.height();
}

/// `bar` is one pixel wide. It widens the bar before it if both end on the same pixels, since narrow bars fill slowly.
void addBar(std::vector<QRectF>& bars, const QRectF& bar) {
    const auto isSamePixel = [&](double a, double b) {
        return std::round(a / bar.width()) == std::round(b / bar.width());
    };
    if (!bars.empty() && std::min(bar.height(), bars.back().height()) >= tallestSmoothBar &&
        isSamePixel(bars.back().right(), bar.left()) && isSamePixel(bars.back().top(), bar.top()) &&
        isSamePixel(bars.back().bottom(), bar.bottom())) {
        bars.back().setRight(bar.right());
    } else {
        bars.push_back(bar);
    }
}

} // namespace

Curve::Curve(const SpanRuns& runs, Measure measure, const GenerationRange& range, int columnCount)
    : m_columnCount(columnCount) {
    const auto columnOf = [&](Generation generation) {
        // What lies far outside only gives the line its way out.
        return std::clamp(range.fractionOf(generation), -1.0, 2.0) * columnCount;
    };
    std::optional<Generation> previous;
    for (const std::span<const Span> run : runs) {
        for (const Span& span : run) {
            const auto extremes = extremesOf(span, measure);
            if (!extremes) {
                continue;
            }
            const auto [least, most] = *extremes;
            m_least = std::min(m_least, least);
            m_most = std::max(m_most, most);
            const double first = columnOf(span.first);
            const bool followsGap = previous && span.first - *previous > 1;
            m_hasGaps = m_hasGaps || (followsGap && span.first > range.first && *previous < range.last);
            add({first, least, most, followsGap});
            const auto lastColumn = static_cast<int>(std::min<double>(columnOf(span.last), columnCount));
            for (int column = std::max(0, static_cast<int>(first) + 1); column <= lastColumn; ++column) {
                add({static_cast<double>(column), least, most, false});
            }
            previous = span.last;
        }
    }
}

void Curve::add(const Sample& sample) {
    if (m_samples.empty() || std::floor(m_samples.back().column) != std::floor(sample.column)) {
        m_samples.push_back(sample);
        return;
    }
    m_samples.back().least = std::min(m_samples.back().least, sample.least);
    m_samples.back().most = std::max(m_samples.back().most, sample.most);
}

void Curve::paintArea(QPainter& painter, const QRectF& plot, const CountAxis& axis, const QColor& color) const {
    if (m_samples.empty()) {
        return;
    }
    const double columnWidth = plot.width() / m_columnCount;
    QPolygonF outline{{plot.left() + m_samples.front().column * columnWidth, plot.bottom()}};
    for (const Sample& sample : m_samples) {
        outline.push_back({plot.left() + sample.column * columnWidth, heightOf(sample.least, plot, axis)});
    }
    outline.push_back({outline.back().x(), plot.bottom()});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(outline);
}

void Curve::paintLine(QPainter& painter, const QRectF& plot, const CountAxis& axis, const QColor& color) const {
    // Stroking one long, jagged path is slow. Neighboring columns become bars that touch, and the rest short lines.
    const double columnWidth = plot.width() / m_columnCount;
    std::vector<QRectF> bars;
    QList<QLineF> lines;
    QList<QLineF> dashes;
    QPointF previous;
    double previousTop = 0;
    double previousBottom = 0;
    const bool isDense = m_samples.size() * 3 > static_cast<std::size_t>(m_columnCount) * 2;
    for (const Sample& sample : m_samples) {
        const double top = heightOf(sample.most, plot, axis);
        const double bottom = heightOf(sample.least, plot, axis);
        const QPointF middle{plot.left() + sample.column * columnWidth, (top + bottom) / 2};
        const bool isFirst = &sample == &m_samples.front();
        const bool touches = !isFirst && std::floor(sample.column) - std::floor((&sample - 1)->column) <= 1 &&
                             (isDense || sample.least != sample.most);
        if (touches || sample.least != sample.most) {
            const double from = (touches ? std::min(top, previousBottom) : top) - lineWidth / 2;
            const double to = (touches ? std::max(bottom, previousTop) : bottom) + lineWidth / 2;
            addBar(bars, {plot.left() + std::floor(sample.column) * columnWidth, from, columnWidth, to - from});
        }
        if (!isFirst && !touches) {
            const bool isUnseen = sample.followsGap && middle.x() - previous.x() > shortestDashedGap;
            (isUnseen ? dashes : lines).push_back({previous, middle});
        }
        previous = middle;
        previousTop = top;
        previousBottom = bottom;
    }
    for (const QRectF& bar : bars) {
        painter.setRenderHint(QPainter::Antialiasing, bar.height() < tallestSmoothBar);
        painter.fillRect(bar, color);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{color, lineWidth, Qt::SolidLine, Qt::SquareCap});
    painter.drawLines(lines);
    painter.setPen(QPen{color, 1, Qt::DashLine});
    painter.drawLines(dashes);
}

} // namespace chromalife
