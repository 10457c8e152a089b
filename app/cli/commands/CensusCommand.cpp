#include "app/cli/Console.h"
#include "app/cli/commands/AnalysisCommand.h"
#include "app/common/text/AnalysisText.h"
#include "app/common/text/Numbers.h"
#include "core/analysis/report/PresentCensus.h"

#include <cwchar>

namespace chromalife::cli {
namespace {

class CensusCommand : public AnalysisCommand {
public:
    std::string name() const override { return "census"; }
    QString summary() const override { return Command::tr("Run a pattern until it settles, and list what is left"); }

    std::vector<Argument> arguments() override {
        std::vector<Argument> all = AnalysisCommand::arguments();
        all.push_back(flag("--now", Command::tr("Count the objects as they stand, without running"), m_countsNow));
        return all;
    }

private:
    ExitStatus report(const World& world, const AnalysisLimits& limits) const override {
        if (m_countsNow) {
            return reportPresent(world);
        }
        const Analysis analysis = fateOf(world, limits, Progress{Command::tr("Analyzing")}.job());
        const Census census = analysis.census.value_or(Census{});
        if (printsJson()) {
            printJson({{"settled", jsonSettled(analysis)},
                       {"objects", analysis.census ? jsonObjects(census) : Json{}},
                       {"kind", jsonKind(analysis)}});
            return ExitStatus::Done;
        }
        printLine(behaviorText(analysis));
        if (census.empty()) {
            printLine(noCensusText(analysis));
        }
        printObjects(census);
        return ExitStatus::Done;
    }

    ExitStatus reportPresent(const World& world) const {
        const std::optional<PresentCensus> census = presentCensusOf(world);
        if (!census) {
            complain(Command::tr("It is too large to be taken apart into objects."));
            return ExitStatus::Failed;
        }
        const auto others = static_cast<std::int64_t>(census->rest.population());
        if (printsJson()) {
            printJson({{"objects", jsonObjects(census->objects)}, {"otherCells", others}});
        } else {
            printObjects(census->objects);
            printLine(Command::tr("Other cells: %1").arg(localized(others)));
        }
        return ExitStatus::Done;
    }

    static void printObjects(const Census& census) {
        for (const CensusEntry& entry : census) {
            const QString object = objectText(entry);
            const int columns = wcswidth(object.toStdWString().c_str(), object.size());
            printLine(localized(entry.count).rightJustified(7) + "  " + object +
                      QString{std::max(2, 26 - columns), u' '} + QString::fromStdString(entry.apgcode));
        }
    }

    bool m_countsNow = false;
};

} // namespace

std::unique_ptr<Command> makeCensusCommand() {
    return std::make_unique<CensusCommand>();
}

} // namespace chromalife::cli
