#pragma once

#include <QCoreApplication>

#include "app/ui/widgets/PatternRows.h"
#include "core/analysis/Analysis.h"

namespace chromalife {

enum class AnalysisTask { Identify, FinalCensus, PresentCensus };

/// What the analysis panel shows of one board or selection. All text is plain.
struct Finding {
    Q_DECLARE_TR_FUNCTIONS(Finding)

public:
    struct Row {
        PatternRow shown;
        Board cells; ///< To highlight.
        /// Whether they are objects at the generation at which the subject settles, and go on from there.
        bool runsOn = false;
    };

    /// Slow, and for any thread.
    static Finding of(const World& subject, AnalysisTask task, const Job& job);

    World subject;
    std::optional<Analysis> analysis; ///< Empty for the census of a board as it stands.
    QString verdict;
    QString details;
    std::vector<Row> rows;
    QString withoutRows; ///< Why there are none.
};

} // namespace chromalife
