#include "app/common/text/Numbers.h"

#include <limits>

namespace chromalife {

QString localized(Population count) {
    if (count <= std::numeric_limits<qulonglong>::max()) {
        return localized(static_cast<qulonglong>(count));
    }
    // QLocale stops at 64 bits. A leading 1 keeps the zeros of the last group.
    const bool isGrouped = !QLocale{}.numberOptions().testFlag(QLocale::OmitGroupSeparator);
    return localized(count / 1000) + localized(1'000'000 + static_cast<int>(count % 1000)).right(isGrouped ? 4 : 3);
}

} // namespace chromalife
