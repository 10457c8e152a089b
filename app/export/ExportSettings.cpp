#include "app/export/ExportSettings.h"

#include "app/ui/widgets/BoardImage.h"

#include <QSettings>

namespace chromalife {

// The cell size and the timing are left out, since what suits a pattern rarely suits the next.

ExportOptions rememberedExportOptions() {
    QSettings settings;
    settings.beginGroup("export");
    const auto number = [&](const QString& key, int usual, int least, int most) {
        return std::clamp(settings.value(key, usual).toInt(), least, most);
    };
    ExportOptions options;
    options.format =
        exportFormatOf('.' + settings.value("format").toString().toStdString()).value_or(ExportFormat::Gif);
    options.fitPixels = number("fit", options.fitPixels, ExportOptions::minFitPixels, ExportOptions::maxFitPixels);
    options.margin = number("margin", 2, 0, ExportOptions::maxMargin);
    options.style.look = settings.value("paper").toBool() ? Look::Paper : Look::Dark;
    options.style.hasGridLines = settings.value("grid", true).toBool();
    options.framesPerSecond = number("rate", options.framesPerSecond, 1, ExportOptions::maxFramesPerSecond);
    if (const QColor color{settings.value("backdrop").toString()}; color.isValid()) {
        options.style = withBackdrop(options.style, toColor(color));
    }
    options.isTransparent = settings.value("transparent").toBool();
    if (const QSize size = settings.value("size").toSize(); !size.isEmpty()) {
        options.size = PixelSize{size.width(), size.height()};
    }
    return options;
}

void rememberExportOptions(const ExportOptions& options) {
    QSettings settings;
    settings.beginGroup("export");
    settings.setValue("format", QString::fromUtf8(extensionOf(options.format)));
    settings.setValue("fit", options.fitPixels);
    settings.setValue("margin", options.margin);
    settings.setValue("paper", options.style.isPaper());
    settings.setValue("grid", options.style.hasGridLines);
    settings.setValue("rate", options.framesPerSecond);
    settings.setValue("backdrop", options.style.backdrop ? toQColor(*options.style.backdrop).name() : QString{});
    settings.setValue("transparent", options.isTransparent);
    const PixelSize size = options.size.value_or(PixelSize{});
    settings.setValue("size", QSize{size.width, size.height});
}

bool exportsLabels() {
    return QSettings{}.value("export/labels", true).toBool();
}

void setExportsLabels(bool isWanted) {
    QSettings{}.setValue("export/labels", isWanted);
}

} // namespace chromalife
