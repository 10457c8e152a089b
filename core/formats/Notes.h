#pragma once

#include "core/formats/Formats.h"
#include "core/formats/Lines.h"
#include "core/formats/Output.h"

// Everything in a text file besides its cells: the description, the rule, and the comment lines that carry colors and
// mutation. docs/formats.md has their grammar.
namespace chromalife {

/// How a format starts the lines of a description.
struct NoteStyle {
    std::string_view name;
    std::string_view author;
    std::string_view comment;
};

/// Text that would not come back from a plain line is escaped.
void writeDescription(Output& out, const Description& description, const NoteStyle& style);
/// Writes nothing for a white pattern without mutation or seed. It must come after the description.
void writeColorsAndMutation(Output& out, const World& world);

/// Gathers the notes of a file as its reader meets them, and in the end joins them with the cells.
class Notes {
public:
    explicit Notes(const Lines& lines) : m_lines(&lines) {}

    /// `text` is what follows the comment's marker.
    Result<void> addComment(std::string_view text);
    /// The same for formats that have no marker for a name or author, and use "Name:" and "Author:" instead.
    Result<void> addLabeledComment(std::string_view text);
    /// A line of text in a format without comments, less any marker that it has anyway.
    Result<void> addTitle(std::string_view line);
    /// A second name or author becomes a comment.
    Result<void> addName(std::string_view text);
    Result<void> addAuthor(std::string_view text);

    Result<void> setRule(std::string_view text);
    Result<void> setGeneration(std::string_view text);
    void setGrid(const Grid& grid) { m_reading.pattern.world.grid = grid; }
    const Grid& grid() const { return m_reading.pattern.world.grid; }
    bool hasMarkerStates() const { return m_hasMarkerStates; }

    /// Moves the LABEL commands, whose places count from `origin`, from the comments so far to the labels.
    void takeLabels(Point origin);

    /// Only the first warning of each kind is kept.
    void warn(WarningKind kind, std::int64_t line = 0, std::string detail = {});

    Reading finish(Board cells, const Job& job) &&;

private:
    Result<void> countLine();
    bool readSetting(std::string_view key, std::string_view value);
    bool readEscapedText(std::string_view key, std::string_view value);
    Board colored(const Board& cells, const Job& job);

    const Lines* m_lines;
    Reading m_reading;
    std::int64_t m_lineCount = 0;
    int m_ruleCount = 0;
    bool m_hasMarkerStates = false;
    std::string* m_continuedText = nullptr;
    bool m_expectsColorData = false;
    std::optional<std::uint64_t> m_checksum;
    Point m_coloredAt;
    std::string m_colorData;
};

/// Two coordinates within the universe, apart by spaces or punctuation. Leaves in `text` what follows them.
std::optional<Point> takePoint(std::string_view& text);

} // namespace chromalife
