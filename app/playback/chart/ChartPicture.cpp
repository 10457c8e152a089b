#include "app/playback/chart/ChartPicture.h"

#include "app/playback/chart/HueStrip.h"

#include <QPainter>

#include <cmath>

namespace chromalife {
namespace {

constexpr double gap = 6;
constexpr double hueStripHeight = 10;
constexpr double flagWidth = 12;
constexpr double widestName = 200;

QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

/// Opaque, so that the pieces of a line do not darken where they overlap.
QColor mixed(const QColor& base, const QColor& tint, float share) {
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share), std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

QFont smaller(QFont font) {
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(std::max(8.0, font.pointSizeF() * 0.88));
    }
    return font;
}

void paintDiamond(QPainter& painter, QPointF center, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{0, -4}, {4, 0}, {0, 4}, {-4, 0}}.translated(center));
}

void paintDot(QPainter& painter, QPointF center, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(center, 2.5, 2.5);
}

} // namespace

ChartPicture::Inks::Inks(const QPalette& palette)
    : paper(palette.base().color()), text(palette.color(QPalette::Active, QPalette::Text)),
      faintText(faded(text, 0.68F)), grid(faded(text, 0.09F)), replaced(mixed(paper, text, 0.3F)) {
    const bool isDark = paper.lightness() < text.lightness();
    population = isDark ? QRgb{0x6ea8ff} : QRgb{0x2f6fdb};
    compared = isDark ? QRgb{0xff40c8} : QRgb{0xe0189f}; // As its cells are outlined on the board.
    births = isDark ? QRgb{0x4cc9a0} : QRgb{0x0f9470};
    deaths = isDark ? QRgb{0xff8f6b} : QRgb{0xd9552b};
    edit = isDark ? QRgb{0xf2c14e} : QRgb{0xc98a00};
    mutation = isDark ? QRgb{0xe08cf0} : QRgb{0xb13fc7};
    bookmark = isDark ? QRgb{0xff7b8a} : QRgb{0xd1344b};
}

QColor ChartPicture::Inks::of(const ChartedState& state) const {
    QColor ink{state.color.rgb()};
    const int paperGray = qGray(paper.rgb());
    for (int step = 0; step < 10 && std::abs(qGray(ink.rgb()) - paperGray) < 80; ++step) {
        ink = mixed(ink, text, 0.15F);
    }
    return ink;
}

ChartPicture::ChartPicture(ChartContent content, QSizeF size, double pixelRatio, const QFont& font,
                           const QPalette& palette)
    : m_content(std::move(content)), m_size(size), m_pixelRatio(pixelRatio), m_font(smaller(font)), m_metrics(m_font),
      m_inks(palette) {
    layOut();
    addCurves();
}

void ChartPicture::layOut() {
    const double line = std::ceil(m_metrics.height());
    // The margin is fixed, so that the curves do not shift under the pointer when the labels change.
    const double labels =
        std::max(m_metrics.horizontalAdvance("0,000,000"), m_metrics.horizontalAdvance(tr("Generation")));
    const double left = isStrip() ? 2 * gap : std::ceil(labels + 2.5 * gap);
    const double top = isStrip() ? 1.5 * gap : line + 2 * gap;
    const double hues = isStrip() ? 3 : hueStripHeight;
    const double aboveHues = isStrip() ? 1 : 3;
    const double below = (isStrip() ? 2 : line + gap) + (m_content.options.showsHues ? aboveHues + hues : 0);
    m_plot = {left, top, std::max(1.0, std::floor(m_size.width() - left - 2 * gap)),
              std::max(1.0, std::floor(m_size.height() - top - below))};
    m_hueStrip = {left, m_plot.bottom() + aboveHues, m_plot.width(), hues};
    m_columnCount = static_cast<int>(std::ceil(m_plot.width() * m_pixelRatio));
}

