#include "app/common/text/ErrorText.h"

#include "app/common/files/RuleFolders.h"
#include "app/common/text/Numbers.h"
#include "core/formats/Limits.h"

#include <QCoreApplication>
#include <QStringList>

namespace chromalife {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString of(ErrorKind kind, const QString& detail);
    static QString of(const Warning& warning, const QString& detail);
    static QString of(Loss loss);
    static QString ofTable(const std::string& name) { return tr("Rule table “%1”").arg(QString::fromStdString(name)); }
    static QString placed(const QString& message, const QString& fileName, std::int64_t line);
};

QString writableExtensions() {
    QStringList list;
    for (const FormatInfo& info : formats()) {
        if (info.canWrite) {
            list << u'.' + QString::fromUtf8(info.extensions.front());
        }
    }
    return list.join(", ");
}

QString Words::of(ErrorKind kind, const QString& detail) {
    switch (kind) {
    case ErrorKind::Canceled: return tr("The operation was canceled.");
    case ErrorKind::OutOfMemory: return tr("There is not enough memory.");
    case ErrorKind::EdgeOfUniverse:
        return tr("The pattern has reached the edge of the universe, 2^62 cells from the origin.");
    case ErrorKind::CannotRead:
        return detail.isEmpty() ? tr("The file cannot be read.") : tr("The file cannot be read: %1.").arg(detail);
    case ErrorKind::CannotWrite:
        return detail.isEmpty() ? tr("The file cannot be written.") : tr("The file cannot be written: %1.").arg(detail);
    case ErrorKind::UnknownExtension:
        return tr("The name does not say which format to write. End it in one of %1; a further .gz compresses the "
                  "file.")
            .arg(writableExtensions());
    case ErrorKind::ReadOnlyFormat: return tr("This format can be opened but not written. Use RLE (.rle) instead.");
    case ErrorKind::BadRule:
        return tr("“%1” is not a rule. Write the neighbor counts for birth and survival, as in B3/S23.").arg(detail);
    case ErrorKind::BadNeighborCount:
        return tr("The rule “%1” counts more neighbors than a cell has: 8, or 6 with H, or 4 with V.").arg(detail);
    case ErrorKind::BadHenselLetter:
        return tr("The rule “%1” has a letter that Hensel’s notation does not allow in that place.").arg(detail);
    case ErrorKind::BadMapRule:
        return tr("“%1” is not a MAP rule, which has 86, 22 or 6 base64 characters after “MAP”.").arg(detail);
    case ErrorKind::BirthWithoutNeighbors:
        return tr("“%1” gives birth in empty space (B0), which needs a rule with two states. History, Super and "
                  "Investigator also allow it if cells survive with every neighbor alive.")
            .arg(detail);
    case ErrorKind::GenerationsRule:
        return tr("“%1” is not a Generations rule. Write survival, birth and 2 to 256 states, as in 345/2/4.")
            .arg(detail);
    case ErrorKind::LargerThanLifeRule:
        return tr("“%1” is not a Larger than Life rule. Write it like R5,C0,S33-57,B34-45, with counts that its "
                  "neighborhood can reach.")
            .arg(detail);
    case ErrorKind::RuleTable:
        return tr("No rule is known by the name “%1”. If it is a rule table, put %1.rule beside the pattern or in %2.")
            .arg(detail, userRulesFolder().text());
    case ErrorKind::BadGrid:
        return tr("“%1” is not a grid. Examples are :P30,20, :T30,20, :T30+5,20, :K30*,20, :C30,20 and :S30, with "
                  "sides of up to two billion cells.")
            .arg(detail);
    case ErrorKind::EmptyFile: return tr("The file is empty.");
    case ErrorKind::NoCells: return tr("The file ends before any cells. It may have been cut short.");
    case ErrorKind::UnknownFormat:
        return tr("This is not a pattern in any known format. It starts with “%1”.").arg(detail);
    case ErrorKind::ForeignFile:
        return tr("%1 files cannot be opened. Use a pattern file, a CSV file, or a PNG, JPEG, GIF, BMP or Netpbm "
                  "picture.")
            .arg(detail);
    case ErrorKind::WebPage:
        return tr(
            "This is a web page (HTML or XML), not a pattern. Download the raw file, or copy the pattern’s text.");
    case ErrorKind::CompressedDataCutShort:
        return tr("The compressed data ends early. The file may not have been downloaded completely.");
    case ErrorKind::CompressedDataDamaged: return tr("The compressed data is damaged.");
    case ErrorKind::BadHeader: return tr("The header “%1” is malformed or out of place.").arg(detail);
    case ErrorKind::UnexpectedCharacter: return tr("The character “%1” does not belong among the cells.").arg(detail);
    case ErrorKind::ExtraState: return tr("A cell has the state %1, which the rule does not have.").arg(detail);
    case ErrorKind::BadNode: return tr("“%1” is not a valid macrocell node.").arg(detail);
    case ErrorKind::MissingNode: return tr("Node %1 is used before it is defined.").arg(detail);
    case ErrorKind::BadCoordinates:
        return tr("“%1” is not a position: two whole numbers, x and y, within ±2^62.").arg(detail);
    case ErrorKind::UnsupportedGame: return tr("The MCell game “%1” is not supported.").arg(detail);
    case ErrorKind::ApgcodeWithoutCells:
        return tr("The apgcode “%1” does not contain its cells. Only codes that start with xs, xp or xq do.")
            .arg(detail);
    case ErrorKind::UnevenRow:
        return tr("The rows differ in length: %1 on this line, but %2 on the others.")
            .arg(detail.section(u'/', 0, 0), detail.section(u'/', 1, 1));
    case ErrorKind::CoordinateList:
        return tr("This has numbers other than 0 and 1, and looks like a list of coordinates. If it is, put the line "
                  "“#Life 1.06” above it.");
    case ErrorKind::SeveralBoards:
        return tr("The empty line above this one may divide several boards. Keep just one, or remove the empty lines.");
    case ErrorKind::NotZeroOrOne: return tr("“%1” is not a cell, which must be 0 or 1.").arg(detail);
    case ErrorKind::MisplacedRow: return tr("“%1” stands among the rows of cells, but is not one.").arg(detail);
    case ErrorKind::BadPicture:
        return detail.isEmpty() ? tr("The picture is damaged, cut short or of an unusual kind.")
                                : tr("The picture is damaged or cut short (%1).").arg(detail);
    case ErrorKind::BeyondUniverse:
        return tr("The cells reach beyond the edge of the universe, 2^62 cells from the origin.");
    case ErrorKind::FileTooLarge:
        return tr("The pattern takes more than the limit of %1 MB, uncompressed.")
            .arg(localized(limits::fileBytes >> 20));
    case ErrorKind::TooManyCells:
        return tr("The pattern has too many cells: they would take more than the limit of about 1 GB of memory.");
    case ErrorKind::TooManyComments:
        return tr("There are more comment lines than the limit of %1.").arg(localized(limits::commentLines));
    case ErrorKind::TreeTooDeep:
        return tr("The macrocell tree is too deep: its cells must lie within 2^62 of the origin.");
    case ErrorKind::PictureTooLarge:
        return tr("The picture or board is larger than the limit of %1 cells in all and %2 on a side.")
            .arg(localized(limits::pixels), localized(limits::pictureSide));
    case ErrorKind::NumberTooLarge: return tr("The number %1 is beyond the limit of 2^62.").arg(detail);
    case ErrorKind::RangeTooLarge:
        return tr("The range of “%1” is beyond the limit of 500, or 250 with NL and 50 with NG.").arg(detail);
    case ErrorKind::RuleTooLong:
        return tr("The rule “%1…” is longer than the limit of 300,000 characters.").arg(detail);
    case ErrorKind::GridNotForRule:
        return tr("Larger than Life runs only on a plane or a plain torus, not on “%1”.").arg(detail);
    case ErrorKind::IsotropicHexagonalRule:
        return tr("“%1” is an isotropic hexagonal rule. Those are not supported.").arg(detail);
    case ErrorKind::TriangularRule:
        return tr("“%1” is a rule for triangular cells. Those are supported only in Larger than Life’s notation, with "
                  "NL.")
            .arg(detail);
    case ErrorKind::MargolusRule:
        return tr("“%1” is a Margolus or partitioned rule. Those are supported only as rule tables.").arg(detail);
    case ErrorKind::AlternatingRule: return tr("“%1” alternates between two rules. That is not supported.").arg(detail);
    case ErrorKind::ThreeDimensionalRule:
        return tr("“%1” is a three-dimensional rule. Those are not supported.").arg(detail);
    case ErrorKind::VonNeumann29Rule:
        return tr("“%1” belongs to von Neumann’s 29-state family, which is not supported.").arg(detail);
    case ErrorKind::TableWithoutName: return tr("A rule file must start with @RULE and the rule’s name.");
    case ErrorKind::TableWithoutTransitions: return tr("There is no @TABLE or @TREE section.");
    case ErrorKind::MissingTableSetting: return tr("“%1” must be given before this point.").arg(detail);
    case ErrorKind::BadTableSetting: return tr("“%1” is not a valid setting here.").arg(detail);
    case ErrorKind::BadTableSymmetry: return tr("The neighborhood has no symmetry called “%1”.").arg(detail);
    case ErrorKind::BadTableVariable: return tr("“%1” is not a variable. Write it like var a={0,1,2}.").arg(detail);
    case ErrorKind::BadTableEntry:
        return tr("“%1” is neither one of the table’s states nor a variable defined above.").arg(detail);
    case ErrorKind::BadTransitionLength:
        return tr("The transition has %1 entries, but the neighborhood needs %2.")
            .arg(detail.section(u'/', 0, 0), detail.section(u'/', 1, 1));
    case ErrorKind::UnboundTableOutput:
        return tr("The new state “%1” is a variable that is not among the transition’s inputs.").arg(detail);
    case ErrorKind::BadTreeNode:
        return tr("“%1” is not a valid node: it needs a level, and for each state a new state or an earlier node of "
                  "the level below.")
            .arg(detail);
    case ErrorKind::BadTreeSize:
        return tr("The tree does not have as many nodes as num_nodes says, or does not end in its root.");
    case ErrorKind::TableFillsEmptySpace: return tr("A cell is born in empty space, which a rule table may not do.");
    case ErrorKind::TableTooLarge:
        return tr("The table is beyond the limits of 32 MB of text and 8 million decisions.");
    case ErrorKind::BadArchive: return tr("The zip archive is damaged, encrypted or cut short (%1).").arg(detail);
    case ErrorKind::TooManyEntries: return tr("The archive holds more than the limit of %1 files.").arg(detail);
    case ErrorKind::NoPatternInArchive: return tr("The archive holds no pattern that can be opened.");
    case ErrorKind::ScriptFile: return tr("This is a script, not a pattern.");
    case ErrorKind::ProjectArchiveDamaged: return tr("The project is damaged: its zip archive is cut short or broken.");
    case ErrorKind::ProjectEntryMissing: return tr("The project is damaged: %1 is missing from it.").arg(detail);
    case ErrorKind::ProjectEntryDamaged: return tr("The project is damaged: %1 in it cannot be read.").arg(detail);
    case ErrorKind::ProjectIndexDamaged:
        return tr("The project is damaged: “%1” in its index is missing or wrong.").arg(detail);
    case ErrorKind::ProjectFromLaterVersion:
        return tr("The project was saved by a later version of Chromalife, in format %1. Update Chromalife to open it.")
            .arg(detail);
    case ErrorKind::ProjectTooLarge: return tr("The project has too many boards, or is too large once unpacked.");
    case ErrorKind::RegionOutsideBoard:
        return tr("The region lies outside the board, which is %1 as X,Y,W,H.").arg(detail);
    case ErrorKind::BadList: return tr("The list is malformed or cut short.");
    case ErrorKind::NoBoardInList: return tr("The list holds no board: no rows of cells, colors or coordinates.");
    case ErrorKind::UnevenList:
        return tr("Row %1 of the list has %2 cells, but the first has %3.")
            .arg(detail.section(u'/', 0, 0), detail.section(u'/', 1, 1), detail.section(u'/', 2, 2));
    case ErrorKind::ThirdSymbol: return tr("“%1” is a third symbol, but a cell is either dead or alive.").arg(detail);
    case ErrorKind::BoardSizeChanges: return tr("The board that starts here differs in size from the first.");
    case ErrorKind::TooLargeForFormat: break;
    }
    return tr("The board is too large for this format. Save it as macrocell (.mc) instead.");
}

