#include "app/cli/commands/AnalysisCommand.h"

#include "app/cli/Console.h"
#include "app/cli/Input.h"
#include "core/analysis/BehaviorKey.h"

namespace chromalife::cli {

std::vector<Argument> AnalysisCommand::arguments() {
    // The analysis keeps a few dozen bytes for each generation.
    constexpr Steps longestRun = 20'000'000;
    return m_board.after(
        {
            inputFile(m_input),
            flag("--json", tr("Print the result as JSON"), m_printsJson),
            generationCount("--limit", tr("Give up after N generations, however much work they take"), 1, longestRun,
                            m_limit),
        },
        {"--mutation", "--seed"});
}

ExitStatus AnalysisCommand::run() {
    const auto input = readInput(m_input, m_board);
    if (!input) {
        return input.error();
    }
    AnalysisLimits limits;
    if (m_limit) {
        limits.generations = *m_limit;
        limits.work = std::max(limits.work, limits.population * *m_limit);
    }
    return report(input->state().shown, limits);
}

Json AnalysisCommand::jsonKind(const Analysis& analysis) {
    return keyOf(analysis.behavior);
}

Json AnalysisCommand::jsonSettled(const Analysis& analysis) {
    return comesToRest(analysis.behavior) ? Json(analysis.generation.number()) : Json{};
}

Json AnalysisCommand::jsonTextOrNull(const std::string& text) {
    return text.empty() ? Json{} : Json(text);
}

Json AnalysisCommand::jsonObjects(const Census& census) {
    Json objects = Json::array();
    for (const CensusEntry& entry : census) {
        Json object{
            {"apgcode", jsonTextOrNull(entry.apgcode)}, {"name", jsonTextOrNull(entry.name)}, {"count", entry.count}};
        // An apgcode would tell these.
        if (entry.apgcode.empty()) {
            object["period"] = entry.motion.period;
            object["dx"] = entry.motion.shift.x;
            object["dy"] = entry.motion.shift.y;
            object["cells"] = static_cast<std::int64_t>(entry.specimen.population());
        }
        objects.push_back(std::move(object));
    }
    return objects;
}

} // namespace chromalife::cli
