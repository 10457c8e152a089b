#pragma once

#include "core/formats/Formats.h"

namespace chromalife {

/// The boards that a program printed one after another.
struct ProgramLog {
    std::vector<Board> boards; ///< At least one.
    Grid grid;                 ///< Bounded by the printed size. Only lists of coordinates may have none.
    bool hasColors = false;
    bool isCutOff = false;         ///< A last, incomplete board was left out.
    std::vector<Warning> warnings; ///< What had to be assumed, once for all boards.
};

/// Takes rows of two symbols, nested lists or coordinates, with any headings and terminal codes between the boards.
Result<ProgramLog> readProgramLog(std::string_view content, const ReadOptions& options = {}, const Job& job = {});

} // namespace chromalife
