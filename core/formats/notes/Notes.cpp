#include "core/formats/notes/Notes.h"

#include "core/base/Ascii.h"
#include "core/base/Base64.h"
#include "core/board/Leaves.h"
#include "core/board/Transform.h"
#include "core/formats/Encoding.h"
#include "core/formats/Limits.h"
#include "core/formats/common/OwnTables.h"
#include "core/formats/notes/ColorCode.h"
#include "core/formats/notes/LabelScript.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleTable.h"

#include <utility>

namespace chromalife {
namespace {

constexpr std::string_view noteSignature = "chromalife ";
constexpr std::int64_t noteVersion = 1;
/// The only line of version 2. The others are still written as version 1, which older programs read.
constexpr std::string_view tableLine = "chromalife 2 table";
constexpr char dataMark = '~';
constexpr std::size_t noteLineLength = 70;
constexpr std::size_t dataLength = 64;
/// Golly cuts a line at 20,000 characters, and takes the rest for cells.
constexpr std::size_t longestPlainComment = 19'900;
constexpr std::string_view hexDigits = "0123456789ABCDEF";

bool isControl(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
}

/// Takes the signature and the version from one of our own lines.
std::optional<std::int64_t> takeVersion(std::string_view& text) {
    if (!text.starts_with(noteSignature)) {
        return std::nullopt;
    }
    std::string_view rest = text.substr(noteSignature.size());
    const auto number = ascii::toNumber<std::int64_t>(ascii::takeWord(rest));
    text = number ? rest : text;
    return number;
}

bool survivesPlainly(std::string_view text) {
    return text.size() <= longestPlainComment && ascii::trimmedEnd(text) == text && asUtf8(text) == text &&
           text.find(noBreakSpace) == std::string_view::npos &&
           std::ranges::none_of(text, [](char c) { return isControl(c) && c != '\t'; }) && !takeVersion(text);
}

std::string settingStart(std::string_view marker, std::string_view key) {
    return std::string{marker}
        .append(noteSignature)
        .append(std::to_string(noteVersion))
        .append(" ")
        .append(key)
        .append(" ");
}

void writeEscaped(Output& out, std::string_view marker, std::string_view key, std::string_view text) {
    std::string line = settingStart(marker, key);
    while (!text.empty()) {
        if (line.size() + 4 > noteLineLength) {
            out << line << '\n';
            line = settingStart(marker, "more");
        }
        const std::size_t length = text.starts_with(noBreakSpace) ? 0 : utf8Length(text);
        const auto byte = static_cast<unsigned char>(text.front());
        const bool endsLine = text.size() == 1 || line.size() + 5 > noteLineLength;
        if (length == 0 || isControl(text.front()) || byte == '%' || (byte == ' ' && endsLine)) {
            line += {'%', hexDigits[byte >> 4], hexDigits[byte & 15]};
        } else {
            line += text.substr(0, length);
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    out << line << '\n';
}

std::string unescaped(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isEscape = text[at] == '%' && at + 2 < text.size() && ascii::isOneOf(text[at + 1], hexDigits) &&
                              ascii::isOneOf(text[at + 2], hexDigits);
        result +=
            isEscape ? static_cast<char>(hexDigits.find(text[at + 1]) << 4 | hexDigits.find(text[at + 2])) : text[at];
        at += isEscape ? 2 : 0;
    }
    return result;
}

void writeField(Output& out, std::string_view start, std::string_view marker, std::string_view key,
                std::string_view text) {
    if (!survivesPlainly(text) || ascii::trimmed(text) != text) {
        writeEscaped(out, marker, key, text);
    } else if (!text.empty()) {
        out << start << text << '\n';
    }
}

std::string_view withoutFirstSpace(std::string_view text) {
    return text.substr(!text.empty() && ascii::isSpace(text.front()) ? 1 : 0);
}

void writeDataLines(Output& out, std::string_view bytes, std::string_view marker) {
    const std::string digits = toBase64(bytes);
    for (std::size_t at = 0; at < digits.size(); at += dataLength) {
        out << marker << dataMark << std::string_view{digits}.substr(at, dataLength) << '\n';
    }
}

/// Golly moves comments below the rule, so the whole text is searched. A damaged table counts as missing.
std::vector<std::string> tablesInNotes(std::string_view text) {
    const Job unobserved;
    Lines lines{text, unobserved};
    std::optional<std::string_view> line = lines.next();
    while (line && (line->size() < 3 || line->substr(3) != tableLine)) {
        line = lines.next();
    }
    std::string digits;
    for (line = lines.next(); line && line->size() > 3 && (*line)[3] == dataMark; line = lines.next()) {
        digits += line->substr(4);
    }
    const Result<std::string> table = inflated(fromBase64(digits).value_or(""), {}, RuleTable::maxFileBytes);
    return table ? std::vector{*table} : std::vector<std::string>{};
}

constexpr std::size_t fewColorDigits = 1 << 16;

bool isLoss(WarningKind kind) {
    return kind != WarningKind::MissingEnd && kind != WarningKind::LargerThanHeader &&
           kind != WarningKind::SizeLineMismatch;
}

} // namespace

void writeDescription(Output& out, const Description& description, const NoteStyle& style) {
    if (std::ssize(description.comments) > limits::commentLines) {
        out.fail(ErrorKind::TooManyComments);
    }
    writeField(out, style.name, style.comment, "name", description.name);
    writeField(out, style.author, style.comment, "author", description.author);
    const bool usesLabels = style.name.ends_with("Name: ");
    for (const std::string& comment : description.comments) {
        std::string_view start = comment;
        if (!survivesPlainly(comment) ||
            (usesLabels && (ascii::take(start, "Name:") || ascii::take(start, "Author:")))) {
            writeEscaped(out, style.comment, "comment", comment);
        } else {
            out << (comment.empty() ? ascii::trimmedEnd(style.comment) : style.comment) << comment << '\n';
        }
    }
}

void writeColorsAndMutation(Output& out, const World& world, std::string_view marker) {
    if (world.mutation.isOn()) {
        out << settingStart(marker, "mutation") << ascii::fractionText(world.mutation.probability) << '\n';
    }
    if (world.mutation.seed != Seed{}) {
        out << settingStart(marker, "seed") << std::to_string(static_cast<std::uint64_t>(world.mutation.seed)) << '\n';
    }
    const Board& board = world.board;
    if (board.isOneColor() && board.color() == Color::white()) {
        return;
    }
    const Result<std::string> packed = packColors(board, out.job());
    if (!packed) {
        out.fail(packed.error().kind);
        return;
    }
    out << settingStart(marker, "at") << board.bounds().left << ' ' << board.bounds().top << '\n';
    out << settingStart(marker, "colors") << std::to_string(shapeChecksum(board)) << '\n';
    writeDataLines(out, *packed, marker);
}

void writeTableLines(Output& out, const Rule& rule, std::string_view marker) {
    if (const auto& table = rule.ruleTable(); table && !table->isBuiltIn()) {
        Deflater deflater{Deflater::Wrapping::Zlib};
        const std::string start = deflater.add(table->source());
        out << marker << tableLine << '\n';
        writeDataLines(out, start + deflater.finish(), marker);
    }
}

std::optional<std::string> survivalFirstText(const Rule& rule) {
    if (rule.family() != RuleFamily::LifeLike || rule.neighborhood() != Neighborhood::Moore || !rule.counting()) {
        return std::nullopt;
    }
    const std::string text = ruleText(rule);
    const std::size_t slash = text.find("/S");
    return text.substr(slash + 2) + '/' + text.substr(1, slash - 1);
}

[[gnu::flatten]] std::optional<Point> takePoint(std::string_view& text) {
    std::string_view rest = text;
    const auto x = ascii::takeNumber<Coordinate>(rest);
    const bool isApart = !rest.empty() && (ascii::take(rest, ",") || ascii::take(rest, ";") || ascii::isSpace(rest[0]));
    const auto y = ascii::takeNumber<Coordinate>(rest);
    if (!x || !isApart || !y || !Rect::universe().contains(Point{*x, *y})) {
        return std::nullopt;
    }
    text = rest;
    return Point{*x, *y};
}

Notes::Notes(const Source& source, const Lines& lines) : m_source(&source), m_lines(&lines) {
    m_reading.format = source.format;
}

Result<void> Notes::countLine() {
    constexpr int ownLines = 16;
    m_expectsColorData = false;
    return ++m_lineCount > limits::commentLines + ownLines ? m_lines->failure(ErrorKind::TooManyComments)
                                                           : Result<void>{};
}

Result<void> Notes::addComment(std::string_view text) {
    text = withoutFirstSpace(text);
    m_isInTable = text == tableLine || (m_isInTable && text.starts_with(dataMark));
    if (m_isInTable) {
        return {};
    }
    if (m_expectsColorData && ascii::take(text, {&dataMark, 1})) {
        // Growing step by step would touch twice the memory.
        if (m_colorData.size() + text.size() > std::max(m_colorData.capacity(), fewColorDigits)) {
            m_colorData.reserve(m_source->content.size());
        }
        m_colorData += text;
        return {};
    }
    Result<void> counted = countLine();
    if (const auto lineVersion = takeVersion(text); !lineVersion) {
        m_reading.pattern.description.comments.emplace_back(text);
        m_continuedText = nullptr;
    } else if (*lineVersion != noteVersion) {
        warn(WarningKind::NewerVersion, m_lines->number());
        m_expectsColorData = true;
    } else if (const std::string_view key = ascii::takeWord(text); !readSetting(key, withoutFirstSpace(text))) {
        warn(WarningKind::DamagedSettings, m_lines->number());
    }
    return counted;
}

[[gnu::flatten]] Result<void> Notes::addLabeledComment(std::string_view text) {
    const Description& description = m_reading.pattern.description;
    if (description.name.empty() && ascii::take(text, "Name:")) {
        return addName(text);
    }
    if (description.author.empty() && ascii::take(text, "Author:")) {
        return addAuthor(text);
    }
    return addComment(text);
}

Result<void> Notes::addTitle(std::string_view line) {
    markLossy();
    return addLabeledComment(line.substr(std::min(line.find_first_not_of("#!/"), line.size())));
}

Result<void> Notes::addName(std::string_view text) {
    std::string& name = m_reading.pattern.description.name;
    return name.empty() ? countLine().map([&] { name = ascii::trimmed(text); }) : addComment(text);
}

Result<void> Notes::addAuthor(std::string_view text) {
    std::string& author = m_reading.pattern.description.author;
    return author.empty() ? countLine().map([&] { author = ascii::trimmed(text); }) : addComment(text);
}

bool Notes::readSetting(std::string_view key, std::string_view value) {
    Mutation& mutation = m_reading.pattern.world.mutation;
    if (key == "mutation") {
        const double probability = ascii::toNumber<double>(value).value_or(-1);
        const bool isValid = probability >= 0 && probability <= 1;
        mutation.probability = isValid ? probability : 0;
        return isValid;
    }
    if (key == "seed") {
        const auto seed = ascii::toNumber<std::uint64_t>(value);
        mutation.seed = Seed{seed.value_or(0)};
        return seed.has_value();
    }
    if (key == "at") {
        const std::optional<Point> corner = takePoint(value);
        m_coloredAt = corner.value_or(Point{});
        return corner.has_value();
    }
    if (key == "colors") {
        m_checksum = ascii::toNumber<std::uint64_t>(value);
        m_colorData.clear();
        m_expectsColorData = true;
        return m_checksum.has_value();
    }
    return readEscapedText(key, value);
}

bool Notes::readEscapedText(std::string_view key, std::string_view value) {
    Description& description = m_reading.pattern.description;
    if (key == "name" || key == "author") {
        m_continuedText = key == "name" ? &description.name : &description.author;
    } else if (key == "comment") {
        m_continuedText = &description.comments.emplace_back();
    } else if (key != "more" || !m_continuedText) {
        return false;
    } else {
        --m_lineCount;
    }
    *m_continuedText += unescaped(value);
    return true;
}

Result<void> Notes::setRule(std::string_view text, const TableFinder& findTable) {
    constexpr int mostRules = 100;
    constexpr int costOfTable = 50; // Reading one may take a second.
    Result<RuleAndGrid> parsed = parseRule(
        text, [&](std::string_view name) { return preferring(tablesInNotes(m_source->content), findTable)(name); });
    if (!parsed) {
        Error error = parsed.error();
        error.line = error.table.empty() ? m_lines->number() : error.line;
        error.detail = asUtf8(error.detail);
        return tl::unexpected{error};
    }
    m_ruleCount += parsed->rule.ruleTable() ? costOfTable : 1;
    if (m_ruleCount > mostRules) {
        return m_lines->failure(ErrorKind::BadHeader, text);
    }
    m_reading.pattern.world.rule = parsed->rule;
    setGrid(parsed->grid);
    return {};
}

Result<void> Notes::setGeneration(std::string_view text) {
    std::string digits{ascii::trimmed(text).substr(0, 100)};
    std::erase(digits, ',');
    if (digits.empty() || !std::ranges::all_of(digits, ascii::isDigit)) {
        return m_lines->failure(ErrorKind::BadHeader, text);
    }
    const auto number = ascii::toNumber<std::int64_t>(digits);
    if (!number || *number > Generation::last().number()) {
        return m_lines->failure(ErrorKind::NumberTooLarge, digits);
    }
    m_reading.pattern.world.generation = Generation{*number};
    return {};
}

void Notes::takeLabels(Point origin) {
    m_reading.pattern.labels = takeLabelCommands(m_reading.pattern.description.comments, origin);
}

void Notes::warn(WarningKind kind, std::int64_t line, std::string detail) {
    std::vector<Warning>& warnings = m_reading.warnings;
    if (std::ranges::find(warnings, kind, &Warning::kind) == warnings.end()) {
        warnings.push_back({kind, line, std::move(detail)});
    }
    m_reading.isLossy = m_reading.isLossy || isLoss(kind);
}

Board Notes::colored(const Board& cells) {
    // Another program may have moved the cells, and kept the comments. Moving a huge tree back could take very long.
    Point shift = m_coloredAt - cells.bounds().topLeft();
    if (shift != Point{} && countLeaves(cells) > limits::tiles / 8) {
        shift = {};
    }
    const auto moved = [](const Board& board, Point by) { return by == Point{} ? board : translated(board, by); };
    const Board shape = moved(cells, shift);
    if (shape.population() != cells.population() || shapeChecksum(shape) != m_checksum) {
        warn(WarningKind::ColorsDoNotMatch);
        return cells;
    }
    std::optional<std::string> packed = fromBase64(std::exchange(m_colorData, {}));
    const std::optional<Board> board = packed ? unpackColors(shape, std::move(*packed), m_source->job) : std::nullopt;
    if (!board) {
        warn(WarningKind::DamagedSettings);
        return cells;
    }
    if (rule().isPlain()) {
        return moved(*board, -shift);
    }
    // Another program may have changed the rule to one whose states have no colors.
    const Conversion fitting = converted(*board, rule(), rule());
    if (fitting.losesColors) {
        warn(WarningKind::ColorsDoNotMatch);
    }
    return moved(fitting.board, -shift);
}

Reading Notes::finish(Board cells) && {
    World& world = m_reading.pattern.world;
    world.board = m_checksum ? colored(cells) : std::move(cells);
    if (const std::optional<Warning> clipped = clipToGrid(world)) {
        warn(clipped->kind, 0, clipped->detail);
    }
    return std::move(m_reading);
}

} // namespace chromalife