void ChartPicture::addCurves() {
    const ChartOptions& options = m_content.options;
    const auto addCurve = [this](const SpanRuns& runs, Measure measure, const QColor& color) {
        m_curves.emplace_back(Curve{runs, measure, m_content.range, m_columnCount}, color);
    };
    addCurve(m_content.replaced, Total::Cells, m_inks.replaced);
    for (const ChartedState& state : m_content.states) {
        addCurve(m_content.present, state.state, m_inks.of(state));
    }
    addCurve(m_content.compared, Total::Cells, m_inks.compared);
    if (options.showsTurnover) {
        addCurve(m_content.present, Total::Deaths, m_inks.deaths);
        addCurve(m_content.present, Total::Births, m_inks.births);
    }
    addCurve(m_content.present, Total::Cells, m_inks.population);

    double least = std::numeric_limits<double>::infinity();
    double most = 0;
    for (const auto& [curve, color] : m_curves) {
        least = std::min(least, curve.least());
        most = std::max(most, curve.most());
    }
    const bool isFromZero = m_content.startsAtZero || least > most;
    m_countAxis.emplace(isFromZero ? 0 : least, isFromZero ? std::max(most, 10.0) : most, options.isLogarithmic,
                        isStrip() ? 6 : static_cast<int>(m_plot.height() / (1.35 * std::ceil(m_metrics.height()))) + 1);
}

double ChartPicture::xOf(Generation generation) const {
    return m_plot.left() + m_content.range.fractionOf(generation) * m_plot.width();
}

double ChartPicture::snapped(double position) const {
    return (std::floor(position * m_pixelRatio) + 0.5) / m_pixelRatio;
}

void ChartPicture::paint(QPainter& painter) const {
    painter.fillRect(QRectF{{}, m_size}, m_inks.paper);
    painter.setFont(m_font);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isStrip()) {
        paintCountAxis(painter);
    }
    paintGenerationAxis(painter);
    paintCurves(painter);
    paintHues(painter);
    const bool hasMutations = paintMutations(painter);
    paintEdits(painter);
    paintBookmarks(painter);
    if (!isStrip()) {
        paintLegend(painter, hasMutations);
    }
}

void ChartPicture::paintCountAxis(QPainter& painter) const {
    const double line = m_metrics.height();
    for (const Tick& tick : m_countAxis->ticks()) {
        const double y = snapped(m_plot.bottom() - tick.fraction * m_plot.height());
        painter.fillRect(QRectF{m_plot.left(), y - 0.5, m_plot.width(), 1},
                         tick.fraction == 0 ? m_inks.replaced : m_inks.grid);
        // A label too long for the margin goes inside the plot.
        const double width = m_metrics.horizontalAdvance(tick.text);
        painter.setPen(m_inks.faintText);
        painter.drawText(QRectF{std::max(2.0, m_plot.left() - gap - width), y - line / 2, width + 1, line},
                         Qt::AlignVCenter | Qt::TextDontClip, tick.text);
    }
}

void ChartPicture::paintGenerationAxis(QPainter& painter) const {
    const double line = m_metrics.height();
    const double top = isStrip() ? m_plot.bottom() - line - 2 : m_size.height() - line - gap / 2;
    std::vector<Tick> ticks;
    double widest = 0;
    for (auto most = static_cast<int>(m_plot.width() / (5 * line)) + 2; most >= 2; most = most * 2 / 3) {
        ticks = m_content.range.ticks(most);
        widest = 0;
        for (const Tick& tick : ticks) {
            widest = std::max(widest, m_metrics.horizontalAdvance(tick.text));
        }
        if (static_cast<double>(ticks.size()) * (1.5 * widest + gap) <= m_plot.width()) {
            break;
        }
    }
    painter.setPen(m_inks.faintText);
    if (!isStrip()) {
        painter.drawText(QRectF{0, top, m_plot.left() - 1.5 * gap, line}, Qt::AlignRight | Qt::AlignVCenter,
                         tr("Generation"));
    }
    for (const Tick& tick : ticks) {
        const double x = snapped(m_plot.left() + tick.fraction * m_plot.width());
        painter.fillRect(QRectF{x - 0.5, m_plot.top(), 1, m_plot.height()}, m_inks.grid);
        const double width = m_metrics.horizontalAdvance(tick.text);
        const double beside = x + width + gap < m_size.width() ? x + gap / 2 : x - width - gap / 2;
        const double centered = std::max(m_plot.left() - gap / 2, std::min(x - width / 2, m_size.width() - width - 2));
        const double left = isStrip() ? beside : centered;
        painter.drawText(QRectF{left, top, width + 1, line}, Qt::AlignVCenter, tick.text);
    }
}

