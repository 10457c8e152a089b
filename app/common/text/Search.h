#pragma once

#include <QString>

namespace chromalife {

/// Without case and accents, so that a search for "canon" finds "Cañón".
inline QString folded(const QString& text) {
    QString letters = text.normalized(QString::NormalizationForm_D).toCaseFolded();
    return letters.removeIf([](QChar character) { return character.isMark(); });
}

} // namespace chromalife
