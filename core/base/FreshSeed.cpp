#include "core/base/FreshSeed.h"

#include <random>

namespace chromalife {

Seed freshSeed() {
    std::random_device device;
    return Seed{std::uniform_int_distribution<std::uint64_t>{0, (std::uint64_t{1} << 53) - 1}(device)};
}

} // namespace chromalife
