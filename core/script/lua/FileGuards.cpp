#include "core/script/lua/Sandbox.h"

#include <cerrno>

#include <unistd.h>

namespace chromalife::script {
namespace {

using Use = Permissions::Use;

/// Puts the permitted path in place of an argument. Otherwise it pushes what Lua's file functions return for a failure.
bool permitArgument(lua_State* lua, int index, Use use) {
    Interpreter& interpreter = Interpreter::of(lua);
    const tl::expected<Permissions::Path, std::string> path =
        interpreter.permissions().permit(luaL_checkstring(lua, index), use);
    if (path) {
        replaceArgument(lua, index, *path);
        return true;
    }
    if (interpreter.isEnding()) {
        throw Abort{};
    }
    lua_pushnil(lua);
    lua_pushstring(lua, path.error().c_str());
    lua_pushinteger(lua, EACCES);
    return false;
}

int openGuarded(lua_State* lua) {
    const std::string_view mode = luaL_optstring(lua, 2, "r");
    const bool onlyReads = mode.starts_with('r') && mode.find('+') == std::string_view::npos;
    return permitArgument(lua, 1, onlyReads ? Use::Read : Use::Write) ? callOriginal(lua) : 3;
}

/// For io.lines, io.input and io.output, which take a name or not, and raise their failures.
template <Use Wanted>
int openByName(lua_State* lua) {
    if (lua_isstring(lua, 1) != 0) {
        replaceArgument(lua, 1, Interpreter::of(lua).permissions().require(lua_tostring(lua, 1), Wanted));
    }
    return callOriginal(lua);
}

int removeGuarded(lua_State* lua) {
    return permitArgument(lua, 1, Use::Remove) ? callOriginal(lua) : 3;
}

int renameGuarded(lua_State* lua) {
    return permitArgument(lua, 1, Use::Remove) && permitArgument(lua, 2, Use::Write) ? callOriginal(lua) : 3;
}

int makeTemporaryName(lua_State* lua) {
    std::string name = Interpreter::of(lua).setup().temporaryFolder + "/lua_XXXXXX";
    const int file = mkstemp(name.data());
    if (file < 0) {
        throw ScriptError{"unable to generate a unique filename"};
    }
    close(file);
    lua_pushstring(lua, name.c_str());
    return 1;
}

/// For os.execute and io.popen. As in Golly, a command starts in the script's folder.
int runCommand(lua_State* lua) {
    if (lua_isstring(lua, 1) != 0) {
        Permissions& permissions = Interpreter::of(lua).permissions();
        const std::string command = lua_tostring(lua, 1);
        permissions.require({Request::Kind::Command, command});
        const std::string folder = luaL_gsub(lua, permissions.folder().c_str(), "'", "'\\''");
        lua_pop(lua, 1);
        std::error_code ignored;
        if (std::filesystem::is_directory(permissions.folder(), ignored)) {
            replaceArgument(lua, 1, "cd '" + folder + "' || exit; " + command);
        }
    }
    return callOriginal(lua);
}

void redirect(lua_State* lua, const char* name, std::FILE* stream) {
    lua_getglobal(lua, "io");
    lua_getfield(lua, -1, name);
    static_cast<luaL_Stream*>(lua_touserdata(lua, -1))->f = stream;
    lua_pop(lua, 2);
}

} // namespace

void guardFiles(lua_State* lua) {
    replaceFunction<openGuarded>(lua, "io", "open");
    replaceFunction<openByName<Use::Read>>(lua, "io", "lines");
    replaceFunction<openByName<Use::Read>>(lua, "io", "input");
    replaceFunction<openByName<Use::Write>>(lua, "io", "output");
    replaceFunction<runCommand>(lua, "io", "popen");
    replaceFunction<runCommand>(lua, "os", "execute");
    replaceFunction<removeGuarded>(lua, "os", "remove");
    replaceFunction<renameGuarded>(lua, "os", "rename");
    replaceFunction<makeTemporaryName>(lua, "os", "tmpname");

    const Interpreter& interpreter = Interpreter::of(lua);
    redirect(lua, "stdout", interpreter.output());
    redirect(lua, "stderr", interpreter.output());
    if (!interpreter.setup().hasStandardInput) {
        redirect(lua, "stdin", interpreter.emptyInput());
    }
}

} // namespace chromalife::script