QString Words::of(const Warning& warning, const QString& detail) {
    switch (warning.kind) {
    case WarningKind::MissingEnd: return tr("The pattern has no proper end, so the file may have been cut short.");
    case WarningKind::LargerThanHeader:
        return tr("The pattern is larger than its header says. All of its cells were kept.");
    case WarningKind::SizeLineMismatch:
        return tr("“%1” is not the size of the board below it, and was ignored.").arg(detail);
    case WarningKind::StatesDropped: return tr("Only the live cells were kept; the history and marks were dropped.");
    case WarningKind::CellsOutsideGrid:
        if (const int count = detail.toInt(); count > 0) {
            return count == 1 ? tr("One cell lay outside the grid and was dropped.")
                              : tr("%Ln cells lay outside the grid and were dropped.", nullptr, count);
        }
        return tr("Billions of cells lay outside the grid and were dropped.");
    case WarningKind::ColorsDoNotMatch:
        return tr("The cells have changed since their colors were saved, so they are white.");
    case WarningKind::DamagedSettings:
        return tr("The comment lines that hold colors and mutation are damaged, and some were ignored.");
    case WarningKind::NewerVersion:
        return tr("The colors and mutation were saved by a newer version of Chromalife, and were ignored.");
    case WarningKind::LiveSymbolGuessed:
        return tr("“%1” was taken for the live cells, since it is the rarer symbol.").arg(detail);
    case WarningKind::CoordinateOrderGuessed:
        return tr("The pairs were read as x and y. They may be row and column instead.");
    case WarningKind::SizeGuessed:
        if (warning.line == 0) {
            return tr("The board was taken to be %1 cells, but its cells may be two characters wide, or its rows may "
                      "have lost their last spaces. To settle it, put its rows and columns, such as “5 7”, on a line "
                      "above it.")
                .arg(detail);
        }
        return tr("“%1” was taken for the board’s size. If it is a cell, move it to the end of the list.").arg(detail);
    case WarningKind::LightBackground:
        return tr("Most of the picture is white, and white is alive; only black is dead.");
    case WarningKind::MayBeRowNumbers:
        return tr("The 0 and the 1 that start the rows were taken for cells. If they are row numbers, remove them.");
    case WarningKind::MayBeColumnNumbers:
        return tr("The 0 and the 1 at the top were taken for cells. If they are column numbers, remove that line.");
    case WarningKind::EmptyLinesTakenForRows:
        return tr("The empty lines were taken for rows of dead cells. If they are only spacing, remove them.");
    case WarningKind::EmptyLinesTakenForSpacing:
        return tr("The empty lines were taken for spacing. If they are rows, fill them with dead cells.");
    case WarningKind::MorePatterns: break;
    }
    return tr("There are several patterns, and only the first was opened.");
}

