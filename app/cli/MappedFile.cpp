#include "app/cli/MappedFile.h"

#include "core/base/Quantities.h"

#include <filesystem>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace chromalife::cli {

MappedFile::MappedFile(const FilePath& path) {
    std::error_code error;
    const auto size = static_cast<std::size_t>(std::filesystem::file_size(path.bytes(), error));
    const int file = error || size < megabytes(1) ? -1 : open(path.bytes().c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return;
    }
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (start == MAP_FAILED) {
        return;
    }
    m_start = start;
    m_size = size;
    // Readers pass over the content several times and do not say where they are, so this goes by the clock.
    m_releaser = std::jthread{[start, size](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::this_thread::sleep_for(std::chrono::microseconds{500});
            madvise(start, size, MADV_DONTNEED);
        }
    }};
}

MappedFile::~MappedFile() {
    m_releaser = {};
    if (m_start) {
        munmap(m_start, m_size);
    }
}

} // namespace chromalife::cli
