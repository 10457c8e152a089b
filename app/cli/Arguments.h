#pragma once

#include "app/common/files/FilePath.h"
#include "core/base/Ascii.h"
#include "core/board/Geometry.h"

#include <QString>

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace chromalife::cli {

/// One thing that a command takes on its command line.
struct Argument {
    std::string names;     ///< Such as "-o,--output", or "FILE" for one without a name.
    std::string valueName; ///< Empty for a flag.
    QString help;
    /// Stores the value, or returns a sentence on what is wrong with it.
    std::function<std::optional<QString>(const std::string&)> accept;
    bool isRequired = false;
    bool mayRepeat = false;
};

// Each of these stores into `target`, which must outlive it.

Argument flag(std::string names, QString help, bool& target);
Argument filePath(std::string names, std::string valueName, QString help, FilePath& target);
/// The pattern to read.
Argument inputFile(FilePath& target);
Argument required(Argument argument);

/// `target` is a Number or an optional one.
template <typename Number, typename Target>
Argument number(std::string names, std::string valueName, QString help, Number least, Number most, Target& target);

/// `target` gets the value that goes with the word.
template <typename Value>
Argument choice(std::string names, QString help, std::vector<std::pair<std::string, Value>> words, Value& target);

/// Two whole numbers around `separator`, such as "50x50".
std::optional<Point> parsePair(std::string_view text, std::string_view separator);
/// Takes "X,Y,W,H" off the start of `text`.
std::optional<std::array<Coordinate, 4>> takeRectangleNumbers(std::string_view& text);

QString rangeComplaint(const std::string& value, const std::string& least, const std::string& most, bool isWhole);
QString choiceComplaint(const std::string& value, const std::string& choices);

template <typename Number, typename Target>
Argument number(std::string names, std::string valueName, QString help, Number least, Number most, Target& target) {
    return {std::move(names), std::move(valueName), std::move(help),
            [=, &target](const std::string& value) -> std::optional<QString> {
                const std::optional<Number> parsed = ascii::toNumber<Number>(value);
                if (parsed && *parsed >= least && *parsed <= most) {
                    const Number accepted = *parsed;
                    target = accepted;
                    return std::nullopt;
                }
                if constexpr (std::is_integral_v<Number>) {
                    return rangeComplaint(value, std::to_string(least), std::to_string(most), true);
                } else {
                    return rangeComplaint(value, ascii::fractionText(least), ascii::fractionText(most), false);
                }
            }};
}

template <typename Value>
Argument choice(std::string names, QString help, std::vector<std::pair<std::string, Value>> words, Value& target) {
    std::string choices;
    for (const auto& word : words) {
        choices += (choices.empty() ? "" : "|") + word.first;
    }
    return {std::move(names), choices, std::move(help),
            [choices, words = std::move(words), &target](const std::string& value) -> std::optional<QString> {
                for (const auto& [word, meaning] : words) {
                    if (word == ascii::lowered(value)) {
                        target = meaning;
                        return std::nullopt;
                    }
                }
                return choiceComplaint(value, choices);
            }};
}

} // namespace chromalife::cli
