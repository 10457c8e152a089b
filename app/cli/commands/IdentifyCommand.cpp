#include "app/cli/Console.h"
#include "app/cli/commands/AnalysisCommand.h"
#include "app/common/text/AnalysisText.h"

namespace chromalife::cli {
namespace {

class IdentifyCommand : public AnalysisCommand {
public:
    std::string name() const override { return "identify"; }
    QString summary() const override { return Command::tr("Say what a pattern is: its kind, period, speed and name"); }

private:
    ExitStatus report(const World& world, const AnalysisLimits& limits) const override {
        const Analysis analysis = identify(world, limits, Progress{Command::tr("Analyzing")}.job());
        const std::optional<ObjectStatistics> statistics = statisticsOf(world, analysis);
        const Reaction reaction = reactionOf(world, analysis, limits);
        if (printsJson()) {
            printJson(json(analysis, statistics, reaction));
            return ExitStatus::Done;
        }
        for (const QString& line : {libraryText(analysis.name), withReactionText(behaviorText(analysis), reaction),
                                    QString::fromStdString(analysis.apgcode)}) {
            if (!line.isEmpty()) {
                printLine(line);
            }
        }
        for (const QString& line : statistics ? statisticsText(*statistics).split('\n') : QStringList{}) {
            printLine(line);
        }
        return ExitStatus::Done;
    }

    static Json json(const Analysis& analysis, const std::optional<ObjectStatistics>& statistics,
                     const Reaction& reaction) {
        const Motion motion = analysis.motion.value_or(Motion{});
        const auto ofMotion = [&](std::int64_t value) { return analysis.motion ? Json(value) : Json{}; };
        return {{"kind", jsonKind(analysis)},
                {"period", ofMotion(motion.period)},
                {"dx", ofMotion(motion.shift.x)},
                {"dy", ofMotion(motion.shift.y)},
                {"apgcode", jsonTextOrNull(analysis.apgcode)},
                {"name", jsonTextOrNull(analysis.name)},
                {"settled", jsonSettled(analysis)},
                {"mod", statistics ? Json(statistics->mod) : Json{}},
                {"heat", statistics ? Json(statistics->heat) : Json{}},
                {"volatility", statistics && statistics->volatility ? Json(*statistics->volatility) : Json{}},
                {"destroyed", jsonObjects(reaction.destroyed)}};
    }
};

} // namespace

std::unique_ptr<Command> makeIdentifyCommand() {
    return std::make_unique<IdentifyCommand>();
}

} // namespace chromalife::cli
