#include "core/formats/PixelRows.h"

#include <bit>

namespace chromalife {
namespace {

constexpr std::size_t fileHeaderBytes = 14;
constexpr std::size_t usualHeaderBytes = 40;
constexpr std::size_t oldestHeaderBytes = 12;

enum class Packing : std::uint32_t { None = 0, Runs8 = 1, Runs4 = 2, Masks = 3, MasksWithAlpha = 6 };

/// Little-endian; bytes beyond the end count as 0.
std::uint32_t numberAt(std::string_view bytes, std::size_t at, std::size_t count) {
    std::uint32_t number = 0;
    for (std::size_t index = 0; index < count && at + index < bytes.size(); ++index) {
        number |= std::uint32_t{static_cast<unsigned char>(bytes[at + index])} << (8 * index);
    }
    return number;
}

/// The pixel at `index` in a row of pixels of up to 8 bits, the first in the highest bits.
std::uint32_t smallPixel(std::string_view row, std::size_t index, std::size_t bits) {
    return numberAt(row, index * bits / 8, 1) >> (8 - bits - index * bits % 8) & ((1U << bits) - 1);
}

int channelOf(std::uint32_t pixel, std::uint32_t mask) {
    const int shift = std::countr_zero(mask) % 32;
    const std::uint64_t value = (pixel & mask) >> shift;
    const std::uint64_t most = std::max(mask >> shift, 1U);
    return static_cast<int>(most == 255 ? value : (value * 255 + most / 2) / most);
}

std::size_t rowBytes(std::int64_t width, std::size_t bits) {
    return (width * bits + 31) / 32 * 4;
}

struct Header {
    explicit Header(std::string_view file) : size(numberAt(file, 14, 4)), pixelsAt(numberAt(file, 10, 4)) {
        if (size == oldestHeaderBytes) {
            width = numberAt(file, 18, 2);
            height = numberAt(file, 20, 2);
            bits = numberAt(file, 24, 2);
        } else {
            width = static_cast<std::int32_t>(numberAt(file, 18, 4));
            height = static_cast<std::int32_t>(numberAt(file, 22, 4));
            bits = numberAt(file, 28, 2);
            packing = Packing{numberAt(file, 30, 4)};
        }
        isTopDown = height < 0;
        height = std::abs(height);
        if (hasMasks()) {
            const bool hasAlpha = size >= 56 || packing == Packing::MasksWithAlpha;
            masks = {numberAt(file, 54, 4), numberAt(file, 58, 4), numberAt(file, 62, 4),
                     numberAt(file, 66, hasAlpha ? 4 : 0)};
        } else if (bits == 16) {
            masks = {0x7c00, 0x3e0, 0x1f, 0};
        }
    }

    bool hasMasks() const { return packing == Packing::Masks || packing == Packing::MasksWithAlpha; }
    bool hasRuns() const {
        return (packing == Packing::Runs8 && bits == 8) || (packing == Packing::Runs4 && bits == 4);
    }
    bool isKnown() const {
        const bool isKnownDepth = bits == 24 || (std::has_single_bit(bits) && bits <= 32);
        return isKnownDepth && (packing == Packing::None || hasRuns() || (hasMasks() && bits >= 16));
    }

