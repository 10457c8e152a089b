#include "core/formats/Encoding.h"
#include "core/history/Replayer.h"
#include "core/script/api/Functions.h"

#include <cmath>

namespace chromalife::script {
namespace {

Color exactColor(const Call& call, int index) {
    const auto channel = [&](int offset) { return static_cast<int>(call.integerIn(index + offset, 0, 255)); };
    return {channel(0), channel(1), channel(2)};
}

int getCellColor(Call& call) {
    return call.pushColor(call.document().cellAt(call.place(1)).color());
}

int setCellColor(Call& call) {
    const Point place = call.place(1);
    const Color color = exactColor(call, 3);
    LayerDocument& document = call.document();
    const Cell old = document.cellAt(place);
    if (!document.rule().hasOwnColor(CellState::Alive)) {
        call.fail("cells have no colors of their own under this rule.");
    }
    const CellState state = old.isEmpty() ? CellState::Alive : old.state();
    document.setCell(place, color.isAlive() ? document.rule().cell(state, color) : Cell{});
    return 0;
}

int setBrush(Call& call) {
    call.session.choices.brush = call.has(1) ? exactColor(call, 1).keptAlive() : Color{};
    return 0;
}

int getMutation(Call& call) {
    const Mutation& mutation = call.document().mutation();
    return call.results(mutation.probability, static_cast<std::uint64_t>(mutation.seed));
}

int setMutation(Call& call) {
    const double probability = luaL_checknumber(call.lua, 1);
    if (std::isnan(probability) || probability < 0 || probability > 1) {
        call.fail("the probability must be from 0 to 1.");
    }
    World world = call.document().world();
    world.mutation = {probability, call.has(2) ? static_cast<Seed>(call.integer(2)) : world.mutation.seed};
    call.document().edit(std::move(world));
    call.session.choices.hasChosenMutation = true;
    return 0;
}

int goToGeneration(Call& call) {
    Session& session = call.session;
    LayerDocument& document = call.document();
    const Generation target{looseNumber(call, 1)};
    if (target < document.firstGeneration()) {
        call.fail("the pattern starts at generation " + std::to_string(document.firstGeneration().number()) + '.');
    }
    if (target >= document.generation()) {
        session.runTo(target);
        return 0;
    }
    session.dropEngine();
    Replayer replayer{{.bytes = session.memory.roomForEngine() / 2, .keepsKeyframes = false}};
    document.moveCursor(session.valueOf(replayer.worldAt(document.timeline(), target, session.job)));
    return 0;
}

int getLabels(Call& call) {
    lua_newtable(call.lua);
    lua_Integer position = 0;
    for (const Label& label : call.document().labels) {
        lua_newtable(call.lua);
        call.setField("x", label.place.x);
        call.setField("y", label.place.y);
        call.setField("text", label.text);
        lua_rawseti(call.lua, -2, ++position);
    }
    return 1;
}

int addLabel(Call& call) {
    constexpr std::size_t mostLabels = 100'000;
    constexpr std::size_t longestLabel = 10'000;
    const Label label{call.place(1), asUtf8(call.text(3))};
    Labels& labels = call.document().labels;
    if (label.text.empty() || label.text.size() > longestLabel || labels.size() >= mostLabels) {
        call.fail("a label has 1 to 10,000 bytes, and a board at most 100,000 labels.");
    }
    call.session.memory.addToBoards(2 * sizeof(Label) + label.text.size());
    labels.push_back(label);
    return 0;
}

int removeLabels(Call& call) {
    const Rect area = call.has(1) ? call.anyRect(1) : Rect::universe();
    return call.results(
        std::erase_if(call.document().labels, [&](const Label& label) { return area.contains(label.place); }));
}

} // namespace

Functions addedFunctions() {
    return {{"getcolor", getCellColor},
            {"setcolor", setCellColor, Effect::Visible},
            {"setbrush", setBrush},
            {"getmutation", getMutation},
            {"setmutation", setMutation, Effect::Visible},
            {"gotogen", goToGeneration, Effect::Visible},
            {"getlabels", getLabels},
            {"addlabel", addLabel, Effect::Visible},
            {"removelabels", removeLabels, Effect::Visible}};
}

} // namespace chromalife::script
