#include "app/file/picture/DecodedPicture.h"

#include "core/formats/Compression.h"
#include "core/formats/Limits.h"

#include <QBuffer>
#include <QImageReader>

namespace chromalife {

DecodedPicture::DecodedPicture(const QImage& image, PictureOrigin origin)
    : m_image(image.convertToFormat(QImage::Format_ARGB32)) {
    if (m_image.isNull()) {
        throw std::bad_alloc{};
    }
    m_suggested = suggestedPictureOptions(bitmap(), origin);
}

std::optional<DecodedPicture> DecodedPicture::of(std::string_view content) {
    constexpr int drawingSide = 2000;
    static const QByteArrayList exactKinds{"png", "bmp", "ppm", "pgm", "pbm", "gif"};
    static const QByteArrayList artworkKinds{"jpeg", "webp", "svg"};
    // Qt would unpack it without a limit, to see whether it is an SVG.
    if (isGzip(content)) {
        return std::nullopt;
    }
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given.
    QByteArray bytes = QByteArray::fromRawData(content.data(), std::ssize(content));
    QBuffer buffer{&bytes};
    QImageReader reader{&buffer};
    const QByteArray kind = reader.format();
    if (!exactKinds.contains(kind) && !artworkKinds.contains(kind)) {
        return std::nullopt;
    }
    if (kind == "svg") {
        reader.setScaledSize(reader.size().scaled(drawingSide, drawingSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    } else if (!limits::fitsPicture(reader.size().width(), reader.size().height())) {
        return std::nullopt;
    }
    QImageReader::setAllocationLimit(limits::pixels * sizeof(QRgb) / megabytes(1));
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        return std::nullopt;
    }
    if (image.text("Software") == "Chromalife board") {
        return DecodedPicture{image, PictureOrigin::Board};
    }
    return DecodedPicture{image, exactKinds.contains(kind) ? PictureOrigin::Unknown : PictureOrigin::Artwork};
}

QStringList DecodedPicture::furtherMasks() {
    return {"*.svg", "*.webp"};
}

Bitmap DecodedPicture::bitmap() const {
    const auto count = static_cast<std::size_t>(m_image.width()) * static_cast<std::size_t>(m_image.height());
    return {{reinterpret_cast<const std::uint32_t*>(m_image.constBits()), count}, m_image.width(), m_image.height()};
}

} // namespace chromalife
