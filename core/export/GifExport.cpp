#include "core/export/FramePainter.h"
#include "core/export/GifPalette.h"
#include "core/export/Playback.h"
#include "core/export/Writers.h"

#include <gif_lib.h>

#include <bit>
#include <new>

namespace chromalife {
namespace {

/// Of the progress, for finding the palette.
constexpr double paletteShare = 0.25;

/// Of the grid and beyond it. They come first in the palette.
constexpr std::uint8_t backgroundEntries = 2;

/// The colors of all that is not a cell.
std::vector<Color> backdropColors(const Style& style) {
    std::vector colors{style.background(), style.outside()};
    if (style.hasGridLines) {
        colors.insert(colors.end(), {style.gridLine(), style.majorGridLine()});
    }
    return colors;
}

/// Makes the labels opaque and gives them a few shades, so that they take little of the palette. Returns the shades.
std::vector<Color> reduceLabelColors(std::vector<PlacedLabel>& labels, const Style& style) {
    constexpr std::uint32_t steps = 7;
    std::vector<Color> shades;
    for (std::uint32_t step = 0; step <= steps && !labels.empty(); ++step) {
        shades.push_back(
            Color::fromRgb(mixed(pixelOf(style.labelPlate()), pixelOf(style.labelText()), 256 * step / steps)));
    }
    for (PlacedLabel& label : labels) {
        for (std::uint32_t& pixel : label.picture.pixels) {
            const int green = Color::fromRgb(composited(pixelOf(style.labelPlate()), pixel)).green();
            const auto gap = [&](Color shade) { return std::abs(shade.green() - green); };
            pixel = pixel >> 24 < 128 ? 0 : pixelOf(*std::ranges::min_element(shades, {}, gap));
        }
    }
    return shades;
}

/// With at most one pixel for a cell, which shows the same colors for less work.
Camera reduced(const Camera& camera) {
    if (camera.scale > 1) {
        return Camera::framing(camera.visible(), 1);
    }
    return camera;
}

Result<GifPalette> paletteOf(const Film& film, const Camera& camera, const Style& style,
                             const std::vector<Color>& labelShades, const Job& job) {
    FramePainter painter{reduced(camera), style};
    ColorTally tally;
    const auto count = [&](const Frame& frame) {
        const std::vector<Pixel>& pixels = painter.paint(frame).pixels;
        for (auto run = pixels.begin(); run != pixels.end();) {
            const auto end = std::find_if(run, pixels.end(), [&](Pixel pixel) { return pixel != *run; });
            const Color color = Color::fromRgb(*run);
            if (color != style.background() && color != style.outside()) {
                tally.add(color, end - run);
            }
            run = end;
        }
        return true;
    };
    std::vector<Color> reserved = backdropColors(style);
    reserved.insert(reserved.end(), labelShades.begin(), labelShades.end());
    return film.play(job, count).map([&] { return GifPalette{reserved, tally}; });
}

/// Writes each frame as the box of what has changed, in which all that has not is transparent. On a transparent
/// background each frame is whole, and is cleared before the next.
class GifEncoder {
public:
    GifEncoder(Output& out, PixelSize size, GifPalette palette, bool repeats, bool isOpaque)
        : m_out(out), m_size(size), m_palette(std::move(palette)), m_isOpaque(isOpaque),
          m_transparent(static_cast<std::uint8_t>(m_palette.colors().size())),
          m_shown(static_cast<std::size_t>(size.width) * size.height, m_transparent), m_changes(m_shown.size()),
          m_gif(EGifOpen(&out, put, nullptr)) {
        if (!m_gif) {
            throw std::bad_alloc{};
        }
        writeHeader(repeats);
    }

    void add(const Picture& picture, int centiseconds) {
        const Rect box = takeChanges(picture);
        const GraphicsControlBlock control{m_isOpaque ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND, false, centiseconds,
                                           m_transparent};
        std::array<GifByteType, 4> bytes{};
        EGifGCBToExtension(&control, bytes.data());
        check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
        const auto width = static_cast<int>(box.width());
        check(EGifPutImageDesc(m_gif.get(), static_cast<int>(box.left), static_cast<int>(box.top), width,
                               static_cast<int>(box.height()), false, nullptr));
        for (Coordinate y = box.top; y <= box.bottom && m_out.isGood(); ++y) {
            check(EGifPutLine(m_gif.get(), &m_changes[y * m_size.width + box.left], width));
        }
    }

private:
    /// Also writes the file's last byte.
    struct Closer {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    /// No exception may cross the library.
    static int put(GifFileType* gif, const GifByteType* bytes, int count) {
        Output& out = *static_cast<Output*>(gif->UserData);
        try {
            out << std::string_view{reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count)};
        } catch (const std::bad_alloc&) {
            out.fail(ErrorKind::OutOfMemory);
        }
        return count;
    }

