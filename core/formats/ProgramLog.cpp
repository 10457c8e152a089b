#include "core/formats/ProgramLog.h"

#include "core/base/Ascii.h"
#include "core/base/Guarded.h"
#include "core/formats/Encoding.h"
#include "core/formats/Limits.h"
#include "core/formats/decoration/BareText.h"
#include "core/formats/printed/Printed.h"

namespace chromalife {
namespace {

/// Where Ctrl-C was pressed, or npos.
std::size_t interruptionIn(std::string_view text) {
    return std::min(text.find("^C"), text.find("Traceback (most recent call last)"));
}

/// A list of pairs is only known to be whole if an empty line or a heading follows it.
Result<Printed> readInterruptedCoordinates(const Source& source) {
    const std::string_view lines = source.content.substr(0, source.content.rfind('\n') + 1);
    if (lines.empty()) {
        return readCoordinateLists(source, Expecting::Log);
    }
    const std::string_view last = lines.substr(lines.substr(0, lines.size() - 1).rfind('\n') + 1);
    const bool hasWord = std::ranges::adjacent_find(last, [](char a, char b) {
                             return ascii::isLetter(a) && ascii::isLetter(b);
                         }) != last.end();
    const bool isWhole = hasWord || std::ranges::none_of(last, ascii::isDigit);
    return readCoordinateLists({lines, Format::Symbols, source.options, source.job}, Expecting::Log)
        .map([&](Printed printed) {
            printed.isCutOff = !isWhole || lines.size() < source.content.size();
            if (!isWhole && printed.boards.size() > 1) {
                printed.boards.pop_back();
            }
            return printed;
        });
}

Result<Printed> readPrinted(const Source& source, bool isInterrupted) {
    if (ascii::trimmed(source.content).empty()) {
        return failure(ErrorKind::EmptyFile);
    }
    if (looksLikeCellTable(source.content)) {
        return readCellTable(source);
    }
    const bool isCoordinates = looksLikeCoordinates(source.content);
    // A whole board in one list needs no empty line after it.
    const bool hasNestedLists = openingOf(source.content).find("[(") != std::string_view::npos ||
                                openingOf(source.content).find("[[") != std::string_view::npos ||
                                openingOf(source.content).find("{(") != std::string_view::npos;
    if (looksLikeLists(source.content) && (!isCoordinates || hasNestedLists)) {
        return readNestedLists(source);
    }
    if (isCoordinates && isInterrupted) {
        return readInterruptedCoordinates(source);
    }
    return isCoordinates ? readCoordinateLists(source, Expecting::Log) : readSymbolGrids(source, Expecting::Log);
}

Result<ProgramLog> logOf(Printed printed) {
    ProgramLog log{{}, printed.boards.front().grid, printed.hasColors, printed.isCutOff, std::move(printed.warnings)};
    for (PrintedBoard& board : printed.boards) {
        if (board.grid != log.grid) {
            return failure(ErrorKind::BoardSizeChanges, board.line);
        }
        log.boards.push_back(std::move(board.cells));
    }
    return log;
}

} // namespace

Result<ProgramLog> readProgramLog(std::string_view content, const ReadOptions& options, const Job& job) {
    return guarded(job, [&]() -> Result<ProgramLog> {
        if (content.size() > limits::fileBytes) {
            return failure(ErrorKind::FileTooLarge);
        }
        std::string storage;
        const std::string_view whole = plainText(content, storage);
        const std::size_t end = interruptionIn(whole);
        const auto read = [&](std::string_view text) {
            return readPrinted({text, Format::Symbols, options, job}, end != std::string_view::npos).and_then(logOf);
        };
        const std::optional<BareText> bare = BareText::of(whole.substr(0, end));
        return bare ? bare->withOriginalLines(read(bare->text())) : read(whole.substr(0, end));
    });
}

} // namespace chromalife
