#pragma once

#include <QString>

#include <string>

class QUrl;

namespace chromalife {

/// A file's path as the system knows it: bytes, which need not be UTF-8 and so may not survive in a QString.
class FilePath {
public:
    FilePath() = default;
    FilePath(const QString& text);
    /// Such as one of the program's arguments.
    static FilePath fromBytes(std::string bytes);
    /// The URL must be a local file's.
    static FilePath fromUrl(const QUrl& url);
    static FilePath fromStored(const QString& stored);

    bool isEmpty() const { return m_bytes.empty(); }
    const std::string& bytes() const { return m_bytes; }
    /// For messages and dialogs. It names another file if the path is not UTF-8.
    QString text() const;
    /// For settings: the text of an absolute path, or a URL where the text would not do.
    QString stored() const;

    FilePath folder() const;
    FilePath name() const;
    FilePath operator/(const FilePath& child) const;

    bool operator==(const FilePath&) const = default;

private:
    std::string m_bytes;
};

} // namespace chromalife