    void check(int status) {
        if (status != GIF_OK) {
            m_out.fail(ErrorKind::CannotWrite);
        }
    }

    void writeHeader(bool repeats) {
        const auto bits = static_cast<int>(std::bit_width(m_transparent));
        std::vector<GifColorType> entries(std::size_t{1} << bits);
        std::ranges::transform(m_palette.colors(), entries.begin(), [](Color color) {
            return GifColorType{static_cast<GifByteType>(color.red()), static_cast<GifByteType>(color.green()),
                                static_cast<GifByteType>(color.blue())};
        });
        const ColorMapObject map{1 << bits, bits, false, entries.data()};
        EGifSetGifVersion(m_gif.get(), true);
        check(EGifPutScreenDesc(m_gif.get(), m_size.width, m_size.height, 8, 0, &map));
        if (repeats) {
            constexpr std::string_view application = "NETSCAPE2.0";
            constexpr std::array<GifByteType, 3> forever{1, 0, 0};
            check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
            check(EGifPutExtensionBlock(m_gif.get(), application.size(), application.data()));
            check(EGifPutExtensionBlock(m_gif.get(), forever.size(), forever.data()));
            check(EGifPutExtensionTrailer(m_gif.get()));
        }
    }

    /// Returns their box, which has a pixel even if nothing has changed, since a frame needs one.
    Rect takeChanges(const Picture& picture) {
        Rect box;
        for (Coordinate y = 0; y < m_size.height; ++y) {
            const auto row = std::span{m_changes}.subspan(y * m_size.width, m_size.width);
            const Pixel* pixels = &picture.pixels[y * m_size.width];
            std::uint8_t* shown = &m_shown[y * m_size.width];
            for (std::size_t x = 0; x < row.size(); ++x) {
                const std::uint8_t index = m_palette.indexOf(Color::fromRgb(pixels[x]));
                const bool isLeftOut = m_isOpaque ? index == shown[x] : index < backgroundEntries;
                row[x] = isLeftOut ? m_transparent : index;
                shown[x] = index;
            }
            const auto isChanged = [&](std::uint8_t index) { return index != m_transparent; };
            if (const auto left = std::ranges::find_if(row, isChanged); left != row.end()) {
                const auto right = std::ranges::find_if(row.rbegin(), row.rend(), isChanged).base() - 1;
                box = box.united({left - row.begin(), y, right - row.begin(), y});
            }
        }
        return box.isEmpty() ? Rect::ofSize({}, 1, 1) : box;
    }

    Output& m_out;
    PixelSize m_size;
    GifPalette m_palette;
    bool m_isOpaque;
    std::uint8_t m_transparent;
    std::vector<std::uint8_t> m_shown; ///< What a viewer has on screen.
    std::vector<std::uint8_t> m_changes;
    std::unique_ptr<GifFileType, Closer> m_gif;
};

} // namespace

void exportGif(Output& out, const Film& film, const ExportOptions& options) {
    ExportLayout layout = layoutOf(film, options);
    const Camera& camera = layout.camera;
    const std::vector<Color> labelShades = reduceLabelColors(layout.labels, options.style);
    const Style style = frameStyleOf(options);
    Result<GifPalette> palette = paletteOf(film, camera, style, labelShades, out.job().part(0, paletteShare));
    if (!palette) {
        out.fail(palette.error().kind);
        return;
    }
    GifEncoder encoder{out, camera.size, std::move(*palette), film.frameCount() > 1, !options.isTransparent};
    FramePainter painter{camera, style, false, std::move(layout.labels)};
    // A GIF counts in hundredths of a second. Rounding the times, and not the delays, keeps the rate true on average.
    const auto timeOf = [rate = options.framesPerSecond](int tick) { return (200 * tick + rate) / (2 * rate); };
    int now = 0;
    const auto add = [&](const Frame& frame, int ticks) {
        encoder.add(painter.paint(frame), timeOf(now + ticks) - timeOf(now));
        now += ticks;
        return out.isGood();
    };
    const Result<void> played = play(film, playbackOf(film, options), out.job().part(paletteShare, 1), add);
    if (!played) {
        out.fail(played.error().kind);
    }
}

} // namespace chromalife
