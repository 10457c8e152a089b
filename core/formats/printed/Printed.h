#pragma once

#include "core/formats/Descriptor.h"

// Boards as people's own programs read and print them, which follow no standard. There are three general readers.
namespace chromalife {

struct PrintedBoard {
    Board cells;
    Grid grid;
    std::int64_t line = 0; ///< Where it starts.
};

struct Printed {
    std::vector<PrintedBoard> boards; ///< At least one.
    std::vector<Warning> warnings;
    std::vector<std::string> titles;
    std::string rule;
    bool hasColors = false;
    bool isCutOff = false; ///< A last, incomplete board was left out.
};

/// In a log, whatever divides rows also divides boards.
enum class Expecting { OneBoard, Log };

Result<Printed> readSymbolGrids(const Source& source, Expecting expecting);
Result<Printed> readCoordinateLists(const Source& source, Expecting expecting);
Result<Printed> readCellTable(const Source& source);
Result<Printed> readNestedLists(const Source& source);

bool looksLikeCoordinates(std::string_view text);
bool looksLikeCellTable(std::string_view text);
bool looksLikeLists(std::string_view text);

/// Enough whole lines from the start to tell a text's form.
std::string_view openingOf(std::string_view text);

/// The numbers of a line such as `5 7`, `7x5` or `rows: 5`; none if it is not such a line.
std::vector<Coordinate> sizeNumbersIn(std::string_view line);

/// The first board, as a pattern that cannot be written back.
Result<Reading> firstPrintedBoard(const Source& source, const Printed& printed);

} // namespace chromalife
