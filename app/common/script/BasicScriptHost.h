#pragma once

#include "core/script/Host.h"

#include <QString>

namespace chromalife {

/// Reads and writes files and words errors, as both programs do.
class BasicScriptHost : public script::Host {
public:
    Result<script::OpenedPattern> openFile(const std::string& path, const TableFinder& findTable,
                                           const Job& job) override;
    Result<void> writeFile(const std::string& path, const std::function<Result<void>(std::ostream&)>& write) override;

    std::string textOf(const Error& error, const std::string& fileName) override;
    std::string textOf(script::Obstacle obstacle) override;
    std::string textOf(solver::Refusal refusal) override;
    std::string denialOf(const script::Request& request) override;

protected:
    /// Something that the user should know, and that the script did not say.
    virtual void warn(const QString& text) = 0;
};

} // namespace chromalife
