#include "app/cli/BoardOptions.h"

#include "app/cli/Console.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/GenerationText.h"
#include "app/common/text/StateText.h"
#include "core/rules/Conversion.h"

#include <filesystem>
#include <limits>

namespace chromalife::cli {

std::optional<Color> parseColor(std::string_view text) {
    const std::string name = ascii::lowered(text);
    if (name == "white" || name == "black") {
        return name == "white" ? Color::white() : Color::dead();
    }
    ascii::take(text, "#");
    std::uint32_t rgb = 0;
    const bool isHex = text.size() == 6 && std::from_chars(text.begin(), text.end(), rgb, 16).ptr == text.end();
    return isHex ? std::optional{Color::fromRgb(rgb)} : std::nullopt;
}

std::vector<Argument> BoardOptions::after(std::vector<Argument> others,
                                          std::initializer_list<std::string_view> omitted) {
    others.push_back({"--rule", "RULE", Command::tr("The rule and grid, such as B3/S23, HighLife or B3/S23:T20,20"),
                      [this](const std::string& value) {
                          rule = value;
                          return std::optional<QString>{};
                      }});
    others.push_back({.names = "--rules",
                      .valueName = "FOLDER",
                      .help = Command::tr("Also look for .rule files there; may be given several times"),
                      .accept = [this](const std::string& value) -> std::optional<QString> {
                          if (std::error_code ignored; !std::filesystem::is_directory(value, ignored)) {
                              return Command::tr("“%1” is not a folder.").arg(QString::fromStdString(value));
                          }
                          ruleFolders.push_back(FilePath::fromBytes(value));
                          return std::nullopt;
                      },
                      .mayRepeat = true});
    others.push_back(number("--mutation", "PROBABILITY",
                            Command::tr("The chance that a generation mutates a cell; 0 is off"), 0.0, 1.0, mutation));
    others.push_back(number("--seed", "N", Command::tr("The seed of all that is random"), std::uint64_t{0},
                            std::numeric_limits<std::uint64_t>::max(), seed));
    others.push_back({"--dead", "COLOR", Command::tr("The color of a picture’s dead cells; black by default"),
                      [this](const std::string& value) -> std::optional<QString> {
                          const std::optional<Color> color = parseColor(value);
                          if (!color) {
                              return Command::tr("“%1” is not white, black or a color such as ff8000.")
                                  .arg(QString::fromStdString(value));
                          }
                          reading.deadColor = *color;
                          return std::nullopt;
                      }});
    others.push_back(flag("--invert", Command::tr("Of a board in two symbols, take the other one for alive"),
                          reading.invertsSymbols));
    others.push_back(
        flag("--swap-xy", Command::tr("Read a list of coordinates as row and column"), reading.swapsCoordinates));
    std::erase_if(others, [&](const Argument& argument) { return std::ranges::count(omitted, argument.names) > 0; });
    return others;
}

tl::expected<std::optional<RuleAndGrid>, ExitStatus> BoardOptions::chosenRule(const TableFinder& findTable) const {
    if (!rule) {
        return std::optional<RuleAndGrid>{};
    }
    const Result<RuleAndGrid> parsed = parseRule(*rule, findTable);
    if (!parsed) {
        fail(parsed.error(), "--rule");
        return tl::unexpected{ExitStatus::WrongUsage};
    }
    return std::optional{*parsed};
}

World BoardOptions::appliedTo(World world, const std::optional<RuleAndGrid>& chosen, QStringList& warnings) const {
    world.mutation.probability = mutation.value_or(world.mutation.probability);
    world.mutation.seed = seed ? Seed{*seed} : world.mutation.seed;
    if (!chosen) {
        return world;
    }
    const Conversion conversion = converted(world.board, world.rule, chosen->rule);
    if (!conversion.isLossless()) {
        warn(conversionText(conversion, world.rule, chosen->rule).simplified(), warnings);
    }
    world = {conversion.board, chosen->rule, chosen->grid, world.mutation, world.generation};
    if (const std::optional<Warning> clipped = clipToGrid(world)) {
        warn(warningText(*clipped), warnings);
    }
    return world;
}

Argument generationCount(std::string names, QString help, Steps least, Steps most, std::optional<Steps>& target) {
    return {std::move(names), "N", std::move(help), [=, &target](const std::string& value) -> std::optional<QString> {
                target = parseSteps(QString::fromStdString(value));
                if (target && *target >= least && *target <= most) {
                    return std::nullopt;
                }
                return rangeComplaint(value, std::to_string(least), std::to_string(most), true);
            }};
}

Argument generationCount(QString help, std::optional<Steps>& target) {
    return generationCount("-g,--generations", std::move(help), 0, Generation::last().number(), target);
}

} // namespace chromalife::cli
