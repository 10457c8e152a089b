#pragma once

#include "core/base/Quantities.h"

#include <QString>

#include <optional>

namespace chromalife {

/// One notch of the speed control: so many steps a second, then flat out, then leaps by powers of two.
class Speed {
public:
    Speed();
    /// Stops at slowest() and fastest().
    explicit Speed(int notch);

    static Speed slowest() { return Speed{0}; }
    static Speed flatOut();
    static Speed fastest();

    int notch() const { return m_notch; }
    /// Empty from flat out on.
    std::optional<int> stepsPerSecond() const;
    /// 1 up to flat out.
    Steps leap() const;
    /// Such as "20 gen/s" or "Flat out".
    QString text(Steps stepSize = 1) const;

    auto operator<=>(const Speed&) const = default;

private:
    int m_notch;
};

} // namespace chromalife
