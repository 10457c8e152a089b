#include "core/base/Ascii.h"
#include "core/board/Transform.h"
#include "core/formats/Encoding.h"
#include "core/rules/Conversion.h"
#include "core/script/api/CellArray.h"
#include "core/script/api/Functions.h"
#include "core/script/lua/Sandbox.h"

#include <fstream>

namespace chromalife::script {
namespace {

namespace fs = std::filesystem;

fs::path pathArgument(const Call& call, int index, Permissions::Use use) {
    return call.session.permissions.require(luaL_checkstring(call.lua, index), use);
}

fs::path existingFile(const Call& call, int index) {
    fs::path path = pathArgument(call, index, Permissions::Use::Read);
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        call.fail("the file " + call.text(index) + " does not exist.");
    }
    return path;
}

std::string startOfFile(const fs::path& path) {
    std::string text(1 << 16, '\0');
    std::ifstream file{path, std::ios::binary};
    text.resize(file.read(text.data(), std::ssize(text)).gcount());
    return text;
}

Result<OpenedPattern> readFile(Session& session, const fs::path& path) {
    return session.host.openFile(path, session.tables(path.parent_path()), session.job);
}

/// It shares the globals of the script that opens it, and its own folder counts while it runs.
void runNestedScript(Call& call, const fs::path& path) {
    Permissions& permissions = call.session.permissions;
    const fs::path outer = permissions.folder();
    call.lock.unlock();
    loadScript(call.lua, path);
    permissions.setFolder(path.parent_path());
    const int status = lua_pcall(call.lua, 0, 0, 0);
    permissions.setFolder(outer);
    call.lock.lock();
    if (status != LUA_OK) {
        lua_error(call.lua);
    }
}

void showOpened(Session& session, const fs::path& path, OpenedPattern opened) {
    if (session.permissions.isTemporary(path)) {
        opened.savePath.clear();
    }
    const ProjectState content = opened.state;
    session.layers.replaceCurrent(content, std::make_shared<const OpenedPattern>(std::move(opened)));
    session.choices.hasChosenRule = true;
    session.layers.forClones([&](Layer& layer) {
        layer.info.name = asUtf8(path.filename().native());
        layer.info.path = path;
        resetLayerSettings(layer);
    });
    fitPattern(session);
}

int openAnyFile(Call& call) {
    Session& session = call.session;
    const fs::path path = existingFile(call, 1);
    const std::string extension = ascii::lowered(path.extension().native());
    if (extension == ".lua" || extension == ".py") {
        runNestedScript(call, path);
        return 0;
    }
    const bool isDocument = extension == ".htm" || extension == ".html" || extension == ".doc" ||
                            ascii::lowered(path.filename().native()).find("readme") != std::string::npos;
    Result<OpenedPattern> opened = isDocument ? failure(ErrorKind::UnknownFormat) : readFile(session, path);
    abortIfStopped(session.job.stop);
    if (opened) {
        showOpened(session, path, std::move(*opened));
        if (call.boolean(2, false)) {
            session.host.rememberFile(path);
        }
    } else if (isDocument || (extension == ".txt" && opened.error().kind == ErrorKind::UnknownFormat)) {
        session.host.print(asUtf8(startOfFile(path)) + '\n');
    } else if (!session.host.askToSkip(session.host.textOf(opened.error(), path))) {
        session.raise(opened.error(), path);
    }
    return 0;
}

void writeFile(Session& session, const fs::path& path, Pattern pattern, FileType type) {
    if (type.format == Format::Rle && !isOptionOn(session, "savexrle") && pattern.world.grid.isUnbounded() &&
        pattern.labels.empty()) {
        pattern.world.board = atOrigin(pattern.world.board);
        pattern.world.generation = restartGeneration(pattern.world.rule, pattern.world.generation);
    }
    session.valueOf(
        session.host.writeFile(path, [&](std::ostream& out) { return writePattern(out, pattern, type, session.job); }),
        path);
}

int savePattern(Call& call) {
    const std::string format = ascii::lowered(call.text(2));
    if (format != "rle" && format != "rle.gz" && format != "mc" && format != "mc.gz") {
        call.fail("unknown pattern format.");
    }
    const fs::path path = pathArgument(call, 1, Permissions::Use::Write);
    LayerDocument& document = call.document();
    writeFile(call.session, path, {document.world(), document.description, document.labels},
              *fileTypeOf("a." + format));
    LayerInfo& info = call.session.layer().info;
    info.path = path;
    info.name = asUtf8(path.filename().native());
    if (call.boolean(3, false)) {
        call.session.host.rememberFile(path);
    }
    return 0;
}

int loadCells(Call& call) {
    const fs::path path = existingFile(call, 1);
    const OpenedPattern opened = call.session.valueOf(readFile(call.session, path), path);
    const World& world = opened.state.shown;
    return pushArray(call, arrayOf(call, atOrigin(world.board), world.rule));
}

int storeCells(Call& call) {
    const LayerDocument& document = call.document();
    const Board cells = boardOf(call, arrayArgument(call, 1), Rect::universe());
    const Grid grid = document.grid().area().contains(cells.bounds()) ? document.grid() : Grid{};
    writeFile(call.session, pathArgument(call, 2, Permissions::Use::Write),
              {{cells, document.rule(), grid, {}, {}}, {}}, {Format::Rle});
    return 0;
}

bool canBeChosen(std::string_view folder) {
    return folder == "rules" || folder == "files" || folder == "download" || folder == "patterns" ||
           folder == "scripts";
}

std::string usualFolder(const Call& call, std::string_view name) {
    const Setup& setup = Interpreter::of(call.lua).setup();
    if (name == "temp") {
        return setup.temporaryFolder;
    }
    if (name == "rules") {
        return setup.rulesFolder;
    }
    if (name == "data" || name == "download") {
        return setup.dataFolder;
    }
    if (name != "app" && !canBeChosen(name)) {
        call.fail("unknown directory name.");
    }
    return setup.gollyFolder.empty() ? setup.dataFolder : setup.gollyFolder;
}

int getFolder(Call& call) {
    const std::string name = call.text(1);
    const auto chosen = call.session.settings.folders.find(name);
    const fs::path folder = chosen != call.session.settings.folders.end() ? chosen->second : usualFolder(call, name);
    if (std::error_code ignored; chosen == call.session.settings.folders.end()) {
        fs::create_directories(folder, ignored);
    }
    return call.results((folder / "").native());
}

/// It gives the script no right to the folder.
int chooseFolder(Call& call) {
    const std::string name = call.text(1);
    const fs::path folder = call.session.permissions.resolved(luaL_checkstring(call.lua, 2));
    if (!canBeChosen(name)) {
        call.fail("that directory cannot be changed.");
    }
    if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
        call.fail("given directory does not exist.");
    }
    call.session.settings.folders[name] = folder;
    return 0;
}

