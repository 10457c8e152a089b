#include "core/base/Ascii.h"
#include "core/formats/PixelRows.h"

namespace chromalife {
namespace {

constexpr int largestSample = 65535;

/// Negative if there is none.
std::int64_t takeValue(std::string_view& text) {
    while (ascii::take(text, "#")) {
        text = {std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }), text.end()};
    }
    return ascii::takeNumber<std::int64_t>(text).value_or(-1);
}

/// Turns samples that are written as text into two bytes each; shorter than that if some are missing.
std::string packedSamples(std::string_view text, std::size_t count) {
    std::string bytes;
    for (std::int64_t value = takeValue(text); value >= 0 && value <= largestSample && bytes.size() < 2 * count;
         value = takeValue(text)) {
        bytes.push_back(static_cast<char>(value >> 8));
        bytes.push_back(static_cast<char>(value));
    }
    return bytes;
}

} // namespace

Result<Reading> readPpm(const Source& source) {
    const char kind = source.content[1];
    const bool isText = kind == '2' || kind == '3';
    const std::size_t channels = kind == '3' || kind == '6' ? 3 : 1;
    std::string_view data = source.content.substr(2);
    const std::int64_t width = takeValue(data);
    const std::int64_t height = takeValue(data);
    const std::int64_t most = takeValue(data);
    if (most < 1 || most > largestSample || data.empty()) {
        return failure(ErrorKind::BadPicture);
    }
    if (const Result<void> fits = checkPictureSize(width, height); !fits) {
        return tl::unexpected{fits.error()};
    }
    const std::size_t count = width * height * channels;
    const std::size_t sampleBytes = isText || most > 255 ? 2 : 1;
    const std::string packed = isText ? packedSamples(data, count) : std::string{};
    const bool hasWindowsLineEnd = data.starts_with("\r\n") && data.size() >= count * sampleBytes + 2;
    data = isText ? packed : data.substr(hasWindowsLineEnd ? 2 : 1);
    if (data.size() < count * sampleBytes) {
        return failure(ErrorKind::BadPicture);
    }
    const auto sampleAt = [&](std::size_t index) {
        int value = static_cast<unsigned char>(data[index * sampleBytes]);
        value = sampleBytes == 1 ? value : value << 8 | static_cast<unsigned char>(data[index * 2 + 1]);
        return static_cast<int>(std::min<std::int64_t>(255, most == 255 ? value : (value * 255 + most / 2) / most));
    };
    return importPicture(source, static_cast<int>(width), static_cast<int>(height), [&](int x, int y) {
        const std::size_t first = (y * width + x) * channels;
        return Rgba{{sampleAt(first), sampleAt(first + channels / 2), sampleAt(first + channels - 1)}};
    });
}

void writePpm(Output& out, const Pattern& pattern) {
    const Rect area = pictureArea(pattern.world);
    if (!checkPictureSize(out, area)) {
        return;
    }
    out << "P6\n" << area.width() << ' ' << area.height() << "\n255\n";
    std::string bytes;
    forEachRow(out, pattern.world.board, area, [&](std::span<const Color> row) {
        bytes.clear();
        appendRgb(bytes, row);
        out << bytes;
    });
}

} // namespace chromalife
