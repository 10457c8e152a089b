#include "app/common/files/AtomicWrite.h"

#include "app/common/files/DiskFile.h"

#include <QFile>
#include <QScopeGuard>
#include <QUuid>

#include <cerrno>
#include <filesystem>
#include <optional>
#include <streambuf>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// QSaveFile cannot take a name that is not UTF-8, and on a full disk it commits a truncated file (QTBUG-132332).
namespace chromalife {
namespace {

constexpr mode_t newFileMode = 0666;

/// Passes bytes on to a file, which buffers them itself, and remembers why it first failed.
class FileBuffer : public std::streambuf {
public:
    explicit FileBuffer(QFileDevice& file) : m_file(&file) {}

    const std::optional<QString>& problem() const { return m_problem; }

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return check(m_file->write(bytes, count) == count) ? count : 0;
    }

    int_type overflow(int_type c) override {
        const char byte = traits_type::to_char_type(c);
        return c == traits_type::eof() || xsputn(&byte, 1) == 1 ? traits_type::not_eof(c) : traits_type::eof();
    }

    int sync() override { return check(m_file->flush()) ? 0 : -1; }

private:
    bool check(bool hasWorked) {
        if (!hasWorked && !m_problem) {
            m_problem = m_file->errorString();
        }
        return !m_problem;
    }

    QFileDevice* m_file;
    std::optional<QString> m_problem;
};

tl::unexpected<Error> writeFailure(const QString& reason = qt_error_string(errno)) {
    return failure(ErrorKind::CannotWrite, 0, reason.toStdString());
}

Result<void> writeAndFlush(QFileDevice& file, const std::function<Result<void>(std::ostream&)>& write) {
    FileBuffer buffer{file};
    std::ostream stream{&buffer};
    stream.imbue(std::locale::classic());
    Result<void> written = write(stream);
    buffer.pubsync();
    if (buffer.problem()) {
        return writeFailure(*buffer.problem());
    }
    return written && !stream ? writeFailure({}) : written;
}

bool takeDescriptor(QFile& file, int descriptor) {
    return descriptor >= 0 && file.open(descriptor, QIODevice::WriteOnly, QFileDevice::AutoCloseHandle);
}

Result<void> replaceFile(const FilePath& path, const std::function<Result<void>(std::ostream&)>& write) {
    const char* target = path.bytes().c_str();
    struct stat old{};
    const bool existed = stat(target, &old) == 0;
    if (existed && S_ISDIR(old.st_mode)) {
        return writeFailure(qt_error_string(EISDIR));
    }
    if (existed ? access(target, W_OK) != 0 : errno != ENOENT) {
        return writeFailure();
    }
    const std::string draft =
        (path.folder() / QString{".chromalife-" + QUuid::createUuid().toString(QUuid::Id128)}).bytes();
    const auto removeDraft = qScopeGuard([&] { unlink(draft.c_str()); });

    // Where the file system allows, the draft has no name until it is whole, so a killed process leaves no litter.
    QFile file;
    const bool isUnnamed =
        access("/proc/self/fd", F_OK) == 0 &&
        takeDescriptor(file, open(path.folder().bytes().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, newFileMode));
    if (!isUnnamed &&
        !takeDescriptor(file, open(draft.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, newFileMode))) {
        return writeFailure();
    }
    if (existed) {
        // Some file systems have no permissions, so a failure is no reason not to save.
        fchmod(file.handle(), old.st_mode & ACCESSPERMS);
    }
    return writeAndFlush(file, write).and_then([&] {
        const std::string unnamed = "/proc/self/fd/" + std::to_string(file.handle());
        const bool isInPlace =
            (fsync(file.handle()) == 0 || errno == EINVAL) &&
            (!isUnnamed || linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0) &&
            rename(draft.c_str(), target) == 0;
        return isInPlace ? Result<void>{} : writeFailure();
    });
}

} // namespace

Result<void> writeAtomically(const FilePath& path, const std::function<Result<void>(std::ostream&)>& write) {
    if (!isDeviceOrPipe(path)) {
        return replaceFile(canonicalPath(path), write);
    }
    QFile device;
    return takeDescriptor(device, open(path.bytes().c_str(), O_WRONLY | O_CLOEXEC)) ? writeAndFlush(device, write)
                                                                                    : writeFailure();
}

bool isDeviceOrPipe(const FilePath& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path.bytes(), ignored);
}

} // namespace chromalife
