#include "app/common/files/AtomicWrite.h"

#include <QFileInfo>
#include <QSaveFile>

#include <optional>
#include <streambuf>

namespace chromalife {
namespace {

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

tl::unexpected<Error> writeFailure(const QString& reason) {
    return failure(ErrorKind::CannotWrite, 0, reason.toStdString());
}

Result<void> fill(QFileDevice& file, const std::function<Result<void>(std::ostream&)>& write) {
    if (!file.open(QIODevice::WriteOnly)) {
        return writeFailure(file.errorString());
    }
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

} // namespace

Result<void> writeAtomically(const QString& path, const std::function<Result<void>(std::ostream&)>& write) {
    if (isDeviceOrPipe(path)) {
        QFile device{path};
        return fill(device, write);
    }
    // On a full disk, commit() reports success and puts a truncated file in place (QTBUG-132332). So every write and
    // the flush must be known to have worked before it.
    QSaveFile file{path};
    return fill(file, write).and_then([&] {
        return file.commit() ? Result<void>{} : writeFailure(file.errorString());
    });
}

bool isDeviceOrPipe(const QString& path) {
    const QFileInfo info{path};
    return info.exists() && !info.isFile() && !info.isDir();
}

} // namespace chromalife
