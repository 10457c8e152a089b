#include "core/project/file/EntryReader.h"

#include "core/formats/Formats.h"
#include "core/project/file/ProjectLayout.h"
#include "core/rules/RuleTable.h"

namespace chromalife {
namespace {

/// Blames the entry, unless the cause lies elsewhere.
tl::unexpected<Error> entryFailure(const Error& cause, const std::string& name) {
    switch (cause.kind) {
    case ErrorKind::Canceled:
    case ErrorKind::OutOfMemory: return tl::unexpected{cause};
    case ErrorKind::FileTooLarge: return failure(ErrorKind::ProjectTooLarge);
    default: return failure(ErrorKind::ProjectEntryDamaged, 0, name);
    }
}

} // namespace

Result<std::string> EntryReader::text(const std::string& name) {
    if (!m_archive.contains(name)) {
        return failure(ErrorKind::ProjectEntryMissing, 0, name);
    }
    Result<std::string> content = m_archive.read(name, {m_job.stop, {}});
    return content ? std::move(content) : entryFailure(content.error(), name);
}

Result<Board> EntryReader::board(const std::string& name, const Rule& rule) {
    if (name.empty()) {
        return Board{};
    }
    if (const auto known = m_boards.find(name); known != m_boards.end()) {
        return known->second;
    }
    return text(name).and_then([&](const std::string& content) -> Result<Board> {
        // Anything else, such as a packed file, would get around the limit on the unpacked size.
        if (!content.starts_with("[M2]")) {
            return failure(ErrorKind::ProjectEntryDamaged, 0, name);
        }
        ReadOptions options;
        options.findTable = [&table = rule.ruleTable()](std::string_view tableName) {
            return table && table->name() == tableName ? std::vector{table->source()} : std::vector<std::string>{};
        };
        const Result<Reading> reading = readPattern(content, options, {m_job.stop, {}});
        if (!reading) {
            return entryFailure(reading.error(), name);
        }
        if (!reading->warnings.empty()) {
            return failure(ErrorKind::ProjectEntryDamaged, 0, name);
        }
        const Board& cells = reading->pattern.world.board;
        m_boardBytes += cells.bytesBeyond();
        if (m_boardBytes > project_layout::mostBoardBytes) {
            return failure(ErrorKind::ProjectTooLarge);
        }
        m_boards.emplace(name, cells);
        m_job.report(static_cast<double>(m_boards.size()) / static_cast<double>(m_archive.names().size()));
        return cells;
    });
}

Result<Rule> EntryReader::table(const std::string& name) {
    if (const auto known = m_tables.find(name); known != m_tables.end()) {
        return known->second;
    }
    return text(name).and_then([&](const std::string& source) -> Result<Rule> {
        const Result<Rule> rule = readRuleTable(source);
        if (!rule || !rule->ruleTable()) {
            return failure(ErrorKind::ProjectEntryDamaged, 0, name);
        }
        return m_tables.emplace(name, *rule).first->second;
    });
}

} // namespace chromalife
