#include "core/base/Ascii.h"
#include "core/formats/common/CellRows.h"
#include "core/formats/pictures/Pixels.h"

#include <sys/mman.h>
#include <turbojpeg.h>

#include <cstdio>

// PPM and PGM, which libjpeg-turbo reads, and PBM, whose bits are cells.
namespace chromalife {
namespace {

void skipNetpbmComments(std::string_view& text) {
    while (ascii::take(text, "#")) {
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    }
}

/// Leaves in `text` what follows the height. A side that is missing is 0.
Point takeNetpbmSize(std::string_view& text) {
    const auto side = [&] {
        skipNetpbmComments(text);
        return ascii::takeNumber<Coordinate>(text).value_or(0);
    };
    text.remove_prefix(2);
    return {side(), side()};
}

/// A title such as "P3 oscillator" starts in the same way, but no size follows.
Match recognizeNetpbm(std::string_view content, std::string_view kinds) {
    const bool hasMagic =
        content.size() > 2 && content[0] == 'P' && ascii::isOneOf(content[1], kinds) && ascii::isSpace(content[2]);
    return matchIf(hasMagic && takeNetpbmSize(content).y != 0, Clue::Signature);
}

Result<Reading> readPpmOrPgm(const Source& source) {
    std::string_view header = source.content;
    const Point size = takeNetpbmSize(header);
    return checkPictureSize(size.x, size.y).and_then([&]() -> Result<Reading> {
        // What we write needs no decoding, and may have longer sides than the 65,535 that the library reads.
        skipNetpbmComments(header);
        if (source.content[1] == '6' && ascii::takeNumber<int>(header) == 255 &&
            std::ssize(header) > 3 * size.x * size.y) {
            const bool hasCrLf = header.starts_with("\r\n") && std::ssize(header) > 3 * size.x * size.y + 1;
            const auto* samples = reinterpret_cast<const unsigned char*>(header.data()) + (hasCrLf ? 2 : 1);
            return importPicture(source, {samples, static_cast<int>(size.x), static_cast<int>(size.y)});
        }
        // The library takes only a file's name, so the bytes go into a file in memory.
        const int descriptor = memfd_create("picture", MFD_CLOEXEC);
        const std::unique_ptr<FILE, int (*)(FILE*)> file{fdopen(descriptor, "w"), std::fclose};
        if (!file || std::fwrite(source.content.data(), source.content.size(), 1, file.get()) != 1 ||
            std::fflush(file.get()) != 0) {
            return failure(ErrorKind::OutOfMemory);
        }
        const std::string path = "/proc/self/fd/" + std::to_string(descriptor);
        int width = 0;
        int height = 0;
        int layout = TJPF_RGB;
        const std::unique_ptr<unsigned char, decltype(&tjFree)> bytes{
            tjLoadImage(path.c_str(), &width, 1, &height, &layout, 0), tjFree};
        return bytes ? importPicture(source, {bytes.get(), width, height})
                     : failure(ErrorKind::BadPicture, 0, tjGetErrorStr2(nullptr));
    });
}

void writePpm(Output& out, const Pattern& pattern) {
    const Rect area = pictureArea(pattern.world);
    if (checkPictureSize(out, area)) {
        out << "P6\n" << area.width() << ' ' << area.height() << "\n255\n";
        forEachRgbRow(out, pattern.world, [&](std::string_view row) { out << row; });
    }
}

/// A 1 is ink, and so a live cell. P1 has a digit for each, and P4 a bit, in rows of whole bytes.
Result<Reading> readPbm(const Source& source) {
    std::string_view data = source.content;
    const Point size = takeNetpbmSize(data);
    return checkPictureSize(size.x, size.y).and_then([&]() -> Result<Reading> {
        const bool isText = source.content[1] == '1';
        const Coordinate rowBytes = (size.x + 7) / 8;
        if (std::ssize(data) <= (isText ? size.x : rowBytes) * size.y) {
            return failure(ErrorKind::BadPicture);
        }
        std::vector<unsigned char> bytes(3 * size.x * size.y);
        for (Coordinate index = 0; index < size.x * size.y; ++index) {
            bool isInk = false;
            if (isText) {
                skipNetpbmComments(data);
                isInk = ascii::take(data, "1");
                if (!isInk && !ascii::take(data, "0")) {
                    return failure(ErrorKind::BadPicture);
                }
            } else {
                const Coordinate x = index % size.x;
                isInk = (data[1 + index / size.x * rowBytes + x / 8] & 0x80 >> x % 8) != 0;
            }
            std::fill_n(&bytes[3 * index], 3, isInk ? 255 : 0);
        }
        return importPicture(source, {bytes.data(), static_cast<int>(size.x), static_cast<int>(size.y)});
    });
}

} // namespace

FormatDescriptor describe(FormatTag<Format::Ppm> /*tag*/) {
    return pictureFormat({.key = "ppm",
                          .name = translatable("Formats", "PPM picture"),
                          .extensions = {"ppm"},
                          .recognize = [](const Sample& sample) { return recognizeNetpbm(sample.content, "36"); },
                          .read = readPpmOrPgm,
                          .write = writePpm});
}

FormatDescriptor describe(FormatTag<Format::Pgm> /*tag*/) {
    return pictureFormat({.key = "pgm",
                          .name = translatable("Formats", "PGM picture"),
                          .extensions = {"pgm"},
                          .recognize = [](const Sample& sample) { return recognizeNetpbm(sample.content, "25"); },
                          .read = readPpmOrPgm});
}

FormatDescriptor describe(FormatTag<Format::Pbm> /*tag*/) {
    return pictureFormat({.key = "pbm",
                          .name = translatable("Formats", "PBM picture"),
                          .extensions = {"pbm"},
                          .recognize = [](const Sample& sample) { return recognizeNetpbm(sample.content, "14"); },
                          .read = readPbm});
}

} // namespace chromalife
