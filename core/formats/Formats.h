#pragma once

#include "core/base/Error.h"
#include "core/base/Job.h"
#include "core/formats/Pattern.h"
#include "core/rules/RuleText.h"

#include <iosfwd>
#include <optional>
#include <span>
#include <string_view>

namespace chromalife {

enum class Format {
    Rle,
    Macrocell,
    Plaintext,
    Life105,
    Life106,
    Digits,
    SpacedDigits,
    Csv,
    SemicolonCsv,
    Png,
    Ppm,
    Bmp,
    MCell,
    Apgcode,
    Pgm,
    Pbm,
    Jpeg,
    Gif,
    DbLife,
    Archive,
    Symbols,
    Coordinates,
    Json,
    Count, ///< How many formats there are. It stays last.
};

struct FormatInfo {
    Format format;
    std::vector<std::string_view> extensions; ///< In lower case, without the dot; the usual one first.
    bool canWrite = false;
    bool isPicture = false;
    std::string_view key = {}; ///< Never changes, so it can be stored.
    const char* name = "";     ///< In English. Its translations have the context "Formats".
};

/// Every format, in the order of the enumeration.
std::span<const FormatInfo> formats();
const FormatInfo& infoOf(Format format);
std::optional<Format> formatWithKey(std::string_view key);

enum class Compression { None, Gzip };

struct FileType {
    Format format;
    Compression compression = Compression::None;

    bool operator==(const FileType&) const = default;
};

/// What to write under a name such as "gun.rle" or "gun.MC.gz". Reading goes by the content alone. Of the formats that
/// share an extension it is the preferred one, or else the first.
std::optional<FileType> fileTypeOf(std::string_view fileName, std::optional<Format> preferred = {});

struct ReadOptions {
    // These two apply to pictures.
    Color deadColor; ///< Transparent pixels are dead too. If this is not black, black pixels live as the darkest gray.
    int pixelsPerCell = 1; ///< Each cell takes the pixel in the middle of its square.

    TableFinder findTable = {}; ///< A table in the file itself comes before these.

    // The answers to the warnings LiveSymbolGuessed and CoordinateOrderGuessed, which are then not given.
    bool invertsSymbols = false;   ///< On a board of two symbols, the other one is alive.
    bool swapsCoordinates = false; ///< In a list of coordinates, y comes first.
};

struct Reading {
    Pattern pattern;
    Format format = Format::Rle;
    std::vector<Warning> warnings;
    /// The file could not be written back as it was, so it must not be overwritten: it is a picture, a post, a
    /// program's list, several patterns, an archive or of a format that is only read, or some of it was dropped.
    bool isLossy = false;
    bool isLog = false; ///< The pattern is the first of several boards that a program printed.
};

/// Takes any format, gzipped or not. Text may be UTF-8, Latin-1, or UTF-16 with its byte-order mark.
Result<Reading> readPattern(std::istream& in, const ReadOptions& options = {}, const Job& job = {});
Result<Reading> readPattern(std::string_view content, const ReadOptions& options = {}, const Job& job = {});

/// Macrocell and RLE keep the whole pattern, and macrocell suits a board of any extent.
Result<void> writePattern(std::ostream& out, const Pattern& pattern, Format format, const Job& job = {});
Result<void> writePattern(std::ostream& out, const Pattern& pattern, FileType type, const Job& job = {});
Result<std::string> patternText(const Pattern& pattern, Format format);

/// The RLE that a forum expects: the rule and grid, the states, the description and the labels, but no position,
/// generation, mutation or color. On a bounded grid the cells keep their place.
Result<std::string> postingText(const Pattern& pattern);

/// The live cells as a list of rows: of color tuples, or of 0s and 1s if all are white.
Result<std::string> pythonListText(const World& world);

// GCC takes the enumerator Labels to hide the type of that name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
enum class Loss {
    Color,
    Rule,
    Grid,
    Position,
    Generation,
    Mutation,
    Description,
    Labels,
    States, ///< Only the live cells are written, all in state 1.
    Table,  ///< The file names the rule, but does not hold its table.
};
#pragma GCC diagnostic pop

/// What would be different if the pattern were saved in this format and opened again.
std::vector<Loss> lossesOf(const Pattern& pattern, Format format);

/// The warning that cells were dropped, if `world` had some outside its grid.
std::optional<Warning> clipToGrid(World& world);

} // namespace chromalife
