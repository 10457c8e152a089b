#pragma once

#include "core/formats/Descriptor.h"
#include "core/formats/Lines.h"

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
void writeColorsAndMutation(Output& out, const World& world, std::string_view marker);
/// Writes nothing unless the rule has a table that is not built in. No comment may follow it directly.
void writeTableLines(Output& out, const Rule& rule, std::string_view marker);
/// As in 23/3, the only spelling of the older formats. Empty unless the rule is plain enough for it.
std::optional<std::string> survivalFirstText(const Rule& rule);

/// Gathers the notes of a file as its reader meets them, and in the end joins them with the cells.
class Notes {
public:
    Notes(const Source& source, const Lines& lines);

    /// `text` is what follows the comment's marker.
    Result<void> addComment(std::string_view text);
    /// The same for formats that have no marker for a name or author, and use "Name:" and "Author:" instead.
    Result<void> addLabeledComment(std::string_view text);
    /// Text that the format has no place for, less any marker that it has anyway. It makes the file lossy.
    Result<void> addTitle(std::string_view line);
    /// A second name or author becomes a comment.
    Result<void> addName(std::string_view text);
    Result<void> addAuthor(std::string_view text);

    Result<void> setRule(std::string_view text) { return setRule(text, m_source->options.findTable); }
    Result<void> setRule(std::string_view text, const TableFinder& findTable);
    Result<void> setGeneration(std::string_view text);
    void setGrid(const Grid& grid) { m_reading.pattern.world.grid = grid; }
    const Grid& grid() const { return m_reading.pattern.world.grid; }
    const Rule& rule() const { return m_reading.pattern.world.rule; }

    /// Moves the LABEL commands, whose places count from `origin`, from the comments so far to the labels.
    void takeLabels(Point origin);

    /// Only the first warning of each kind is kept.
    void warn(WarningKind kind, std::int64_t line = 0, std::string detail = {});
    /// The file has something that a writer would leave out, but that calls for no warning.
    void markLossy() { m_reading.isLossy = true; }

    Reading finish(Board cells) &&;

private:
    Result<void> countLine();
    bool readSetting(std::string_view key, std::string_view value);
    bool readEscapedText(std::string_view key, std::string_view value);
    Board colored(const Board& cells);

    const Source* m_source;
    const Lines* m_lines;
    Reading m_reading;
    std::int64_t m_lineCount = 0;
    int m_ruleCount = 0;
    std::string* m_continuedText = nullptr;
    bool m_expectsColorData = false;
    bool m_isInTable = false;
    std::optional<std::uint64_t> m_checksum;
    Point m_coloredAt;
    std::string m_colorData;
};

/// Two coordinates within the universe, apart by spaces or punctuation. Leaves in `text` what follows them.
std::optional<Point> takePoint(std::string_view& text);

} // namespace chromalife
