#include "app/playback/chart/ChartAxes.h"

#include "app/common/text/Numbers.h"
#include "app/common/text/TimeText.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace chromalife {
namespace {

constexpr Steps shortestWholeRange = 100;
constexpr double firstAbbreviated = 1e7;

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= least) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

QString powerText(double value) {
    if (value == 0) {
        return QLocale{}.toString(0);
    }
    const auto exponent = static_cast<int>(std::floor(std::log10(value) + 1e-12));
    const QString factor = QLocale{}.toString(value / std::pow(10, exponent), 'g', 12);
    return (factor == QLocale{}.toString(1) ? QString{} : factor + u'×') + "10" + superscript(exponent);
}

/// Powers of ten are shorter only while the ticks differ in their first few digits.
bool suitsPowers(double most, double step) {
    return most >= firstAbbreviated && most / step < 1000;
}

} // namespace

GenerationRange GenerationRange::covering(Generation first, Generation atLeast) {
    const Steps needed = std::max(atLeast - first, shortestWholeRange);
    const auto step = static_cast<Steps>(roundStep(static_cast<double>(needed) / 10));
    const Generation end = first + needed;
    const Generation last = end + (step - end.number() % step) % step;
    return {std::min(first, last - 1), last};
}

double GenerationRange::fractionOf(Generation generation) const {
    return static_cast<double>(generation - first) / static_cast<double>(length());
}

Generation GenerationRange::at(double fraction) const {
    return std::min(last, first + std::llround(std::clamp(fraction, 0.0, 1.0) * static_cast<double>(length())));
}

GenerationRange GenerationRange::part(Steps length, Generation anchor, double fraction) const {
    const Steps kept = std::clamp<Steps>(length, 1, this->length());
    const Generation wanted = anchor - GenerationRange{Generation{}, Generation{kept}}.at(fraction).number();
    const Generation start = std::clamp(wanted, first, last - kept);
    return {start, start + kept};
}

std::vector<Tick> GenerationRange::ticks(int most) const {
    const auto step = static_cast<Steps>(roundStep(static_cast<double>(length()) / std::max(most - 1, 1)));
    const bool usesPowers = suitsPowers(static_cast<double>(last.number()), static_cast<double>(step));
    std::vector<Tick> found;
    for (Steps index = first.number() / step; index <= last.number() / step; ++index) {
        if (const Generation tick{index * step}; tick >= first) {
            found.push_back(
                {fractionOf(tick), usesPowers ? powerText(static_cast<double>(tick.number())) : localized(tick)});
        }
    }
    return found;
}

CountAxis::CountAxis(double least, double most, bool isLogarithmic, int mostTicks) : m_isLogarithmic(isLogarithmic) {
    const int intervals = std::max(mostTicks - 1, 1);
    if (isLogarithmic) {
        least = std::floor(std::log10(std::max(least, 1.0)));
        most = std::log10(std::max(most, 1.0));
    }
    // The last term keeps the step within what a double can tell apart.
    const double step = roundStep(std::max((most - least) / intervals, most * 1e-9));
    m_low = std::floor(least / step) * step;
    m_high = std::max(std::ceil(most / step) * step, m_low + step);
    const auto count = static_cast<int>(std::lround((m_high - m_low) / step));
    for (int index = 0; index <= count; ++index) {
        const double value = isLogarithmic ? std::pow(10, m_low + index * step) : m_low + index * step;
        const bool usesPowers = isLogarithmic ? value > 1e4 : suitsPowers(m_high, step) || m_high > 1e15;
        m_ticks.push_back(
            {static_cast<double>(index) / count, usesPowers ? powerText(value) : QLocale{}.toString(value, 'f', 0)});
    }
}

double CountAxis::fractionOf(double count) const {
    const double value = m_isLogarithmic ? std::log10(std::max(count, 1.0)) : count;
    return std::clamp((value - m_low) / (m_high - m_low), 0.0, 1.0);
}

} // namespace chromalife
