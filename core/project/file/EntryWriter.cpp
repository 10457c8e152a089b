#include "core/project/file/EntryWriter.h"

#include "core/formats/Formats.h"
#include "core/project/file/ProjectLayout.h"
#include "core/rules/RuleTable.h"

#include <sstream>

namespace chromalife {

Result<std::string> EntryWriter::addWorld(const World& world) {
    // Below this size, deflating takes far more time than it saves space.
    constexpr std::size_t leastToCompress = 512;
    if (world.board.isEmpty()) {
        return std::string{};
    }
    for (auto [known, end] = m_boardNames.equal_range(world.board.hash()); known != end; ++known) {
        const World& stored = known->second.first;
        // The reader has a table at hand only where that table runs.
        if (stored.board == world.board && (!stored.rule.ruleTable() || stored.rule == world.rule)) {
            return known->second.second;
        }
    }
    const Bytes boardBytes = m_boardBytes + world.board.bytesBeyond();
    if (boardBytes > project_layout::mostBoardBytes) {
        return failure(ErrorKind::ProjectTooLarge);
    }
    std::ostringstream text;
    return writePattern(text, Pattern{world, {}}, Format::Macrocell, m_job).map([&] {
        std::string name = "boards/" + std::to_string(m_boardNames.size() + 1) + ".mc";
        const bool isCompressed = text.view().size() >= leastToCompress;
        m_entries.push_back({name, std::move(text).str(), isCompressed});
        m_boardNames.emplace(world.board.hash(), std::pair{world, name});
        m_boardBytes = boardBytes;
        return name;
    });
}

Result<std::string> EntryWriter::addCells(const Board& cells) {
    // Generations holds any state in any color, and unlike a rule table it costs nothing to read again for each edit.
    const int stateCount = numberOf(cells.highestState()) + 1;
    return addWorld({cells, stateCount > 2 ? Rule::generations(Rule{}, stateCount).value() : Rule{}, {}, {}, {}});
}

std::string EntryWriter::addTable(const RuleTable& table) {
    const auto [known, isNew] = m_tableNames.try_emplace(table.source());
    if (isNew) {
        known->second = "tables/" + std::to_string(m_tableNames.size()) + ".rule";
        m_entries.push_back({known->second, table.source()});
    }
    return known->second;
}

} // namespace chromalife
