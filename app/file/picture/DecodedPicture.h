#pragma once

#include <QImage>

#include "core/edit/picture/PictureGuess.h"

namespace chromalife {

/// A picture's pixels, with the options that suit it. These functions may run on any thread.
class DecodedPicture {
public:
    /// `image` is not null.
    DecodedPicture(const QImage& image, PictureOrigin origin);
    /// Empty unless `content` is a whole picture within our limits.
    static std::optional<DecodedPicture> of(std::string_view content);

    /// Such as "*.png", for the kinds that only this reads.
    static QStringList furtherMasks();

    /// Good for as long as this or a copy lives.
    Bitmap bitmap() const;
    const PictureOptions& suggestedOptions() const { return m_suggested; }

private:
    QImage m_image;
    PictureOptions m_suggested;
};

} // namespace chromalife
