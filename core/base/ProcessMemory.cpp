#include "core/base/ProcessMemory.h"

#include "core/base/Ascii.h"

#include <algorithm>
#include <array>

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

namespace chromalife {

Bytes residentBytes() {
    std::array<char, 256> buffer{};
    const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    const ssize_t length = read(file, buffer.data(), buffer.size());
    close(file);
    std::string_view text{buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(0, length))};
    ascii::takeNumber<Bytes>(text);
    const Bytes resident = ascii::takeNumber<Bytes>(text).value_or(0);
    const Bytes mapped = ascii::takeNumber<Bytes>(text).value_or(0);
    return (resident - std::min(resident, mapped)) * static_cast<Bytes>(sysconf(_SC_PAGESIZE));
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace chromalife
