#include "core/script/api/Functions.h"

#include "core/script/api/CellArray.h"
#include "core/script/lua/Sandbox.h"

namespace chromalife::script {
namespace {

int dispatch(lua_State* lua) {
    const Function& function = *static_cast<const Function*>(lua_touserdata(lua, lua_upvalueindex(1)));
    Interpreter& interpreter = Interpreter::of(lua);
    if (function.effect != Effect::TidiesUp && interpreter.isEnding()) {
        throw Abort{};
    }
    // A finalizer may run in the middle of another of these functions.
    if (interpreter.isInFinalizer || !interpreter.session()) {
        throw ScriptError{std::string{function.name} + " error: it cannot be called from __gc."};
    }
    Call call{lua, *interpreter.session(), function.name, std::unique_lock{interpreter.sessionMutex()}};
    Session& session = call.session;
    if (function.effect != Effect::Polls) {
        session.idle.noteWork();
    }
    const int results = function.run(call);
    if (function.effect == Effect::Visible) {
        session.hasUndisplayedChanges = true;
        if (session.choices.updatesAlways) {
            session.display();
        }
    }
    return results;
}

Functions joinedGroups(std::initializer_list<Functions> groups) {
    Functions all;
    for (const Functions& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

int returnUpvalue(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

/// `functions` must outlive the Lua state.
void defineTable(lua_State* lua, const char* getter, const char* shortName, const Functions& functions) {
    lua_newtable(lua);
    for (const Function& function : functions) {
        lua_pushlightuserdata(lua, const_cast<Function*>(&function));
        lua_pushcclosure(lua, withExceptionsAsErrors<dispatch>, 1);
        lua_setfield(lua, -2, function.name);
    }
    if (shortName) {
        lua_pushvalue(lua, -1);
        lua_setglobal(lua, shortName);
    }
    lua_pushcclosure(lua, returnUpvalue, 1);
    lua_setglobal(lua, getter);
}

} // namespace

void openFunctions(lua_State* lua, bool isConsole) {
    static const Functions ofGolly =
        joinedGroups({arrayFunctions(), cellFunctions(), selectionFunctions(), clipboardFunctions(), runFunctions(),
                      viewFunctions(), layerFunctions(), fileFunctions(), optionFunctions(), userFunctions()});
    static const Functions ours = joinedGroups({addedFunctions(), analysisFunctions()});
    addWeakTable(lua, arrayColorsKey);
    defineTable(lua, "golly", isConsole ? "g" : nullptr, ofGolly);
    defineTable(lua, "chromalife", isConsole ? "c" : nullptr, ours);
}

} // namespace chromalife::script
