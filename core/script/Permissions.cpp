#include "core/script/Permissions.h"

#include "core/formats/Input.h"
#include "core/rules/RuleTable.h"
#include "core/script/ScriptError.h"

#include <fstream>

namespace chromalife::script {
namespace {

namespace fs = std::filesystem;

bool isPresent(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

/// Both are resolved.
bool liesIn(const fs::path& path, const fs::path& folder, bool mayBeHidden) {
    const auto [folderRest, rest] = std::ranges::mismatch(folder, path);
    const auto isHidden = [](const fs::path& part) { return part.native().starts_with('.'); };
    return folderRest == folder.end() && (mayBeHidden || std::none_of(rest, path.end(), isHidden));
}

std::optional<std::string> tableTextAt(const fs::path& path) {
    std::error_code error;
    if (const std::uintmax_t size = fs::file_size(path, error); error || size > RuleTable::maxFileBytes) {
        return std::nullopt;
    }
    std::ifstream file{path, std::ios::binary};
    Result<std::string> text = contentOf(file);
    return text ? std::optional{std::move(*text)} : std::nullopt;
}

} // namespace

Permissions::Permissions(const Setup& setup, Host& host) : m_setup(&setup), m_host(&host) {
    if (!setup.rulesFolder.empty()) {
        m_rulesFolder = resolved(setup.rulesFolder);
    }
    grantAll(setup.temporaryFolder, Right::Write);
    grantAll(setup.dataFolder, Right::Write);
    for (const std::string& path : {setup.rulesFolder, setup.scriptsFolder, setup.gollyFolder}) {
        grantAll(path, Right::Read);
    }
    for (const std::string& path : setup.readable) {
        grantAll(path, Right::Read);
    }
    for (const std::string& path : setup.writable) {
        grantAll(path, Right::Write);
    }
}

void Permissions::grantAll(const std::string& path, Right right) {
    if (!path.empty()) {
        m_grants.push_back({resolved(path), right, true});
    }
}

void Permissions::beginRun() {
    m_denied.clear();
    m_allowedKinds.clear();
    m_fileRights.clear();
    m_folderRights.clear();
}

void Permissions::finishRun() {
    for (const auto& [table, copy] : std::exchange(m_tableCopies, {})) {
        const std::optional<std::string> text = tableTextAt(copy);
        if (text && text != tableTextAt(table) && ask({Request::Kind::ReplaceTable, table})) {
            const Result<void> written = m_host->writeFile(table, [&](std::ostream& out) {
                out << *text;
                return Result<void>{};
            });
            if (!written) {
                m_host->print(m_host->textOf(written.error(), table) + '\n');
            }
        }
    }
}

void Permissions::enterFolder(const Path& folder) {
    setFolder(folder);
    if (!m_setup->homeFolder.empty() && liesIn(resolved(m_setup->homeFolder), m_folder, true)) {
        m_fileRights[m_folder] = m_folderRights[m_folder] = Right::Read;
    } else if (!has(m_folder, Right::Read)) {
        grant(m_folder, Right::Read);
    }
}

Permissions::Path Permissions::resolved(const Path& name) const {
    constexpr int mostLinks = 40;
    std::error_code error;
    Path path = fs::absolute(m_folder / name, error);
    // One pass leaves a link whose file is yet to be made, and one that follows "missing/..".
    for (int pass = 0; pass < mostLinks; ++pass) {
        Path next = fs::weakly_canonical(path, error);
        if (error) {
            break;
        }
        if (!next.has_filename() && next.has_relative_path()) {
            next = next.parent_path();
        }
        if (std::error_code ignored; fs::is_symlink(next, ignored)) {
            next = next.parent_path() / fs::read_symlink(next, ignored);
        } else if (next == path) {
            return path;
        }
        path = std::move(next);
    }
    // No grant covers this, and no file has it.
    return {};
}

bool Permissions::has(const Path& path, Right right) const {
    const auto isIn = [&](const std::map<Path, Right>& rights, const Path& key) {
        return rights.contains(key) && rights.at(key) >= right;
    };
    return m_setup->allowsAll || isIn(m_fileRights, path) ||
           (isIn(m_folderRights, path.parent_path()) && liesIn(path, path.parent_path(), false)) ||
           std::ranges::any_of(m_grants, [&](const Grant& given) {
               return given.right >= right && !given.path.empty() && liesIn(path, given.path, given.coversHidden);
           });
}

bool Permissions::isTemporary(const Path& path) const {
    return !m_setup->temporaryFolder.empty() && liesIn(resolved(path), resolved(m_setup->temporaryFolder), true);
}

/// Scripts commonly write their tables anew on each run. That goes to a copy, so they work and the user's stay whole.
std::optional<Permissions::Path> Permissions::pathForTable(const Path& path, Use use) {
    if (const auto copy = m_tableCopies.find(path); copy != m_tableCopies.end()) {
        return copy->second;
    }
    if (use != Use::Write || path.parent_path() != m_rulesFolder || path.extension() != ".rule" ||
        has(path, Right::Write)) {
        return std::nullopt;
    }
    // A file called Life.rule would change how the user's other patterns run.
    if (!isPresent(path) && !parseRule(path.stem().native())) {
        m_fileRights[path] = Right::Write;
        return path;
    }
    const Path copy = Path{m_setup->temporaryFolder} / ("copy of " + path.filename().native());
    std::error_code ignored;
    fs::remove(copy, ignored);
    fs::copy_file(path, copy, ignored);
    return m_tableCopies[path] = copy;
}

tl::expected<Permissions::Path, std::string> Permissions::permit(const Path& name, Use use) {
    if (m_setup->allowsAll) {
        return name.empty() ? name : m_folder / name;
    }
    // Removing a link leaves its file alone.
    const bool isEntry = use == Use::Remove && name.has_filename() && name.filename() != "." && name.filename() != "..";
    const Path parent = isEntry ? resolved(name.parent_path()) : Path{};
    Path path = parent.empty() ? resolved(name) : parent / name.filename();
    if (path.empty() || name.empty()) {
        return Path{};
    }
    if (std::optional<Path> table = pathForTable(path, use)) {
        return std::move(*table);
    }
    const bool exists = isPresent(path);
    Request request{Request::Kind::Read, path};
    Right needed = Right::Read;
    if (use == Use::Write) {
        request.kind = exists ? Request::Kind::Change : Request::Kind::Create;
        needed = exists ? Right::Write : Right::Add;
    } else if (!exists) {
        return path;
    } else if (use == Use::Remove) {
        request.kind = Request::Kind::Remove;
        needed = Right::Write;
    }
    // The right to a folder is one to what is in it.
    std::error_code ignored;
    const bool removesFolder = use == Use::Remove && fs::is_directory(fs::symlink_status(path, ignored));
    if (!has(removesFolder ? path.parent_path() : path, needed) && !ask(request)) {
        return tl::unexpected{m_host->denialOf(request)};
    }
    if (use == Use::Write && !has(path, Right::Write)) {
        m_fileRights[path] = Right::Write;
    } else if (use == Use::Read && !has(path, Right::Read)) {
        m_fileRights[path] = Right::Read;
    }
    return path;
}

Permissions::Path Permissions::require(const Path& name, Use use) {
    tl::expected<Path, std::string> path = permit(name, use);
    if (!path) {
        abortIfStopped(m_stop.get_token());
        throw ScriptError{path.error()};
    }
    return std::move(*path);
}

void Permissions::require(const Request& request) {
    if (!m_setup->allowsAll && !m_allowedKinds.contains(request.kind) && !ask(request)) {
        abortIfStopped(m_stop.get_token());
        throw ScriptError{m_host->denialOf(request)};
    }
}

bool Permissions::ask(const Request& request) {
    if (m_stop.stop_requested() || m_denied.contains(request)) {
        return false;
    }
    const Consent consent = m_host->askConsent(request);
    if (consent == Consent::StopScript) {
        m_stop.request_stop();
    } else if (consent == Consent::Denied) {
        m_denied.insert(request);
    } else if (consent == Consent::GivenToAll && !request.isAboutFile()) {
        m_allowedKinds.insert(request.kind);
    } else if (consent == Consent::GivenToAll) {
        const Right written = request.kind == Request::Kind::Create ? Right::Add : Right::Write;
        std::error_code ignored;
        const Path path = request.subject;
        Right& right = m_folderRights[fs::is_directory(path, ignored) ? path : path.parent_path()];
        right = std::max(right, request.kind == Request::Kind::Read ? Right::Read : written);
    }
    return consent == Consent::Given || consent == Consent::GivenToAll;
}

TableFinder Permissions::tablesIn(std::vector<Path> folders) const {
    return [this, folders = std::move(folders)](std::string_view name) {
        const std::string file = std::string{name} + ".rule";
        std::vector<std::string> texts;
        const auto take = [&](const Path& path) {
            if (std::optional<std::string> text = has(path, Right::Read) ? tableTextAt(path) : std::nullopt) {
                texts.push_back(std::move(*text));
            }
        };
        if (const auto copy = m_tableCopies.find(m_rulesFolder / file); copy != m_tableCopies.end()) {
            take(resolved(copy->second));
        }
        for (const Path& each : folders) {
            take(resolved(each / file));
        }
        for (std::string& text : m_setup->findTable ? m_setup->findTable(name) : std::vector<std::string>{}) {
            texts.push_back(std::move(text));
        }
        // Golly has tables for rules that run faster and in color here, such as Life.
        if (!m_setup->gollyFolder.empty() && !parseRule(name)) {
            take(resolved(Path{m_setup->gollyFolder} / "Rules" / file));
        }
        return texts;
    };
}

} // namespace chromalife::script
