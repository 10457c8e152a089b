#include "app/cli/AnalysisCommand.h"
#include "app/cli/Console.h"
#include "app/common/text/AnalysisText.h"

namespace chromalife::cli {
namespace {

class IdentifyCommand : public AnalysisCommand {
public:
    std::string name() const override { return "identify"; }
    QString summary() const override { return Command::tr("Say what a pattern is: its kind, period, speed and name"); }

private:
    Analysis analyze(const World& world, const AnalysisLimits& limits, const Job& job) const override {
        return identify(world, limits, job);
    }

    Json json(const Analysis& analysis) const override {
        const Motion motion = analysis.motion.value_or(Motion{});
        const auto ofMotion = [&](std::int64_t value) { return analysis.motion ? Json(value) : Json{}; };
        return {{"kind", jsonKind(analysis)},
                {"period", ofMotion(motion.period)},
                {"dx", ofMotion(motion.shift.x)},
                {"dy", ofMotion(motion.shift.y)},
                {"apgcode", jsonTextOrNull(analysis.apgcode)},
                {"name", jsonTextOrNull(analysis.name)},
                {"settled", jsonSettled(analysis)}};
    }

    void print(const Analysis& analysis) const override {
        for (const QString& line :
             {libraryText(analysis.name), behaviorText(analysis), QString::fromStdString(analysis.apgcode)}) {
            if (!line.isEmpty()) {
                printLine(line);
            }
        }
    }
};

} // namespace

std::unique_ptr<Command> makeIdentifyCommand() {
    return std::make_unique<IdentifyCommand>();
}

} // namespace chromalife::cli
