#include "core/library/Library.h"

#include "core/formats/Formats.h"
#include "core/library/LibraryFiles.h"

#include <charconv>
#include <unordered_map>

namespace chromalife {
namespace {

/// In the order of PatternKind.
constexpr std::array<std::string_view, 10> folders{"showpieces/", "still-lifes/", "oscillators/", "spaceships/",
                                                   "guns/",       "puffers/",     "methuselahs/", "growth/",
                                                   "circuits/",   "other-rules/"};

/// What a newcomer is most likely to look for.
constexpr std::array<std::string_view, 10> classics{
    "Glider", "Blinker",        "Block",  "Gosper glider gun", "Pulsar", "Lightweight spaceship", "R-pentomino",
    "Acorn",  "Pentadecathlon", "Eater 1"};

PatternKind kindOf(const LibraryFile& file) {
    if (file.path.starts_with("parts/")) {
        return PatternKind::Circuit;
    }
    const auto isItsFolder = [&](std::string_view folder) { return file.path.starts_with(folder); };
    return static_cast<PatternKind>(std::ranges::find_if(folders, isItsFolder) - folders.begin());
}

/// The rest of the line after the first `label` in `text`.
std::string_view valueAfter(std::string_view label, std::string_view text) {
    const std::size_t start = text.find(label);
    if (start == std::string_view::npos) {
        return {};
    }
    text.remove_prefix(start + label.size());
    return text.substr(0, text.find('\n'));
}

std::int64_t numberIn(std::string_view text) {
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

void readComment(std::string_view line, LibraryEntry& entry) {
    const std::string_view value = valueAfter(": ", line);
    if (line.starts_with("Period: ")) {
        entry.facts.period = numberIn(value);
    } else if (line.starts_with("Moves: ")) {
        entry.facts.shift = Point{numberIn(value), numberIn(valueAfter(",", value))};
    } else if (line.starts_with("Lifespan: ")) {
        entry.facts.lifespan = numberIn(value);
    } else if (line.starts_with("Apgcode: ")) {
        entry.facts.apgcode = value;
    } else if (line.starts_with("Source: ")) {
        entry.source = value;
    } else {
        entry.summary.append(entry.summary.empty() ? "" : " ").append(line);
    }
}

Pattern patternIn(const LibraryFile& file) {
    return readPattern(file.text).value().pattern;
}

Rule ruleOfLiveCells(const Rule& rule) {
    return rule.hasMarks() ? rule.base() : rule;
}

std::vector<LibraryEntry> readLibrary() {
    std::vector<LibraryEntry> entries;
    for (const LibraryFile& file : libraryFiles()) {
        LibraryEntry entry{file.path, kindOf(file), patternIn(file)};
        for (const std::string& line : entry.pattern.description.comments) {
            readComment(line, entry);
        }
        entries.push_back(std::move(entry));
    }
    std::ranges::sort(entries, {}, [](const LibraryEntry& entry) {
        const Steps period = entry.kind == PatternKind::Oscillator ? entry.facts.period.value_or(0) : 0;
        return std::tuple{std::ranges::find(classics, entry.pattern.description.name) - classics.begin(), entry.kind,
                          period, entry.namesItsShape() ? entry.pattern.world.board.population() : 0, entry.path};
    });
    return entries;
}

/// Looks only at the comments, which is much quicker than reading the patterns.
std::unordered_map<std::string_view, std::string_view> readNames() {
    std::unordered_map<std::string_view, std::string_view> names;
    for (const LibraryFile& file : libraryFiles()) {
        const std::string_view code = valueAfter("#C Apgcode: ", file.text);
        if (!code.empty() && valueAfter("rule = ", file.text) == "B3/S23") {
            names.try_emplace(code, valueAfter("#N ", file.text));
        }
    }
    return names;
}

} // namespace

bool LibraryEntry::isObjectOf(const Rule& rule) const {
    const bool isSource = kind == PatternKind::Gun || kind == PatternKind::Puffer || kind == PatternKind::Circuit;
    return facts.period && !isSource && pattern.world.rule == ruleOfLiveCells(rule);
}

std::span<const LibraryEntry> library() {
    static const std::vector<LibraryEntry> entries = readLibrary();
    return entries;
}

Pattern welcomePattern() {
    return patternIn(*std::ranges::find(libraryFiles(), "showpieces/welcome.rle", &LibraryFile::path));
}

std::string objectName(std::string_view apgcode, const Rule& rule) {
    static const auto names = readNames();
    const auto entry = names.find(apgcode);
    return entry == names.end() || ruleOfLiveCells(rule) != Rule{} ? std::string{} : std::string{entry->second};
}

} // namespace chromalife
