#include "app/canvas/EditorOptions.h"

#include "app/canvas/PaletteFiles.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/base/FreshSeed.h"

#include <QSettings>

namespace chromalife {
namespace {

const QString group = QStringLiteral("editor1");

/// Calls `visit(key, member, largest value)` for each remembered option that is stored as a number.
template <typename Visit>
void forEachNumber(Visit visit) {
    visit("colorMode", &EditorOptions::colorMode, ColorMode::Rainbow);
    visit("palette", &EditorOptions::palette, PaletteName::Own);
    visit("fillPercent", &EditorOptions::fillPercent, 100);
    visit("fillColors", &EditorOptions::fillColors, FillColors::OneColor);
    visit("fillSymmetry", &EditorOptions::fillSymmetry, Symmetry::Eightfold);
    visit("look", &EditorOptions::look, Look::Paper);
    visit("showsGrid", &EditorOptions::showsGrid, true);
    visit("showsTrails", &EditorOptions::showsTrails, true);
    visit("explainsCells", &EditorOptions::explainsCells, true);
}

} // namespace

EditorOptions EditorOptions::remembered() {
    EditorOptions options;
    QSettings settings;
    settings.beginGroup(group);
    forEachNumber([&]<typename Value>(const char* key, Value EditorOptions::* member, Value largest) {
        bool isNumber = false;
        const int number = settings.value(key).toInt(&isNumber);
        if (isNumber && number >= 0 && number <= static_cast<int>(largest)) {
            options.*member = static_cast<Value>(number);
        }
    });
    if (const Color stored = toColor(QColor::fromString(settings.value("color").toString())); stored.isAlive()) {
        options.color = stored;
    }
    for (const QString& name : settings.value("recentColors").toStringList()) {
        const Color recent = toColor(QColor::fromString(name));
        if (recent.isAlive() && options.recentColors.size() < recentColorCount) {
            options.recentColors.push_back(recent);
        }
    }
    if (options.palette == PaletteName::Own) {
        const QString path = settings.value("ownPalette").toString();
        options.ownPalette = readPalette(path).value_or(OwnPalette{});
        options.ownPalette.path = path;
        options.palette = options.ownPalette.colors.empty() ? PaletteName::AnyColor : PaletteName::Own;
    }
    return options;
}

void EditorOptions::remember(const EditorOptions& before) const {
    QSettings settings;
    settings.beginGroup(group);
    forEachNumber([&]<typename Value>(const char* key, Value EditorOptions::* member, Value /*largest*/) {
        if (this->*member != before.*member) {
            settings.setValue(key, static_cast<int>(this->*member));
        }
    });
    if (color != before.color) {
        settings.setValue("color", toQColor(color).name());
    }
    if (ownPalette.path != before.ownPalette.path) {
        settings.setValue("ownPalette", ownPalette.path);
    }
    if (recentColors != before.recentColors) {
        QStringList names;
        for (const Color recent : recentColors) {
            names.append(toQColor(recent).name());
        }
        settings.setValue("recentColors", names);
    }
}

std::vector<Color> EditorOptions::paletteColors() const {
    return palette == PaletteName::Own ? ownPalette.colors : colorsOf(palette);
}

ColorSource EditorOptions::colorSource() const {
    return palette == PaletteName::AnyColor ? ColorSource::anyColor() : ColorSource{paletteColors()};
}

std::optional<Board> EditorOptions::colored(const Board& shape, const HueRamp& ramp, Seed seed) const {
    switch (colorMode) {
    case ColorMode::OneColor: break;
    case ColorMode::RandomPerCell: return inRandomColors(shape, seed, colorSource());
    case ColorMode::Rainbow: return inRainbow(shape, ramp, colorSource());
    }
    return inColor(shape, color);
}

RandomFillOptions EditorOptions::randomFill() const {
    return {fillPercent / 100.0, fillColors, color, fillSymmetry, freshSeed(), colorSource()};
}

} // namespace chromalife
