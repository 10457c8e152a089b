#include "core/formats/Compression.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

// zlib's initializers are macros with C casts.
#pragma GCC diagnostic ignored "-Wold-style-cast"

namespace chromalife {
namespace {

constexpr std::size_t zlibChunk = 1 << 16;
constexpr int gzipWindow = MAX_WBITS + 16;
constexpr int gzipOrZlibWindow = MAX_WBITS + 32;

void setInput(z_stream& stream, std::string_view bytes) {
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
}

/// Calls `work` to append up to one chunk to `output`.
int appendStep(z_stream& stream, std::string& output, int (*work)(z_streamp, int), int argument) {
    std::array<char, zlibChunk> buffer; // Left unset: clearing it for each of many tiny members would be slow.
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = zlibChunk;
    const int status = work(&stream, argument);
    output.append(buffer.data(), zlibChunk - stream.avail_out);
    stream.next_out = nullptr;
    return status;
}

} // namespace

bool isGzip(std::string_view content) {
    return content.starts_with("\x1f\x8b");
}

Result<std::string> inflated(std::string_view packed, const Job& job, Bytes most) {
    z_stream stream{};
    if (inflateInit2(&stream, gzipOrZlibWindow) != Z_OK) {
        return failure(ErrorKind::OutOfMemory);
    }
    const std::unique_ptr<z_stream, int (*)(z_streamp)> closer{&stream, inflateEnd};
    setInput(stream, packed);
    std::string output;
    output.reserve(packed.size() + 2 * zlibChunk);
    while (!job.isCanceled()) {
        const int status = appendStep(stream, output, inflate, Z_NO_FLUSH);
        if (output.size() > most) {
            return failure(ErrorKind::FileTooLarge);
        }
        if (status == Z_STREAM_END) {
            // Gzip files may be joined end to end.
            if (!isGzip(packed.substr(packed.size() - stream.avail_in))) {
                return output;
            }
            inflateReset(&stream);
        } else if (status != Z_OK) {
            return failure(status == Z_BUF_ERROR ? ErrorKind::CompressedDataCutShort
                                                 : ErrorKind::CompressedDataDamaged);
        }
    }
    return failure(ErrorKind::Canceled);
}

Deflater::Deflater(Wrapping wrapping)
    : m_stream(std::make_unique<z_stream>()), m_mayGiveUp(wrapping == Wrapping::Zlib) {
    constexpr int quickLevel = 2;
    constexpr int usualMemory = 8;
    if (deflateInit2(m_stream.get(), quickLevel, Z_DEFLATED, wrapping == Wrapping::Gzip ? gzipWindow : MAX_WBITS,
                     usualMemory, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc{};
    }
}

Deflater::~Deflater() {
    deflateEnd(m_stream.get());
}

std::string Deflater::add(std::string_view piece) {
    std::string output = run(piece, Z_NO_FLUSH);
    constexpr uLong fairSample = 1 << 18;
    if (m_mayGiveUp && m_stream->total_in > fairSample && m_stream->total_out > m_stream->total_in / 3 * 2) {
        m_mayGiveUp = false;
        output += run({}, Z_BLOCK);
        const auto setLevel = [](z_streamp stream, int level) {
            return deflateParams(stream, level, Z_DEFAULT_STRATEGY);
        };
        appendStep(*m_stream, output, setLevel, Z_NO_COMPRESSION);
    }
    return output;
}

std::string Deflater::finish() {
    return run({}, Z_FINISH);
}

std::string Deflater::run(std::string_view piece, int flush) {
    setInput(*m_stream, piece);
    std::string output;
    do {
        appendStep(*m_stream, output, deflate, flush);
    } while (m_stream->avail_out == 0);
    return output;
}

} // namespace chromalife
