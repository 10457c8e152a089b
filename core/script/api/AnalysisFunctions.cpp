#include "core/analysis/Analysis.h"
#include "core/analysis/BehaviorKey.h"
#include "core/script/api/CellArray.h"
#include "core/script/api/Functions.h"
#include "core/solver/Search.h"

namespace chromalife::script {
namespace {

/// The board, or the cells of the first argument in its place.
World subjectOf(const Call& call) {
    LayerDocument& document = call.document();
    return call.has(1) ? document.world().withBoard(boardOf(call, arrayArgument(call, 1), document.grid().area()))
                       : document.world();
}

void setTextUnlessEmpty(const Call& call, const char* key, const std::string& text) {
    if (!text.empty()) {
        call.setField(key, text);
    }
}

void setMotionFields(const Call& call, const Motion& motion) {
    call.setField("period", motion.period);
    call.setField("dx", motion.shift.x);
    call.setField("dy", motion.shift.y);
}

int identifyCells(Call& call) {
    const Analysis analysis = identify(subjectOf(call), {}, call.session.job);
    abortIfStopped(call.session.job.stop);
    lua_newtable(call.lua);
    call.setField("kind", keyOf(analysis.behavior));
    setTextUnlessEmpty(call, "name", analysis.name);
    setTextUnlessEmpty(call, "apgcode", analysis.apgcode);
    if (analysis.motion) {
        setMotionFields(call, *analysis.motion);
    }
    if (comesToRest(analysis.behavior)) {
        call.setField("settled", analysis.generation.number());
    }
    return 1;
}

int takeCensus(Call& call) {
    const Analysis analysis = fateOf(subjectOf(call), {}, call.session.job);
    abortIfStopped(call.session.job.stop);
    if (!analysis.census) {
        lua_pushnil(call.lua);
        return 1;
    }
    lua_newtable(call.lua);
    lua_Integer position = 0;
    for (const CensusEntry& entry : *analysis.census) {
        lua_newtable(call.lua);
        setTextUnlessEmpty(call, "name", entry.name);
        setTextUnlessEmpty(call, "apgcode", entry.apgcode);
        call.setField("count", entry.count);
        setMotionFields(call, entry.motion);
        lua_rawseti(call.lua, -2, ++position);
    }
    return 1 + call.results(analysis.generation.number());
}

int smallInteger(const Call& call, int index, int least, int most, int usual) {
    return call.has(index) ? static_cast<int>(call.integerIn(index, least, most)) : usual;
}

/// Gives the cells and "found", or nil and "none" or "unknown". The argument at `timeIndex` is a limit in seconds.
int solve(const Call& call, const solver::Problem& problem, int timeIndex) {
    Session& session = call.session;
    session.dropEngine();
    solver::SearchOptions options{.memory = session.memory.roomForEngine()};
    if (call.has(timeIndex)) {
        constexpr double year = 3e7;
        const double seconds = luaL_checknumber(call.lua, timeIndex);
        options.timeLimit = std::chrono::duration<double>{seconds > 0 ? std::min(seconds, year) : 0};
    }
    const tl::expected<solver::Answer, solver::Refusal> answer = solver::find(problem, session.job, options);
    abortIfStopped(session.job.stop);
    if (!answer) {
        call.fail(session.host.textOf(answer.error()));
    }
    if (answer->outcome == solver::Outcome::Found) {
        pushArray(call, arrayOf(call, answer->pattern, problem.rule));
        return 1 + call.results("found");
    }
    lua_pushnil(call.lua);
    return 1 + call.results(answer->outcome == solver::Outcome::None ? "none" : "unknown");
}

int findPeriodic(Call& call) {
    constexpr int most = solver::mostGenerations;
    const LayerDocument& document = call.document();
    return solve(call,
                 solver::periodicIn(document.rule(), document.grid(), call.integerIn(1, 1, solver::mostCells),
                                    call.integerIn(2, 1, solver::mostCells), smallInteger(call, 3, 1, most, 1),
                                    {smallInteger(call, 4, -most, most, 0), smallInteger(call, 5, -most, most, 0)}),
                 6);
}

template <solver::Problem (*ProblemOf)(const World&, int, int)>
int findAround(Call& call) {
    return solve(call,
                 ProblemOf(subjectOf(call), smallInteger(call, 2, 1, solver::mostGenerations, 1),
                           smallInteger(call, 3, 0, solver::widestMargin, solver::usualMargin)),
                 4);
}

} // namespace

Functions analysisFunctions() {
    return {{"identify", identifyCells},
            {"census", takeCensus},
            {"findperiodic", findPeriodic},
            {"findbefore", findAround<solver::predecessorOf>},
            {"complete", findAround<solver::completionOf>}};
}

} // namespace chromalife::script
