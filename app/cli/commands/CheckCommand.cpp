#include "app/cli/BoardOptions.h"
#include "app/cli/Console.h"
#include "app/cli/Json.h"
#include "app/cli/Output.h"
#include "app/common/files/DiskFile.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/HomeworkText.h"
#include "core/formats/Input.h"

#include <iostream>

namespace chromalife::cli {
namespace {

class CheckCommand : public Command {
public:
    std::string name() const override { return "check"; }
    QString summary() const override { return Command::tr("Check the boards that your own program printed"); }
    bool printsJson() const override { return m_printsJson; }

    std::vector<Argument> arguments() override {
        return m_board.after(
            {required(filePath("FILE", " ", Command::tr("What the program printed, or - for standard input"), m_input)),
             flag("--torus", Command::tr("The edges of the board are meant to wrap"), m_isTorus),
             flag("--json", Command::tr("Print the result as JSON"), m_printsJson)},
            {"--rules", "--mutation", "--seed", "--dead"});
    }

    ExitStatus run() override {
        const auto chosen = m_board.chosenRule({});
        if (!chosen) {
            return chosen.error();
        }
        const QString source = isStandardStream(m_input) ? Command::tr("standard input") : m_input.text();
        const Result<ProgramLog> log = read();
        if (!log) {
            return fail(log.error(), source);
        }
        QStringList warnings;
        for (const Warning& warning : log->warnings) {
            warn(warningTextWithAdvice(warning, source), warnings);
        }
        auto [rule, grid] = chosen->value_or(RuleAndGrid{});
        if (m_isTorus && !grid.isUnbounded()) {
            complain(Command::tr("Give either --torus or a rule with a grid, not both."));
            return ExitStatus::WrongUsage;
        }
        if (m_isTorus) {
            grid = Grid::torus(log->grid.width, log->grid.height);
        }
        const auto check = checkProgram(*log, rule, grid, Progress{Command::tr("Checking")}.job());
        if (!check) {
            complain(Command::tr("%1: %2").arg(source, checkProblemText(check.error(), *log)));
            return ExitStatus::Failed;
        }
        m_printsJson ? printJson(json(*check, *log)) : print(*check, *log);
        return check->first ? ExitStatus::WrongBoards : ExitStatus::Done;
    }

private:
    Result<ProgramLog> read() const {
        const Progress progress{Command::tr("Reading")};
        const Result<std::string> content = isStandardStream(m_input) ? contentOf(std::cin) : fileContent(m_input);
        return content.and_then(
            [&](const std::string& text) { return readProgramLog(text, m_board.reading, progress.job()); });
    }

    static void print(const ProgramCheck& check, const ProgramLog& log) {
        printLine(checkSummaryText(check, log));
        for (const WrongCell& stray : check.mutations) {
            printLine(possibleMutationText(stray));
        }
        if (!check.first) {
            return;
        }
        printLine({});
        printLine(Command::tr("The first wrong cell: %1, all counted from 0.").arg(wrongPlaceText(*check.first)));
        printLine(wrongCellText(*check.first, log.hasColors));
        printLine(Command::tr("In the board before, it and its neighbors were:"));
        QString row;
        for (int index = 0; const std::optional<Color>& cell : check.first->block) {
            const QChar digit = cell && cell->isAlive() ? u'1' : u'0';
            const QChar symbol = cell ? digit : QChar{u'-'};
            row += (index == 4 ? QStringLiteral("[%1]") : QStringLiteral(" %1 ")).arg(symbol);
            if (++index % 3 == 0) {
                printLine("  " + std::exchange(row, {}).chopped(1));
            }
        }
        printLine({});
        for (const QString& paragraph : mistakeText(check).split(u'\n')) {
            printLine(paragraph);
        }
    }

    static Json json(const ProgramCheck& check, const ProgramLog& log) {
        Json mutations = Json::array();
        for (const WrongCell& stray : check.mutations) {
            mutations.push_back(json(stray));
        }
        const char* mistake = check.mistakes.empty() ? "unknown" : keyOf(check.mistakes.front());
        return {{"boards", log.boards.size()},
                {"first", check.first ? json(*check.first) : Json{}},
                {"mistake", check.first ? Json(mistake) : Json{}},
                {"mutations", mutations}};
    }

    static Json json(const WrongCell& cell) {
        return {{"generation", cell.generation}, {"row", cell.row}, {"column", cell.column}};
    }

    static const char* keyOf(Mistake mistake) {
        switch (mistake) {
        case Mistake::InPlace: return "in-place";
        case Mistake::Wraps: return "wraps";
        case Mistake::NegativeIndex: return "negative-index";
        case Mistake::CountsItself: return "counts-itself";
        case Mistake::SkipsBorder: return "skips-border";
        case Mistake::RecolorsSurvivors: return "recolors-survivors";
        case Mistake::AveragesAllEight: return "averages-all-eight";
        case Mistake::DoesNotWrap: break;
        }
        return "unknown";
    }

    FilePath m_input;
    BoardOptions m_board;
    bool m_isTorus = false;
    bool m_printsJson = false;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace chromalife::cli
