#include "core/formats/pictures/Png.h"

#include "core/formats/common/CellRows.h"
#include "core/formats/pictures/Pixels.h"

#include <spng.h>

#include <sstream>

namespace chromalife {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

PngContext pngContext(int flags) {
    PngContext context{spng_ctx_new(flags), spng_ctx_free};
    if (!context) {
        throw std::bad_alloc{};
    }
    return context;
}

Result<void> pngOutcome(int status) {
    return status == 0 ? Result<void>{} : failure(ErrorKind::BadPicture, 0, spng_strerror(status));
}

Result<Reading> readPng(const Source& source) {
    const PngContext context = pngContext(0);
    spng_set_png_buffer(context.get(), source.content.data(), source.content.size());
    spng_set_chunk_limits(context.get(), megabytes(128), megabytes(128)); // Text and profiles may unpack to any size.
    spng_ihdr header{};
    std::vector<unsigned char> bytes;
    return pngOutcome(spng_get_ihdr(context.get(), &header))
        .and_then([&] { return checkPictureSize(header.width, header.height); })
        .and_then([&] {
            bytes.resize(std::size_t{4} * header.width * header.height);
            return pngOutcome(
                spng_decode_image(context.get(), bytes.data(), bytes.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
        })
        .and_then([&] {
            return importPicture(source,
                                 {bytes.data(), static_cast<int>(header.width), static_cast<int>(header.height), 4});
        });
}

/// Takes rows of three bytes a pixel, or four with alpha, and ends the file after the last.
class PngRowWriter {
public:
    PngRowWriter(Output& out, std::int64_t width, std::int64_t height, Alpha alpha, spng_filter_choice filter,
                 std::string software = {})
        : m_out(&out), m_software(std::move(software)) {
        constexpr int quickLevel = 2;
        const auto put = [](spng_ctx* /*context*/, void* target, void* bytes, std::size_t count) {
            *static_cast<Output*>(target) << std::string_view{static_cast<const char*>(bytes), count};
            return 0;
        };
        spng_ihdr header{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), 8,
                         static_cast<std::uint8_t>(alpha == Alpha::Kept ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA
                                                                        : SPNG_COLOR_TYPE_TRUECOLOR)};
        check(spng_set_png_stream(m_context.get(), put, &out));
        check(spng_set_ihdr(m_context.get(), &header));
        if (!m_software.empty()) {
            m_text.length = m_software.size();
            m_text.text = m_software.data();
            check(spng_set_text(m_context.get(), &m_text, 1));
        }
        check(spng_set_option(m_context.get(), SPNG_FILTER_CHOICE, filter));
        check(spng_set_option(m_context.get(), SPNG_IMG_COMPRESSION_LEVEL, quickLevel));
        check(spng_encode_image(m_context.get(), nullptr, 0, SPNG_FMT_PNG,
                                SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
    }

    void add(std::string_view row) { check(spng_encode_row(m_context.get(), row.data(), row.size())); }

private:
    void check(int status) {
        if (status != 0 && status != SPNG_EOI) {
            m_out->fail(status == SPNG_EMEM ? ErrorKind::OutOfMemory : ErrorKind::CannotWrite);
        }
    }

    Output* m_out;
    std::string m_software;
    spng_text m_text{"Software", SPNG_TEXT};
    PngContext m_context = pngContext(SPNG_CTX_ENCODER);
};

void writePatternPng(Output& out, const Pattern& pattern) {
    if (const Rect area = pictureArea(pattern.world); checkPictureSize(out, area)) {
        PngRowWriter png{
            out, area.width(), area.height(), Alpha::Dropped, SPNG_DISABLE_FILTERING, std::string{boardPictureMark}};
        forEachRgbRow(out, pattern.world, [&](std::string_view row) { png.add(row); });
    }
}

} // namespace

void writePng(Output& out, std::span<const std::uint32_t> pixels, int width, int height, Alpha alpha) {
    // Within a cell of several pixels, a row's difference from the one above is all zeros.
    PngRowWriter png{out, width, height, alpha, SPNG_FILTER_CHOICE_UP};
    std::string row(std::size_t{alpha == Alpha::Kept ? 4U : 3U} * width, '\0');
    for (std::int64_t y = 0; y < height && out.reach(y, height); ++y) {
        char* next = row.data();
        for (const std::uint32_t pixel : pixels.subspan(y * width, width)) {
            *next++ = static_cast<char>(pixel >> 16);
            *next++ = static_cast<char>(pixel >> 8);
            *next++ = static_cast<char>(pixel);
            if (alpha == Alpha::Kept) {
                *next++ = static_cast<char>(pixel >> 24);
            }
        }
        png.add(row);
        if (out.job().isCanceled()) {
            out.fail(ErrorKind::Canceled);
        }
    }
}

Result<std::string> pngBytes(std::span<const std::uint32_t> pixels, int width, int height) {
    std::ostringstream stream;
    const Job unobserved;
    Output out{stream, std::nullopt, unobserved};
    writePng(out, pixels, width, height);
    return out.finish().map([&] { return std::move(stream).str(); });
}

FormatDescriptor describe(FormatTag<Format::Png> /*tag*/) {
    return pictureFormat({
        .key = "png",
        .name = translatable("Formats", "PNG picture"),
        .extensions = {"png"},
        .recognize =
            [](const Sample& sample) { return matchIf(sample.content.starts_with("\x89PNG"), Clue::Signature); },
        .read = readPng,
        .write = writePatternPng,
    });
}

} // namespace chromalife
