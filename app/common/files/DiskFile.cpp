#include "app/common/files/DiskFile.h"

#include "app/common/text/ErrorText.h"
#include "core/formats/Input.h"
#include "core/formats/Limits.h"
#include "core/project/file/ProjectName.h"

#include <QStringList>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <utility>

#include <sys/stat.h>

namespace chromalife {

bool fileExists(const FilePath& path) {
    std::error_code ignored;
    return std::filesystem::exists(path.bytes(), ignored);
}

Result<std::string> fileContent(const FilePath& path, const Job& job) {
    const auto readFailure = [](int systemError) {
        return failure(ErrorKind::CannotRead, 0, qt_error_string(systemError).toStdString());
    };
    struct stat status{};
    if (stat(path.bytes().c_str(), &status) != 0) {
        return readFailure(errno);
    }
    if (S_ISDIR(status.st_mode)) {
        return readFailure(EISDIR);
    }
    if (std::cmp_greater(status.st_size, limits::fileBytes)) {
        return failure(ErrorKind::FileTooLarge);
    }
    std::ifstream file{path.bytes(), std::ios::binary};
    return file ? contentOf(file, job) : readFailure(errno);
}

QString fileStamp(const FilePath& path) {
    struct stat file{};
    if (stat(path.bytes().c_str(), &file) != 0) {
        return {};
    }
    return QStringLiteral("%1@%2").arg(file.st_size).arg(file.st_mtim.tv_sec * 1000 + file.st_mtim.tv_nsec / 1'000'000);
}

FilePath canonicalPath(const FilePath& path) {
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    std::error_code error;
    fs::path target = fs::absolute(path.bytes(), error);
    // weakly_canonical() does not follow a link whose file is yet to be made.
    for (int links = 0; links < mostLinks && fs::is_symlink(target, error) && !fs::exists(target, error); ++links) {
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    const fs::path resolved = fs::weakly_canonical(target, error);
    return FilePath::fromBytes(error ? target : resolved);
}

bool namesSameFile(const FilePath& path, const FilePath& other) {
    std::error_code ignored;
    return !path.isEmpty() && !other.isEmpty() &&
           (canonicalPath(path) == canonicalPath(other) ||
            std::filesystem::equivalent(path.bytes(), other.bytes(), ignored));
}

FilePath withoutExtension(const FilePath& path) {
    std::string stem = path.bytes();
    const std::optional<FileType> type = fileTypeOf(stem);
    if (type && type->compression == Compression::Gzip) {
        stem.resize(stem.rfind('.'));
    }
    if (type || isProjectName(stem)) {
        stem.resize(stem.rfind('.'));
    }
    return FilePath::fromBytes(stem);
}

FilePath withExtension(const FilePath& path, std::string_view extension) {
    return FilePath::fromBytes(withoutExtension(path).bytes() + '.' + std::string{extension});
}

FilePath unusedPath(const FilePath& path) {
    const std::size_t stemLength = std::min(withoutExtension(path).bytes().size(),
                                            std::filesystem::path{path.bytes()}.replace_extension().native().size());
    FilePath unused = path;
    for (int number = 2; fileExists(unused); ++number) {
        unused = FilePath::fromBytes(std::string{path.bytes()}.insert(stemLength, ' ' + std::to_string(number)));
    }
    return unused;
}

QString shownName(const FilePath& path) {
    return printable(path.name().text());
}

QString fileFilter(const QString& name, std::span<const FormatInfo> infos, QStringList moreMasks) {
    QStringList masks = std::move(moreMasks);
    for (const FormatInfo& info : infos) {
        for (const std::string_view extension : info.extensions) {
            const QString mask = "*." + QString::fromLatin1(extension);
            masks += info.isPicture ? QStringList{mask} : QStringList{mask, mask + ".gz"};
        }
    }
    masks.removeDuplicates();
    return QStringLiteral("%1 (%2)").arg(name, masks.join(' '));
}

} // namespace chromalife
