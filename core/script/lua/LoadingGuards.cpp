#include "core/base/Ascii.h"
#include "core/script/lua/Sandbox.h"

#include <sstream>

namespace chromalife::script {
namespace {

constexpr const char* packageKey = "chromalife.package";

bool allowsBinary(const char* mode) {
    return mode == nullptr || std::string_view{mode}.find('b') != std::string_view::npos;
}

/// Pushes the function or an error message. Lua does not check a binary chunk, so one can do anything.
bool loadFile(lua_State* lua, const Permissions::Path& name, const char* mode = nullptr) {
    Permissions& permissions = Interpreter::of(lua).permissions();
    const tl::expected<Permissions::Path, std::string> path = permissions.permit(name, Permissions::Use::Read);
    if (!path) {
        lua_pushstring(lua, path.error().c_str());
        return false;
    }
    if (luaL_loadfilex(lua, path->c_str(), "t") == LUA_OK) {
        return true;
    }
    const std::string_view problem = lua_tostring(lua, -1);
    if (!allowsBinary(mode) || !problem.starts_with("attempt to load a binary chunk")) {
        return false;
    }
    lua_pop(lua, 1);
    permissions.require({Request::Kind::BinaryChunk, *path});
    return luaL_loadfilex(lua, path->c_str(), "b") == LUA_OK;
}

int loadGuarded(lua_State* lua) {
    const bool isBinary = lua_type(lua, 1) == LUA_TSTRING && lua_tostring(lua, 1)[0] == LUA_SIGNATURE[0];
    if (isBinary && allowsBinary(luaL_optstring(lua, 3, nullptr))) {
        Interpreter::of(lua).permissions().require({Request::Kind::BinaryChunk, "load"});
    } else {
        lua_settop(lua, std::max(lua_gettop(lua), 3));
        replaceArgument(lua, 3, "t");
    }
    return callOriginal(lua);
}

int loadFileGuarded(lua_State* lua) {
    const bool hasEnvironment = lua_gettop(lua) >= 3;
    if (!loadFile(lua, luaL_checkstring(lua, 1), luaL_optstring(lua, 2, nullptr))) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (hasEnvironment) {
        lua_pushvalue(lua, 3);
        lua_pop(lua, lua_setupvalue(lua, -2, 1) ? 0 : 1);
    }
    return 1;
}

int countResults(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
    return lua_gettop(lua) - 1;
}

int doFileGuarded(lua_State* lua) {
    lua_settop(lua, 1);
    if (!loadFile(lua, luaL_checkstring(lua, 1))) {
        return lua_error(lua);
    }
    lua_callk(lua, 0, LUA_MULTRET, 0, countResults);
    return countResults(lua, LUA_OK, 0);
}

/// The first file of `patterns` that there is, or else a list of those that were tried.
tl::expected<Permissions::Path, std::string> findModule(lua_State* lua, const char* name, const char* patterns,
                                                        const char* dot = ".", const char* slash = "/") {
    const char* file = *dot == 0 ? name : luaL_gsub(lua, name, dot, slash);
    std::istringstream candidates{luaL_gsub(lua, patterns, "?", file)};
    const Permissions& permissions = Interpreter::of(lua).permissions();
    std::string tried;
    for (std::string candidate; std::getline(candidates, candidate, ';');) {
        Permissions::Path path = (permissions.folder() / candidate).lexically_normal();
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
            return path;
        }
        tried += (tried.empty() ? "no file '" : "\n\tno file '") + path.native() + '\'';
    }
    return tl::unexpected{tried};
}

const char* packageField(lua_State* lua, const char* field) {
    lua_getfield(lua, LUA_REGISTRYINDEX, packageKey);
    lua_getfield(lua, -1, field);
    const char* text = lua_tostring(lua, -1);
    return text ? text : "";
}

int searchPath(lua_State* lua) {
    const char* dot = luaL_optstring(lua, 3, ".");
    const char* slash = luaL_optstring(lua, 4, "/");
    const auto path = findModule(lua, luaL_checkstring(lua, 1), luaL_checkstring(lua, 2), dot, slash);
    lua_pushnil(lua);
    lua_pushstring(lua, path ? path->c_str() : path.error().c_str());
    return path ? 1 : 2;
}

int searchLuaModule(lua_State* lua) {
    const char* name = luaL_checkstring(lua, 1);
    const auto path = findModule(lua, name, packageField(lua, "path"));
    const std::string_view whole = name;
    const std::string_view package = whole.substr(0, whole.find('.'));
    Host& host = Interpreter::of(lua).host();
    if (!path && package == "oplus") {
        throw ScriptError{host.textOf(Obstacle::Overlay)};
    }
    if (!path) {
        const bool lacksGplus = package == "gplus" && !findModule(lua, "gplus", packageField(lua, "path"));
        lua_pushstring(lua, lacksGplus ? host.textOf(Obstacle::MissingGplus).c_str() : path.error().c_str());
        return 1;
    }
    if (!loadFile(lua, *path)) {
        return luaL_error(lua, "error loading module '%s':\n\t%s", name, lua_tostring(lua, -1));
    }
    lua_pushstring(lua, path->c_str());
    return 2;
}

int loadLibraryGuarded(lua_State* lua) {
    Permissions& permissions = Interpreter::of(lua).permissions();
    const Permissions::Path name = luaL_checkstring(lua, 1);
    const Permissions::Path path = permissions.resolved(name);
    std::error_code ignored;
    // The system looks for a bare name among its own libraries.
    const std::string library = name.has_parent_path() || std::filesystem::exists(path, ignored) ? path : name;
    permissions.require({Request::Kind::NativeModule, library});
    replaceArgument(lua, 1, library);
    return callOriginal(lua);
}

/// Its upvalue is the guarded package.loadlib.
int searchNativeModule(lua_State* lua) {
    const char* name = luaL_checkstring(lua, 1);
    const auto path = findModule(lua, name, packageField(lua, "cpath"));
    if (!path) {
        return 0;
    }
    const std::string_view whole = name;
    std::string opener = "luaopen_" + std::string{whole.substr(0, whole.find('-'))};
    std::ranges::replace(opener, '.', '_');
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushstring(lua, path->c_str());
    lua_pushstring(lua, opener.c_str());
    lua_call(lua, 2, 2);
    if (lua_type(lua, -2) == LUA_TNIL) {
        return luaL_error(lua, "error loading module '%s':\n\t%s", name, lua_tostring(lua, -1));
    }
    lua_pop(lua, 1);
    lua_pushstring(lua, path->c_str());
    return 2;
}

std::string modulePatterns(const Setup& setup) {
    std::string patterns = "./?.lua;./?/init.lua";
    const std::string ofGolly = setup.gollyFolder.empty() ? "" : setup.gollyFolder + "/Scripts/Lua";
    for (const std::string& folder : {setup.scriptsFolder, ofGolly}) {
        if (!folder.empty()) {
            patterns.append(";").append(folder).append("/?.lua;").append(folder).append("/?/init.lua");
        }
    }
    return patterns;
}

} // namespace

