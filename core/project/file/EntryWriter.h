#pragma once

#include "core/formats/Zip.h"
#include "core/rules/World.h"

#include <map>
#include <unordered_map>

namespace chromalife {

/// Collects a project's boards and rule tables as entries of its archive, each different one once. Its functions give
/// the entry's name.
class EntryWriter {
public:
    explicit EntryWriter(std::stop_token stop) : m_job{std::move(stop), {}} {}

    /// Under its rule, so that the entry opens as a pattern by itself. An empty board has the empty name.
    Result<std::string> addWorld(const World& world);
    /// Cells that are no pattern by themselves, such as those of an edit or a selection.
    Result<std::string> addCells(const Board& cells);
    std::string addTable(const RuleTable& table);

    std::vector<ZipEntry> takeEntries() { return std::move(m_entries); }

private:
    Job m_job;
    std::vector<ZipEntry> m_entries;
    std::unordered_multimap<std::uint64_t, std::pair<World, std::string>> m_boardNames; ///< By the board's hash.
    std::map<std::string_view, std::string> m_tableNames;                               ///< By the table's source.
    Bytes m_boardBytes = 0;
};

} // namespace chromalife
