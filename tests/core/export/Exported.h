#pragma once

#include "core/export/Export.h"

#include <gif_lib.h>

#include <sstream>

namespace chromalife::test {

inline Scene sceneOf(const World& world, std::optional<int> frames = 1) {
    Scene scene = Scene::of(world);
    scene.frames = frames;
    return scene;
}

inline Film filmOf(const World& world, std::optional<int> frames = 1) {
    return Film::record(sceneOf(world, frames)).value();
}

inline std::vector<Board> boardsOf(const Film& film) {
    std::vector<Board> boards;
    const auto keep = [&](const Frame& frame) {
        boards.push_back(frame.cells);
        return true;
    };
    return film.play({}, keep) ? boards : std::vector<Board>{};
}

inline std::string exported(const Film& film, const ExportOptions& options, const Description& description = {}) {
    std::ostringstream out;
    return writeExport(out, film, options, description) ? out.str() : std::string{};
}

/// What a viewer shows.
struct Animation {
    std::vector<std::vector<Pixel>> frames;
    std::vector<int> delays;
    std::vector<Rect> boxes;
    bool hasLocalPalette = false;
};

inline Animation decodedGif(std::string_view file) {
    const auto read = [](GifFileType* gif, GifByteType* bytes, int count) {
        auto& rest = *static_cast<std::string_view*>(gif->UserData);
        const std::size_t taken = rest.copy(reinterpret_cast<char*>(bytes), count);
        rest.remove_prefix(taken);
        return static_cast<int>(taken);
    };
    const auto close = [](GifFileType* gif) { DGifCloseFile(gif, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif{DGifOpen(&file, read, nullptr)};
    Animation animation;
    if (!gif || DGifSlurp(gif.get()) != GIF_OK) {
        return animation;
    }
    std::vector<Pixel> screen(static_cast<std::size_t>(gif->SWidth) * gif->SHeight);
    for (int index = 0; index < gif->ImageCount; ++index) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif.get(), index, &control);
        const GifImageDesc& part = gif->SavedImages[index].ImageDesc;
        for (int place = 0; place < part.Width * part.Height; ++place) {
            if (const int entry = gif->SavedImages[index].RasterBits[place]; entry != control.TransparentColor) {
                const GifColorType color = gif->SColorMap->Colors[entry];
                screen[(part.Top + place / part.Width) * gif->SWidth + part.Left + place % part.Width] =
                    pixelOf({color.Red, color.Green, color.Blue});
            }
        }
        animation.frames.push_back(screen);
        if (control.DisposalMode == DISPOSE_BACKGROUND) {
            std::ranges::fill(screen, 0);
        }
        animation.delays.push_back(control.DelayTime);
        animation.boxes.push_back(Rect::ofSize({part.Left, part.Top}, part.Width, part.Height));
        animation.hasLocalPalette |= part.ColorMap != nullptr;
    }
    return animation;
}

} // namespace chromalife::test