void loadScript(lua_State* lua, const Permissions::Path& name) {
    if (const std::string extension = ascii::lowered(name.extension().native()); extension == ".py") {
        throw ScriptError{Interpreter::of(lua).host().textOf(Obstacle::Python)};
    }
    if (!loadFile(lua, name)) {
        lua_error(lua);
    }
}

void guardLoading(lua_State* lua) {
    replaceFunction<loadGuarded>(lua, "_G", "load");
    replaceFunction<loadFileGuarded>(lua, "_G", "loadfile");
    replaceFunction<doFileGuarded>(lua, "_G", "dofile");
    replaceFunction<searchPath>(lua, "package", "searchpath");
    replaceFunction<loadLibraryGuarded>(lua, "package", "loadlib");

    lua_getglobal(lua, "package");
    lua_pushstring(lua, modulePatterns(Interpreter::of(lua).setup()).c_str());
    lua_setfield(lua, -2, "path");
    lua_getfield(lua, -1, "searchers");
    lua_pushcfunction(lua, withExceptionsAsErrors<searchLuaModule>);
    lua_rawseti(lua, -2, 2);
    lua_getfield(lua, -2, "loadlib");
    lua_pushcclosure(lua, withExceptionsAsErrors<searchNativeModule>, 1);
    lua_rawseti(lua, -2, 3);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, 4);
    lua_pop(lua, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, packageKey);
}

} // namespace chromalife::script
