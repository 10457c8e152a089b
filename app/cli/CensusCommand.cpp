#include "app/cli/AnalysisCommand.h"
#include "app/cli/Console.h"
#include "app/common/text/AnalysisText.h"
#include "app/common/text/Numbers.h"

#include <cwchar>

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

    Json json(const Analysis& analysis) const override {
        Json objects = analysis.census ? Json::array() : Json{};
        for (const CensusEntry& entry : analysis.census.value_or(Census{})) {
            objects.push_back(Json{{"apgcode", jsonTextOrNull(entry.apgcode)},
                                   {"name", jsonTextOrNull(entry.name)},
                                   {"count", entry.count}});
        }
        return {{"settled", jsonSettled(analysis)}, {"objects", objects}, {"kind", jsonKind(analysis)}};
    }

    void print(const Analysis& analysis) const override {
        printLine(behaviorText(analysis));
        const Census census = analysis.census.value_or(Census{});
        if (census.empty()) {
            printLine(noCensusText(analysis));
        }
        for (const CensusEntry& entry : census) {
            const QString object = objectText(entry);
            const int columns = wcswidth(object.toStdWString().c_str(), object.size());
            printLine(localized(entry.count).rightJustified(7) + "  " + object +
                      QString{std::max(2, 26 - columns), u' '} + QString::fromStdString(entry.apgcode));
        }
    }
};

} // namespace

std::unique_ptr<Command> makeCensusCommand() {
    return std::make_unique<CensusCommand>();
}

} // namespace chromalife::cli
