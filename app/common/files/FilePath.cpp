#include "app/common/files/FilePath.h"

#include <QFile>
#include <QUrl>

#include <filesystem>

namespace chromalife {

FilePath::FilePath(const QString& text) : m_bytes(QFile::encodeName(text).toStdString()) {}

FilePath FilePath::fromBytes(std::string bytes) {
    FilePath path;
    path.m_bytes = std::move(bytes);
    return path;
}

FilePath FilePath::fromUrl(const QUrl& url) {
    return fromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
}

FilePath FilePath::fromStored(const QString& stored) {
    return stored.startsWith("file://") ? fromUrl(QUrl{stored}) : FilePath{stored};
}

QString FilePath::text() const {
    return QFile::decodeName(m_bytes.c_str());
}

QString FilePath::stored() const {
    return FilePath{text()} == *this
               ? text()
               : "file://" + QString::fromLatin1(QByteArray::fromStdString(m_bytes).toPercentEncoding("/"));
}

FilePath FilePath::folder() const {
    return fromBytes(std::filesystem::path{m_bytes}.parent_path());
}

FilePath FilePath::name() const {
    return fromBytes(std::filesystem::path{m_bytes}.filename());
}

FilePath FilePath::operator/(const FilePath& child) const {
    return fromBytes(std::filesystem::path{m_bytes} / child.m_bytes);
}

} // namespace chromalife
