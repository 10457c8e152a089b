#include "app/cli/BoardOptions.h"
#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "app/common/files/RuleFolders.h"
#include "app/common/text/Numbers.h"
#include "core/base/FreshSeed.h"
#include "core/edit/RandomFill.h"
#include "core/formats/Limits.h"

namespace chromalife::cli {
namespace {

constexpr Coordinate largestArea = Coordinate{1} << 28;

class SoupCommand : public Command {
public:
    std::string name() const override { return "soup"; }
    QString summary() const override { return Command::tr("Write a board of random cells"); }

    std::vector<Argument> arguments() override {
        return m_board.after(
            {
                required({"--size", "WxH", Command::tr("Width and height, such as 50x50"),
                          [this](const std::string& value) { return acceptSize(value); }}),
                number("--density", "D", Command::tr("The share of live cells; 0.2 by default"), 0.0, 1.0,
                       m_fill.density),
                choice<FillColors>("--colors", Command::tr("A random color for each cell by default"),
                                   {{"random", FillColors::RandomPerCell},
                                    {"patches", FillColors::Patches},
                                    {"white", FillColors::OneColor}},
                                   m_fill.colors),
                required(outputFile(m_output)),
            },
            {"--dead", "--invert", "--swap-xy"});
    }

    ExitStatus run() override {
        const auto rule = m_board.chosenRule(tablesFor({}, m_board.ruleFolders));
        if (!rule) {
            return rule.error();
        }
        m_fill.seed = m_board.seed ? Seed{*m_board.seed} : freshSeed();
        if (*rule && !(*rule)->rule.hasOwnColor(CellState::Alive)) {
            m_fill.colors = FillColors::OneColor;
        }
        QStringList warnings;
        World world = m_board.appliedTo({randomFill(m_area, m_fill)}, *rule, warnings);
        world.mutation.seed = world.mutation.isOn() ? m_fill.seed : Seed{};
        m_soup.state = ProjectState::of({world});
        return writeOutput(m_output, m_soup, warnings) ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    std::optional<QString> acceptSize(const std::string& value) {
        const auto [width, height] = parsePair(value, "x").value_or(Point{});
        if (width < 1 || height < 1) {
            return Command::tr("“%1” is not a size such as 50x50.").arg(QString::fromStdString(value));
        }
        if (std::max(width, height) > limits::pictureSide || width * height > largestArea) {
            return Command::tr("A soup may have up to %1 cells on a side and %2 in all.")
                .arg(localized(limits::pictureSide), localized(largestArea));
        }
        m_area = Grid::bounded(width, height).area();
        return std::nullopt;
    }

    Rect m_area;
    RandomFillOptions m_fill;
    BoardOptions m_board;
    FilePath m_output;
    SavedProject m_soup;
};

} // namespace

std::unique_ptr<Command> makeSoupCommand() {
    return std::make_unique<SoupCommand>();
}

} // namespace chromalife::cli
