#pragma once

#include "app/cli/BoardOptions.h"
#include "app/cli/Command.h"
#include "app/cli/Json.h"
#include "core/analysis/Analysis.h"

namespace chromalife::cli {

/// Reads a pattern, analyzes it, and prints the result in words or as JSON.
class AnalysisCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(chromalife::cli::AnalysisCommand)

public:
    std::vector<Argument> arguments() override;
    bool printsJson() const override { return m_printsJson; }
    ExitStatus run() override;

protected:
    /// Analyzes the world and prints the result.
    virtual ExitStatus report(const World& world, const AnalysisLimits& limits) const = 0;

    static Json jsonKind(const Analysis& analysis);
    /// The generation, or null for what does not settle.
    static Json jsonSettled(const Analysis& analysis);
    static Json jsonTextOrNull(const std::string& text);
    static Json jsonObjects(const Census& census);

private:
    FilePath m_input;
    bool m_printsJson = false;
    std::optional<Steps> m_limit;
    BoardOptions m_board;
};

} // namespace chromalife::cli
