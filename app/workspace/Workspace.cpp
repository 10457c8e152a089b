#include "app/workspace/Workspace.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/EditorState.h"
#include "app/document/MemoryBudget.h"
#include "app/document/SimulationController.h"
#include "app/ui/jobs/Progress.h"

namespace chromalife {
namespace {

/// Makes the second "Untitled" "Untitled 2". A blank `current` does not count, since a new one takes its place.
void numberIfNameless(Document& document, const std::vector<std::unique_ptr<Tab>>& tabs, const Tab* current) {
    const QString plain = document.title();
    const auto isTaken = [&](const std::unique_ptr<Tab>& tab) {
        const Document& other = tab->document();
        return &other != &document && (tab.get() != current || !other.isBlank()) && other.title() == document.title();
    };
    for (int number = 2; document.description().name.empty() && std::ranges::any_of(tabs, isTaken); ++number) {
        document.setCaption(plain + u' ' + QString::number(number));
    }
}

} // namespace

Tab::Tab(ProjectState state, MemoryBudget& budget, EditorState& editor)
    : m_document(std::move(state)), m_controller(std::make_unique<SimulationController>(m_document, budget)),
      m_view(std::make_unique<BoardView>(m_document, editor)) {
    m_document.setWaiter([this](const QString& label, const Document::Work& work, const auto& beforeEvents) {
        return waitWithProgress(m_view.get(), label, work, beforeEvents);
    });
    const Comparison* comparison = &m_controller->comparison();
    QObject::connect(comparison, &Comparison::differencesChanged, m_view.get(),
                     [this, comparison] { m_view->setDifferences(comparison->differences().value_or(Board{})); });
}

Tab::~Tab() = default;

Workspace::Workspace(const Pattern& first)
    : m_budget(std::make_unique<MemoryBudget>()), m_editor(std::make_unique<EditorState>()) {
    open(first);
}

Workspace::~Workspace() = default;

Tab& Workspace::open(ProjectState state) {
    Tab& tab = *m_tabs.emplace_back(std::make_unique<Tab>(std::move(state), *m_budget, *m_editor));
    numberIfNameless(tab.document(), m_tabs, m_current);
    Q_EMIT opened(&tab);
    setCurrent(tab);
    return tab;
}

void Workspace::startAfresh(const QString& name, const Board& board) {
    document().isFresh() ? document().restart(name, board) : openFreshStart(board);
}

void Workspace::clear(const QString& name) {
    current().controller().stop();
    const Project& project = document().project();
    const bool isSketch = document().filePath().isEmpty() && project.isOneBoard() && project.labels().empty();
    isSketch ? document().restart(name, {}) : openFreshStart({});
}

void Workspace::openFreshStart(const Board& board) {
    const QString left = document().title();
    const ProjectState before = document().state();
    open(before.restarted(board));
    // A soup cannot be made again, so it counts as unsaved work.
    if (!board.isEmpty()) {
        document().markSaved(before.restarted({}).project);
    }
    Q_EMIT document().notice(tr("This is a new, untitled document. “%1” stays as it was in its own tab.").arg(left));
}

void Workspace::close(Tab& tab) {
    Q_ASSERT(m_tabs.size() > 1);
    const auto place = m_tabs.begin() + indexOf(tab);
    if (&tab == m_current) {
        setCurrent(**(place + 1 == m_tabs.end() ? place - 1 : place + 1));
    }
    Q_EMIT aboutToClose(&tab);
    const std::unique_ptr<Tab> closing = std::move(*place);
    m_tabs.erase(place);
}

void Workspace::setCurrent(Tab& tab) {
    Tab* before = std::exchange(m_current, &tab);
    if (before == &tab) {
        return;
    }
    if (before) {
        before->document().endGesture();
        before->controller().stop();
    }
    Q_EMIT currentChanged();
}

void Workspace::move(int from, int to) {
    std::unique_ptr<Tab> moved = std::move(m_tabs.at(from));
    m_tabs.erase(m_tabs.begin() + from);
    m_tabs.insert(m_tabs.begin() + to, std::move(moved));
}

int Workspace::indexOf(const Tab& tab) const {
    return static_cast<int>(std::ranges::find(m_tabs, &tab, &std::unique_ptr<Tab>::get) - m_tabs.begin());
}

void Workspace::followCurrent(QObject* owner, const std::function<void(Tab&, QObject*)>& bind) {
    auto rebind = [this, owner, bind, scope = static_cast<QObject*>(nullptr)]() mutable {
        delete scope;
        scope = new QObject(owner);
        bind(current(), scope);
    };
    rebind();
    connect(this, &Workspace::currentChanged, owner, rebind);
}

} // namespace chromalife
