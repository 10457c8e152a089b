#pragma once

#include "app/cli/Command.h"
#include "core/engine/Engine.h"
#include "core/formats/Formats.h"
#include "core/rules/RuleText.h"

#include <QStringList>

namespace chromalife::cli {

/// The options that say how to read a file, and those that replace what it says.
struct BoardOptions {
    std::optional<std::string> rule;
    std::vector<FilePath> ruleFolders;
    std::optional<double> mutation;
    std::optional<std::uint64_t> seed;
    ReadOptions reading;

    /// `others`, and then these, less those whose names are in `omitted`.
    std::vector<Argument> after(std::vector<Argument> others, std::initializer_list<std::string_view> omitted = {});
    /// --rule, which can be read only once the folders of tables are known. Complains if it is no rule.
    tl::expected<std::optional<RuleAndGrid>, ExitStatus> chosenRule(const TableFinder& findTable) const;
    /// Warns of cells, states and colors that `chosen` has no room for.
    World appliedTo(World world, const std::optional<RuleAndGrid>& chosen, QStringList& warnings) const;
};

/// From "white", "black", "ff8000" or "#ff8000".
std::optional<Color> parseColor(std::string_view text);

/// A number of generations, which may be written as in the editor, such as 1e12 or 2^40.
Argument generationCount(std::string names, QString help, Steps least, Steps most, std::optional<Steps>& target);
/// The option -g.
Argument generationCount(QString help, std::optional<Steps>& target);

} // namespace chromalife::cli
