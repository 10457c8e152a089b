#include "core/script/api/Functions.h"

namespace chromalife::script {
namespace {

struct Option {
    std::string_view name;
    std::int64_t usual = 0;
    std::int64_t least = 0;
    std::int64_t most = 1;
};

constexpr auto knownOptions = std::to_array<Option>({
    {"autofit"},
    {"boldspacing", 10, 2, 1000},
    {"drawingstate", 1, 0, 255},
    {"fullscreen"},
    {"hashing"},
    {"hyperspeed"},
    {"maxdelay", 2000, 0, 5000},
    {"mindelay", 250, 0, 5000},
    {"opacity", 50, 1, 100},
    {"restoreview", 1},
    {"savexrle", 1},
    {"showallstates"},
    {"showboldlines", 1},
    {"showbuttons", 1, 0, 4},
    {"showcellborders", 1},
    {"showeditbar", 1},
    {"showexact"},
    {"showfiles", 1},
    {"showgrid", 1},
    {"showhashinfo"},
    {"showicons"},
    {"showlayerbar"},
    {"showoverlay"},
    {"showpatterns", 1},
    {"showpopulation", 1},
    {"showprogress", 1},
    {"showscripts"},
    {"showscrollbars", 1},
    {"showstatusbar", 1},
    {"showtimeline"},
    {"showtoolbar", 1},
    {"smartscale"},
    {"stacklayers"},
    {"swapcolors"},
    {"switchlayers"},
    {"synccursors", 1},
    {"syncviews"},
    {"tilelayers"},
});

const Option& optionArgument(const Call& call) {
    const auto* const found = std::ranges::find(knownOptions, call.text(1), &Option::name);
    if (found == knownOptions.end()) {
        call.fail("unknown option.");
    }
    return *found;
}

std::int64_t valueOfOption(Session& session, const Option& option) {
    const auto chosen = session.settings.options.find(option.name);
    const std::int64_t value = chosen != session.settings.options.end() ? chosen->second : option.usual;
    if (option.name != "drawingstate") {
        return value;
    }
    // The user may choose another while the script runs.
    const std::optional<Screen> screen = session.host.screen();
    return std::min<std::int64_t>(screen ? numberOf(screen->drawingState) : value,
                                  session.document().rule().stateCount() - 1);
}

int setOption(Call& call) {
    Session& session = call.session;
    const Option& option = optionArgument(call);
    const std::int64_t old = valueOfOption(session, option);
    std::int64_t value = std::clamp(call.integer(2), option.least, option.most);
    if (option.name == "drawingstate") {
        value = std::min<std::int64_t>(value, call.document().rule().stateCount() - 1);
        session.display(); // The window must know the rule first.
        session.host.setDrawingState(stateNumbered(static_cast<int>(value)));
    }
    session.settings.options[std::string{option.name}] = value;
    return call.results(old);
}

Color namedColor(const Call& call) {
    const std::string name = call.text(1);
    if (const auto chosen = call.session.settings.colors.find(name); chosen != call.session.settings.colors.end()) {
        return chosen->second;
    }
    const std::map<std::string, Color> usual{
        {"border", {128, 128, 128}}, {"paste", {255, 0, 0}}, {"select", {75, 175, 0}}, {"deadcells", {}}};
    if (usual.contains(name)) {
        return usual.at(name);
    }
    if (!isAlgorithm(name) && !name.starts_with("livecells") && name != "hashing" && name != "nothashing") {
        call.fail("unknown color.");
    }
    return Color::white();
}

int setNamedColor(Call& call) {
    const Color old = namedColor(call);
    const Color color = call.color(2);
    call.session.settings.colors[call.text(1)] = color;
    return call.pushColor(old);
}

int setCursor(Call& call) {
    constexpr std::array<std::string_view, 6> cursors{"Draw", "Pick", "Select", "Move", "Zoom In", "Zoom Out"};
    const std::string name = call.text(1);
    if (std::ranges::count(cursors, name) == 0) {
        call.fail("unknown cursor string.");
    }
    return call.results(std::exchange(call.session.settings.cursor, name));
}

} // namespace

bool isOptionOn(const Session& session, std::string_view name) {
    const auto chosen = session.settings.options.find(name);
    return (chosen != session.settings.options.end()
                ? chosen->second
                : std::ranges::find(knownOptions, name, &Option::name)->usual) != 0;
}

Functions optionFunctions() {
    return {{"setoption", setOption, Effect::Visible},
            {"getoption", [](Call& call) { return call.results(valueOfOption(call.session, optionArgument(call))); },
             Effect::Polls},
            {"setcolor", setNamedColor},
            {"getcolor", [](Call& call) { return call.pushColor(namedColor(call)); }},
            {"setcursor", setCursor},
            {"getcursor", [](Call& call) { return call.results(call.session.settings.cursor); }}};
}

} // namespace chromalife::script
