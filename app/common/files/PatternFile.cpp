#include "app/common/files/PatternFile.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/RuleFolders.h"

#include <QFileInfo>

namespace chromalife {

Result<Reading> loadPattern(const FilePath& path, ReadOptions options, const Job& job) {
    if (!options.findTable) {
        options.findTable = tablesFor(path);
    }
    return fileContent(path, job).and_then(
        [&](const std::string& content) { return readPattern(content, options, job); });
}

Result<FileType> typeToSave(const FilePath& path) {
    const std::optional<FileType> type = fileTypeOf(path.bytes());
    if (!type) {
        return failure(ErrorKind::UnknownExtension, 0, QFileInfo{path.text()}.suffix().toStdString());
    }
    return infoOf(type->format).canWrite ? Result<FileType>{*type} : failure(ErrorKind::ReadOnlyFormat);
}

Result<void> savePattern(const FilePath& path, const Pattern& pattern, const Job& job) {
    return typeToSave(path).and_then([&](FileType type) { return savePatternAs(type, path, pattern, job); });
}

Result<void> savePatternAs(FileType type, const FilePath& path, const Pattern& pattern, const Job& job) {
    return writeAtomically(path, [&](std::ostream& out) { return writePattern(out, pattern, type, job); });
}

} // namespace chromalife
