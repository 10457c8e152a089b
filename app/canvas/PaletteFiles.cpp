#include "app/canvas/PaletteFiles.h"

#include "app/ui/widgets/BoardImage.h"
#include "core/export/GifPalette.h"

#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>
#include <QUuid>

namespace chromalife {
namespace {

struct PaletteFiles {
    Q_DECLARE_TR_FUNCTIONS(PaletteFiles)
};

using PaletteOrProblem = tl::expected<OwnPalette, QString>;

const QString gimpHeader = QStringLiteral("GIMP Palette");

QDir palettesFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/palettes"};
}

/// Red, green and blue, perhaps followed by a name.
std::optional<Color> gimpColor(const QString& line) {
    static const QRegularExpression form{QStringLiteral(R"(^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(\s|$))")};
    const QRegularExpressionMatch match = form.match(line);
    const auto channel = [&](int index) { return match.captured(index).toInt(); };
    const bool isColor = match.hasMatch() && std::max({channel(1), channel(2), channel(3)}) <= 255;
    return isColor ? std::optional{Color{channel(1), channel(2), channel(3)}} : std::nullopt;
}

std::optional<Color> hexColor(const QString& line) {
    static const QRegularExpression form{QStringLiteral("^(?:#|0[xX])?([[:xdigit:]]{6})$")};
    const QRegularExpressionMatch match = form.match(line);
    return match.hasMatch() ? std::optional{Color::fromRgb(match.captured(1).toUInt(nullptr, 16))} : std::nullopt;
}

PaletteOrProblem paletteInText(const QString& text, OwnPalette palette) {
    static const QRegularExpression lineEnd{QStringLiteral(R"(\r\n?|\n)")};
    static const QRegularExpression gimpField{QStringLiteral(R"(^(Name|Columns|Channels):\s*(.*)$)")};
    const bool isGimp = text.trimmed().startsWith(gimpHeader);
    int number = 0;
    for (const QString& untrimmed : text.split(lineEnd)) {
        ++number;
        const QString line = untrimmed.trimmed();
        const QRegularExpressionMatch field = isGimp ? gimpField.match(line) : QRegularExpressionMatch{};
        if (field.captured(1) == "Name" && !field.captured(2).isEmpty()) {
            palette.name = field.captured(2);
        }
        if (line.isEmpty() || (isGimp && (field.hasMatch() || line == gimpHeader || line.startsWith('#')))) {
            continue;
        }
        const std::optional<Color> color = isGimp ? gimpColor(line) : hexColor(line);
        if (!color) {
            const QString problem = isGimp ? PaletteFiles::tr("Line %1 is not three numbers from 0 to 255.")
                                           : PaletteFiles::tr("Line %1 is not a color such as ff8800.");
            return tl::unexpected{problem.arg(number)};
        }
        if (color->isAlive() && std::ranges::find(palette.colors, *color) == palette.colors.end()) {
            palette.colors.push_back(*color);
        }
        if (palette.colors.size() > OwnPalette::mostColors) {
            return tl::unexpected{
                PaletteFiles::tr("A palette can have at most %1 colors.").arg(OwnPalette::mostColors)};
        }
    }
    return palette;
}

/// All colors of pixel art, or the main ones of a photo; grays first, and then by hue.
PaletteOrProblem paletteInPicture(QImageReader& reader, OwnPalette palette) {
    constexpr int largestSide = 512;
    constexpr std::size_t mostInPixelArt = 64;
    constexpr std::size_t mainColors = 20;
    QImage image = reader.read();
    if (image.isNull()) {
        return tl::unexpected{PaletteFiles::tr("The picture cannot be read: %1").arg(reader.errorString())};
    }
    // Without smoothing, which would make up new colors.
    image = image.scaled(image.size().boundedTo({largestSide, largestSide})).convertToFormat(QImage::Format_ARGB32);
    ColorTally tally;
    for (const Pixel pixel : pixelsOf(image)) {
        if (qAlpha(pixel) >= 128 && Color::fromRgb(pixel).isAlive()) {
            tally.add(Color::fromRgb(pixel), 1);
        }
    }
    palette.colors = tally.representatives(mostInPixelArt + 1);
    if (palette.colors.size() > mostInPixelArt) {
        palette.colors = tally.representatives(mainColors);
    }
    std::ranges::sort(palette.colors, {}, [](Color color) {
        const QColor shown = toQColor(color);
        return std::tuple{shown.saturation() < 32 ? -1 : shown.hue() / 30, shown.lightness(), color};
    });
    return palette;
}

} // namespace

tl::expected<OwnPalette, QString> readPalette(const QString& path) {
    constexpr qint64 largestText = 1 << 20;
    QFile file{path};
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected{file.errorString()};
    }
    PaletteOrProblem palette = OwnPalette{QFileInfo{path}.completeBaseName()};
    if (QImageReader picture{path}; picture.canRead()) {
        palette = paletteInPicture(picture, *palette);
    } else if (file.size() > largestText) {
        return tl::unexpected{PaletteFiles::tr("The file is no picture, and too large to be a palette.")};
    } else {
        palette = paletteInText(QTextStream{file.read(largestText)}.readAll(), *palette);
    }
    if (palette && palette->colors.empty()) {
        return tl::unexpected{PaletteFiles::tr("It has no colors other than black, which is the color of dead cells.")};
    }
    return palette;
}

std::vector<OwnPalette> keptPalettes() {
    std::vector<OwnPalette> palettes;
    for (const QFileInfo& file : palettesFolder().entryInfoList({"*.gpl"}, QDir::Files)) {
        if (PaletteOrProblem palette = readPalette(file.filePath())) {
            palette->path = file.filePath();
            palettes.push_back(std::move(*palette));
        }
    }
    std::ranges::stable_sort(
        palettes, [](const OwnPalette& a, const OwnPalette& b) { return a.name.localeAwareCompare(b.name) < 0; });
    return palettes;
}

tl::expected<OwnPalette, QString> keepPalette(OwnPalette palette) {
    palettesFolder().mkpath(".");
    if (palette.path.isEmpty()) {
        // The name is the user's text, and stays out of the path.
        palette.path = palettesFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".gpl");
    }
    palette.name = palette.name.simplified();
    QString text = gimpHeader + "\nName: " + palette.name + "\n#\n";
    for (const Color color : palette.colors) {
        text += QStringLiteral("%1 %2 %3\n").arg(color.red(), 3).arg(color.green(), 3).arg(color.blue(), 3);
    }
    QSaveFile file{palette.path};
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.commit()) {
        return tl::unexpected{PaletteFiles::tr("The palette cannot be kept: %1").arg(file.errorString())};
    }
    return palette;
}

} // namespace chromalife
