#include "app/script/ScriptTabs.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/EditorState.h"
#include "app/common/files/DiskFile.h"
#include "app/document/SimulationController.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

ScriptTabs::ScriptTabs(Workspace& workspace, QString stepName, script::Settings settings)
    : m_workspace(workspace), m_stepName(std::move(stepName)) {
    workspace.current().view().driver().cancel();
    workspace.editor().dropStamp();
    m_shown.settings = std::move(settings);
    m_shown.settings.options["showgrid"] = workspace.editor().options().showsGrid ? 1 : 0;
    m_shown.current = workspace.indexOf(workspace.current());
    for (const auto& tab : workspace.tabs()) {
        tab->controller().stop();
        const script::LayerState layer = layerOf(*tab, script::LayerId{m_shown.layers.size()});
        m_bindings[layer.info.id] = {tab.get(), true, layer.content, layer.content, layer.info};
        m_shown.layers.push_back(layer);
    }
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Tab* closing) {
        for (auto& [id, binding] : m_bindings) {
            binding.tab = binding.tab == closing ? nullptr : binding.tab;
        }
    });
}

script::LayerState ScriptTabs::layerOf(Tab& tab, script::LayerId id) const {
    const Document& document = tab.document();
    script::LayerInfo info{.id = id,
                           .path = document.filePath().bytes(),
                           .view = tab.view().viewpoint().view(),
                           .step = script::StepSize::of(tab.controller().stepSize()),
                           .isReplaceable = document.isFresh()};
    if (document.title() != Document::tr("Untitled")) {
        info.name = document.title().toStdString();
    }
    return {std::move(info), document.state()};
}

std::optional<script::LayerId> ScriptTabs::currentLayer() const {
    for (const auto& [id, binding] : m_bindings) {
        if (binding.tab == &m_workspace.current()) {
            return id;
        }
    }
    return std::nullopt;
}

ScriptTabs::Binding ScriptTabs::openTab(const script::LayerState& layer) {
    const auto& opened = layer.info.opened;
    World blank = layer.content.shown.withBoard({});
    blank.generation = {};
    const ProjectState first = opened ? opened->state : ProjectState::of({blank, {}});
    const FilePath path = FilePath::fromBytes(opened ? opened->savePath : "");
    const bool isOpenAlready =
        std::ranges::any_of(m_workspace.tabs(), [&](const auto& tab) { return tab->document().filePath() == path; });
    Tab& tab = m_workspace.open(first);
    if (!path.isEmpty() && !isOpenAlready) {
        tab.document().setPath(path, {fileStamp(path), opened->format});
    }
    return {&tab, false, first, first, {}};
}

void ScriptTabs::showLayer(const script::LayerState& layer, bool isCurrent) {
    const auto [entry, isNew] = m_bindings.try_emplace(layer.info.id);
    Binding& binding = entry->second;
    const bool hasChanged = layer.content != binding.content;
    const bool isTaken = binding.tab == nullptr || binding.tab->document().project() != binding.content.project;
    const bool needsTab = isNew || (isTaken && hasChanged) || (binding.tab == nullptr && isCurrent);
    if (needsTab) {
        if (binding.tab) {
            binding.tab->document().finishInterim();
        }
        binding = openTab(layer);
    }
    if (!binding.tab) {
        return;
    }
    Tab& tab = *binding.tab;
    if (layer.content != binding.content) {
        tab.document().showInterim(m_stepName, layer.content);
    }
    if (layer.info.name != binding.info.name ||
        layer.content.project.description() != binding.content.project.description()) {
        const bool isNamed = layer.info.name != script::LayerInfo{}.name;
        tab.document().setCaption(isNamed ? QString::fromStdString(layer.info.name) : QString{});
    }
    if (layer.info.hasViewMoved || needsTab) {
        tab.view().viewpoint().restore(layer.info.view);
    }
    if (layer.info.step != binding.info.step) {
        tab.controller().setStepSize(layer.info.step.generations());
    }
    binding.content = layer.content;
    binding.info = layer.info;
}

void ScriptTabs::release(const Binding& binding, bool isDeleted) {
    if (!binding.tab) {
        return;
    }
    Document& document = binding.tab->document();
    const bool isAsShown = document.project() == binding.content.project;
    if (binding.isUsers && isAsShown) {
        document.showInterim(m_stepName, binding.first);
    }
    document.finishInterim();
    const bool losesNothing = binding.isUsers ? document.isBlank() || (isDeleted && !document.isModified()) : isAsShown;
    if (losesNothing) {
        m_workspace.close(*binding.tab);
    } else {
        m_keptTitles.push_back(document.title());
    }
}

void ScriptTabs::sortTabs(const script::ScriptState& state) {
    std::vector<Tab*> tabs;
    for (const script::LayerState& layer : state.layers) {
        if (Tab* tab = m_bindings.at(layer.info.id).tab) {
            tabs.push_back(tab);
        }
    }
    if (std::ranges::is_sorted(tabs, {}, [this](const Tab* tab) { return m_workspace.indexOf(*tab); })) {
        return;
    }
    for (const Tab* tab : tabs) {
        Q_EMIT m_workspace.moveRequested(m_workspace.indexOf(*tab), static_cast<int>(m_workspace.tabs().size()) - 1);
    }
}

void ScriptTabs::show(const script::ScriptState& state) {
    for (const script::LayerState& layer : state.layers) {
        showLayer(layer, &layer == &state.layers[state.current]);
    }
    m_workspace.setCurrent(*m_bindings.at(state.layers[state.current].info.id).tab);
    for (auto entry = m_bindings.begin(); entry != m_bindings.end();) {
        const script::LayerId id = entry->first;
        if (std::ranges::any_of(state.layers, [id](const script::LayerState& layer) { return layer.info.id == id; })) {
            ++entry;
            continue;
        }
        const Binding gone = std::move(entry->second);
        entry = m_bindings.erase(entry);
        release(gone, std::ranges::count(state.deleted, id) > 0);
    }
    sortTabs(state);
    if (const std::int64_t grid = state.settings.options.at("showgrid");
        grid != m_shown.settings.options.at("showgrid")) {
        m_workspace.editor().set(&EditorOptions::showsGrid, grid != 0);
    }
    m_shown = state;
}

void ScriptTabs::finish(const script::ScriptState& state) {
    show(state);
    for (const auto& [id, binding] : m_bindings) {
        if (binding.tab) {
            binding.tab->document().finishInterim();
        }
    }
    if (!m_keptTitles.isEmpty()) {
        const QString text = m_keptTitles.size() == 1
                                 ? tr("“%1” stays as it was in its own tab.").arg(m_keptTitles.front())
                                 : tr("Your other documents stay as they were in their own tabs.");
        Q_EMIT m_workspace.document().notice(text);
    }
}

} // namespace chromalife
