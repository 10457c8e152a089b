#include "app/library/LibraryItem.h"

#include "app/common/text/AnalysisText.h"
#include "app/common/text/Numbers.h"
#include "app/common/text/Search.h"
#include "core/rules/RuleText.h"

#include <QFileInfo>

namespace chromalife {
namespace {

const char* englishKindName(PatternKind kind) {
    constexpr std::array inOrderOfKind{
        QT_TRANSLATE_NOOP("LibraryItem", "Showpieces"),  QT_TRANSLATE_NOOP("LibraryItem", "Still lifes"),
        QT_TRANSLATE_NOOP("LibraryItem", "Oscillators"), QT_TRANSLATE_NOOP("LibraryItem", "Spaceships"),
        QT_TRANSLATE_NOOP("LibraryItem", "Guns"),        QT_TRANSLATE_NOOP("LibraryItem", "Puffers"),
        QT_TRANSLATE_NOOP("LibraryItem", "Methuselahs"), QT_TRANSLATE_NOOP("LibraryItem", "Endless growth"),
        QT_TRANSLATE_NOOP("LibraryItem", "Circuits"),    QT_TRANSLATE_NOOP("LibraryItem", "Other rules")};
    return inOrderOfKind.at(static_cast<std::size_t>(kind));
}

QString ruleOf(const LibraryItem& item) {
    return item.pattern ? QString::fromStdString(ruleText(item.pattern->world.rule)) : QString{};
}

} // namespace

LibraryItem LibraryItem::of(const LibraryEntry& entry) {
    return {.name = libraryText(entry.pattern.description.name),
            .englishName = QString::fromStdString(entry.pattern.description.name),
            .author = QString::fromStdString(entry.pattern.description.author),
            .summary = libraryText(entry.summary),
            .englishSummary = QString::fromStdString(entry.summary),
            .source = QString::fromStdString(entry.source),
            .kind = entry.kind,
            .facts = entry.facts,
            .pattern = entry.pattern,
            .isClassified = true};
}

QString LibraryItem::kindName(PatternKind kind) {
    return tr(englishKindName(kind));
}

QString LibraryItem::factsText() const {
    if (!kind) {
        return QFileInfo{path}.fileName();
    }
    const Motion motion{facts.period.value_or(1), facts.shift.value_or(Point{})};
    const QString period = localized(motion.period);
    switch (*kind) {
    case PatternKind::Showpiece: return tr("Showpiece, %1").arg(ruleOf(*this));
    case PatternKind::StillLife:
    case PatternKind::Oscillator: return motionText(motion);
    case PatternKind::Spaceship: return tr("%1, period %2").arg(speedText(motion), period);
    case PatternKind::Gun: return tr("Gun, period %1").arg(period);
    case PatternKind::Puffer: return tr("Puffer, period %1").arg(period);
    case PatternKind::Methuselah:
        return tr("Lives %Ln generations", nullptr, static_cast<int>(facts.lifespan.value_or(0)));
    case PatternKind::Growth: return tr("Grows forever");
    case PatternKind::Circuit: return tr("Circuit");
    case PatternKind::OtherRule: break;
    }
    return facts.period ? tr("%1, period %2").arg(ruleOf(*this), period) : ruleOf(*this);
}

QString LibraryItem::creditText() const {
    QStringList parts;
    if (!author.isEmpty()) {
        parts.push_back((source.isEmpty() ? tr("By %1.") : tr("Found by %1.")).arg(author));
    }
    if (!source.isEmpty()) {
        parts.push_back(tr("Source: %1").arg(source));
    }
    return parts.join(' ');
}

QString LibraryItem::searchText() const {
    // Spaceships go by their initials, as in LWSS.
    const bool hasInitials = englishName.endsWith("weight spaceship");
    return folded(QStringList{name, englishName, hasInitials ? englishName.left(1) + "WSS" : QString{},
                              kind ? kindName(*kind) + '\n' + QString::fromUtf8(englishKindName(*kind)) : QString{},
                              facts.shift ? speedText({facts.period.value_or(1), *facts.shift}) : QString{},
                              pattern && pattern->world.rule != Rule{} ? ruleOf(*this) : QString{}, author,
                              QFileInfo{path}.baseName(), englishSummary, path.isEmpty() ? summary : QString{}}
                      .join('\n'));
}

} // namespace chromalife
