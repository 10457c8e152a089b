#include "core/script/Session.h"

#include "core/base/FreshSeed.h"
#include "core/library/Library.h"
#include "core/rules/RuleTable.h"

namespace chromalife::script {

Session::Session(const ScriptState& start, Host& around, Permissions& allowed, MemoryMeter& meter, Choices& kept,
                 std::stop_source stopper)
    : host(around), permissions(allowed), memory(meter), choices(kept), stop(std::move(stopper)),
      job{stop.get_token(), {}}, layers(start, meter), settings(start.settings), random(freshSeed()) {
    Layer& first = layer();
    first.algorithm = choices.algorithm;
    first.stateColors = choices.stateColors;
    if (first.info.step.generations() == choices.step.generations()) {
        first.info.step = choices.step;
    }
}

void Session::noteChoices() {
    choices.algorithm = layer().algorithm;
    choices.stateColors = layer().stateColors;
    choices.step = layer().info.step;
}

ScriptState Session::state() {
    ScriptState result = layers.state();
    result.settings = settings;
    return result;
}

void Session::display() {
    hasUndisplayedChanges = false;
    if (!host.screen()) {
        return;
    }
    host.display(state());
    for (std::size_t index = 0; index < layers.count(); ++index) {
        layers.at(index).info.hasViewMoved = false;
    }
}

const View& Session::view() {
    LayerInfo& info = layer().info;
    if (const auto screen = info.hasViewMoved ? std::nullopt : host.screen(); screen && screen->layer == info.id) {
        info.view = screen->view;
    }
    return info.view;
}

void Session::setView(const View& moved) {
    layer().info.view = moved;
    layer().info.hasViewMoved = true;
}

PixelSize Session::viewSize() {
    const std::optional<Screen> screen = host.screen();
    return screen ? screen->size : sizeWithoutWindow;
}

World Session::advanced(const World& world, Generation target) {
    // The rest is for the board that comes out, and for what the script does next.
    const Bytes budget = memory.roomForEngine() / 2;
    if (!m_engine) {
        m_engine = makeEngine({.memory = budget});
        m_engineBudget = budget;
    } else if (std::max(budget, m_engineBudget) > std::min(budget, m_engineBudget) / 8 * 9) {
        m_engine->setMemoryBudget(budget);
        m_engineBudget = budget;
    }
    m_engine->load(world);
    const AdvanceEnd end = m_engine->advanceTo(target, job);
    memory.setEngine(m_engine->memoryUsed());
    if (end == AdvanceEnd::OutOfMemory) {
        throw std::bad_alloc{};
    }
    if (end == AdvanceEnd::EdgeOfUniverse) {
        raise({ErrorKind::EdgeOfUniverse});
    }
    return m_engine->world();
}

void Session::runTo(Generation target) {
    LayerDocument& cells = document();
    if (cells.generation() == cells.firstGeneration()) {
        layer().start = {view(), layer().info.step.exponent, cells.selection};
    }
    while (cells.generation() < target) {
        abortIfStopped(job.stop);
        const std::span<const EditPtr> edits = cells.editsAhead(target);
        const Generation goal = edits.empty() ? target : edits.front()->generation;
        World reached = advanced(cells.world(), goal);
        for (const EditPtr& edit : reached.generation == goal ? edits : std::span<const EditPtr>{}) {
            reached = edit->change.appliedTo(reached);
        }
        if (reached.generation != cells.generation()) {
            cells.moveCursor(std::move(reached));
        }
    }
}

void Session::dropEngine() {
    m_engine.reset();
    memory.setEngine(0);
}

World Session::emptyWorld() {
    const LayerDocument& cells = document();
    // Golly's scripts expect neither the mutations nor the edges of the boards that the editor starts with.
    static const Pattern welcome = welcomePattern();
    const bool isDish = cells.mutation().isOn() && !choices.hasChosenMutation;
    const bool isWelcome = cells.grid() == welcome.world.grid && cells.description == welcome.description;
    const bool keepsGrid = choices.hasChosenRule || !(isDish || isWelcome);
    return {{},
            cells.rule(),
            keepsGrid ? cells.grid() : Grid{},
            choices.hasChosenMutation ? cells.mutation() : Mutation{},
            {}};
}

TableFinder Session::tables(const Permissions::Path& beside) {
    std::vector<Permissions::Path> folders{beside.empty() ? permissions.folder() : beside};
    if (const auto chosen = settings.folders.find("rules"); chosen != settings.folders.end()) {
        folders.emplace_back(chosen->second);
    }
    // A document may be all that holds its table.
    return [inFolders = permissions.tablesIn(std::move(folders)),
            table = document().rule().ruleTable()](std::string_view name) {
        std::vector<std::string> texts = inFolders(name);
        if (table && table->name() == name) {
            texts.push_back(table->source());
        }
        return texts;
    };
}

void Session::raise(const Error& error, const std::string& fileName) {
    if (error.kind == ErrorKind::Canceled) {
        throw Abort{};
    }
    throw ScriptError{host.textOf(error, fileName)};
}

} // namespace chromalife::script
