#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chromalife {

/// An outermost list, tuple, set or object.
struct ScannedList {
    std::string json;
    std::int64_t line = 0; ///< Where it starts.
    std::int64_t lastLine = 0;
    std::size_t length = 0; ///< In the text.
    std::size_t values = 0;
    std::size_t depth = 0;
    bool isObject = false;
    bool hasTuples = false;
    bool hasOnlyBits = true; ///< Every value is 0, 1, true or false.
    bool isClosed = false;
};

/// Finds the lists in a program's source or output, and respells each as JSON: any brackets, either kind of quote, bare
/// words, comments, and commas that are missing or extra.
class ListScanner {
public:
    explicit ListScanner(std::string_view text) : m_rest(text) {}

    /// Passes over lists of under two values, as in `board[0]`.
    std::optional<ScannedList> next();
    /// How many characters it has passed over, besides spaces and comments.
    std::size_t proseLength() const { return m_proseLength; }

private:
    void advance(std::size_t count = 1);
    void skipLine();
    bool findOpening();
    bool startsComment() const;
    bool opensObject() const;
    static std::size_t valueLength(std::string_view text);
    void takeValue(ScannedList& list);
    ScannedList takeList();

    std::string_view m_rest;
    std::int64_t m_line = 1;
    std::size_t m_proseLength = 0;
};

} // namespace chromalife
