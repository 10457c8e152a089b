#pragma once

#include "core/base/Error.h"
#include "core/base/Job.h"
#include "core/formats/Limits.h"

#include <memory>
#include <span>
#include <string_view>

struct zip; // NOLINT(readability-identifier-naming): libzip's name.

// Zip archives in memory. An entry's name is only ever a key, and never reaches the disk.
namespace chromalife {

bool isZip(std::string_view content);

struct ZipEntry {
    std::string name;
    std::string content;
    bool isCompressed = true;
};

/// Equal entries give equal bytes. They keep their order, and have no extra fields.
Result<std::string> zipped(std::span<const ZipEntry> entries, const Job& job = {});

struct ZipLimits {
    std::size_t entries = limits::archiveEntries;
    Bytes unpacked = limits::fileBytes; ///< Of all that is read, together.
};

class ZipReader {
public:
    /// `content` must outlive the reader.
    static Result<ZipReader> open(std::string_view content, const ZipLimits& most = {});

    /// In the archive's order. A folder's name ends in a slash.
    const std::vector<std::string>& names() const { return m_names; }
    bool contains(std::string_view name) const;
    /// Checks the entry's checksum. A missing entry is a BadArchive too.
    Result<std::string> read(std::string_view name, const Job& job = {});

private:
    std::shared_ptr<zip> m_archive;
    std::vector<std::string> m_names;
    Bytes m_bytesLeft = 0;
};

} // namespace chromalife
