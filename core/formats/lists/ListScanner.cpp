#include "core/formats/lists/ListScanner.h"

#include "core/base/Ascii.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace chromalife {
namespace {

constexpr std::string_view listOpenings = "[({";
constexpr std::string_view listClosings = "])}";

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// A number, a truth value, or else a string.
std::string bareWordAsJson(std::string_view word) {
    if (word.size() == 1 && ascii::isDigit(word[0])) {
        return std::string{word};
    }
    if (const auto whole = ascii::toNumber<std::int64_t>(word)) {
        return std::to_string(*whole);
    }
    if (const auto number = ascii::toNumber<double>(word); number && std::abs(*number) < 1e15) {
        return *number == std::floor(*number) ? std::to_string(std::llround(*number)) : ascii::fractionText(*number);
    }
    std::string lowered = ascii::lowered(word);
    return lowered == "true" || lowered == "false" ? lowered : jsonString(word);
}

} // namespace

void ListScanner::advance(std::size_t count) {
    for (; count > 0 && !m_rest.empty(); --count) {
        const bool isLoneReturn =
            m_rest.front() == '\r' && !m_rest.starts_with("\r\n") && !m_rest.starts_with("\r\r\n");
        m_line += m_rest.front() == '\n' || isLoneReturn ? 1 : 0;
        m_rest.remove_prefix(1);
    }
}

void ListScanner::skipLine() {
    m_rest = {std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; }), m_rest.end()};
}

/// The parentheses of a call, as in `array(`, open no list, nor do those of a remark, as in `Step 1 (alive: 5)`.
bool ListScanner::findOpening() {
    bool followsWords = false;
    for (char previous = ' '; !m_rest.empty();) {
        const char c = m_rest.front();
        const bool isRemark = followsWords && m_rest.size() > 1 && ascii::isLetter(m_rest[1]);
        if (ascii::isOneOf(c, listOpenings) && (c != '(' || (!ascii::isLetter(previous) && !isRemark))) {
            return true;
        }
        followsWords = (followsWords || ascii::isLetter(c)) && !ascii::isOneOf(c, "=\n\r");
        if (ascii::isSpace(previous) && (c == '#' || c == '!' || m_rest.starts_with("//"))) {
            skipLine();
        } else {
            m_proseLength += ascii::isSpace(c) || ascii::isOneOf(c, ",;") ? 0 : 1;
            advance();
        }
        previous = c;
    }
    return false;
}

/// Java prints a # that is a cell without quotes.
bool ListScanner::startsComment() const {
    const std::string_view after = ascii::trimmedStart(m_rest.substr(1, 8));
    return m_rest.starts_with("//") ||
           (m_rest.front() == '#' && !after.empty() && !ascii::isOneOf(after.front(), ",])}#.-_"));
}

bool ListScanner::opensObject() const {
    std::string_view inside = ascii::trimmedStart(m_rest.substr(1));
    inside.remove_prefix(valueLength(inside));
    return m_rest.front() == '{' && ascii::take(inside, ":");
}

std::size_t ListScanner::valueLength(std::string_view text) {
    if (text.empty() || !ascii::isOneOf(text.front(), "\"'")) {
        const auto ends = [](char c) {
            return !ascii::isDigit(c) && (ascii::isSpace(c) || ascii::isOneOf(c, ",;:[](){}"));
        };
        return std::ranges::find_if(text, ends) - text.begin();
    }
    std::size_t end = 1;
    while (end < text.size() && text[end] != text.front() && text[end] != '\n' && text[end] != '\r') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, text.size());
}

void ListScanner::takeValue(ScannedList& list) {
    const std::string_view word = m_rest.substr(0, valueLength(m_rest));
    advance(word.size());
    const std::string_view inside = word.substr(1, std::max<std::size_t>(word.size(), 2) - 2);
    std::string value;
    if (word.front() == '"') {
        value = word;
    } else if (word.front() == '\'') {
        value = jsonString(inside);
    } else if (m_rest.starts_with('(') && ascii::isLetter(word.back())) {
        return; // A constructor, as in Color(0, 0, 0).
    } else {
        value = bareWordAsJson(word);
    }
    const bool isQuotedBit = value.size() == 3 && (inside == "0" || inside == "1");
    list.hasOnlyBits =
        list.hasOnlyBits && (value == "0" || value == "1" || value == "true" || value == "false" || isQuotedBit);
    list.json.append(ascii::isOneOf(list.json.back(), "[{:") ? "" : ",");
    // JSON's keys must be strings.
    list.json += m_rest.starts_with(':') && value.front() != '"' ? jsonString(word) : value;
    ++list.values;
}

ScannedList ListScanner::takeList() {
    ScannedList list{.line = m_line, .isObject = opensObject()};
    const std::size_t before = m_rest.size();
    std::string closings;
    while (!m_rest.empty() && !list.isClosed) {
        const char c = m_rest.front();
        if (ascii::isOneOf(c, listOpenings)) {
            const bool isObject = c == '{' && opensObject();
            list.json.append(list.json.empty() || ascii::isOneOf(list.json.back(), "[{:") ? "" : ",");
            list.json += isObject ? '{' : '[';
            closings += isObject ? '}' : ']';
            list.depth = std::max(list.depth, closings.size());
            list.hasTuples = list.hasTuples || c == '(';
        } else if (ascii::isOneOf(c, listClosings)) {
            list.json += closings.back();
            closings.pop_back();
            list.isClosed = closings.empty();
        } else if (c == ':') {
            list.json += c;
        } else if (ascii::isOneOf(c, "#/") && startsComment()) {
            skipLine();
            continue;
        } else if (c != ',' && c != ';' && !ascii::isSpace(c)) {
            takeValue(list);
            continue;
        }
        advance();
    }
    list.lastLine = m_line;
    list.length = before - m_rest.size();
    return list;
}

std::optional<ScannedList> ListScanner::next() {
    while (findOpening()) {
        ScannedList list = takeList();
        if (list.values > 1 || (list.depth > 1 && list.values > 0) || !list.isClosed) {
            return list;
        }
        m_proseLength += list.length;
    }
    return std::nullopt;
}

} // namespace chromalife
