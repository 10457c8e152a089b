#pragma once

#include <QObject>
#include <QTimer>

#include "app/document/ReplayWorker.h"
#include "core/history/RunRecord.h"
#include "core/project/Project.h"

namespace chromalife {

class Document;

/// Runs a second branch of a document alongside the current one, on an engine of its own. It is no part of the project.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Document& document);

    /// Null while nothing is compared.
    const Branch* other() const;
    /// Empty ends the comparison. A switch to that branch makes the two change places.
    void setOther(std::optional<BranchNumber> number);

    /// The places where the two branches differ at the cursor. Empty while that is not known.
    const std::optional<Board>& differences() const { return m_differences; }
    /// What has been seen of the other branch; null while nothing is compared.
    const Series* series() const { return m_record ? &m_record->series() : nullptr; }
    /// Replays the other branch up to `last` for its series, when the cursor leaves time for it.
    void surveyUpTo(Generation last);

    void setMemory(ReplayMemory memory);

Q_SIGNALS:
    void otherChanged();
    void differencesChanged();
    void seriesChanged();

private:
    void followProject();
    void compareAtCursor();
    void surveyWhatLacks();
    void setDifferences(std::optional<Board> differences);

    Document& m_document;
    BranchNumber m_current;
    std::optional<BranchNumber> m_other;
    std::optional<RunRecord> m_record;
    std::optional<Board> m_differences;

    std::optional<World> m_comparing; ///< The current branch's world that the worker is busy with.
    std::uint64_t m_serial = 0;       ///< Of the only comparison whose result still counts.
    QTimer m_staleness;
    Generation m_wantedUpTo;
    Generation m_surveyedUpTo;
    bool m_isSurveying = false;
    ReplayMemory m_memory;
    std::unique_ptr<ReplayWorker> m_worker;
};

} // namespace chromalife
