#include "app/analysis/Finding.h"

#include "app/common/text/AnalysisText.h"
#include "app/common/text/Numbers.h"
#include "core/analysis/report/PresentCensus.h"

namespace chromalife {
namespace {

/// Without a `remark`, each row gives its apgcode.
void addObjectRows(Finding& finding, const Census& census, bool runsOn, const QString& remark = {}) {
    for (const CensusEntry& entry : census) {
        const QString code = QString::fromStdString(entry.apgcode.substr(0, 80));
        const QString subtitle = code.isEmpty() ? motionText(entry.motion) : code;
        const World specimen{entry.specimen, finding.subject.rule, {}, {}, {}};
        finding.rows.push_back(
            {{objectText(entry), remark.isEmpty() ? subtitle : remark, specimen, localized(entry.count)},
             entry.cells,
             runsOn});
    }
}

void addPlacesRow(Finding& finding, const QString& title, const QString& subtitle, const Board& places) {
    if (!places.isEmpty()) {
        PatternRow row{title, subtitle, World{}.withBoard(places), localized(places.population())};
        row.isStill = true;
        finding.rows.push_back({std::move(row), places});
    }
}

Finding presentCensusFinding(const World& subject, const Job& job) {
    Finding finding{subject};
    const std::optional<PresentCensus> census = presentCensusOf(subject, job);
    finding.verdict = Finding::tr("As it stands at generation %1").arg(localized(subject.generation));
    finding.withoutRows =
        census ? Finding::tr("No live cells") : Finding::tr("It is too large to be taken apart into objects.");
    if (census) {
        addObjectRows(finding, census->objects, false);
        addPlacesRow(finding, Finding::tr("Other cells"), Finding::tr("Not yet objects"), census->rest);
    }
    return finding;
}

} // namespace

Finding Finding::of(const World& subject, AnalysisTask task, const Job& job) {
    if (task == AnalysisTask::PresentCensus) {
        return presentCensusFinding(subject, job);
    }
    const Analysis analysis = task == AnalysisTask::Identify ? identify(subject, {}, job) : fateOf(subject, {}, job);
    Finding finding{subject, analysis, behaviorText(analysis), {}, {}, noCensusText(analysis)};
    addObjectRows(finding, analysis.census.value_or(Census{}), true);
    if (task != AnalysisTask::Identify) {
        return finding;
    }
    if (const std::optional<ObjectStatistics> statistics = statisticsOf(subject, analysis, job)) {
        finding.details = statisticsText(*statistics);
        if (!statistics->rotor.isEmpty()) {
            addPlacesRow(finding, tr("Rotor"), tr("Cells that change"), statistics->rotor);
            addPlacesRow(finding, tr("Stator"), tr("Cells that stay"), statistics->stator);
        }
    }
    const Reaction reaction = reactionOf(subject, analysis, {}, job);
    finding.verdict = withReactionText(finding.verdict, reaction);
    addObjectRows(finding, reaction.destroyed, false, tr("Destroyed"));
    addObjectRows(finding, reaction.restored, false, tr("Restored"));
    addObjectRows(finding, reaction.restoredEachTime, false, tr("Restored each time"));
    addPlacesRow(finding, tr("Envelope"), tr("Cells that it changes"), envelopeOf(subject, analysis, {}, job));
    return finding;
}

} // namespace chromalife
