#include "app/common/files/PatternFile.h"

#include "app/common/files/AtomicWrite.h"
#include "core/formats/Limits.h"

#include <QFileInfo>

#include <cerrno>
#include <fstream>
#include <utility>

namespace chromalife {
namespace {

tl::unexpected<Error> readFailure(int systemError) {
    return failure(ErrorKind::CannotRead, 0, qt_error_string(systemError).toStdString());
}

} // namespace

Result<Reading> loadPattern(const QString& path, const ReadOptions& options, const Job& job) {
    const QFileInfo info{path};
    if (info.isDir()) {
        return readFailure(EISDIR);
    }
    if (std::cmp_greater(info.size(), limits::fileBytes)) {
        return failure(ErrorKind::FileTooLarge);
    }
    std::ifstream file{QFile::encodeName(path).constData(), std::ios::binary};
    return file ? readPattern(file, options, job) : readFailure(errno);
}

Result<FileType> typeToSave(const QString& path) {
    const std::optional<FileType> type = fileTypeOf(path.toStdString());
    if (!type) {
        return failure(ErrorKind::UnknownExtension, 0, QFileInfo{path}.suffix().toStdString());
    }
    return infoOf(type->format).canWrite ? Result<FileType>{*type} : failure(ErrorKind::ReadOnlyFormat);
}

Result<void> savePattern(const QString& path, const Pattern& pattern, const Job& job) {
    return typeToSave(path).and_then([&](FileType type) {
        return writeAtomically(path, [&](std::ostream& out) { return writePattern(out, pattern, type, job); });
    });
}

} // namespace chromalife