void ChartPicture::paintCurves(QPainter& painter) const {
    painter.save();
    painter.setClipRect(m_plot.adjusted(0, -2, 1, 2).toAlignedRect());
    m_curves.back().first.paintArea(painter, m_plot, *m_countAxis, faded(m_inks.population, 0.13F));
    for (const auto& [curve, color] : m_curves) {
        curve.paintLine(painter, m_plot, *m_countAxis, color);
    }
    painter.restore();
}

void ChartPicture::paintHues(QPainter& painter) const {
    if (m_content.options.showsHues) {
        const QSize size{m_columnCount, static_cast<int>(std::ceil(m_hueStrip.height() * m_pixelRatio))};
        painter.fillRect(m_hueStrip, m_inks.grid);
        painter.drawImage(m_hueStrip, hueStrip(m_content.present, m_content.range, size));
    }
}

bool ChartPicture::paintMutations(QPainter& painter) const {
    std::vector<double> places;
    for (const std::span<const Span> run : m_content.present) {
        for (const Span& span : run) {
            if (span.hasMutation && m_content.range.contains(span.first) &&
                (places.empty() || xOf(span.first) - places.back() >= 2)) {
                places.push_back(xOf(span.first));
            }
        }
    }
    const bool isCrowded = static_cast<double>(places.size()) > m_plot.width() / 12;
    for (const double x : places) {
        if (isCrowded) {
            painter.fillRect(QRectF{snapped(x) - 0.5, m_plot.bottom() - 3, 1, 3}, faded(m_inks.mutation, 0.7F));
        } else {
            paintDot(painter, {x, m_plot.bottom() - 3}, m_inks.mutation);
        }
    }
    return !places.empty();
}

void ChartPicture::paintEdits(QPainter& painter) const {
    double previous = 0;
    for (const Generation edit : m_content.edits) {
        if (const double x = snapped(xOf(edit)); m_content.range.contains(edit) && x - previous >= 2) {
            painter.fillRect(QRectF{x - 0.5, m_plot.top(), 1, m_plot.height()}, faded(m_inks.edit, 0.3F));
            paintDiamond(painter, {x, m_plot.top()}, m_inks.edit);
            previous = x;
        }
    }
}

void ChartPicture::paintBookmarks(QPainter& painter) const {
    double takenUpTo = m_plot.left();
    const Branch::Bookmarks& bookmarks = m_content.bookmarks;
    const auto end = bookmarks.upper_bound(m_content.range.last);
    for (auto mark = bookmarks.lower_bound(m_content.range.first); mark != end; ++mark) {
        const double x = snapped(xOf(mark->first));
        painter.fillRect(QRectF{x - 0.5, m_plot.top(), 1, m_plot.height()}, faded(m_inks.bookmark, 0.55F));
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_inks.bookmark);
        painter.drawPolygon(QPolygonF{{0, 0}, {9, 0}, {6, 4}, {9, 8}, {0, 8}}.translated(x - 0.5, m_plot.top() + 3));

        // A name goes after its flag, or before it if more of it fits there, as at the end of a run.
        const QString fullName = QString::fromStdString(mark->second);
        const double wanted = std::min(std::ceil(m_metrics.horizontalAdvance(fullName)) + 1, widestName);
        const double next = std::next(mark) == end ? m_size.width() : xOf(std::next(mark)->first);
        const double roomAfter = std::clamp(next - x - flagWidth - 2, 0.0, wanted);
        const double roomBefore = std::clamp(x - takenUpTo - 2 * gap, 0.0, wanted);
        const bool goesBefore = roomBefore > roomAfter;
        const QString name = m_metrics.elidedText(fullName, Qt::ElideRight, std::max(roomBefore, roomAfter));
        const double width = m_metrics.horizontalAdvance(name);
        painter.setPen(m_inks.text);
        painter.drawText(
            QPointF{goesBefore ? x - gap - width : x + flagWidth, m_plot.top() + 7 + m_metrics.capHeight() / 2}, name);
        takenUpTo = x + flagWidth + (goesBefore ? 0 : width);
    }
}

