#include "core/formats/common/CellRows.h"
#include "core/formats/pictures/Pixels.h"

// Only these two of stb's decoders are compiled, so that no file can reach the others.
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

namespace chromalife {
namespace {

/// stb takes missing bytes for zeros, so this notes when it asks for any.
struct StbInput {
    std::string_view rest;
    bool isCutShort = false;

    static int read(void* self, char* bytes, int wanted) {
        StbInput& input = *static_cast<StbInput*>(self);
        const std::size_t count = input.rest.copy(bytes, wanted);
        input.rest.remove_prefix(count);
        input.isCutShort = input.isCutShort || (count == 0 && wanted > 0);
        return static_cast<int>(count);
    }
    static void skip(void* self, int count) {
        std::string_view& rest = static_cast<StbInput*>(self)->rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }
    static int isAtEnd(void* self) { return static_cast<StbInput*>(self)->rest.empty() ? 1 : 0; }
};

Result<Reading> readWithStb(const Source& source) {
    const stbi_io_callbacks callbacks{StbInput::read, StbInput::skip, StbInput::isAtEnd};
    StbInput input{source.content};
    int width = 0;
    int height = 0;
    if (stbi_info_from_callbacks(&callbacks, &input, &width, &height, nullptr) == 0) {
        return failure(ErrorKind::BadPicture);
    }
    // A BMP whose rows go from the top has a negative height.
    return checkPictureSize(width, std::abs(std::int64_t{height})).and_then([&]() -> Result<Reading> {
        input = {source.content};
        int channels = 0;
        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes{
            stbi_load_from_callbacks(&callbacks, &input, &width, &height, &channels, 4), stbi_image_free};
        return bytes && !input.isCutShort ? importPicture(source, {bytes.get(), width, height, 4})
                                          : failure(ErrorKind::BadPicture);
    });
}

void writeBmp(Output& out, const Pattern& pattern) {
    const Rect area = pictureArea(pattern.world);
    if (!checkPictureSize(out, area)) {
        return;
    }
    std::string pixels;
    pixels.reserve(3 * area.width() * area.height());
    forEachRgbRow(out, pattern.world, [&](std::string_view row) { pixels += row; });
    const auto put = [](void* target, void* bytes, int count) {
        *static_cast<Output*>(target) << std::string_view{static_cast<const char*>(bytes),
                                                          static_cast<std::size_t>(count)};
    };
    if (out.isGood()) {
        stbi_write_bmp_to_func(put, &out, static_cast<int>(area.width()), static_cast<int>(area.height()), 3,
                               pixels.data());
    }
}

/// Text may start with BM too, but has no zeros where the header's size stands.
Match recognizeBmp(const Sample& sample) {
    const std::string_view content = sample.content;
    return matchIf(content.starts_with("BM") && content.size() > 18 && content.substr(15, 3) == std::string(3, '\0'),
                   Clue::Signature);
}

Match recognizeGif(const Sample& sample) {
    return matchIf(sample.content.starts_with("GIF87a") || sample.content.starts_with("GIF89a"), Clue::Signature);
}

} // namespace

FormatDescriptor describe(FormatTag<Format::Bmp> /*tag*/) {
    return pictureFormat({.key = "bmp",
                          .name = translatable("Formats", "BMP picture"),
                          .extensions = {"bmp"},
                          .recognize = recognizeBmp,
                          .read = readWithStb,
                          .write = writeBmp});
}

FormatDescriptor describe(FormatTag<Format::Gif> /*tag*/) {
    return pictureFormat({.key = "gif",
                          .name = translatable("Formats", "GIF picture"),
                          .extensions = {"gif"},
                          .recognize = recognizeGif,
                          .read = readWithStb});
}

} // namespace chromalife
