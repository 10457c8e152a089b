#include "app/cli/Arguments.h"

#include "app/cli/Command.h"

namespace chromalife::cli {

Argument flag(std::string names, QString help, bool& target) {
    return {std::move(names), {}, std::move(help), [&target](const std::string& /*none*/) {
                target = true;
                return std::optional<QString>{};
            }};
}

Argument filePath(std::string names, std::string valueName, QString help, FilePath& target) {
    return {std::move(names), std::move(valueName), std::move(help), [&target](const std::string& value) {
                target = FilePath::fromBytes(value);
                return value.empty() ? Command::tr("The value is empty.") : std::optional<QString>{};
            }};
}

Argument inputFile(FilePath& target) {
    return required(
        filePath("FILE", " ", Command::tr("A pattern in any format or a project, or - for standard input"), target));
}

Argument required(Argument argument) {
    argument.isRequired = true;
    return argument;
}

QString rangeComplaint(const std::string& value, const std::string& least, const std::string& most, bool isWhole) {
    const QString sentence = isWhole ? Command::tr("“%1” is not a whole number from %2 to %3.")
                                     : Command::tr("“%1” is not a number from %2 to %3.");
    return sentence.arg(QString::fromStdString(value), QString::fromStdString(least), QString::fromStdString(most));
}

QString choiceComplaint(const std::string& value, const std::string& choices) {
    return Command::tr("“%1” is not one of %2.").arg(QString::fromStdString(value), QString::fromStdString(choices));
}

std::optional<Point> parsePair(std::string_view text, std::string_view separator) {
    const std::optional<Coordinate> x = ascii::takeNumber<Coordinate>(text);
    const auto y = ascii::take(text, separator) ? ascii::toNumber<Coordinate>(text) : std::nullopt;
    return x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

std::optional<std::array<Coordinate, 4>> takeRectangleNumbers(std::string_view& text) {
    std::array<Coordinate, 4> numbers{};
    for (Coordinate& number : numbers) {
        const bool isSeparated = &number == numbers.data() || ascii::take(text, ",");
        const std::optional<Coordinate> parsed = isSeparated ? ascii::takeNumber<Coordinate>(text) : std::nullopt;
        if (!parsed) {
            return std::nullopt;
        }
        number = *parsed;
    }
    return numbers;
}

} // namespace chromalife::cli
