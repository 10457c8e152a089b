#include "app/common/text/AnalysisText.h"

#include "app/common/text/Numbers.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>
#include <numeric>

namespace chromalife {
namespace {

struct AnalysisText {
    Q_DECLARE_TR_FUNCTIONS(AnalysisText)
};

struct CountedName {
    std::string_view apgcode;
    const char* one;
    const char* many;
};

/// The objects that turn up often enough to deserve a plural.
constexpr auto countedNames = std::to_array<CountedName>({
    {"xs4_33", QT_TRANSLATE_NOOP("AnalysisText", "1 block"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln blocks")},
    {"xs6_696", QT_TRANSLATE_NOOP("AnalysisText", "1 beehive"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln beehives")},
    {"xs7_2596", QT_TRANSLATE_NOOP("AnalysisText", "1 loaf"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln loaves")},
    {"xs5_253", QT_TRANSLATE_NOOP("AnalysisText", "1 boat"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln boats")},
    {"xs6_356", QT_TRANSLATE_NOOP("AnalysisText", "1 ship"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln ships")},
    {"xs4_252", QT_TRANSLATE_NOOP("AnalysisText", "1 tub"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln tubs")},
    {"xs8_6996", QT_TRANSLATE_NOOP("AnalysisText", "1 pond"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln ponds")},
    {"xs6_25a4", QT_TRANSLATE_NOOP("AnalysisText", "1 barge"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln barges")},
    {"xs7_25ac", QT_TRANSLATE_NOOP("AnalysisText", "1 long boat"),
     QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln long boats")},
    {"xs8_69ic", QT_TRANSLATE_NOOP("AnalysisText", "1 mango"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln mangoes")},
    {"xs7_178c", QT_TRANSLATE_NOOP("AnalysisText", "1 eater"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln eaters")},
    {"xs12_g8o653z11", QT_TRANSLATE_NOOP("AnalysisText", "1 ship-tie"),
     QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln ship-ties")},
    {"xs14_g88m952z121", QT_TRANSLATE_NOOP("AnalysisText", "1 half-bakery"),
     QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln half-bakeries")},
    {"xp2_7", QT_TRANSLATE_NOOP("AnalysisText", "1 blinker"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln blinkers")},
    {"xp2_7e", QT_TRANSLATE_NOOP("AnalysisText", "1 toad"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln toads")},
    {"xp2_318c", QT_TRANSLATE_NOOP("AnalysisText", "1 beacon"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln beacons")},
    {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", QT_TRANSLATE_NOOP("AnalysisText", "1 pulsar"),
     QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln pulsars")},
    {"xp15_4r4z4r4", QT_TRANSLATE_NOOP("AnalysisText", "1 pentadecathlon"),
     QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln pentadecathlons")},
    {"xq4_153", QT_TRANSLATE_NOOP("AnalysisText", "1 glider"), QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln gliders")},
    {"xq4_6frc", QT_TRANSLATE_NOOP("AnalysisText", "1 lightweight spaceship"),
     QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln lightweight spaceships")},
    {"xq4_27dee6", QT_TRANSLATE_NOOP("AnalysisText", "1 middleweight spaceship"),
     QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln middleweight spaceships")},
    {"xq4_27deee6", QT_TRANSLATE_NOOP("AnalysisText", "1 heavyweight spaceship"),
     QT_TRANSLATE_N_NOOP("AnalysisText", "%Ln heavyweight spaceships")},
});

QString countedText(const CensusEntry& entry) {
    const auto* name = std::ranges::find(countedNames, entry.apgcode, &CountedName::apgcode);
    if (name == countedNames.end() || entry.name.empty()) {
        return AnalysisText::tr("%1 × %2").arg(localized(entry.count), objectText(entry));
    }
    return entry.count == 1 ? AnalysisText::tr(name->one)
                            : AnalysisText::tr(name->many, nullptr, static_cast<int>(entry.count));
}

QString directionText(Point shift) {
    const std::array<QString, 9> compass{AnalysisText::tr("northwest"),
                                         AnalysisText::tr("north"),
                                         AnalysisText::tr("northeast"),
                                         AnalysisText::tr("west"),
                                         {},
                                         AnalysisText::tr("east"),
                                         AnalysisText::tr("southwest"),
                                         AnalysisText::tr("south"),
                                         AnalysisText::tr("southeast")};
    return compass[4 + 3 * std::clamp<Coordinate>(shift.y, -1, 1) + std::clamp<Coordinate>(shift.x, -1, 1)];
}

} // namespace

QString libraryText(const std::string& english) {
    return QCoreApplication::translate("Patterns", english.c_str());
}

QString speedText(const Motion& motion) {
    const Coordinate less = std::min(std::abs(motion.shift.x), std::abs(motion.shift.y));
    const Coordinate more = std::max(std::abs(motion.shift.x), std::abs(motion.shift.y));
    const Coordinate divisor = std::gcd(std::gcd(less, more), motion.period);
    const QString light = motion.period == divisor ? QString{"c"} : "c/" + QString::number(motion.period / divisor);
    if (less != 0 && less != more) {
        return AnalysisText::tr("%1 oblique").arg(QString{"(%1,%2)"}.arg(more / divisor).arg(less / divisor) + light);
    }
    const QString speed = more == divisor ? light : QString::number(more / divisor) + light;
    return (less == 0 ? AnalysisText::tr("%1 orthogonal") : AnalysisText::tr("%1 diagonal")).arg(speed);
}

QString motionText(const Motion& motion) {
    if (motion.travels()) {
        return AnalysisText::tr("Spaceship, period %1, %2").arg(localized(motion.period), speedText(motion));
    }
    return motion.period == 1 ? AnalysisText::tr("Still life")
                              : AnalysisText::tr("Oscillator, period %1").arg(localized(motion.period));
}

QString behaviorText(const Analysis& analysis) {
    const Motion motion = analysis.motion.value_or(Motion{});
    const QString generation = localized(analysis.generation);
    switch (analysis.behavior) {
    case Behavior::Empty: return AnalysisText::tr("No live cells");
    case Behavior::StillLife:
    case Behavior::Oscillator: return motionText(motion);
    case Behavior::Spaceship:
        return AnalysisText::tr("Spaceship, period %1, %2, heading %3")
            .arg(localized(motion.period), speedText(motion), directionText(motion.shift));
    case Behavior::Gun: return AnalysisText::tr("Gun, period %1").arg(localized(motion.period));
    case Behavior::Puffer:
        return AnalysisText::tr("Puffer, period %1, %2, heading %3")
            .arg(localized(motion.period), speedText(motion), directionText(motion.shift));
    case Behavior::Dies: return AnalysisText::tr("Dies at generation %1").arg(generation);
    case Behavior::Settles:
        return analysis.hadSettled ? AnalysisText::tr("Already settled")
                                   : AnalysisText::tr("Settles at generation %1").arg(generation);
    case Behavior::Unknown: break;
    }
    return AnalysisText::tr("Unknown: no end found by generation %1, where the analysis reached its limit")
        .arg(generation);
}

QString objectText(const CensusEntry& entry) {
    if (!entry.name.empty()) {
        return libraryText(entry.name);
    }
    const QString cells = localized(static_cast<std::int64_t>(entry.specimen.population()));
    if (entry.motion.travels()) {
        return AnalysisText::tr("%1 spaceship").arg(speedText(entry.motion));
    }
    return entry.motion.period == 1 ? AnalysisText::tr("%1-cell still life").arg(cells)
                                    : AnalysisText::tr("Period-%1 oscillator").arg(localized(entry.motion.period));
}

QString censusText(const Census& census, std::size_t maxEntries) {
    QStringList parts;
    std::int64_t others = 0;
    for (const CensusEntry& entry : census) {
        if (std::cmp_less(parts.size(), maxEntries) || census.size() == maxEntries + 1) {
            parts.push_back(countedText(entry));
        } else {
            others += entry.count;
        }
    }
    if (others > 0) {
        parts.push_back(AnalysisText::tr("%Ln others", nullptr, static_cast<int>(others)));
    }
    //: What stands between the items of a list such as "2 blocks, 1 glider".
    return parts.isEmpty() ? AnalysisText::tr("Nothing") : parts.join(AnalysisText::tr(", "));
}

QString withReactionText(QString verdict, const Reaction& reaction, std::size_t maxEntries) {
    if (!reaction.destroyed.empty()) {
        //: Such as "Gun, period 30; destroys 1 eater".
        verdict = AnalysisText::tr("%1; destroys %2").arg(verdict, censusText(reaction.destroyed, maxEntries));
    }
    if (!reaction.restored.empty()) {
        //: Such as "1 eater; settles at 12; restores 1 eater by 12". %3 is a generation.
        verdict = AnalysisText::tr("%1; restores %2 by %3")
                      .arg(verdict, censusText(reaction.restored, maxEntries), localized(reaction.restoredAt));
    }
    if (!reaction.restoredEachTime.empty()) {
        verdict = AnalysisText::tr("%1; restores %2 each time")
                      .arg(verdict, censusText(reaction.restoredEachTime, maxEntries));
    }
    return verdict;
}

QString statisticsText(const ObjectStatistics& statistics) {
    const auto decimal = [](double number) {
        return QLocale{}.toString(std::round(100 * number) / 100, 'f', QLocale::FloatingPointShortest);
    };
    const QString width = localized(statistics.width);
    const QString height = localized(statistics.height);
    const QString most = localized(statistics.greatestPopulation);
    QString size = statistics.leastPopulation == statistics.greatestPopulation
                       ? AnalysisText::tr("Population %1, box %2 × %3").arg(most, width, height)
                       : AnalysisText::tr("Population %1 to %2, box %3 × %4")
                             .arg(localized(statistics.leastPopulation), most, width, height);
    if (statistics.heat == 0) {
        return size;
    }
    const QString mod = localized(statistics.mod);
    const QString heat = decimal(statistics.heat);
    return size + '\n' +
           (statistics.volatility
                ? AnalysisText::tr("Mod %1, heat %2, volatility %3").arg(mod, heat, decimal(*statistics.volatility))
                : AnalysisText::tr("Mod %1, heat %2").arg(mod, heat));
}

QString noCensusText(const Analysis& analysis) {
    switch (analysis.behavior) {
    case Behavior::Empty:
    case Behavior::Dies: return AnalysisText::tr("Nothing is left.");
    case Behavior::Gun:
    case Behavior::Puffer: return AnalysisText::tr("It grows forever, so there is no census.");
    case Behavior::Unknown: return AnalysisText::tr("It has not settled, so there is no census.");
    default: return AnalysisText::tr("It is too large to be taken apart into objects.");
    }
}

QString outcomeText(const Analysis& analysis, std::size_t maxEntries) {
    const QString generation = localized(analysis.generation);
    if (analysis.behavior == Behavior::Unknown) {
        return AnalysisText::tr("Still changing at generation %1").arg(generation);
    }
    if (analysis.behavior == Behavior::Dies) {
        return AnalysisText::tr("Nothing; dies at %1").arg(generation);
    }
    if (!analysis.census || analysis.census->empty()) {
        return behaviorText(analysis);
    }
    const CensusEntry& first = analysis.census->front();
    const bool isOneUnnamed = analysis.census->size() == 1 && first.count == 1 && first.name.empty();
    const QString objects = isOneUnnamed ? motionText(first.motion) : censusText(*analysis.census, maxEntries);
    return analysis.motion || analysis.hadSettled ? objects
                                                  : AnalysisText::tr("%1; settles at %2").arg(objects, generation);
}

} // namespace chromalife
