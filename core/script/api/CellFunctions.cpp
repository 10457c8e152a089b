#include "core/base/Ascii.h"
#include "core/board/Combine.h"
#include "core/formats/Encoding.h"
#include "core/script/api/CellArray.h"
#include "core/script/api/Functions.h"

namespace chromalife::script {
namespace {

enum class PutMode { Or, Xor, And, Copy, Not };

PutMode putModeOf(const Call& call, int index) {
    const std::string mode = ascii::lowered(call.text(index, "or"));
    constexpr std::array<std::string_view, 5> names{"or", "xor", "and", "copy", "not"};
    const auto position = std::ranges::find(names, mode) - names.begin();
    if (position == std::ssize(names)) {
        call.fail("unknown mode.");
    }
    return static_cast<PutMode>(position);
}

/// As in Golly, each mode changes only the cells that the array lists. Nothing if the old cell stays as it is.
std::optional<int> stateAfterPut(PutMode mode, int old, int given, bool hasStates, int stateCount) {
    switch (mode) {
    case PutMode::Or: return given != 0 ? std::optional{given} : std::nullopt;
    case PutMode::Xor: return given != 0 && (old ^ given) < stateCount ? std::optional{old ^ given} : std::nullopt;
    case PutMode::And: return old != given ? std::optional{0} : std::nullopt;
    case PutMode::Copy: return given;
    case PutMode::Not: break;
    }
    return hasStates ? stateCount - 1 - given : 0;
}

int putCells(Call& call) {
    CellArray array = arrayArgument(call, 1);
    AffineMap{call, 2}.apply(call, array);
    const PutMode mode = putModeOf(call, 8);
    LayerDocument& document = call.document();
    for (const ArrayCell& cell : array.cells) {
        call.session.abortIfOverdue();
        call.requireInGrid(cell.place);
        const Cell old = document.cellAt(cell.place);
        if (const std::optional<int> state =
                stateAfterPut(mode, numberOf(old.state()), numberOf(call.stateOf(cell.state)), array.hasStates,
                              document.rule().stateCount())) {
            document.setCell(cell.place, paintedCell(call.session, stateNumbered(*state), cell.color, old));
        }
    }
    return 0;
}

int getCells(Call& call) {
    const Rect area = call.rect(1);
    return pushArray(call, arrayOf(call, within(call.document().board(), area), call.document().rule()));
}

int setCell(Call& call) {
    const Point place = call.place(1);
    const CellState state = call.stateOf(call.integer(3));
    LayerDocument& document = call.document();
    document.setCell(place, paintedCell(call.session, state, {}, document.cellAt(place)));
    return 0;
}

int getCell(Call& call) {
    return call.results(numberOf(call.document().cellAt(call.place(1)).state()));
}

/// The same number as Golly's, since scripts keep tables of them.
int hashCells(Call& call) {
    const Rect area = call.rect(1);
    if (area.isEmpty()) {
        call.fail("the rectangle must have 4 integers.");
    }
    const bool hasStates = call.document().rule().stateCount() > 2;
    std::uint32_t hash = 31'415'962;
    const auto mix = [&](std::int64_t value) { hash = (hash * 1'000'003) ^ static_cast<std::uint32_t>(value); };
    visitInReadingOrder(call, within(call.document().board(), area), [&](Point place, Cell cell) {
        mix(place.y - area.top);
        mix(place.x - area.left);
        if (hasStates) {
            mix(numberOf(cell.state()));
        }
    });
    return call.results(static_cast<std::int32_t>(hash));
}

int startNew(Call& call) {
    const std::string title = asUtf8(call.text(1));
    Session& session = call.session;
    const std::string name = title.empty() ? session.layer().info.name : title;
    const bool isNamed = !title.empty() && title != "untitled";
    session.layers.replaceCurrent(ProjectState::of({session.emptyWorld(), {isNamed ? title : ""}}));
    session.layers.forClones([&](Layer& layer) {
        layer.info.name = name;
        layer.info.view = LayerInfo{}.view;
        resetLayerSettings(layer);
    });
    return 0;
}

int getRect(Call& call) {
    return call.results(call.document().board().bounds());
}

int getPopulation(Call& call) {
    return call.results(groupedDigits(call, decimalText(call.document().board().population())));
}

int isBoardEmpty(Call& call) {
    return call.results(call.document().board().isEmpty());
}

} // namespace

Functions cellFunctions() {
    return {{"new", startNew, Effect::Visible},
            {"putcells", putCells, Effect::Visible},
            {"getcells", getCells},
            {"setcell", setCell, Effect::Visible},
            {"getcell", getCell},
            {"hash", hashCells},
            {"getrect", getRect},
            {"getpop", getPopulation},
            {"empty", isBoardEmpty}};
}

} // namespace chromalife::script
