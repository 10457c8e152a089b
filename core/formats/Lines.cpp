#include "core/formats/Lines.h"

#include "core/base/Ascii.h"
#include "core/base/Quantities.h"
#include "core/formats/Encoding.h"

namespace chromalife {

void Lines::skipBlankLines() {
    std::size_t lineStart = m_position;
    while (m_position < m_text.size() && ascii::isSpace(m_text[m_position])) {
        const char c = m_text[m_position++];
        if (c == '\n' || c == '\r') {
            // CR CR LF is what a second conversion makes of CR LF.
            const std::string_view rest = m_text.substr(m_position);
            m_number += c == '\r' && (rest.starts_with('\n') || rest.starts_with("\r\n")) ? 0 : 1;
            lineStart = m_position;
        }
    }
    m_indentation = m_position - lineStart;
}

// In a unit as large as a folder, GCC stops inlining even the smallest helpers.
[[gnu::flatten]] std::optional<std::string_view> Lines::next() {
    if (m_position - m_reported >= megabytes(1)) {
        m_reported = m_position;
        m_job->report(static_cast<double>(m_position) / static_cast<double>(m_text.size()));
        if (isCanceled()) {
            m_position = m_text.size();
        }
    }
    skipBlankLines();
    if (m_position == m_text.size()) {
        return std::nullopt;
    }
    if (m_lineFeed <= m_position) {
        m_lineFeed = std::min(m_text.find('\n', m_position), m_text.size());
    }
    std::string_view line = m_text.substr(m_position, m_lineFeed - m_position);
    line = line.substr(0, line.find('\r'));
    m_position += line.size();
    return ascii::trimmedEnd(line);
}

tl::unexpected<Error> Lines::failure(ErrorKind kind, std::string_view detail) const {
    return chromalife::failure(kind, m_number, excerpt(detail));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t length = 60;
    return text.size() <= length ? asUtf8(text) : asUtf8(wholeCharacters(text, length)) + "…";
}

std::string firstCharacter(std::string_view text) {
    return asUtf8(text.substr(0, std::max<std::size_t>(1, utf8Length(text))));
}

} // namespace chromalife