void ChartPicture::paintLegend(QPainter& painter, bool hasMutations) const {
    QPointF place{m_plot.left(), gap * 0.75 + m_metrics.height() / 2};
    const auto label = [&](const QString& text) {
        painter.setPen(m_inks.faintText);
        painter.drawText(place + QPointF{16, m_metrics.capHeight() / 2}, text);
        place.rx() += 16 + m_metrics.horizontalAdvance(text) + 2.5 * gap;
    };
    const auto curve = [&](const QString& text, const QColor& color) {
        painter.fillRect(QRectF{place.x(), std::round(place.y()) - 1, 12, 2}, color);
        label(m_metrics.elidedText(text, Qt::ElideRight, widestName));
    };
    const QString& name = m_content.presentName;
    curve(m_content.options.isLogarithmic ? tr("%1 (log scale)").arg(name) : name, m_inks.population);
    if (!m_content.comparedName.isEmpty()) {
        curve(m_content.comparedName, m_inks.compared);
    }
    for (const ChartedState& state : m_content.states) {
        curve(state.name, m_inks.of(state));
    }
    if (m_content.options.showsTurnover) {
        curve(tr("Births"), m_inks.births);
        curve(tr("Deaths"), m_inks.deaths);
    }
    if (!m_content.replaced.empty()) {
        curve(m_content.replacedName, m_inks.replaced);
    }
    if (!m_content.edits.empty()) {
        paintDiamond(painter, place + QPointF{8, 0}, m_inks.edit);
        label(tr("Edit"));
    }
    if (hasMutations) {
        paintDot(painter, place + QPointF{9, 0}, m_inks.mutation);
        label(tr("Mutation"));
    }
    // Close samples of an oscillator look like a whole curve, but with a rhythm that is not there.
    if (m_curves.back().first.hasGaps()) {
        painter.setPen(QPen{m_inks.population, 1, Qt::DashLine});
        painter.drawLine(QLineF{0, 0, 12, 0}.translated(place.x(), snapped(place.y())));
        label(tr("Samples only: generations were jumped over"));
    }
}

void ChartPicture::paintCursor(QPainter& painter, Generation generation, std::optional<Population> population) const {
    if (!m_content.range.contains(generation)) {
        return;
    }
    const double x = snapped(xOf(generation));
    const double bottom = m_content.options.showsHues ? m_hueStrip.bottom() + 1 : m_plot.bottom();
    const QColor ink = population ? m_inks.text : m_inks.replaced;
    painter.fillRect(QRectF{x - 0.5, m_plot.top() - 2, 1, bottom - m_plot.top() + 2}, ink);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF{{-4.5, -7}, {4.5, -7}, {0, -1}}.translated(x, m_plot.top()));
    if (population) {
        const double y = m_plot.bottom() - m_countAxis->fractionOf(static_cast<double>(*population)) * m_plot.height();
        painter.setPen(QPen{m_inks.paper, 1.5});
        painter.setBrush(m_inks.population);
        painter.drawEllipse(QPointF{x, y}, 4, 4);
    }
}

void ChartPicture::paintReadout(QPainter& painter, Generation generation, QStringList lines) const {
    const double line = std::ceil(m_metrics.height());
    const auto room = std::max<qsizetype>(2, static_cast<qsizetype>((m_size.height() - 2 * gap) / line));
    while (lines.size() > room) {
        const QString last = lines.takeLast();
        lines.back() += QStringLiteral(" · ") + last;
    }
    const double x = snapped(xOf(generation));
    painter.fillRect(QRectF{x - 0.5, m_plot.top(), 1, m_plot.height()}, m_inks.replaced);
    QFont bold = m_font;
    bold.setBold(true);
    double width = QFontMetricsF{bold}.horizontalAdvance(lines.front());
    for (const QString& text : lines) {
        width = std::max(width, m_metrics.horizontalAdvance(text));
    }
    QRectF box{x + 10, 0, std::ceil(width) + 2.5 * gap, line * static_cast<double>(lines.size()) + 1.5 * gap};
    box.moveTop(snapped(std::max(1.0, std::min(m_plot.top() + gap, m_size.height() - box.height() - 1))));
    if (box.right() > m_size.width()) {
        box.moveLeft(std::max(0.5, x - 10 - box.width()));
    }
    painter.setPen(m_inks.replaced);
    painter.setBrush(faded(m_inks.paper, 0.94F));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(m_inks.text);
    QPointF place = box.topLeft() + QPointF{1.25 * gap, 0.75 * gap + m_metrics.ascent()};
    for (const QString& text : lines) {
        painter.setFont(&text == &lines.front() ? bold : m_font);
        painter.drawText(place, text);
        place.ry() += line;
    }
}

} // namespace chromalife
