#include "core/formats/notes/LabelText.h"

#include "core/base/Ascii.h"
#include "core/formats/Encoding.h"

#include <map>

namespace chromalife {
namespace {

constexpr std::string_view labelEscape = "\u2060";
constexpr std::size_t longestLabelLine = 4000;

/// The characters that cannot stand in a label, each with the one that follows the escape in its place.
const std::map<std::string, std::string, std::less<>>& labelSubstitutes() {
    static const auto table = [] {
        std::map<std::string, std::string, std::less<>> substitutes{
            {"\"", "\u201D"}, {"\x7f", "\u2421"}, {std::string{noBreakSpace}, "\u2423"}, {"\u2060", "\u2060"}};
        for (char control = 0; control < ' '; ++control) {
            substitutes[{control}] = {'\xe2', '\x90', static_cast<char>(0x80 + control)}; // Its control picture.
        }
        return substitutes;
    }();
    return table;
}

std::string_view takeCharacter(std::string_view& text) {
    const std::string_view character = text.substr(0, std::max<std::size_t>(utf8Length(text), 1));
    text.remove_prefix(character.size());
    return character;
}

/// Whether the two would mean something side by side. `previous` is the opening quote for the first character.
bool mustStandApart(char previous, char next) {
    return (previous == '"' && ascii::isOneOf(next, " ,{}")) || (previous == '\\' && next == 'n') ||
           (previous == ']' && next == ']') || (previous == '[' && ascii::isOneOf(next, "[/")) ||
           (previous == '<' && next == '/') || (previous == '`' && next == '`');
}

} // namespace

std::string quotedLabelText(std::string_view text) {
    std::string quoted = "\"";
    std::size_t lineStart = 0;
    while (!text.empty()) {
        if (quoted.size() - lineStart > longestLabelLine && text.front() != ' ') {
            lineStart = quoted.append(labelEscape).append("\n").size();
        }
        const std::string_view character = takeCharacter(text);
        if (character == "\n") {
            quoted += "\\n";
        } else if (const auto substitute = labelSubstitutes().find(character); substitute != labelSubstitutes().end()) {
            quoted.append(labelEscape).append(substitute->second);
        } else if (character == "#" && !text.empty() && (text.front() == '#' || ascii::isDigit(text.front()))) {
            quoted += "##";
        } else {
            quoted.append(mustStandApart(quoted.back(), character.front()) ? labelEscape : "").append(character);
        }
    }
    return quoted + '"';
}

std::string unquotedLabelText(std::string_view quoted) {
    std::string text;
    while (!quoted.empty()) {
        if (quoted.starts_with("\\n") || quoted.starts_with("##")) {
            text += quoted.front() == '#' ? '#' : '\n';
            quoted.remove_prefix(2);
        } else if (const std::string_view character = takeCharacter(quoted); character != labelEscape) {
            text += character == "\n" ? " " : character;
        } else if (const std::string_view next = takeCharacter(quoted); next != "\n") {
            const auto entry =
                std::ranges::find_if(labelSubstitutes(), [&](const auto& each) { return each.second == next; });
            text += entry == labelSubstitutes().end() ? next : entry->first;
        }
    }
    return text;
}

} // namespace chromalife
