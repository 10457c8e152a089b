#pragma once

#include "core/base/Quantities.h"

#include <QLocale>

#include <concepts>

// Whole numbers for people to read, with the group separators of the user's locale.
namespace chromalife {

template <std::integral Number>
    requires(sizeof(Number) <= sizeof(qlonglong))
QString localized(Number number) {
    return QLocale{}.toString(static_cast<std::conditional_t<std::is_signed_v<Number>, qlonglong, qulonglong>>(number));
}

QString localized(Population count);

inline QString localized(Generation generation) {
    return localized(generation.number());
}

} // namespace chromalife
