#include "app/cli/AnalysisCommand.h"
#include "app/cli/Console.h"
#include "app/common/text/AnalysisText.h"
#include "app/common/text/Numbers.h"

namespace chromalife::cli {
namespace {

class CensusCommand : public AnalysisCommand {
public:
    std::string name() const override { return "census"; }
    QString summary() const override { return Command::tr("Run a pattern until it settles, and list what is left"); }

private:
    Analysis analyze(const World& world, const AnalysisLimits& limits, const Job& job) const override {
        return fateOf(world, limits, job);
    }

    std::string json(const Analysis& analysis) const override {
        std::string objects;
        for (const CensusEntry& entry : analysis.census.value_or(Census{})) {
            objects += (objects.empty() ? "" : ", ") + std::string{R"({"apgcode": )"} + jsonTextOrNull(entry.apgcode) +
                       R"(, "name": )" + jsonTextOrNull(entry.name) + R"(, "count": )" + std::to_string(entry.count) +
                       "}";
        }
        return R"({"settled": )" + jsonSettled(analysis) + R"(, "objects": )" +
               (analysis.census ? '[' + objects + ']' : "null") + R"(, "kind": )" + jsonKind(analysis) + "}";
    }

    void print(const Analysis& analysis) const override {
        printLine(behaviorText(analysis));
        const Census census = analysis.census.value_or(Census{});
        if (census.empty()) {
            printLine(noCensusText(analysis));
        }
        for (const CensusEntry& entry : census) {
            const QString object = objectText(entry);
            printLine(localized(entry.count).rightJustified(7) + "  " + object +
                      QString{std::max<qsizetype>(2, 26 - columnsOf(object)), u' '} +
                      QString::fromStdString(entry.apgcode));
        }
    }
};

} // namespace

std::unique_ptr<Command> makeCensusCommand() {
    return std::make_unique<CensusCommand>();
}

} // namespace chromalife::cli
