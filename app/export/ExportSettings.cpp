#include "app/export/ExportSettings.h"

#include <QSettings>

namespace chromalife {

// The cell size is left out, since one that suits a pattern rarely suits the next.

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
}

bool exportsLabels() {
    return QSettings{}.value("export/labels", true).toBool();
}

void setExportsLabels(bool isWanted) {
    QSettings{}.setValue("export/labels", isWanted);
}

} // namespace chromalife
