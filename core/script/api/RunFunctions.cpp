#include "core/base/Ascii.h"
#include "core/board/Combine.h"
#include "core/script/api/CellArray.h"
#include "core/script/api/Functions.h"

namespace chromalife::script {
namespace {

/// One of Golly's. Here it is only a name, which decides the usual base of a step and what g.setalgo() does to a rule.
struct Algorithm {
    std::string_view name;
    Steps base;
    std::string_view usualRule;
    bool (*runs)(const Rule&);
};

bool isLifeLike(const Rule& rule) {
    return rule.family() == RuleFamily::LifeLike;
}

constexpr std::array algorithms{
    Algorithm{"QuickLife", 10, "B3/S23", isLifeLike},
    Algorithm{"HashLife", 8, "B3/S23", isLifeLike},
    Algorithm{"Generations", 8, "12/34/3", [](const Rule& rule) { return rule.family() == RuleFamily::Generations; }},
    Algorithm{"Larger than Life", 10, "B3/S23", [](const Rule& rule) { return rule.rangeRule() != nullptr; }},
    Algorithm{"JvN", 8, "JvN29", [](const Rule& /*rule*/) { return false; }},
    Algorithm{"RuleLoader", 8, "B3/S23",
              [](const Rule& rule) { return rule.hasMarks() || rule.ruleTable() != nullptr || rule == Rule{}; }}};

const Algorithm* findAlgorithm(std::string_view name) {
    // Golly 4 has moved the History rules to an algorithm of their own.
    const std::string wanted = name == "Super" ? "ruleloader" : ascii::lowered(name);
    for (const Algorithm& algorithm : algorithms) {
        if (ascii::lowered(algorithm.name) == wanted) {
            return &algorithm;
        }
    }
    return nullptr;
}

const Algorithm& algorithmOf(const Layer& layer) {
    const Rule& rule = layer.document->rule();
    for (const Algorithm& algorithm : algorithms) {
        if (algorithm.name == layer.algorithm && (algorithm.runs(rule) || rule == Rule{})) {
            return algorithm;
        }
    }
    return *std::ranges::find_if(algorithms, [&](const Algorithm& algorithm) { return algorithm.runs(rule); });
}

void changeRule(const Call& call, std::string_view text) {
    Session& session = call.session;
    const RuleAndGrid chosen =
        ascii::trimmed(text).empty() ? RuleAndGrid{} : session.valueOf(parseRule(text, session.tables()));
    session.choices.hasChosenRule = true;
    LayerDocument& document = call.document();
    if (chosen.rule == document.rule() && chosen.grid == document.grid()) {
        return;
    }
    const Algorithm* before = &algorithmOf(session.layer());
    document.edit({withStatesOf(chosen.rule, within(document.board(), chosen.grid.area())), chosen.rule, chosen.grid,
                   document.mutation(), document.generation()});
    session.layers.forClones([&](Layer& layer) {
        layer.stateColors.clear();
        if (!before->runs(chosen.rule)) {
            layer.algorithm = {};
            resetLayerSettings(layer);
        }
    });
}

int setRule(Call& call) {
    changeRule(call, call.text(1));
    return 0;
}

int setAlgorithm(Call& call) {
    const Algorithm* algorithm = findAlgorithm(call.text(1));
    if (!algorithm) {
        call.fail("unknown algorithm.");
    }
    if (algorithm == &algorithmOf(call.session.layer())) {
        return 0;
    }
    if (!algorithm->runs(call.document().rule())) {
        changeRule(call, algorithm->usualRule);
    }
    call.session.layers.forClones([&](Layer& layer) {
        layer.algorithm = algorithm->name;
        resetLayerSettings(layer);
    });
    return 0;
}

int getAlgorithm(Call& call) {
    return call.results(call.has(1) ? algorithms.at(call.integerIn(1, 0, std::ssize(algorithms) - 1)).name
                                    : algorithmOf(call.session.layer()).name);
}

/// As in Golly, an empty board does not run.
void runFor(const Call& call, Steps steps) {
    LayerDocument& document = call.document();
    if (steps <= 0 || document.board().isEmpty()) {
        return;
    }
    if (steps > Generation::last() - document.generation()) {
        call.fail("that would go beyond the last generation, 2^62.");
    }
    call.session.runTo(document.generation() + steps);
    if (isOptionOn(call.session, "autofit")) {
        fitPattern(call.session);
    }
}

int runGenerations(Call& call) {
    runFor(call, call.integer(1));
    return 0;
}

int runStep(Call& call) {
    runFor(call, call.session.layer().info.step.generations());
    return 0;
}

void chooseStep(Session& session, StepSize step) {
    session.layers.forClones([&](Layer& layer) { layer.info.step = step.possible(); });
}

int setExponent(Call& call) {
    constexpr std::int64_t longestDelay = -4;
    const auto exponent = static_cast<int>(std::clamp<std::int64_t>(call.integer(1), longestDelay, 64));
    chooseStep(call.session, {call.session.layer().info.step.base, exponent});
    return 0;
}

int setBase(Call& call) {
    chooseStep(call.session,
               {std::clamp<Steps>(call.integer(1), 2, StepSize::largestBase), call.session.layer().info.step.exponent});
    return 0;
}

int resetPattern(Call& call) {
    Session& session = call.session;
    LayerDocument& document = call.document();
    if (document.generation() == document.firstGeneration()) {
        return 0;
    }
    if (const std::optional<StartingView> start = session.layer().start) {
        document.selection = start->selection;
        chooseStep(session, {session.layer().info.step.base, start->exponent});
        if (isOptionOn(session, "restoreview")) {
            session.setView(start->view);
        }
    }
    document.rewind();
    return 0;
}

int setGeneration(Call& call) {
    const Steps number = looseNumber(call, 1);
    const std::string text = call.text(1);
    const bool isRelative = ascii::trimmedStart(text).starts_with('+') || ascii::trimmedStart(text).starts_with('-');
    LayerDocument& document = call.document();
    const Generation wanted = (isRelative ? document.generation() : Generation{}) + number;
    if (document.rule().alternates() && (wanted - document.generation()) % 2 != 0) {
        call.fail("under a rule with B0, the generation cannot change between odd and even.");
    }
    document.renumber(wanted);
    return 0;
}

int getGeneration(Call& call) {
    return call.results(groupedDigits(call, std::to_string(call.document().generation().number())));
}

} // namespace

void resetLayerSettings(Layer& layer) {
    layer.info.step = {algorithmOf(layer).base, 0};
    layer.stateColors.clear();
}

bool isAlgorithm(std::string_view name) {
    return findAlgorithm(name) != nullptr;
}

Functions runFunctions() {
    return {
        {"run", runGenerations, Effect::Visible},
        {"step", runStep, Effect::Visible},
        {"reset", resetPattern, Effect::Visible},
        {"setstep", setExponent},
        {"getstep", [](Call& call) { return call.results(call.session.layer().info.step.exponent); }},
        {"setbase", setBase},
        {"getbase", [](Call& call) { return call.results(call.session.layer().info.step.base); }},
        {"setgen", setGeneration, Effect::Visible},
        {"getgen", getGeneration},
        {"setalgo", setAlgorithm, Effect::Visible},
        {"getalgo", getAlgorithm},
        {"numalgos", [](Call& call) { return call.results(algorithms.size()); }},
        {"setrule", setRule, Effect::Visible},
        {"getrule", [](Call& call) { return call.results(ruleText(call.document().rule(), call.document().grid())); }},
        {"numstates", [](Call& call) { return call.results(call.document().rule().stateCount()); }},
        {"getwidth", [](Call& call) { return call.results(call.document().grid().width); }},
        {"getheight", [](Call& call) { return call.results(call.document().grid().height); }}};
}

} // namespace chromalife::script
