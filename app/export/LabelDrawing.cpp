#include "app/export/LabelDrawing.h"

#include "app/ui/widgets/BoardImage.h"

namespace chromalife {

ExportOptions withLabels(ExportOptions options, const Labels& labels) {
    options.labels = labels;
    options.drawLabel = [](const std::string& text, const Style& style, double scale) {
        QImage image = labelImage(QString::fromStdString(text), style, scale);
        const std::span<const Pixel> pixels = pixelsOf(image);
        return LabelPicture{{image.width(), image.height()}, {pixels.begin(), pixels.end()}};
    };
    return options;
}

} // namespace chromalife
