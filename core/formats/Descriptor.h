#pragma once

#include "core/formats/Formats.h"
#include "core/formats/Output.h"

// A format is a file that defines `describe(FormatTag<...>)`, and its enumerator in Formats.h.
namespace chromalife {

/// What a reader is given.
struct Source {
    std::string_view content; ///< Unpacked, and for a text format made plain.
    Format format;
    const ReadOptions& options;
    const Job& job;
};

/// What a recognizer is given.
struct Sample {
    std::string_view content;
    // Of text only. Each line is trimmed, and none is blank.
    std::vector<std::string_view> lines;    ///< The first few hundred that are no comments.
    std::vector<std::string_view> comments; ///< Those among them that start with # or !, but not with `#C `.
};

/// What speaks for a format, from the weakest to the strongest.
enum class Clue {
    None,
    Rows,      ///< Lines that could be rows of cells.
    Notation,  ///< A line that only this format would have.
    Comment,   ///< A comment that names the format.
    Runs,      ///< Run-length encoded cells, which other programs put below any comment.
    Signature, ///< A header or a magic number.
};

/// The best match is read. Of equal ones, that is the format that comes first in the enumeration.
struct Match {
    Clue clue = Clue::None;
    std::ptrdiff_t lines = 0; ///< How many show the clue.

    auto operator<=>(const Match&) const = default;
};

constexpr Match matchIf(bool isSo, Clue clue) {
    return {isSo ? clue : Clue::None};
}

/// Where a pattern opens after it was written.
struct Reopening {
    Grid grid;
    Point corner; ///< Of the live cells' box.
};

enum class Medium { Text, Picture, Archive };

struct FormatDescriptor {
    std::string_view key;
    const char* name = "";
    std::vector<std::string_view> extensions;
    Medium medium = Medium::Text;
    Match (*recognize)(const Sample&) = nullptr; ///< Null for a variant that another format's reader tells apart.
    Result<Reading> (*read)(const Source&) = nullptr;
    /// Null if the format is only read. One that drops states is given the live cells only.
    void (*write)(Output&, const Pattern&) = nullptr;
    std::vector<Loss> drops;                        ///< Besides the grid and the position.
    Reopening (*reopening)(const World&) = nullptr; ///< Null if the format keeps those two.
};

/// Marks text for translation; lupdate looks for this name.
constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif
/// Declares a function for each format, so that the linker misses any that is not defined.
template <Format>
struct FormatTag {
    friend FormatDescriptor describe(FormatTag);
};
#pragma GCC diagnostic pop

const FormatDescriptor& descriptorOf(Format format);

} // namespace chromalife