int listFiles(Call& call) {
    const fs::path folder =
        call.session.permissions.require(fs::path{luaL_checkstring(call.lua, 1)} / ".", Permissions::Use::Read);
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored)) {
        call.fail("given directory does not exist.");
    }
    std::vector<std::pair<bool, std::string>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        const bool isFolder = entry.is_directory(ignored);
        entries.emplace_back(isFolder, entry.path().filename().native() + (isFolder ? "/" : ""));
    }
    std::ranges::sort(entries);
    lua_newtable(call.lua);
    lua_Integer position = 0;
    for (const auto& entry : entries) {
        call.push(entry.second);
        lua_rawseti(call.lua, -2, ++position);
    }
    return 1;
}

int getComments(Call& call) {
    const Description& description = call.document().description;
    std::string text = description.name.empty() ? "" : "#N " + description.name + '\n';
    text += description.author.empty() ? "" : "#O " + description.author + '\n';
    for (const std::string& comment : description.comments) {
        text += "#C " + comment + '\n';
    }
    return call.results(text);
}

} // namespace

Functions fileFunctions() {
    return {{"open", openAnyFile, Effect::Visible},
            {"save", savePattern},
            {"load", loadCells},
            {"store", storeCells},
            {"getdir", getFolder},
            {"setdir", chooseFolder},
            {"getfiles", listFiles},
            {"getinfo", getComments},
            {"getpath", [](Call& call) { return call.results(call.session.layer().info.path); }}};
}

} // namespace chromalife::script
