#include "app/common/text/HomeworkText.h"

#include "app/common/text/Numbers.h"

#include <QCoreApplication>
#include <QStringList>

namespace chromalife {
namespace {

class HomeworkText {
    Q_DECLARE_TR_FUNCTIONS(HomeworkText)
};

QString tupleOf(Color color) {
    return QStringLiteral("(%1, %2, %3)").arg(color.red()).arg(color.green()).arg(color.blue());
}

QString adviceOn(Mistake mistake) {
    switch (mistake) {
    case Mistake::InPlace:
        return HomeworkText::tr(
            "The program changes the board while it is still counting, so later cells see neighbors of the new "
            "generation. Write the new cells into a second board, with rows of its own.");
    case Mistake::Wraps:
        return HomeworkText::tr(
            "The program joins the edges, so a cell at one edge counts those at the other. Leave out the neighbors "
            "that lie off the board. If the edges are meant to wrap, check it as a torus.");
    case Mistake::NegativeIndex:
        return HomeworkText::tr("At the top and left edges the program reads index -1, which in Python is the last row "
                                "or column. Test that an index is at least 0 before you use it.");
    case Mistake::CountsItself:
        return HomeworkText::tr(
            "The program counts a cell as one of its own neighbors. Skip the middle of the 3 by 3 block.");
    case Mistake::SkipsBorder:
        return HomeworkText::tr("The program does not compute the outermost rows and columns. Loop over every cell, "
                                "and leave out only the neighbors that lie off the board.");
    case Mistake::RecolorsSurvivors:
        return HomeworkText::tr("The program gives survivors a new color. Only a newborn cell gets the mean of its "
                                "neighbors; a survivor keeps its color.");
    case Mistake::AveragesAllEight:
        return HomeworkText::tr("The program averages all neighbors, dead ones too, so newborn cells are too dark. "
                                "Divide by the number of live neighbors.");
    case Mistake::DoesNotWrap: break;
    }
    return HomeworkText::tr(
        "The program stops at the edges, though they should be joined. Take each index modulo the board’s size.");
}

QString reasonFor(const WrongCell& cell) {
    const auto count = static_cast<int>(cell.liveNeighbors().size());
    if (cell.before.isAlive()) {
        return cell.expected.isAlive()
                   ? HomeworkText::tr("It was alive and had %n live neighbor(s), so it should survive.", nullptr, count)
                   : HomeworkText::tr("It was alive and had %n live neighbor(s), so it should die.", nullptr, count);
    }
    return cell.expected.isAlive()
               ? HomeworkText::tr("It was dead and had %n live neighbor(s), so it should be born.", nullptr, count)
               : HomeworkText::tr("It was dead and had %n live neighbor(s), so it should stay dead.", nullptr, count);
}

} // namespace

QString checkProblemText(CheckProblem problem, const ProgramLog& log) {
    switch (problem) {
    case CheckProblem::Canceled: return HomeworkText::tr("The check was canceled.");
    case CheckProblem::OneBoard:
        return HomeworkText::tr("There is only one board, so there is nothing to check. Print the starting board and "
                                "each generation after it, with an empty line between them.");
    case CheckProblem::BoardTooLarge:
        return HomeworkText::tr("A board to be checked may have at most %1 cells.").arg(localized(mostCheckedCells));
    case CheckProblem::RuleNotLifeLike:
        return HomeworkText::tr("Only rules with two states and the nearest neighbors can be checked, such as B3/S23.");
    case CheckProblem::CellsOffGrid:
        return HomeworkText::tr(
            "Some of the listed cells lie off the rule’s grid, whose rows and columns count from 0.");
    case CheckProblem::TorusWithoutSize:
        return HomeworkText::tr("The lists of cells state no size. Give the whole grid with the rule, such as "
                                "B3/S23:T20,10 for a torus of 20 columns and 10 rows.");
    case CheckProblem::GridOfAnotherSize: break;
    }
    return HomeworkText::tr("The rule’s grid has another size than the boards, which have %1 columns and %2 rows. A "
                            "torus of that size is :T%1,%2.")
        .arg(log.grid.width)
        .arg(log.grid.height);
}

QString checkSummaryText(const ProgramCheck& check, const ProgramLog& log) {
    QString text = check.first ? HomeworkText::tr("Boards that do not follow from the one before: %1 of %2.")
                                     .arg(localized(check.wrongGenerations.size()), localized(log.boards.size() - 1))
                               : HomeworkText::tr("All %1 boards are right: each follows from the one before.")
                                     .arg(localized(log.boards.size()));
    if (log.isCutOff) {
        text += u' ' + HomeworkText::tr("A last board that was cut off is left out.");
    }
    return text;
}

QString mistakeText(const ProgramCheck& check) {
    if (!check.first) {
        return {};
    }
    if (check.mistakes.empty() && check.isOnPlane) {
        return HomeworkText::tr(
            "The lists of cells state no size, so they were checked on a plane without edges. If the "
            "board has edges, give its grid with the rule, such as B3/S23:P20,10 for 20 columns and "
            "10 rows, or B3/S23:T20,10 if they wrap.");
    }
    if (check.mistakes.empty()) {
        return HomeworkText::tr(
            "None of the usual mistakes explains all the boards. Follow the first wrong cell through the program.");
    }
    QStringList paragraphs{adviceOn(check.mistakes.front())};
    for (const Mistake other : std::span{check.mistakes}.subspan(1)) {
        paragraphs.push_back(HomeworkText::tr("Another mistake would print the same boards: %1").arg(adviceOn(other)));
    }
    return paragraphs.join(u'\n');
}

QString wrongPlaceText(const WrongCell& cell) {
    return HomeworkText::tr("Generation %1, row %2, column %3")
        .arg(localized(cell.generation), localized(cell.row), localized(cell.column));
}

QString wrongCellText(const WrongCell& cell, bool hasColors) {
    QStringList sentences{reasonFor(cell)};
    if (hasColors && cell.expected.isAlive() && cell.before.isAlive()) {
        sentences.push_back(HomeworkText::tr("It should keep its color, %1.").arg(tupleOf(cell.expected)));
    } else if (hasColors && cell.expected.isAlive()) {
        QStringList parents;
        for (const Color parent : cell.liveNeighbors()) {
            parents.push_back(tupleOf(parent));
        }
        sentences.push_back(HomeworkText::tr("Its color should be %1, the mean of %2.")
                                .arg(tupleOf(cell.expected), parents.join(QLatin1String{", "})));
    }
    if (!cell.printed.isAlive()) {
        sentences.push_back(HomeworkText::tr("The program printed it dead."));
    } else {
        sentences.push_back(hasColors ? HomeworkText::tr("The program printed %1.").arg(tupleOf(cell.printed))
                                      : HomeworkText::tr("The program printed it alive."));
    }
    return sentences.join(u' ');
}

QString possibleMutationText(const WrongCell& cell) {
    return HomeworkText::tr("%1: %2 is the only stray cell of its board, so it may be a mutation.")
        .arg(wrongPlaceText(cell), tupleOf(cell.printed));
}

} // namespace chromalife
