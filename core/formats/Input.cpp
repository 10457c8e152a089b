#include "core/formats/Input.h"

#include "core/base/Ascii.h"
#include "core/base/Guarded.h"
#include "core/board/Combine.h"
#include "core/formats/Descriptor.h"
#include "core/formats/Detect.h"
#include "core/formats/Encoding.h"
#include "core/formats/Limits.h"
#include "core/formats/Quoting.h"
#include "core/formats/common/OwnTables.h"
#include "core/formats/decoration/BareText.h"

#include <istream>

namespace chromalife {
namespace {

bool canBeWrittenBack(const Reading& reading) {
    const FormatInfo& info = infoOf(reading.format);
    return info.canWrite && !info.isPicture && lossesOf(reading.pattern, reading.format).empty();
}

Result<Reading> readSource(const Source& source) {
    Result<Reading> reading = descriptorOf(source.format).read(source);
    if (reading) {
        reading->isLossy = reading->isLossy || !canBeWrittenBack(*reading);
    }
    return reading;
}

/// Whether a text that was taken for this may be a program's output, and not a file of a standard format.
bool mayBePrinted(std::string_view text, const Result<Format>& format) {
    if (!format) {
        return format.error().kind == ErrorKind::UnknownFormat || format.error().kind == ErrorKind::NoCells;
    }
    switch (*format) {
    case Format::Plaintext: return !ascii::trimmedStart(text).starts_with('!');
    case Format::Json: return !ascii::trimmedStart(text).starts_with('{');
    case Format::Digits:
    case Format::Symbols:
    case Format::Coordinates: return true;
    default: return false;
    }
}

Result<Reading> readBare(const BareText& bare, const ReadOptions& options, const Job& job) {
    // What was decorated is a whole board, and so it is bounded, unlike plaintext.
    const Format found = detectText(bare.text()).value_or(Format::Symbols);
    const Format format = found == Format::Plaintext ? Format::Symbols : found;
    return bare.withOriginalLines(readSource({bare.text(), format, options, job})).map([](Reading reading) {
        reading.isLossy = true;
        return reading;
    });
}

Result<Reading> readText(std::string_view text, const ReadOptions& options, const Job& job) {
    const Result<Format> format = detectText(text);
    if (const std::optional<BareText> bare = mayBePrinted(text, format) ? BareText::of(text) : std::nullopt) {
        return readBare(*bare, options, job);
    }
    return format.and_then([&](Format found) { return readSource({text, found, options, job}); });
}

/// A lone row is more likely a signature, a number or a line across the page.
bool holdsPattern(std::string_view prose, const ReadOptions& options, const Job& job) {
    if (quotationIn(prose)) {
        return true;
    }
    const Result<Reading> reading = readText(prose, options, {job.stop, {}});
    return reading && (reading->format == Format::Rle || reading->pattern.world.board.bounds().height() > 1);
}

Result<Reading> readQuoted(Quotation quotation, ReadOptions options, const Job& job) {
    const std::vector<std::string> tables = takeQuotedTables(quotation.outside);
    options.findTable = preferring(tables, options.findTable);
    return readText(quotation.inside, options, job).map([&](Reading reading) {
        reading.isLossy = true;
        const bool hasWarned = std::ranges::count(reading.warnings, WarningKind::MorePatterns, &Warning::kind) > 0;
        if (!hasWarned && holdsPattern(quotation.outside, options, job)) {
            reading.warnings.push_back({WarningKind::MorePatterns});
        }
        return reading;
    });
}

enum class Archives { Opened, Refused };

Result<Reading> readContent(std::string_view content, const ReadOptions& options, const Job& job, Archives archives) {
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
    return detectBinary(content).and_then([&](std::optional<Format> format) -> Result<Reading> {
        if (format && archives == Archives::Refused && descriptorOf(*format).medium == Medium::Archive) {
            return failure(ErrorKind::NoPatternInArchive);
        }
        if (format) {
            return readSource({content, *format, options, job});
        }
        const std::string_view text = plainText(content, storage);
        std::optional<Quotation> quotation = quotationIn(text);
        return quotation ? readQuoted(std::move(*quotation), options, job) : readText(text, options, job);
    });
}

} // namespace

Result<std::string> contentOf(std::istream& in, const Job& job) {
    return guarded(job, [&]() -> Result<std::string> {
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
    });
}

Result<Reading> readArchived(std::string_view content, const ReadOptions& options, const Job& job) {
    return readContent(content, options, job, Archives::Refused);
}

Result<Reading> readPattern(std::istream& in, const ReadOptions& options, const Job& job) {
    return contentOf(in, job).and_then([&](const std::string& content) { return readPattern(content, options, job); });
}

Result<Reading> readPattern(std::string_view content, const ReadOptions& options, const Job& job) {
    return guarded(job, [&] { return readContent(content, options, job, Archives::Opened); });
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
