#include "core/formats/Detect.h"

#include "core/base/Ascii.h"
#include "core/formats/Descriptor.h"
#include "core/formats/Limits.h"
#include "core/formats/Lines.h"
#include "core/formats/common/LineShapes.h"

#include <array>

namespace chromalife {
namespace {

using namespace std::string_view_literals;

constexpr auto foreignFiles = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"%PDF-", "PDF"},
    {"{\\rtf", "RTF"},
    {"II*\0"sv, "TIFF"},
    {"MM\0*"sv, "TIFF"},
    {"\3757zXZ", "XZ"},
    {"7z\xbc\xaf", "7z"},
    {"\xd0\xcf\x11\xe0", "Microsoft Office"},
});

std::optional<Format> bestMatch(const Sample& sample, bool isText) {
    std::optional<Format> format;
    Match best;
    for (const FormatInfo& info : formats()) {
        const FormatDescriptor& descriptor = descriptorOf(info.format);
        if (best.clue != Clue::Signature && descriptor.recognize && (descriptor.medium == Medium::Text) == isText) {
            if (const Match match = descriptor.recognize(sample); match.clue != Clue::None && match > best) {
                best = match;
                format = info.format;
            }
        }
    }
    return format;
}

Result<Sample> sampleOf(std::string_view text) {
    constexpr std::size_t mostComments = 10'000;
    const Job unobserved;
    Lines lines{text, unobserved};
    Sample sample{text};
    std::int64_t lineCount = 0;
    for (auto line = lines.next(); line && sample.lines.size() < longestTitle; line = lines.next()) {
        if (++lineCount > limits::commentLines + limits::colorLines) {
            return failure(ErrorKind::TooManyComments);
        }
        if (line->starts_with("#C ")) {
            continue;
        }
        if (line->front() != '!' && (line->front() != '#' || (line->size() > 1 && isPlaintextRow(*line)))) {
            sample.lines.push_back(*line);
        } else if (sample.comments.size() < mostComments) {
            sample.comments.push_back(*line);
        }
    }
    return sample;
}

/// Golly keeps Lua and Python scripts among its patterns.
bool isGollyScript(const Sample& sample) {
    const auto opensScript = [](std::string_view line) {
        return line.ends_with("= golly()") || line.starts_with("import golly") || line.starts_with("from glife ");
    };
    return std::ranges::find_if(sample.lines, opensScript) < std::ranges::find_if(sample.lines, isRleHeader);
}

} // namespace

Result<std::optional<Format>> detectBinary(std::string_view content) {
    for (const auto& [signature, name] : foreignFiles) {
        if (content.starts_with(signature)) {
            return failure(ErrorKind::ForeignFile, 0, std::string{name});
        }
    }
    return bestMatch({content}, false);
}

Result<Format> detectText(std::string_view text) {
    std::string_view start = ascii::trimmedStart(text);
    if (start.empty()) {
        return failure(ErrorKind::EmptyFile);
    }
    if (ascii::take(start, "<!doctype") || ascii::take(start, "<html") || ascii::take(start, "<?xml")) {
        return failure(ErrorKind::WebPage);
    }
    return sampleOf(start).and_then([](const Sample& sample) -> Result<Format> {
        if (!sample.lines.empty() && sample.lines.front().starts_with("@RULE")) {
            return failure(ErrorKind::ForeignFile, 0, "Golly rule");
        }
        if (isGollyScript(sample)) {
            return failure(ErrorKind::ScriptFile);
        }
        if (const std::optional<Format> format = bestMatch(sample, true)) {
            return *format;
        }
        return sample.lines.empty() ? failure(ErrorKind::NoCells)
                                    : failure(ErrorKind::UnknownFormat, 0, excerpt(sample.lines.front()));
    });
}

} // namespace chromalife
