#include "app/analysis/circuits/FindBar.h"

#include "app/analysis/circuits/CircuitOverlay.h"
#include "app/canvas/BoardView.h"
#include "app/canvas/EditorState.h"
#include "app/common/text/Numbers.h"
#include "app/ui/jobs/Abandon.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Workspace.h"

#include <QPushButton>

namespace chromalife {

FindBar::FindBar(Tab& tab, EditorState& editor, ObjectSearch search)
    : Banner(tab.view(), Qt::BottomEdge), m_tab(tab), m_editor(editor),
      m_search(std::make_shared<const ObjectSearch>(std::move(search))),
      m_overlay(new CircuitOverlay(tab.view(), editor, this)) {
    setObjectName("findBar");
    // Clicks between the buttons would otherwise reach the board.
    setAttribute(Qt::WA_NoMousePropagation);
    m_needOccurrence += addCommand(tr("Previous"), [this] { go(-1); });
    m_needOccurrence += addCommand(tr("Next"), [this] { go(1); });
    m_replaceOne = addCommand(tr("Replace"), [this] { replace(false); });
    m_replaceAll = addCommand(tr("Replace All"), [this] { replace(true); });
    connect(this, &Banner::dismissed, this, &QObject::deleteLater);
    connect(&tab.document().model(), &BoardModel::rulesChanged, this, &QObject::deleteLater);
    connect(&editor, &EditorState::stampChanged, this, &FindBar::refresh);
    connect(&tab.document().model(), &BoardModel::changed, this, &FindBar::search);
    connect(m_work.get(), &BackgroundWork::ranOutOfMemory, this, [this] {
        m_searched = m_tab.document().world();
        m_found.reset();
        refresh();
    });
    connect(m_work.get(), &BackgroundWork::busyChanged, this, &FindBar::search, Qt::QueuedConnection);
    this->search();
    refresh();
}

FindBar::~FindBar() {
    delete m_overlay;
    abandon(std::move(m_work));
}

QPushButton* FindBar::addCommand(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, run);
    addButton(button);
    return button;
}

void FindBar::search() {
    const World& world = m_tab.document().world();
    if (m_work->isBusy() || world == m_searched) {
        return;
    }
    m_work->start([world, search = m_search](const Job& /*job*/) { return search->occurrencesIn(world); },
                  [this, world](std::optional<std::vector<Occurrence>> found) {
                      m_searched = world;
                      m_found = std::move(found);
                      const std::size_t count = m_found ? m_found->size() : 0;
                      m_current = m_current && count > 0 ? std::optional{*m_current % count} : std::nullopt;
                      refresh();
                  });
}

void FindBar::go(int direction) {
    if (!m_found || m_found->empty()) {
        return;
    }
    const std::size_t count = m_found->size();
    const std::size_t from = m_current.value_or(direction > 0 ? count - 1 : 0);
    m_current = (from + count + static_cast<std::size_t>(direction)) % count;
    m_tab.view().reveal(m_search->boxOf((*m_found)[*m_current]).grown(4));
    refresh();
}

void FindBar::replace(bool isAll) {
    Document& document = m_tab.document();
    const World world = document.world();
    const Board stamp = m_editor.stamp();
    // What was found is of no use if a run has gone on since.
    if (!isAll && (world != m_searched || !m_current)) {
        Q_EMIT document.notice(tr("Pause the run to replace a single object."));
        return;
    }
    std::optional<std::vector<Occurrence>> chosen;
    if (!isAll) {
        chosen = {{(*m_found)[*m_current]}};
    }
    std::optional<Board> board;
    document.beginGesture();
    bool isCanceled = false;
    waitWithProgress(window(), tr("Replacing…"), [&](const Job& job) {
        chosen = isAll ? m_search->occurrencesIn(world) : chosen;
        board = chosen ? m_search->replaced(world, *chosen, stamp) : std::nullopt;
        isCanceled = job.isCanceled();
    });
    document.endGesture();
    if (isCanceled) {
        return;
    }
    if (!board) {
        Q_EMIT document.notice(tr("The replacements do not fit the board, so nothing was replaced."));
        return;
    }
    if (isAll) {
        m_editor.dropStamp();
    }
    document.edit(tr("Replace"), *board, document.selection().landed());
    m_replacedCount += chosen->size();
    refresh();
}

void FindBar::refresh() {
    const std::size_t count = m_found ? m_found->size() : 0;
    CircuitMarks marks;
    for (std::size_t index = 0; index < count; ++index) {
        marks.boxes.push_back(m_search->boxOf((*m_found)[index]));
    }
    const bool hasCurrent = m_current && *m_current < count;
    marks.mainBox = hasCurrent ? marks.boxes[*m_current] : Rect{};
    if (m_overlay) {
        m_overlay->setMarks(std::move(marks));
    }
    for (QPushButton* button : std::as_const(m_needOccurrence)) {
        button->setEnabled(count > 0);
    }
    m_replaceOne->setEnabled(hasCurrent && m_editor.hasStamp());
    m_replaceAll->setEnabled(count > 0 && m_editor.hasStamp());

    QString text = hasCurrent ? tr("%1 of %2").arg(localized(*m_current + 1), localized(count))
                              : tr("Found: %1").arg(localized(count));
    if (!m_found) {
        text = m_searched ? tr("The board has too many cells to search.") : tr("Searching…");
    } else if (count > 0 && !m_editor.hasStamp()) {
        text += '\n' + tr("To replace, paste a pattern or take one from the library.");
    }
    if (m_replacedCount > 0) {
        text += '\n' + tr("Replaced so far: %1").arg(localized(m_replacedCount));
    }
    showText(text);
}

} // namespace chromalife
