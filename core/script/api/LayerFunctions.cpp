#include "core/formats/Encoding.h"
#include "core/rules/StateColors.h"
#include "core/script/api/Functions.h"

namespace chromalife::script {
namespace {

std::size_t layerIndex(const Call& call, int index) {
    return call.integerIn(index, 0, static_cast<std::int64_t>(call.session.layers.count()) - 1);
}

Layer& namedLayer(const Call& call, int index) {
    return call.has(index) ? call.session.layers.at(layerIndex(call, index)) : call.session.layer();
}

int insertLayer(const Call& call, std::shared_ptr<LayerDocument> document) {
    Layers& layers = call.session.layers;
    if (layers.count() == layers.most()) {
        call.fail("no more layers can be added.");
    }
    call.session.view(); // The new layer looks where the user does.
    layers.add(std::move(document));
    return call.results(layers.currentIndex());
}

int addLayer(Call& call) {
    Session& session = call.session;
    const int results = insertLayer(call, session.layers.newDocument(ProjectState::of({session.emptyWorld()})));
    Layer& layer = session.layer();
    layer.info.name = LayerInfo{}.name;
    layer.info.path.clear();
    layer.start.reset();
    resetLayerSettings(layer);
    return results;
}

int deleteLayer(Call& call) {
    if (call.session.layers.count() == 1) {
        call.fail("there is only one layer.");
    }
    call.session.layers.removeCurrent();
    return 0;
}

int moveLayer(Call& call) {
    call.session.layers.move(layerIndex(call, 1), layerIndex(call, 2));
    return 0;
}

int chooseLayer(Call& call) {
    const std::size_t index = layerIndex(call, 1);
    call.session.view();
    call.session.layers.choose(index);
    return 0;
}

int setLayerName(Call& call) {
    if (const std::string name = call.text(1); !name.empty()) {
        namedLayer(call, 2).info.name = asUtf8(name);
    }
    return 0;
}

Color colorAt(const std::vector<std::int64_t>& numbers, std::size_t first) {
    const auto channel = [&](std::size_t offset) { return static_cast<int>(numbers[first + offset] & 0xff); };
    return {channel(0), channel(1), channel(2)};
}

int setStateColors(Call& call) {
    const std::vector<std::int64_t> numbers = call.integers(1);
    const int stateCount = call.document().rule().stateCount();
    std::map<int, Color> colors = numbers.empty() ? std::map<int, Color>{} : call.session.layer().stateColors;
    const auto paintAll = [&](ColorGradient gradient) {
        for (int state = 1; state < stateCount; ++state) {
            colors[state] =
                stateCount == 2 ? gradient.first : gradientColor(gradient, stateNumbered(state), stateCount);
        }
    };
    if (numbers.size() == 6) {
        paintAll({colorAt(numbers, 0), colorAt(numbers, 3)});
    } else if (numbers.size() % 4 != 0) {
        call.fail("array length is not a multiple of 4.");
    }
    for (std::size_t first = 0; numbers.size() != 6 && first < numbers.size(); first += 4) {
        const Color color = colorAt(numbers, first + 1);
        if (numbers[first] == -1) {
            paintAll({color, color});
        } else {
            colors[numberOf(call.stateOf(numbers[first]))] = color;
        }
    }
    call.session.layers.forClones([&](Layer& layer) { layer.stateColors = colors; });
    return 0;
}

int getStateColors(Call& call) {
    const Rule& rule = call.document().rule();
    const std::map<int, Color>& chosen = call.session.layer().stateColors;
    const std::int64_t wanted = call.integer(1, -1);
    const int last = wanted == -1 ? rule.stateCount() - 1 : numberOf(call.stateOf(wanted));
    std::vector<std::int64_t> numbers;
    for (int state = wanted == -1 ? 0 : last; state <= last; ++state) {
        const Color usual = state == 0 ? Color::dead() : rule.stateColor(stateNumbered(state));
        const Color color = chosen.contains(state) ? chosen.at(state) : usual;
        numbers.insert(numbers.end(), {state, color.red(), color.green(), color.blue()});
    }
    return call.results(numbers);
}

} // namespace

Functions layerFunctions() {
    return {{"addlayer", addLayer, Effect::Visible},
            {"clone", [](Call& call) { return insertLayer(call, call.session.layer().document); }, Effect::Visible},
            {"duplicate",
             [](Call& call) { return insertLayer(call, call.session.layers.newDocument(call.document().content())); },
             Effect::Visible},
            {"dellayer", deleteLayer, Effect::Visible},
            {"movelayer", moveLayer, Effect::Visible},
            {"setlayer", chooseLayer, Effect::Visible},
            {"getlayer", [](Call& call) { return call.results(call.session.layers.currentIndex()); }},
            {"numlayers", [](Call& call) { return call.results(call.session.layers.count()); }},
            {"maxlayers", [](Call& call) { return call.results(call.session.layers.most()); }},
            {"setname", setLayerName, Effect::Visible},
            {"getname", [](Call& call) { return call.results(namedLayer(call, 1).info.name); }},
            {"setcolors", setStateColors},
            {"getcolors", getStateColors}};
}

} // namespace chromalife::script
