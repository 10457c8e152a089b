#pragma once

#include "core/base/Error.h"
#include "core/base/Job.h"
#include "core/formats/Limits.h"

#include <memory>
#include <string>
#include <string_view>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's name.

namespace chromalife {

bool isGzip(std::string_view content);

/// Unpacks gzip or zlib data, and refuses more than `most`.
Result<std::string> inflated(std::string_view packed, const Job& job = {}, Bytes most = limits::fileBytes);

/// Packs data piece by piece.
class Deflater {
public:
    enum class Wrapping {
        Gzip,
        Zlib, ///< Stops compressing long data that hardly shrinks, such as random colors, which then load far faster.
    };

    explicit Deflater(Wrapping wrapping);
    Deflater(const Deflater&) = delete;
    Deflater& operator=(const Deflater&) = delete;
    ~Deflater();

    /// Returns the packed bytes that are ready.
    std::string add(std::string_view piece);
    /// Returns the rest of them.
    std::string finish();

private:
    std::string run(std::string_view piece, int flush);

    std::unique_ptr<z_stream_s> m_stream;
    bool m_mayGiveUp;
};

} // namespace chromalife