QString Words::of(Loss loss) {
    switch (loss) {
    case Loss::Color: return tr("The colors will be lost.");
    case Loss::Rule: return tr("The rule will be lost.");
    case Loss::Grid: return tr("The board will open with different edges.");
    case Loss::Position: return tr("The position will be lost.");
    case Loss::Generation: return tr("The generation number will be lost.");
    case Loss::Mutation: return tr("The mutation rate and seed will be lost.");
    case Loss::Labels: return tr("The labels will be lost.");
    case Loss::States: return tr("Only the live cells will be kept, without states or marks.");
    case Loss::Table:
        return tr(
            "The rule’s table will not be in the file, so the file will open only where that table can be found.");
    case Loss::Description: break;
    }
    return tr("The name, author and comments will be lost.");
}

QString Words::placed(const QString& message, const QString& fileName, std::int64_t line) {
    const QString lineText = QString::number(line);
    if (fileName.isEmpty()) {
        return line == 0 ? message : tr("Line %1: %2").arg(lineText, message);
    }
    const QString name = printable(fileName);
    return line == 0 ? tr("%1: %2").arg(name, message) : tr("%1, line %2: %3").arg(name, lineText, message);
}

} // namespace

QString errorText(const Error& error, const QString& fileName) {
    const QString cause = Words::of(error.kind, printable(QString::fromStdString(error.detail)));
    if (error.table.empty()) {
        return Words::placed(cause, fileName, error.line);
    }
    return Words::placed(Words::placed(cause, Words::ofTable(error.table), error.line), fileName, 0);
}

QString warningText(const Warning& warning, const QString& fileName) {
    const QString detail = printable(QString::fromStdString(warning.detail));
    return Words::placed(Words::of(warning, detail), fileName, warning.line);
}

QString formatName(Format format) {
    return QCoreApplication::translate("Formats", infoOf(format).name);
}

QString lossText(Loss loss) {
    return Words::of(loss);
}

QString printable(const QString& text) {
    constexpr char16_t controlPictures = 0x2400;
    QString result = text;
    for (QChar& c : result) {
        const bool reorders =
            (c.unicode() >= 0x202a && c.unicode() <= 0x202e) || (c.unicode() >= 0x2066 && c.unicode() <= 0x2069);
        if (c < u' ') {
            c = QChar{c == u'\t' ? u' ' : static_cast<char16_t>(controlPictures + c.unicode())};
        } else if (c.category() == QChar::Other_Control || reorders) {
            c = QChar::ReplacementCharacter;
        }
    }
    return result;
}

} // namespace chromalife
