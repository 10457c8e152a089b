#include "app/playback/chart/HueStrip.h"

#include <QColor>

#include <cmath>

namespace chromalife {
namespace {

QRgb colorOfClass(int index) {
    static const auto colors = [] {
        std::array<QRgb, HueMix::hueCount + 1> table{};
        for (int hue = 0; hue < HueMix::hueCount; ++hue) {
            table[hue] = QColor::fromHsv(hue * 360 / HueMix::hueCount, 150, 220).rgb();
        }
        table[HueMix::grays] = qRgb(176, 180, 188);
        return table;
    }();
    return colors[index];
}

void paintColumns(QImage& image, int from, int to, const HueMix& mix) {
    int index = -1;
    int covered = 0;
    QRgb color = 0;
    for (int y = 0; y < image.height() && from < to; ++y) {
        const int share = (2 * y + 1) * HueMix::whole / (2 * image.height());
        while (covered <= share && index < HueMix::grays) {
            covered += mix.shares[++index];
            color = covered > share ? colorOfClass(index) : 0;
        }
        std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)) + from, to - from, color);
    }
}

} // namespace

QImage hueStrip(const SpanRuns& runs, const GenerationRange& range, QSize size) {
    QImage image{size, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    const auto columnOf = [&](Generation generation) {
        return static_cast<int>(std::lround(std::clamp(range.fractionOf(generation), 0.0, 1.0) * size.width()));
    };
    // Each mix holds until the next is known.
    const HueMix* mix = nullptr;
    int from = 0;
    Generation last;
    for (const std::span<const Span> run : runs) {
        for (const Span& span : run) {
            last = span.last;
            if (!span.hues) {
                continue;
            }
            const int column = columnOf(span.first);
            paintColumns(image, from, column, mix ? *mix : HueMix{});
            mix = &*span.hues;
            from = column;
        }
    }
    if (mix) {
        paintColumns(image, from, std::min(size.width(), std::max(columnOf(last), from + 1)), *mix);
    }
    return image;
}

} // namespace chromalife
