#pragma once

namespace chromalife::tiles {

/// Those that rules can be compiled for, and all others.
enum class InstructionSet { Other, Avx2, Avx512 };

} // namespace chromalife::tiles
