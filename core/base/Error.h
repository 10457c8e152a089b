#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace chromalife {

/// Where a kind comes with a detail, the comment says what it is.
enum class ErrorKind {
    Canceled,
    OutOfMemory,
    EdgeOfUniverse,

    CannotRead,       ///< The system's reason, if known.
    CannotWrite,      ///< The system's reason, if known.
    UnknownExtension, ///< The extension.
    ReadOnlyFormat,

    // The detail of each is the rule, or the grid suffix, as it was given.
    BadRule,
    BadNeighborCount,
    BadHenselLetter,
    BadMapRule,
    BirthWithoutNeighbors,
    GenerationsRule,
    LargerThanLifeRule,
    RuleTable,
    BadGrid,

    EmptyFile,
    NoCells,
    UnknownFormat, ///< The first line that was not understood.
    ForeignFile,   ///< The kind of file, such as "JPEG".
    WebPage,
    CompressedDataCutShort,
    CompressedDataDamaged,
    BadHeader,           ///< The line.
    UnexpectedCharacter, ///< The character.
    ExtraState,          ///< The state.
    BadNode,             ///< The line.
    MissingNode,         ///< The node's number.
    BadCoordinates,      ///< The line.
    UnsupportedGame,     ///< The game's name.
    ApgcodeWithoutCells, ///< The code.
    UnevenRow,           ///< The cells in this row and in the others, as "4/5".
    CoordinateList,
    SeveralBoards,
    NotZeroOrOne, ///< The value.
    MisplacedRow, ///< The line.
    BadPicture,   ///< The library's reason, if any.

    // Beyond one of the limits on files.
    BeyondUniverse,
    FileTooLarge,
    TooManyCells,
    TooManyComments,
    TreeTooDeep,
    PictureTooLarge,
    NumberTooLarge, ///< The number.
    TooLargeForFormat,

    RangeTooLarge,          ///< The rule.
    RuleTooLong,            ///< Its start.
    GridNotForRule,         ///< The grid suffix.
    IsotropicHexagonalRule, ///< The rule.
    TriangularRule,         ///< The rule.
    MargolusRule,           ///< The rule.
    AlternatingRule,        ///< The rule.
    ThreeDimensionalRule,   ///< The rule.
    VonNeumann29Rule,       ///< The rule.

    TableWithoutName,
    TableWithoutTransitions,
    MissingTableSetting, ///< The setting.
    BadTableSetting,     ///< The line.
    BadTableSymmetry,    ///< Its name.
    BadTableVariable,    ///< The line.
    BadTableEntry,       ///< The entry.
    BadTransitionLength, ///< The entries given and needed, as "4/6".
    UnboundTableOutput,  ///< The variable.
    BadTreeNode,         ///< The line.
    BadTreeSize,
    TableFillsEmptySpace,
    TableTooLarge,

    BadArchive,     ///< The library's reason.
    TooManyEntries, ///< The limit.
    NoPatternInArchive,
    ScriptFile,

    ProjectArchiveDamaged,
    ProjectEntryMissing,     ///< The entry's name.
    ProjectEntryDamaged,     ///< The entry's name.
    ProjectIndexDamaged,     ///< The field's name.
    ProjectFromLaterVersion, ///< Its format's version.
    ProjectTooLarge,

    RegionOutsideBoard, ///< The board's area, as "X,Y,W,H".

    BadList,
    NoBoardInList,
    UnevenList,  ///< The row, its cells and those of the first, as "3/4/5".
    ThirdSymbol, ///< The symbol.
    BoardSizeChanges,
};

/// Why something failed. Core never words it, so that the programs can do so in the user's language.
struct Error {
    ErrorKind kind;
    std::int64_t line = 0; ///< Counted from 1; 0 where no line is to blame.
    std::string detail;    ///< The offending text or value, in UTF-8.
    std::string table{};   ///< The name of the rule table whose line is meant, if any.

    bool operator==(const Error&) const = default;
};

enum class WarningKind {
    MissingEnd,
    LargerThanHeader,
    SizeLineMismatch, ///< The detail is the line.
    StatesDropped,
    CellsOutsideGrid, ///< The detail is their number.
    ColorsDoNotMatch,
    DamagedSettings,
    NewerVersion,
    MorePatterns,
    LiveSymbolGuessed, ///< The detail is the symbol.
    CoordinateOrderGuessed,
    SizeGuessed, ///< The detail is the line.
    LightBackground,
    MayBeRowNumbers,
    MayBeColumnNumbers,
    EmptyLinesTakenForRows,
    EmptyLinesTakenForSpacing,
};

/// Something that the user should know about work that did succeed.
struct Warning {
    WarningKind kind;
    std::int64_t line = 0;
    std::string detail;

    bool operator==(const Warning&) const = default;
};

template <typename Value>
using Result = tl::expected<Value, Error>;

inline tl::unexpected<Error> failure(ErrorKind kind, std::int64_t line = 0, std::string detail = {}) {
    return tl::unexpected<Error>{Error{kind, line, std::move(detail)}};
}

} // namespace chromalife
