#include "app/cli/Output.h"

#include "app/cli/Console.h"
#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/LostParts.h"
#include "app/common/files/PatternFile.h"
#include "app/common/text/ErrorText.h"
#include "core/history/SeriesCsv.h"
#include "core/project/file/ProjectName.h"

#include <QLocale>

#include <fstream>
#include <iostream>
#include <sstream>

namespace chromalife::cli {
namespace {

Result<FileType> outputType(const FilePath& path, std::optional<Format> preferred) {
    if (isStandardStream(path)) {
        return FileType{Format::Rle};
    }
    return typeToSave(path).map([&](FileType usual) { return fileTypeOf(path.bytes(), preferred).value_or(usual); });
}

bool isPopulationTable(const FilePath& path) {
    std::ostringstream header;
    writeCsvHeader(header);
    std::string start(header.view().size(), ' ');
    std::ifstream{path.bytes(), std::ios::binary}.read(start.data(), std::ssize(start));
    return start == header.view();
}

Result<void> writeShownPattern(const FilePath& path, const ProjectState& state, FileType type, QStringList& warnings) {
    const Pattern pattern = state.shownPattern();
    if (const QStringList parts = lostParts(state.project); !parts.isEmpty()) {
        warn(Command::tr("%1: Only a project (.chromalife) keeps %2.")
                 .arg(path.text(), QLocale{}.createSeparatedList(parts)),
             warnings);
    }
    for (const Loss loss : lossesOf(pattern, type.format)) {
        warn(Command::tr("%1: %2").arg(path.text(), lossText(loss)), warnings);
    }
    const Progress progress{Command::tr("Writing")};
    return writeFileOrStandardOutput(
        path, [&](std::ostream& out) { return writePattern(out, pattern, type, progress.job()); });
}

} // namespace

bool isStandardStream(const FilePath& path) {
    return path.bytes() == "-";
}

bool isSameFile(const FilePath& path, const FilePath& other) {
    const auto isFile = [](const FilePath& name) {
        return !name.isEmpty() && !isStandardStream(name) && !isDeviceOrPipe(name);
    };
    return isFile(path) && isFile(other) && namesSameFile(path, other);
}

Argument outputFile(FilePath& target) {
    return {"-o,--output", "OUT", Command::tr("Write the board in the format of this extension, or as RLE for -"),
            [&target](const std::string& value) {
                target = FilePath::fromBytes(value);
                const Result<FileType> type = outputType(target, {});
                return type || isProjectName(value) ? std::optional<QString>{} : errorText(type.error(), target.text());
            }};
}

bool checkWritable(const FilePath& path) {
    if (isStandardStream(path) || isDeviceOrPipe(path)) {
        return true;
    }
    const Error error =
        writeAtomically(path, [](std::ostream& /*unused*/) { return failure(ErrorKind::Canceled); }).error();
    if (error.kind != ErrorKind::Canceled) {
        fail(error, path.text());
    }
    return error.kind == ErrorKind::Canceled;
}

bool checkKeepsInput(const FilePath& path, const Input& input) {
    if (!input.isReplacedBy(path)) {
        return true;
    }
    if (input.file.isCopy) {
        complain(Command::tr("%1: This file holds more than the pattern that was read from it, so it is not written "
                             "over. Give the output a name of its own.")
                     .arg(path.text()));
        return false;
    }
    QStringList parts;
    if (const Result<FileType> type = outputType(path, input.file.format); type && !isProjectName(path.bytes())) {
        parts = lostParts(input.state().project) + lostParts(input.state().shownPattern(), type->format);
    }
    if (input.optionsLoseCells) {
        parts << Command::tr("what --rule drops");
    }
    if (!parts.isEmpty()) {
        complain(Command::tr("%1: Writing over the input would lose %2. Give the output a name of its own.")
                     .arg(path.text(), QLocale{}.createSeparatedList(parts)));
    }
    return parts.isEmpty();
}

bool holdsPattern(const FilePath& path) {
    if (isStandardStream(path) || isDeviceOrPipe(path) || !fileExists(path) || isPopulationTable(path)) {
        return false;
    }
    const std::string name = ascii::lowered(path.bytes());
    const bool isNamedLikeOne =
        isProjectName(name) || (fileTypeOf(name) && !name.ends_with(".csv") && !name.ends_with(".txt"));
    return isNamedLikeOne || openFile(path).has_value();
}

bool writeOutput(const FilePath& path, const SavedProject& content, QStringList& warnings,
                 std::optional<Format> preferred) {
    const Result<void> written = isProjectName(path.bytes())
                                     ? saveProject(path, content, Progress{Command::tr("Writing")}.job())
                                     : outputType(path, preferred).and_then([&](FileType type) {
                                           return writeShownPattern(path, content.state, type, warnings);
                                       });
    if (!written) {
        fail(written.error(), isStandardStream(path) ? Command::tr("standard output") : path.text());
    }
    return written.has_value();
}

Result<void> writeFileOrStandardOutput(const FilePath& path, const std::function<Result<void>(std::ostream&)>& write) {
    return isStandardStream(path) ? write(std::cout) : writeAtomically(path, write);
}

} // namespace chromalife::cli
