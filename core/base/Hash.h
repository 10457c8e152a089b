#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace chromalife {

/// The SplitMix64 finalizer. Saved runs depend on its exact output, so it must never change.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31);
}

constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15ULL;

constexpr std::uint64_t hashWith(std::uint64_t hash, std::uint64_t value) {
    return scramble((hash + goldenGamma) ^ value);
}

/// Multiplies two words, and folds all 128 bits of the product into one.
constexpr std::uint64_t foldedProduct(std::uint64_t a, std::uint64_t b) {
    __extension__ const auto product = static_cast<unsigned __int128>(a) * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

/// For tables in memory only: the result depends on the byte order.
std::uint64_t hashBytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

} // namespace chromalife
