#pragma once

#include "app/common/files/FilePath.h"

#include <string_view>
#include <thread>

namespace chromalife::cli {

/// A file's content of which only the part that was just read is in memory. The rest is fetched again when needed.
class MappedFile {
public:
    explicit MappedFile(const FilePath& path);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    /// Empty if the file is too small to be worth it, or cannot be mapped, as a pipe cannot.
    std::string_view content() const { return {static_cast<const char*>(m_start), m_size}; }

private:
    void* m_start = nullptr;
    std::size_t m_size = 0;
    std::jthread m_releaser;
};

} // namespace chromalife::cli
