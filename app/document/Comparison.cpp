#include "app/document/Comparison.h"

#include "app/document/Document.h"

namespace chromalife {
namespace {

/// For so long the last differences stay, so that they do not flicker during a run.
constexpr std::chrono::milliseconds lifeOfStaleDifferences{200};
constexpr std::chrono::seconds timeForOtherCurve{5};

} // namespace

Comparison::Comparison(Document& document) : m_document(document), m_current(document.project().branch().number) {
    m_staleness.setSingleShot(true);
    m_staleness.setInterval(lifeOfStaleDifferences);
    connect(&m_staleness, &QTimer::timeout, this, [this] {
        setDifferences(std::nullopt);
        if (m_comparing != m_document.world()) {
            compareAtCursor();
        }
    });
    connect(&document, &Document::projectChanged, this, &Comparison::followProject);
    connect(&document.model(), &BoardModel::generationChanged, this, [this] {
        if (!m_comparing || !m_staleness.isActive()) {
            compareAtCursor();
        }
    });
}

const Branch* Comparison::other() const {
    return m_other ? m_document.project().find(*m_other) : nullptr;
}

void Comparison::setOther(std::optional<BranchNumber> number) {
    const Branch* branch = number && number != m_current ? m_document.project().find(*number) : nullptr;
    if (!branch && !m_other) {
        return;
    }
    m_worker.reset();
    m_other.reset();
    m_record.reset();
    m_comparing.reset();
    m_staleness.stop();
    m_wantedUpTo = m_surveyedUpTo = {};
    m_isSurveying = false;
    if (branch) {
        m_other = number;
        m_record.emplace(branch->timeline);
        m_worker = std::make_unique<ReplayWorker>();
        m_worker->setMemory(m_memory);
    }
    setDifferences(std::nullopt);
    Q_EMIT otherChanged();
    compareAtCursor();
}

void Comparison::surveyUpTo(Generation last) {
    m_wantedUpTo = last;
    surveyWhatLacks();
}

void Comparison::setMemory(ReplayMemory memory) {
    m_memory = memory;
    if (m_worker) {
        m_worker->setMemory(memory);
    }
}

void Comparison::followProject() {
    const BranchNumber before = std::exchange(m_current, m_document.project().branch().number);
    if (m_other == m_current) {
        setOther(before);
    } else if (const Branch* branch = other(); !branch) {
        setOther(std::nullopt);
    } else if (branch->timeline != m_record->timeline()) {
        setOther(m_other);
    } else {
        compareAtCursor();
    }
}

void Comparison::compareAtCursor() {
    const Branch* branch = other();
    if (!branch) {
        return;
    }
    const World shown = m_document.world();
    const Timeline timeline = branch->timeline;
    const auto found = std::make_shared<Board>();
    m_comparing = shown;
    m_staleness.start();
    m_isSurveying = false;
    m_worker->cancel(ReplayWorker::Lane::Survey);
    m_worker->start(
        ReplayWorker::Lane::Cursor,
        [=](Replayer& replayer, const Job& job) {
            ReplayResult result = replayer.seek(timeline, std::max(shown.generation, timeline.firstGeneration()), job);
            if (result.world && result.world->generation == shown.generation) {
                *found = differingPlaces(shown.board, result.world->board);
            } else {
                result.world.reset();
            }
            return result;
        },
        [=, this, serial = ++m_serial](const ReplayResult& result) {
            m_record->add(timeline, result.series);
            Q_EMIT seriesChanged();
            if (serial != m_serial) {
                return;
            }
            m_comparing.reset();
            m_staleness.stop();
            setDifferences(result.world ? std::optional{*found} : std::nullopt);
            shown == m_document.world() ? surveyWhatLacks() : compareAtCursor();
        });
}

void Comparison::surveyWhatLacks() {
    const Branch* branch = other();
    if (!branch || m_comparing || m_isSurveying) {
        return;
    }
    const Timeline timeline = branch->timeline;
    const Generation first = std::max(m_surveyedUpTo, timeline.firstGeneration());
    const Generation last = m_wantedUpTo;
    if (last <= first) {
        return;
    }
    m_isSurveying = true;
    m_worker->start(
        ReplayWorker::Lane::Survey,
        [=](Replayer& replayer, const Job& job) {
            return replayer.survey(timeline, first, last, timeForOtherCurve, job);
        },
        [=, this](const ReplayResult& result) {
            m_record->add(timeline, result.series);
            if (result.end != AdvanceEnd::Stopped) {
                m_surveyedUpTo = last;
                m_isSurveying = false;
            }
            Q_EMIT seriesChanged();
        });
}

void Comparison::setDifferences(std::optional<Board> differences) {
    if (m_differences != differences) {
        m_differences = std::move(differences);
        Q_EMIT differencesChanged();
    }
}

} // namespace chromalife