    std::size_t size;
    std::size_t pixelsAt;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::size_t bits = 0;
    Packing packing = Packing::None;
    bool isTopDown = false;
    std::array<std::uint32_t, 4> masks{0xff0000, 0xff00, 0xff, 0}; ///< Red, green, blue and alpha.
};

/// As rows of 8-bit pixels; empty if the runs are cut short.
std::string unpackedRuns(std::string_view runs, const Header& header) {
    const std::size_t stride = rowBytes(header.width, 8);
    std::string pixels(stride * header.height, '\0');
    Point cursor;
    const auto put = [&](std::size_t count, std::string_view from, std::size_t period) {
        for (std::size_t index = 0; index < count && cursor.x < header.width; ++index) {
            pixels[cursor.y * stride + cursor.x++] = static_cast<char>(smallPixel(from, index % period, header.bits));
        }
    };
    for (std::size_t at = 0; at + 2 <= runs.size() && cursor.y < header.height; at += 2) {
        const std::size_t count = numberAt(runs, at, 1);
        const std::size_t code = numberAt(runs, at + 1, 1);
        if (count > 0) {
            put(count, runs.substr(at + 1), 8 / header.bits);
        } else if (code == 0) {
            cursor = {0, cursor.y + 1};
        } else if (code == 1) {
            return pixels;
        } else if (code == 2) {
            at += 2;
            cursor = cursor + Point{numberAt(runs, at, 1), numberAt(runs, at + 1, 1)};
        } else {
            put(code, runs.substr(at + 2), code);
            at += (code * header.bits + 15) / 16 * 2;
        }
    }
    return cursor.y < header.height ? std::string{} : pixels;
}

void putNumber(Output& out, std::int64_t number, int bytes) {
    for (int index = 0; index < bytes; ++index) {
        out << static_cast<char>(number >> (8 * index));
    }
}

} // namespace

Result<Reading> readBmp(const Source& source) {
    const std::string_view file = source.content;
    const Header header{file};
    if (!header.isKnown() || header.pixelsAt > file.size() || header.pixelsAt < fileHeaderBytes + header.size) {
        return failure(ErrorKind::BadPicture);
    }
    if (const Result<void> fits = checkPictureSize(header.width, header.height); !fits) {
        return tl::unexpected{fits.error()};
    }
    const std::string unpacked = header.hasRuns() ? unpackedRuns(file.substr(header.pixelsAt), header) : std::string{};
    const std::string_view pixels = header.hasRuns() ? unpacked : file.substr(header.pixelsAt);
    const std::size_t bits = header.hasRuns() ? 8 : header.bits;
    const std::size_t stride = rowBytes(header.width, bits);
    if (pixels.size() < stride * header.height) {
        return failure(ErrorKind::BadPicture);
    }
    const std::string_view palette = file.substr(0, header.pixelsAt).substr(fileHeaderBytes + header.size);
    const std::size_t entryBytes = header.size == oldestHeaderBytes ? 3 : 4;
    return importPicture(source, static_cast<int>(header.width), static_cast<int>(header.height), [&](int x, int y) {
        const std::string_view row = pixels.substr(stride * (header.isTopDown ? y : header.height - 1 - y));
        if (bits <= 8) {
            return Rgba{Color::fromRgb(numberAt(palette, smallPixel(row, x, bits) * entryBytes, 3))};
        }
        const std::uint32_t pixel = numberAt(row, x * bits / 8, bits / 8);
        const auto channel = [&](int index) { return channelOf(pixel, header.masks[index]); };
        return Rgba{{channel(0), channel(1), channel(2)}, header.masks[3] == 0 || channel(3) >= 128};
    });
}

void writeBmp(Output& out, const Pattern& pattern) {
    const Rect area = pictureArea(pattern.world);
    if (!checkPictureSize(out, area)) {
        return;
    }
    constexpr std::int64_t pixelsAt = fileHeaderBytes + usualHeaderBytes;
    constexpr std::int64_t pixelsPerMeter = 2835;
    std::string bytes(rowBytes(area.width(), 24), '\0');
    const std::int64_t pixelBytes = std::ssize(bytes) * area.height();
    out << "BM";
    // A negative height puts the top row first.
    for (const std::int64_t field : std::initializer_list<std::int64_t>{
             pixelsAt + pixelBytes, 0, pixelsAt, usualHeaderBytes, area.width(), -area.height()}) {
        putNumber(out, field, 4);
    }
    putNumber(out, 1, 2);
    putNumber(out, 24, 2);
    for (const std::int64_t field :
         std::initializer_list<std::int64_t>{0, pixelBytes, pixelsPerMeter, pixelsPerMeter, 0, 0}) {
        putNumber(out, field, 4);
    }
    forEachRow(out, pattern.world.board, area, [&](std::span<const Color> row) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            bytes[3 * x] = static_cast<char>(row[x].blue());
            bytes[3 * x + 1] = static_cast<char>(row[x].green());
            bytes[3 * x + 2] = static_cast<char>(row[x].red());
        }
        out << bytes;
    });
}

} // namespace chromalife
