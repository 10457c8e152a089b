#include "core/formats/PixelRows.h"

#include <png.h>

#include <csetjmp>
#include <cstring>

namespace chromalife {
namespace {

/// libpng's simplified reader would adjust colors for gamma, and version 1.6.39 garbles interlaced 16-bit pictures. Its
/// usual reader reports errors by longjmp, so the functions that call it own nothing.
class PngDecoder {
public:
    static constexpr std::size_t channels = 4;

    explicit PngDecoder(std::string_view file)
        : m_rest(file), m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          m_info(png_create_info_struct(m_png)) {}
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&m_png, &m_info, nullptr); }

    std::size_t width() const { return png_get_image_width(m_png, m_info); }
    std::size_t height() const { return png_get_image_height(m_png, m_info); }
    tl::unexpected<Error> problem() const { return failure(ErrorKind::BadPicture, 0, m_problem); }

    bool readHeader() {
        if (!m_info) {
            return false;
        }
        if (setjmp(png_jmpbuf(m_png)) != 0) { // NOLINT(modernize-avoid-setjmp-longjmp): libpng's way.
            return false;
        }
        png_set_read_fn(m_png, this, onRead);
        png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Text and profiles say nothing of the cells, and may unpack to any size.
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(m_png, m_info);
        return true;
    }

    /// As red, green, blue and alpha.
    bool readPixels(std::span<png_byte> pixels, const Job& job) {
        if (setjmp(png_jmpbuf(m_png)) != 0) { // NOLINT(modernize-avoid-setjmp-longjmp): libpng's way.
            return false;
        }
        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_add_alpha(m_png, 0xff, PNG_FILLER_AFTER);
        const std::size_t passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        for (std::size_t row = 0; row < passes * height() && !job.isCanceled(); ++row) {
            png_read_row(m_png, &pixels[row % height() * width() * channels], nullptr);
        }
        return true;
    }

private:
    static void onRead(png_structp png, png_bytep bytes, std::size_t count) {
        std::string_view& rest = static_cast<PngDecoder*>(png_get_io_ptr(png))->m_rest;
        if (count > rest.size()) {
            png_longjmp(png, 1);
        }
        std::memcpy(bytes, rest.data(), count);
        rest.remove_prefix(count);
    }

    static void onError(png_structp png, png_const_charp message) {
        static_cast<PngDecoder*>(png_get_error_ptr(png))->m_problem = message;
        png_longjmp(png, 1);
    }

    static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::string_view m_rest;
    std::string m_problem;
    png_structp m_png;
    png_infop m_info;
};

} // namespace

Result<Reading> readPng(const Source& source) {
    PngDecoder decoder{source.content};
    if (!decoder.readHeader()) {
        return decoder.problem();
    }
    const auto width = static_cast<int>(decoder.width());
    const auto height = static_cast<int>(decoder.height());
    return checkPictureSize(width, height).and_then([&]() -> Result<Reading> {
        std::vector<png_byte> bytes(PngDecoder::channels * width * height);
        if (!decoder.readPixels(bytes, source.job)) {
            return decoder.problem();
        }
        return importPicture(source, width, height, [&](int x, int y) {
            const png_byte* pixel = &bytes[PngDecoder::channels * (width * y + x)];
            return Rgba{{pixel[0], pixel[1], pixel[2]}, pixel[3] >= 128};
        });
    });
}

void writePng(Output& out, const Pattern& pattern) {
    const Rect area = pictureArea(pattern.world);
    if (!checkPictureSize(out, area)) {
        return;
    }
    std::string pixels;
    pixels.reserve(3 * area.width() * area.height());
    forEachRow(out, pattern.world.board, area, [&](std::span<const Color> row) { appendRgb(pixels, row); });
    if (!out.isGood()) {
        return;
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(area.width());
    image.height = static_cast<png_uint_32>(area.height());
    image.format = PNG_FORMAT_RGB;
    image.flags = PNG_IMAGE_FLAG_FAST; // Its filters do nothing for cells anyway.
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(size, '\0');
    if (png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, nullptr) == 0) {
        out.fail(ErrorKind::OutOfMemory);
        return;
    }
    out << std::string_view{file}.substr(0, size);
}

} // namespace chromalife
