#pragma once

#include "core/formats/Zip.h"
#include "core/rules/World.h"

#include <map>

namespace chromalife {

/// Reads the entries of a project's archive by name, each board and rule table once.
class EntryReader {
public:
    EntryReader(ZipReader archive, Job job) : m_archive(std::move(archive)), m_job(std::move(job)) {}

    Result<std::string> text(const std::string& name);
    /// The empty name stands for an empty board. `rule` is the one that the cells run under.
    Result<Board> board(const std::string& name, const Rule& rule);
    Result<Rule> table(const std::string& name);

private:
    ZipReader m_archive;
    Job m_job;
    std::map<std::string, Board> m_boards;
    std::map<std::string, Rule> m_tables;
    Bytes m_boardBytes = 0;
};

} // namespace chromalife
