#include "app/cli/BoardOptions.h"

#include "app/cli/Command.h"
#include "app/cli/Files.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"

#include <limits>

namespace chromalife::cli {

std::vector<Argument> BoardOptions::after(std::vector<Argument> others) {
    others.push_back({"--rule", "RULE", Command::tr("The rule and grid, such as B3/S23, HighLife or B3/S23:T20,20"),
                      [this](const std::string& value) -> std::optional<QString> {
                          const Result<RuleAndGrid> parsed = parseRule(value);
                          if (!parsed) {
                              return errorText(parsed.error());
                          }
                          rule = *parsed;
                          return std::nullopt;
                      }});
    others.push_back(number("--mutation", "PROBABILITY",
                            Command::tr("The chance that a generation mutates a cell; 0 is off"), 0.0, 1.0, mutation));
    others.push_back(number("--seed", "N", Command::tr("The seed of all that is random"), std::uint64_t{0},
                            std::numeric_limits<std::uint64_t>::max(), seed));
    return others;
}

void BoardOptions::applyTo(World& world, QStringList& warnings) const {
    world.mutation.probability = mutation.value_or(world.mutation.probability);
    world.mutation.seed = seed ? Seed{*seed} : world.mutation.seed;
    if (rule) {
        world.rule = rule->rule;
        world.grid = rule->grid;
    }
    if (const std::optional<Warning> clipped = clipToGrid(world)) {
        warn(warningText(*clipped), warnings);
    }
}

Argument generationCount(QString help, std::optional<Steps>& target) {
    return number("-g,--generations", "N", std::move(help), Steps{0}, Generation::last().number(), target);
}

std::optional<QString> shortfallText(AdvanceEnd end, Generation reached) {
    const QString generation = localized(reached);
    if (end == AdvanceEnd::OutOfMemory) {
        return Command::tr("At generation %1 the board needs more memory than it may use.").arg(generation);
    }
    if (end == AdvanceEnd::EdgeOfUniverse) {
        return Command::tr("At generation %1 the cells reach the edge of the universe, 2^62 cells from the origin.")
            .arg(generation);
    }
    return std::nullopt;
}

} // namespace chromalife::cli
