#include "core/formats/ProgramLog.h"

#include "core/base/Ascii.h"
#include "core/formats/Encoding.h"
#include "core/formats/Guarded.h"
#include "core/formats/Limits.h"
#include "core/formats/printed/Printed.h"

namespace chromalife {
namespace {

/// Ends where Ctrl-C was pressed. A code that clears the screen or goes to its top becomes a line break.
std::string withoutTerminalCodes(std::string_view text) {
    text = text.substr(0, std::min(text.find("^C"), text.find("Traceback (most recent call last)")));
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        char last = text.front();
        if (text.starts_with("\x1b[") || text.starts_with("\033c")) {
            const auto* end = std::find_if(text.begin() + 1, text.end(), ascii::isLetter);
            last = end == text.end() ? 'm' : *end;
            text.remove_prefix(std::min<std::size_t>(end - text.begin() + 1, text.size()));
            plain += ascii::isOneOf(last, "HJAc") ? "\n" : "";
        } else {
            plain += last == '\f' ? '\n' : last;
            text.remove_prefix(1);
        }
    }
    return plain;
}

Result<Printed> readPrinted(const Source& source) {
    if (ascii::trimmed(source.content).empty()) {
        return failure(ErrorKind::EmptyFile);
    }
    const bool isCoordinates = looksLikeCoordinates(source.content);
    // A whole board in one list needs no empty line after it.
    const bool hasNestedLists = openingOf(source.content).find("[(") != std::string_view::npos ||
                                openingOf(source.content).find("[[") != std::string_view::npos ||
                                openingOf(source.content).find("{(") != std::string_view::npos;
    if (looksLikeLists(source.content) && (!isCoordinates || hasNestedLists)) {
        return readNestedLists(source);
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
        const std::string text = withoutTerminalCodes(plainText(content, storage));
        return readPrinted({text, Format::Symbols, options, job}).and_then(logOf);
    });
}

} // namespace chromalife
