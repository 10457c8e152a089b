#include "core/formats/Formats.h"

#include "core/base/Ascii.h"
#include "core/board/Combine.h"
#include "core/formats/Codecs.h"
#include "core/formats/Detect.h"
#include "core/formats/Encoding.h"
#include "core/formats/Limits.h"
#include "core/formats/Quoting.h"

#include <istream>
#include <sstream>

namespace chromalife {
namespace {

struct Codec {
    Format format;
    std::vector<std::string_view> extensions;
    Result<Reading> (*read)(const Source&);
    void (*write)(Output&, const Pattern&);
    std::vector<Loss> drops;
};

const std::vector<Codec>& codecs() {
    using enum Loss;
    static const std::vector<Loss> allButColor{Rule, Grid, Position, Generation, Mutation, Description};
    static const std::vector<Loss> all{Color, Rule, Grid, Position, Generation, Mutation, Description};
    static const std::vector<Codec> table{
        {Format::Rle, {"rle"}, readRle, writeRle, {}},
        {Format::Macrocell, {"mc"}, readMacrocell, writeMacrocell, {}},
        {Format::Plaintext,
         {"cells"},
         readPlaintext,
         writePlaintext,
         {Color, Rule, Grid, Position, Generation, Mutation}},
        {Format::Life105, {"lif"}, readLife, writeLife105, {Color, Generation, Mutation}},
        {Format::Life106, {"life"}, readLife, writeLife106, {Color, Rule, Grid, Generation, Mutation, Description}},
        {Format::Digits, {"txt"}, readDigits, writeDigits, all},
        {Format::SpacedDigits, {"txt"}, readDigits, writeSpacedDigits, all},
        {Format::Csv, {"csv"}, readDigits, writeCsv, all},
        {Format::SemicolonCsv, {"csv"}, readDigits, writeSemicolonCsv, all},
        {Format::Png, {"png"}, readPng, writePng, allButColor},
        {Format::Ppm, {"ppm"}, readPpm, writePpm, allButColor},
        {Format::Bmp, {"bmp"}, readBmp, writeBmp, allButColor},
        {Format::MCell, {"mcl"}, readMCell, nullptr, all},
        {Format::Apgcode, {}, readApgcode, nullptr, all},
    };
    return table;
}

const Codec& codecOf(Format format) {
    return codecs()[static_cast<std::size_t>(format)];
}

bool isPicture(Format format) {
    return format == Format::Png || format == Format::Ppm || format == Format::Bmp;
}

/// Whether the format would change this part of the pattern, given that it has no place for it.
bool matters(Loss loss, const Pattern& pattern, Format format) {
    const World& world = pattern.world;
    const bool opensBounded = isPicture(format) || codecOf(format).read == readDigits;
    const Rect box = world.board.bounds();
    switch (loss) {
    case Loss::Color: return !world.board.isOneColor() || world.board.color() != Color::white();
    case Loss::Rule: return world.rule != Rule{};
    case Loss::Grid:
        return opensBounded ? !world.grid.isFinite() || world.grid.edges != Edges::Dead : !world.grid.isUnbounded();
    case Loss::Position:
        if (opensBounded) {
            const Rect area = world.grid.area(box);
            return !box.isEmpty() && Grid::bounded(area.width(), area.height()).area() != area;
        }
        return box.topLeft() != Point{};
    case Loss::Generation: return world.generation != Generation{};
    case Loss::Mutation: return world.mutation.isOn();
    case Loss::Labels: return !pattern.labels.empty();
    case Loss::States: return world.board.highestState() > CellState::Alive;
    case Loss::Table: return false;
    case Loss::Description: break;
    }
    return pattern.description != Description{};
}

Result<std::string> contentOf(std::istream& in, const Job& job) {
    std::string content;
    const std::streamsize expected = in.rdbuf()->in_avail();
    content.reserve(std::clamp<std::streamsize>(expected, 0, limits::fileBytes));
    std::string piece(1 << 16, '\0');
    while (in && !job.isCanceled()) {
        in.read(piece.data(), std::ssize(piece));
        if (content.size() + in.gcount() > limits::fileBytes) {
            return failure(ErrorKind::FileTooLarge);
        }
        content.append(piece, 0, in.gcount());
    }
    return in.bad() ? failure(ErrorKind::CannotRead) : Result<std::string>{std::move(content)};
}

Result<Reading> readAs(Format format, const Source& source) {
    return codecOf(format).read(source).map([&](Reading reading) {
        // The reader of digits finds out for itself what divides them.
        reading.format = format == Format::Digits ? reading.format : format;
        reading.isLossy = reading.isLossy || isPicture(format) || !codecOf(format).write;
        return reading;
    });
}

Result<Reading> readText(std::string_view text, const Job& job) {
    return detectText(text).and_then([&](Format format) { return readAs(format, {text, {}, job}); });
}

/// A lone row is more likely a signature, a number or a line across the page.
bool holdsPattern(std::string_view prose, const Job& job) {
    if (quotationIn(prose)) {
        return true;
    }
    const Result<Reading> reading = readText(prose, {job.stop, {}});
    return reading && (reading->format == Format::Rle || reading->pattern.world.board.bounds().height() > 1);
}

Result<Reading> readQuoted(const Quotation& quotation, const Job& job) {
    return readText(quotation.inside, job).map([&](Reading reading) {
        reading.isLossy = true;
        const bool hasWarned = std::ranges::count(reading.warnings, WarningKind::MorePatterns, &Warning::kind) > 0;
        if (!hasWarned && holdsPattern(quotation.outside, job)) {
            reading.warnings.push_back({WarningKind::MorePatterns});
        }
        return reading;
    });
}

Result<Reading> readContent(std::string_view content, const ReadOptions& options, const Job& job) {
    if (content.size() > limits::fileBytes) {
        return failure(ErrorKind::FileTooLarge);
    }
    std::string storage;
    // A server may pack a .gz file once more.
    for (int layer = 0; layer < 2 && isGzip(content); ++layer) {
        Result<std::string> unpacked = inflated(content, job);
        if (!unpacked) {
            return tl::unexpected{unpacked.error()};
        }
        storage = std::move(*unpacked);
        content = storage;
    }
    return detectPicture(content).and_then([&](std::optional<Format> picture) {
        if (picture) {
            return readAs(*picture, {content, options, job});
        }
        const std::string_view text = plainText(content, storage);
        const std::optional<Quotation> quotation = quotationIn(text);
        return quotation ? readQuoted(*quotation, job) : readText(text, job);
    });
}

/// Turns running out of memory into an error, and whatever became of a canceled job too.
template <typename Work>
std::invoke_result_t<Work> guarded(const Job& job, Work work) {
    try {
        auto result = work();
        return job.isCanceled() ? failure(ErrorKind::Canceled) : std::move(result);
    } catch (const std::bad_alloc&) {
        return failure(ErrorKind::OutOfMemory);
    }
}

} // namespace

std::span<const FormatInfo> formats() {
    static const std::vector<FormatInfo> table = [] {
        const std::vector<std::pair<std::string_view, const char*>> names{
            {"rle", "RLE"},
            {"mc", "Macrocell"},
            {"cells", "Plaintext"},
            {"lif", "Life 1.05"},
            {"life", "Life 1.06"},
            {"txt", "Board of 0s and 1s"},
            {"txt-spaces", "Board of 0s and 1s, with spaces"},
            {"csv", "CSV of 0s and 1s"},
            {"csv-semicolons", "CSV of 0s and 1s, with semicolons"},
            {"png", "PNG picture"},
            {"ppm", "PPM picture"},
            {"bmp", "BMP picture"},
            {"mcl", "MCell"},
            {"apgcode", "apgcode"}};
        std::vector<FormatInfo> rows;
        for (const Codec& codec : codecs()) {
            const auto& [key, name] = names[rows.size()];
            rows.push_back(
                {codec.format, codec.extensions, codec.write != nullptr, isPicture(codec.format), key, name});
        }
        return rows;
    }();
    return table;
}

const FormatInfo& infoOf(Format format) {
    return formats()[static_cast<std::size_t>(format)];
}

std::optional<Format> formatWithKey(std::string_view key) {
    const auto info = std::ranges::find(formats(), key, &FormatInfo::key);
    return info == formats().end() ? std::nullopt : std::optional{info->format};
}

std::optional<FileType> fileTypeOf(std::string_view fileName, std::optional<Format> preferred) {
    std::string name = ascii::lowered(fileName);
    const bool isPacked = name.ends_with(".gz");
    name.resize(name.size() - (isPacked ? 3 : 0));
    std::optional<FileType> type;
    for (const Codec& codec : codecs()) {
        for (const std::string_view extension : codec.extensions) {
            if (name.ends_with('.' + std::string{extension}) && (!type || codec.format == preferred)) {
                type = {codec.format, isPacked ? Compression::Gzip : Compression::None};
            }
        }
    }
    return type;
}

Result<Reading> readPattern(std::istream& in, const ReadOptions& options, const Job& job) {
    return guarded(job, [&] {
        return contentOf(in, job).and_then(
            [&](const std::string& content) { return readContent(content, options, job); });
    });
}

Result<Reading> readPattern(std::string_view content, const ReadOptions& options, const Job& job) {
    return guarded(job, [&] { return readContent(content, options, job); });
}

Result<void> writePattern(std::ostream& out, const Pattern& pattern, Format format, const Job& job) {
    return writePattern(out, pattern, FileType{format}, job);
}

Result<void> writePattern(std::ostream& out, const Pattern& pattern, FileType type, const Job& job) {
    if (!infoOf(type.format).canWrite) {
        return failure(ErrorKind::ReadOnlyFormat);
    }
    const bool isPacked = type.compression == Compression::Gzip;
    return guarded(job, [&] {
        Output output{out, isPacked ? std::optional{Deflater::Wrapping::Gzip} : std::nullopt, job};
        codecOf(type.format).write(output, pattern);
        const Result<void> done = output.finish();
        const bool isBeyondAll =
            type.format == Format::Macrocell && !done && done.error().kind == ErrorKind::TooLargeForFormat;
        return isBeyondAll ? failure(ErrorKind::FileTooLarge) : done;
    });
}

Result<std::string> patternText(const Pattern& pattern, Format format) {
    std::ostringstream out;
    return writePattern(out, pattern, format).map([&] { return std::move(out).str(); });
}

Result<std::string> postingText(const Pattern& pattern) {
    std::ostringstream out;
    const Job unobserved;
    return guarded(unobserved, [&] {
        Output output{out, std::nullopt, unobserved};
        writePosting(output, pattern);
        return output.finish().map([&] { return std::move(out).str(); });
    });
}

std::vector<Loss> lossesOf(const Pattern& pattern, Format format) {
    std::vector<Loss> losses = codecOf(format).drops;
    if (!losses.empty()) {
        losses.insert(losses.end(), {Loss::Labels, Loss::States});
    }
    std::erase_if(losses, [&](Loss loss) { return !matters(loss, pattern, format); });
    return losses;
}

std::optional<Warning> clipToGrid(World& world) {
    if (world.grid.area().contains(world.board.bounds())) {
        return std::nullopt;
    }
    const Population before = world.board.population();
    world.board = within(world.board, world.grid.area());
    return Warning{WarningKind::CellsOutsideGrid, 0, decimalText(before - world.board.population())};
}

} // namespace chromalife
