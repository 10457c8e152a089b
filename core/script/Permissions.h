#pragma once

#include "core/script/Script.h"

#include <filesystem>
#include <set>

namespace chromalife::script {

/// Decides what a script may do outside itself, and asks the user where that takes consent.
class Permissions {
public:
    using Path = std::filesystem::path;

    enum class Use { Read, Write, Remove };
    enum class Right {
        Read,
        Add, ///< Also create files, but not change those that are there.
        Write,
    };

    Permissions(const Setup& setup, Host& host);

    /// Forgets the user's answers.
    void beginRun();
    /// `stop` is asked to stop if that is the user's answer.
    void setStop(std::stop_source stop) { m_stop = std::move(stop); }
    /// Asks whether the tables that the script has rewritten should replace the user's.
    void finishRun();

    /// Where relative paths start.
    const Path& folder() const { return m_folder; }
    void setFolder(const Path& folder) { m_folder = resolved(folder); }
    /// Also lets the script read it, but of the home folder only the files that lie directly in it.
    void enterFolder(const Path& folder);
    /// Absolute, and without links, "." and "..". It need not exist.
    Path resolved(const Path& name) const;

    /// The path to use for `name`, or why the script may not.
    tl::expected<Path, std::string> permit(const Path& name, Use use);
    /// Throws a ScriptError instead.
    Path require(const Path& name, Use use);
    /// For what is not about a file. Throws a ScriptError without consent.
    void require(const Request& request);
    /// Hidden files and folders below `path` are left out, since those hold settings and secrets.
    void grant(const Path& path, Right right) { m_grants.push_back({resolved(path), right, false}); }
    bool isTemporary(const Path& path) const;

    /// Looks at what the script has written first, then in `folders` as far as it may read them, and then among the
    /// user's tables and Golly's.
    TableFinder tablesIn(std::vector<Path> folders) const;

private:
    struct Grant {
        Path path;
        Right right;
        bool coversHidden;
    };

    void grantAll(const std::string& path, Right right);
    bool has(const Path& path, Right right) const;
    std::optional<Path> pathForTable(const Path& path, Use use);
    bool ask(const Request& request);

    const Setup* m_setup;
    Host* m_host;
    std::stop_source m_stop;
    Path m_folder;
    Path m_rulesFolder;
    std::vector<Grant> m_grants;
    std::map<Path, Right> m_fileRights;
    std::map<Path, Right> m_folderRights; ///< To what lies directly in each, and is not hidden.
    std::set<Request> m_denied;
    std::set<Request::Kind> m_allowedKinds;
    /// For each table that the script may not replace, the temporary file that it writes instead.
    std::map<Path, Path> m_tableCopies;
};

} // namespace chromalife::script
