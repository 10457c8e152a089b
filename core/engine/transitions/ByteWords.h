#pragma once

#include "core/engine/transitions/Patch.h"

#include <bit>
#include <cstring>

// Eight cells at a time, in a word whose lowest byte is the first of them.
namespace chromalife::states {

using ByteWord = std::uint64_t;
constexpr int cellsPerWord = sizeof(ByteWord);

static_assert(std::endian::native == std::endian::little);

inline ByteWord wordAt(const State* cells) {
    ByteWord word = 0;
    std::memcpy(&word, cells, sizeof word);
    return word;
}

constexpr ByteWord inEveryByte(State state) {
    return ~ByteWord{0} / 0xff * state;
}

/// The top bit of each byte that is not 0.
constexpr ByteWord nonzeroBytes(ByteWord word) {
    return (((word & inEveryByte(0x7f)) + inEveryByte(0x7f)) | word) & inEveryByte(0x80);
}

constexpr int firstNonzeroByte(ByteWord word) {
    return std::countr_zero(word) / 8;
}

constexpr int lastNonzeroByte(ByteWord word) {
    return cellsPerWord - 1 - std::countl_zero(word) / 8;
}

} // namespace chromalife::states
