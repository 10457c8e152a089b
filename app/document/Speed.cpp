#include "app/document/Speed.h"

#include "app/common/text/TimeText.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <bit>

namespace chromalife {
namespace {

constexpr std::array rates{1, 2, 5, 10, 20, 30, 60, 120, 300, 1000, 3000, 10'000};
constexpr std::array leapExponents{12, 14, 16, 18, 20, 22, 24, 26, 28, 32, 36, 40};
constexpr int usualNotch = 4;
constexpr int flatOutNotch = static_cast<int>(rates.size());
constexpr int lastNotch = flatOutNotch + static_cast<int>(leapExponents.size());

} // namespace

Speed::Speed() : m_notch(usualNotch) {}

Speed::Speed(int notch) : m_notch(std::clamp(notch, 0, lastNotch)) {}

Speed Speed::flatOut() {
    return Speed{flatOutNotch};
}

Speed Speed::fastest() {
    return Speed{lastNotch};
}

std::optional<int> Speed::stepsPerSecond() const {
    return m_notch < flatOutNotch ? std::optional{rates[m_notch]} : std::nullopt;
}

Steps Speed::leap() const {
    return m_notch > flatOutNotch ? Steps{1} << leapExponents[m_notch - flatOutNotch - 1] : 1;
}

QString Speed::text(Steps stepSize) const {
    if (const std::optional<int> rate = stepsPerSecond()) {
        return stepSize == 1 ? QCoreApplication::translate("Speed", "%Ln gen/s", "generations a second", *rate)
                             : QCoreApplication::translate("Speed", "%Ln step(s)/s", "steps a second", *rate);
    }
    if (leap() == 1) {
        return QCoreApplication::translate("Speed", "Flat out");
    }
    return QCoreApplication::translate("Speed", "Leaps of 2%1")
        .arg(superscript(std::countr_zero(static_cast<std::uint64_t>(leap()))));
}

} // namespace chromalife
