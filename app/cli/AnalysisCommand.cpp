#include "app/cli/AnalysisCommand.h"

#include "app/cli/Console.h"
#include "app/cli/Input.h"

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
    switch (analysis.behavior) {
    case Behavior::Empty: return "empty";
    case Behavior::StillLife: return "still life";
    case Behavior::Oscillator: return "oscillator";
    case Behavior::Spaceship: return "spaceship";
    case Behavior::Gun: return "gun";
    case Behavior::Puffer: return "puffer";
    case Behavior::Dies: return "dies";
    case Behavior::Settles: return "settles";
    case Behavior::Unknown: break;
    }
    return "unknown";
}

Json AnalysisCommand::jsonSettled(const Analysis& analysis) {
    const Behavior behavior = analysis.behavior;
    const bool goesOn = behavior == Behavior::Gun || behavior == Behavior::Puffer || behavior == Behavior::Unknown;
    return goesOn ? Json{} : Json(analysis.generation.number());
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
