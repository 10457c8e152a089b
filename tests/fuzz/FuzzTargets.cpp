#include "core/board/Node.h"
#include "core/formats/Descriptor.h"
#include "core/formats/Detect.h"
#include "core/formats/Encoding.h"
#include "core/formats/ProgramLog.h"
#include "core/formats/Zip.h"
#include "core/formats/notes/ColorCode.h"
#include "core/project/file/ProjectFile.h"
#include "core/rules/RuleTable.h"

#include <zlib.h>

#include <cstdlib>
#include <filesystem>
#include <map>
#include <sstream>

// The program's name picks the parser. Besides surviving, whatever is read must come back unchanged from a file.
using namespace chromalife;

namespace {

using Target = std::function<void(std::string_view)>;

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

/// The comments of a format without labels may hold a script, whose labels then come to light.
bool isAsSaved(const Pattern& reopened, const Pattern& saved) {
    return reopened == saved || (saved.labels.empty() && !reopened.labels.empty() && reopened.world == saved.world);
}

void checkSurvivesSaving(const Result<Reading>& reading) {
    if (!reading) {
        return;
    }
    const Pattern& pattern = reading->pattern;
    require(pattern.world.grid.area().contains(pattern.world.board.bounds()));
    for (const Format format : {Format::Macrocell, Format::Rle}) {
        if (const Result<std::string> text = patternText(pattern, format); text && lossesOf(pattern, format).empty()) {
            const Result<Reading> again = readPattern(*text);
            require(again ? isAsSaved(again->pattern, pattern) && again->warnings.empty()
                          : again.error().kind == ErrorKind::TooManyCells);
        }
    }
}

/// Skips the recognizers, which would turn most inputs away.
Target textTarget(Format format) {
    return [format](std::string_view data) {
        std::string storage;
        const ReadOptions options{.invertsSymbols = data.size() % 5 == 0, .swapsCoordinates = data.size() % 7 == 0};
        checkSurvivesSaving(descriptorOf(format).read({plainText(data, storage), format, options, {}}));
    };
}

Target pictureTarget(Format format) {
    return [format](std::string_view data) {
        if (detectBinary(data).value_or(std::nullopt) == format) {
            checkSurvivesSaving(readPattern(data, {{}, 1 + static_cast<int>(data.size() % 3)}));
        }
    };
}

std::string zlibStream(std::string_view data) {
    Deflater deflater{Deflater::Wrapping::Zlib};
    const std::string start = deflater.add(data);
    return start + deflater.finish();
}

std::string bigEndian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string pngChunk(std::string_view type, std::string_view content) {
    const std::string body = std::string{type}.append(content);
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
    return bigEndian(content.size()) + body + bigEndian(checksum);
}

/// Checksums stop nearly every changed file, so any other input is made into a file whose checksums hold.
void fuzzPng(std::string_view data) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
    constexpr std::size_t settings = 7;
    if (data.starts_with(signature) || data.size() < settings) {
        pictureTarget(Format::Png)(data);
        return;
    }
    const auto byte = [&](std::size_t index) { return std::size_t{static_cast<unsigned char>(data[index])}; };
    const std::string kind{static_cast<char>(1 << byte(2) % 5), static_cast<char>(byte(3) % 7), 0, 0,
                           static_cast<char>(byte(4) % 2)};
    const std::string_view rest = data.substr(settings);
    pictureTarget(Format::Png)(std::string{signature} +
                               pngChunk("IHDR", bigEndian(byte(0)) + bigEndian(byte(1)) + kind) +
                               pngChunk("PLTE", rest.substr(0, 3 * byte(5))) +
                               pngChunk("tRNS", rest.substr(0, byte(6))) + pngChunk("IDAT", zlibStream(rest)));
}

void fuzzRule(std::string_view data) {
    if (const Result<RuleAndGrid> parsed = parseRule(data)) {
        require(parseRule(ruleText(parsed->rule, parsed->grid)) == parsed);
    }
}

void fuzzTable(std::string_view data) {
    if (const Result<Rule> rule = readRuleTable(data)) {
        require(readRuleTable(rule->ruleTable()->source()) == rule);
    }
}

void fuzzLabels(std::string_view data) {
    std::string file = "#C ";
    for (const char c : data) {
        file += c == '\n' || c == '\r' ? "\n#C " : std::string{c};
    }
    checkSurvivesSaving(readPattern(file + "\nx = 1, y = 1\no!"));
}

void fuzzLog(std::string_view data) {
    if (const Result<ProgramLog> log = readProgramLog(data)) {
        require(!log->boards.empty() && log->grid.area().contains(log->boards.back().bounds()));
    }
}

/// Checksums stop nearly every changed archive, so any other input becomes the entries of one. A form feed starts an
/// entry, whose first line is its name.
std::string asArchive(std::string_view data) {
    if (isZip(data)) {
        return std::string{data};
    }
    std::vector<ZipEntry> entries;
    for (std::string_view rest = data; !rest.empty();) {
        const std::string_view entry = rest.substr(0, rest.find('\f'));
        const std::string_view name = entry.substr(0, entry.find('\n'));
        entries.push_back(
            {std::string{name}, std::string{entry.substr(std::min(name.size() + 1, entry.size()))}, false});
        rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
    }
    return zipped(entries).value_or(std::string{data});
}

void fuzzProject(std::string_view data) {
    std::ostringstream file;
    if (const Result<SavedProject> project = readProject(asArchive(data)); project && writeProject(file, *project)) {
        require(readProject(file.str()) == project);
    }
}

/// In a file, checksums keep a fuzzer from getting this far.
void fuzzColors(std::string_view data) {
    static const Board shape = Board::fromLeaves({{{-64, -64}, Node::leaf({{0b11}, Color::white()})},
                                                  {{0, 0}, Node::leaf({{0b11}, Color::white()})},
                                                  {{64, 0}, Node::leaf({{0b101, 0b1}, Color::white()})}});
    if (const std::optional<Board> board = unpackColors(shape, zlibStream(data), {})) {
        require(board->population() == shape.population() && board->bounds() == shape.bounds());
    }
}

Target& chosenTarget() {
    static Target target;
    return target;
}

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer dictates the signature.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    std::map<std::string, Target> targets{
        {"any", [](std::string_view data) { checkSurvivesSaving(readPattern(data)); }},
        {"colors", fuzzColors},
        {"labels", fuzzLabels},
        {"log", fuzzLog},
        {"png", fuzzPng},
        {"project", fuzzProject},
        {"rule", fuzzRule},
        {"table", fuzzTable},
        {"zip", [](std::string_view data) { checkSurvivesSaving(readPattern(asArchive(data))); }},
    };
    for (const FormatInfo& info : formats()) {
        targets.emplace(info.key, info.isPicture ? pictureTarget(info.format) : textTarget(info.format));
    }
    const std::string program = std::filesystem::path{**argv}.filename();
    chosenTarget() = targets.at(program.substr(program.find('-') + 1));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenTarget()({reinterpret_cast<const char*>(data), size});
    return 0;
}
