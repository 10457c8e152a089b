#pragma once

#include "core/formats/printed/SymbolRows.h"

// A terminal's characters are narrow, so programs print each cell twice, or with a space after it.
namespace chromalife {

/// How many characters make a cell, by the shapes alone.
enum class CellWidth { One, PerhapsTwo, LikelyTwo, Two };

/// Whether each pair of columns could be one cell. Digits and the signs of pattern files never are.
bool isDoubled(const SymbolBoard& board, const RowSyntax& syntax);
void halve(SymbolBoard& board);

/// Of one board, or of those of a log. It drops a blank first column if the cells then prove to be two wide.
CellWidth findCellWidth(std::vector<SymbolBoard>& boards, const RowSyntax& syntax);

} // namespace chromalife
